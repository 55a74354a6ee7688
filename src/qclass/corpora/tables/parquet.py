"""Parquet files."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from qclass.corpora.tables.cells import shown
from qclass.corpora.tables.limits import check_rows, check_size
from qclass.corpora.tables.table import Added, Table
from qclass.runtime.errors import QclassError


@dataclass(kw_only=True)
class Parquet(Table):
    arrow: Any

    def extended(self, added: Added, suffix: str) -> bytes | None:
        if suffix not in (".parquet", Path(self.name).suffix.lower()):
            return None
        arrow = self.arrow
        for at, name in enumerate(added[0]):
            values = [added[row][at] if row in added else None for row in range(1, len(self.rows))]
            arrow = arrow.append_column(name, _array(values))
        return _bytes(arrow)

    def repeats_header(self, row: int) -> bool:
        return False


def read(path: Path) -> Parquet:
    try:
        with path.open("rb") as stream:
            file = pq.ParquetFile(stream)
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            check_rows(path, file.metadata.num_rows)
            check_size(path, sum(group.total_byte_size for group in groups), unpacked=True)
            arrow = file.read(use_threads=False)
        cells = zip(*(column.to_pylist() for column in arrow.columns), strict=True)
        rows = [arrow.column_names, *map(list, cells)]
    except (pa.ArrowException, OSError, OverflowError, UnicodeError) as error:
        raise QclassError(f"{path} cannot be read as Parquet ({error}). Export it again.") from None
    return Parquet(name=str(path), rows=rows, numbers=range(len(rows)), unit="row", arrow=arrow)


def write(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> bytes:
    return _bytes(
        pa.table({name: _array([row[at] for row in rows]) for at, name in enumerate(names)})
    )


def _array(values: list[Any]) -> Any:
    """A column has one type, so one of mixed values becomes text."""
    kinds = {type(value) for value in values if value is not None}
    try:
        if len(kinds) == 1 or kinds == {int, float}:
            return pa.array(values)
    except pa.ArrowException, OverflowError, UnicodeError:
        pass
    texts = (None if v is None else shown(v).encode("utf-8", "backslashreplace") for v in values)
    return pa.array(texts, pa.string())


def _bytes(arrow: Any) -> bytes:
    stream = io.BytesIO()
    pq.write_table(arrow, stream)
    return stream.getvalue()

"""How much a user's file may hold."""

from qclass.runtime.errors import QclassError

MAX_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 2_000_000_000
MAX_ROWS = 2_000_000
MAX_CLASSES = 2_000
MAX_CHARACTERS = 100_000


def check_size(name: object, size: int, *, unpacked: bool = False) -> None:
    limit = MAX_UNPACKED_BYTES if unpacked else MAX_BYTES
    if size > limit:
        raise QclassError(
            f"{name} {'unpacks to' if unpacked else 'is'} {size / 1e6:,.0f} MB, and the limit is "
            f"{limit / 1e6:,.0f} MB. Remove the columns that you do not need, or use fewer rows."
        )


def check_rows(name: object, rows: int) -> None:
    if rows > MAX_ROWS:
        raise QclassError(f"{name} has more than {MAX_ROWS:,} rows, the limit. Use a part of it.")


def check_classes(name: object, classes: int) -> None:
    if classes > MAX_CLASSES:
        raise QclassError(
            f"{name} has {classes:,} different labels, and the limit is {MAX_CLASSES:,} classes. "
            "Check that --label-column (label_column) is the right column, or merge classes."
        )


def check_length(name: object, unit: str, number: int, question: str) -> None:
    if len(question) > MAX_CHARACTERS:
        raise QclassError(
            f"{name}, {unit} {number} has a question of more than {MAX_CHARACTERS:,} characters, "
            "the limit. Shorten or remove it."
        )

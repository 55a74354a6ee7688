"""Train and score the constituency parsers of the parsing study on one treebank."""

from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from qclass.runtime.params import entry, read_params, require_own_file
from qclass.runtime.settings import OneOrMore
from qclass.runtime.storage import write_json, write_text
from qclass.runtime.workers import side_by_side
from qclass.syntax.constituency.results import curve_row, markdown
from qclass.syntax.constituency.settings import ParserSettings
from qclass.syntax.constituency.training import assess, train_parser
from qclass.syntax.constituency.treebank import Split, TreebankSettings, read_treebank

STUDY = Path("studies/parsing")
MODELS = Path("models/studies/parsing/constituency")

Name = Literal["none", "input", "dual", "none_guided", "input_guided", "dual_guided"]


class TreebankEntry(TreebankSettings):
    parsers: OneOrMore[Name] = Field(["dual_guided"], min_length=1)
    training: dict[str, Any] = {}
    """Keys of `constituency.training` that differ for this treebank."""


def run(_params: dict[str, Any], key: str) -> None:
    params, section = read_params(STUDY / "params.yaml"), f"constituency.treebanks.{key}"
    treebank = TreebankEntry.parse(entry(params, "constituency", "treebanks", key), section)
    if Path(treebank.trees).parts[:3] != ("data", "studies", "parsing"):
        require_own_file(treebank.trees, "parser")
    common = entry(params, "constituency", "training")
    ParserSettings.parse(common, "constituency.training")
    settings = ParserSettings.parse(common | treebank.training, f"{section}.training")
    split, names = read_treebank(treebank), list(dict.fromkeys(treebank.parsers))
    jobs = [partial(_train, name, settings, split, MODELS / key / name) for name in names]
    parsers = dict(zip(names, side_by_side(jobs), strict=True))

    curve = [curve_row(name, check) for name in names for check in parsers[name].pop("curve")]
    sizes = {part: len(trees) for part, trees in split._asdict().items()}
    results, out = {"trees": sizes, "parsers": parsers}, STUDY / "results"
    write_json(out / f"{key}.json", results, indent=2)
    write_json(out / f"{key}-training.json", curve, indent=2)
    write_text(out / f"{key}.md", markdown(key, results))


def _train(name: str, settings: ParserSettings, split: Split, out: Path) -> dict[str, Any]:
    attention, _, guided = name.partition("_")
    settings = settings.model_copy(update={"attention": attention, "guided": bool(guided)})
    parser, curve = train_parser(split.train, split.valid, settings)
    parser.save(out)
    return {
        "valid": assess(parser, split.valid),
        "test": assess(parser, split.test),
        "curve": curve,
    }

"""The `qclass` command. Each subcommand imports its work late, so that `--help` is quick."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Context, Option

from qclass.runtime.errors import reported

if TYPE_CHECKING:
    from qclass.corpora.preparation import CorpusSettings

app = typer.Typer(
    help="Build and compare question classifiers.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

_FORMATS = "CSV, TSV, Excel, JSON, JSON Lines, Parquet, or TREC or fastText lines"
Saved = Annotated[Path, Argument(metavar="DIR", help="A saved model.")]
Labelled = Annotated[Path, Argument(metavar="FILE", help=f"Questions and labels: {_FORMATS}.")]
Language = Annotated[
    str | None,
    Option(metavar="XX", help="en, tr, zh, th or another two-letter code. Any, by default."),
]
TextColumn = Annotated[str | None, Option(metavar="NAME", help="The column of questions.")]
LabelColumn = Annotated[str | None, Option(metavar="NAME", help="The column of labels.")]
FineColumn = Annotated[str | None, Option(metavar="NAME", help="A second, finer level of labels.")]
GroupColumn = Annotated[
    str | None, Option(metavar="NAME", help="Rows with the same value here stay in one split.")
]
Encoding = Annotated[str | None, Option(metavar="NAME", help="Such as cp1252, if it is unclear.")]
Test = Annotated[Path | None, Option(metavar="FILE", help="Test rows, with the same columns.")]
Unlabelled = Annotated[
    Path | None, Option(metavar="FILE", help="Raw questions for the student to learn from.")
]
AllowLeak = Annotated[
    bool, Option("--allow-leak", help="Go on although the questions give their labels away.")
]


@app.command()
def init(
    context: Context,
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    data: Annotated[
        Path | None, Option(metavar="FILE", help=f"In place of the sample: {_FORMATS}.")
    ] = None,
    language: Language = None,
    test: Test = None,
    unlabelled: Unlabelled = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    fine_column: FineColumn = None,
    group_column: GroupColumn = None,
    encoding: Encoding = None,
    allow_leak: AllowLeak = False,
) -> None:
    """Make a git and DVC project that trains and compares models on your file."""
    from qclass.project.creation import SAMPLE, create_project

    settings = _data(context, data or SAMPLE, language if data else language or "en")
    copy = create_project(folder, settings, unlabelled)
    print(f"Made {folder}. Its questions are in {copy}: edit them there.")
    print("Run `dvc repro` in the project to train and compare the models.")


@app.command()
def train(
    context: Context,
    file: Labelled,
    out: Annotated[Path, Option(metavar="DIR", help="Where to save the model.")],
    model: Annotated[
        str, Option(metavar="NAME", help="encoder, student, svm, cnn or any other.")
    ] = "encoder",
    language: Language = None,
    test: Test = None,
    test_share: Annotated[
        float | None, Option(metavar="P", help="The share of rows to test on, without --test.")
    ] = None,
    unlabelled: Unlabelled = None,
    pairs: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="A key of params.yaml: encoder.epochs=6."),
    ] = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    fine_column: FineColumn = None,
    group_column: GroupColumn = None,
    encoding: Encoding = None,
    allow_leak: AllowLeak = False,
) -> None:
    """Train and score one model, without DVC."""
    from qclass.standalone.commands import train_file

    train_file(_data(context, file, language), out, model, pairs or [], unlabelled)


@app.command()
def predict(
    folder: Saved,
    file: Annotated[
        Path | None,
        Argument(metavar="[FILE]", help="A table, or a question per line. Else standard input."),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the table with label and confidence added.")
    ] = None,
    min_confidence: Annotated[
        float, Option(min=0, max=1, metavar="P", help="Give a null label below this.")
    ] = 0,
    top: Annotated[int, Option(min=0, metavar="K", help="Also list the K likeliest labels.")] = 0,
    text_column: TextColumn = None,
    encoding: Encoding = None,
) -> None:
    """Label questions: a table on a terminal, JSON Lines in a pipe."""
    from qclass.prediction.command import print_predictions

    print_predictions(
        folder,
        file,
        out,
        text_column=text_column,
        encoding=encoding,
        min_confidence=min_confidence,
        top=top,
    )


@app.command()
def evaluate(
    context: Context,
    folder: Saved,
    file: Labelled,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    fine_column: FineColumn = None,
    encoding: Encoding = None,
) -> None:
    """Score a saved model on questions that it was not trained on. JSON in a pipe."""
    from qclass.standalone.commands import evaluate_file

    evaluate_file(folder, _data(context, file))


@app.command()
def audit(
    context: Context,
    file: Labelled,
    test: Test = None,
    language: Language = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    fine_column: FineColumn = None,
    encoding: Encoding = None,
) -> None:
    """Look for duplicates, rare classes, leaks and more. JSON in a pipe."""
    from qclass.standalone.commands import audit_file

    audit_file(_data(context, file, language))


@app.command()
def diff(
    before: Annotated[
        str, Argument(metavar="[REV]", help="A branch, tag, commit or DVC experiment.")
    ] = "HEAD",
    after: Annotated[
        str | None, Argument(metavar="[OTHER]", help="Another, in place of the working tree.")
    ] = None,
    fail_on_regression: Annotated[
        bool, Option("--fail-on-regression", help="Exit with status 1 if any score is worse.")
    ] = False,
) -> None:
    """Say which scores really moved, in Markdown."""
    from qclass.comparison.command import print_diff

    print_diff(before, after, fail_on_regression)


@app.command()
def parse(
    folder: Annotated[Path, Argument(metavar="DIR", help="A saved dependency parser.")],
    file: Annotated[
        Path | None,
        Argument(metavar="[FILE]", help="CoNLL-U, or a sentence per line. Else standard input."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Write dependency trees as CoNLL-U."""
    from qclass.parsing import print_parses

    print_parses(folder, file, encoding)


def _data(context: Context, file: Path, language: str | None = None) -> CorpusSettings:
    """A corpus's entry in params.yaml, from the command's options of the same names."""
    from qclass.corpora.preparation import CorpusSettings
    from qclass.text.languages import language_code

    given = {key: v for key, v in context.params.items() if key in CorpusSettings.model_fields}
    test = given.get("test")
    given |= {"path": str(file), "language": language_code(language), "test": test and str(test)}
    return CorpusSettings.parse(given, "")


def main() -> None:
    with reported():
        app()

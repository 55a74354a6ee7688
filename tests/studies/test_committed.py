"""The five studies as they are committed."""

import pytest
from dvc.repo import Repo

from qclass.runtime.params import read_params
from qclass.runtime.storage import read_json
from qclass.studies.findings import findings_page
from qclass.studies.running.declared import corpus_files, named_files, require_declared
from qclass.studies.running.fits import CODE
from qclass.studies.running.grids import cells_of

GRIDS = ["turkish", "chinese", "pos", "factoid"]


@pytest.mark.parametrize("paper", GRIDS)
def test_every_cell_has_a_result_and_every_entry_of_the_report_has_cells(root, paper):
    study = root / "studies" / paper
    cells, report = (
        cells_of(read_params(study / "params.yaml")),
        read_params(study / "report.yaml"),
    )
    scored = read_json(study / "results/scores.json")
    assert [(s["grid"], s["cell"], len(s["accuracy"])) for s in scored] == [
        (cell.grid, cell.place, cell.run.repeats) for cell in cells
    ]
    page = (study / "results/README.md").read_text(encoding="utf-8")
    assert all(f"## {table['title'].partition('{')[0]}" in page for table in report["tables"])
    untested = [
        c["claim"] for c in read_json(study / "results/claims.json")["claims"] if not c["ours"]
    ]
    assert untested == [claim["title"] for claim in report["claims"] if "grid" not in claim]
    code = [root.joinpath("src/qclass", part).relative_to(root) for part in CODE]
    require_declared(study, "cells", {*corpus_files(cells), *named_files(cells), *code})


def test_the_only_parsing_claim_that_is_not_tested_is_mstparsers(root):
    claims = read_json(root / "studies/parsing/results/claims.json")["claims"]
    assert ["MSTParser" in claim["claim"] for claim in claims if not claim["ours"]] == [True]


def test_the_findings_page_is_what_the_results_give(root):
    claims = {p: read_json(root / f"studies/{p}/results/claims.json") for p in [*GRIDS, "parsing"]}
    assert (root / "docs/findings.md").read_text(encoding="utf-8") == findings_page(claims)


def test_no_study_adds_a_column_to_the_roots_experiments(root, tmp_path):
    with Repo(str(root), config={"core": {"site_cache_dir": str(tmp_path)}}) as project:
        shown = [*project.params.show()[""]["data"], *project.metrics.show()[""]["data"]]
    assert "params.yaml" in shown
    assert not [file for file in shown if file.startswith("studies")]

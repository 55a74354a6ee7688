import json
import random
from dataclasses import astuple
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.stats import binomtest, mannwhitneyu

from qclass import QclassError
from qclass.studies.findings import findings_page
from qclass.studies.parsing_claims import ParsingClaim, judged
from qclass.studies.reporting.claims import Claim
from qclass.studies.reporting.report import Report
from qclass.studies.reporting.scores import figures
from qclass.studies.reporting.tables import Table, TableSettings
from qclass.studies.verdicts import Estimate, Finding


def scores(outcome, score):
    return {" ".join(labels.values()): runs.tolist() for labels, runs in figures(outcome, score)}


def test_scores_worked_by_hand(outcome):
    found = outcome("AAAB", "AABB", "AAAB")
    assert scores(found, "micro_f1") == {"": [0.75, 1]}
    assert scores(found, "precision") == {"A": [1, 1], "B": [0.5, 1]}
    assert scores(found, "recall") == {"A": [2 / 3, 1], "B": [1, 1]}
    assert scores(found, "macro_f1")[""] == pytest.approx([(0.8 + 2 / 3) / 2, 1])
    fine = outcome(["A:x", "A:y", "B:x"], ["A:x", "A:x", "B:x"])
    assert scores(fine, "class_accuracy") == {"A": [0.5], "B": [1]}
    tagged = outcome("AB", "AB", tags={"A": {"NN": 3, "VB": 1}, "B": {"VB": 4}})
    assert scores(tagged, "tag_share") == {"1 VB": [5 / 8], "2 NN": [3 / 8]}
    assert scores(tagged, "class_tag_share")["A NN"] == [0.75]


@pytest.mark.parametrize("seed", range(3))
def test_auc_is_mann_and_whitneys_share_of_pairs(outcome, seed):
    rng = np.random.default_rng(seed)
    positive = rng.random(80) < 0.4
    likelihood = (rng.random(80) + 0.5 * positive) / 1.5
    truth, chosen = np.where(positive, "B", "A"), np.where(likelihood > 0.5, "B", "A")
    found = outcome(truth, chosen, confidences=[np.maximum(likelihood, 1 - likelihood)])
    pairs = mannwhitneyu(likelihood[positive], likelihood[~positive]).statistic
    assert scores(found, "auc")[""] == pytest.approx([pairs / positive.sum() / (~positive).sum()])


def test_a_table_averages_the_axes_that_it_leaves_out_and_says_so(outcome):
    cells = [
        outcome("AABB", "AABB", "ABBB", model="svm", size="1"),
        outcome("AABB", "BBBB", "BBBB", model="svm", size="2"),
    ]
    entry = {"title": "t", "rows": "model", "columns": "statistic", "statistics": ["mean", "max"]}
    table = Table.of(TableSettings.parse(entry, ""), "t", cells)
    assert table.values == {("svm",): {("mean",): 68.75, ("max",): 75}}
    assert "4 test rows, in 2 runs. Each figure is a mean over size." in table.markdown()
    with pytest.raises(QclassError, match=r"no axis modle.*model, size"):
        Table.of(TableSettings.parse(entry | {"rows": "modle"}, ""), "t", cells)


@pytest.mark.parametrize(
    ("paper", "gain", "interval", "stand_in", "verdict"),
    [
        (90, False, (88, 91), False, "holds"),
        (90, False, (92, 95), False, "holds"),
        (90, False, (85, 89), False, "does not hold"),
        (90, False, (85, 89), True, "cannot tell"),
        (None, False, (85, 89), False, "cannot tell"),
        (None, True, (0.1, 2), True, "holds"),
        (None, True, (-1, 2), False, "cannot tell"),
        (None, True, (-2, -1), False, "does not hold"),
        (1.4, True, (0.1, 1.1), True, "does not hold"),
        (1.4, True, (-0.1, 1.5), True, "cannot tell"),
    ],
)
def test_verdicts(paper, gain, interval, stand_in, verdict):
    ours = Estimate(sum(interval) / 2, *interval)
    assert Finding("", paper, gain, ours, "toy", stand_in).verdict == verdict


@pytest.mark.parametrize("seed", range(20))
def test_a_gain_holds_where_mcnemars_exact_test_rejects(outcome, seed):
    rng = random.Random(seed)
    new, old = (rng.choices("AB", [share, 1 - share], k=300) for share in (0.86, 0.8))
    cells = [outcome("A" * 300, new, model="new"), outcome("A" * 300, old, model="old")]
    entry = {"title": "", "grid": "grid", "where": {"model": "new"}, "against": {"model": "old"}}
    [finding] = Claim.parse(entry, "").findings(cells, [])
    won, lost = (
        sum(pair == (a, b) for pair in zip(new, old, strict=True)) for a, b in ("AB", "BA")
    )
    chance = binomtest(won, won + lost, alternative="greater").pvalue
    assert finding.ours.value == pytest.approx((won - lost) / 3, abs=0.01)
    assert (finding.verdict == "holds") == (chance < 0.025)


def test_beating_the_best_is_not_beating_the_mean(outcome):
    right = {"ours": 80, "strong": 95, "weak": 5}
    cells = [outcome("A" * 100, "A" * n + "B" * (100 - n), model=m) for m, n in right.items()]
    entry = {"title": "", "grid": "grid", "where": {"model": "ours"}}
    entry |= {"against": {"model": ["strong", "weak"]}}
    for best_of, gain in [("", 30), ("model", -15)]:
        [finding] = Claim.parse(entry | {"best_of": best_of}, "").findings(cells, [])
        assert finding.ours.value == gain


def test_a_stray_brace_in_a_title_is_named():
    with pytest.raises(QclassError, match=r"claims\.1\.title is 'a \{'"):
        Claim.parse({"title": "a {"}, "claims.1")


def test_a_claim_over_different_rows_is_refused(outcome):
    cells = [outcome("AB", "AB", model="a"), outcome("BA", "AB", model="b")]
    with pytest.raises(QclassError, match="other rows"):
        list(Claim.parse({"title": "t", "grid": "grid"}, "").findings(cells, []))


def test_a_difference_of_shares_has_the_interval_of_newcombes_own_example():
    def parser(good):
        return {"test": {"free": {"well_formed": {"sentences": good}}}}

    results = {"trees": {"test": 10}, "parsers": {"a": parser(9), "b": parser(3)}}
    claim = ParsingClaim(title="", treebank="t", parser="a", against="b", score="well_formed_share")
    assert astuple(judged(claim, results, 0).ours) == pytest.approx((60, 17.05, 80.9), abs=0.005)


def test_a_report_repeats_exactly_and_marks_what_the_grids_lack(outcome, tmp_path):
    cells = [
        outcome("AABB", run, model=m, size=s)
        for m, run in [("$a$", "AABB"), ("<b>", "ABBB")]
        for s in "12"
    ]
    table = {"grid": "grid", "rows": "model"}
    entries = {
        "tables": [
            table | {"title": "Size {size}", "chart": "bars"},
            table | {"title": "Lines", "columns": "size", "chart": "lines"},
            table | {"title": "ROC", "where": {"size": 1}, "scores": "auc", "chart": "roc"},
            table | {"title": "Absent", "grid": "other"},
        ],
        "claims": [
            {"title": "{model} reaches", "grid": "grid", "paper": {"$a$": 99, "<b>": 99}},
            {"title": "Absent", "grid": "other", "paper": 50},
        ],
    }
    written = []
    for out in (tmp_path / "first", tmp_path / "second"):
        Report.parse({"title": "Study", "note": "A note.", **entries}, "").write(cells, out)
        written.append({p.relative_to(out).as_posix(): p.read_bytes() for p in out.rglob("*.*")})
    assert written[0] == written[1]
    charts = {name for name in written[0] if name.endswith(".svg")}
    assert charts == {f"figures/{name}.svg" for name in ("size-1", "size-2", "lines", "roc")}
    texts = set(ElementTree.fromstring(written[0]["figures/lines.svg"]).itertext())
    assert {"$a$", "<b>", "Size", "Accuracy (%)"} <= texts
    page = findings_page({"toy": json.loads(written[0]["claims.json"])})
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in page.splitlines()]
    assert ["<b> reaches", "99", "75.0 (30.1 to 95.4)", "same: `toy`", "does not hold"] in rows
    assert ["Absent", "50", "not tested", "", "cannot tell"] in rows

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.calibration import calibration_curve
from sklearn.metrics import f1_score

from qclass.corpora.corpus import Corpus, Row
from qclass.evaluation.results import Results
from qclass.evaluation.scores import accuracy_interval, macro_f1, macro_f1_interval
from qclass.reporting import plots
from qclass.reporting.confidence import abstaining, calibration_error, reliability
from qclass.reporting.leaderboard import leaderboard
from qclass.reporting.mistakes import confident_mistakes


def run(valid, test):
    return {
        "valid": valid,
        "valid_confidence": [0.6, 0.9],
        "test": test,
        "test_confidence": [0.95] * 4,
        "curve": [],
    }


@pytest.fixture
def results():
    rows = [Row("first", "A:x", "valid"), Row("second", "B:x", "valid")]
    rows += [Row("hidden", label, "test") for label in ("A:x", "A:y", "B:x", "B:x")]
    runs = {
        "lucky": [run(["B:x", "A:x"], ["A:x", "A:y", "B:x", "B:x"])],
        "sound": [
            run(["A:y", "B:x"], ["A:x", "A:x", "A:x", "B:x"]),
            run(["A:x", "B:x"], ["A:x", "A:y", "B:x", "B:x"]),
        ],
    }
    return Results(Corpus(rows, True, {}), runs)


@pytest.mark.parametrize("seed", range(10))
def test_macro_f1_matches_scikit_learns(seed):
    truth, predicted = np.random.default_rng(seed).integers(8, size=(2, 12))
    expected = f1_score(truth, predicted, average="macro")
    assert macro_f1(truth, predicted[None]) == pytest.approx(expected)


@pytest.mark.parametrize(("right", "rows"), [(485, 500), (0, 10), (10, 10), (1, 3)])
def test_the_accuracy_interval_matches_scipys(right, rows):
    expected = binomtest(right, rows).proportion_ci(method="wilson")
    assert accuracy_interval(right / rows, rows) == pytest.approx(tuple(expected), abs=1e-9)


def test_the_f1_interval_is_as_wide_as_fresh_test_sets_vary():
    rng = np.random.default_rng(0)

    def draw():
        truth = rng.integers(4, size=500)
        return truth, np.where(rng.random(500) < 0.8, truth, rng.integers(4, size=500))[None]

    low, high = np.quantile([macro_f1(*draw()) for _ in range(1000)], [0.025, 0.975])
    assert np.ptp(macro_f1_interval(*draw())) == pytest.approx(high - low, rel=0.2)


def test_metrics_are_means_over_seeds_at_the_right_level(results):
    assert results.metrics["sound"] == {
        "valid_accuracy": 1.0,
        "accuracy": 0.875,
        "macro_f1": round(((4 / 5 + 2 / 3) / 2 + 1) / 2, 4),
        "fine_accuracy": 0.75,
    }


def test_flat_labels_are_scored_whole(results):
    flat = Results(Corpus(results.corpus.rows, False, {}), results.runs).metrics["sound"]
    assert flat["accuracy"] == 0.75
    assert "fine_accuracy" not in flat


def test_the_leaderboard_goes_by_validation_not_by_test(results):
    scores = {"data": "", "metrics": results.metrics, "intervals": results.intervals}
    scores["calibration"] = dict.fromkeys(results.runs, 0.1)
    board = leaderboard({"toy": scores | {"notes": [], "findings": []}})
    assert board.index("sound") < board.index("lucky")
    assert "100.0 (51.0 to 100.0)" in board


def test_confusion_counts_the_saved_models_answers(results):
    cells = {
        (point["actual"], point["predicted"]): point["rows"]
        for point in plots.confusion(results)
        if point["model"] == "sound"
    }
    assert cells == {("A", "A"): 2, ("B", "A"): 1, ("B", "B"): 1}


def test_mistakes_are_validation_rows_with_the_surest_first(results):
    assert [row["text"] for row in confident_mistakes(results)["lucky"]] == ["second", "first"]


@pytest.mark.parametrize("seed", range(3))
def test_reliability_matches_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    confidence = rng.uniform(0.3, 1, 200).round(2)
    right = (rng.random(200) < confidence).astype(float)
    accuracy, claimed = calibration_curve(right, confidence, n_bins=10)
    assert np.allclose(reliability(confidence, right)[:2], [claimed, accuracy])


def test_calibration_error_is_the_gap_between_confidence_and_accuracy(results):
    assert calibration_error(results, "sound") == pytest.approx((0.45 + 0.05) / 2)


def test_abstaining_trades_coverage_for_accuracy():
    points = abstaining(np.array([0.35, 0.9]), np.array([0.0, 1.0]))
    assert (points[0], points[-1]) == ((0, 1, 0.5), (0.9, 0.5, 1))

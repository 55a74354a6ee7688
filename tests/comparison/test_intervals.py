"""Coverage, on simulated predictions whose true scores are known."""

import numpy as np
import pytest
from scipy.stats import binomtest, multinomial
from sklearn.metrics import f1_score

from qclass.comparison.intervals import _f1_gains, accuracy_change, macro_f1_change, upper_bound

FAR = 0.05 / 350
TREC = [9, 138, 94, 65, 81, 113]


def discordant(gained, lost, rows):
    before = np.repeat([1, 0, 0], [gained, lost, rows - gained - lost])
    after = np.repeat([0, 1, 0], [gained, lost, rows - gained - lost])
    return np.zeros(rows, int), before[None], after[None]


def joint(sizes, before, after, shared):
    """The chance of each (truth, before, after), from class sizes and each side's error rates.

    A `shared` share of rows is equally hard for both sides, and draws the same wrong answer.
    """
    share, right = np.array(sizes) / sum(sizes), np.eye(len(sizes))
    wrong = (1 - right) * share / (1 - share)[:, None]
    old, new = (np.broadcast_to(rate, len(sizes))[:, None] for rate in (before, after))
    both = shared * np.minimum(old, new)
    old, new = (right * (1 - rate) + wrong * (rate - both) for rate in (old, new))
    apart = old[:, :, None] * new[:, None, :] / (1 - both)[:, :, None]
    return share[:, None, None] * (apart + (both * wrong)[:, :, None] * right)


def true_f1(confusion):
    return 2 * confusion.diagonal() / (confusion.sum(0) + confusion.sum(1))


def f1_misses(chances, rows, risk, trials):
    rng = np.random.default_rng(0)
    change = true_f1(chances.sum(1)) - true_f1(chances.sum(2))
    cells = rng.choice(chances.size, (trials, rows), p=chances.ravel())
    samples = zip(*np.unravel_index(cells, chances.shape), strict=True)
    misses = 0
    for truth, before, after in samples:
        low, high = macro_f1_change(truth, before[None], after[None], risk)
        # Macro F1 is a mean over the classes that are present or predicted.
        misses += not low <= change[np.unique([truth, before, after])].mean() <= high
    return misses / trials


def seeded_runs(rng, seeds, spread, rows=500, accuracy=0.85):
    """Each seed has its own true accuracy. Rows are easy or hard for all, with some luck."""
    hard = rng.random(rows)
    levels = (rng.normal(accuracy, spread, (count, 1)) for count in seeds)
    return [(hard + rng.uniform(-0.05, 0.05, (len(x), rows)) > x).astype(int) for x in levels]


@pytest.mark.parametrize("risk", [0.05, FAR])
@pytest.mark.parametrize(("ones", "rows"), [(0, 10), (1, 5), (3, 500), (250, 500), (20, 20)])
def test_the_bound_on_zeros_and_ones_is_clopper_and_pearsons(ones, rows, risk):
    expected = binomtest(ones, rows).proportion_ci(1 - risk, method="exact").high
    bound = upper_bound(1.0 * (np.arange(rows) < ones), 1, risk / 2)
    assert bound == pytest.approx(expected, rel=0.01)


def test_the_bound_is_the_quantile_that_sampling_finds():
    rng = np.random.default_rng(0)
    values = rng.uniform(-2, 0.5, 12)
    means = rng.dirichlet(np.ones(13), 100_000) @ np.append(values, 2)
    assert np.mean(means > upper_bound(values, 2, 0.01)) == pytest.approx(0.01, rel=0.1)


@pytest.mark.parametrize(
    ("gained", "lost"), [(0, 6), (0, 14), (1, 8), (3, 20), (10, 45), (90, 150)]
)
def test_zero_is_left_out_where_mcnemars_exact_test_rejects(gained, lost):
    p = binomtest(gained, gained + lost).pvalue
    rows = discordant(gained, lost, 500)
    assert accuracy_change(*rows, p * 1.05)[1] < 0 < accuracy_change(*rows, p / 1.05)[1]


@pytest.mark.parametrize("risk", [0.05, FAR])
@pytest.mark.parametrize(("rows", "most"), [(20, 20), (500, 30)])
def test_accuracy_coverage_summed_over_every_outcome(rows, most, risk):
    counts = np.array([(g, n, rows - g - n) for g in range(most + 1) for n in range(most + 1 - g)])
    low, high = np.array([accuracy_change(*discordant(g, n, rows), risk) for g, n, _ in counts]).T
    rates = np.linspace(0.0001, 0.49 if rows == most else 0.01, 12)
    for gain in rates:
        for loss in rates:
            chances = multinomial.pmf(counts, rows, [gain, loss, 1 - gain - loss])
            assert chances[(low <= gain - loss) & (gain - loss <= high)].sum() >= 1 - risk


def test_a_plain_case_is_little_wider_than_the_normal_interval():
    low, high = accuracy_change(*discordant(100, 100, 1000), 0.05)
    assert 1 < (high - low) / (2 * 1.96 * 200**0.5 / 1000) < 1.06


@pytest.mark.parametrize("seed", range(5))
def test_the_rows_share_out_scikit_learns_change_in_f1_exactly(seed):
    rng = np.random.default_rng(seed)
    truth = np.arange(30) % 5
    before, after = rng.integers(5, size=(2, 30)), rng.integers(5, size=(3, 30))
    old, new = (np.mean([f1_score(truth, r, average="macro") for r in s]) for s in (before, after))
    gains, limit = _f1_gains(truth, before, after, np.ones(5, bool))
    assert gains.mean() == pytest.approx(new - old)
    assert abs(gains).max() <= limit + 1e-9


F1_CASES = {
    "like trec": (joint(TREC, 0.08, 0.14, 0.6), 500),
    "a rare class is lost": (joint(TREC, 0.08, [0.9] + [0.08] * 5, 0.9), 500),
    "a class of a row or none": (joint([1, 50, 50], 0.1, [0.7, 0.1, 0.1], 0.9), 100),
    "many tiny classes": (joint([60] + [2] * 30, 0.2, 0.4, 0.3), 120),
    "few rows": (joint([1, 1, 1], 0.1, 0.3, 0.5), 20),
    "few changed answers": (joint([1, 1, 1], 0.1, 0.105, 0.99), 300),
    "all rows go to one class": (joint([9, 1], 0.05, [0.001, 0.99], 0), 300),
    "many rows": (joint([3, 1], 0.1, 0.4, 0), 2000),
    "a small class is swamped": (joint([40, 1], [0.1, 0.01], [0.3, 0.01], 1), 4000),
}


@pytest.mark.parametrize("case", F1_CASES)
def test_macro_f1_coverage(case):
    assert f1_misses(*F1_CASES[case], 0.05, 150) <= 0.07


def test_one_answer_in_a_class_without_test_rows_is_no_evidence():
    truth = np.arange(3000) % 3
    after = np.append(3, truth[1:])
    low, high = macro_f1_change(truth, truth[None], after[None], 0.05)
    assert low < f1_score(truth, after, average="macro") - 1 < 0 < high


def test_a_class_of_one_row_does_not_hide_a_broad_loss():
    truth = np.append(np.arange(900) % 9, 9)
    after = np.where(np.arange(901) < 300, (truth + 1) % 9, truth)
    assert macro_f1_change(truth, truth[None], after[None], FAR)[1] < 0


@pytest.mark.parametrize("method", [accuracy_change, macro_f1_change])
def test_odd_samples_give_a_sound_interval(method):
    rng = np.random.default_rng(0)
    for _ in range(150):
        rows, classes = rng.integers(1, 7), rng.integers(1, 4)
        truth = rng.integers(classes, size=rows)
        before, after = (rng.integers(classes, size=(rng.integers(1, 4), rows)) for _ in "ab")
        low, high = method(truth, before, after, 0.05)
        assert -1 <= low < high <= 1
        assert method(truth, after, before, 0.05) == pytest.approx((-high, -low), abs=1e-6)


@pytest.mark.parametrize("seeds", [(2, 2), (3, 3), (5, 5), (1, 4)])
def test_the_interval_covers_the_spread_between_seeds(seeds):
    rng, truth = np.random.default_rng(0), np.zeros(500, int)
    trials = [seeded_runs(rng, seeds, spread=0.03) for _ in range(200)]

    def misses(kept):
        intervals = (accuracy_change(truth, b[:kept], a[:kept], 0.05) for b, a in trials)
        return np.mean([not low <= 0 <= high for low, high in intervals])

    assert misses(None) <= 0.05 < 0.2 < misses(1)


def test_two_seeds_are_enough_to_see_a_clear_loss():
    rng = np.random.default_rng(0)
    before, after = seeded_runs(rng, (2, 2), spread=0.003)
    after[:, :100] = 1
    assert accuracy_change(np.zeros(500, int), before, after, 0.05 / 150)[1] < 0

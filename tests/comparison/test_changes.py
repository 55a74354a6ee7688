"""False alarms and power, with as many scores changed at once as a real pull request has."""

import numpy as np

from qclass.comparison.answers import Answers
from qclass.comparison.changes import NOISE, WORSE, Change, changed_params, changed_scores

LABELS = [f"{coarse}:{fine}" for coarse in "ABCDEF" for fine in "xy"]
SHARES = np.repeat([9, 138, 94, 65, 81, 113], 2) / 1000


def corpus(rng, models, losses=()):
    """Both sides of 500 rows. Models err on the hard 5% of rows, and on others by chance."""
    truth = {split: rng.choice(12, 500, p=SHARES) for split in ("valid", "test")}

    def answers(rate):
        wrong = (np.arange(500) < 25) | (rng.random((1, 500)) < rate)
        return {s: np.where(wrong, rng.choice(12, 500, p=SHARES), t) for s, t in truth.items()}

    def side(losses):
        runs = {f"m{i}": answers(0.03 + losses.get(i, 0)) for i in range(models)}
        return Answers(LABELS, True, {"valid": "v", "test": "t"}, truth, runs)

    return {"toy": side({})}, {"toy": side(dict(losses))}


def test_a_new_seed_is_noise_in_every_one_of_350_scores():
    changes = changed_scores(*corpus(np.random.default_rng(0), 88))
    assert len(changes) == 352
    assert {change.verdict for change in changes} == {NOISE}


def test_few_comparisons_raise_any_false_alarm():
    rng = np.random.default_rng(0)
    trials = [changed_scores(*corpus(rng, 3)) for _ in range(60)]
    assert np.mean([any(c.verdict != NOISE for c in changes) for changes in trials]) <= 0.05


def test_a_loss_of_seven_points_is_worse_among_150_scores():
    changes = changed_scores(*corpus(np.random.default_rng(0), 38, dict.fromkeys(range(20), 0.09)))
    hurt = [c for c in changes if int(c.model[1:]) < 20 and c.score == "accuracy"]
    assert 0.06 < np.mean([c.before - c.after for c in hurt]) < 0.075
    assert np.mean([c.verdict == WORSE for c in hurt]) >= 0.7
    assert {c.verdict for c in changes if int(c.model[1:]) >= 20} == {NOISE}
    assert all(c.interval[0] < c.after - c.before < c.interval[1] for c in changes)


def test_more_comparisons_widen_each_interval():
    one, many = (changed_scores(*corpus(np.random.default_rng(0), n))[0] for n in (1, 10))
    assert np.ptp(many.interval) > 1.1 * np.ptp(one.interval)


def test_an_interval_that_touches_zero_is_noise():
    intervals = [(0, 0.1), (-0.1, 0), (0.0001, 0.1), (-0.1, -0.0001)]
    verdicts = [Change("c", "m", "accuracy", 0.5, 0.5, i).verdict for i in intervals]
    assert verdicts == ["within noise", "within noise", "better", "worse"]


def test_parameters_are_compared_leaf_by_leaf():
    before = {"model": {"kernel": [3, 4], "epochs": 9}, "old": None}
    after = {"model": {"epochs": 9, "kernel": 5}, "new": "no"}
    assert changed_params(before, after) == [
        ("model.kernel", "[3, 4]", "5"),
        ("old", "null", None),
        ("new", None, '"no"'),
    ]

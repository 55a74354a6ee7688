import pytest

from qclass import QclassError
from qclass.studies.running.grids import cells_of


def grid(axes=None, **fixed):
    shared = {"corpus": "toy", "model": "svm", "svm_c": 2.0, "kernel": 7}
    return {"shared": shared, "grids": {"g": {"fixed": fixed, "axes": axes or {}}}}


def test_axes_win_over_fixed_settings_and_those_over_shared_ones():
    axes = {"ngrams": [[1, 2], 3], "cost": {"low": {"svm_c": 0.5}, "usual": {}}}
    cells = cells_of(grid(axes, svm_c=3.0))
    assert [(c.place, c.settings.ngrams, c.settings.svm_c) for c in cells] == [
        ({"ngrams": "1-2", "cost": "low"}, [1, 2], 0.5),
        ({"ngrams": "1-2", "cost": "usual"}, [1, 2], 3.0),
        ({"ngrams": "3", "cost": "low"}, [3], 0.5),
        ({"ngrams": "3", "cost": "usual"}, [3], 3.0),
    ]


def test_each_family_takes_its_own_keys():
    svm, cnn = cells_of(grid({"model": ["svm", "cnn"]}))
    assert (svm.settings.svm_c, svm.vectors) == (2.0, [])
    assert (cnn.settings.kernel, cnn.vectors) == ([7], ["skipgram"])


def test_one_value_in_place_of_a_list_is_an_axis_of_one():
    assert [cell.place for cell in cells_of(grid({"model": "mnb"}))] == [{"model": "mnb"}]


@pytest.mark.parametrize(
    ("params", "message"),
    [
        (grid(kernal=5), "kernal, which is not a setting.*kernel"),
        (grid({"model": ["encoder"]}), "model is 'encoder'.*cnn_gru"),
        (grid(folds=1), "folds is 1"),
        (grid(train_share=0), "train_share is 0"),
        (grid({"cost": {"low": 0.5}}), "axes.cost.low should hold"),
        ({"grids": {"g": {"axis": {}}}}, "grids.g.axis is not a setting"),
        ({"grids": {"g": {}}}, "grids.g.corpus is missing"),
    ],
)
def test_a_fault_is_named(params, message):
    with pytest.raises(QclassError, match=message):
        cells_of(params)

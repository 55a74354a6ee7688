import pytest

from qclass.features.reader import Reader
from qclass.features.views import ViewSettings, every_view
from qclass.runtime.errors import QclassError

QUESTION = "誰寫了紅樓夢？"


def test_there_are_eight_pos_inputs_three_depths_noun_classes_and_head_words():
    assert len(every_view()) == 8 + 3 + 2


@pytest.mark.parametrize("view", [view for view in every_view() if not view.needs_parser])
def test_a_saved_reader_gives_what_training_saw(view, tmp_path):
    reader = Reader("zh", {}, stop_words=frozenset({"了"}))
    in_training = reader.viewed(reader.language.sentences([QUESTION], tagged=True), view)
    reader.reading(view).save(tmp_path)
    assert Reader.load(tmp_path).read([QUESTION]) == in_training


def test_a_stop_word_goes_with_its_tag():
    reader = Reader("zh", {}, ViewSettings(input="all_tags"), frozenset({"了"}))
    assert reader.read([QUESTION]) == [["谁", "<r>", "写", "<v>", "红楼梦", "<nz>"]]


def test_a_view_that_needs_a_missing_tagger_names_the_setting():
    with pytest.raises(QclassError, match=r"languages\.en\.tagger"):
        Reader("en", {}).reading(ViewSettings(input="pattern"))

import pytest

from qclass.runtime.errors import QclassError
from qclass.text.languages import language_code, open_language


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("¿Dónde está el baño?", "dónde está el baño"),
        ("Где мой заказ №5?", "где мой заказ no5"),
        ("आप कहाँ रहते हैं।", "आप कहाँ रहते हैं"),
        ("أين طلبي؟", "أين طلبي"),
        ("iPhone多少钱？", "iphone 多 少 钱"),
        ("これは何", "こ れ は 何"),
        ("ที่ไหน", "ที่ ไ ห น"),
        ("어디에 있어요", "어디에 있어요"),
    ],
)
def test_a_token_is_a_word_where_there_are_spaces_and_a_letter_elsewhere(text, tokens):
    assert open_language("any", {}).tokenise(text) == tokens.split()


def test_a_language_is_known_by_its_two_letters():
    tags = [None, "", "EN", "pt-BR", "zh_Hant_TW", "any"]
    assert [*map(language_code, tags)] == ["any", "any", "en", "pt", "zh", "any"]
    for tag in ("english", "eng", "${x}", "../en"):
        with pytest.raises(QclassError, match="two-letter code"):
            language_code(tag)

import random

import pytest

from qclass.features.heads.describing import describe
from qclass.features.heads.finding import find_head

# The head word is in capitals.
QUESTIONS = [
    ("asked", "what CITY hosted the fair"),
    ("asked", "in which famous CITY is the tower"),
    ("asked", "the tower is in what CITY"),
    ("asked", "what kind of DOG herds the sheep"),
    ("asked", "which of these RIVERS is the largest"),
    ("asked", "what kind of MARSUPIAL herds in peru"),
    ("asked", "what spy FILM features a dog"),
    ("asked", "what tv SHOW hosted the fair"),
    ("asked", "what CITY 's tower is the largest"),
    ("asked", 'what " hosted by a dog " FILM is famous'),
    ("asked", "what STEPS did the poet take"),
    ("asked", "name the LANGUAGE spoken in peru"),
    ("asked", "tell me which LAKE is the largest"),
    ("equated", "what is the name of the RIVER in the film"),
    ("equated", "what 's the poet 's DOG 's name"),
    ("equated", "what is peru 's CAPITAL"),
    ("equated", "what is the largest salt LAKE"),
    ("equated", "the largest LAKE is what"),
    ("defined", "what is a salt LAKE"),
    ("defined", "define RUST"),
    ("subject", "what do sea OTTERS eat"),
    ("subject", "what is a sea OTTER called"),
    ("subject", "where is the TOWER"),
    ("counted", "how many DOGS are in peru"),
    ("degree", "how TALL is the tower"),
    ("none", "what causes rust"),
    ("none", "what is spoken in peru"),
    ("none", "who hosted the fair"),
    ("none", "is the tower tall"),
    ("none", ""),
]


def random_heads(size, rng):
    order = rng.sample(range(1, size + 1), size)
    heads = {word: rng.choice(order[:place] or [0]) for place, word in enumerate(order)}
    return [heads[word] for word in range(1, size + 1)]


@pytest.mark.parametrize(("role", "text"), QUESTIONS)
def test_a_plain_questions_head_is_found_however_wrong_its_parse(question, role, text):
    tokens, rng = text.split(), random.Random(0)
    expected = next((i for i, token in enumerate(tokens) if token.isupper()), None)
    for _ in range(20):
        head = find_head(question(text.lower(), random_heads(len(tokens), rng)))
        assert (head.role, head.word) == (role, expected)


def test_the_parse_tells_a_head_from_the_name_beside_it(question):
    text = "name the poet ilsa varn"
    assert find_head(question(text, [0, 3, 1, 3, 4], "root det obj appos flat")).word == 2
    assert find_head(question(text, [0, 5, 5, 5, 1], "root det compound compound obj")).word == 4


def test_the_parse_tells_which_noun_is_the_verb(question):
    text = "what dog herds sheep features"
    assert find_head(question(text, [2, 3, 0, 5, 3], "det nsubj root compound obj")).word == 1
    assert find_head(question(text, [4, 3, 4, 5, 0], "det compound compound nsubj root")).word == 3


def values(question, name):
    return {value for own, value in describe(question) if own == name}


def test_a_head_comes_with_its_hypernyms_and_its_neighbours_in_the_parse(question):
    parsed = question(
        "which famous capitals hosted the fair", [3, 3, 4, 0, 6, 4], "det amod nsubj root det obj"
    )
    assert "capital" in values(parsed, "head")
    assert values(parsed, "hypernym") >= {"capital.thing", "city.thing", "place.thing"}
    assert values(parsed, "governor") == {"nsubj host"}
    assert values(parsed, "dependent") == {"amod famous"}
    assert "what _ host the _ ?" in values(parsed, "opens")


@pytest.mark.parametrize(
    ("text", "hypernym"), [("what hot dog is famous", "food"), ("how tall is it", "height")]
)
def test_phrases_and_adjectives_have_hypernyms(question, text, hypernym):
    assert f"{hypernym}.thing" in values(question(text), "hypernym")


@pytest.mark.parametrize("text", ["what is a river", "how many rivers", "what do otters eat"])
def test_a_head_that_is_not_asked_for_gives_no_hypernyms(question, text):
    assert not values(question(text), "hypernym")


def test_any_run_of_tokens_is_described(question):
    words = sorted({word.lower() for _, text in QUESTIONS for word in text.split()})
    words += ["-", ",", "and", "'", "it", "be", "can", "when", "1999", "🙂", "of", "'s", '"']
    rng = random.Random(0)
    for _ in range(4000):
        tokens = rng.choices(["what", "how", "name", "what is", ""]) + rng.choices(
            words, k=rng.randrange(7)
        )
        text = " ".join(tokens)
        made = question(text, random_heads(len(text.split()), rng))
        head = find_head(made)
        assert head.role in values(made, "role")
        assert head.word is None or head.phrase.start <= head.word < head.phrase.end

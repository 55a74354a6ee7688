import pytest

from qclass.features.grammar.taxonomy import Taxonomy


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("beijing", ["Beijing.location city.location location.location entity.tops"]),
        ("mouse", ["mouse.animal animal.animal entity.tops", "mouse.artifact entity.tops"]),
        (
            "turkey",
            [
                "turkey.animal animal.animal entity.tops",
                "Turkey.location location.location entity.tops",
            ],
        ),
        ("the city", []),
        ("hosted", []),
    ],
)
def test_each_sense_leads_to_the_top(taxonomy, term, expected):
    assert taxonomy.hypernyms(term) == [names.split() for names in expected]


def test_verbs_are_found_from_their_forms(taxonomy):
    forms = ["host", "hosts", "hosted", "naming", "carries", "found", "founded", "city"]
    lemmas = ["host", "host", "host", "name", "carry", "find", "found", None]
    assert list(map(taxonomy.verb, forms)) == lemmas


def test_a_saved_taxonomy_comes_back_whole(taxonomy, tmp_path):
    taxonomy.save(tmp_path)
    assert Taxonomy.load(tmp_path) == taxonomy

"""A miniature WordNet in the layout of the real one, and the lexicon compiled from it."""

import re

import pytest
import yaml

from qclass.features.grammar.wordnet import compile_lexicon, compile_taxonomy, read_wordnet

# Lemma, lexicographer file and hypernym. A lemma's senses are in order, and a hypernym is the
# first sense of its lemma.
SENSES = """
entity, Tops,
person, Tops, entity
location, Tops, entity
animal, Tops, entity
mouse, animal, animal
mouse, artifact, entity
turkey, animal, animal
fox, animal, animal
cat, animal, animal
CAT, act, entity
doe, animal, animal
woman, person, person
Marie Curie, person, person
Ada, person, person
Viking, person, person
city, location, location
the city, location, location
New York, location, city
New York City, location, city
capital of France, location, city
Turkey, location, location
Beijing, location, city
US, location, location
movie, communication, entity
Star Wars, communication, movie
publication, communication, entity
Newsweek, communication, publication
contest, event, entity
World Cup, event, contest
structure, artifact, entity
Eiffel Tower, artifact, structure
organization, group, entity
university, group, organization
Red Cross, group, organization
war, act, entity
Cold War, act, war
sacred text, communication, publication
Koran, communication, sacred text
calendar month, time, entity
May, time, calendar month
disorder, state, entity
dementia, state, disorder
heart attack, state, disorder
Parkinson's disease, state, disorder
symptom, state, entity
Prozac, artifact, entity
celestial body, object, entity
Saturn, object, celestial body
new, time, entity
no, communication, entity
null, quantity, entity
007, person, person
"""


@pytest.fixture(scope="session")
def wordnet(tmp_path_factory):
    files, entries = {}, {}
    for number, line in enumerate(SENSES.strip().splitlines()):
        lemma, name, hypernym = (part.strip() for part in line.split(","))
        synset = {"members": [lemma]}
        if hypernym:
            synset["hypernym"] = [entries[hypernym]["n"]["sense"][0]["synset"]]
        files.setdefault(f"noun.{name}.yaml", {})[f"{number:08}-n"] = synset
        senses = entries.setdefault(lemma, {"n": {"sense": []}})["n"]["sense"]
        senses.append({"synset": f"{number:08}-n"})
    entries["mouse"]["n"]["form"] = ["mice"]
    entries["Prozac"]["n"]["sense"][0]["exemplifies"] = ["trade_name%1:10:00::"]
    entries["hosted"] = {"a": {"sense": [{"synset": "00000001-a"}]}}
    for verb, forms in {
        "host": [],
        "find": ["found"],
        "found": [],
        "carry": [],
        "name": [],
    }.items():
        entries[verb] = {"v": {"form": forms, "sense": [{"synset": "00000001-v"}]}}
    folder = tmp_path_factory.mktemp("wordnet")
    for name, content in {**files, "entries-a.yaml": entries}.items():
        # Unquoted, `no`, `null` and `007` would be a boolean, nothing and a number to most loaders.
        text = re.sub(r"(?m)^'(\w+)':", r"\1:", yaml.safe_dump(content))
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def tokenise():
    return lambda text: text.lower().replace("'s", " 's").split()


@pytest.fixture(scope="session")
def tables(wordnet):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LOKY_MAX_CPU_COUNT", "1")
        return read_wordnet(wordnet)


@pytest.fixture(scope="session")
def lexicon(tables, tokenise):
    return compile_lexicon(tables, tokenise)


@pytest.fixture(scope="session")
def taxonomy(tables, tokenise):
    return compile_taxonomy(tables, tokenise)

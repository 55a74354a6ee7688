import numpy as np
import pytest
from scipy import sparse
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.feature_selection import mutual_info_classif
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

from qclass.embeddings.vectors import Vectors
from qclass.models.ensembles import MEMBERS, EnsembleSettings, adaboost, vote
from qclass.models.vectorised.linear import Task, naive_bayes
from qclass.models.vectorised.vectoriser import (
    Vectoriser,
    VectoriserSettings,
    character_ngrams,
    mutual_information,
)
from qclass.models.voting.voters import Neighbours, Trees


def vectoriser(inputs, targets=None, vectors=(), **settings):
    settings = VectoriserSettings(**{"characters": [], "positions": 0, **settings})
    return Vectoriser.fit(settings, inputs, targets, lambda: list(vectors))[0]


def task(seed, classes=4, rows=150):
    rng = np.random.default_rng(seed)
    targets = np.arange(rows) % classes
    dense = rng.random((rows, 12)) * (rng.random((rows, 12)) < 0.7)
    dense[np.arange(rows), targets] += 0.7
    return Task(sparse.csr_matrix(dense.astype(np.float32)), targets, False, seed)


@pytest.mark.parametrize("span", [(1, 1), (1, 2), (1, 3), (2, 2), (3, 3)])
@pytest.mark.parametrize("features", ["tfidf", "counts"])
def test_ngrams_match_scikit_learns(sample, features, span):
    texts = sample[0]
    options = {"ngram_range": span, "token_pattern": r"\S+", "lowercase": False}
    oracles = {
        "tfidf": TfidfVectorizer(sublinear_tf=True, **options),
        "counts": CountVectorizer(**options),
    }
    expected = oracles[features].fit(texts[:300]).transform(texts)
    inputs = [text.split() for text in texts]
    found = vectoriser(inputs[:300], features=features, ngrams=list(span)).transform(inputs)
    assert abs(found - expected).max() < 1e-6


def test_characters_run_across_chinese_words_but_not_english_ones():
    assert character_ngrams(["是", "谁"], span=[2]) == [" 是", "是谁", "谁 "]
    assert character_ngrams(["a", "b"], span=[3]) == [" a ", "a b", " b "]


@pytest.mark.parametrize("features", ["tfidf", "counts"])
def test_whole_features_get_columns_of_their_own_and_change_no_others(sample, features):
    plain = [text.split() for text in sample[0][:50]]
    extra = [[f"length\t{len(tokens)} words", f"last\t{tokens[-1]}"] for tokens in plain]
    both = [tokens + more for tokens, more in zip(plain, extra, strict=True)]
    settings = {"features": features, "characters": [1, 3], "positions": 30}
    oracle = {"tfidf": TfidfVectorizer, "counts": CountVectorizer}[features](analyzer=list)
    expected = [vectoriser(plain, **settings).transform(plain), oracle.fit_transform(extra)]
    assert abs(vectoriser(both, **settings).transform(both) - sparse.hstack(expected)).max() < 1e-6


def test_positions_tell_two_orders_apart():
    inputs = [["noun", "verb"], ["verb", "noun"]]
    rows = vectoriser(inputs, ngrams=[1], positions=2).transform(inputs).toarray()
    assert not np.allclose(rows[0], rows[1])


@pytest.mark.parametrize("seed", range(3))
def test_mutual_information_matches_scikit_learns(seed):
    data = task(seed)
    expected = mutual_info_classif((data.rows > 0).astype(int), data.targets)
    assert np.allclose(mutual_information(data.rows, data.targets), expected)


def test_selection_keeps_the_telling_words():
    inputs = [["the", "who", "a"], ["the", "who"], ["the", "when", "a"], ["the", "when"]]
    fitted = vectoriser(
        inputs, np.array([0, 0, 1, 1]), features="mutual_information", ngrams=[1], keep=2
    )
    assert fitted.terms == {"words": ["when", "who"]}


def test_averaged_vectors_point_along_the_mean_and_cover_unseen_words():
    table = Vectors(["a", "b", "c", "d"], np.float32([[1, 0], [0, 1], [-1, 0], [0, -1]]))
    fitted = vectoriser([["a"]], vectors=[table], features="vectors")
    rows = fitted.transform([["a", "a", "b"], ["c"], ["unknown"]]).toarray()
    assert np.allclose(rows, [np.array([2, 1]) / 5**0.5, [-1, 0], [0, 0]])


def test_naive_bayes_takes_values_below_zero():
    data = task(0)
    dense = data.rows.toarray() - 0.5
    shifted = dense - dense.min(axis=0)
    expected = MultinomialNB(alpha=0.1).fit(shifted, data.targets).predict_joint_log_proba(shifted)
    fitted = naive_bayes(Task(sparse.csr_matrix(dense), data.targets, False, 0), 0.1)
    assert np.allclose(fitted.scores(dense), expected, atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_trees_choose_as_scikit_learns_do(seed):
    data, unseen = task(seed), task(seed + 10).rows
    trees = RandomForestClassifier(7, random_state=seed).fit(data.rows, data.targets).estimators_
    expected = np.column_stack([tree.predict(unseen) for tree in trees])
    assert np.array_equal(Trees.of(trees).choose(unseen), expected)


@pytest.mark.parametrize("classes", [2, 4])
def test_boosting_votes_as_scikit_learns_does(classes):
    data, unseen = task(0, classes), task(1, classes)
    oracle = AdaBoostClassifier(
        DecisionTreeClassifier(max_leaf_nodes=3), n_estimators=9, random_state=0
    )
    committee = adaboost(data, unseen, EnsembleSettings(boosted_trees=9, boosted_leaves=3))
    found = committee.shares(unseen.rows, classes).argmax(axis=1)
    assert np.array_equal(found, oracle.fit(data.rows, data.targets).predict(unseen.rows))


def test_neighbours_choose_as_scikit_learns_do():
    data, unseen = task(0, classes=2), task(1, classes=2).rows
    oracle = KNeighborsClassifier(3, metric="cosine").fit(data.rows, data.targets)
    assert np.array_equal(Neighbours.of(data, 3).choose(unseen)[:, 0], oracle.predict(unseen))


def test_two_members_outvote_the_third_unless_votes_are_weighted(monkeypatch):
    data = task(0, classes=2)

    class Fixed:
        def __init__(self, wrong):
            self.answers = np.where(np.arange(150) < wrong, 1 - data.targets, data.targets)

        def choose(self, rows):
            return self.answers[:, None]

    for name, wrong in {"expert": 1, "poor": 60}.items():
        monkeypatch.setitem(MEMBERS, name, lambda *_, wrong=wrong: Fixed(wrong))
    for voting, errors in {"majority": 60, "weighted": 1}.items():
        committee = vote(["poor", "expert", "poor"], data, data, EnsembleSettings(voting=voting))
        assert np.sum(committee.shares(data.rows, 2).argmax(axis=1) != data.targets) == errors


@pytest.mark.parametrize("name", ["mnb", "logreg", "svm", "random_forest", "bagged_tree", "vote4"])
def test_balancing_gives_a_disputed_question_to_the_rare_class(build, name):
    inputs = [["plain"]] * 160 + [["disputed"]] * 40
    labels = ["common"] * 190 + ["rare"] * 10
    for balance, expected in {False: "common", True: "rare"}.items():
        fitted = build(name, two_level=False, balance=balance, characters=[], positions=0)
        fitted.fit(inputs, labels, validation=(inputs, labels))
        assert fitted.predict([["disputed"]])[0] == expected


@pytest.mark.parametrize("features", ["counts", "mutual_information", "vectors"])
@pytest.mark.parametrize("name", ["mnb", "svm", "vote1"])
def test_every_kind_of_feature_learns_and_reloads(build, questions, tmp_path, name, features):
    fitted = build(name, features=features, keep=30).fit(*questions(300, 0))
    fitted.save(tmp_path)
    assert (
        build(name, features=features).restore(tmp_path).score(*questions(100, 1)) > 0.5
    )  # Guessing gets 0.2.


@pytest.mark.parametrize("features", ["tfidf", "counts", "mutual_information"])
def test_fitting_gives_the_rows_that_transforming_does(questions, features):
    inputs, _ = questions(60, 0)
    settings = VectoriserSettings(features=features, min_count=2, keep=20)
    fitted, rows = Vectoriser.fit(settings, inputs, np.arange(60) % 5, list)
    assert np.array_equal(rows.toarray(), fitted.transform(inputs).toarray())

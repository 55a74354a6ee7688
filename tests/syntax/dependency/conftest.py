import itertools

import pytest


@pytest.fixture(scope="session")
def toy_treebank(tmp_path_factory):
    """Statements and questions of a small grammar. Every fifth is held out."""
    nouns, verbs = ["cat", "heron", "miller", "fox"], [("saw", "see"), ("fed", "feed")]
    sentences = []
    for one, other, (past, plain) in itertools.product(nouns, nouns, verbs):
        sentences += [
            f"The the DET DT 2 det, {one} {one} NOUN NN 3 nsubj, {past} {plain} VERB VBD 0 root, "
            f"a a DET DT 5 det, {other} {other} NOUN NN 3 obj, . . PUNCT . 3 punct",
            f"Who who PRON WP 2 nsubj, {past} {plain} VERB VBD 0 root, the the DET DT 5 det, "
            f"{one} {one} NOUN NN 5 compound, {other} {other} NOUN NN 2 obj, ? ? PUNCT . 2 punct",
        ]
    folder = tmp_path_factory.mktemp("treebank")
    for split in ("train", "dev"):
        lines = []
        for row, sentence in enumerate(sentences):
            if (row % 5 == 0) == (split == "dev"):
                for n, word in enumerate(sentence.split(", "), 1):
                    lines.append("{}\t{}\t{}\t{}\t{}\t_\t{}\t{}\t_\t_".format(n, *word.split()))
                lines.append("")
        (folder / f"toy-{split}.conllu").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder

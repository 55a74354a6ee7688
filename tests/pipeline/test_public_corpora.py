import json

import pytest

pytestmark = pytest.mark.corpora


def headline_models(params):
    params["corpora"] = {name: params["corpora"][name] for name in ("trec", "hit")}
    params["languages"]["en"] |= {"tagger": "none", "parser": "none"}
    params["embeddings"]["methods"] = params["model"]["vectors"]
    params["classical"]["models"] = ["svm"]
    params["convolutional"]["models"] = ["cnn"]
    for family in ("ensembles", "recurrent", "encoder", "student"):
        params[family]["models"] = []


@pytest.mark.parametrize("corpus", ["trec", "hit"])
def test_from_download_to_saved_models(root, run, checkout, saved_and_reported, tmp_path, corpus):
    checkout(tmp_path, headline_models)
    run("dvc", "repro", f"evaluate@{corpus}", cwd=tmp_path)
    saved, reported = saved_and_reported(tmp_path, corpus)
    assert saved == reported
    committed = json.loads((root / f"metrics/{corpus}.json").read_text())
    for model in ("svm", "cnn"):
        # Another CPU rounds differently, which moves a network as much as another seed does.
        assert saved[model][0] == pytest.approx(committed[model]["accuracy"], abs=0.025)


@pytest.mark.parametrize("corpus", ["trec", "hit", "turkish", "thai", "factoid"])
def test_every_model_of_this_checkout_scores_what_metrics_says(root, saved_and_reported, corpus):
    if not (root / "models" / corpus).is_dir():
        pytest.skip("run dvc repro first")
    saved, reported = saved_and_reported(root, corpus)
    assert saved == reported

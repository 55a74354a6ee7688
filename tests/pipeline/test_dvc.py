"""The real dvc.yaml under real DVC, on the sample and a mirror made here."""

import hashlib
import json
import re
import shutil
from collections import defaultdict
from contextlib import contextmanager

import pytest
from dvc.repo import Repo

from qclass.project.creation import SAMPLE
from qclass.runtime.params import read_params

from ..models.tiny_transformer import tiny_transformer

pytestmark = pytest.mark.xdist_group("dvc")

FAMILIES = {"classical", "ensembles", "convolutional", "recurrent"}
SHIPPED = {"encoder", "student"}
# Started by every Python process, workers too: notes each file of src/ that a stage runs.
RECORDER = """
import os, sys
def record(event, arguments):
    if event == "exec" and f"src{os.sep}qclass" in getattr(arguments[0], "co_filename", ""):
        with open(os.environ["LOADED"], "a") as log:
            print(os.environ["DVC_STAGE"], arguments[0].co_filename, sep="\\t", file=log)
if "DVC_STAGE" in os.environ:
    sys.addaudithook(record)
"""


def small(params, encoder):
    params |= {"seed": 0, "repeats": 1, "device": "auto"}
    params["sources"] = {"toy": "toy"}
    params["corpora"] = {"toy": {"language": "en", "path": "data/raw/toy/toy/toy.csv"}}
    english = params["languages"]["en"]
    params["languages"] = {
        "en": english
        | dict.fromkeys(["tagger", "parser", "lexicon", "similarity", "unlabelled"], "none")
    }
    params["embeddings"] |= {"methods": ["skipgram"], "size": 16, "min_count": 1}
    params["encoder"] |= encoder | {"pretrained": "data/own/encoder/tiny", "epochs": 1}
    params["student"] |= {"min_steps": 0, "per_question": 2, "size": 16, "epochs": 1, "threads": 1}
    params["model"] |= {"kernel": [3, 4], "epochs": 3, "vectors": "skipgram"}
    for family, model in zip(sorted(FAMILIES), ["svm", "cnn", "vote1", "gru"], strict=True):
        params[family]["models"] = [model]


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("dvc")


@pytest.fixture(scope="module")
def dvc(run, scratch):
    env = {"QCLASS_MIRROR": str(scratch / "mirror"), "DVC_SITE_CACHE_DIR": str(scratch / "site")}

    def dvc(*arguments, check=True, **more):
        return run("dvc", *arguments, cwd=scratch / "repo", env=env | more, check=check)

    return dvc


@pytest.fixture(scope="module")
def repo(scratch, checkout, run, dvc, sample):
    folder = scratch / "repo"
    words = {word for question in sample[0] for word in question.lower().split()}
    encoder = tiny_transformer(folder / "data/own/encoder/tiny", words)
    checkout(folder, lambda params: small(params, encoder))
    article = '<doc id="1" url="" title="Toy">\nToy\n\n' + "\n".join(sample[0][:200]) + "\n</doc>\n"
    catalogue = {}
    for source, name, content in [
        ("toy", "toy.csv", SAMPLE.read_bytes()),
        ("wikipedia-en", "wiki_00", article.encode()),
    ]:
        (scratch / "mirror" / source).mkdir(parents=True)
        (scratch / "mirror" / source / name).write_bytes(content)
        pin = {"sha256": hashlib.sha256(content).hexdigest(), "urls": ["http://127.0.0.1:9/"]}
        catalogue[source] = {"credit": "none", "licence": "MIT", "files": {name: pin}}
    (folder / "data/sources.yaml").write_text(json.dumps(catalogue))
    (scratch / "sitecustomize.py").write_text(RECORDER)
    output = dvc("repro", PYTHONPATH=str(scratch), LOADED=str(scratch / "loaded")).stdout
    (scratch / "output").write_text(output, encoding="utf-8")
    run("git", "add", "--all", cwd=folder)
    run("git", "commit", "--message", "Reproduce", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def loaded(repo, scratch):
    """For each stage, the modules that it really ran. No `__init__` computes anything."""
    modules = defaultdict(set)
    for line in (scratch / "loaded").read_text().splitlines():
        stage, path = line.split("\t")
        module = (repo / path).relative_to(repo)
        if module.name != "__init__.py":
            modules[stage.partition("@")[0]].add(module)
    return modules


@contextmanager
def edited(path, change):
    before = path.read_text(encoding="utf-8")
    path.write_text(change(before), encoding="utf-8")
    try:
        yield
    finally:
        path.write_text(before, encoding="utf-8")


def with_value(key, value):
    def change(text):
        params = section = json.loads(text)
        *parents, last = key.split(".")
        for parent in parents:
            section = section[parent]
        section[last] = value
        return json.dumps(params)

    return change


def outdated(repo, scratch):
    """The stages that `dvc status` would run first."""
    with Repo(str(repo), config={"core": {"site_cache_dir": str(scratch / "site")}}) as project:
        return {re.search(r"(\w+)(@.*)?$", stage)[1] for stage in project.status()}


def ran(output):
    return set(re.findall(r"Running stage '(\w+)", output))


def test_the_run_ends_with_the_leaderboard(repo, scratch):
    last_stage = (scratch / "output").read_text(encoding="utf-8").rpartition("Running stage")[2]
    assert last_stage.startswith(" 'report'")
    assert all(f"| {model} " in last_stage for model in ("svm", "cnn", "vote1", "gru"))


def test_a_second_repro_runs_nothing(repo, dvc):
    assert "Data and pipelines are up to date" in dvc("repro").stdout


def test_saved_models_score_what_metrics_says(repo, saved_and_reported):
    saved, reported = saved_and_reported(repo, "toy")
    assert saved == reported and len(saved) == 6


@pytest.mark.parametrize("model", sorted(SHIPPED))
def test_the_card_gives_data_terms_scores_and_settings(repo, model):
    card = (repo / "models/toy" / model / "README.md").read_text(encoding="utf-8")
    accuracy = json.loads((repo / "metrics/toy.json").read_text())[model]["accuracy"]
    for fact in (
        "100 test rows",
        "data/own/encoder/tiny",
        f"`accuracy` | {accuracy}",
        '"epochs": 1',
    ):
        assert fact in card


def test_no_question_reaches_git(repo, run, sample):
    files = run("git", "ls-files", ":!src", ":!data/own", cwd=repo).stdout.split()
    tracked = "".join((repo / name).read_text(encoding="utf-8") for name in files)
    assert "metrics/toy.json" in files
    assert not [question for question in sample[0] if question in tracked]


def test_each_stage_declares_the_code_it_loads_and_no_more(repo, loaded):
    stages = read_params(repo / "dvc.yaml")["stages"]
    assert loaded.keys() == stages.keys()
    for name, stage in stages.items():
        deps = [dep for dep in stage.get("do", stage)["deps"] if dep.startswith("src/")]
        covers = {(dep, m) for dep in deps for m in loaded[name] if m.is_relative_to(dep)}
        assert {module for _, module in covers} == loaded[name], name
        # The parser is turned off here, so `features` does not reach its code.
        reached = {*deps} - {"src/qclass/syntax/dependency" if name == "features" else ""}
        assert {dep for dep, _ in covers} == reached, name


@pytest.mark.parametrize(
    ("key", "value", "stages"),
    [
        ("seed", 1, FAMILIES | SHIPPED),
        ("repeats", 2, FAMILIES | SHIPPED),
        ("device", "cpu", FAMILIES | SHIPPED),
        ("sources.toy", ["toy"], {"fetch"}),
        ("corpora.toy.reader", "table", {"prepare", "unlabelled", *FAMILIES, *SHIPPED}),
        ("languages.en.tagger", "pretrained", {"fetch_language", "tagger"}),
        ("wikipedia.tokens", 10, {"wikipedia"}),
        ("embeddings.window", 2, {"embeddings", *FAMILIES}),
        ("tagger.seed", 7, {"tagger"}),
        ("parser.seed", 7, {"parser"}),
        ("classical.svm_c", 7.0, {"classical"}),
        ("ensembles.voting", "weighted", {"ensembles"}),
        ("model.kernel", 5, {"convolutional"}),
        ("model.epochs", 7, {"convolutional", "recurrent"}),
        ("convolutional.filters", 7, {"convolutional"}),
        ("recurrent.hidden", 7, {"recurrent"}),
        ("encoder.epochs", 7, {"encoder"}),
        ("student.typos", 0.5, {"student"}),
    ],
)
def test_a_parameter_outdates_exactly_its_stages(repo, scratch, key, value, stages):
    with edited(repo / "params.yaml", with_value(key, value)):
        assert outdated(repo, scratch) == {*stages, "report"}


def test_the_recurrent_stage_declares_every_shared_key_but_kernel(root):
    declared = read_params(root / "dvc.yaml")["stages"]["recurrent"]["do"]["params"]
    keys = {f"model.{key}" for key in read_params(root / "params.yaml")["model"]}
    assert keys - set(declared) == {"model.kernel"}


@pytest.mark.parametrize(
    "module",
    ["models/recurrent.py", "models/neural/loop.py", "corpora/splits.py", "text/normalising.py"],
)
def test_an_edit_outdates_exactly_the_stages_that_import_the_module(repo, scratch, loaded, module):
    path = repo / "src/qclass" / module
    importers = {stage for stage, modules in loaded.items() if path.relative_to(repo) in modules}
    with edited(path, lambda text: f"{text}# edited\n"):
        assert outdated(repo, scratch) == importers != set()


def test_an_experiment_reruns_what_follows_and_uses_its_own_copy_of_the_code(repo, dvc):
    def announce(text):
        return f"{text}\nprint('code:', __file__)\n"

    with edited(repo / "src/qclass/stages/convolutional.py", announce):
        output = dvc("exp", "run", "--temp", "--name", "wide", "-S", "model.kernel=5").stdout
    assert ran(output) == {"convolutional", "evaluate", "report"}
    assert re.search(r"code: .*\.dvc.tmp.exps.*convolutional\.py", output)
    changes = json.loads(dvc("metrics", "diff", "HEAD", "wide", "--json").stdout)
    assert {key.partition(".")[0] for key in changes["metrics/toy.json"]} == {"cnn"}


STUDY = {
    "shared": {"corpus": "toy", "input": "words", "size": 8, "epochs": 1, "filters": 4},
    "grids": {"g": {"axes": {"model": ["svm", "vote1", "cnn", "gru"], "vectors": ["cbow"]}}},
}
REPORT = {
    "title": "Toy",
    "note": "",
    "tables": [{"title": "Models", "grid": "g", "rows": "model", "chart": "bars"}],
    "claims": [{"title": "Better than chance", "paper": 30, "grid": "g"}],
}


def test_a_study_declares_what_it_loads_and_keeps_its_cells(repo, root, scratch, dvc, run):
    study, log = repo / "studies/toy", scratch / "loaded by the study"
    study.mkdir(parents=True)
    text = (root / "studies/pos/dvc.yaml").read_text(encoding="utf-8")
    text = re.sub(r"\b(pos|trec)\b", "toy", re.sub(r".*/(thai|th)\n", "", text))
    (study / "dvc.yaml").write_text(text, encoding="utf-8")
    (study / "params.yaml").write_text(json.dumps(STUDY))
    (study / "report.yaml").write_text(json.dumps(REPORT))
    try:
        done = dvc("repro", "studies/toy/dvc.yaml", PYTHONPATH=str(scratch), LOADED=str(log))
        assert "4 cells take 4 fits, of which 4 are new" in done.stderr
        assert '"verdict": "holds"' in (study / "results/claims.json").read_text()
        stages = read_params(study / "dvc.yaml")["stages"]
        for stage, path in (line.split("\t") for line in log.read_text().splitlines()):
            module, deps = (repo / path).relative_to(repo), stages[stage.split(":")[-1]]["deps"]
            assert module.name == "__init__.py" or any(map(module.is_relative_to, deps)), stage

        run("git", "add", "--all", cwd=repo)
        wider = "studies/toy/params.yaml:grids.g.axes.model=[svm,vote1,cnn,gru,mnb]"
        done = dvc("exp", "run", "--temp", "studies/toy/dvc.yaml", "-S", wider)
        assert "5 cells take 5 fits, of which 1 are new" in done.stdout + done.stderr
        with edited(study / "params.yaml", with_value("shared.corpus", "other")):
            done = run("python", "stage.py", "cells", "toy", cwd=repo, check=False)
        assert "data/prepared/other. Add that to the deps of cells" in done.stderr
    finally:
        run("git", "reset", "--hard", cwd=repo)
        shutil.rmtree(repo / "studies", ignore_errors=True)


def test_a_wrong_value_stops_the_run_with_the_choices(repo, run):
    with edited(repo / "params.yaml", with_value("classical.features", "tf-idf")):
        done = run("python", "stage.py", "classical", "toy", cwd=repo, check=False)
    assert "classical.features is 'tf-idf'" in done.stderr and "'tfidf'" in done.stderr
    assert done.returncode == 1 and "Traceback" not in done.stderr


def test_comments_outlive_two_rewrites_by_dvc(root, tmp_path):
    from dvc.utils.hydra import apply_overrides

    def comments(text):
        return re.findall(r"# .*", text)

    original = (root / "params.yaml").read_text(encoding="utf-8")
    (tmp_path / "params.yaml").write_text(original, encoding="utf-8")
    for overrides in (["model.kernel=5", "classical.models=[svm]"], ["model.kernel=[2,3]"]):
        apply_overrides(str(tmp_path / "params.yaml"), overrides)
    assert comments((tmp_path / "params.yaml").read_text(encoding="utf-8")) == comments(original)

"""A project made by `qclass init` from a file full of awkward text, under real DVC."""

import csv
import json
import re
import shutil
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

pytestmark = pytest.mark.xdist_group("project")

SCRIPT = "</script><script>alert(1)</script> {plot_divs}"
RARE = "<img src=x> [a](b) ``` ${y}"
COLUMN = "${text} $(touch ran) ${"
DATA = "data/own/questions.csv"
# Started by every Python process. Once in each of these stages, it cuts short the last file that
# the stage wrote, and kills the stage and DVC.
KILLED = ("prepare", "features", "classical", "evaluate", "report")
KILLER = f"""
import atexit, os, signal, sys
stage = os.environ.get("DVC_STAGE", "").rpartition(":")[2].partition("@")[0]
marker, written = os.path.join(os.path.dirname(__file__), stage + ".killed"), []
def note(event, arguments):
    if event == "open" and "w" in str(arguments[1]) and not os.path.isabs(str(arguments[0])):
        written.append(arguments[0])
def kill():
    os.truncate(written[-1], 5)
    open(marker, "x").close()
    os.killpg(0, signal.SIGKILL)
if stage in {KILLED} and not os.path.exists(marker):
    sys.addaudithook(note)
    atexit.register(kill)
"""
IN_OWN_GROUP = "import os, sys; os.setsid(); os.execvp('dvc', ['dvc', *sys.argv[1:]])"


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("own")


@pytest.fixture(scope="module")
def dvc(run, scratch):
    def dvc(*arguments, check=True, **env):
        env |= {"DVC_SITE_CACHE_DIR": str(scratch / "site")}
        command = ("python", "-c", IN_OWN_GROUP, *arguments)
        return run(*command, cwd=scratch / "my $project", env=env, check=check)

    return dvc


@pytest.fixture(scope="module")
def project(scratch, run, dvc, sample):
    folder, data = scratch / "my $project", scratch / "-`a` ${b};.csv"
    rows = [(x, SCRIPT if y == "time" else y) for x, y in zip(*sample, strict=True)]
    with data.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([(COLUMN, "label"), *rows, ("Is it ${x}?", RARE), ("", "time")])
    (scratch / "raw.txt").write_text(f"Who is new here?\n{sample[0][0]}\n", encoding="utf-8")
    options = ["--data", data, "--text-column", COLUMN, "--unlabelled", scratch / "raw.txt"]
    run("qclass", "init", folder, *options)
    yaml = YAML()
    params = yaml.load(folder / "params.yaml")
    assert [params[name]["models"] for name in ("encoder", "student")] == [["encoder"], ["student"]]
    for family in ("convolutional", "encoder", "student"):
        params[family]["models"] = []
    yaml.dump(params, folder / "params.yaml")
    dvc("repro")
    run("git", "add", "--all", cwd=folder)
    run("git", "commit", "--message", "Reproduce", cwd=folder)
    return folder


@pytest.fixture
def restored(project, run, dvc):
    yield project
    run("git", "checkout", ".", cwd=project)
    dvc("checkout", "--force")


def changed(project, run):
    return run("git", "status", "--porcelain", cwd=project).stdout


def test_train_scores_what_the_pipeline_does(project, run, tmp_path):
    options = ["--out", tmp_path, "--model", "svm", "--text-column", COLUMN]
    alone = json.loads(run("qclass", "train", project / DATA, *options).stdout)
    assert (
        json.loads((project / "metrics/questions.json").read_text())["svm"].items() < alone.items()
    )


def test_the_users_raw_questions_are_gathered(project):
    gathered = json.loads((project / "data/unlabelled/questions.json").read_bytes())
    assert "Who is new here?" in gathered["texts"]
    assert list(gathered["terms"]) == ["data/own/unlabelled/questions.txt"]


def test_the_report_shows_the_audit_with_labels_as_text(project):
    page = MarkdownIt().render((project / "reports/leaderboard.md").read_text(encoding="utf-8"))
    assert "rare_class" in page and "line 403" in page and "&lt;img" in page
    assert "<img" not in page and "<a " not in page
    assert not list(project.rglob("ran"))


def test_labels_stay_text_in_the_page_of_plots(project, dvc):
    scripts = []

    class Page(HTMLParser):
        def handle_data(self, data):
            scripts.append(data)

    dvc("plots", "show")
    Page().feed((project / "dvc_plots/index.html").read_text(encoding="utf-8"))
    holding = [script for script in scripts if "alert(1)" in script]
    assert holding and all("vegaEmbed" in script for script in holding)


def test_an_experiment_runs_and_diff_reports_it(restored, dvc, run):
    dvc("exp", "run", "-S", "classical.ngrams=[]", "-S", "classical.characters=[1,1]")
    done = run("qclass", "diff", cwd=restored)
    assert "classical.characters" in done.stdout and "svm" in done.stdout


def test_an_edit_reruns_the_audit_which_stops_on_a_leak(restored, dvc, sample):
    with (restored / DATA).open("w", encoding="utf-8", newline="") as file:
        leaky = [(f"[{y}] {x}", y) for x, y in zip(*sample, strict=True)]
        csv.writer(file).writerows([(COLUMN, "label"), *leaky])
    done = dvc("repro", "prepare", check=False)
    assert done.returncode and "allow_leak" in done.stderr and "Traceback" not in done.stderr
    params = restored / "params.yaml"
    params.write_bytes(params.read_bytes().replace(b"allow_leak: false", b"allow_leak: true"))
    assert "label_leak" in dvc("repro", "prepare").stderr


def test_an_upgrade_outdates_every_stage(restored, dvc, root, tmp_path):
    shutil.copytree(root / "src", tmp_path / "src", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "src/qclass/models/classical.py").open("a") as file:
        file.write("# newer\n")
    dvc("repro", "fingerprint", PYTHONPATH=str(tmp_path / "src"))
    outdated = {stage.partition("@")[0] for stage in json.loads(dvc("status", "--json").stdout)}
    assert outdated == {*YAML().load(restored / "dvc.yaml")["stages"]} - {"fetch"}


def test_after_kills_the_next_repro_gives_the_same_results(project, dvc, run, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(KILLER)
    for name in ("prepared", "features", "predictions/questions", "scores"):
        shutil.rmtree(project / "data" / name)
    shutil.rmtree(project / ".dvc/cache/runs")
    lock = YAML().load(project / "dvc.lock")
    lock["stages"] = {k: v for k, v in lock["stages"].items() if not k.startswith(KILLED)}
    YAML().dump(lock, project / "dvc.lock")
    statuses = [dvc("repro", check=False, PYTHONPATH=str(tmp_path)).returncode for _ in KILLED]
    assert statuses == [-9] * len(KILLED)
    dvc("repro")
    assert not re.search("metrics|plots|predictions|reports", changed(project, run))


def test_the_documented_step_mends_what_a_full_disk_cuts_short(project, dvc, run, root):
    for name in ("dvc.lock", "metrics/questions.json"):
        (project / name).write_bytes((project / name).read_bytes()[:41])
    (project / ".dvc/tmp/rwlock").write_text('{"read')
    assert dvc("repro", check=False).returncode
    [step] = re.findall(r"^rm -f .*", (root / "docs/pipeline.md").read_text("utf-8"), re.MULTILINE)
    run(*step.split(), cwd=project)
    dvc("repro")
    assert not re.search("metrics|plots|predictions|reports", changed(project, run))

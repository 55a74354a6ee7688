"""A cold `dvc repro` of a fresh clone, and one experiment, beside a fine-tune of BERT-base on TREC.

    python benchmarks/pipeline.py

It clones the last commit, so it also shows whether a rerun changes the committed metrics and plots.
A stage's time includes DVC's own work on it, and its memory is the sum over its processes. Run it
on an idle machine, with the pretrained models already in Hugging Face's cache.
"""

import argparse
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import peers
import psutil
from tabulate import tabulate

from qclass.corpora.corpus import Corpus


def profile(command, folder):
    """For each kind of stage that DVC runs: seconds, processor seconds and peak gigabytes."""
    dvc = psutil.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")
    stages, name = defaultdict(lambda: [0.0, 0.0, 0.0]), "DVC's start"

    def watch_memory():
        while dvc.returncode is None:
            with suppress(psutil.NoSuchProcess):
                held = sum(child.memory_info().rss for child in dvc.children(recursive=True))
                stages[name][2] = max(stages[name][2], held / 1e9)
            time.sleep(0.5)

    def count(sign):
        own = dvc.cpu_times()
        stages[name][0] += sign * time.perf_counter()
        stages[name][1] += sign * (own.user + own.system + own.children_user + own.children_system)

    count(-1)
    threading.Thread(target=watch_memory, daemon=True).start()
    for line in dvc.stdout:
        if started := re.match(r"Running stage '(\w+)", line):
            count(+1)
            name = started[1]
            count(-1)
    count(+1)
    if dvc.wait():
        sys.exit(f"This failed: {' '.join(command)}")
    return stages


def table(stages):
    seconds, processor, memory = zip(*stages.values(), strict=True)
    rows = {**stages, "All": (sum(seconds), sum(processor), max(memory))}
    cells = [(name, wall, busy / wall, peak) for name, (wall, busy, peak) in rows.items()]
    headers = ["Stages", "Seconds", "Cores busy", "GB"]
    return tabulate(cells, headers, "github", floatfmt=["", ".0f", ".1f", ".1f"])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("targets", nargs="*", help="Stages to reproduce, in place of all.")
    parser.add_argument("--bert-steps", type=int, help="Project BERT's time from this many steps.")
    parser.add_argument("--clone", type=Path, help="A new folder to clone into, which is kept.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        clone = options.clone or Path(scratch, "clone")
        author = ["--config", "user.name=benchmark", "--config", "user.email=benchmark@localhost"]
        subprocess.run(["git", "clone", "--quiet", *author, ".", clone], check=True)
        cold = profile(["dvc", "repro", *options.targets], clone)
        # Sampling can miss a brief peak, and the kernel's own count cannot.
        unit = 1 if sys.platform == "darwin" else 1024
        largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e9
        status = ["git", "status", "--short", "metrics", "plots"]
        changed = subprocess.check_output(status, cwd=clone, text=True)
        print(f"{table(cold)}\n\nThe largest process: {largest:.1f} GB\n")
        print(f"Changed metrics and plots:\n{changed or 'none'}\n", flush=True)
        commit = ["git", "commit", "--quiet", "--all", "--allow-empty", "--message", "A cold run"]
        subprocess.run(commit, cwd=clone, check=True)
        wider = profile(["dvc", "exp", "run", "-S", "model.kernel=5", *options.targets], clone)
        print(f"{table(wider)}\n", flush=True)
        rows = [r for r in Corpus.load(clone / "data/prepared/trec").rows if r.split == "train"]
        training = [row.text for row in rows], [row.label for row in rows]
        bert = peers.Bert.fit(*training, Path(scratch, "bert"), options.bert_steps)
    whole, part = (sum(wall for wall, *_ in stages.values()) for stages in (cold, wider))
    print(f"Cold run: {whole:.0f} s, {whole / bert:.2f} of BERT-base's {bert:.0f} s")
    print(f"-S model.kernel=5: {part:.0f} s, {part / whole:.2f} of the cold run")


if __name__ == "__main__":
    main()

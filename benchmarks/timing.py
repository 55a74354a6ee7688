"""What the benchmarks share: a stopwatch, and any number of questions that no model has seen."""

import os
import random
import subprocess
import sys
import time


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def cost(command, **options):
    """The seconds and peak megabytes of a process. `options` are those of `subprocess.Popen`."""
    start = time.perf_counter()
    process = subprocess.Popen(command, **{"stdout": subprocess.DEVNULL, **options})
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    # Linux counts in kilobytes, and macOS in bytes.
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def spliced(texts, count):
    """New questions, each the first half of a text joined to the second half of another.

    The result gives the position of the text that each starts with.
    """
    rng, known, made = random.Random(0), set(texts), {}
    # Chinese has no spaces to cut at.
    parts = [[f"{word} " for word in text.split()] if " " in text else text for text in texts]
    while len(made) < count:
        start, end = rng.sample(range(len(texts)), 2)
        first, second = parts[start], parts[end]
        question = "".join([*first[: len(first) // 2], *second[len(second) // 2 :]]).strip()
        if question not in known:
            made[question] = start
    return made

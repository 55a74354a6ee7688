"""A module for each stage of dvc.yaml and the studies: parameters in, a library call, files out.

`family`, `shipped` and `languages` hold what several stages do.
"""

from importlib import import_module

from qclass.runtime.errors import reported
from qclass.runtime.params import read_params


def main(stage: str, *key: str) -> None:
    with reported():
        import_module(f"qclass.stages.{stage}").run(read_params(), *key)

PYTHON ?= python$(shell cat .python-version)
export PATH := $(CURDIR)/.venv/bin:$(PATH)
READY := .venv/ready

.PHONY: demo repro test check setup

# The pipeline on the bundled sample, in a scratch project. Downloads no corpus.
demo: $(READY)
	rm -rf demo
	.venv/bin/qclass init demo
	cd demo && dvc repro
	cd demo && printf '%s\n' "who signs off on travel" "how do I reset the router" \
		"Why is the sky blue?" | qclass predict models/sample/student

# The pipeline on the public corpora.
repro: $(READY)
	.venv/bin/dvc repro

test: $(READY)
	.venv/bin/pytest --numprocesses 2 --dist loadgroup

# Style, types and the order of the layers.
check: $(READY)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

setup: $(READY)

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	@.venv/bin/python -c 'import sys; sys.exit(sys.version_info < (3, 14) and "qclass needs Python 3.14. Delete .venv, then: make PYTHON=python3.14")'
	.venv/bin/python -m pip show --quiet gensim 2> /dev/null || .venv/bin/python scripts/install_gensim.py
	.venv/bin/python -m pip install --requirement requirements.txt
	.venv/bin/python -m pip install --no-deps --editable .
	touch $@

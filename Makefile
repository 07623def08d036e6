# A Python named by PYTHON=... gets an environment of its own in .venvs, if .venv was made by another.
IDENTIFY := -c 'import sys, zlib; print("%d.%d-%08x" % (*sys.version_info[:2], zlib.crc32(ascii((sys.base_prefix, sys.version)).encode())))'
VENV := .venv
ifneq ($(and $(PYTHON),$(wildcard .venv/pyvenv.cfg)),)
NAMED := $(or $(shell $(PYTHON) $(IDENTIFY) 2>/dev/null),unknown)
ifneq ($(NAMED),$(shell .venv/bin/python $(IDENTIFY) 2>/dev/null))
VENV := .venvs/$(NAMED)
endif
endif

PYTHON ?= python3
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile

# pip compiles nothing, so without the cache each process that a test starts would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint quick long browser install-check

run: $(VENV)/.run
	@$(BIN)/turnkeeper

# Side by side, since mypy uses only one core.
test: $(VENV)/.test
	@$(MAKE) --no-print-directory -j2 lint quick

quick: $(VENV)/.test
	@$(BIN)/python --version
	$(BIN)/pytest -q -n auto --dist worksteal

lint: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

long: $(VENV)/.test
	$(BIN)/pytest -q -n auto --dist worksteal -m long

browser: $(VENV)/.browser
	$(BIN)/pytest -q -m browser tests/browser

install-check: $(VENV)/.test
	$(BIN)/pytest -q -m install tests/install

# pip, because a venv that failed halfway has a python but no pip.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; assert sys.version_info >= (3, 11)' 2>/dev/null || \
		{ echo "Turnkeeper needs Python 3.11 or newer. Install it, or name it: make PYTHON=python3.12 $(MAKECMDGOALS)" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
		{ echo "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/pip
	$(INSTALL) -e '.[test]'
	@touch $@

$(VENV)/.browser: pyproject.toml | $(BIN)/pip
	$(INSTALL) -e '.[test,browser]'
	@touch $@

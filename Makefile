PYTHON ?= python3
BIN := .venv/bin
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
SCRIPTS := $(wildcard warsim/*/static/*.js)

.PHONY: run test lint bench soak

run: .venv/.installed
	$(BIN)/warsim $(ARGS)

# In file order the slow browser tests start early, and the quick ones fill the gaps.
test: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(DENO) fmt --check $(SCRIPTS)
	$(DENO) lint $(SCRIPTS)
	$(DENO) check $(SCRIPTS)

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks.engine $(YARDSTICK)
	$(BIN)/python -m benchmarks.dashboard
	$(BIN)/python -m benchmarks.classroom

soak: .venv/.installed-dev
	$(BIN)/python -m benchmarks.soak

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/.installed

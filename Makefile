PYTHON ?= python3
BIN := .venv/bin
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
SCRIPTS := $(wildcard warsim/*/*/*.js website/*.js website/*/*.js)

.PHONY: run site test-site check test lint bench soak

run: .venv/.installed
	$(BIN)/warsim $(ARGS)

site: .venv/.installed
	$(BIN)/python -m website.build $(if $(LINKS),--links "$(LINKS)")

# The tests' site answers only a short list of links, since the usual ones take minutes.
test-site: .venv/.installed
	$(BIN)/python -m website.build --no-usual --links tests/browser/site-links.txt

check: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile --ignore tests/browser $(ARGS)

# In file order the slow browser tests start early, and the quick ones fill the gaps.
test: lint test-site
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(DENO) fmt --check $(SCRIPTS)
	$(DENO) lint $(SCRIPTS)
	$(DENO) check $(SCRIPTS)

bench: .venv/.installed-dev site
	$(BIN)/python -m benchmarks.engine $(YARDSTICK)
	$(BIN)/python -m benchmarks.budget
	$(BIN)/python -m benchmarks.dashboard
	$(BIN)/python -m benchmarks.classroom
	$(BIN)/python -m benchmarks.website

soak: .venv/.installed-dev
	$(BIN)/python -m benchmarks.soak

# Checked first, as a .venv of the wrong Python would stand in the way of the right one.
define CHECK_PYTHON
import platform, sys
is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
if sys.version_info < (3, 11) or is_intel_mac and sys.version_info >= (3, 14):
    needed = "3.11 to 3.13 on an Intel Mac" if is_intel_mac else "3.11 or later"
    sys.exit("warsim needs Python %s, and this is %s. Name another: make run PYTHON=python3.13"
             % (needed, platform.python_version()))
endef
export CHECK_PYTHON

$(BIN)/python:
	@$(PYTHON) -c "$$CHECK_PYTHON"
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/.installed

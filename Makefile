# Each target does its own set-up, in .venv. Pass options on with: make run ARGS=--demo
PYTHON ?= $(firstword $(foreach name,python3 python3.13 python3.12 python3.11,\
	$(shell $(name) -c 'import sys; assert sys.version_info >= (3, 11); print("$(name)")' 2>/dev/null)))
BIN := .venv/bin

.PHONY: run test lint notebooks requirements

run: .venv/installed
	@$(BIN)/weather-agent $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

notebooks: .venv/installed-dev
	$(BIN)/python notebooks/fill.py

# Run this after changing the dependencies in pyproject.toml.
requirements: .venv/installed-dev
	$(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-annotate \
		--custom-compile-command 'make requirements' --all-extras -o requirements-dev.txt
	$(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-annotate \
		--custom-compile-command 'make requirements' -c requirements-dev.txt -o requirements.txt

$(BIN)/pip:
	$(or $(PYTHON),$(error Python 3.11 or later is needed. Name yours with: make PYTHON=...)) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt -e .
	@touch $@

.venv/installed-dev: requirements-dev.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements-dev.txt -e .
	@touch $@ .venv/installed

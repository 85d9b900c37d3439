PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint screenshots

run: .venv/.run
	@$(BIN)/pokerbot

test: .venv/.dev
	$(BIN)/pytest -n 2

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

screenshots: .venv/.screenshots
	$(BIN)/python -m tests.support.screenshots docs/images

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.dev .venv/.screenshots: .venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[$*]"
	@touch $@

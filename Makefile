PYTHON ?= python3
BIN := .venv/bin

.PHONY: run setup test test-access test-browser test-faults test-packaging test-slow schema-fixture translations lint pins

run: .venv/installed
	$(BIN)/floorjudge serve $(ARGS)

setup: .venv/installed-dev

# With DATABASE_URL and REDIS_URL set, runs on PostgreSQL and a real Celery worker.
# That run is in one process, as its tests share the broker's queues.
test: setup
	$(BIN)/pytest $(if $(REDIS_URL),,-n auto --maxprocesses 4 --dist loadfile) $(ARGS)

test-slow: setup
	$(BIN)/pytest -m slow $(ARGS)

test-access: setup
	$(BIN)/pytest -m access $(ARGS)

test-browser: setup
	$(BIN)/pytest -m browser $(ARGS)

test-faults: setup
	$(BIN)/pytest -m faults $(ARGS)

# After adding a migration: stores a small site in the new schema, for every later release to open.
schema-fixture: setup
	$(BIN)/python -m tests.backups.store_schema

# After changing words that players read, or a translation. docs/languages.md has the steps.
translations: setup
	$(BIN)/python -m floorjudge.locale.updating

test-packaging: setup
	$(BIN)/pytest -m packaging $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	FLOORJUDGE_DATA=.venv/lint-data $(BIN)/mypy
	$(BIN)/lint-imports
	FLOORJUDGE_DATA=.venv/lint-data $(BIN)/python manage.py makemigrations --check --dry-run

# Needs uv. The lock file names a registry, so only its exports are kept.
pins:
	uv export --quiet --no-hashes --no-header --no-annotate --no-emit-project --no-dev -o requirements.txt
	uv export --quiet --no-hashes --no-header --no-annotate --no-emit-project --all-extras -o requirements-dev.txt
	rm uv.lock

.venv/installed: pyproject.toml requirements.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	$(BIN)/pip install --quiet --no-deps -e .
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@

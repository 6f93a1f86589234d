PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-long lint format browser headless-shell pins

# Flags for the server go in ARGS: make run ARGS="--lan --port 8080"
run: .venv/installed
	$(BIN)/ludoteca serve $(ARGS)

# The tests start many processes, and each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

test: .venv/installed-dev browser
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

# The full size of the sweeps that `make test` runs short.
test-long: .venv/installed-dev browser
	$(BIN)/pytest -n 2 --dist worksteal -m long $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc

format: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx biome check --write

# Debian's headless Chromium where we may install it, since it opens a page in a third of the time.
# Else one from PATH, else Playwright's own.
browser: .venv/installed-dev
	@$(MAKE) --silent headless-shell 2>/dev/null \
	|| command -v chromium || command -v chromium-browser || command -v google-chrome \
	|| $(BIN)/playwright install chromium

headless-shell:
	@command -v chromium-headless-shell \
	|| { [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release \
	     && apt-get update -qq \
	     && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell; }

# Needs uv. Run it after changing the dependencies in pyproject.toml.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --group dev -c requirements.txt -o requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ludoteca needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/python
	@echo "Installing Ludoteca into .venv ..."
	$(PIP) -r requirements.txt -e .
	@touch $@

# Little of what the tools install is ever imported.
.venv/installed-dev: PIP += --no-compile
.venv/installed-dev: requirements-dev.txt .venv/installed
	$(PIP) -r requirements-dev.txt
	@touch $@

node_modules/installed: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PLATFORMS := cli/bedside_cli/platforms.py
STUBS ?= core
# Tests spend much of their time waiting for servers, so two cores keep three workers busy.
WORKERS ?= 3

.PHONY: install run dev programs test bench lint stubs

# Where Python may not write bytecode as it runs, each service would compile its source at every start.
install: .venv/.installed
	@$(BIN)/python -m compileall -q core services lab cli

run: install
	@exec $(BIN)/bedside up $(ARGS)

dev: install .venv/.dev

programs:
	scripts/install-programs

test: dev programs
	MAKEFLAGS= OMP_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder $(ARGS)

bench: dev programs
	$(BIN)/python -m benchmarks.speed $(ARGS)

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@fresh=$$(mktemp -d) && trap 'rm -r $$fresh' EXIT && $(MAKE) --silent stubs STUBS=$$fresh && \
		diff -r -x __init__.py -x __pycache__ $$fresh/bedside/v1 core/bedside/v1

stubs: dev
	$(BIN)/python -m grpc_tools.protoc -I proto --python_out=$(STUBS) --pyi_out=$(STUBS) \
		--grpc_python_out=$(STUBS) proto/bedside/v1/*.proto

.venv/.installed: pyproject.toml constraints.txt
	@if test -x $(BIN)/python; then $(BIN)/python $(PLATFORMS); else $(PYTHON) $(PLATFORMS); fi
	@echo "Installing Bedside into .venv"
	@test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(PIP) --editable .
	@touch $@

# Most modules of these packages are never imported, so they are compiled on first use.
.venv/.dev: .venv/.installed
	@echo "Installing the training and development packages"
	@$(PIP) --no-compile torch==2.13.0 --editable '.[train,tracing,dev]'
	@touch $@

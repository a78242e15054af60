PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# Where there is an NVIDIA GPU, serving gets the TensorRT extra.
SERVE_EXTRA = $(shell nvidia-smi -L >/dev/null 2>&1 && echo '[tensorrt]')

.PHONY: serve install test lint proto

serve: install
	$(BIN)/trocar serve $(ARGS)

install: $(VENV)/.serve

# Each file in make/ installs outside programs or libraries that some tests need, and adds itself to TEST_NEEDS.
include $(wildcard make/*.mk)

test: $(VENV)/.dev $(TEST_NEEDS)
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

proto: $(VENV)/.dev
	PATH="$(BIN):$$PATH" $(BIN)/python -m grpc_tools.protoc -Iproto --python_out=service --grpc_python_out=service \
		--mypy_out=service proto/trocar/v1/trocar.proto

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.serve: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e '.$(SERVE_EXTRA)'
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e '.[dev]'
	touch $@

# The GPU tests and benchmark, from a plain checkout. docs/backends.md lists the few packages that they need.
GPU_PYTHON ?= $(firstword $(wildcard $(BIN)/python) $(PYTHON))
GPU_RUN = PYTHONPATH="models:service:training$${PYTHONPATH:+:$$PYTHONPATH}" $(GPU_PYTHON)

.PHONY: gpu-check

# Without a GPU the tests skip, and the benchmark then fails.
gpu-check:
	$(GPU_RUN) -m pytest --confcutdir tests/gpu tests/gpu
	$(GPU_RUN) -m benchmarks.gpu

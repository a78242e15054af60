# The peers of benchmarks/speed.py, kept apart: Ultralytics is AGPL, and would bring a second OpenCV.
.PHONY: speed
speed: $(VENV)/.dev .tools/peers/litserve
	PYTHONPATH=.tools/peers $(BIN)/python -m benchmarks.speed

.tools/peers/litserve: | $(BIN)/pip
	$(BIN)/pip install --quiet --no-deps --target .tools/peers ultralytics==8.4.190 litserve==0.2.19 pyzmq

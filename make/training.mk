# DGL is the oracle for the dense graph layers; 1.1.3 is its last release that imports with current torch.
# Ultralytics comes without its dependencies: one is opencv-python, whose files would overwrite the headless build's.
TEST_NEEDS += $(VENV)/.training

$(VENV)/.training: make/training.mk | $(VENV)/.dev
	$(BIN)/pip install --quiet dgl==1.1.3
	$(BIN)/pip install --quiet --no-deps 'ultralytics>=8.4.190,<8.5'
	touch $@

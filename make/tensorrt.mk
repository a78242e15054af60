# torch-tensorrt's Python source, which the tests compile both networks with. TensorRT itself is not installed.
# The platform is named so that the same wheel arrives on every machine; none of its binaries is unpacked.
TORCH_TENSORRT_VERSION = 2.14.0
TORCH_TENSORRT = .tools/torch-tensorrt

TEST_NEEDS += $(TORCH_TENSORRT)/.$(TORCH_TENSORRT_VERSION)

$(TORCH_TENSORRT)/.$(TORCH_TENSORRT_VERSION): | $(BIN)/pip
	rm -rf $(TORCH_TENSORRT)
	$(BIN)/pip download --quiet --no-deps --only-binary=:all: --python-version 3.11 \
		--platform manylinux_2_28_x86_64 --dest $(TORCH_TENSORRT) torch-tensorrt==$(TORCH_TENSORRT_VERSION)
	$(BIN)/python -c 'import sys, zipfile; wheel = zipfile.ZipFile(sys.argv[1]); \
		wheel.extractall(sys.argv[2], [name for name in wheel.namelist() if name.endswith(".py")])' \
		$(TORCH_TENSORRT)/*.whl $(TORCH_TENSORRT)
	touch $@

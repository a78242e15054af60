# The manual's examples run as tests, with the real curl and grpcurl.
.PHONY: curl
TEST_NEEDS += curl .tools/docs/bin/grpcurl

curl:
	@command -v curl >/dev/null || { apt-get update -q && apt-get install -qy curl; }

.tools/docs/bin/grpcurl:
	micromamba create -qy -p $(CURDIR)/.tools/docs -c conda-forge grpcurl

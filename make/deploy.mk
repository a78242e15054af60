# The real programs that tests/deploy and tests/journal run. None is needed to serve.
DEPLOY_TOOLS = .tools/deploy
AS_ROOT = $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: deploy-servers
TEST_NEEDS += deploy-servers $(DEPLOY_TOOLS)/bin/helm $(DEPLOY_TOOLS)/bin/promtool

deploy-servers:
	@export PATH="$$PATH:/usr/sbin"; for program in redis-server haproxy openssl git; do \
		command -v $$program >/dev/null || missing="$$missing $$program"; done; \
	[ -z "$$missing" ] || { $(AS_ROOT) apt-get update -q && \
		$(AS_ROOT) env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $$missing; }

$(DEPLOY_TOOLS)/bin/helm:
	@command -v micromamba >/dev/null || { echo "The deployment tests need micromamba, to install Helm and Compose."; exit 1; }
	micromamba create -qy -p $(CURDIR)/$(DEPLOY_TOOLS) -c conda-forge kubernetes-helm docker-compose

# Unpacked rather than installed, since Debian's package would start a Prometheus on every interface.
$(DEPLOY_TOOLS)/bin/promtool: | $(DEPLOY_TOOLS)/bin/helm deploy-servers
	cd $(DEPLOY_TOOLS) && { apt-get download prometheus || { $(AS_ROOT) apt-get update -q && apt-get download prometheus; }; }
	cd $(DEPLOY_TOOLS) && dpkg-deb --fsys-tarfile prometheus_*.deb | tar -x --strip-components=2 ./usr/bin
	rm $(DEPLOY_TOOLS)/prometheus_*.deb

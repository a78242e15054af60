# The web page's tests drive the system's Chromium.
TEST_NEEDS += browser

.PHONY: browser
browser:
	@command -v "$${CHROMIUM:-chromium}" >/dev/null || { \
		if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
			apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
				chromium fonts-liberation; \
		else \
			echo "The web page's tests will be skipped. Install Chromium, or set CHROMIUM to its program."; \
		fi; }

# The tests of `trocar analyze` make their videos with the ffmpeg command.
TEST_NEEDS += ffmpeg

.PHONY: ffmpeg
ffmpeg:
	@command -v ffmpeg >/dev/null || { \
		if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
			apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends ffmpeg; \
		else \
			echo "The tests of video files will be skipped. Install ffmpeg."; \
		fi; }

"""`trocar bench` on a real clip, for 1 to 256 streams."""

import json
import subprocess
import sys
from typing import Any

from benchmarks.inputs import CHECK_CLIPS
from benchmarks.records import DATA, save

_COUNTS = (1, 3, 4, 16, 64, 256)


def bench(streams: int) -> Any:
    arguments = ["bench", DATA / "clips" / CHECK_CLIPS[-1], "--streams", streams, "--seconds", 3, "--json"]
    return json.loads(subprocess.check_output([sys.executable, "-m", "trocar", *map(str, arguments)]))


if __name__ == "__main__":
    figures = {str(streams): bench(streams) for streams in _COUNTS}
    growth_mb = figures["256"]["server_memory_mb"] - figures["4"]["server_memory_mb"]
    save("streams", figures | {"mb_for_each_further_stream": round(growth_mb / (256 - 4), 2)})

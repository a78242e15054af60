"""`trocar bench` on a real clip, for several numbers of streams."""

import json
import subprocess
import sys

from benchmarks.inputs import CHECK_CLIPS
from benchmarks.records import DATA, save


def bench(streams: int) -> object:
    arguments = ["bench", str(DATA / "clips" / CHECK_CLIPS[-1]), "--streams", str(streams), "--json"]
    return json.loads(subprocess.check_output([sys.executable, "-m", "trocar", *arguments]))


if __name__ == "__main__":
    save("streams", {str(streams): bench(streams) for streams in (1, 3, 4, 16)})

"""MCIT-IG's ablations on the default bundle's frozen detector, scored on the validation operations.

Each row trains for under a third of the default steps, at half the batch size, so that the table takes minutes.
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.records import DATA, save
from benchmarks.training_runs import train
from trocar_models.bundle import DEFAULT_BUNDLE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("seeds", 3), ("target-steps", 50), ("steps", 300), ("batch-size", 32), ("views", 2)):
        parser.add_argument(f"--{name}", type=int, default=default)
    settings = vars(parser.parse_args())
    options = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
    with tempfile.TemporaryDirectory() as out:
        train("ablate-triplets", "--data", DATA, "--detector", DEFAULT_BUNDLE, *options, "--out", out)
        save("triplet_ablations", {"settings": settings, "rows": json.loads((Path(out) / "scores.json").read_bytes())})


if __name__ == "__main__":
    main()

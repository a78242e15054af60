"""Whether a run gives the same weights on two processes as on one, and after a kill as without."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file

from benchmarks.records import DATA, save
from trocar_training.run_folder import WEIGHTS

_TRAIN = ["-m", "trocar_training"]


def train(*arguments: object, processes: int = 1) -> None:
    launcher = []
    if processes > 1:
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = ["--master-addr", "127.0.0.1", "--master-port", str(free.getsockname()[1])]
        launcher = ["-m", "torch.distributed.run", "--nproc-per-node", str(processes), *address]
    subprocess.run([sys.executable, *launcher, *_TRAIN, *map(str, arguments)], check=True, stdout=sys.stderr)


def kill_at_checkpoint(arguments: Sequence[object], folder: Path) -> None:
    """SIGKILL, once `folder` has its first checkpoint."""
    with subprocess.Popen([sys.executable, *_TRAIN, *map(str, arguments)], stdout=sys.stderr) as process:
        while not (folder / "checkpoint.ckpt").exists() and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    if not (folder / "checkpoint.ckpt").exists() or (folder / WEIGHTS).exists():
        raise RuntimeError("The run was not killed between its first checkpoint and its end.")


def difference(first: Path, second: Path) -> dict[str, float]:
    """Between two runs' weights."""
    one, other = (load_file(run / WEIGHTS) for run in (first, second))
    gaps = torch.cat([(one[name] - other[name]).flatten().float().abs() for name in one])
    return {"largest": float(gaps.max()), "mean": float(gaps.mean())}


def main() -> None:
    figures = {}
    with tempfile.TemporaryDirectory() as temporary:
        runs, detector = Path(temporary), ["detector", "--data", DATA / "cholect50-boxes", "--batch-size", 4]
        plain = [*detector, "--steps", 10, "--no-augment", "--freeze-batch-norm", "--no-mixed-precision"]
        train(*plain, "--out", runs / "one")
        train(*plain, "--out", runs / "two", processes=2)
        train(*plain, "--out", runs / "reseeded", "--seed", 1)
        figures["two_processes_against_one"] = difference(runs / "one", runs / "two")
        figures["another_seed_for_scale"] = difference(runs / "one", runs / "reseeded")

        longer = [*detector, "--steps", 150]
        train(*longer, "--out", runs / "unbroken")
        kill_at_checkpoint([*longer, "--out", runs / "killed"], runs / "killed")
        train(*longer, "--out", runs / "killed")
        figures["resumed_against_unbroken"] = difference(runs / "unbroken", runs / "killed")
    save("training_runs", figures)


if __name__ == "__main__":
    main()

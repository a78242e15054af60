import json
import os
import subprocess
import sys
from pathlib import Path

from benchmarks.gpu_pipeline import settings_for
from trocar.settings import Settings


def test_the_gpu_benchmark_runs_to_its_end_without_most_of_the_servers_libraries(tmp_path):
    command = [sys.executable, "-m", "tests.backends.benchmark_on_cpu", tmp_path]
    environment = os.environ | {"TROCAR_DATA": str(tmp_path)}
    subprocess.run(command, cwd=Path(__file__).parents[2], env=environment, check=True, timeout=600)
    figures = json.loads((tmp_path / "gpu.json").read_text())["figures"]
    assert (figures["gpu"], figures["jpegs"]["source"]) == ("a stand-in", "made up")
    assert "tensorrt" not in figures
    assert all(figure > 0 for figure in figures["cuda"]["headline"].values())
    pipelines = figures["cuda"]["pipeline_by_gpu_decoding"]
    assert [pipelines[each]["flat_out"]["share_decoded_on_gpu"] for each in ("always", "never")] == [1, 0]


def test_the_gpu_benchmark_uses_the_servers_defaults(tmp_path):
    chosen = vars(settings_for("cuda", "auto", tmp_path))
    defaults = Settings(backend="cuda", journal=str(tmp_path))
    assert chosen == {name: getattr(defaults, name) for name in chosen}

import os
import subprocess
import sys

LOAD = """
from trocar.backends.selection import load_backend
from trocar_models.bundle import load_bundle

load_backend("openvino", load_bundle(), workers=1)
"""


def test_the_default_bundle_passes_its_check_on_a_cpu_without_vnni():
    """There INT8's sums can saturate. oneDNN reads the variable once, so this needs a process of its own."""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    started = subprocess.run([sys.executable, "-c", LOAD], env=environment, capture_output=True, text=True, timeout=300)
    assert started.returncode == 0, started.stderr

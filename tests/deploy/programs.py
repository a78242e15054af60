"""Runs the outside programs that make/deploy.mk installs."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools" / "deploy" / "bin"
SCRIPTS = Path(sys.executable).parent


def run(*command, fails=False, env=None, **options):
    """The program's output, or with `fails` its complaint."""
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=os.environ | (env or {}), timeout=900, **options
    )
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    return done.stderr if fails else done.stdout

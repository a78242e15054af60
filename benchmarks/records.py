"""Saves a benchmark's figures with the hardware that gave them, and finds the data."""

import json
import os
import platform
import re
from datetime import date
from pathlib import Path
from typing import Any

from trocar_models.bundle import load_bundle

DATA = Path(os.environ.get("TROCAR_DATA", Path(__file__).parents[2] / "shared" / "data"))
_RESULTS = Path(__file__).with_name("results")


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    fields = (
        dict(re.findall(r"^(model name|cpu family)\s*: (.*)$", cpuinfo.read_text(), re.M)) if cpuinfo.exists() else {}
    )
    return f"{fields['model name']}, family {fields['cpu family']}" if len(fields) == 2 else platform.processor()


def save(name: str, figures: dict[str, Any]) -> None:
    record = {
        "date": str(date.today()),
        "processor": _processor(),
        "cores": len(os.sched_getaffinity(0)),
        "bundle": load_bundle().manifest.id,
        "figures": figures,
    }
    text = json.dumps(record, indent=1)
    _RESULTS.mkdir(exist_ok=True)
    (_RESULTS / f"{name}.json").write_text(text + "\n")
    print(text)

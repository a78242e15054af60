"""OpenVINO, imported with its usage reports off. Import it from here and nowhere else."""

import os

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

import openvino

__all__ = ["openvino"]

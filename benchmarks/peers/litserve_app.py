"""Trocar's frame network and preprocessing in eager torch behind LitServe: one worker a core, and no streams."""

import os
import sys
from typing import Any

import litserve
import torch
from fastapi import Request

from trocar.backends.eager import EagerBackend
from trocar.decoding import decode
from trocar_models.bundle import load_bundle
from trocar_models.preprocessing import prepare


class FrameApi(litserve.LitAPI):
    def setup(self, device: str) -> None:
        torch.set_num_threads(1)
        bundle = load_bundle()
        self.backend, self.size = EagerBackend(bundle, workers=1), bundle.manifest.input_size

    def decode_request(self, request: Request) -> Any:
        return prepare(decode(request["file"].file.read(), self.size).pixels, self.size).pixels[None]

    def predict(self, pictures: Any) -> Any:
        return self.backend.detect(pictures)["detections"][0].tolist()


if __name__ == "__main__":
    api = FrameApi(api_path="/detect_triplets")
    server = litserve.LitServer(api, accelerator="cpu", workers_per_device=len(os.sched_getaffinity(0)))
    server.run("127.0.0.1", int(sys.argv[1]), num_api_servers=1, log_level="warning", generate_client_file=False)

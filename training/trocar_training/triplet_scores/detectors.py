"""The detectors that can be scored: a bundle in the server's own pipeline, or a running server."""

import asyncio
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec

from trocar.cli.options import settings_from
from trocar.errors import TrocarError
from trocar.frames import Frame
from trocar.journal.opening import NO_JOURNAL
from trocar.pipeline import open_pipeline
from trocar.results import Result
from trocar_models.preprocessing import Pixels
from trocar_models.vocabulary import Vocabulary

MIN_SCORE = 0.01
_TIMEOUT_S = 120


class Detector(NamedTuple):
    detect: Callable[[bytes], Result]  # of an image file; a bundle's also takes RGB arrays
    vocabulary: Vocabulary
    threshold: float
    trained_on: tuple[str, ...]
    model_id: str

    def detect_file(self, path: Path) -> Result:
        try:
            return self.detect(path.read_bytes())
        except (TrocarError, ValueError) as error:
            raise ValueError(f"{path}: {error}") from error


@contextmanager
def open_bundle(folder: Path, backend: str | None = None, min_score: float = MIN_SCORE) -> Iterator[Detector]:
    settings = settings_from(bundle=folder, backend=backend, journal=NO_JOURNAL, workers=1)
    with asyncio.Runner() as loop:
        stack = AsyncExitStack()
        pipeline = loop.run(stack.enter_async_context(open_pipeline(settings)))

        def detect(picture: bytes | Pixels) -> Result:
            return loop.run(pipeline.detect(Frame(picture), min_score=min_score))

        try:
            model = pipeline.manifest
            yield Detector(detect, model.vocabulary, model.threshold, model.training_operations["frame"], model.id)
        finally:
            loop.run(stack.aclose())


@dataclass
class _Model:
    id: str
    vocabulary: Vocabulary
    threshold: float
    training_operations: dict[str, tuple[str, ...]]


def from_server(url: str, api_key: str | None = None, min_score: float = MIN_SCORE) -> Detector:
    """Pictures are sent without a stream id, so the server keeps nothing of them."""
    if not url.startswith(("http://", "https://")):
        raise ValueError(f"{url!r} is not the address of a server's REST interface, such as http://127.0.0.1:8000")

    def call(path: str, body: bytes | None = None) -> bytes:
        request = urllib.request.Request(url.rstrip("/") + path, body, {"Content-Type": "application/octet-stream"})
        if api_key:
            request.add_unredirected_header("Authorization", f"Bearer {api_key}")
        try:
            with urllib.request.urlopen(request, timeout=_TIMEOUT_S) as reply:
                return reply.read()
        except urllib.error.HTTPError as error:
            raise ValueError(f"{request.full_url} gave {error.code}: {error.read().decode()}") from error
        except urllib.error.URLError as error:
            raise OSError(f"{url} does not answer ({error.reason}). Is `trocar serve` running there?") from error

    def detect(picture: bytes) -> Result:
        return msgspec.json.decode(call(f"/detect_triplets?min_score={min_score}", picture), type=Result)

    model = msgspec.json.decode(call("/model"), type=_Model)
    return Detector(detect, model.vocabulary, model.threshold, model.training_operations["frame"], model.id)

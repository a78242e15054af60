"""What a backend must do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from trocar_models.preprocessing import Pixels, Prepared
from trocar_models.ticks import Floats

Tensors = dict[str, Floats]  # by the network's `output_names`
GpuDecoding = Literal["auto", "always", "never"]


class BackendError(RuntimeError):
    """A backend cannot run here. The message gives the remedy."""


class Backend(Protocol):
    """Built from `(bundle, workers)`. Up to `workers` threads may call either method at once, and own the results."""

    name: str
    precision: str  # of the frame network: "fp32", "fp16" or "int8". The anticipator is always FP32.
    max_batch: int

    def detect(self, pictures: Pixels) -> Tensors:
        """Run the frame network on [B, H, W, RGB], with B at most `max_batch`."""

    def anticipate(self, ticks: Floats, state: Floats) -> Tensors:
        """Run the anticipator on ticks [1, T, tick_size] and state [1, state_size], with T in TICK_COUNTS."""


class SoundJpeg(NamedTuple):
    """A JPEG that the CPU has read to its end without a complaint."""

    data: bytes
    width: int
    height: int
    thumbnail: Pixels  # grey, at an eighth of the size


class JpegDecoder(Protocol):
    def vet(self, picture: object) -> SoundJpeg | None:
        """None for anything that must go the CPU's way. Any thread may call it."""

    def prepare(self, jpegs: Sequence[SoundJpeg]) -> list[Prepared | None]:
        """The pixels stay on the device, for `GpuBackend.detections`. None for a JPEG that came out wrong."""


@runtime_checkable
class GpuBackend(Backend, Protocol):
    """Its `anticipate` steps together the streams whose threads are waiting, so call it off the event loop."""

    lanes: int  # batches that can be in flight at once
    max_steps: int

    def detections(self, pictures: Sequence[Pixels]) -> Floats:
        """The one output of `detect` that serving needs."""

    def step(self, ticks: Sequence[Floats], states: Sequence[Floats]) -> Tensors:
        """Run the anticipator on up to `max_steps` streams, each with ticks [1, tick_size] and a state [state_size]."""

    def jpeg_decoder(self) -> JpegDecoder:
        """Raises BackendError unless it agrees with the CPU."""

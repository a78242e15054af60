"""Decodes JPEGs, cuts their bars and resizes them on a torch device. On an NVIDIA GPU the decoder is nvJPEG."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
import simplejpeg
import torch
import torchvision
from torch import Tensor
from torch.nn import functional

from trocar.backends.base import BackendError, SoundJpeg
from trocar.backends.jpeg_vetting import vet
from trocar.decoding import decode
from trocar_models.preprocessing import SURVEY_SIZE, Pixels, Prepared, find_content, prepare, reduction

_GLANCE_SIZE = (4, 3)
_MAX_GLANCE_DIFFERENCE = 16  # in grey levels, in any cell
_MAX_CHECK_DIFFERENCE = 3.0  # root mean square, in levels. Decoders round, and fill in colour, differently.


class DeviceDecoder:
    """`prepare` is for one thread at a time."""

    vet = staticmethod(vet)

    def __init__(self, device: str, input_size: tuple[int, int]) -> None:
        self._device, self._input_size = torch.device(device), input_size

    @torch.inference_mode()
    def prepare(self, jpegs: Sequence[SoundJpeg]) -> list[Prepared | None]:
        files = [torch.frombuffer(bytearray(jpeg.data), dtype=torch.uint8) for jpeg in jpegs]
        try:
            decoded = torchvision.io.decode_jpeg(files, torchvision.io.ImageReadMode.RGB, self._device)
            pictures = [self._reduced(picture) for picture in decoded]
            for picture in decoded:
                picture.zero_()  # its memory is the next decode's, and one left unwritten must not show another room
            # Only these small copies come back, so that bars are found by the CPU's own code.
            samples = torch.cat([functional.interpolate(picture, SURVEY_SIZE[::-1]) for picture in pictures])
            surveys = _to_pixels(samples).cpu().numpy()
            return [self._cut(*each) for each in zip(jpegs, pictures, surveys, strict=True)]
        finally:
            # Other streams read the results. And on an H100 the next decode writes to freed memory without waiting
            # for work that still reads it: https://github.com/pytorch/vision/pull/9606
            if self._device.type == "cuda":
                torch.cuda.current_stream().synchronize()

    def _reduced(self, picture: Tensor) -> Tensor:
        """[RGB, H, W] to floats [1, RGB, h, w], as libjpeg would have decoded it at reduced size."""
        shrink = reduction((picture.shape[1], picture.shape[2]), self._input_size)
        return functional.avg_pool2d(picture[None].float(), shrink, ceil_mode=True)

    def _cut(self, jpeg: SoundJpeg, picture: Tensor, survey: Pixels) -> Prepared | None:
        # A hardware decoder can report success for a picture that it never wrote.
        grey = cv2.cvtColor(survey, cv2.COLOR_RGB2GRAY)
        glances = [cv2.resize(each, _GLANCE_SIZE, interpolation=cv2.INTER_AREA) for each in (grey, jpeg.thumbnail)]
        if cv2.norm(glances[0], glances[1], cv2.NORM_INF) > _MAX_GLANCE_DIFFERENCE:
            return None
        (rows, columns), content, blank = find_content(survey, *picture.shape[2:])
        pixels = _to_pixels(functional.interpolate(picture[..., rows, columns], self._input_size, mode="bilinear"))
        return Prepared(cast(Pixels, pixels[0]), content, blank)


def _to_pixels(pictures: Tensor) -> Tensor:
    return pictures.round().permute(0, 2, 3, 1).to(torch.uint8, memory_format=torch.contiguous_format)


def _check_jpegs() -> list[bytes]:
    """Coloured pictures between black bars, in each subsampling, and in sizes that shrink by different factors."""
    rng, jpegs = np.random.default_rng(0), []
    for width, height, subsampling in ((854, 480, "420"), (1600, 900, "422"), (350, 262, "444")):
        colours = rng.integers(60, 240, (12, 16, 3), np.uint8)
        picture = np.asarray(cv2.resize(colours, (width, height), interpolation=cv2.INTER_LINEAR))
        picture[:, :96] = picture[:32] = 0  # whole blocks, so that no ringing blurs where the bars end
        jpegs.append(simplejpeg.encode_jpeg(picture, colorsubsampling=subsampling))
    return jpegs


def checked_decoder(device: str, input_size: tuple[int, int]) -> DeviceDecoder:
    """A warm decoder that has given the CPU's results for a batch of made-up JPEGs."""
    decoder, jpegs = DeviceDecoder(device, input_size), _check_jpegs()
    remedy = "TROCAR_GPU_DECODING=never turns it off."
    try:
        results = decoder.prepare([jpeg for jpeg in map(vet, jpegs) if jpeg])
    except Exception as error:
        raise BackendError(f"The GPU's JPEG decoder failed to run: {error}. {remedy}") from error
    for jpeg, actual in zip(jpegs, results, strict=True):
        if not actual or not _agree(actual, prepare(decode(jpeg, input_size).pixels, input_size)):
            raise BackendError(f"The GPU's JPEG decoder gives other pictures than the CPU's. {remedy}")
    return decoder


def _agree(actual: Prepared, expected: Prepared) -> bool:
    differences = torch.as_tensor(actual.pixels).cpu().numpy().astype(float) - expected.pixels
    same_place = np.allclose(actual.content, expected.content, atol=2 / min(SURVEY_SIZE))
    return bool(same_place and np.sqrt(np.mean(differences**2)) <= _MAX_CHECK_DIFFERENCE)

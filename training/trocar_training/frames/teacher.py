"""What a large network that learnt from everyday pictures sees in each of ours, for the detector to imitate.

It runs once for each picture. Its map is then moved and cut along with the picture, so a step costs hardly more.
"""

import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from trocar_training.frames.augmentation import CELL_PX
from trocar_training.frames.examples import Example
from trocar_training.frames.fitting import has_fast_bfloat16
from trocar_training.frames.processes import own_device
from trocar_training.progress_bar import progress_bar

CHANNELS = 64  # principal components that are kept

_BATCH = 16
_PICTURES_FOR_COMPONENTS = 192
_MEAN, _STD = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])  # ImageNet's, as DINOv2 expects


class _Teacher:
    def __init__(self, name: str, size: tuple[int, int]) -> None:
        from transformers import Dinov2Model

        self._model = Dinov2Model.from_pretrained(name, use_safetensors=True).eval().to(own_device())
        self._size, self._grid = size, [side // CELL_PX for side in size]

    @torch.no_grad()
    def __call__(self, examples: Sequence[Example]) -> Tensor:
        """[B, rows, columns, width], with one patch for each of the detector's cells."""
        pictures = torch.from_numpy(np.stack([example.load(self._size).pixels for example in examples]))
        pictures = ((pictures / 255 - _MEAN) / _STD).permute(0, 3, 1, 2).to(own_device())
        sides = [cells * self._model.config.patch_size for cells in self._grid]
        pictures = functional.interpolate(pictures, sides, mode="bilinear", antialias=True)
        with torch.autocast(pictures.device.type, torch.bfloat16, enabled=has_fast_bfloat16()):
            return self._model(pictures).last_hidden_state[:, 1:].unflatten(1, self._grid).float().cpu()


def teacher_maps(name: str, examples: Sequence[Example], size: tuple[int, int], folder: Path) -> NDArray[np.float16]:
    """Unit vectors [examples, rows, columns, CHANNELS], kept in `folder` for the same pictures' next run."""
    sources = [each.image.name if isinstance(each.image, Path) else "" for each in examples]
    identity = json.dumps([name, size, sources, [each.operation for each in examples]])
    cache = folder / f"teacher-{hashlib.sha256(identity.encode()).hexdigest()[:12]}.npy"
    shape = (len(examples), size[0] // CELL_PX, size[1] // CELL_PX, CHANNELS)
    if not cache.exists():
        teacher, spread = _Teacher(name, size), examples[:: max(1, len(examples) // _PICTURES_FOR_COMPONENTS)]
        sample = torch.cat([teacher(spread[start : start + _BATCH]) for start in range(0, len(spread), _BATCH)])
        mean, (variances, directions) = sample.mean((0, 1, 2)), torch.linalg.eigh(sample.flatten(0, 2).T.cov())
        # Half whitened, or the black corners' component would drown the anatomy's.
        projection = (directions * variances.clamp(1e-6) ** -0.25)[:, -CHANNELS:]
        unfinished = cache.with_suffix(f".unfinished-{os.environ.get('RANK', 0)}")
        maps = np.lib.format.open_memmap(unfinished, "w+", np.float16, shape)
        with progress_bar() as progress:
            for start in progress.track(range(0, len(examples), _BATCH), description="Running the teacher"):
                components = (teacher(examples[start : start + _BATCH]) - mean) @ projection
                maps[start : start + _BATCH] = functional.normalize(components, dim=-1).numpy()
        maps.flush()
        unfinished.replace(cache)
    return np.load(cache, mmap_mode="r")

"""Made-up pictures with no instrument in them: negatives for training, and inputs for checks and benchmarks."""

import cv2
import numpy as np
from numpy.random import Generator

from trocar_models.preprocessing import Pixels


def made_up_picture(size: tuple[int, int], rng: Generator) -> Pixels:
    """Noise, bars, blocks or gradients of (height, width), often with shapes and text on top."""
    height, width = size
    grid = [(1, 1), (1, 8), (8, 1), (3, 7), (2, 2), (12, 16), (height // 4, width // 4), size][rng.integers(8)]
    colours = rng.integers(0, 256, (*grid, rng.choice([1, 3, 3])), np.uint8)
    if rng.random() < 0.4:
        colours = (colours > 127).astype(np.uint8) * np.uint8(rng.choice([191, 255]))
    smooth = cv2.INTER_CUBIC if rng.random() < 0.4 else cv2.INTER_NEAREST
    picture = cv2.resize(np.broadcast_to(colours, (*grid, 3)).copy(), (width, height), interpolation=smooth)
    for _ in range(rng.choice([0, 2, 6, 20])):
        start, end = ((int(rng.integers(width)), int(rng.integers(height))) for _ in range(2))
        colour = (rng.integers(0, 256, 3) if rng.random() < 0.6 else np.full(3, rng.choice([0, 128, 255]))).tolist()
        match rng.integers(4):
            case 0:
                cv2.rectangle(picture, start, end, colour, int(rng.choice([-1, 2])))
            case 1:
                cv2.circle(picture, start, int(rng.integers(4, height // 2)), colour, int(rng.choice([-1, 2])))
            case 2:
                cv2.line(picture, start, end, colour, int(rng.integers(1, 14)))
            case _:
                text = "".join(map(chr, rng.integers(48, 91, 8)))
                cv2.putText(picture, text, start, cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.3, 1.5), colour, 2)
    return np.asarray(picture)

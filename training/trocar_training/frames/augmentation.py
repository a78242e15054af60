"""Random changes of geometry and colour, on prepared pictures."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trocar_models.preprocessing import Pixels
from trocar_models.ticks import Floats

_MIN_VISIBLE = 0.35  # of a box's area; Cholec80 calls a tool present when about half of its tip shows
_MIN_SIDE_PX = 5


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    boxes: Floats  # [n, 4] in fractions
    instruments: NDArray[np.int64]  # [n]
    triplets: Floats  # [n, triplets]: each box's label as a distribution, or zeros

    @staticmethod
    def empty(pixels: Pixels, triplet_count: int) -> "Scene":
        boxes, triplets = np.zeros((0, 4), np.float32), np.zeros((0, triplet_count), np.float32)
        return Scene(pixels, boxes, np.zeros(0, np.int64), triplets)


def warp(scene: Scene, size: tuple[int, int], rng: Generator, *, zoom: float, turn: bool, focus: bool = False) -> Scene:
    """A flipped, tilted and zoomed view of (height, width) pixels. `focus` centres it near one of the boxes."""
    source, target = np.array(scene.pixels.shape[1::-1]), np.array(size[::-1])
    angle = math.radians(rng.normal(0, 8)) + (rng.integers(1, 4) * math.pi / 2 if turn else 0)
    stretch = math.exp(rng.uniform(-0.2, 0.2))
    rotation = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    linear = rotation * np.array([rng.choice([-1, 1]) * zoom * stretch, zoom / stretch])
    boxes = scene.boxes * np.tile(source, 2)
    centres, halves = (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]) / 2
    if focus and len(boxes):
        anchor, jitter = centres[rng.integers(len(boxes))], 0.3
    else:
        anchor, jitter = source / 2, 0.06 + abs(zoom - 1) / 3
    shift = target * (0.5 + rng.uniform(-jitter, jitter, 2)) - linear @ anchor
    pixels = cv2.warpAffine(scene.pixels, np.c_[linear, shift], size[::-1])

    # Between the turned box's outline, which is too loose, and its inscribed ellipse, which is too tight.
    halves = (halves @ np.abs(linear).T + np.sqrt(halves**2 @ (linear**2).T)) / 2
    centres = centres @ linear.T + shift
    clipped = np.c_[centres - halves, centres + halves].clip(0, np.tile(target, 2))
    sides = clipped[:, 2:] - clipped[:, :2]
    kept = (sides.prod(1) > _MIN_VISIBLE * (2 * halves).prod(1)) & (sides.min(1) > _MIN_SIDE_PX)
    fractions = (clipped / np.tile(target, 2)).astype(np.float32)
    return Scene(np.asarray(pixels), fractions[kept], scene.instruments[kept], scene.triplets[kept])


def join(first: Scene, second: Scene, axis: int) -> Scene:
    """Two scenes one above the other (axis 0) or side by side (axis 1)."""
    share = first.pixels.shape[axis] / (first.pixels.shape[axis] + second.pixels.shape[axis])
    along = np.array([axis == 1, axis == 0] * 2)
    boxes = [np.where(along, first.boxes * share, first.boxes)]
    boxes.append(np.where(along, share + second.boxes * (1 - share), second.boxes))
    return Scene(
        np.concatenate([first.pixels, second.pixels], axis),
        np.concatenate(boxes).astype(np.float32),
        np.concatenate([first.instruments, second.instruments]),
        np.concatenate([first.triplets, second.triplets]),
    )


def tool_free_crop(scene: Scene, rng: Generator) -> Scene | None:
    """The largest of a few random windows that touch no box, stretched to the scene's size."""
    sides = rng.uniform(0.35, 0.9, (60, 1)) * rng.uniform(0.85, 1.1, (60, 2))
    corners = rng.uniform(0, 1 - sides)
    touches = ((corners[:, None] < scene.boxes[:, 2:]) & ((corners + sides)[:, None] > scene.boxes[:, :2])).all(2)
    areas = sides.prod(1) * ~np.any(touches, axis=1)
    if not areas.any():
        return None
    size = scene.pixels.shape[1::-1]
    (x1, y1), (x2, y2) = ((point[areas.argmax()] * size).astype(int) for point in (corners, corners + sides))
    return Scene.empty(np.asarray(cv2.resize(scene.pixels[y1:y2, x1:x2], size)), scene.triplets.shape[1])


def recolour(scene: Scene, rng: Generator) -> Scene:
    """Another light source, white balance, focus and encoder."""
    gains = math.exp(rng.uniform(-0.45, 0.4)) * np.exp(rng.normal(0, 0.09, 3))
    haze = rng.uniform(0, 0.2) if rng.random() < 0.2 else 0.0
    curve = (np.linspace(0, 1, 256)[:, None] ** math.exp(rng.normal(0, 0.18)) * gains) * (1 - haze) + haze * 0.8
    pixels = cv2.LUT(scene.pixels, (curve.clip(0, 1) * 255).astype(np.uint8)[None])
    saturation = rng.uniform(0.6, 1.3)
    pixels = cv2.transform(pixels, saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.59, 0.11]))
    if rng.random() < 0.25:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.4, 1.5), sigmaY=rng.uniform(0.4, 1.5))
    elif rng.random() < 0.3:
        pixels = cv2.addWeighted(pixels, 1.8, cv2.GaussianBlur(pixels, (0, 0), 1.0), -0.8, 0)
    if rng.random() < 0.15:
        encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 90))])[1]
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return replace(scene, pixels=np.asarray(pixels))

"""Random changes of geometry and colour, on prepared pictures."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trocar_models.preprocessing import Pixels
from trocar_models.ticks import Floats

CELL_PX = 16  # the detector's stride

_MIN_VISIBLE = 0.35  # of a box's area; Cholec80 calls a tool present when about half of its tip shows
_MIN_SIDE_PX = 5


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    boxes: Floats  # [n, 4] in fractions
    instruments: NDArray[np.int64]  # [n]
    triplets: Floats  # [n, triplets]: each box's label as a distribution, or zeros
    cells: Floats | None = None  # [H / CELL_PX, W / CELL_PX, channels]: labels that move with the pixels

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
    cells = None if scene.cells is None else _warp_cells(scene.cells, linear, shift, size)
    return Scene(np.asarray(pixels), fractions[kept], scene.instruments[kept], scene.triplets[kept], cells)


def _warp_cells(cells: Floats, linear: Floats, shift: Floats, size: tuple[int, int]) -> Floats:
    centre = np.full(2, (CELL_PX - 1) / 2)  # of the first cell, in pixels
    matrix = np.c_[linear, (linear @ centre + shift - centre) / CELL_PX]
    return np.asarray(cv2.warpAffine(cells, matrix, (size[1] // CELL_PX, size[0] // CELL_PX)))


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
        None if first.cells is None or second.cells is None else np.concatenate([first.cells, second.cells], axis),
    )


def paste(scene: Scene, donor: Scene, rng: Generator) -> Scene:
    """One of the donor's instruments and a soft rim around it, laid over a scene of the same size.

    The scene stays as it is if that would cover one of its own instruments, or bring along part of another.
    """
    if not len(donor.boxes) or scene.cells is None or donor.cells is None:
        return scene
    index = int(rng.integers(len(donor.boxes)))
    rim = np.tile(donor.boxes[index, 2:] - donor.boxes[index, :2], 2) * [-0.3, -0.3, 0.3, 0.3]
    window, others = (donor.boxes[index] + rim).clip(0, 1), np.r_[scene.boxes, np.delete(donor.boxes, index, 0)]
    covered = (np.minimum(others[:, 2:], window[2:]) - np.maximum(others[:, :2], window[:2])).clip(0).prod(1)
    if (covered > 0.25 * (others[:, 2:] - others[:, :2]).prod(1)).any():
        return scene

    def share(rows: int, columns: int) -> Floats:
        """1 within the box, falling to 0 at the rim's edge."""
        x, y = ((np.arange(count) + 0.5) / count for count in (columns, rows))
        box = donor.boxes[index]
        ramps = [np.minimum(at - box[i], box[i + 2] - at) / rim[i + 2] + 1 for i, at in enumerate((x, y))]
        return np.outer(ramps[1].clip(0, 1), ramps[0].clip(0, 1)).astype(np.float32)

    of_pixels, of_cells = share(*scene.pixels.shape[:2]), share(*scene.cells.shape[:2])[..., None]
    return Scene(
        np.asarray(cv2.blendLinear(donor.pixels, scene.pixels, of_pixels, 1 - of_pixels)),
        np.r_[scene.boxes, donor.boxes[[index]]],
        np.r_[scene.instruments, donor.instruments[[index]]],
        np.r_[scene.triplets, donor.triplets[[index]]],
        donor.cells * of_cells + scene.cells * (1 - of_cells),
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
    if rng.random() < 0.3:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.5, 1.9), sigmaY=rng.uniform(0.5, 1.9))
    elif rng.random() < 0.3:
        pixels = cv2.addWeighted(pixels, 1.8, cv2.GaussianBlur(pixels, (0, 0), 1.0), -0.8, 0)
    if rng.random() < 0.15:
        encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 90))])[1]
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return replace(scene, pixels=np.asarray(pixels))

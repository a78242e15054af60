"""A made-up procedure, and its pictures and labels in each format.

An instrument is a rectangle in a colour of its own, and what it acts on is the colour of the tissue behind it.
"""

import json
from typing import NamedTuple

import msgspec
import numpy as np
from PIL import Image
from typer.testing import CliRunner

from trocar_models.vocabulary import Vocabulary
from trocar_training.cli.main import app

VOCABULARY = Vocabulary(
    instruments=("needle_driver", "stapler", "swab"),
    verbs=("suture", "staple"),
    targets=("bowel", "mesh"),
    triplets=(
        ("needle_driver", "suture", "bowel"),
        ("needle_driver", "suture", "mesh"),
        ("stapler", "staple", "bowel"),
        ("stapler", "staple", "mesh"),
    ),
    phases=("access", "repair", "closure"),
    anticipated_instruments=("stapler",),
    anticipated_phases=("repair", "closure"),
    horizons_min=(0.5, 1),
)
WIDTH, HEIGHT = 128, 96
_TOOL_COLOURS = ((30, 60, 250), (40, 250, 60))
_TISSUE_COLOURS = ((190, 70, 70), (210, 200, 150))


class Shot(NamedTuple):
    operation: str
    second: int
    triplet: int
    box: tuple[int, int, int, int]  # x, y, width, height in pixels

    @property
    def instrument(self):
        return self.triplet // 2

    @property
    def name(self):
        return f"{self.operation}_{self.second:06d}"

    @property
    def fractions(self):
        return [value / side for value, side in zip(self.box, (WIDTH, HEIGHT) * 2, strict=True)]

    @property
    def pixels(self):
        pixels = np.full((HEIGHT, WIDTH, 3), _TISSUE_COLOURS[self.triplet % 2], np.uint8)
        x, y, width, height = self.box
        pixels[y : y + height, x : x + width] = _TOOL_COLOURS[self.instrument]
        return pixels


def shots(operations=("hernia-a", "hernia-b"), count=4):
    rng = np.random.default_rng(0)
    return [
        Shot(operation, second, second % 4, tuple(rng.integers([4, 4, 32, 32], [72, 44, 52, 48]).tolist()))
        for operation in operations
        for second in range(count)
    ]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Shot):
        Image.fromarray(content.pixels).save(path)
    else:
        path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def write_vocabulary(path):
    return write(path, msgspec.json.encode(VOCABULARY).decode())


def _operations(all_shots):
    names = dict.fromkeys(shot.operation for shot in all_shots)
    return {name: [shot for shot in all_shots if shot.operation == name] for name in names}


def write_voc(folder, all_shots):
    for shot in all_shots:
        x, y, width, height = shot.box
        write(folder / "JPEGImages" / f"{shot.name}.jpg", shot)
        write(
            folder / "Annotations" / f"{shot.name}.xml",
            f"<annotation>\n<size><width>{WIDTH}</width><height>{HEIGHT}</height></size>\n"
            f"<object><name>{VOCABULARY.instruments[shot.instrument]}</name><bndbox><xmin>{x}</xmin><ymin>{y}</ymin>"
            f"<xmax>{x + width}</xmax><ymax>{y + height}</ymax></bndbox></object>\n</annotation>\n",
        )


def write_yolo(folder, all_shots, side=""):
    write(folder / "data.yaml", "names: [Stapler, Needle Driver]\n")
    for shot in all_shots:
        x, y, width, height = shot.fractions
        write(folder / "images" / side / f"{shot.name}.png", shot)
        row = f"{1 - shot.instrument} {x + width / 2} {y + height / 2} {width} {height}\n"
        write(folder / "labels" / side / f"{shot.name}.txt", row)


def write_coco(folder, all_shots, name="annotations/instances.json", pictures="images"):
    """Its classes are whole triplets."""
    images, annotations = [], []
    for index, shot in enumerate(all_shots):
        write(folder / pictures / f"{shot.name}.png", shot)
        images.append({"id": index, "file_name": f"{shot.name}.png", "width": WIDTH, "height": HEIGHT})
        annotations.append({"image_id": index, "category_id": shot.triplet + 1, "bbox": shot.box})
    categories = [{"id": index, "name": ",".join(names)} for index, names in enumerate(VOCABULARY.triplets, 1)]
    write(folder / name, {"images": images, "categories": categories, "annotations": annotations})


def write_cholect50(folder, all_shots, boxed=True):
    for operation, own in _operations(all_shots).items():
        rows = {}
        for shot in reversed(own):
            write(folder / "videos" / operation / f"{shot.second:06d}.png", shot)
            box = shot.fractions if boxed else [-1] * 4
            rows[str(shot.second)] = [[shot.triplet, shot.instrument, 1, *box, 0, 0, 1, -1, -1, -1, -1, 1]]
        write(folder / "labels" / f"{operation}.json", {"annotations": rows})


def write_cholect45(folder, all_shots):
    for operation, own in _operations(all_shots).items():
        for shot in own:
            write(folder / "data" / operation / f"{shot.second:06d}.png", shot)
        rows = [",".join(map(str, [shot.second, *np.eye(4, dtype=int)[shot.triplet]])) for shot in own]
        write(folder / "triplet" / f"{operation}.txt", "\n".join(rows) + "\n")


def write_timelines(folder, numbers, seconds=90):
    """Tool and phase labels in Cholec80's layout, at one frame a second."""
    for number in numbers:
        phases = np.arange(seconds) * 3 // seconds
        tools = [f"{second}\t{int(phase == 0)}\t{int(phase == 1)}\t0" for second, phase in enumerate(phases)]
        header = "\t".join(("Frame", *VOCABULARY.instruments))
        write(folder / "tool_annotations" / f"video{number:02d}-tool.txt", "\n".join([header, *tools]))
        rows = [f"{second}\t{VOCABULARY.phases[phase]}" for second, phase in enumerate(phases)]
        write(folder / "phase_annotations" / f"video{number:02d}-phase.txt", "\n".join(["Frame\tPhase", *rows]))


def settings(*changes):
    return [word for change in changes for word in ("--set", change)]


def detector_options(data):
    """For networks of toy size, on timm's smallest backbone."""
    sizes = settings("height=64", "width=96", "detector.backbone=test_resnet", "detector.channels=24")
    sizes += settings(*(f"interaction.{name}=16" for name in ("width", "feed_forward", "graph_width")))
    sizes += settings("interaction.encoder_layers=1", "interaction.mcit_layers=1")
    return ["--data", data, "--vocabulary", data / "vocabulary.json", "--no-pretrained", "--workers", 0, *sizes]


def train(*arguments, exit_code=0):
    """Runs `trocar-train` in this process."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result

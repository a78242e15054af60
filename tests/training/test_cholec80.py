import tarfile

import numpy as np
import pytest

from trocar_models.ticks import instrument_fields
from trocar_models.vocabulary import load_vocabulary
from trocar_training.data.cholec80 import SPLITS, read_cholec80, split_names

VOCABULARY = load_vocabulary()
TOOLS, PHASES = "tool_annotations/video01-tool.txt", "phase_annotations/video01-phase.txt"
BOXES = "cholec80-yolov5-boxes/video01-boxes.csv"
FILES = {
    TOOLS: "Frame\tGrasper\tBipolar\tHook\tScissors\tClipper\tIrrigator\tSpecimenBag\n"
    "0\t1\t0\t0\t0\t0\t0\t0\n25\t1\t0\t1\t0\t0\t0\t0\n50\t0\t0\t0\t0\t0\t0\t1\n",
    PHASES: "Frame\tPhase\n"
    + "".join(f"{frame}\t{'Preparation' if frame < 30 else 'ClippingCutting'}\n" for frame in range(76)),
    BOXES: "Frame,Tool,cx,cy,w,h\n25,Hook,0.5,0.25,0.125,0.75\n25,Hook,0.1,0.1,0.1,0.1\n",
}
SAVED_AS = {
    "clean": lambda text: text,
    "semicolons": lambda text: text.replace("\t", ";").replace(",", ";"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "spaces": lambda text: text.replace("\t", "  ").replace(",", ", "),
    "upper case": str.upper,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "empty rows": lambda text: text.replace("\n", "\n\n"),
    "title": lambda text: "Frame labels, operation 1\n\n" + text,
    "quoted": lambda text: "\n".join(
        '"' + line.replace("\t", ",").replace(",", '","') + '"' for line in text.split("\n")
    ),
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_files_read_the_same_however_they_were_saved(tmp_path, saved_as):
    write(tmp_path, {name: SAVED_AS[saved_as](text) for name, text in FILES.items()})
    [operation] = read_cholec80(tmp_path, ["01"], VOCABULARY)
    assert np.argwhere(operation.presence).tolist() == [[0, 0], [1, 0], [1, 2], [2, 6]]
    assert operation.phases.tolist() == [0, 0, 2]
    assert operation.detected[:, 0].tolist() == [1, 1, 1]
    assert instrument_fields(operation.detected)[1, 2].tolist() == [1, 0.5, 0.25, 0.125, 0.75]
    assert np.count_nonzero(instrument_fields(operation.detected)) == 5


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (TOOLS, "25\t1", "25\t2", r"tool.txt, line 3: .* 0 or 1, not 2"),
        (TOOLS, "50\t", "75\t", r"tool.txt, line 4: frame 75 is out of step"),
        (TOOLS, "\tHook", "\tHock", r"tool.txt, line 1: .*'hook'"),
        (TOOLS, "\t0\t1\n", "\n", r"tool.txt, line 4: 6 cells where the header has 8"),
        (TOOLS, "Frame", "Time", r"tool.txt has no header"),
        (PHASES, "\n7\tPreparation", "\n7\tLunch", r"phase.txt, line 9: 'Lunch' is not one of"),
        (PHASES, "\n7\t", "\n5\t", r"phase.txt, line 9: frame 5 does not come after"),
        (PHASES, "\n50\tClippingCutting", "", r"phase.txt has no row for frame 50"),
        (BOXES, "0.5,", "427,", r"boxes.csv, line 2: .* fractions"),
        (BOXES, "0.5,", "left,", r"boxes.csv, line 2: 'left' is not a number"),
        (BOXES, "\n25,Hook,0.5", "\n900,Hook,0.5", r"boxes.csv, line 2: frame 900"),
    ],
)
def test_a_wrong_file_is_refused_with_its_line_and_cause(tmp_path, name, old, new, message):
    write(tmp_path, FILES | {name: FILES[name].replace(old, new)})
    with pytest.raises(ValueError, match=message):
        read_cholec80(tmp_path, ["01"], VOCABULARY)


def test_phases_are_read_from_their_archive(tmp_path):
    write(tmp_path, FILES)
    with tarfile.open(tmp_path / "phase_annotations.tar.xz", "w:xz") as archive:
        archive.add(tmp_path / PHASES, PHASES)
    (tmp_path / "phase_annotations").rename(tmp_path / "elsewhere")
    assert read_cholec80(tmp_path, ["01"], VOCABULARY)[0].phases.tolist() == [0, 0, 2]


def test_cached_ticks_must_cover_the_labels(tmp_path):
    write(tmp_path, FILES)
    np.save(tmp_path / "video01-ticks.npy", np.full((4, 36), 0.5))
    assert read_cholec80(tmp_path, ["01"], VOCABULARY, tmp_path)[0].detected.tolist() == [[0.5] * 36] * 3
    np.save(tmp_path / "video01-ticks.npy", np.zeros((2, 36)))
    with pytest.raises(ValueError, match="the labels need"):
        read_cholec80(tmp_path, ["01"], VOCABULARY, tmp_path)


def test_splits(tmp_path):
    assert sorted(name for names in SPLITS.values() for name in names) == [f"{number:02d}" for number in range(1, 81)]
    write(tmp_path, {TOOLS: "", TOOLS.replace("01", "07"): ""})
    assert [split_names(tmp_path, split) for split in ("all", "train", "7")] == [["01", "07"], ["01"], ["07"]]
    with pytest.raises(ValueError, match="lacks operations 08"):
        split_names(tmp_path, "test")


def test_real_boxes_line_up_with_the_labels(data):
    [operation] = read_cholec80(data, ["01"], VOCABULARY)
    detected = instrument_fields(operation.detected)[..., 0] > 0
    agreement = {shift: (np.roll(detected, shift, 0) == operation.presence).mean() for shift in (-2, 0, 2)}
    assert max(agreement, key=agreement.get) == 0 and agreement[0] > 0.9

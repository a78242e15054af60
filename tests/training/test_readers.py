import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from tests.training import toy
from trocar_models.vocabulary import load_vocabulary
from trocar_training.data.discovery import read_frames
from trocar_training.data.naming import moments
from trocar_training.data.splits import SPLITS, named_operations

SHOTS = toy.shots()
WRITERS = {
    "voc": toy.write_voc,
    "yolo": toy.write_yolo,
    "coco": toy.write_coco,
    "cholect50": toy.write_cholect50,
    "cholect45": toy.write_cholect45,
}
YOLO, VOC = "labels/hernia-a_000000.txt", "Annotations/hernia-a_000000.xml"
T45, T50, COCO = "triplet/hernia-a.txt", "labels/hernia-a.json", "annotations/instances.json"
LABEL_FILES = {"yolo": YOLO, "voc": VOC, "cholect45": T45, "cholect50": T50, "coco": COCO}


def read(folder):
    return read_frames(folder, toy.VOCABULARY)


def edit(path, change):
    path.write_bytes(change(path.read_text()).encode())


@pytest.mark.parametrize("kind", WRITERS)
def test_every_format_gives_what_was_drawn(kind, tmp_path):
    WRITERS[kind](tmp_path / "set", SHOTS)
    toy.write(tmp_path / "set" / Path(LABEL_FILES[kind]).with_stem("._copy"), "\0macOS")
    frames = read(tmp_path)
    assert frames == read(tmp_path / "set")
    for frame, shot in zip(frames, SHOTS, strict=True):
        assert (frame.operation, frame.second, frame.held_out) == (shot.operation, shot.second, False)
        assert frame.image.is_file() and frame.image.stem.endswith(f"{shot.second:06d}")
        assert frame.triplets == (None if kind in ("voc", "yolo") else (shot.triplet,))
        if kind == "cholect45":
            assert frame.boxes is None
        else:
            (box,), (x, y, width, height) = frame.boxes, shot.fractions
            assert box.instrument == shot.instrument
            assert box.corners == pytest.approx((x, y, x + width, y + height))


RESAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "windows lines": lambda text: text.replace("\n", "\r\n"),
    "old mac lines": lambda text: text.replace("\n", "\r"),
    "empty rows": lambda text: "\n\n" + text.replace("\n", "\n \n"),
}
RESAVED_ROWS = {
    "title": lambda text: "Labels of 3 May, version 2\n\nframe,class,x\n" + text,
    "tabs": lambda text: text.replace(",", "\t").replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ",").replace(",", ", ") + ",,,,\n",
    "spreadsheet": lambda text: text.replace(",", ";").replace(" ", ";").replace(".", ",").replace("\n", ";;\n"),
    "quotes": lambda text: "\n".join(
        '"' + row.replace(" ", ",").replace(",", '","') + '"' for row in text.splitlines()
    ),
}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_file_saved_another_way_gives_the_same(kind, tmp_path):
    WRITERS[kind](tmp_path, SHOTS)
    path, clean = tmp_path / LABEL_FILES[kind], read(tmp_path)
    text = path.read_text()
    changes = RESAVED | (RESAVED_ROWS if path.suffix == ".txt" else {})
    changes |= {"capitals": str.upper} if kind == "voc" else {}
    for name, change in changes.items():
        path.write_bytes(change(text).encode())
        assert read(tmp_path) == clean, name
    path.parent.rename(path.parent.with_name(path.parent.name.upper()))
    assert read(tmp_path) == clean


@pytest.mark.parametrize(
    ("kind", "change", "message"),
    [
        ("yolo", lambda text: text + "\n7 0.5 0.5 0.1 0.1", "line 3: class 7 is not among"),
        ("yolo", lambda text: text + "0 0.5 0.5 0.1 0.1 0.9", "line 2: 5 numbers follow"),
        ("yolo", lambda text: "0 50 50 10 10", "line 1: .* far outside the picture"),
        ("yolo", lambda text: "0 0.5 0.5 0 0.1", "line 1: .* no area"),
        ("yolo", lambda text: "0 nan 0.5 0.1 0.1", "line 1: .* finite"),
        ("yolo", lambda text: "stapler 0.5 0.5 0.1 0.1", "line 1: 'stapler' is not a number"),
        ("voc", lambda text: text.replace("needle_driver", "drill"), "line 3: 'drill' is neither"),
        ("voc", lambda text: text.replace("xmin>", "left>"), "line 3: <bndbox/xmin> is missing"),
        ("voc", lambda text: text[:-9], "not whole XML.* line 4"),
        ("cholect45", lambda text: text + "9,0,1", "line 5: 2 flags .* 4 triplets"),
        ("cholect45", lambda text: text + "9,0,1,2,0", "line 5: .* 0 or 1, not 2"),
        ("cholect45", lambda text: text + "0,0,1,0,0", "line 5: .* appear once"),
        ("cholect45", lambda text: "about " + text, "line 1: 'about' is not a number"),
        ("cholect45", lambda text: "", "no rows"),
        ("cholect50", lambda text: text[:-1], "line 1, column .* must be JSON"),
        ("cholect50", lambda text: text.replace("[[3, 1,", "[[9, 1,"), "frame 3: there is no triplet with the id 9"),
        ("cholect50", lambda text: text.replace("[[3, 1,", "[[3, 0,"), "frame 3: a box of the needle_driver"),
        ("cholect50", lambda text: text.replace("[[3, 1,", "[[3,"), "frame 3: a row has 14 values"),
        ("coco", lambda text: text.replace('"image_id": 2', '"image_id": 99'), r"annotations\[2\]: image 99"),
        ("coco", lambda text: text.replace("hernia-a_000001", "gone"), "0 pictures named 'gone.png'"),
        ("coco", lambda text: text.replace('"bbox"', '"box"'), "missing required field `bbox`"),
    ],
)
def test_a_wrong_file_is_refused_with_its_place_and_cause(kind, change, message, tmp_path):
    WRITERS[kind](tmp_path, SHOTS[:4])
    edit(tmp_path / LABEL_FILES[kind], change)
    with pytest.raises(ValueError, match=f"{LABEL_FILES[kind]}.*{message}"):
        read(tmp_path)


@pytest.mark.parametrize(("kind", "pictures"), [("yolo", "images"), ("voc", "JPEGImages")])
def test_boxes_without_their_picture_are_refused(kind, pictures, tmp_path):
    WRITERS[kind](tmp_path, SHOTS)
    next((tmp_path / pictures).glob("hernia-a_000000.*")).unlink()
    with pytest.raises(ValueError, match=f"{LABEL_FILES[kind]} has no picture"):
        read(tmp_path)


def test_yolo_polygons_and_pictures_without_labels(tmp_path):
    toy.write_yolo(tmp_path, SHOTS[:2])
    toy.write(tmp_path / YOLO, "0 0.2 0.3 0.6 0.1 1.05 0.7")
    (tmp_path / "labels/hernia-a_000001.txt").unlink()
    polygon, background = read(tmp_path)
    assert polygon.boxes[0].corners == (0.2, 0.1, 1.0, 0.7) and background.boxes == ()


def test_voc_without_a_size_takes_the_pictures(tmp_path):
    toy.write_voc(tmp_path, SHOTS)
    clean = read(tmp_path)
    edit(tmp_path / VOC, lambda text: text.replace(f"<width>{toy.WIDTH}", "<width>0"))
    assert read(tmp_path) == clean


def test_cholect50_ids_follow_the_files_own_names_and_unboxed_frames_are_not_background(tmp_path):
    toy.write_cholect50(tmp_path, SHOTS[:4])
    content = json.loads((tmp_path / T50).read_text())
    names = [",".join(toy.VOCABULARY.triplets[index]).upper() for index in (1, 0, 3, 2)]
    content["categories"] = {"triplet": dict(enumerate(names))}
    content["annotations"]["1"][0][3:7] = [-1] * 4
    content["annotations"]["2"] = [[-1] * 14 + [2]]
    toy.write(tmp_path / T50, content)
    frames = read(tmp_path)
    assert [frame.triplets for frame in frames] == [(1,), (0,), (), (2,)]
    assert (frames[1].boxes, frames[2].boxes, frames[2].phase) == (None, (), 2)


def test_a_data_sets_own_split_is_read(tmp_path):
    train, held = SHOTS[:4], SHOTS[4:]
    for side, own in (("train", train), ("val", held)):
        toy.write_yolo(tmp_path / "folders", own, side)
        toy.write_coco(tmp_path / "coco", own, f"annotations/instances_{side}2017.json", f"{side}2017")
        toy.write_coco(tmp_path / "roboflow" / side, own, "_annotations.coco.json", ".")
    toy.write_yolo(tmp_path / "listed", SHOTS)
    toy.write(tmp_path / "listed/unseen.txt", "\n".join(f"./images/{shot.name}.png" for shot in held))
    edit(tmp_path / "listed/data.yaml", lambda text: text + "train: images\nval: unseen.txt\n")
    sides = Counter((frame.operation, frame.held_out) for frame in read(tmp_path))
    assert sides == {("hernia-a", False): 16, ("hernia-b", True): 16}


@pytest.mark.parametrize(
    ("picture", "moment"),
    [
        ("images/video7_000012", ("07", 12)),
        ("images/Case 12-frame-0040", ("case 12", 40)),
        ("images/VID07_mp4-31_jpg.rf.0a1b", ("07", 31)),
        ("images/train/Smith/cam_0005", ("smith", 5)),
        ("images/val/IMG_0005", ("val", 5)),
        ("images/frame_0005", ("my-set", 5)),
        ("images/3fa9c", ("my-set", 0)),
        ("images/v07_002075", ("73", 83)),
        ("images/v07_000003", ("v07", 3)),
    ],
)
def test_operations_are_named_from_folders_and_files(picture, moment):
    assert moments([picture.split("/")], Path("my-set")) == [moment]


def test_a_folder_with_no_data_set_says_what_was_looked_for(tmp_path):
    with pytest.raises(ValueError, match=r"holds no data set.*data\.yaml"):
        read(tmp_path)


def test_splits_are_named_or_listed():
    assert named_operations("VID7, validation,Hernia-A", {"07", "hernia-a"}) == ("07", "73", "75", "hernia-a")
    with pytest.raises(ValueError, match="'valid' is neither a split nor one of the operations 07"):
        named_operations("valid", {"07"})


def test_the_official_splits_are_those_of_the_release(data):
    official = json.loads((data / "cholect50" / "official_splits.json").read_text())
    prefixes = ["cholect50-", "challenge-", "cholect45-fold", "cholect50-fold"]
    for prefix, parts in zip(prefixes, official.values(), strict=True):
        for part, numbers in parts.items():
            assert list(map(int, SPLITS[prefix + part])) == sorted(numbers)


def test_the_public_data_sets(data, tmp_path):
    vocabulary = load_vocabulary()
    frames = read_frames(data, vocabulary)
    pictures = Counter(frame.data_set.name for frame in frames if frame.image)
    assert pictures == {
        "m2cai16-tool-locations": 2353,
        "cholec80-yolo": 3866,
        "cholect50": 3106,
        "cholect50-boxes": 721,
    }
    m2cai = {frame.operation for frame in frames if frame.data_set.name.startswith("m2cai")}
    assert m2cai == {"67", "69", "71", "72", "73", "74", "75", "76"}
    assert all(0 <= edge <= 1 for frame in frames for box in frame.boxes or () for edge in box.corners)
    assert sum(len(frame.boxes) for frame in frames if frame.data_set.name == "cholect50-boxes") == 827
    assert {frame.phase for frame in frames} == {None, *range(7)} and not any(frame.held_out for frame in frames)

    shutil.copytree(data / "cholect50-boxes" / "labels", tmp_path / "labels")
    with pytest.raises(ValueError, match=r"VID73.json, frame 49: the triplet 'grasper,.*' is not in the --vocabulary"):
        read(tmp_path)

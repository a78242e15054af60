import csv
import json
import re
import shutil
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO

from tests.support import encode, texture
from trocar.outputs.base import Subject
from trocar.outputs.history import Second, minutes_until_seen
from trocar.outputs.labels import Challenge
from trocar.outputs.report import Report
from trocar.outputs.video import AnnotatedVideo
from trocar.results import Anticipation, Detection, Phase, Result, Triplet
from trocar.sources.base import Sample
from trocar.sources.images import ImageFiles
from trocar_models.vocabulary import load_vocabulary
from trocar_training.data.frames import LabelledFrame
from trocar_training.triplet_scores.challenge import read_predictions

HOOK = Detection("hook", 0.9, (160, 120, 240, 180), 1, Triplet(60, "dissect", "gallbladder", 0.7))
CLIPPER = Detection("clipper", 0.8, (10, 10, 50, 50), 2, Triplet(79, "clip", "cystic_duct", 0.6))
GREY = encode(np.full((240, 320, 3), 90, np.uint8))


def result_at(timestamp, *detections, phase="preparation"):
    forecast = Anticipation(int(timestamp), Phase(phase, 1), [2, 5], {"clipper": [1, 1]}, {"clipping_cutting": [2, 5]})
    return Result(timestamp=timestamp, width=320, height=240, detections=list(detections), anticipation=forecast)


def write(kind, path, results, files=()):
    output = kind(path, Subject(ImageFiles("case", files, 1), load_vocabulary()))
    for number, result in enumerate(results):
        output.add(Sample(GREY, result.timestamp, number, files[number] if files else None), result)
    output.close()
    return path


def test_csv_and_coco_hold_the_boxes_of_the_json_lines(analyze, video):
    outputs = "--out", "r.jsonl", "--out", "r.csv", "--coco", "c.json", "--frames", "pictures"
    analyze(video, "--fps", 1, "--min-score", 0.0001, *outputs)
    results = [json.loads(line) for line in Path("r.jsonl").read_text().splitlines()]
    found = [(result, each) for result in results for each in result["detections"]]
    assert found
    rows = [row for row in csv.DictReader(Path("r.csv").read_text().splitlines()) if row["instrument"]]
    coco = COCO("c.json")
    for (result, each), row, annotation in zip(found, rows, coco.dataset["annotations"], strict=True):
        assert [float(row[edge]) for edge in ("x1", "y1", "x2", "y2")] == each["box"]
        assert float(row["clipper_minutes_5"]) == result["anticipation"]["instruments"]["clipper"][2]
        x, y, width, height = annotation["bbox"]
        assert [x, y, x + width, y + height] == pytest.approx(each["box"])
        assert coco.cats[annotation["category_id"]]["name"] == row["instrument"] == each["instrument"]
        name = coco.imgs[annotation["image_id"]]["file_name"]
        assert name == f"frame_{int(row['frame']):06}.jpg" == f"frame_{round(result['timestamp'] * 25):06}.jpg"
        assert Image.open(Path("pictures", name)).size == (320, 240)


def test_the_scorer_reads_the_challenge_format(tmp_path):
    files = [Path("000007.png"), Path("000012.png")]
    path = write(Challenge, tmp_path / "VID73.json", [result_at(0), result_at(1, HOOK)], files)
    frames = [LabelledFrame(None, "73", second, None, (), None) for second in (7, 12)]
    nothing, (box,) = read_predictions(tmp_path, frames, load_vocabulary())
    assert nothing == []
    assert (box.instrument, box.score, box.corners, box.triplet) == (2, 0.9, (0.5, 0.5, 0.75, 0.75), 60)
    assert json.loads(path.read_text())["12"]["recognition"] == [0.7 * (id == 60) for id in range(100)]


def test_the_challenge_format_keys_a_video_by_second(tmp_path):
    path = write(Challenge, tmp_path / "x.json", [result_at(index / 4) for index in range(10)])
    assert list(json.loads(path.read_text())) == ["0", "1", "2"]


def test_the_annotated_video_keeps_uneven_times_and_plays_in_browsers(tmp_path):
    times = [0, 0.04, 0.5, 2, 2.04]
    path = write(AnnotatedVideo, tmp_path / "a.mp4", [result_at(time, HOOK) for time in times])
    with av.open(path) as container:
        frames, context = list(container.decode(video=0)), container.streams.video[0].codec_context
        assert (context.name, context.pix_fmt, container.duration) == ("h264", "yuv420p", 2_080_000)
    assert [frame.time for frame in frames] == pytest.approx(times)
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    changed = np.abs(frames[0].to_ndarray(format="rgb24").astype(int) - 90).max(axis=2) > 25
    assert changed[179, 165:235].all()  # the box's lower edge
    assert changed[8:30, 8:150].mean() > 0.5  # the forecast
    assert not changed[130:170, 170:230].any()


def test_the_report_adds_up_time_and_marks_gaps(tmp_path):
    def scene(time):
        if time <= 60:
            return result_at(time, HOOK)
        return result_at(time, *[CLIPPER] * (time <= 70), phase="clipping_cutting")

    times = [index / 5 for index in range(600) if not 80 < index / 5 < 90]
    page = write(Report, tmp_path / "r.html", map(scene, times)).read_text()
    totals = dict(re.findall(r'lane">\s*<span>(.*?)</span>.*?"figure">(\S+)', page, re.S))
    assert totals == {
        "preparation": "1:00",
        "clipping cutting": "0:52",
        "hook": "1:00",
        "clipper": "0:10",
        "hook · dissect · gallbladder": "1:00",
        "clipper · clip · cystic duct": "0:10",
    }
    assert '<rect class="gap" x="80" width="8"' in page
    assert "0.6 min<br>" in page  # a constant minute, against a countdown from one minute and ten seconds in view


def test_what_was_later_seen_ignores_a_flicker_and_is_unknown_near_the_end():
    seconds = [Second("preparation", ["clipper"] * (index in (30, 150, 151)), [], None) for index in range(300)]
    minutes = minutes_until_seen(seconds, "clipper", horizon_min=2)
    assert minutes[[0, 30, 90, 150, 152, 179]].tolist() == [2, 2, 1, 0, 2, 2]
    assert np.isnan(minutes[180:]).all()


def test_the_report_loads_nothing_and_holds_no_frame_unless_asked(analyze, video):
    analyze(video, "--fps", 1, "--report", "plain.html")
    analyze(video, "--fps", 1, "--report", "frames.html", "--report-frames")
    assert re.findall(r'(?:src|href)="([^"]*)|url\(|@import', Path("plain.html").read_text()) == ["data:,"]
    assert Path("frames.html").read_text().count('src="data:image/jpeg') == 4


@pytest.mark.parametrize("name", ["<script>alert(1)<script>", "=1+1", "[red]{{7*7}}", "@SUM(1,2)"])
def test_a_name_stays_text(name, analyze, video):
    shutil.copy(video, f"{name}.mp4")
    shown = analyze(f"{name}.mp4", "--fps", 1, "--report", "r.html", "--out", "r.csv").stderr
    assert name in shown
    page = Path("r.html").read_text()
    assert "<script" not in page
    assert f"<h1>{name.replace('<', '&lt;').replace('>', '&gt;')}</h1>" in page
    sources = {row["source"] for row in csv.DictReader(Path("r.csv").read_text().splitlines())}
    assert sources == {f"'{name}" if name[0] in "=@" else name}


def test_one_turned_picture_gives_every_output_as_displayed(analyze):
    exif = Image.Exif()
    exif[0x0112] = 6
    Path("turned.JPG").write_bytes(encode(texture(size=(121, 201)), exif=exif))
    analyze("turned.JPG", "--video", "v.mp4", "--report", "r.html", "--report-frames", "--coco", "c.json")
    (image,) = json.loads(Path("c.json").read_text())["images"]
    assert (image["file_name"], image["width"], image["height"]) == ("turned.JPG", 121, 201)
    assert [(frame.width, frame.height) for frame in av.open("v.mp4").decode(video=0)] == [(120, 200)]
    assert "<dd>0:01</dd>" in Path("r.html").read_text()

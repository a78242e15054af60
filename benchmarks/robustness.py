"""The default bundle through the server, on pictures that it never saw: changed ones, and ones with nothing in them."""

import io
from collections.abc import Callable, Iterator
from dataclasses import replace

import av
import numpy as np
from PIL import Image, ImageFilter, ImageOps

from benchmarks.inputs import CHECK_CLIPS
from benchmarks.records import DATA, save
from trocar.local_server import LocalServer
from trocar_training.data.cholec80 import read_cholec80
from trocar_training.data.frames import LabelledFrame
from trocar_training.frames.clips import clip_frames
from trocar_training.triplet_scores.detectors import Detector, from_server
from trocar_training.triplet_scores.evaluation import evaluate
from trocar_training.triplet_scores.predictions import predict
from trocar_training.triplet_scores.truth import read_truth

_BAR = 0.15  # of the new picture, on each side
_SOURCES = (
    *("testsrc", "testsrc2", "smptebars", "smptehdbars", "pal75bars", "pal100bars", "rgbtestsrc", "yuvtestsrc"),
    *(
        "colorchart",
        "colorspectrum",
        "gradients=seed=1",
        "mandelbrot",
        "life=seed=1",
        "cellauto=seed=1",
        "sierpinski=seed=1",
    ),
    *("zoneplate=kx2=256:ky2=256:kt=2", "color=gray,noise=alls=100:allf=t", "color=red", "color=white", "color=black"),
)


def jpeg(image: Image.Image, quality: int = 97) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return file.getvalue()


def gain(*channels: float) -> Callable[[Image.Image], bytes]:
    return lambda image: jpeg(image.point([min(255, round(level * each)) for each in channels for level in range(256)]))


def with_bars(image: Image.Image) -> bytes:
    sides = round(image.width * _BAR / (1 - 2 * _BAR)), round(image.height * _BAR / (1 - 2 * _BAR))
    return jpeg(ImageOps.expand(image, sides))


def inside_bars(frame: LabelledFrame) -> LabelledFrame:
    boxes = [replace(box, corners=tuple(_BAR + np.array(box.corners) * (1 - 2 * _BAR))) for box in frame.boxes or ()]
    return replace(frame, boxes=tuple(boxes))


CHANGES: dict[str, Callable[[Image.Image], bytes]] = {
    "none": jpeg,
    "brighter": gain(1.3, 1.3, 1.3),
    "darker": gain(0.7, 0.7, 0.7),
    **{
        f"{name} x {factor}": gain(*np.where(np.arange(3) == channel, factor, 1))
        for channel, name in enumerate(("red", "green", "blue"))
        for factor in (1.15, 0.85)
    },
    "blur": lambda image: jpeg(image.filter(ImageFilter.GaussianBlur(2))),
    "jpeg 40": lambda image: jpeg(image, 40),
    "half size": lambda image: jpeg(image.reduce(2)),
    "bars": with_bars,
}


def test_patterns(source: str) -> Iterator[bytes]:
    with av.open(f"{source},trim=duration=4,fps=2,scale=854:480", format="lavfi") as video:
        yield from (jpeg(frame.to_image()) for frame in video.decode(video=0))


def alarms(detector: Detector, pictures: Iterator[bytes]) -> dict[str, int]:
    raised = [any(each.score >= detector.threshold for each in detector.detect(p).detections) for p in pictures]
    return {"frames": len(raised), "alarms": sum(raised)}


def measure(detector: Detector) -> dict[str, object]:
    frames = read_truth(DATA, detector.vocabulary, "validation").frames
    images = [Image.open(str(frame.image)).convert("RGB") for frame in frames]
    found = {
        name: predict(map(change, images), detector.detect, detector.vocabulary) for name, change in CHANGES.items()
    }
    ap_i = {
        name: evaluate([*map(inside_bars, frames)] if name == "bars" else frames, boxes, detector.vocabulary)["ap_i"]
        for name, boxes in found.items()
    }
    shown = [[box for box in boxes if box.score >= detector.threshold] for boxes in found["none"]]
    named = [
        instrument in {box.instrument for box in boxes}
        for frame, boxes in zip(frames, shown, strict=True)
        for instrument in {box.instrument for box in frame.boxes or ()}
    ]
    unseen = read_cholec80(DATA, [name[5:7] for name in CHECK_CLIPS], detector.vocabulary)
    clips = clip_frames(DATA / "clips", {operation.name: operation for operation in unseen})
    return {
        "threshold": detector.threshold,
        "ap_i": {name: round(value, 1) for name, value in ap_i.items()},
        "present_instruments_named_percent": round(100 * float(np.mean(named)), 1),
        "boxes_found_at_iou_0.5_percent": round(evaluate(frames, shown, detector.vocabulary)["ar_i"], 1),
        "tool_free_frames": alarms(detector, (jpeg(Image.fromarray(pixels)) for _, pixels, free in clips if free)),
        "test_patterns": {
            source.split("=")[0] if "color=" not in source else source: alarms(detector, test_patterns(source))
            for source in _SOURCES
        },
    }


if __name__ == "__main__":
    with LocalServer() as server:
        save("robustness", measure(from_server(server.url)))

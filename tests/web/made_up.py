"""Made-up footage and operations, for the page's tests and its screenshots."""

import math

import av
import numpy as np

VIDEO_FPS, VIDEO_FRAMES = 10, 200

# (minutes, instruments in view)
_STEPS = [
    (0.5, []),
    (2.5, ["grasper"]),
    (11, ["grasper", "hook"]),
    (0.5, ["grasper"]),
    (1.5, ["grasper", "clipper"]),
    (1, ["grasper", "scissors"]),
    (10, ["grasper", "hook"]),
    (2, ["grasper", "specimen_bag"]),
    (1.5, ["grasper", "bipolar"]),
    (1.5, ["irrigator"]),
    (1.5, ["grasper", "specimen_bag"]),
]


def write_brightening_video(path, fps=VIDEO_FPS):
    """H.264 in which each frame is one grey level brighter than the last."""
    with av.open(path, "w", format="mp4") as file:
        stream = file.add_stream("libx264", fps, {"preset": "ultrafast", "crf": "5", "g": "10"})
        stream.cctx.width, stream.cctx.height = 320, 180
        for index in range(VIDEO_FRAMES):
            file.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((180, 320, 3), 20 + index, np.uint8))))
        file.mux(stream.encode())
    return path


def operation_frames():
    """One frame a second for POST /streams/{id}/detections, in the usual order of a cholecystectomy."""
    seconds = [instruments for minutes, instruments in _STEPS for _ in range(round(60 * minutes))]

    def detection(name, second):
        x, y = (130, 130) if name == "grasper" else (470, 240)
        x, y = x + 50 * math.sin(second / 9), y + 30 * math.cos(second / 7)
        return {"instrument": name, "score": 0.9, "box": [x, y, x + 200, y + 150]}

    return [
        {"timestamp": second, "width": 854, "height": 480, "detections": [detection(name, second) for name in names]}
        for second, names in enumerate(seconds)
    ]

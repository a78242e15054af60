"""One clip saved in every form that recorders use: do instruments, duration and forecasts stay the same?

python -m benchmarks.video_forms [SECONDS]
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.records import DATA, save
from trocar import Analyzer, Result, read_video
from trocar.outputs.history import History

_H264 = "-c:v libx264 -preset ultrafast -crf 14 -bf 2"
FORMS = {
    "plain.mp4": _H264,
    "opération 1.MOV": _H264,
    "plain.mkv": _H264,
    "h264.avi": _H264,
    "mjpeg.avi": "-c:v mjpeg -q:v 2",
    "late start.ts": f"{_H264} -output_ts_offset 5000",
    "interlaced.ts": f"-vf fps=50,interlace=lowpass=0,setfield=tff {_H264} -flags +ilme+ildct",
    "10-bit.mkv": f"-pix_fmt yuv420p10le {_H264}",
    "rotated.mp4": f"-vf transpose=clock {_H264}",
    "non-square.mp4": f"-vf setsar=1,scale=trunc(iw*3/8)*2:ih {_H264}",
    "variable.mp4": f"-vf select=lt(mod(n\\,25)\\,10)+not(mod(n\\,3)) -fps_mode vfr {_H264}",
    "50 fps.mp4": f"-vf fps=50 {_H264}",
    "1 fps.mp4": f"-vf select=not(mod(n\\,25)),setpts=N/TB -r 1 {_H264}",
}
_LASTING_SHARE = 0.3  # of the seconds, for an instrument to count as one of the clip's


def ffmpeg(*arguments: object) -> None:
    subprocess.run(["ffmpeg", "-v", "error", "-nostdin", "-y", *map(str, arguments)], check=True)


def save_as(form: str, clip: Path, folder: Path, seconds: float) -> Path:
    path = folder / form
    ffmpeg("-t", seconds, "-i", clip, "-an", *FORMS[form].split(), path)
    if form == "rotated.mp4":
        _tag_quarter_turn(path)
    return path


def _tag_quarter_turn(path: Path) -> None:
    """Written into the track header, since the ffmpeg option for it differs between versions."""
    data = bytearray(path.read_bytes())
    matrix = [match.start() for match in re.finditer(b"tkhd", data)][-1] + 44
    data[matrix : matrix + 20] = np.array([0, -1 << 16, 0, 1 << 16, 0], ">i4").tobytes()
    path.write_bytes(data)


def _history(results: Sequence[Result]) -> History:
    history = History()
    for result in results:
        history.add(result)
    return history


def _lasting_instruments(results: Sequence[Result]) -> list[str]:
    seconds = _history(results).seconds()
    names = [name for second in seconds for name in second.instruments]
    return sorted(name for name in set(names) if names.count(name) >= _LASTING_SHARE * len(seconds))


def forecast_difference_min(results: Sequence[Result], reference: Sequence[Result]) -> float:
    """The mean over the seconds that both have, and all classes and horizons."""
    ours, theirs = (
        {
            forecast.history_s: np.array([*forecast.instruments.values(), *forecast.phases.values()])
            for result in run
            if (forecast := result.anticipation)
        }
        for run in (results, reference)
    )
    return float(np.mean([np.abs(ours[second] - theirs[second]) for second in ours.keys() & theirs.keys()]))


def main(seconds: float = 32) -> None:
    figures, clip, reference = {}, DATA / "clips" / "video26_0660s.mp4", None
    with Analyzer() as analyzer, tempfile.TemporaryDirectory() as folder:
        for form in FORMS:
            results = list(analyzer.stream(read_video(save_as(form, clip, Path(folder), seconds))))
            reference = reference or results
            figures[form] = {
                "last_timestamp": results[-1].timestamp,
                "instruments": " ".join(_lasting_instruments(results)),
                "forecast_difference_min": round(forecast_difference_min(results, reference), 3),
            }
    save("video_forms", figures)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

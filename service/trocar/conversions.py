"""Results in the forms that other tools take. pandas and supervision are imported only when asked for."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from trocar.results import Anticipation, Detection, Result
from trocar_models.vocabulary import Vocabulary, load_vocabulary

if TYPE_CHECKING:
    import pandas
    import supervision

Row = dict[str, str | float | None]

_BOX_COLUMNS = ("instrument", "score", "x1", "y1", "x2", "y2", "track_id")
_TRIPLET_COLUMNS = ("triplet_id", "verb", "target", "triplet_score")
_WHOLE_NUMBERS = ("track_id", "triplet_id", "history_s")


def rows_of(result: Result) -> list[Row]:
    """One for each detection. A frame with none has one too, so that its forecast is not lost."""
    frame: Row = {"timestamp": result.timestamp, "width": result.width, "height": result.height}
    rest = _forecast_columns(result.anticipation) | {
        "stream_id": result.stream_id,
        "operation_id": result.operation_id,
        "dropped": result.dropped,
        "error": result.error,
    }
    detections = [_detection_columns(detection) for detection in result.detections]
    return [frame | columns | rest for columns in detections or [dict.fromkeys(_BOX_COLUMNS + _TRIPLET_COLUMNS)]]


def _detection_columns(detection: Detection) -> Row:
    action = detection.triplet
    box = detection.instrument, detection.score, *detection.box, detection.track_id
    triplet = (action.id, action.verb, action.target, action.score) if action else (None,) * len(_TRIPLET_COLUMNS)
    return dict(zip(_BOX_COLUMNS + _TRIPLET_COLUMNS, (*box, *triplet), strict=True))


def _forecast_columns(forecast: Anticipation | None) -> Row:
    if forecast is None:
        return {}
    row: Row = {"history_s": forecast.history_s, "phase": forecast.phase.name, "phase_score": forecast.phase.score}
    if left := forecast.remaining_min:
        row |= {"remaining_min": left.median, "remaining_low_min": left.low, "remaining_high_min": left.high}
    for kind, classes in (("minutes", forecast.instruments | forecast.phases), ("probability", forecast.probabilities)):
        for name, values in sorted((classes or {}).items()):
            row |= {f"{name}_{kind}_{h:g}": value for h, value in zip(forecast.horizons_min, values, strict=True)}
    return row


def _optional_package(name: str) -> Any:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"This needs {name}. Run `pip install {name}`.", name=name) from error


def to_pandas(results: Result | Iterable[Result]) -> "pandas.DataFrame":
    """The rows and columns of `trocar analyze --out results.csv`."""
    rows = [row for result in ([results] if isinstance(results, Result) else results) for row in rows_of(result)]
    table = _optional_package("pandas").DataFrame(rows, columns=None if rows else list(rows_of(Result())[0]))
    return table.astype({name: "Int64" for name in _WHOLE_NUMBERS if name in table})


def to_supervision(result: Result, vocabulary: Vocabulary | None = None) -> "supervision.Detections":
    """Class ids are places in `vocabulary.instruments`; give your bundle's if it has other classes.

    `tracker_id` is -1 for a box with no track, and None outside a stream.
    """
    instruments, found = (vocabulary or load_vocabulary()).instruments, result.detections
    if unknown := {each.instrument for each in found} - set(instruments):
        raise ValueError(f"{unknown.pop()!r} is not a known instrument. Pass the bundle's `manifest.vocabulary`.")
    tracks = [-1 if each.track_id is None else each.track_id for each in found]
    return _optional_package("supervision").Detections(
        xyxy=np.array([each.box for each in found], np.float32).reshape(-1, 4),
        confidence=np.array([each.score for each in found], np.float32),
        class_id=np.array([instruments.index(each.instrument) for each in found], int),
        tracker_id=np.array(tracks, int) if result.operation_id else None,
        data={
            "class_name": np.array([each.instrument for each in found], str),
            "verb": np.array([each.triplet.verb if each.triplet else "" for each in found], str),
            "target": np.array([each.triplet.target if each.triplet else "" for each in found], str),
            "triplet_score": np.array([each.triplet.score if each.triplet else 0 for each in found], np.float32),
        },
    )

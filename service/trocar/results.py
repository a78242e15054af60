"""The one result type, with the same fields on every interface."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Triplet:
    id: int
    verb: str
    target: str
    score: float  # includes the box's score, so it ranks across frames


@dataclass(slots=True)
class Detection:
    instrument: str
    score: float
    box: tuple[float, float, float, float]  # x1, y1, x2, y2 in pixels of the picture as displayed
    track_id: int | None = None
    triplet: Triplet | None = None


@dataclass(slots=True)
class Phase:
    name: str
    score: float


@dataclass(slots=True)
class Remaining:
    """Minutes until the operation ends, with an 80% interval."""

    median: float
    low: float
    high: float


@dataclass(slots=True)
class Anticipation:
    """Each list has one value a horizon. Minutes are 0 for now, and the horizon itself for not within it."""

    history_s: int
    phase: Phase
    horizons_min: list[float]
    instruments: dict[str, list[float]]
    phases: dict[str, list[float]]
    probabilities: dict[str, list[float]] | None = None
    remaining_min: Remaining | None = None


@dataclass(slots=True)
class Model:
    id: str
    backend: str


@dataclass(slots=True)
class Result:
    stream_id: str | None = None
    operation_id: str | None = None
    timestamp: float | None = None
    resume_after: float | None = None
    width: int = 0
    height: int = 0
    detections: list[Detection] = field(default_factory=list)
    anticipation: Anticipation | None = None
    model: Model | None = None
    dropped: int = 0  # in live mode, the frames skipped since the last result
    error: str | None = None  # on a streaming call, why this frame was refused


@dataclass(slots=True)
class BatchResult:
    operation_id: str
    resume_after: float | None
    anticipations: list[Anticipation]

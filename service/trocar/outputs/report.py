"""The report: one HTML file that loads nothing and runs no script."""

import base64
import functools
from pathlib import Path

import jinja2
import numpy as np

from trocar.outputs import charts
from trocar.outputs.base import Output, Subject, fitted, pixels_of
from trocar.outputs.drawing import Painter
from trocar.outputs.history import History, timeline_of
from trocar.outputs.wording import colour_of
from trocar.pictures import to_jpeg
from trocar.results import Model, Result
from trocar.sources.base import Sample, clock_time

_PHASE_COLOUR = "#4d5b6a"
_TRIPLETS_SHOWN = 12
_MAX_STILLS = 12
_STILL_WIDTH = 560


class Report(Output):
    def __init__(self, path: Path, subject: Subject) -> None:
        super().__init__(path, subject)
        path.write_bytes(b"")  # so that a path that cannot be written fails now, not after the work
        self._history = History()
        self._model: Model | None = None
        self._size = (0, 0)
        self._stills: list[tuple[float, str]] = []
        self._still_step_s = 1.0

    def add(self, sample: Sample, result: Result) -> None:
        self._history.add(result)
        if not result.error:
            self._model, self._size = result.model, (result.width, result.height)
        if self.subject.report_frames and (not self._stills or sample.timestamp >= self._next_still_s):
            self._keep_still(sample, result)

    def close(self) -> None:
        history, vocabulary = self._history, self.subject.vocabulary
        seconds = history.seconds()
        timeline = timeline_of(seconds)
        colour = functools.partial(colour_of, classes=vocabulary.instruments)
        triplets = charts.lanes(timeline.triplets, (), colour)
        triplets.sort(key=lambda lane: -lane.total_s)
        loader = jinja2.FileSystemLoader(Path(__file__).parent)
        templates = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
        templates.filters["clock"] = clock_time
        page = templates.get_template("report.html").render(
            source=self.subject.source,
            min_score=self.subject.min_score,
            model=self._model,
            size=self._size,
            history=history,
            length_s=len(seconds),
            marks=charts.marks(len(seconds)),
            gaps=timeline.unobserved,
            phases=charts.lanes(timeline.phases, vocabulary.phases, lambda _: _PHASE_COLOUR),
            instruments=charts.lanes(timeline.instruments, vocabulary.instruments, colour),
            triplets=triplets[:_TRIPLETS_SHOWN],
            rare_triplets=triplets[_TRIPLETS_SHOWN:],
            comparisons=charts.comparisons(history, seconds, vocabulary.anticipated) if seconds else [],
            stills=self._stills,
        )
        self.path.write_text(page, encoding="utf-8", errors="replace")

    @property
    def _next_still_s(self) -> float:
        return self._stills[-1][0] + self._still_step_s

    def _keep_still(self, sample: Sample, result: Result) -> None:
        if (pixels := pixels_of(sample, result)) is None:
            return
        image = fitted(pixels, (_STILL_WIDTH, max(1, _STILL_WIDTH * result.height // result.width)))
        Painter(self.subject.vocabulary.instruments).paint(image, result)
        self._stills.append((sample.timestamp, base64.b64encode(to_jpeg(np.asarray(image), 80)).decode()))
        if len(self._stills) > _MAX_STILLS:  # a feed's length is unknown, so thin them out as it grows
            self._stills, self._still_step_s = self._stills[::2], 2 * self._still_step_s

"""An operation's timeline: the stretches of each phase, instrument and triplet."""

import csv
import io
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from trocar.journal.records import Row, rows_to_ticks
from trocar_models.ticks import instrument_fields

_IN_VIEW = 0.5  # of a second


@dataclass(slots=True)
class Span:
    """The ticks from `start_s` up to but not including `end_s`, counted from the operation's first frame."""

    name: str
    start_s: int
    end_s: int


@dataclass(slots=True)
class Timeline:
    phases: list[Span]
    instruments: list[Span]
    triplets: list[Span]
    unobserved: list[Span]


def spans(names_by_second: Iterable[Iterable[str]]) -> list[Span]:
    found: list[Span] = []
    latest: dict[str, Span] = {}
    for second, names in enumerate(names_by_second):
        for name in names:
            if name not in latest or latest[name].end_s != second:
                latest[name] = Span(name, second, second)
                found.append(latest[name])
            latest[name].end_s = second + 1
    return found


def build_timeline(rows: Sequence[Row], instruments: Sequence[str]) -> Timeline:
    ticks = rows_to_ticks(rows, instruments)
    in_view = (instrument_fields(ticks)[..., 0] >= _IN_VIEW).tolist()
    return Timeline(
        spans([row.phase] for row in rows),
        spans(itertools.compress(instruments, flags) for flags in in_view),
        spans(row.triplets for row in rows),
        spans([] if observed else ["unobserved"] for observed in ticks[:, 0].tolist()),
    )


def timeline_csv(timeline: Timeline) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["kind", "name", "start_s", "end_s"])
    for kind, stretches in (
        ("phase", timeline.phases),
        ("instrument", timeline.instruments),
        ("triplet", timeline.triplets),
        ("unobserved", timeline.unobserved),
    ):
        writer.writerows([kind, span.name, span.start_s, span.end_s] for span in stretches)
    return text.getvalue()

"""What `trocar analyze` shows while it works. All of it goes to standard error, as plain text."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column

from trocar.analysis.running import Run
from trocar.outputs.tables import STDOUT
from trocar.outputs.wording import in_words
from trocar.results import Result
from trocar.sources.base import clock_time

_REFRESH_S = 0.25
_LOG_LINE_S = 30.0  # where there is no terminal


class Display(logging.Handler):
    """Also takes over logging, so that warnings appear above the bar instead of through it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        logging.basicConfig(handlers=[self], format="%(message)s", force=True)

    def emit(self, record: logging.LogRecord) -> None:
        self.say(self.format(record))

    def say(self, text: str) -> None:
        self._console.print(text)

    @contextmanager
    def progress(self, run: Run, title: str) -> Iterator[Callable[[Result], None]]:
        lengths_s = [run.subject.source.duration_s(), run.choices.duration_s]
        total_s = min(filter(None, lengths_s), default=None)
        bar = Progress(
            TextColumn("{task.description}", markup=False, table_column=Column(max_width=24, no_wrap=True)),
            BarColumn(20),
            TextColumn("{task.fields[status]}", markup=False),
            *([TimeRemainingColumn(compact=True), TextColumn("left")] if total_s else []),
            console=self._console,
            transient=True,
            refresh_per_second=1 / _REFRESH_S,
            redirect_stdout=False,
            disable=not self._console.is_terminal,
        )
        task = bar.add_task(title, total=total_s, status="")
        period_s, started = _LOG_LINE_S if bar.disable else _REFRESH_S, time.perf_counter()
        due = started + period_s

        def show(result: Result) -> None:
            nonlocal due
            if (now := time.perf_counter()) < due:
                return
            due, tally = now + period_s, run.tally
            status = clock_time(tally.reached_s) + (f" of {clock_time(total_s)}" if total_s else "")
            status += f", {tally.frames / (now - started):.0f} fps"
            if run.subject.source.live:
                status += f", {in_words(*sorted({found.instrument for found in result.detections})) or 'no instrument'}"
            else:
                status += f", {tally.reached_s / (now - started):.1f}x"
            bar.update(task, completed=tally.reached_s, status=status)
            if bar.disable:
                left_s = max(0, total_s - tally.reached_s) * (now - started) / (tally.reached_s or 1) if total_s else 0
                self.say(f"{title}: {status}" + f", {clock_time(left_s)} left" * bool(total_s))

        with bar:
            yield show

    def summarise(self, run: Run, title: str) -> None:
        tally, source = run.tally, run.subject.source
        if tally.frames:
            summary = f"{title}: {tally.frames:,} frame{'s' * (tally.frames > 1)}"
            if tally.reached_s:
                summary += f", {clock_time(round(tally.reached_s))} of video in {tally.elapsed_s:.1f} s"
                summary += (
                    f" ({tally.frames / tally.elapsed_s:.0f} fps, {tally.reached_s / tally.elapsed_s:.1f}x real time)"
                )
            self.say(summary + f", {tally.dropped:,} dropped to keep up" * bool(tally.dropped))
            for path, _ in run.destinations:
                if path != STDOUT:
                    self.say(f"  wrote {path}")
        for note in source.notes:
            self.say(f"  {note}")
        for problem in source.problems:
            self.say(f"Error: {problem}")

"""Works through the runs of one command."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from trocar.analysis.interrupts import Interrupts
from trocar.analysis.progress import Display
from trocar.analysis.receipts import Receipts
from trocar.analysis.running import Run
from trocar.errors import TrocarError

if TYPE_CHECKING:
    from trocar.analyzer import Analyzer
    from trocar.client import Client

FAILED = 1
INTERRUPTED = 130  # as a shell reports Ctrl-C


def work_through(
    runs: Sequence[Run], engine: "Analyzer | Client", display: Display, batch: bool, force: bool, settings: object
) -> int:
    """The exit code. Only a batch keeps receipts, for which `settings` holds the options that change results."""
    model = engine.detect(np.zeros((2, 2, 3), np.uint8)).model  # also finds a wrong address or key before any work
    assert model
    display.say(f"Using {model.id} on {model.backend}")
    failures = 0
    with Interrupts() as interrupts:
        for number, run in enumerate(runs, 1):
            source = run.subject.source
            title = f"[{number}/{len(runs)}] {source.name}" if batch else source.name
            paths = [path for path, _ in run.destinations] if batch else []
            receipts = Receipts(source, paths, (settings, model.id))
            if not force and receipts.are_done():
                display.say(f"{title}: done before, so skipped")
                continue
            try:
                with display.progress(run, title) as show:
                    run.execute(engine, interrupts, receipts, show)
            except KeyboardInterrupt:
                return 0 if source.live and run.tally.frames and not source.problems else INTERRUPTED
            except (TrocarError, OSError, ValueError):  # not this recording's fault, so the rest would fail too
                if not source.problems:
                    raise
                return FAILED
            finally:
                display.summarise(run, title)
            failures += bool(source.problems)
    if batch and failures:
        display.say(f"{failures} of {len(runs)} recordings had errors.")
    return FAILED if failures else 0

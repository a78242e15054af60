"""Feeds ticks to the anticipator, and turns its tensors into forecasts."""

import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from trocar.backends.base import Backend, Tensors
from trocar.errors import UnavailableError
from trocar.metrics import Metrics
from trocar.results import Anticipation, Phase, Remaining
from trocar_models.bundle import TICK_COUNTS
from trocar_models.manifest import Manifest
from trocar_models.ticks import Floats, instrument_fields, tick_size


def run_anticipator(backend: Backend, ticks: Floats, state: Floats) -> tuple[Tensors, Floats]:
    """The outputs [T, ...] for one or more ticks [T, tick_size], and the state after them."""
    parts, start = [], 0
    while start < len(ticks):
        count = max(count for count in TICK_COUNTS if count <= len(ticks) - start)
        parts.append(backend.anticipate(ticks[None, start : start + count], state))
        state, start = parts[-1].pop("next_state"), start + count
    return {name: np.concatenate([part[name][0] for part in parts]) for name in parts[0]}, state


class Advance(NamedTuple):
    state: Floats
    phases: list[str]  # of every tick
    forecasts: dict[int, Anticipation]  # by `history_s`


class Forecaster:
    def __init__(self, backend: Backend, manifest: Manifest, metrics: Metrics) -> None:
        self._backend, self._vocabulary, self._metrics = backend, manifest.vocabulary, metrics
        self.fresh_state = np.zeros((1, manifest.anticipator_state_size), np.float32)

    def advance(
        self, state: Floats, ticks: Floats, instruments: Sequence[str], first_s: int, wanted_s: Collection[int]
    ) -> Advance:
        """Run ticks whose first is second `first_s`, and build the forecasts of the seconds in `wanted_s`."""
        started = time.perf_counter()
        outputs, state = run_anticipator(self._backend, self._in_model_order(ticks, instruments), state)
        if not all(np.isfinite(tensor).all() for tensor in (state, *outputs.values())):
            raise UnavailableError("The anticipator overflowed, so the frame was not counted. Try another backend.")
        phases = [self._vocabulary.phases[index] for index in outputs["phase"].argmax(-1).tolist()]
        seconds = sorted(wanted_s)
        rows = [second - first_s for second in seconds]
        columns = {name: tensor[rows].astype(float).round(3).tolist() for name, tensor in outputs.items()}
        forecasts = {
            second: self._forecast(second, phases[row], {name: column[index] for name, column in columns.items()})
            for index, (second, row) in enumerate(zip(seconds, rows, strict=True))
        }
        self._metrics.stage["anticipator"].observe(time.perf_counter() - started)
        return Advance(state, phases, forecasts)

    def _in_model_order(self, ticks: Floats, instruments: Sequence[str]) -> Floats:
        """An operation may have been opened under a bundle with another class list."""
        known = self._vocabulary.instruments
        if tuple(instruments) == known:
            return ticks
        ordered = np.zeros((len(ticks), tick_size(len(known))), np.float32)
        ordered[:, 0] = ticks[:, 0]
        for name in set(known) & set(instruments):
            instrument_fields(ordered)[:, known.index(name)] = instrument_fields(ticks)[:, instruments.index(name)]
        return ordered

    def _forecast(self, history_s: int, phase: str, row: dict[str, list[Any]]) -> Anticipation:
        vocabulary = self._vocabulary
        minutes = dict(zip(vocabulary.anticipated, row["minutes"], strict=True))
        forecast = Anticipation(
            history_s,
            Phase(phase, max(row["phase"])),
            list(vocabulary.horizons_min),
            {name: minutes[name] for name in vocabulary.anticipated_instruments},
            {name: minutes[name] for name in vocabulary.anticipated_phases},
        )
        if "probabilities" in row:
            forecast.probabilities = dict(zip(vocabulary.anticipated, row["probabilities"], strict=True))
        if "remaining_min" in row:
            low, median, high = row["remaining_min"]
            forecast.remaining_min = Remaining(median, low, high)
        return forecast

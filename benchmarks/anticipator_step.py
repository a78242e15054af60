"""The anticipator's step, early and late in an operation, and against running the whole history again."""

import statistics
import time
from collections.abc import Callable

import numpy as np
import torch

from benchmarks.records import DATA, save
from trocar.backends.eager import EagerBackend
from trocar.backends.openvino import OpenVinoBackend
from trocar.metrics import Metrics
from trocar.streams.forecasting import Forecaster
from trocar_models.bundle import load_bundle
from trocar_models.ticks import Floats
from trocar_training.data.cholec80 import read_cholec80

_HOUR_S, _MINUTE_S, _ROUNDS = 3600, 60, 9


def _elapsed_ms(run: Callable[[], object]) -> float:
    started = time.perf_counter()
    run()
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    torch.set_num_threads(1)  # as the step has
    bundle = load_bundle()
    vocabulary, eager = bundle.manifest.vocabulary, EagerBackend(bundle, workers=1)
    forecaster = Forecaster(OpenVinoBackend(bundle, workers=1), bundle.manifest, Metrics())
    recorded = read_cholec80(DATA, ["01"], vocabulary)[0].detected
    assert recorded is not None
    ticks, fresh = np.resize(recorded, (4 * _HOUR_S + _MINUTE_S, recorded.shape[1])), forecaster.fresh_state

    def advance(state: Floats, start_s: int, end_s: int) -> Floats:
        return forecaster.advance(state, ticks[start_s:end_s], vocabulary.instruments, start_s, {end_s - 1}).state

    def minute_from(start_s: int) -> Callable[[], float]:
        state_then = advance(fresh, 0, start_s) if start_s else fresh

        def steps() -> None:
            state = state_then
            for second in range(start_s, start_s + _MINUTE_S):
                state = advance(state, second, second + 1)

        return lambda: min(_elapsed_ms(steps) for _ in range(2)) / _MINUTE_S  # the first refills the caches

    timers = {
        "step_in_first_minute": minute_from(0),
        "step_at_four_hours": minute_from(4 * _HOUR_S),
        "step_at_one_hour": minute_from(_HOUR_S),
        "whole_hour_on_openvino": lambda: _elapsed_ms(lambda: advance(fresh, 0, _HOUR_S)),
        "whole_hour_in_torch": lambda: _elapsed_ms(lambda: eager.anticipate(ticks[None, :_HOUR_S], fresh)),
    }
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(_ROUNDS)]
    ms = {name: statistics.median(each[name] for each in rounds) for name in timers}
    fastest_whole_hour_ms = min(ms["whole_hour_on_openvino"], ms["whole_hour_in_torch"])
    figures = {
        "ms": {name: round(value, 3) for name, value in ms.items()},
        "four_hours / first_minute": round(ms["step_at_four_hours"] / ms["step_in_first_minute"], 2),
        "whole_hour / step": round(fastest_whole_hour_ms / ms["step_at_one_hour"]),
    }
    save("anticipator_step", figures)


if __name__ == "__main__":
    main()

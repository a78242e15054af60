"""The field's five errors, and the measures of the probabilities and the remaining time.

Seconds of all operations are pooled. `until_min` is [seconds, classes], and forecasts [seconds, classes, horizons].
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trocar_models.ticks import Floats

ERRORS = ("wMAE", "inMAE", "outMAE", "eMAE", "pMAE")
_CALIBRATION_BINS = 10
_QUANTILES = (0.1, 0.5, 0.9)


def mean_where(values: NDArray[Any], chosen: NDArray[np.bool_]) -> NDArray[np.float64]:
    """The mean along the first axis; NaN where nothing is chosen."""
    with np.errstate(invalid="ignore"):
        return np.where(chosen, values, 0).sum(0, dtype=np.float64) / chosen.sum(0)


def class_mean(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """Classes that have no seconds of the kind in question are left out."""
    return mean_where(values, ~np.isnan(values))


def errors(minutes: NDArray[Any], until_min: Floats, horizons_min: Sequence[float]) -> dict[str, NDArray[np.float64]]:
    """Each of `ERRORS` in minutes, [classes, horizons]."""
    horizons = np.array(horizons_min, np.float32)
    truth = np.minimum(until_min[..., None], horizons)
    minutes = np.broadcast_to(minutes.clip(0, horizons), truth.shape)
    error = np.abs(minutes - truth)
    inside, outside = mean_where(error, (truth > 0) & (truth < horizons)), mean_where(error, truth == horizons)
    early = mean_where(error, (truth > 0) & (truth < 0.1 * horizons))
    precision = mean_where(error, (minutes > 0.1 * horizons) & (minutes < 0.9 * horizons))
    return dict(zip(ERRORS, ((inside + outside) / 2, inside, outside, early, precision), strict=True))


def forecast_while_present(minutes: Floats, until_min: Floats, horizons_min: Sequence[float]) -> NDArray[np.float64]:
    """As a fraction of the horizon, [classes, horizons]."""
    return mean_where(minutes, until_min[..., None] == 0) / horizons_min


def contradiction_rate(minutes: Floats, horizons_min: Sequence[float]) -> float:
    """Well inside the shortest horizon yet at the end of the longest: under 1.5 of 2 minutes, and over 4.5 of 5."""
    return float(((minutes[..., 0] < 0.75 * horizons_min[0]) & (minutes[..., -1] > 0.9 * horizons_min[-1])).mean())


def probability_scores(
    probabilities: Floats, until_min: Floats, training_until_min: Floats, horizons_min: Sequence[float]
) -> dict[str, float]:
    happened = until_min[..., None] <= np.array(horizons_min)
    base_rates = (training_until_min[..., None] <= np.array(horizons_min)).mean(0)
    excess = probabilities.astype(np.float64) - happened
    bins = (probabilities * _CALIBRATION_BINS).astype(int).clip(max=_CALIBRATION_BINS - 1)
    brier, base_brier = float((excess**2).mean()), float(((base_rates - happened) ** 2).mean())
    return {
        "calibration_error": float(np.abs(np.bincount(bins.ravel(), excess.ravel())).sum() / bins.size),
        "brier": brier,
        "base_rate_brier": base_brier,
        "brier_reduction": 1 - brier / base_brier,
    }


def remaining_from_elapsed(seconds: int, training_lengths_s: Sequence[int]) -> NDArray[np.float64]:
    """[seconds, 3]: quantiles of the minutes left among the training operations still running; 0 once none is."""
    lengths, elapsed = np.sort(training_lengths_s), np.arange(seconds)
    by_ended = np.array([np.quantile(lengths[ended:], _QUANTILES) for ended in range(len(lengths))])
    ended = lengths.searchsorted(elapsed, "right").clip(max=len(lengths) - 1)
    return (by_ended[ended] - elapsed[:, None]).clip(min=0) / 60


def remaining_scores(remaining_min: NDArray[Any], left_min: Floats) -> dict[str, float]:
    low, median, high = remaining_min.T
    return {
        "error_min": float(np.abs(median - left_min).mean()),
        "width_min": float((high - low).mean()),
        "coverage": float(((low <= left_min) & (left_min <= high)).mean()),
    }

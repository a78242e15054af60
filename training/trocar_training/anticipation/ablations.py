"""The rows of the paper's ablation table, as settings of any preset."""

from dataclasses import replace

from trocar_models.anticipator_config import AnticipatorConfig
from trocar_training.anticipation.settings import Settings


def ablations(
    config: AnticipatorConfig, settings: Settings, horizons_min: tuple[float, ...]
) -> dict[str, tuple[AnticipatorConfig, Settings]]:
    """Named as in the paper: gc is graph convolution, gpk the prior graph, tc the TCN, and hl a horizon's own loss."""

    def trained_on(*horizons: float) -> Settings:
        return replace(settings, loss=replace(settings.loss, horizons_min=horizons))

    no_tcn, without_horizon_learning = replace(config, stages=((),), memory_s=()), trained_on()
    return {
        "gc": (replace(no_tcn, graph="full"), without_horizon_learning),
        "gc-gpk": (no_tcn, without_horizon_learning),
        "tc": (replace(config, graph="none"), without_horizon_learning),
        "gc-tc": (replace(config, graph="full"), without_horizon_learning),
        "gc-gpk-tc": (config, without_horizon_learning),
        **{f"gc-gpk-tc-hl{horizon:g}": (config, trained_on(horizon)) for horizon in horizons_min},
        "gc-gpk-tc-hl": (config, settings),
    }

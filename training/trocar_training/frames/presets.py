"""The sizes and schedules of each preset, and users' changes to them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from trocar_models.frame_config import DetectorConfig, FrameConfig, InteractionConfig, SeparateDetectorConfig
from trocar_training.frames.schedule import Schedule

Stage = Literal["detector", "targets", "graph"]

_SEPARATE_DETECTORS = {
    "deformable-detr": SeparateDetectorConfig("deformable-detr", "resnet50.a1_in1k"),
    "yolo": SeparateDetectorConfig("yolo", "yolo11s"),
}
# The paper does not give heads, feed_forward, roi_size or dropout.
_PAPER_INTERACTION = InteractionConfig(
    width=512,
    heads=8,
    feed_forward=2048,
    encoder_layers=2,
    mcit_layers=4,
    roi_size=3,
    graph_width=128,
    graph_layers=2,
    graph_heads=2,
    edge_hidden=0,
)


def preset_config(preset: str, separate_detector: str | None = None) -> FrameConfig:
    if preset == "live":
        if separate_detector:
            raise ValueError("The live preset's detector shares its backbone. --architecture needs --preset paper.")
        return FrameConfig()
    separate = _SEPARATE_DETECTORS[separate_detector or "deformable-detr"]
    return FrameConfig(256, 448, DetectorConfig("resnet50.a1_in1k"), _PAPER_INTERACTION, separate)


def changed(config: FrameConfig, changes: Iterable[str]) -> FrameConfig:
    """Each change is like `interaction.graph=gcn`."""
    for change in changes:
        (name, _, value), fields = change.partition("="), msgspec.to_builtins(config)
        group, _, key = name.rpartition(".")
        owner = fields.get(group) if group else fields
        if not isinstance(owner, dict) or key not in owner:
            groups = {f"{name}.": own for name, own in fields.items() if isinstance(own, dict)}
            names = ["height", "width", *(prefix + key for prefix, own in groups.items() for key in own)]
            raise ValueError(f"--set {change}: the settings are {', '.join(names)}")
        owner[key] = value
        try:
            config = msgspec.convert(fields, FrameConfig, strict=False)
        except msgspec.ValidationError as error:
            raise ValueError(f"--set {change}: {error}") from error
    sizes = config.interaction
    if any(side % 32 or side < 64 for side in (config.height, config.width)):
        raise ValueError("height and width must be multiples of 32, from 64 up")
    if min(sizes.heads, sizes.graph_heads) < 1 or sizes.width % 4 or sizes.width % sizes.heads:
        raise ValueError("interaction.width must be a multiple of 4 and of interaction.heads")
    if sizes.graph_width % sizes.graph_heads:
        raise ValueError("interaction.graph_width must be a multiple of interaction.graph_heads")
    if config.separate_detector and (config.separate_detector.layers < 2 or config.separate_detector.width % 32):
        raise ValueError("separate_detector needs at least 2 layers, and a width that is a multiple of 32")
    return config


@dataclass(frozen=True)
class Tuning:
    """What a user asks of a stage. None leaves it to the preset."""

    steps: int | None = None
    batch_size: int | None = None
    rate_scale: float = 1.0
    seed: int = 0
    augment: bool = True
    freeze_batch_norm: bool = False
    mixed_precision: bool = True


def _live_schedule(stage: Stage, tuning: Tuning) -> Schedule:
    if stage == "detector":
        return Schedule(tuning.steps or 15_000, tuning.batch_size or 16, 1.5e-3)
    return Schedule(tuning.steps or (200 if stage == "targets" else 1000), tuning.batch_size or 64, 1e-3, 0.1)


def _paper_schedule(stage: Stage, tuning: Tuning, kind: str, pictures: int) -> Schedule:
    """Given fewer or more steps, the same schedule is squeezed or stretched to them."""
    epochs, batch_size = 50 if stage == "detector" else 30, tuning.batch_size or 32
    steps = tuning.steps or epochs * -(-pictures // batch_size)
    plain = Schedule(steps, batch_size, 1e-3, 1e-6, warm_up_share=0, averaged_share=0)
    decaying = replace(plain, decay_steps=max(1, steps // epochs), decay=0.99)
    if stage == "targets":
        factors = {"backbone": 0.1, "mcit.reduce": 0.1, "base_encoder": 0.1}
        return replace(decaying, optimiser="sgd", learning_rate=1e-2, rate_factors=factors)
    if stage == "graph":
        return replace(decaying, optimiser="adam", rate_factors={"backbone": 0.01, "mcit": 0.1, "target_head": 0.1})
    if kind == "yolo":  # the paper has no YOLO
        return Schedule(steps, batch_size, 2e-3)
    # The paper's Table 7. What it leaves out is as in Deformable DETR's own recipe.
    return replace(
        plain,
        learning_rate=2e-4,
        weight_decay=1e-4,
        rate_factors=dict.fromkeys(("backbone", "sampling_offsets", "reference_points"), 0.1),
        warm_up_share=min(0.1, 500 / steps),
        decay_steps=max(1, steps * 40 // epochs),
        decay=0.1,
        max_gradient_norm=0.1,
    )


def schedule_for(stage: Stage, config: FrameConfig, pictures: int, tuning: Tuning) -> Schedule:
    separate = config.separate_detector
    schedule = _paper_schedule(stage, tuning, separate.kind, pictures) if separate else _live_schedule(stage, tuning)
    return replace(
        schedule,
        learning_rate=schedule.learning_rate * tuning.rate_scale,
        seed=tuning.seed,
        augment=tuning.augment,
        freeze_batch_norm=tuning.freeze_batch_norm,
        mixed_precision=tuning.mixed_precision,
    )

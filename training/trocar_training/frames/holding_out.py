"""Decides which operations a run trains on, and refuses any that would be on both sides."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from trocar_training.data.frames import LabelledFrame
from trocar_training.data.naming import SPLIT_FOLDER
from trocar_training.data.splits import named_operations
from trocar_training.frames.runs import FrameRun

# Of the public data: the validation set, and the clips that are for checks only.
DEFAULT_VALIDATION = ("15", "25", "26", "73", "75")
DEFAULT_THRESHOLD_OPERATIONS = ("09",)


@dataclass(frozen=True)
class Split:
    """Names of splits or operations, as a user gave them. None is the default."""

    train: str | None = None
    validation: str | None = None
    threshold_on: str | None = None
    boxed_operation_count: int | None = None


def _refuse_shared(first: Collection[str], second: Collection[str], sides: str, remedy: str) -> None:
    if shared := sorted({*first} & {*second}):
        raise ValueError(f"Operations {', '.join(shared)} are in both {sides}. {remedy}")


def _refuse_inherited(inherited: Collection[str], run: FrameRun, present: set[str]) -> None:
    remedy = "Hold out others, or rename yours if they only share a name with the bundle's."
    _refuse_shared(inherited, present & run.held_out, "the bundle's training set and what is held out", remedy)


def _own_validation(frames: Sequence[LabelledFrame]) -> list[str]:
    held_out = sorted({frame.operation for frame in frames if frame.held_out})
    split_sets = {frame.data_set for frame in frames if frame.held_out}
    # Some exports make each side a data set of its own.
    split_sets |= {
        folder for folder in {frame.data_set for frame in frames} if folder and SPLIT_FOLDER.fullmatch(folder.name)
    }
    trained = {frame.operation for frame in frames if not frame.held_out and frame.data_set in split_sets}
    remedy = "Its scores would flatter. Name whole operations with --validation, which sets that split aside."
    _refuse_shared(held_out, trained, "sides of a data set's own split", remedy)
    return held_out


def hold_out(run: FrameRun, split: Split, frames: Sequence[LabelledFrame], others: Collection[str]) -> FrameRun:
    """`others` are operations that the data has without frames. `run.operations` are a starting bundle's."""
    present = {*others, *(frame.operation for frame in frames)}
    only = None if split.train is None else named_operations(split.train, present)
    if split.validation is not None:
        validation = named_operations(split.validation, present)
    else:
        validation = () if only else tuple(dict.fromkeys([*DEFAULT_VALIDATION, *_own_validation(frames)]))
    if split.threshold_on is not None:
        threshold = named_operations(split.threshold_on, present)
    else:
        taken = {*validation, *(only or ()), *run.operations}
        threshold = tuple(name for name in DEFAULT_THRESHOLD_OPERATIONS if name not in taken)
    remedy = "Keep each operation on one side."
    _refuse_shared(only or (), validation, "--train and --validation", remedy)
    _refuse_shared(only or (), threshold, "--train and --threshold-on", remedy)
    _refuse_shared(threshold, validation, "--threshold-on and --validation", remedy)
    run = replace(run, only=only, validation=validation, threshold_operations=threshold)
    _refuse_inherited(run.operations, run, present)
    return run if split.boxed_operation_count is None else with_fewer_boxes(run, frames, split.boxed_operation_count)


def with_fewer_boxes(run: FrameRun, frames: Sequence[LabelledFrame], count: int) -> FrameRun:
    """Only the first `count` training operations that have boxes keep them."""
    boxed = sorted(filter(run.may_train_on, {frame.operation for frame in frames if frame.boxes and frame.image}))
    if count > len(boxed):
        raise ValueError(f"Only {len(boxed)} training operations have boxes, fewer than the {count} asked for.")
    return replace(run, boxed_operations=tuple(boxed[:count]))


def for_triplets(run: FrameRun, frames: Sequence[LabelledFrame], bundle: FrameRun | None = None) -> FrameRun:
    """The detector's split, for data that may have a split of its own, and a bundle that MCIT-IG starts from."""
    own = sorted({frame.operation for frame in frames if frame.held_out} - {*run.operations} - run.held_out)
    run = replace(run, validation=(*run.validation, *(name for name in own if name not in (run.only or ()))))
    if not bundle:
        return run
    _refuse_inherited(bundle.operations, run, {frame.operation for frame in frames})
    started_from = tuple(dict.fromkeys((*run.started_from, *bundle.started_from)))
    return replace(run, operations=tuple(sorted({*run.operations, *bundle.operations})), started_from=started_from)

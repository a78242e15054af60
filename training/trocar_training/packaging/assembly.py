"""Builds a bundle from a triplet run and an anticipation run."""

import hashlib
import logging
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.numpy import save_file

from trocar.backends.check import check_backend
from trocar.backends.openvino import OpenVinoBackend
from trocar_models import bundle as files
from trocar_models.anticipator_config import AnticipatorConfig
from trocar_models.bundle import Bundle, load_bundle, sha256, write_manifest
from trocar_models.manifest import FORMAT_VERSION, Manifest
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.loading import load_networks
from trocar_models.preprocessing import Pixels
from trocar_models.ticks import tick_size
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation import runs as anticipation_runs
from trocar_training.frames.augmentation import recolour
from trocar_training.frames.corpus import Corpus
from trocar_training.frames.examples import Example
from trocar_training.frames.runs import read_run
from trocar_training.packaging import compiling
from trocar_training.packaging.reference import reference_tensors
from trocar_training.packaging.scores import record_scores
from trocar_training.packaging.threshold import DEFAULT_THRESHOLD, choose_threshold
from trocar_training.run_folder import WEIGHTS

log = logging.getLogger(__name__)

_PREPROCESSING = "RGB bytes; black bars cut off; the rest stretched to the input size"
_CALIBRATION_PICTURES = 300


def _calibration_pictures(examples: list[Example], size: tuple[int, int]) -> list[Pixels]:
    rng = np.random.default_rng(0)
    scenes = [examples[index].load(size) for index in rng.permutation(len(examples))[:_CALIBRATION_PICTURES]]
    return [(recolour(scene, rng) if index % 3 == 0 else scene).pixels for index, scene in enumerate(scenes)]


def _compile(bundle: Bundle, calibration: list[Example]) -> None:
    manifest = bundle.manifest
    frame, anticipator = load_networks(bundle)
    if manifest.cpu_precision == "int8":
        model = compiling.quantise(frame, _calibration_pictures(calibration, manifest.input_size))
    else:
        model = compiling.to_openvino(frame, torch.zeros(1, *manifest.input_size, 3, dtype=torch.uint8))
    compiling.save(model, bundle.folder / files.COMPILED_FRAME)
    for count in files.TICK_COUNTS:
        if not (path := bundle.folder / files.compiled_anticipator(count)).exists():
            ticks = torch.zeros(1, count, tick_size(len(manifest.vocabulary.instruments)))
            compiling.save(compiling.to_openvino(anticipator, ticks, torch.zeros(1, anticipator.state_size)), path)


class _Anticipation(NamedTuple):
    config: AnticipatorConfig
    vocabulary: Vocabulary
    operations: tuple[str, ...]
    weights: Path
    compiled: list[Path]


def _read_anticipation(folder: Path) -> _Anticipation:
    """From a run, or from a bundle whose anticipator is to be kept."""
    if not (folder / files.MANIFEST).exists():
        run = anticipation_runs.read_run(folder)
        return _Anticipation(run.config, run.vocabulary, tuple(run.operations), folder / WEIGHTS, [])
    manifest = load_bundle(folder).manifest
    models = [folder / files.compiled_anticipator(count) for count in files.TICK_COUNTS]
    compiled = [path.with_suffix(suffix) for path in models for suffix in (".xml", ".bin")]
    operations, weights = manifest.training_operations["anticipator"], folder / files.ANTICIPATOR_WEIGHTS
    return _Anticipation(manifest.anticipator, manifest.vocabulary, operations, weights, compiled)


def package(
    data: Path,
    triplets: Path,
    anticipation: Path,
    out: Path,
    precision: str | None,
    licence: str,
    credits: tuple[str, ...],
) -> Bundle:
    if out.exists() and any(out.iterdir()) and not (out / files.MANIFEST).exists():
        raise ValueError(f"{out} holds other files than a bundle's. Name an empty or new folder.")
    frame_run, anticipation_run = read_run(triplets), _read_anticipation(anticipation)
    if "graph" not in frame_run.schedules or not (triplets / WEIGHTS).exists():
        raise ValueError(f"{triplets} is not a finished run of `trocar-train triplets`")
    vocabulary, set_aside = frame_run.vocabulary, frame_run.threshold_operations
    if vocabulary != anticipation_run.vocabulary:
        raise ValueError(f"{triplets} and {anticipation} were trained with different vocabularies")
    precision = precision or ("fp32" if frame_run.config.separate_detector else "int8")
    corpus = Corpus(data, vocabulary)
    examples = corpus.examples(lambda name: frame_run.may_train_on(name) or name in set_aside)
    examples = [example for example in examples if example.boxed]
    calibration = [example for example in examples if example.operation in frame_run.operations]
    if precision == "int8" and not calibration:
        raise ValueError(
            f"{data} has no boxed picture of the run's operations for INT8. Name the --data it trained on."
        )
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        shutil.copyfile(triplets / WEIGHTS, folder / files.FRAME_WEIGHTS)
        shutil.copyfile(anticipation_run.weights, folder / files.ANTICIPATOR_WEIGHTS)
        digest = hashlib.sha256("".join(map(sha256, sorted(folder.iterdir()))).encode()).hexdigest()
        for path in anticipation_run.compiled:
            shutil.copyfile(path, folder / path.name)
        manifest = Manifest(
            format_version=FORMAT_VERSION,
            id=f"{frame_run.preset}-{digest[:6]}",
            preset=frame_run.preset,
            vocabulary=vocabulary,
            frame=frame_run.config,
            anticipator=anticipation_run.config,
            anticipator_state_size=Anticipator(anticipation_run.config, vocabulary).state_size,
            preprocessing=_PREPROCESSING,
            cpu_precision=precision,
            threshold=DEFAULT_THRESHOLD,
            sha256={},
            licence=licence,
            credits=credits,
            training_operations={"frame": frame_run.operations, "anticipator": anticipation_run.operations},
        )
        bundle, size = Bundle(folder, manifest), manifest.input_size
        _compile(bundle, calibration)
        backend = OpenVinoBackend(bundle, workers=1)
        save_file(reference_tensors(bundle, backend), folder / files.REFERENCE)
        check_backend(backend, bundle)
        if unseen := [example.load(size) for example in examples if example.operation in set_aside]:
            manifest = replace(manifest, threshold=choose_threshold(backend, unseen, len(vocabulary.instruments)))
        else:
            log.warning("No boxed operation was left out with `detector --threshold-on`, so the threshold is a guess.")
        write_manifest(folder, replace(manifest, sha256={path.name: sha256(path) for path in sorted(folder.iterdir())}))
        record_scores(load_bundle(folder), corpus.frames, frame_run.validation)
        out.mkdir(parents=True, exist_ok=True)
        for path in folder.iterdir():
            shutil.copyfile(path, out / path.name)
    return load_bundle(out)

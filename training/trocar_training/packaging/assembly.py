"""Builds a bundle from a triplet run and an anticipation run."""

import hashlib
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file

from trocar.backends.check import check_backend
from trocar.backends.openvino import OpenVinoBackend
from trocar_models import bundle as files
from trocar_models.bundle import Bundle, load_bundle, sha256, write_manifest
from trocar_models.manifest import FORMAT_VERSION, Manifest
from trocar_models.networks.anticipator import Anticipator
from trocar_models.networks.loading import load_networks
from trocar_models.preprocessing import Pixels
from trocar_models.ticks import tick_size
from trocar_training.anticipation import runs as anticipation_runs
from trocar_training.frames.augmentation import recolour
from trocar_training.frames.corpus import read_examples
from trocar_training.frames.examples import Example
from trocar_training.frames.runs import WEIGHTS, read_run
from trocar_training.packaging import compiling
from trocar_training.packaging.reference import reference_tensors
from trocar_training.packaging.threshold import DEFAULT_THRESHOLD, choose_threshold

_PREPROCESSING = "RGB bytes; black bars cut off; the rest stretched to the input size"
_CALIBRATION_PICTURES = 300


def _calibration_pictures(examples: list[Example], size: tuple[int, int]) -> list[Pixels]:
    rng = np.random.default_rng(0)
    scenes = [examples[index].load(size) for index in rng.permutation(len(examples))[:_CALIBRATION_PICTURES]]
    return [(recolour(scene, rng) if index % 3 == 0 else scene).pixels for index, scene in enumerate(scenes)]


def _compile(bundle: Bundle, calibration: list[Pixels]) -> None:
    manifest = bundle.manifest
    frame, anticipator = load_networks(bundle)
    model = compiling.to_openvino(frame, torch.zeros(1, *manifest.input_size, 3, dtype=torch.uint8))
    if manifest.cpu_precision == "int8":
        model = compiling.quantise(model, calibration)
    compiling.save(model, bundle.folder / files.COMPILED_FRAME)
    for count in files.TICK_COUNTS:
        ticks = torch.zeros(1, count, tick_size(len(manifest.vocabulary.instruments)))
        model = compiling.to_openvino(anticipator, ticks, torch.zeros(1, anticipator.state_size))
        compiling.save(model, bundle.folder / files.compiled_anticipator(count))


def package(
    data: Path, triplets: Path, anticipation: Path, out: Path, precision: str, licence: str, credits: tuple[str, ...]
) -> Bundle:
    if out.exists() and any(out.iterdir()) and not (out / files.MANIFEST).exists():
        raise ValueError(f"{out} holds other files than a bundle's. Name an empty or new folder.")
    frame_run, anticipation_run = read_run(triplets), anticipation_runs.read_run(anticipation)
    vocabulary = frame_run.vocabulary
    if vocabulary != anticipation_run.vocabulary:
        raise ValueError(f"{triplets} and {anticipation} were trained with different vocabularies")
    examples = [example for example in read_examples(data, vocabulary, frame_run.validation) if example.boxed]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        shutil.copyfile(triplets / WEIGHTS, folder / files.FRAME_WEIGHTS)
        shutil.copyfile(anticipation / WEIGHTS, folder / files.ANTICIPATOR_WEIGHTS)
        digest = hashlib.sha256("".join(map(sha256, sorted(folder.iterdir()))).encode()).hexdigest()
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
            training_operations={"frame": frame_run.operations, "anticipator": tuple(anticipation_run.operations)},
        )
        bundle, size = Bundle(folder, manifest), manifest.input_size
        _compile(bundle, _calibration_pictures([e for e in examples if e.operation in frame_run.operations], size))
        backend = OpenVinoBackend(bundle, workers=1)
        save_file(reference_tensors(bundle, backend), folder / files.REFERENCE)
        check_backend(backend, bundle)
        if unseen := [
            example.load(size) for example in examples if example.operation in frame_run.threshold_operations
        ]:
            manifest = replace(manifest, threshold=choose_threshold(backend, unseen, len(vocabulary.instruments)))
        write_manifest(folder, replace(manifest, sha256={path.name: sha256(path) for path in sorted(folder.iterdir())}))
        out.mkdir(parents=True, exist_ok=True)
        for path in folder.iterdir():
            shutil.copyfile(path, out / path.name)
    return load_bundle(out)

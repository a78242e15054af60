"""Ultralytics' YOLO26n on OpenVINO. It is untrained, since its cost does not depend on its weights."""

import multiprocessing
import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from trocar_models.quiet_openvino import openvino

_HEIGHT, _WIDTH = 256, 448
_AS_EXPORTED, _AT_ITS_BEST = "yolo26n_openvino_model/yolo26n.xml", "int8.xml"


def _tensor(jpeg: bytes) -> Any:
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    return cv2.dnn.blobFromImage(picture, 1 / 255, (_WIDTH, _HEIGHT), swapRB=True)


def export(folder: Path, jpegs: Sequence[bytes]) -> None:
    """Run it in a process of its own, because importing Ultralytics patches Pillow and OpenCV."""
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(folder), YOLO_VERBOSE="false")
    os.chdir(folder)
    import nncf
    import torch
    from ultralytics import YOLO

    yolo = YOLO("yolo26n.yaml")
    # Fresh batch norms let the signal die out, and INT8 calibration needs real ranges.
    with torch.no_grad():
        for jpeg in jpegs[:60]:
            yolo.model.train()(torch.from_numpy(_tensor(jpeg)))
    yolo.export(format="openvino", imgsz=(_HEIGHT, _WIDTH))
    calibration = nncf.Dataset(jpegs[:32], _tensor)
    model = nncf.quantize(openvino.Core().read_model(_AS_EXPORTED), calibration, subset_size=32)
    steps = openvino.preprocess.PrePostProcessor(model)
    steps.input().tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC"))
    steps.input().model().set_layout(openvino.Layout("NCHW"))
    steps.input().preprocess().convert_element_type(openvino.Type.f32).scale(255)
    openvino.save_model(steps.build(), _AT_ITS_BEST)


def _rate(run: Callable[[bytes], Any], jpegs: Sequence[bytes], start: Callable[[], object] = time.time) -> float:
    for jpeg in jpegs[:10]:
        run(jpeg)
    start()
    started = time.perf_counter()
    for jpeg in jpegs:
        run(jpeg)
    return len(jpegs) / (time.perf_counter() - started)


def as_exported(folder: Path, jpegs: Sequence[bytes]) -> float:
    """OpenVINO's own defaults, without the cost of Ultralytics' predictor."""
    model = openvino.compile_model(str(folder / _AS_EXPORTED), "CPU")
    return _rate(lambda jpeg: model(_tensor(jpeg)), jpegs)


def _on_one_core(folder: Path, jpegs: Sequence[bytes], core: int, barrier: Any, rates: Any) -> None:
    os.sched_setaffinity(0, {core})
    cv2.setNumThreads(1)
    # Converting to bfloat16 between INT8 layers, the default where the CPU has it, is a little slower.
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
    request = openvino.compile_model(str(folder / _AT_ITS_BEST), "CPU", settings).create_infer_request()
    target = request.get_input_tensor().data[0]

    def run(jpeg: bytes) -> None:
        cv2.resize(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_REDUCED_COLOR_2), (_WIDTH, _HEIGHT), target)
        request.infer(share_outputs=True)

    rates.put(_rate(run, jpegs, barrier.wait))


def at_its_best(folder: Path, jpegs: Sequence[bytes]) -> float:
    """INT8, one pinned process a core, half-size decoding, and preprocessing inside the graph."""
    spawn, cores = multiprocessing.get_context("spawn"), sorted(os.sched_getaffinity(0))
    barrier, rates = spawn.Barrier(len(cores)), spawn.Queue()
    shares = [(folder, jpegs[index :: len(cores)], core, barrier, rates) for index, core in enumerate(cores)]
    processes = [spawn.Process(target=_on_one_core, args=share) for share in shares]
    for process in processes:
        process.start()
    total = sum(rates.get(timeout=300) for _ in processes)
    for process in processes:
        process.join()
    return total

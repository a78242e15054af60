"""Picks a backend, and hands it over only once it has passed its check."""

import ctypes
import logging
import pkgutil
import sys
from typing import Literal, NamedTuple

from trocar.backends.base import Backend, BackendError
from trocar.backends.check import check_backend
from trocar_models.bundle import Bundle

BackendName = Literal["auto", "tensorrt", "cuda", "openvino", "torch"]

log = logging.getLogger(__name__)


class _Choice(NamedTuple):
    constructor: str
    install: str
    needs_gpu: bool = False


# In the order that `auto` tries them.
BACKENDS = {
    "tensorrt": _Choice("trocar.backends.tensorrt:TensorRtBackend", "pip install '.[tensorrt]'", needs_gpu=True),
    "cuda": _Choice("trocar.backends.cuda:CudaBackend", "pip install '.[gpu]'", needs_gpu=True),
    "openvino": _Choice("trocar.backends.openvino:OpenVinoBackend", "pip install ."),
    "torch": _Choice("trocar.backends.eager:EagerBackend", "pip install '.[gpu]'"),
}


class BackendUnavailableError(BackendError):
    """The hardware or the library is missing, as opposed to being there and failing."""


def build_backend(name: str, bundle: Bundle, workers: int) -> Backend:
    choice = BACKENDS[name]
    # Asking torch would cost a CPU server seconds, and hundreds of megabytes.
    if choice.needs_gpu and not _has_nvidia_driver():
        raise BackendUnavailableError(f"{name} needs an NVIDIA GPU and its driver. Use --backend openvino on a CPU.")
    try:
        return pkgutil.resolve_name(choice.constructor)(bundle, workers)
    except ImportError as error:
        raise BackendUnavailableError(f"{name} is not installed ({error}). Run: {choice.install}") from error
    except BackendError:
        raise
    except Exception as error:
        raise BackendError(f"{name} could not compile the bundle: {error}. Try another --backend.") from error


def _has_nvidia_driver() -> bool:
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return driver.cuInit(0) == 0


def load_backend(name: BackendName, bundle: Bundle, workers: int) -> Backend:
    failures = []
    for candidate in BACKENDS if name == "auto" else [name]:
        try:
            backend = build_backend(candidate, bundle, workers)
            check_backend(backend, bundle)
        except BackendError as error:
            if name != "auto":
                raise
            level = logging.INFO if isinstance(error, BackendUnavailableError) else logging.WARNING
            log.log(level, "Passing over a backend: %s", error)
            failures.append(str(error))
        else:
            why = "the first that runs here and passes its check" if name == "auto" else "as asked"
            log.info("Using %s (%s), %s", candidate, backend.precision, why)
            return backend
    raise BackendError("No backend can run this bundle. " + " ".join(failures))

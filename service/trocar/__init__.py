"""Real-time action triplets and workflow forecasts for laparoscopic video."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from trocar.analyzer import Analyzer
    from trocar.client import AsyncClient, Client
    from trocar.conversions import to_pandas, to_supervision
    from trocar.errors import TrocarError
    from trocar.frames import Frame
    from trocar.results import Result
    from trocar.sources.videos import read_video

__all__ = [
    "Analyzer",
    "AsyncClient",
    "Client",
    "Frame",
    "Result",
    "TrocarError",
    "read_video",
    "to_pandas",
    "to_supervision",
]

# Imported on first use, so that `trocar --help` is quick and a client never loads a backend.
_HOMES = {
    "Analyzer": "analyzer",
    "AsyncClient": "client",
    "Client": "client",
    "Frame": "frames",
    "Result": "results",
    "TrocarError": "errors",
    "read_video": "sources.videos",
    "to_pandas": "conversions",
    "to_supervision": "conversions",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'trocar' has no attribute {name!r}")
    return getattr(import_module(f"trocar.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

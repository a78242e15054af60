"""Everything that a user can set. Each field is also a `TROCAR_*` variable."""

import os
from pathlib import Path

import platformdirs
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from trocar.backends.base import GpuDecoding
from trocar.backends.selection import BackendName
from trocar_models.bundle import DEFAULT_BUNDLE


def _cores() -> int:
    return min(16, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TROCAR_", env_ignore_empty=True, hide_input_in_errors=True)

    bundle: Path = DEFAULT_BUNDLE
    backend: BackendName = "auto"
    gpu_decoding: GpuDecoding = "auto"
    workers: int = Field(default_factory=_cores, ge=1)
    journal: str = Field(
        default_factory=lambda: str(platformdirs.user_data_path("trocar") / "journal.sqlite3"), repr=False
    )
    max_streams: int = Field(default=256, ge=1)
    idle_limit_s: float = Field(default=900, gt=0, allow_inf_nan=False)
    retention_days: float = Field(default=7, ge=0)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    grpc_port: int = Field(default=50051, ge=0, le=65535)
    api_key: SecretStr | None = None
    viewer_key: SecretStr | None = None
    allow_no_key: bool = False
    tls_cert: Path | None = None
    tls_key: Path | None = None
    max_calls: int = Field(default=1024, ge=1)
    upload_timeout_s: float = Field(default=30, gt=0)

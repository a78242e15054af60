"""Options that several commands share. Left out, each falls to its `TROCAR_*` variable and then its default."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from trocar.settings import Settings

Bundle = Annotated[Path | None, Option(help="A bundle's folder.", show_default="the one in the package")]
Backend = Annotated[str | None, Option(help="auto, tensorrt, cuda, openvino or torch.", show_default="auto")]


def settings_from(**given: Any) -> "Settings":
    from trocar.settings import Settings

    return Settings(**{name: value for name, value in given.items() if value is not None})

"""`trocar-train package`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

from trocar.cli.reporting import reported_errors
from trocar_training.cli.frames import Data

_CAMMA_CREDITS = (
    "Cholec80: Twinanda et al., IEEE TMI 2016 (CAMMA, University of Strasbourg)",
    "CholecT50 and its boxed subset: Nwoye et al., Medical Image Analysis 2022; CholecTriplet2022",
    "m2cai16-tool-locations: Jin et al., WACV 2018",
    "Cholec80 boxes: Roboflow Universe project daad-mobility/cholec80, v3",
    "YOLOv5 tracks: Zhang, Al Moubayed and Shum, IEEE BHI 2022",
    "Clips: cut by Hewavitharana et al., 2024",
    "The detector's teacher: DINOv2, Oquab et al., TMLR 2024 (Apache-2.0)",
)


def package(
    data: Data,
    triplets: Annotated[Path, Option(exists=True, file_okay=False, help="The triplet run.")],
    anticipation: Annotated[Path, Option(exists=True, file_okay=False, help="The anticipation run, or a bundle.")],
    out: Annotated[Path, Option(file_okay=False, help="The bundle's folder.")],
    precision: Annotated[
        Literal["int8", "fp32"] | None,
        Option(help="Of the frame network on a CPU.", show_default="int8; fp32 for the paper preset"),
    ] = None,
    licence: Annotated[str, Option(help="Of the weights; the public data's by default.")] = "CC BY-NC-SA 4.0",
    credit: Annotated[list[str] | None, Option(help="Once for each source.", show_default="the public data's")] = None,
) -> None:
    """Compile both networks, choose the threshold, and write a bundle that `trocar serve --bundle` takes."""
    from trocar_training.packaging import assembly

    with reported_errors():
        bundle = assembly.package(
            data, triplets, anticipation, out, precision, licence, tuple(credit or _CAMMA_CREDITS)
        )
    typer.echo(f"Bundle {bundle.manifest.id} is in {out}, with the threshold {bundle.manifest.threshold}.")

"""`trocar analyze`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from trocar.cli.options import Backend, Bundle, settings_from
from trocar.cli.remote import Server, Tls, TlsCa, check_choice
from trocar.cli.reporting import reported_errors

_MIN_FPS = 0.2  # steps near 10 s would be refused as milliseconds
_MAX_FPS = 1000


def _output(help: str, *names: str) -> Any:
    return Option(*names, help=help, rich_help_panel="Outputs", show_default=False)


def _input(help: str, *names: str, **settings: Any) -> Any:
    return Option(*names, help=help, rich_help_panel="Input", **settings)


def analyze(
    source: Annotated[
        list[str], Argument(help="A video, an image, a folder or glob of either, an rtsp:// URL or a camera's number.")
    ],
    out: Annotated[list[Path] | None, _output("Results, as .jsonl or .csv; - for standard output.")] = None,
    video: Annotated[Path | None, _output("An .mp4 with the results drawn on it.")] = None,
    report: Annotated[Path | None, _output("An .html file with timelines and forecasts.")] = None,
    report_frames: Annotated[bool, _output("Put a few of the pictures in the report.", "--report-frames")] = False,
    challenge: Annotated[Path | None, _output("A .json file in the CholecTriplet2022 challenge's format.")] = None,
    coco: Annotated[Path | None, _output("A .json file of COCO boxes, for a labelling tool.")] = None,
    frames: Annotated[Path | None, _output("A folder for the video's frames that --coco names.")] = None,
    min_score: Annotated[float | None, Option(min=0, max=1, help="For a box.", show_default="the bundle's")] = None,
    fps: Annotated[
        float | None, _input("Frames a second to take.", min=_MIN_FPS, max=_MAX_FPS, show_default="all")
    ] = None,
    duration_s: Annotated[float | None, _input("Stop after this much video.", min=0.001)] = None,
    join: Annotated[bool, _input("The files are the parts of one operation.", "--join")] = False,
    image_fps: Annotated[
        float | None, _input("The rate of a folder of images.", min=_MIN_FPS, max=_MAX_FPS, show_default="1")
    ] = None,
    stall_s: Annotated[float, _input("Reconnect a feed that is silent for this long.", min=0.1)] = 5,
    force: Annotated[bool, _input("Do a folder's finished recordings again.", "--force")] = False,
    bundle: Bundle = None,
    backend: Backend = None,
    server: Server = None,
    tls: Tls = False,
    tls_ca: TlsCa = None,
    stream_id: Annotated[
        str | None, Option(help="Its name there.", show_default="random", rich_help_panel="Server")
    ] = None,
) -> None:
    """Analyse recordings, pictures or a live feed. Of several recordings, --out x.csv writes x/NAME.csv for each."""
    with reported_errors():
        from trocar.allocator import tune_allocator
        from trocar.analysis.batch import work_through
        from trocar.analysis.destinations import check_apart, destinations
        from trocar.analysis.progress import Display
        from trocar.analysis.receipts import is_output
        from trocar.analysis.running import Choices, Run
        from trocar.analyzer import Analyzer
        from trocar.client import Client
        from trocar.limits import check_id
        from trocar.outputs.base import Subject
        from trocar.outputs.tables import STDOUT
        from trocar.sources.finding import find_sources
        from trocar_models.bundle import load_bundle

        tune_allocator()
        check_choice(server, bundle, backend)
        check_id(stream_id, "--stream-id")
        if report_frames and not report:
            raise ValueError("--report-frames needs a report. Add --report report.html.")
        files = {"video": video, "report": report, "challenge": challenge, "coco": coco, "frames": frames}
        wanted = {option: [path] for option, path in files.items() if path} | ({"out": out} if out else {})
        sources, batch = find_sources(source, join, image_fps, stall_s, is_output)
        if not wanted and batch:
            raise ValueError("Several recordings need somewhere to go. Add --out results, or --report reports.")
        if not wanted and not sys.stdout.isatty():
            wanted = {"out": [STDOUT]}
        settings = settings_from(bundle=bundle, backend=backend)
        vocabulary, choices = load_bundle(settings.bundle).manifest.vocabulary, Choices(fps, duration_s, stream_id)
        runs = [
            Run(Subject(each, vocabulary, min_score, report_frames), destinations(wanted, each, batch), choices)
            for each in sources
        ]
        check_apart([destination for run in runs for destination in run.destinations], sources)
        display = Display()
        with Client(server, tls=tls_ca or tls) if server else Analyzer(bundle, backend=settings.backend) as engine:
            options = min_score, fps, duration_s, image_fps, report_frames
            code = work_through(runs, engine, display, batch, force, options)
    if not wanted and not code:
        typer.echo("Nothing was saved. Add --report report.html, --out results.csv or --video annotated.mp4.", err=True)
    raise typer.Exit(code)

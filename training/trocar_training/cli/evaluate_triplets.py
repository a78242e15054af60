"""`trocar-train evaluate triplets`."""

import logging
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from typer import Option

from trocar.cli.options import Backend
from trocar.cli.reporting import reported_errors
from trocar_models.vocabulary import CHOLECYSTECTOMY, load_vocabulary
from trocar_training.cli.frames import Data, Seed
from trocar_training.data.splits import SPLIT_HELP

log = logging.getLogger(__name__)


def evaluate_triplets(
    data: Data,
    bundle: Annotated[Path | None, Option(exists=True, file_okay=False, help="Score a bundle.")] = None,
    predictions: Annotated[
        Path | None, Option(exists=True, file_okay=False, help="Or files in the challenge's format.")
    ] = None,
    server: Annotated[str | None, Option(metavar="URL", help="Or a running server, over REST.")] = None,
    api_key: Annotated[str | None, Option(envvar="TROCAR_API_KEY", help="That server's key.")] = None,
    backend: Backend = None,
    split: Annotated[str, Option(help=f"What to score: all, {SPLIT_HELP}.")] = "all",
    vocabulary: Annotated[
        Path, Option(exists=True, dir_okay=False, help="Of --predictions.", show_default="cholecystectomy")
    ] = CHOLECYSTECTOMY,
    save_predictions: Annotated[
        Path | None, Option(file_okay=False, help="Write the detections to this folder, in the challenge's format.")
    ] = None,
    plots: Annotated[Path | None, Option(file_okay=False, help="Draw precision-recall curves into it.")] = None,
    resamples: Annotated[int, Option(min=0, help="For the intervals; 0 leaves them out.")] = 500,
    seed: Seed = 0,
    as_json: Annotated[bool, Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Score instrument and triplet detection: AP and AR at IoU 0.5, pooled over all frames."""
    from trocar_training.progress_bar import progress_bar
    from trocar_training.triplet_scores import challenge, detectors, report
    from trocar_training.triplet_scores.evaluation import evaluate, with_commonest_triplets
    from trocar_training.triplet_scores.ivtmetrics_column import ivtmetrics_scores
    from trocar_training.triplet_scores.predictions import Predictions, predict
    from trocar_training.triplet_scores.truth import read_truth

    if [bundle, predictions, server].count(None) != 2:
        raise typer.BadParameter("give exactly one of --bundle, --predictions and --server")
    with reported_errors(), ExitStack() as stack:
        if save_predictions and any(save_predictions.glob("*.json")):
            raise ValueError(f"{save_predictions} holds JSON files already. Name an empty or new folder.")
        detector = detectors.from_server(server, api_key) if server else None
        if bundle:
            detector = stack.enter_context(detectors.open_bundle(bundle, backend))
        classes = detector.vocabulary if detector else load_vocabulary(vocabulary)
        frames, others = read_truth(data, classes, split, need_pictures=bool(detector))
        found: Predictions
        if detector:
            with progress_bar() as progress:
                paths = progress.track([frame.image for frame in frames if frame.image], description="Detecting")
                found = predict(paths, detector.detect_file, classes)
        else:
            found = challenge.read_predictions(predictions or Path(), frames, classes)
        if save_predictions:
            challenge.write_predictions(save_predictions, frames, found, classes)
        scores = evaluate(frames, found, classes, resamples, seed)
        if scores["triplets"]:
            baseline = evaluate(frames, with_commonest_triplets(found, others or frames, classes), classes)
            scores["baseline"] = {key: baseline[key] for key in ("ap_ivt", "ar_ivt")}
            scores["baseline"]["counted_on"] = sorted({frame.operation for frame in others or frames})
            scores["ivtmetrics"] = ivtmetrics_scores(frames, found, classes, detector.threshold if detector else 0)
        if detector:
            seen = [name for name in scores["operations"] if name in detector.trained_on]
            scores |= {"model": detector.model_id, "trained_on": seen}
            if seen:
                log.warning("The model was trained on %s. Name a --split that it has not seen.", ", ".join(seen))
        if plots:
            report.plot_curves(frames, found, classes, plots)
    if as_json:
        typer.echo(msgspec.json.encode(scores))
    else:
        Console().print(*report.tables(scores))

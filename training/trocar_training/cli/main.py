"""Entry point of `trocar-train`."""

import typer

from trocar_training.cli import ablate_triplets, anticipation, evaluate_anticipation, evaluate_triplets, frames, package

app = typer.Typer(help="Train, evaluate and package Trocar's weights.", no_args_is_help=True)
evaluate = typer.Typer(help="Score a bundle or a folder of predictions.", no_args_is_help=True)
app.add_typer(evaluate, name="evaluate")
app.command()(frames.detector)
app.command()(frames.triplets)
app.command()(anticipation.ticks)
app.command()(anticipation.anticipation)
app.command()(package.package)
app.command()(ablate_triplets.ablate_triplets)
app.command()(anticipation.ablate_anticipation)
evaluate.command("anticipation")(evaluate_anticipation.evaluate_anticipation)
evaluate.command("triplets")(evaluate_triplets.evaluate_triplets)

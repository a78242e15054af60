"""Entry point of `trocar-train`."""

import typer

app = typer.Typer(help="Train, evaluate and package Trocar's weights.", no_args_is_help=True)
evaluate = typer.Typer(help="Score a bundle or a folder of predictions.", no_args_is_help=True)
app.add_typer(evaluate, name="evaluate")

"""Entry point of `trocar`. Each command imports what it needs as it runs, so that `--help` is quick."""

import typer

from trocar.cli.analyze import analyze
from trocar.cli.bench import bench
from trocar.cli.serve import serve
from trocar.cli.verify import verify

app = typer.Typer(
    help="Action triplets and workflow forecasts for laparoscopic video. Research software, not a medical device.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks can show keys and pixels
)
app.command()(serve)
app.command()(analyze)
app.command()(bench)
app.command()(verify)

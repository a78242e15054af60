"""A progress bar on standard error, shown only on a terminal."""

import os

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


def is_first_process() -> bool:
    """Of a run that `torchrun` spread over several; it alone reports and writes."""
    return os.environ.get("RANK", "0") == "0"


def progress_bar() -> Progress:
    console = Console(stderr=True)
    shown = console.is_terminal and is_first_process()
    return Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, disable=not shown)

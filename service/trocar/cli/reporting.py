"""How every command logs, and tells a user what went wrong."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import typer


@contextmanager
def reported_errors() -> Iterator[None]:
    """Turns an error that names its own remedy into one line and exit code 1."""
    from pydantic import ValidationError

    from trocar.backends.base import BackendError
    from trocar.errors import TrocarError
    from trocar.journal.base import JournalError

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for package in ("trocar", "trocar_training"):
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        yield
    except ValidationError as error:
        for problem in error.errors():
            typer.echo(f"Error: {str(problem['loc'][0]).replace('_', '-')}: {problem['msg']}", err=True)
        raise typer.Exit(1) from error
    except (BackendError, JournalError, TrocarError, ValueError, OSError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from error

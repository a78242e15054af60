"""`trocar verify`."""

import typer

from trocar.cli.options import Bundle, settings_from
from trocar.cli.reporting import reported_errors


def verify(bundle: Bundle = None) -> None:
    """Check each available backend against the bundle's reference outputs."""
    from trocar.backends.base import BackendError
    from trocar.backends.check import check_backend
    from trocar.backends.selection import BACKENDS, BackendUnavailableError, build_backend
    from trocar_models.bundle import load_bundle

    with reported_errors():
        loaded = load_bundle(settings_from(bundle=bundle).bundle)
    outcomes = []
    for name in BACKENDS:
        try:
            backend = build_backend(name, loaded, workers=1)
            tensor, difference = max(check_backend(backend, loaded).items(), key=lambda item: item[1])
            outcome, detail = "passed", f"{backend.precision}; largest difference {difference:.2g}, in {tensor}"
        except BackendError as error:
            outcome, detail = "absent" if isinstance(error, BackendUnavailableError) else "FAILED", str(error)
        outcomes.append(outcome)
        typer.echo(f"{name:9}{outcome:7}{detail}")
    if "FAILED" in outcomes or "passed" not in outcomes:
        raise typer.Exit(1)

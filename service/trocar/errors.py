"""Refusals. A message names the cause and the remedy; `status` is its HTTP code, which gRPC maps to its own."""


class TrocarError(Exception):
    status = 500

    def __init__(self, detail: str, resume_after: float | None = None) -> None:
        super().__init__(detail)
        self.resume_after = resume_after


class BadInputError(TrocarError):
    status = 400


class UnauthorisedError(TrocarError):
    status = 401


class ForbiddenError(TrocarError):
    status = 403


class NotFoundError(TrocarError):
    status = 404


class TooSlowError(TrocarError):
    status = 408


class TimeError(TrocarError):
    """A frame's time runs backwards or leaps. The stream goes on with the next frame."""

    status = 409


class WriterError(TrocarError):
    """Someone else writes this stream. A streaming call cannot go on."""

    status = 409


class TooLargeError(TrocarError):
    status = 413


class FullError(TrocarError):
    status = 429


class UnavailableError(TrocarError):
    status = 503

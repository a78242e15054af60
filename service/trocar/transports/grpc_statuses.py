"""Refusals to and from gRPC status codes, for the server and the client."""

from grpc import StatusCode

from trocar import errors

_CODES: dict[type[errors.TrocarError], StatusCode] = {
    errors.BadInputError: StatusCode.INVALID_ARGUMENT,
    errors.UnauthorisedError: StatusCode.UNAUTHENTICATED,
    errors.ForbiddenError: StatusCode.PERMISSION_DENIED,
    errors.NotFoundError: StatusCode.NOT_FOUND,
    errors.TimeError: StatusCode.OUT_OF_RANGE,
    errors.WriterError: StatusCode.FAILED_PRECONDITION,
    errors.TooLargeError: StatusCode.RESOURCE_EXHAUSTED,
    errors.FullError: StatusCode.RESOURCE_EXHAUSTED,
    errors.UnavailableError: StatusCode.UNAVAILABLE,
}
# A client checks sizes itself, so RESOURCE_EXHAUSTED reads back as the later of its two errors: full.
_ERRORS = {code: error for error, code in _CODES.items()}


def status_of(error: errors.TrocarError) -> StatusCode:
    return next((code for kind, code in _CODES.items() if isinstance(error, kind)), StatusCode.INTERNAL)


def error_of(code: StatusCode) -> type[errors.TrocarError]:
    return _ERRORS.get(code, errors.TrocarError)

"""Maps exceptions to the error message and status that HTTP and the sockets share."""

from lemontable import _catalog
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import (
    IllegalMove,
    LemontableError,
    PackError,
    RecordError,
    RequestError,
)
from lemontable.table.messages import ErrorMessage


def to_error_message(
    error: RequestError | LemontableError, request_id: str | None = None
) -> ErrorMessage:
    if isinstance(error, IllegalMove):
        return ErrorMessage(request_id, error.code, error.reason, dict(error.details))
    if isinstance(error, LemontableError):
        codes = {PackError: ErrorCode.BAD_PACK, RecordError: ErrorCode.BAD_RECORD}
        code = codes.get(type(error), ErrorCode.BAD_SETUP)
        details = error.details if isinstance(error, PackError) else {}
        error = RequestError(code, **details, problem=str(error))
    reason = _catalog.say(_catalog.SHARED, f"refused-{error.code}", error.details)
    return ErrorMessage(request_id, error.code, reason, error.details)


def get_http_status(code: str) -> int:
    """Return 400 for a game's own code, which is not an `ErrorCode`."""
    return ErrorCode(code).status if code in ErrorCode else 400

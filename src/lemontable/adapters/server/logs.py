"""JSON-lines logging to standard error. Logs never contain a token, a name or a card."""

import logging
import os
import re
import traceback
from datetime import UTC, datetime

import msgspec

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "color_message"}
_FRAME = re.compile(r'^[ |]*(File ".*", line \d+, in \S+)$', re.MULTILINE)


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS},
        }
        if record.exc_info and (error := record.exc_info[1]):
            # asyncio appends the error's text or a callback's arguments to its message.
            line["event"] = re.split(r"[\n(<]", record.getMessage())[0].strip()
            line["traceback"] = _format_redacted_traceback(error)
        return msgspec.json.encode(line, enc_hook=repr).decode()


def _format_redacted_traceback(error: BaseException) -> str:
    """Format the frames, including a worker's, and the type. The message may be sensitive."""
    frames = _FRAME.findall("".join(traceback.format_exception(error)))
    reason = f": {os.strerror(error.errno)}" if isinstance(error, OSError) and error.errno else ""
    return "\n".join([*frames, type(error).__name__ + reason])


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter())
    # Libraries stay at WARNING. At lower levels they log WebSocket frames, which contain tokens.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("lemontable").setLevel(level.upper())

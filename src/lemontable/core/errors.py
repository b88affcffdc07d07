"""Every error that bad input can cause. Each one's text is fit to show to its author."""

import unicodedata
from collections.abc import Mapping
from types import MappingProxyType

from lemontable.core.error_codes import ErrorCode

type Details = Mapping[str, int | str]


class LemontableError(ValueError):
    """Something that a person or a program handed us cannot be used."""


class SetupError(LemontableError):
    """An unknown game or bot, or a bad player count, option or stack."""


class PackError(SetupError):
    """A card pack that cannot be played. `details` let a catalog say why in another language."""

    details: Details = MappingProxyType({})


class RecordError(LemontableError):
    """A record that cannot be replayed."""


class RecordWarning(UserWarning):
    """A record that opened, but only up to where it was cut off."""


class IllegalMove(LemontableError):
    """A refused move. `code` is stable; `details` are the numbers that `reason` was made from."""

    def __init__(self, code: str, reason: str, details: Details) -> None:
        super().__init__(code, reason, details)
        self.code = code
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return self.reason


class MalformedMove(IllegalMove):
    """Text that is no move of this game in any position."""


class MoveRejection:
    """Why a move is illegal. `details` are the variables of the game's message `refused-<code>`."""

    def __init__(self, code: str, **details: int | str) -> None:
        self.code = code
        self.details = details


class RequestError(Exception):
    """A rejected request. The catalogs format `refused-<code>` with `details` as variables."""

    def __init__(self, code: ErrorCode, **details: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


def harmless(text: str) -> str:
    """Someone's text without the control characters that a terminal would obey."""
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def quoted(value: object, longest: int = 40) -> str:
    """Someone's input, made safe and short enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= longest else text[: longest - 1] + "…"

"""Private. The optional packages, and what to say when one is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from lemontable.core.errors import LemontableError


class MissingExtra(LemontableError, ImportError):
    """An optional package is not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f'This needs {error.name}, which is optional: pip install "lemontable[{extra}]"'
        raise MissingExtra(message) from None

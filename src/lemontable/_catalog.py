"""The Fluent catalogs: `locale/<language>/*.ftl`, here and in each game's folder."""

import warnings
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from lemontable.core.errors import Details

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "pt-BR", "es")
SHARED = "lemontable"


class WordingWarning(UserWarning):
    """A message was worded with a gap in it. That is better than no message, but fails a test."""


def closest_language(tag: str) -> str:
    """Our language for a tag such as `pt_PT.UTF-8` or `es-MX`."""
    family = tag.replace("_", "-").partition(".")[0].partition("-")[0].lower()
    return next((known for known in LANGUAGES if known.partition("-")[0] == family), "en")


@cache
def source(package: str, language: str, *parts: str) -> str:
    """The named parts of a package's catalog, or all of them, as one Fluent file."""
    folder = files(package) / "locale" / language
    if not folder.is_dir():
        return "" if language == "en" else source(package, "en", *parts)
    found = sorted(folder.iterdir(), key=lambda file: file.name)
    wanted = (file for file in found if not parts or file.name.removesuffix(".ftl") in parts)
    return "\n".join(file.read_text("utf-8") for file in wanted)


def say(package: str, message: str, details: Details, language: str = "en") -> str:
    """Word a message, looking in the package's catalog before the shared one."""
    for owner in (package, SHARED):
        bundle = _bundle(owner, language)
        if bundle.has_message(message) and (pattern := bundle.get_message(message).value):
            text, errors = bundle.format_pattern(pattern, dict(details))
            for error in errors:
                warnings.warn(f"{message} in {language}: {error}", WordingWarning, stacklevel=2)
            return str(text)
    if language != "en":
        return say(package, message, details)
    raise LookupError(f"No catalog has the message {message}")


@cache
def _bundle(package: str, language: str) -> FluentBundle:
    # Imported late: a simulation that is never refused needs no words.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source(package, language)))
    return bundle

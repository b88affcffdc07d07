"""A descriptor whose catalog and built-in packs are files in its own package.

Each game's descriptor imports a part inside the method that creates it, so that importing
`lemontable` loads neither NumPy nor rich.
"""

from functools import cache
from importlib.resources import files

import tomli

from lemontable import _catalog
from lemontable.analysis.coach import coach_of
from lemontable.analysis.review import Progress, Review
from lemontable.core.effort import checkpoint
from lemontable.core.errors import Details
from lemontable.core.game import Descriptor
from lemontable.core.match import Match
from lemontable.core.pack import Pack, read_pack


class PackageDescriptor(Descriptor):
    @property
    def package(self) -> str:
        return type(self).__module__

    def say(self, message: str, details: Details, language: str = "en") -> str:
        return _catalog.say(self.package, message, details, language)

    def review(self, match: Match, progress: Progress = checkpoint) -> Review:
        """Coach a match as far as it has gone. It takes a second or two of CPU."""
        return coach_of(match.game).review(match, progress)

    def pack_text(self, name: str) -> str:
        return (files(self.package) / "packs" / f"{name}.toml").read_text("utf-8")

    def built_in_pack(self, name: str) -> Pack:
        return _built_in_pack(type(self), name)


@cache
def _built_in_pack(kind: type[PackageDescriptor], name: str) -> Pack:
    assert kind.pack_type is not None
    return read_pack(tomli.loads(kind().pack_text(name)), kind.pack_type, kind.name)

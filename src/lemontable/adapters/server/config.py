"""The options with which a server runs."""

from dataclasses import dataclass, replace
from pathlib import Path

from lemontable.adapters.server.network.public_url import PublicUrl
from lemontable.adapters.storage.location import DatabaseLocation
from lemontable.core.limits import Limits


@dataclass(frozen=True)
class ServerConfig:
    port: int
    lan: bool
    database: DatabaseLocation
    root_path: str
    limits: Limits
    public_url: PublicUrl | None
    take_home: Path | None

    @property
    def fingerprint(self) -> str:
        """Every option except `database`, because one file can have many paths."""
        return repr(replace(self, database=Path()))

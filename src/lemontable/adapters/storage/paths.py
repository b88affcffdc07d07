"""The paths of SQLite files. The launcher imports this module, so it must not load SQLAlchemy."""

from pathlib import Path

import platformdirs


def get_default_database_path() -> Path:
    return platformdirs.user_data_path("lemontable", appauthor=False) / "lemontable.db"


def get_lock_path(path: Path) -> Path:
    return Path(f"{path}.lock")

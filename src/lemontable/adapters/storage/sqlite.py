"""Opens an SQLite file for one server at a time, and writes only to a file that passes checks."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

import filelock
import sqlalchemy as sql

from lemontable.adapters.storage.paths import get_lock_path
from lemontable.adapters.storage.schema import UnusableDatabaseError, check_version, migrate

# How long a write waits for another program's lock before it fails.
BUSY_TIMEOUT_SECONDS = 1.0

# `quick_check` reports this for a file that is intact except for one row's value.
_CORRUPT_VALUE_MESSAGE = re.compile(r"\w+ value in (entries|notes)\.\w+")
# These are header bytes 18 and 19 until the file is first opened in WAL mode.
_ROLLBACK_JOURNAL_HEADER = b"\1\1"


@contextmanager
def open_sqlite(path: Path) -> Iterator[sql.Engine]:
    path = path.expanduser().resolve()
    if path.is_dir():
        raise UnusableDatabaseError(f"{path} is a folder. Give --db the name of a file.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except FileExistsError, NotADirectoryError:
        raise UnusableDatabaseError(
            f"{path.parent} is not a folder. Give --db another path."
        ) from None
    with _lock_database(path):
        engine = sql.create_engine(
            "sqlite://",
            creator=lambda: _connect(path),
            poolclass=sql.QueuePool,
            hide_parameters=True,
        )
        try:
            _prepare_database(engine, path)
            yield engine
        finally:
            engine.dispose()


@contextmanager
def read_sqlite(path: Path, *, in_use: bool = False) -> Iterator[sql.Connection]:
    """Verify the database and open it read-only. Unless `in_use`, no server may have it open."""
    path = path.expanduser().resolve()
    if not path.is_file():
        raise UnusableDatabaseError(f"There is no database at {path}.")
    has_wal = Path(f"{path}-wal").exists()
    # Create no lock file or WAL, because a backup's directory may be read-only.
    mode = "mode=ro" if has_wal else "immutable=1"
    with ExitStack() as stack:
        if get_lock_path(path).exists() and not (in_use and has_wal):
            stack.enter_context(_lock_database(path))
        with _translate_errors(path):
            connection = stack.enter_context(_open_verified(path, mode))
        yield connection


def build_file_uri(path: PurePath) -> str:
    """`as_uri` would put a Windows share's server in the authority, which SQLite rejects."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")))


@contextmanager
def _lock_database(path: Path) -> Iterator[None]:
    lock = filelock.FileLock(get_lock_path(path), blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise UnusableDatabaseError(
            f"Another Lemontable server is already using {path}. "
            "Stop that one, or give this one its own file with --db."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _prepare_database(engine: sql.Engine, path: Path) -> None:
    with _translate_errors(path):
        if path.exists():
            _reject_stale_wal(path)
            with _open_verified(path, "mode=ro"):
                pass
        else:
            # The file is private because it holds the deals of games in progress.
            path.touch(mode=0o600)
        with engine.begin() as connection:
            # Python's driver would otherwise commit each CREATE on its own.
            connection.exec_driver_sql("BEGIN")
            migrate(connection)
        with engine.connect() as connection:
            # Checkpoint the migration, and anything that a killed server left in the WAL.
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")


def _reject_stale_wal(path: Path) -> None:
    """SQLite would apply the WAL of a replaced database to the restored backup."""
    wal_path = Path(f"{path}-wal")
    with path.open("rb") as file:
        is_backup = file.read(20)[18:] == _ROLLBACK_JOURNAL_HEADER
    if is_backup and wal_path.exists() and wal_path.stat().st_size:
        raise UnusableDatabaseError(
            f"{path} is a backup, but {wal_path.name} beside it belongs to the database that it "
            "replaced. Move that file away, and start again."
        )


@contextmanager
def _translate_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sql.exc.OperationalError as error:
        raise UnusableDatabaseError(f"Cannot open {path}: {error.orig}.") from None
    except sql.exc.DatabaseError as error:
        raise _create_corruption_error(path, error.orig) from None


@contextmanager
def _open_verified(path: Path, mode: str) -> Iterator[sql.Connection]:
    def connect_read_only() -> sqlite3.Connection:
        return sqlite3.connect(
            f"{build_file_uri(path)}?{mode}", uri=True, timeout=BUSY_TIMEOUT_SECONDS
        )

    reader = sql.create_engine("sqlite://", creator=connect_read_only, poolclass=sql.NullPool)
    with reader.connect() as connection:
        results = connection.exec_driver_sql("PRAGMA quick_check").scalars().all()
        if not all(
            result == "ok" or _CORRUPT_VALUE_MESSAGE.fullmatch(result) for result in results
        ):
            raise _create_corruption_error(path, "it fails SQLite's own check")
        check_version(connection, str(path))
        yield connection


def _create_corruption_error(path: Path, cause: object) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"{path} is damaged or is not a database ({cause}), and is untouched. "
        "Restore a backup, or choose another file with --db."
    )


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS, check_same_thread=False)
    # On macOS, a plain fsync does not flush the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    # Names from a deleted table must not remain in free pages.
    connection.execute("PRAGMA secure_delete=ON")
    return connection

"""Opens a PostgreSQL database, which other servers may be opening concurrently."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
import sqlalchemy as sql
from psycopg.conninfo import conninfo_to_dict

from lemontable.adapters.storage.schema import UnusableDatabaseError, check_version, migrate
from lemontable.core.errors import SetupError

PostgresConnection = psycopg.Connection[tuple[Any, ...]]

# The URL can override these. Without them, a network failure goes undetected for many minutes.
_DEFAULTS = {
    "application_name": "lemontable",
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}
_SETTINGS = """
    SET client_encoding = 'UTF8';
    SET default_transaction_isolation = 'read committed';
    SET extra_float_digits = 3;
    SET lock_timeout = '1s';
    SET idle_in_transaction_session_timeout = '20s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
_MIGRATION_LOCK = int.from_bytes(b"lemontab")

_log = logging.getLogger(__name__)


class PostgresDatabase:
    def __init__(self, url: str) -> None:
        try:
            url_parameters = conninfo_to_dict(url)
        except psycopg.Error, ValueError:
            url_parameters = None
        # An unescaped @ or / puts part of the password in fields that error messages quote.
        if (
            url_parameters is None
            or "@" in f"{url_parameters.get('host')}{url_parameters.get('dbname')}"
            or not re.fullmatch(r"[\d,]*", str(url_parameters.get("port", "")))
        ):
            raise SetupError(
                "That URL is not like postgresql://USER:PASSWORD@HOST:PORT/NAME. "
                "In a password, write @ as %40, / as %2F and % as %25."
            )
        self._parameters: dict[str, Any] = {**_DEFAULTS, **url_parameters}
        self.name = f"The PostgreSQL database {url_parameters.get('dbname', '')}".rstrip()

    def connect(self) -> PostgresConnection:
        """Use autocommit, so that a server that freezes holds no lock."""
        connection = psycopg.connect(**self._parameters, autocommit=True)
        try:
            connection.execute(_SETTINGS)
        except psycopg.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def open(self) -> Iterator[sql.Engine]:
        with self._open_engine() as engine:
            self._prepare_schema(engine)
            yield engine

    @contextmanager
    def read_snapshot(self) -> Iterator[sql.Connection]:
        """Yield a consistent snapshot despite concurrent writes, without migrating the schema."""
        with (
            self._open_engine() as engine,
            self.transaction(engine, "REPEATABLE READ") as connection,
        ):
            check_version(connection, self.name)
            yield connection

    @contextmanager
    def transaction(
        self, engine: sql.Engine, isolation: str = "READ COMMITTED"
    ) -> Iterator[sql.Connection]:
        """This is for migrations and copies only, never for play."""
        try:
            with engine.execution_options(isolation_level=isolation).begin() as connection:
                connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
                yield connection
        except (sql.exc.DBAPIError, psycopg.Error) as error:
            raise UnusableDatabaseError(
                f"{self.name} cannot be used: {format_cause(error)}"
            ) from None

    @contextmanager
    def _open_engine(self) -> Iterator[sql.Engine]:
        engine = sql.create_engine(
            "postgresql+psycopg://",
            creator=self.connect,
            isolation_level="AUTOCOMMIT",
            pool_pre_ping=True,
            hide_parameters=True,
        )
        try:
            yield engine
        finally:
            engine.dispose()

    def _prepare_schema(self, engine: sql.Engine) -> None:
        with self.transaction(engine) as connection:
            if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                raise UnusableDatabaseError(
                    f"{self.name} cannot hold every name. Make one with `createdb -E UTF8`."
                )
            connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            check_version(connection, self.name)
            migrate(connection)


def format_cause(error: Exception) -> str:
    """Return only the driver's first line, because the rest may quote rows that hold secrets."""
    return " ".join(str(getattr(error, "orig", None) or error).partition("\n")[0].split())


def log_failure(error: Exception) -> None:
    _log.error("storage failed", extra={"cause": format_cause(error)})

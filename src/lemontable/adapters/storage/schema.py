"""The database schema, with its version check and migration."""

from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from lemontable.application.codes import CODE_LENGTH
from lemontable.core.errors import LemontableError

KEY_LENGTH = 16

metadata = sql.MetaData()

# Range queries on codes need byte order, not the collation of the database's locale.
_Code = sql.String(KEY_LENGTH).with_variant(sql.String(KEY_LENGTH, collation="C"), "postgresql")

# The primary key prevents forks: only one of two writers can insert a log's next entry.
entries = sql.Table(
    "entries",
    metadata,
    sql.Column("code", _Code, primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("body", sql.Text, nullable=False),
    sqlite_with_rowid=False,
)

# On PostgreSQL, `claim` is the random lease id that every write to a code's logs must present.
owners = sql.Table(
    "owners",
    metadata,
    sql.Column("code", _Code, primary_key=True),
    sql.Column("claim", sql.BigInteger, nullable=False),
    sql.Column("claimed_at", sql.Double, nullable=False),
    sqlite_with_rowid=False,
)

# This holds metadata that can be lost without harm, such as the age of each log.
notes = sql.Table(
    "notes",
    metadata,
    sql.Column("key", _Code, primary_key=True),
    sql.Column("body", sql.Text, nullable=False),
    sqlite_with_rowid=False,
)


class UnusableDatabaseError(LemontableError):
    """The database cannot be served, and has not been modified."""


def check_version(connection: sql.Connection, name: str) -> None:
    version = MigrationContext.configure(connection).get_current_revision()
    known_revisions = {
        script.revision
        for script in ScriptDirectory.from_config(_create_alembic_config()).walk_revisions()
    }
    if version is None and sql.inspect(connection).get_table_names():
        raise UnusableDatabaseError(f"{name} belongs to another program. Choose another with --db.")
    if version is not None and version not in known_revisions:
        raise UnusableDatabaseError(
            f"{name} was made by a newer Lemontable (schema {version}), and is untouched. "
            "Upgrade Lemontable, or choose another database with --db."
        )


def count_rooms(connection: sql.Connection) -> int:
    root_codes = sql.func.substr(entries.c.code, 1, CODE_LENGTH).distinct()
    return connection.execute(sql.select(sql.func.count(root_codes))).scalar_one()


def migrate(connection: sql.Connection) -> None:
    config = _create_alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _create_alembic_config() -> Config:
    config = Config()
    directory = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", directory.replace("%", "%%"))
    return config

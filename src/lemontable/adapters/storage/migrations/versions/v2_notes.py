"""Create the `notes` table."""

import sqlalchemy as sql
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    key = sql.String(16).with_variant(sql.String(16, collation="C"), "postgresql")
    op.create_table(
        "notes",
        sql.Column("key", key, primary_key=True),
        sql.Column("body", sql.Text, nullable=False),
        sqlite_with_rowid=False,
    )

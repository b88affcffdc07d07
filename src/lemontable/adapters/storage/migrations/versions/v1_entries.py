"""Create the `entries` and `owners` tables."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    code = sql.String(16).with_variant(sql.String(16, collation="C"), "postgresql")
    op.create_table(
        "entries",
        sql.Column("code", code, primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("at", sql.Double, nullable=False),
        sql.Column("body", sql.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "owners",
        sql.Column("code", code, primary_key=True),
        sql.Column("claim", sql.BigInteger, nullable=False),
        sql.Column("claimed_at", sql.Double, nullable=False),
        sqlite_with_rowid=False,
    )

"""Reads rows that may be corrupt.

Text is fetched as bytes. On invalid UTF-8, a driver would fail the whole query and quote the row in
its error.
"""

from collections.abc import Generator
from typing import Any

import sqlalchemy as sql

from lemontable.adapters.storage.schema import KEY_LENGTH, entries, notes


def cast_to_bytes(db: sql.Connection, text: sql.ColumnElement[Any]) -> sql.ColumnElement[Any]:
    if db.dialect.name == "postgresql":
        return sql.func.textsend(text)
    return sql.cast(text, sql.LargeBinary)


def decode_text(data: bytes | None) -> str:
    """Decode an invalid byte as a lone surrogate, which the JSON decoder rejects."""
    return (data or b"").decode(errors="surrogateescape")


def read_portable_rows(db: sql.Connection, table: sql.Table) -> Generator[tuple[Any, ...]]:
    """Yield the rows of `table` in key order, with values that both databases accept.

    A corrupt body stays unparseable, and a row with a corrupt key is skipped.
    """
    if table is notes and not sql.inspect(db).has_table(notes.name):
        return
    key, *_, body = table.columns
    query = sql.select(cast_to_bytes(db, key), cast_to_bytes(db, body)).order_by(*table.primary_key)
    if table is entries:
        number, at = entries.c.number, sql.cast(entries.c.at, sql.Double)
        query = query.add_columns(number, sql.func.coalesce(at, 0.0)).where(
            number.between(0, 2**31 - 1), number == sql.cast(number, sql.Integer)
        )
    with db.execute(query.execution_options(yield_per=1000)) as rows:
        for row in rows:
            name, text = row[:2]
            if _sanitize_text(name) == decode_text(name) and len(name or b"") <= KEY_LENGTH:
                yield decode_text(name), *row[2:], _sanitize_text(text)


def _sanitize_text(data: bytes | None) -> str:
    text = decode_text(data)
    clean = text.encode(errors="replace").decode().replace("\0", "?")
    return text if clean == text else f"damaged {clean}"

"""Each game's page lists its view's fields and its events, as the types have them."""

import re
from pathlib import Path

import pytest
from msgspec import inspect

from lemontable.core.match import Stopped
from lemontable.games import GAMES

PAGES = sorted((Path(__file__).parents[2] / "docs/bot-writers/games").glob("*.md"))


def structs_in(kind):
    """Name and fields of every Struct that a type holds, at any depth."""
    match kind:
        case inspect.StructType(fields=fields):
            yield kind.cls.__name__, [field.name for field in fields]
            inner = [field.type for field in fields]
        case inspect.UnionType(types=inner) | inspect.TupleType(item_types=inner):
            pass
        case inspect.CollectionType(item_type=item) | inspect.Metadata(type=item):
            inner = [item]
        case _:
            inner = []
    for part in inner:
        yield from structs_in(part)


def rows_of(page, heading):
    table = page.read_text("utf-8").partition(f"\n| {heading} |")[2].partition("\n\n")[0]
    rows = [row.split("|")[1:3] for row in table.splitlines()[2:]]
    return [[re.findall(r"`(\w+)`", cell) for cell in row] for row in rows]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_page_lists_every_field_and_no_other(page):
    descriptor = GAMES[page.stem]
    types = (descriptor.view_type, descriptor.event_type | Stopped)
    listed = {name: fields for [name], fields in rows_of(page, "Part") + rows_of(page, "Event")}
    listed[types[0].__name__] = [f for fields, _ in rows_of(page, "View field") for f in fields]
    assert listed == {n: f for kind in inspect.multi_type_info(types) for n, f in structs_in(kind)}

import re

import pytest
from rich.console import Console

import lemontable
from tests.games.good_deals.packs import pack_with

NAMES = ["[red]Ana", "Ben", "C" * 40, "Dev", "Eva", "Finn"]


def drawing_of(match, language="en"):
    return match.game.descriptor.create_drawing(match.game, NAMES, language)


def shown(drawn):
    console = Console(width=200, color_system=None)
    with console.capture() as captured:
        console.print(drawn)
    return captured.get()


def test_each_bid_stands_under_the_product_that_it_would_win():
    match = lemontable.new_match("good-deals", 3, seed=0, stack={"products": [1, 24, 14]})
    match.play(0, "bid 4")
    match.play(1, "bid 9")
    lines = shown(drawing_of(match).table(match.observe(2).view)).splitlines()
    rows = [[cell.strip() for cell in line.split("│")[1:-1]] for line in lines if "│" in line]
    assert list(zip(*rows, strict=True)) == [
        ("24", "Rocket", "A$9", "Ben"),
        ("14", "Bicycle", "A$4", "[red]Ana"),
        ("1", "Pencil", "no bid yet", ""),
    ]


@pytest.mark.parametrize(("players", "language"), [(2, "es"), (4, "en"), (6, "pt-BR")])
def test_a_whole_game_is_told_and_fits_eighty_columns(players, language):
    match = lemontable.new_match("good-deals", players, seed=1, options={"challenge": True})
    drawing, bot = drawing_of(match, language), lemontable.new_bot("random", match.game, seed=1)
    while match.result is None:
        match.play(match.waiting[0], bot.choose(match.observe(match.waiting[0])))
        table = shown(drawing.table(match.observe(0).view))
        assert max(len(line.rstrip()) for line in table.splitlines()) <= 80
    for event in match.observe(0).events:
        assert re.fullmatch(r"[^{}]+\.\s*", shown(drawing.event(event)))
    assert all(heading and text for heading, text in [*drawing.rules(), *drawing.move_help()])


def test_a_custom_packs_names_are_drawn():
    match = lemontable.new_match(
        "good-deals", 2, seed=0, options={"pack": pack_with({})}, stack={"products": [7, 3]}
    )
    assert "Thing 7" in shown(drawing_of(match).table(match.observe(0).view))

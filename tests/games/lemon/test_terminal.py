import random
import re

import pytest
from rich.cells import cell_len
from rich.console import Console

import lemontable
from lemontable._catalog import LANGUAGES

NAMES = ["[bold]Ana", "W" * 40, "Cleo", "Dev", "Eva", "Finn", "Gia"]


def drawing_of(match, language="en"):
    return match.game.descriptor.create_drawing(match.game, NAMES, language)


def printed(renderable):
    console = Console(width=200, color_system=None)
    with console.capture() as capture:
        console.print(renderable)
    return capture.get()


def test_the_table_shows_cards_as_they_are_typed_and_only_the_viewers_own_hand():
    stack = {"cards": ["7H", "2C", "3C", "4C", "7C", "7D", "7S", "KS", "9C", "9D", "9H", "9S"]}
    match = lemontable.new_match("lemon", 2, seed=1, stack=stack)
    match.play(0, "look 2")
    match.play(0, "look 1")
    own, rivals = (printed(drawing_of(match).table(match.observe(seat).view)) for seat in (0, 1))
    assert "[bold]Ana" in own
    assert ">1< [9] 3 4 5 6" in own
    assert "[2C] [3C] [4C] [7H]" in own
    assert "[7C] [7D] [7S] [KS]" in own
    assert "KS" not in rivals


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("lemon", 4, {"teams": True}), ("limonada", 2, {}), ("limonada", 7, {})],
)
def test_a_whole_game_is_worded_and_fits_80_columns(game, players, options, language):
    match = lemontable.new_match(game, players, seed=2, options=options)
    bots = [lemontable.new_bot("easy", match.game, seed=seed) for seed in range(players)]
    chance, drawing = random.Random(2), drawing_of(match, language)
    tables = []
    while match.result is None:
        seat = chance.choice(match.waiting)
        match.play(seat, bots[seat].choose(match.observe(seat)))
        if match.result or chance.random() < 0.02:
            tables += printed(drawing.table(match.observe(0).view)).splitlines()
    assert max(map(cell_len, tables)) <= 80
    told = [str(drawing.event(event) or "") for event in match.observe(0).events]
    assert drawing.say(f"{game}-call") in told[-1]
    # Fluent leaves a missing variable's bare name in its place.
    assert not {"name", "by", "names", "count"} & set(re.findall(r"\w+", " ".join(told)))
    assert ("Uno" in str(drawing.rules())) == (game == "limonada")
    assert all(match.game.rules.read(move.lower().split()) for move, _ in drawing.move_help())
    assert drawing.score(3).startswith("3 ")

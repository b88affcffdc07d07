import io
import random

import pytest
from rich.console import Console

import lemontable
from lemontable.games.lemonade_stand.terminal import Drawing
from lemontable.games.lemonade_stand.view import DayPlayed

NAMES = [f"[red]{seat}" + "W" * 34 for seat in range(8)]


def drawn(picture):
    console = Console(file=io.StringIO(), width=80)
    console.print(picture)
    return console.file.getvalue()


def example_match():
    return lemontable.new_match(
        "lemonade-stand", 1, seed=0, options={"start_cents": 45}, stack={"weather": [5, 2]}
    )


def test_a_day_is_told_as_the_sums_that_made_it():
    match = example_match()
    match.play(0, "price 15 cups 10 10 signs 25")
    [day] = [event for event in match.observe(0).events if isinstance(event, DayPlayed)]
    text = drawn(Drawing(match.game, ["Ana"], "en").event(day))
    assert "4 weather + 6 signs - 3 high price → 7" in text
    assert "6 x 10¢ → 60¢" in text
    assert "60¢ - 45¢ → +15¢" in text


@pytest.mark.parametrize(
    ("setting", "degrees"), [("en_US.UTF-8", "78°F"), ("en_GB.UTF-8", "26°C"), ("C", "26°C")]
)
def test_temperatures_follow_the_locale(monkeypatch, setting, degrees):
    monkeypatch.setenv("LC_ALL", setting)
    match = example_match()
    assert degrees in drawn(Drawing(match.game, ["Ana"], "en").table(match.view(0)))


def test_the_example_moves_are_legal():
    options = {"start_cents": 160}
    match = lemontable.new_match("lemonade-stand", 1, options=options, stack={"dollars": [1]})
    examples = [move for move, _ in Drawing(match.game, ["Ana"], "en").move_help()]
    assert len(examples) == 3
    assert set(examples) <= set(match.moves(0))


@pytest.mark.parametrize("language", ["en", "pt-BR", "es"])
def test_a_whole_crowded_game_is_drawn_with_names_as_typed(language):
    match = lemontable.new_match("lemonade-stand", 8, seed=1, options={"start_cents": 160})
    drawing, chance = Drawing(match.game, NAMES, language), random.Random(1)
    medium = lemontable.new_bot("medium", match.game, seed=1)
    assert "[red]7" in drawn(drawing.table(match.view(0)))
    while match.result is None:
        seat = chance.choice(match.waiting)
        match.play(seat, medium.choose(match.observe(seat)))
    told = [picture for event in match.observe(0).events if (picture := drawing.event(event))]
    assert all("[red]" in drawn(picture) for picture in told)
    ledger = drawn(drawing.table(match.view(None))).splitlines()
    assert ledger[-1].split()[1:] == [drawing.score(score) for score in match.result.scores]
    assert len(drawing.rules()) == 7


def test_the_ledger_adds_up_from_the_start_with_mommys_nickels():
    match = lemontable.new_match("lemonade-stand", 1, seed=1, options={"days": 2, "start_cents": 5})
    for _ in range(2):
        match.play(0, "price 5 signs 5")
    rows = drawn(Drawing(match.game, ["Ana"], "en").table(match.view(None))).splitlines()
    assert [row.split()[-1] for row in rows[-5:]] == ["$1.05", "-5¢", "-5¢", "+10¢", "$1.05"]

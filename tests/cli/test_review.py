"""`lemontable review`."""

import json

import pytest
from typer.testing import CliRunner

import lemontable
from lemontable.cli import app
from tests.games.coaching import play_on
from tests.games.setups import every_game_with


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.jsonl"


def save(file, game, moves=None, **more):
    match = play_on(lemontable.new_match(game, 2, seed=1, **more), moves=moves)
    match.save(file)
    return match


def review(file, *arguments):
    return CliRunner().invoke(app, ["review", str(file), *arguments], env={"LC_ALL": "en"})


@every_game_with("coach")
def test_a_review_is_plain_text_that_fits_a_terminal(file, game):
    match = save(file, game, moves=12, names=["Ana", "[red]\x1b[2JBen"])
    printed = review(file).stdout
    assert "Ana" in printed and "[red]\ufffd[2JBen" in printed
    assert max(map(len, printed.splitlines())) <= 80
    assert ("ended early" in printed) == (match.result is None)
    assert ("terminou antes" in review(file, "--language", "pt").stdout) == (match.result is None)


def test_json_has_each_seats_terms_and_decisions(file):
    match = save(file, "lemonade-stand", options={"dollar_effects": False})
    seats = json.loads(review(file, "--json").stdout)["seats"]
    for seat, score in zip(seats, match.result.scores, strict=True):
        total = seat["expected"] + seat["luck"] + seat["rivals"] - seat["cost"]
        assert total == pytest.approx(score) == seat["score"]
        assert [{"move", "best", "cost"} <= set(each) for each in seat["decisions"]] == [True] * 7


def test_the_text_opens_for_a_child_and_its_three_parts_add_up(file):
    match = save(file, "lemonade-stand", options={"days": 2})
    opening, rest = review(file).stdout.split("For grown-ups\n")[:2]
    assert "\n  + " in opening and "\n  > " in opening
    average, luck, choices, score = (int(row.split()[-1]) for row in rest.splitlines()[:4])
    assert average + luck + choices == score == match.result.scores[0]


def test_a_cut_record_is_reviewed_with_a_warning_and_a_damaged_one_names_its_line(file):
    save(file, "lemonade-stand")
    text = file.read_text()
    file.write_text(text[:-9])
    result = review(file, "--json")
    assert "is cut off" in result.stderr and json.loads(result.stdout)["stopped"]
    header, _, *rest = text.splitlines()
    file.write_text("\n".join([header, '{"seat": 0, "move": "bid 3"}', *rest]))
    error = review(file).exception
    assert isinstance(error, lemontable.RecordError) and "Line 2" in str(error)

"""`lemontable pack report`, and the figures and charts in it."""

import io
import sys

import pytest
from typer.testing import CliRunner

import lemontable
from lemontable.cli import app
from lemontable.cli.charts import print_chart
from lemontable.core.chart import Bar, Chart
from lemontable.core.errors import PackError
from lemontable.core.rules import Over
from lemontable.games import GAMES
from lemontable.lab.pack_report import seat_edges, skill_share
from tests.games.good_deals.packs import pack_with
from tests.games.lemonade_stand.packs import effect, steady_pack


def report(tmp_path, game, *arguments):
    file = tmp_path / "pack.toml"
    file.write_text(GAMES[game].pack_text(GAMES[game].packs[0]), "utf-8")
    return CliRunner().invoke(app, ["pack", "report", str(file), "--games", "3", *arguments])


def figures(name, options):
    game = lemontable.new_match(name, 2, options=options).game
    return {
        chart.title: values(chart) for chart in game.descriptor.create_pack_charts(game, range(2))
    }


def values(chart):
    return {bar.label: bar.value for bar in chart.bars}


@pytest.mark.parametrize("game", [name for name in GAMES if GAMES[name].pack_type])
def test_charts_go_to_standard_output_and_progress_to_standard_error(tmp_path, game):
    result = report(tmp_path, game)
    assert result.exit_code == 0
    for title in ("How often each price is best", "The edge of each seat", "How much is skill"):
        assert title in result.stdout
    games = 3 * (1 + len(GAMES[game].bot_levels))
    assert f"{games}/{games}" in result.stderr and f"{games}/{games}" not in result.stdout


def test_a_solo_report_has_no_seats(tmp_path):
    result = report(tmp_path, "lemonade-stand", "--players", "1", "--option", "days=2")
    assert "How much is skill" in result.stdout and "seat" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--players", "9"], "2 to 6"), (["--option", "pack=x"], "FILE"), (["--games", "0"], "games")],
)
def test_a_bad_argument_is_a_usage_error(tmp_path, arguments, cause):
    result = report(tmp_path, "good-deals", *arguments)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = CliRunner().invoke(app, ["pack", "report", str(tmp_path / "absent.toml")])
    assert isinstance(result.exception, PackError) and "absent.toml" in str(result.exception)


def test_the_report_finds_the_only_good_price_and_a_useless_card():
    cards = {1: [effect("owner", "cents", 15)], 2: [effect("owner", "cups", 3, when=["rain"])]}
    found = figures("lemonade-stand", {"pack": steady_pack(cards, demand=15), "days": 2})
    assert found["How often each price is best"] == {"5 cents": 0, "10 cents": 0, "15 cents": 1}
    added = found["What each dollar card adds"]
    assert added["1 Card"] >= 15 and added["2 Card"] == pytest.approx(0)
    assert found["How often each dollar card is best laid"]["2 Card"] == 0


def test_the_report_measures_each_challenge():
    found = figures("good-deals", {"pack": pack_with({1: ("fixed", 7), 2: ("fixed", 7)})})
    assert found["What each challenge does"] == {"1 Card": 7, "2 Card": 7}
    assert found["How often challenges change the winner"] == {"Changed": 0}


def test_a_tie_is_split_between_seats():
    results = [Over.highest_wins(scores) for scores in ([2, 1], [1, 1])]
    assert values(seat_edges(results, "", "")) == {"Seat 1": 0.75, "Seat 2": 0.25}


@pytest.mark.parametrize(
    ("easy", "medium", "cause"),
    [([1, 1], [5, 5], "Skill"), ([1, 5], [1, 5], "The deal"), ([1, 5], [5, 1], "Whims and rivals")],
)
def test_a_difference_in_scores_is_put_down_to_its_cause(easy, medium, cause):
    assert values(skill_share({"easy": easy, "medium": medium}))[cause] == 1


def test_a_chart_suits_a_plain_terminal_and_obeys_no_escape(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", "replace")
    monkeypatch.setattr(sys, "stdout", terminal)
    print_chart(Chart("Title", "Note", (Bar("Limão\x1b", -1), Bar("Up", 2)), "+.0f"))
    terminal.seek(0)
    down, up = terminal.read().splitlines()[-2:]
    assert down.startswith("  Lim?o? " + "#" * 10 + " ") and down.endswith("-1")
    assert up.startswith("  Up     " + " " * 10 + "#" * 20) and up.endswith("+2")

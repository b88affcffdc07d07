import datetime
import json
from functools import partial

from playwright.sync_api import expect

from lemontable.analysis.puzzles import new_puzzle, setter_of
from lemontable.games import GAMES, set_up
from tests.browser.editions import steps
from tests.browser.editions.steps import STARTUP_TIMEOUT_MS

# On this date the daily puzzle is of the game whose coach does the most arithmetic.
DAY, GAME = "2027-01-03", GAMES["good-deals"]


def test_the_one_file_sets_the_same_daily_puzzle_as_a_server_and_saves_who_solved_it(open_file):
    puzzle = new_puzzle(partial(set_up, GAME.name), setter_of(GAME), 3, DAY)
    noon = datetime.datetime.fromisoformat(f"{DAY} 12:00").timestamp() * 1000
    on_that_day = f"""{{
      const ahead = {noon} - Date.now();
      Date = class extends Date {{
        constructor(...given) {{ super(...(given.length ? given : [Date.now() + ahead])); }}
      }};
    }}"""
    page = open_file(init_script=on_that_day).page
    steps.follow_links(page, "Adventures", "Today’s puzzle")
    expected_text = [GAME.say(c.played.message, c.played.details_in("en")) for c in puzzle.choices]
    expect(page.locator(".puzzle-choices button > span")).to_have_text(
        expected_text, timeout=STARTUP_TIMEOUT_MS
    )
    page.locator(".puzzle-choices button").nth(puzzle.answer).click()
    expect(page.locator(".puzzle-reply")).to_contain_text("Yes!")

    steps.follow_links(page, "Adventures", "Your summer")
    steps.press_button(page, "Play week 1")
    expect(page.locator(".bar")).to_contain_text("Goal")
    steps.follow_links(page)
    saved = json.loads(steps.download_file(page, "Save everything").read_text("utf-8"))
    [child], [table] = saved["household"]["children"], saved["tables"]
    assert child["daily"] == DAY and [*table["owners"].values()] == [child["id"]]

"""My games, the ledger and reviews attribute each item to the right game and player."""

import re

from playwright.sync_api import expect

import lemontable
from tests.browser.test_review import open_review
from tests.games.coaching import play_on
from tests.games.lemon.test_coach import frozen_race, team_race

NARROW_VIEWPORT = {"width": 320, "height": 640}
STORED = "JSON.parse(localStorage.getItem('lemontable:1:/:games')).map(({ id, at }) => [id, at])"


def open_record(visitor, file):
    visitor.page.goto("games")
    visitor.page.locator("input[type=file]").set_input_files(file)
    expect(visitor.page.locator(".stepper")).to_be_visible()
    visitor.page.goto("games")


def review_match(visitor, match, directory):
    match.save(directory / "game.jsonl")
    open_record(visitor, directory / "game.jsonl")
    visitor.page.locator(".finished-game .primary").first.click()
    expect(visitor.page.locator(".review-headline")).to_be_visible()
    visitor.page.get_by_text("For grown-ups").click()
    expect(visitor.page.locator(".chart").first).to_be_visible()
    return visitor.page.locator(".review")


def test_a_double_tap_removes_one_game_and_undo_puts_it_back_in_its_place(visit, tmp_path):
    ana = visit(NARROW_VIEWPORT)
    for seed in range(3):
        play_on(lemontable.new_match("lemon", seed=seed), moves=2).save(tmp_path / "game.jsonl")
        open_record(ana, tmp_path / "game.jsonl")
    first, second, third = ana.page.evaluate(STORED)
    ana.get_button("Remove from this device").first.dblclick()
    expect(ana.get_button("Undo")).to_have_count(1)
    assert ana.page.evaluate(STORED) == [second, third]
    ana.check_screen()
    ana.get_button("Remove from this device").first.press("Enter")
    ana.page.keyboard.press("Enter")
    assert ana.page.evaluate(STORED) == [third]
    ana.page.keyboard.press("Tab")
    ana.page.keyboard.press("Enter")
    ana.get_button("Undo").dblclick()
    assert ana.page.evaluate(STORED) == [first, second, third]
    expect(ana.get_button("Remove from this device")).to_have_count(3)


def test_a_game_is_listed_once_and_keeps_its_date_and_its_ledger_adds_up(visit, server, tmp_path):
    options = {"days": 2, "start_cents": 5, "dollar_effects": False}
    code, [token] = server.create_table("lemonade-stand", 1, options=options)
    with server.connect(code, token) as player:
        for _ in range(2):
            player.move("price 5 signs 5")
    ana = visit(NARROW_VIEWPORT).open_table(code, token)
    ledger = ana.page.get_by_role("table", name="ledger")
    expect(ledger.locator("td")).to_have_text(["5¢ + Dollar card", "−5¢", "−5¢", "+10¢", "$1.05"])
    expect(ledger.get_by_role("row", name="Mommy")).to_be_visible()
    with ana.page.expect_download() as download:
        ana.get_button("Save record").click()
    ana.check_screen()
    stored = ana.page.evaluate(STORED)
    ana.page.reload()
    ana.get_button("Step through").click()
    text = download.value.path().read_text("utf-8")
    (tmp_path / "game.jsonl").write_text(text, "utf-8-sig", newline="\r\n")
    open_record(ana, tmp_path / "game.jsonl")
    assert ana.page.evaluate(STORED) == stored and len(stored) == 1


def test_someone_who_comes_back_is_told_that_a_bot_played_and_so_is_their_review(visit, server):
    options = {"days": 2, "dollar_effects": False, "start_cents": 100}
    code, tokens = server.create_table("lemonade-stand", people=2, options=options)
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as away:
        away.request("leave")
        ana.wait_for_state(lambda state: state["view"]["stands"][1]["sealed"])
        ben = visit().open_table(code, tokens[1])
        ben.get_button("I’m back").click()
        expect(ben.page.locator(".toast")).to_contain_text("A bot made 1 move for")
        for _ in range(2):
            ana.move("price 5 cups 5")
        assert away.move("price 15 signs 25")["type"] == "ack"
    open_review(ben)
    summary = ben.page.locator(".review")
    expect(summary).to_contain_text("Moves made by a bot: 1.")
    expect(summary).to_contain_text("You made your first choice.")


def test_a_teams_review_says_who_finished_each_pile(visit, tmp_path):
    hint_text = review_match(visit(NARROW_VIEWPORT), team_race(), tmp_path)
    expect(hint_text).to_contain_text("The team finished 1 of 6 piles, and Ana finished 0 of those")
    expect(hint_text).to_contain_text("Piles finished by Cleo: #1")


def test_a_review_blames_neither_unplayed_cards_nor_a_frozen_player(visit, tmp_path):
    ana = visit(NARROW_VIEWPORT)
    hint_text = review_match(ana, frozen_race(), tmp_path)
    expect(hint_text).to_contain_text("Player 2 caught you")
    expect(hint_text.locator(".review-card .review-verdict")).to_have_text(["Frozen"])
    ana.check_screen()
    stopped = lemontable.new_match("lemonade-stand", seed=5, options={"dollar_effects": False})
    stopped.stop()
    expect(review_match(ana, stopped, tmp_path)).not_to_contain_text(re.compile("The cards were"))

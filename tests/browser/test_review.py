"""The review page, second tries and hints."""

import re

import pytest
from playwright.sync_api import expect

import lemontable
from tests.browser.visitor import DESKTOP, PHONE
from tests.games.coaching import play_on
from tests.games.lemon.test_coach import race
from tests.programs import wait_until


def create_finished_table(server, game, players=2, **deal):
    """Create a table whose first seat played arbitrary moves, or left a race to a bot."""
    code, [token] = server.create_table(game, players, bots="medium", seed=2, **deal)
    with server.connect(code, token) as ana:
        if ana.wait_for_state(lambda state: state["moves"])["view"].get("middle"):
            ana.request("leave")
            ana.wait_for_state(lambda state: state["result"])
        while not ana.wait_for_state(lambda state: state["moves"] or state["result"])["result"]:
            ana.move(ana.state["moves"][:12][-1])
    return code, token


def open_review(visitor):
    button = visitor.page.locator(".result > .primary:not([aria-disabled])")
    skip = visitor.page.locator(".outcome-buttons > .button").last

    def open_result():
        if skip.is_visible():
            skip.click()
        return button.is_visible()

    wait_until(open_result)
    button.click()
    expect(visitor.page.locator(".review-headline")).to_be_visible(timeout=60_000)


@pytest.mark.parametrize(
    ("game", "controls", "options"),
    [
        (
            "lemonade-stand",
            ['[data-control="coin 5"]', ".ls-prices button", ".ls-open"],
            {"days": 4},
        ),
        ("good-deals", [".gd-offer"], {}),
    ],
    ids=["lemonade-stand", "good-deals"],
)
def test_a_money_game_is_reviewed_and_a_choice_is_tried_again(
    visit, server, game, controls, options
):
    ana = visit().open_table(*create_finished_table(server, game, 4, options=options))
    open_review(ana)
    page = ana.page
    expect(page.locator(".review-note.advice .strip.good")).to_be_visible()
    expect(page.locator(".review-terms")).to_have_count(0)
    ana.check_screen()
    page.get_by_text("For grown-ups").click()
    expect(page.locator(".review-terms td")).to_have_count(4)
    *terms, score = [
        int(re.sub(r"[^\d-]", "", text.replace("−", "-")))
        for text in page.locator(".review-terms td").all_inner_texts()
    ]
    assert sum(terms) == score
    expect(page.locator(".chart-drawing > svg")).to_have_count(2)
    over_time = page.get_by_role("table", name="Money over time")
    expect(over_time.locator("td").nth(-4)).to_have_text(page.inner_text(".review-terms tfoot td"))
    # An auction costs money, whatever its product adds to a score.
    first_round = over_time.locator("tbody tr").nth(1).locator("td").all_text_contents()
    assert game != "good-deals" or all(int(text[2:]) < 60 for text in first_round)
    expect(page.locator(".review-snapshot > .game-area > *")).to_have_count(3)
    expect(page.locator(".review-card .better").first).to_be_visible()
    ana.check_screen()

    ana.get_button("Try it again").first.click()
    graded = page.locator("dialog .review-verdict")
    for control in controls:
        page.locator(f".page-table {control}").first.click()
    expect(graded).to_be_visible()
    ana.check_screen()
    ana.get_button("Try another move").click()
    expect(graded).to_be_hidden()
    page.go_back()
    expect(ana.get_button("Try it again").first).to_be_focused()
    page.get_by_label("Whose game").select_option(index=1)
    expect(page.locator(".review-headline")).not_to_contain_text("Ana")


@pytest.mark.parametrize(
    ("game", "size", "settings", "chart"),
    [
        ("lemon", PHONE, {"locale": "pt-BR"}, "A corrida"),
        ("limonada", DESKTOP, {"locale": "es", "color_scheme": "dark"}, "La carrera"),
    ],
    ids=["lemon", "limonada"],
)
def test_a_race_is_reviewed_in_any_language_and_again_from_my_games(
    visit, server, tmp_path, game, size, settings, chart
):
    ana = visit(size, **settings).open_table(*create_finished_table(server, game, 3))
    open_review(ana)
    # A live race goes differently each time, and may have no missed chances to show.
    play_on(lemontable.new_match(game, 3, seed=2), seed=2).save(tmp_path / "race.jsonl")
    ana.page.goto("games")
    ana.page.locator("input[type=file]").set_input_files(tmp_path / "race.jsonl")
    expect(ana.page.locator(".stepper")).to_be_visible()
    ana.page.goto("games")
    ana.page.locator(".finished-game .primary").first.click()
    expect(ana.page.locator(".review-note.praise .race-needed")).to_be_visible()
    ana.page.get_by_text("Para adultos").click()
    expect(ana.page.get_by_role("table", name=chart)).to_be_attached()
    expect(ana.page.locator(".review-snapshot > .game-area > *")).to_have_count(3)
    ana.check_screen()
    ana.page.locator(".review-snapshot > button").first.click()
    expect(ana.page.locator(".page-table .game-area > *")).to_be_visible()


def test_a_missed_card_is_tried_again_until_its_pile_is_finished(visit, tmp_path):
    match = race((1, 0, "look 2"))
    match.stop(at=2)
    match.save(tmp_path / "race.jsonl")
    ana = visit({"width": 320, "height": 640})
    page = ana.page
    page.goto("games")
    page.locator("input[type=file]").set_input_files(tmp_path / "race.jsonl")
    expect(page.locator(".stepper")).to_be_visible()
    page.goto("games")
    page.locator(".finished-game .primary").click()
    expect(page.locator(".review-note.advice")).to_contain_text("The 9 of spades was in the middle")
    ana.get_button("Try it again").click()
    expect(page.locator(".review-goal")).to_contain_text("Finish pile 2.")
    for move in ("look 2", "drop KD", "take 9S"):
        page.locator(f'.page-table [data-move="{move}"]').click()
    expect(page.get_by_role("dialog", name="You did it!")).to_be_visible()
    ana.check_screen()
    page.get_by_role("dialog").get_by_role("button", name="Try it again").click()
    expect(page.locator('.page-table [data-move="look 2"]')).to_be_visible()
    page.go_back()
    expect(ana.get_button("Try it again")).to_be_focused()


def test_a_hint_gives_its_reason_and_the_result_says_so(visit, server):
    code, [token] = server.create_table(
        "lemonade-stand", options={"days": 1, "dollar_effects": False}
    )
    ana = visit().open_table(code, token)
    ana.get_button("Hint").click()
    expect(ana.page.locator("dialog p")).to_contain_text(re.compile(r"\d"))
    expect(ana.page.locator("dialog .strip .ls-price-card")).to_be_visible()
    ana.check_screen()
    ana.get_button("Do it").click()
    ana.page.locator(".outcome-buttons > .primary").click()
    expect(ana.page.locator(".standings li", has_text="Ana")).to_contain_text("Hints: 1")


def test_people_playing_together_get_hints_only_when_the_host_turns_them_on(visit, server):
    code, tokens = server.create_table("lemonade-stand", people=2)
    ana, ben = (visit().open_table(code, token) for token in tokens)
    expect(ben.page.locator(".game-area")).to_be_visible()
    expect(ben.get_button("Hint")).to_be_hidden()
    ana.get_button("Menu").click()
    ana.page.get_by_label("Hints for everyone").click()
    expect(ben.get_button("Hint")).to_be_visible()

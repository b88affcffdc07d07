"""What is animated when motion is allowed: a stand's day, an auction, a sale and a finish."""

import time

from playwright.sync_api import expect

from lemontable.games.lemon.decks import STANDARD_DECK
from tests.browser import good_deals_player, lemon_tables
from tests.browser.test_lemonade_stand import SUNNY, fits_viewport, tap_controls

COUNT_AUDIO_NOTES = """
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""


def open_animated_table(visit, code, token):
    """A phone whose timers run only when told to."""
    visitor = visit(reduced_motion="no-preference")
    visitor.page.add_init_script(COUNT_AUDIO_NOTES)
    visitor.page.clock.install()
    return visitor.open_table(code, token)


def stop_clock(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)


def advance_clock_until(page, displayed, meanwhile=lambda: None):
    """Advance in small steps, because a clock jump looks like a lost connection."""
    deadline = time.monotonic() + 60
    while not displayed.count():
        assert time.monotonic() < deadline
        page.clock.run_for(50)
        meanwhile()


def get_tallies(page):
    return page.locator(".ls-show > .ls-street .ls-tallies b")


def test_the_browser_deals_summer_fair_first_and_remembers_another_choice(server, visit):
    ana = visit()

    def start_game_and_get_pack():
        ana.get_button("Play against bots").click()
        expect(ana.page.locator(".ls-planner")).to_be_visible()
        return server.http.get(f"api/tables/{ana.page.url.rpartition('/')[2]}").json()["pack"]

    ana.page.goto("new/lemonade-stand")
    assert start_game_and_get_pack()["name"]["en"] == "Summer Fair"
    expect(ana.page.locator(".ls-held .ls-drawing")).to_be_visible()
    expect(ana.page.locator(".ls-table > .ls-stands .face")).to_have_count(2)
    ana.page.goto("new/lemonade-stand")
    ana.page.get_by_text("Game options").click()
    ana.page.get_by_role("radio", name="Corner Stand").check()
    ana.page.reload()
    assert start_game_and_get_pack()["name"]["en"] == "Corner Stand"


def test_a_day_is_animated_from_its_numbers_and_a_tap_skips_to_the_receipt(server, visit):
    code, [token] = server.create_table(
        "lemonade-stand", 2, stack=SUNNY, options={"start_cents": 45}
    )
    ana = open_animated_table(visit, code, token)
    page, own = ana.page, ana.page.locator(".ls-show > .ls-street")
    ana.get_button("Menu").click()
    page.get_by_label("Sound").check()
    page.keyboard.press("Escape")
    tap_controls(page, "coin 10", "coin 10", "coin 25", "slot 2", "price 15")
    stop_clock(page)
    ana.get_button("Open my stand!").click()
    advance_clock_until(page, own)
    # 4 come by and the sign brings 6. The price puts 3 off, and there are 6 cups for the other 7.
    expect(own.locator(".ls-customer")).to_have_count(10)
    expect(own.locator(".ls-stall-cup")).to_have_count(6)
    expect(get_tallies(page)).to_have_text(["0"])
    messages = page.evaluate("notes")
    page.clock.run_for(5200)
    expect(get_tallies(page)).to_have_text(["6", "3", "1"])
    expect(own.locator(".ls-jar")).to_contain_text("60¢")
    expect(own.locator(".ls-stall-cup")).to_have_count(0)
    page.wait_for_function("heard => notes > heard", arg=messages)
    expect(page.locator(".ls-receipt")).to_have_count(0)
    assert fits_viewport(page)
    page.clock.run_for(1000)
    expect(page.locator(".ls-receipt")).to_contain_text("+15¢")

    ana.get_button("Continue").click()
    page.clock.run_for(100)
    tap_controls(page, "coin 10", "price 5")
    ana.get_button("Open my stand!").click()
    advance_clock_until(page, own)
    page.clock.run_for(1000)
    ana.get_button("Continue").click()
    expect(page.locator(".ls-receipt")).to_contain_text("3 × 5¢")


def test_lots_are_knocked_down_and_checks_handed_out_from_the_least_to_the_best(server, visit):
    code, [token] = server.create_table("good-deals", 3, seed=1, options={"rounds": 1})
    ana = open_animated_table(visit, code, token)
    page = ana.page
    rows = page.locator(".gd-trades > li")
    expect(page.locator(".gd-table")).to_be_visible()
    stop_clock(page)

    def play_moves():
        control = good_deals_player.find_next_control(page)
        if control and not control.startswith(".outcome"):
            page.click(control)

    for first_beat in (600, 1650):
        advance_clock_until(page, rows, play_moves)
        expect(page.locator(".gd-settled")).to_have_count(0)
        page.clock.run_for(first_beat)
        expect(rows.last).to_contain_class("gd-settled")
        expect(rows.first.locator(".gd-late").first).to_be_hidden()
        rows.first.click()
        expect(page.locator(".gd-settled")).to_have_count(3)
        page.clock.run_for(2000)
        ana.get_button("Continue").click()
    expect(page.locator(".last-word .face")).to_be_visible()


def test_a_race_ends_at_a_finish_line(server, visit):
    stack = lemon_tables.build_deal(STANDARD_DECK)
    code, (ana, _) = server.create_table("lemon", 2, people=2, stack=stack)
    visitor = visit().open_table(code, ana)
    page = visitor.page
    lemon_tables.tap_control(page, *(f"look {pile}" for pile in range(1, 7)))
    visitor.get_button("Lemon!").click()
    lanes = page.locator(".finish-line .avatar")
    expect(lanes).to_have_count(2)
    assert lanes.first.bounding_box()["x"] > lanes.last.bounding_box()["x"]
    visitor.check_screen()

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.lemonade_stand_player import take_step
from tests.browser.visitor import DESKTOP, PROJECTOR
from tests.games.lemonade_stand.packs import effect, steady_pack

GAME = "lemonade-stand"
SMALL_PROJECTOR = {"width": 1280, "height": 720}
# Card 5's sunny row has 4 customers who pay up to 10 cents, and card 2's arrow picks it.
SUNNY = {"weather": [5, 2, 4]}


def get_control(page, name):
    return page.locator(f'[data-control="{name}"]')


def tap_controls(page, *names):
    for name in names:
        get_control(page, name).click()


def play_until(selector, *pages):
    deadline = time.monotonic() + 120
    while not all(page.locator(selector).is_visible() for page in pages):
        assert time.monotonic() < deadline, f"never saw {selector}"
        for page in pages:
            if not page.locator(selector).is_visible() and not take_step(page):
                page.wait_for_timeout(50)


def fits_viewport(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def get_receipt_lines(page):
    """Each line of the receipt on show, without the terms' labels."""
    lines = page.locator(".ls-outcome .ls-sum")
    expect(lines.last).to_contain_text("Profit")
    parts = ".ls-term > span, .ls-sum-total"
    return [" ".join(line.locator(parts).all_text_contents()) for line in lines.all()]


def test_a_phone_in_portuguese_and_a_desktop_in_spanish_finish_a_game_with_a_bot(server, visit):
    code, (ana, ben) = server.create_table(GAME, 3, people=2, stack=SUNNY, options={"days": 2})
    phone = visit(locale="pt-BR").open_table(code, ana).page
    desktop = visit(DESKTOP, locale="es-MX").open_table(code, ben).page
    expect(phone.get_by_role("table", name="Previsão")).to_contain_text("Sol26°C")
    expect(desktop.get_by_role("table", name="Pronóstico")).to_contain_text("Lluvia14°C")
    play_until(".result", phone, desktop)
    with server.connect(code) as watcher:
        scores = watcher.state["result"]["scores"]
    for page, point in ((phone, ","), (desktop, ".")):
        totals = [f"${score // 100}{point}{score % 100:02}" for score in scores]
        expect(page.locator(".ls-book tfoot td")).to_have_text(totals)


def test_a_plan_is_previewed_and_then_added_up_step_by_step(server, visit):
    code, [token] = server.create_table(GAME, 1, stack=SUNNY, options={"start_cents": 45})
    ana = visit().open_table(code, token)
    page = ana.page
    tap_controls(page, "coin 10", "coin 10", "coin 25", "slot 2", "price 15")
    forecast = page.get_by_role("table", name="Forecast")
    expect(forecast).to_contain_text("78°F")
    profits = forecast.locator("tbody td:last-child")
    expect(profits).to_have_text(["+15¢", "−15¢", "−25¢", "−30¢", "−45¢"])
    ana.get_button("Open my stand!").dblclick()
    assert get_receipt_lines(page) == [
        "4 + 6 − 3 = 7",
        "6 = 6",
        "6 × 10¢ = 60¢",
        "60¢ − 45¢ = +15¢",
    ]
    picked, arrow = (
        page.locator(f".ls-outcome .ls-{part}") for part in ("picked", "picture-arrow")
    )
    row, tip = picked.bounding_box(), arrow.bounding_box()
    assert row["y"] < tip["y"] + tip["height"] / 2 < row["y"] + row["height"]
    ana.check_screen()
    ana.get_button("Continue").click()
    ana.get_button("The week").click()
    expect(page.get_by_role("dialog").get_by_role("row", name="Day 1 Sunny +15¢")).to_be_visible()
    expect(page.get_by_role("table", name="Day 1").locator(".ls-picked")).to_contain_text("Sunny")
    ana.check_screen()


def test_dollar_cards_resolve_in_order_and_what_follows_the_day_is_told(server, visit):
    stack = {**SUNNY, "dollars": [9, 1, 3]}
    code, (ana, ben) = server.create_table(
        GAME, people=2, stack=stack, options={"start_cents": 105}
    )
    visitor = visit().open_table(code, ana)
    page = visitor.page
    tap_controls(page, "coin 25", "price 5")
    visitor.get_button("Buy a card").click()
    visitor.get_button("Buy for $1").click()
    expect(visitor.get_button("Too much: take a coin back")).to_be_disabled()
    expect(page.locator(".ls-dollars")).to_be_focused()
    for laid, name in enumerate(("Juggling Show", "Best Friends"), 1):
        visitor.get_button(re.compile(name)).click()
        visitor.get_button("Play it today").click()
        expect(page.locator(".ls-dollars .ls-chosen")).to_have_count(laid)
    tap_controls(page, "back 0")
    expect(get_control(page, "coin 10")).to_be_disabled()
    tap_controls(page, "coin 5", "slot 0")
    visitor.get_button("Open my stand!").click()
    with server.connect(code, ben) as rival:
        rival.move("price 10 cups 25 signs 25")
    assert get_receipt_lines(page)[0] == "4 + 2 + 2 + 1 = 9"
    expect(page.locator(".ls-in-order li")).to_contain_text(["#3 Best Friends", "#9 Juggling Show"])
    expect(page.locator(".ls-afterwards")).to_contain_text("Mommy")
    visitor.get_button(re.compile("Ben")).click()
    expect(page.locator(".ls-receipt h3")).to_contain_text("Ben")
    assert get_receipt_lines(page)[0] == "4 + 6 − 1 = 9"


def test_a_custom_pack_is_drawn_from_its_own_cards(server, visit):
    pack = steady_pack({40: [effect("owner", "scale_customers", 50)]})
    pack["dollar"][0]["name"] = "<b>Half</b>" * 20
    pack["price"] = [{"cents": 10 * step, "penalty": 9} for step in range(1, 9)]
    code, [token] = server.create_table(GAME, 1, options={"pack": pack})
    ana = visit().open_table(code, token)
    tap_controls(ana.page, "coin 10", "price 80")
    assert fits_viewport(ana.page)
    ana.get_button(re.compile("<b>Half")).click()
    ana.check_screen()
    ana.get_button("Play it today").click()
    ana.get_button("Open my stand!").click()
    assert get_receipt_lines(ana.page)[0] == "4 − 2 − 9 → 0"
    ana.check_screen()


def test_the_guide_leads_through_a_whole_game_and_survives_a_reload(server, visit):
    opened = server.post("api/guided-tables", game=GAME, name="Ana").raise_for_status().json()
    code, token = opened["code"], opened["token"]
    server.post(f"api/tables/{code}/start", token, bots="easy").raise_for_status()
    learner = visit().open_table(code, token)
    page = learner.page
    tip = page.locator(".ls-table > .tip")

    def follow_tip(*tips):
        for expected_text in tips:
            expect(tip).to_contain_text(expected_text)
            assert fits_viewport(page)
            page.locator(".pointed-at").click()

    def get_visible_parts():
        parts = ("bank", "prices", "weather", "turn", "preview", "dollars")
        return [part for part in parts if page.locator(f".ls-table .ls-{part}").first.is_visible()]

    for expected_text, parts in (
        ("10¢ coin", ["bank"]),
        ("tap 15¢", ["bank", "prices"]),
        ("five rows", ["bank", "prices", "weather"]),
    ):
        expect(tip).to_contain_text(expected_text)
        assert get_visible_parts() == parts
        assert "$" not in page.locator(".ls-table").inner_text()
        follow_tip(expected_text)
    expect(page.locator(".ls-outcome .tip")).to_contain_text("arrow")
    learner.get_button("Continue").click()
    expect(tip).to_be_visible()
    page.reload()
    follow_tip("bigger coin", "one more coin", "turn it", "Choose a price", "Open your stand")
    learner.get_button("Continue").click()
    expect(page.locator(".ls-mine .ls-holdings")).to_have_text(re.compile(r"\d¢Dollar cards 1$"))
    follow_tip("dollar card")
    learner.get_button("Play it today").click()
    expect(tip).to_contain_text("Last day")
    play_until(".result", page)
    expect(page.get_by_role("link", name="Now play a real game")).to_be_visible()


def test_the_keyboard_alone_plays_and_a_rival_disturbs_nothing(server, visit):
    deal = {"stack": SUNNY, "options": {"days": 1, "start_cents": 105}}
    code, (ana, ben) = server.create_table(GAME, people=2, **deal)
    visitor = visit(DESKTOP).open_table(code, ana)
    page = visitor.page

    def activate_by_keyboard(target):
        expect(target).to_be_enabled()
        for _ in range(30):
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {target}")

    for name in ("coin 25", "coin 10", "slot 1"):
        activate_by_keyboard(get_control(page, name))
    with server.connect(code, ben) as rival:
        rival.move("buy")
        rival.move("price 5 cups 5")
    expect(page.locator(".ls-ready")).to_have_count(1)
    expect(get_control(page, "slot 1")).to_be_focused()
    expect(get_control(page, "slot 1")).to_have_accessible_name(re.compile("10¢ on a sign"))
    activate_by_keyboard(get_control(page, "price 10"))
    activate_by_keyboard(page.locator(".ls-held"))
    activate_by_keyboard(visitor.get_button("Play it today"))
    expect(page.locator(".ls-dollars .ls-chosen")).to_be_focused()
    activate_by_keyboard(visitor.get_button("Open my stand!"))
    activate_by_keyboard(visitor.get_button("Continue"))
    expect(page.locator(".result")).to_be_focused()


def test_a_shared_device_covers_each_players_cards(server, visit):
    stack = {**SUNNY, "dollars": [7, 3]}
    code, tokens = server.create_table(GAME, people=2, stack=stack, options={"days": 1})
    device = visit().open_table(code, *tokens)
    page = device.page
    for name, own, other in (
        ("Ana", "Tip Jar", "Best Friends"),
        ("Ben", "Best Friends", "Tip Jar"),
    ):
        expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        assert not re.search("Tip Jar|Best Friends|ls-slot", page.content())
        device.get_button(f"I’m {name}").click()
        expect(page.locator(".ls-dollars")).to_contain_text(own)
        assert not re.search(f"{other}|ls-slot", page.content())
        tap_controls(page, "coin 10", "price 10")
        device.get_button("Open my stand!").click()
    play_until(".result", page)


def test_no_plan_is_previewed_once_the_host_turns_previews_off(server, visit):
    code, [token] = server.create_table(GAME, start=False)
    with server.connect(code, token) as host:
        assert host.request("configure", previews=False)["type"] == "ack"
    server.post(f"api/tables/{code}/start", token, bots="easy").raise_for_status()
    ana = visit().open_table(code, token)
    tap_controls(ana.page, "coin 10", "price 10")
    expect(ana.get_button("Open my stand!")).to_be_enabled()
    headings = ana.page.get_by_role("table", name="Forecast").locator("thead th")
    expect(headings).to_have_text(["Forecast", "Customers", "Pay up to"])


@pytest.mark.parametrize(("scheme", "size"), [("dark", SMALL_PROJECTOR), ("light", PROJECTOR)])
def test_eight_stands_fit_a_phone_and_a_projector(server, visit, scheme, size):
    options = {"start_cents": 160, "days": 11}
    code, [token] = server.create_table(GAME, 8, bots="medium", seed=3, options=options)
    with server.connect(code, token) as host:
        assert host.request("rename", seat=0, name="W" * 40)["type"] == "ack"
    screen = visit(size, color_scheme=scheme)
    screen.page.goto(f"t/{code}/screen")
    phone = visit(color_scheme=scheme, locale="pt-BR").open_table(code, token)
    tap_controls(phone.page, "coin 25", "coin 25", "coin 25", "slot 1", "price 15")
    expect(screen.page.locator(".ls-stands > li")).to_have_count(8)
    for visitor in (phone, screen):
        assert fits_viewport(visitor.page)
        visitor.check_screen()
    phone.page.click(".ls-open")
    expect(screen.page.locator(".ls-receipt")).to_have_count(8)
    assert fits_viewport(screen.page)
    for visitor in (screen, phone):
        visitor.check_screen()


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_the_planner_fits_the_narrowest_phone(server, visit, text_size):
    code, [token] = server.create_table("lemonade-stand", 4)
    ana = visit({"width": 320, "height": 568}, locale="pt-BR").open_table(code, token)
    ana.page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    ana.page.click('[data-card="coin 10"]')
    felt, purse = (ana.page.locator(part).bounding_box() for part in (".ls-felt", ".ls-purse"))
    assert purse["x"] + purse["width"] <= felt["x"] + felt["width"]
    ana.check_screen()

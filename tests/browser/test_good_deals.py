import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.good_deals_player import find_next_control, take_step
from tests.browser.visitor import DESKTOP, PROJECTOR
from tests.games.good_deals.packs import pack_with

GAME = "good-deals"
SMALL_PROJECTOR = {"width": 1280, "height": 720}
CAN_ACT = (
    ".result, .outcome-buttons > :not([aria-disabled]), "
    ".game-area:not([hidden]) :is(.gd-offer, .gd-hand > *)[aria-disabled=false]"
)
RECORD_OUTCOME_TITLES = """() => {
    window.titles = new Set();
    const note = () => titles.add(document.querySelector(".gd-outcome > h2")?.textContent);
    new MutationObserver(note).observe(document.body, {childList: true, subtree: true});
}"""


def is_finished(page):
    return page.locator(".result").is_visible()


def play_to_the_end(*pages, each_step=lambda: None):
    """Play until every page shows the result. A stalled game fails at the step limit."""
    for _ in range(3000):
        if all(map(is_finished, pages)):
            return
        each_step()
        if not sum(take_step(page) for page in pages):
            pages[0].wait_for_timeout(40)
    raise AssertionError("The game did not end")


def check_fits_viewport(visitor):
    visitor.check_screen()
    height = visitor.page.evaluate("document.documentElement.scrollHeight")
    assert height <= visitor.page.viewport_size["height"]


def get_lots(page):
    """Each product on show, with the words under it."""
    return [
        (
            lot.get_by_role("img").get_attribute("title"),
            lot.locator(".gd-bid > b").all_inner_texts(),
        )
        for lot in page.locator(".gd-lot").all()
    ]


def test_a_phone_in_portuguese_and_a_desktop_in_spanish_play_to_the_end(server, visit):
    code, tokens = server.create_table(GAME, 6, people=2, seed=3, options={"challenge": True})
    phone = visit(locale="pt-BR").open_table(code, tokens[0])
    desktop = visit(DESKTOP, locale="es").open_table(code, tokens[1])
    expect(phone.page.get_by_role("heading", name="Dê um lance, Ana")).to_be_visible()
    expect(desktop.page.get_by_role("heading", name="Turno de Ana")).to_be_visible()
    phone.page.evaluate(RECORD_OUTCOME_TITLES)
    play_to_the_end(phone.page, desktop.page)
    titles = set(phone.page.evaluate("[...titles]"))
    assert {
        "Leilão 1: quem comprou o quê",
        "Venda 1: cartas na mesa!",
        "Cartas de desafio",
    } <= titles
    with server.connect(code) as watcher:
        scores = [f"A${score}" for score in watcher.state["result"]["scores"]]
    for visitor in (phone, desktop):
        expect(visitor.page.locator(".gd-reckoning > :last-child > dd")).to_have_text(scores)
    desktop.check_screen()


def test_the_guided_game_has_a_tip_for_every_move_and_fits_a_laptop_and_a_phone(visit):
    learner = visit()
    page = learner.page
    page.goto(f"new/{GAME}")
    learner.get_button("Learn in 2 minutes").click()
    expect(page.locator(".tip")).to_contain_text("rocket")
    page.reload()
    expect(page.locator(".gd-wallet.pointed-at")).to_be_visible()
    for size in ({"width": 1366, "height": 650}, page.viewport_size):
        page.set_viewport_size(size)
        check_fits_viewport(learner)
    tips = set()

    def read_tip():
        if (find_next_control(page) or "").startswith(".gd-"):
            tips.add(page.locator(".tip").inner_text())
            assert page.evaluate("document.documentElement.scrollHeight") <= 640

    play_to_the_end(page, each_step=read_tip)
    assert len(tips) >= 8
    expect(page.get_by_role("link", name="Now play a real game")).to_be_visible()


def test_a_game_is_finished_by_keyboard_alone(server, visit):
    code, tokens = server.create_table(GAME, 6, seed=5)
    page = visit(DESKTOP).open_table(code, tokens[0]).page
    while page.wait_for_selector(CAN_ACT) and not is_finished(page):
        if control := find_next_control(page):
            for _ in range(30):
                if page.evaluate("selector => document.activeElement.matches(selector)", control):
                    break
                page.keyboard.press("Tab")
            expect(page.locator(control)).to_be_focused()
            page.keyboard.press("Enter")
    expect(page.locator(".gd-sheet.gd-mine tbody tr")).to_have_count(4)


def test_bids_line_up_with_products_and_a_draft_survives_a_rivals_move(server, visit):
    code, tokens = server.create_table(GAME, 3, people=3, stack={"products": [1, 24, 14]})
    cleo = visit().open_table(code, tokens[2])
    page = cleo.page
    cleo.get_button("Add A$5").click()
    cleo.get_button("Add A$1").click()
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as ben:
        ana.move("bid 4")
        ben.move("bid 9")
        expect(page.get_by_text("Right now A$6 gets: Bicycle")).to_be_visible()
        expect(cleo.get_button("Add A$1")).to_be_focused()
        expect(cleo.get_button("Pass")).to_be_disabled()
        assert get_lots(page) == [
            ("Rocket (24)", ["A$9"]),
            ("Bicycle (14)", ["A$4"]),
            ("Pencil (1)", []),
        ]
        bills = page.locator(".gd-bid").first.locator(".gd-bill")
        assert bills.evaluate_all("all => all.map(bill => bill.dataset.value)") == list("51111")
        cleo.get_button("Aim for Rocket (24)").click()
        cleo.get_button("Bid A$10").click()
        ana.wait_for_state(lambda state: state["view"]["turn"] == 0)
        assert [trade["amount"] for trade in ana.state["view"]["leading"]] == [10, 9, 4]


def test_any_raise_steps_over_standing_bids(server, visit):
    code, tokens = server.create_table(
        GAME, 3, people=3, stack={"products": [1, 24, 14]}, options={"raise_rule": "any"}
    )
    for token, move in zip(tokens, ["bid 2", "bid 20", "bid 6"], strict=True):
        with server.connect(code, token) as client:
            client.move(move)
    ana = visit().open_table(code, tokens[0])
    expect(ana.page.get_by_text("Right now A$7 gets: Bicycle")).to_be_visible()
    ana.get_button("Lower the amount").click()
    expect(ana.page.get_by_text("Right now A$5 gets: Pencil")).to_be_visible()


def test_a_shared_device_is_covered_only_between_sealed_choices(server, visit):
    code, tokens = server.create_table(GAME, 2, people=2, stack={"products": [24, 1, 14, 8]})
    device = visit().open_table(code, *tokens)
    page = device.page

    def place_bid(name, amount):
        expect(page.get_by_role("heading", name=f"Make a bid, {name}")).to_be_visible()
        for _ in range(round(amount / 10)):
            device.get_button("Add A$10").click()
        device.get_button(f"Bid A${amount}").click()

    place_bid("Ana", 60)
    expect(page.get_by_role("heading", name="Make a bid, Ben")).to_be_visible()
    expect(page.locator(".cover")).to_have_count(0)
    place_bid("Ben", 59)
    expect(page.get_by_role("heading", name="Auction 1: who bought what")).to_be_visible()
    device.get_button("Continue").click()
    expect(page.locator(".gd-discard")).to_contain_text("1 product is discarded unseen")
    expect(page.locator(".gd-shop").first).to_contain_text("broke")
    check_fits_viewport(device)
    place_bid("Ben", 1)
    device.get_button("Continue").click()

    expect(page.locator(".gd-table")).to_be_hidden()
    device.get_button("I’m Ana").click()
    device.get_button("Rocket (24)").click()
    device.get_button("Sell: Rocket").click()
    expect(page.get_by_role("heading", name="Pass to Ben")).to_be_visible()
    expect(page.locator(".gd-hand")).to_have_count(0)
    device.get_button("I’m Ben").click()
    expect(page.locator(".gd-hand > *")).to_have_count(2)
    expect(page.locator(".gd-picked")).to_have_count(0)
    device.get_button("Pencil (1)").click()
    device.get_button("Sell: Pencil").click()
    expect(page.locator(".gd-trades > li")).to_have_text([re.compile("Ana"), re.compile("Ben")])


def test_a_double_tap_does_not_bid_for_the_next_player(server, visit):
    code, tokens = server.create_table(GAME, 2, people=2)
    device = visit().open_table(code, *tokens)
    # Both taps are made now, so that the second is as early however late it is delivered.
    device.get_button("Bid A$1").evaluate("""button => {
        const tap = () => new MouseEvent("click", {bubbles: true, detail: 1});
        button.dispatchEvent(tap());
        window.secondTap = tap();
    }""")
    device.get_button("Bid A$2").evaluate("button => button.dispatchEvent(window.secondTap)")
    device.get_button("Add A$5").click()
    device.get_button("Bid A$7").click()
    expect(device.page.locator(".gd-bid > b")).to_have_text(["A$7", "A$1"])


def test_a_picked_card_survives_a_rivals_choice_and_custom_cards_are_parcels(server, visit):
    pack = pack_with({})
    pack["product"][0] |= {"name": "<b>Mug</b>", "picture": "constructor"}
    stack = {"products": [24, 1, 14, 8]}
    code, tokens = server.create_table(GAME, 2, people=2, stack=stack, options={"pack": pack})
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as ben:
        for client, move in [(ana, "bid 60"), (ben, "bid 59"), (ben, "bid 1")]:
            client.move(move)
        visitor = visit().open_table(code, tokens[1])
        mug = visitor.get_button("<b>Mug</b> (1)")
        mug.click()
        ana.move("sell 24")
        expect(visitor.page.locator(".gd-shop").first).to_contain_text("ready")
    expect(mug).to_be_focused()
    expect(visitor.get_button("Sell: <b>Mug</b>")).to_be_enabled()
    parcel = visitor.get_button("Thing 14 (14)").locator("svg").inner_html()
    assert mug.locator("svg").inner_html() == parcel


def test_sitting_out_is_explained_and_only_a_stopped_game_values_unsold_products(server, visit):
    code, tokens = server.create_table(GAME, 2, people=2, stack={"products": [24, 1, 14, 8]})
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as ben:
        for client, move in [(ana, "bid 59"), (ben, "bid 2"), (ben, "pass")]:
            client.move(move)
        visitor = visit().open_table(code, tokens[0])
        page = visitor.page
        expect(page.locator(".gd-shop-money > b")).to_have_text(["A$1", "A$58"])
        ben.move("bid 1")
        expect(page.locator(".gd-outcome .gd-discard")).to_contain_text(
            "Ana cannot afford a bid and sits out. Discarded: Teddy bear (8)."
        )
        visitor.get_button("Continue").click()
        ana.request("stop")
    sums = page.locator(".gd-mine > .gd-reckoning dd")
    expect(sums).to_have_text(["A$1", "A$0", "+A$120", "A$121"])


def test_six_long_names_fit_a_dark_phone_and_the_shared_screen(server, visit):
    code, tokens = server.create_table(GAME, 6, start=False, seed=2, options={"challenge": True})
    for letter in "BCDEF":
        tokens.append(server.post(f"api/tables/{code}/seats", name=letter * 40).json()["token"])
    server.post(f"api/tables/{code}/start", tokens[0]).raise_for_status()
    phone = visit(color_scheme="dark", locale="pt-BR").open_table(code, tokens[5])
    screen = visit(SMALL_PROJECTOR)
    screen.page.goto(f"t/{code}/screen")
    with ExitStack() as open_clients:
        seats = [open_clients.enter_context(server.connect(code, token)) for token in tokens]
        for seat, amount in enumerate([59, 30, 19, 4, 1]):
            seats[seat].move(f"bid {amount}")
        for visitor in (phone, screen):
            expect(visitor.page.locator(".gd-bid > b")).to_have_count(5)
            check_fits_viewport(visitor)
        while not seats[0].state["result"]:
            for client in seats:
                client.drain_messages()
                if client.state["moves"]:
                    client.move(client.state["moves"][0])
    expect(phone.page.locator(".gd-trades")).to_be_visible()
    check_fits_viewport(phone)
    late_screen = visit(PROJECTOR)
    late_screen.page.goto(f"t/{code}/screen")
    expect(late_screen.page.locator(".gd-reckoning")).to_have_count(6)
    check_fits_viewport(late_screen)
    pictures = late_screen.page.locator(".gd-sheet .gd-picture")
    drawings = pictures.evaluate_all("all => all.map(picture => picture.innerHTML)")
    assert len(set(drawings)) == len(drawings) >= 20

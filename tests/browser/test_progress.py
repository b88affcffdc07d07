"""Children on one device: whose game it was, what it earns, and taking it elsewhere."""

import json

from playwright.sync_api import expect

from tests.browser import lemon_player
from tests.browser.editions import steps
from tests.browser.visitor import read_local_storage
from tests.programs import wait_until
from tests.released.fixture_files import FIXTURES, load_fixture

STAND = "lemonade-stand"
NARROW_VIEWPORT = {"width": 320, "height": 640}


def get_game_stats(page, game=STAND):
    return {
        c["name"]: c["tallies"].get(game) for c in read_local_storage(page, "children")["children"]
    }


def wait_for_game_count(page, count):
    wait_until(lambda: len(read_local_storage(page, "games") or ()) == count)


def visit_with_storage(visit, server, fixture, *size):
    items = [
        {"name": name, "value": value}
        for name, value in load_fixture(fixture)["localStorage"].items()
    ]
    origin = {"origin": server.url.rstrip("/"), "localStorage": items}
    return visit(*size, storage_state={"origins": [origin]})


def add_ana_and_bento(visitor):
    page = visitor.page
    page.goto("")
    expect(page.locator(".shelf")).to_be_visible()
    expect(page.locator(".next-up")).to_have_count(0)
    page.get_by_role("link", name="Adventures").click()
    for button, name in (("Name and picture", "Ana"), ("Add a player", "ana "), (None, "Bento")):
        if button:
            visitor.get_button(button).click()
        page.fill("dialog input", name)
        visitor.get_button("Save").click()
        if name == "ana ":
            expect(page.locator("dialog .problem")).to_contain_text("already has that name")
    visitor.get_button("Ana").click()
    return page


def play_to_the_end(seat, number, price=10):
    """Play well enough to beat a random bot more often than not."""
    plans = [f"price {price} cups {cups}" for cups in (10, 5)]
    while True:
        state = seat.wait_for_state(
            lambda s: s["game_number"] == number and (s["moves"] or s["result"])
        )
        if state["result"]:
            return state["result"]
        seat.move(next((plan for plan in plans if plan in state["moves"]), state["moves"][0]))


def test_a_week_is_credited_once_to_whoever_began_it_in_two_tabs_and_each_rematch(server, visit):
    device = visit(NARROW_VIEWPORT)
    page = add_ana_and_bento(device)
    device.check_screen()
    page.get_by_role("link", name="Your summer").click()
    expect(page.locator(".step")).to_have_count(10)
    device.check_screen()
    device.get_button("Play week 1").click()
    expect(page.locator(".bar")).to_contain_text("Goal: $1.35")
    steps.follow_links(page)
    device.get_button("Bento").click()
    device.context.new_page().goto("help")

    [table], scores = read_local_storage(page, "tables"), []
    with server.connect(table["code"], table["tokens"][0]) as seat:
        # The same moves on the same deal, at this speed, could be the very same record.
        for number, price in enumerate((10, 10, 15), 1):
            scores += play_to_the_end(seat, number, price)["scores"]
            wait_for_game_count(page, number)
            if number < 3:
                seat.request("rematch", same_deal=number == 2)
    page.goto(f"t/{table['code']}")
    steps.play_until(page, ".earned")
    expect(page.locator(".earned")).to_contain_text("practice")
    best = max(scores[:2])
    week = {"saved": max(best - 125, 0), "reached": best >= 135, "tries": 2}
    ana, bento = get_game_stats(page).values()
    assert (ana["played"], ana["weeks"], bento) == (3, {"1": week}, None)
    steps.follow_links(page, "My games")
    expect(page.get_by_text("Games that you finish")).to_be_visible()
    device.get_button("Ana").click()
    expect(page.locator(".finished-game")).to_have_count(3)


def test_the_guide_leads_back_to_the_summer_and_so_does_a_half_played_week(visit):
    device = visit(NARROW_VIEWPORT)
    page = device.page
    page.goto(f"season/{STAND}")
    expect(device.get_button("Learn in 2 minutes")).to_be_in_viewport(ratio=1)
    device.get_button("Learn in 2 minutes").click()
    expect(page.locator(".ls-planner")).to_be_visible()
    page.reload()
    device.get_button("Menu").click()
    device.get_button("End the game now").click()
    page.locator("dialog .danger:not([aria-disabled])").click()
    page.get_by_role("link", name="Now play a real game").click()
    device.get_button("Play week 1").click()
    expect(page.locator(".ls-planner")).to_be_visible()
    week, back = page.url, page.get_by_role("link", name="Back to Lemonade Stand")
    page.goto(f"ladder/{STAND}")
    expect(device.get_button("Play Dizzy")).to_be_visible()
    expect(back).to_have_count(0)
    page.goto(f"season/{STAND}")
    back.click()
    expect(page).to_have_url(week)


def test_a_goal_in_reais_is_whole_on_the_narrowest_phone(visit):
    device = visit(NARROW_VIEWPORT, locale="pt-BR")
    page = device.page
    page.goto(f"new/{STAND}")
    page.get_by_label("Dinheiro", exact=True).select_option("R$")
    page.goto(f"season/{STAND}")
    device.get_button("Jogar a semana 1").click()
    expect(page.locator("#hint-slot button")).to_be_visible()
    expect(page.locator("h1 .badge")).to_have_text("Meta: R$ 1,35")
    expect(page.locator("h1 .badge")).to_be_in_viewport(ratio=1)
    expect(device.get_button("Regras")).to_be_visible()
    device.check_screen()


def test_the_nameless_player_can_go_once_there_is_another(visit):
    device = visit()
    page = device.page
    page.goto("me")
    device.get_button("Add a player").click()
    page.fill("dialog input", "Ana")
    device.get_button("Save").click()
    device.get_button("Player").click()
    device.get_button("Name and picture").click()
    device.get_button("Remove this player").click()
    page.locator("dialog .danger.big:not([aria-disabled])").click()
    expect(page.locator(".child h2")).to_have_text("Ana")
    assert list(get_game_stats(page)) == ["Ana"]


def test_a_small_child_is_led_back_to_their_own_race_and_its_fruit_stays_there(visit):
    device = visit(NARROW_VIEWPORT)
    page = add_ana_and_bento(device)
    steps.follow_links(page)
    page.locator(".shelf a[href$='/lemon']").click()
    device.get_button("Bento").click()
    device.get_button("Child against a bot").click()
    expect(page.locator(".race-open")).to_have_count(3)
    steps.play_until(page, ".result", lemon_player)
    wait_for_game_count(page, 1)
    assert [bool(tally) for tally in get_game_stats(page, "lemon").values()] == [False, True]

    steps.follow_links(page)
    page.locator(".next-up").get_by_role("link", name="For a small child").click()
    expect(device.get_button("Child against a bot")).to_be_in_viewport(ratio=1)
    device.check_screen()
    page.get_by_role("link", name="Rules").click()
    expect(page.locator(".race-rules")).to_be_visible()
    expect(page.locator("[data-fruit]")).to_have_count(0)

    steps.follow_links(page)
    device.get_button("Ana").click()
    expect(page.locator(".next-up")).to_contain_text("Your summer")
    page.locator(".shelf a[href$='/lemon']").click()
    device.get_button("Play with friends").click()
    device.get_button("Open a table").click()
    device.get_button("Add a player on this device").click()
    expect(page.locator("dialog .faces button")).to_have_text(["Bento"])


def test_a_missed_goal_gets_no_confetti_and_no_crown(server, visit):
    device = visit()
    page = device.page
    page.goto(f"season/{STAND}")
    expect(page.locator(".season")).to_contain_text("worth $1.25. Make it $1.35!")
    device.get_button("Play week 1").click()
    expect(page.locator(".ls-planner")).to_be_visible()
    [table] = read_local_storage(page, "tables")
    with server.connect(table["code"], table["tokens"][0]) as seat:
        while not seat.wait_for_state(lambda state: state["moves"] or state["result"])["result"]:
            seat.move("price 5 signs 5")
    steps.play_until(page, ".earned h3")
    expect(page.locator(".earned")).to_contain_text("Not this time")
    expect(page.locator(".confetti, .standings .won")).to_have_count(0)
    steps.follow_links(page, "My games")
    expect(page.locator(".finished-game")).not_to_contain_text("won")


def test_a_win_opens_the_next_rung_and_the_home_page_offers_it(server, visit):
    device = visit(NARROW_VIEWPORT, color_scheme="dark")
    page = device.page
    page.goto(f"ladder/{STAND}")
    device.get_button("Play Dizzy").click()
    expect(page.locator(".game-area")).to_contain_text("Dizzy")
    steps.follow_links(page)
    [table] = read_local_storage(page, "tables")
    with server.connect(table["code"], table["tokens"][0]) as seat:
        for number in range(1, 20):
            won = play_to_the_end(seat, number)["winners"] == [0]
            wait_for_game_count(page, number)
            assert get_game_stats(page)[""]["beaten"] == ["random"] * won
            if won:
                break
            seat.request("rematch")
    page.get_by_role("link", name="Next: Sprout").click()
    expect(device.get_button("Play Sprout")).to_be_visible()
    expect(page.locator(".best")).to_contain_text("2 players")
    device.check_screen()


def test_two_children_share_a_game_and_one_takes_theirs_to_another_device(server, visit):
    device = visit()
    page = add_ana_and_bento(device)
    steps.follow_links(page, "Lemonade Stand")
    device.get_button("Play with friends").click()
    page.keyboard.press("Enter")
    device.get_button("Add a player on this device").click()
    device.get_button("Bento").click()
    device.get_button("Add").click()
    expect(page.locator(".seat-list")).to_contain_text("Bento")
    [table] = read_local_storage(page, "tables")
    ana, bento = (server.connect(table["code"], token) for token in table["tokens"])
    with ana, bento:
        ana.request("configure", players=2, options={"days": 1})
        ana.request("start")
        ana.move("price 5 cups 5")
        bento.move("price 5 signs 25")
        scores = bento.wait_for_state(lambda state: state["result"])["result"]["scores"]
    wait_for_game_count(page, 1)
    assert [[*tally["bests"].values()] for tally in get_game_stats(page).values()] == [
        [n] for n in scores
    ]

    steps.follow_links(page, "Adventures")
    device.get_button("Bento").click()
    file = steps.download_file(page, "Save to a file").read_text("utf-8")
    other = visit()
    other.page.goto("")
    for added in (1, 0):
        steps.open_from_my_games(other.page, file)
        expect(other.page.get_by_text(f"Games added: {added}.")).to_be_visible()
        assert get_game_stats(other.page) == {"Bento": get_game_stats(page)["Bento"]}

    steps.follow_links(other.page, "Adventures", "From your games")
    expect(other.page.locator(".puzzle-choices")).to_contain_text(
        "Make no cups. Spend 25¢ on signs."
    )
    today = other.page.evaluate("new Date().toLocaleDateString('sv')")
    other.page.get_by_text("Make no cups.").click()
    expect(other.page.locator(".puzzle-reply")).to_contain_text("no lemonade to sell")
    [mistake] = read_local_storage(other.page, "children")["children"][0]["mistakes"]
    assert mistake["due"] > today

    device.get_button("Name and picture").click()
    device.get_button("Remove this player").click()
    page.locator("dialog .danger:not([aria-disabled])").click()
    expect(page.locator(".child")).to_contain_text("Ana")
    assert [*get_game_stats(page)] == ["Ana"] and len(read_local_storage(page, "games")) == 1


def test_three_first_answers_right_open_the_next_level_and_a_miss_costs_nothing(visit):
    device = visit(NARROW_VIEWPORT, locale="pt-BR")
    page, choices = device.page, device.page.locator(".puzzle-choices button")
    with page.expect_response("**/api/puzzles") as reply:
        page.goto("puzzle/lemon")
    for right in (True, False, True, True):
        answer = reply.value.json()["answer"]
        if not right:
            choices.nth(1 - answer).click()
            expect(page.locator(".puzzle-reply")).to_contain_text("Tente outra.")
            device.check_screen()
        choices.nth(answer).click()
        with page.expect_response("**/api/puzzles") as reply:
            device.get_button("Próximo desafio").click()
    expect(page.get_by_label("Nível")).to_have_value("2")
    expect(choices).to_have_count(4)


def test_the_games_that_a_browser_stored_become_its_first_childs(server, visit):
    page = visit_with_storage(visit, server, "browser-storage-1.json").page
    page.goto(f"ladder/{STAND}")
    expect(page.locator(".best")).to_contain_text("1 jogador")
    page.reload()
    expect(page.locator(".best")).to_have_count(1)
    assert {name: tally["played"] for name, tally in get_game_stats(page).items()} == {"Zoë": 1}


def test_children_of_format_1_open_from_a_browser_and_from_a_file(server, visit):
    page = visit_with_storage(visit, server, "children-storage-1.json").page
    page.goto(f"season/{STAND}")
    savings = page.get_by_role("heading", name="Savings").inner_text()
    assert savings != "Savings: $0.00"
    expect(page.locator("[data-decoration=flowers]")).to_have_count(1)

    page, text = visit().page, (FIXTURES / "child-file-1.json").read_text("utf-8")
    page.goto("")
    saved = json.loads(text)
    steps.open_from_my_games(page, "\ufeff" + json.dumps(saved, indent=2).replace("\n", "\r\n"))
    expect(page.get_by_text("Players: Bento.")).to_be_visible()
    steps.follow_links(page, "Adventures", "Your summer")
    expect(page.get_by_role("heading", name="Savings")).to_have_text(savings)

"""A seat's draft move survives a reload, is hidden from other seats, and is cleared."""

from playwright.sync_api import expect

from tests.browser.visitor import read_local_storage
from tests.programs import wait_until


def test_a_plan_on_a_shared_phone_comes_back_to_its_owner_alone(server, visit):
    code, tokens = server.create_table("lemonade-stand", people=2, options={"days": 2})
    phone = visit().open_table(code, *tokens)
    page, chosen = phone.page, phone.page.locator(".ls-slot, .ls-prices .ls-chosen")
    phone.get_button("I’m Ana").click()
    for control in ("coin 10", "coin 5", "slot 1", "price 15"):
        page.click(f'[data-control="{control}"]')
    plan = chosen.all_text_contents()
    page.reload()
    expect(phone.get_button("I’m Ana")).to_be_visible()
    expect(chosen).to_have_count(0)
    phone.get_button("I’m Ana").click()
    expect(chosen).to_have_text(plan)
    phone.get_button("Open my stand!").click()
    phone.get_button("I’m Ben").click()
    expect(phone.get_button("First, tap a coin to spend")).to_be_visible()
    expect(chosen).to_have_count(0)

    for control in ("coin 10", "price 10"):
        page.click(f'[data-control="{control}"]')
    phone.get_button("Open my stand!").click()
    phone.get_button("Continue").click()
    phone.get_button("I’m Ana").click()
    expect(phone.get_button("First, tap a coin to spend")).to_be_visible()
    assert len(read_local_storage(page, "drafts")) == 2
    with server.connect(code, tokens[0]) as host:
        host.request("stop")
    expect(page.locator(".result-ending")).to_contain_text("The unfinished day does not count.")
    wait_until(lambda: read_local_storage(page, "drafts") == [])


def test_a_bid_and_a_card_to_sell_come_back(server, visit):
    code, tokens = server.create_table("good-deals", people=2)
    ana = visit().open_table(code, tokens[0])
    ana.get_button("Add A$5").click()
    bid = ana.page.locator(".gd-offer").inner_text()
    ana.page.reload()
    expect(ana.page.locator(".gd-offer")).to_have_text(bid)
    assert bid == "Bid A$6"

    with server.connect(code, tokens[0]) as first, server.connect(code, tokens[1]) as second:
        while first.state["view"]["phase"] == "buying":
            for client in (second, first):
                client.drain_messages()
                if (moves := client.state["moves"]) and not moves[0].startswith("sell"):
                    client.move("pass" if "pass" in moves else moves[0])
    ana.get_button("Skip to now").click()
    ana.page.locator(".gd-hand > *").nth(2).click()
    sale = ana.page.locator(".gd-sell").inner_text()
    ana.page.reload()
    expect(ana.page.locator(".gd-sell")).to_have_text(sale)
    assert sale.startswith("Sell: ")

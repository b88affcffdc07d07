import json

from playwright.sync_api import expect

from tests.browser.editions import steps
from tests.browser.editions.steps import STARTUP_TIMEOUT_MS, press_button
from tests.browser.visitor import DESKTOP


def test_the_one_file_edits_prints_and_saves_a_pack(open_file):
    page = open_file(DESKTOP).page
    steps.follow_links(page, "Lemonade Stand")
    page.get_by_role("link", name="Make my own cards").click()
    press_button(page, "Summer Fair")
    page.get_by_label("Prices").check()
    press_button(page, "15¢ a cup")
    price = page.get_by_label("Price (¢)")
    price.fill("10")
    expect(page.locator("dialog")).to_contain_text(
        "Another card has 10 too.", timeout=STARTUP_TIMEOUT_MS
    )
    price.fill("20")
    press_button(page, "Done")
    press_button(page, "Print")
    expect(page.locator(".ls-paper-price", has_text="20¢")).to_have_count(4)
    page.evaluate("location.hash = '#/games'")
    [own] = json.loads(steps.download_file(page, "Save everything").read_text("utf-8"))["packs"]
    assert [card["cents"] for card in own["pack"]["price"]] == [5, 10, 20]

"""Two racers on one tablet, on a server and in the one file, with real touches at once."""

import pytest
from playwright.sync_api import expect

from tests.browser.editions import steps
from tests.browser.editions.steps import STARTUP_TIMEOUT_MS, press_button
from tests.browser.lemon_tables import get_bounding_boxes
from tests.browser.visitor import TABLET

# The middle, and then one pile each that is one swap from a set.
DEAL = {"cards": ["3S", "4S", "2H", "2S", "3C", "3D", "3H", "2C", "4C", "4D", "4H", "2D"]}


@pytest.fixture(params=["server", "file"])
def visitor(request, visit):
    if request.param == "file":
        return request.getfixturevalue("open_file")(TABLET, has_touch=True)
    visitor = visit(TABLET, has_touch=True)
    visitor.page.goto("")
    return visitor


def touch_simultaneously(page, near, far):
    """Start both touches before ending either, so that the browser synthesizes no click."""
    touch_points = []
    for half, move in (("near", near), ("far", far)):
        spot = page.locator(f'.{half} [data-move="{move}"][aria-disabled="false"]')
        expect(spot).to_be_visible(timeout=STARTUP_TIMEOUT_MS)
        spot.click(trial=True)
        box = spot.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        touch_points.append({"x": x, "y": y, "id": len(touch_points)})
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": touch_points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def test_two_race_face_to_face_through_a_reload_and_a_rematch(visitor):
    page = visitor.page
    steps.open_lobby(page, "lemon", 2, stack=DEAL, options={"piles": 1})
    press_button(page, "Add a player on this device")
    page.locator("dialog input").fill("Ben")
    page.locator("dialog input").press("Enter")
    expect(page.locator(".seat-row").nth(1)).to_contain_text("Ben")
    page.locator(".lobby-start button").click()

    touch_simultaneously(page, "look 1", "look 1")
    expect(page.locator(".race-hand [data-move]")).to_have_count(8)
    expect(page.get_by_role("region", name="Ben’s side")).to_have_css("rotate", "180deg")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    visitor.check_screen()
    page.reload(timeout=STARTUP_TIMEOUT_MS)
    touch_simultaneously(page, "drop 2C", "drop 2D")
    touch_simultaneously(page, "take 3S", "take 4S")
    touch_simultaneously(page, "call", "call")
    expect(page.locator(".standings .won")).to_have_count(1)

    press_button(page, "Play again")
    touch_simultaneously(page, "look 1", "look 1")
    expect(page.locator(".race-piles > :is(.held, .done)")).to_have_count(2)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 360)])
@pytest.mark.parametrize(("game", "players"), [("lemon", 2), ("limonada", 2), ("limonada", 8)])
def test_on_a_small_phone_every_pile_is_in_sight_and_as_wide_as_a_finger(
    server, visit, game, players, width, height
):
    code, tokens = server.create_table(game, players, people=players)
    page = visit({"width": width, "height": height}).open_table(code, *tokens[:2]).page
    expect(page.locator(".race.half .race-piles")).to_have_count(2)
    top = page.locator(".far").bounding_box()["y"]
    for pile in get_bounding_boxes(page, ".race-piles > *"):
        assert min(pile["width"], pile["height"]) >= 40
        assert top - 1 <= pile["top"] and pile["bottom"] <= height + 1

"""A game's options, chosen on its own page."""

from playwright.sync_api import expect

from tests.released.fixture_files import load_fixture

NARROW_VIEWPORT = {"width": 320, "height": 568}


def start_game_and_get_options(visitor, server):
    visitor.get_button("Play against bots").click()
    expect(visitor.page.locator(".game-area")).to_be_visible()
    code = visitor.page.url.rpartition("/")[2]
    return server.http.get(f"api/tables/{code}").json()["table"]["options"]


def test_options_reach_a_game_against_bots_and_stay_in_sight_for_the_next(server, visit):
    ana = visit(NARROW_VIEWPORT)
    page, challenge = ana.page, ana.page.get_by_label("Challenge cards at the end")
    page.goto("new/good-deals")
    expect(ana.get_button("Play against bots")).to_be_in_viewport()
    expect(challenge).to_be_hidden()
    page.get_by_text("Game options").click()
    challenge.check()
    ana.check_screen()
    played = start_game_and_get_options(ana, server)
    assert played == {"challenge": True, "raise_rule": "top", "rounds": 0, "start_cash": 60}
    page.goto("new/good-deals")
    expect(challenge).to_be_visible()
    assert start_game_and_get_options(ana, server)["challenge"]


def test_teams_lapse_at_a_count_that_cannot_have_them(server, visit):
    ana = visit()
    ana.page.goto("new/lemon")
    ana.page.get_by_text("Game options").click()
    ana.page.get_by_role("radio", name="4").check()
    ana.page.get_by_label("Two teams of two").check()
    ana.page.get_by_role("radio", name="2").check()
    assert start_game_and_get_options(ana, server)["teams"] is False


def test_the_options_and_the_pack_that_a_browser_stored_are_still_played(server, visit):
    stored = [{"name": k, "value": v} for k, v in load_fixture("browser-options-1.json").items()]
    ana = visit(
        storage_state={"origins": [{"origin": server.url.rstrip("/"), "localStorage": stored}]}
    )
    ana.page.goto("new/lemonade-stand")
    expect(ana.page.get_by_role("radio", name="Corner Stand")).to_be_checked()
    with ana.page.expect_request("**/api/tables") as opened:
        assert start_game_and_get_options(ana, server)["days"] == 3
    assert opened.value.post_data_json["options"]["pack"] == "corner-stand"

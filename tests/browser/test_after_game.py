import json

from playwright.sync_api import expect

import lemontable
from tests.browser.visitor import DESKTOP, PROJECTOR


def test_result_rematch_record_replay_and_the_same_deal_again(visit, server, tmp_path):
    code, tokens = server.create_table("lemonade-stand", people=2, options={"days": 1})
    with server.connect(code, tokens[0]) as first, server.connect(code, tokens[1]) as second:
        first.move("price 5 cups 5")
        second.move("price 10 cups 10")
    ana, ben = visit().open_table(code, tokens[0]), visit(DESKTOP).open_table(code, tokens[1])
    screen = visit(PROJECTOR)
    screen.page.goto(f"t/{code}/screen")
    for visitor in (ana, ben, screen):
        expect(visitor.page.locator(".standings li")).to_have_count(2)
    ana.page.reload()
    with ana.page.expect_download() as download:
        ana.get_button("Save record").click()
    download.value.save_as(tmp_path / "game.jsonl")
    ana.check_screen()
    scores = lemontable.load_record(tmp_path / "game.jsonl").result.scores
    assert list(scores) == second.state["result"]["scores"]

    expect(ben.get_button("Step through")).to_be_enabled()
    ana.get_button("Play again").click()
    for visitor in (ana, ben, screen):
        expect(visitor.page.locator(".standings")).to_be_hidden()
        expect(visitor.page.locator(".game-area")).to_be_visible()

    ben.page.goto("games")
    ben.page.get_by_role("link", name="Step through").click()
    ben.get_button("Step forward").click()
    expect(ben.page.locator(".stepper p")).to_contain_text("Ana")
    ben.page.get_by_label("Point of view").select_option(label="Ana")
    ben.check_screen()
    ben.get_button("End").click()
    expect(ben.page.locator(".standings li")).to_have_count(2)
    ben.get_button("Play through").click()
    expect(ben.page.locator(".standings li")).to_have_count(0)

    text = (tmp_path / "game.jsonl").read_text("utf-8")
    (tmp_path / "cut.jsonl").write_text(text[:-12], "utf-16")
    cleo = visit()
    cleo.page.goto("games")
    cleo.page.get_by_label("Open a record").set_input_files(tmp_path / "cut.jsonl")
    expect(cleo.page.get_by_text("cut off at line 3")).to_be_visible()
    cleo.page.goto("games")
    expect(cleo.get_button("Same deal again")).to_be_visible()
    cleo.check_screen()
    cleo.get_button("Same deal again").click()
    expect(cleo.page.get_by_text("Replayed deal")).to_be_visible()
    cleo.get_button("Start with 1 bot").click()
    with server.connect(cleo.page.url.rpartition("/")[2]) as watcher:
        forecast = watcher.wait_for_state(lambda state: state["view"])["view"]["forecast"]
    assert forecast["id"] == json.loads(text.splitlines()[0])["deal"]["weather"][0]


def test_each_player_switches_language_in_the_middle_of_a_game(visit, server):
    code, tokens = server.create_table("lemonade-stand", people=2)
    ana, ben = (visit().open_table(code, token) for token in tokens)
    ana.get_button("Menu").click()
    ana.page.get_by_label("Language").select_option(label="Português")
    ana.get_button("Fechar").click()
    expect(ana.get_button("Regras")).to_be_visible()
    ana.page.reload()
    ana.get_button("Regras").click()
    ana.check_screen()
    expect(ben.get_button("Rules")).to_be_visible()

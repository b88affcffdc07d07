import re
import sys

import pytest
from playwright.sync_api import expect

from lemontable.games import GAMES
from tests.browser.visitor import DESKTOP, PLAIN_HTTP_HOST
from tests.programs import is_listening, wait_until
from tests.server_harness import Server

# A fake network interface, so that the "LAN" is still loopback.
FAKE_NETWORK = """
from pathlib import Path
import lemontable.adapters.server.network.lan as lan
lan.get_lan_addresses = lambda: Path(__file__).with_name("addresses").read_text().split()
lan.ALL_INTERFACES = "127.0.0.1"
if __name__ == "__main__":
    from lemontable.cli import main
    main()
"""


def create_server_on_fake_network(directory, *arguments, **settings):
    (directory / "with_network.py").write_text(FAKE_NETWORK)
    (directory / "addresses").write_text("127.0.0.2")
    server = Server(directory, *arguments, **settings)
    server.program = [sys.executable, str(directory / "with_network.py")]
    return server


def test_a_game_against_bots_is_two_taps_from_home(visit):
    ana = visit()
    ana.page.goto("")
    ana.page.get_by_role("link", name="Good Deals").tap()
    ana.get_button("Play against bots").tap()
    expect(ana.page.locator(".game-area")).to_be_visible()


def test_friends_meet_by_code_on_plain_http_and_set_the_table(visit, server):
    lan = server.url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    ana, ben = visit(DESKTOP, lan), visit(url=lan, locale="es-MX", color_scheme="dark")
    ana.page.goto("new/lemon")
    assert ana.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    ana.get_button("Play with friends").click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.check_screen()
    ana.page.keyboard.press("Enter")
    expect(ana.page.get_by_role("img", name="QR code")).to_be_visible()
    ana.get_button("Copy").click()
    expect(ana.page.get_by_text("Link copied.").first).to_be_visible()
    code = ana.page.url.rpartition("/")[2]

    ben.page.goto("")
    ben.page.get_by_label("código").fill("xx")
    ben.get_button("Entrar").click()
    expect(ben.page.get_by_text("No hay ninguna mesa")).to_be_visible()
    ben.check_screen()
    ben.page.get_by_label("código").fill(f"{code[:3].lower()} {code[3:]}")
    ben.get_button("Entrar").click()
    ben.page.get_by_label("Tu nombre").fill("<img src=x onerror=alert(1)> WWWWWWWWWWW")
    ben.check_screen()
    ben.page.keyboard.press("Enter")
    expect(ana.page.locator(".seat-row", has_text="<img src=x onerror=alert(1)>")).to_be_visible()

    ana.page.get_by_role("radio", name="4").click()
    ana.page.get_by_role("checkbox", name="Two teams of two", exact=True).click()
    ana.get_button("Add bot").first.click()
    expect(ben.page.get_by_text("Equipo 2")).to_have_count(2)
    ben.page.reload()
    expect(ben.page.get_by_text("Esperando a que Ana empiece")).to_be_visible()
    ana.check_screen()
    ben.check_screen()
    ana.get_button("Start with 1 bot").click()
    expect(ben.page.locator(".game-area")).to_be_visible()


def test_only_the_browser_that_serve_opened_can_let_phones_join(visit, tmp_path):
    opener = tmp_path / "browser"
    opener.write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/draft && mv {tmp_path}/draft {tmp_path}/opened\n'
    )
    opener.chmod(0o755)
    with create_server_on_fake_network(
        tmp_path, opens_browser=True, env={"BROWSER": str(opener)}
    ) as server:
        wait_until((tmp_path / "opened").exists)
        opened = (tmp_path / "opened").read_text().strip()
        code, [token] = server.create_table("lemon", start=False)

        other = visit(DESKTOP, server.url).open_table(code, token)
        expect(other.page.get_by_text("start it again with --lan")).to_be_visible()
        assert server.post("api/lan", token).status_code == 403
        by_proxy = {"authorization": f"Bearer {opened.partition('=')[2]}", "via": "1.1 proxy"}
        assert server.http.post("api/lan", headers=by_proxy).status_code == 403
        assert not is_listening(server.port, "127.0.0.2")

        operator = visit(DESKTOP, server.url)
        operator.page.goto(opened)
        operator.page.wait_for_url(server.url)
        operator.open_table(code, token)
        expect(operator.get_button("Let phones join")).to_be_visible()
        expect(operator.page.locator(".qr")).to_have_count(0)
        operator.get_button("Let phones join").click()
        expect(operator.page.locator(".qr")).to_be_visible()

        link = operator.page.get_by_label("Link").input_value()
        assert link == f"http://127.0.0.2:{server.port}/t/{code}"
        phone = visit(url=link.partition("t/")[0])
        phone.page.goto(link)
        phone.page.get_by_label("Your name").fill("Ben")
        phone.get_button("Join").click()
        expect(operator.page.locator(".seat-row", has_text="Ben")).to_be_visible()

        # The laptop moves to another network, and has two addresses there.
        (tmp_path / "addresses").write_text("127.0.0.3 127.0.0.4")
        expect(operator.page.get_by_label("Link")).to_have_value(link.replace(".0.2:", ".0.3:"))
        assert is_listening(server.port, "127.0.0.3")
        operator.page.get_by_label("Try another address").select_option("127.0.0.4")
        operator.check_screen()
        operator.page.reload()
        expect(operator.page.get_by_label("Link")).to_have_value(link.replace(".0.2:", ".0.4:"))


def test_lan_prints_the_address_and_its_qr_code(tmp_path):
    with create_server_on_fake_network(
        tmp_path, "--lan", env={"PYTHONIOENCODING": "utf-8"}
    ) as server:
        printed = [server.process.stdout.readline() for _ in range(8)]
    assert f"http://127.0.0.2:{server.port}/" in printed[0]
    assert all(re.fullmatch("[█▀▄ ]{25,}\n", row) for row in printed[1:])


def test_a_bad_pack_is_explained_and_a_good_one_is_played(visit, tmp_path):
    pack, text = tmp_path / "mine.toml", GAMES["good-deals"].pack_text("market-street")
    ana = visit()
    ana.page.goto("new/good-deals")
    pack.write_text(text.replace("number = 3\n", "number = 99\n", 1), "utf-8")
    ana.page.get_by_label("Use my own cards").set_input_files(pack)
    expect(ana.get_button("Stop using mine.toml")).to_be_visible()
    ana.get_button("Play against bots").click()
    expect(ana.page.get_by_text("product #3, number")).to_be_visible()
    ana.check_screen()

    ana.get_button("Stop using mine.toml").click()
    pack.write_text(re.sub(r'name = \{ en = "[^"]*"', 'name = { en = "Açaí"', text), "utf-16")
    ana.page.get_by_label("Use my own cards").set_input_files(pack)
    expect(ana.get_button("Stop using mine.toml")).to_be_visible()
    ana.get_button("Play against bots").click()
    expect(ana.page.get_by_text("Açaí").first).to_be_attached()


@pytest.mark.parametrize("path", ["help", "games", "rules/limonada", "t/CCCCCC"])
def test_the_other_pages_are_accessible(visit, path):
    ana = visit(locale="pt-BR")
    ana.page.goto(path)
    expect(ana.page.locator(".panel").first).to_be_visible()
    assert ana.page.locator("html").get_attribute("lang") == "pt-BR"
    ana.check_screen()


def test_the_first_load_is_small_and_leaves_the_games_for_later(visit):
    ana = visit()
    ana.page.goto("")
    expect(ana.page.locator(".shelf")).to_be_visible()
    loaded = ana.page.evaluate("performance.getEntries().map((e) => [e.name, e.encodedBodySize])")
    assert 10_000 < sum(size or 0 for name, size in loaded if "woff2" not in name) <= 150_000
    with ana.page.expect_request(re.compile(r"assets/chunk-.*\.js")):
        ana.page.get_by_role("link", name="Good Deals").click()
        ana.page.get_by_role("link", name="Rules").click()


def test_the_api_page_is_served_locally(visit):
    developer = visit(DESKTOP)
    developer.page.goto("api/docs")
    expect(developer.page.get_by_text("Take a free seat")).to_be_visible()

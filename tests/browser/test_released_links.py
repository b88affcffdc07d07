"""Links to a table or a class, as an earlier release put them in chats and QR codes."""

import re
import shutil

from playwright.sync_api import expect

from tests.released.fixture_files import FIXTURES, load_fixture
from tests.server_harness import Server

# What each shows, once its page has stored the link's tokens.
EXPECTED_SELECTORS = {
    "table": "The game has already started.",
    "big-screen": "Day 2 of 3",
    "class": "Toque no seu nome",
    "seat": "You sell",
    "shared-device": "Raise or pass, Ana",
    "pupil": "Esperando o resto da turma",
}


def test_each_link_still_leads_where_it_did_and_stores_its_tokens(visit, tmp_path):
    with Server(tmp_path, db=shutil.copy(FIXTURES / "database-mid-game-1.db", tmp_path)) as server:
        page = visit(url=server.url).page
        for kind, link in load_fixture("links-places-1.json").items():
            page.goto(link)
            expect(page.locator("body")).to_contain_text(EXPECTED_SELECTORS[kind])
            stored = page.evaluate("JSON.stringify(localStorage)")
            assert [key for key in re.findall(r"seat=([\w-]+)", link) if key not in stored] == []

"""Pack validation for the editor, and the currency symbol of a table or a class."""

import msgspec
import pytest

from lemontable.games import GAMES, set_up
from lemontable.games.packs import parse_pack
from tests.application.harness import AppHarness, with_virtual_time
from tests.application.homework import Homework
from tests.application.term import Term

BUILT_IN_PACKS = [(game.name, name) for game in GAMES.values() for name in game.packs]


async def get_pack(harness, game, name=None):
    return (await harness.fetch("GET", f"/api/packs/{game}"))[name or GAMES[game].packs[0]]


async def get_flaws(harness, pack):
    validation = await harness.fetch("POST", f"/api/packs/{pack['game']}/check", pack=pack)
    assert validation["text"] is None
    return {tuple(flaw["field"]): flaw["cause"] for flaw in validation["flaws"]}


@pytest.mark.parametrize(("game", "name"), BUILT_IN_PACKS)
@with_virtual_time
async def test_an_edited_pack_round_trips_through_toml(game, name):
    harness = AppHarness()
    pack = await get_pack(harness, game, name)
    pack["name"] = {"pt-BR": "Zé \"\\\" ''' # \n\x7f\xa0🍋", "a.b c": "[[price]]"}
    text = (await harness.fetch("POST", f"/api/packs/{game}/check", pack=pack))["text"]
    parsed_pack = set_up(game, 2, {}, parse_pack(text)).pack
    assert parsed_pack == msgspec.structs.replace(
        GAMES[game].built_in_pack(name), name=pack["name"]
    )
    assert await harness.fetch("POST", f"/api/packs/{game}/read", text=text) == pack


@with_virtual_time
async def test_every_invalid_field_is_reported_at_once():
    harness = AppHarness()
    pack = await get_pack(harness, "lemonade-stand")
    pack["name"] = ""
    pack["price"][1] = {"cents": 12, "penalty": "-"}
    pack["coin"][2]["sign"]["rain"] = 101
    pack["weather"] = pack["weather"][:1]
    pack["dollar"][3]["effects"][0]["when"] = []
    assert await get_flaws(harness, pack) == {
        ("name",): "pack-needs-text",
        ("price", 1, "cents"): "pack-needs-number",
        ("price", 1, "penalty"): "pack-needs-number",
        ("coin", 2, "sign", "rain"): "pack-needs-number",
        ("weather",): "pack-too-few",
        ("dollar", 3, "effects", 0, "when"): "pack-too-few",
    }


@with_virtual_time
async def test_conflicting_cards_are_both_reported():
    harness = AppHarness()
    pack = await get_pack(harness, "lemonade-stand")
    pack["price"][2]["cents"] = 5
    pack["dollar"][1]["effects"][0]["amount"] = 0
    assert await get_flaws(harness, pack) == {
        ("price", 0, "cents"): "pack-not-distinct",
        ("price", 2, "cents"): "pack-not-distinct",
        ("dollar", 1, "effects", 0, "amount"): "pack-needs-amount",
    }


@with_virtual_time
async def test_an_invalid_pack_is_rejected_with_its_cause():
    harness = AppHarness()
    pack = await get_pack(harness, "good-deals")
    assert await get_flaws(harness, pack | {"format": 2}) == {(): "pack-newer"}
    assert len(await get_flaws(harness, pack | {"product": [None] * 5000})) == 50
    text = GAMES["good-deals"].pack_text("market-street")
    other = await harness.fetch("POST", "/api/packs/lemonade-stand/read", text=text)
    assert (other["code"], other["details"]["cause"]) == ("bad-pack", "pack-other-game")
    assert "no pack" in (await harness.fetch("POST", "/api/packs/lemon/check", pack={}))["reason"]


@with_virtual_time
async def test_a_table_and_a_class_keep_their_symbol_through_a_restart():
    harness = AppHarness()
    table, _ = await harness.start_table("good-deals", money="R$")
    lesson = {"game": "good-deals", "table_size": 2}
    credentials = await harness.fetch("POST", "/api/classes", settings={"money": "€"}, **lesson)
    path = f"/api/classes/{credentials['code']}"
    await harness.fetch("POST", f"{path}/lessons", credentials["token"], **lesson)
    await harness.restart()
    token = (await harness.fetch("POST", f"{path}/pupils", name="Ana"))["token"]
    assert (await harness.connect(credentials["code"], token, "classes")).last["place"][
        "money"
    ] == "€"
    assert (await harness.fetch("GET", f"/api/tables/{table}"))["money"] == "R$"


@pytest.mark.parametrize("symbol", ["reais", "1", "a b", "R$\n", "\n"])
@with_virtual_time
async def test_an_invalid_currency_symbol_is_rejected_by_every_request(symbol):
    term = await Term.open()
    replies = [
        await term.harness.fetch(
            "POST", "/api/tables", game="lemon", players=2, name="A", money=symbol
        ),
        await term.new_lesson(settings={"money": symbol}),
        await term.teacher.request("set", money=symbol),
    ]
    assert [reply.get("code") for reply in replies] == ["bad-request"] * 3


@with_virtual_time
async def test_stored_logs_with_a_newline_in_the_currency_symbol_load():
    term = await Term.open(settings={"money": "R$"})
    homework = await Homework.assign(term, game="lemon")
    table, _ = await term.harness.start_table("good-deals", money="R$")
    for log in term.harness.store.logs.values():
        log[:] = [entry.replace('"R$"', r'"R$\n"') for entry in log]
    await term.restart()
    assert (await term.harness.fetch("GET", f"/api/tables/{table}"))["money"] == "R$"
    assert term.board["settings"]["money"] == "R$"
    assert (await homework.start_attempt("Ana")).state["view"]

"""Importing tables from a "Save everything" file."""

import json

import pytest

from tests.application.harness import AppHarness, with_virtual_time


async def save_mid_game(harness):
    code, [ana] = await harness.start_table("lemonade-stand", options={"days": 2})
    await ana.wait_until(lambda: ana.state["moves"])
    await ana.request("move", move=ana.state["moves"][-1])
    return code, ana, list(harness.store.logs[code])


async def import_table(harness, code, entries):
    return await harness.fetch("POST", "/api/saved-tables", code=code, entries=entries)


@with_virtual_time
async def test_importing_a_table_is_idempotent_and_flags_its_deal_as_replayed():
    code, ana, entries = await save_mid_game(AppHarness())
    other_harness = AppHarness()
    imported = await import_table(other_harness, code, entries)
    client = await other_harness.connect(imported["code"], ana.token)
    assert client.state["view"] == ana.state["view"]
    assert (ana.last["table"]["deal"], client.last["table"]["deal"]) == ("fresh", "replayed")
    await client.play_out()
    final_log = list(other_harness.store.logs[imported["code"]])
    assert await import_table(other_harness, code, entries) == imported
    assert other_harness.store.logs == {imported["code"]: final_log}


@with_virtual_time
async def test_an_import_never_modifies_a_stored_table():
    harness = AppHarness()
    code, ana, entries = await save_mid_game(harness)
    await ana.play_out()
    original_log = list(harness.store.logs[code])
    assert await import_table(harness, code, entries) == {"code": code}

    diverged_log = [*entries[:-1], json.dumps(json.loads(entries[-1]) | {"at": 0})]
    assert (await import_table(harness, code, diverged_log))["code"] != code
    assert harness.store.logs[code] == original_log


@with_virtual_time
async def test_a_duplicate_table_is_detected_in_any_unicode_normalization():
    harness = AppHarness()
    code, _, entries = await save_mid_game(harness)
    harness.store.logs[code] = [entry.replace('"A"', '"A\u0301"') for entry in entries]
    composed_log = [entry.replace('"A"', '"\u00c1"') for entry in entries]
    assert composed_log != entries and await import_table(harness, code, composed_log) == {
        "code": code
    }


@with_virtual_time
async def test_a_deal_inserted_into_an_imported_lobby_is_not_fresh():
    code, ana, [first, start, *_] = await save_mid_game(AppHarness())
    forged, other_harness = json.loads(first), AppHarness()
    forged["opening"]["deal"] = json.loads(start)["start"]["header"]["deal"]
    imported = await import_table(other_harness, code, [json.dumps(forged)])
    assert (await other_harness.connect(imported["code"], ana.token)).last["table"][
        "deal"
    ] == "replayed"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"name":"A"', '"name":"\\u3164"'),
        ('"bot":"easy"', '"bot":"wizard"'),
        ('"host":0', '"host":7'),
        ('"hosted":true', '"hosted":false'),
        ('"opening"', '"type":"class","opening"'),
        ('"days":2', '"days":200'),
        ('"move":"price', '"move":"prize'),
    ],
)
@with_virtual_time
async def test_an_invalid_log_is_rejected(old, new):
    code, _, entries = await save_mid_game(AppHarness())
    forged, other_harness = [entry.replace(old, new) for entry in entries], AppHarness()
    assert forged != entries
    assert (await import_table(other_harness, code, forged))["code"] == "table-damaged"
    assert other_harness.store.logs == {}

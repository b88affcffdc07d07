"""Class export and import, and the operator's access to every class."""

import asyncio
import base64
import gzip
import json
import unicodedata

import pytest

from lemontable.application.services import class_file
from tests.application.harness import DAY, OPERATOR_TOKEN, AppHarness, with_virtual_time
from tests.application.term import Term
from tests.application.test_exercises import PLAN
from tests.released.fixture_files import FIXTURES, find_mismatches, load_fixture

CLASS_FILE = FIXTURES / "class-file-1.lemonclass"


def patch_class_file(old, new):
    text = gzip.decompress(CLASS_FILE.read_bytes())
    assert old in text
    return gzip.compress(text.replace(old, new))


@with_virtual_time
async def test_a_class_exported_mid_game_resumes_after_import():
    term = await Term.open()
    await term.play("Ana", "Bia")
    await term.new_lesson(date="2027-03-08")
    await term.join_pupils("Caio")
    await term.send_command("start")
    debrief, file = await term.get_debrief(), await term.fetch("GET", "/file")
    assert term.token.encode() not in gzip.decompress(file)
    assert (await term.fetch("GET", "/file", term.tokens["Caio"]))["code"] == "teacher-only"

    imported = await Term.from_file(file)
    assert (await imported.get_debrief(), await imported.get_attendance()) == (
        debrief,
        await term.get_attendance(),
    )
    imported.tokens = term.tokens
    result = await (await imported.connect_seat("Caio")).play_out()
    await imported.teacher.wait_until(lambda: imported.board["phase"] == "over")
    await imported.restart()
    assert await imported.get_scores() == {"Caio": result["scores"][0]}

    copy = await Term.from_file(file, term.harness)
    await copy.send_command("name", name="Copy")
    assert (term.board["name"], copy.board["name"]) == ("6º A", "Copy")


@with_virtual_time
async def test_a_saved_class_is_imported_only_if_it_has_new_entries():
    term, imported = await Term.open(), AppHarness()
    await term.join_pupils("Ana", "Bia")
    await term.send_command("start")

    async def import_class(harness, file, *class_codes):
        file = base64.b64encode(file).decode()
        return await harness.fetch("POST", "/api/saved-classes", file=file, held=class_codes)

    early_file = await term.fetch("GET", "/file")
    first = await import_class(imported, early_file, "GONE22")
    assert await import_class(imported, early_file, first["code"]) == {
        "code": first["code"],
        "token": None,
    }
    seat = await term.connect_seat("Ana")
    await seat.request("move", move=PLAN)
    assert await import_class(term.harness, early_file, term.code) == {
        "code": term.code,
        "token": None,
    }
    later = await import_class(imported, await term.fetch("GET", "/file"), first["code"])
    assert later["code"] != first["code"]
    for response in (first, later):
        lessons = await imported.fetch(
            "GET", f"/api/classes/{response['code']}/lessons", response["token"]
        )
        assert lessons["name"] == "6º A"


def make_transcoder(encoding, form="NFC"):
    return lambda data: unicodedata.normalize(form, gzip.decompress(data).decode()).encode(encoding)


@pytest.mark.parametrize(
    "transform",
    [
        bytes,
        gzip.decompress,
        make_transcoder("utf-8-sig"),
        make_transcoder("utf-16"),
        make_transcoder("utf-8", "NFD"),
    ],
)
@with_virtual_time
async def test_the_first_class_file_imports_with_its_results(transform):
    expected, term = (
        load_fixture("class-file-1.json"),
        await Term.from_file(transform(CLASS_FILE.read_bytes())),
    )
    assert (await term.fetch("GET", "/lessons"))["lessons"] == expected["lessons"]
    assert await term.get_attendance() == expected["attendance"]
    results = await (await term.harness.app.resolver.resolve_class(term.code, "")).get_results()
    cached = await term.harness.app.analyses.get_cached_results(term.code, results.games)
    scores = [
        {
            results.names[pupil]: seat.score
            for table in game
            for pupil, seat in zip(table.pupils, cached.by_table[table.code], strict=True)
            if pupil is not None
        }
        for game in results.games
    ]
    assert scores == expected["scores"]
    assert [job for job in term.harness.jobs.started if job.affinity is not None] == []


@with_virtual_time
async def test_an_invalid_file_is_rejected_and_stores_nothing(monkeypatch):
    original, harness = CLASS_FILE.read_bytes(), AppHarness()
    monkeypatch.setattr(class_file, "MAX_DECOMPRESSED_BYTES", 2**20)
    cases = [
        (b"", "not-a-class-file"),
        (b"Ana\nBia\n", "not-a-class-file"),
        (b'{"lemontable":"class","format":1,"log":["{', "class-file-damaged"),
        (b'{"lemontable": "everything", "format": 1}', "not-a-class-file"),
        (original[:-200], "class-file-damaged"),
        (original[:500] + bytes(50) + original[550:], "class-file-damaged"),
        (patch_class_file(b'"class","format":1', b'"class","format":2'), "class-file-newer"),
        (patch_class_file(b"good-deals", b"chess"), "class-file-damaged"),
        (patch_class_file(b'\\"Davi\\"', b'\\"Da\\\\u0000vi\\"'), "class-file-damaged"),
        (gzip.compress(bytes(2**21)), "class-file-too-big"),
    ]
    assert [await Term.from_file(data, harness) for data, _ in cases] == [code for _, code in cases]
    assert harness.store.logs == {}


@with_virtual_time
async def test_a_damaged_table_in_a_file_does_not_affect_the_others():
    file = json.loads(gzip.decompress(CLASS_FILE.read_bytes()))
    file["tables"]["0"]["log"][2] = "{oops"
    term = await Term.from_file(json.dumps(file).encode())
    assert {pupil["table"] for pupil in (await term.get_debrief(1))["pupils"]} == {2}


@with_virtual_time
async def test_a_class_survives_an_idle_year_and_the_operator_can_restore_or_delete_it():
    harness = AppHarness(tidy_seconds=5 * DAY, idle_seconds=5 * DAY)
    term = await Term.open(harness)
    first, damaged = term.token, await Term.open(harness)
    table = await harness.fetch("POST", "/api/tables", game="lemon", players=2, name="A")
    harness.store.logs[damaged.code][0] = "{oops"

    async def advance_days(days):
        for _ in range(days // 9):
            harness.clock.epoch += 9 * DAY
            await harness.restart(tidy_seconds=1)
            await asyncio.sleep(1.5)
        return await harness.fetch("GET", f"/api/classes/{term.code}")

    classes = await harness.fetch("GET", "/api/own-classes", OPERATOR_TOKEN)
    assert [(response["code"], response["name"]) for response in classes] == [
        (term.code, "6º A"),
        (damaged.code, ""),
    ]
    error = await harness.fetch("DELETE", f"/api/own-classes/{table['code']}", OPERATOR_TOKEN)
    assert error["code"] == "no-such-table"
    await harness.fetch("DELETE", f"/api/own-classes/{damaged.code}", OPERATOR_TOKEN)
    assert damaged.code not in harness.store.logs

    assert (await advance_days(369))["name"] == "6º A"
    assert (await advance_days(414))["code"] == "no-such-table"
    term.token = (
        await harness.fetch("POST", f"/api/own-classes/{term.code}/keys", OPERATOR_TOKEN)
    )["token"]
    await harness.restart()
    for token in (term.token, first):
        assert (await term.fetch("GET", "/lessons", token))["name"] == "6º A"


@with_virtual_time
async def test_the_first_cache_format_serves_debriefs_without_a_replay_or_analysis():
    term = Term.from_fixture(load_fixture("class-notes-1.json"))
    for table in ("CCC", "CCD"):
        del term.harness.store.logs[term.code + table]
    assert [await term.get_scores(1), await term.get_scores(2)] == load_fixture(
        "class-file-1.json"
    )["scores"]
    assert [job for job in term.harness.jobs.started if job.affinity is not None] == []


@with_virtual_time
async def test_the_first_cached_debrief_and_exercise_settings_load():
    term = Term.from_fixture(stored := load_fixture("class-report-and-sums-1.json"))
    report = json.loads(stored["notes"][f"{term.code}CCC-report"])["debrief"]
    await term.connect_teacher()
    assert term.board["settings"]["sums"] == stored["sums"]
    term.harness.jobs.started.clear()
    assert find_mismatches(await term.get_debrief(1), report) == []
    assert await term.get_scores(1) == stored["scores"]
    assert term.harness.jobs.started == []

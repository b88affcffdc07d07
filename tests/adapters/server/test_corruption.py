"""A corrupt row affects only its own table, and its contents are never logged."""

import asyncio
import json
import logging
import sqlite3
from contextlib import closing

import pytest

from lemontable.adapters.server.logs import configure_logging
from tests.adapters.server.test_debriefs import wait_for_debrief
from tests.adapters.storage.stores import run_with_stores
from tests.lesson_driver import LessonDriver
from tests.postgres import execute_sql
from tests.programs import wait_until
from tests.server_harness import Server

NAME = "Zacarias"
NOT_UTF8 = f"body = replace(body, '{NAME}', '{NAME}' || CAST(x'ff' AS TEXT))"
FIRST, LAST = "number = 0", "body LIKE '%cups%'"
CORRUPTIONS = [
    f"UPDATE entries SET {NOT_UTF8} WHERE {FIRST}",
    f"UPDATE entries SET body = substr(body, 1, length(body) - 9) WHERE {FIRST}",
    f"""UPDATE entries SET body = '{{"at":"{NAME}"}}' WHERE {LAST}""",
    f"UPDATE entries SET body = x'00ff' WHERE {LAST}",
    f"UPDATE entries SET number = CAST(x'ff' AS TEXT) WHERE {LAST}",
    f"UPDATE entries SET body = replace(body, 'weather', 'whether') WHERE {FIRST}",
    f"""UPDATE entries SET body = replace(body, '"host":0', '"host":8') WHERE {FIRST}""",
    f"UPDATE entries SET body = replace(body, 'start\"', 'stark\"') WHERE {FIRST}",
    f"DELETE FROM entries WHERE {FIRST}",
    f"DELETE FROM entries WHERE {LAST}",
    "DELETE FROM entries WHERE true",
]


def play_finished_game(server):
    """Return the lesson, and the code of the table to corrupt."""
    lesson = LessonDriver(server, "lemonade-stand", 1, options={"days": 1, "dollar_effects": False})
    tokens = [lesson.join(name=name) for name in (NAME, "Ben")]
    lesson.send_command("start")
    for token in tokens:
        with lesson.connect_to_table(token) as seat:
            seat.move("price 5 cups 5")
    lesson.wait_for_board(lambda board: board["phase"] == "over")
    return lesson, lesson.get_table_code(tokens[0])


@pytest.mark.long
def test_a_class_can_be_debriefed_exported_and_deleted_after_any_corruption(tmp_path):
    with Server(tmp_path) as server:
        cases = [(*play_finished_game(server), corruption) for corruption in CORRUPTIONS]
        # Losing the current game's last rows only rewinds its table, so start another game.
        for lesson, _, _ in cases[-2:]:
            lesson.send_command("again")
        server.stop()
        with closing(sqlite3.connect(server.db)) as db, db:
            for _, table, corruption in cases:
                assert db.execute(f"{corruption} AND code = ?", [table]).rowcount
            db.execute("UPDATE notes SET body = CAST(x'ff' AS TEXT)")
            db.executemany("INSERT INTO notes VALUES (?, x'ff')", [[c[0].code] for c in cases])
        server.start()
        for lesson, _, corruption in cases:
            path = f"api/classes/{lesson.code}"
            assert lesson.wait_for_board()["games_played"] == 1, corruption
            assert [pupil["name"] for pupil in wait_for_debrief(lesson)["pupils"]] == ["Ben"], (
                corruption
            )
            for file in ("results.csv", "decisions.csv"):
                assert ",Ben," in lesson.get(f"{path}/export/{file}").text, corruption
            bearer = {"authorization": f"Bearer {lesson.token}"}
            assert server.http.delete(path, headers=bearer).status_code == 200, corruption
        assert server.http.get("healthz").status_code == 200
    log = server.log.read_text()
    assert "table damaged" in log and "traceback" not in log and NAME not in log
    assert NAME.encode() not in server.db.read_bytes()
    with closing(sqlite3.connect(server.db)) as db:
        assert db.execute("SELECT code FROM entries UNION SELECT key FROM notes").fetchall() == []


def test_a_gap_is_detected_and_a_log_without_its_first_row_can_still_expire(tmp_path):
    async def work(store):
        for code, number in [("CCCCCC", 0), ("CCCCCC", 2), ("DDDDDD", 1), ("FFFFFFCCC", 0)]:
            await store.append(code, number, 0, "{}")
        return await store.read("CCCCCC"), sorted(await store.list_codes())

    assert run_with_stores(tmp_path / "a.db", work) == (["{}", ""], ["CCCCCC", "DDDDDD", "FFFFFF"])


@pytest.mark.long
def test_postgres_isolates_invalid_utf8_and_reports_failing_writes(postgres_url, tmp_path):
    with Server(tmp_path, db=postgres_url, idle_seconds=0.1) as server:
        (bad, _), (good, [token]) = (server.create_table("lemonade-stand", 1) for _ in range(2))
        execute_sql(postgres_url, "CREATE CAST (bytea AS text) WITHOUT FUNCTION")
        corrupt = r"UPDATE entries SET body = body || '\xff'::bytea::text WHERE code = %s"
        execute_sql(postgres_url, corrupt, bad)
        wait_until(lambda: "lemontable_tables 0.0" in server.http.get("metrics").text)
        assert server.http.get(f"api/tables/{bad}").json()["code"] == "table-damaged"

        with server.connect(good, token) as ana:
            execute_sql(
                postgres_url, "ALTER TABLE entries ADD CONSTRAINT no CHECK (false) NOT VALID"
            )
            assert ana.move("price 5 cups 5")["code"] == "storage-failed"
            assert server.http.get("healthz").status_code == 503
            execute_sql(postgres_url, "ALTER TABLE entries DROP CONSTRAINT no")
            assert server.http.get("healthz").status_code == 200
            assert ana.move("price 5 cups 5")["type"] == "ack"
    assert "cups" not in server.log.read_text() and "Ana" not in server.log.read_text()


@pytest.fixture
def isolated_logging(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    yield
    logging.getLogger("lemontable").setLevel(logging.NOTSET)


def test_a_logged_traceback_has_frames_but_no_exception_message(isolated_logging, capsys):
    def parse(name):
        try:
            int(name)
        except ValueError as error:
            raise ExceptionGroup(name, [error]) from KeyError(name)

    async def fail_in_a_callback():
        asyncio.get_running_loop().call_soon(parse, NAME)
        await asyncio.sleep(0)

    configure_logging("info")
    asyncio.run(fail_in_a_callback())
    text = capsys.readouterr().err
    assert NAME not in text
    assert json.loads(text)["traceback"].count("in parse") == 2

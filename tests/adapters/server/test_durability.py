import json
import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.adapters.server.crash_audit import crash_repeatedly
from tests.programs import wait_until
from tests.server_harness import Server

pytestmark = pytest.mark.long

PLAN = "price 5 cups 5"


@pytest.fixture
def isolated_server(tmp_path):
    with Server(tmp_path, stall_seconds=0) as server:
        yield server


def read_log_events(server, event):
    lines = map(json.loads, server.log.read_text().splitlines())
    return [line for line in lines if line["event"] == event]


def test_ten_kills_neither_lose_nor_duplicate_an_acknowledged_move(tmp_path):
    with Server(tmp_path, stall_seconds=0, bot_pace=0.05) as server:
        assert crash_repeatedly(server, kill_count=10, seed=1) >= 40


def test_a_lobby_and_a_sealed_choice_survive_a_kill(isolated_server):
    lobby, [host] = isolated_server.create_table("lemon", 3, start=False)
    code, tokens = isolated_server.create_table("lemonade-stand", people=2)
    with (
        isolated_server.connect(lobby, host) as ana,
        isolated_server.connect(code, tokens[1]) as ben,
    ):
        ana.request("seat-bot", seat=2, level="medium")
        ben.move("price 15 signs 25")
    isolated_server.kill()
    isolated_server.start()
    with isolated_server.connect(lobby, host, table=True) as ana:
        assert ana.last["table"]["seats"][2]["bot"] == "medium"
    with isolated_server.connect(code, tokens[0]) as ana:
        ana.move(PLAN)
        assert ana.state["view"]["ledger"][0]["sales"][1]["plan"]["signs"] == [25]


def test_a_locked_database_rejects_the_move_and_play_resumes_afterwards(isolated_server):
    code, [token] = isolated_server.create_table("lemonade-stand", 1)
    with (
        isolated_server.connect(code, token) as ana,
        closing(sqlite3.connect(isolated_server.db)) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        assert ana.move(PLAN, id="a")["code"] == "storage-locked"
        assert ana.state["view"]["day"] == 1
        assert isolated_server.http.get("healthz").json()["code"] == "storage-locked"
        other.rollback()
        assert isolated_server.http.get("healthz").status_code == 200
        assert ana.move(PLAN, id="a")["type"] == "ack"
        assert ana.state["view"]["day"] == 2


def test_a_full_disk_rejects_the_move_and_bots_resume_afterwards(isolated_server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    code, [token] = isolated_server.create_table("lemonade-stand", 2)
    pid, unlimited = isolated_server.process.pid, resource.RLIM_INFINITY
    # This limit fits the server's log, but not one page of the database.
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, unlimited))
    with isolated_server.connect(code, token) as ana:
        assert "disk" in ana.move(PLAN)["reason"]
        wait_until(lambda: len(read_log_events(isolated_server, "storage failed")) >= 2)
        assert len([message for message in ana.received if message["type"] == "state"]) == 1
        assert isolated_server.http.get("healthz").status_code == 503
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        wait_until(lambda: isolated_server.http.get("healthz").is_success)
        assert ana.move(PLAN)["type"] == "ack"
        ana.wait_for_state(lambda state: state["view"]["day"] == 2)


def test_a_corrupt_table_does_not_affect_the_others(isolated_server):
    bad, good = (isolated_server.create_table("good-deals", people=2)[0] for _ in range(2))
    isolated_server.stop()
    with closing(sqlite3.connect(isolated_server.db)) as db, db:
        db.execute("UPDATE entries SET body = '{oops' WHERE code = ? AND number = 1", [bad])
    isolated_server.start()
    assert isolated_server.http.get(f"api/tables/{bad}").json()["code"] == "table-damaged"
    assert isolated_server.http.get(f"api/tables/{good}").status_code == 200


def test_idle_tables_are_evicted_and_reloaded(tmp_path):
    with Server(tmp_path, idle_seconds=0.2) as server:
        code, [token] = server.create_table("lemonade-stand", 1)
        with server.connect(code, token) as ana:
            ana.move(PLAN)
        wait_until(lambda: "lemontable_tables 0.0" in server.http.get("metrics").text)
        with server.connect(code, token) as again:
            assert again.state["view"] == ana.state["view"]


def test_an_unopened_table_expires_and_is_then_deleted(tmp_path):
    short_limits = {
        "keep_days": 1e-6,
        "recover_days": 1e-6,
        "tidy_seconds": 0.1,
        "idle_seconds": 0.2,
    }
    with Server(tmp_path, **short_limits) as server:
        code, _ = server.create_table("lemon", start=False)
        [deleted] = wait_until(lambda: read_log_events(server, "table deleted"))
        assert [line["table"] for line in (*read_log_events(server, "table expired"), deleted)] == [
            code
        ] * 2
        assert server.http.get(f"api/tables/{code}").status_code == 404


def test_a_crashed_worker_is_replaced(isolated_server):
    code, [token] = isolated_server.create_table("lemonade-stand", 2)
    with isolated_server.connect(code, token) as ana:
        ana.wait_for_state(lambda state: state["view"]["stands"][1]["sealed"])
        os.kill(read_log_events(isolated_server, "worker started")[0]["pid"], signal.SIGKILL)
        ana.move(PLAN)
        ana.wait_for_state(lambda s: s["view"]["day"] == 2 and s["view"]["stands"][1]["sealed"])
    assert len(read_log_events(isolated_server, "worker replaced")) == 1


def test_a_busy_port_and_a_second_server_get_a_one_line_error(server):
    command = server.build_command()
    for extra, cause in (([], "another program is using it"), (["--port=0"], "already using")):
        second = subprocess.run([*command, *extra], capture_output=True, text=True, timeout=60)
        assert (second.returncode, len(second.stderr.splitlines())) == (1, 1)
        assert cause in second.stderr


def test_shutdown_tells_clients_to_reconnect(isolated_server):
    code, [token] = isolated_server.create_table("lemonade-stand", 2)
    with isolated_server.connect(code, token) as ana:
        ana.wait_for_state(lambda state: state["view"]["stands"][1]["sealed"])
        assert isolated_server.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            ana.receive_until(lambda _: False)
    assert read_log_events(isolated_server, "stopped")
    assert not isolated_server.db.with_name("tables.db-wal").exists()

"""Two servers and one PostgreSQL database behind the shipped nginx configuration."""

import json
import time
from functools import partial
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed

from lemontable.application.codes import generate_code
from lemontable.games import GAMES
from tests.adapters.server.crash_audit import audit_play, wait_for_play_at_every_table
from tests.deployment import Deployment, HeartbeatClient, freeze_server
from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.postgres import PostgresCluster, execute_sql
from tests.programs import run_nginx, wait_until
from tests.resending_player import CONNECTION_ERRORS
from tests.server_harness import Server
from tests.tcp_proxy import TcpProxy

pytestmark = pytest.mark.long

PLAN = "price 5 cups 5"


@pytest.fixture(scope="module")
def database():
    """These tests stop the database, so they cannot use the session's."""
    with PostgresCluster() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def shared_deployment(database, tmp_path_factory):
    directory, url = tmp_path_factory.mktemp("deployment"), database.create_database()
    with Deployment(directory, url, stall_seconds=0) as deployment:
        yield deployment
    assert not any(database.password in server.log.read_text() for server in deployment.servers)
    assert not any('"traceback"' in server.log.read_text() for server in deployment.servers)


@pytest.fixture
def deployment(shared_deployment):
    shared_deployment.wait_until_healthy()
    return shared_deployment


def wait_for_disconnect(client):
    """Wait for the close code that tells a browser to reconnect, and return the error code."""
    with pytest.raises(ConnectionClosed, match="1013"):
        client.receive_until(lambda _: False)
    return client.last["refused"]["code"]


def retry_until_connected(attempt):
    def try_once():
        try:
            return attempt()
        except CONNECTION_ERRORS:
            return None

    return wait_until(try_once)


class ThrottledPupil(SimulatedPupil):
    """Makes at most `move_limit` moves, so that the class outlasts every injected fault."""

    move_limit = 0

    def _play_turn(self, table_client):
        while self.pending_request is None and len(self.acknowledged) >= self.move_limit:
            time.sleep(0.05)
            table_client.drain_messages()
        return super()._play_turn(table_client)


def test_games_and_a_class_survive_a_kill_a_freeze_an_upgrade_and_a_database_crash(
    deployment, database
):
    lesson = LessonDriver(deployment, "lemonade-stand", 4, options={"days": 11})
    pupils = join_pupils(lesson, [ThrottledPupil(lesson, f"Pupil {n}") for n in range(8)])
    lesson.send_command("start")
    routed_server = deployment.get_routed_server(lesson.code, "classes")

    def allow_class_moves(moves=1):
        for pupil in pupils:
            pupil.move_limit += moves

    def count_class_moves():
        return sum(len(pupil.acknowledged) for pupil in pupils)

    def wait_for_progress():
        before = count_class_moves()
        allow_class_moves()
        wait_for_play_at_every_table(players)
        wait_until(lambda: count_class_moves() > before)
        # Let the pupils move again, so that the next fault occurs during their moves.
        allow_class_moves()

    with audit_play(deployment, seed=1) as players:
        wait_for_play_at_every_table(players)
        allow_class_moves()
        routed_server.kill()
        wait_for_progress()
        routed_server.start()
        deployment.wait_until_healthy()
        # All clients are still on the surviving server, so each next fault hits their server.
        with freeze_server(deployment.get_other_server(routed_server)):
            wait_for_progress()
        wait_for_progress()
        assert routed_server.stop() == 0
        routed_server.start()
        wait_for_progress()
        database.stop(crash=True)
        database.start()
        wait_for_progress()

        allow_class_moves(100)
        wait_for_pupils(pupils)
        # A race with random moves can last minutes, so the audit stops those games early.
        hosts = zip(GAMES.values(), list(players.values())[::2], strict=True)
        game_counts = {host: len(host.acknowledged) for game, host in hosts if not game.real_time}
        wait_until(
            lambda: all(len(host.acknowledged) > games for host, games in game_counts.items())
        )

    lesson.wait_for_board(lambda board: board["phase"] == "over")
    for pupil in pupils:
        record = lesson.get(f"api/tables/{pupil.table}/record", pupil.token).raise_for_status()
        lines = [json.loads(line) for line in record.text.splitlines()[1:]]
        assert [line["move"] for line in lines if line["seat"] == pupil.seat] == pupil.acknowledged
        assert len(pupil.acknowledged) >= 11


def test_every_spelling_of_a_code_and_a_class_s_tables_reach_one_server(deployment):
    routed_servers = set()
    for code in (generate_code() for _ in range(24)):
        spellings = [code.lower(), f" {code[:3]} {code[3:].lower()}", "-".join(code), f"{code}CCD"]
        routed_server = deployment.get_routed_server(code, "classes")
        assert {deployment.get_routed_server(quote(spelling)) for spelling in spellings} == {
            routed_server
        }
        routed_servers.add(routed_server)
    assert len(routed_servers) == 2


def test_a_spectator_is_disconnected_when_the_other_server_takes_the_table(deployment):
    north, south = deployment.servers
    code, [token] = north.create_table("lemonade-stand", 1)
    with north.connect(code) as spectator, south.connect(code, token) as ana:
        assert wait_for_disconnect(spectator) == "table-moved"
        assert ana.move(PLAN)["type"] == "ack"
    with north.connect(code) as spectator:
        assert spectator.state["view"]["day"] == 2


def test_a_move_buffered_in_a_frozen_server_changes_nothing(deployment):
    north, south = deployment.servers
    code, tokens = north.create_table("lemonade-stand", people=2)
    with north.connect(code, tokens[0]) as stale_client:
        with freeze_server(north), south.connect(code, tokens[1]):
            stale_client.send(type="move", id="late", move=PLAN)
        wait_for_disconnect(stale_client)
    assert "ack" not in stale_client.last
    with south.connect(code, tokens[0]) as ana:
        assert PLAN in ana.state["moves"]


def test_a_class_deleted_on_one_server_is_gone_from_the_other(deployment):
    north, south = deployment.servers
    lesson = LessonDriver(north, "good-deals", 2)
    token = lesson.join(name="Ana")
    lesson.send_command("start")
    with lesson.connect_to_table(token) as ana:
        teacher = {"authorization": f"Bearer {lesson.token}"}
        south.http.delete(f"api/classes/{lesson.code}", headers=teacher).raise_for_status()
        assert wait_for_disconnect(ana) == "table-moved"
    assert north.http.get(f"api/classes/{lesson.code}").status_code == 404
    assert execute_sql(north.db, "SELECT code FROM entries WHERE code ^@ %s", lesson.code) == []


def test_an_outage_is_reported_and_play_resumes_afterwards(deployment, database):
    code, [token] = deployment.create_table("lemonade-stand", 1)
    with deployment.get_routed_server(code).connect(code, token) as ana:
        database.stop()
        try:
            assert wait_for_disconnect(ana) == "storage-away"
            reply = deployment.http.get(f"api/tables/{code}")
            assert (reply.status_code, reply.json()["code"]) == (503, "storage-away")
            reply = deployment.post("api/tables", game="lemon", players=2, name="Ben")
            assert "cannot reach its disk or database" in reply.json()["reason"]
        finally:
            database.start()
    with retry_until_connected(lambda: deployment.connect(code, token)) as ana:
        assert ana.move(PLAN)["type"] == "ack"


@pytest.fixture(scope="module")
def proxied_server(shared_deployment, database, tmp_path_factory):
    """Yield a third server, and the proxy through which it reaches the database."""
    with TcpProxy(database.port) as proxy:
        url = shared_deployment.servers[0].db.replace(f":{database.port}/", f":{proxy.port}/")
        directory = tmp_path_factory.mktemp("proxied")
        with Server(directory, "--root-path=/games", db=f"{url}?sslmode=disable") as server:
            wait_until(lambda: server.http.get("healthz").is_success)
            yield server, proxy


def test_a_move_whose_database_response_was_lost_is_not_rejected_and_applies_once(proxied_server):
    server, proxy = proxied_server
    code, [token] = server.create_table("lemonade-stand", 1)
    with server.connect(code, token) as ana:
        proxy.drop_response_to = PLAN.encode()
        ana.send(type="move", id="once", move=PLAN)
        assert wait_for_disconnect(ana) == "table-moved"
        assert not any(message.get("id") for message in ana.received)
    with server.connect(code, token) as ana:
        assert ana.move(PLAN, id="once")["type"] == "ack"
        assert ana.state["view"]["day"] == 2


def test_another_server_takes_the_tables_of_one_that_lost_the_database(
    deployment, proxied_server, tmp_path
):
    server, proxy = proxied_server
    tables = [server.create_table("lemonade-stand", 1) for _ in range(10)]
    code, [token] = tables[0]
    with (
        run_nginx(tmp_path, [server.port, deployment.servers[0].port]) as url,
        server.connect(code, token) as ana,
    ):
        proxy.is_blocked = True
        try:
            assert wait_for_disconnect(ana) == "storage-away"
            # With ten tables, nginx routes some to the disconnected server first.
            for code, [token] in tables:
                socket_url = f"{url.replace('http', 'ws', 1)}api/tables/{code}/socket"
                with retry_until_connected(partial(HeartbeatClient, socket_url, token)) as player:
                    assert player.move(PLAN)["type"] == "ack"
        finally:
            proxy.is_blocked = False
    wait_until(lambda: server.http.get("healthz").is_success)

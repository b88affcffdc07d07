"""Resuming tables and a class that the first release stored in the middle of play."""

import shutil

import pytest

from tests.programs import wait_until
from tests.released.fixture_files import FIXTURES, find_mismatches, load_fixture, strip_values
from tests.released.surface import compute_digest
from tests.server_harness import Client, Server

EXPECTED = load_fixture("database-mid-game-1.json")
CLASS = EXPECTED["class"]


@pytest.fixture
def upgraded_server(tmp_path):
    database = shutil.copy(FIXTURES / "database-mid-game-1.db", tmp_path)
    with Server(tmp_path, db=database) as server:
        yield server


def connect_to_class(server, token):
    return Client(server.get_socket_url(CLASS["code"], "classes"), token)


def get_as_teacher(server, path):
    bearer = {"authorization": f"Bearer {CLASS['token']}"}
    return server.http.get(f"api/classes/{CLASS['code']}/{path}", headers=bearer)


def test_every_seat_has_its_stored_state_and_can_move(upgraded_server):
    for seat in EXPECTED["seats"]:
        with upgraded_server.connect(seat["code"], seat["token"], table=True) as client:
            state = {**client.state, "moves": compute_digest(client.state["moves"])}
            assert find_mismatches(state, seat["state"]) == []
            assert find_mismatches(client.last["table"], seat["table"]) == []
    response_types = {}
    for seat in EXPECTED["seats"]:
        with upgraded_server.connect(seat["code"], seat["token"]) as client:
            if client.state["moves"] and seat["code"] not in response_types:
                response_types[seat["code"]] = client.move(client.state["moves"][0])["type"]
    assert list(response_types.values()) == ["ack"] * 7


@pytest.mark.long
def test_the_class_keeps_its_first_game_and_finishes_its_second(upgraded_server):
    with connect_to_class(upgraded_server, CLASS["token"]) as teacher:
        assert find_mismatches(teacher.last["board"], CLASS["board"]) == []
    for token, pupil_status in zip(CLASS["pupils"], CLASS["places"], strict=True):
        with connect_to_class(upgraded_server, token) as pupil:
            assert find_mismatches(pupil.last["place"], pupil_status) == []

    def fetch_debrief():
        reply = get_as_teacher(upgraded_server, "debrief?game=1").raise_for_status().json()
        return reply["type"] == "debrief" and reply

    assert (
        find_mismatches(
            strip_values(wait_until(fetch_debrief)),
            load_fixture("surface-1.json")["replies"]["debrief"],
        )
        == []
    )
    results = get_as_teacher(upgraded_server, "export/results.csv").content.decode("utf-8-sig")
    assert [row.split(",")[:8] for row in results.splitlines()] == CLASS["scores"]

    seats = [(p["table"], token) for p, token in zip(CLASS["places"], CLASS["pupils"], strict=True)]
    with upgraded_server.connect(*seats[0]) as early:
        assert early.request("rematch")["code"] == "teacher-only"
    for seat in (seats[-1], *seats):
        with upgraded_server.connect(*seat) as pupil:
            pupil.wait_for_state(lambda state: state["moves"])
            assert pupil.move("price 5 cups 5")["type"] == "ack"
    with connect_to_class(upgraded_server, CLASS["token"]) as teacher:
        assert (
            teacher.wait_for_message("board", lambda b: b["phase"] == "over")["games_played"] == 2
        )

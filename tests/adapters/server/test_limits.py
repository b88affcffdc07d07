import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.uri import parse_uri

from tests.server_harness import Server


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    limits = {"message_bytes": 200, "body_bytes": 300, "nesting": 3, "name_length": 5}
    limits |= {"messages_per_second": 4, "spectators": 1}
    with Server(tmp_path_factory.mktemp("strict"), **limits) as server:
        yield server


@pytest.mark.parametrize(
    ("fields", "status", "code"),
    [
        ({"name": "x" * 400}, 413, "too-big"),
        ({"options": {"a": [[1]]}}, 400, "too-deep"),
        ({"name": "Anabel"}, 400, "name-too-long"),
    ],
)
def test_a_body_over_a_limit_is_rejected_with_that_limits_code(strict_server, fields, status, code):
    reply = strict_server.post(
        "api/tables", **{"game": "lemon", "players": 2, "name": "Ana", **fields}
    )
    assert (reply.status_code, reply.json()["code"]) == (status, code)


def test_brackets_in_text_are_not_nesting(strict_server):
    assert (
        strict_server.post("api/tables", game="lemon", players=2, name='"[[[[').status_code == 200
    )


def test_a_chunked_body_is_limited_too(strict_server):
    assert strict_server.http.post("api/tables", content=iter([b" " * 200] * 5)).status_code == 413


def test_a_large_message_is_rejected_and_a_huge_one_closes_the_socket(strict_server):
    code, [token] = strict_server.create_table("lemonade-stand", 1)
    with strict_server.connect(code, token) as ana:
        assert ana.move("x" * 300)["code"] == "too-big"
        with pytest.raises(ConnectionClosed, match="1009"):
            ana.move("x" * 5000)


def test_a_flood_is_rejected_message_by_message(strict_server):
    code, [token] = strict_server.create_table("lemonade-stand", 1)
    with strict_server.connect(code, token) as ana:
        for number in range(200):
            ana.send(type="move", id=str(number), move="buy")
        responses = [ana.receive_until(lambda _: True) for _ in range(200)]
    assert {response["code"] for response in responses} == {"cannot-buy", "too-fast"}
    assert len({response["id"] for response in responses}) == 200


def test_spectators_over_the_limit_are_rejected(strict_server):
    code, _ = strict_server.create_table("lemon", start=False)
    with strict_server.connect(code), strict_server.connect(code) as second:
        assert second.last["refused"]["code"] == "too-many-spectators"


@pytest.mark.long
def test_lookups_and_table_creation_are_rate_limited_but_a_seat_token_still_works(tmp_path):
    with Server(tmp_path, tables=1, wrong_codes_per_minute=2) as server:
        code, [token] = server.create_table("good-deals", start=False)
        assert server.post("api/tables", game="lemon", players=2, name="A").status_code == 429
        guesses = [server.http.get(f"api/tables/{guess}") for guess in ("CCCCCC", "DDDDDD", code)]
        assert [reply.status_code for reply in guesses] == [404, 404, 429]
        with server.connect(code, token) as ana, server.connect(code, "guess") as guesser:
            assert ana.state["seat"] == 0
            assert guesser.last["refused"]["code"] == "too-many-guesses"


@pytest.mark.long
def test_forty_pupils_behind_one_address_can_join_despite_typos(tmp_path):
    with Server(tmp_path, messages_per_second=100) as server:
        codes = [server.create_table("limonada", 5, start=False)[0] for _ in range(10)]

        def join(pupil):
            for typo in ("CCCCC", "CCCCCD", "0OOPS1"):
                assert server.post(f"api/tables/{typo}/seats", name="P").status_code == 404
            code = codes[pupil % 10]
            token = server.post(f"api/tables/{code}/seats", name=f"P{pupil}").json()["token"]
            with server.connect(code, token) as client:
                return code, client.state["seat"]

        with ThreadPoolExecutor(40) as pupils:
            assert len(set(pupils.map(join, range(40)))) == 40


@pytest.mark.parametrize(
    "origin", ["http://other.example", "null", "http://127.0.0.1:1", "http://["]
)
def test_a_cross_site_request_is_rejected(server, origin):
    code, _ = server.create_table("lemon", start=False)
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(server.get_socket_url(code), origin=origin),
    ):
        pass
    joined = server.http.post(f"api/tables/{code}/seats", json={}, headers={"origin": origin})
    assert joined.json()["code"] == "other-site"


@pytest.mark.long
def test_a_client_that_stops_reading_is_dropped_and_its_table_continues(tmp_path):
    with Server(tmp_path, unread_bytes=20_000) as server, socket.socket() as stalled_socket:
        code, tokens = server.create_table("limonada", 7, people=7)
        stalled_socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled_socket.connect(("127.0.0.1", server.port))
        protocol = ClientProtocol(parse_uri(server.get_socket_url(code)))
        protocol.send_request(protocol.connect())
        stalled_socket.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(stalled_socket.recv(1024))
        protocol.send_text(json.dumps({"type": "hello", "token": tokens[1]}).encode())
        stalled_socket.sendall(b"".join(protocol.data_to_send()))

        with server.connect(code, tokens[0], table=True) as ana:
            ana.wait_for_message("table", lambda table: table["seats"][1]["online"])
            moves = iter(["look 1", "look 2"] * 300)
            while ana.last["table"]["seats"][1]["online"]:
                assert ana.move(next(moves))["type"] == "ack"
            assert ana.move(next(moves))["type"] == "ack"
        metrics = server.http.get("metrics").text
        assert re.search(r"^lemontable_sockets_dropped_total 1", metrics, re.M)

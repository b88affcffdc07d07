import json
import re
import threading
from contextlib import ExitStack

import pytest

import lemontable
from lemontable.application.codes import CODE_ALPHABET
from lemontable.games import GAMES


def get_error(reply):
    return reply.status_code, reply.json()["code"]


@pytest.mark.parametrize("game", GAMES)
def test_a_program_plays_to_the_end_and_the_record_matches(server, tmp_path, game):
    code, [token] = server.create_table(game, 3, bots="medium")
    with server.connect(code, token) as ana:
        if not GAMES[game].real_time:
            assert get_error(server.http.get(f"api/tables/{code}/record")) == (409, "game-not-over")
        while not ana.wait_for_state(lambda state: state["moves"] or state["result"])["result"]:
            ana.move(ana.choose_bot_move(game, 3))
    assert {message["type"] for message in ana.received} <= {"state", "ack", "refused"}
    (tmp_path / "game.jsonl").write_bytes(server.http.get(f"api/tables/{code}/record").content)
    match = lemontable.load_record(tmp_path / "game.jsonl")
    assert list(match.result.scores) == ana.state["result"]["scores"]
    assert match.names == ("Ana", "Pip", "Zest")


def test_an_earlier_games_record_is_available_during_the_rematch(server):
    code, [token, _] = server.create_table("good-deals", people=2)
    with server.connect(code, token) as ana:
        ana.move(" BID  3")
        ana.request("stop")
        first = server.http.get(f"api/tables/{code}/record").text
        ana.request("rematch")
    assert json.loads(first.splitlines()[1])["move"] == "bid 3"
    assert server.http.get(f"api/tables/{code}/record?game=1").text == first
    for query in ("", "?game=2"):
        assert server.http.get(f"api/tables/{code}/record{query}").status_code == 409


def test_codes_have_no_ambiguous_characters_and_ignore_case_and_spaces(server):
    code, _ = server.create_table("lemon", start=False)
    assert not set(CODE_ALPHABET) & set("0O1IL5S2Z8BUV")
    typed = f" {code[:3].lower()} {code[3:]}"
    assert server.post(f"api/tables/{typed}/seats", name="Ben").status_code == 200
    assert get_error(server.post("api/tables/NOPE/seats", name="Ben")) == (404, "no-such-table")


def test_starting_needs_the_hosts_token(server):
    code, [_, guest] = server.create_table("lemon", people=2, start=False)
    outcomes = [server.post(f"api/tables/{code}/start", token) for token in (None, "guess", guest)]
    assert [reply.status_code for reply in outcomes] == [401, 403, 403]


def test_a_server_never_opens_a_path_that_a_client_names(server, tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text(
        GAMES["good-deals"].pack_text("market-street").replace("Pencil", "Quill"), "utf-8"
    )
    table = {"game": "good-deals", "players": 2, "name": "Ana"}
    by_path = server.post("api/tables", **table, options={"pack": str(pack)})
    assert get_error(by_path) == (400, "pack-path")
    code = server.post("api/tables", **table, pack_text=pack.read_text("utf-8")).json()["code"]
    assert "Quill" in server.http.get(f"api/tables/{code}").text


@pytest.mark.parametrize("field", ["seed", "stack", "deal"])
def test_nobody_can_pick_a_fresh_deal(server, field):
    for body in ({field: 1}, {"options": {field: 1}}):
        reply = server.post("api/tables", game="lemon", players=2, name="Ana", **body)
        assert reply.status_code == 400
        assert field in reply.json()["reason"]


def test_a_deal_from_a_record_is_flagged_as_replayed(server):
    code, _ = server.create_table("good-deals", seed=1)
    assert server.http.get(f"api/tables/{code}").json()["table"]["deal"] == "replayed"


def test_simultaneous_sealed_moves_are_all_accepted(server):
    code, tokens = server.create_table("lemonade-stand", 8, people=8)
    barrier, responses = threading.Barrier(8), []

    def seal(client):
        barrier.wait()
        responses.append(client.move("price 10 cups 10", seq=client.state["seq"])["type"])

    with ExitStack() as stack:
        clients = [stack.enter_context(server.connect(code, token)) for token in tokens]
        threads = [threading.Thread(target=seal, args=[client]) for client in clients]
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
        assert responses == ["ack"] * 8
        clients[0].wait_for_state(lambda state: state["view"]["day"] == 2)


def test_two_tabs_on_one_seat_both_work(server):
    code, [token] = server.create_table("lemonade-stand", 1)
    with server.connect(code, token) as first_tab, server.connect(code, token) as second_tab:
        for tab in (first_tab, second_tab):
            assert tab.move("price 5 cups 5")["type"] == "ack"
        first_tab.drain_messages()
        assert first_tab.state == second_tab.state
        assert first_tab.state["view"]["day"] == 3


def test_a_rejected_move_reports_the_reason(server):
    code, [token, _] = server.create_table("good-deals", people=2)
    with server.connect(code, token) as ana:
        response = ana.move("bid 61", id="mine")
    assert (response["id"], response["code"]) == ("mine", "not-enough-cash")
    assert response["reason"] == "You have A$60, so you cannot bid A$61."


def test_a_replay_shows_a_seat_only_what_it_saw(server):
    code, tokens = server.create_table("lemonade-stand", people=2, stack={"dollars": [7, 8]})
    with server.connect(code, tokens[0]) as ana:
        ana.move("dollar 7")
        ana.request("stop")
    record = server.http.get(f"api/tables/{code}/record").text
    replays = [server.post("api/replays", record=record, seat=seat).text for seat in (0, 1, None)]
    assert ["dollar-laid" in frames for frames in replays] == [True, False, False]
    damaged = server.post("api/replays", record=record.replace("dollar 7", "dollar 8"))
    assert get_error(damaged) == (400, "bad-record")
    assert "Line 2" in damaged.json()["reason"]


def test_health_metrics_and_the_openapi_document_are_served(server):
    server.create_table("lemon", start=False)
    assert server.http.get("healthz").status_code == 200
    assert re.search(r"^lemontable_tables [1-9]", server.http.get("metrics").text, re.M)
    paths = server.http.get("api/schema/openapi.json").json()["paths"]
    body = paths["/api/tables"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert body["required"] == ["game", "players", "name"]


@pytest.mark.parametrize("path", ["", "t/CDFGHJ", "healthz", "nothing/here/at/all"])
def test_every_reply_has_a_strict_content_security_policy(server, path):
    policy = server.http.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|https?:", policy)

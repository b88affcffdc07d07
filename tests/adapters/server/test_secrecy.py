"""Two games that differ only in one seat's secret must look identical to every other viewer."""

from contextlib import ExitStack

import pytest

from tests.server_harness import PROGRAM, Server

LEMON = ["2C", "3C", "4C", "5C"]
BUY_EVERYTHING = [
    (0, "bid 1"),
    (1, "bid 2"),
    (0, "pass"),
    (1, "bid 2"),
    (0, "bid 1"),
    (0, "pass"),
] * 6


def capture_traffic(server, game, stack, moves):
    """Return what Ana receives, and what Ben and a spectator receive live and on reconnecting."""
    code, tokens = server.create_table(game, people=2, seed=1, stack=stack)
    with ExitStack() as sockets:
        clients = [sockets.enter_context(server.connect(code, token)) for token in (*tokens, None)]
        for index, (seat, move) in enumerate(moves):
            assert clients[seat].move(move, id=f"{index}")["type"] == "ack"
        for client in clients:
            client.drain_messages()
        for token in (tokens[1], None):
            clients.append(sockets.enter_context(server.connect(code, token, table=True)))
        summary = server.http.get(f"api/tables/{code}").text.replace(code, "")
        return clients[0].received, [summary, *(client.received for client in clients[1:])]


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [
        (
            "lemonade-stand",
            ({"dollars": [1, 5], "weather": [1, 2]}, [(0, "dollar 1"), (0, "price 15 signs 25")]),
            ({"dollars": [2, 5], "weather": [1, 9]}, [(0, "price 5 cups 5")]),
        ),
        (
            "good-deals",
            (
                {"products": [*range(1, 25)], "checks": [5, 10, 15]},
                [*BUY_EVERYTHING, (0, "sell 1")],
            ),
            (
                {"products": [*range(1, 25)], "checks": [5, 10, 90]},
                [*BUY_EVERYTHING, (0, "sell 3")],
            ),
        ),
        (
            "lemon",
            ({"cards": [*LEMON, "6C", "7C", "8C", "9C"]}, [(0, "look 1"), (0, "drop 6C")]),
            ({"cards": [*LEMON, "6C", "JD", "JH", "JS"]}, [(0, "look 1"), (0, "drop 6C")]),
        ),
        (
            "limonada",
            ({"cards": ["wild"] * 4 + ["red-1", "red-2"]}, [(0, "look 1"), (0, "drop red-1")]),
            ({"cards": ["wild"] * 4 + ["red-1", "blue-9"]}, [(0, "look 1"), (0, "drop red-1")]),
        ),
    ],
)
def test_an_opponent_and_a_spectator_cannot_distinguish_two_secrets(server, game, first, second):
    own_in_first, others_in_first = capture_traffic(server, game, *first)
    own_in_second, others_in_second = capture_traffic(server, game, *second)
    assert own_in_first != own_in_second
    assert others_in_first == others_in_second


def test_tokens_are_in_neither_the_database_nor_the_log(server):
    code, tokens = server.create_table("good-deals", people=2)
    with server.connect(code, tokens[0]) as ana:
        ana.move("bid 1")
    files = b"".join(file.read_bytes() for file in server.directory.iterdir())
    assert code.encode() in files
    assert not any(token[:12].encode() in files for token in tokens)


@pytest.mark.long
def test_an_unseeded_server_deals_differently_at_each_start(tmp_path):
    server, middles = Server(tmp_path), []
    server.program = PROGRAM
    for _ in range(2):
        with server, server.connect(server.create_table("limonada", 7)[0]) as spectator:
            middles.append(spectator.wait_for_state(lambda state: state["view"])["view"]["middle"])
    assert middles[0] != middles[1]

"""Fuzzes the routes and sockets. No input may cause a 500, a crash or a changed game."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosedError

import lemontable
from lemontable.core.record import record_of

pytestmark = pytest.mark.long

texts = st.text(st.characters(codec=None), max_size=20) | st.sampled_from(
    ["", "lemon", "good-deals", "easy", "bid 5", "pass", "sell 3", "\0", "\ud800", "x" * 20_000]
)
integers = st.integers(-2, 9) | st.sampled_from([2**63, -(2**70), 10**400])
json_values = st.recursive(
    st.none() | st.booleans() | integers | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
raw_bytes = st.binary(max_size=30) | st.sampled_from([b"[" * 5000, b'{"id":' * 2000, b'"\\' * 5000])
FIELDS = "game players name options pack_text record seat other bots text level claim move seq"
TYPES = "move hello ping preview start stop rematch lobby remove rename configure seat-bot swap"
random_fields = st.dictionaries(st.sampled_from(FIELDS.split()), json_values, max_size=2)
HEADER = json.loads(record_of(lemontable.new_match("good-deals", seed=1)))
records = st.builds(
    lambda changes, line: f"{json.dumps(HEADER | changes)}\n{json.dumps(line)}\n",
    st.dictionaries(st.sampled_from([*HEADER, "pack"]), json_values, max_size=1),
    st.fixed_dictionaries({}, optional=dict.fromkeys(["seat", "move", "at", "stop"], json_values)),
)
options = st.dictionaries(st.sampled_from(["pack", "challenge", "raise_rule"]), json_values)
BODIES = {
    "api/tables": {
        "game": st.just("good-deals"),
        "players": integers,
        "name": texts,
        "options": options,
    },
    "api/guided-tables": {"game": texts, "name": texts},
    "api/replayed-tables": {"record": records, "name": texts},
    "api/replays": {"record": records, "seat": integers},
    "api/qr": {"text": texts | st.just("🍋" * 400)},
    "api/lan": {},
    "api/tables/{}/seats": {"name": texts},
    "api/tables/{}/claims": {"seat": integers, "name": texts},
    "api/tables/{}/start": {"bots": texts},
}


@pytest.fixture(scope="module")
def game(server):
    """Yield a game in which it is Ana's turn. Her client only checks that nothing changes."""
    code, tokens = server.create_table("good-deals", people=2)
    with server.connect(code, tokens[0]) as ana:

        def check_unchanged():
            ana.drain_messages()
            assert len(ana.received) == 1
            assert "traceback" not in server.log.read_text()

        yield code, tokens, check_unchanged


@settings(max_examples=150)
@given(st.sampled_from(sorted(BODIES)), st.data())
def test_bad_bodies(server, game, route, data):
    code, tokens, check_unchanged = game
    plausible = st.fixed_dictionaries(BODIES[route])
    bodies = plausible | st.builds(dict.__or__, plausible, random_fields) | json_values
    body = data.draw(bodies.map(lambda value: json.dumps(value).encode()) | raw_bytes)
    headers = {"authorization": f"Bearer {tokens[1]}"}
    reply = server.http.post(route.format(code), content=body, headers=headers)
    assert reply.status_code < 500
    assert reply.is_success or reply.json()["reason"]
    check_unchanged()


@settings(max_examples=150)
@given(
    st.sampled_from(
        ["api/tables/{}", "api/tables/{code}/record?game={}", "locale/{}", "assets/{}"]
    ),
    st.binary(min_size=1, max_size=12) | st.sampled_from([b"../../__init__.py", b"9" * 5000]),
)
def test_bad_urls(server, game, route, part):
    reply = server.http.get(route.format("".join(f"%{byte:02x}" for byte in part), code=game[0]))
    assert reply.status_code < 500
    assert "import" not in reply.text
    game[2]()


messages = st.builds(
    lambda message_type, fields: json.dumps(
        {"type": message_type, "id": "x", "move": "bid 5", "seat": 0} | fields
    ),
    st.sampled_from(TYPES.split()),
    random_fields,
)


@settings(max_examples=150)
@given(st.booleans(), st.lists(messages | json_values.map(json.dumps) | raw_bytes, max_size=4))
def test_bad_and_out_of_turn_messages(server, game, seated, frames):
    code, tokens, check_unchanged = game
    with server.connect(code, tokens[1] if seated else None) as client:
        for frame in frames:
            client.socket.send(frame)
        assert client.move("bid 5")["code"] == ("not-your-turn" if seated else "not-seated")
    assert "ack" not in client.last
    check_unchanged()


@settings(max_examples=150)
@given(st.lists(messages, max_size=6))
def test_bad_host_commands(server, frames):
    code, [token] = server.create_table("good-deals", 3, start=False)
    # A host who removes their own seat is disconnected, which can happen at any frame.
    with server.connect(code, token) as host, suppress(ConnectionClosedError):
        for index, frame in enumerate(frames):
            host.socket.send(frame.replace('"id": "x"', f'"id": "{index}"'))
        # This response follows those to `frames`, so the log has any error that they caused.
        host.request("configure", timer=0)
    assert host.socket.close_code in (1000, 1008)
    assert server.http.get(f"api/tables/{code}").status_code == 200
    assert "traceback" not in server.log.read_text()

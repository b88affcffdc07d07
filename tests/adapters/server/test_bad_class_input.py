"""Fuzzes a class's routes and socket. No input may cause a 500, a crash or a lost class."""

import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.adapters.server.test_bad_input import integers, json_values, options, raw_bytes, texts
from tests.lesson_driver import LessonDriver

pytestmark = pytest.mark.long

booleans = st.booleans()
files = (raw_bytes | texts.map(lambda typed: typed.encode(errors="replace"))).map(base64.b64encode)
BODIES = {
    "api/classes": {
        "game": st.sampled_from(["good-deals", "lemon"]),
        "table_size": st.just(4) | integers,
        "language": texts,
        "names": st.lists(texts, max_size=3),
        "options": st.none() | options,
    },
    "api/classes/{}/pupils": {"name": texts, "pupil": st.none() | integers},
    "api/rosters": {"file": texts | files.map(bytes.decode), "column": st.none() | integers},
}
COMMANDS = {
    "set": {
        "options": options,
        "table_size": integers,
        "bots": texts,
        "timer": integers,
        "pace": texts,
    },
    "pupil": {"name": texts, "removed": booleans, "unlink": booleans, "approved": booleans},
    "move-pupil": {"swap": integers},
    **{
        message_type: {}
        for message_type in ("start", "end", "again", "next", "move-on", "hello", "ping")
    },
}
indexes = st.integers(0, 2) | integers
commands = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just(message_type), "pupil": indexes, "table": indexes, "step": indexes},
        optional=fields,
    )
    for message_type, fields in COMMANDS.items()
)


@pytest.fixture(scope="module")
def lesson(server):
    return LessonDriver(server, "good-deals", names=["Ana", "Ben"])


@settings(max_examples=150)
@given(st.sampled_from(sorted(BODIES)), st.data())
def test_bad_bodies(server, lesson, route, data):
    bodies = st.fixed_dictionaries(BODIES[route]) | json_values
    body = data.draw(bodies.map(lambda value: json.dumps(value).encode()) | raw_bytes)
    reply = server.http.post(route.format(lesson.code), content=body)
    assert reply.status_code < 500
    assert reply.is_success or reply.json()["reason"]


@settings(max_examples=60)
@given(
    st.sampled_from(["debrief?game={}", "export/{}", "export/results.csv?decimal={}", "{}"]),
    st.binary(min_size=1, max_size=12) | st.just(b"9" * 5000),
)
def test_bad_urls(lesson, route, part):
    path = route.format("".join(f"%{byte:02x}" for byte in part))
    assert 400 <= lesson.get(f"api/classes/{lesson.code}/{path}").status_code < 500


@settings(max_examples=60)
@given(booleans, st.lists(commands | json_values | raw_bytes, min_size=4, max_size=12))
def test_bad_teacher_commands(server, started, frames):
    lesson = LessonDriver(server, "good-deals", 2, names=["Ana", "Ben", "Cleo"])
    lesson.join(beside=lesson.join(pupil=0), pupil=1)
    with lesson.connect() as teacher:
        if started:
            teacher.request("start")
        for id, frame in enumerate(frames):
            message = frame | {"id": str(id)} if isinstance(frame, dict) else frame
            teacher.socket.send(message if isinstance(message, bytes) else json.dumps(message))
        assert teacher.request("set", door_open=False)["type"] == "ack"
    assert "traceback" not in server.log.read_text()

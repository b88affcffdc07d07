import json
from contextlib import ExitStack

import pytest

import lemontable
from tests.lesson_driver import LessonDriver
from tests.server_harness import Server

PLAN = "price 5 cups 5"


@pytest.fixture
def sockets():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def two_tables(server, sockets):
    """Return a two-day lesson, and clients for Ana and Ben, who each have a table to themselves."""
    lesson = LessonDriver(server, "lemonade-stand", 1, options={"days": 2})
    lesson.tokens = [lesson.join(name=name) for name in ("Ana", "Ben")]
    lesson.send_command("start")
    return lesson, *(sockets(lesson.connect_to_table(token)) for token in lesson.tokens)


def wait_for_day(client, day):
    return client.wait_for_state(lambda state: state["view"]["day"] == day)["view"]


def get_statuses(board):
    return [table["status"] for table in board["tables"]]


def test_no_table_sees_the_next_day_until_all_are_ready_and_all_get_the_same_cards(two_tables):
    lesson, ana, ben = two_tables
    ana.move(PLAN)
    board = lesson.wait_for_board(lambda board: get_statuses(board) == ["held", "playing"])
    assert board["tables"][1]["seats"][0]["awaited"]
    assert (ana.state["view"]["ledger"], ana.move(PLAN)["code"]) == ([], "class-waiting")
    ben.move(PLAN)
    assert wait_for_day(ana, 2) == wait_for_day(ben, 2)


def test_the_teacher_can_hold_each_step_and_a_repeat_skips_nothing(two_tables):
    lesson, ana, ben = two_tables
    lesson.send_command("set", pace="held")
    for day in (1, 2):
        for pupil in (ana, ben):
            wait_for_day(pupil, day)
            pupil.move(PLAN)
        assert lesson.wait_for_board(lambda board: board["held_at"])["held_at"] == day
        lesson.send_command("next", step=1)
    ana.drain_messages()
    assert (ana.state["view"]["day"], ana.state["result"]) == (2, None)


def test_a_free_table_runs_ahead_but_its_record_waits_for_the_class(two_tables):
    lesson, ana, _ = two_tables
    lesson.send_command("set", pace="free")
    for day in (1, 2):
        wait_for_day(ana, day)
        ana.move(PLAN)
    board = lesson.wait_for_board(lambda board: get_statuses(board) == ["over", "playing"])
    assert not {"forecast", "score", "cash", "seed"} & set(json.dumps(board).split('"'))
    record = f"api/tables/{lesson.get_table_code(lesson.tokens[0])}/record"
    assert lesson.get(record, lesson.tokens[0]).json()["code"] == "class-not-over"
    lesson.send_command("end")
    ana.wait_for_message("table", lambda table: table["in_class"]["finished"])
    assert lesson.get(record, lesson.tokens[0]).status_code == 200


def test_ending_early_while_held_gives_a_record_that_replays_to_the_same_scores(
    two_tables, tmp_path
):
    lesson, ana, _ = two_tables
    ana.move("price 5 cups 10")
    lesson.send_command("end")
    ana.wait_for_message("table", lambda table: table["in_class"]["finished"])
    record = lesson.get(
        f"api/tables/{lesson.get_table_code(lesson.tokens[0])}/record", lesson.tokens[0]
    )
    (tmp_path / "game").write_bytes(record.content)
    scores = ana.wait_for_state(lambda state: state["result"])["result"]["scores"]
    assert list(lemontable.load_record(tmp_path / "game").result.scores) == scores


@pytest.mark.long
def test_a_pause_blocks_moves_and_a_timer_advances_the_round(two_tables):
    lesson, ana, _ = two_tables
    lesson.send_command("set", paused=True)
    assert ana.move(PLAN)["code"] == "paused"
    lesson.send_command("set", paused=False, timer=1)
    wait_for_day(ana, 2)


def test_ending_a_paused_game_shows_pupils_their_results(two_tables):
    lesson, ana, _ = two_tables
    lesson.send_command("set", paused=True)
    lesson.send_command("end")
    table = ana.wait_for_message("table", lambda table: table["in_class"]["finished"])
    assert not table["in_class"]["paused"]


def test_advancing_a_table_plays_one_round_for_the_awaited_pupils(two_tables):
    lesson, ana, ben = two_tables
    ana.move(PLAN)
    lesson.send_command("move-on", table=1)
    wait_for_day(ben, 2)
    assert ben.move(PLAN)["type"] == "ack"


def test_advancing_a_table_plays_for_all_its_absent_pupils(server):
    lesson = LessonDriver(server, "good-deals", 3)
    for name in ("Ana", "Ben", "Cleo"):
        lesson.join(name=name)
    lesson.send_command("start")
    lesson.send_command("move-on", table=0)
    [table] = lesson.wait_for_board(lambda board: board["tables"][0]["round"] > 1)["tables"]
    assert (table["round"], table["status"]) == (2, "playing")


def test_a_pupil_is_removed_renamed_readmitted_and_moved_to_a_new_device(server, sockets):
    lesson = LessonDriver(server, "good-deals", 2, names=["Ana", "Ana"])
    first, second = (lesson.join(pupil=id) for id in (0, 1))
    assert server.post(f"api/classes/{lesson.code}/pupils", pupil=0).json()["code"] == "name-taken"
    lesson.send_command("start")
    ana = sockets(lesson.connect_to_table(first))

    def wait_for_second_seat(predicate):
        ana.wait_for_message("table", lambda table: predicate(table["seats"][1]))

    wait_for_second_seat(lambda seat: seat["name"] == "Ana 2")
    lesson.send_command("pupil", pupil=1, removed=True)
    wait_for_second_seat(lambda seat: seat["bot"])
    with server.connect(lesson.get_table_code(first), second) as removed:
        assert removed.last["refused"]["code"] == "bad-token"
    lesson.send_command("pupil", pupil=1, removed=False, name="Bea")
    wait_for_second_seat(lambda seat: seat["name"] == "Bea")

    lesson.send_command("set", door_open=False)
    lesson.send_command("pupil", pupil=1, unlink=True)
    assert (
        server.post(f"api/classes/{lesson.code}/pupils", name="Eva").json()["code"] == "door-closed"
    )
    assert sockets(lesson.connect_to_table(lesson.join(pupil=1))).state["seat"] == 1
    assert sockets(lesson.connect(second)).last["refused"]["code"] == "bad-token"


def test_a_latecomer_takes_a_bots_seat_or_a_new_table_with_the_same_deal(server, sockets):
    lesson = LessonDriver(server, "good-deals", 2)
    first = lesson.join(name="Ana")
    lesson.send_command("start")
    late, later = lesson.join(name="Ben"), lesson.join(name="Cleo")
    assert lesson.send_command("move-pupil", pupil=1, table=0)["type"] == "ack"
    for removed in (True, False):
        lesson.send_command("pupil", pupil=1, removed=removed)
        assert lesson.send_command("move-pupil", pupil=2, table=0)["code"] == "table-full"
    lesson.send_command("move-pupil", pupil=2, table=1)
    states = [sockets(lesson.connect_to_table(token)).state for token in (first, late, later)]
    assert [state["seat"] for state in states] == [0, 1, 0]
    assert states[0]["view"]["products"] == states[2]["view"]["products"]


def test_a_latecomer_is_not_seated_at_a_table_that_has_finished(server):
    lesson = LessonDriver(server, "lemon", 2)
    lesson.join(name="Ana")
    lesson.send_command("start")
    for name in ("Ben", "Cleo"):
        lesson.join(name=name)
    lesson.send_command("move-pupil", pupil=1, table=1)
    lesson.send_command("move-on", table=0)
    lesson.wait_for_board(lambda board: get_statuses(board) == ["over", "playing"])
    assert lesson.send_command("move-pupil", pupil=2, table=0)["code"] == "game-over"
    assert lesson.send_command("move-pupil", pupil=2, table=1)["type"] == "ack"


def test_only_its_own_pupils_can_see_a_class_table(two_tables, server):
    lesson, ana, _ = two_tables
    table = lesson.get_table_code(lesson.tokens[0])
    for token in (None, lesson.tokens[1], lesson.token):
        with server.connect(table, token, watch=True) as outsider:
            assert "state" not in outsider.last
        assert server.post(f"api/tables/{table}/claims", token, seat=0).status_code == 403
    assert server.http.get(f"api/tables/{table}").status_code == 403
    for command in ("stop", "rematch", "leave"):
        assert ana.request(command)["code"] == "teacher-only"


def test_a_pupil_token_is_rejected_by_every_teacher_command_and_route(two_tables, server):
    lesson, token = two_tables[0], two_tables[0].tokens[0]
    lesson.send_command("end")
    commands = [("set", {"paused": True}), ("pupil", {"pupil": 1, "removed": True}), ("start", {})]
    commands += [("move-pupil", {"pupil": 0, "table": 0}), ("end", {}), ("again", {})]
    commands += [("next", {"step": 1}), ("move-on", {"table": 0})]
    with lesson.connect(token) as pupil:
        assert {
            pupil.request(message_type, **fields)["code"] for message_type, fields in commands
        } == {"teacher-only"}
    assert {message["type"] for message in pupil.received} == {"place", "refused"}

    paths = server.http.get("api/schema/openapi.json").json()["paths"]
    public = {("get", "/api/classes/{code}"), ("post", "/api/classes/{code}/pupils")}
    public.add(("delete", "/api/classes/{code}/pupils"))
    routes = {
        (method, path) for path in paths if "/classes/" in path for method in paths[path]
    } - public
    assert routes
    for method, path in routes:
        url = path.format_map({"code": lesson.code, "file": "results.csv"})
        body = {"game": "lemon", "table_size": 2} if path.endswith("/lessons") else None
        bearer = {"authorization": f"Bearer {token}"}
        reply = server.http.request(method, url[1:], headers=bearer, json=body)
        assert (path, reply.status_code) == (path, 403)


def test_playing_again_keeps_the_pupils_and_creates_new_tables(two_tables):
    lesson = two_tables[0]
    before = lesson.get_table_code(lesson.tokens[0])
    assert lesson.send_command("again")["code"] == "game-not-over"
    lesson.send_command("end")
    lesson.wait_for_board(lambda board: board["phase"] == "over")
    for command in ({"type": "again"}, {"type": "set", "table_size": 2}, {"type": "start"}):
        assert lesson.send_command(**command)["type"] == "ack"
    [after] = {lesson.get_table_code(token) for token in lesson.tokens}
    assert after != before


@pytest.mark.long
def test_deleting_a_class_leaves_nothing_of_it_on_disk(tmp_path):
    with Server(tmp_path) as server:
        lesson = LessonDriver(server, "lemon", 2, names=["Wilhelmina"])
        token = lesson.join(pupil=0)
        lesson.send_command("start")
        with lesson.connect_to_table(token) as pupil:
            headers = {"authorization": f"Bearer {lesson.token}"}
            server.http.delete(f"api/classes/{lesson.code}", headers=headers).raise_for_status()
            assert pupil.wait_for_message("refused", bool)["code"] == "class-deleted"
        assert server.http.get(f"api/classes/{lesson.code}").status_code == 404
        assert not any(b"Wilhelmina" in file.read_bytes() for file in tmp_path.iterdir())

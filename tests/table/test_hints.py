"""Tests for hint permissions, and for how hints are recorded."""

from msgspec.structs import replace

from lemontable.classroom.lessons.reconciliation import CLASS_POLICY
from lemontable.table import commands
from lemontable.table.events import TableOpened
from tests.table.table_session import TableSession, expect_error

PLAN = "price 5 cups 5"


def record_hint(session, token_hash, seq=None):
    seq = session[token_hash].state.seq if seq is None else seq
    session.execute(commands.RecordHint(token_hash, seq))


def test_hints_are_for_someone_alone_with_bots_unless_the_host_allows_them():
    solo_session = TableSession("lemonade-stand", 3, people=1).start()
    assert (
        solo_session["ana"].table.may_hint
        and solo_session.table.command_handler.get_hint_context("ana")[0] == 0
    )
    shared_session = TableSession("lemonade-stand", 3).start()
    assert not shared_session["ana"].table.may_hint
    with expect_error("hints-off"):
        shared_session.table.command_handler.get_hint_context("ana")
    with expect_error("host-only"):
        shared_session.send_command("ben", commands.Configure, hints=True)
    shared_session.send_command("ana", commands.Configure, hints=True)
    assert shared_session.table.command_handler.get_hint_context("ben") == (
        1,
        shared_session.table.state.match.observe(1),
    )


def test_a_pupil_alone_with_bots_gets_no_hints():
    session = TableSession("lemonade-stand", people=1).start()
    events = session.log[0].events
    events[0] = TableOpened(replace(events[0].opening, policy=CLASS_POLICY))
    session.restart()
    with expect_error("hints-off"):
        session.table.command_handler.get_hint_context("ana")


def test_a_hint_needs_a_seat_and_a_move_that_is_still_to_be_made():
    session = TableSession("lemonade-stand")
    session.send_command("ana", commands.Configure, hints=True)
    with expect_error("not-started"):
        record_hint(session, "ana")
    request_seq = session.start()["ana"].state.seq
    with expect_error("not-seated"):
        session.table.command_handler.get_hint_context(None)
    session.play_moves("ana", PLAN)
    with expect_error("no-move-now"):
        record_hint(session, "ana")
    session.play_moves("ben", PLAN)
    with expect_error("stale"):
        record_hint(session, "ana", request_seq)


def test_only_the_next_move_is_flagged_as_hinted_even_across_a_restart():
    session = TableSession("lemonade-stand")
    session.send_command("ana", commands.Configure, hints=True)
    record_hint(session.start(), "ana")
    entry_count = len(session.log)
    record_hint(session, "ana")
    assert len(session.log) == entry_count
    session.restart()
    for token_hash in ("ben", "ana", "ana"):
        session.play_moves(token_hash, PLAN)
    assert [line.hint for line in session.lines] == [False, True, False]


def test_a_hint_does_not_change_the_messages_that_rivals_receive():
    received = []
    for requests_hint in (False, True):
        session = TableSession("lemonade-stand")
        session.send_command("ana", commands.Configure, hints=True, timer=30)
        session.start().connect(None)
        for _ in range(2):
            session.advance_time(5)
            if requests_hint:
                record_hint(session, "ana")
            session.play_moves("ana", PLAN)
            session.play_moves("ben", PLAN)
        received.append((session["ben"].messages, session[None].messages))
    assert received[0] == received[1]

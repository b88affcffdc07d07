"""Tests for pipelined moves, whose `after` field names the move that they depend on."""

from lemontable.table import commands
from tests.table.table_session import TableSession, expect_error

STACK = {"cards": ["2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C"]}


def start_race():
    session = TableSession("lemon", stack=STACK).start()
    session.advance_time(session.limits.countdown_seconds)
    return session


def test_a_move_is_rejected_if_the_move_named_in_after_was_rejected():
    session = start_race()
    session.play_moves("ana", "look 2", "look 1", "drop 6C")
    session.play_moves("ben", "look 2")
    with expect_error("hand-short"):
        session.play_moves("ana", "look 2")
    with expect_error("stale"):
        session.send_command("ana", commands.Move, "take 3C", after="look 2")
    session.restart()
    session.connect("ana")
    session.send_command("ana", commands.Move, "take 3C", after="look 1")
    assert session["ana"].state.view.hand == ("7C", "8C", "9C", "3C")


def test_a_move_cannot_follow_one_that_was_never_made():
    session = start_race()
    for after in ("look 1", "", "no such move"):
        with expect_error("stale"):
            session.send_command("ana", commands.Move, "look 2", after=after)

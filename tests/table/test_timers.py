from lemontable.table import commands
from tests.table.table_session import TableSession, expect_error

COLOURS = ("red", "yellow", "green", "blue")
WILDS = ["wild"] * 4


def test_there_is_no_timer_unless_the_host_sets_one():
    session = TableSession("good-deals").start()
    session.advance_time(10_000)
    assert session.lines == []
    session.send_command("ana", commands.Configure, timer=30)
    assert session["ben"].table.seats[0].deadline == session.now + 30
    session.advance_time(29)
    assert session.lines == []
    session.advance_time(2)
    assert [(line.seat, line.by) for line in session.lines] == [(0, "timer")]


def test_a_secret_move_changes_neither_the_public_timer_nor_the_sequence_number():
    session = TableSession("lemonade-stand", stack={"dollars": [7, 8]}).start()
    session.send_command("ana", commands.Configure, timer=30)
    message_count = len(session["ben"].messages)
    session.advance_time(10)
    session.play_moves("ana", "dollar 7")
    assert len(session["ben"].messages) == message_count
    seq = session["ben"].state.seq
    session.play_moves("ana", "price 5 cups 5")
    assert session["ben"].state.seq == seq + 1


def test_each_new_day_has_a_full_timer():
    session = TableSession("lemonade-stand").start()
    session.send_command("ana", commands.Configure, timer=30)
    session.play_moves("ana", "price 5 cups 5")
    session.advance_time(25)
    session.play_moves("ben", "price 5 cups 5")
    assert [seat.deadline for seat in session["ana"].table.seats] == [session.now + 30] * 2


def test_a_race_starts_for_everyone_on_one_countdown():
    session = TableSession("lemon").start()
    assert session["ana"].table.go_at == session["ben"].table.go_at == session.now + 3
    assert session["ana"].state.moves == ()
    with expect_error("countdown"):
        session.play_moves("ana", "look 1")
    session.advance_time(3)
    assert "look 1" in session["ana"].state.moves


def test_only_the_first_take_of_a_card_succeeds():
    session = TableSession("lemon", stack={}, countdown_seconds=0).start()
    card = session["ana"].state.view.middle[0]
    for token_hash in ("ana", "ben"):
        session.play_moves(token_hash, "look 1")
        session.play_moves(token_hash, f"drop {session[token_hash].state.view.hand[0]}")
    session.play_moves("ben", f"take {card}")
    with expect_error("card-gone"):
        session.play_moves("ana", f"take {card}")


def test_a_catch_is_accepted_only_after_the_grace_period():
    middle = [f"{colour}-{face}" for face in (5, 6, 7) for colour in COLOURS]
    piles = [*WILDS, *(f"{colour}-0" for colour in COLOURS)]
    session = TableSession(
        "limonada", players=8, stack={"cards": middle + piles}, countdown_seconds=0
    )
    session.start(bots="random").play_moves("ana", "look 1", "look 2")
    session.advance_time(1.9)
    with expect_error("too-soon"):
        session.play_moves("ben", "catch 0")
    session.now += 0.1
    session.play_moves("ben", "catch 0")
    assert session["ben"].state.view.racers[0].frozen


def test_a_race_can_be_stopped_two_minutes_after_the_last_finished_pile():
    cards = ["2C", "3C", "4C", "5C", "AC", "AD", "AH", "AS"]
    session = TableSession("lemon", stack={"cards": cards}, countdown_seconds=0).start()
    session.advance_time(100)
    session.play_moves("ana", "look 1")
    session.advance_time(119)
    with expect_error("not-stalled"):
        session.send_command("ana", commands.StopGame)
    session.advance_time(2)
    assert session["ana"].table.can_stop
    session.send_command("ana", commands.StopGame)
    assert session["ben"].state.result.winners == (0,)


def test_bots_race_at_a_human_pace():
    session = TableSession("lemon", people=1, countdown_seconds=0).start(bots="medium")
    session.advance_time(30)
    assert 10 <= len(session.lines) <= 45


def test_a_game_ends_at_the_record_limit():
    session = TableSession("lemon", countdown_seconds=0, record_moves=4).start()
    session.play_moves("ana", "look 1", "rest", "look 1", "rest")
    assert session.lines[-1].stop
    assert session["ben"].state.result is not None

"""A record attributes each move to the seat's occupant at the time."""

import pytest

from lemontable.core.record import record_of
from lemontable.games import read_match
from lemontable.table import commands
from lemontable.table.presence import Supervision
from lemontable.table.seat_history import extract_record
from tests.games.coaching import review_of
from tests.table.table_session import TableSession

PLAN = "price 5 cups 5"


def start_lemonade_stand(people):
    options = {"days": 3, "dollar_effects": False}
    return TableSession("lemonade-stand", people=people, options=options).start()


def claim_seat(session, token_hash, name):
    session.execute(commands.ClaimSeat(token_hash, 1, name))
    session.connect(token_hash)
    session.send_command("ana", commands.AnswerClaim, session["ana"].table.claims[0].id, True)


def play_day(session, *token_hashes):
    session.advance_time(10)
    for token_hash in token_hashes:
        session.play_moves(token_hash, PLAN)


def get_second_seat_history(session):
    """Check that the record is identical live, after a restart and when built from the log."""
    record = record_of(session.table.state.match)
    session.restart()
    assert record_of(session.table.state.match) == record
    session.connect("ana")
    session.send_command("ana", commands.Rename, 1, "Too late")
    assert record_of(session.table.state.match) == record
    session.send_command("ana", commands.Rematch)
    assert extract_record(session.log, 1) == record
    match = read_match(record).match
    assert record_of(match) == record
    return match, match.names[1], [(x.name, x.by) for x in match.history if x.seat == 1]


def test_a_late_joiner_is_named_and_the_bots_moves_stay_the_bots():
    session = start_lemonade_stand(people=1)
    session.advance_time(10)
    claim_seat(session, "cleo", "Cleo")
    play_day(session, "ana")
    for _ in range(2):
        play_day(session, "ana", "cleo")
    match, name, lines = get_second_seat_history(session)
    assert (name, lines) == ("Cleo", [("Pip", "bot"), (None, None), (None, None)])
    assert review_of(match).names == ("Ana", "Cleo")


def test_a_review_excludes_the_moves_of_the_seats_previous_occupant():
    session = start_lemonade_stand(people=2)
    session.play_moves("ben", "price 15 signs 25")
    session.play_moves("ana", PLAN)
    session.send_command("ana", commands.Remove, 1)
    claim_seat(session, "cleo", "Cleo")
    for _ in range(2):
        play_day(session, "ana", "cleo")
    match, name, lines = get_second_seat_history(session)
    assert (name, lines) == ("Cleo", [("Ben", None), (None, None), (None, None)])
    review = review_of(match)
    account = review.seats[1]
    assert review.marks(1).choices == 2 and 0 not in account.highlights
    assert account.stand_in_cost == pytest.approx(account.decisions[0].cost) != 0
    assert [note.details for note in account.stand_ins] == [{"name": "Ben", "count": 1}]


def test_a_new_name_or_a_new_device_is_the_same_person():
    session = start_lemonade_stand(people=2)
    play_day(session, "ana", "ben")
    session.send_command("ana", commands.Rename, 1, "Benny")
    play_day(session, "ana", "ben")
    session.disconnect("ben")
    claim_seat(session, "tablet", None)
    play_day(session, "ana", "tablet")
    assert get_second_seat_history(session)[1:] == ("Benny", [(None, None)] * 3)


def test_only_the_returning_player_receives_the_stand_in_move_count():
    session = TableSession("lemon").start()
    session.advance_time(5)
    session.disconnect("ben")
    session.advance_time(75)
    bot_move_count = sum(line.seat == 1 for line in session.lines)
    assert session.connect("ben").state.made_for_you == bot_move_count > 0
    assert session["ana"].state.made_for_you == 0
    session.play_moves("ben", session["ben"].state.moves[0])
    assert session["ben"].state.made_for_you == 0


def test_a_teachers_pause_is_excluded_from_game_time():
    session = TableSession("lemon").start()
    session.advance_time(session.limits.countdown_seconds + 1)
    session.play_moves("ana", "look 1")
    for paused, seconds in ((True, 300), (False, 2)):
        session.table.set_supervision(Supervision(paused=paused), session.now)
        session.advance_time(seconds)
    session.play_moves("ana", "look 2")
    assert [line.at for line in session.lines] == [1, 3]

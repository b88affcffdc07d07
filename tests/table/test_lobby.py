import pytest

from lemontable.core.errors import SetupError
from lemontable.table import commands
from lemontable.table.names import clean_name
from tests.table.table_session import TableSession, expect_error


def get_seat_names(client):
    return [seat and seat.name for seat in client.table.seats]


def test_the_lobby_has_no_view_and_no_moves():
    state = TableSession("good-deals")["ben"].state
    assert (state.seat, state.view, state.moves, state.result) == (1, None, (), None)


def test_joining_with_a_duplicate_name_gives_a_new_seat_and_a_suffix():
    session = TableSession("good-deals", players=3)
    session.join("other", " ANA ")
    assert get_seat_names(session["ana"]) == ["Ana", "Ben", "ANA 2"]
    assert session["other"].state.seat == 2


def test_a_friend_takes_a_bots_seat_and_then_the_table_is_full():
    session = TableSession("lemon", people=1)
    session.send_command("ana", commands.SeatBot, 1, "easy")
    session.join("ben", "Ben")
    assert get_seat_names(session["ana"]) == ["Ana", "Ben"]
    with expect_error("table-full"):
        session.join("cleo", "Cleo")


def test_joining_a_game_in_progress_is_rejected():
    session = TableSession("good-deals", players=3).start()
    with expect_error("already-started"):
        session.join("cleo", "Cleo")


def test_a_game_does_not_start_with_empty_seats():
    with expect_error("seats-empty"):
        TableSession("good-deals", players=3).start(bots=None)


@pytest.mark.parametrize(
    "command",
    [
        (commands.StartGame, "easy"),
        (commands.Configure, 4),
        (commands.SeatBot, 2, "easy"),
        (commands.Remove, 0),
        (commands.StandIn, 0),
        (commands.Rename, 0, "X"),
        (commands.Swap, 0, 1),
        (commands.AnswerClaim, 1, True),
        (commands.StopGame,),
        (commands.Rematch,),
        (commands.BackToLobby,),
    ],
)
def test_host_actions_need_the_host(command):
    session = TableSession("good-deals", players=3)
    with expect_error("host-only"):
        session.send_command("ben", *command)
    with expect_error("not-seated"):
        session.send_command(None, *command)


def test_shrinking_drops_empty_seats_then_bots_and_never_people():
    session = TableSession("good-deals", players=5)
    session.send_command("ana", commands.SeatBot, 3, "easy")
    session.send_command("ana", commands.Swap, 0, 4)
    session.send_command("ana", commands.Configure, players=3)
    assert get_seat_names(session["ben"]) == ["Ben", "Pip", "Ana"]
    assert (session["ana"].state.seat, session["ana"].table.host) == (2, 2)
    session.join("cleo", "Cleo")
    with expect_error("too-many-people"):
        session.send_command("ana", commands.Configure, players=2)


def test_options_are_checked_against_the_player_count():
    session = TableSession("lemon", players=4, options={"teams": True})
    with pytest.raises(SetupError, match="teams needs 4 players"):
        session.send_command("ana", commands.Configure, players=3)
    session.send_command("ana", commands.Configure, players=3, options={"teams": False})
    assert len(session.start()["ana"].state.view.racers) == 3


def test_a_removed_player_is_disconnected_and_cannot_reconnect():
    session = TableSession("good-deals")
    session.send_command("ana", commands.Remove, 1)
    assert session["ben"].disconnect_code == "bad-token"
    with expect_error("bad-token"):
        session.connect("ben")


def test_the_host_role_transfers_when_the_host_leaves_the_lobby():
    session = TableSession("good-deals")
    session.send_command("ana", commands.Leave)
    session.send_command("ben", commands.StartGame, "easy")
    assert get_seat_names(session["ben"]) == ["Pip", "Ben"]


@pytest.mark.parametrize(
    ("raw_name", "expected"),
    [
        ("  Zoe\u0308 \t O'Neill\n", "Zoë O'Neill"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("A\x1b[31m\u202ena\0", "A[31mna"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_names_keep_their_text_and_lose_control_characters(raw_name, expected):
    assert clean_name(raw_name, 40) == expected


@pytest.mark.parametrize(
    ("raw_name", "code"), [(" \u200b", "name-needed"), ("x" * 41, "name-too-long")]
)
def test_an_empty_or_overlong_name_is_rejected(raw_name, code):
    with expect_error(code):
        clean_name(raw_name, 40)

"""Handling a command changes nothing, and every entry that it produces survives storage."""

import random
from contextlib import suppress

import pytest

from lemontable.core.errors import LemontableError, RequestError
from lemontable.games import GAMES
from lemontable.table import commands
from tests.table.table_session import TableSession


def choose_command(session, rng, token_hash):
    seat, match = rng.randrange(3), session.table.state.match
    claim_ids = [claim.id for claim in session.table.presence.claims.values()]
    moves = match.moves(seat) if match else ()
    player_commands = [
        commands.Move("", rng.choice(moves or ["none"])),
        commands.Configure("", timer=rng.choice([0, 30]), hints=True),
        commands.Swap("", seat, 0),
        commands.AnswerClaim("", rng.choice(claim_ids or [0]), approve=False),
        commands.StartGame("", "easy"),
        commands.StopGame(""),
        commands.Rematch(""),
        commands.BackToLobby(""),
    ]
    return rng.choice(
        [
            *(commands.PlayerCommand(rng.choice(["ana", "ben"]), item) for item in player_commands),
            commands.ClaimSeat(token_hash, seat, "Cleo"),
            commands.RecordHint("ana", session["ana"].state.seq),
            commands.ForceAdvance(),
        ]
    )


def take_snapshot(session):
    table = session.table
    timed_out_seats = set(table.pacing.timed_out_seats)
    return table.build_table_message(session.now), table.state.entry_count, timed_out_seats


@pytest.mark.parametrize("game", GAMES)
def test_only_applying_a_commands_events_changes_the_table(game):
    rng, session = random.Random(1), TableSession(game, players=3, stall_seconds=0)
    for step in range(200):
        command, snapshot = choose_command(session, rng, f"token {step}"), take_snapshot(session)
        with suppress(RequestError, LemontableError):
            session.table.command_handler.handle_command(command, session.now)
        assert take_snapshot(session) == snapshot, command
        with suppress(RequestError, LemontableError):
            session.execute(command)
        session.advance_time(0.5)
    assert session.table.state.game_number > 1

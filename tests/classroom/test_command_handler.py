"""These tests check that any sequence of commands leaves a class with a valid seating."""

import datetime
import itertools
import random
from contextlib import suppress

import pytest

from lemontable.application.migrations.logs import decode_class_log, encode_class_entry
from lemontable.classroom import messages
from lemontable.classroom.command_handler import ClassCommandHandler, open_class
from lemontable.classroom.commands import JoinClass, ReleaseName
from lemontable.classroom.lessons import reconciliation
from lemontable.classroom.lessons.planning import LessonRequest
from lemontable.classroom.state import ClassState
from lemontable.core.errors import RequestError, SetupError
from lemontable.core.limits import Limits
from lemontable.games import GAMES, set_up
from lemontable.table.events import Entry
from tests.table.table_session import expect_error

LIMITS = Limits(class_size=8)


class InMemoryClass:
    """A class without tables or storage. Each pupil's token hash is their name."""

    def __init__(self, game, size):
        lesson_request = LessonRequest(date=datetime.date(2026, 3, 2))
        events = open_class(set_up(game, size, {}), "en", [], "t", LIMITS, lesson_request)
        self.state = ClassState([Entry(0, events)])
        self.handler = ClassCommandHandler(self.state, LIMITS, itertools.count().__next__)

    def join(self, name, peer=None, pupil_id=None):
        name_or_id = name if pupil_id is None else pupil_id
        self.execute(JoinClass(name, name_or_id, peer))

    def send_command(self, command_type, *args, **kwargs):
        self.execute(command_type("id", *args, **kwargs))

    def execute(self, command):
        phase = "lobby" if self.state.in_lobby else "over" if self.state.ended else "playing"
        entry = Entry(0, self.handler.handle_command(command, phase))
        assert decode_class_log([encode_class_entry(entry)]) == [entry]
        self.state.apply(entry.events)


def test_a_readmitted_pupil_sits_with_whoever_shares_their_device():
    classroom = InMemoryClass("good-deals", 2)
    classroom.join("Ana")
    classroom.join("Ben", peer="Ana")
    classroom.join("Cleo")
    classroom.send_command(messages.ChangePupil, 1, removed=True)
    classroom.send_command(messages.MovePupil, 2, 0)
    classroom.send_command(messages.ChangePupil, 1, removed=False)
    assert sorted(classroom.handler.arrange_groups()) == [(0, 1), (2,)]


def test_readmission_fails_if_the_pupils_device_already_fills_a_table():
    classroom = InMemoryClass("good-deals", 2)
    classroom.join("Ana")
    classroom.join("Ben", peer="Ana")
    classroom.send_command(messages.ChangePupil, 1, removed=True)
    classroom.join("Cleo", peer="Ana")
    with expect_error("table-full"):
        classroom.send_command(messages.ChangePupil, 1, removed=False)


def apply_random_action(classroom, rng, name):
    state = classroom.state
    pupil, other = (rng.randrange(state.next_id + 1) for _ in range(2))
    peer = rng.choice([None, *(p.token_hash for p in state.joined_pupils[:2])])
    actions = [
        lambda: classroom.join(name, peer),
        lambda: classroom.join(name, peer),
        lambda: classroom.join(name, peer, pupil_id=pupil),
        lambda: classroom.send_command(messages.ChangePupil, pupil, removed=True),
        lambda: classroom.send_command(messages.ChangePupil, pupil, removed=False),
        lambda: classroom.send_command(messages.ChangePupil, pupil, unlink=True),
        lambda: classroom.send_command(messages.ChangePupil, pupil, approved=rng.random() < 0.8),
        lambda: classroom.send_command(messages.SetClass, naming=rng.choice(["typed", "approved"])),
        lambda: classroom.execute(ReleaseName(f"P{rng.randrange(80)}")),
        lambda: classroom.send_command(messages.MovePupil, pupil, rng.randrange(4)),
        lambda: classroom.send_command(messages.MovePupil, pupil, rng.randrange(4), swap=other),
        lambda: classroom.send_command(messages.SetClass, table_size=rng.randrange(1, 7)),
        lambda: classroom.send_command(
            rng.choice([messages.StartClass, messages.EndClassGame, messages.PlayAgain])
        ),
    ]
    with suppress(RequestError, SetupError):
        rng.choice(actions)()


@pytest.mark.parametrize("game", GAMES)
def test_random_commands_keep_tables_valid_and_device_groups_together(game):
    for seed in range(60):
        rng, classroom = random.Random(seed), InMemoryClass(game, 3)
        state = classroom.state
        for step in range(80):
            apply_random_action(classroom, rng, f"P{step}")
            tables = (
                classroom.handler.arrange_groups()
                if state.in_lobby
                else [t.seats for t in state.tables]
            )
            assert all(len(table) <= state.settings.table_size for table in tables)
            seated_ids = [id for table in tables for id in table if id is not None]
            assert len(seated_ids) == len(set(seated_ids))
            assert set(seated_ids) <= state.pupils.keys()
            assert len(state.joined_pupils) <= LIMITS.class_size
            for device in {pupil.device for pupil in state.joined_pupils}:
                device_group = {pupil.id for pupil in state.joined_pupils if pupil.device == device}
                assert sum(not device_group.isdisjoint(table) for table in tables) <= 1, (
                    seed,
                    step,
                )
        for plan in state.tables:
            reconciliation.open_class_table(state, plan, LIMITS, lambda: 0, 0)

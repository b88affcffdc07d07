"""Derives the required state of each table from its class's log.

Reconciliation is idempotent, so the next load repairs a crash between the two logs' writes.
"""

import math
from collections.abc import Mapping

from lemontable.analysis.sums.choices import Sums
from lemontable.classroom.events import ClassTable
from lemontable.classroom.state import ClassState
from lemontable.core.dealer import check_deal, shuffle
from lemontable.core.limits import Limits
from lemontable.table.commands import Reconcile
from lemontable.table.events import Player, Policy, Seating, Settings, TableEvent
from lemontable.table.gated_match import GatedMatch
from lemontable.table.names import BOT_NAMES, make_unique_name
from lemontable.table.opening import Entropy, generate_bot_seed, open_table, start_game
from lemontable.table.table import Table

# This maps serials to the current game's loaded tables, with None for a corrupt log.
type LoadedTables = Mapping[int, Table | None]

# Class games are not practice, and a table that is ahead must not reveal the deal.
CLASS_POLICY = Policy(hosted=False, practice_hints=False, holds_rounds=True, holds_records=True)


def get_held_match(table: Table) -> GatedMatch:
    assert isinstance(table.state.match, GatedMatch)
    return table.state.match


def validate_table(table: Table) -> None:
    """Raise if `table` has a deal or a seating that a class could not have created."""
    match, seating = get_held_match(table), table.state.seating
    check_deal(match.game.rules.decks, match.deal)
    if seating.host != 0 or not len(seating.seats) == len(match.names) == match.game.players:
        raise ValueError("The table's host must be seat 0, and its seat count must equal `players`")


def open_class_table(
    state: ClassState, plan: ClassTable, limits: Limits, entropy: Entropy, now: float
) -> list[TableEvent]:
    game, seating = state.set_up_game(len(plan.seats)), _build_table_seating(state, plan)
    deal = shuffle(game.rules.decks, int(plan.seed))
    return [
        *open_table(game, CLASS_POLICY, _build_table_settings(state), seating),
        *start_game(game, seating, deal, generate_bot_seed(entropy), limits, now),
    ]


def _get_blocking_tables(state: ClassState, tables: LoadedTables) -> list[Table]:
    """Return the unfinished tables, excluding late ones unless no others remain."""
    loaded = ((plan, tables.get(plan.serial)) for plan in state.tables)
    unfinished = [(p, table) for p, table in loaded if table and table.state.phase != "over"]
    punctual_tables = [table for plan, table in unfinished if not plan.late]
    return punctual_tables or [table for _, table in unfinished]


def get_next_step(state: ClassState, tables: LoadedTables) -> int | None:
    """Return the earliest held step if every blocking table is held, and otherwise None."""
    steps = [get_held_match(table).pending_step for table in _get_blocking_tables(state, tables)]
    held_steps = [step for step in steps if step is not None]
    return min(held_steps, default=None) if held_steps == steps else None


def get_class_step(state: ClassState, tables: LoadedTables) -> int:
    """Return the step to which all tables may advance. Releasing one table releases them all."""
    steps = [get_held_match(table).released_step for table in tables.values() if table]
    if state.settings.pace == "together" and not state.settings.paused:
        steps.append(get_next_step(state, tables) or 0)
    return max(steps, default=0)


def build_reconcile_command(state: ClassState, plan: ClassTable, step: int) -> Reconcile:
    max_step = math.inf if state.settings.pace == "free" else step
    seating, settings = _build_table_seating(state, plan), _build_table_settings(state)
    return Reconcile(seating, settings, max_step, stop=state.ended)


def _build_table_settings(state: ClassState) -> Settings:
    settings = state.settings
    exercises = settings.exercises if state.lesson.plan.mode == "devices" else Sums()
    return Settings(
        settings.options, timer=settings.timer, previews=settings.previews, exercises=exercises
    )


def _build_table_seating(state: ClassState, plan: ClassTable) -> Seating:
    if plan.teams:
        # These placeholder hashes match no token, because only the teacher moves for a team.
        teams = (Player(team.name, f"team {seat}") for seat, team in enumerate(plan.teams))
        return Seating(tuple(teams), host=0)
    pupils = [None if id is None else state.pupils[id] for id in plan.seats]
    players = (
        Player(make_unique_name(BOT_NAMES[seat % len(BOT_NAMES)], pupils), bot=state.settings.bots)
        if pupil is None or pupil.removed
        # An unlinked pupil's seat is reserved with a placeholder hash that matches no token.
        else Player(pupil.name, pupil.token_hash or f"unlinked {pupil.id}")
        for seat, pupil in enumerate(pupils)
    )
    return Seating(tuple(players), host=0)

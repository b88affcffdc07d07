"""Builds the teacher's board and each pupil's status.

The board may be shown on a projector, so it contains no cards.
"""

from collections.abc import Container, Mapping

from lemontable.classroom import messages
from lemontable.classroom.events import ClassTable
from lemontable.classroom.lessons import planning, seating
from lemontable.classroom.lessons.reconciliation import LoadedTables, get_held_match, get_next_step
from lemontable.classroom.projector import teams
from lemontable.classroom.state import ClassState
from lemontable.table.gated_match import STEPS_PER_DECK
from lemontable.table.table import Table


def get_class_phase(state: ClassState, tables: LoadedTables) -> messages.ClassPhase:
    if state.in_lobby:
        return "lobby"
    all_loaded = all(plan.serial in tables for plan in state.tables)
    all_over = all(table.state.phase == "over" for table in tables.values() if table)
    return "over" if all_loaded and all_over else "playing"


def build_board(
    state: ClassState, tables: LoadedTables, online: Container[str | None], now: float
) -> messages.Board:
    settings, phase = state.settings, get_class_phase(state, tables)
    if state.in_lobby:
        game = state.set_up_game(settings.table_size)
        groups = seating.arrange_groups(state.joined_pupils, settings.table_size, state.groups)
        seatings = seating.pad_with_bots(groups, game, same_deal=settings.same_deal)
        board_tables = [messages.BoardTable(tuple(map(messages.BoardSeat, s))) for s in seatings]
    else:
        plans = (plan for plan in state.tables if plan.serial in tables)
        board_tables = [_build_board_table(state, plan, tables[plan.serial], now) for plan in plans]
    pupils = (
        messages.BoardPupil(
            p.id, p.name, p.token_hash is not None, p.token_hash in online, p.removed, p.device
        )
        for p in state.pupils.values()
    )
    finished_count = len(state.games) - (phase == "playing")
    return messages.Board(
        phase=phase,
        game=state.lesson.plan.game,
        language=state.opening.language,
        games_played=finished_count,
        settings=settings,
        pupils=tuple(pupils),
        tables=tuple(board_tables),
        held_at=get_next_step(state, tables) if settings.pace == "held" else None,
        waiting=tuple(messages.WaitingName(pupil.id, pupil.name) for pupil in state.waiting),
        has_list=state.has_list,
        name=state.name,
        lesson=planning.summarize_lessons(state, finished_count)[-1],
        revision=state.entry_count,
        teams=teams.get_active_teams(state),
        pack=pack if isinstance(pack := state.lesson.plan.pack, str) else "",
    )


def build_pupil_statuses(
    state: ClassState, tables: LoadedTables, codes: Mapping[int, str]
) -> dict[str, messages.PupilStatus]:
    """Return statuses by token hash. `codes` maps each loaded table's serial to its code."""
    phase, game = get_class_phase(state, tables), state.lesson.plan.game
    tables_by_pupil = {
        id: (n, plan.serial) for n, plan in enumerate(state.tables, 1) for id in plan.seats
    }
    statuses = {}
    for pupil in state.pupils_and_applicants:
        number, serial = tables_by_pupil.get(pupil.id, (None, -1))
        table = tables.get(serial)
        code = (
            codes[serial] if table and table.state.find_seat(pupil.token_hash) is not None else None
        )
        damaged = serial in tables and table is None
        if pupil.token_hash is not None:
            pupil_fields = phase, game, state.opening.language, pupil.name, pupil.removed
            table_fields = code, number, damaged
            statuses[pupil.token_hash] = messages.PupilStatus(
                *pupil_fields,
                *table_fields,
                pupil.admission_status,
                state.name,
                state.settings.money,
            )
    return statuses


def _build_board_table(
    state: ClassState, plan: ClassTable, table: Table | None, now: float
) -> messages.BoardTable:
    if table is None:
        return messages.BoardTable(tuple(map(messages.BoardSeat, plan.seats)), "damaged")
    match, descriptor = get_held_match(table), table.state.game.descriptor
    exercising_seats = table.state.get_pending_exercises()
    seats = tuple(
        messages.BoardSeat(
            pupil=None if id is None or state.pupils[id].removed else id,
            awaited=seat in match.waiting and not descriptor.real_time,
            stand_in=match.result is None and table.presence.has_stand_in(seat, now),
            kept=id is not None and state.pupils[id].removed,
            doing_exercises=seat in exercising_seats,
        )
        for seat, id in enumerate(plan.seats)
    )
    if match.result is not None:
        return messages.BoardTable(seats, "over")
    deck, draw_count = divmod(match.step, STEPS_PER_DECK)
    deck_name = descriptor.round_decks[deck] if descriptor.round_decks else None
    status: messages.TableStatus = "playing" if match.pending_step is None else "held"
    return messages.BoardTable(seats, status, deck_name, draw_count + 1, plan.late)

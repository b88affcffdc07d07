"""Reads a class's finished games, and caches each result to avoid replaying its log."""

from collections.abc import Awaitable, Callable
from typing import Literal

import msgspec

from lemontable.application.codes import make_class_table_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.metadata import read_metadata, try_write_metadata
from lemontable.application.migrations.projections import read_attempt_entries
from lemontable.classroom.debrief.results import (
    ClassResults,
    GameOccasion,
    PlayedTable,
    make_team_ids,
)
from lemontable.classroom.events import ClassTable
from lemontable.classroom.lessons.reconciliation import get_held_match
from lemontable.classroom.state import ClassState
from lemontable.core.record import record_of
from lemontable.table.exercises.first_attempts import FirstAttempt, extract_first_attempts
from lemontable.table.seat_records import MAX_GAMES, SeatRecord
from lemontable.table.table import Table


class _GameResult(msgspec.Struct, frozen=True):
    """`people[seat]` is whether a human occupied the seat when the game ended."""

    record: str
    people: tuple[bool, ...]
    format: Literal[1] = 1


class PastGames:
    def __init__(
        self,
        deps: Dependencies,
        code: str,
        state: ClassState,
        load_table: Callable[[ClassTable], Awaitable[Table | None]],
    ) -> None:
        self._store, self._code, self._state, self._load_table = deps.store, code, state, load_table
        self._game_results: dict[str, _GameResult] = {}
        self._attempts: dict[str, list[FirstAttempt]] = {}

    async def get_results(self, finished_game_count: int) -> ClassResults:
        state, games = self._state, []
        occasions = [
            GameOccasion(lesson.plan.game, number, lesson.plan.date)
            for number, lesson in enumerate(state.lessons, 1)
            for _ in lesson.games
        ]
        for plans in [list(game.values()) for game in state.games[:finished_game_count]]:
            tables = [await self._get_played_table(*numbered) for numbered in enumerate(plans, 1)]
            games.append(tuple(filter(None, tables)))
        names = {pupil.id: pupil.name for pupil in state.pupils.values()}
        late_serials = (plan.serial for game in state.games for plan in game.values() if plan.late)
        codes = frozenset(make_class_table_code(self._code, serial) for serial in late_serials)
        return ClassResults(tuple(occasions[:finished_game_count]), names, tuple(games), codes)

    async def get_seat_records(
        self, token_hash: str | None, game_indexes: range
    ) -> list[SeatRecord]:
        records, pupil_ids = [], self._state.get_readable_games(token_hash)
        for game_index in [index for index in pupil_ids if index in game_indexes][-MAX_GAMES:]:
            pupil = pupil_ids[game_index]
            for number, plan in enumerate(list(self._state.games[game_index].values()), 1):
                if pupil in plan.seats and (table := await self._get_played_table(number, plan)):
                    seat = plan.seats.index(pupil)
                    records.append(SeatRecord(f"{table.code}-1", seat, table.record))
        return records

    async def get_first_attempts(self, code: str, *, settled: bool) -> list[FirstAttempt]:
        if code in self._attempts:
            return self._attempts[code]
        attempts = extract_first_attempts(await read_attempt_entries(self._store, code))
        if settled:
            self._attempts[code] = attempts
        return attempts

    async def _get_played_table(self, number: int, plan: ClassTable) -> PlayedTable | None:
        code = make_class_table_code(self._code, plan.serial)
        if not (result := self._game_results.get(code) or await self._load_game_result(code, plan)):
            return None
        self._game_results[code] = result
        if plan.teams:
            ids, members = make_team_ids(len(plan.teams)), tuple(team.pupils for team in plan.teams)
            return PlayedTable(code, number, result.record, ids, members)
        seats = zip(plan.seats, result.people, strict=True)
        # If a pupil is marked absent, someone else played under their name.
        absent = self._state.get_table_lesson(plan).marked_absent
        pupils = tuple(id if person and id not in absent else None for id, person in seats)
        return PlayedTable(code, number, result.record, pupils)

    async def _load_game_result(self, code: str, plan: ClassTable) -> _GameResult | None:
        cache_key = f"{code}-ending"
        cached = await read_metadata(self._store, cache_key, _GameResult)
        if cached and len(cached.people) == len(plan.seats):
            return cached
        table = await self._load_table(plan)
        # A finished game whose log is truncated also counts as corrupt.
        if table is None or table.state.phase != "over":
            return None
        people = tuple(not player.bot for player in table.state.seat_history.players)
        result = _GameResult(record_of(get_held_match(table)), people)
        await try_write_metadata(self._store, {cache_key: result})
        return result

"""Builds the debrief and the worksheets of one of a class's finished games."""

from functools import partial

from lemontable.analysis.sums.choices import Sums
from lemontable.analysis.sums.worksheet import Worksheets
from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.analysis_scheduler import AnalysisScheduler, CachedResults
from lemontable.application.jobs.runner import run_job
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.classroom.debrief.analysis import TableAnalysis, has_debrief
from lemontable.classroom.debrief.report import Debrief, DebriefPending, EarlierMarks, build_debrief
from lemontable.classroom.debrief.results import PlayedTable
from lemontable.classroom.debrief.worksheets import build_class_worksheets, complete_settings
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.games import find_game


class DebriefService:
    """A `game_number` counts the class's finished games from 1. None means the latest."""

    def __init__(self, deps: Dependencies, scheduler: AnalysisScheduler) -> None:
        self._deps, self._scheduler = deps, scheduler

    async def poll_debrief(
        self, room: ClassRoom, game_number: int | None, timeout: float
    ) -> Debrief | DebriefPending:
        """Wait up to `timeout` seconds for this game's analyses, but never for earlier games'."""
        results = await room.get_results()
        number = results.resolve_game_number(game_number)
        if not (tables := results.games[number - 1]):
            raise RequestError(ErrorCode.TABLE_DAMAGED)
        if not has_debrief(results.occasions[number - 1].game):
            raise RequestError(ErrorCode.DEBRIEF_NONE)
        cache = self._scheduler.get_cache(room.code)
        if debrief := await cache.get_debrief(results, number):
            return debrief

        analyses: dict[str, TableAnalysis] = {}
        outcomes = await self._scheduler.wait_for_outcomes(room.code, tables, timeout)
        for record, outcome in outcomes.items():
            if isinstance(outcome, RequestError):
                raise RequestError(outcome.code)
            analyses[record] = outcome
        if (done_count := sum(table.record in analyses for table in tables)) < len(tables):
            return DebriefPending(done_count, len(tables))

        earlier_games = [results.games[n - 1] for n in results.get_comparable_games(number)[:-1]]
        earlier = await self._scheduler.get_cached_results(room.code, earlier_games)
        marks = _collect_earlier_marks(earlier_games, earlier)
        function = partial(build_debrief, results, analyses, number, marks)
        debrief = await run_job(self._deps, function, room.code, game_count=len(results.games))
        # If the room has closed, the class may have been deleted during the job.
        if len(earlier.by_table) == sum(map(len, earlier_games)) and not room.closed:
            await cache.put_debrief(results, debrief)
        return debrief

    async def create_worksheets(
        self, room: ClassRoom, game_number: int | None, settings: Sums | None
    ) -> Worksheets:
        """`settings` defaults to the exercise settings of the game's lesson."""
        results = await room.get_results()
        number = results.resolve_game_number(game_number)
        occasion = results.occasions[number - 1]
        settings = settings or room.state.lessons[occasion.lesson - 1].settings.exercises
        settings = complete_settings(settings, find_game(occasion.game))
        function = partial(build_class_worksheets, results, number, settings)
        return await run_job(self._deps, function, room.code, game_count=1)


def _collect_earlier_marks(
    games: list[tuple[PlayedTable, ...]], cached: CachedResults
) -> EarlierMarks:
    """Omit a game until none of its tables is pending, so that its averages do not change."""
    pending_tables = {table for game in cached.pending_games for table in game}
    marks = {
        table.record: tuple(seat.marks for seat in cached.by_table[table.code])
        for game in games
        if pending_tables.isdisjoint(game)
        for table in game
        if table.code in cached.by_table
    }
    return EarlierMarks(marks, len(cached.pending_games))

"""Incremental analysis of a class's tables during play, so that the debrief is ready at the end.

A completed analysis is cached, and is recomputed from the record only on a cache miss.
"""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from lemontable.analysis.debrief import SupportsDebrief
from lemontable.application.codes import get_root_code, get_serial
from lemontable.application.dependencies import Dependencies
from lemontable.application.events import GameFinished, RoomDeleted, RoundFinished
from lemontable.application.jobs.analysis_cache import AnalysisCache
from lemontable.application.jobs.idle_timer import IdleTimer
from lemontable.application.ports import BudgetExceededError, Job, Priority
from lemontable.classroom.debrief.analysis import (
    SeatResult,
    TableAnalysis,
    analyze_table,
    precompute_analysis,
)
from lemontable.classroom.debrief.results import PlayedTable
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.match import Match
from lemontable.core.record import record_of

EVICTION_SECONDS = 2 * 60 * 60
# Tables with the same deal share the expert's playouts. More concurrency would duplicate them.
MAX_CONCURRENT_TABLES = 4

Outcome = TableAnalysis | RequestError

_logger = logging.getLogger(__name__)


class CachedResults(NamedTuple):
    """`by_table` is keyed by table code. `pending_games` has each game's unanalyzed tables."""

    by_table: dict[str, tuple[SeatResult, ...]]
    pending_games: list[list[PlayedTable]]

    @property
    def pending_table_count(self) -> int:
        return sum(map(len, self.pending_games))


@dataclass
class _TableProgress:
    record: str
    finished: bool
    task: asyncio.Task[None]
    priority: Priority = Priority.PREFETCH
    job: Job[Any] | None = None
    outcome: Outcome | None = None

    def raise_priority(self) -> None:
        self.priority = Priority.TEACHER
        if self.job is not None:
            self.job.priority = Priority.TEACHER


class _ClassAnalyzer:
    def __init__(self, deps: Dependencies, code: str) -> None:
        self._deps, self._code = deps, code
        self.tables: dict[str, _TableProgress] = {}
        self.idle_timer = IdleTimer(self.cancel_tasks)
        self.eviction_timer: asyncio.TimerHandle | None = None
        self.cache = AnalysisCache(deps.store)
        self._over_budget = False
        self._live_semaphore = asyncio.Semaphore(MAX_CONCURRENT_TABLES)

    def schedule_live_table(self, code: str, match: Match) -> None:
        self._schedule_table(code, record_of(match), match.result is not None, self._live_semaphore)

    def schedule_game(self, played_tables: Sequence[PlayedTable]) -> list[_TableProgress]:
        """Use a separate semaphore, so that these tables never queue behind another game's."""
        semaphore = asyncio.Semaphore(MAX_CONCURRENT_TABLES)
        return [
            self._schedule_table(table.code, table.record, True, semaphore)
            for table in played_tables
        ]

    def has_failed(self, table: PlayedTable) -> bool:
        progress = self.tables.get(table.code)
        return progress is not None and isinstance(progress.outcome, RequestError)

    def cancel_tasks(self) -> None:
        for table in self.tables.values():
            table.task.cancel()

    def _schedule_table(
        self, code: str, record: str, finished: bool, semaphore: asyncio.Semaphore
    ) -> _TableProgress:
        table = self.tables.get(code)
        if table is None or (table.task.done() and table.outcome is None):
            task = asyncio.create_task(self._analyze_table(code, semaphore))
            table = self.tables[code] = _TableProgress(record, finished, task)
        table.record, table.finished = record, finished
        return table

    async def _analyze_table(self, code: str, semaphore: asyncio.Semaphore) -> None:
        """Analyze until up to date, using only the last record that arrived during each job."""
        table, analyzed_version = self.tables[code], None
        if table.finished and (cached := await self.cache.get_analysis(code, table.record)):
            table.outcome = cached
            return
        while analyzed_version != (table.record, table.finished):
            async with semaphore:
                record, finished = analyzed_version = table.record, table.finished
                if finished:
                    outcome = await self._run_job(code, record, analyze_table)
                    if isinstance(outcome, TableAnalysis):
                        await self.cache.put_analysis(code, record, outcome)
                    table.outcome = outcome
                elif not self._over_budget:
                    outcome = await self._run_job(code, record, precompute_analysis)
                    self._over_budget |= isinstance(outcome, BudgetExceededError)

    async def _run_job(self, code: str, record: str, function: Any) -> Outcome:
        table = self.tables[code]
        budget, affinity = self._deps.limits.review_seconds, get_serial(code)
        job: Job[TableAnalysis] = Job(
            partial(function, code, record), table.priority, self._code, budget, affinity
        )
        table.job = job
        try:
            return await self._deps.jobs.run(job)
        except BudgetExceededError:
            return BudgetExceededError()
        except Exception as error:
            _logger.error("study failed", extra={"table": code, "cause": type(error).__name__})
            return RequestError(ErrorCode.DEBRIEF_FAILED)
        finally:
            table.job = None


class AnalysisScheduler:
    def __init__(self, deps: Dependencies) -> None:
        self._deps = deps
        self._analyzers: dict[str, _ClassAnalyzer] = {}
        deps.events.subscribe(RoundFinished, self._on_table_progress)
        deps.events.subscribe(GameFinished, self._on_table_progress)
        deps.events.subscribe(RoomDeleted, lambda event: self._evict_class(event.code))

    async def wait_for_outcomes(
        self, code: str, played_tables: Sequence[PlayedTable], timeout: float
    ) -> dict[str, Outcome]:
        """Return, by record, the outcomes for one game that are ready within `timeout` seconds.

        A failed analysis is retried on the next call, unless it exceeded its budget.
        """
        analyzer = self._get_analyzer(code)
        tables = analyzer.schedule_game(played_tables)
        if pending := [table for table in tables if table.outcome is None]:
            for table in pending:
                table.raise_priority()
            with analyzer.idle_timer.track_waiter():
                await asyncio.wait([table.task for table in pending], timeout=timeout)
        if self._analyzers.get(code) is not analyzer:
            raise RequestError(ErrorCode.NOT_FOUND)
        outcomes = {table.record: table.outcome for table in tables if table.outcome is not None}
        for table in tables:
            if type(table.outcome) is RequestError:
                table.outcome = None
        return outcomes

    async def get_cached_results(
        self, code: str, games: Sequence[Sequence[PlayedTable]]
    ) -> CachedResults:
        """Return without waiting, and schedule the latest of `games` that is not fully analyzed.

        Each game must have a debriefer. A table whose analysis failed does not count as pending.
        """
        analyzer, cached = self._get_analyzer(code), CachedResults({}, [])
        for game in games:
            pending_tables = []
            for table in game:
                if seats := await analyzer.cache.get_results(table.code, table.record):
                    cached.by_table[table.code] = seats
                elif not analyzer.has_failed(table):
                    pending_tables.append(table)
            if pending_tables:
                cached.pending_games.append(pending_tables)
        if cached.pending_games and self._analyzers.get(code) is analyzer:
            with analyzer.idle_timer.track_waiter():
                analyzer.schedule_game(cached.pending_games[-1])
        return cached

    def get_cache(self, code: str) -> AnalysisCache:
        return self._get_analyzer(code).cache

    def close(self) -> None:
        for code in list(self._analyzers):
            self._evict_class(code)

    def _on_table_progress(self, event: RoundFinished | GameFinished) -> None:
        code, match = get_root_code(event.table), event.match
        if code != event.table and isinstance(match.game.descriptor, SupportsDebrief):
            self._get_analyzer(code).schedule_live_table(event.table, match)

    def _get_analyzer(self, code: str) -> _ClassAnalyzer:
        analyzer = self._analyzers.get(code) or _ClassAnalyzer(self._deps, code)
        self._analyzers[code] = analyzer
        if analyzer.eviction_timer is not None:
            analyzer.eviction_timer.cancel()
        loop = asyncio.get_running_loop()
        analyzer.eviction_timer = loop.call_later(EVICTION_SECONDS, self._evict_class, code)
        return analyzer

    def _evict_class(self, code: str) -> None:
        if (analyzer := self._analyzers.pop(code, None)) and analyzer.eviction_timer:
            analyzer.eviction_timer.cancel()
            analyzer.cancel_tasks()

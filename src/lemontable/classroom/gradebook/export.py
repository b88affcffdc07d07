"""Exports a class's gradebook, and its games with one row per move and per result."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from lemontable._catalog import SHARED, closest_language, say
from lemontable.analysis.credit import stand_in
from lemontable.analysis.review import Phrase
from lemontable.classroom.debrief.analysis import TableAnalysis
from lemontable.classroom.debrief.results import ClassResults, PlayedTable, SubmittedGame
from lemontable.classroom.gradebook.grades import Gradebook
from lemontable.classroom.gradebook.sheet import build_gradebook_sheet
from lemontable.classroom.gradebook.spreadsheets import Cell, Sheet, encode_csv, encode_xlsx
from lemontable.core.effort import checkpoint
from lemontable.core.match import Match
from lemontable.games import find_game, read_match

_IDENTITY_COLUMNS = ("game", "table", "seat", "name")
_LESSON_COLUMNS = ("lesson", "date", "played")
_COLUMNS = {
    "results": (
        *_IDENTITY_COLUMNS,
        *("player", "score", "won", "stopped", "expert", "luck", "given-up"),
        *("choices", "good", "by-bot", "by-timer", "by-teacher"),
        *_LESSON_COLUMNS,
        "team",
        "homework",
    ),
    "decisions": (
        *_IDENTITY_COLUMNS,
        *("number", "round", "move", "by", "hint", "seconds", "verdict", "best", "cost", "idea"),
        *_LESSON_COLUMNS,
        "homework",
    ),
}


class ExportQuery(Struct, frozen=True):
    file: Literal["class.xlsx", "results.csv", "decisions.csv", "gradebook.csv"]
    language: str = "en"
    decimal: Literal["point", "comma"] | None = None


class _ExportTable(Struct, frozen=True):
    """For a submitted game, `homework` is its label and `game` is None."""

    game: int | None
    played: PlayedTable
    match: Match
    analysis: TableAnalysis | None
    lesson_cells: tuple[Cell, ...]
    homework: str | None


def encode_export(
    query: ExportQuery,
    gradebook: Gradebook,
    results: ClassResults | None,
    submissions: Sequence[SubmittedGame],
    analyses: Mapping[str, TableAnalysis],
) -> bytes:
    """If `results` is None, only the gradebook is exported."""
    language = closest_language(query.language)
    sheets = {} if results is None else build_sheets(results, analyses, language, submissions)
    sheets["gradebook"] = build_gradebook_sheet(gradebook, language)
    if query.file.endswith(".xlsx"):
        return encode_xlsx(sheets.values())
    decimal_comma = query.decimal == "comma" if query.decimal else language != "en"
    return encode_csv(sheets[query.file.removesuffix(".csv")], decimal_comma=decimal_comma)


def build_sheets(
    results: ClassResults,
    analyses: Mapping[str, TableAnalysis],
    language: str,
    submissions: Sequence[SubmittedGame] = (),
) -> dict[str, Sheet]:
    """Build both sheets. The coach's columns are empty for a table that is not in `analyses`."""
    builder = _RowBuilder(results.names, analyses, language)
    games = enumerate(zip(results.occasions, results.games, strict=True), 1)
    tables = [
        builder.load_table(played, number, occasion.lesson, occasion.date)
        for number, (occasion, game_tables) in games
        for played in game_tables
    ]
    tables += map(builder.load_submitted_table, submissions)
    generators = {"results": builder.iter_result_rows, "decisions": builder.iter_decision_rows}
    return {
        name: Sheet(
            builder.translate(f"export-{name}"),
            [
                tuple(builder.translate(f"export-{column}") for column in _COLUMNS[name]),
                *(row for table in tables for row in generate_rows(table)),
            ],
        )
        for name, generate_rows in generators.items()
    }


class _RowBuilder:
    def __init__(
        self, names: Mapping[int, str], analyses: Mapping[str, TableAnalysis], language: str
    ) -> None:
        self._names, self._analyses, self._language = names, analyses, language
        self._translate_game_message = cache(
            lambda game, message: self._translate_phrase(game, Phrase(message))
        )
        self.translate = cache(lambda message: say(SHARED, message, {}, language))

    def load_table(
        self, played: PlayedTable, game: int | None, lesson: int | None, date: datetime.date
    ) -> _ExportTable:
        match = read_match(played.record).match
        title = self._translate_game_message(match.game.name, f"{match.game.name}-name")
        analysis = self._analyses.get(played.record)
        return _ExportTable(game, played, match, analysis, (lesson, date, title), None)

    def load_submitted_table(self, submission: SubmittedGame) -> _ExportTable:
        message_id = "gradebook-homework" if submission.homework else "homework-make-up-of"
        number = submission.homework or submission.lesson or 0
        name = say(SHARED, message_id, {"number": number}, self._language)
        table = self.load_table(submission.table, None, submission.lesson, submission.day)
        return replace(table, homework=name)

    def iter_result_rows(self, table: _ExportTable) -> Iterator[tuple[Cell, ...]]:
        lines, standings = table.match.history, table.match.standings()
        for seat, pupil in enumerate(table.played.pupils):
            coach_cells: tuple[Cell, ...] = (None,) * 5
            if table.analysis and pupil is not None:
                marks = table.analysis.results[seat].marks
                expert = table.analysis.results[seat].expert
                coach_cells = (expert, marks.luck, marks.given_up, marks.choices, marks.good)
            actors = [stand_in(line) for line in lines if line.seat == seat]
            result = (
                standings.scores[seat],
                self._format_boolean(seat in standings.winners),
                self._format_boolean(any(line.stop for line in lines)),
                *coach_cells,
                actors.count("bot"),
                actors.count("timer"),
                actors.count("teacher"),
                *table.lesson_cells,
                table.match.names[seat] if table.played.teams else None,
                table.homework,
            )
            # A team gets one row per member, or a single row if it has no members.
            for id in table.played.get_credited_pupils(seat) or (pupil,):
                player_type = "bot" if id is None else "pupil" if id >= 0 else "team"
                name = None if id is None else self._names.get(id)
                identity_cells = self._get_identity_cells(table, seat, name)
                yield *identity_cells, self.translate(f"export-a-{player_type}"), *result

    def iter_decision_rows(self, table: _ExportTable) -> Iterator[tuple[Cell, ...]]:
        game = table.match.game.name
        graded = table.analysis.review.graded() if table.analysis else {}
        for number, line in enumerate(table.match.history):
            checkpoint()
            if line.seat is None:
                continue
            coach_cells: tuple[Cell, ...] = (None,) * 4
            when = None
            if move := graded.get(number):
                grade, when = move.grade, move.moment.when
                message_id = f"fault-{grade.idea}"
                idea = self._translate_game_message(game, message_id) if grade.is_error else None
                verdict = self.translate(f"verdict-{grade.verdict}")
                coach_cells = (verdict, grade.best, round(grade.cost, 2), idea)
            actor = stand_in(line) if line.by else "team" if table.played.teams else "pupil"
            yield (
                *self._get_identity_cells(table, line.seat, line.name),
                number + 1,
                self._translate_phrase(game, when) if when else None,
                line.move,
                self.translate(f"export-a-{actor}"),
                self._format_boolean(line.hint),
                line.at,
                *coach_cells,
                *table.lesson_cells,
                table.homework,
            )

    def _get_identity_cells(
        self, table: _ExportTable, seat: int, name: str | None = None
    ) -> tuple[Cell, ...]:
        if name is None and (pupil := table.played.pupils[seat]) is not None:
            name = self._names.get(pupil)
        return table.game, table.played.number, seat + 1, name or table.match.names[seat]

    def _format_boolean(self, value: bool) -> str:
        return self.translate("export-yes" if value else "export-no")

    def _translate_phrase(self, game: str, phrase: Phrase) -> str:
        details = phrase.details_in(self._language)
        return find_game(game).say(phrase.message, details, self._language)

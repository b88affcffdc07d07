"""This module detects a sheet's heading row and the columns that could contain names."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from lemontable.classroom.roster.patterns import (
    NAME_PARTS,
    Role,
    classify_heading,
    could_be_surname,
    get_series_prefix,
    is_adult_role,
    is_majority,
    is_name_like,
    is_withdrawn_status,
    strip_decoration,
)
from lemontable.classroom.roster.rows import Row
from lemontable.core.effort import checkpoint

# The headings are sought in this many rows, and each column is classified from a sample.
MAX_HEADING_ROWS = 30
_SAMPLE_SIZE = 200

type ColumnGroup = tuple[int, ...]


class NameSource(NamedTuple):
    """The columns that form names. Columns in a block are joined, and blocks are read in order."""

    blocks: tuple[ColumnGroup, ...]
    override_column: int | None = None

    def extract_name(self, row: Row, block: ColumnGroup) -> str:
        override = "" if self.override_column is None else row.get_cell(self.override_column)
        return (
            override if is_name_like(override) else " ".join(filter(None, map(row.get_cell, block)))
        )


def _join_columns(*columns: int) -> NameSource:
    return NameSource((columns,))


def find_heading_row(rows: Sequence[Row]) -> Row | None:
    """Return the first row with a name heading, unless a better heading row follows it."""
    top_rows = rows[:MAX_HEADING_ROWS]
    best = None
    for index, row in enumerate(top_rows):
        checkpoint()
        if is_name_heading(row, rows[max(index - 1, 0) : index + 2]) and (
            best is None or _is_better_heading(row, best, top_rows)
        ):
            best = row
    if best is None:
        multi_cell_rows = [row for row in top_rows if len(row.nonempty_cells) > 1]
        pairs = pairwise(multi_cell_rows[:6])
        return next((row for row, below in pairs if _is_other_heading(row, below)), None)
    return best


def is_name_heading(row: Row, adjacent_rows: Sequence[Row] = ()) -> bool:
    known_headings = [cell for cell in row.cells if classify_heading(cell)]
    is_one_of_several = len(known_headings) == 1 and sum(map(is_name_like, row.cells)) > 1
    if is_one_of_several and could_be_surname(known_headings[0]):
        return False
    # "Students: | 31" is a count, and "Student" repeated down a column is a role value.
    is_count = len(row.nonempty_cells) == 2 and row.nonempty_cells[1].isdigit()
    return (
        not is_count
        and not any("@" in cell for cell in row.cells)
        and any(
            classify_heading(cell) in NAME_PARTS
            and not any(
                other.get_cell(i) == cell
                and len(other.nonempty_cells) > 1
                and other.cells != row.cells
                for other in adjacent_rows
            )
            for i, cell in enumerate(row.cells)
        )
    )


def _is_better_heading(row: Row, earlier: Row, top_rows: Sequence[Row]) -> bool:
    """Return whether `row` is a better heading row than `earlier`.

    If three or more rows separate them, `row` must be wider and have more known headings.
    """
    if any(map(str.isdigit, row.nonempty_cells[0])):
        return False
    if sum(earlier.number < other.number < row.number for other in top_rows) < 3:
        return _score_heading(row) > _score_heading(earlier)
    return (
        len(row.nonempty_cells) > len(earlier.nonempty_cells)
        and _score_heading(row)[0] > _score_heading(earlier)[0]
    )


def _score_heading(row: Row) -> tuple[int, bool, int]:
    """Return (known heading count, has several cells, name-like cells minus other cells)."""
    heading_count = sum(bool(classify_heading(cell)) for cell in row.nonempty_cells)
    return (
        heading_count,
        len(row.nonempty_cells) > 1,
        sum(1 if is_name_like(c) else -1 for c in row.nonempty_cells),
    )


def _is_other_heading(row: Row, below: Row) -> bool:
    """Require a non-name below a heading, or "Mae Jones" would match the heading "mãe" (mother)."""
    return all(map(is_name_like, row.nonempty_cells)) and any(
        classify_heading(cell) and not is_name_like(cell_below)
        for cell, cell_below in zip(row.cells, below.cells, strict=False)
        if cell_below
    )


class Layout:
    """`best_sources` holds the likeliest name sources, and `choices` all candidates by index."""

    def __init__(self, rows: Sequence[Row], heading: Row | None) -> None:
        self.heading = heading or Row(0, ())
        self.above = [row for row in rows if row.number < self.heading.number]
        self.body = [row for row in rows if row.number > self.heading.number]
        if len(self.heading.cells) == 1:
            # With a single heading, a comma is part of the name, as in "Silva, Ana".
            self.body = [row._replace(cells=(", ".join(row.nonempty_cells),)) for row in self.body]
        self._rows = ([row for row in self.body if not row.hidden] or self.body)[:_SAMPLE_SIZE]
        self.width = max(len(row.cells) for row in (self.heading, *self.body))
        self._cells = [self._sample_column(i) for i in range(self.width)]
        self.roles = self._detect_roles()
        has_name_heading = any(role in NAME_PARTS for role in self.roles)
        self.best_sources = (
            self._infer_from_headings() if has_name_heading else self._infer_from_content()
        )
        single_columns = {
            i: _join_columns(i)
            for i, cells in enumerate(self._cells)
            if _join_columns(i) in self.best_sources or any(map(is_name_like, cells))
        }
        combined_sources = (
            source for source in self.best_sources if source not in single_columns.values()
        )
        self.choices = single_columns | dict(enumerate(combined_sources, self.width))

    def format_title(self, source: NameSource) -> str:
        titles = (
            " + ".join(self.heading.get_cell(i)[:60] or _format_column_name(i) for i in block)
            for block in source.blocks
        )
        if source.override_column is None:
            return " & ".join(titles)
        return f"{self.heading.get_cell(source.override_column)} / {' & '.join(titles)}"

    def sample_names(self, source: NameSource) -> list[str]:
        names = (source.extract_name(row, block) for block in source.blocks for row in self._rows)
        return [strip_decoration(name) for name in names if name][:3]

    def _sample_column(self, column: int) -> list[str]:
        checkpoint()
        cells = (
            strip_decoration(cell[:200]) for row in self._rows if (cell := row.get_cell(column))
        )
        return [cell for cell in cells if cell.strip("-–—=_*.: ")]

    def _detect_roles(self) -> list[Role | None]:
        """Classify each column, allowing for parent headings such as "Parent" above "Name"."""
        parent_row = (
            self.above[-1] if self.above and len(self.above[-1].nonempty_cells) > 1 else Row(0, ())
        )
        has_parent_headings = any(classify_heading(cell) == "name" for cell in parent_row.cells)
        roles: list[Role | None] = []
        group = ""
        for i in range(self.width):
            group = parent_row.get_cell(i) or group
            is_adult = has_parent_headings and is_adult_role(group)
            roles.append("other" if is_adult else classify_heading(self.heading.get_cell(i)))
        return roles

    def _infer_from_headings(self) -> list[NameSource]:
        """Infer name sources from the headings, preferring full columns to mostly blank ones."""
        name_columns = [
            i for i, role in enumerate(self.roles) if role in NAME_PARTS and self._cells[i]
        ]
        titles = [self.heading.get_cell(i).casefold() for i in name_columns]
        block_size = len(set(titles))
        if block_size < len(titles) and titles == titles[:block_size] * (len(titles) // block_size):
            blocks = [
                self._list_sources(name_columns[index : index + block_size])
                for index in range(0, len(name_columns), block_size)
            ]
            return [
                NameSource(tuple(candidate.blocks[0] for candidate in candidates))
                for candidates in zip(*blocks, strict=False)
            ]
        return self._list_sources(name_columns)

    def _list_sources(self, columns: Sequence[int]) -> list[NameSource]:
        name, first, middle, last, social, apelido = (
            [i for i in columns if self.roles[i] == part] for part in NAME_PARTS
        )
        max_cell_count = max((len(self._cells[i]) for i in columns), default=0)
        name = [i for i in name if any(map(is_name_like, self._cells[i]))] or name
        name = [i for i in name if len(self._cells[i]) > max_cell_count / 2] or name
        apelido = [i for i in apelido if len(self._cells[i]) > max_cell_count / 2]
        if apelido and not last and (first or (name and self._has_more_words(apelido[0], name[0]))):
            last, apelido = apelido, []
        candidates: list[ColumnGroup]
        if not last:
            candidates = [(i,) for i in (name or first) + apelido]
            candidates += [(i, *apelido) for i in name if apelido]
        elif first:
            candidates = [(i, *middle, *last) for i in first]
        else:
            whole = [(i,) for i in name if self._contains_column(i, last[-1])]
            candidates = [*whole] or [(i, *middle, *last) for i in name] or [tuple(last)]
        sources = [
            NameSource((candidate,), social[0] if social else None) for candidate in candidates
        ]
        return sources or [_join_columns(i) for i in social]

    def _has_more_words(self, column: int, other: int) -> bool:
        return " ".join(self._cells[column]).count(" ") > " ".join(self._cells[other]).count(" ")

    def _contains_column(self, whole: int, part: int) -> bool:
        return all(
            f" {row.get_cell(part)} " in f" {row.get_cell(whole).replace(',', ' ')} "
            for row in self._rows
            if row.get_cell(part)
        )

    def _infer_from_content(self) -> list[NameSource]:
        """Infer name sources from columns of mostly distinct, name-like cells.

        Several such columns can be either parts of one name or separate blocks of names.
        """
        cells, half = self._cells, len(self._rows) / 2
        text_columns = [i for i in range(self.width) if any(map(str.isalpha, "".join(cells[i])))]
        name_like_columns = [
            i
            for i in text_columns
            if is_majority(is_name_like(cell) or get_series_prefix(cell) for cell in cells[i])
            and self.roles[i] is None
            and (i == text_columns[0] or not any(map(is_withdrawn_status, cells[i])))
        ]
        preceding_columns = [i - 1 for i in name_like_columns]
        if len(name_like_columns) > 1 and self._has_shared_numbering(preceding_columns):
            return [NameSource(tuple((i,) for i in name_like_columns))]
        dense_columns = [i for i in name_like_columns if len(cells[i]) > half]
        distinct_columns = [i for i in dense_columns if len(set(cells[i])) > half] or dense_columns
        # A column such as "Class", with a known heading and repeated values, is never the names.
        fallback_columns = [
            i for i in text_columns if self.roles[i] is None or len(set(cells[i])) > half
        ]
        single_sources = [_join_columns(i) for i in distinct_columns or fallback_columns]
        if len(distinct_columns) < 2:
            return single_sources
        orders = (distinct_columns, distinct_columns[::-1]) if len(distinct_columns) == 2 else ()
        joined_sources = [_join_columns(*order) for order in orders]
        stacked_source = NameSource(tuple((i,) for i in distinct_columns))
        return [*single_sources, *joined_sources, stacked_source]

    def _has_shared_numbering(self, columns: Sequence[int]) -> bool:
        """Return whether `columns` share one sequence, such as 1, 2 in one and 3, 4 in the next."""
        numbers = [cell.rstrip(".") for i in columns if i >= 0 for cell in self._cells[i]]
        distinct_numbers = {cell.lstrip("0") for cell in numbers}
        return (
            all(
                i >= 0 and is_majority(cell[0].isdigit() for cell in self._cells[i])
                for i in columns
            )
            and is_majority(str(n) in distinct_numbers for n in range(1, len(numbers) + 1))
            and len(distinct_numbers) == len(numbers)
        )


def _format_column_name(column: int) -> str:
    """Return the spreadsheet name of the 0-based `column`, such as "A" or "AB"."""
    high, low = divmod(column, 26)
    return (_format_column_name(high - 1) if high else "") + chr(ord("A") + low)

"""This module classifies rows as pupils, or as excluded with a reason shown to the teacher."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from msgspec import Struct

from lemontable.classroom.roster import patterns
from lemontable.classroom.roster.layout import ColumnGroup, Layout, NameSource, is_name_heading
from lemontable.classroom.roster.rows import Row
from lemontable.core.effort import checkpoint

type ExclusionReason = Literal[
    "title", "hidden", "not-a-name", "no-name", "other-table", "adult", "gone", "repeat", "too-long"
]


class RosterEntry(Struct, frozen=True):
    """A name and its row number. For an excluded row, `left_out` is the reason."""

    row: int
    text: str
    left_out: ExclusionReason | None = None


class _Candidate(NamedTuple):
    row: Row
    name: str
    left_out: ExclusionReason | None


def extract_entries(layout: Layout, source: NameSource, max_length: int) -> list[RosterEntry]:
    candidates = [_Candidate(row, "", "title") for row in layout.above]
    for block in source.blocks:
        rows = _exclude_preamble_and_footer(layout, list(_classify_rows(layout, source, block)))
        rows = _exclude_duplicates(layout, rows)
        candidates += (row for row in rows if row.name or len(source.blocks) == 1)
    return [
        RosterEntry(
            row.number,
            name or " · ".join(row.nonempty_cells)[:max_length],
            left_out or ("too-long" if len(name) > max_length else None),
        )
        for row, name, left_out in candidates
    ]


def _classify_rows(layout: Layout, source: NameSource, block: ColumnGroup) -> Iterator[_Candidate]:
    """Classify each row by its text and by the section that contains it."""
    names = [patterns.strip_decoration(source.extract_name(row, block)) for row in layout.body]
    # A pattern shared by most names, such as "Group 1" or "Mr Roe", excludes none of them.
    alphabetic_names = [name for name in names if any(map(str.isalpha, name))]
    mostly_notes, mostly_titles = (
        len(alphabetic_names) > 1
        and sum(map(predicate, alphabetic_names)) > 0.8 * len(alphabetic_names)
        for predicate in (patterns.is_note, patterns.is_teacher_name)
    )
    titles = {row.cells for row in layout.above if len(row.nonempty_cells) == 1}
    section: ExclusionReason | None = None
    for row, name in zip(layout.body, names, strict=True):
        checkpoint()
        reason: ExclusionReason | None = None
        only_cell = row.nonempty_cells[0] if len(row.nonempty_cells) == 1 else ""
        if _is_heading(layout, row, block):
            is_same_table = only_cell or all(
                row.get_cell(i) == cell for i, cell in enumerate(layout.heading.cells)
            )
            reason, section = "title", None if is_same_table else "other-table"
        elif only_cell.rstrip(":")[-1:] in ("s", "S") and (label := _classify_section(only_cell)):
            reason, section = "title", label
        elif row.cells in titles:
            reason = "title"
        elif row.hidden:
            reason = "hidden"
        elif not name:
            reason = "no-name"
        elif _has_adult_role(layout, row) or (patterns.is_teacher_name(name) and not mostly_titles):
            reason = "adult"
        elif _is_withdrawn(layout, row, name, block):
            reason = "gone"
        elif patterns.is_note(name) and not (mostly_notes and any(map(str.isalpha, name))):
            reason = "not-a-name"
        yield _Candidate(row, name, reason or section)


def _is_heading(layout: Layout, row: Row, block: ColumnGroup) -> bool:
    """Detect headings that repeat on each page, or that start another table in a report."""
    if row.cells == layout.heading.cells:
        return True
    return (
        bool(layout.heading.cells)
        and all(patterns.classify_heading(row.get_cell(i)) for i in block)
        and is_name_heading(row)
    )


def _classify_section(label: str) -> ExclusionReason | None:
    if patterns.is_adult_role(label):
        return "adult"
    return "gone" if " " not in label and patterns.is_withdrawn_status(label) else None


def _has_adult_role(layout: Layout, row: Row) -> bool:
    ranks = (cell for cell, role in zip(row.cells, layout.roles, strict=False) if role == "rank")
    return any(patterns.is_adult_role(rank.partition(",")[0]) for rank in ranks)


def _is_withdrawn(layout: Layout, row: Row, name: str, block: ColumnGroup) -> bool:
    """Check the remark in `name`, and the status cells between `block` and the next block."""
    name_columns = [
        i for i, role in enumerate(layout.roles) if role == layout.roles[block[0]] and role
    ]
    start = block[0] if name_columns and name_columns[0] < block[0] else 0
    end = next((i for i in name_columns if i > max(block)), layout.width)
    status_cells = [
        row.cells[i]
        for i in range(start, min(end, len(row.cells), start + 30))
        if i not in block and (layout.roles[i] == "status" or not layout.heading.get_cell(i))
    ]
    remarks = (patterns.extract_remark(name), *status_cells)
    return any(patterns.is_withdrawn_status(remark) for remark in remarks if remark)


def _exclude_preamble_and_footer(layout: Layout, candidates: list[_Candidate]) -> list[_Candidate]:
    """Exclude the leading and trailing rows that lack the list's numbering or columns."""
    included = [candidate for candidate in candidates if candidate.left_out is None]
    is_numbered = patterns.are_numbered(candidate.row.nonempty_cells[0] for candidate in included)
    is_table = patterns.is_majority(len(candidate.row.nonempty_cells) > 1 for candidate in included)
    all_titles = all(map(_could_be_title, included))

    def is_single_cell(row: Row) -> bool:
        return len(row.nonempty_cells) == 1 and not (
            is_numbered and patterns.is_numbered(row.nonempty_cells[0])
        )

    def is_preamble(candidate: _Candidate) -> bool:
        differs_from_list = is_numbered or (is_table and not patterns.is_name_like(candidate.name))
        return is_single_cell(candidate.row) and (
            differs_from_list or (_could_be_title(candidate) and not all_titles)
        )

    excluded_rows = set()
    if not layout.heading.cells:
        excluded_rows = {candidate.row.number for candidate in takewhile(is_preamble, included)}
    if is_numbered or is_table:
        # A manually appended pupil directly follows the last row. A signature follows a gap.
        tail = list(takewhile(lambda candidate: is_single_cell(candidate.row), included[::-1]))
        last_row_number = included[-len(tail) - 1].row.number
        excluded_rows |= {
            candidate.row.number
            for n, candidate in enumerate(reversed(tail), 1)
            if candidate.row.number > last_row_number + n
        }
    return [
        candidate._replace(left_out="not-a-name")
        if candidate.row.number in excluded_rows
        else candidate
        for candidate in candidates
    ]


def _could_be_title(candidate: _Candidate) -> bool:
    """Match text such as "Mrs Roe's class" or "5B"."""
    return patterns.is_title(candidate.name) or candidate.row.nonempty_cells[0][0].isdigit()


def _exclude_duplicates(layout: Layout, candidates: list[_Candidate]) -> list[_Candidate]:
    """Exclude rows that repeat both a name and a unique id or e-mail address.

    Without an identifier column, repeated names are excluded only if most names repeat, as in a
    sheet with one row per subject.
    """
    included = [candidate for candidate in candidates if candidate.left_out is None]
    counts = Counter(candidate.name for candidate in included)
    if len(counts) == len(included):
        return candidates
    id_columns = [i for i in range(layout.width) if _is_identifier_column(layout, included, i)]
    is_long_format = (
        layout.width > 1
        and len(counts) > 1
        and patterns.is_majority(n > 1 for n in counts.values())
    )
    seen_keys: set[tuple[str, int, str]] = set()
    result = []
    for candidate in candidates:
        row_keys = {
            (candidate.name, i, candidate.row.get_cell(i))
            for i in id_columns
            if candidate.row.get_cell(i)
        }
        if is_long_format and not id_columns:
            row_keys = {(candidate.name, -1, "")}
        is_repeat = candidate.left_out is None and row_keys & seen_keys
        result.append(candidate._replace(left_out="repeat") if is_repeat else candidate)
        if candidate.left_out is None:
            seen_keys |= row_keys
    return result


def _is_identifier_column(layout: Layout, included: Sequence[_Candidate], column: int) -> bool:
    checkpoint()
    names = defaultdict(set)
    for candidate in included:
        if cell := candidate.row.get_cell(column):
            names[cell].add(candidate.name)
    is_personal = layout.roles[column] == "id" or (
        layout.roles[column] is None and patterns.is_majority("@" in cell for cell in names)
    )
    return is_personal and bool(names) and all(len(owners) == 1 for owners in names.values())

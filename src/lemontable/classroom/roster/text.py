"""This module splits text into rows and cells: a CSV, or a typed or pasted list."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from lemontable.classroom.roster.patterns import (
    EMAIL_ADDRESS,
    are_numbered,
    classify_heading,
    get_series_prefix,
    is_majority,
    is_name_like,
)
from lemontable.classroom.roster.rows import MAX_COLUMNS, Row, collect_rows, normalize_cell
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

_SEPARATORS = "\t;,|"
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# This matches the prefix of a copied chat message, such as "[10:32, 05/09/2026] Rita: ".
_SENDER = re.compile(r"^(\[\d[\d\s/.,:APMapm]{4,30}\]|\d[\d\s/.,:APMapm]{9,30}-) [^:]{1,60}: ")
# A table copied from a PDF has only spaces between its columns: "1 ANA LIMA 01/02/2015 Ativo".
_NAME_THEN_DIGITS = re.compile(r"([\d. -]{0,6}\D{2,200}) (\d[\d/.-]{4}.{0,200})")
_AND = re.compile(r"(?:^| )(?:and|&|e|y) ")


def parse_lines(text: str) -> Iterator[Row]:
    for number, line in enumerate(_COLOUR_CODE.sub("", text).splitlines(), 1):
        if line.strip(_SEPARATORS + " ") and not line.startswith("```"):
            yield Row(number, (_SENDER.sub("", line),))


def split_lines(lines: list[Row]) -> list[Row]:
    texts = [line.cells[0] for line in lines]
    if texts and (declaration := re.fullmatch(r'"?sep=([^\w"])"?', texts[0])):
        return _split_on_separator(lines[1:], declaration[1])
    if is_majority(map(_ends_with_address, texts)):
        return _convert_to_rows([_parse_recipients(text) for text in texts])
    # In "1. Silva, Ana", the comma is not a separator.
    comma_in_names = are_numbered(texts) and _is_hand_typed(texts, ",")
    separators = _SEPARATORS.replace(",", "") if comma_in_names else _SEPARATORS
    tables = {separator: _split_on_separator(lines, separator) for separator in separators}
    best_separator = max(tables, key=lambda separator: _score_regularity(tables[separator]))
    is_table = _score_regularity(tables[best_separator]) > 0
    if len(lines) == 1 or (best_separator in ",;" and _is_hand_typed(texts, best_separator)):
        name_lists = [_parse_name_list(text, best_separator) for text in texts]
        if _are_name_lists(name_lists):
            return _convert_to_rows(name_lists)
    if not is_table and is_majority(map(_NAME_THEN_DIGITS.fullmatch, texts)):
        return [_split_at_digits(line) for line in lines]
    if not is_table or (best_separator == "," and _is_surname_first(texts)):
        return tables["\t"]
    return tables[best_separator]


def _split_on_separator(lines: list[Row], separator: str) -> list[Row]:
    texts = [line.cells[0].replace("\r", " ").replace("\n", " ") for line in lines]
    # An unclosed quote would merge all the following names into one cell.
    if sum(text.count('"') for text in texts) % 2:
        texts = [text.replace('"', "") if text.count('"') % 2 else text for text in texts]
    reader = csv.reader((f"{text}\n" for text in texts), delimiter=separator, skipinitialspace=True)
    try:
        return [
            lines[reader.line_num - 1]._replace(cells=tuple(cells[:MAX_COLUMNS]))
            for cells in reader
        ]
    except csv.Error:
        raise RequestError(ErrorCode.ROSTER_TOO_MUCH_TEXT) from None


def _split_at_digits(line: Row) -> Row:
    match = _NAME_THEN_DIGITS.fullmatch(line.cells[0])
    return line._replace(cells=(match[1], *match[2].split())) if match else line


def _score_regularity(rows: list[Row]) -> float:
    """Return the multi-cell row count plus a fraction for equal widths, or 0 if they are few."""
    widths = [len(row.cells) for row in rows]
    width_counts = Counter(width for width in widths if width > 1)
    if not width_counts:
        return 0
    # A report's lines above and below its table do not count against a separator.
    table_indexes = [index for index, width in enumerate(widths) if width > 1]
    margin_count = len(widths) - (table_indexes[-1] - table_indexes[0] + 1)
    body_count = len(widths) - min(margin_count, 2 * (len(table_indexes) - 1))
    if len(table_indexes) <= body_count / 2:
        return 0
    return len(table_indexes) + max(width_counts.values()) / (body_count + 1)


def _convert_to_rows(name_lists: list[list[str]]) -> list[Row]:
    names = chain.from_iterable(name_lists)
    return collect_rows(Row(number, (name,)) for number, name in enumerate(names, 1))


def _ends_with_address(text: str) -> bool:
    return bool(re.search(r"@[\w.-]+>[\s,;]*$", text[-200:]))


def _parse_recipients(text: str) -> list[str]:
    """Return each recipient's display name, or the address if there is none."""
    pieces = EMAIL_ADDRESS.split(re.sub(r"^\w{2,4}: ", "", text))
    return [
        name.strip(" \t,;\"'") or address
        for name, address in zip(pieces[::2], [*pieces[1::2], ""], strict=True)
    ]


def _is_hand_typed(texts: list[str], separator: str) -> bool:
    """Return whether `texts` have no quotes, and a space follows every `separator`."""
    return not any(re.search(f"{separator}\\S", text) or '"' in text for text in texts)


def _parse_name_list(text: str, separator: str) -> list[str]:
    """Split text such as "Blue team: Ana, Bia and Caio." into its label and names."""
    label, colon, rest = text.rpartition(": ")
    names = [name for part in rest.split(separator) if (name := part.strip(' "'))]
    if len(names) > 1:
        names[-1] = re.sub(r"(?<=\w{3})\.$", "", names[-1])
    if names and (conjunctions := list(_AND.finditer(names[-1]))):
        before, after = names[-1][: conjunctions[-1].start()], names[-1][conjunctions[-1].end() :]
        # "Costa e Silva" is one surname, unless another name has as few words as "Silva".
        is_full_name = any(after.count(" ") >= name.count(" ") for name in names[:-1])
        if is_full_name or not before or conjunctions[-1][0].strip() in ("and", "&"):
            names[-1:] = filter(None, (before, after))
    return [label + colon, *names] if colon else names


def _are_name_lists(name_lists: list[list[str]]) -> bool:
    """Return whether the lines are lists of names rather than table rows.

    Lines of equal length are probably a table, and two items may be the parts of one name.
    """
    has_labels = any(name_list[0].endswith(": ") for name_list in name_lists if len(name_list) > 2)
    name_lists = [[name for name in line if not name.endswith(": ")] for line in name_lists]
    names = [normalize_cell(name) for name in islice(chain.from_iterable(name_lists), 200)]
    prefixes = set(map(get_series_prefix, names))
    if len(names) > 1 and len(prefixes) == 1 and all(prefixes):
        return True
    lengths = [len(name_list) for name_list in name_lists if len(name_list) > 1]
    is_ragged = len(lengths) == 1 or len(set(lengths)) > 1
    is_wrapped_text = (
        is_ragged and len(lengths) >= len(name_lists) - 1 and min(lengths[:-1] or lengths) > 2
    )
    return (has_labels or is_wrapped_text) and all(
        is_name_like(name) and classify_heading(name) in (None, "other") for name in names
    )


def _is_surname_first(texts: list[str]) -> bool:
    """Match lines such as "Silva, Ana", but not pairs of full names, which could be two pupils."""
    pairs = [[normalize_cell(half) for half in text.split(",", 2)] for text in texts if "," in text]
    return (
        len(pairs) > 1
        and _is_hand_typed(texts, ",")
        and is_majority(len(pair) == 2 and all(map(is_name_like, pair)) for pair in pairs)
        and not any(all(map(classify_heading, pair)) for pair in pairs[:3])
        and not all(" " in half for pair in pairs for half in pair)
        and len({pair[1] for pair in pairs}) > len(pairs) / 2
    )

import csv
import datetime
import io
import json
import zipfile

import pytest
from openpyxl import load_workbook

from lemontable.classroom.gradebook.export import build_sheets
from lemontable.classroom.gradebook.spreadsheets import encode_csv, encode_xlsx
from tests.classroom.factories import analyze_results, build_results, play_match

NAMES = ("=1+1", "João Ñúñez", "@x;=2+2", "007", "#N/A", 'Ana, "A"')


@pytest.fixture(scope="module")
def results():
    def play_stand(bot_seed, **options):
        levels = ["random"] * 4
        return play_match(
            "lemonade-stand", levels, bot_seed=bot_seed, days=3, dollar_effects=False, **options
        )

    first = [play_stand(1, by=[None, "timer"]), play_stand(2, by=[None, None, "bot", "bot"])]
    return build_results(first, [play_stand(3, moves=5)], names=NAMES, bots=[7])


@pytest.fixture(scope="module")
def sheets(results):
    return build_sheets(results, analyze_results(results), "en")


def parse_csv(data, separator=","):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def test_the_export_equals_the_records(results, sheets):
    expected = [
        (game, number, line["seat"] + 1, line["move"], line.get("by", "pupil"), line["at"])
        for game, tables in enumerate(results.games, 1)
        for number, played in enumerate(tables, 1)
        for line in map(json.loads, played.record.splitlines()[1:])
        if "move" in line
    ]
    columns = ("Game", "Table", "Seat", "Move", "Made by", "Seconds from the start")
    rows = parse_csv(encode_csv(sheets["decisions"], decimal_comma=False))
    assert [tuple(row[c] for c in columns) for row in rows] == [
        tuple(map(str, r)) for r in expected
    ]
    assert {row["Made by"] for row in rows} == {"pupil", "bot", "timer"}
    assert {row["Round"] for row in rows} == {"Day 1", "Day 2", "Day 3"}


def test_each_result_row_identifies_the_player_type(results, sheets):
    rows = parse_csv(encode_csv(sheets["results"], decimal_comma=False))
    analyses = analyze_results(results)
    scores = [s.score for g in results.games for t in g for s in analyses[t.record].review.seats]
    assert [int(row["Score"]) for row in rows] == scores
    assert [row["Player"] for row in rows[:8]] == ["pupil"] * 7 + ["bot"]
    assert (rows[1]["Moves by the timer"], rows[1]["Own choices"]) == ("3", "0")
    assert [row["Ended early"] for row in rows] == ["no"] * 8 + ["yes"] * 4


@pytest.mark.parametrize("separator", ",;")
def test_a_csv_preserves_accents_and_escapes_formulas(sheets, separator):
    data = encode_csv(sheets["results"], decimal_comma=separator == ";")
    assert data.startswith(b"\xef\xbb\xbf")
    rows = parse_csv(data, separator)
    names = [row["Name"] for row in rows[:6]]
    assert names == ["'=1+1", "João Ñúñez", "'@x;'=2+2", "'007", "#N/A", 'Ana, "A"']
    assert ("," if separator == ";" else ".") in rows[0]["Luck"]
    assert [float(row["Luck"].replace(",", ".")) for row in rows[:7]] == [
        row[9] for row in sheets["results"].rows[1:8]
    ]


def normalize_date(cell):
    return cell.date() if isinstance(cell, datetime.datetime) else cell


def test_a_workbook_holds_the_same_rows_with_names_as_text(sheets):
    data = encode_xlsx(sheets.values())
    workbook = load_workbook(io.BytesIO(data))
    actual = [
        [tuple(map(normalize_date, row)) for row in worksheet.values] for worksheet in workbook
    ]
    assert actual == [sheet.rows for sheet in sheets.values()]
    names = workbook["Results"]["D"][1:7]
    assert [(cell.value, cell.data_type) for cell in names] == [(name, "s") for name in NAMES]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


def test_moves_are_exported_and_translated_without_an_analysis(results, sheets):
    sheet = build_sheets(results, {}, "pt-BR")["decisions"]
    assert sheet.title == "Decisões"
    assert [row[6] for row in sheet.rows] == ["Jogada"] + [
        r[6] for r in sheets["decisions"].rows[1:]
    ]

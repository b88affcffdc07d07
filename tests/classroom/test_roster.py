import csv
import io
import subprocess
import sys
import unicodedata
from typing import get_args

import pytest

from lemontable.classroom.roster import RosterOptions, read_roster
from lemontable.classroom.roster.reader import Encoding
from lemontable.core.errors import RequestError
from tests.classroom.workbooks import build_workbook, build_zip

PARTS = [("Inês", "Gonçalves"), ("José Ángel", "Muñoz"), ("Chloë", "D'Arcy"), ("Jimmy", "Page")]
NAMES = tuple(" ".join(parts) for parts in PARTS)


def format_csv(rows, separator=",", end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def parse_names(text):
    return read_roster(text.encode()).names


def get_error_code(data, column=None):
    with pytest.raises(RequestError) as raised:
        read_roster(data, RosterOptions(column=column))
    return raised.value.code


LAYOUTS = {
    "bare": [[name] for name in NAMES],
    "titled": [["Year 5, class B - 2031"], [], *([name] for name in NAMES), ["Total: 4"]],
    "numbered": [[n, name, f"p{n}@school.example", "Blue"] for n, name in enumerate(NAMES)],
    "english": [["Teacher name", "Student's Name"], *(["Ms Roe", name] for name in NAMES)],
    "portuguese": [
        ["Escola Sol Nascente"],
        ["Alunos:", "4"],
        [],
        ["Nº", "Nome do(a) aluno(a)", "Nome da mãe", "Nota"],
        *([n, name, f"Mãe de {name}", "7,5"] for n, name in enumerate(NAMES)),
        ["Total", "4"],
    ],
    "spanish": [["APELLIDOS", "NOMBRE"], *(parts[::-1] for parts in PARTS)],
    "camel": [["id", "firstName", "last_name"], *([n, *parts] for n, parts in enumerate(PARTS))],
    "both": [["Name", "Surname"], *([" ".join(parts), parts[1]] for parts in PARTS)],
    "paged": [["Aluno"], [NAMES[0]], [], ["Aluno"], *([name] for name in NAMES[1:])],
    "unknown": [["Wer", "Email"], *([name, "a@school.example"] for name in NAMES)],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_names_however_it_is_saved(layout):
    rows = LAYOUTS[layout]
    assert read_roster(build_workbook(rows)).names == NAMES
    for separator in ",;\t|":
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"):
            data = format_csv(rows, separator).encode(encoding)
            assert read_roster(data).names == NAMES, (separator, encoding)


@pytest.mark.parametrize(
    "pasted",
    [
        "\r".join(NAMES),
        ", ".join(NAMES),
        "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)),
        "\n".join(map("{} {}".format, ("9\ufe0f\u20e3", "🔟", "1\u20e31\u20e3", "12."), NAMES)),
        "\n\n".join(f"•\t{name}\u00a0" for name in NAMES),
        "\n".join(f"\x1b[32m\u200b{name}\x1b[0m" for name in NAMES),
        unicodedata.normalize("NFD", "\n".join(NAMES)),
        "sep=;\n" + "\n".join(f"{name};5" for name in NAMES),
        '"' + "\n".join(NAMES),
    ],
)
def test_pasted_lists_are_parsed(pasted):
    assert parse_names(pasted) == NAMES


def test_short_uppercase_cp1252_lists_are_decoded():
    names = ("JOÃO SIMÕES", "CONCEIÇÃO ARAÚJO", "JOSÉ GONÇALVES", "INÊS MAGALHÃES")
    for count in range(1, 5):
        data = "\r\n".join(names[:count]).encode("cp1252")
        assert read_roster(data).names == names[:count]


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_a_csv_in_another_code_page_is_decoded_once_it_is_selected(encoding):
    data = format_csv(LAYOUTS["portuguese"], ";", "\r").encode(encoding)
    assert read_roster(data, RosterOptions(encoding=encoding)).names == NAMES


@pytest.mark.parametrize("encoding", get_args(Encoding))
def test_the_teacher_can_override_the_encoding(encoding):
    letters = "ÃÕÚ-ŁЖΩדمあ李김".encode(encoding, "ignore").decode(encoding)
    name = f"LUCAS SIM{letters}ES"
    assert letters and read_roster(
        name.encode(encoding), RosterOptions(encoding=encoding)
    ).names == (name,)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_bom_is_removed_even_if_a_code_page_is_selected(encoding):
    data = ("sep=;\n" + "\n".join(f"{name};5" for name in NAMES)).encode(encoding)
    assert read_roster(data).names == NAMES
    assert read_roster(data, RosterOptions(encoding="cp1251")).names == NAMES


def test_names_are_unchanged_and_duplicates_are_kept():
    names = ("Ana", "Ana", "=1+1", "<b>Bo</b>", "Ana 2", "李", "Sam Roe, Jr.")
    assert parse_names("\n".join(names)) == names
    assert parse_names("Name\nSilva, Ana\nRoe, Sam") == ("Silva, Ana", "Roe, Sam")
    assert parse_names("Ana") == ("Ana",)


@pytest.mark.parametrize("name", ["Mae Jones", "Mae", "Ana Sala", "Page Turner", "Luis Lista"])
def test_a_name_that_looks_like_a_heading_or_a_title_is_kept(name):
    assert parse_names(f"{name}\nBo Li\n{name}") == (name, "Bo Li", name)


def test_a_surname_that_looks_like_a_heading_is_kept():
    roster = read_roster(b"Bo,Li\nJulia,Child\nJames,Last", RosterOptions(column=2))
    assert roster.names == ("Bo Li", "Julia Child", "James Last")


def test_two_surnames_follow_the_first_name():
    text = "Apellido paterno;Apellido materno;Nombres\nMuñoz;Ríos;Luz\nPaz;;Iván"
    assert parse_names(text) == ("Luz Muñoz Ríos", "Iván Paz")


def test_the_sheet_with_names_is_found():
    assert read_roster(build_workbook([["Notes for the term"]], LAYOUTS["spanish"])).names == NAMES


def test_the_teacher_picks_between_columns_that_could_be_the_names():
    data = format_csv(PARTS).encode()
    roster = read_roster(data)
    assert (roster.names, roster.column) == ((), None)
    assert [column.heading for column in roster.columns] == ["A", "B", "A + B", "B + A", "A & B"]
    assert roster.columns[2].sample == NAMES[:3]
    assert read_roster(data, RosterOptions(column=roster.columns[2].index)).names == NAMES
    assert get_error_code(data, 9) == get_error_code(data, -1) == "roster-no-such-column"
    assert read_roster(b"Name,Nickname\nRobert,Bob\nSusan,Sue").column is None


INVALID_INPUTS = {
    "empty": [b"", b" \r\n;;\r\n", b"Name,Class\n", b"1;7,5\n2;8\n3;9\n", build_workbook([])],
    "unreadable": [
        b"%PDF-1.7",
        b"\xd0\xcf\x11\xe0",
        b"GIF89a" + bytes(range(256)),
        b"<html>",
        build_zip({"word/document.xml": "<a/>"}),
    ],
    "too-large": [b"Ana\n" * 131_073],
    "too-large-unpacked": [build_zip({"content.xml": " " * 5_000_000})],
    "too-many": [b"Ana\n" * 201],
    "too-many-rows": [b"Ana\n" * 100_000],
    "not-a-name": [b"word " * 30],
}


@pytest.mark.parametrize("cause", INVALID_INPUTS)
def test_an_invalid_list_is_rejected_with_a_specific_code(cause):
    assert {get_error_code(data) for data in INVALID_INPUTS[cause]} == {f"roster-{cause}"}


def test_the_largest_class_is_read():
    assert len(parse_names("Name\n" + "Ana\n" * 200)) == 200


@pytest.mark.long
def test_the_command_prints_the_names_or_lists_the_candidate_columns(tmp_path):
    file = tmp_path / "class.csv"
    file.write_bytes(format_csv(PARTS, ";").encode("cp1252"))

    def run_command(*options):
        command = [sys.executable, "-m", "lemontable", "roster", file, *options]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    ambiguous_result = run_command()
    assert (ambiguous_result.returncode, ambiguous_result.stdout) == (1, "")
    assert (
        "ambiguous" in ambiguous_result.stderr
        and "3 for A + B (Inês Gonçalves" in ambiguous_result.stderr
    )
    assert tuple(run_command("--column", "3").stdout.splitlines()) == NAMES
    assert run_command("--column", "Z").returncode == run_command("--encoding", "Z").returncode == 2

    file.write_bytes(build_workbook(LAYOUTS["spanish"], [["Wer"], ["Bo Li"], ["Total: 1"]]))
    selected_result = run_command("--sheet", "Sheet1", "--heading-row", "1")
    assert (selected_result.stdout, selected_result.returncode) == ("Bo Li\n", 0)
    assert "Left out row 3: Total: 1 (Does not look like" in selected_result.stderr

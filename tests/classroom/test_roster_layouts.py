"""These tests parse school system exports and pasted lists. All the names are fictional."""

import io
import re
from pathlib import Path

import pytest
from openpyxl import load_workbook

from lemontable.classroom.roster import RosterOptions, read_roster
from lemontable.core.limits import Limits
from tests.classroom.test_roster import get_error_code, parse_names
from tests.classroom.workbooks import build_ods, build_workbook

ROSTERS = Path(__file__).parent / "rosters"
EXPORTS = sorted(file.with_suffix("") for file in ROSTERS.glob("*.expected"))
NAMES = ("Ana Lima", "Bia Reis", "Caio Luz")


def get_exclusions(roster):
    return {entry.text: entry.left_out for entry in roster.entries if entry.left_out}


@pytest.mark.parametrize("file", EXPORTS, ids=lambda file: file.name)
def test_a_school_system_export_yields_the_expected_names(file):
    expected = Path(f"{file}.expected").read_text("utf-8").splitlines()
    assert list(read_roster(file.read_bytes()).names) == expected


# In each layout, ~ is a line break, and A, B and C are placeholders for `NAMES`.
LAYOUTS = [
    "Escola;Sol~Turma;5B;Alunos;3~Professor;Rita Paz~Nº;Nome~1;A~2;B~3;C",
    "Name:,Rita Paz~Date:,5/9~~Student,Mark~A,7~B,8~C,9",
    "Alunos~Nome;Faltas~A;1~B;0~C;2~Média da turma;1",
    "Nome;1;2;3~A;P;P;F~B;P;P;P~C;F;P;P~Total de faltas;1;0;1",
    "Nº;Nome~1;A~2;B~3;C~4;~5;~~;Rita Paz~;Assinatura do professor",
    "Nº;Nome;RA~1;A;11~2;B;12~;C;",
    "Escola Sol~Nº;Nome~1;A~2;B~Página 1 de 2~Escola Sol~Nº;Nome~3;C",
    "Turma 5A~Nº;Nome~1;A~2;B~~Turma 5B~Nº;Nome~1;C",
    "Nome;Situação~A;Ativo~Davi Paz;Transferido em 03/04~B;Ativo~Eva Sá;REMANEJADA~C;Ativo",
    "Nome;Obs~A;Baixa visão~B;~C;Left handed",
    "Alumno/a;Estado~A;Alta~Iván Paz;Baja~B;Alta~C;Alta",
    "1. A~2. Davi Paz (transferido)~3. B~4. C",
    "A~B~C~Transferidos~Davi Paz",
    "Teachers~Rita Paz~Students~A~B~C",
    "Students~A~B~C~Teachers~Rita Paz",
    "Profª Rita Paz~A~B~C",
    "A~Rita Paz (teacher)~B~C",
    "Nome,Papéis~Rita Paz,Professor~A,Estudante~B,Estudante~C,Estudante",
    "Name,Role~A,Student~B,Student~C,Student~Rita Paz,Teacher",
    "A,Student~B,Student~C,Student",
    "Student,Subject,Mark~A,Art,7~A,Maths,8~B,Art,6~B,Maths,9~C,Art,5~C,Maths,5",
    "Name (Original Name),User Email,Minutes~A,a@x.org,5~B,b@x.org,40~A,a@x.org,30~C,c@x.org,9",
    "Timestamp,What is your name?,Score~9:01,A,3~9:02,B,4~9:03,C,5",
    "Carimbo de data/hora,Qual é o seu nome completo?~9:01,A~9:02,B~9:03,C",
    "CD_ALUNO;NM_ALUNO;NM_MAE~1;A;Rita Paz~2;B;Sara Paz~3;C;Tina Paz",
    "Nome*;Nome (mãe)~A;Rita Paz~B;Sara Paz~C;Tina Paz",
    "Nome;Nome social~A;~Beto Reis;B~C;",
    "Nome;Apelido~A;~B;Bibi~C;",
    "Name (last),Name (first)~Lima,Ana~Reis,Bia~Luz,Caio",
    "Nome próprio;Apelido~Ana;Lima~Bia;Reis~Caio;Luz",
    "Student,,Parent,~First,Last,First,Last~Ana,Lima,Rita,Paz~Bia,Reis,Sara,Sá~Caio,Luz,Tina,Gil",
    "First,Last,,First,Last~Ana,Lima,,Caio,Luz~Bia,Reis,,,",
    "1;A;3;C~2;B;;",
    "Nome;Situação;Nome;Situação~A;Ativo;Davi Paz;Transferido~B;Ativo;C;Ativo",
    "To: \"A\" <a@x.org>, 'B' <b@x.org>,~C <c@x.org>",
    "A - a@x.org~B (b@x.org)~C c@x.org",
    "[10:32, 05/09/2026] Rita: Bom dia pessoal~1. A ✅~2. *B*~3. C~~Obrigada a todos",
    "Hi all,~here is the list:~- A~- B~- C~~Thanks,~Rita",
    "5º ano B~A~B~C",
    "Group 1~A~B~Group 2~C",
    "1 A,5B~2 B,5B~3 C,5B",
    "Nome~A~#N/D~B~#REF!~C",
    "a) A~b) B~c) C",
    "1 A 000123 Ativo~2 Davi Paz 000124 Transferido~3 B 000125 Ativo~4 C 000126 Ativo",
    "Aluno,Nome do aluno~101,A~102,B~103,C",
    "Preferred First Name,Last Name~Ana,Lima~Bia,Reis~Caio,Luz",
    "A, B e C.",
    "A, B, and C",
    "A; B; C",
    "Alumnos: A, B y C",
    "| # | Name |~|---|---|~| 1 | A |~| 2 | B |~| 3 | C |",
    "<p>5B<table><tr><td colspan=2>Turma<td>Nome<tr><td rowspan=3>5<td>x<td>A<tr><td>y<td>B"
    "<tr><td>z<td>Caio&nbsp;<b>Luz</b><tr style='display: none'><td><td><td>Davi Paz</table>",
    '<?xml version="1.0"?><Workbook><Table><Row><Cell><Data>Nº</Data></Cell><Cell><Data>Nome'
    '</Data></Cell></Row><Row><Cell ss:Index="2">A</Cell></Row><Row><Cell/><Cell>B</Cell></Row>'
    "<Row><Cell/><Cell>C</Cell></Row></Table></Workbook>",
]


def expand_layout(layout):
    return re.sub(r"\b[ABC]\b", lambda match: NAMES["ABC".index(match[0])], layout).replace(
        "~", "\n"
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_text_layout_yields_the_same_names(layout):
    assert parse_names(expand_layout(layout)) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Grupo 1, Grupo 2", "Grupo 1|Grupo 2"),
        ("Grupo 1\nGrupo 2\nGrupo 3", "Grupo 1|Grupo 2|Grupo 3"),
        ("Student A\nStudent B\nPupil Da", "Student A|Student B|Pupil Da"),
        ("Aluno(a)\nAna", "Ana"),
        ("Mr Roe\nMs Li", "Mr Roe|Ms Li"),
        ("Name,ID\nZo&euml; O&#39;Dowd&nbsp;,1", "Zoë O'Dowd"),
        ("Aluno 1\nAluno 2", "Aluno 1|Aluno 2"),
        ("First name,Last initial\nAna,L\nAna,R", "Ana L|Ana R"),
        ("Name,Last initial\nAna,A\nBia,B.", "Ana A|Bia B."),
        ("Lima, Ana\nReis Luz, Bia", "Lima, Ana|Reis Luz, Bia"),
        ("Ana Lima, Bia Reis, Caio Costa e Silva", "Ana Lima|Bia Reis|Caio Costa e Silva"),
        ("Ana, Bia, Caio\nDavi, Eva", "Ana|Bia|Caio|Davi|Eva"),
        ("Blue: Ana, Bia\nRed: Caio, Davi", "Ana|Bia|Caio|Davi"),
        ("Nº;Nome;Nota\n1;Ana;7\n2;Ana;7\n3;Bia;8", "Ana|Ana|Bia"),
        ("Max\nMae\nDas\nDo\nMiss\nPage\nMarcos", "Max|Mae|Das|Do|Miss|Page|Marcos"),
        (", ".join(["Ana"] * 150), "|".join(["Ana"] * 150)),
    ],
    ids=lambda text: text[:30],
)
def test_ambiguous_names_are_preserved(text, names):
    assert parse_names(text) == tuple(names.split("|"))


def test_excluded_rows_are_reported_with_a_reason():
    text = (
        "5B\nID;Name;Role;Status\n1;Ana;;\n1;Ana;;\n2;Rita;Teacher;\n3;Bo;;Withdrawn\n4;;;\n;Total"
    )
    roster = read_roster(text.encode())
    assert [(entry.row, entry.text, entry.left_out) for entry in roster.entries] == [
        (1, "5B", "title"),
        (3, "Ana", None),
        (4, "Ana", "repeat"),
        (5, "Rita", "adult"),
        (6, "Bo", "gone"),
        (7, "4", "no-name"),
        (8, "Total", "not-a-name"),
    ]


def test_a_name_over_the_limit_is_excluded_and_not_truncated():
    valid_name, long_name = "Maria " + "a" * 14, "Maria " + "a" * 15
    roster = read_roster(f"{valid_name}\n{long_name}".encode(), limits=Limits(name_length=20))
    assert (roster.names, get_exclusions(roster)) == ((valid_name,), {long_name: "too-long"})


def test_rows_hidden_by_a_filter_are_excluded():
    workbook, buffer = (
        load_workbook(io.BytesIO(build_workbook([["Name"], ["Ana"], ["Bo"]]))),
        io.BytesIO(),
    )
    workbook.active.row_dimensions[3].hidden = True
    workbook.save(buffer)
    filtered = build_ods([("", ["Name"]), ("", ["Ana"]), ('table:visibility="filter"', ["Bo"])])
    for data in (buffer.getvalue(), filtered):
        roster = read_roster(data)
        assert (roster.names, get_exclusions(roster)) == (("Ana",), {"Bo": "hidden"})


def test_an_empty_name_column_has_no_fallback():
    assert get_error_code(b"Name,Class\n,5B\n,5B") == "roster-empty"
    roster = read_roster(b"Name,Who\n,Ana\n,Bia")
    assert (roster.names, [column.heading for column in roster.columns]) == ((), ["Who"])


def test_a_class_column_is_not_read_as_names_if_the_name_column_is_missing():
    assert get_error_code("Nº,Turma,Nota\n1,5B,7.5\n2,5B,8\n3,5B,9".encode()) == "roster-empty"


def test_the_teacher_can_pick_the_heading_row_and_the_sheet():
    data = build_workbook([["Name"], ["Ana"]], [["Klasse"], [], ["Wer"], ["Bia"]])
    roster = read_roster(data, RosterOptions(sheet=1))
    assert (roster.sheets, roster.heading_row) == (("Sheet", "Sheet1"), 0)
    assert [(row.row, row.text) for row in roster.top_rows][1] == (3, "Wer")
    assert read_roster(data, RosterOptions(sheet=1, heading_row=3)).names == ("Bia",)
    assert "Name" in [
        entry.text for entry in read_roster(data, RosterOptions(heading_row=0)).entries
    ]
    assert read_roster(data, RosterOptions(heading_row=2)).top_rows

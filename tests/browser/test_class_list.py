"""The class list's preview, and files that the backend parses for the browser."""

from playwright.sync_api import expect

from lemontable.games import GAMES
from tests.classroom.workbooks import build_workbook

LONG = "Maria " * 30
REPORT = [
    ["Escola Sol Nascente"],
    ["Nº", "Nome do aluno", "Situação"],
    [1, "João Araújo", "Ativo"],
    [2, "Zoë Lima", "Transferido"],
    [3, "Li Wei", "Ativo"],
    [4, "Davi Paz", "Ativo"],
    [5, LONG, "Ativo"],
]


def upload_file(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").last.set_input_files(file)


def test_the_teacher_corrects_the_preview(visit, server):
    teacher = visit({"width": 320, "height": 640})
    page = teacher.page
    page.goto("")
    page.get_by_role("link", name="Host a class").click()
    expect(page.locator("textarea")).to_be_visible()
    upload_file(page, "5B.xlsx", build_workbook([["Name"], ["Ana"]], REPORT))
    page.get_by_label("Sheet", exact=True).select_option("Sheet1")
    expect(page.get_by_text("Row 4: Marked as having left")).to_be_visible()
    page.get_by_text("Not read correctly?").click()
    page.get_by_label("Headings", exact=True).select_option("No headings")
    expect(page.get_by_text("Row 2: A title or headings")).to_be_hidden()
    page.get_by_label("Headings", exact=True).select_option(index=2)
    expect(page.get_by_text("Names found: 3")).to_be_visible()

    page.get_by_label("Include Davi Paz").uncheck()
    page.get_by_label("Include Zoë Lima").check()
    page.get_by_label("Name 2", exact=True).fill("Wei Li")
    page.get_by_label("Add a name").fill("Eva Sá")
    page.keyboard.press("Enter")
    page.get_by_label("Include Maria").check()
    expect(page.get_by_text("A name can have at most")).to_be_visible()
    expect(teacher.get_button("Open the class")).to_be_disabled()
    teacher.check_screen()
    page.locator("[aria-invalid=true]").fill("Maria")
    teacher.get_button("Open the class").click()
    expect(page.get_by_text("Not here yet")).to_be_visible()
    listed = server.http.get(f"api/classes/{page.url.rpartition('/')[2]}").json()["free_names"]
    assert [one["name"] for one in listed] == [
        "João Araújo",
        "Zoë Lima",
        "Wei Li",
        "Maria",
        "Eva Sá",
    ]


def test_a_bad_pack_is_explained_in_the_readers_language(visit):
    ana = visit(locale="pt-BR")
    ana.page.goto("new/good-deals")
    text = GAMES["good-deals"].pack_text("market-street").replace('"Pencil"', '""', 1)
    upload_file(ana.page, "meu.toml", text.encode("utf-32"))
    expect(ana.page.get_by_text("meu.toml")).to_be_visible()
    ana.page.locator("button.go, button.primary").first.click()
    expect(ana.page.get_by_text("#1, name, en: Deve ser um texto entre aspas")).to_be_visible()

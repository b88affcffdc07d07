"""A teacher types marks from paper, and exports them."""

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.lesson_driver import LessonDriver


def test_marks_are_typed_down_a_column_kept_printed_and_downloaded(visit, server):
    names = ["Ana", "Bia", "<b>Caio</b>"]
    lesson = LessonDriver(
        server, "lemonade-stand", names=names, language="pt-BR", date="2027-03-01"
    )
    homework = {"game": "good-deals", "due": "2099-01-01"}
    server.post(f"api/classes/{lesson.code}/homework", lesson.token, **homework).raise_for_status()
    teacher = visit(DESKTOP, locale="pt-BR")
    page = teacher.page
    page.goto(f"teach/{lesson.code}#seat={lesson.token}")
    page.get_by_role("link", name="Aulas").click()
    page.get_by_role("link", name="Diário de notas").click()
    page.get_by_label("Mostrar").select_option(index=1)
    page.get_by_label("Nota no papel: <b>Caio</b>").click()
    for typed in ("7,25", "3/4", "11"):
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="de 0 a 10")).to_be_visible()
    expect(page.get_by_label("Nota no papel: Bia")).to_have_value("11")
    expect(page.get_by_label("Nota no papel: Ana")).to_have_value("7,5")
    teacher.check_screen()
    page.get_by_label("Nota: Ana").fill("9")
    page.get_by_text("Porcentagem").click()
    expect(page.get_by_label("Nota: Ana")).to_have_value("90")
    page.get_by_label("Mostrar").select_option("A unidade inteira")
    expect(page.get_by_role("columnheader", name="Faltas")).to_be_visible()

    page.set_viewport_size({"width": 320, "height": 640})
    page.reload()
    expect(page.get_by_label("Nota: Ana")).to_have_attribute("placeholder", "90")
    teacher.check_screen()
    with page.expect_download() as download:
        teacher.get_button("Diário de notas (CSV)").click()
    rows = [row.split(";")[:2] for row in download.value.path().read_text("utf-8-sig").splitlines()]
    assert rows[1:] == [["<b>Caio</b>", "72,5"], ["Ana", "90"], ["Bia", ""]]
    assert page.pdf().count(b"/Type /Page\n") == 3
    teacher.get_button("Ana").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nota: 90 de 100")
    expect(page.get_by_role("dialog")).not_to_contain_text("Não entregue")
    teacher.check_screen()
    assert page.pdf().count(b"/Type /Page\n") == 1

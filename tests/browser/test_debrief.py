import re

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils

SMALL_PROJECTOR = {"width": 1280, "height": 720}
NAMES = ("=1+1", "<b>Zoë</b>", "João")


def count_pdf_pages(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def test_a_teacher_goes_through_the_debrief_then_prints_and_saves_it(server, visit, tmp_path):
    lesson = LessonDriver(server, "lemonade-stand", options={"days": 3, "dollar_effects": False})
    pupils = join_pupils(lesson, [SimulatedPupil(lesson, name) for name in NAMES])
    lesson.send_command("start")
    wait_for_pupils(pupils)
    teacher = visit(SMALL_PROJECTOR)
    page = teacher.page
    page.goto(f"teach/{lesson.code}#seat={lesson.token}")
    screen = page.locator(".debrief-screen")
    best = max(pupil.result["scores"][pupil.seat] for pupil in pupils)
    expect(screen.locator(".podium-1")).to_contain_text(f"{best}¢", timeout=120_000)
    page.get_by_role("radio", name="Results").check()
    assert not any(name in screen.text_content() for name in NAMES)
    teacher.get_button("Show the full ranking").click()
    for pupil in pupils:
        row = screen.get_by_role("listitem").filter(has_text=pupil.name)
        expect(row).to_contain_text(f"{pupil.result['scores'][pupil.seat]}¢")

    teacher.get_button("Hide names").click()
    expect(screen).to_contain_text("Pupil 3")
    tabs = page.get_by_role("group", name="Debrief").get_by_role("radio").all()
    assert len(tabs) == 7
    for tab in tabs:
        tab.check()
        expect(screen.locator(".chart-drawing:empty")).to_have_count(0)
        assert not any(name in screen.text_content() for name in NAMES)
        assert page.evaluate("document.documentElement.scrollHeight") <= SMALL_PROJECTOR["height"]
        teacher.check_screen()
    teacher.get_button("Next question").click()
    expect(screen).to_contain_text("Question 2 of")

    teacher.get_button("Print and save").click()
    assert count_pdf_pages(page.pdf(format="A4")) == len(NAMES)
    page.get_by_label("Whose page").select_option("João")
    expect(page.locator(".debrief-page h2")).to_have_text(["João"])
    displayed = page.locator(".debrief-terms dd").all_text_contents()
    average, luck, choices, score = (int(text.replace("−", "-").strip("= ¢")) for text in displayed)
    assert average + luck + choices == score
    with page.expect_download() as download:
        teacher.get_button("Everything (XLSX)").click()
    download.value.save_as(tmp_path / "class.xlsx")
    names = load_workbook(tmp_path / "class.xlsx")["Results"]["D"][1:]
    assert {cell.value for cell in names} == set(NAMES)

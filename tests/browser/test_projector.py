"""A projector-only lesson on a server."""

import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.projector_teacher import (
    SMALL_PROJECTOR,
    check_legible,
    open_slip_entry,
    press_button,
    set_up_lesson,
)
from tests.server_harness import Server

NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fábio", "Gil", "Hugo", "Iris", "João"]
# The longest slip there is. The docs count the keys and the taps.
KEYS = "15\n1010\n10\n"
TAPS = ("Price", "10"), ("Cups", "25"), ("Cups", "10"), ("Signs", "10")


def read_documented_press_count(mode):
    page = (Path(__file__).parents[2] / "docs/measurements.md").read_text("utf-8")
    return int(re.search(rf"^\| {mode} \| (\d+) ", page, re.M)[1])


def get_column(page, number):
    return page.locator(f".ls-stage-day tbody tr > :nth-child({number})")


def test_eight_teams_play_by_keyboard_and_by_tap_through_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        teacher = visit(SMALL_PROJECTOR, server.url)
        page = teacher.page
        page.goto("host")
        set_up_lesson(page, "Lemonade Stand", 8, Days=3, **{"Starting cents": 90})
        expect(page.get_by_label("Dollar cards have powers")).not_to_be_checked()
        page.locator("textarea").fill("\n".join(NAMES))
        expect(page.get_by_text("Names found: 10")).to_be_visible()
        press_button(page, "Open the class")
        press_button(page, "Everyone is here")
        page.get_by_role("checkbox", name="João").uncheck()
        page.get_by_label("Name of team 2").fill("Limões")
        press_button(page, "Iris")
        press_button(page, "Limões")
        expect(page.locator(".line-up > li").nth(1).locator("button")).to_have_text(["Bia", "Iris"])
        teacher.check_screen()
        press_button(page, "Start")

        expect(teacher.get_button("Pens down, slips up!")).to_be_enabled()
        check_legible(page)
        page.keyboard.press("Enter")
        expect(page.get_by_label("Team 1: Price")).to_be_focused()
        page.keyboard.type(KEYS * 8 + "\n")
        assert 1 + len(KEYS * 8 + "\n") == read_documented_press_count("Keyboard")
        expect(get_column(page, 6)).to_have_text(["30¢"] * 8)
        check_legible(page)
        press_button(page, "Continue")

        open_slip_entry(page)
        for team in range(8):
            for box, amount in TAPS:
                page.get_by_role("group", name=box).get_by_role("button", name=amount).click()
            press_button(page, "Next team" if team < 7 else "Reveal the day")
        assert 1 + 8 * (len(TAPS) + 1) == read_documented_press_count("Tap")
        expect(get_column(page, 6)).to_have_text(["45¢"] * 8)
        press_button(page, "Continue")

        open_slip_entry(page)
        page.keyboard.type("5\n5\n\n12\n5\n\n5\n20\n\n5\n1")
        faults = page.locator(".slip-fault")
        expect(faults.nth(1)).to_contain_text("no 12¢ price card")
        expect(faults.nth(2)).to_contain_text("no 20¢ coin")
        check_legible(page)
        teacher.check_screen()
        server.kill()
        server.start()
        page.reload()
        expect(page.get_by_label("Team 4: Cups")).to_have_value("1")
        press_button(page, "Reveal the day")
        expect(page.get_by_label("Limões: Price")).to_be_focused()
        expect(faults.nth(7)).to_have_text("Price: enter one number.")
        page.keyboard.type("5\n5\n\n" * 7 + "\n")
        expect(get_column(page, 6)).to_have_text(["5¢"] * 8)
        press_button(page, "Continue")
        expect(page.locator(".debrief")).to_be_visible(timeout=120_000)
        expect(page.locator(".debrief-page", has_text="Limões")).to_contain_text("Bia and Iris")


def test_good_deals_in_reais_goes_from_a_pasted_list_to_the_gradebook(visit, tmp_path):
    names = ["ANA DOS SANTOS FERREIRA LIMA", "BIA REIS", "CAIO SÁ", "DAVI LUZ"]
    with Server(tmp_path) as server:
        teacher = visit(SMALL_PROJECTOR, server.url, locale="pt-BR")
        page = teacher.page

        def download_file(button):
            with page.expect_download() as download:
                press_button(page, button)
            lines = download.value.path().read_text("utf-8-sig").splitlines()
            return download.value.suggested_filename, list(csv.DictReader(lines, delimiter=";"))

        page.goto("host")
        page.get_by_role("radio", name="Bons Negócios").click()
        page.get_by_role("radio", name="Só o projetor").click()
        page.get_by_role("radio", name="2", exact=True).click()
        page.get_by_label("Leilões").select_option("1")
        page.get_by_label("Dinheiro").select_option("R$")
        page.get_by_label("Como a turma se chama").fill("6º A")
        page.locator("textarea").fill("\n".join(names))
        expect(page.get_by_text("Nomes encontrados: 4")).to_be_visible()
        press_button(page, "Abrir a turma")
        press_button(page, "Vieram todos")
        expect(page.get_by_role("checkbox", name="ANA … LIMA")).to_be_checked()
        page.get_by_role("checkbox", name="DAVI").uncheck()
        press_button(page, "Começar")
        expect(page.get_by_label("Dê um lance, Equipe 1")).to_be_focused()
        page.keyboard.type("2\n3\np")
        expect(page.locator(".gd-price > b")).to_have_text(["R$ 3", "R$ 2"])
        for button in ("Continuar", "Lápis na mesa, fichas para cima!", "Revelar a venda"):
            press_button(page, button)
        press_button(page, "Continuar")

        page.get_by_role("radio", name="Resultados").check(timeout=120_000)
        expect(page.get_by_role("button", name="Mostrar a classificação")).to_be_visible()
        _, ours, expert, _ = page.locator(".debrief-screen .debrief-stats b").all_text_contents()
        page.get_by_role("radio", name="Conversa").check()
        question = page.locator(".debrief-question")
        while "craque" not in (asked := question.inner_text()):
            press_button(page, "Próxima pergunta")
            expect(question).not_to_have_text(asked, use_inner_text=True)
        assert re.findall(r"R\$\s\d+", asked) == [ours, expert]
        press_button(page, "Imprimir e salvar")
        _, moves = download_file("Decisões (CSV)")
        assert {move["Feita por"] for move in moves} == {"equipe"}
        press_button(page, "Fechar")

        page.get_by_role("link", name="Aulas").click()
        page.get_by_role("link", name="Diário de notas").click()
        page.get_by_label("Mostrar").select_option(index=1)
        rows = page.get_by_role("rowheader")
        expect(rows).to_contain_text(["Equipe 1", "Equipe 2", "Equipe 1", "Faltou"])
        page.get_by_label("Nota no papel: ANA").click()
        page.keyboard.type("7,5\n4/5\n10\n")
        expect(page.get_by_label("Nota: CAIO")).to_have_attribute("placeholder", "10,0")
        file, pupils = download_file("Diário de notas (CSV)")
        assert file == "6º A Diário de notas.csv"
        marks = [(pupil["Nome"], pupil["Nota"], pupil["Faltas"]) for pupil in pupils]
        assert marks == list(zip(names, ["7,5", "8", "10", ""], "0001", strict=True))
        server.kill()
        expect(page.locator(".notice")).to_be_visible()

"""Remake the pictures in docs/images by using the real thing.

python -m scripts.screenshots [SCENE ...]
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from lemontable._catalog import LANGUAGES, SHARED, say
from tests.browser import good_deals_player, lemon_player, lemonade_stand_player
from tests.browser.projector_teacher import open_slip_entry, press_button, set_up_lesson
from tests.browser.test_review import create_finished_table, open_review
from tests.browser.visitor import PHONE, Visitor, launch_chromium
from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.server_harness import Server

IMAGES = Path(__file__).parents[1] / "docs/images"
LAPTOP = {"width": 1180, "height": 740}
# Pixels in the picture for each on the page: enough to read, and light in a clone.
LAPTOP_SCALE = 0.75
NAMES = [
    "Ana",
    "Bia",
    "Caio",
    "Davi",
    "Eva",
    "Fábio",
    "Gil",
    "Helena",
    "Iris",
    "João",
    "Lia",
    "Mel",
]
STAND = "lemonade-stand"


class Studio:
    def __init__(self, browser: Browser, server: Server, guests: ExitStack) -> None:
        self.browser, self.server, self.guests = browser, server, guests

    def visit(self, size: dict[str, int] = LAPTOP, language: str = "en") -> Visitor:
        scale = 1 if size is PHONE else LAPTOP_SCALE
        settings = {"device_scale_factor": scale, "locale": language}
        visitor = Visitor(self.browser, self.server.url, size, **settings)
        self.guests.callback(visitor.close)
        return visitor

    def open(self, path: str, size: dict[str, int] = LAPTOP) -> Page:
        page: Page = self.visit(size).page
        page.goto(path)
        return page


def shoot(page: Page, name: str, ready: str) -> None:
    page.wait_for_selector(ready, timeout=120_000)
    page.mouse.move(0, 0)
    page.wait_for_timeout(400)
    page.screenshot(path=IMAGES / f"{name}.jpg", quality=80)


def mid_game(game: str, players: int, player: Any, words: str, ready: str, studio: Studio) -> None:
    """`player` plays Ana until the page has the `words` and the `ready` selector."""
    code, [token] = studio.server.create_table(game, players, bots="easy")
    page = studio.visit().open_table(code, token).page
    area = page.locator(".game-area:not([hidden])")
    for _ in range(2000):
        if area.count() and words in area.inner_text() and area.locator(ready).count():
            return shoot(page, game, ".game-area")
        player.take_step(page)
        page.wait_for_timeout(80)
    raise RuntimeError(f"{game} never reached its scene. Its deal is random, so try again.")


def game_page(studio: Studio) -> None:
    shoot(studio.open("new/good-deals"), "game-page", ".game-page")


def small_child(studio: Studio) -> None:
    page = studio.open("new/lemon", PHONE)
    press_button(page, "Child against a bot")
    for _ in range(3):
        page.locator(".race-little-tip").tap()
        shoot(page, "small-child", ".race-finger")
        page.locator("[data-move]:has(> .race-finger)").tap()
        page.wait_for_timeout(400)


def adventures(studio: Studio) -> None:
    page = studio.open("")
    page.get_by_role("link", name="Adventures").click()
    for button, name in (("Name and picture", "Ana"), ("Add a player", "Bento")):
        press_button(page, button)
        page.fill("dialog input", name)
        press_button(page, "Save")
    shoot(page, "adventures", ".doors")


def coach(studio: Studio) -> None:
    code, [token] = studio.server.create_table(STAND, 3, bots="medium", seed=2, options={"days": 4})
    with studio.server.connect(code, token) as seat:
        while not seat.wait_for_state(lambda state: state["moves"] or state["result"])["result"]:
            seat.move("price 10 cups 10")
    ana = studio.visit().open_table(code, token)
    open_review(ana)
    shoot(ana.page, "coach", ".review-note.advice")


def my_games(studio: Studio) -> None:
    ana = studio.visit(PHONE)
    for game in (STAND, "good-deals"):
        ana.open_table(*create_finished_table(studio.server, game, 3)).page.wait_for_selector(
            ".result"
        )
    ana.page.goto("")
    ana.page.get_by_role("link", name="My games").click()
    shoot(ana.page, "my-games", "text=Open a record or saved games")


def printing(studio: Studio) -> None:
    shoot(studio.open("print/good-deals?only=cards"), "printing", ".print-piece")


def own_cards(studio: Studio) -> None:
    page = studio.open("packs/good-deals")
    page.get_by_role("button", name="Market Street").click()
    shoot(page, "own-cards", "text=Name of the pack")


def sums(studio: Studio) -> None:
    code, [token] = studio.server.create_table(STAND, options={"days": 3})
    with studio.server.connect(code, token) as ana:
        ana.request("configure", sums={"on": True, "level": "multiplying"})
        page = studio.visit(PHONE).open_table(code, token).page
        page.wait_for_selector(".game-area")
        ana.move("price 10 cups 10 signs 10")
        shoot(page, "sums", ".sums-keypad")


def unit(studio: Studio) -> None:
    shoot(studio.open("guide"), "unit", ".teach-week")


def projector(studio: Studio) -> None:
    page = studio.open("host")
    set_up_lesson(page, "Lemonade Stand", 4)
    page.locator("textarea").fill("\n".join(NAMES))
    page.get_by_label("What the class is called").fill("6º A")
    page.wait_for_selector(f"text=Names found: {len(NAMES)}")
    for button in ("Open the class", "Everyone is here", "Start"):
        press_button(page, button)
    open_slip_entry(page)
    page.keyboard.type("10\n1010\n5\n5\n25\n\n15\n10\n")
    shoot(page, "projector", ".slip-grid")


def start(studio: Studio) -> None:
    for language in LANGUAGES:
        page = studio.visit(language=language).page
        page.goto("host")
        page.get_by_text(say(SHARED, "lesson-way-projector", {}, language)).click()
        page.locator("textarea").fill("\n".join(NAMES))
        page.wait_for_selector(f"text=: {len(NAMES)}")
        page.evaluate("scrollTo(0, 0)")
        shoot(page, f"start-{language}", ".class-columns")


def class_list(studio: Studio) -> None:
    page = studio.open("host")
    rows = [f"{n};{name};{'Transferido' if n == 3 else 'Ativo'}" for n, name in enumerate(NAMES, 1)]
    page.locator("textarea").fill("\n".join(["Nº;Nome do aluno;Situação", *rows[:4]]))
    page.get_by_text("Names found: 3").evaluate("found => found.scrollIntoView({block: 'center'})")
    shoot(page, "class-list", "text=Marked as having left")


def paper(studio: Studio) -> None:
    page = studio.open("host")
    page.get_by_role("radio", name="On paper").click()
    page.get_by_label("What the class is called").fill("6º A")
    page.locator("textarea").fill("\n".join(NAMES))
    page.wait_for_selector(f"text=Names found: {len(NAMES)}")
    press_button(page, "Open the class")
    shoot(page, "paper", "text=Tick who came")


def homework(studio: Studio) -> None:
    lesson = LessonDriver(studio.server, STAND, name="6º A", names=NAMES)
    page = studio.open(f"teach/{lesson.code}#seat={lesson.token}")
    for link in ("Lessons", "Homework"):
        page.get_by_role("link", name=link).click()
    press_button(page, "Set homework")
    shoot(page, "homework", "text=Due on")


def class_board(studio: Studio) -> None:
    lesson = LessonDriver(studio.server, STAND, 4, name="6º A", naming="made-up")
    tokens = [lesson.join(name="") for _ in range(32)]
    lesson.send_command("start")
    for number, token in enumerate(tokens):
        studio.guests.enter_context(lesson.connect(token))
        seat = studio.guests.enter_context(lesson.connect_to_table(token))
        if number % 7 < 5:
            seat.move("price 5 cups 10")
    page = studio.open(f"teach/{lesson.code}#seat={lesson.token}")
    shoot(page, "class-board", ".class-table")


class Keen(SimulatedPupil):  # type: ignore[misc]
    def choose_move(self, moves: list[str]) -> str:
        chosen: str = self.rng.choice([move for move in moves if "cups" in move])
        return chosen


def debrief(studio: Studio) -> None:
    options = {"days": 5, "dollar_effects": False, "pack": "summer-fair"}
    lesson = LessonDriver(studio.server, STAND, name="6º A", options=options)
    pupils = join_pupils(lesson, [Keen(lesson, name) for name in NAMES])
    lesson.send_command("start")
    wait_for_pupils(pupils)
    page = studio.open(f"teach/{lesson.code}#seat={lesson.token}")
    page.get_by_role("radio", name="The forecast").check(timeout=120_000)
    shoot(page, "debrief", ".chart-drawing svg")

    page.goto(f"teach/{lesson.code}/marks")
    page.get_by_text("0 to 10", exact=True).click()
    page.wait_for_selector("label.chosen:has-text('0 to 10')")
    page.get_by_label("Show", exact=True).select_option(index=1)
    page.get_by_label("Paper mark: Ana").click()
    page.keyboard.type("8\n3/4\n9.5\n7\n")
    shoot(page, "gradebook", ".gradebook")


_ON = ":not([aria-disabled=true])"
_RACE = ".race:has(.race-piles .done):has(.race-piles .held)"
# For each game: the seats, who plays Ana, and what is on the page when it looks its best.
_AT_ITS_BEST: dict[str, tuple[int, Any, str, str]] = {
    STAND: (4, lemonade_stand_player, "Day 4 of 7", f".ls-open{_ON}"),
    "good-deals": (4, good_deals_player, "Auction 3 of 6", f".gd-pass{_ON}"),
    "lemon": (3, lemon_player, "", _RACE),
    "limonada": (4, lemon_player, "", _RACE),
}
_PLAYERS = game_page, small_child, adventures, coach, my_games, printing, own_cards
_TEACHERS = start, unit, class_list, projector, paper, homework, class_board, sums, debrief
SCENES: dict[str, Callable[[Studio], None]] = {
    **{game: partial(mid_game, game, *_AT_ITS_BEST[game]) for game in _AT_ITS_BEST},
    **{scene.__name__.replace("_", "-"): scene for scene in (*_PLAYERS, *_TEACHERS)},
}

if __name__ == "__main__":
    wanted = sys.argv[1:] or list(SCENES)
    if unknown := set(wanted) - set(SCENES):
        sys.exit(f"There is no scene {min(unknown)}. Choose from {', '.join(SCENES)}.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, bot_pace=0.3) as running,
        sync_playwright() as playwright,
    ):
        chromium = launch_chromium(playwright)
        for scene_name in wanted:
            with ExitStack() as stack:
                SCENES[scene_name](Studio(chromium, running, stack))

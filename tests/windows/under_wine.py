"""What `scripts/release --check` runs. Its name keeps it out of the usual tests."""

import base64
import csv
import io
import os
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

from scripts.editions.windows import LAUNCHER
from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.programs import wait_until
from tests.windows.wine import Laptop

ZIP = Path(os.environ["LEMONTABLE_ZIP"])
NAMES = ["João", "Conceição", "Iñaki", "Zoë", "Ana", "Ben", "Cleo"]

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("laptop")) as laptop:
        yield laptop


@pytest.fixture(scope="module")
def folder(laptop):
    return laptop.unzip(ZIP, "Área de Trabalho/Aula de matemática (1)")


@pytest.fixture
def opened(laptop, folder):
    """At the end it is stopped, and has logged nothing but its two lines of greeting."""
    yield (server := laptop.double_click(folder))
    [log] = laptop.drive.glob("users/*/AppData/Local/lemontable/lemontable.log")
    server.stop()
    assert log.read_text().splitlines()[2:] == []


def test_from_inside_the_zip_it_says_to_unzip(laptop):
    with zipfile.ZipFile(ZIP) as archive:
        archive.extract(LAUNCHER, alone := laptop.drive / "Temp1_lemontable-windows.zip")
    printed = laptop.run("cmd", "/c", LAUNCHER, cwd=alone, status=1)
    assert all(words in printed for words in ("Extrair Tudo", "Extraer todo", "Extract All"))


def test_it_has_no_numba_and_can_read_the_network_adapters(laptop, folder):
    code = (
        "import importlib.util, lemontable.adapters.server.network.addresses as addresses;"
        "print(importlib.util.find_spec('numba'), addresses.get_lan_addresses())"
    )
    assert "None [" in laptop.run(folder / "program/python.exe", "-c", code)


def test_a_second_double_click_opens_the_same_server(laptop, folder, opened):
    again = laptop.double_click(folder)
    assert (again.url, again.token) == (opened.url, opened.token)
    assert "assets/" in opened.http.get("").text
    assert opened.http.get("lemontable.html").content == (folder / "lemontable.html").read_bytes()
    assert opened.post("api/qr", text=opened.url).json()["rows"]
    # Wording a refusal loads the translations, and with them the computer's time zone.
    assert opened.post("api/stop").json()["reason"].startswith("Only the browser")
    assert opened.post("api/backup", opened.token).content.startswith(b"SQLite format 3")


@pytest.mark.parametrize("game", ["lemonade-stand", "good-deals"])
def test_a_class_plays_to_its_debrief_and_export(opened, game):
    listed = base64.b64encode("\r\n".join(["Nome", *NAMES]).encode("cp1252")).decode()
    assert NAMES[1] in opened.post("api/rosters", file=listed).raise_for_status().text
    # Seven pupils leave a seat for a bot, which thinks in a worker process.
    lesson = LessonDriver(opened, game, 4, language="pt-BR")
    pupils = join_pupils(lesson, [SimulatedPupil(lesson, name) for name in NAMES])
    lesson.send_command("start")
    wait_for_pupils(pupils)
    lesson.wait_for_board(lambda board: board["phase"] == "over")

    def read(part):
        return lesson.get(f"api/classes/{lesson.code}/{part}").raise_for_status()

    wait_until(lambda: NAMES[0] in read("debrief").text, timeout=300)
    assert all(name in read("debrief").text for name in NAMES)
    rows = csv.DictReader(io.StringIO(read("export/decisions.csv").content.decode("utf-8-sig")))
    made = sum(len(pupil.acknowledged) for pupil in pupils)
    assert len([row for row in rows if row["Made by"] == "pupil"]) == made > 0
    sheet = openpyxl.load_workbook(io.BytesIO(read("export/class.xlsx").content)).active
    assert set(NAMES) <= {cell for row in sheet.values for cell in row}


def test_a_newer_folder_elsewhere_has_the_old_ones_class(laptop):
    old = laptop.unzip(ZIP, "old")
    server = laptop.double_click(old)
    lesson = LessonDriver(server, "lemon", names=NAMES)
    server.stop()
    shutil.rmtree(old)
    stick = laptop.unzip(ZIP, "pen drive/Łódź 学校")
    files = set(stick.rglob("*"))
    lesson.server = laptop.double_click(stick)
    assert lesson.server.url == server.url
    assert {pupil["name"] for pupil in lesson.wait_for_board()["pupils"]} == set(NAMES)
    lesson.server.stop()
    assert set(stick.rglob("*")) == files

import csv
import io
import json

import pytest

from tests.lesson_driver import LessonDriver, SimulatedPupil, join_pupils, wait_for_pupils
from tests.programs import wait_until
from tests.server_harness import Server


@pytest.mark.long
def test_forty_pupils_finish_despite_reloads_departures_a_late_join_and_a_server_kill(tmp_path):
    with Server(tmp_path, stand_in_seconds=5) as server:
        lesson = LessonDriver(server, "good-deals", 4, options={"challenge": True})
        pupils = [SimulatedPupil(lesson, f"Stayer {n}") for n in range(32)]
        pupils += [SimulatedPupil(lesson, f"Reloader {n}", reloads_at=n + 1) for n in range(5)]
        leavers = [SimulatedPupil(lesson, f"Leaver {n}", leaves_at=n + 2) for n in range(2)]
        join_pupils(lesson, pupils + leavers)
        lesson.send_command("start")

        [late] = join_pupils(lesson, [SimulatedPupil(lesson, "=Late Zoë")])
        tables = lesson.wait_for_board()["tables"]
        [bot_table_index] = [
            n for n, table in enumerate(tables) if table["seats"][-1]["pupil"] is None
        ]
        assert lesson.send_command("move-pupil", pupil=39, table=bot_table_index)["type"] == "ack"

        wait_until(lambda: sum(len(pupil.acknowledged) for pupil in pupils) > 250)
        assert not any(pupil.result for pupil in pupils)
        server.kill()
        server.start()
        everyone = [*pupils, *leavers, late]
        wait_for_pupils(everyone)
        lesson.wait_for_board(lambda board: board["phase"] == "over")

        assert all(pupil.result for pupil in (*pupils, late))
        deals, recorded = set(), {}
        for pupil in everyone:
            record = lesson.get(f"api/tables/{pupil.table}/record", pupil.token).raise_for_status()
            header, *lines = map(json.loads, record.text.splitlines())
            deals.add(json.dumps(header["deal"]))
            recorded[pupil.table] = lines
            own_lines = [line for line in lines if line["seat"] == pupil.seat]
            assert [line["move"] for line in own_lines if "by" not in line] == pupil.acknowledged
        assert len(deals) == 1

        export = lesson.get(f"api/classes/{lesson.code}/export/decisions.csv").raise_for_status()
        rows = csv.DictReader(io.StringIO(export.content.decode("utf-8-sig")))
        exported = {}
        for row in rows:
            move = int(row["Seat"]) - 1, row["Move"], row["Made by"]
            exported.setdefault(row["Table"], []).append(move)
        assert sorted(exported.values()) == sorted(
            [(line["seat"], line["move"], line.get("by", "pupil")) for line in lines]
            for lines in recorded.values()
        )

"""A class persists across lessons, and each lesson has its own attendance."""

import asyncio
import json

from tests.application.harness import DAY, AppHarness, with_virtual_time
from tests.application.term import NAMES, Term
from tests.games.setups import every_game_with


@with_virtual_time
async def test_each_lesson_seats_only_the_pupils_present_on_any_device():
    term = await Term.open()
    first = await term.play("Ana", "Bia", "Caio")
    await term.new_lesson(date="2027-03-08", title="Week two", settings={"bots": "easy"})
    summary = await term.fetch("GET")
    assert (summary["name"], [free["name"] for free in summary["free_names"]]) == ("6º A", [*NAMES])
    second = await term.play("Davi", "Ana")
    await term.restart()

    assert (await term.get_scores(1), await term.get_scores()) == (first, second)
    assert await term.get_attendance() == [["Ana", "Bia", "Caio"], ["Ana", "Davi"]]
    lessons = (await term.fetch("GET", "/lessons"))["lessons"]
    summaries = [(lesson["date"], lesson["title"], lesson["games"]) for lesson in lessons]
    assert summaries == [("2027-03-01", "", [1]), ("2027-03-08", "Week two", [2])]
    assert term.board["settings"]["bots"] == "easy"
    rows = (await term.fetch("GET", "/export/results.csv")).splitlines()
    assert ",2,2027-03-08,Lemonade Stand" in rows[-1]


@every_game_with("debriefer")
@with_virtual_time
async def test_every_games_debrief_and_export_survive_a_restart(game):
    term = await Term.open(AppHarness(bot_pace=0.2))
    await term.new_lesson(game)
    await term.join_pupils("Ana")
    await term.send_command("start")
    seat = await term.connect_seat("Ana")
    for _ in range(4):
        await seat.wait_until(lambda: seat.state["moves"] or seat.state["result"])
        for move in seat.state["moves"][:1]:
            await seat.request("move", move=move)
    await term.send_command("end")
    await term.teacher.wait_until(lambda: term.board["phase"] == "over")
    before = await term.get_debrief(), await term.fetch("GET", "/export/decisions.csv")
    assert before[0]["game"] == game

    await term.restart()
    assert (await term.get_debrief(), term.harness.jobs.started) == (before[0], [])
    assert await term.fetch("GET", "/export/decisions.csv") == before[1]
    await term.send_command("pupil", pupil=0, name="Anna")
    before[0]["pupils"][0]["name"] = "Anna"
    assert await term.get_debrief() == before[0]
    assert [job for job in term.harness.jobs.started if job.affinity is not None] == []


@with_virtual_time
async def test_progress_compares_only_games_of_one_kind():
    term = await Term.open()
    await term.play("Ana")
    await term.new_lesson("lemon")
    await term.join_pupils("Ana")
    await term.send_command("start")
    assert (await term.new_lesson())["code"] == "game-not-over"
    await asyncio.sleep(5)
    await term.send_command("end")
    await term.new_lesson()
    await term.play("Ana")
    assert [(await term.get_debrief(n))["compared"] for n in (1, 2, 3)] == [[1], [2], [1, 3]]


@with_virtual_time
async def test_an_unused_lesson_is_replaced_by_the_next():
    term = await Term.open()
    reply = await term.new_lesson("good-deals", date="2027-03-02")
    assert [(lesson["game"], lesson["date"]) for lesson in reply["lessons"]] == [
        ("good-deals", "2027-03-02")
    ]


@with_virtual_time
async def test_a_pupil_token_reads_only_its_lessons_games_and_no_teacher_route():
    term = await Term.open()
    await term.play("Ana")
    last_week = term.tokens["Ana"]
    await term.new_lesson()
    await term.play("Ana")
    for token, table in ((last_week, "CCC"), (term.tokens["Ana"], "CCD")):
        games = (await term.fetch("GET", "/games", token))["games"]
        assert [game["id"] for game in games] == [f"{term.code}{table}-1"]
        for path in ("/lessons", "/debrief", "/export/results.csv"):
            assert (await term.fetch("GET", path, token))["code"] == "teacher-only"
        assert (await term.new_lesson(token=token))["code"] == "teacher-only"
    error = (await term.harness.connect(term.code, last_week, "classes")).last["refused"]
    assert error["code"] == "bad-token"


@with_virtual_time
async def test_the_teacher_can_override_attendance_and_the_date():
    term = await Term.open()
    await term.play("Ana", "Bia")
    await term.join_pupils("Caio")
    assert await term.get_attendance() == [["Ana", "Bia"]] == [sorted(await term.get_scores())]
    ids = term.pupil_ids
    await term.send_command(
        "lesson", lesson=1, date="2027-03-02", present=[ids["Davi"]], absent=[0]
    )
    await term.send_command("add-pupils", names=["ana", "Eva"])
    await term.send_command("name", name=" 7º  B ")
    await term.restart()
    assert await term.get_attendance() == [["Bia", "Davi"]]
    assert [*await term.get_scores()] == ["Bia"]
    assert (term.board["name"], term.board["lesson"]["date"]) == ("7º B", "2027-03-02")
    assert [*term.pupil_ids] == [*NAMES, "Eva"]
    assert await term.send_command("lesson", lesson=9, title="x") == "no-such-lesson"


@with_virtual_time
async def test_a_merged_pupil_has_the_lessons_of_both_names_and_continues_playing():
    term = await Term.open()
    first = await term.play("Ana", "Bia")
    await term.new_lesson()
    await term.join_pupils("Aninha")
    await term.send_command("start")
    seat = await term.connect_seat("Aninha")
    assert await term.send_command("merge", duplicate=term.pupil_ids["Aninha"], into=0) == "done"
    result = await seat.play_out()
    await term.teacher.wait_until(lambda: term.board["phase"] == "over")
    await term.restart()
    assert [*term.pupil_ids] == [*NAMES]
    assert await term.get_attendance() == [["Ana", "Bia"], ["Ana"]]
    assert (await term.get_scores(1), await term.get_scores()) == (
        first,
        {"Ana": result["scores"][0]},
    )
    assert all((await term.get_debrief())["pupils"][0]["marks"])


@with_virtual_time
async def test_of_two_seats_in_one_game_a_merged_pupil_keeps_the_one_taken_last():
    term = await Term.open()
    await term.join_pupils("Ana", "Aninha")
    await term.send_command("start")
    merge = {"duplicate": term.pupil_ids["Aninha"], "into": 0}
    assert await term.send_command("merge", **merge) == "merge-both-playing"
    await term.send_command("end")
    await term.teacher.wait_until(lambda: term.board["phase"] == "over")
    assert await term.send_command("merge", **merge) == "done"
    await term.restart()
    results = await (await term.harness.app.resolver.resolve_class(term.code, "")).get_results()
    assert results.games[0][0].pupils == (None, 0)


@with_virtual_time
async def test_merging_a_name_typed_on_a_spare_device_gives_that_device_the_seat():
    term = await Term.open()
    await term.join_pupils("Ana")
    await term.send_command("start")
    await term.join_pupils("Aninha")
    await term.send_command("merge", duplicate=term.pupil_ids["Aninha"], into=0)
    assert (await term.connect_seat("Aninha")).last["table"]["seats"][0]["name"] == "Ana"


@with_virtual_time
async def test_nobody_waits_for_a_latecomers_table_and_it_never_gets_ahead():
    term = await Term.open(AppHarness(stand_in_seconds=1e6), table_size=1)
    await term.join_pupils("Ana", "Bia")
    await term.send_command("start")
    await term.join_pupils("Caio")
    await term.send_command("move-pupil", pupil=term.pupil_ids["Caio"], table=2)
    ana, bia, caio = [await term.connect_seat(name) for name in NAMES[:3]]
    await caio.request("move", move=caio.state["moves"][-1])
    await asyncio.sleep(5)
    assert caio.state["moves"] == []

    await asyncio.gather(ana.play_out(), bia.play_out())
    assert (caio.state["view"]["day"], caio.state["result"]) == (2, None)
    await caio.play_out()


@with_virtual_time
async def test_a_stopped_latecomer_is_unranked_and_the_game_still_counts_as_complete():
    term = await Term.open(AppHarness(stand_in_seconds=1e6), table_size=1)
    await term.join_pupils("Ana")
    await term.send_command("start")
    await term.join_pupils("Caio")
    await term.send_command("move-pupil", pupil=term.pupil_ids["Caio"], table=1)
    score = (await (await term.connect_seat("Ana")).play_out())["scores"][0]
    await term.send_command("end")
    debrief = await term.get_debrief()
    pupils = [(p["name"], p["ranked"], p["won"], p["stopped"]) for p in debrief["pupils"]]
    assert pupils == [("Ana", True, True, False), ("Caio", False, False, True)]
    assert (debrief["stopped"], debrief["story"][0]["value"]) == (False, score)


@with_virtual_time
async def test_a_class_stored_without_lessons_gets_one_for_each_day_that_it_played():
    term = await Term.open()
    scores = [await term.play("Ana", "Bia")]
    for name in ("Caio", "Davi"):
        await term.send_command("again")
        for id in term.pupil_ids.values():
            await term.send_command("pupil", pupil=id, unlink=True)
        scores.append(await term.play(name))
    log = [json.loads(body) for body in term.harness.store.logs[term.code]]
    del log[0]["lesson"], log[0]["name"]
    starts = [entry for entry in log if entry.get("new_game")]
    for entry, offset in zip(starts, (DAY, DAY + 600, 8 * DAY), strict=True):
        entry["at"] = log[0]["at"] + 1_800_000_000 + offset
    term.harness.store.logs[term.code] = [*map(json.dumps, log)]
    await term.restart()

    lessons = (await term.fetch("GET", "/lessons"))["lessons"]
    assert [lesson["games"] for lesson in lessons] == [[1, 2], [3]]
    assert int(lessons[1]["date"][-2:]) - int(lessons[0]["date"][-2:]) == 7
    assert await term.get_attendance() == [["Ana", "Bia", "Caio"], ["Davi"]]
    assert [await term.get_scores(game) for game in (1, 2, 3)] == scores

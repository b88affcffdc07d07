"""Exercises at a table, tested through its sockets."""

import asyncio
import json
from pathlib import Path

import pytest

from lemontable.application.migrations.logs import decode_table_log
from lemontable.table.exercises.first_attempts import FirstAttempt, extract_first_attempts
from lemontable.table.state import TableState
from tests.application.harness import AppHarness, with_virtual_time

EXERCISE_SETTINGS = {"on": True, "level": "percentages", "tax": {"on": "sales", "rate": 10}}
PLAN = "price 10 cups 10 signs 10"
WRONG_ANSWER = 9999


async def play_first_day(harness, human_count=2, **settings):
    """Create a table with exercises enabled, and play its first day."""
    code, seats = await harness.start_table(
        "lemonade-stand", human_count=human_count, options={"days": 3}
    )
    await seats[0].request("configure", sums=EXERCISE_SETTINGS, **settings)
    for seat in seats:
        await seat.request("move", move=PLAN)
    for seat in seats:
        await seat.wait_until(lambda seat=seat: seat.state["view"]["ledger"])
    return code, seats


def get_question(seat):
    exercise = seat.last["sums"]["doing"]
    return exercise and exercise["asking"]


async def submit_answer(seat, value, **overrides):
    reply = await seat.request(
        "sum", question=get_question(seat)["question"], answer=value, **overrides
    )
    await asyncio.sleep(0.01)
    return reply


def compute_answer(seat):
    """Compute the expected answer from the game's ledger."""
    sales = seat.state["view"]["ledger"][-1]["sales"][seat.state["seat"]]
    difference = abs(sales["revenue"] - sales["cost"])
    answers = {**sales, "profit": difference, "loss": difference, "tax": sales["revenue"] // 10}
    return answers[get_question(seat)["question"].partition(".")[2]]


async def finish_exercises(seat):
    while get_question(seat):
        await submit_answer(seat, compute_answer(seat))


def get_first_attempts(harness, code):
    return extract_first_attempts(decode_table_log(harness.store.logs[code]))


@with_virtual_time
async def test_a_wrong_answer_gets_a_hint_then_a_method_then_the_answer_and_changes_no_score():
    harness = AppHarness()
    code, [ana, ben] = await play_first_day(harness)
    before, first, expected = ana.state, get_question(ana)["question"], compute_answer(ana)
    assert ana.last["sums"]["doing"]["lines"][-1]["value"] is None
    for hint_count in (1, 2):
        await submit_answer(ana, WRONG_ANSWER)
        assert (get_question(ana)["question"], len(get_question(ana)["hints"])) == (
            first,
            hint_count,
        )
    await submit_answer(ana, WRONG_ANSWER)
    lines = ana.last["sums"]["doing"]["lines"]
    assert [line["value"] for line in lines if line["mark"] == "shown"] == [expected]
    await finish_exercises(ana)
    assert ana.state == before
    assert [busy["seat"] for busy in ben.last["sums"]["busy"]] == [1]
    assert str(WRONG_ANSWER) not in json.dumps(ben.last["sums"])
    correctness = [attempt.right for attempt in get_first_attempts(harness, code)]
    assert correctness == [False, *[True] * (ana.last["sums"]["done"]["questions"] - 1)]


@with_virtual_time
async def test_only_the_first_attempt_counts_across_a_restart_and_a_retry():
    harness = AppHarness()
    code, [ana, _] = await play_first_day(harness)
    await submit_answer(ana, WRONG_ANSWER, id="once")
    await harness.restart()
    ana = await harness.connect(code, ana.token)
    await submit_answer(ana, WRONG_ANSWER, id="once")
    assert (get_question(ana)["wrong"], get_question(ana)["tries_left"]) == (WRONG_ANSWER, 2)
    answered_question = get_question(ana)["question"]
    await submit_answer(ana, compute_answer(ana))
    assert (await ana.request("sum", question=answered_question, answer=1))["code"] == "sum-gone"
    await submit_answer(ana, None)
    assert [attempt.right for attempt in get_first_attempts(harness, code)] == [False, False]


@with_virtual_time
async def test_exercises_time_out_a_minute_after_a_rival_moves_and_pause_the_turn_timer():
    harness = AppHarness()
    code, [ana, ben] = await play_first_day(harness, timer=20)
    await finish_exercises(ana)
    await ana.request("move", move="price 5 cups 5")
    ready_at = harness.clock.now()
    await ben.wait_until(lambda: not get_question(ben))
    assert harness.clock.now() - ready_at == pytest.approx(60, abs=1)
    assert ben.last["sums"]["done"]["cut_short"]
    await asyncio.sleep(15)
    assert ben.state["moves"] and ben.state["made_for_you"] == 0
    assert {attempt.seat for attempt in get_first_attempts(harness, code)} == {0}
    await ben.wait_until(lambda: ben.state["made_for_you"])


@with_virtual_time
async def test_exercises_have_no_timeout_when_all_rivals_are_bots():
    _, [ana] = await play_first_day(AppHarness(), human_count=1, timer=20)
    await asyncio.sleep(500)
    assert get_question(ana) and ana.state["made_for_you"] == 0


@with_virtual_time
async def test_a_client_that_ignores_exercises_is_not_blocked():
    harness = AppHarness()
    code, seats = await play_first_day(harness)
    await asyncio.gather(*(seat.play_out() for seat in seats))
    assert harness.clock.now() < 10 and get_first_attempts(harness, code) == []


@with_virtual_time
async def test_each_viewer_receives_the_index_of_the_first_event_to_hide():
    harness = AppHarness()
    code, [ana, _] = await play_first_day(harness)
    for viewer in (await harness.connect(code), await harness.connect(code, ana.token)):
        event_index = viewer.last["sums"]["busy"][0]["at"]
        assert viewer.state["events"][event_index]["type"] == "day-played"
        assert bool(viewer.last["sums"]["doing"]) == bool(viewer.token)


@with_virtual_time
async def test_a_new_level_does_not_ask_about_a_day_that_may_have_been_seen():
    _, [ana, _] = await play_first_day(AppHarness())
    assert get_question(ana)
    await ana.request("configure", sums={"on": True, "level": "adding"})
    await asyncio.sleep(1)
    assert not get_question(ana) and not ana.last["sums"]["busy"]


@pytest.mark.parametrize(
    ("game", "sums", "error_code"),
    [
        ("lemon", EXERCISE_SETTINGS, "no-sums"),
        ("good-deals", {**EXERCISE_SETTINGS, "level": "multiplying"}, "tax-above-level"),
        ("good-deals", {**EXERCISE_SETTINGS, "tax": {"on": "sales", "rate": 0}}, "bad-request"),
        ("good-deals", {"exit_questions": 9}, "bad-request"),
    ],
)
@with_virtual_time
async def test_invalid_exercise_settings_are_rejected(game, sums, error_code):
    _, [ana] = await AppHarness().start_table(game)
    ana.send_to_app(type="configure", id="x", sums=sums)
    await ana.wait_until(lambda: "refused" in ana.last)
    assert ana.last["refused"]["code"] == error_code


@with_virtual_time
async def test_exit_questions_follow_the_game_and_are_kept_apart_from_the_next_one():
    harness = AppHarness()
    code, [ana] = await harness.start_table("lemonade-stand", options={"days": 3})
    await ana.request("configure", sums={"exit_questions": 3})
    for _ in range(2):
        assert not ana.last.get("sums", {}).get("doing")
        await ana.play_out()
        assert len(ana.last["sums"]["doing"]["table"]) == 3
        while get_question(ana):
            await submit_answer(ana, None)
        await ana.request("rematch")
        await ana.wait_until(lambda: not ana.state["result"])
    games_and_kinds = [
        (attempt.game, attempt.kind) for attempt in get_first_attempts(harness, code)
    ]
    assert games_and_kinds == [(1, "exit")] * 3 + [(2, "exit")] * 3


def test_stored_attempts_load():
    entry_texts = (
        (Path(__file__).parents[1] / "fixtures/table-sums-1.jsonl").read_text().splitlines()
    )
    entries = decode_table_log(entry_texts)
    assert extract_first_attempts(entries)[:2] == [
        FirstAttempt(1, 0, "sum", "subtracting", False),
        FirstAttempt(1, 0, "sum", "comparing", True),
    ]
    assert TableState(entries).get_pending_exercises() == {}

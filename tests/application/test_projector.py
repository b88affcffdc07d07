"""A projector-only lesson, from attendance to the spreadsheet."""

import asyncio
import csv
import io
import json
from pathlib import Path

import lemontable
from lemontable.application.codes import make_class_table_code
from lemontable.application.ports import BudgetExceededError
from lemontable.table.gated_match import STEPS_PER_DECK
from tests.application.harness import AppHarness, with_virtual_time
from tests.application.term import Term

NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fábio", "Gil"]
PLAN = "price 10 cups 5"
FIXTURE = Path(__file__).parents[1] / "fixtures/class-projector-1.json"


def fail_analysis_job(job):
    if job.affinity is not None:
        raise BudgetExceededError


class ProjectorLesson(Term):
    @classmethod
    def open(cls, game="lemonade-stand", teams=3, names=NAMES, coached=False, **options):
        harness = AppHarness()
        if not coached:
            harness.jobs.before_run = fail_analysis_job
        return super().open(
            harness, names, game, table_size=teams, way="projector", options=options
        )

    async def get_stage(self):
        return await self.fetch("GET", "/stage")

    async def submit_slips(self, action, slips, stage=None):
        stage = stage or await self.get_stage()
        position = {"game_id": stage["game_id"], "moves": stage["moves"]}
        reply = await self.fetch("POST", f"/stage/{action}", slips=slips, **position)
        await asyncio.sleep(1)
        return reply

    async def play_days(self, *plans):
        while not (await self.get_stage())["result"]:
            assert await self.submit_slips("play", make_slips(*plans)) == {}

    async def get_results(self):
        return list(csv.DictReader(io.StringIO(await self.fetch("GET", "/export/results.csv"))))

    @property
    def teams(self):
        return [(team["name"], team["pupils"]) for team in self.teacher.last["board"]["teams"]]

    @property
    def log(self):
        return self.harness.store.logs[make_class_table_code(self.code, 0)]


def make_slips(*moves):
    return [{"seat": seat, "move": move} for seat, move in enumerate(moves)]


def make_calls(*moves):
    return [{"move": move} for move in moves]


def get_fault_codes(trial):
    return [fault and fault["code"] for fault in trial["faults"]]


@with_virtual_time
async def test_each_pupil_present_has_their_teams_result_and_the_absent_have_none():
    lesson = await ProjectorLesson.open(coached=True, days=2, dollar_effects=False)
    await lesson.send_command("teams", present=[0, 1, 2, 3, 4])
    await lesson.send_command("teams", team=1, name="Limões", pupil=0)
    assert lesson.teams == [("Team 1", [3]), ("Limões", [1, 4, 0]), ("Team 3", [2])]
    await lesson.send_command("start")
    await lesson.send_command("teams", present=[6])
    plans = PLAN, "price 5 cups 10", "price 15 signs 5"
    await lesson.play_days(*plans)

    header = json.loads(lesson.log[0])["start"]["header"]
    reference_match = lemontable.new_match(
        "lemonade-stand", players=3, options=header["options"], stack=header["deal"]
    )
    while not reference_match.result:
        reference_match.play(reference_match.waiting[0], plans[reference_match.waiting[0]])
    first, second, third = map(str, reference_match.result.scores)
    assert {row["Name"]: (row["Team"], row["Score"]) for row in await lesson.get_results()} == {
        **dict.fromkeys(["Davi", "Gil"], ("Team 1", first)),
        **dict.fromkeys(["Ana", "Bia", "Eva"], ("Limões", second)),
        "Caio": ("Team 3", third),
    }
    ranked = {team["name"]: team["members"] for team in (await lesson.get_debrief())["pupils"]}
    assert ranked == {
        "Team 1": ["Davi", "Gil"],
        "Limões": ["Bia", "Eva", "Ana"],
        "Team 3": ["Caio"],
    }
    assert lesson.teacher.last["board"]["lesson"]["present"] == [0, 1, 2, 3, 4, 6]
    sheets = (await lesson.fetch("POST", "/worksheets"))["sheets"]
    assert [sheet["name"] for sheet in sheets] == ["Limões", "Team 1", "Team 3"]


@with_virtual_time
async def test_a_second_lesson_resets_attendance_and_keeps_the_teams():
    lesson = await ProjectorLesson.open(teams=2, days=1)
    await lesson.send_command("teams", present=[0, 1, 2, 3], team=0, name="Sol", pupil=1)
    for _ in range(2):
        await lesson.send_command("start")
        await lesson.play_days(PLAN, PLAN)
        await lesson.send_command("again")
    await lesson.fetch("POST", "/lessons", game="good-deals", table_size=2, way="projector")
    await asyncio.sleep(1)
    assert lesson.teams == [("Sol", []), ("Team 2", [])]
    await lesson.send_command("teams", present=[1, 2, 5])
    assert lesson.teams == [("Sol", [2, 1]), ("Team 2", [5])]
    await lesson.send_command("merge", duplicate=3, into=6)
    rows = [(row["Game"], row["Name"]) for row in await lesson.get_results()]
    assert rows == [(game, name) for game in "12" for name in ("Ana", "Caio", "Bia", "Gil")]


@with_virtual_time
async def test_shuffled_teams_are_balanced_and_empty_teams_play_under_their_own_names():
    lesson = await ProjectorLesson.open()
    await lesson.send_command("teams", present=list(range(7)))
    initial_teams = lesson.teams
    await lesson.send_command("teams", shuffle=True)
    assert lesson.teams != initial_teams
    assert sorted(len(pupils) for _, pupils in lesson.teams) == [2, 2, 3]
    assert sorted(id for _, pupils in lesson.teams for id in pupils) == list(range(7))

    empty_lesson = await ProjectorLesson.open(teams=2, names=[], days=1)
    await empty_lesson.send_command("teams", team=1, name="team 1")
    await empty_lesson.send_command("start")
    await empty_lesson.play_days(PLAN, PLAN)
    assert [(row["Name"], row["Player"]) for row in await empty_lesson.get_results()] == [
        ("Team 1", "team"),
        ("team 1 2", "team"),
    ]


@with_virtual_time
async def test_a_round_is_stored_atomically_once_and_only_if_every_slip_is_legal():
    lesson = await ProjectorLesson.open(teams=4, days=3)
    await lesson.send_command("start")
    stage, stored = await lesson.get_stage(), len(lesson.log)
    illegal_slips = make_slips("price 12 cups 5", PLAN, "price 5 cups 25 10", "buy")
    codes = ["no-such-price", None, "not-enough-cash", "slip-unreadable"]
    assert get_fault_codes(await lesson.submit_slips("try", illegal_slips)) == codes
    assert (await lesson.submit_slips("play", illegal_slips))["code"] == "no-such-price"
    assert (await lesson.submit_slips("play", make_slips(PLAN, PLAN, PLAN)))[
        "code"
    ] == "slips-missing"
    legal_slips = make_slips(*[PLAN] * 4)
    trial = await lesson.submit_slips("try", legal_slips)
    assert trial["view"]["ledger"] == [] and trial["view"]["forecast"] == stage["view"]["forecast"]
    assert len(lesson.log) == stored

    await lesson.harness.restart()
    assert await lesson.submit_slips("play", legal_slips, stage) == {}
    assert len(json.loads(lesson.log[stored])["together"]) == 4
    assert (await lesson.submit_slips("play", legal_slips, stage))["code"] == "stale"
    after = await lesson.get_stage()
    await lesson.harness.restart()
    assert await lesson.get_stage() == after and after["view"]["day"] == 2


@with_virtual_time
async def test_a_dollar_card_is_only_a_letter_until_it_is_revealed():
    lesson = await ProjectorLesson.open(teams=8, days=2, start_cents=110)
    keys = (await lesson.fetch("POST", "/stage/keys"))["keys"]
    assert len({tuple(key.values()) for key in keys}) == 8
    await lesson.send_command("start")
    assert await lesson.submit_slips("aside", [{"seat": 2, "move": "buy"}]) == {}
    assert "code" in await lesson.submit_slips("aside", [{"seat": 2, "move": "buy"}])
    assert "code" in await lesson.submit_slips("aside", [{"seat": 3, "move": PLAN}])
    stage = await lesson.get_stage()
    deal = json.loads(lesson.log[0])["start"]["header"]["deal"]["dollars"]
    hands = [
        sorted(key[c] for c in team["cards"])
        for key, team in zip(keys, stage["teams"], strict=True)
    ]
    assert hands == [sorted([deal[seat], *deal[8:9] * (seat == 2)]) for seat in range(8)]
    assert stage["view"]["hand"] is None
    assert [event["type"] for event in stage["events"]] == ["first-forecast", "dollar-bought"]

    [letter] = stage["teams"][0]["cards"]
    other = next(code for code in keys[0] if code != letter)
    # The error reveals nothing about the card, for a wrong letter or for the card's own number.
    for cards in [other], [str(deal[0])], [letter, letter]:
        [fault] = (await lesson.submit_slips("try", [{"seat": 0, "move": PLAN, "cards": cards}]))[
            "faults"
        ]
        assert (fault["code"], fault["details"]) == ("slip-no-such-card", {"card": cards[-1]})
    day = [{"seat": 0, "move": PLAN, "cards": [letter]}, *make_slips(*[PLAN] * 8)[1:]]
    assert await lesson.submit_slips("try", day) == await lesson.submit_slips(
        "try", make_slips(*[PLAN] * 8)
    )
    await lesson.submit_slips("play", day)
    assert (await lesson.get_stage())["view"]["stands"][0]["played"] == [deal[0]]
    await lesson.harness.restart()
    assert (await lesson.fetch("POST", "/stage/keys"))["keys"] == keys


@with_virtual_time
async def test_an_auction_is_called_in_turn_and_counts_only_at_its_end():
    lesson = await ProjectorLesson.open(
        "good-deals", coached=True, rounds=1, start_cash=10, challenge=True
    )
    await lesson.send_command("start")
    trial = await lesson.submit_slips("try", make_calls("bid 2", "bid 2", "bid 3"))
    assert (get_fault_codes(trial), trial["waiting"]) == ([None, "bid-taken", None], [1])
    auction = make_calls("bid 2", "bid 4", "bid 3", "bid 5", "pass", "pass")
    trial = await lesson.submit_slips("try", auction)
    assert (trial["waiting"], trial["view"]["checks"]) == ([], [])
    assert (
        get_fault_codes(await lesson.submit_slips("try", [*auction, *make_calls("pass")]))[-1]
        == "slip-too-many"
    )
    assert (await lesson.submit_slips("play", auction[:-1]))["code"] == "slips-missing"
    await lesson.submit_slips("play", auction)
    stage = await lesson.get_stage()
    assert stage["round"] == STEPS_PER_DECK
    assert [shop["cash"] for shop in stage["view"]["shops"]] == [5, 6, 7]
    await lesson.submit_slips("play", make_slips("sell 24", "sell 23", "sell 22"))
    assert [event["type"] for event in (await lesson.get_stage())["events"]][
        -1
    ] == "challenge-drawn"
    assert len((await lesson.get_debrief())["pupils"]) == 3


@with_virtual_time
async def test_no_bot_moves_for_a_team_and_no_pupil_can_join():
    lesson = await ProjectorLesson.open()
    await lesson.send_command("set", timer=20, pace="held")
    await lesson.send_command("start")
    await asyncio.sleep(1800)
    assert (await lesson.get_stage())["moves"] == 0
    assert await lesson.join(pupil=0) == "projector-lesson"
    await lesson.submit_slips("play", make_slips(PLAN, PLAN, PLAN))
    await lesson.send_command("end")
    assert (await lesson.get_stage())["events"][-1]["type"] == "stopped"
    race = await lesson.fetch("POST", "/lessons", game="lemon", table_size=2, way="projector")
    assert race["code"] == "no-slips"


@with_virtual_time
async def test_a_stored_lesson_resumes_with_the_same_card_keys():
    stored = json.loads(FIXTURE.read_text("utf-8"))
    lesson = ProjectorLesson.from_fixture(stored)
    lesson.harness.jobs.before_run = fail_analysis_job
    stage = await lesson.get_stage()
    assert [stand["cash"] for stand in stage["view"]["stands"]] == stored["cash"]
    assert [team["cards"] for team in stage["teams"]] == stored["letters"]
    assert (await lesson.fetch("POST", "/stage/keys"))["keys"] == stored["keys"]
    await lesson.play_days(PLAN, PLAN, PLAN)
    teams = {row["Name"]: row["Team"] for row in await lesson.get_results()}
    assert teams == {"Ana": "Team 1", "Davi": "Team 1", "Bia": "Limões", "Caio": "Team 3"}

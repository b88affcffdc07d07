"""Rematches, played-game lists, seat claims and absent players."""

import asyncio

import pytest

from lemontable.games import read_match
from tests.application.harness import AppHarness, with_virtual_time

ONE_DAY = {"days": 1, "dollar_effects": False}


async def play_to_end(*seats):
    return (await asyncio.gather(*(seat.play_out() for seat in seats)))[0]


async def start_rematch(host):
    number = host.state["game_number"]
    assert (await host.request("rematch"))["type"] == "ack"
    await host.wait_until(lambda: host.state["game_number"] > number)


async def wait_for_seat(viewer, seat, predicate):
    await viewer.wait_until(lambda: predicate(viewer.last["table"]["seats"][seat]))
    return viewer.last["table"]["seats"][seat]


async def get_played_games(harness, code, token, collection="tables"):
    return (await harness.fetch("GET", f"/api/{collection}/{code}/games", token))["games"]


@with_virtual_time
async def test_a_game_is_listed_for_its_players_after_they_leave():
    harness = AppHarness()
    code, (ana, ben) = await harness.start_table("lemonade-stand", human_count=2, options=ONE_DAY)
    assert await get_played_games(harness, code, ben.token) == []
    result = await play_to_end(ana, ben)
    ben.close()
    await start_rematch(ana)
    await ana.request("remove", seat=1)
    await play_to_end(ana)
    await harness.restart()

    [game] = await get_played_games(harness, code, ben.token)
    assert (game["id"], game["seat"], game["names"]) == (f"{code}-1", 1, ["A", "B"])
    assert game["winners"] == result["winners"]
    assert list(read_match(game["record"]).match.result.scores) == result["scores"]
    assert [game["id"] for game in await get_played_games(harness, code, ana.token)] == [
        f"{code}-1",
        f"{code}-2",
    ]
    assert await get_played_games(harness, code, "a stranger") == []


@with_virtual_time
async def test_a_game_played_entirely_by_a_substitute_bot_is_not_listed():
    harness = AppHarness()
    code, (ana, ben) = await harness.start_table("lemonade-stand", human_count=2, options=ONE_DAY)
    ben.close()
    await play_to_end(ana)
    assert await get_played_games(harness, code, ben.token) == []


@pytest.mark.parametrize(
    ("seat", "name", "game_count"), [(1, None, 1), (1, "Late", 0), (2, None, 0), (2, "Late", 0)]
)
@with_virtual_time
async def test_a_seat_claimed_after_the_end_lists_the_game_only_for_its_player(
    seat, name, game_count
):
    harness = AppHarness()
    code, (ana, ben) = await harness.start_table(
        "lemonade-stand", 3, human_count=2, options=ONE_DAY
    )
    await play_to_end(ana, ben)
    ben.close()
    await wait_for_seat(ana, 1, lambda seat: not seat["online"])
    claim = await harness.fetch("POST", f"/api/tables/{code}/claims", seat=seat, name=name)
    await ana.wait_until(lambda: ana.last["table"]["claims"])
    await ana.request("answer-claim", claim=ana.last["table"]["claims"][0]["id"], approve=True)
    assert len(await get_played_games(harness, code, claim["token"])) == game_count
    assert len(await get_played_games(harness, code, ben.token)) == 1


@pytest.mark.parametrize("template", ["```json\n{}```\n", "\ufeff\n{}", "{}"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@with_virtual_time
async def test_any_record_that_opens_can_be_dealt_again(template, newline):
    harness = AppHarness()
    code, [ana] = await harness.start_table("lemonade-stand", options=ONE_DAY)
    await play_to_end(ana)
    [game] = await get_played_games(harness, code, ana.token)
    record = template.format(game["record"]).replace("\n", newline)
    assert (await harness.fetch("POST", "/api/replays", record=record))["result"]
    credentials = await harness.fetch("POST", "/api/replayed-tables", record=record, name="A")
    room = await harness.app.resolver.resolve_table(credentials["code"], "")
    assert room.table.state.opening.deal == read_match(record).match.deal


@with_virtual_time
async def test_a_pupils_game_is_listed_once_the_whole_class_has_finished():
    harness = AppHarness()
    code, teacher, (ana, ben) = await harness.start_lesson(
        "lemonade-stand", "AB", 1, options=ONE_DAY
    )
    await teacher.request("set", pace="free")
    await play_to_end(ana)
    assert await get_played_games(harness, code, ana.token, "classes") == []
    await play_to_end(ben)
    await teacher.wait_until(lambda: teacher.last["board"]["phase"] == "over")
    await teacher.request("again")
    await teacher.request("start")
    await harness.restart()
    for pupil, name in ((ana, "A"), (ben, "B")):
        [game] = await get_played_games(harness, code, pupil.token, "classes")
        assert game["names"] == [name]


@with_virtual_time
async def test_a_player_who_left_is_not_dealt_into_the_rematch():
    harness = AppHarness()
    _, (ana, ben, cleo) = await harness.start_table(
        "lemonade-stand", 3, human_count=3, options=ONE_DAY
    )
    await play_to_end(ana, ben, cleo)
    await ana.request("leave")
    await cleo.request("leave")
    await cleo.request("return")
    assert (await wait_for_seat(ben, 0, lambda seat: seat["left"]))["name"] == "A"
    await start_rematch(ben)
    table = ben.last["table"]
    assert [seat["bot"] for seat in table["seats"]] == ["medium", None, None]
    assert table["host"] == 1
    assert ana.last["refused"]["code"] == "bad-token"


@with_virtual_time
async def test_a_player_on_another_page_receives_updates_and_is_offline():
    harness = AppHarness()
    _, (ana, ben) = await harness.start_table("lemonade-stand", human_count=2, options=ONE_DAY)
    ben.send_to_app(type="attend", attention="elsewhere")
    assert not (await wait_for_seat(ana, 1, lambda seat: seat["attention"] == "elsewhere"))[
        "online"
    ]
    result = await play_to_end(ana)
    await ben.wait_until(lambda: ben.state["result"] == result)
    ben.send_to_app(type="attend", attention="ending")
    assert (await wait_for_seat(ana, 1, lambda seat: seat["attention"] == "ending"))["online"]
    ben.close()
    await wait_for_seat(ana, 1, lambda seat: seat["attention"] is None)


@with_virtual_time
async def test_a_race_against_bots_pauses_while_its_player_is_on_another_page():
    harness = AppHarness()
    _, [ana] = await harness.start_table("lemon", bots="expert")
    await ana.wait_until(lambda: ana.state["moves"])
    ana.send_to_app(type="attend", attention="elsewhere")
    await wait_for_seat(ana, 0, lambda seat: not seat["online"])
    seq = ana.state["seq"]
    await asyncio.sleep(300)
    assert ana.state["seq"] == seq
    ana.send_to_app(type="attend", attention="table")
    await ana.wait_until(lambda: ana.state["seq"] > seq)


@with_virtual_time
async def test_a_shared_devices_second_timer_starts_when_the_first_player_has_chosen():
    harness = AppHarness()
    code, (ana, ben) = await harness.start_table("lemonade-stand", human_count=2, options=ONE_DAY)
    await harness.connect(code, ana.token, watch=True, sharing=[ana.token, ben.token])
    await ana.request("configure", timer=30)
    assert (await wait_for_seat(ana, 0, lambda seat: seat["deadline"]))["deadline"]
    assert ana.last["table"]["seats"][1]["deadline"] is None
    await asyncio.sleep(25)
    await ana.request("move", move=ana.state["moves"][0])
    deadline = (await wait_for_seat(ana, 1, lambda seat: seat["deadline"]))["deadline"]
    assert round(deadline - harness.app.deps.clock.now()) == 30


@with_virtual_time
async def test_only_a_sole_player_reclaims_a_seat_without_approval():
    harness = AppHarness()
    for human_count, seat in ((1, 0), (2, None)):
        code, seats = await harness.start_table("good-deals", human_count=human_count)
        for client in seats:
            client.close()
        await asyncio.sleep(3600)
        claim = await harness.fetch("POST", f"/api/tables/{code}/claims", seat=0)
        assert (await harness.connect(code, claim["token"])).state["seat"] == seat


@with_virtual_time
async def test_a_denied_claim_reports_the_denial():
    harness = AppHarness()
    code, [ana] = await harness.start_table("good-deals")
    claim = await harness.fetch("POST", f"/api/tables/{code}/claims", seat=1, name="Late")
    late = await harness.connect(code, claim["token"])
    await ana.wait_until(lambda: ana.last["table"]["claims"])
    await ana.request("answer-claim", claim=ana.last["table"]["claims"][0]["id"], approve=False)
    await late.wait_until(lambda: "refused" in late.last)
    assert late.last["refused"]["details"] == {"denied": 1}

"""A script that plays a table and a class to the end with the server's dependencies blocked."""

import asyncio
import sys

BLOCKED_MODULES = ("litestar", "multiprocessing", "numba", "pebble", "sqlalchemy", "uvicorn")
sys.modules.update(dict.fromkeys(BLOCKED_MODULES))

from tests.application.harness import AppHarness, with_virtual_time  # noqa: E402

SHORT_GAME = {
    "lemonade-stand": {"days": 2, "dollar_effects": False},
    "good-deals": {"rounds": 2, "start_cash": 15},
}


@with_virtual_time
async def main(game):
    harness = AppHarness()
    code, [ana] = await harness.start_table(game, 3, bots="expert", options=SHORT_GAME[game])
    hint = (await ana.request("hint"))["hint"]
    assert (await ana.request("move", move=hint["move"]))["type"] == "ack"
    await harness.restart()
    ana = await harness.connect(code, ana.token)
    result = await ana.play_out()
    record = await harness.fetch("GET", f"/api/tables/{code}/record")
    review = (await harness.fetch("POST", "/api/reviews", record=record))["review"]
    assert [seat["score"] for seat in review["seats"]] == result["scores"]
    assert review["seats"][0]["decisions"][0]["hint"]

    code, teacher, pupils = await harness.start_lesson(game, "ABCD", options=SHORT_GAME[game])
    results = await asyncio.gather(*(pupil.play_out() for pupil in pupils))
    await teacher.wait_until(lambda: teacher.last["board"]["phase"] == "over")
    debrief = await harness.fetch("GET", f"/api/classes/{code}/debrief", teacher.token)
    scores = [r["scores"][pupil.state["seat"]] for r, pupil in zip(results, pupils, strict=True)]
    assert {p["name"]: p["score"] for p in debrief["pupils"]} == dict(
        zip("ABCD", scores, strict=True)
    )
    rows = await harness.fetch("GET", f"/api/classes/{code}/export/results.csv", teacher.token)
    print(len(rows.splitlines()), "rows")


main(sys.argv[1])

"""A driver that assigns, plays and submits homework for a `Term`."""

import asyncio
import base64
import json

from tests.application.harness import AppHarness


def encode_file(file):
    text = json.dumps(file) if isinstance(file, dict) else file
    return base64.b64encode(text.encode() if isinstance(text, str) else text).decode()


class Homework:
    """Each `play` callback plays a connected seat to the end of its game and exercises."""

    @classmethod
    async def assign(cls, term, due="2027-03-05", **fields):
        """Return the new homework, or the error code."""
        self, reply = cls(), await term.fetch("POST", "/homework", due=due, **fields)
        if "code" in reply:
            return reply["code"]
        self.term, self.id = term, reply["homework"][0]["id"]
        return self

    async def start_attempt(self, name):
        path = f"/api/classes/{self.term.code}/homework/{self.id}/tables"
        return await open_seat(self.term.harness, path, pupil=self.term.pupil_ids[name])

    async def play_in_class(self, name, play):
        await play(seat := await self.start_attempt(name))
        return await submit_homework(self.term.harness, seat)

    async def play_at_home(self, name, play, day="2027-03-04"):
        home_harness, link = AppHarness(), (await self.get_task())["link"]
        await play(
            seat := await open_seat(home_harness, "/api/homework-tables", link=link, name=name)
        )
        receipt = await submit_homework(home_harness, seat, day)
        assert not receipt["delivered"]
        await home_harness.app.close()
        return json.loads(receipt["file"])

    def get_task(self):
        return self.term.fetch("GET", f"/homework/{self.id}/task")

    def update(self, **fields):
        return self.term.fetch("POST", f"/homework/{self.id}", **fields)

    async def import_submission(self, file, **overrides):
        reply = await self.term.fetch("POST", "/hand-ins", file=encode_file(file), **overrides)
        return reply.get("outcome") or reply["code"]

    async def get_pupils(self):
        assignments = (await self.term.fetch("GET", "/homework"))["homework"]
        return {
            p["name"]: p
            for assignment in assignments
            if assignment["id"] == self.id
            for p in assignment["pupils"]
        }


async def open_seat(harness, path, **body):
    credentials = await harness.fetch("POST", path, **body)
    return (
        await harness.connect(credentials["code"], credentials["token"])
        if "token" in credentials
        else credentials["code"]
    )


async def submit_homework(harness, seat, day="2027-03-04"):
    await asyncio.sleep(0.1)
    return await harness.fetch("POST", f"/api/tables/{seat.table}/hand-in", seat.token, day=day)

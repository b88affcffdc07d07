"""A driver that takes a class through several lessons on an in-memory application."""

import asyncio
import base64

from tests.application.harness import AppHarness

SHORT_GAME = {"days": 3, "dollar_effects": False}
NAMES = ("Ana", "Bia", "Caio", "Davi")


class Term:
    """The teacher's side of a class. `tokens` maps each pupil's name to their latest token."""

    def __init__(self, harness, credentials):
        self.harness, self.tokens = harness, {}
        self.code, self.token = credentials["code"], credentials["token"]

    @classmethod
    async def open(cls, harness=None, names=NAMES, game="lemonade-stand", **overrides):
        harness = harness or AppHarness()
        defaults = {"table_size": 2, "options": SHORT_GAME, "date": "2027-03-01", "name": "6º A"}
        body = defaults | overrides | {"game": game, "names": names}
        self = cls(harness, await harness.fetch("POST", "/api/classes", **body))
        await self.connect_teacher()
        return self

    @classmethod
    async def from_file(cls, data, harness=None):
        """Return the imported class, or the error code."""
        harness, file = harness or AppHarness(), base64.b64encode(data).decode()
        credentials = await harness.fetch("POST", "/api/class-files", file=file)
        if "token" not in credentials:
            return credentials["code"]
        self = cls(harness, credentials)
        await self.connect_teacher()
        return self

    @classmethod
    def from_fixture(cls, stored):
        """Store the fixture's logs and metadata, without loading the class."""
        self = cls(AppHarness(), stored)
        self.harness.store.logs = stored["logs"]
        self.harness.store.metadata = stored.get("notes", {})
        return self

    def connect(self, token):
        return self.harness.connect(self.code, token, "classes")

    async def connect_teacher(self):
        self.teacher = await self.connect(self.token)

    async def restart(self):
        await self.harness.restart()
        self.harness.jobs.started.clear()
        await self.connect_teacher()

    def fetch(self, method, path="", token=None, **body):
        return self.harness.fetch(
            method, f"/api/classes/{self.code}{path}", token or self.token, **body
        )

    async def send_command(self, type, **fields):
        reply = await self.teacher.request(type, **fields)
        await asyncio.sleep(0.1)
        return reply.get("code", "done")

    @property
    def board(self):
        return self.teacher.last["board"]

    @property
    def pupil_ids(self):
        return {pupil["name"]: pupil["id"] for pupil in self.board["pupils"]}

    async def new_lesson(self, game="lemonade-stand", **overrides):
        defaults = {"table_size": 2, "options": SHORT_GAME if game == "lemonade-stand" else {}}
        reply = await self.fetch("POST", "/lessons", game=game, **(defaults | overrides))
        await asyncio.sleep(0.1)
        return reply

    async def join(self, device_token=None, **identity):
        """Return the pupil's token, or the error code."""
        path = f"/api/classes/{self.code}/pupils"
        reply = await self.harness.fetch("POST", path, device_token, **identity)
        return reply.get("token") or reply["code"]

    async def join_pupils(self, *names):
        """Join each pupil from a new device."""
        for name in names:
            self.tokens[name] = await self.join(name=name)
        await asyncio.sleep(0.1)

    async def connect_seat(self, name):
        token = self.tokens[name]
        pupil_status = (await self.connect(token)).last["place"]
        return await self.harness.connect(pupil_status["table"], token)

    async def play(self, *names):
        """Join the pupils and play a whole game. Return their scores by name."""
        await self.join_pupils(*names)
        return await self.play_game(*names)

    async def play_game(self, *names):
        await self.send_command("start")
        seats = [await self.connect_seat(name) for name in names]
        results = await asyncio.gather(*(seat.play_out() for seat in seats))
        await self.teacher.wait_until(lambda: self.board["phase"] == "over")
        outcomes = zip(names, seats, results, strict=True)
        return {name: result["scores"][seat.state["seat"]] for name, seat, result in outcomes}

    async def get_debrief(self, game="", *, with_earlier_games=False):
        """Poll until the debrief is ready, and return it or the error."""
        async with asyncio.timeout(3600):
            while True:
                reply = await self.fetch("GET", f"/debrief?game={game}" if game else "/debrief")
                if with_earlier_games and reply.get("unstudied"):
                    await asyncio.sleep(2)
                elif reply.get("type") != "working":
                    return reply

    async def get_scores(self, game=""):
        return {pupil["name"]: pupil["score"] for pupil in (await self.get_debrief(game))["pupils"]}

    async def get_attendance(self):
        names = {id: name for name, id in self.pupil_ids.items()}
        lessons = (await self.fetch("GET", "/lessons"))["lessons"]
        return [sorted(names[id] for id in lesson["present"]) for lesson in lessons]

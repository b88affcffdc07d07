"""Naming policies, approval of names, and releasing a name that was taken by mistake."""

import json

import pytest

from lemontable._catalog import LANGUAGES, SHARED, say
from tests.application.harness import with_virtual_time
from tests.application.term import Term


class NamingTerm(Term):
    @classmethod
    def open(cls, game="good-deals", names=(), **settings):
        return super().open(game=game, names=names, options={}, **settings)

    async def release_name(self, token):
        reply = await self.harness.fetch("DELETE", f"/api/classes/{self.code}/pupils", token)
        return reply.get("code")

    async def get_first_message(self, token):
        client = await self.connect(token)
        client.close()
        return client.last[None]

    async def get_board(self):
        return await self.get_first_message(self.token)

    async def get_names(self):
        return [pupil["name"] for pupil in (await self.get_board())["pupils"]]

    async def get_free_names(self):
        summary = await self.harness.fetch("GET", f"/api/classes/{self.code}")
        return [pupil["name"] for pupil in summary["free_names"]]


@pytest.mark.parametrize(
    ("typed_names", "expected"),
    [
        (["ben"], ["Ben"]),
        (["B\u0435n"], ["Ben"]),
        (["JOAO", "joão"], ["João", "joão 2"]),
        (["Jõao"], ["Jõao"]),
        (["ha"], ["ha"]),
    ],
)
@with_virtual_time
async def test_typing_a_free_name_claims_it_unless_the_match_is_ambiguous(typed_names, expected):
    term = await NamingTerm.open(names=["Ben", "João", "Hà", "Hạ"])
    assert [
        (await term.get_first_message(await term.join(name=name)))["name"] for name in typed_names
    ] == expected


@with_virtual_time
async def test_a_class_list_preserves_long_names_and_reports_one_over_the_limit():
    names = [f"Maria Eduarda Albuquerque dos Santos Cavalcanti {end}" for end in ("Lima", "Reis")]
    term = await NamingTerm.open(names=[names[0], "\u3164", names[1]])
    await term.join(name="Ana")
    assert await term.get_names() == [*names, "Ana"]
    long_names = ["Ana", "Pedro " + "x" * 95]
    reply = await term.harness.fetch(
        "POST", "/api/classes", game="lemon", table_size=2, names=long_names
    )
    assert reply["code"] == "listed-name-too-long"
    assert "Pedro" in reply["reason"]


@with_virtual_time
async def test_unlisted_names_are_rejected_until_the_naming_policy_changes():
    term = await NamingTerm.open(names=["Ben"], naming="listed")
    assert await term.join(name="Rude") == "listed-only"
    await term.join(name="ben")
    assert await term.join(name="ben") == "listed-only"
    await term.teacher.request("set", naming="typed")
    await term.join(name="Cleo")
    assert await term.get_names() == ["Ben", "Cleo"]


@with_virtual_time
async def test_the_listed_naming_policy_requires_a_class_list():
    term = await NamingTerm.open()
    assert (await term.teacher.request("set", naming="listed"))["code"] == "list-needed"
    reply = await term.harness.fetch(
        "POST", "/api/classes", game="lemon", table_size=2, naming="listed"
    )
    assert reply["code"] == "list-needed"


@with_virtual_time
async def test_a_name_appears_only_in_the_queue_until_it_is_approved():
    term = await NamingTerm.open(naming="approved")
    rude, *anas = [await term.join(name=name) for name in ("Rude", "Ana", "ana")]
    assert (await term.teacher.request("start"))["code"] == "no-pupils"
    assert await term.join(device_token=rude, name="Friend") == "bad-token"
    assert await term.join(pupil=0) == "no-such-pupil"

    await term.harness.restart()
    teacher, board = await term.connect(term.token), await term.get_board()
    assert [pupil["name"] for pupil in board.pop("waiting")] == ["Rude", "Ana", "ana"]
    assert "Rude" not in json.dumps(board)
    for id in (1, 2):
        await teacher.request("pupil", pupil=id, approved=True)
    assert await term.get_names() == ["Ana", "ana 2"]

    await teacher.request("start")
    pupil_statuses = [await term.get_first_message(token) for token in (rude, *anas)]
    assert [
        (pupil_status["standing"], bool(pupil_status["table"])) for pupil_status in pupil_statuses
    ] == [
        ("waiting", False),
        ("admitted", True),
        ("admitted", True),
    ]
    await teacher.request("pupil", pupil=0, approved=False)
    assert (await term.get_first_message(rude))["standing"] == "declined"
    assert "Rude" not in json.dumps(await term.get_board())
    assert await term.release_name(rude) is None
    assert await term.get_free_names() == []


@with_virtual_time
async def test_approval_does_not_overfill_a_shared_device():
    term = await NamingTerm.open(names=["Ana"], naming="approved")
    ana = await term.join(pupil=0)
    for name in ("Ben", "Cleo"):
        await term.join(device_token=ana, name=name)
    responses = [await term.teacher.request("pupil", pupil=id, approved=True) for id in (1, 2)]
    assert [response.get("code") for response in responses] == [None, "table-full"]


@pytest.mark.parametrize("language", LANGUAGES)
@with_virtual_time
async def test_generated_names_are_unique_and_in_the_class_language(language):
    term = await NamingTerm.open(naming="made-up", language=language)
    for _ in range(48):
        await term.join(name="Rude")
    names = await term.get_names()
    assert len(set(names)) == 48
    nouns, adjectives = (
        set(say(SHARED, f"made-up-{part_of_speech}", {}, language).replace(",", " ").split())
        for part_of_speech in ("nouns", "adjectives")
    )
    assert {word for name in names for word in name.split()} == nouns | adjectives


@with_virtual_time
async def test_releasing_a_name_frees_a_listed_one_and_deletes_a_typed_one():
    term = await NamingTerm.open(names=["Ana", "Ben"])
    wrong_pupil, typo = await term.join(pupil=0), await term.join(name="Bne")
    cleo = await term.join(name="Cleo")
    assert [await term.release_name(token) for token in (wrong_pupil, typo)] == [None, None]
    assert await term.release_name(wrong_pupil) == await term.release_name(None) == "bad-token"
    await term.join(name="Davi")
    await term.harness.restart()
    assert await term.get_free_names() == ["Ana", "Ben"]
    assert await term.get_names() == ["Ana", "Ben", "Cleo", "Davi"]
    assert (await term.get_first_message(cleo))["name"] == "Cleo"


@with_virtual_time
async def test_a_name_that_has_played_keeps_its_games():
    term = await NamingTerm.open("lemon")
    ana, removed = await term.join(name="Ana"), await term.join(name="Ben")
    await term.teacher.request("pupil", pupil=1, removed=True)
    assert await term.release_name(removed) == "teacher-only"
    await term.teacher.request("start")
    assert await term.release_name(ana) == "already-started"
    for command in ("end", "again"):
        assert (await term.teacher.request(command))["type"] == "ack"
    assert await term.release_name(ana) is None
    assert await term.get_free_names() == ["Ana"]

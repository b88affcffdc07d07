"""The public API remains compatible with the first release."""

import msgspec
import pytest

from lemontable.core.limits import Limits
from tests.lesson_driver import LessonDriver
from tests.programs import wait_until
from tests.released import surface
from tests.released.fixture_files import find_mismatches, load_fixture, strip_values

FIRST_RELEASE = load_fixture("surface-1.json")
PINNED_NAMES = [
    *FIRST_RELEASE["names"].items(),
    *load_fixture("surface-lab-1.json")["names"].items(),
]


@pytest.mark.parametrize(("name", "members"), PINNED_NAMES, ids=[name for name, _ in PINNED_NAMES])
def test_documented_names_and_their_arguments_are_stable(name, members):
    """The fixtures list all of `dir()`. A member that no user doc shows is private."""
    expected = {
        member: description
        for member, description in members.items()
        if description != {} or surface.is_documented(member)
    }
    assert find_mismatches(surface.describe_name(name), expected) == []


def test_commands_flags_and_limits_are_stable():
    assert find_mismatches(surface.describe_commands(), FIRST_RELEASE["commands"]) == []
    assert set(FIRST_RELEASE["limits"]) <= set(msgspec.structs.asdict(Limits()))


def test_routes_are_stable(server):
    document = server.http.get("api/schema/openapi.json").json()
    assert find_mismatches(surface.describe_routes(document), FIRST_RELEASE["routes"]) == []


def test_each_seed_produces_the_same_deal():
    deals = [
        [*setup, surface.compute_digest(surface.get_deal(*setup))]
        for *setup, _ in FIRST_RELEASE["deals"]
    ]
    assert deals == FIRST_RELEASE["deals"]


@pytest.mark.parametrize("game", FIRST_RELEASE["packs"])
def test_default_packs_are_stable(game):
    assert find_mismatches(surface.get_pack_data(game, {}), FIRST_RELEASE["packs"][game]) == []


def test_responses_keep_their_fields(server):
    def fetch_review(record):
        reply = server.post("api/reviews", record=record).raise_for_status().json()
        return reply["review"] and reply

    position = {"record": FIRST_RELEASE["records"]["lemonade-stand"], "line": 0, "seat": 0}
    replies = {
        "server": server.http.get("api/server").json(),
        "positions": server.post("api/positions", **position, grade="price 5 cups 5").json(),
        "rosters": server.post("api/rosters", file="QW5hCkJlbgo=").json(),
        "qr": server.post("api/qr", text="x").json(),
    }
    for game, record in FIRST_RELEASE["records"].items():
        replies[f"reviews {game}"] = wait_until(lambda record=record: fetch_review(record))
        replies[f"replays {game}"] = server.post("api/replays", record=record, seat=0).json()
    assert (
        find_mismatches(
            strip_values(replies), {name: FIRST_RELEASE["replies"][name] for name in replies}
        )
        == []
    )


@pytest.mark.parametrize("kind", FIRST_RELEASE["messages"])
def test_each_socket_reads_every_field_of_every_message(server, kind):
    """No field accepts a list, so the error names each field that is still parsed."""
    if kind == "tables":
        code, [token] = server.create_table("lemon", start=False)
        client = server.connect(code, token)
    else:
        client = LessonDriver(server, "lemon").connect()
    with client:
        for type, fields in FIRST_RELEASE["messages"][kind].items():
            for field in fields:
                client.send(type=type, **{field: []})
                error = client.receive_until(lambda message: message["type"] == "refused")
                assert error["details"]["problem"].startswith(f"{field}:"), (type, error)

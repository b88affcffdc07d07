"""Every route admits only the callers that it should, whatever role it declares."""

import json

import pytest

from lemontable.api.routes import ROUTES
from tests.application.harness import OPERATOR_TOKEN, AppHarness, with_virtual_time
from tests.application.term import Term

CALLERS = ("none", "garbage", "seat", "host", "pupil", "other teacher", "teacher", "operator")


def admit_only(*callers, error):
    """Map each caller to the expected error code, or to None if the caller is admitted."""
    return {caller: None if caller in callers else error for caller in CALLERS}


ANYONE = dict.fromkeys(CALLERS)
ANY_TOKEN = ANYONE | {"none": "token-needed"}
SEAT = admit_only("seat", "host", error="not-seated")
HOST = admit_only("host", error="not-seated") | {"none": "token-needed", "seat": "host-only"}
PUPIL = admit_only("pupil", error="bad-token")
# A pupil's token adds another pupil to the same device.
NEW_DEVICE_OR_PUPIL = admit_only("none", "pupil", error="bad-token")
TEACHER = admit_only("teacher", error="teacher-only")
OPERATOR = admit_only("operator", error="operator-only")

EXPECTED = {
    "GET /locale/{language}": ANYONE,
    "GET /locale/{language}/{game}": ANYONE,
    "GET /api/skills": ANYONE,
    "GET /api/packs/{game}": ANYONE,
    "POST /api/packs/{game}/check": ANYONE,
    "POST /api/packs/{game}/read": ANYONE,
    "POST /api/puzzles": ANYONE,
    "POST /api/mistakes": ANYONE,
    "POST /api/own-puzzles": ANYONE,
    "POST /api/texts": ANYONE,
    "POST /api/replays": ANYONE,
    "POST /api/reviews": ANYONE,
    "POST /api/positions": ANYONE,
    "POST /api/tables": ANYONE,
    "POST /api/guided-tables": ANYONE,
    "POST /api/replayed-tables": ANYONE,
    "POST /api/rival-tables": ANYONE,
    "POST /api/saved-tables": ANYONE,
    "POST /api/homework-tables": ANYONE,
    "POST /api/homework-tasks": ANYONE,
    "GET /api/tables/{code}": ANYONE,
    "POST /api/tables/{code}/seats": ANYONE,
    "POST /api/tables/{code}/claims": ANYONE,
    "GET /api/tables/{code}/record": ANYONE,
    "POST /api/tables/{code}/worksheets": ANYONE,
    "GET /api/tables/{code}/keys/seat": ANYONE,
    "GET /api/tables/{code}/games": ANY_TOKEN,
    "POST /api/tables/{code}/hand-in": SEAT,
    "POST /api/tables/{code}/start": HOST,
    "POST /api/rosters": ANYONE,
    "POST /api/classes": ANYONE,
    "POST /api/class-files": ANYONE,
    "POST /api/saved-classes": ANYONE,
    "GET /api/classes/{code}": ANYONE,
    "GET /api/classes/{code}/keys/pupil": ANYONE,
    "GET /api/classes/{code}/keys/teacher": ANYONE,
    "GET /api/classes/{code}/open-homework": ANYONE,
    "POST /api/classes/{code}/homework/{id}/tables": ANYONE,
    "GET /api/classes/{code}/games": ANY_TOKEN,
    "POST /api/classes/{code}/pupils": NEW_DEVICE_OR_PUPIL,
    "DELETE /api/classes/{code}/pupils": PUPIL,
    "DELETE /api/classes/{code}": TEACHER,
    "GET /api/classes/{code}/lessons": TEACHER,
    "POST /api/classes/{code}/lessons": TEACHER,
    "GET /api/classes/{code}/file": TEACHER,
    "GET /api/classes/{code}/debrief": TEACHER,
    "POST /api/classes/{code}/worksheets": TEACHER,
    "GET /api/classes/{code}/gradebook": TEACHER,
    "GET /api/classes/{code}/export/{file}": TEACHER,
    "GET /api/classes/{code}/homework": TEACHER,
    "POST /api/classes/{code}/homework": TEACHER,
    "POST /api/classes/{code}/homework/{id}": TEACHER,
    "GET /api/classes/{code}/homework/{id}/task": TEACHER,
    "POST /api/classes/{code}/hand-ins": TEACHER,
    "GET /api/classes/{code}/stage": TEACHER,
    "POST /api/classes/{code}/stage/try": TEACHER,
    "POST /api/classes/{code}/stage/play": TEACHER,
    "POST /api/classes/{code}/stage/aside": TEACHER,
    "POST /api/classes/{code}/stage/keys": TEACHER,
    "GET /api/own-classes": OPERATOR,
    "POST /api/own-classes/{code}/keys": OPERATOR,
    "DELETE /api/own-classes/{code}": OPERATOR,
}


async def create_callers(harness):
    """Return a table's code, a class's code, and the token of each caller."""
    table = await harness.fetch("POST", "/api/tables", game="lemon", players=3, name="Ana")
    seat = await harness.fetch("POST", f"/api/tables/{table['code']}/seats", name="Bia")
    term, other_term = await Term.open(harness), await Term.open(harness)
    tokens = {
        "none": None,
        "garbage": "garbage",
        "seat": seat["token"],
        "host": table["token"],
        "pupil": await term.join(name="Ana"),
        "other teacher": other_term.token,
        "teacher": term.token,
        "operator": OPERATOR_TOKEN,
    }
    return table["code"], term.code, tokens


def test_each_route_has_expected_callers():
    assert sorted(f"{route.method} {route.path}" for route in ROUTES) == sorted(EXPECTED)


@pytest.mark.parametrize("route", EXPECTED)
@with_virtual_time
async def test_a_route_admits_only_its_expected_callers(route):
    """Most routes reject the empty body, which shows that they authorize before they parse it."""
    (method, template), errors = route.split(), {}
    body = {"name": "Bia"} if route == "POST /api/classes/{code}/pupils" else {}
    for caller in CALLERS:
        harness = AppHarness()
        table_code, class_code, tokens = await create_callers(harness)
        code = table_code if template.startswith("/api/tables") else class_code
        path = template.format(code=code, id=1, game="lemon", language="en", file="gradebook.csv")
        response = await harness.fetch_response(method, path, tokens[caller], **body)
        assert response.status < 500
        is_rejected = response.status in (401, 403)
        errors[caller] = json.loads(response.content)["code"] if is_rejected else None
        await harness.app.close()
    assert errors == EXPECTED[route]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/api/tables/{table}/keys/seat", ["seat", "host"]),
        ("/api/classes/{term}/keys/pupil", ["pupil"]),
        ("/api/classes/{term}/keys/teacher", ["teacher"]),
    ],
)
@with_virtual_time
async def test_a_token_check_confirms_only_its_own_kind_of_token(path, expected):
    harness = AppHarness()
    table_code, class_code, tokens = await create_callers(harness)
    path = path.format(table=table_code, term=class_code)
    results = {caller: await harness.fetch("GET", path, tokens[caller]) for caller in CALLERS}
    assert results == {caller: caller in expected for caller in CALLERS}

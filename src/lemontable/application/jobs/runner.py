"""Runs a request's one-off job."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from lemontable.application.dependencies import Dependencies
from lemontable.application.ports import Job, Priority


class EncodedJson[Value](NamedTuple):
    """A `Value` that its job has encoded, because a large one is slow to unpickle."""

    content: bytes


def encode_json[Value](value: Value) -> EncodedJson[Value]:
    return EncodedJson(msgspec.json.encode(value))


async def run_job[Result](
    deps: Dependencies,
    function: Callable[[], Result],
    owner: str,
    priority: Priority = Priority.TEACHER,
    *,
    game_count: int = 0,
) -> Result:
    """Run `function` off the event loop, charged to `owner`: a room code or a client address.

    The budget is `review_seconds` for each game that the job analyzes, or else `think_seconds`.
    """
    budget = deps.limits.review_seconds * game_count or deps.limits.think_seconds
    return await deps.jobs.run(Job(function, priority, owner, budget))

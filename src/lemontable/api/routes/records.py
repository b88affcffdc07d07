"""Routes that replay a record, review it and reopen its positions. They store nothing."""

from functools import partial

import msgspec

from lemontable._files import decode
from lemontable.analysis.replay import Replay, replay_of
from lemontable.analysis.try_again import Attempt, Reopened, reopen
from lemontable.api import schemas
from lemontable.api.context import RequestContext
from lemontable.api.routing import route
from lemontable.application.jobs.reviews import read_finished_match
from lemontable.application.jobs.runner import EncodedJson, encode_json
from lemontable.application.ports import Priority
from lemontable.games import read_match

POLL_TIMEOUT_SECONDS = 0.5


@route("POST", "/api/texts", role="anyone", read_only=True)
async def decode_file(context: RequestContext, body: schemas.FileBody) -> schemas.DecodedText:
    """Decode a record or pack file, so that the browser and the CLI use the same decoder."""
    return schemas.DecodedText(await context.run_job(partial(decode, body.file)))


@route("POST", "/api/replays", role="anyone", operation_id="ApiReplaysMakeReplay", read_only=True)
async def create_replay(context: RequestContext, body: schemas.ReplayBody) -> EncodedJson[Replay]:
    """A record's positions from one seat."""
    function = partial(_build_replay, body, context.app.deps.limits.record_moves)
    return await context.run_job(function, Priority.REVIEW)


@route("POST", "/api/reviews", role="anyone", operation_id="ApiReviewsReviewRecord", read_only=True)
async def poll_review(context: RequestContext, body: schemas.ReviewBody) -> schemas.ReviewResponse:
    """A finished game's review; ask again while it is null."""
    reviews = context.app.reviews
    progress, review = await reviews.poll_review(body.record, context.address, POLL_TIMEOUT_SECONDS)
    return schemas.ReviewResponse(progress, review and msgspec.Raw(review))


@route(
    "POST",
    "/api/positions",
    role="anyone",
    operation_id="ApiPositionsReopenPosition",
    read_only=True,
)
async def reopen_position(context: RequestContext, body: Attempt) -> EncodedJson[Reopened]:
    """A finished game's position, and a new move's grade."""
    function = partial(_build_position, body, context.app.deps.limits.record_moves)
    return await context.run_job(function, Priority.REVIEW)


def _build_replay(body: schemas.ReplayBody, max_moves: int) -> EncodedJson[Replay]:
    match, truncated = read_match(body.record, most_moves=max_moves)
    return encode_json(replay_of(match, body.seat, truncated))


def _build_position(attempt: Attempt, max_moves: int) -> EncodedJson[Reopened]:
    return encode_json(reopen(read_finished_match(attempt.record, max_moves), attempt))

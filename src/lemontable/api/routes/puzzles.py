"""Routes that generate puzzles from a seed or from a player's mistakes."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from lemontable.analysis.puzzles import (
    LEVELS,
    Puzzle,
    mistakes_in,
    new_puzzle,
    own_puzzle,
    setter_of,
)
from lemontable.api.context import RequestContext
from lemontable.api.routing import route
from lemontable.application.jobs.reviews import read_finished_match
from lemontable.application.ports import Priority
from lemontable.games import find_game, set_up


class NewPuzzle(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    level: Annotated[int, Meta(ge=1, le=LEVELS)]
    # Without the lookahead, `$` would accept a trailing newline.
    seed: Annotated[str, Meta(max_length=64, pattern=r"^[ -~]*$(?!\n)")]


class MistakesBody(Struct, frozen=True, forbid_unknown_fields=True):
    record: str
    seat: int


class MistakePuzzleBody(MistakesBody, frozen=True):
    line: Annotated[int, Meta(ge=0)]


@route("POST", "/api/puzzles", role="anyone", read_only=True)
async def create_puzzle(context: RequestContext, body: NewPuzzle) -> Puzzle:
    return await context.run_job(partial(_generate_puzzle, body), Priority.REVIEW, game_count=1)


@route("POST", "/api/mistakes", role="anyone", read_only=True)
async def find_mistakes(context: RequestContext, body: MistakesBody) -> list[int]:
    function = partial(_list_mistakes, body, context.app.deps.limits.record_moves)
    return await context.run_job(function, Priority.REVIEW, game_count=1)


@route("POST", "/api/own-puzzles", role="anyone", read_only=True)
async def create_mistake_puzzle(context: RequestContext, body: MistakePuzzleBody) -> Puzzle:
    function = partial(_generate_mistake_puzzle, body, context.app.deps.limits.record_moves)
    return await context.run_job(function, Priority.REVIEW, game_count=1)


def _generate_puzzle(body: NewPuzzle) -> Puzzle:
    generator = setter_of(find_game(body.game))
    return new_puzzle(partial(set_up, body.game), generator, body.level, body.seed)


def _list_mistakes(body: MistakesBody, max_moves: int) -> list[int]:
    match = read_finished_match(body.record, max_moves)
    return mistakes_in(setter_of(match.game.descriptor), match, body.seat)


def _generate_mistake_puzzle(body: MistakePuzzleBody, max_moves: int) -> Puzzle:
    match = read_finished_match(body.record, max_moves)
    return own_puzzle(setter_of(match.game.descriptor), match, body.seat, body.line)

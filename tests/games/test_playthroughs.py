"""A whole game of each kind, written out, so that a change to the rules shows as a diff.

After a change that you meant, run this file with REWRITE_PLAYTHROUGHS=1. That keeps the moves for
as long as they stay legal, and plays on from there. A new game starts with an empty file.
"""

import os
import re
from pathlib import Path

import msgspec

from lemontable.core.rules import Secret
from tests.games.good_deals.packs import pack_with
from tests.games.setups import Setup, Wanderer, every_game

CHALLENGES = {1: ("fixed", -6), 2: ("percent_of_sales", -10), 3: ("per_product", 2)}
SETUPS = {
    "lemonade-stand": Setup("lemonade-stand", 3, {"start_cents": 120}),
    "good-deals": Setup("good-deals", 3, {"challenge": True, "pack": pack_with(CHALLENGES)}),
    "lemon": Setup("lemon", 4, {"teams": True}),
    "limonada": Setup("limonada", 7, {}),
}


def written(value, indent):
    """A Struct's fields on one line, and then any Structs inside it on lines of their own."""
    line, inner = [], []
    for name, part in msgspec.structs.asdict(value).items():
        parts = part if isinstance(part, tuple) else (part,)
        if parts and all(isinstance(item, msgspec.Struct) for item in parts):
            inner += [written(item, indent + "  ") for item in parts]
        else:
            line.append(f"{name}={msgspec.json.encode(part).decode().replace(chr(34), '')}")
    secret = "(secret) " * isinstance(value, Secret)
    return "\n".join([f"{indent}{secret}{' '.join([type(value).__name__, *line])}", *inner])


def playthrough(setup, script, play_on):
    match = setup.match(seed=1)
    player, script, heard = Wanderer(match.game, 1), iter(script), 0
    yield f"{setup}, seed 1"
    while True:
        yield from (written(event, "    ") for event in match._events[heard:])
        heard = len(match._events)
        if match.result is not None:
            break
        seat, move = next(script, (0, None))
        if move not in match.moves(seat):
            if not play_on:
                break
            script, (seat, move) = iter(()), player.next_move(match)
        yield f"{seat}: {move}  (1 of {len(match.moves(seat))})"
        match.play(seat, move)
    yield written(match.view(0), "")
    yield written(match.standings(), "")


@every_game
def test_the_game_plays_as_it_is_written_down(game):
    [file] = Path(__file__).parent.glob(f"*/playthroughs/{game}.txt")
    rewrite = bool(os.environ.get("REWRITE_PLAYTHROUGHS"))
    before = file.read_text("utf-8")
    script = [(int(seat), move) for seat, move in re.findall(r"^(\d): (.+?)  ", before, re.M)]
    text = "\n".join(playthrough(SETUPS.get(game, Setup(game, 2, {})), script, rewrite)) + "\n"
    if rewrite:
        file.write_text(text, "utf-8")
    assert text.splitlines() == file.read_text("utf-8").splitlines()

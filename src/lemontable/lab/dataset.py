"""Records as arrays, a row a move. See docs/bot-writers/environments.md."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lemontable._api import open_game, whole_number
from lemontable._files import FilePath
from lemontable.core.bot import Observation
from lemontable.core.errors import RecordError, SetupError, quoted
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.games import find_game
from lemontable.lab.codec import Codec
from lemontable.lab.record_files import matches_in

__all__ = ["Dataset", "load"]


@dataclass(frozen=True, eq=False)
class Dataset:
    """`observation` and `mask` are the mover's, before the move. `record` indexes `paths`."""

    observation: NDArray[np.float32]
    mask: NDArray[np.bool_]
    action: NDArray[np.int64]
    seat: NDArray[np.int64]
    score: NDArray[np.int64]
    won: NDArray[np.bool_]
    by_table: NDArray[np.bool_]
    record: NDArray[np.int64]
    paths: tuple[Path, ...]
    codec: Codec

    def __len__(self) -> int:
        return len(self.action)


_KINDS = (np.float32, np.bool_, np.int64, np.int64, np.int64, np.bool_, np.bool_, np.int64)


def load(
    paths: FilePath | Iterable[FilePath],
    *,
    game: str | None = None,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Dataset:
    """Records, folders of them, or class files. The keywords leave out every other set-up."""
    if game is not None:
        game = find_game(game).name
    if players is not None:
        players = whole_number(players, "players", least=1)
    if options is not None and not isinstance(options, Mapping):
        raise SetupError(f"options must map names to values, not {quoted(options)}.")
    # These grow in place and become the arrays, so no row is ever held twice.
    columns = [bytearray() for _ in _KINDS]
    loaded: list[Path] = []
    codec = None
    left_out: set[str] = set()
    for path, match in matches_in(paths):
        if not _is_wanted(match.game, game, players, options):
            left_out.add(str(match.game))
            continue
        own = Codec(match.game)
        codec = codec or own
        if advice := _how_to_part(own, codec):
            raise RecordError(
                f"{path} has {own.game}, and {loaded[0]} has {codec.game}. Their rows would not "
                f"mean the same. Choose one kind with {advice}."
            )
        for row in _rows(match, own):
            for column, kind, value in zip(columns, _KINDS, (*row, len(loaded)), strict=True):
                column += np.asarray(value, kind).tobytes()
        loaded.append(path)
    if codec is None:
        hint = "A folder's must end in .jsonl, and a class file must be named itself."
        if left_out:
            hint = f"These were left out: {'; '.join(sorted(left_out))}."
        raise RecordError(f"There are no records to load. {hint}")
    flat: list[Any] = list(map(np.frombuffer, columns, _KINDS))
    observation, mask, *rest = flat
    arrays = observation.reshape(-1, len(codec.high)), mask.reshape(-1, len(codec.actions))
    parts: list[Any] = [*arrays, *rest, tuple(loaded), codec]
    return Dataset(*parts)


def _is_wanted(
    found: Game, game: str | None, players: int | None, options: Mapping[str, Any] | None
) -> bool:
    if game not in (None, found.name) or players not in (None, found.players):
        return False
    if not options:
        return True
    wanted = open_game(
        found.name, found.players, {**found.options, "pack": found.setup.pack, **options}
    )
    return (wanted.options, wanted.pack) == (found.options, found.pack)


def _rows(played: Match, codec: Codec) -> Iterator[tuple[Any, ...]]:
    """By the rules and not a kernel, which would want sealed moves in seat order."""
    match, result = played.rewound(0), played.standings()
    for line in played.history:
        if (seat := line.seat) is not None and line.move is not None:
            seen = Observation(seat, match.view(seat), (), match.moves(seat))
            move = codec.encode(seen), codec.mask(seen), codec.actions.index(line.move)
            yield *move, seat, result.scores[seat], seat in result.winners, line.by is not None
        match.follow(line)


def _how_to_part(one: Codec, other: Codec) -> str | None:
    """The keyword that tells two set-ups apart, unless their rows mean the same."""
    if one.game.name != other.game.name:
        return "game="
    if one.game.players != other.game.players:
        return "players="
    # Two packs may give rows of one width, in which a card's column stands for another card.
    if one.game.pack != other.game.pack:
        return 'options={"pack": ...}'
    return None if (one.actions, one.fields) == (other.actions, other.fields) else "options="

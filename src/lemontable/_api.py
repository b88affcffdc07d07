"""The public functions: the pure core, joined to files and the system's randomness."""

import operator
import os
import secrets
import warnings
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

from lemontable import _files
from lemontable.core import match, record, sampling
from lemontable.core.bot import Bot, Observation
from lemontable.core.dealer import Stack, shuffle
from lemontable.core.errors import PackError, RecordError, RecordWarning, SetupError, quoted
from lemontable.core.game import Game
from lemontable.core.rules import Over
from lemontable.games import find_game, read_match, set_up
from lemontable.games.packs import read_pack_file
from lemontable.games.terminal import SupportsDrawing


class Match(match.Match):
    """One game in progress. Get one from `new_match` or `load_record`."""

    def save(self, path: _files.FilePath) -> None:
        """Write the record so far, secrets and all."""
        _files.write_text(path, record.record_of(self))

    def observe(self, seat: int | None) -> Observation[Any]:
        """All that a bot in this seat may know."""
        return super().observe(seat)._drawn_by(partial(_html, self.game, self.names, self.result))

    def _repr_html_(self) -> str | None:
        return _html(self.game, self.names, self.result, self.view(None))


def _html(game: Game, names: Sequence[str], result: Over | None, view: Any) -> str | None:
    if not isinstance(game.descriptor, SupportsDrawing):
        return None
    from lemontable.games.screen import Screen

    screen = Screen(game, names, "en")
    return screen.as_html(screen.position(view, result))


def new_match(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    stack: Stack | None = None,
    names: Sequence[str] | None = None,
) -> Match:
    """Start a match. `stack` gives a deck's top cards, and the rest follows the seed."""
    chosen = open_game(game, players, options)
    return Match(chosen, shuffle(chosen.rules.decks, choose_seed(seed), stack), names)


def new_bot(level: str, game: Game, *, seed: int | None = None) -> Bot:
    """A built-in bot for `match.game`."""
    if not isinstance(game, Game):
        raise SetupError(f"new_bot needs match.game, not {quoted(game)}.")
    return game.new_bot(level, choose_seed(seed))


def sample_match(game: Game, observation: Observation[Any], seed: int | None = None) -> Match:
    """A match that the observer cannot tell from the real one, with a guess at every secret."""
    if not isinstance(game, Game):
        raise SetupError(f"sample_match needs match.game, not {quoted(game)}.")
    if not isinstance(observation, Observation):
        raise SetupError(f"sample_match needs an observation, not {quoted(observation)}.")
    if not isinstance(observation.view, game.descriptor.view_type):
        raise SetupError(f"This observation is not from a game of {game.name}.")
    return sampling.sample(game, observation, choose_seed(seed), Match)


def load_record(path: _files.FilePath, upto: int | None = None) -> Match:
    """Replay a saved record, or only its first `upto` moves, into a match ready to play on."""
    if upto is not None:
        upto = whole_number(upto, "upto", least=0)
    try:
        text = _files.read_text(path, _files.MAX_RECORD_BYTES, RecordError)
        loaded, cut = read_match(text, upto=upto, kind=Match)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None
    if cut is not None:
        message = f"{path}: line {cut} is cut off, so the record ends just before it."
        warnings.warn(message, RecordWarning, stacklevel=2)
    return cast(Match, loaded)


def open_game(name: str, players: int, options: Mapping[str, Any] | None) -> Game:
    """Set a game up, reading the `pack` option's file if it names one."""
    if options is not None and not isinstance(options, Mapping):
        raise SetupError(f"options must map names to values, not {quoted(options)}.")
    rest = dict(options or {})
    pack = rest.pop("pack", None)
    players = whole_number(players, "players")
    built_in = isinstance(pack, str) and pack in find_game(name).packs and not Path(pack).is_file()
    if pack is None or built_in or isinstance(pack, Mapping):
        return set_up(name, players, rest, pack)
    if not isinstance(pack, str | os.PathLike):
        wanted = "the path of a TOML file or a built-in pack's name"
        raise PackError(f"Option pack must be {wanted}, not {quoted(pack)}.")
    try:
        return set_up(name, players, rest, read_pack_file(pack))
    except PackError as error:
        raise PackError(f"{pack}: {error}") from None


def choose_seed(seed: int | None) -> int:
    return secrets.randbits(256) if seed is None else whole_number(seed, "seed")


def whole_number(value: int, field: str, least: int | None = None) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise SetupError(f"{field} must be a whole number, not {quoted(value)}.")
    if least is not None and value < least:
        raise SetupError(f"{field} must be {least} or more, not {value}.")
    return operator.index(value)

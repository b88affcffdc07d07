"""One seat against bots, as a Gymnasium environment. See docs/bot-writers/environments.md."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lemontable._api import Match, whole_number
from lemontable.core.bot import Bot
from lemontable.core.dealer import shuffle
from lemontable.core.errors import IllegalMove, LemontableError, SetupError, quoted
from lemontable.core.game import Game
from lemontable.lab import rendering
from lemontable.lab.arena.entrants import BotMaker, find_entrant, load, maker_of
from lemontable.lab.extras import needs_extra
from lemontable.lab.race import MOVE_CAP
from lemontable.lab.spaces import Reward, Spaces, standard_name
from lemontable.lab.turns import Turns, turns_of

with needs_extra("gym"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.spaces import Box, Discrete

__all__ = ["env"]

type Numbers = NDArray[np.float32]
type Info = dict[str, Any]

# With next to no cash or a tiny move cap, a game can end before some seat has moved.
_MOST_DEALS = 200


def env(
    game: str,
    players: int = 2,
    *,
    rivals: Any = None,
    seat: int | None = None,
    options: Mapping[str, Any] | None = None,
    reward: Reward | None = None,
    move_cap: int = MOVE_CAP,
    render_mode: str | None = None,
) -> SeatEnv:
    """`rivals` is one bot for every other seat, or a list. Without `seat`, each reset draws one."""
    settings = dict(locals())
    spaces = Spaces(game, players, options, reward, move_cap)
    made = SeatEnv(spaces, rivals, seat, render_mode)
    name = f"{standard_name(game)}-v{spaces.encoding.version}"
    made.spec = EnvSpec(name, f"{__name__}:env", kwargs=settings)
    return made


class SeatEnv(gymnasium.Env[Numbers, Any]):
    metadata = {"render_modes": list(rendering.RENDER_MODES), "render_fps": 1}  # noqa: RUF012
    _turns: Turns

    def __init__(
        self, spaces: Spaces, rivals: Any, seat: int | None, render_mode: str | None
    ) -> None:
        players = spaces.game.players
        if seat is not None and whole_number(seat, "seat", least=0) >= players:
            raise SetupError(f"Seats run from 0 to {players - 1}, not {seat}.")
        self._spaces, self._fixed_seat = spaces, seat
        self._makers = _makers(rivals, spaces.game)
        self.render_mode = rendering.checked_mode(render_mode)
        self.actions, self.fields = spaces.actions, spaces.fields
        self.observation_space = Box(spaces.low, spaces.high, dtype=np.float32)
        self.action_space = Discrete(len(spaces.actions))
        self.seat = int(seat or 0)
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise LemontableError("No game has been dealt. Call reset().")
        return self._match

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Numbers, Info]:
        super().reset(seed=seed)
        if unknown := (options or {}).keys() - {"stack"}:
            raise SetupError(
                f"reset() takes only 'stack'. Give {quoted(min(unknown))} in options= when you "
                "make the environment."
            )
        for _ in range(_MOST_DEALS):
            self._deal(self._fresh_seed() if seed is None else seed, (options or {}).get("stack"))
            self._let_rivals_move()
            if self.match.result is None:
                return self._observe()
            seed = None
        raise SetupError(f"With these settings, games end before seat {self.seat} has a move.")

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, Info]:
        match, spaces = self.match, self._spaces
        if match.result is not None:
            raise LemontableError("This game is over. Call reset().")
        move = spaces.move_of(action)
        try:
            self._turns.step(move)
        except IllegalMove as refusal:
            # Gymnasium's own checks, and learners without masks, try any action in the space.
            match.stop()
            numbers, info = self._observe()
            worst = min(0, spaces.encoding.scores[0]) if spaces.reward == "score" else 0
            return numbers, float(worst), True, False, {**info, "illegal": refusal.reason}
        self._let_rivals_move()
        numbers, info = self._observe()
        if (result := self.match.result) is None:
            return numbers, 0.0, False, False, info
        capped = self._turns.capped
        return numbers, spaces.rewards(result)[self.seat], not capped, capped, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The name that sb3-contrib's MaskablePPO looks for."""
        mask = np.zeros(len(self.actions), np.bool_)
        if self.match.result is None:
            mask[self._spaces.legal(self._turns.moves(self.seat))] = True
        return mask

    def render(self) -> Any:
        return rendering.render(self.match, self.seat, self.render_mode)

    def _fresh_seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _deal(self, seed: int, stack: Any) -> None:
        game = self._spaces.game
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(game.players))
        self._match = Match(game, shuffle(game.rules.decks, seed, stack))
        self._turns = turns_of(self._match, seed, self._spaces.move_cap)
        self._bots = {
            (self.seat + place) % game.players: make(game, self._fresh_seed() % 2**31)
            for place, make in enumerate(self._makers, 1)
        }

    def _let_rivals_move(self) -> None:
        while (seat := self._turns.mover) is not None and seat != self.seat:
            move = self._bots[seat].choose(self._turns.observe(seat))
            try:
                self._turns.step(move)
            except IllegalMove as error:
                problem = f"The rival in seat {seat} played {quoted(move)}, which is illegal."
                raise LemontableError(f"{problem} {error}") from None

    def _observe(self) -> tuple[Numbers, Info]:
        if self.render_mode == "human":
            self.render()
        info = {"seat": self.seat, "action_mask": self.action_masks().view(np.int8)}
        return self._spaces.encode_view(self.match.view(self.seat)), info


def _makers(rivals: Any, game: Game) -> list[BotMaker]:
    """One for each rival, clockwise from the learner."""
    wanted = game.players - 1
    if isinstance(rivals, str) or not isinstance(rivals, Sequence):
        return [_maker(game.descriptor.usual_level if rivals is None else rivals, game)] * wanted
    if len(rivals) != wanted:
        raise SetupError(f"rivals must be one bot or a list of {wanted}, not of {len(rivals)}.")
    return [_maker(rival, game) for rival in rivals]


def _maker(rival: Any, game: Game) -> BotMaker:
    if isinstance(rival, str):
        return load(find_entrant(rival, game))
    if hasattr(rival, "choose") and not isinstance(rival, type):
        return partial(_ready_made, rival)
    if callable(rival):
        return maker_of(rival, getattr(rival, "__name__", "This rival"))
    raise SetupError(
        f"A rival is a level, 'file.py:Name', a bot or a bot's class, not {quoted(rival)}."
    )


def _ready_made(bot: Bot, game: Game, seed: int) -> Bot:
    return bot

"""Every game as a PettingZoo environment, AEC or Parallel. See docs/bot-writers/environments.md.

These play a real `Match`, so a refusal has its reason and a game can be saved as a record.
"""

import random
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lemontable._api import Match, choose_seed
from lemontable.core.dealer import shuffle
from lemontable.core.errors import IllegalMove, LemontableError, SetupError, quoted
from lemontable.games import GAMES
from lemontable.lab import rendering
from lemontable.lab.extras import needs_extra
from lemontable.lab.mirror import Mirror
from lemontable.lab.race import WAIT
from lemontable.lab.spaces import Spaces, standard_name
from lemontable.lab.turns import Turns, turns_of

with needs_extra("pettingzoo"):
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv, ParallelEnv

__all__ = ["env", "parallel_env"]

type Observed = dict[str, NDArray[Any]]


def env(game: str, players: int = 2, **settings: Any) -> AECEnv[str, Observed, int]:
    """One agent moves at a time. Settings: `options`, `reward`, `move_cap` and `render_mode`."""
    return _InTurn(game, players, **settings)


def parallel_env(game: str, players: int = 2, **settings: Any) -> ParallelEnv[str, Observed, int]:
    """Every agent moves at each step, and those with nothing to do wait. Settings as for `env`."""
    return _AtOnce(game, players, **settings)


class _Actions(Discrete):
    """In parallel, a sample with no mask is one that the agent's last observation allowed."""

    legal: NDArray[np.int8] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        return super().sample(
            self.legal if mask is None and probability is None else mask, probability
        )


class _Table:
    """What the two kinds of environment share."""

    _turns: Turns
    _match: Match | None = None
    _lines_played = 0

    def __init__(
        self, game: str, players: int, *, render_mode: str | None = None, **settings: Any
    ) -> None:
        stem, _, version = str(game).rpartition("_v")
        versioned = next((name for name in GAMES if standard_name(name) == stem), None)
        self._spaces = spaces = Spaces(versioned or game, players, **settings)
        name = f"{standard_name(spaces.game.name)}_v{spaces.encoding.version}"
        if versioned and game != name:
            raise SetupError(f"This Lemontable has {name}, and no version {quoted(version)}.")
        self.metadata = {
            "name": name,
            "render_modes": list(rendering.RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode, self.fields = rendering.checked_mode(render_mode), spaces.fields
        self.actions = self._actions_in(spaces)
        self.possible_agents = [f"player_{seat}" for seat in range(spaces.game.players)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces: Any = {agent: _Actions(len(self.actions)) for agent in self._seats}
        self.observation_spaces: Any = {
            agent: Dict(
                observation=Box(spaces.low, spaces.high, dtype=np.float32),
                action_mask=Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }
        seats = spaces.game.players
        self.state_space = Box(np.tile(spaces.low, seats), np.tile(spaces.high, seats))
        self._seeds = random.Random(choose_seed(None))
        self._mirror = Mirror(spaces)

    @property
    def match(self) -> Match:
        if self._match is None:
            raise LemontableError("No game has been dealt. Call reset().")
        return self._match

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def render(self) -> str | None:
        """What a spectator sees."""
        return rendering.render(self.match, None, self.render_mode)

    def state(self) -> NDArray[np.float32]:
        """Every agent's observation, in seat order, for a central critic."""
        self._check_in_step()
        seats = self._seats.values()
        return np.concatenate([self._mirror.observation(self.match, seat) for seat in seats])

    def close(self) -> None:
        pass

    def _actions_in(self, spaces: Spaces) -> tuple[str, ...]:
        return spaces.actions

    def _deal(self, seed: int | None, options: Mapping[str, Any] | None) -> None:
        game, options = self._spaces.game, options or {}
        if fixed := [name for name in options if name in game.options or name == "pack"]:
            raise SetupError(f"Give {fixed[0]} in options= when you make the environment.")
        # Not an error, since PettingZoo's own checks pass an option that nobody knows.
        for name in options.keys() - {"stack"}:
            warnings.warn(f"reset() takes only 'stack', and ignores {quoted(name)}.", stacklevel=3)
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds = random.Random(f"{choose_seed(seed)}/resets")
        self._match = Match(game, shuffle(game.rules.decks, seed, options.get("stack")))
        self._turns = turns_of(self.match, seed, self._spaces.move_cap)
        self.agents = self.possible_agents.copy()
        self._lines_played = 0

    def _catch_up(self) -> None:
        self._lines_played += len(self.match.history_after(self._lines_played))

    def _check_in_step(self) -> None:
        if self.match.history_after(self._lines_played):
            raise LemontableError(
                "This environment's match was played on directly, so the two are out of step. "
                "Call reset(), and look ahead on match.copy()."
            )

    def _observe(self, agent: str, moving: bool) -> Observed:
        self._check_in_step()
        seat, mask = self._seats[agent], np.zeros(len(self.actions), np.int8)
        if moving:
            mask[self._spaces.legal(self._turns.moves(seat))] = 1
        return {"observation": self._mirror.observation(self.match, seat), "action_mask": mask}

    def _move(self, agent: str, action: Any) -> str:
        if not hasattr(action, "__index__") or not 0 <= action < len(self.actions):
            last = len(self.actions) - 1
            reason = f"{agent} must play an action from 0 to {last}, not {quoted(action)}."
            raise IllegalMove("illegal-action", reason, {"last": last})
        return self.actions[int(action)]

    def _outcome(self) -> tuple[dict[str, float], dict[str, bool], dict[str, bool]]:
        """Rewards, terminations and truncations."""
        result, capped = self.match.result, self._turns.capped
        rewards = self._spaces.rewards(result) if result else [0.0] * len(self.agents)
        return (
            dict(zip(self.agents, rewards, strict=True)),
            dict.fromkeys(self.agents, result is not None and not capped),
            dict.fromkeys(self.agents, capped),
        )


class _InTurn(_Table, AECEnv[str, Observed, int]):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed, options)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._note_outcome()
        self._pass_turn()

    def observe(self, agent: str) -> Observed:
        return self._observe(agent, self.match.result is None and agent == self.agent_selection)

    def step(self, action: int | None) -> None:
        self._check_in_step()
        if self.match.result is not None:
            self._was_dead_step(action)
            return
        self._turns.step(self._move(self.agent_selection, action))
        self._catch_up()
        self._pass_turn()

    def _note_outcome(self) -> None:
        self.rewards, self.terminations, self.truncations = self._outcome()
        # Only the last move is rewarded, so there is never anything to add up.
        self._cumulative_rewards = self.rewards.copy()

    def _pass_turn(self) -> None:
        if self.match.result is not None:
            self._note_outcome()
        self.agent_selection = self.possible_agents[self._turns.mover or 0]
        if self.render_mode == "human":
            self.render()


class _AtOnce(_Table, ParallelEnv[str, Observed, int]):  # type: ignore[misc]
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observed], dict[str, dict[str, Any]]]:
        self._deal(seed, options)
        return self._observe_all(), {agent: {"late": False} for agent in self.agents}

    def step(self, actions: dict[str, int]) -> Any:
        if not self.agents:
            raise LemontableError("No game is in progress. Call reset().")
        self._check_in_step()
        if strangers := [agent for agent in actions if agent not in self._seats]:
            raise LemontableError(f"{quoted(strangers[0])} is not one of {', '.join(self._seats)}.")
        moves = {self._seats[agent]: self._move(agent, action) for agent, action in actions.items()}
        late = self._turns.step_together(moves)
        self._catch_up()
        infos = {agent: {"late": seat in late} for agent, seat in self._seats.items()}
        stepped = self._observe_all(), *self._outcome(), infos
        if self.match.result is not None:
            self.agents = []
        return stepped

    def _actions_in(self, spaces: Spaces) -> tuple[str, ...]:
        return (*spaces.encoding.actions, WAIT)

    def _observe(self, agent: str, moving: bool) -> Observed:
        seen = super()._observe(agent, moving)
        if not moving:
            seen["action_mask"][self.actions.index(WAIT)] = 1
        self.action_spaces[agent].legal = seen["action_mask"].copy()
        return seen

    def _observe_all(self) -> dict[str, Observed]:
        if self.render_mode == "human":
            self.render()
        return {a: self._observe(a, seat in self.match.waiting) for a, seat in self._seats.items()}

"""Every game in OpenSpiel, with explicit chance. See docs/bot-writers/environments.md."""

import random
from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar

import msgspec
import numpy as np

from lemontable.core.errors import IllegalMove, SetupError
from lemontable.core.game import Descriptor
from lemontable.games import GAMES
from lemontable.lab.chance_match import MOVER, ChanceMatch, Step
from lemontable.lab.extras import needs_extra
from lemontable.lab.race import MOVE_CAP
from lemontable.lab.spaces import Spaces, standard_name

with needs_extra("openspiel"):
    import pyspiel

__all__ = ["register"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def register() -> None:
    """Let `pyspiel.load_game` find `lemontable_good_deals` and the rest. Safe to call again."""
    for name, descriptor in GAMES.items():
        if standard_name(name) not in pyspiel.registered_names():
            pyspiel.register_game(_game_type(descriptor, shared_win=True), _game_class(name))


def _parameters(descriptor: Descriptor) -> dict[str, Any]:
    parameters = {"players": 2, "reward": "", **{o.name: o.default for o in descriptor.options}}
    if descriptor.pack_type is not None:
        parameters["pack"] = ""
    if descriptor.real_time:
        parameters["move_cap"] = MOVE_CAP
    return parameters


def _game_type(descriptor: Descriptor, shared_win: bool) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=standard_name(descriptor.name),
        long_name=f"Lemontable {descriptor.name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.CONSTANT_SUM if shared_win else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=descriptor.player_counts[-1],
        min_num_players=descriptor.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(descriptor),
    )


class _Numbered(Spaces):
    """Chance's outcomes get numbers too."""

    def __init__(self, *setup: Any) -> None:
        super().__init__(*setup)
        decks = {**self.game.rules.decks, MOVER: range(self.game.players * self.racing)}
        self.outcomes = list(
            dict.fromkeys((d, card) for d, cards in decks.items() for card in cards)
        )
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}

    def number(self, step: Step) -> int:
        return self.numbers[step] if isinstance(step, str) else self.outcome_numbers[step]


class _Game(pyspiel.Game):  # type: ignore[misc]
    descriptor: ClassVar[Descriptor]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = {**_parameters(self.descriptor), **(params or {})}
        players, reward = options.pop("players"), options.pop("reward") or None
        move_cap = options.pop("move_cap", MOVE_CAP)
        options["pack"] = options.get("pack") or None
        self.spaces = spaces = _Numbered(self.descriptor.name, players, options, reward, move_cap)
        shared_win = spaces.reward == "win"
        lowest, highest = (0, 1) if shared_win else spaces.encoding.scores
        cards = sum(map(len, spaces.game.rules.decks.values()))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(spaces.actions),
            max_chance_outcomes=len(spaces.outcomes),
            num_players=players,
            min_utility=float(min(lowest, 0)),
            max_utility=float(highest),
            utility_sum=1.0 if shared_win else None,
            # OpenSpiel takes this as the limit on a Python game's chance nodes too.
            max_game_length=(spaces.encoding.longest or spaces.move_cap) + cards,
        )
        super().__init__(_game_type(self.descriptor, shared_win), info, params or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (standard_name(self.descriptor.name), self.get_parameters())

    def new_initial_state(self) -> _State:
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves the type out for its default.
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if (
            params
            or not kind.public_info
            or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise SetupError("An observer sees what one seat sees, and takes no parameters.")
        return _Observer(self.spaces, kind.perfect_recall)


@cache
def _game_class(name: str) -> type[_Game]:
    """OpenSpiel makes a game by calling its class with the parameters alone."""
    return type(standard_name(name), (_Game,), {"descriptor": GAMES[name]})


def _load(name: str, params: dict[str, Any]) -> Any:
    register()
    return pyspiel.load_game(name, params)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.position = ChanceMatch(game.spaces)

    @property
    def _spaces(self) -> _Numbered:
        return self.position.spaces  # type: ignore[return-value]

    def current_player(self) -> int:
        if self.position.mover is not None:
            return self.position.mover
        return _TERMINAL if self.is_terminal() else _CHANCE

    def is_terminal(self) -> bool:
        return self.position.match.result is not None

    def returns(self) -> list[float]:
        result = self.position.match.result
        return self._spaces.rewards(result) if result else [0.0] * self._spaces.game.players

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._spaces.legal(self.position.moves()))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self._spaces.outcome_numbers
        return sorted([(numbers[step], odds) for step, odds in self.position.outcomes().items()])

    def _apply_action(self, action: int) -> None:
        position, by_chance = self.position, self.position.mover is None
        steps = self._spaces.outcomes if by_chance else self._spaces.actions
        if not 0 <= action < len(steps) or (by_chance and not position.may_happen(steps[action])):
            reason = f"Action {action} is not among legal_actions()."
            raise IllegalMove("illegal-action", reason, {"action": action})
        position.take(steps[action])

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return " ".join(map(str, self._spaces.outcomes[action]))
        return self._spaces.actions[action]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> _State:
        state: _State = self.get_game().new_initial_state()
        for step in self.position.another_past(player, random.Random(sampler())):
            state.apply_action(self._spaces.number(step))
        return state

    def __str__(self) -> str:
        return "\n".join(self._action_to_string(s.player, s.action) for s in self.full_history())


class _Observer:
    def __init__(self, spaces: Spaces, perfect_recall: bool) -> None:
        self.spaces, self.perfect_recall = spaces, perfect_recall
        self.tensor = np.zeros(0 if perfect_recall else len(spaces.high), np.float32)
        parts = {} if perfect_recall else spaces.fields
        self.dict = {name: self.tensor[part] for name, part in parts.items()}

    def set_from(self, state: _State, player: int) -> None:
        if state.position.started and not self.perfect_recall:
            self.tensor[:] = self.spaces.encode_view(state.position.match.view(player))
        else:
            self.tensor[:] = 0

    def string_from(self, state: _State, player: int) -> str:
        position = state.position
        if self.perfect_recall:
            return position.knowledge(player)
        return msgspec.json.encode(position.match.view(player)).decode() if position.started else ""

"""Plays games on `Batch`, and works out what each move should teach."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import numpy as np

from lemontable.games.good_deals.expert.network import PHASES, Network
from lemontable.games.good_deals.expert.positions import Array, Reader, joined, pick
from lemontable.games.good_deals.pack import PRODUCTS
from lemontable.games.good_deals.rules import START_CASH, DealsRules
from lemontable.lab.batch import Batch
from training.settings import Settings
from training.sparring import TRAITS, plain_moves, random_moves

LEARNER, RIVAL, PLAIN = range(3)


class Examples(NamedTuple):
    """A row for each position of one phase. Where `chose` is false, only its values are taught."""

    inputs: Array
    legal: Array
    present: Array
    guess: Array
    choice: Array
    chance: Array
    chose: Array
    advantage: Array
    scores: Array
    wins: Array


class Table:
    def __init__(
        self, players: int, options: dict[str, Any], size: int, places: int, seed: int
    ) -> None:
        self.batch = Batch("good-deals", players, size, seed, options=options, threads=1)
        self.reader = Reader(cast(DealsRules, self.batch.game.rules), places)
        self.step = self.batch.reset()

    def scatter(self, chance: np.random.Generator) -> None:
        """Put the games out of step, or each lesson would teach only one round.

        Random games are short, so each game really starts when its random moves stop.
        """
        starts, traits = chance.integers(120, size=self.batch.size), np.full((TRAITS, 1), 0.3)
        for step in range(120):
            plain = plain_moves(self.reader.read(self.step.observation), traits, chance)
            wild = random_moves(self.step.mask, chance)
            self.step = self.batch.step(np.where(step < starts, wild, plain))

    def mid_round(self) -> Array:
        seen, fields = self.step.observation, self.batch.fields
        return np.asarray((seen[:, fields["bid"]] + seen[:, fields["sealed"]]).any(axis=1))


class Turn:
    """One decision in every game. Values are by score or win, then seat, then game."""

    def __init__(self, tables: Sequence[Table], learner: Network) -> None:
        self.now = now = joined([table.reader.read(table.step.observation) for table in tables])
        self.opens = ~np.concatenate([table.mid_round() for table in tables])
        games, opening = np.arange(len(now)), np.flatnonzero(self.opens)
        # A round's first position is also valued face down, which tells the deal's luck apart.
        self.all = joined([now, now[opening].face_down()])
        self.game = np.concatenate([games, opening])
        values = np.empty((2, learner.places, len(self.all)), np.float32)
        self.phases = {}
        for phase, describe in PHASES.items():
            if len(rows := np.flatnonzero(self.all.selling == (phase == "selling"))):
                part = self.all[rows]
                shown = describe(part)
                opinion = learner.opinion(phase, part, shown)
                values[0][:, rows] = part.by_seat(opinion.scores)
                values[1][:, rows] = part.by_seat(opinion.wins)
                self.phases[phase] = rows, shown, opinion
        self.value = values[..., games]
        self.before_deal = self.value.copy()
        self.before_deal[..., opening] = values[..., len(now) :]
        self.choice, self.chance = np.zeros(len(self.all), int), np.ones(len(self.all), np.float32)
        self.own, self.slipped, self.done = np.zeros((3, len(now)), bool)
        self.result = np.zeros_like(self.value)


class SelfPlay:
    """With `one_seat`, the learner has one seat of each game and the rival has the rest."""

    def __init__(
        self, settings: Settings, learner: Network, seed: int, *, one_seat: bool = False
    ) -> None:
        self.settings, self.learner, self._one_seat = settings, learner, one_seat
        self._chance = np.random.default_rng(seed)
        self._tables = [self._short_table() for _ in range(settings.short_tables)]
        self._tables += [self._table(*table) for table in settings.tables]
        for table in self._tables[settings.short_tables :]:
            table.scatter(self._chance)
        self._edges = np.cumsum([table.batch.size for table in self._tables])
        self._roles = np.zeros((learner.places, self._edges[-1]), int)
        self._traits = np.zeros((TRAITS, self._edges[-1]))
        self._recast(np.arange(self._edges[-1]))
        self._lessons, self.decisions_a_lesson = 0, settings.steps * int(self._edges[-1])

    def lesson(self, rival: Network) -> dict[str, Examples]:
        self._lessons += 1
        if (due := self._lessons % 6) < self.settings.short_tables:
            self._tables[due] = self._short_table()
        turns = [Turn(self._tables, self.learner)]
        for _ in range(self.settings.steps):
            self._move(turns[-1], rival)
            turns.append(Turn(self._tables, self.learner))
        return self._examples(turns)

    def _table(self, players: int, options: dict[str, Any], size: int) -> Table:
        return Table(players, options, size, self.learner.places, int(self._chance.integers(2**62)))

    def _short_table(self) -> Table:
        chance = self._chance
        players = int(chance.choice([players for players, *_ in self.settings.tables]))
        most = PRODUCTS // players
        rounds = int(chance.integers(1, min(most, 6) + 1) if chance.random() < 0.85 else most)
        cash = [START_CASH * rounds // most, START_CASH, int(chance.integers(1, START_CASH))]
        options = {
            "rounds": rounds,
            "start_cash": int(chance.choice(cash, p=[0.55, 0.15, 0.3])),
            "raise_rule": "any" if chance.random() < 0.2 else "top",
            "challenge": chance.random() < 0.2,
        }
        return self._table(players, options, self.settings.short_games)

    def _recast(self, games: Array) -> None:
        places, past, plain = len(self._roles), self.settings.past_share, self.settings.plain_share
        shares = [1 - past - plain, past, plain]
        self._roles[:, games] = self._chance.choice(3, (places, len(games)), p=shares)
        if self._one_seat:
            self._roles[:, games] = np.where(
                np.arange(places)[:, None] == games % 2, LEARNER, RIVAL
            )
        self._traits[:, games] = self._chance.random((TRAITS, len(games)))

    def _move(self, turn: Turn, rival: Network) -> None:
        now, chance, settings = turn.now, self._chance, self.settings
        role, whim = pick(self._roles, now.seat), chance.random(len(now))
        turn.slipped = whim < settings.slips + settings.blunders
        turn.own = (role == LEARNER) & ~turn.slipped
        moves = np.zeros(len(turn.all), int)
        for rows, shown, opinion in turn.phases.values():
            slipped = turn.slipped[turn.game[rows]]
            erring = opinion._replace(chances=np.where(slipped, shown.legal, opinion.chances))
            turn.choice[rows] = choice = erring.draw(chance.random(len(rows)))
            turn.chance[rows], moves[rows] = (
                pick(opinion.chances, choice),
                pick(shown.moves, choice),
            )
        moves = moves[: len(now)]
        for selling in (False, True):
            if len(rows := np.flatnonzero((role == RIVAL) & (now.selling == selling))):
                moves[rows] = rival.consider(now[rows]).play(chance.random(len(rows)))
        if len(rows := np.flatnonzero(role == PLAIN)):
            moves[rows] = plain_moves(now[rows], self._traits[:, rows], chance)
        rows = np.flatnonzero(whim < settings.blunders)
        masks = np.concatenate([table.step.mask for table in self._tables])[rows]
        moves[rows] = random_moves(masks, chance)

        for table, end in zip(self._tables, self._edges, strict=True):
            games = slice(end - table.batch.size, end)
            table.step = step = table.batch.step(moves[games])
            turn.done[games] = step.done
            turn.result[:, : step.scores.shape[1], games] = step.scores.T, step.reward.T
        self._recast(np.flatnonzero(turn.done))

    def _examples(self, turns: list[Turn]) -> dict[str, Examples]:
        """Two traces run back through the turns: one for values, and one for advantages.

        Values stop at any move that was not the learner's own, so they stay those of self-play.
        Advantages follow what rivals really did, but leave out the luck of each deal.
        """
        parts: dict[str, list[Examples]] = {phase: [] for phase in PHASES}
        after = turns[-1]
        target, gain = after.value, np.zeros_like(after.value)
        for turn in reversed(turns[:-1]):
            # Nothing can be read from a sale until the last seller has sealed.
            trace = np.where(after.now.selling & ~after.opens, 1, self.settings.trace)
            trace = trace.astype(np.float32)
            target = np.where(turn.done, turn.result, after.value + trace * (target - after.value))
            gain = np.where(turn.done, turn.result, after.before_deal + trace * gain) - turn.value
            if not self._one_seat:
                target = np.where(turn.own, target, turn.value)
            gain *= ~turn.slipped
            for phase in turn.phases:
                parts[phase].append(self._taught(turn, phase, target, gain))
            after = turn
        return {
            phase: Examples(*map(np.concatenate, zip(*examples, strict=True)))
            for phase, examples in parts.items()
            if examples
        }

    def _taught(self, turn: Turn, phase: str, target: Array, gain: Array) -> Examples:
        now, (rows, shown, _) = turn.now, turn.phases[phase]
        lead = pick(gain[0], now.seat) - self.settings.rivalry * gain[0].sum(axis=0) / now.players
        advantage = lead / now.deck_size + self.settings.win_bonus * pick(gain[1], now.seat)
        seats = np.where(now.present, (now.places + now.seat) % now.players, now.places)
        kept = np.flatnonzero((turn.own[turn.game] | self._one_seat)[rows] | (rows >= len(now)))
        rows, game = rows[kept], turn.game[rows[kept]]
        return Examples(
            inputs=shown.inputs.T[kept],
            legal=shown.legal.T[kept],
            present=now.present.T[game],
            guess=(shown.guess[:, kept] / now.deck_size[game]).T,
            choice=turn.choice[rows],
            chance=turn.chance[rows],
            chose=turn.own[game] & (rows < len(now)),
            advantage=advantage[game],
            scores=(pick(target[0], seats) / now.deck_size).T[game],
            wins=pick(target[1], seats).T[game],
        )

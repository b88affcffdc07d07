"""Good Deals' coach. Its values are the expert's, and suppose that experts play the rest."""

from dataclasses import replace
from statistics import fmean
from typing import cast

import numpy as np

from lemontable.analysis.account import Account
from lemontable.analysis.books import Books
from lemontable.analysis.coach import Coach, Step, retrace, was_stopped
from lemontable.analysis.money import MoneyReview
from lemontable.analysis.review import Grade, Hint, Phrase, Progress
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.games.good_deals.auction import Auction
from lemontable.games.good_deals.coach.choices import Choices
from lemontable.games.good_deals.encoding import DealsEncoding
from lemontable.games.good_deals.expert.lookahead import worth
from lemontable.games.good_deals.expert.network import network_for
from lemontable.games.good_deals.expert.positions import Array, Positions, Reader, joined
from lemontable.games.good_deals.notes import challenge_on
from lemontable.games.good_deals.rules import DealsRules, State
from lemontable.games.good_deals.view import DealsView, ProductsBought, ProductsSold


class GameCoach(Coach):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.rules, self.network = cast(DealsRules, game.rules), network_for(game.players)
        self._reader = Reader(self.rules, self.network.places)
        self._read_ahead: _Bookkeeper | None = None

    def grade(self, observation: Observation[DealsView], move: str) -> Grade:
        return self.choices(observation).judge(move).grade

    def hint(self, observation: Observation[DealsView]) -> Hint:
        return self.choices(observation).hint()

    def read_ahead(self, match: Match) -> None:
        self._read_ahead = self._follow(match, lambda done: None)

    def review(self, match: Match, progress: Progress) -> MoneyReview:
        keeper, steps = self._follow(match, progress), [Phrase("coach-start")]
        for step in keeper.steps:
            if step.deck:
                ended = step.after.sold if step.deck == "checks" else step.after.bought
                steps.append(Phrase(f"good-deals-round-{step.deck}", {"round": len(ended) + 1}))
        return MoneyReview(
            game=self.game.name,
            names=match.names,
            stopped=was_stopped(match),
            exact=False,
            lowest_score=DealsEncoding(self.rules).scores[0],
            method=Phrase("coach-method"),
            steps=tuple(steps),
            seats=keeper.close(),
        )

    def choices(self, observation: Observation[DealsView]) -> Choices:
        return Choices(self.network, self.position(observation.view), self.game.pack, observation)

    def position(self, view: DealsView) -> Positions:
        """Without the challenge, since the network knows only the built-in pack's cards."""
        return replace(self._reader.view(view), challenge=np.zeros(1, bool))

    def _follow(self, match: Match, progress: Progress) -> _Bookkeeper:
        """Goes on from what was read ahead, if this match began that way."""
        keeper, self._read_ahead = self._read_ahead, None
        steps = retrace(match, progress)
        if keeper is None or any(step != next(steps, None) for step in keeper.steps):
            keeper, steps = _Bookkeeper(self), retrace(match, progress)
        for step in steps:
            keeper.follow(step)
        return keeper


class _Bookkeeper:
    """Books each step of a game by what it did to every seat's worth, before the challenge."""

    def __init__(self, coach: GameCoach) -> None:
        self._coach, self._rules = coach, coach.rules
        self.steps: list[Step[State]] = []
        self._books: list[Books] = []
        self._worths = np.zeros(coach.game.players)

    def follow(self, step: Step[State]) -> None:
        self.steps.append(step)
        scores = self._rules.standings(step.after).scores
        if step.deck == "challenges":
            self._challenge(step.after)
        elif step.deck:
            self._deal(step.after)
        else:
            self._move(step)
            if step.after.phase in ("challenge", "over"):
                self._book("rivals", np.array(scores, float))
        ended = any(isinstance(event, ProductsBought | ProductsSold) for event in step.events)
        if ended or step.deck == "challenges":
            for books, score in zip(self._books, scores, strict=True):
                books.history.append(score)

    def close(self) -> tuple[Account, ...]:
        state, accounts = self.steps[-1].after, []
        for seat, score in enumerate(self._rules.standings(state).scores):
            books, worth = self._books[seat], float(self._worths[seat])
            worth = score if state.phase == "over" else worth + self._usual_challenge(worth)
            accounts.append(books.close(score, worth))
        return tuple(accounts)

    def _deal(self, state: State) -> None:
        mover = state.sale.choosing[0] if state.sale else cast(Auction, state.auction).turn
        dealt = self._coach.position(self._rules.view(state, mover))
        both = worth(self._coach.network, joined([dealt.face_down(), dealt]))
        before, after = both[: self._rules.players].T.astype(float)
        if not self._books:
            self._worths, cash = before, self._rules.start_cash
            self._books = [Books(w + self._usual_challenge(w), [cash]) for w in before.tolist()]
        self._book("rivals", before)
        self._book("luck", after)

    def _move(self, step: Step[State]) -> None:
        seat, auction = cast(int, step.line.seat), step.before.auction
        choices = self._coach.choices(self._coach.observe(step.before, seat))
        grade, after = choices.judge(cast(str, step.line.move))
        self._books[seat].note(grade, step)
        self._worths[seat] -= grade.cost
        if auction:
            # An opener has had no rival's move to credit, so its gain is left to the residue.
            if not any(auction.bids):
                self._worths[seat] = after[seat]
            self._book("rivals", after[: self._rules.players])

    def _challenge(self, state: State) -> None:
        cards = self._rules.challenge_cards.values()
        for books, shop in zip(self._books, self._rules.view(state, None).shops, strict=True):
            assert shop.challenge is not None
            usual = fmean(challenge_on(shop.notes, card) for card in cards)
            books.luck += shop.challenge.amount - usual

    def _usual_challenge(self, worth: float) -> float:
        """For a player who buys in every round and spends all their cash."""
        rules = self._rules
        cards = rules.challenge_cards.values() if rules.challenge else ()
        results = [card.result(rules.rounds, rules.start_cash, round(worth)) for card in cards]
        return fmean(results or [0])

    def _book(self, term: str, worths: Array) -> None:
        for books, change in zip(self._books, (worths - self._worths).tolist(), strict=True):
            setattr(books, term, getattr(books, term) + change)
        self._worths = worths

"""Lemonade Stand's coach. It books each step of a game by what it did to a stand's worth."""

from functools import cached_property
from statistics import fmean
from typing import cast

from msgspec.structs import replace

from lemontable.analysis.books import Books
from lemontable.analysis.coach import Coach, Step, retrace, was_stopped
from lemontable.analysis.money import MoneyReview
from lemontable.analysis.review import Grade, Hint, Phrase, Progress
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.core.tuples import put
from lemontable.games.lemonade_stand.coach.choices import Choices, sample_of, unseen_dollars
from lemontable.games.lemonade_stand.rules import DOLLAR, NICKEL, StandRules, State
from lemontable.games.lemonade_stand.values import Morning, StandValues, values_for
from lemontable.games.lemonade_stand.view import StandView


class GameCoach(Coach):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.rules = cast(StandRules, game.rules)

    @cached_property
    def values(self) -> StandValues:
        return values_for(self.game)

    @cached_property
    def exact(self) -> bool:
        return self.values.exact and not self.rules.start().dollars_left

    def grade(self, observation: Observation[StandView], move: str) -> Grade:
        return self.choices(observation).grade(move)

    def hint(self, observation: Observation[StandView]) -> Hint:
        return self.choices(observation).hint()

    def review(self, match: Match, progress: Progress) -> MoneyReview:
        rules, state = self.rules, self.rules.start()
        books = [
            Books(self._before_the_deal(seat), [s.score]) for seat, s in enumerate(state.stands)
        ]
        for step in retrace(match, progress):
            state = step.after
            if step.deck == "dollars":
                for seat in set(step.before.drawing):
                    books[seat].luck += self._dollar_luck(step, seat)
            elif step.deck == "weather":
                for seat, own in enumerate(books):
                    self._book_weather(step, seat, own)
            else:
                mover, move = cast(int, step.line.seat), cast(str, step.line.move)
                books[mover].note(self.grade(self.observe(step.before, mover), move), step)
        return MoneyReview(
            game=self.game.name,
            names=match.names,
            stopped=was_stopped(match),
            exact=self.exact,
            contested=False,
            lowest_score=DOLLAR + NICKEL,
            method=Phrase("coach-method-exact" if self.exact else "coach-method-estimated"),
            steps=(
                Phrase("coach-start"),
                *(
                    Phrase("lemonade-stand-round-weather", {"round": day + 1})
                    for day in range(rules.days)
                ),
            )[: len(state.ledger) + 2],
            seats=tuple(
                own.close(stand.score, self._worth(state, seat))
                for seat, (own, stand) in enumerate(zip(books, state.stands, strict=True))
            ),
        )

    def choices(self, observation: Observation[StandView]) -> Choices:
        return Choices(self.rules, self.values, observation, exact=self.exact)

    def _before_the_deal(self, seat: int) -> float:
        start = self.rules.start()
        hands = [(card,) for card in start.dollars_left] if seat in start.drawing else [()]
        return fmean(self.values.before_weather(self.rules.start_cents, hand) for hand in hands)

    def _worth(self, state: State, seat: int) -> float:
        stand = state.stands[seat]
        if not state.forecast:
            return self.values.before_weather(stand.cash, stand.cards)
        position = Morning.of(self.rules.view(state, seat), seat)
        if stand.plan is None:
            return self.values.best(position)
        return float(self.values.plans(position)[self.values.outlook.plans.index(stand.plan)])

    def _dollar_luck(self, step: Step[State], seat: int) -> float:
        """Each card drawn, against every card that the seat could not rule out."""
        state, luck = step.before, 0.0
        if not state.forecast:
            return self._worth(step.after, seat) - self._before_the_deal(seat)
        for owner, card in zip(step.before.drawing, step.cards, strict=True):
            if owner == seat:
                unseen = unseen_dollars(self.rules, self.rules.view(state, seat))
                worths = {
                    c: self._worth(_given(state, seat, c), seat) for c in {*unseen, int(card)}
                }
                luck += worths[int(card)] - fmean(worths[c] for c in unseen)
                state = _given(state, seat, int(card))
        return luck

    def _book_weather(self, step: Step[State], seat: int, books: Books) -> None:
        """Luck is reckoned without rivals' cards, and then they take or add what they did."""
        before = step.before
        stands = [replace(stand, laid=()) for stand in before.stands]
        alone = replace(before, stands=put(tuple(stands), seat, before.stands[seat]))
        cards = before.weather_left
        if not self.exact:
            cards = sample_of(tuple(sorted(cards, key=lambda c: self.rules.till.weather[c].arrow)))
        worths = {
            card: self._worth(self.rules.deal(alone, (card,))[0], seat)
            for card in {*cards, int(step.cards[0])}
        }
        turned = worths[int(step.cards[0])]
        books.luck += turned - fmean(worths[card] for card in cards)
        books.rivals += self._worth(step.after, seat) - turned
        if before.forecast:
            books.history.append(step.after.stands[seat].score)


def _given(state: State, seat: int, card: int) -> State:
    stand = state.stands[seat]
    stand = replace(stand, cards=tuple(sorted((*stand.cards, card))))
    return replace(state, stands=put(state.stands, seat, stand))

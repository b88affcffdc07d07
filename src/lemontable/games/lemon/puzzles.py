"""The races' puzzles: the swap that finishes the pile in hand soonest, with the cards in sight."""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import cast

from lemontable.analysis.puzzles import Judge, Setter, Stage
from lemontable.analysis.review import Grade, Phrase
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.core.notation import verb_of
from lemontable.core.tuples import without
from lemontable.games.lemon.coach import advice
from lemontable.games.lemon.decks import SET_SIZE, Pile
from lemontable.games.lemon.rules import RaceRules
from lemontable.games.lemon.view import RaceView

# By level: the kind of move, and how many swaps finish the pile.
_CASES = {1: ("take", 1), 2: ("take", 1), 3: ("drop", 1), 4: ("take", 2), 5: ("drop", 2)}


class RaceSetter(Setter):
    # Three players can have a larger middle to search.
    stages = tuple(
        Stage(n, (1, inf), seats) for n, seats in ((2, 2), (4, 2), (4, 2), (4, 3), (3, 3))
    )
    tried = 0.5

    def judge(self, game: Game, observation: Observation[RaceView]) -> Judge | None:
        """Only where exactly one set is in sight with two or more of its cards in hand."""
        view, deck = observation.view, cast(RaceRules, game.rules).deck
        sets = [
            cards
            for cards in dict.fromkeys(deck.set_of[card] for card in view.hand)
            if len(_lacking(cards, view.hand)) <= 2 and not _lacking(cards, view.hand + view.middle)
        ]
        if len(sets) != 1 or len(view.hand) < SET_SIZE - 1:
            return None
        needed = _lacking(sets[0], view.hand)
        if len(view.hand) < SET_SIZE:
            right = [f"take {card}" for card in needed]
        else:
            right = [f"drop {card}" for card in _lacking(view.hand, sets[0])]
        if not right or right[0] not in observation.moves:
            return None
        return Judge(right[0], partial(_grade, right, len(needed)), len(needed))

    def decoys(self, observation: Observation[RaceView], judge: Judge, level: int) -> Sequence[str]:
        best, verb = judge.best, verb_of(judge.best)
        if level and _CASES[level] != (verb, judge.depth):
            return ()
        return [move for move in observation.moves if move.startswith(verb) and move != best]

    def question(self, observation: Observation[RaceView]) -> Phrase:
        return Phrase("puzzle-ask")


def _lacking(wanted: Pile, cards: Pile) -> Pile:
    for card in cards:
        if card in wanted:
            wanted = without(wanted, (card,))
    return wanted


def _grade(right: Sequence[str], needed: int, move: str) -> Grade:
    """A wrong move costs one swap, and one that passes up a finishing card counts double."""
    verb = verb_of(move)
    # An Uno or a catch leaves the chance open, and a pile two swaps away may fairly wait.
    fair = verb in ("uno", "catch") or (verb in ("look", "rest") and needed > 1)
    cost = 0 if move in right or fair else 2 if needed == 1 else 1
    fault = f"not-{verb}" if verb in ("take", "drop") else "not-here"
    reason = f"{verb}-{needed}" if move in right else fault
    return Grade(
        move=move,
        best=right[0] if cost else move,
        cost=cost,
        uncertainty=0,
        stakes=1,
        verdict="mistake" if cost else "best",
        idea="",
        remark=Phrase(f"puzzle-why-{reason}" if cost or move in right else "coach-close"),
        played=advice(move),
        better=advice(right[0]),
    )

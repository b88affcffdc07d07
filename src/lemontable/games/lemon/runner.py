"""Follows one seat through a race: its work on each pile, its waits, chances and catches."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from lemontable.analysis.coach import Step
from lemontable.analysis.credit import made_by, played_for, stand_in, stand_in_notes
from lemontable.analysis.review import Phrase, highlights_of
from lemontable.core.match import Line, Match
from lemontable.core.notation import verb_of
from lemontable.games.lemon.decks import Deck, Pile, parts_of
from lemontable.games.lemon.pointers import praise, tip
from lemontable.games.lemon.review import Catch, Chance, Outcome, PileWork, Run
from lemontable.games.lemon.rules import RaceRules, State
from lemontable.games.lemon.view import CardTaken, Caught, PileFinished


@dataclass
class _Spell:
    """A time for which a finishing card lay in the middle, or the seat was frozen."""

    line: int
    start: float
    known: bool = False
    within_reach: int | None = None


class Runner:
    """A stand-in's work is left out, unless the seat had no other."""

    def __init__(self, match: Match, seat: int, pause: float, dealt: State) -> None:
        self.rules, self.seat, self._pause = cast(RaceRules, match.game.rules), seat, pause
        self.side, self._names = seat % self.rules.sides, match.names
        self._moves = [line for line in match.history if line.seat == seat]
        self._to_come = iter(self._moves)
        self._last: Line | None = None
        self._next = next(self._to_come, None)
        self._played_for = played_for(self._moves)
        self._state, self._now = dealt, 0.0
        self._pile, self._waited, self._frozen_at = 1, 0.0, float("-inf")
        self._looks: Counter[int] = Counter()
        self._swaps: Counter[int] = Counter()
        self._waits: dict[int, list[float]] = {}
        self._finished: dict[int, tuple[float, Phrase | None]] = {}
        self._seen: dict[int, Pile] = {}
        self._open = {chance: _Spell(0, 0.0, within_reach=0) for chance in self._chances()}
        self._openings: list[Chance] = []
        self._catches: list[Catch] = []

    def follow(self, step: Step[State], now: float) -> None:
        self._pass_time(now)
        self._state, mover = step.after, cast(int, step.line.seat)
        ours = mover % self.rules.sides == self.side
        if mover == self.seat:
            self._count(step)
        taken = None
        for event in step.events:
            if isinstance(event, PileFinished) and ours:
                self._finished[event.pile] = now, self._finisher(step.line)
            elif isinstance(event, CardTaken):
                taken = event.card
            elif isinstance(event, Caught) and event.seat == self.seat:
                self._note_catch(step)
        chances = list(self._chances())
        for pile, card in [chance for chance in self._open if chance not in chances]:
            lost = card == taken and not ours
            outcome: Outcome = "taken" if pile in self._finished else "lost" if lost else "left"
            self._close(pile, card, outcome, step.before, moved=mover == self.seat)
        for pile, card in chances:
            spell = self._open.setdefault((pile, card), _Spell(step.number + 1, now))
            spell.known |= self.seat in self.rules.helped
            spell.known |= missing(self.rules.deck, self._seen.get(pile, ())) == card
            free = self.seat not in self._state.frozen and not self._partner_has(pile, self._state)
            if free and spell.within_reach is None:
                spell.within_reach = step.number + 1

    def run(self, score: int, end: float, *, timed: bool) -> Run:
        self._pass_time(end)
        if self._last is None or self._counts(self._last):
            self._waits.setdefault(self._pile, []).append(self._waited)
        for pile, card in list(self._open):
            self._close(pile, card, "left", self._state, moved=False)
        openings = sorted(self._openings, key=lambda opening: opening.line)
        piles = tuple(map(self._work_on, range(1, self.rules.pile_count + 1)))
        own_piles = sum(by is None for _, by in self._finished.values())
        details = {"score": score, "piles": len(piles), "own": own_piles}
        whose = "own" if own_piles == score else "team" if self.rules.teams else "shared"
        if self._played_for:
            whose = "seat"
        ranked = _ranked(openings, anyones=self._played_for)
        taken = [chance for chance in ranked if chance.outcome == "taken"]
        missed = [chance for chance in ranked if chance.outcome != "taken"]
        return Run(
            score=score,
            headline=Phrase(f"review-race-{whose}", {"name": self._names[self.seat], **details}),
            stand_ins=stand_in_notes(self._moves),
            finishes=tuple(at for at, _ in self._finished.values()),
            piles=piles,
            openings=tuple(openings),
            catches=tuple(self._catches),
            highlights=tuple(map(openings.index, highlights_of(missed, taken))),
            praise=praise(self.rules.deck, taken, piles),
            tip=tip(self.rules.deck, taken, missed, self._catches, piles, timed=timed),
        )

    def _counts(self, line: Line) -> bool:
        return self._played_for or stand_in(line) is None

    def _pass_time(self, now: float) -> None:
        """Nobody is slow while they have no move: frozen, or with a partner on the last pile."""
        if self.seat in self._state.frozen:
            self._frozen_at = now
        elif not self._state.winners and self.rules.moves(self._state, self.seat):
            self._waited += now - self._now
        self._now = now

    def _count(self, step: Step[State]) -> None:
        self._last, self._next = step.line, next(self._to_come, None)
        held, holding = step.before.holding[self.seat], step.after.holding[self.seat]
        waited, self._waited = self._waited, 0.0
        # A wait with empty hands goes to the pile that is picked up next, or else to the last.
        waited_on, self._pile = held or holding or self._pile, holding or held or self._pile
        if not self._counts(step.line):
            self._seen.pop(holding, None)
            return
        self._waits.setdefault(waited_on, []).append(waited)
        verb = verb_of(cast(str, step.line.move))
        self._looks[self._pile] += verb == "look"
        self._swaps[self._pile] += verb == "take"
        if holding:
            self._seen[holding] = self.rules.hand(step.after, self.seat)

    def _finisher(self, line: Line) -> Phrase | None:
        if line.seat == self.seat and stand_in(line) is None:
            return None
        if line.seat == self.seat and line.by:
            return Phrase("review-race-by-bot")
        return Phrase("review-race-by", {"name": line.name or self._names[cast(int, line.seat)]})

    def _note_catch(self, step: Step[State]) -> None:
        catcher = step.line.name or self._names[cast(int, step.line.seat)]
        own = self._stood_in() is None
        if own or self._played_for:
            remark = Phrase("coach-caught", {"name": catcher})
            self._catches.append(Catch(line=step.number + 1, at=self._now, own=own, remark=remark))

    def _stood_in(self) -> Phrase | None:
        """Who has the seat just now, if not its person, going by the moves on either side."""
        return next(filter(None, (made_by(x) for x in (self._last, self._next) if x)), None)

    def _chances(self) -> Iterator[tuple[int, str]]:
        for pile in self._state.unfinished[self.side]:
            card = missing(self.rules.deck, self._state.piles[self.side][pile - 1])
            if card in self._state.middle:
                yield pile, card

    def _partner_has(self, pile: int, state: State) -> bool:
        holders = state.holding[self.side :: self.rules.sides]
        return pile in holders and pile != state.holding[self.seat]

    def _close(self, pile: int, card: str, outcome: Outcome, state: State, *, moved: bool) -> None:
        spell = self._open.pop((pile, card))
        if self._partner_has(pile, state):
            # The chance is in the partner's review.
            return
        taken, known = outcome == "taken", spell.known or outcome == "taken"
        # Someone who was thawed a moment before had no fair chance either.
        frozen = not taken and self._frozen_at >= max(spell.start, self._now - self._pause)
        reason = "frozen" if frozen else outcome if known else "unseen"
        helped = self._stood_in()
        if moved and self._last:
            helped = Phrase("review-by-hint") if self._last.hint else made_by(self._last)
        self._openings.append(
            Chance(
                line=spell.line,
                within_reach=spell.within_reach,
                pile=pile,
                card=card,
                start=spell.start,
                end=self._now,
                known=known,
                own=helped is None,
                helped=helped,
                frozen=frozen,
                outcome=outcome,
                remark=Phrase(f"coach-{reason}", {"pile": pile, **face(card)}),
            )
        )

    def _work_on(self, pile: int) -> PileWork:
        waits = self._waits.get(pile, ())
        finished, finished_by = self._finished.get(pile, (None, None))
        return PileWork(
            pile=pile,
            looks=self._looks[pile],
            swaps=self._swaps[pile],
            pauses=sum(round(wait, 2) >= self._pause for wait in waits),
            longest_pause=round(max(waits, default=0.0), 2),
            finished=finished,
            finished_by=finished_by,
        )


@lru_cache(maxsize=4096)
def missing(deck: Deck, pile: Pile) -> str:
    """The one card that a pile needs, or nothing if it needs more or none."""
    for card in pile:
        wanted = Counter(deck.set_of[card]) - Counter(pile)
        if wanted.total() == 1:
            return next(iter(wanted))
    return ""


def face(card: str) -> dict[str, str]:
    """A card's name in two parts, for a catalog to word."""
    rank, suit = parts_of(card)
    return {"suit": suit, "rank": rank}


def _ranked(openings: Sequence[Chance], *, anyones: bool) -> list[Chance]:
    """The quickest of those taken come first, and of the rest those let go for longest."""

    def rank(chance: Chance) -> tuple[bool, bool, float]:
        lasted = chance.end - chance.start
        return chance.frozen, not chance.known, lasted if chance.outcome == "taken" else -lasted

    return sorted((chance for chance in openings if chance.own or anyones), key=rank)

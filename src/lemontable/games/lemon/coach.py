"""The coach of Lemon and Limonada: how the race went, pile by pile, and the chances on the way."""

from typing import cast

from lemontable.analysis.coach import Coach, retrace, was_stopped
from lemontable.analysis.review import Hint, Phrase, Progress
from lemontable.core.bot import Observation
from lemontable.core.game import Game
from lemontable.core.match import Match
from lemontable.games.lemon.review import RaceReview
from lemontable.games.lemon.rules import RaceRules
from lemontable.games.lemon.runner import Runner, face, missing
from lemontable.games.lemon.view import RaceView

# A pause is this long without a move: in seconds, or in moves for each player at the table.
PAUSE_SECONDS, PAUSE_MOVES = 5.0, 3


class GameCoach(Coach):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.rules = cast(RaceRules, game.rules)

    def review(self, match: Match, progress: Progress) -> RaceReview:
        deal, *steps = retrace(match, progress)
        timed = bool(steps) and all(step.line.at is not None for step in steps)
        pause = PAUSE_SECONDS if timed else PAUSE_MOVES * len(self.rules.seats)
        runners = [Runner(match, seat, pause, deal.after) for seat in self.rules.seats]
        now = 0.0
        for step in steps:
            now = max(now, step.line.at or 0) if timed else step.number + 1
            for runner in runners:
                runner.follow(step, now)
        if timed:
            # A stop comes some time after the last move.
            now = max(now, match.history[-1].at or 0)
        scores = match.standings().scores
        return RaceReview(
            game=self.game.name,
            names=match.names,
            stopped=was_stopped(match),
            timed=timed,
            length=now,
            seats=tuple(runner.run(scores[runner.seat], now, timed=timed) for runner in runners),
        )

    def hint(self, observation: Observation[RaceView]) -> Hint:
        view, deck = observation.view, self.rules.deck
        move = self.game.new_bot("expert", 0).choose(observation)
        verb, _, what = move.partition(" ")
        reason = verb
        if verb in ("drop", "take") and missing(deck, view.hand) in view.middle:
            reason = f"{verb}-to-finish"
        elif verb == "take" and what not in view.hand and set(view.hand) & set(deck.set_of[what]):
            reason = "take-to-match"
        return Hint(move, advice(move), Phrase(f"coach-why-{reason}"))


def advice(move: str) -> Phrase:
    verb, _, what = move.partition(" ")
    if verb in ("drop", "take"):
        return Phrase(f"coach-{verb}", {**face(what)})
    return Phrase(f"coach-{verb}", {"pile": int(what)} if verb == "look" else {})

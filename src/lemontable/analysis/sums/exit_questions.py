"""The questions that end a lesson: new ones, about the numbers of a seat's own game."""

from collections.abc import Sequence

from msgspec.structs import replace

from lemontable.analysis.review import Phrase
from lemontable.analysis.sums import questions
from lemontable.analysis.sums.choices import Sums, SumsLevel
from lemontable.analysis.sums.exercise import Exercise, SumLine, Takings
from lemontable.analysis.sums.questions import Question

EXIT = "exit"
# The first that a game's numbers allow are asked. Even one round allows five at each level.
_BY_LEVEL: dict[SumsLevel, tuple[str, ...]] = {
    "adding": ("spent", "range", "goal", "more", "change", "twice", "less"),
    "multiplying": ("times", "range", "spent", "goal", "more", "change", "less"),
    "percentages": ("share", "range", "rise", "chance", "times", "goal", "more"),
}


def exit_exercise(takings: Sequence[Takings], sums: Sums, at: int) -> Exercise | None:
    if not sums.exit_questions or not takings:
        return None
    possible = _questions(takings)
    chosen = [id for id in _BY_LEVEL[sums.level] if id in possible][: sums.exit_questions]
    lines = (
        SumLine(id, possible[id].ask, possible[id].answer, id != "chance", question=possible[id])
        for id in chosen
    )
    return Exercise(EXIT, at, Phrase("sums-exit"), tuple(lines))


def _questions(takings: Sequence[Takings]) -> dict[str, Question]:
    def ask(id: str, **details: int) -> Phrase:
        return Phrase(f"sums-exit-{id}", dict(details))

    earned, spent = [each.earned for each in takings], [each.spent for each in takings]
    best, dearest, rounds = max(earned) or max(spent), max(spent), len(takings)
    # These vary with the game, so that neighbours seldom have the same question.
    varied = sum(earned) // 5 + sum(spent)
    times, step = 3 + varied % 6, 16 + varied % 13
    goal, note = (best // 100 + 2) * 100, (dearest // 100 + 1) * 100
    exact = [rate for rate in (10, 20, 25, 40, 50, 60, 75) if best * rate % 100 == 0] or [100]
    share, rise = exact[varied % len(exact)], exact[(varied + 1) % len(exact)]
    found = {
        "goal": questions.difference(ask("goal", amount=best, other=goal), goal, best),
        "more": questions.total(ask("more", amount=best, other=step), (best, step)),
        "less": questions.difference(ask("less", amount=goal, other=step), goal, step),
        "twice": questions.total(ask("twice", amount=best), (best, best)),
        "change": questions.difference(ask("change", amount=dearest, other=note), note, dearest),
        "times": questions.product(ask("times", amount=best, count=times), times, best),
        "share": questions.percentage(ask("share", amount=best, rate=share), share, best),
        "rise": questions.increase(ask("rise", amount=best, rate=rise), rise, best),
    }
    if rounds > 1:
        found["spent"] = questions.total(ask("spent"), spent)
    if 0 < (gains := sum(each.earned > each.spent for each in takings)) < rounds:
        chance = ask("chance", gains=gains, rounds=rounds, count=rounds * times)
        found["chance"] = replace(
            questions.product(chance, times, gains),
            skill="chance",
            working=f"{rounds * times} ÷ {rounds} × {gains} = {times * gains}",
            method=Phrase("sums-method-chance", {"rounds": rounds, "count": rounds * times}),
            slips={gains + rounds * (times - 1): "sums-hint-same-rate"},
        )
    if max(earned) > min(earned):
        spread = questions.difference(ask("range"), max(earned), min(earned))
        spread = spread.minding({max(spent) - min(spent): "sums-hint-column"})
        found["range"] = replace(spread, skill="tables")
    return found

"""Private. Measures a card pack for its designer: its best choices, its seats, and its skill."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, pvariance

from lemontable.core.chart import Bar, Chart
from lemontable.core.game import Game, SupportsPackCharts
from lemontable.core.rules import Over
from lemontable.core.selfplay import play_alone


def games_needed(game: Game, games: int) -> int:
    return games * (1 + len(game.descriptor.bot_levels))


def measure(game: Game, games: int, seed: int, advance: Callable[[], None]) -> list[Chart]:
    """`advance` is called after each game."""
    levels, rivals = game.descriptor.bot_levels, game.descriptor.usual_level

    def seeds() -> Iterator[int]:
        for number in range(games):
            yield seed << 32 | number
            advance()

    def play(level: str, deal: int) -> Over:
        """The level takes each seat in turn."""
        seated = [level if seat == deal % game.players else rivals for seat in range(game.players)]
        bots = [game.new_bot(kind, deal) for kind in seated]
        return play_alone(game, bots, deal).standings()

    charts = []
    if isinstance(game.descriptor, SupportsPackCharts):
        charts = game.descriptor.create_pack_charts(game, seeds())
    equals: list[Over] = []
    wins: dict[str, float] = {}
    scores: dict[str, list[int]] = {}
    for level in levels:
        results = [(deal % game.players, play(level, deal)) for deal in seeds()]
        if level == rivals:
            equals = [result for _, result in results]
        wins[level] = sum(_share(result, seat) for seat, result in results)
        scores[level] = [result.scores[seat] for seat, result in results]
    if game.players > 1:
        fair = f"An even share is {1 / game.players:.0%}."
        bars = tuple(Bar.share(level, wins[level], games) for level in levels)
        note = f"Games won by each level against {rivals} bots. {fair}"
        charts += [seat_edges(equals, rivals, fair), Chart("What skill wins", note, bars)]
    means = tuple(Bar(level, fmean(scores[level])) for level in levels)
    charts.append(Chart("What skill scores", "Mean scores on the same deals.", means, ".0f"))
    return [*charts, skill_share({level: scores[level] for level in levels if level != "random"})]


def _share(result: Over, seat: int) -> float:
    return (seat in result.winners) / len(result.winners)


def seat_edges(results: Sequence[Over], rivals: str, fair: str) -> Chart:
    bars = tuple(
        Bar.share(f"Seat {seat + 1}", sum(_share(result, seat) for result in results), len(results))
        for seat in range(len(results[0].scores))
    )
    return Chart("The edge of each seat", f"Games won among {rivals} bots. {fair}", bars)


def skill_share(scores: dict[str, list[int]]) -> Chart:
    """Splits the variance of scores that several levels made on the same deals."""
    rows = list(scores.values())
    total = pvariance([score for row in rows for score in row])
    skill = pvariance([fmean(row) for row in rows])
    between_deals = pvariance([fmean(deal) for deal in zip(*rows, strict=True)])
    # A deal's mean holds some of its games' noise too, which is not the deal's doing.
    deal = max(between_deals - (total - skill - between_deals) / (len(rows) - 1), 0)
    parts = {"Skill": skill, "The deal": deal, "Whims and rivals": total - skill - deal}
    return Chart(
        "How much is skill",
        f"Why scores differ among players ({', '.join(scores)}), as shares of their variance.",
        tuple(Bar(label, part / total if total else 0) for label, part in parts.items()),
    )

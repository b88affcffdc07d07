"""`lemontable join`: seat a bot at a live table."""

from itertools import islice
from typing import Annotated

import typer

from lemontable._api import choose_seed
from lemontable.cli.arguments import usage_errors
from lemontable.cli.output import INTERRUPTED, harmless


def join(
    url: Annotated[str, typer.Argument(metavar="URL", help="The table's link.")],
    bot: Annotated[str, typer.Option(metavar="FILE:NAME", help="mybot.py:MyBot, or a level.")],
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Its name at the table. Default: NAME.")
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=0, help="Leave after this many. 0 stays until Ctrl-C.")
    ] = 1,
    pace: Annotated[
        float,
        typer.Option(metavar="X", min=0, max=100, help="1 pauses as the table's bots do, 0 never."),
    ] = 1,
    seed: Annotated[int | None, typer.Option(metavar="N", help="For the bot's choices.")] = None,
    patience: Annotated[
        int, typer.Option(metavar="SECONDS", min=0, help="How long to wait for a lost server.")
    ] = 600,
) -> None:
    """Seat a bot at a live table."""
    from lemontable.lab.arena.entrants import find_entrant
    from lemontable.lab.remote.link import Link
    from lemontable.lab.remote.seat import RemoteSeat, game_at

    with usage_errors():
        link = Link(url, patience, _say)
    summary = link.describe()
    game = game_at(summary, summary["table"])
    with usage_errors():
        entrant = find_entrant(bot, game)
        seat = RemoteSeat(link, summary, entrant, choose_seed(seed), pace)
    name = entrant.name if name is None else name
    link.take_seat(name)
    try:
        _say(f"{name} has a seat at a table of {game}. Waiting for the host to start.")
        for own, result in islice(seat.results(), games or None):
            outcome = "won" if own in result.winners else "lost"
            scores = ", ".join(map(str, result.scores))
            _say(f"{name} {outcome}, with {result.scores[own]} in seat {own}. Scores: {scores}.")
        _say(f"{name} leaves the table. With --games 0 it would stay for a rematch.")
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    finally:
        link.leave()


def _say(text: str) -> None:
    print(harmless(text), flush=True)

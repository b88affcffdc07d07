"""`lemontable pack`: print a game's cards, and check or measure a file of your own."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lemontable._api import open_game
from lemontable.cli.arguments import GameName, OptionPairs, read_options, usage_errors
from lemontable.cli.output import complain, harmless
from lemontable.core.errors import PackError, SetupError, quoted
from lemontable.core.pack import Flaw, Pack, in_language, read_pack
from lemontable.games import GAMES, find_game, set_up
from lemontable.games.packs import read_pack_file, say

app = typer.Typer(help="Print, check and measure card packs.", no_args_is_help=True)

PackFile = Annotated[Path, typer.Argument(metavar="FILE", help="A card pack in TOML.")]


@app.command()
def show(
    game: GameName,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Default: the game's first.")
    ] = None,
) -> None:
    """Print a game's built-in pack, to copy and edit."""
    with usage_errors():
        descriptor = find_game(game)
        if descriptor.pack_type is None:
            raise SetupError(f"{game} is played with a fixed deck, so it has no pack.")
        chosen = set_up(game, descriptor.player_counts[0], {}, name).setup.pack
    # TOML is UTF-8 whatever the terminal's code page is.
    sys.stdout.buffer.write(descriptor.pack_text(str(chosen)).encode())


@app.command()
def check(file: PackFile) -> None:
    """Say whether a pack can be played, or what is wrong with it."""
    pack = load_pack(file)
    name, caution = harmless(in_language(pack.name, "en")), pack.caution()
    print(f"{name} is a {'playable' if caution else 'good'} pack for {pack.game}.")
    if caution:
        complain(f"{file}: {caution.worded(say)}", "Warning")


@app.command()
def report(
    file: PackFile,
    players: Annotated[int, typer.Option(metavar="N", help="Players at the table.")] = 4,
    games: Annotated[
        int, typer.Option(metavar="N", min=2, max=100_000, help="Games behind each figure.")
    ] = 200,
    seed: Annotated[
        int, typer.Option(metavar="N", min=0, help="The same seed, the same report.")
    ] = 0,
    option: OptionPairs = None,
) -> None:
    """Chart which cards and prices are best, the edge of each seat, and how much is skill."""
    from lemontable.cli.arena_results import progress
    from lemontable.cli.charts import print_chart
    from lemontable.lab import pack_report

    pack = load_pack(file)
    with usage_errors():
        options = read_options(option)
        if "pack" in options:
            raise SetupError("FILE is the pack, so leave the pack option out.")
        game = open_game(pack.game, players, {**options, "pack": file})
    with progress(pack_report.games_needed(game, games)) as advance:
        charts = pack_report.measure(game, games, seed, advance)
    print(f"{harmless(in_language(pack.name, 'en'))}: {game.name} for {players}, {games:,} deals")
    for chart in charts:
        print_chart(chart)


def load_pack(file: Path) -> Pack:
    """A pack file of whichever game it names."""
    shapes = {name: game.pack_type for name, game in GAMES.items() if game.pack_type}
    try:
        data = read_pack_file(file)
        name = data.get("game")
        if not isinstance(name, str) or name not in shapes:
            raise Flaw("pack-needs-one-of", "game", given=quoted(name), values=", ".join(shapes))
        return read_pack(data, shapes[name], name)
    except Flaw as flaw:
        raise PackError(f"{file}: {flaw.worded(say)}") from None
    except PackError as error:
        raise PackError(f"{file}: {error}") from None

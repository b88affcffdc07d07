"""`lemontable rules`: how to play a game."""

from lemontable.cli import arguments
from lemontable.games import find_game, set_up


def rules(game: arguments.GameName, language: arguments.Language = None) -> None:
    """Explain a game, its moves and its options."""
    from rich.text import Text

    from lemontable.games.screen import Screen

    with arguments.usage_errors():
        descriptor = find_game(game)
    counts = descriptor.player_counts
    screen = Screen(set_up(game, counts[0], {}), [], arguments.chosen_language(language))
    players = screen.say("player-range", least=counts[0], most=counts[-1])
    screen.show(Text(f"{screen.say(f'{game}-name')} ({players})\n", "bold"))
    screen.show(screen.rules())
    if descriptor.options:
        screen.show(Text(f"\n{screen.say('settings')}", "bold yellow"))
    for option in descriptor.options:
        setting = Text(f"--option {option.name}={str(option.default).lower()}", "cyan")
        meaning = screen.say(f"{game}-option-{option.name}")
        screen.show(Text.assemble(setting, f"  {meaning} ({option.allowed()})"))

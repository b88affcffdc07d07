"""Private. The environments' `render`: the terminal's table."""

from lemontable.core.errors import SetupError, quoted
from lemontable.core.match import Match
from lemontable.games.screen import Screen

RENDER_MODES = ("ansi", "human")


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise SetupError(f'render_mode must be "ansi" or "human", not {quoted(mode)}.')
    return mode


def render(match: Match, seat: int | None, mode: str | None) -> str | None:
    if mode is None:
        return None
    screen = Screen(match.game, match.names, "en")
    position = screen.position(match.view(seat), match.result)
    if mode == "ansi":
        return screen.as_text(position)
    screen.show(position)
    return None

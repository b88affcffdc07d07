"""Constant responses, which are built into the page so that it renders without Python."""

import msgspec

from lemontable import _catalog
from lemontable.adapters.browser.host_worker import LIMITS
from lemontable.api.routes.catalog import list_games, read_shared_messages
from lemontable.api.routes.packs import load_built_in_packs
from lemontable.api.schemas import ServerInfo
from lemontable.games import GAMES


def build_static_responses() -> dict[str, str]:
    """Return the response bodies by path.

    This edition's Fluent messages come last, and so override those that mention a server.
    """
    info = ServerInfo(list_games(), LIMITS.name_length)
    responses = {"api/server": msgspec.json.encode(info).decode()}
    for game in GAMES.values():
        packs = load_built_in_packs(game)
        responses[f"api/packs/{game.name}"] = msgspec.json.encode(packs).decode()
    for language in _catalog.LANGUAGES:
        edition_messages = _catalog.source("lemontable.adapters.browser", language)
        responses[f"locale/{language}"] = f"{read_shared_messages(language)}\n{edition_messages}"
        for game in GAMES.values():
            responses[f"locale/{language}/{game.name}"] = _catalog.source(game.package, language)
    return responses

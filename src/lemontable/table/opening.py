"""Builds the events that open a table and start its games."""

from collections.abc import Callable
from typing import Any

from lemontable.core.dealer import Deal
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Descriptor, Game
from lemontable.core.limits import Limits
from lemontable.core.record import header_of
from lemontable.table import events as ev
from lemontable.table.events import (
    DealKind,
    Opening,
    Player,
    Policy,
    Seating,
    Settings,
    Start,
    TableEvent,
)
from lemontable.table.names import clean_name

type Entropy = Callable[[], int]

# Bots are slower in a guided race, because the player is also reading instructions.
GUIDED_RACE_SLOWDOWN = 3.0
# The player of an assigned game cannot change its settings or have hints.
SUBMISSION_POLICY = Policy(hosted=False, practice_hints=False, hands_in=True)


def get_default_policy(deal_kind: DealKind, descriptor: Descriptor) -> Policy:
    is_guided_race = deal_kind == "guided" and descriptor.real_time
    return Policy(first_game_pace=GUIDED_RACE_SLOWDOWN if is_guided_race else 1)


def open_table(
    game: Game, policy: Policy, settings: Settings, seating: Seating, **opening_fields: Any
) -> list[TableEvent]:
    """Return the events of a table's first entry."""
    opening = Opening(game.name, policy, game.setup.pack, game.setup.version, **opening_fields)
    return [ev.TableOpened(opening), ev.SettingsChanged(settings), ev.SeatingChanged(seating)]


def open_hosted_table(
    game: Game,
    name: str,
    token_hash: str,
    limits: Limits,
    *,
    deal: Deal | None = None,
    deal_kind: DealKind = "fresh",
    money: str | None = None,
) -> list[TableEvent]:
    seats = (Player(clean_name(name, limits.name_length), token_hash), *[None] * (game.players - 1))
    policy, settings = get_default_policy(deal_kind, game.descriptor), Settings(dict(game.options))
    first_deal = dict(deal) if deal else None
    return open_table(
        game, policy, settings, Seating(seats, host=0), deal=first_deal, kind=deal_kind, money=money
    )


def start_game(
    game: Game,
    seating: Seating,
    deal: Deal,
    bot_seed: int,
    limits: Limits,
    now: float,
    deal_kind: DealKind = "fresh",
) -> list[TableEvent]:
    header = header_of(game, deal, (player.name for player in seating.seats if player))
    countdown = limits.countdown_seconds if game.descriptor.real_time else 0
    started = ev.GameStarted(Start(header, deal_kind, bot_seed, now + countdown))
    return [started] if countdown else [started, ev.CountdownEnded()]


def generate_bot_seed(entropy: Entropy) -> int:
    """Return a seed that every JSON parser represents exactly."""
    return entropy() % 2**52


def validate_bot_level(game: Game, level: str) -> str:
    if level not in game.descriptor.bot_levels:
        raise RequestError(ErrorCode.NO_SUCH_BOT, levels=", ".join(game.descriptor.bot_levels))
    return level

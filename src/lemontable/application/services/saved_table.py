"""Validates the log of a table from a "Save everything" file."""

from collections.abc import Sequence
from unicodedata import normalize

from msgspec.structs import replace

from lemontable.application.migrations.logs import decode_table_log, encode_table_entry
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.limits import Limits
from lemontable.table.events import GameStarted, TableEvent, TableOpened, find_latest_start_index
from lemontable.table.names import is_valid_stored_name
from lemontable.table.opening import SUBMISSION_POLICY, get_default_policy, validate_bot_level
from lemontable.table.state import TableState


def are_logs_equal(stored_log: Sequence[str], imported_log: Sequence[str]) -> bool:
    """Compare in NFC, because the browser normalizes a file but a stored pack may be in NFD."""
    return normalize("NFC", "\n".join(stored_log)) == normalize("NFC", "\n".join(imported_log))


def sanitize_log(entry_texts: Sequence[str], limits: Limits) -> list[str]:
    try:
        entries = decode_table_log(entry_texts)
        state = TableState(entries)
        _check_seats(state, limits)
    except Exception:
        raise RequestError(ErrorCode.TABLE_DAMAGED) from None
    # Anyone can read or edit the deal in a file, so an imported deal is never "fresh".
    opening = state.opening
    deal_kind = "replayed" if opening.deal and opening.kind == "fresh" else opening.kind
    default_policy = get_default_policy(deal_kind, state.game.descriptor)
    policy = SUBMISSION_POLICY if opening.submission_target else default_policy
    opening = replace(opening, kind=deal_kind, policy=policy)
    entries[0] = replace(entries[0], events=[TableOpened(opening), *entries[0].events[1:]])
    start_entry = entries[start_index := find_latest_start_index(entries)]
    entries[start_index] = replace(start_entry, events=[*map(_mark_replayed, start_entry.events)])
    return [*map(encode_table_entry, entries)]


def _mark_replayed(event: TableEvent) -> TableEvent:
    if isinstance(event, GameStarted) and event.start.kind == "fresh":
        return GameStarted(replace(event.start, kind="replayed"))
    return event


def _check_seats(state: TableState, limits: Limits) -> None:
    """Check the seat constraints that `CommandHandler` enforces but a replay does not."""
    is_standalone = state.policy.hosted or state.opening.submission_target
    if not is_standalone or state.seating.host not in range(len(state.seats)):
        raise ValueError("The table has no valid host seat")
    names = [*(state.match.names if state.match else ())]
    for player in filter(None, state.seats):
        names.append(player.name)
        if player.bot is not None:
            validate_bot_level(state.game, player.bot)
    if not all(is_valid_stored_name(name, limits.name_length) for name in names):
        raise ValueError("A player name is invalid")

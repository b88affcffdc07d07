"""The server's limits and timeouts. `--limit NAME=VALUE` overrides one."""

from typing import Annotated

from msgspec import Meta, Struct

_Count = Annotated[int, Meta(ge=1, le=2**31)]
_Amount = Annotated[float, Meta(ge=0, le=1e9)]


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/hosts/hosting.md documents each field."""

    message_bytes: _Count = 16_384
    body_bytes: _Count = 1_048_576
    nesting: _Count = 16
    name_length: _Count = 100
    messages_per_second: _Count = 100
    unread_bytes: _Count = 1_048_576
    tables: _Count = 5_000
    class_size: _Count = 200
    spectators: Annotated[int, Meta(ge=0)] = 50
    tabs_per_seat: _Count = 8
    record_moves: _Count = 10_000
    table_changes: _Count = 200_000
    wrong_codes_per_minute: _Count = 200
    silence_seconds: Annotated[float, Meta(ge=1, le=3600)] = 9
    idle_seconds: _Amount = 600
    keep_days: _Amount = 30
    keep_class_days: _Amount = 400
    recover_days: _Amount = 30
    tidy_seconds: Annotated[float, Meta(gt=0, le=1e9)] = 3600
    think_seconds: Annotated[float, Meta(gt=0, le=1e6)] = 10
    review_seconds: Annotated[float, Meta(gt=0, le=1e6)] = 30
    host_away_seconds: _Amount = 20
    stand_in_seconds: _Amount = 60
    countdown_seconds: _Amount = 3
    stall_seconds: _Amount = 120
    sums_seconds: _Amount = 60
    bot_pace: _Amount = 1

"""Divides a class's pupils among tables."""

from collections.abc import Sequence

from lemontable.classroom.events import Pupil
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Game

type Groups = tuple[tuple[int, ...], ...]


def get_device_peers(pupils: Sequence[Pupil], member: Pupil) -> list[int]:
    return [pupil.id for pupil in pupils if pupil.device == member.device]


def arrange_groups(pupils: Sequence[Pupil], table_size: int, fixed_groups: Groups = ()) -> Groups:
    """Distribute `pupils` evenly over the fewest tables, keeping each device's pupils together.

    Pupils in `fixed_groups` keep their tables.
    """
    pupil_ids = {pupil.id for pupil in pupils}
    tables = [
        members for group in fixed_groups if (members := [id for id in group if id in pupil_ids])
    ]
    assigned_ids = {id for table in tables for id in table}
    device_groups: dict[int | None, list[int]] = {}
    for pupil in pupils:
        if pupil.id not in assigned_ids:
            device_groups.setdefault(pupil.device, []).append(pupil.id)
    tables += [[] for _ in range(-(-len(pupils) // table_size) - len(tables))]
    for device_group in sorted(device_groups.values(), key=len, reverse=True):
        smallest_table = min(tables, key=len)
        if len(smallest_table) + len(device_group) > table_size:
            tables.append(smallest_table := [])
        smallest_table += device_group
    return tuple(tuple(table) for table in tables if table)


def move_pupils(
    groups: Groups,
    device_group: Sequence[int],
    table_index: int,
    table_size: int,
    swap: Sequence[int],
) -> Groups:
    """Move `device_group` to `table_index`, and the pupils in `swap` to the table that it left.

    A `table_index` of `len(groups)` creates a table.
    """
    if not 0 <= table_index <= len(groups):
        raise RequestError(ErrorCode.NO_SUCH_TABLE)
    tables = [*map(list, groups), []]
    source_table = next(table for table in tables if device_group[0] in table)
    for table in tables:
        table[:] = [id for id in table if id not in device_group and id not in swap]
    tables[table_index] += device_group
    source_table += [id for id in swap if id not in device_group]
    if any(len(table) > table_size for table in tables):
        raise RequestError(ErrorCode.TABLE_FULL)
    return tuple(tuple(table) for table in tables if table)


def get_min_seats(game: Game) -> int:
    """Return the smallest player count that supports the options of `game`."""
    descriptor = game.descriptor
    size_options = (option for option in descriptor.options if option.players or option.per_seat)
    overridden_options = (
        option for option in size_options if game.options[option.name] != option.default
    )
    return game.players if any(overridden_options) else descriptor.player_counts[0]


def pad_with_bots(groups: Groups, game: Game, *, same_deal: bool) -> list[tuple[int | None, ...]]:
    """Return each table's seats, with None for each bot that is needed."""
    min_seats = get_min_seats(game)
    if same_deal and game.descriptor.deal_needs_one_size:
        min_seats = max([min_seats, *map(len, groups)])
    return [group + (None,) * (min_seats - len(group)) for group in groups]

"""House rules that even out a table of unequal players. They are options that name seats."""

from collections.abc import Sequence

from msgspec import Struct

from lemontable.core.errors import SetupError
from lemontable.core.notation import verb_of
from lemontable.core.options import Option, Options, OptionValue


class Brake(Struct, frozen=True):
    """A table holds back a seat's moves that begin with a word in `holds`.

    It does so for `seconds` from the start, and from each of its moves that begins with `after`.
    """

    seconds: float
    after: str
    holds: tuple[str, ...]

    def is_set_by(self, move: str) -> bool:
        return verb_of(move) == self.after

    def stops(self, move: str) -> bool:
        return verb_of(move) in self.holds


class Preset(Struct, frozen=True):
    """A two-player game that a child in seat 0 wins about half the time against the usual bot."""

    options: dict[str, OptionValue]


def names_seat(value: OptionValue, seat: int) -> bool:
    return bool(int(value) >> seat & 1)


def refuse_handicaps(offered: Sequence[Option], options: Options, by: str) -> None:
    """For whatever treats all seats alike, and has no clock."""
    for option in offered:
        if option.per_seat and options[option.name]:
            raise SetupError(
                f"Option {option.name} is a house rule for people at a table, which {by} does "
                "not play. Leave it at 0."
            )


def reseated(
    offered: Sequence[Option], options: Options, order: Sequence[int]
) -> dict[str, OptionValue]:
    """A handicap follows its player. `order` has each new seat's old number."""
    moved = {
        option.name: sum(
            names_seat(options.get(option.name, 0), old) << new for new, old in enumerate(order)
        )
        for option in offered
        if option.per_seat
    }
    return {**options, **moved}

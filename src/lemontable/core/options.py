"""A game's options, described as data so that the lobby and the terminal can offer them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from lemontable.core.errors import SetupError, quoted

OptionValue = bool | int | str
Options = Mapping[str, OptionValue]


class Option(Struct, frozen=True):
    """`players`, if given, lists the only player counts at which it may leave its default.

    An option with a `pool` shortens the game: the whole game is `pool // players` long, and 0 or
    any value past that plays it all. A lobby scales the option named in `scales` to match.

    One that is `per_seat` names seats, as a sum: 1 for seat 0, 2 for seat 1, 4 for seat 2 and so
    on. One that `needs` another does nothing while that is at its default.
    """

    name: str
    default: OptionValue
    values: tuple[OptionValue, ...] = (False, True)
    players: tuple[int, ...] = ()
    pool: int = 0
    scales: str = ""
    per_seat: bool = False
    needs: str = ""

    def allowed(self) -> str:
        if type(self.default) is int and len(self.values) > 4:
            first, second, last = self.values[0], self.values[1], self.values[-1]
            step = int(second) - int(first)
            kind = "a whole number" if step == 1 else f"a multiple of {step}"
            return f"{kind} from {first} to {last}"
        return " or ".join(str(value).lower() for value in self.values)


def choose_options(offered: Sequence[Option], given: Mapping[str, object], players: int) -> Options:
    """Every option's value: the given one if it is allowed, else the default."""
    chosen = {option.name: option.default for option in offered}
    by_name = {option.name: option for option in offered}
    for name, value in given.items():
        option = by_name.get(name)
        if option is None:
            hint = f"Its options are {', '.join(by_name)}." if by_name else "It has no options."
            raise SetupError(f"This game has no option {quoted(name)}. {hint}")
        if type(value) is not type(option.default) or value not in option.values:
            raise SetupError(f"Option {name} must be {option.allowed()}, not {quoted(value)}.")
        if option.players and value != option.default and players not in option.players:
            counts = " or ".join(map(str, option.players))
            raise SetupError(f"Option {name} needs {counts} players, not {players}.")
        if option.per_seat and isinstance(value, int) and value >> players:
            raise SetupError(
                f"Option {name} names seat {value.bit_length() - 1}, but the last is {players - 1}."
                " Add up 1 for seat 0, 2 for seat 1, 4 for seat 2 and so on."
            )
        chosen[name] = option.values[option.values.index(value)]
    return chosen

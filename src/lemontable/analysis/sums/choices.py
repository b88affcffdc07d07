"""What a host or a teacher chooses about the sums. These are stored in their logs."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

SumsLevel = Literal["adding", "multiplying", "percentages"]
LEVELS: tuple[SumsLevel, ...] = get_args(SumsLevel)


class Tax(Struct, frozen=True):
    """So much for each item sold, or a percentage. It is worked out, but never paid."""

    on: Literal["items", "sales", "profit"]
    rate: Annotated[int, Meta(ge=1, le=100)]

    @property
    def level(self) -> SumsLevel:
        return "multiplying" if self.on == "items" else "percentages"


class Sums(Struct, frozen=True):
    """`on` asks sums during play. `exit_questions` are asked once the game is over."""

    on: bool = False
    level: SumsLevel = "multiplying"
    tax: Tax | None = None
    exit_questions: Literal[0, 3, 4, 5] = 0

    @property
    def asks(self) -> bool:
        return self.on or self.exit_questions > 0

    def reaches(self, level: SumsLevel) -> bool:
        return LEVELS.index(self.level) >= LEVELS.index(level)

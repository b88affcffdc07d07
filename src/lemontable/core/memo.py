"""Remembering one result, for the views of one state that a table asks for in a row."""

from collections.abc import Callable


class LastResult[Given, Result]:
    """By identity, since hashing a state would cost as much as the work saved."""

    def __init__(self, work: Callable[[Given], Result]) -> None:
        self._work = work
        self._last: tuple[Given, Result] | None = None

    def __call__(self, given: Given) -> Result:
        last = self._last
        if last is None or last[0] is not given:
            last = self._last = given, self._work(given)
        return last[1]

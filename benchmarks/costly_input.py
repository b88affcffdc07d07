"""The CPU that each of the tests' costly files takes, beside an ordinary list of 200 pupils."""

import time
from collections.abc import Callable
from typing import Any

from lemontable.classroom.roster import read_roster
from tests.costly import COSTLY, outcome_of


def seconds_for(read: Callable[[Any], object], data: object) -> float:
    began = time.process_time()
    outcome_of(read, data)
    return time.process_time() - began


def main() -> None:
    ordinary = ("Nº;Nome;Nota\n" + "".join(f"{n};João Araújo;7\n" for n in range(200))).encode()
    usual = min(seconds_for(read_roster, ordinary) for _ in range(3))
    print(f"{'an ordinary list':35} {usual:6.3f} s")
    for name, (read, make, _) in COSTLY.items():
        seconds = seconds_for(read, make())
        print(f"{name:35} {seconds:6.3f} s {seconds / usual:5.1f}x")


if __name__ == "__main__":
    main()

"""The state of one lesson: its plan, attendance, games and marks."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from lemontable.classroom.assessment.marks import Marksheet
from lemontable.classroom.events import ClassSettings, ClassTable, LessonPlan, Team


@dataclass(eq=False)
class Lesson:
    """`games` has each game's tables by serial.

    `arrivals` lists the pupils who claimed a name, oldest first. `attendance_overrides` holds the
    teacher's corrections. `pupils_by_token_hash` holds the tokens in use when the lesson closed.
    `added_later` has the pupils who were listed after the lesson, and so were not absent from it.
    """

    plan: LessonPlan
    settings: ClassSettings
    games: list[dict[int, ClassTable]] = field(default_factory=list)
    arrivals: list[int] = field(default_factory=list)
    attendance_overrides: dict[int, bool] = field(default_factory=dict)
    pupils_by_token_hash: dict[str, int] = field(default_factory=dict)
    added_later: set[int] = field(default_factory=set)
    marks: Marksheet = field(default_factory=Marksheet)

    @property
    def seated_ids(self) -> set[int]:
        return {id for table in self._tables for id in table.seats if id is not None}

    @property
    def team_names(self) -> dict[int, str]:
        """The name of each pupil's most recent team, by pupil id."""
        teams = (team for table in self._tables for team in table.teams)
        return {id: team.name for team in teams for id in team.pupils}

    @property
    def attendees(self) -> set[int]:
        """The ids of the pupils who attended, after the teacher's overrides.

        Once a game exists, only seated pupils count, because a name can be claimed days later.
        """
        pupil_ids = self.seated_ids if self.games else set(self.arrivals)
        return (pupil_ids | self.attendance_overrides.keys()) - self.marked_absent

    @property
    def marked_absent(self) -> set[int]:
        return {id for id, is_present in self.attendance_overrides.items() if not is_present}

    @property
    def is_unused(self) -> bool:
        """Whether the lesson can be replaced without losing data."""
        return not (self.games or self.attendance_overrides or self.marks)

    @property
    def _tables(self) -> list[ClassTable]:
        return [table for game in self.games for table in game.values()]

    def get_attendance(self, pupils: Iterable[int]) -> dict[int, bool]:
        """Return attendance by id, omitting pupils added later. It is empty if nobody attended."""
        attendees = self.attendees
        excused_ids = self.added_later - attendees - self.marked_absent
        return {id: id in attendees for id in pupils if id not in excused_ids} if attendees else {}

    def record_name_claim(self, id: int, *, claimed: bool) -> None:
        """A claim records attendance. Releasing the name erases it, unless the pupil has played."""
        if id in self.arrivals and (claimed or id not in self.seated_ids):
            self.arrivals.remove(id)
        if claimed:
            self.arrivals.append(id)
            self.attendance_overrides.pop(id, None)

    def merge_pupils(self, duplicate: int, into: int) -> None:
        """Replace `duplicate` with `into`. In a game with both, keep the later arrival's seat."""
        pupil_ids = duplicate, into
        latest_first = [*(id for id in reversed(self.arrivals) if id in pupil_ids), into, duplicate]
        is_present = not self.attendees.isdisjoint(pupil_ids)
        for game in self.games:
            seated_ids = {id for table in game.values() for id in table.seats}
            surviving_id = next((id for id in latest_first if id in seated_ids), into)
            replacements: dict[int | None, int | None] = {
                duplicate: None,
                into: None,
                surviving_id: into,
            }
            for serial, table in game.items():
                seats = tuple(replacements.get(s, s) for s in table.seats)
                teams = merge_team_members(table.teams, duplicate, into)
                game[serial] = replace(table, seats=seats, teams=teams)
        merged_arrivals = (into if id == duplicate else id for id in reversed(self.arrivals))
        self.arrivals = [*dict.fromkeys(merged_arrivals)][::-1]
        self.pupils_by_token_hash = {
            token_hash: into if id == duplicate else id
            for token_hash, id in self.pupils_by_token_hash.items()
        }
        self.marks.merge_pupils(duplicate, into)
        if duplicate not in self.added_later:
            self.added_later.discard(into)
        if self.attendance_overrides.keys() & pupil_ids:
            self.attendance_overrides.pop(duplicate, None)
            self.attendance_overrides[into] = is_present


def merge_team_members(teams: tuple[Team, ...], duplicate: int, into: int) -> tuple[Team, ...]:
    """Replace `duplicate` with `into`. If both are in teams, keep the team of `into`."""
    has_team = any(into in team.pupils for team in teams)
    members = ([id for id in team.pupils if not (has_team and id == duplicate)] for team in teams)
    return tuple(
        Team(team.name, tuple(into if id == duplicate else id for id in ids))
        for team, ids in zip(teams, members, strict=True)
    )

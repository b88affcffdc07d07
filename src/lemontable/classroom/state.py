"""The state derived from a class's log. Loading and live play both use `apply`."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from lemontable.classroom import events as ev
from lemontable.classroom.assessment.marks import (
    ColumnId,
    HomeworkColumn,
    LessonColumn,
    Marksheet,
    Scale,
)
from lemontable.classroom.events import (
    ClassEvent,
    ClassSettings,
    ClassTable,
    LessonPlan,
    Pupil,
    PupilMerge,
    Team,
)
from lemontable.classroom.homework.assignments import Assignments
from lemontable.classroom.lesson_state import Lesson, merge_team_members
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Game
from lemontable.core.limits import Limits
from lemontable.games import set_up
from lemontable.table.events import Entry


class ClassState:
    """The result of applying a class's log entries in order.

    `games` has each game's tables by serial, across all `lessons`. `groups` is the most recently
    chosen seating, if any. `merged` maps each duplicate's id to the surviving pupil's id.

    Unapproved names are in `applicants` and never in `pupils`, so no view of `pupils` exposes them.
    """

    def __init__(self, entries: Sequence[Entry[ClassEvent]]) -> None:
        match entries[0].events:
            case [
                ev.ClassOpened() as opening,
                ev.LessonOpened(plan) | ev.LessonInferred(plan),
                ev.ClassSettingsChanged(settings),
                *_,
            ]:
                self.opening, self.lessons = opening, [Lesson(plan, settings)]
            case _:
                raise ValueError("entries[0] must set the opening, the lesson and the settings")
        self.name, self.teachers = "", {self.opening.teacher}
        self.merged: dict[int, int] = {}
        self.unit_marks, self.homework = Marksheet(), Assignments()
        self.scale: Scale = "percent" if self.opening.language == "en" else "ten"
        self.teams: tuple[Team, ...] = ()
        self.key_secret = ""
        self.entry_count = self.next_id = 0
        self.pupils: dict[int, Pupil] = {}
        self.applicants: dict[int, Pupil] = {}
        self.groups: tuple[tuple[int, ...], ...] = ()
        self.games: list[dict[int, ClassTable]] = []
        self.in_lobby, self.ended = True, False
        for entry in entries:
            self.apply(entry.events)

    @property
    def lesson(self) -> Lesson:
        """The latest lesson, which is the only playable one."""
        return self.lessons[-1]

    @property
    def settings(self) -> ClassSettings:
        return self.lesson.settings

    @property
    def has_list(self) -> bool:
        return any(pupil.listed for pupil in self.pupils.values())

    @property
    def tables(self) -> list[ClassTable]:
        """The tables of the current or just-finished game."""
        return [] if self.in_lobby else list(self.games[-1].values())

    @property
    def joined_pupils(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.has_joined]

    @property
    def waiting(self) -> list[Pupil]:
        return [pupil for pupil in self.applicants.values() if pupil.admission_status == "waiting"]

    @property
    def unclaimed(self) -> list[Pupil]:
        """The pupils whose names a device can currently claim."""
        candidates = (p for p in self.pupils.values() if p.token_hash is None and not p.removed)
        return list(filter(self.can_join, candidates))

    @property
    def pupils_and_applicants(self) -> list[Pupil]:
        return [*self.pupils.values(), *self.applicants.values()]

    def can_join(self, pupil: Pupil) -> bool:
        """Return whether joining is open, or `pupil` is rejoining after being unlinked."""
        return self.settings.is_joining_allowed or pupil.device is not None

    def check_entry_limit(self, limits: Limits) -> None:
        if self.entry_count >= limits.table_changes:
            raise RequestError(ErrorCode.LOG_LIMIT_REACHED)

    def set_up_game(self, players: int, overrides: Mapping[str, object] | None = None) -> Game:
        """Set up the current lesson's game with the pack and rules version in its plan."""
        plan, options = self.lesson.plan, {**self.settings.options, **(overrides or {})}
        return set_up(plan.game, players, options, plan.pack, plan.rules)

    def get_lesson(self, id: int) -> Lesson:
        for lesson in self.lessons:
            if lesson.plan.id == id:
                return lesson
        raise RequestError(ErrorCode.NO_SUCH_LESSON)

    def get_lesson_number(self, id: int | None) -> int | None:
        return None if id is None else self.lessons.index(self.get_lesson(id)) + 1

    def get_marksheet(self, column: ColumnId | None) -> Marksheet:
        match column:
            case None:
                return self.unit_marks
            case LessonColumn(id):
                return self.get_lesson(id).marks
            case HomeworkColumn(id):
                return self.homework.get_homework(id).marks

    def get_table_lesson(self, table: ClassTable) -> Lesson:
        return next(
            lesson for lesson in self.lessons if any(table.serial in game for game in lesson.games)
        )

    def get_readable_games(self, token_hash: str | None) -> dict[int, int]:
        """Map each index in `games` that `token_hash` may read to the id of its pupil.

        Anyone can claim a name, so a token is valid only for the lesson in which it was issued.
        """
        pupil_ids = {item: item.pupils_by_token_hash.get(token_hash or "") for item in self.lessons}
        if pupil := self.find_pupil_by_token_hash(token_hash):
            pupil_ids[self.lesson] = pupil.id
        ids_by_game = (pupil_ids[lesson] for lesson in self.lessons for _ in lesson.games)
        return {index: id for index, id in enumerate(ids_by_game) if id is not None}

    def get_pupil(self, id: int) -> Pupil:
        if id not in self.pupils:
            raise RequestError(ErrorCode.NO_SUCH_PUPIL)
        return self.pupils[id]

    def find_pupil_by_token_hash(self, token_hash: str | None) -> Pupil | None:
        pupils = self.pupils_and_applicants if token_hash is not None else ()
        return next((pupil for pupil in pupils if pupil.token_hash == token_hash), None)

    def apply(self, events: Sequence[ClassEvent]) -> None:
        """Apply the events of one entry."""
        self.entry_count += 1
        for event in events:
            self._apply_event(event)

    def _apply_event(self, event: ClassEvent) -> None:
        match event:
            case ev.LessonOpened(plan):
                self._open_lesson(plan)
            case ev.LessonInferred(plan) if plan.id != self.lesson.plan.id:
                self._archive_token_hashes()
                self.lessons.append(Lesson(plan, self.settings, arrivals=[*self.lesson.arrivals]))
            case ev.LessonEdited(plan) | ev.LessonInferred(plan):
                self.get_lesson(plan.id).plan = plan
            case ev.ClassSettingsChanged(settings):
                self.lesson.settings = settings
            case ev.ClassRenamed(name):
                self.name = name
            case ev.TeacherAdded(token_hash):
                self.teachers.add(token_hash)
            case ev.AttendanceChanged(overrides):
                for item in overrides:
                    self.get_lesson(item.lesson).attendance_overrides[item.pupil] = item.present
            case ev.MarksChanged(marks):
                for mark in marks:
                    self.get_marksheet(mark.column).set_mark(mark)
            case ev.ScaleChanged(scale):
                self.scale = scale
            case ev.HomeworkChanged(change):
                self.homework.apply(change)
            case ev.PupilsMerged(merge):
                self._merge_pupils(merge)
            case ev.PupilsChanged(pupils):
                for pupil in pupils:
                    self._store_pupil(pupil)
            case ev.GroupsChanged(groups):
                self.groups = groups
            case ev.TeamsChanged(teams):
                self.teams = teams
            case ev.KeySecretCreated(secret):
                self.key_secret = secret
            case ev.ClassGameStarted():
                self.games.append({})
                self.lesson.games.append(self.games[-1])
                self.in_lobby = self.ended = False
            case ev.TablesChanged(tables):
                for table in tables:
                    self.games[-1][table.serial] = table
            case ev.ClassGameEnded():
                self.ended = True
            case ev.ClassReturnedToLobby():
                self.in_lobby = True

    def _open_lesson(self, plan: LessonPlan) -> None:
        lesson = Lesson(plan, self.settings)
        if self.lesson.plan.id == plan.id:
            self.lessons.pop()
        else:
            self._archive_token_hashes()
        self.lessons.append(lesson)
        for id, pupil in self.pupils.items():
            self.pupils[id] = replace(pupil, token_hash=None, device=None, listed=True)
        self.applicants, self.groups, self.in_lobby = {}, (), True

    def _archive_token_hashes(self) -> None:
        self.lesson.pupils_by_token_hash = {
            pupil.token_hash: id for id, pupil in self.pupils.items() if pupil.token_hash
        }

    def _merge_pupils(self, merge: PupilMerge) -> None:
        del self.pupils[merge.duplicate]
        self.unit_marks.merge_pupils(merge.duplicate, merge.into)
        self.homework.merge_pupils(merge.duplicate, merge.into)
        self.teams = merge_team_members(self.teams, merge.duplicate, merge.into)
        earlier_duplicates = [id for id, into in self.merged.items() if into == merge.duplicate]
        self.merged |= dict.fromkeys([*earlier_duplicates, merge.duplicate], merge.into)
        for lesson in self.lessons:
            lesson.merge_pupils(merge.duplicate, merge.into)

    def _store_pupil(self, pupil: Pupil) -> None:
        previous = self.pupils.get(pupil.id)
        if previous is None and pupil.listed:
            for lesson in self.lessons:
                if not lesson.is_unused:
                    lesson.added_later.add(pupil.id)
        if pupil.has_joined != (previous is not None and previous.has_joined):
            self.lesson.record_name_claim(pupil.id, claimed=pupil.has_joined)
        self.next_id = max(self.next_id, pupil.id + 1)
        target = self.pupils if pupil.admission_status == "admitted" else self.applicants
        for registry in (self.pupils, self.applicants):
            if registry is target and pupil.admission_status != "gone":
                registry[pupil.id] = pupil
            else:
                registry.pop(pupil.id, None)

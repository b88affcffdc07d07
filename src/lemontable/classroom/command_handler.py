"""Validates a class's commands and converts them to events. Handling one changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from lemontable.classroom import commands, messages
from lemontable.classroom import events as ev
from lemontable.classroom.events import ClassEvent, ClassTable, NamingPolicy
from lemontable.classroom.homework.commands import HomeworkCommand
from lemontable.classroom.lessons import planning, seating
from lemontable.classroom.projector import teams
from lemontable.classroom.roster.admission import AdmissionHandler, create_listed_pupils
from lemontable.classroom.state import ClassState
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Game
from lemontable.core.limits import Limits
from lemontable.core.tuples import put
from lemontable.table.commands import get_changes
from lemontable.table.opening import Entropy

# Table codes can encode at most 19 ** 3 serials.
MAX_TABLES = 6000

type ClassCommand = (
    commands.JoinClass
    | commands.ReleaseName
    | commands.OpenLesson
    | commands.AddTeacher
    | commands.CreateKeySecret
    | HomeworkCommand
    | messages.SetClass
    | messages.ChangePupil
    | messages.MovePupil
    | messages.AddPupils
    | messages.MergePupils
    | messages.NameClass
    | messages.ChangeLesson
    | messages.SetMarks
    | messages.ArrangeTeams
    | messages.StartClass
    | messages.EndClassGame
    | messages.PlayAgain
)


def open_class(
    game: Game,
    language: str,
    names: Sequence[str],
    teacher: str,
    limits: Limits,
    lesson_request: planning.LessonRequest,
    naming: NamingPolicy = "typed",
    name: str = "",
) -> list[ClassEvent]:
    """Return the events of a class's first entry."""
    pupils = create_listed_pupils(names, limits)
    settings = planning.build_settings(game, lesson_request, naming)
    planning.validate_naming(settings.naming, has_list=bool(pupils))
    name = planning.clean_label(name, limits)
    return [
        ev.ClassOpened(teacher, language),
        ev.LessonOpened(planning.build_lesson_plan(1, game, lesson_request, limits)),
        ev.ClassSettingsChanged(settings),
        ev.ClassRenamed(name),
        ev.PupilsChanged(pupils),
    ]


@dataclass
class ClassCommandHandler:
    state: ClassState
    limits: Limits
    entropy: Entropy

    def arrange_groups(self) -> seating.Groups:
        state = self.state
        return seating.arrange_groups(state.joined_pupils, state.settings.table_size, state.groups)

    def handle_command(self, command: ClassCommand, phase: messages.ClassPhase) -> list[ClassEvent]:
        """Return the events that `command` causes, or raise `RequestError`."""
        state, limits = self.state, self.limits
        # These stay available when the log is full. So does a repeated submission.
        match command:
            case commands.AddTeacher(token_hash):
                return [ev.TeacherAdded(token_hash)]
            case commands.CreateKeySecret():
                return [] if state.key_secret else [ev.KeySecretCreated(str(self.entropy()))]
            case HomeworkCommand():
                if (change := command.get_change(state)) is None:
                    return []
                state.check_entry_limit(limits)
                return [ev.HomeworkChanged(change)]
        state.check_entry_limit(limits)
        admission = AdmissionHandler(state, limits, self.entropy)
        match command:
            case commands.JoinClass():
                self._require_devices()
                return admission.join(command)
            case commands.ReleaseName():
                return admission.release_name(command.token_hash)
            case commands.OpenLesson(game, lesson_request):
                if phase == "playing":
                    raise RequestError(ErrorCode.GAME_NOT_OVER)
                return planning.create_lesson(state, game, lesson_request, limits)
            case messages.SetClass():
                return self._update_settings(command, phase)
            case messages.ChangePupil():
                return admission.change_pupil(command)
            case messages.AddPupils():
                return admission.add_pupils(command.names)
            case messages.MergePupils():
                return admission.merge_pupils(command, playing=phase == "playing")
            case messages.NameClass():
                return [ev.ClassRenamed(planning.clean_label(command.name, limits))]
            case messages.ChangeLesson():
                return planning.change_lesson(state, command, limits)
            case messages.ArrangeTeams():
                return teams.arrange_teams(state, command, limits, self.entropy)
            case messages.SetMarks():
                return planning.set_marks(state, command)
            case messages.MovePupil() if phase == "playing":
                return [ev.TablesChanged((self._seat_latecomer(command),))]
            case messages.MovePupil():
                _require_phase(phase, "lobby")
                return [ev.GroupsChanged(self._move_pupil(command))]
            case messages.StartClass():
                _require_phase(phase, "lobby")
                if teams.is_projector_lesson(state):
                    return teams.start_game(state, self._get_next_serial(), self.entropy)
                self._require_devices()
                return self._start_game()
            case messages.EndClassGame():
                _require_phase(phase, "playing")
                return [ev.ClassGameEnded()]
            case messages.PlayAgain():
                _require_phase(phase, "over")
                exercises = replace(state.settings.exercises, exit_questions=0)
                settings = replace(state.settings, exercises=exercises)
                return [ev.ClassSettingsChanged(settings), ev.ClassReturnedToLobby()]

    def _require_devices(self) -> None:
        if (mode := self.state.lesson.plan.mode) != "devices":
            raise RequestError(ErrorCode(f"{mode}-lesson"))

    def _update_settings(
        self, request: messages.SetClass, phase: messages.ClassPhase
    ) -> list[ClassEvent]:
        state, changes = self.state, get_changes(request, self.state.settings)
        if changes.keys() & {"options", "table_size", "same_deal", "bots"}:
            _require_phase(phase, "lobby")
        settings = replace(state.settings, **changes)
        game = state.set_up_game(settings.table_size, settings.options)
        planning.validate_settings(settings, game)
        planning.validate_naming(settings.naming, has_list=state.has_list)
        largest_group_size = max(
            (len(seating.get_device_peers(state.joined_pupils, p)) for p in state.joined_pupils),
            default=0,
        )
        if largest_group_size > settings.table_size:
            raise RequestError(ErrorCode.TOO_MANY_PEOPLE, count=largest_group_size)
        is_resized = settings.table_size != state.settings.table_size
        changed = ev.ClassSettingsChanged(replace(settings, options=dict(game.options)))
        return [changed, ev.GroupsChanged(())] if is_resized else [changed]

    def _move_pupil(self, request: messages.MovePupil) -> seating.Groups:
        swap = [] if request.swap is None else self._get_device_group(request.swap)
        size = self.state.settings.table_size
        return seating.move_pupils(
            self.arrange_groups(), self._get_device_group(request.pupil), request.table, size, swap
        )

    def _seat_latecomer(self, request: messages.MovePupil) -> ClassTable:
        tables = self.state.tables
        seated_ids = {id for table in tables for id in table.seats}
        device_group = [id for id in self._get_device_group(request.pupil) if id not in seated_ids]
        if request.pupil in seated_ids:
            raise RequestError(ErrorCode.ALREADY_SEATED)
        if self.state.ended:
            raise RequestError(ErrorCode.GAME_OVER)
        if not 0 <= request.table <= len(tables):
            raise RequestError(ErrorCode.NO_SUCH_TABLE)
        # A device shows one table. Removed pupils count, because they can be readmitted.
        joined_pupils = [
            pupil for pupil in self.state.pupils.values() if pupil.token_hash is not None
        ]
        device_peers = seating.get_device_peers(joined_pupils, self.state.get_pupil(request.pupil))
        for table_index, other_table in enumerate(tables):
            if table_index != request.table and any(id in other_table.seats for id in device_peers):
                raise RequestError(ErrorCode.DEVICE_ELSEWHERE, table=table_index + 1)
        if request.table < len(tables):
            table = tables[request.table]
        else:
            # Match the largest table, so that later arrivals can replace its bots.
            seats = (None,) * max(len(device_group), *(len(table.seats) for table in tables))
            seed = self._choose_seed(shared_seed=tables[0].seed)
            table = ClassTable(self._get_next_serial(), seats, seed, late=True)
        for id in device_group:
            # Only bots' seats are free. A removed pupil keeps their seat and its moves, because
            # they can be readmitted.
            if None not in table.seats:
                raise RequestError(ErrorCode.TABLE_FULL)
            table = replace(table, seats=put(table.seats, table.seats.index(None), id))
        return table

    def _start_game(self) -> list[ClassEvent]:
        settings, pupil_groups = self.state.settings, self.arrange_groups()
        if not pupil_groups:
            raise RequestError(ErrorCode.NO_PUPILS)
        game = self.state.set_up_game(settings.table_size)
        seatings = seating.pad_with_bots(pupil_groups, game, same_deal=settings.same_deal)
        seed, serial = str(self.entropy()), self._get_next_serial()
        tables = (
            ClassTable(serial + offset, seats, self._choose_seed(shared_seed=seed))
            for offset, seats in enumerate(seatings)
        )
        unpaused = ev.ClassSettingsChanged(replace(settings, paused=False))
        return [unpaused, ev.ClassGameStarted(), ev.TablesChanged(tuple(tables))]

    def _choose_seed(self, shared_seed: str) -> str:
        return shared_seed if self.state.settings.same_deal else str(self.entropy())

    def _get_next_serial(self) -> int:
        serial = sum(map(len, self.state.games))
        if serial >= MAX_TABLES:
            raise RequestError(ErrorCode.LOG_LIMIT_REACHED)
        return serial

    def _get_device_group(self, id: int) -> list[int]:
        pupil = self.state.get_pupil(id)
        if pupil not in self.state.joined_pupils:
            raise RequestError(ErrorCode.NO_SUCH_PUPIL)
        return seating.get_device_peers(self.state.joined_pupils, pupil)


def _require_phase(phase: messages.ClassPhase, expected: messages.ClassPhase) -> None:
    if phase != expected:
        early_code = ErrorCode.NOT_STARTED if phase == "lobby" else ErrorCode.GAME_NOT_OVER
        late_code = ErrorCode.ALREADY_STARTED if expected == "lobby" else ErrorCode.GAME_OVER
        raise RequestError(late_code if expected == "lobby" or phase == "over" else early_code)

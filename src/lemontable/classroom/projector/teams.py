"""Manages a projector lesson's teams and their single table.

Teams persist across lessons and include absent pupils, so that a returning pupil rejoins the same
team. A game includes only the pupils who are present.
"""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from lemontable._catalog import SHARED, say
from lemontable.classroom import events as ev
from lemontable.classroom import messages
from lemontable.classroom.events import Attendance, ClassEvent, ClassTable, Team
from lemontable.classroom.lessons.planning import clean_label
from lemontable.classroom.state import ClassState
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.limits import Limits
from lemontable.core.tuples import put
from lemontable.table.events import Player
from lemontable.table.names import is_valid_stored_name, make_unique_name
from lemontable.table.opening import Entropy

type Teams = tuple[Team, ...]


def is_projector_lesson(state: ClassState) -> bool:
    return state.lesson.plan.mode == "projector"


def require_projector_lesson(state: ClassState) -> None:
    if not is_projector_lesson(state):
        raise RequestError(ErrorCode.NOT_PROJECTOR_LESSON)


def get_active_teams(state: ClassState) -> Teams:
    """Return the current game's teams or, in the lobby, the teams that a new game would have."""
    if not is_projector_lesson(state):
        return ()
    if not state.in_lobby:
        return state.tables[0].teams
    present_ids = _list_present_ids(state)
    return _resolve_active_teams(state, _complete_teams(state, present_ids), present_ids)


def start_game(state: ClassState, serial: int, entropy: Entropy) -> list[ClassEvent]:
    teams = get_active_teams(state)
    table = ClassTable(serial, (None,) * len(teams), str(entropy()), teams=teams)
    return [
        # There is no other table to wait for, and no bot may move for a team.
        ev.ClassSettingsChanged(replace(state.settings, paused=False, pace="together", timer=0)),
        ev.TeamsChanged(_complete_teams(state, _list_present_ids(state))),
        ev.KeySecretCreated(state.key_secret or str(entropy())),
        ev.ClassGameStarted(),
        ev.TablesChanged((table,)),
    ]


def arrange_teams(
    state: ClassState, request: messages.ArrangeTeams, limits: Limits, entropy: Entropy
) -> list[ClassEvent]:
    """Update the teams. During a game, this changes who is credited with each seat, but no move."""
    require_projector_lesson(state)
    overrides = dict.fromkeys(request.present, True) | dict.fromkeys(request.absent, False)
    attendance = tuple(
        Attendance(state.lesson.plan.id, state.get_pupil(i).id, overrides[i]) for i in overrides
    )
    present_ids = [id for id in state.pupils if overrides.get(id, id in _list_present_ids(state))]
    teams = _complete_teams(state, present_ids)
    if request.shuffle:
        if not state.in_lobby:
            raise RequestError(ErrorCode.ALREADY_STARTED)
        teams = _assign_pupils(
            _clear_members(teams), random.Random(entropy()).sample(present_ids, len(present_ids))
        )
    if request.team is not None:
        teams = _update_team(state, teams, request.team, request, limits)
    tables = tuple(
        replace(table, teams=_resolve_active_teams(state, teams, present_ids))
        for table in state.tables
    )
    return [ev.AttendanceChanged(attendance), ev.TeamsChanged(teams), ev.TablesChanged(tables)]


def validate_stored_teams(state: ClassState, limits: Limits) -> None:
    """Validate imported teams, which have not passed through the command handler."""
    plans = [plan for game in state.games for plan in game.values()]
    for team in (*state.teams, *(team for plan in plans for team in plan.teams)):
        has_valid_name = not team.name or is_valid_stored_name(team.name, limits.name_length)
        if not has_valid_name or not state.pupils.keys() >= set(team.pupils):
            raise ValueError("A team has an invalid name or an unknown pupil id")
    if any(plan.teams and len(plan.teams) != len(plan.seats) for plan in plans):
        raise ValueError("A table's team count differs from its seat count")
    if (state.key_secret or any(plan.teams for plan in plans)) and not state.key_secret.isdecimal():
        raise ValueError("`key_secret` must be a decimal integer")


def _update_team(
    state: ClassState, teams: Teams, team_index: int, request: messages.ArrangeTeams, limits: Limits
) -> Teams:
    if not 0 <= team_index < len(teams):
        raise RequestError(ErrorCode.NO_SUCH_TEAM)
    if request.name is not None:
        name = clean_label(request.name, limits)
        teams = put(teams, team_index, replace(teams[team_index], name=name))
    if request.pupil is not None:
        id = state.get_pupil(request.pupil).id
        teams = tuple(replace(t, pupils=tuple(p for p in t.pupils if p != id)) for t in teams)
        teams = put(
            teams, team_index, replace(teams[team_index], pupils=(*teams[team_index].pupils, id))
        )
    return teams


def _list_present_ids(state: ClassState) -> list[int]:
    attendees = state.lesson.attendees
    return [id for id, pupil in state.pupils.items() if id in attendees and not pupil.removed]


def _complete_teams(state: ClassState, present_ids: Sequence[int]) -> Teams:
    """Return the stored teams with all `present_ids` assigned, reassigning if the count changed."""
    teams, team_count = state.teams, state.settings.table_size
    if len(teams) != team_count:
        teams = _clear_members((*teams, *[Team()] * team_count)[:team_count])
    return _assign_pupils(teams, present_ids)


def _clear_members(teams: Teams) -> Teams:
    return tuple(Team(team.name) for team in teams)


def _assign_pupils(teams: Teams, present_ids: Sequence[int]) -> Teams:
    members, present = [list(team.pupils) for team in teams], set(present_ids)
    for id in present_ids:
        if not any(id in team for team in members):
            min(members, key=lambda team: len(present.intersection(team))).append(id)
    return tuple(Team(team.name, tuple(ids)) for team, ids in zip(teams, members, strict=True))


def _resolve_active_teams(state: ClassState, teams: Teams, present_ids: Sequence[int]) -> Teams:
    players: list[Player] = []
    for number, team in enumerate(teams, 1):
        default_name = say(
            SHARED, "projector-team-name", {"number": number}, state.opening.language
        )
        players.append(Player(make_unique_name(team.name or default_name, players)))
    return tuple(
        Team(player.name, tuple(id for id in team.pupils if id in present_ids))
        for player, team in zip(players, teams, strict=True)
    )

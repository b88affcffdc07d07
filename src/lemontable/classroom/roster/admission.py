"""Handles the commands that add, rename, remove and merge a class's pupils."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from lemontable.classroom import events as ev
from lemontable.classroom import messages
from lemontable.classroom.commands import JoinClass
from lemontable.classroom.events import ClassEvent, Pupil, PupilMerge
from lemontable.classroom.lessons import seating
from lemontable.classroom.roster.name_generator import generate_name
from lemontable.classroom.state import ClassState
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError, quoted
from lemontable.core.limits import Limits
from lemontable.table.confusables import are_confusable, strip_accents
from lemontable.table.names import clean_name, make_unique_name
from lemontable.table.opening import Entropy


def create_listed_pupils(names: Sequence[str], limits: Limits) -> tuple[Pupil, ...]:
    """Create a pupil for each of `names`, skipping names with no visible characters."""
    if len(names) > limits.class_size:
        raise RequestError(ErrorCode.CLASS_FULL, most=limits.class_size)
    pupils: list[Pupil] = []
    for id, typed_name in enumerate(names):
        try:
            name = clean_name(typed_name, limits.name_length)
        except RequestError as error:
            if error.code == ErrorCode.NAME_NEEDED:
                continue
            raise RequestError(
                ErrorCode.LISTED_NAME_TOO_LONG, name=quoted(typed_name), **error.details
            ) from None
        pupils.append(Pupil(id, make_unique_name(name, pupils), listed=True))
    return tuple(pupils)


@dataclass
class AdmissionHandler:
    state: ClassState
    limits: Limits
    entropy: Entropy

    def join(self, command: JoinClass) -> list[ClassEvent]:
        if isinstance(command.name_or_id, int):
            pupil = self._get_unclaimed_pupil(command.name_or_id)
        else:
            pupil = self._resolve_typed_name(command.name_or_id)
        if not self.state.can_join(pupil):
            raise RequestError(ErrorCode.DOOR_CLOSED)
        device = self._resolve_device(command.peer_token_hash)
        pupil = replace(pupil, token_hash=command.token_hash, device=device)
        self._check_capacity(pupil)
        return [ev.PupilsChanged((pupil,)), *self._unseat_device_group(pupil)]

    def release_name(self, token_hash: str | None) -> list[ClassEvent]:
        """Unlink the pupil's token, and delete the pupil unless they are listed or have played."""
        state, pupil = self.state, self.state.find_pupil_by_token_hash(token_hash)
        if pupil is None:
            raise RequestError(ErrorCode.BAD_TOKEN)
        if pupil.removed:
            raise RequestError(ErrorCode.TEACHER_ONLY)
        if any(pupil.id in table.seats for table in state.tables):
            raise RequestError(ErrorCode.ALREADY_STARTED)
        has_played = any(pupil.id in table.seats for game in state.games for table in game.values())
        admission_status = pupil.admission_status if pupil.listed or has_played else "gone"
        return [
            ev.PupilsChanged((replace(pupil, token_hash=None, admission_status=admission_status),))
        ]

    def change_pupil(self, request: messages.ChangePupil) -> list[ClassEvent]:
        state = self.state
        pupil = original = state.applicants.get(request.pupil) or state.get_pupil(request.pupil)
        if request.approved is not None and pupil.admission_status == "waiting":
            pupil = replace(pupil, admission_status="admitted" if request.approved else "declined")
        if request.name is not None:
            pupil = replace(pupil, name=clean_name(request.name, self.limits.name_length))
        if request.name is not None or pupil.admission_status != original.admission_status:
            other_pupils = (other for other in state.pupils.values() if other is not original)
            pupil = replace(pupil, name=make_unique_name(pupil.name, other_pupils))
        if request.removed is not None:
            pupil = replace(pupil, removed=request.removed)
        if request.unlink:
            pupil = replace(pupil, token_hash=None)
        if original.has_joined or not pupil.has_joined:
            return [ev.PupilsChanged((pupil,))]
        # Admission needs the same checks as joining: the device or table may now be full.
        self._check_capacity(pupil)
        device_peers = seating.get_device_peers(state.joined_pupils, pupil)
        regrouped = self._unseat_device_group(pupil) if device_peers else []
        return [ev.PupilsChanged((pupil,)), *regrouped]

    def add_pupils(self, names: Sequence[str]) -> list[ClassEvent]:
        state, existing_pupils = self.state, list(self.state.pupils.values())
        new_pupils: list[Pupil] = []
        for pupil in create_listed_pupils(names, self.limits):
            if not any(are_confusable(pupil.name, other.name) for other in existing_pupils):
                new_pupils.append(replace(pupil, id=state.next_id + len(new_pupils)))
        active_count = sum(not pupil.removed for pupil in existing_pupils)
        max_size = self.limits.class_size
        if (
            active_count + len(new_pupils) > max_size
            or len(existing_pupils) + len(new_pupils) > 2 * max_size
        ):
            raise RequestError(ErrorCode.CLASS_FULL, most=max_size)
        return [ev.PupilsChanged(tuple(new_pupils))]

    def merge_pupils(self, request: messages.MergePupils, *, playing: bool) -> list[ClassEvent]:
        """Merge two pupils, keeping the token and device of the name that was claimed last."""
        state = self.state
        duplicate, into = state.get_pupil(request.duplicate), state.get_pupil(request.into)
        if duplicate is into:
            raise RequestError(ErrorCode.MERGE_SAME)
        seated_ids = {id for table in state.tables for id in table.seats}
        pupils_by_id = {pupil.id: pupil for pupil in (duplicate, into)}
        if playing and pupils_by_id.keys() <= seated_ids:
            raise RequestError(ErrorCode.MERGE_BOTH_PLAYING)
        arrivals = [
            pupils_by_id[id]
            for id in state.lesson.arrivals
            if id in pupils_by_id and pupils_by_id[id].has_joined
        ]
        device_owner = [into, *arrivals][-1]
        merged_pupil = replace(
            into,
            token_hash=device_owner.token_hash,
            device=device_owner.device,
            removed=device_owner.removed,
            listed=into.listed or duplicate.listed,
        )
        remaining_groups = (
            [id for id in ids if id == device_owner.id or id not in pupils_by_id]
            for ids in state.groups
        )
        groups = tuple(
            tuple(into.id if id in pupils_by_id else id for id in ids) for ids in remaining_groups
        )
        merged = ev.PupilsMerged(PupilMerge(duplicate.id, into.id))
        return [merged, ev.PupilsChanged((merged_pupil,)), ev.GroupsChanged(groups)]

    def _get_unclaimed_pupil(self, id: int) -> Pupil:
        pupil = self.state.get_pupil(id)
        if pupil.token_hash is not None or pupil.removed:
            raise RequestError(ErrorCode.NAME_TAKEN)
        return pupil

    def _resolve_typed_name(self, typed_name: str) -> Pupil:
        state, naming = self.state, self.state.settings.naming
        if naming == "made-up":
            used_names = [pupil.name for pupil in state.pupils.values()]
            name = generate_name(state.opening.language, used_names, self.entropy)
            return self._create_pupil(name)
        name = clean_name(typed_name, self.limits.name_length)
        if pupil := _match_unclaimed_name(name, state.unclaimed):
            return pupil
        if naming == "listed":
            raise RequestError(ErrorCode.LISTED_ONLY)
        if naming == "approved":
            return replace(self._create_pupil(name), name=name, admission_status="waiting")
        return self._create_pupil(name)

    def _create_pupil(self, name: str) -> Pupil:
        state = self.state
        if len(state.pupils) + len(state.waiting) >= 2 * self.limits.class_size:
            raise RequestError(ErrorCode.CLASS_FULL, most=self.limits.class_size)
        return Pupil(state.next_id, make_unique_name(name, state.pupils.values()))

    def _resolve_device(self, peer_token_hash: str | None) -> int:
        state = self.state
        if peer_token_hash is None:
            return state.entry_count
        peer = state.find_pupil_by_token_hash(peer_token_hash)
        if peer is None or peer.device is None or not peer.has_joined:
            raise RequestError(ErrorCode.BAD_TOKEN)
        if not state.in_lobby:
            raise RequestError(ErrorCode.ALREADY_STARTED)
        if state.set_up_game(state.settings.table_size).descriptor.real_time:
            raise RequestError(ErrorCode.NO_SHARING_IN_RACE)
        return peer.device

    def _check_capacity(self, pupil: Pupil) -> None:
        joined_pupils = self.state.joined_pupils
        if len(joined_pupils) >= self.limits.class_size:
            raise RequestError(ErrorCode.CLASS_FULL, most=self.limits.class_size)
        if len(seating.get_device_peers(joined_pupils, pupil)) >= self.state.settings.table_size:
            raise RequestError(ErrorCode.TABLE_FULL)

    def _unseat_device_group(self, pupil: Pupil) -> list[ClassEvent]:
        """Unseat the device group, which has grown and may no longer fit at its table."""
        device_group = pupil.id, *seating.get_device_peers(self.state.joined_pupils, pupil)
        groups = tuple(
            tuple(id for id in group if id not in device_group) for group in self.state.groups
        )
        return [] if groups == self.state.groups else [ev.GroupsChanged(groups)]


def _match_unclaimed_name(name: str, unclaimed: Sequence[Pupil]) -> Pupil | None:
    """Return the unique match for `name` in `unclaimed`, ignoring case and omitted accents."""
    exact_matches = [pupil for pupil in unclaimed if are_confusable(name, pupil.name)]
    matches = exact_matches or [
        pupil for pupil in unclaimed if are_confusable(name, strip_accents(pupil.name))
    ]
    return matches[0] if len(matches) == 1 else None

"""What a handler knows about its request, and the roles that a route can require."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from lemontable.application.application import Application
from lemontable.application.codes import parse_code
from lemontable.application.jobs.runner import run_job
from lemontable.application.log import CorruptLogError
from lemontable.application.ports import Priority
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.application.rooms.table_room import TableRoom
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.games import GAMES
from lemontable.games.package_descriptor import PackageDescriptor

# Each role but the first and the last refers to the table or class in the path's `{code}`.
type Role = Literal[
    "anyone",
    # Any token, such as one from an earlier game. The table or class decides what it grants.
    "table-token",
    "class-token",
    "seat",
    # Anyone can claim a name, so a pupil's token does not prove their identity.
    "pupil",
    "teacher",
    # A teacher, who is recognized even if the class's log is corrupt.
    "class-owner",
    "operator",
]

ROLE_ERRORS: dict[Role, ErrorCode] = {
    "table-token": ErrorCode.TOKEN_NEEDED,
    "class-token": ErrorCode.TOKEN_NEEDED,
    "seat": ErrorCode.NOT_SEATED,
    "pupil": ErrorCode.BAD_TOKEN,
    "teacher": ErrorCode.TEACHER_ONLY,
    "class-owner": ErrorCode.TEACHER_ONLY,
    "operator": ErrorCode.OPERATOR_ONLY,
}


@dataclass(frozen=True)
class RequestContext:
    """`parameters` merges path and query parameters. `token_hash` hashes the bearer token."""

    app: Application
    parameters: Mapping[str, str]
    token_hash: str | None = None
    address: str = ""
    is_operator: bool = False

    async def get_table(self) -> TableRoom:
        code = self.parameters["code"]
        return await self.app.resolver.resolve_table(code, self.address, self.token_hash)

    async def get_class(self) -> ClassRoom:
        code = self.parameters["code"]
        return await self.app.resolver.resolve_class(code, self.address, self.token_hash)

    def get_game(self) -> PackageDescriptor:
        if (descriptor := GAMES.get(self.parameters["game"])) is None:
            raise RequestError(ErrorCode.NOT_FOUND)
        return descriptor

    async def run_job[Result](
        self,
        function: Callable[[], Result],
        priority: Priority = Priority.TEACHER,
        *,
        game_count: int = 0,
    ) -> Result:
        """Run a job that is charged to the caller's address."""
        return await run_job(self.app.deps, function, self.address, priority, game_count=game_count)

    async def has_role(self, role: Role) -> bool:
        token_hash = self.token_hash
        match role:
            case "anyone":
                return True
            case "table-token" | "class-token":
                await (self.get_table() if role == "table-token" else self.get_class())
                return token_hash is not None
            case "seat":
                return (await self.get_table()).is_member(token_hash)
            case "pupil":
                state = (await self.get_class()).state
                return state.find_pupil_by_token_hash(token_hash) is not None
            case "teacher":
                return token_hash in (await self.get_class()).state.teachers
            case "class-owner":
                try:
                    return await self.has_role("teacher")
                except CorruptLogError:
                    code = parse_code(self.parameters["code"]) or ""
                    return token_hash in await self.app.classes.read_owner_hashes(code)
            case "operator":
                return self.is_operator

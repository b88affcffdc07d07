"""Every reason for which a request can fail, other than an illegal move, which its game names."""

from enum import StrEnum
from typing import Self


class ErrorCode(StrEnum):
    """A code on the wire, and its HTTP `status`. Its text is `refused-<code>` in the catalogs."""

    status: int

    def __new__(cls, code: str, status: int = 400) -> Self:
        member = str.__new__(cls, code)
        member._value_, member.status = code, status
        return member

    @property
    def retryable(self) -> bool:
        """Whether the same request may succeed later."""
        return self.status in (429, 503)

    ALREADY_SEATED = "already-seated"
    BAD_PACK = "bad-pack"
    BAD_RECORD = "bad-record"
    BAD_REQUEST = "bad-request"
    BAD_SETUP = "bad-setup"
    CLAIM_GONE = "claim-gone"
    CLASS_DELETED = "class-deleted"
    CLASS_FILE_DAMAGED = "class-file-damaged"
    CLASS_FILE_NEWER = "class-file-newer"
    CLASS_FILE_TOO_BIG = "class-file-too-big"
    CLASS_WAITING = "class-waiting"
    COUNTDOWN = "countdown"
    DEAL_FIXED = "deal-fixed"
    DEBRIEF_FAILED = "debrief-failed"
    DEBRIEF_NONE = "debrief-none"
    DEVICE_ELSEWHERE = "device-elsewhere"
    GAME_OVER = "game-over"
    HELLO_FIRST = "hello-first"
    HELLO_TWICE = "hello-twice"
    HINTS_OFF = "hints-off"
    HOMEWORK_BEGUN_OFTEN = "homework-begun-often"
    HOMEWORK_CLOSED = "homework-closed"
    HOMEWORK_DAMAGED = "homework-damaged"
    HOMEWORK_IMPOSSIBLE = "homework-impossible"
    HOMEWORK_IS_PLAYED = "homework-is-played"
    HOMEWORK_LINK_CUT = "homework-link-cut"
    HOMEWORK_NEWER = "homework-newer"
    HOMEWORK_NOT_PLAYED = "homework-not-played"
    HOMEWORK_NOT_THEIRS = "homework-not-theirs"
    HOMEWORK_OF_OTHERS = "homework-of-others"
    HOMEWORK_UNFINISHED = "homework-unfinished"
    LIST_NEEDED = "list-needed"
    LISTED_NAME_TOO_LONG = "listed-name-too-long"
    MAKE_UP_EXISTS = "make-up-exists"
    MAKE_UP_NO_GAME = "make-up-no-game"
    MERGE_SAME = "merge-same"
    NAME_NEEDED = "name-needed"
    NAME_TOO_LONG = "name-too-long"
    NO_MOVE_NOW = "no-move-now"
    NO_PUPILS = "no-pupils"
    NO_PUZZLE = "no-puzzle"
    NO_SHARING_IN_RACE = "no-sharing-in-race"
    NO_SLIPS = "no-slips"
    NO_SUCH_BOT = "no-such-bot"
    NO_SUCH_PUPIL = "no-such-pupil"
    NO_SUCH_SEAT = "no-such-seat"
    NO_SUCH_TEAM = "no-such-team"
    NO_SUMS = "no-sums"
    NO_TIMER_IN_RACE = "no-timer-in-race"
    NO_UNIT_PAPER = "no-unit-paper"
    NOT_A_CLASS_FILE = "not-a-class-file"
    NOT_HOMEWORK = "not-homework"
    NOT_PROJECTOR_LESSON = "not-projector-lesson"
    NOT_STALLED = "not-stalled"
    PACK_PATH = "pack-path"
    PAPER_LESSON = "paper-lesson"
    PAUSED = "paused"
    PREVIEWS_OFF = "previews-off"
    PROJECTOR_LESSON = "projector-lesson"
    ROSTER_EMPTY = "roster-empty"
    ROSTER_NO_SUCH_COLUMN = "roster-no-such-column"
    ROSTER_NO_SUCH_SHEET = "roster-no-such-sheet"
    ROSTER_NOT_A_NAME = "roster-not-a-name"
    ROSTER_TOO_LARGE = "roster-too-large"
    ROSTER_TOO_LARGE_UNPACKED = "roster-too-large-unpacked"
    ROSTER_TOO_MANY = "roster-too-many"
    ROSTER_TOO_MANY_ROWS = "roster-too-many-rows"
    ROSTER_TOO_MUCH_TEXT = "roster-too-much-text"
    ROSTER_UNREADABLE = "roster-unreadable"
    SEAT_EMPTY = "seat-empty"
    SEAT_TAKEN = "seat-taken"
    SLIP_NO_SUCH_CARD = "slip-no-such-card"
    SLIP_NOT_AWAITED = "slip-not-awaited"
    SLIP_TOO_MANY = "slip-too-many"
    SLIP_UNREADABLE = "slip-unreadable"
    SLIPS_MISSING = "slips-missing"
    SLOWED = "slowed"
    STALE = "stale"
    SUM_GONE = "sum-gone"
    TAX_ABOVE_LEVEL = "tax-above-level"
    TOO_DEEP = "too-deep"
    TOO_FAST = "too-fast"
    TOO_MANY_PEOPLE = "too-many-people"
    TOO_MANY_SPECTATORS = "too-many-spectators"
    TOO_MANY_TABS = "too-many-tabs"
    TOO_MUCH_HOMEWORK = "too-much-homework"
    TOO_SOON = "too-soon"

    TOKEN_NEEDED = "token-needed", 401

    BAD_TOKEN = "bad-token", 403
    CLASS_TABLE = "class-table", 403
    DOOR_CLOSED = "door-closed", 403
    HOST_ONLY = "host-only", 403
    LISTED_ONLY = "listed-only", 403
    NOT_SEATED = "not-seated", 403
    OPERATOR_ONLY = "operator-only", 403
    OTHER_SITE = "other-site", 403
    TEACHER_ONLY = "teacher-only", 403

    NO_SUCH_HOMEWORK = "no-such-homework", 404
    NO_SUCH_LESSON = "no-such-lesson", 404
    NO_SUCH_TABLE = "no-such-table", 404
    NOT_FOUND = "not-found", 404

    WRONG_METHOD = "wrong-method", 405

    ALREADY_STARTED = "already-started", 409
    CLASS_CODE = "class-code", 409
    CLASS_FULL = "class-full", 409
    CLASS_NOT_OVER = "class-not-over", 409
    GAME_NOT_OVER = "game-not-over", 409
    MERGE_BOTH_PLAYING = "merge-both-playing", 409
    NAME_TAKEN = "name-taken", 409
    NO_NETWORK = "no-network", 409
    NOT_STARTED = "not-started", 409
    SEAT_IN_USE = "seat-in-use", 409
    SEATS_EMPTY = "seats-empty", 409
    TABLE_DAMAGED = "table-damaged", 409
    TABLE_FULL = "table-full", 409
    LOG_LIMIT_REACHED = "table-worn-out", 409
    TOO_MANY_LESSONS = "too-many-lessons", 409

    TOO_BIG = "too-big", 413

    TOO_SLOW = "too-slow", 422

    SOCKETS_BLOCKED = "sockets-blocked", 426

    BUSY = "busy", 429
    TOO_MANY_GUESSES = "too-many-guesses", 429
    TOO_MANY_TABLES = "too-many-tables", 429

    BACKUP_FAILED = "backup-failed", 500
    SERVER_FAULT = "server-fault", 500

    STORAGE_AWAY = "storage-away", 503
    STORAGE_FAILED = "storage-failed", 503
    STORAGE_FULL = "storage-full", 503
    STORAGE_LOCKED = "storage-locked", 503
    ROOM_CLOSED = "table-moved", 503

"""Four card games to play, teach with and study.

The names in `__all__` are the public Python API. Every module under this one is private, unless
its own docs page says otherwise.
"""

from lemontable._api import Match, load_record, new_bot, new_match, sample_match
from lemontable.core.bot import Bot, Observation
from lemontable.core.errors import (
    IllegalMove,
    LemontableError,
    MalformedMove,
    PackError,
    RecordError,
    RecordWarning,
    SetupError,
)

__all__ = [
    "Bot",
    "IllegalMove",
    "LemontableError",
    "MalformedMove",
    "Match",
    "Observation",
    "PackError",
    "RecordError",
    "RecordWarning",
    "SetupError",
    "load_record",
    "new_bot",
    "new_match",
    "sample_match",
]

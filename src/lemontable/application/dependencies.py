"""The dependencies that are injected into every part of the application."""

from dataclasses import dataclass, field

from lemontable.application.events import EventBus
from lemontable.application.ports import Clock, JobRunner, LeaseManager, Store
from lemontable.core.limits import Limits


@dataclass(frozen=True)
class Dependencies:
    store: Store
    clock: Clock
    jobs: JobRunner
    limits: Limits
    # This is None unless several servers can share `store`.
    leases: LeaseManager | None = None
    events: EventBus = field(default_factory=EventBus)

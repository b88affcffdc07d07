"""The Prometheus metrics that /metrics reports."""

from prometheus_client import Counter, Gauge, Histogram

from lemontable.application.application import Application
from lemontable.application.events import EntryStored, MovePlayed, RequestRejected

TABLES = Gauge("lemontable_tables", "Tables in memory.")
SOCKETS = Gauge("lemontable_sockets", "Open sockets.")
JOBS = Gauge("lemontable_jobs", "Jobs waiting for a worker, or begun.")
MOVES = Counter("lemontable_moves", "Moves stored, by people and by bots.")
REQUEST_ERRORS = Counter("lemontable_refusals", "Refused requests.", ["code"])
DROPPED_SOCKETS = Counter("lemontable_sockets_dropped", "Sockets dropped for not reading.")
WORKER_RESTARTS = Counter("lemontable_worker_restarts", "Workers replaced after a crash or hang.")
STORE_SECONDS = Histogram(
    "lemontable_store_seconds",
    "Time from accepting a change to having it on disk.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


def register_metrics(app: Application) -> None:
    TABLES.set_function(lambda: len(app.registry))
    events = app.deps.events
    events.subscribe(MovePlayed, lambda _: MOVES.inc())
    events.subscribe(EntryStored, lambda event: STORE_SECONDS.observe(event.seconds))
    events.subscribe(RequestRejected, lambda event: REQUEST_ERRORS.labels(event.code).inc())

"""The route table. Every adapter serves all of `ROUTES`."""

from lemontable.api.routes import (
    catalog,
    classes,
    gradebook,
    homework,
    packs,
    projector,
    puzzles,
    records,
    tables,
)
from lemontable.api.routing import collect_routes

ROUTES = collect_routes(
    tables, classes, gradebook, homework, projector, records, catalog, packs, puzzles
)

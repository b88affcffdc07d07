"""The application's composition root. Adapters pass it to the routes and socket handlers."""

from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.analysis_scheduler import AnalysisScheduler
from lemontable.application.jobs.reviews import ReviewScheduler
from lemontable.application.rooms.factory import RoomFactory
from lemontable.application.rooms.registry import RoomRegistry
from lemontable.application.rooms.resolver import RoomResolver
from lemontable.application.services.class_transfer import ClassTransferService
from lemontable.application.services.classes import ClassService
from lemontable.application.services.debriefs import DebriefService
from lemontable.application.services.gradebook import GradebookService
from lemontable.application.services.homework import HomeworkService
from lemontable.application.services.tables import TableService


class Application:
    def __init__(self, deps: Dependencies) -> None:
        self.deps = deps
        self.registry = RoomRegistry(deps)
        self.resolver = RoomResolver(deps, self.registry)
        self.reviews = ReviewScheduler(deps)
        self.analyses = AnalysisScheduler(deps)

        factory = RoomFactory(deps, self.registry)
        self.tables = TableService(deps, factory)
        self.classes = ClassService(deps, factory, self.registry)
        self.transfers = ClassTransferService(deps, factory, self.resolver)
        self.homework = HomeworkService(deps, self.resolver, self.tables, self.classes)
        self.debriefs = DebriefService(deps, self.analyses)
        self.gradebooks = GradebookService(deps, self.analyses)

    async def close(self) -> None:
        """Shut down after every in-flight change is stored."""
        await self.registry.close()
        self.reviews.close()
        self.analyses.close()

"""Routes that serve the list of skills and the Fluent message catalogs."""

from lemontable import _catalog
from lemontable.analysis.coach import SupportsCoach
from lemontable.analysis.puzzles import SupportsPuzzles
from lemontable.analysis.sums.exercise import SupportsExercises
from lemontable.analysis.sums.skills import SKILLS, Skill
from lemontable.api import schemas
from lemontable.api.context import RequestContext
from lemontable.api.routing import route
from lemontable.core.game import SupportsPreview
from lemontable.games import GAMES


def list_games() -> tuple[schemas.GameInfo, ...]:
    return tuple(
        schemas.GameInfo(
            name=game.name,
            players=tuple(game.player_counts),
            options=game.options,
            bot_levels=game.bot_levels,
            real_time=game.real_time,
            packs=game.packs,
            has_pack=game.pack_type is not None,
            has_guide=game.guide is not None,
            has_previews=isinstance(game, SupportsPreview),
            has_coach=isinstance(game, SupportsCoach),
            has_sums=isinstance(game, SupportsExercises),
            graces=dict(game.graces),
            child_preset=game.child_preset,
            projector=dict(game.slips.options) if game.slips else None,
            has_puzzles=isinstance(game, SupportsPuzzles),
        )
        for game in GAMES.values()
    )


def read_shared_messages(language: str) -> str:
    packages = dict.fromkeys(game.package for game in GAMES.values())
    about_sources = (_catalog.source(package, language, "about") for package in packages)
    return "\n".join([_catalog.source(_catalog.SHARED, language), *about_sources])


@route("GET", "/locale/{language}", role="anyone")
async def get_shared_catalog(context: RequestContext) -> str:
    return read_shared_messages(_catalog.closest_language(context.parameters["language"]))


@route("GET", "/locale/{language}/{game}", role="anyone")
async def get_game_catalog(context: RequestContext) -> str:
    language = _catalog.closest_language(context.parameters["language"])
    return _catalog.source(context.get_game().package, language)


@route("GET", "/api/skills", role="anyone")
async def list_skills(context: RequestContext) -> tuple[Skill, ...]:
    return SKILLS

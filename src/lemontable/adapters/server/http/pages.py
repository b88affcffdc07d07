"""Routes that serve the browser client's HTML page and assets."""

import html
from importlib.resources import files
from pathlib import Path

from litestar import Response, Router, get

from lemontable.adapters.server.http.context import AnyRequest
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError

BUNDLE_DIRECTORY = Path(str(files("lemontable") / "static"))

# `mimetypes` reads the registry on Windows, where the type of .js is often wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_APP_PATHS = [
    "/",
    "/t/{code:str}",
    "/t/{code:str}/screen",
    "/{page:str}",
    "/{page:str}/{of:str}",
    "/teach/{code:str}",
    "/teach/{code:str}/{part:path}",
]
# These must match the client's router.
_APP_PAGES = (
    "new",
    "rules",
    "games",
    "replay",
    "review",
    "help",
    "host",
    "teach",
    "c",
    "guide",
    "print",
    "packs",
    "me",
    "ladder",
    "season",
    "puzzle",
    "homework",
)


def create_page_router(root_path: str) -> Router:
    if not (BUNDLE_DIRECTORY / "index.html").is_file():
        raise LemontableError("The browser client is not built. Install with pip, or scripts/run.")
    assets = {file.name: file for file in (BUNDLE_DIRECTORY / "assets").iterdir()}

    def render_page(name: str) -> Response[str]:
        template = (BUNDLE_DIRECTORY / name).read_text("utf-8")
        return Response(template.replace("{root}", html.escape(root_path)), media_type="text/html")

    @get(_APP_PATHS)
    async def get_app_page(request: AnyRequest) -> Response[str]:
        if request.path_params.get("page", _APP_PAGES[0]) not in _APP_PAGES:
            raise RequestError(ErrorCode.NOT_FOUND)
        return render_page("index.html")

    @get("/api/docs")
    async def get_api_page() -> Response[str]:
        return render_page("api.html")

    @get("/assets/{name:str}")
    async def get_asset(request: AnyRequest) -> Response[bytes]:
        file = assets.get(request.path_params["name"])
        if file is None:
            raise RequestError(ErrorCode.NOT_FOUND)
        headers = {"cache-control": "public, max-age=31536000, immutable"}
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix], headers=headers)

    handlers = [get_app_page, get_api_page, get_asset]
    return Router("/", route_handlers=handlers, include_in_schema=False)

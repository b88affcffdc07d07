"""`lemontable serve`: host tables."""

import sys
import threading
import webbrowser
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from lemontable.adapters.server.network.public_url import PLAIN_PATH, PublicUrl, parse_public_url
from lemontable.cli.arguments import Database, usage_errors
from lemontable.cli.output import harmless
from lemontable.core.errors import SetupError, quoted
from lemontable.core.limits import Limits
from lemontable.core.reading import explain

if TYPE_CHECKING:
    from lemontable.adapters.server.instance import ServerInstance


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


_DEFAULT_LIMITS = ", ".join(f"{k}={v}" for k, v in msgspec.structs.asdict(Limits()).items())


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices connect.")] = False,
    db: Database = None,
    root_path: Annotated[str, typer.Option(help="The prefix behind a proxy, as in /games.")] = "",
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address to share, behind a tunnel or a proxy."),
    ] = None,
    take_home: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            resolve_path=True,
            help="A lemontable.html for visitors to download.",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="K=V", help=f"Change a limit. Defaults: {_DEFAULT_LIMITS}."),
    ] = None,
    log_level: Annotated[
        LogLevel | None, typer.Option(help="Default: warning in a terminal, else info.")
    ] = None,
) -> None:
    """Host tables. Only this computer can connect, unless you pass --lan."""
    from lemontable.adapters.server import logs, run
    from lemontable.adapters.server.config import ServerConfig
    from lemontable.adapters.server.instance import find_instance
    from lemontable.adapters.storage.location import parse_location

    with usage_errors():
        database = parse_location(db)
        # Where another server can take over, browsers time out sooner on a silent one.
        default_limits = [] if isinstance(database, Path) else ["silence_seconds=3"]
        limits = _parse_limits([*default_limits, *(limit or [])])
        public = None if public_url is None else parse_public_url(public_url)
        root_path = _parse_root_path(root_path, public)
        config = ServerConfig(port, lan, database, root_path, limits, public, take_home)
    running = find_instance(database) if isinstance(database, Path) and not no_browser else None
    if running and running.settings == config.fingerprint:
        print(f"Lemontable is already running at {running.url}", flush=True)
        webbrowser.open(running.operator_url)
        return
    logs.configure_logging(log_level or ("warning" if sys.stderr.isatty() else "info"))

    def announce(instance: ServerInstance, lan_urls: list[str]) -> None:
        _print_addresses(instance.url, public, lan_urls, lan=lan)
        if isinstance(database, Path):
            _warn_of_directory_risk(database.expanduser().resolve())
        if not no_browser:
            # Some browsers do not return until they are closed.
            url = instance.operator_url
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    run.serve(config, announce)


def _print_addresses(url: str, public: PublicUrl | None, lan_urls: list[str], *, lan: bool) -> None:
    print(f"Lemontable is at {url}")
    if public:
        print(f"Others can join at {public}")
    for lan_url in lan_urls:
        print(f"Phones on this network can join at {lan_url}")
    if shared_url := public or next(iter(lan_urls), None):
        import segno

        is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(str(shared_url)).terminal(sys.stdout, border=2, compact=is_unicode)
    elif lan:
        print("This computer is on no network yet, so phones cannot join.")
    print("Press Ctrl-C to stop. Games are saved, and go on when you start again.", flush=True)


def _warn_of_directory_risk(database: Path) -> None:
    from lemontable.adapters.storage.directory_risks import detect_directory_risk

    if risk := detect_directory_risk(database):
        warning = (
            f"Warning: {database} seems to be in a {risk} folder, which can damage a database in "
            "use. Keep it on this computer's own disk, and only backups there."
        )
        print(harmless(warning), flush=True)


def _parse_root_path(text: str, public: PublicUrl | None) -> str:
    prefix = f"/{text.strip('/')}".rstrip("/")
    if not PLAIN_PATH.fullmatch(prefix):
        raise SetupError(f"--root-path must be a plain path such as /games, not {quoted(text)}.")
    if public and prefix and prefix != public.path:
        raise SetupError(f"--public-url must end in the --root-path, {prefix}.")
    return public.path if public else prefix


def _parse_limits(pairs: list[str]) -> Limits:
    split_pairs = (pair.partition("=") for pair in pairs)
    overrides = {name.replace("-", "_"): value for name, _, value in split_pairs}
    try:
        return msgspec.convert(overrides, Limits, strict=False)
    except msgspec.ValidationError as error:
        raise SetupError(f"--limit {explain(error, Limits)}") from None

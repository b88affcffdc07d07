"""Starts and stops the server."""

import asyncio
import gc
import logging
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import uvicorn

from lemontable.adapters.server import metrics
from lemontable.adapters.server.config import ServerConfig
from lemontable.adapters.server.http.app import create_asgi_app
from lemontable.adapters.server.http.context import ServerState
from lemontable.adapters.server.instance import ServerInstance, publish_instance
from lemontable.adapters.server.jobs.scheduler import JobScheduler
from lemontable.adapters.server.network.lan import (
    ALL_INTERFACES,
    LOOPBACK,
    LanAccess,
    create_listener,
)
from lemontable.adapters.server.network.windows_event_loop import WindowsEventLoop
from lemontable.adapters.server.shutdown import handle_shutdown_signals
from lemontable.adapters.storage.location import open_store
from lemontable.application.application import Application
from lemontable.application.clock import SteadyClock
from lemontable.application.dependencies import Dependencies

_log = logging.getLogger(__name__)

# The second argument is the list of LAN URLs.
type OnReady = Callable[[ServerInstance, list[str]], None]


class _Listeners:
    """One uvicorn server for each listening socket. They stop together."""

    def __init__(self) -> None:
        self._servers: dict[uvicorn.Server, asyncio.Task[None]] = {}
        self._stopping = False

    def add(self, config: uvicorn.Config, listener: socket.socket) -> None:
        server = uvicorn.Server(config)
        server.should_exit = self._stopping
        self._servers[server] = asyncio.create_task(server.serve([listener]))
        self._servers[server].add_done_callback(self.stop)

    def stop(self, *_: object) -> None:
        self._stopping = True
        for server in list(self._servers):
            server.should_exit = True

    async def wait_until_stopped(self) -> None:
        while tasks := [task for task in self._servers.values() if not task.done()]:
            await asyncio.gather(*tasks)


def serve(config: ServerConfig, on_ready: OnReady) -> None:
    """Serve until Ctrl-C, or another signal to stop."""
    _raise_open_file_limit()
    listeners = _Listeners()
    with (
        handle_shutdown_signals(listeners.stop),
        create_listener(ALL_INTERFACES if config.lan else LOOPBACK, config.port) as listener,
    ):
        asyncio.run(_serve(config, listener, listeners, on_ready), loop_factory=_create_event_loop)


async def _serve(
    config: ServerConfig, listener: socket.socket, listeners: _Listeners, on_ready: OnReady
) -> None:
    def add_listener(listener: socket.socket) -> None:
        listeners.add(uvicorn_config, listener)

    port, clock = listener.getsockname()[1], SteadyClock()
    lan = LanAccess(port, config.root_path, all_interfaces=config.lan, on_listener=add_listener)
    # The stack unwinds in reverse, so all data is saved before the workers are waited for.
    async with AsyncExitStack() as stack:
        jobs = JobScheduler(clock)
        stack.push_async_callback(jobs.close)
        store, leases = await stack.enter_async_context(open_store(config.database))
        app = Application(Dependencies(store, clock, jobs, config.limits, leases))
        stack.push_async_callback(app.close)
        metrics.register_metrics(app)
        server = ServerState(config, app, store, lan, listeners.stop)
        uvicorn_config = _create_uvicorn_config(server)
        # Imported objects are never freed, and scanning them would periodically stall every table.
        gc.freeze()
        # Moves create few cycles, and a full collection over thousands of tables takes a second.
        gc.set_threshold(20_000, 20, 50)
        url = lan.format_url(LOOPBACK)
        instance = ServerInstance(port, url, server.operator_token, config.fingerprint)
        if isinstance(config.database, Path):
            stack.enter_context(publish_instance(config.database, instance))
        _log.info("serving", extra={"port": port, "lan": config.lan})
        on_ready(instance, lan.refresh_urls())
        add_listener(listener)
        await listeners.wait_until_stopped()
    _log.info("stopped")


def _create_uvicorn_config(server: ServerState) -> uvicorn.Config:
    return uvicorn.Config(
        create_asgi_app(server),
        ws="websockets-sansio",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        # Far above `message_bytes`, which replies with an error. This limit only closes the socket.
        ws_max_size=8 * server.config.limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=25,
        ws_ping_timeout=20,
        timeout_graceful_shutdown=3,
    )


def _create_event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return WindowsEventLoop()
    return uvloop.new_event_loop()


def _raise_open_file_limit() -> None:
    """The default limit on open files is only 256 on macOS, and 1,024 on Linux."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        limit = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))

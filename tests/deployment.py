"""Several servers that share a database behind the shipped nginx, used as a single server."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from lemontable.api.errors import get_http_status
from tests.programs import run_nginx, wait_until
from tests.server_harness import Client, Server

# The client's `ReconnectingSocket` pings after the same fraction of the silence timeout.
PING_AFTER_FRACTION = 4 / 9


class HeartbeatClient(Client):
    """Like a browser, it abandons the socket after an unanswered ping or a retryable error."""

    silence_seconds = 9

    def receive_until(self, predicate, timeout=30):
        def check_message(message):
            self.silence_seconds = message.get("silence", self.silence_seconds)
            is_error = message["type"] == "refused" and message["id"] is None
            if is_error and get_http_status(message["code"]) == 503:
                raise ConnectionError(message["code"])
            return message["type"] == "pong" or predicate(message)

        while True:
            try:
                message = super().receive_until(
                    check_message, self.silence_seconds * PING_AFTER_FRACTION
                )
            except TimeoutError:
                self.send(type="ping")
                message = super().receive_until(
                    check_message, self.silence_seconds * (1 - PING_AFTER_FRACTION)
                )
            if predicate(message):
                return message

    def __init__(self, url, token, **hello):
        try:
            super().__init__(url, token, **hello)
            self.drain_messages()
        except Exception:
            if hasattr(self, "socket"):
                self.__exit__()
            raise

    def __exit__(self, *_):
        # A browser does not wait for a frozen server's close frame.
        self.socket.close_timeout = 0
        super().__exit__()


class Deployment(Server):
    client_type = HeartbeatClient

    def __init__(self, directory, database, **limits):
        self.directory = directory
        self.servers = []
        for name in ("north", "south"):
            (directory / name).mkdir()
            self.servers.append(
                Server(directory / name, "--root-path=/games", db=database, **limits)
            )

    def __enter__(self):
        with ExitStack() as stack, ThreadPoolExecutor() as pool:
            for server in self.servers:
                stack.callback(_stop_server, server)
            list(pool.map(Server.start, self.servers))
            ports = [server.port for server in self.servers]
            self.url = stack.enter_context(run_nginx(self.directory, ports, _add_server_header))
            client = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
            self.http = stack.enter_context(client)
            self.wait_until_healthy()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def wait_until_healthy(self):
        wait_until(lambda: all(server.http.get("healthz").is_success for server in self.servers))

    def get_routed_server(self, code, resource="tables"):
        """Return the server to which nginx currently routes `code`."""
        address = self.http.get(f"api/{resource}/{code}").headers["x-server"]
        return next(server for server in self.servers if address.endswith(f":{server.port}"))

    def get_other_server(self, server):
        return next(other for other in self.servers if other is not server)


@contextmanager
def freeze_server(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def _stop_server(server):
    if server.process is not None:
        server.stop()


def _add_server_header(site):
    return site.replace("client_max", "add_header X-Server $upstream_addr always; client_max")

"""`WindowsEventLoop`, with simulated Windows errors."""

import asyncio
import socket
import sys

import pytest

from lemontable.adapters.server.network.lan import LOOPBACK, create_listener
from lemontable.adapters.server.network.windows_event_loop import WindowsEventLoop
from tests.server_harness import Server


def create_netname_deleted_error():
    error = OSError(22, "The specified network name is no longer available")
    error.winerror = 64
    return error


def run_in_loop(main, loop=WindowsEventLoop):
    with asyncio.Runner(loop_factory=loop) as runner:
        return runner.run(asyncio.wait_for(main(), 30))


@pytest.mark.parametrize("reset", [create_netname_deleted_error, ConnectionResetError])
def test_a_connection_is_accepted_with_nodelay_after_a_reset_during_accept(reset, caplog):
    resets = [reset(), reset()]

    class ResettingLoop(WindowsEventLoop):
        async def sock_accept(self, listener):
            if resets:
                raise resets.pop()
            return await super().sock_accept(listener)

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            connection = transport.get_extra_info("socket")
            nagle_off = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            transport.write(b"at once" if nagle_off else b"delayed")
            transport.close()

    async def connect_once():
        listener = create_listener(LOOPBACK, 0)
        server = await asyncio.get_running_loop().create_server(Greeter, sock=listener)
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        greeting = await reader.read()
        writer.close()
        server.close()
        await server.wait_closed()
        return greeting, listener.fileno()

    assert run_in_loop(connect_once, ResettingLoop) == (b"at once", -1)
    assert (resets, caplog.records) == ([], [])


def test_a_disconnect_is_not_logged_but_other_errors_are(caplog):
    def raise_error(error):
        raise error

    async def schedule_errors():
        for error in (ConnectionResetError(), create_netname_deleted_error(), PermissionError()):
            asyncio.get_running_loop().call_soon(raise_error, error)

    run_in_loop(schedule_errors)
    assert [record.exc_info[0] for record in caplog.records] == [PermissionError]


@pytest.mark.long
def test_without_uvloop_a_server_plays_and_stops_cleanly(tmp_path):
    server = Server(tmp_path)
    script = "import sys; sys.modules['uvloop'] = None; from lemontable.cli import main; main()"
    server.program = [sys.executable, "-c", script]
    with server:
        code, [token] = server.create_table("lemonade-stand")
        with server.connect(code, token) as ana:
            assert ana.move("price 5 cups 5")["type"] == "ack"
    assert server.process.returncode == 0
    assert "Traceback" not in server.log.read_text()

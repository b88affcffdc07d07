"""A TCP proxy to the test database, which can drop connections or lose a response."""

import selectors
import socket
import threading
from contextlib import suppress


class TcpProxy(threading.Thread):
    def __init__(self, upstream_port):
        super().__init__(daemon=True)
        self._upstream_port, self._listener = upstream_port, socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.is_blocked = self._stopped = False
        # The connection that sends these bytes is closed when the database responds to them.
        self.drop_response_to = None
        self._sockets_to_close = set()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._stopped = True
        self.join()

    def run(self):
        with selectors.DefaultSelector() as self._selector:
            self._selector.register(self._listener, selectors.EVENT_READ)
            while not self._stopped:
                for key, _ in self._selector.select(0.05)[:1]:
                    if key.fileobj is self._listener:
                        self._accept_connection()
                    else:
                        self._forward_data(key.fileobj, key.data)
            for key in list(self._selector.get_map().values()):
                key.fileobj.close()

    def _accept_connection(self):
        downstream = self._listener.accept()[0]
        try:
            upstream = socket.create_connection(("127.0.0.1", self._upstream_port))
        except ConnectionError:
            # Another test may have stopped the database for a while.
            downstream.close()
            return
        self._selector.register(downstream, selectors.EVENT_READ, upstream)
        self._selector.register(upstream, selectors.EVENT_READ, downstream)

    def _forward_data(self, source, target):
        with suppress(OSError):
            data = source.recv(65536)
            if self.drop_response_to and self.drop_response_to in data:
                self.drop_response_to = None
                self._sockets_to_close.add(target)
            if data and not self.is_blocked and source not in self._sockets_to_close:
                target.sendall(data)
                return
        for endpoint in (source, target):
            self._selector.unregister(endpoint)
            endpoint.close()

"""Runs the server beside the frames. The main thread only ever takes arrivals from a queue."""

import socket
from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future
from threading import Thread

from tabinet.remote.addresses import address_of
from tabinet.remote.messages import Incoming

_MOST_AT_ONCE = 16  # So that a flood cannot stall a frame.


class ServerThread:
    def __init__(self, listener: socket.socket, made: Mapping[str, Future[bytes]]) -> None:
        self.address = address_of(listener)
        self._arrivals: deque[Incoming] = deque()
        self._stop: Future[None] = Future()
        self._failure: Exception | None = None
        self._thread = Thread(target=self._run, args=(listener, made), name="server", daemon=True)
        self._thread.start()

    def _run(self, listener: socket.socket, made: Mapping[str, Future[bytes]]) -> None:
        try:
            from tabinet.remote.server import Server  # Here, because aiohttp takes many frames to load.

            Server(listener, made, self._arrivals.append).run_until(self._stop)
        except Exception as error:
            self._failure = error
        finally:
            listener.close()

    def arrivals(self) -> list[Incoming]:
        """What has come since the last call. Raises whatever stopped the server."""
        if self._failure:
            raise self._failure
        return [self._arrivals.popleft() for _count in range(min(len(self._arrivals), _MOST_AT_ONCE))]

    def stop(self) -> None:
        """The port is free afterwards."""
        self._stop.set_result(None)
        self._thread.join(timeout=5)

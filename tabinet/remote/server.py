"""The web server: the page's own files, and a WebSocket for each guest. It knows nothing of the game."""

import asyncio
import hashlib
import logging
import socket
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from tabinet.remote.addresses import address_of
from tabinet.remote.messages import LONGEST_MESSAGE, Incoming, Ping, read_message
from tabinet.resources import font_file

MOST_PAGES = 16
MOST_A_SECOND = 20
_SECONDS_TO_PART = 0.5
_MOST_SOCKETS = 96  # A browser opens up to six while it loads the page.
_SECONDS_TO_LOAD = 30
_HEARTBEAT_SECONDS = 4  # A phone that is silent for one and a half of these is away.
_MOST_UNSENT = 100

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".ttf": "font/ttf",
}
_FILES = {f"/{path.name}": path for path in (Path(__file__).parent / "page").iterdir()} | {
    "/medium.ttf": font_file(bold=False),
    "/bold.ttf": font_file(bold=True),
}


def _own_script() -> str:
    """The one script inside the page, as a Content Security Policy names it."""
    script = (
        _FILES["/index.html"].read_text(encoding="utf-8").partition("<script>")[2].partition("</script>")[0]
    )
    return f"'sha256-{b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


class _Page:
    """A `Connection`."""

    def __init__(self, websocket: web.WebSocketResponse) -> None:
        self._websocket = websocket
        self._loop = asyncio.get_running_loop()
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, text: str | None) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._unsent.put_nowait, text)

    def close(self) -> None:
        self.send(None)

    @property
    def is_stuck(self) -> bool:
        return self._unsent.qsize() > _MOST_UNSENT

    async def write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._unsent.get()) is not None:
                await self._websocket.send_str(text)
            await self._websocket.close()


class Server:
    def __init__(
        self,
        listener: socket.socket,
        made: Mapping[str, Future[bytes]],
        deliver: Callable[[Incoming], object],
    ) -> None:
        """`made` are the files that the game makes while it runs, by path. A request waits for them."""
        self._listener, self._made, self._deliver = listener, made, deliver
        self._host = str(address_of(listener))
        self._pages: dict[object, asyncio.Task[Any] | None] = {}  # By the handler of their socket.
        self._headers = {
            "Content-Security-Policy": (
                f"default-src 'self'; script-src 'self' {_own_script()}; "
                f"img-src data:; connect-src 'self' ws://{self._host}; "
                "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            ),
            "Cache-Control": "no-cache",  # A browser keeps each file, and asks whether it has changed.
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
        }

    def run_until(self, stop: Future[None]) -> None:
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(stop))

    async def _serve(self, stop: Future[None]) -> None:
        loop, quiet = asyncio.get_running_loop(), logging.Logger(__name__, logging.CRITICAL)
        handlers = web.Server(self._answer, access_log=None, logger=quiet)  # A bad request is no news.

        def end_unless_page(handler: web.RequestHandler) -> None:
            if handler not in self._pages and handler.transport:
                handler.transport.abort()

        def accept() -> web.RequestHandler:
            is_full, handler = len(handlers.connections) >= _MOST_SOCKETS, handlers()
            loop.call_later(0.01 if is_full else _SECONDS_TO_LOAD, end_unless_page, handler)
            return handler

        listening = await loop.create_server(accept, sock=self._listener)
        await asyncio.wrap_future(stop)
        listening.close()
        if talks := [talk for talk in self._pages.values() if talk and talk.cancel()]:
            await asyncio.wait(talks, timeout=_SECONDS_TO_PART)
        for handler in handlers.connections:
            if handler.transport:
                handler.transport.abort()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        # Host stops a site whose name was pointed at this computer; Origin stops any other site's script.
        own_origin, origin = f"http://{self._host}", request.headers.get("Origin")
        is_socket = request.path == "/socket"
        if request.headers.get("Host") != self._host or (origin != own_origin and (origin or is_socket)):
            response = web.Response(status=403, text="Open the address that the game shows.")
        elif request.method not in ("GET", "HEAD"):
            response = web.Response(status=405, headers={"Allow": "GET, HEAD"})
        elif not is_socket:
            response = await self._file(request)
        elif len(self._pages) >= MOST_PAGES:
            response = web.Response(status=503, text="Too many pages are open.")
        else:
            return await self._talk(request)
        response.force_close()
        return response

    async def _file(self, request: web.BaseRequest) -> web.Response:
        path = "/index.html" if request.path == "/" else request.path
        if path in self._made:
            body = await asyncio.shield(asyncio.wrap_future(self._made[path]))
        elif path in _FILES:
            body = _FILES[path].read_bytes()
        else:
            return web.Response(status=404)
        headers = self._headers | {"ETag": f'"{hashlib.sha256(body).hexdigest()[:20]}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, headers=headers | {"Content-Type": _TYPES[PurePath(path).suffix]})

    async def _talk(self, request: web.BaseRequest) -> web.WebSocketResponse:
        websocket = web.WebSocketResponse(
            timeout=1,
            heartbeat=_HEARTBEAT_SECONDS,
            autoping=False,  # So that pings count towards the limit too.
            compress=False,
            max_msg_size=LONGEST_MESSAGE + 1,
        )
        page = _Page(websocket)
        writing = asyncio.create_task(page.write())
        self._pages[request.protocol] = asyncio.current_task()
        try:
            await websocket.prepare(request)
            await self._read(websocket, page)
            await websocket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
        except asyncio.CancelledError:
            # With nobody reading, this waits for the page's answer. Hanging up on a page that is still
            # talking would lose the reason.
            await websocket.close(code=WSCloseCode.GOING_AWAY, drain=False)
            raise
        finally:
            del self._pages[request.protocol]
            writing.cancel()
            self._deliver((page, None))
        return websocket

    async def _read(self, websocket: web.WebSocketResponse, page: _Page) -> None:
        """Until the page leaves or breaks a limit."""
        clock, times = asyncio.get_running_loop().time, deque[float](maxlen=MOST_A_SECOND)
        async for frame in websocket:
            if page.is_stuck or (len(times) == MOST_A_SECOND and clock() - times[0] < 1):
                return
            times.append(clock())
            if frame.type is WSMsgType.PING:
                await websocket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                is_text = frame.type is WSMsgType.TEXT and len(frame.data.encode()) <= LONGEST_MESSAGE
                message = read_message(frame.data) if is_text else None
                if message is None:
                    return
                if isinstance(message, Ping):
                    page.send("{}")
                else:
                    self._deliver((page, message))

"""A guest without a browser, who speaks as the page does. For tests, the gallery and benchmarks."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from functools import cache
from threading import Thread
from typing import Any, TypeVar

import aiohttp

from build_scripts.robot import Robot
from tabinet.rules import Move
from tabinet.ui.scenes.phones.hosting import Hosting

Result = TypeVar("Result")
PATIENCE = 30


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="guests", daemon=True).start()
    return loop


def run(work: Coroutine[Any, Any, Result]) -> Result:
    return asyncio.run_coroutine_threadsafe(work, _loop()).result(PATIENCE)


class Guest:
    def __init__(self, url: str, secret: str = "", language: str = "en") -> None:
        assert url.startswith("http://127.0.0.1:"), "only ever on loopback"
        self.secret, self.serial = secret, 0
        self.heard: list[str] = []
        self.screen: dict[str, Any] = {}
        run(self._connect(url))
        self.say("hello", language=language, secret=secret)

    async def _connect(self, url: str) -> None:
        self._session = aiohttp.ClientSession()
        try:
            self.socket = await self._session.ws_connect(f"{url}socket", origin=url.rstrip("/"))
        except aiohttp.ClientError:
            await self._session.close()
            raise
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async with self._session:
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    message = json.loads(frame.data)
                    self.secret = message.get("secret", self.secret)
                    self.serial = max(self.serial, message.get("serial", 0))
                    self.screen = message if "screen" in message else self.screen
                    self.heard.append(frame.data)

    @property
    def is_connected(self) -> bool:
        return not self._listening.done()

    def leave(self) -> None:
        run(self.socket.close())

    def say(self, kind: str, **fields: object) -> None:
        run(self.socket.send_str(json.dumps({"say": kind, **fields})))

    def act(self, kind: str, **fields: object) -> None:
        self.serial += 1
        self.say(kind, **({"serial": self.serial, "at": self.screen["at"]} | fields))

    def make(self, move: Move) -> None:
        if move.card is None:
            self.act("offer", keeps=move.keeps)
        elif move.taken:
            self.act("select", card=str(move.card), picks=list(map(str, move.taken)), released=False)
            self.act("take")
        else:
            self.act("lay", card=str(move.card))


def hosting_of(robot: Robot) -> Hosting:
    assert isinstance(robot.app.hosting, Hosting), "nobody is invited"
    return robot.app.hosting


def url_of(robot: Robot) -> str:
    server = hosting_of(robot).server
    assert server, hosting_of(robot).trouble
    return server.address.url


def wait_for(robot: Robot, condition: Callable[[], object]) -> None:
    """Frames go by until the condition holds. The network's time is the real one, unlike the robot's."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting in {robot.app.scene}")
        robot.frame()
        time.sleep(0.001)


def answer_knock(robot: Robot, answer: str = "let_in") -> None:
    wait_for(robot, lambda: hosting_of(robot).party.door.knocking)
    robot.wait(1)  # A quicker press would be the second of a double click.
    robot.press(f"{answer}:{hosting_of(robot).party.door.knocking[0].number}")


def join(robot: Robot, name: str, picture: str = "owl") -> Guest:
    """At the invitation. Nobody is matched to a stored player."""
    guest = Guest(url_of(robot))
    guest.say("knock", name=name, picture=picture)
    answer_knock(robot)
    if robot.has("guest"):
        robot.press("guest")
    wait_for(robot, lambda: "own" in guest.screen)
    return guest

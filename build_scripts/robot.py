"""Works the game through real pygame events, with no window and a clock of its own.

Tests, the gallery and the benchmarks all play with it.
"""

import math
import pickle
import random
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

import pygame
from pygame.event import Event

from tabinet.opponents import choose_move
from tabinet.opponents.worker import Job, Result, ThreadWorker, Worker
from tabinet.opponents.worker_process import Call, JobStep, Runner
from tabinet.play.seats import Thinker
from tabinet.play.sitting import Sitting
from tabinet.resources.lines import Line
from tabinet.rules import Card, Move, View
from tabinet.storage.store import Store
from tabinet.ui.app import App
from tabinet.ui.narrator import Narrator
from tabinet.ui.parts import Part
from tabinet.ui.render.geometry import Point
from tabinet.ui.router import Router
from tabinet.ui.scenes.players.gate import GateScene
from tabinet.ui.scenes.playing.game import GameScene
from tabinet.ui.sound import Sounds
from tabinet.ui.table.table import Table
from tabinet.ui.table.tapping import DOUBLE_CLICK_SECONDS
from tabinet.ui.table_scene import TableScene
from tabinet.ui.voice import Voice


class _PicklingRunner(Runner):
    """Fails on what could not travel to the real process and back."""

    def step(self, job: int, call: Call | None) -> JobStep:
        step: JobStep = pickle.loads(pickle.dumps(super().step(job, pickle.loads(pickle.dumps(call)))))
        return step


class InstantWorker(Worker):
    """Finishes each job at once, in this process."""

    def begin(self, job: Job[Any]) -> None:
        while job.advance(_PicklingRunner):
            pass

    def warm_up(self) -> None:
        pass


class InstantThinker(Thinker):
    """Thinks in this process, so that a run can be repeated exactly."""

    def __init__(self) -> None:
        super().__init__(InstantWorker())
        self.move: Move | None = None

    def ask(self, view: View, level: str, seed: int | None = None) -> None:
        self.move = choose_move(view, level, seed=len(view.history))

    def poll(self) -> Move | None:
        move, self.move = self.move, None
        return move

    def cancel(self) -> None:
        self.move = None


class HeardSounds(Sounds):
    def __init__(self) -> None:
        super().__init__()
        self.heard: list[str] = []

    def play(self, name: str) -> None:
        self.heard.append(name)


class HeardVoice(Voice):
    """Notes each line that would be said, and takes no time over it."""

    def __init__(self, sounds: Sounds, recordings: Path, narrator: Narrator) -> None:
        super().__init__(sounds, recordings, narrator)
        self.heard: list[Line] = []
        self.asides: list[Line] = []

    def say(self, line: Line) -> None:
        self._narrator.tell(line.words)
        if line.clips:
            self.last = line
            self.heard += [line] if self._is_sounded else []

    def say_aside(self, line: Line) -> None:
        self._narrator.tell(line.words)
        self.asides += [line] if self._is_sounded and line.clips else []


class AwaitedThreadWorker(ThreadWorker):
    """Lists its jobs, for the robot to wait for."""

    def __init__(self) -> None:
        super().__init__()
        self.started: list[Job[Any]] = []

    def run(self, steps: Generator[Any, None, Result]) -> Job[Result]:
        job = super().run(steps)
        self.started.append(job)
        return job


class Robot:
    def __init__(self, home: Path, size: tuple[int, int] = (1280, 720), **settings: object) -> None:
        store = Store(home)
        store.change_settings(**({"language": "en"} | settings))
        self.app = self.open(store, size)
        self.app.thread_worker = self.thread_worker = AwaitedThreadWorker()
        self.app.invitation_address = ("127.0.0.1", 0)  # Whatever it presses, nothing listens on a network.
        self.frame_seconds = 0.1
        self.after_frame: Callable[[], object] = lambda: None
        self.app.go_home()
        self.wait()

    def open(self, store: Store, size: tuple[int, int]) -> App:
        pygame.font.init()
        app = App(store, pygame.Surface(size, depth=32), Router)
        app.worker, app.thinker = InstantWorker(), InstantThinker()
        app.sounds = self.sounds = HeardSounds()
        app.voice = self.voice = HeardVoice(app.sounds, store.home / "voice", app.narrator)
        app.apply_settings()
        return app

    def send(self, event: Event) -> None:
        self.app.handle(event)

    def close(self) -> None:
        self.app.close()
        self.app.store.close()

    @property
    def table(self) -> Table:
        scene = self.app.scene
        assert isinstance(scene, TableScene), scene
        return scene.table

    @property
    def game(self) -> GameScene:
        assert isinstance(self.app.scene, GameScene), self.app.scene
        return self.app.scene

    # Time.

    def frame(self) -> None:
        self.app.update(self.frame_seconds)
        # Long work takes no time on the robot's clock.
        while self.thread_worker.started:
            self.thread_worker.started.pop().wait()
            self.app.update(0)
        self.after_frame()

    def wait(self, seconds: float = DOUBLE_CLICK_SECONDS + 0.05) -> None:
        for _frame in range(round(seconds / self.frame_seconds + 0.5)):
            self.frame()

    def wait_until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        for _frame in range(round(seconds / self.frame_seconds)):
            if condition():
                return
            self.frame()
        raise TimeoutError(f"still waiting in {self.app.scene}")

    def settle(self) -> None:
        """Wait until the game needs a person again."""

        def is_settled() -> bool:
            scene = self.app.scene
            if not isinstance(scene, TableScene):
                return True
            if self.table.board.is_busy or self.table.board.sprites.are_moving:
                return False
            return not isinstance(scene, GameScene) or scene.deal.awaits_person or scene.deal.is_curtained

        self.wait_until(is_settled)
        self.wait()
        self.wait_until(lambda: self.is_calm)

    @property
    def is_calm(self) -> bool:
        """A press now would not be taken for a hasty or a doubled one."""
        scene = self.app.scene
        return self.app.takes_presses and (not isinstance(scene, TableScene) or scene.is_calm)

    def picture(self) -> pygame.Surface:
        self.app.draw()
        while self.app.needs_drawing:
            self.app.canvas.cards.wait()
            self.app.draw()
        return self.app.canvas.surface

    # Pointer and keys. Points are in layout units.

    def pixel(self, point: Point) -> tuple[int, int]:
        scale = self.app.canvas.scale / self.app.pixels_per_point
        return round(point[0] * scale), round(point[1] * scale)

    def move(self, point: Point) -> None:
        self.send(Event(pygame.MOUSEMOTION, pos=self.pixel(point)))

    def down(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.send(Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(point), button=button))

    def up(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.send(Event(pygame.MOUSEBUTTONUP, pos=self.pixel(point), button=button))

    def click(self, point: Point) -> None:
        self.down(point)
        self.up(point)

    def carry(self, start: Point, end: Point, steps: int = 6) -> None:
        """Press and move, without letting go."""
        self.move(start)
        self.down(start)
        usual = self.frame_seconds
        self.frame_seconds = min(usual, 0.1)  # A card that lingers over another picks it.
        for step in range(1, steps + 1):
            self.move(
                (start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps)
            )
            self.frame()
        self.frame_seconds = usual

    def drag(self, start: Point, end: Point, steps: int = 6) -> None:
        self.carry(start, end, steps)
        self.up(end)

    def key(self, key: int, modifiers: int = 0) -> None:
        self.send(Event(pygame.KEYDOWN, key=key, mod=modifiers))
        self.send(Event(pygame.KEYUP, key=key, mod=modifiers))

    def wheel(self, way: int) -> None:
        """1 is down."""
        self.send(Event(pygame.MOUSEWHEEL, x=0, y=-way))

    def walk_to(self, name: str) -> None:
        """Bring the focus to a part with the Tab key."""
        for _press in self.app.scene.targets:
            if self.app.scene.focused is not self.part(name):
                self.key(pygame.K_TAB)
        assert self.app.scene.focused is self.part(name)

    def type(self, text: str) -> None:
        for letter in text:
            self.send(Event(pygame.TEXTINPUT, text=letter))

    def part(self, name: str) -> Part:
        found = [part for part in self.app.scene.parts if part.name == name]
        assert found, f"no {name!r} among {[part.name for part in self.app.scene.targets]}"
        return found[0]

    def labels(self) -> list[str]:
        """All that the top scene says."""
        return [part.label for part in self.app.scene.parts if part.label]

    def has(self, name: str) -> bool:
        return any(part.name == name for part in self.app.scene.targets)

    def press(self, *names: str) -> None:
        """Click parts by name, with a pause after each."""
        for name in names:
            self.wait_until(lambda: self.is_calm)
            self.click(self.part(name).box.center)
            self.wait()
            self.wait_until(lambda: self.is_calm or not self.app.scene.is_ready)

    def pass_gate(self) -> None:
        gate = self.app.scene
        assert isinstance(gate, GateScene), gate
        self.type(str(math.prod(gate.factors)))
        self.key(pygame.K_RETURN)
        self.wait()

    # At the table.

    def sit(self, sitting: Sitting) -> None:
        Router(self.app).open_sitting(sitting)
        self.settle()

    def at(self, card: Card | str) -> Point:
        board = self.table.board
        return board.pose_of(board.sight.rules.parse_card(card) if isinstance(card, str) else card).centre

    def pick(self, cards: str) -> None:
        for card in cards.split():
            self.click(self.at(card))

    def make(self, move: Move, *, dragging: bool = False) -> None:
        """Make a move. The table cards come first, so that no part of the capture plays itself."""
        if move.card is None:
            self.click(self.part("keep" if move.keeps else "refuse").box.center)
            return
        table, scene = self.table, self.app.scene
        felt = self.clear_felt()
        for card in move.taken[dragging:]:
            self.click(self.at(card))
        if dragging:
            self.drag(self.at(move.card), self.at(move.taken[0]) if move.taken else felt, steps=3)
        else:
            self.click(self.at(move.card))
        if self.app.scene is scene and table.board.choice.card and table.awaits_move:
            if move.taken:
                self.click(self.part("take").box.center)
            elif not dragging or not table.note:  # A drop close to a card only chooses.
                self.click(self.part("lay_down").box.center)

    def clear_felt(self) -> Point:
        """The free place on the table that is furthest from the cards."""
        grid = self.table.board.grid
        taken = grid.centres.values() or [(0, 0)]
        felt: Point = max(grid.free, key=lambda cell: min(math.dist(cell, other) for other in taken))
        return felt

    def play_deal(self, level: str = "medium", seed: int = 0, moves: int = 52) -> list[Move]:
        """Play the people's moves to the end of the deal, dragging some and clicking others."""
        chance = random.Random(seed)
        made: list[Move] = []
        self.settle()
        while any(isinstance(scene, GameScene) for scene in self.app.scenes):
            scene = self.app.scene
            if not isinstance(scene, GameScene):
                self.press("check")
            elif scene.deal.is_curtained:
                self.press("lift")
            elif len(made) == moves:
                break
            else:
                game = scene.sitting.game
                made.append(choose_move(game.view(game.turn), level, seed=seed))
                self.make(made[-1], dragging=chance.random() < 0.5)
                since = scene.sitting.game.moves[len(game.moves) :]
                assert since[:1] == (made[-1],), f"{made[-1]} was not played"
            self.settle()
        return made

"""The stack of scenes and what they share. It draws on any surface, so it runs without a window too."""

from collections.abc import Callable
from functools import cached_property, partial
from math import dist
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame
from pygame import Surface
from pygame.event import Event

from tabinet.people.portraits import PICTURES
from tabinet.play.next_game import one_click_game
from tabinet.play.sitting import Player, Sitting
from tabinet.resources.texts import _, set_language
from tabinet.rules import Rules
from tabinet.storage.folder import is_good_news
from tabinet.storage.settings import Settings
from tabinet.storage.store import Store
from tabinet.ui import heap, keyboard
from tabinet.ui.art.cards import DeckStyle
from tabinet.ui.jobs import Jobs
from tabinet.ui.narrator import Narrator
from tabinet.ui.parts.dialog import Answer, Dialog
from tabinet.ui.parts.focus import ARROWS, ENTER_KEYS
from tabinet.ui.parts.layer import Layer
from tabinet.ui.parts.part import Action
from tabinet.ui.render.canvas import Canvas
from tabinet.ui.render.geometry import Point
from tabinet.ui.routes import Routes
from tabinet.ui.sound import Sounds
from tabinet.ui.system_language import system_language
from tabinet.ui.table.tapping import DOUBLE_CLICK_SECONDS, LONG_PAUSE, SHORT_PAUSE, SLOW_DOUBLE_CLICK_SECONDS
from tabinet.ui.voice import Voice

if TYPE_CHECKING:
    from tabinet.learning.rival import Strength
    from tabinet.opponents.worker import ThreadWorker, Worker
    from tabinet.play.seats import Thinker
    from tabinet.play.statistics import Statistics
    from tabinet.play.stops import Prize

_STEADY_HAND = 12  # How far the pointer strays within a double click.
_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE)
_PACE = {"slow": 0.65, "normal": 1.0, "fast": 2.1}


def _physical_key(event: Event) -> int:
    """The layout may change while a key is down, and its release then comes under another code."""
    return int(getattr(event, "scancode", 0) or event.key)


class Hosting(Protocol):
    """A game with phones. It is served in every frame, whichever scene is on top."""

    def update(self) -> None: ...

    def as_now_seated(self, sitting: Sitting) -> Sitting: ...

    def readiness(self) -> str: ...

    def close(self) -> None: ...


class App:
    def __init__(self, store: Store, surface: Surface, router: Callable[["App"], Routes]) -> None:
        self.store = store
        self.go = router(self)
        self.sounds = Sounds()
        self.narrator = Narrator()
        self.voice = Voice(self.sounds, store.home / "voice", self.narrator)
        self.scenes: list[Layer] = []
        self.jobs = Jobs()
        self.hosting: Hosting | None = None
        self.invitation_address: tuple[str, int] | None = None  # Instead of the home network's.
        self.prize_due: Prize | None = None  # Of a finished game of the journey, until she leaves it.
        self.is_running = True
        self.is_starting = True  # Until time first passes, which is after the first picture.
        self.needs_drawing = True
        self.uses_keys = False  # The focus is shown from a key press until the next click.
        self.pixels_per_point = 1.0  # Above 1 on a high-density screen.
        self.is_double_click = False
        self._scene_age, self._was_opened_by_click = 0.0, False
        self._last_press: tuple[float, Point] = (-1, (0, 0))  # The scene's age then, and the place.
        self._since_press = LONG_PAUSE  # Of the pointer or a key, in whichever scene.
        self._pop_ups: list[Layer] = []
        self._follows_pop_up = self._was_left = False
        self._closing: Dialog | None = None
        self._dropped: list[Path] = []
        self._held_keys: set[int] = set()
        self._is_pointer_down = False
        self._use_new_canvas(surface)
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    @property
    def person(self) -> Player:
        """Whoever is playing now, as a player for a new game."""
        return self.store.identity.player

    @property
    def is_learner(self) -> bool:
        """Whether the current player has the learner's table."""
        return self.store.needs(self.store.profile_id).is_learner

    def statistics(self) -> "Statistics":
        """The current player's."""
        return self.store.statistics(self.store.profile_id)

    def strength(self) -> "Strength":
        """The current player's."""
        return self.store.strength(self.store.profile_id)

    def picture_of(self, player: Player) -> str:
        """Empty for a guest who has chosen none."""
        if profile := self.store.profiles.get(player.profile):
            return profile.portrait
        # A record from elsewhere can name a picture that the game does not have.
        return player.level or (player.picture if player.picture in PICTURES else "")

    @property
    def keeps_screen_awake(self) -> bool:
        return bool(self.hosting) or any(scene.keeps_screen_awake for scene in self._visible())

    @property
    def pace(self) -> float:
        """How much faster than usual animations run."""
        return _PACE[self.settings.speed]

    @cached_property
    def worker(self) -> "Worker":
        """Runs whatever is too slow for a frame. It is loaded only when first needed."""
        from tabinet.opponents.worker import Worker

        return Worker()

    @cached_property
    def thinker(self) -> "Thinker":
        from tabinet.play.seats import Thinker

        return Thinker(self.worker)

    @cached_property
    def thread_worker(self) -> "ThreadWorker":
        """Runs long work on the store, which the worker process cannot reach."""
        from tabinet.opponents.worker import ThreadWorker

        return ThreadWorker()

    def one_click_game(self) -> Sitting:
        """What a button called Play starts."""
        level, rules = self.settings.level, self.settings.rules
        return one_click_game(self.person, level, rules, self.strength, is_learner=self.is_learner)

    def has_coach_for(self, rules: Rules) -> bool:
        """Whether the current player is shown the Fox's analysis of such a game."""
        return rules.has_coach and (not self.is_learner or self.strength().is_ready_for_the_fox)

    def childs_unfinished(self) -> Sitting | None:
        from tabinet.play.childs_games import game_to_continue

        games, child = self.store.games, self.store.profile_id
        game_id = game_to_continue(games.unfinished(child), lambda: games.ended(child), self.strength())
        return games.load(game_id) if game_id else None

    def change_settings(self, **fields: object) -> None:
        self.store.change_settings(**fields)
        self.apply_settings()

    def apply_settings(self) -> None:
        """Follow the settings, after a change of them or of the player whose they are."""
        settings, canvas = self.settings, self.canvas
        set_language(settings.language or system_language())
        self.sounds.volume, self.sounds.muted = settings.volume, settings.muted
        self.voice.switch(on=settings.voice)
        if (canvas.light, canvas.cards.style.large) != (settings.light_cloth, settings.large_cards):
            self._use_new_canvas(canvas.surface)
        self._refresh_visible()

    def deck_style(self, rules: Rules) -> DeckStyle:
        """How cards look. Only the rules that show on a card are kept, so that drawings can be reused."""
        shown = Rules() if rules.families else Rules(two_of_clubs=rules.two_of_clubs, highest=rules.highest)
        settings = self.settings
        return DeckStyle(
            shown, settings.four_colour, settings.queen, settings.large_cards, settings.card_back
        )

    def _use_new_canvas(self, surface: Surface) -> None:
        self.canvas = Canvas(surface, light=self.settings.light_cloth, deck=self.deck_style(Rules()))

    def resize(self, surface: Surface) -> None:
        self._use_new_canvas(surface)
        self._refresh_visible()

    def push(self, scene: Layer) -> None:
        if self.scenes:
            self.scene.interrupt()
        self.scenes.append(scene)
        self._scene_changed()

    def pop_up(self, layer: Layer) -> None:
        """Open what nobody here asked for, and what may therefore appear under a hurrying hand.

        It takes no press until it could be seen and the presses have paused. When it goes, which it may
        also do by itself, a press that was meant for it does not reach the scene below.
        """
        layer.is_ready = False
        self._pop_ups.append(layer)
        self.push(layer)

    @property
    def takes_presses(self) -> bool:
        return self.scene.is_ready and not (self._follows_pop_up and self._scene_age < SHORT_PAUSE)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            was_pop_up = self.scene in self._pop_ups
            self._close_top()
            self._scene_changed()
            self._follows_pop_up = was_pop_up

    def replace(self, scene: Layer) -> None:
        self._close_top()
        self.push(scene)

    def go_home(self, then: Layer | None = None) -> None:
        """Leave every scene but home, and open another above it if one is given.

        Every way out of a game leads through here, so a prize that is due opens on top.
        """
        if self.scenes:
            self._close_scenes()
            heap.trim()
        self.scenes = [self.go.home_scene(), *([then] if then else [])]
        self._scene_changed()
        if prize := self.prize_due:
            self.prize_due = None
            self.go.cheer(prize)

    def tell(self, text: str, icon: str = "info", *more: Answer) -> None:
        self.push(self._message(text, icon, *more))

    def _message(self, text: str, icon: str, *more: Answer) -> Dialog:
        return Dialog(self, text, icon, Answer(_("OK"), "check", look="go"), *more)

    def confirm(self, text: str, icon: str, yes: Answer, refuse: Action | None = None) -> None:
        """Cancel is the default."""
        self.push(Dialog(self, text, icon, Answer(_("Cancel"), "cancel", refuse), yes))

    def _scene_changed(self) -> None:
        self._scene_age, self._was_opened_by_click, self._follows_pop_up = 0.0, False, False
        self.voice.stop()  # A scene says its first line in `enter`.
        if not self.scene.is_overlay:
            self.narrator.drop_greeting()
        self.narrator.greet(self.scene.enter)
        self._refresh_visible()

    def _visible(self) -> list[Layer]:
        first = max((index for index, scene in enumerate(self.scenes) if not scene.is_overlay), default=0)
        return self.scenes[first:]

    def _refresh_visible(self) -> None:
        for scene in self._visible():
            scene.refresh()

    def quit(self) -> None:
        """Every way out leads through here, and asks first if it would lose anyone's work."""
        if self._closing in self.scenes:  # One click on the close box comes as two events.
            return
        if not (cause := self.store.why_unsaved()):
            self.is_running = False
            return
        text = _("The latest answers and games are not saved yet. If you close now, they are lost. {cause}")
        stay = Answer(_("Keep it open"), "cancel", look="go")
        again = Answer(_("Try again"), "replay", self.quit)
        leave = Answer(_("Close anyway"), "quit", partial(setattr, self, "is_running", False), "danger")
        self._closing = Dialog(self, text.format(cause=cause), "warning", stay, again, leave)
        self.push(self._closing)

    def _catch_up(self) -> None:
        """Whoever comes back to this window may have used another copy of the game meanwhile."""
        if self._was_left and self.store.catch_up():
            self.apply_settings()
            self.scene.enter()
        self._was_left = False

    def redraw(self) -> None:
        self.needs_drawing = True

    def update(self, seconds: float) -> None:
        self._scene_age += seconds
        self.is_starting &= not seconds
        self._since_press += seconds
        if not self.scene.is_ready and self._scene_age >= SHORT_PAUSE and self._since_press >= LONG_PAUSE:
            self.scene.is_ready = True
            self.scene.refresh()
        if dropped := self._dropped:  # Files that are dropped together come as events of one frame.
            self._dropped = []
            self.go.open_files(dropped)
        for notice in (*self.store.take_notices(), *self.voice.take_notices()):
            if is_good_news(notice) and self.scene is self._closing:
                self.pop()  # Nothing is unsaved any more.
            self.pop_up(self._message(notice, "check" if is_good_news(notice) else "warning"))
        if self.hosting:
            self.hosting.update()
        if self.jobs.report(self.scene):
            self._refresh_visible()
        if self.scene.update(seconds):
            self.redraw()

    def stop_hosting(self) -> None:
        if hosting := self.hosting:
            self.hosting = None
            hosting.close()

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        for scene in self._visible():
            if scene.is_overlay and scene is not self.scene and isinstance(self.scene, Dialog):
                continue  # It waits for its turn, and its edges would show.
            if scene.is_overlay:
                canvas.dim()
            canvas.cards.style = self.deck_style(scene.rules)
            scene.draw(canvas)
        canvas.painter.paint()
        self.needs_drawing = not canvas.cards.is_complete

    def handle(self, event: Event) -> None:
        """Touch needs nothing of its own: SDL reports the first finger as the left mouse button."""
        if event.type == pygame.MOUSEMOTION:
            if self._is_pointer_down and not getattr(event, "buttons", [True])[0]:
                self._lose_pointer()  # The button was released where the window did not hear of it.
                self.scene.refresh()
            self.scene.point(self._point(event))
        elif self._act_on(event):
            self.scene.refresh()

    def _act_on(self, event: Event) -> bool:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.uses_keys = False
                self._press(self._point(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.scene.right_click()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._is_pointer_down, before = False, self.scene
                before.release(self._point(event))
                self._was_opened_by_click |= self.scene is not before
            case pygame.MOUSEWHEEL if event.y:
                self.scene.wheel(-1 if event.y > 0 else 1)
            case pygame.WINDOWLEAVE if not self._is_pointer_down:
                self.scene.point((-1, -1))
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held_keys.discard(_physical_key(event))
            case pygame.TEXTINPUT:
                self.scene.type(event.text)
            case pygame.WINDOWFOCUSLOST:
                # The button may be released elsewhere, and SDL then never says so.
                self._held_keys.clear()
                self._lose_pointer()
                self._was_left = True
            case pygame.WINDOWFOCUSGAINED:
                self._catch_up()
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.voice.close()
                self.sounds.close()  # The next sound opens whichever device there is by then.
            case pygame.DROPFILE:
                self._dropped.append(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case _:
                return False
        return True

    def _press(self, point: Point) -> None:
        """The second half of a double click must not reach the scene that the first one opened."""
        (age, place), self._last_press = self._last_press, (self._scene_age, point)
        is_same_place = dist(place, point) < _STEADY_HAND
        is_risky = is_same_place and self._was_opened_by_click and self.scene.minds_double_clicks
        too_soon = SLOW_DOUBLE_CLICK_SECONDS if is_risky else DOUBLE_CLICK_SECONDS
        self._since_press = 0
        if self.takes_presses and self._scene_age >= too_soon:
            self.is_double_click = is_same_place and 0 <= self._scene_age - age < DOUBLE_CLICK_SECONDS
            self._is_pointer_down = True
            self.scene.press(point)

    def _lose_pointer(self) -> None:
        self._is_pointer_down = False
        self.scene.interrupt()

    def _point(self, event: Event) -> Point:
        factor = self.pixels_per_point / self.canvas.scale
        return event.pos[0] * factor, event.pos[1] * factor

    def _key(self, event: Event) -> None:
        key, modifiers = keyboard.latin_key(event), event.mod
        # A key that is held down may move the focus or erase, but never act twice.
        if _physical_key(event) in self._held_keys and key not in _REPEATING:
            return
        self._held_keys.add(_physical_key(event))
        self._since_press = 0
        if key == pygame.K_F11:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif key == pygame.K_F1:
            self.go.keys()
        elif keyboard.is_paste(key, modifiers):
            self.scene.paste(keyboard.clipboard())
        elif self.takes_presses:
            self.uses_keys |= key in (*ARROWS, pygame.K_TAB, pygame.K_SPACE, *ENTER_KEYS)
            self.scene.key(key, modifiers)

    def _close_top(self) -> None:
        scene = self.scenes.pop()
        self._pop_ups = [layer for layer in self._pop_ups if layer is not scene]
        for job in self.jobs.of(scene):
            job.cancel()
        scene.close()

    def _close_scenes(self) -> None:
        while self.scenes:
            self._close_top()

    def close(self) -> None:
        self.stop_hosting()
        self._close_scenes()
        if "worker" in vars(self):
            self.worker.close()
        if "thread_worker" in vars(self):
            self.thread_worker.close()
        self.voice.close()
        self.sounds.close()

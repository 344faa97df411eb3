"""The base of every scene."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.jobs import Watch
from tabinet.ui.parts import Action, At, Bookmark, Button, Column, Content, Header, Name, Panel, Part, Row
from tabinet.ui.parts.boxes import Spacing
from tabinet.ui.parts.layer import Layer

if TYPE_CHECKING:
    from tabinet.opponents.worker import Job

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

_WIDE_PAGE = 1240


class Scene(Layer):
    """A layer that has the whole app at hand. It opens other scenes through `app.go`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app = app
        self.bookmark = Bookmark()  # For its long list, if it has one.

    def opens(
        self,
        scene: Callable[Concatenate[App, Arguments], Layer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Action:
        """A button's action. The scene is made only when the button is pressed."""
        return lambda: self.app.push(scene(self.app, *args, **kwargs))

    def closes(
        self, then: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Action:
        """A button's action, which leaves the scene on top and `then` does its work."""

        def action() -> None:
            self.app.pop()
            then(*args, **kwargs)

        return action

    def watch(
        self,
        job: "Job[Result]",
        on_done: Callable[[Result], object] | None = None,
        *,
        on_progress: Callable[[list[Any]], object] | None = None,
        on_failure: Callable[[Exception], object] | None = None,
    ) -> "Job[Result]":
        """The scene is refreshed whenever the job has news, and closing the scene cancels the job.

        `on_progress` gets all that the job has yielded so far. Without `on_failure`, an error is raised.
        """
        self.app.jobs.add(Watch(job, self, on_done, on_progress, on_failure))
        return job

    def page(self, title: str | Part, *content: Content, corner: Content = None, wide: bool = False) -> Part:
        """Back, the title and a corner, above a column. What grows in that column fills the page.

        A `wide` page, such as a whole class's, takes more of a window that has the room.
        """
        back = Button(_("Back"), "back", self.back, look="dark", name="back")
        middle = Name(title, "title") if isinstance(title, str) else title
        top = Header(back, middle, Row(corner, gap="tight"))
        box = self.app.canvas.page
        if wide:
            box = box.inflate(max(0, min(_WIDE_PAGE, self.app.canvas.box.w - 80) - box.w), 0)
        return At(box, Column(top, Column(content, grow=1)))

    def sheet(self, title: str, *content: Content, corner: Content = None, pad: Spacing = "wide") -> Part:
        """A page that one panel fills."""
        return self.page(title, Panel(content, pad=pad, grow=1), corner=corner)


class Menu(Scene):
    """A choice that has no state of its own, so that whoever opens it can `describe` it."""

    def __init__(
        self, app: App, describe: Callable[[Scene], Part], *, is_overlay: bool = False, name: str = ""
    ) -> None:
        """`name` is for a listener, if it shows no title."""
        super().__init__(app)
        self._describe, self.is_overlay, self._name = describe, is_overlay, name

    @property
    def page_name(self) -> str:
        return self._name or super().page_name

    def build(self) -> Part:
        return self._describe(self)

"""The choice between rated and friendly games, in New game and at the table."""

from tabinet.resources.texts import _
from tabinet.ui.app import App
from tabinet.ui.parts import Action, Part, Switch


def rated_switch(app: App, line: str, then: Action = lambda: None) -> Part | None:
    """Her choice for one-on-one games. One who gets help all the time has none to make."""

    def flip() -> None:
        app.change_settings(rated=not app.settings.rated)
        then()

    if app.store.needs(app.store.profile_id).wants_help:
        return None
    return Switch(_("Rated games"), app.settings.rated, flip, line, "rated")

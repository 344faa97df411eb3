from tests.ui.games.support import opened  # noqa: F401

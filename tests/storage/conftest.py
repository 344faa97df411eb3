import itertools
from contextlib import ExitStack, closing

import pytest

from tabinet.resources.texts import set_language
from tabinet.storage.store import Store


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "Ștefan și Țuca")
    yield store
    store.close()
    assert not (store.home / "logs").exists(), "the writer met an unexpected error"


@pytest.fixture
def school(tmp_path):
    """A second computer."""
    store = Store(tmp_path / "school")
    yield store
    store.close()
    assert not (store.home / "logs").exists()


@pytest.fixture
def computer(tmp_path):
    with ExitStack() as stores:
        numbers = itertools.count()
        yield lambda: stores.enter_context(closing(Store(tmp_path / f"computer-{next(numbers)}")))

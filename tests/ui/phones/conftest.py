from contextlib import closing

import pytest

from build_scripts.browser import chromium, chromium_program
from tests.ui.phones.relay import Relay
from tests.xvfb import unavailable


@pytest.fixture(scope="module")
def browser():
    if not chromium_program():
        unavailable("needs Chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def relay(browser):
    with closing(Relay(browser)) as relay:
        yield relay
        assert relay.phone.faults == []

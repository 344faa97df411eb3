import pytest

from tabinet.people.clock import Stamp
from tests.storage.school_year import school_year


def test_a_school_year_mixes_up_no_child_and_no_order_that_can_be_known(tmp_path):
    """In this year five pupils at once are not known by name: two of one name, and three who were renamed."""
    happened = school_year(tmp_path, seed=8, days=6)
    assert min(happened[kind] for kind in ("kills", "renames", "questions")) >= 3
    assert happened["known pairs"] > 100
    assert happened["known verdicts"] > 14


def test_the_year_fails_if_answers_go_by_their_dates(tmp_path, monkeypatch):
    monkeypatch.setattr("tabinet.learning.attempts.stamp_of", lambda entry: Stamp(entry.time))
    with pytest.raises(AssertionError, match="out of order"):
        school_year(tmp_path, seed=8, days=6)

from datetime import date, timedelta
from types import SimpleNamespace

from tabinet.ui.scenes.den import dated


def pass_days(monkeypatch, days):
    """For the den's pages, it is so many days after the real date."""
    monkeypatch.setattr(dated, "date", SimpleNamespace(today=lambda: date.today() + timedelta(days)))

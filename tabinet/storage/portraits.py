"""Moved to `tabinet.people.portraits`. This goes once nothing imports it."""

from tabinet.people.portraits import PICTURES

__all__ = ["PICTURES"]

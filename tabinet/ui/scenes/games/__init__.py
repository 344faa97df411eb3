"""Stored games: the lists, statistics, replay, score sheet and house rules."""

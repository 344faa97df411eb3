"""Stored games: the lists and the replay."""

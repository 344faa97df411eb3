"""Stored games: the lists, statistics and the replay."""

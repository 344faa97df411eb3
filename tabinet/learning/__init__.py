"""Hints, missed captures, mastery, puzzles and lessons."""

"""The card table that games, lessons, puzzles and replays share."""

"""The Fox's den: the deal of the day, last-hand puzzles, the rating and statistics."""

"""The coach's screens: the review of a finished deal, and trying a move again."""

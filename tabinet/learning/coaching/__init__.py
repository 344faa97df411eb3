"""The coach: why a move was good or costly, and what decided a deal."""

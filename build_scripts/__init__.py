"""Tools for developing, building and measuring the game. `dev.py` is the way in."""

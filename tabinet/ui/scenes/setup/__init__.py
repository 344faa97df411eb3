"""Home, a new game, settings, and the pages to read."""

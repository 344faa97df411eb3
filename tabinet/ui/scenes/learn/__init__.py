"""The child's screens: lessons, small games, practice, memory, review and the class mode."""

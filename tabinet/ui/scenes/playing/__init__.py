"""A game at the table, its pause menu, the count and the score sheet."""

"""Finds the pupils' names in a teacher's own list. Nothing else in it is kept."""

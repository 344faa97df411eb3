"""Who the players are: their names, pictures and classes, and who is the same child as whom."""

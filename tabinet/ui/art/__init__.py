"""Draws the cards, cloth, pictures and icons at any size."""

"""Drawing: a canvas in layout units, the painter, type and card pictures."""

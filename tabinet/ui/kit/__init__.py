"""What every scene is made of: a canvas in layout units, widgets, focus and dialogs."""

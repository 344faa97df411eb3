"""The window: scenes, sprites, layout, animation, widgets and sound. It knows no rule."""

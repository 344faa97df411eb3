"""The window: scenes, sprites, layout, animation, parts and sound. It knows no rule."""

"""Renders the spoken lines as clips, and checks them with a speech recogniser. See docs/voice.md."""

"""Records, autosave, profiles and settings."""

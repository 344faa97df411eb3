"""Records, autosave, profiles, settings and printable pages."""

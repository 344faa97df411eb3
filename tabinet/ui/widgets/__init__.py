"""Buttons, labels, fields, focus and dialogs. They know nothing of the app."""

"""One sitting, without pixels or files: seats, the capture being built, undo, the match."""

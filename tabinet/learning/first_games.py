"""What a child's games leave out, or explain, until a lesson has taught it."""

from tabinet.learning.progress import Progress


def has_learned_tabla(progress: Progress) -> bool:
    return "tabla" in progress.lessons_done

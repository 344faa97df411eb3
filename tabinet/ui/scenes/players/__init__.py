"""Who is playing, and the grown-ups' screens: classes, progress, tasks, printing and the projector."""

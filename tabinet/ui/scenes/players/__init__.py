"""The players: who is playing, their files, and the report for the grown-up."""

"""Learns the Fox's intuition by self-play. See docs/opponents.md."""

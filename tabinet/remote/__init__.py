"""Seats on other devices: the server, its messages and its page. Nothing imports this until someone invites."""

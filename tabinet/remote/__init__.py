"""Seats on phones: the server, its messages and its page. It is not imported until someone invites."""

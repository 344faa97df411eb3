"""The computer's side of a game with phones. None of it is imported until someone invites."""

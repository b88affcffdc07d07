"""Builds the debrief that a class sees after a game."""

"""Handles games that a pupil plays alone, on the server or at home, and submits."""

"""Runs projector lessons: teams decide on paper, and the teacher enters moves."""

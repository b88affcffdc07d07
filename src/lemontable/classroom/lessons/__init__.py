"""Plans lessons, seats pupils, and keeps tables consistent with their class."""

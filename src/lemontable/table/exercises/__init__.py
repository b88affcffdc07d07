"""The exercises that a seat answers between rounds."""

"""Background jobs: computations that are too slow for the event loop."""

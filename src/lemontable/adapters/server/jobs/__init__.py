"""The job runner, which time-slices jobs across a few worker processes."""

"""Private. What every game shares: no I/O, no clock and no global randomness."""

"""Private. A table's lobby, seats, timers and messages, with no I/O or clock."""

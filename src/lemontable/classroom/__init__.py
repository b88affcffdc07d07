"""This private package holds a class's logic, from the roster to the gradebook. It does no I/O."""

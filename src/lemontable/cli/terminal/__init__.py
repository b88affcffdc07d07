"""Private. Playing and showing games in a terminal."""

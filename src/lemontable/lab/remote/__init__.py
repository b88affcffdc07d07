"""Private. A bot's seat at a live table, through the public routes and socket alone."""

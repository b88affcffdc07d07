"""Private. What any game's reviews, hints, second tries and debriefs share."""

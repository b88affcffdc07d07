"""The bots of Lemon and Limonada. They tell the two games apart by the cards alone."""

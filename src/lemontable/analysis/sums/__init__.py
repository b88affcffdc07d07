"""The arithmetic that players do for themselves: its skills, questions, hints and worksheets."""

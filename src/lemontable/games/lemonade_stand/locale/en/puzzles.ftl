puzzle-ask-today = Which plan should earn the most?
puzzle-ask-week = Which is best for your week?
puzzle-cash = You have { $cash }.
puzzle-laid = Played today
puzzle-held = In your hand

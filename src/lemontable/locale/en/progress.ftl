adventures = Adventures
child-who = Who is playing?
child-change = Name and picture
child-add = Add a player
child-picture = Picture
child-animal = { $animal ->
   *[cat] Cat
    [dog] Dog
    [frog] Frog
    [rabbit] Rabbit
    [panda] Panda
    [pig] Pig
    [owl] Owl
    [fox] Fox
    [penguin] Penguin
    [lion] Lion
    [monkey] Monkey
    [whale] Whale
  }
child-remove = Remove this player
child-remove-sure = This removes { $name }’s games and progress from this device for good.
child-save = Save to a file
child-saved = Saved as { $file }. Open it in My games.
child-opened = Players: { $names }.
child-kept-here = All of this is kept only in this browser. A file takes it to another.
refused-child-name-taken = Someone on this device already has that name.

best-scores = Your best scores
best-scores-none = Finish a game to set one.
best-times = Your fastest wins
best-times-none = Win a race to set one.
best-players = { $players ->
    [1] 1 player
   *[other] { $players } players
  }
best-off = no
best-count = Played: { $played }. Won: { $won }.

ladder-heading = Ladders and best scores
ladder-intro = Beat one to meet the next.
ladder-top = You beat them all!
ladder-next = Next: { $name }
ladder-play = Play { $name }
ladder-beaten = You won!
step-later = Not yet
rival-random = Dizzy
rival-random-says = “I just guess. Wheee!”
rival-easy = Sprout
rival-easy-says = “I am still learning. Are you?”
rival-medium = Captain Zest
rival-medium-says = “I practise every day!”
rival-clever = Clementine
rival-clever-says = “Sometimes I have a great idea.”
rival-tricky = Pear Presto
rival-tricky-says = “Watch closely. I have tricks!”
rival-hard = Big Blue
rival-hard-says = “I hardly ever slip.”
rival-expert = Doctor Damson
rival-expert-says = “I count every card. Good luck!”

season-week-of = Week { $week } of { $weeks }
season-over = You played every week!
season-goal = Goal: { $amount }

earned-best = A new best for { $name }: { $best }
earned-beat = You beat { $name }!
earned-practice = That one was practice. To move on, play a whole new deal yourself.

puzzle-heading = Puzzles
puzzle-daily = Today’s puzzle
puzzle-daily-done = Done! A new one comes tomorrow.
puzzle-mine = From your games
puzzle-mine-none = There are none just now.
puzzle-count = { $count ->
    [1] 1 puzzle
   *[other] { $count } puzzles
  }
puzzle-level = Level
puzzle-level-of = Level { $level } of { $levels }
puzzle-level-up = You reached level { $level }!
puzzle-solved = Solved: { $count }
puzzle-right = Yes!
puzzle-wrong = Try another.
puzzle-other = If you chose this:
puzzle-next = Next puzzle
puzzle-more = More to do
refused-no-puzzle = The coach found no clear puzzle here.

debrief-title = Debrief
debrief-working = Getting the debrief ready…
debrief-working-count = Tables studied: { $done } of { $total }
debrief-earlier-games = Earlier games still to be added to the class’s progress: { $count }
debrief-retry = Try again
debrief-hide-names = Hide names
debrief-show-names = Show names
debrief-pupil = Pupil { $number }
debrief-which-game = Game
debrief-game = Game { $number }
debrief-the-class = The class
debrief-the-expert = Expert bot
refused-debrief-none = This game has no debrief, but its results can be downloaded.
refused-debrief-failed = The coach could not get through one of the tables. The games are safe: try again, or download them.

debrief-results = Results
debrief-results-headline = How did we do against the expert bot, on the same cards?
debrief-results-race = How far did everyone get?
debrief-average = class average
debrief-best = best in the class
debrief-expert-average = the expert bot, in your seats
debrief-matched = of { $all } matched or beat the expert
debrief-expert-key = The expert bot in that seat, with the same cards
debrief-won = Won at their table
debrief-stood-in = A bot made some moves
debrief-unranked = Not ranked, since they came late or a bot made all their moves: { $names }
debrief-stopped = Ended early: these are the standings so far.
debrief-different-deals = The tables had different cards.

debrief-luck = Luck or choice
debrief-luck-choices = Our choices set us apart more than luck did
debrief-luck-luck = Luck set us apart more than our choices did
debrief-luck-both = Luck and choices made about as much difference
debrief-luck-chart = Further right is luckier. Higher up chose better.
debrief-luck-axis = What luck gave or took
debrief-choices-axis = What choices cost
debrief-one-pupil = One pupil
debrief-luck-average = from luck, on average
debrief-choices-average = from choices, on average
debrief-luck-gap = between the most and least lucky
debrief-choices-gap = between the best and worst choosing

debrief-mistake = Top mistake
debrief-mistake-headline = Our commonest mistake: { $idea }
debrief-mistake-none = The coach found no mistakes in the choices that pupils made
debrief-mistake-count = { $count ->
    [one] time it happened
   *[other] times it happened
  }
debrief-mistake-pupils = of { $all } did it at least once
debrief-mistake-cost = is about what it cost the class
debrief-mistake-example = It happened to one of us
debrief-mistake-all = How often each mistake was made

fault-waste = Wasting what we paid for
fault-overpaying = Paying too much
fault-bargain = Missing a bargain
fault-cash = Running out of cash
fault-timing = Picking the wrong moment

debrief-progress = Progress
debrief-progress-better = Our decisions improved
debrief-progress-worse = We made fewer good choices this time
debrief-progress-same = Our decisions were about as good as last time
debrief-progress-few = This game beside the last one
debrief-progress-by-game = The class, game by game
debrief-progress-by-pupil = Each pupil’s good choices: above the line is better
debrief-good-choices = Good choices
debrief-improved = Improved
debrief-not-improved = Not this time
debrief-no-change = No change
debrief-good-before = good choices last game
debrief-good-after = good choices this game
debrief-pupils-improved = of { $all } improved

debrief-questions = Let’s talk
debrief-question-count = Question { $number } of { $all }
debrief-question-back = Previous question
debrief-question-next = Next question
debrief-ask-expert = We finished with { $money_class } on average. The expert bot, which could not see the future either, got { $money_expert }. What might it think about that we did not?
debrief-ask-level = We finished with { $money_class } on average, and the expert bot with { $money_expert }. Does one game prove who plays better? How could we find out?
debrief-ask-luck = Luck made a difference of up to { $money_luck } between us, and choices up to { $money_choices }. Can a good decision turn out badly? When has that happened to you?
debrief-ask-progress = Last game { $before }% of our choices were good, and this game { $after }%. What did you do differently, and would you do it again?

debrief-keep = Print and save
debrief-print = Print a page for each pupil
debrief-print-note = The pages carry names. Choose “Save as PDF” to keep them as a file.
debrief-print-whose = Whose page
debrief-print-everyone = Everyone
debrief-download-note = Spreadsheets of every game that this class has finished, homework too.
debrief-download-xlsx = Everything (XLSX)
debrief-download-results = Results (CSV)
debrief-download-decisions = Decisions (CSV)

debrief-page-about = { $game } · Game { $number } · Table { $table }
debrief-page-score = your score
debrief-page-bot-score = the score of the bot that played for you
debrief-page-stopped = This game ended early. It is scored as it stood, without the unfinished round.
debrief-page-expert = the expert bot, in your seat
debrief-page-good = of { $all } { $all ->
    [1] choice
   *[other] choices
    } { $count ->
    [1] was good
   *[other] were good
    }
debrief-page-taken = of { $all } { $all ->
    [1] chance taken
   *[other] chances taken
    }
debrief-page-game = Your game
debrief-page-moments = Moments to look at again
debrief-page-stand-ins = Moves that a bot made for you: { $count }. They do not count as your choices, and a * shows where they set a result.
debrief-page-next = Next time I will…

export-results = Results
export-decisions = Decisions
export-game = Game
export-table = Table
export-seat = Seat
export-name = Name
export-player = Player
export-score = Score
export-won = Won
export-stopped = Ended early
export-expert = Expert’s score
export-luck = Luck
export-given-up = Cost of own choices
export-choices = Own choices
export-good = Good choices
export-by-bot = Moves by a bot
export-by-timer = Moves by the timer
export-by-teacher = Moves ordered by the teacher
export-number = Move number
export-round = Round
export-move = Move
export-by = Made by
export-hint = Hint used
export-seconds = Seconds from the start
export-verdict = Verdict
export-best = Best move
export-cost = Cost
export-idea = Mistake
export-a-pupil = pupil
export-a-bot = bot
export-a-timer = timer
export-a-teacher = teacher
export-yes = yes
export-no = no

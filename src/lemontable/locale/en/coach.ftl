coach-start = Start
ledger-start = At the start
coach-close = That was a good choice. The coach could hardly do better.
coach-praise-near = That was close to the best choice.
coach-praise-hint = You asked for a hint. That is a good way to learn.
coach-praise-practice = { $count ->
    [0] The game ended before you could choose.
    [1] You made your first choice. That is how you learn.
   *[other] You made { $count } choices. Each one is good practice.
  }
coach-tip-none = The coach found nothing to fix. Well played!
coach-tip-play = Play a little longer to get a tip.

verdict-forced = Only move
verdict-best = Great choice
verdict-fine = Good choice
verdict-slip = Small slip
verdict-mistake = One to learn from

idea-waste = Waste
idea-overpaying = Overpaying
idea-bargain = Spotting a bargain
idea-cash = Running out of cash
idea-timing = Picking the moment
lesson-waste = Pay only for what you can use well.
lesson-overpaying = Money you keep can buy something else.
lesson-bargain = Spend when you will get more back.
lesson-cash = Keep some money for your next chance.
lesson-timing = Use your best cards when they help most.

review-title = Review
review-open = Review my game
review-working = The coach is looking through the game…
review-seat = Whose game
review-back = Back
review-stopped = This game ended early.
review-headline = { $name } finished with { $score }
review-praise = Well done!
review-effort = Keep going!
review-tip = A tip
review-flawless = Top marks!
review-you = You
review-try = Try
review-grown-ups = For grown-ups
review-luck-good = The cards were kind.
review-luck-bad = The cards were unkind, and that is nobody’s fault.
review-luck-even = Luck made little difference.
review-play-mixed = Good choices: { $good } of { $all }.
review-terms = Where the score came from
review-average-table = An average player in this seat
review-average-coach = The coach, with average luck
review-luck = Luck
review-choices = Choices
review-choices-table = Choices, against the table’s
review-choices-coach = Choices, against the coach’s
review-score = Score
review-parts-table = Mistakes that everyone at the table made cancel out.
review-parts-alone = With nobody else at the table, the coach is the measure, and the best choices come to 0.
review-parts-shared = Moves that others made in this seat count in the first part, and not as choices.
review-parts-wasted = Gains that were then thrown away are left out, since no score can be lower than the first part.
review-parts-stopped = The split is rough, because luck and choices also touch the rounds that were never played.
review-money = Money over time
review-balance = Luck and choices
review-player = Player
review-when = When
review-highlights = The choices that mattered most
review-all = Every choice
review-played = Played
review-better = Better
review-cost = On average, this gave up { $amount }.
review-cost-about = On average, this gave up about { $amount }, give or take { $margin }.
review-idea = { $idea }:
review-idea-kept = Remember:
review-by-bot = Made by a bot
review-by-timer = Time ran out
review-by-teacher = The teacher moved the table on
review-by-earlier = Made by { $name }
review-by-hint = With a hint
review-moves-all-bot = A bot made every move in this seat.
review-moves-bot = Moves made by a bot: { $count }.
review-moves-timer = Moves made when time ran out: { $count }.
review-moves-teacher = Moves made when the teacher moved the table on: { $count }.
review-moves-earlier = Moves made by { $name }, who had this seat before: { $count }.
stood-in-for =
    { $count ->
        [one] A bot made 1 move for { $name }.
       *[other] A bot made { $count } moves for { $name }.
    }
review-position = The table at that moment
review-see = See the table
review-retry = Try it again
review-retry-another = Try another move
review-retry-go-on = Go on from here
review-retry-won = You did it!
review-retry-not-yet = Not yet
review-retry-done = Back to the review
review-method = How the coach works
review-fair = Each choice is judged by what the player knew then, and not by how it turned out.
chart-numbers = The numbers

hint = Hint
hints = Hints for everyone
hint-thinking = The coach is thinking…
hint-play = Do it
hints-used = Hints: { $count }
refused-hints-off = The host has not turned hints on at this table.
refused-no-move-now = There is no move for you to make just now.

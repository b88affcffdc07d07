sums-on = Do the sums
sums-level = Level of the sums
sums-level-adding = Adding and subtracting
sums-level-multiplying = Multiplying too
sums-level-percentages = Percentages too
sums-tax = Tax to work out
sums-tax-none = No tax
sums-tax-items = { $rate } for each item sold
sums-tax-sales = { $rate }% of sales
sums-tax-profit = { $rate }% of profit
refused-no-sums = This game has no sums.
refused-tax-above-level = That tax needs a higher level of sums.
refused-sum-gone = That question is over.

skill-comparing = Comparing numbers
skill-adding = Adding
skill-subtracting = Subtracting
skill-multiplying = Multiplying
skill-percentages = Percentages
skill-percent-change = Percentage increase
skill-tables = Reading a table
skill-chance = Chance

sums-money = { $amount }
sums-name = { $name }
sums-whose = { $name }’s sums
sums-progress = Question { $number } of { $count }
sums-keypad = Keypad
sums-erase = Erase
sums-check = Check
sums-show-me = Show me
sums-right = Right!
sums-wrong = Not { $given }.
sums-shown = Here is how:
sums-cut-short = The game has to go on, so here are the answers.
sums-hurry = Others are waiting: { $seconds } s
sums-busy = Doing the sums: { $names }
sums-show-now = Show the answers now
sums-spent = Spent
sums-earned = Sales

sums-line-profit = Profit
sums-line-loss = Loss
sums-line-tax = Tax (for practice)
sums-ask-profit = How much profit did you make?
sums-ask-loss = You spent more than came in. How much did you lose?
sums-ask-tax-items = The tax is { $amount } for each one sold, and you sold { $count }. How much is that?
sums-ask-tax-sales =
    The tax is { $rate }% of your sales. { $rounds ->
        [1] How much is that, rounded down?
       *[0] How much is that?
    }
sums-ask-tax-profit =
    The tax is { $rate }% of your profit. { $rounds ->
        [1] How much is that, rounded down?
       *[0] How much is that?
    }

sums-hint-high = That is too much. Try again.
sums-hint-low = That is too little. Try again.
sums-hint-close = Very close! Count once more.
sums-hint-zero = Look at the zeros at the end.
sums-hint-order = Check the order of your digits.
sums-hint-not-together = Do not add them. Compare them.
sums-hint-not-left-over = That is how many were left over.
sums-hint-left-out = You may have left a number out.
sums-hint-added = You added, but something must be taken away.
sums-hint-carry = The ones make a new ten. Carry it over.
sums-hint-borrow = You took the top digit from the bottom one. Borrow instead.
sums-hint-borrowed = When you borrow a ten, there is one ten fewer.
sums-hint-cost = Compare what came in with what you spent.
sums-hint-times = You added the two numbers. Each one counts, so multiply.
sums-hint-one-short = You counted one time too few.
sums-hint-one-over = You counted one time too many.
sums-hint-rate = A percentage is not money. It is so many out of each 100.
sums-hint-divided = You divided by the percentage. Multiply by it, then divide by 100.
sums-hint-hundred = Now divide by 100.
sums-hint-the-rest = That is what would be left. How big is the part?
sums-hint-only-the-part = Give only the part, without adding it on.
sums-hint-round-down = Round down: drop the fraction.
sums-hint-goes-up = It goes up, not down.
sums-hint-add-the-part = That is the increase. Now add it on.
sums-hint-tax-on-sales = This tax is on your sales, not your profit.
sums-hint-tax-on-profit = This tax is on your profit, not your sales.
sums-hint-no-profit = A loss is not a profit. Is there anything to tax?
sums-hint-column = That is the wrong column. Look at the sales.
sums-hint-same-rate = Some of the new ones would make no profit either.
sums-method-smaller = Find the smaller of the two numbers.
sums-method-add = Add one number at a time: the tens, then the ones.
sums-method-signs = Start at the top. Add each +, and take away each −.
sums-method-count-up = Count up from { $from } to { $to }.
sums-method-times = Work out { $count } × { $each }.
sums-method-percent = Work out { $whole } × { $rate }, then divide by 100.
sums-method-chance = How many times does { $rounds } fit into { $count }?

sums-exit = Exit questions
sums-exit-spent = Look at your table. How much did you spend in all?
sums-exit-range = Look at the sales in your table. How much more is the highest than the lowest?
sums-exit-goal = You have { $amount } and want { $other }. How much more do you need?
sums-exit-more = You take in { $amount }, and then { $other } more. How much is that in all?
sums-exit-less = You have { $amount } and spend { $other }. How much is left?
sums-exit-twice = You and a friend each take in { $amount }. How much is that together?
sums-exit-change = You owe { $amount } and pay with { $other }. What is your change?
sums-exit-times = Suppose you took in { $amount }, { $count } times over. How much would that be?
sums-exit-share = You save { $rate }% of { $amount }. How much do you save?
sums-exit-rise = Sales of { $amount } go up by { $rate }%. How much are they now?
sums-exit-chance = You made a profit in { $gains } of { $rounds } tries. At that rate, in how many of { $count } would you expect one?

news-exit-questions = Your exit questions are ready.
sums-exit-count = Exit questions for each pupil
sums-exit-ask = Ask on their devices
sums-exit-on-paper = To ask them on paper, use Worksheets.
sums-exit-stop = Stop asking
sums-exit-progress = Finished: { $done } of { $count }
sums-worksheets = Worksheets
sums-print = Print
sums-print-what = What to print
sums-print-sums = The game’s sums
sums-print-exit = Exit questions
sums-key = Answer key
sums-key-note = The answer key is printed last, and is never shown on this screen.
sums-no-sheets = Nobody got far enough in this game to have any sums.
sums-date = Date:
sums-fill-in = Fill in the empty boxes.
sums-tax-rule = Tax: { $tax }. Round down. It does not change your score.

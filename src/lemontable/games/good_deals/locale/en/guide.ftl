plan-1-title = Keeping to a budget
plan-1-aim = Pupils keep track of their money through purchases and sales.
plan-1-step-1 = Auction a pencil for pretend money. Ask: “How did you know when to stop?”
plan-1-step-2 = Play one auction and stop there. Point out that everyone pays their own bid, and that the money must last.
plan-1-step-3 = Finish buying, with a limit chosen before each auction. Then sell.
plan-1-step-4 = Exit questions, then the debrief. What happens to someone who runs out of money?

plan-2-title = Cost, price and profit
plan-2-aim = Pupils compare what a thing cost with what it sold for, in a table of notes.
plan-2-step-1 = Ask: “Is the dearest thing in a shop the one that earns the most?”
plan-2-step-2 = Buy. Pupils work out the money that they have left.
plan-2-step-3 = Sell. Before each sale: is this the round for your best product?
plan-2-step-4 = Exit questions, then the debrief. Each pupil finds their best deal and their worst.

plan-3-title = What taxes pay for
plan-3-aim = Pupils work out a percentage of their profit, and compare ways to tax.
plan-3-step-1 = List what taxes pay for on the way to school.
plan-3-step-2 = Buy and sell. At the end everyone works out the tax on their own profit.
plan-3-step-3 = Exit questions.
plan-3-step-4 = Debrief: taxes. Each table argues for the fairest tax and what it should pay for.

plan-4-title = The big market
plan-4-aim = Pupils use all of the unit’s arithmetic in one whole game.
plan-4-step-1 = Each pupil writes down a plan for their money.
plan-4-step-2 = Play the whole game, with challenge cards.
plan-4-step-3 = Five exit questions, which close the unit.
plan-4-step-4 = Debrief: the progress tab. Each pupil says what they would tell a beginner.

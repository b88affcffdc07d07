plan-1-title = What is profit?
plan-1-aim = Pupils find profit as sales less costs.
plan-1-step-1 = Ask: “You have a few coins and a stand. What must you decide before you know the weather?”
plan-1-step-2 = Play day 1 and stop there. Read one receipt together: cups, signs, price, profit.
plan-1-step-3 = Play the other days. Each day, pupils work out their own profit or loss.
plan-1-step-4 = Exit questions, then the debrief. Each pupil finishes the sentence “Profit is…”.

plan-2-title = Planning from a forecast
plan-2-aim = Pupils read a table, and find sales as cups times price.
plan-2-step-1 = Show a forecast. Pairs say which row they would plan for, and why.
plan-2-step-2 = Before day 1, work out on the board what one plan earns in the best and the worst weather.
plan-2-step-3 = Play five days. Ask pupils to tell a neighbour why they chose their plan.
plan-2-step-4 = Exit questions, then the debrief: how many cups were wasted, and how many customers turned away?

plan-3-title = Luck, or a good decision?
plan-3-aim = Pupils tell how good a choice was from how it turned out.
plan-3-step-1 = Toss a coin to decide on an umbrella. If it stays dry, was that a good decision?
plan-3-step-2 = Play a short week, now with the dollar cards’ powers.
plan-3-step-3 = Debrief: luck, the forecast and the top mistake. Pairs pick one thing to change.
plan-3-step-4 = Play again, and look at the progress tab. Each pupil finishes “Next time I will…”.

plan-4-title = Percentages at the stand
plan-4-aim = Pupils work out 10% of their sales, and other easy percentages.
plan-4-step-1 = Share ten coins out: what are 10%, 25% and 50% of them?
plan-4-step-2 = Play day 1, and work out one stand’s tax together.
plan-4-step-3 = Play the other days. Everyone works out their own tax.
plan-4-step-4 = Five exit questions, which close the first half of the unit. Then the debrief.

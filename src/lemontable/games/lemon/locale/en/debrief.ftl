debrief-race-pile = Pile { $pile }
debrief-race-looks = Times picked up
debrief-race-order = Order finished
debrief-race-by-another = * by someone else

debrief-race-swaps-headline = Did more swaps finish more piles?
debrief-race-swaps-chart = Each pupil’s swaps and piles
debrief-race-piles = Piles finished
debrief-race-winners = Winners
debrief-race-others = Everyone else
debrief-race-order-chart = What each finished pile took, on average
debrief-race-nth = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
  }
debrief-race-all-swaps = swaps in the whole class
debrief-race-winners-swaps = swaps for each pile, among winners
debrief-race-others-swaps = swaps for each pile, among the rest

debrief-race-chances = Chances
debrief-race-chances-headline = Times that a finishing card lay in the middle: { $count }
debrief-race-chances-chart = What became of those chances
debrief-race-taken = we took it
debrief-race-lost = a rival was quicker
debrief-race-left = we left it there
debrief-race-unseen = we had not seen that pile

debrief-race-ask-swaps = Our swaps came to { $count } each, on average. Is it better to swap fast, or to stop and plan? How could we test that in the next race?
debrief-race-ask-left = Finishing cards that we left in the middle: { $count }. What helps you remember what your other piles need?
debrief-race-ask-lost = Finishing cards that a rival took first: { $count }. What can you do when two people want the same scarce thing?
debrief-race-ask-unseen = Chances that passed before we had seen the pile: { $count }. Is it worth the time to look at every pile first?
debrief-race-ask-uno = Times that one of us was caught without saying “Uno!”: { $count }. Why are small things easy to forget in a hurry?

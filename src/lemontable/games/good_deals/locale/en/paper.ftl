deals-paper-set-up = Give each player a table of notes and A${ $cash }: { $bills }. One of you is also the banker. Shuffle the products, the checks and the challenge cards as three decks. { $rounds ->
    [0] With five players, leave out products 1 to 4 and the checks up to A$20.
   *[other] For this short game, use only the highest products and checks: { $rounds } of each for every player.
  } Each auction is opened by the next player clockwise. Write down what you pay for each product, and what it sells for.
deals-paper-bid = Our bid (A$)
deals-paper-sell = We sell product no.
deals-paper-auction = Auction
deals-paper-sale = Sale
deals-paper-challenge = Challenge

## Rules

deals-rules-goal = Buy low, sell high
deals-rules-goal-text = You start with A$60 (less in a short game). First you buy products, then you sell them. Products are numbered 1 to 24: the higher, the better.
deals-rules-auction = Bid for your place
deals-rules-auction-text = Each auction has one product for each player. Everyone bids, and no two bids may be the same. The highest bid gets the best product, the next bid gets the next one, and so on.
deals-rules-raising = Raise or pass
deals-rules-raising-text = When your turn comes again, beat the highest bid or pass. (A table can choose to allow any raise.) If you pass, your bid stays. Once only the highest bidder is left, everyone pays their own bid and takes a product.
deals-rules-broke = Make your money last
deals-rules-broke-text = You get no more money until the auctions are over. If you cannot make a bid you sit out, and one product is discarded.
deals-rules-sale = Sell in secret
deals-rules-sale-text = Each sale has one check for each seller. Everyone lays a product face down, and all are turned over together. The highest number takes the biggest check, and so on down.
deals-rules-end = Who wins
deals-rules-end-text = When everything is sold, add your checks to the cash you have left. The most money wins.
deals-rules-challenge = Challenge cards
deals-rules-challenge-text = If they are switched on, each player draws one before the count: earnings, an expense, or a tax that pays for something everyone uses.

## The guided game

deals-tip-first-bid = The highest bid gets the rocket! Tap the bills to make about A$10, then tap Bid.
deals-tip-watch = Each bid sits under the product that it would get now. Watch them move!
deals-tip-raise = Outbid! Raise to get a better product, or pass and keep the one above your bid.
deals-tip-passed = Your bid stays. You will pay it and take the product above it.
deals-tip-close-products = These numbers are close, so last place is fine. Bid low and save your money.
deals-tip-save = A raise gains little here. Pass: you still get a product.
deals-tip-aim = A big prize! Tap a product to see the bid that would get it now.
deals-tip-last-auction = Last auction! Good products sell for a lot, so this is the time to spend.
deals-tip-broke = With no money you cannot bid. Selling starts after the last auction.
deals-tip-first-sale = Time to sell! The highest number takes the biggest check. Pick a card, then tap Sell.
deals-tip-close-checks = These checks are almost equal. Sell your lowest number and save the good ones.
deals-tip-wide-checks = Big checks and tiny ones! Now is the time for your highest number.
deals-tip-last-sale = Sell your last product. Checks plus cash: the most money wins.
deals-tip-sealed = Your card is face down. They all turn over together.

## Typed moves

deals-help-bid = Bid A$12 in all, as a first bid or a raise.
deals-help-pass = Stop raising. Your bid stays, and you pay it.
deals-help-sell = Lay product 17 face down.

deals-money = A${ $amount }
deals-money-gained = +A${ $amount }
deals-money-lost = −A${ $amount }
deals-product = { $name } ({ $number })
deals-check = Check
deals-checks = Checks

## Whose move it is

deals-round-buying = Auction { $round } of { $rounds }
deals-round-selling = Sale { $round } of { $rounds }
deals-ask-open = Make a bid, { $name }
deals-ask-raise = Raise or pass, { $name }
deals-ask-sell = Sell a product, { $name }
deals-turn-of = Waiting for { $name }
deals-choosing = Choosing in secret…
deals-you-broke = You have no money left
deals-you-sat-out = You sit this one out
deals-you-sealed = Waiting for the others
deals-you-sold-out = You have nothing to sell
deals-state-passed = passed
deals-state-broke = broke
deals-state-sat-out = sits out
deals-state-sealed = ready
deals-state-sold-out = sold out
deals-holds =
    { $count ->
        [0] No products
       *[other] Products:
    }

## The auction

deals-on-sale = Products and bids
deals-auction-caption = Higher bid, better product. Everyone pays.
deals-no-bid = no bid yet
deals-aim-at = Aim for
deals-your-bid = Your bid
deals-you-have = You have A${ $amount }
deals-would-win = Right now A${ $amount } gets: { $product }
deals-less = Lower the amount
deals-add = Add A${ $amount }
deals-bid = Bid A${ $amount }
deals-bid-nothing = Bid
deals-pass = Pass
deals-discarded-unseen =
    { $count ->
        [one] 1 player has no money, so 1 product is discarded unseen.
       *[other] { $count } players have no money, so { $count } products are discarded unseen.
    }
deals-auction-over = Auction { $round }: who bought what

## The sale

deals-sale-caption = The highest number takes the biggest check.
deals-rank =
    { $rank ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $rank }th
    }
deals-your-products = Your products
deals-pick = Pick a card to sell
deals-sell = Sell: { $product }
deals-selling = Face down: { $product }
deals-sale-over = Sale { $round }: cards up!
deals-paid = Paid A${ $amount }
deals-loss = Loss

## The challenge

deals-challenge = Challenge cards
deals-kind-tax = Tax
deals-kind-expense = Expense
deals-kind-earning = Earnings
deals-sum-per_product = { $count } × A${ $rate }
deals-sum-percent_of_sales = { $rate }% of { $sales }
deals-sum-percent_of_profit = { $rate }% of { $profit }

## The table of notes

deals-notes = Table of notes
deals-notes-open = Notes
deals-notes-product = Product
deals-notes-paid = Paid
deals-notes-sold = Sold
deals-notes-profit = Profit
deals-notes-total = Total
deals-notes-cash = Cash left
deals-notes-unsold = Unsold
deals-notes-score = In all
deals-ending-unsold = Each unsold product counts as 5 times its number.
deals-ending-challenge = The challenge cards changed who won.

## What happened

deals-event-products-shown = Auction { $round }: { $products }.
deals-event-bid-made = { $name } bids A${ $amount }.
deals-event-passed = { $name } passes.
deals-event-outbid = { $name } cannot afford to raise, and passes.
deals-event-sat-out = { $name } cannot afford a bid and sits out. Discarded: { $product }.
deals-event-products-bought = { $name } buys { $product } for A${ $amount }.
deals-event-checks-shown = Sale { $round }: checks of { $checks }.
deals-event-sale-sealed = { $name } lays a card face down.
deals-event-products-sold = { $name } sells { $product } for A${ $amount }.
deals-event-challenge-drawn = { $name } draws “{ $title }”. { $text } Result: { $result }.

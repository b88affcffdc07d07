stand-paper-set-up = Give each player one of each price card, { $cash }¢ in coin cards, and one dollar card from the shuffled deck. The other coins are the bank, which makes change at any time. Shuffle the weather cards and turn one up: that is the forecast. Play { $days } days. Each morning, lay your plan face down. Everyone turns theirs over together.
stand-paper-plain-dollars = In this game dollar cards have no powers: keep them face down, and count them at the end.
stand-paper-sum = Working out a day
stand-paper-sum-text = Add your signs to the weather’s customers. Then use dollar cards: first those that touch only their owner, then the rest, each by number. Last, take off the customers lost to a high price. Sales are cups sold × the lower of the two prices. Pay the coins you played to the bank, and take your sales from it.
stand-paper-weather = Weather { $number }
stand-paper-too-dear = { $penalty ->
    [0] Nobody walks away
    [1] Too much? 1 customer leaves
   *[other] Too much? { $penalty } customers leave
  }
stand-paper-worth = $1
stand-paper-day = Day
stand-paper-price = Price (¢)
stand-paper-cups = Coins on cups
stand-paper-signs = Coins on signs
stand-paper-card = Dollar card
stand-paper-coins = One to three coins in all: { $coins }.
stand-paper-column-morning = Money in the morning
stand-paper-column-spent = Spent
stand-paper-column-cups = Cups made
stand-paper-column-customers = Customers
stand-paper-column-sold = Cups sold
stand-paper-column-price = × price paid
stand-paper-column-sales = = sales
stand-paper-column-profit = Profit
stand-paper-column-evening = Money at night
stand-paper-end-coins = Coins
stand-paper-end-cards = Dollar cards × $1
stand-paper-end-total = In all

## Amounts and weather

stand-cents = { $cents }¢
stand-dollars = ${ $dollars }.{ $cents }
stand-fahrenheit = { $degrees }°F
stand-celsius = { $degrees }°C
stand-sky-sunny = Sunny
stand-sky-hazy = Hazy
stand-sky-cloudy = Cloudy
stand-sky-rain = Rain
stand-weather =
    { $sky }, { $temperature }. { $customers ->
        [0] Nobody is out, and a cup is worth
        [one] 1 customer is out, paying up to
       *[other] { $customers } customers are out, paying up to
    } { $demand }¢.
stand-forecast = Forecast
stand-tomorrow = Tomorrow
stand-last-card = Last card
stand-customers = Customers
stand-pay-up-to = Pay up to
stand-would-sell = You sell
stand-profit = Profit
stand-arrow-row = Its arrow points at row { $row }.

## Planning

stand-day = Day { $day }
stand-day-of = Day { $day } of { $days }
stand-planning = planning
stand-ready = ready
stand-spend = Spend 1 to 3 coins
stand-cash = You have { $cash }¢
stand-spending = { $cost }¢ of your { $cash }¢
stand-tap-coin = Tap a coin
stand-cups =
    { $count ->
        [one] 1 cup
       *[other] { $count } cups
    }
stand-sign = Sign
stand-add-coin = Spend { $cents }¢ (cups: { $cups })
stand-coin-as-cups = { $cents }¢ on cups: makes { $cups }.
stand-coin-as-signs = { $cents }¢ on a sign. Extra customers: { $sunny } if sunny, { $hazy } if hazy, { $cloudy } if cloudy, { $rain } in rain.
stand-turn = Turn
stand-take-back = Take back { $cents }¢
stand-set-price = Price of a cup
stand-price-card =
    { $penalty ->
        [0] Ask { $cents }¢ a cup
        [one] Ask { $cents }¢ a cup. If that is too much, 1 customer leaves
       *[other] Ask { $cents }¢ a cup. If that is too much, { $penalty } customers leave
    }
stand-need-coin = First, tap a coin to spend
stand-need-price = Now choose a price
stand-need-less = Too much: take a coin back
stand-open = Open my stand!
stand-waiting =
    { $count ->
        [0] Everyone is ready
        [one] Waiting for { $name }
       *[other] Waiting for { $count } stands
    }

## Dollar cards

stand-dollar-card = Dollar card
stand-dollar-cards = Dollar cards
stand-card-number = #{ $number }
stand-no-dollars = Save 105¢ to buy one
stand-buy-short = Buy a card
stand-buy-title = Buy a dollar card?
stand-buy-text = You swap 100¢ for a surprise power. The card still counts as $1 at the end, but you cannot spend it on cups or signs. Cards left: { $count }.
stand-buy = Buy for $1
stand-lay-text = Its power works once, and you cannot take it back. It still counts as $1 at the end.
stand-lay = Play it today
stand-laid = Played for today.

## The day's sum

stand-asked = { $price }¢ a cup
stand-whose-sum = Whose day to show
stand-step-cups = Cups
stand-step-sales = Sales
stand-term-weather = weather
stand-term-signs = signs
stand-term-penalty = high price
stand-term-made = made
stand-term-sold = cups sold
stand-term-taken = sales
stand-term-spent = spent
stand-unsold =
    { $count ->
        [one] 1 cup spoiled.
       *[other] { $count } cups spoiled.
    }
stand-unserved =
    { $count ->
        [one] 1 customer got no cup.
       *[other] { $count } customers got no cup.
    }
stand-paid-less = People would pay only { $paid }¢.
stand-no-effect = It did nothing here today.

## The week

stand-week = The week
stand-ledger = The week’s ledger
stand-mommy = Mommy
stand-total = Money
stand-past-weather = Weather cards so far
stand-played-dollars = Dollar cards played
stand-ending-stopped = The unfinished day does not count.

## Events

stand-event-first-forecast = The first forecast is up.
stand-event-dollar-bought = { $name } bought a dollar card.
stand-event-forced-card = { $name } has too many coins to hold, so 100¢ becomes a dollar card.
stand-event-forced-plain = { $name } has too many coins to hold, so 100¢ becomes a plain dollar.
stand-event-dollar-drawn = { $name } drew { $card }.
stand-event-dollar-laid = { $name } laid { $card } face down.
stand-event-plan-sealed = { $name } is ready.
stand-event-day-played = Day { $day }: { $weather }
stand-event-sales = { $name } sold { $sold } for { $revenue }¢. Profit: { $profit }.
stand-event-mommy-helped = { $name } has no coins left, so Mommy chips in 5¢.

## The guided game

stand-tip-first-coin = This is your stand! Tap the 10¢ coin to make 3 cups.
stand-tip-first-price = What will a cup cost? It is a hot day, so tap 15¢.
stand-tip-first-open = Today’s weather will be one of these five rows. Open your stand!
stand-tip-more-cups = A bigger coin makes more cups. Tap the one that is ringed.
stand-tip-another-coin = Few people are out today, so you need a sign. Spend one more coin.
stand-tip-turn = Tap the card to turn it into a sign. Signs bring more customers.
stand-tip-penalty = Choose a price. Ask more than people will pay, and some walk away.
stand-tip-open = The forecast now shows your profit in each weather. Open your stand!
stand-tip-dollar = Your dollar card is worth $1 at the end, and has a power. Tap it and play it.
stand-tip-last-day = Last day, and it looks cooler. Plan this one yourself: most money wins!
stand-tip-wait = Your plan is secret until every stand is ready.
stand-tip-outcome-1 = The new card’s arrow picks today’s weather. That card is tomorrow’s forecast.
stand-tip-outcome-2 = Each sale takes one customer and one cup. Cups left over spoil.

## In the terminal

stand-coins = Coins
stand-your-plan = Your plan: { $plan }
stand-price-risk = { $cents }¢ (−{ $penalty })
stand-prices = Prices, and customers lost if too high: { $prices }
stand-help-plan = Seal today’s plan: a price, and 1 to 3 coins as cups or signs.
stand-help-dollar = Play that dollar card today, before you seal your plan.
stand-help-buy = Swap 100¢ for a dollar card.

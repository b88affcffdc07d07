debrief-stand-sky = { $sky ->
    [sunny] { stand-sky-sunny }
    [hazy] { stand-sky-hazy }
    [cloudy] { stand-sky-cloudy }
    [rain] { stand-sky-rain }
   *[mixed] { "" }
  }
debrief-stand-day = { stand-day }{ "\u000A" }{ debrief-stand-sky }
debrief-stand-row = { stand-day }: { debrief-stand-sky }{ $own ->
    [0] { " *" }
   *[1] { "" }
  }
debrief-stand-column-day = Day
debrief-stand-column-price = Your price (¢)
debrief-stand-column-demand = They would pay (¢)
debrief-stand-column-cups = Cups
debrief-stand-column-sold = Sold
debrief-stand-column-spoiled = Wasted
debrief-stand-column-signs = Signs (¢)
debrief-stand-column-profit = Profit (¢)

debrief-stand-plans = The forecast
debrief-stand-plans-headline = Did our plans follow the forecast?
debrief-stand-price = Our prices, and what customers would pay
debrief-stand-price-axis = Price of a cup
debrief-stand-cups = Our cups, and the customers before any sign
debrief-stand-cups-axis = Cups
debrief-stand-forecast = Forecast
debrief-stand-real = What happened
debrief-stand-dear = of plans asked more than customers would pay
debrief-stand-cheap = of plans asked less than they would pay
debrief-stand-profit = our profit on an average day
debrief-stand-expert-profit = the expert’s profit on an average day

debrief-stand-waste = Waste
debrief-stand-waste-headline = We poured away { $spoiled } of our { $made } cups
debrief-stand-waste-chart = The whole class’s cups, day by day
debrief-stand-sold = Sold
debrief-stand-spoiled = Poured away
debrief-stand-unserved = Wanted, but not made
debrief-stand-wasted = of our cups were wasted
debrief-stand-expert-wasted = of the expert’s cups were wasted
debrief-stand-waste-cost = spent on cups that nobody bought
debrief-stand-turned-away = customers found no cup left

debrief-stand-ask-waste = On day { $day } we poured away { $spoiled } of { $made } cups. What did the forecast say? What could a real shop do about food that it may not sell?
debrief-stand-ask-price = On day { $day }, { $count } of { $all } stands asked more than customers would pay. When is a high price worth the risk of losing customers?
debrief-stand-ask-signs = A day with signs made { $money_with } of profit on average, and a day without made { $money_without }. Was it the signs that made the difference? When does advertising pay?
debrief-stand-ask-stock = { $count ->
    [one] One customer
   *[other] { $count } customers
  } found no cup left at our stands. The expert wasted { $expert }% of its cups. Which is worse: making too many, or too few?

debrief-deals-card = { $card }
debrief-deals-row = { $product } ({ $number }){ $own ->
    [0] { " *" }
   *[1] { "" }
  }
debrief-deals-unsold = { debrief-deals-row }, unsold: 5 × its number
debrief-deals-column-product = Product
debrief-deals-column-paid = Paid (A$)
debrief-deals-column-sold = Sold for (A$)
debrief-deals-column-profit = Profit (A$)

debrief-deals-prices = Buy and sell
debrief-deals-prices-headline = Did paying more bring in more?
debrief-deals-each = Every product that we bought and sold
debrief-deals-paid = Price paid
debrief-deals-sold = Sale price
debrief-deals-gain = No loss
debrief-deals-loss = A loss
debrief-deals-even = Breaking even
debrief-deals-by-product = From the weakest product to the strongest
debrief-deals-number = Product number
debrief-deals-average = Class average
debrief-deals-price = we paid for a product, on average
debrief-deals-check = we sold it for, on average
debrief-deals-bot = the expert paid, on average
debrief-deals-losses = of { $all } deals lost money

debrief-deals-taxes = Taxes
debrief-deals-taxed = Together we paid A${ $amount } in taxes
debrief-deals-untaxed = We drew no challenge cards, so we paid no tax. What if we had?
debrief-deals-tax-raised = What each tax raises from this class
debrief-deals-tax-paid = Paid by those who drew it
debrief-deals-tax-if-all = If everyone paid it
debrief-deals-tax-burden = If everyone paid it, who would feel it most?
debrief-deals-tax-share = Share of sales
debrief-deals-small = Shops that sold least
debrief-deals-large = Shops that sold most
debrief-deals-tax-total = paid in taxes
debrief-deals-payers = of { $all } drew a tax card
debrief-deals-sales = the whole class’s sales

debrief-deals-ask-best = Our best deal was { $product }: bought for A${ $price } and sold for A${ $check }. How much of that could the buyer have known when bidding?
debrief-deals-ask-worst = Someone paid A${ $price } for { $product } and sold it for A${ $check }. How can you decide on your limit before an auction starts?
debrief-deals-ask-cash = { $count } of our { $all } shops missed a product because the money ran out. Why does a business keep some cash back?
debrief-deals-ask-tax = { $count } of our { $all } shops paid A${ $amount } in taxes in all. What should that money pay for? Is it fairer to tax sales or profit, or to charge everyone the same?
debrief-deals-ask-no-tax = If we all paid “{ $card }”, it would raise A${ $amount }, or { $share }% of our sales. What could that pay for? Would it be fair?

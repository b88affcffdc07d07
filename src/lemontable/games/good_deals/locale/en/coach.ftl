coach-money = A${ $amount }
coach-method = These numbers are estimates, from a bot that has learnt the game by playing itself. They count money on average, and suppose that everyone plays well from then on.

coach-bid = Bid A${ $amount }.
coach-pass = Pass, and pay A${ $amount }.
coach-sell = Sell { $product } ({ $number }).
coach-passing = Pass
coach-on-table = On the table
coach-money-note = Cash and checks. A product counts only once it is sold.

coach-good-bid = A${ $amount } is a good bid here. It leaves you A${ $left }.
coach-good-raise = The best product sells for about A${ $high }. It is worth bidding A${ $amount }.
coach-good-pass = Passing still gets you a product. You keep A${ $left }.
coach-good-strong = The biggest check is A${ $high }. Strong products get the big checks.
coach-good-weak = This product gets at least A${ $low }. Your stronger ones can wait.
coach-last-product = This is your last product.

coach-overpaid = You bid A${ $amount }. You could save A${ $saved } and still get a product.
coach-ran-dry = That bid left you { $left ->
    [0] no money
   *[other] only A${ $left }
  }. You still had { $rounds ->
    [1] 1 more product
   *[other] { $rounds } more products
  } to buy.
coach-too-shy = The best product sells for about A${ $high }. It was worth bidding A${ $better }.
coach-sold-strong = You sold { $product } too soon. A weaker product would get at least A${ $low }.
coach-sold-weak = The biggest check was A${ $high }. It was time to sell { $product }.

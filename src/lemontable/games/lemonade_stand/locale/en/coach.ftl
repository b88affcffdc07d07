coach-money = { $amount }¢
coach-method-exact = These numbers are exact. The coach tried every plan against every order in which the weather cards could still come, aiming for the most money on average.
coach-method-estimated = These numbers are estimates. The coach aims for the most money on average. It supposes that other players play no dollar cards. What their cards really did would have happened to an average player too, so it counts there.
coach-money-note = Coins, and $1 for each dollar card.

coach-cups = { $cups ->
    [1] 1 cup
   *[other] { $cups } cups
  }
coach-plan = { $cups ->
    [0] Make no cups.
   *[other] Make { coach-cups }.
  } { $signs ->
    [0] Use no signs.
   *[other] Spend { $signs }¢ on signs.
  } Ask { $price }¢ a cup.
coach-buy = Buy a dollar card.
coach-lay = Play “{ $card }”.
coach-lay-then = { coach-lay } { coach-plan }
coach-people = People

coach-good-caution = There is little to earn here. Spending just { $spent }¢ is smart.
coach-good-signs = Signs bring about { $extra ->
    [1] 1 more person
   *[other] { $extra } more people
  }. That helps you sell your cups.
coach-good-cups = This plan suits the forecast. It should earn about { $profit }¢.
coach-good-card = This is a good day for “{ $card }”.
coach-good-buy = A dollar card gives you a new power. You still have { $left }¢ to spend.

coach-no-cups = You spent { $spent }¢ on signs. But you had no lemonade to sell.
coach-never-sold = You made { coach-cups }. { $most ->
    [0] Nobody was going to come.
    [1] Only 1 person could come.
   *[other] Only { $most } people could come.
  }
coach-too-many-cups = You made { coach-cups }. Spending less on lemonade was a better plan.
coach-too-few-cups = You made only { coach-cups }. Up to { $most ->
    [1] 1 person
   *[other] { $most } people
  } could come.
coach-dear-cups = You paid { $spent }¢ for your cups. Other coins were a better deal.
coach-too-few-signs = You made { coach-cups }. { $spent ->
    [0] A sign
   *[other] Better signs
  } would bring more people.
coach-dear-signs = You spent { $spent }¢ on signs. That was more than you needed.
coach-too-dear = You asked { $price }¢ a cup. { $chance ->
    [100] That was too much for this weather.
   *[other] That price could scare people away.
  }
coach-too-cheap = You asked only { $price }¢ a cup. { $chance ->
    [100] People would gladly pay more.
   *[other] People might pay more.
  }
coach-all-in = You spent { $spent }¢. A bad day would leave you almost nothing.
coach-gamble = You spent { $spent }¢. In bad weather, that would lose money.
coach-early-buy = Buying that card left you only { $left }¢. Your stand needed more.
coach-missed-buy = You had { $cash }¢. It was a good time to buy a dollar card.
coach-early-card = { $days ->
    [0] “{ $card }” did not help that day.
    [1] You still had 1 day to go. Save “{ $card }” for later.
   *[other] You still had { $days } days to go. Save “{ $card }” for later.
  }
coach-missed-card = It was a good day for “{ $card }”. Playing it was worth about { $gain }¢.

idea-overpricing = Overpricing
idea-underpricing = Underpricing
idea-advertising = Advertising
idea-stock = Having enough to sell
idea-risk = Risk
lesson-overpricing = A high price works only if people still buy.
lesson-underpricing = People pay more for what they really want.
lesson-advertising = A good sign earns more than it costs.
lesson-stock = Make enough for the people who will come.
lesson-risk = Plan for a bad day too.
fault-overpricing = Asking too much
fault-underpricing = Asking too little
fault-advertising = Too much or too little advertising
fault-stock = Too little to sell
fault-risk = Risking too much

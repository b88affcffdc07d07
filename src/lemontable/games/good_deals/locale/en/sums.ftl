sums-money = { deals-money }
sums-kind-purchase = Buying
sums-kind-sale = Selling
sums-kind-closing = My result
sums-how-purchase = What is left after one product is the money for the next.
sums-how-sale = Compare each check with what you paid.
sums-line-before = Money before
sums-line-paid = Paid
sums-line-left = Money left
sums-line-check = Check
sums-line-sales = Sales (all checks)
sums-line-all-paid = Paid for them
sums-line-card-pay = { $name }: you pay
sums-line-card-earn = { $name }: you earn
sums-line-unsold = Unsold products
sums-line-score = In all
sums-ask-left = How much money do you have left?
sums-ask-sales = How much are your checks worth together?
sums-ask-score =
    What is your total? Add your sales and the money left.{ $card ->
        [-1] {" "}Take away the challenge card.
        [1] {" "}Add the challenge card.
       *[0] {""}
    }{ $unsold ->
        [1] {" "}Add the unsold products too.
       *[0] {""}
    }
sums-ask-card-per_product = Your card is { $amount } for each product, and you bought { $count }. How much is that?
sums-ask-card-percent_of_sales =
    Your card is { $rate }% of your sales. { $rounds ->
        [1] How much is that, rounded down?
       *[0] How much is that?
    }
sums-ask-card-percent_of_profit =
    Your card is { $rate }% of your profit. { $rounds ->
        [1] How much is that, rounded down?
       *[0] How much is that?
    }
sums-hint-paid-twice = You have already paid for the products. Do not take that off again.
sums-hint-practice-tax = The practice tax stays out of your total.

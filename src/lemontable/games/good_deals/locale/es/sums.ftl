# Model-translated.

sums-money = { deals-money }
sums-kind-purchase = Compras
sums-kind-sale = Ventas
sums-kind-closing = Mi resultado
sums-how-purchase = Lo que queda tras un producto es el dinero para el siguiente.
sums-how-sale = Compara cada cheque con lo que pagaste.
sums-line-before = Dinero antes
sums-line-paid = Costo
sums-line-left = Dinero que queda
sums-line-check = Cheque
sums-line-sales = Ventas (todos los cheques)
sums-line-all-paid = Costo total
sums-line-card-pay = { $name }: pagas
sums-line-card-earn = { $name }: recibes
sums-line-unsold = Productos sin vender
sums-line-score = En total
sums-ask-left = ¿Cuánto dinero te queda?
sums-ask-sales = ¿Cuánto suman tus cheques?
sums-ask-score =
    ¿Cuál es tu total? Suma las ventas y el dinero que queda.{ $card ->
        [-1] {" "}Resta la carta de desafío.
        [1] {" "}Suma la carta de desafío.
       *[0] {""}
    }{ $unsold ->
        [1] {" "}Suma también lo que no vendiste.
       *[0] {""}
    }
sums-ask-card-per_product = Tu carta es de { $amount } por producto, y compraste { $count }. ¿Cuánto es?
sums-ask-card-percent_of_sales =
    Tu carta es el { $rate }% de tus ventas. { $rounds ->
        [1] ¿Cuánto es, redondeando hacia abajo?
       *[0] ¿Cuánto es?
    }
sums-ask-card-percent_of_profit =
    Tu carta es el { $rate }% de tu ganancia. { $rounds ->
        [1] ¿Cuánto es, redondeando hacia abajo?
       *[0] ¿Cuánto es?
    }
sums-hint-paid-twice = Ya pagaste los productos. No los restes otra vez.
sums-hint-practice-tax = El impuesto de práctica no entra en tu total.

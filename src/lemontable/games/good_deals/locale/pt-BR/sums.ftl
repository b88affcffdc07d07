# Model-translated.

sums-money = { deals-money }
sums-kind-purchase = Compras
sums-kind-sale = Vendas
sums-kind-closing = Meu resultado
sums-how-purchase = O que sobra depois de um produto é o dinheiro para o próximo.
sums-how-sale = Compare cada cheque com o que você pagou.
sums-line-before = Dinheiro antes
sums-line-paid = Custo
sums-line-left = Dinheiro que sobrou
sums-line-check = Cheque
sums-line-sales = Vendas (todos os cheques)
sums-line-all-paid = Custo total
sums-line-card-pay = { $name }: você paga
sums-line-card-earn = { $name }: você recebe
sums-line-unsold = Produtos sem vender
sums-line-score = Ao todo
sums-ask-left = Quanto dinheiro sobrou?
sums-ask-sales = Quanto dá a soma dos seus cheques?
sums-ask-score =
    Qual é o seu total? Some as vendas e o dinheiro que sobrou.{ $card ->
        [-1] {" "}Desconte a carta de desafio.
        [1] {" "}Some a carta de desafio.
       *[0] {""}
    }{ $unsold ->
        [1] {" "}Some também o que não vendeu.
       *[0] {""}
    }
sums-ask-card-per_product = Sua carta é de { $amount } por produto, e você comprou { $count }. Quanto dá?
sums-ask-card-percent_of_sales =
    Sua carta é { $rate }% das suas vendas. { $rounds ->
        [1] Quanto dá, arredondando para baixo?
       *[0] Quanto dá?
    }
sums-ask-card-percent_of_profit =
    Sua carta é { $rate }% do seu lucro. { $rounds ->
        [1] Quanto dá, arredondando para baixo?
       *[0] Quanto dá?
    }
sums-hint-paid-twice = Você já pagou os produtos. Não tire esse valor de novo.
sums-hint-practice-tax = O imposto de treino não entra no seu total.

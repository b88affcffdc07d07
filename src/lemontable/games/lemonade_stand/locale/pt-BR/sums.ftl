# Model-translated.

sums-money = { $amount }¢
sums-kind-day = Minha barraca, dia a dia
sums-how-day = Cada venda precisa de um cliente e um copo. O lucro são as vendas menos o gasto.
sums-line-passers-by = Gente na rua
sums-line-signs = Pelas suas placas
sums-line-card-customers = Pelas cartas de dólar
sums-line-penalty = Preço alto demais
sums-line-customers = Clientes
sums-line-cups = Copos prontos
sums-line-sold = Copos vendidos
sums-line-each = Pago por copo
sums-line-card-money = Dinheiro das cartas de dólar
sums-line-revenue = Vendas (receita)
sums-line-cost = Gasto
sums-ask-customers = Quantos clientes vieram?
sums-ask-sold = Quantos copos você vendeu?
sums-ask-revenue = Quanto dinheiro entrou?
sums-hint-no-cups = Você tinha um copo para cada cliente?
sums-hint-no-customers = Havia um cliente para cada copo?
sums-hint-only-sold = Só os copos vendidos dão dinheiro.
sums-hint-price-paid = Pagaram menos que o seu preço. Veja quanto pagaram.

# Model-translated.

debrief-deals-card = { $card }
debrief-deals-row = { $product } ({ $number }){ $own ->
    [0] { " *" }
   *[1] { "" }
  }
debrief-deals-unsold = { debrief-deals-row }, sem vender: 5 × o número
debrief-deals-column-product = Produto
debrief-deals-column-paid = Pagou (A$)
debrief-deals-column-sold = Vendeu por (A$)
debrief-deals-column-profit = Lucro (A$)

debrief-deals-prices = Compra e venda
debrief-deals-prices-headline = Pagar mais rendeu mais?
debrief-deals-each = Cada produto que compramos e vendemos
debrief-deals-paid = Preço pago
debrief-deals-sold = Preço de venda
debrief-deals-gain = Sem prejuízo
debrief-deals-loss = Prejuízo
debrief-deals-even = Empate
debrief-deals-by-product = Do produto mais fraco ao mais forte
debrief-deals-number = Número do produto
debrief-deals-average = Média da turma
debrief-deals-price = pagamos por produto, em média
debrief-deals-check = recebemos na venda, em média
debrief-deals-bot = pagou o craque, em média
debrief-deals-losses = de { $all } negócios com prejuízo

debrief-deals-taxes = Impostos
debrief-deals-taxed = Juntos, pagamos A${ $amount } de impostos
debrief-deals-untaxed = Não tiramos cartas de desafio, então não pagamos imposto. E se pagássemos?
debrief-deals-tax-raised = Quanto cada imposto arrecada desta turma
debrief-deals-tax-paid = Pago por quem o tirou
debrief-deals-tax-if-all = Se todos pagassem
debrief-deals-tax-burden = Se todos pagassem, para quem pesaria mais?
debrief-deals-tax-share = Parte das vendas
debrief-deals-small = Lojas que menos venderam
debrief-deals-large = Lojas que mais venderam
debrief-deals-tax-total = pagos em impostos
debrief-deals-payers = de { $all } com carta de imposto
debrief-deals-sales = em vendas da turma toda

debrief-deals-ask-best = Nosso melhor negócio foi { $product }: compra por A${ $price } e venda por A${ $check }. Quanto disso dava para saber na hora do lance?
debrief-deals-ask-worst = Alguém pagou A${ $price } por { $product } e vendeu por A${ $check }. Como decidir o seu limite antes de o leilão começar?
debrief-deals-ask-cash = Em { $count } das nossas { $all } lojas faltou um produto porque o dinheiro acabou. Por que uma empresa guarda dinheiro em caixa?
debrief-deals-ask-tax = Os impostos de { $count } das nossas { $all } lojas somaram A${ $amount }. O que esse dinheiro deveria pagar? É mais justo taxar as vendas, o lucro, ou cobrar o mesmo de todos?
debrief-deals-ask-no-tax = Se todos pagássemos “{ $card }”, seriam A${ $amount }, ou { $share }% das nossas vendas. O que isso poderia pagar? Seria justo?

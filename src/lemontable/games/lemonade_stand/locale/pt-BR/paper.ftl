# Model-translated.

stand-paper-set-up = Dê a cada jogador uma carta de cada preço, { $cash }¢ em cartas de moeda e uma carta de dólar do monte embaralhado. As outras moedas são o banco, que dá troco a qualquer hora. Embaralhe as cartas de tempo e vire uma: é a previsão. Joguem { $days } dias. A cada manhã, ponha seu plano virado para baixo. Todos desviram juntos.
stand-paper-plain-dollars = Neste jogo as cartas de dólar não têm poderes: deixem-nas viradas para baixo e contem no fim.
stand-paper-sum = A conta do dia
stand-paper-sum-text = Some suas placas aos clientes do tempo. Depois use as cartas de dólar: primeiro as que só afetam o dono, depois as outras, pela ordem dos números. Por fim, tire os clientes perdidos pelo preço alto. As vendas são copos vendidos × o menor dos dois preços. Pague ao banco as moedas jogadas e receba suas vendas.
stand-paper-weather = Tempo { $number }
stand-paper-too-dear = { $penalty ->
    [0] Ninguém vai embora
    [1] Caro demais? 1 cliente vai embora
   *[other] Caro demais? { $penalty } clientes vão embora
  }
stand-paper-worth = $1
stand-paper-day = Dia
stand-paper-price = Preço (¢)
stand-paper-cups = Moedas em copos
stand-paper-signs = Moedas em placas
stand-paper-card = Carta de dólar
stand-paper-coins = De uma a três moedas ao todo: { $coins }.
stand-paper-column-morning = Dinheiro de manhã
stand-paper-column-spent = Gasto
stand-paper-column-cups = Copos feitos
stand-paper-column-customers = Clientes
stand-paper-column-sold = Copos vendidos
stand-paper-column-price = × preço pago
stand-paper-column-sales = = vendas
stand-paper-column-profit = Lucro
stand-paper-column-evening = Dinheiro à noite
stand-paper-end-coins = Moedas
stand-paper-end-cards = Cartas de dólar × $1
stand-paper-end-total = No total

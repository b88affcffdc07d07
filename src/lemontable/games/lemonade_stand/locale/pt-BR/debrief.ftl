# Model-translated.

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
debrief-stand-column-day = Dia
debrief-stand-column-price = Seu preço (¢)
debrief-stand-column-demand = Pagariam (¢)
debrief-stand-column-cups = Copos
debrief-stand-column-sold = Vendidos
debrief-stand-column-spoiled = Perdidos
debrief-stand-column-signs = Placas (¢)
debrief-stand-column-profit = Lucro (¢)

debrief-stand-plans = A previsão
debrief-stand-plans-headline = Nossos planos seguiram a previsão?
debrief-stand-price = Nossos preços e o que os clientes pagariam
debrief-stand-price-axis = Preço do copo
debrief-stand-cups = Nossos copos e os clientes, sem contar placas
debrief-stand-cups-axis = Copos
debrief-stand-forecast = Previsão
debrief-stand-real = O que aconteceu
debrief-stand-dear = dos planos pediram mais do que pagariam
debrief-stand-cheap = dos planos pediram menos do que pagariam
debrief-stand-profit = nosso lucro em um dia médio
debrief-stand-expert-profit = o lucro do craque em um dia médio

debrief-stand-waste = Desperdício
debrief-stand-waste-headline = Jogamos fora { $spoiled } dos nossos { $made } copos
debrief-stand-waste-chart = Os copos da turma toda, dia a dia
debrief-stand-sold = Vendidos
debrief-stand-spoiled = Jogados fora
debrief-stand-unserved = Pedidos, mas não feitos
debrief-stand-wasted = dos nossos copos foram perdidos
debrief-stand-expert-wasted = dos copos do craque foram perdidos
debrief-stand-waste-cost = gastos em copos que ninguém comprou
debrief-stand-turned-away = clientes não acharam mais copos

debrief-stand-ask-waste = No dia { $day }, jogamos fora { $spoiled } de { $made } copos. O que dizia a previsão? O que uma loja de verdade pode fazer com a comida que talvez não venda?
debrief-stand-ask-price = No dia { $day }, { $count } de { $all } barracas { $count ->
    [1] pediu
   *[other] pediram
    } mais do que os clientes pagariam. Quando um preço alto vale o risco de perder clientes?
debrief-stand-ask-signs = Um dia com placas deu { $money_with } de lucro em média, e um dia sem placas, { $money_without }. Foram as placas que fizeram a diferença? Quando a propaganda compensa?
debrief-stand-ask-stock = { $count ->
    [1] Um cliente ficou
   *[other] { $count } clientes ficaram
  } sem copo nas nossas barracas. O craque perdeu { $expert }% dos copos dele. O que é pior: fazer demais ou de menos?

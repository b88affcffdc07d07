# Model-translated.

coach-money = { $amount }¢
coach-method-exact = Estes números são exatos. O treinador testou cada plano com cada ordem em que as cartas de tempo ainda podiam sair, buscando o máximo de dinheiro em média.
coach-method-estimated = Estes números são estimativas. O treinador busca o máximo de dinheiro em média. Ele supõe que os outros não jogam cartas de dólar. O que elas fizeram também aconteceria a um jogador médio, então conta ali.
coach-money-note = Moedas, e $1 por carta de dólar.

coach-cups = { $cups ->
    [1] 1 copo
   *[other] { $cups } copos
  }
coach-plan = { $cups ->
    [0] Não fazer copos.
   *[other] Fazer { coach-cups }.
  } { $signs ->
    [0] Não usar placas.
   *[other] Gastar { $signs }¢ em placas.
  } Pedir { $price }¢ por copo.
coach-buy = Comprar uma carta de dólar.
coach-lay = Jogar “{ $card }”.
coach-lay-then = { coach-lay } { coach-plan }
coach-people = Pessoas

coach-good-caution = Há pouco a ganhar aqui. Gastar só { $spent }¢ é uma boa ideia.
coach-good-signs = As placas trazem { $extra ->
    [1] cerca de 1 pessoa
   *[other] umas { $extra } pessoas
  } a mais. Isso ajuda a vender seus copos.
coach-good-cups = Este plano combina com a previsão. Deve render cerca de { $profit }¢.
coach-good-card = É um bom dia para “{ $card }”.
coach-good-buy = A carta de dólar dá um novo poder. Ainda sobram { $left }¢ para gastar.

coach-no-cups = Você gastou { $spent }¢ em placas. Mas não tinha limonada para vender.
coach-never-sold = Você fez { coach-cups }. { $most ->
    [0] Não ia vir ninguém.
    [1] Só podia vir 1 pessoa.
   *[other] Só podiam vir { $most } pessoas.
  }
coach-too-many-cups = Você fez { coach-cups }. Era melhor gastar menos com limonada.
coach-too-few-cups = Você fez só { coach-cups }. { $most ->
    [1] Podia vir 1 pessoa.
   *[other] Podiam vir até { $most } pessoas.
  }
coach-dear-cups = Você pagou { $spent }¢ pelos copos. Outras moedas rendiam mais.
coach-too-few-signs = Você fez { coach-cups }. Com { $spent ->
    [0] uma placa
   *[other] placas melhores
  } viria mais gente.
coach-dear-signs = Você gastou { $spent }¢ em placas. Não precisava de tanto.
coach-too-dear = Você pediu { $price }¢ por copo. { $chance ->
    [100] Era caro demais para esse tempo.
   *[other] Esse preço podia espantar as pessoas.
  }
coach-too-cheap = Você pediu só { $price }¢ por copo. { $chance ->
    [100] As pessoas pagariam mais com gosto.
   *[other] As pessoas talvez pagassem mais.
  }
coach-all-in = Você gastou { $spent }¢. Um dia ruim deixaria você quase sem nada.
coach-gamble = Você gastou { $spent }¢. Com tempo ruim, perderia dinheiro.
coach-early-buy = Comprar essa carta deixou só { $left }¢. Sua barraca precisava de mais.
coach-missed-buy = Você tinha { $cash }¢. Era uma boa hora para comprar uma carta de dólar.
coach-early-card = { $days ->
    [0] “{ $card }” não ajudava nesse dia.
    [1] Ainda faltava 1 dia. Guarde “{ $card }” para depois.
   *[other] Ainda faltavam { $days } dias. Guarde “{ $card }” para depois.
  }
coach-missed-card = Era um bom dia para “{ $card }”. Jogar a carta valia cerca de { $gain }¢.

idea-overpricing = Preço alto demais
idea-underpricing = Preço baixo demais
idea-advertising = Propaganda
idea-stock = Ter o que vender
idea-risk = Risco
lesson-overpricing = Preço alto só funciona se as pessoas comprarem.
lesson-underpricing = As pessoas pagam mais pelo que querem muito.
lesson-advertising = Uma boa placa rende mais do que custa.
lesson-stock = Faça o bastante para quem vai chegar.
lesson-risk = Pense também num dia ruim.
fault-overpricing = Cobrar demais
fault-underpricing = Cobrar de menos
fault-advertising = Propaganda demais ou de menos
fault-stock = Ter pouco para vender
fault-risk = Arriscar demais

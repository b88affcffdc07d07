# Model-translated.

race-paper-set-up = { $game ->
    [limonada] Use um baralho de 108 cartas em quatro cores, com curingas.
   *[lemon] Use um baralho comum de 52 cartas, sem curingas.
  } { $sets ->
    [0] Embaralhe.
   *[other] Neste jogo curto, separe só { $sets } grupos de quatro iguais, e embaralhe.
  } Dê a cada jogador { $piles } montes de quatro cartas viradas para baixo, e ponha as outras { $middle } abertas no meio. Ninguém olha antes de contarem juntos até três.
race-paper-call = Vire para cima cada monte pronto. Quando todos os seus estiverem virados, grite antes dos outros “{ $call }”

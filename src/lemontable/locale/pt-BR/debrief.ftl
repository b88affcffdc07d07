# Model-translated.

debrief-title = Conversa final
debrief-working = Preparando a conversa final…
debrief-working-count = Mesas analisadas: { $done } de { $total }
debrief-earlier-games = Jogos anteriores que ainda faltam no progresso da turma: { $count }
debrief-retry = Tentar de novo
debrief-hide-names = Ocultar nomes
debrief-show-names = Mostrar nomes
debrief-pupil = Aluno { $number }
debrief-which-game = Partida
debrief-game = Partida { $number }
debrief-the-class = A turma
debrief-the-expert = Robô craque
refused-debrief-none = Este jogo não tem conversa final, mas dá para baixar os resultados.
refused-debrief-failed = O treinador não conseguiu analisar uma das mesas. As partidas estão salvas: tente de novo ou baixe-as.

debrief-results = Resultados
debrief-results-headline = Como nos saímos contra o robô craque, com as mesmas cartas?
debrief-results-race = Até onde cada um chegou?
debrief-average = média da turma
debrief-best = melhor da turma
debrief-expert-average = o robô craque, no lugar de vocês
debrief-matched = de { $all } no nível do craque ou acima
debrief-expert-key = O robô craque nesse lugar, com as mesmas cartas
debrief-won = Venceu na sua mesa
debrief-stood-in = Um robô fez algumas jogadas
debrief-unranked = Fora da classificação, porque chegaram depois ou um robô fez todas as jogadas: { $names }
debrief-stopped = Encerrado antes do fim: este é o placar até ali.
debrief-different-deals = As mesas tiveram cartas diferentes.

debrief-luck = Sorte ou escolha
debrief-luck-choices = Nossas escolhas fizeram mais diferença entre nós do que a sorte
debrief-luck-luck = A sorte fez mais diferença entre nós do que as escolhas
debrief-luck-both = Sorte e escolhas fizeram uma diferença parecida
debrief-luck-chart = Mais à direita, mais sorte. Mais acima, melhores escolhas.
debrief-luck-axis = O que a sorte deu ou tirou
debrief-choices-axis = O que as escolhas custaram
debrief-one-pupil = Um aluno
debrief-luck-average = por sorte, em média
debrief-choices-average = por escolhas, em média
debrief-luck-gap = da maior à menor sorte
debrief-choices-gap = do melhor ao pior em escolhas

debrief-mistake = Erro comum
debrief-mistake-headline = Nosso erro mais comum: { $idea }
debrief-mistake-none = O treinador não achou erros nas escolhas dos alunos
debrief-mistake-count = { $count ->
    [1] vez que aconteceu
   *[other] vezes que aconteceu
  }
debrief-mistake-pupils = de { $all } com esse erro ao menos uma vez
debrief-mistake-cost = é quanto custou à turma, mais ou menos
debrief-mistake-example = Aconteceu com um de nós
debrief-mistake-all = Quantas vezes cada erro aconteceu

fault-waste = Desperdiçar o que pagamos
fault-overpaying = Pagar demais
fault-bargain = Perder um bom negócio
fault-cash = Ficar sem dinheiro
fault-timing = Escolher a hora errada

debrief-progress = Progresso
debrief-progress-better = Nossas decisões melhoraram
debrief-progress-worse = Desta vez fizemos menos escolhas boas
debrief-progress-same = Nossas decisões ficaram parecidas com as da última vez
debrief-progress-few = Esta partida ao lado da anterior
debrief-progress-by-game = A turma, partida a partida
debrief-progress-by-pupil = Boas escolhas de cada aluno: acima da linha é melhor
debrief-good-choices = Boas escolhas
debrief-improved = Melhorou
debrief-not-improved = Não desta vez
debrief-no-change = Sem mudança
debrief-good-before = de boas escolhas na partida anterior
debrief-good-after = de boas escolhas nesta partida
debrief-pupils-improved = de { $all } com melhora

debrief-questions = Conversa
debrief-question-count = Pergunta { $number } de { $all }
debrief-question-back = Pergunta anterior
debrief-question-next = Próxima pergunta
debrief-ask-expert = Terminamos com { $money_class } em média. O robô craque, que também não via o futuro, fez { $money_expert }. Em que ele pode ter pensado, e nós não?
debrief-ask-level = Terminamos com { $money_class } em média, e o robô craque com { $money_expert }. Uma partida prova quem joga melhor? Como poderíamos descobrir?
debrief-ask-luck = A sorte fez uma diferença de até { $money_luck } entre nós, e as escolhas, de até { $money_choices }. Uma boa decisão pode dar errado? Quando isso aconteceu com você?
debrief-ask-progress = Na partida anterior, { $before }% das nossas escolhas foram boas; nesta, { $after }%. O que você fez de diferente? Faria de novo?

debrief-keep = Imprimir e salvar
debrief-print = Imprimir uma página por aluno
debrief-print-note = As páginas levam os nomes. Escolha “Salvar como PDF” para guardá-las em arquivo.
debrief-print-whose = Página de quem
debrief-print-everyone = Todos
debrief-download-note = Planilhas de todas as partidas que esta turma terminou, inclusive as lições de casa.
debrief-download-xlsx = Tudo (XLSX)
debrief-download-results = Resultados (CSV)
debrief-download-decisions = Decisões (CSV)

debrief-page-about = { $game } · Partida { $number } · Mesa { $table }
debrief-page-score = seu resultado
debrief-page-bot-score = a pontuação do robô que jogou no seu lugar
debrief-page-stopped = Esta partida terminou antes da hora. Vale como estava, sem a rodada inacabada.
debrief-page-expert = o robô craque, no seu lugar
debrief-page-good = de { $all } { $all ->
    [1] escolha
   *[other] escolhas
    } { $count ->
    [1] foi boa
   *[other] foram boas
    }
debrief-page-taken = de { $all } { $all ->
    [1] chance aproveitada
   *[other] chances aproveitadas
    }
debrief-page-game = Sua partida
debrief-page-moments = Momentos para rever
debrief-page-stand-ins = Jogadas feitas por um robô no seu lugar: { $count }. Elas não contam como escolhas suas, e um * mostra onde definiram um resultado.
debrief-page-next = Da próxima vez, eu vou…

export-results = Resultados
export-decisions = Decisões
export-game = Partida
export-table = Mesa
export-seat = Lugar
export-name = Nome
export-player = Jogador
export-score = Pontuação
export-won = Venceu
export-stopped = Encerrada antes
export-expert = Pontuação do craque
export-luck = Sorte
export-given-up = Custo das próprias escolhas
export-choices = Escolhas próprias
export-good = Boas escolhas
export-by-bot = Jogadas de robô
export-by-timer = Jogadas do relógio
export-by-teacher = Jogadas por ordem do professor
export-number = Número da jogada
export-round = Rodada
export-move = Jogada
export-by = Feita por
export-hint = Usou dica
export-seconds = Segundos desde o início
export-verdict = Avaliação
export-best = Melhor jogada
export-cost = Custo
export-idea = Erro
export-a-pupil = aluno
export-a-bot = robô
export-a-timer = relógio
export-a-teacher = professor
export-yes = sim
export-no = não

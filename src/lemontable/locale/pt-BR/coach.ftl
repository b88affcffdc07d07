# Model-translated.

coach-start = Início
ledger-start = No início
coach-close = Foi uma boa escolha. O treinador quase não faria melhor.
coach-praise-near = Isso ficou perto da melhor escolha.
coach-praise-hint = Você pediu uma dica. É um bom jeito de aprender.
coach-praise-practice = { $count ->
    [0] A partida acabou antes de você poder escolher.
    [1] Você fez sua primeira escolha. É assim que se aprende.
   *[other] Você fez { $count } escolhas. Cada uma é um bom treino.
  }
coach-tip-none = O treinador não achou nada para corrigir. Muito bem!
coach-tip-play = Jogue um pouco mais para ganhar uma dica.

verdict-forced = Única jogada
verdict-best = Ótima escolha
verdict-fine = Boa escolha
verdict-slip = Pequeno deslize
verdict-mistake = Para aprender

idea-waste = Desperdício
idea-overpaying = Pagar demais
idea-bargain = Ver um bom negócio
idea-cash = Ficar sem dinheiro
idea-timing = Escolher a hora
lesson-waste = Pague só pelo que você consegue aproveitar.
lesson-overpaying = O dinheiro que você guarda serve para outra coisa.
lesson-bargain = Gaste quando for receber mais de volta.
lesson-cash = Guarde um pouco de dinheiro para a próxima vez.
lesson-timing = Use suas melhores cartas quando elas ajudam mais.

review-title = Análise
review-open = Analisar minha partida
review-working = O treinador está olhando a partida…
review-seat = Partida de quem
review-back = Voltar
review-stopped = Esta partida terminou antes da hora.
review-headline = { $name } terminou com { $score }
review-praise = Mandou bem!
review-effort = Continue treinando!
review-tip = Uma dica
review-flawless = Nota máxima!
review-you = Você
review-try = Tente
review-grown-ups = Para adultos
review-luck-good = As cartas ajudaram.
review-luck-bad = As cartas não ajudaram, e isso não é culpa de ninguém.
review-luck-even = A sorte fez pouca diferença.
review-play-mixed = Boas escolhas: { $good } de { $all }.
review-terms = De onde veio a pontuação
review-average-table = Um jogador médio neste lugar
review-average-coach = O treinador, com sorte média
review-luck = Sorte
review-choices = Escolhas
review-choices-table = Escolhas, comparadas às da mesa
review-choices-coach = Escolhas, comparadas às do treinador
review-score = Pontuação
review-parts-table = Os erros que a mesa toda cometeu se anulam.
review-parts-alone = Sem mais ninguém na mesa, a medida é o treinador, e as melhores escolhas dão 0.
review-parts-shared = As jogadas de outros neste lugar contam na primeira parte, e não como escolhas.
review-parts-wasted = Os ganhos que depois foram desperdiçados não contam, porque nenhuma pontuação pode ser menor que a primeira parte.
review-parts-stopped = A divisão é aproximada, porque a sorte e as escolhas também afetam as rodadas que não foram jogadas.
review-money = Dinheiro ao longo da partida
review-balance = Sorte e escolhas
review-player = Jogador
review-when = Quando
review-highlights = As escolhas que mais pesaram
review-all = Todas as escolhas
review-played = Jogada
review-better = Melhor
review-cost = Em média, isso custou { $amount }.
review-cost-about = Em média, isso custou cerca de { $amount }, com margem de { $margin }.
review-idea = { $idea }:
review-idea-kept = Lembre-se:
review-by-bot = Feita por um robô
review-by-timer = O tempo acabou
review-by-teacher = O professor avançou a mesa
review-by-earlier = Feita por { $name }
review-by-hint = Com dica
review-moves-all-bot = Um robô fez todas as jogadas deste lugar.
review-moves-bot = Jogadas feitas por um robô: { $count }.
review-moves-timer = Jogadas feitas quando o tempo acabou: { $count }.
review-moves-teacher = Jogadas feitas quando o professor avançou a mesa: { $count }.
review-moves-earlier = Jogadas de { $name }, que ocupou este lugar antes: { $count }.
stood-in-for =
    { $count ->
        [1] Um robô fez 1 jogada no lugar de { $name }.
       *[other] Um robô fez { $count } jogadas no lugar de { $name }.
    }
review-position = A mesa naquele momento
review-see = Ver a mesa
review-retry = Tentar de novo
review-retry-another = Tentar outra jogada
review-retry-go-on = Continuar daqui
review-retry-won = Você conseguiu!
review-retry-not-yet = Ainda não
review-retry-done = Voltar à análise
review-method = Como o treinador funciona
review-fair = Cada escolha é julgada pelo que o jogador sabia na hora, e não pelo que aconteceu depois.
chart-numbers = Os números

hint = Dica
hints = Dicas para todos
hint-thinking = O treinador está pensando…
hint-play = Fazer isso
hints-used = Dicas: { $count }
refused-hints-off = O anfitrião não ativou as dicas nesta mesa.
refused-no-move-now = Você não tem jogada para fazer agora.

# Model-translated.

coach-card = { $suit ->
    [H] { coach-rank } de copas
    [D] { coach-rank } de ouros
    [C] { coach-rank } de paus
    [S] { coach-rank } de espadas
    [red] { coach-rank } vermelho
    [yellow] { coach-rank } amarelo
    [green] { coach-rank } verde
    [blue] { coach-rank } azul
   *[none] { coach-rank }
  }
coach-rank = { $rank ->
    [J] valete
    [Q] dama
    [K] rei
    [A] ás
    [skip] pular
    [reverse] inverter
    [draw2] +2
    [wild] curinga
    [wild-draw4] curinga +4
   *[other] { $rank }
  }

coach-taken = Você pegou a carta { coach-card }. Ela completou o monte { $pile }!
coach-lost = Faltava só uma carta no monte { $pile }. Alguém pegou antes a carta { coach-card }.
coach-left = Faltava só uma carta no monte { $pile }. A carta { coach-card } estava no meio!
coach-unseen = Espie o monte { $pile } mais cedo. Só faltava a carta { coach-card }.
coach-frozen = A carta { coach-card } estava no meio. Você estava no gelo, não foi culpa sua.
coach-caught = { $name } pegou você. Diga “Uno!” quando faltar só um monte.
coach-praise-swaps = { $count ->
    [0] Toda corrida é um bom treino.
    [1] Você fez sua primeira troca. É assim que um monte começa.
   *[other] Você trocou { $count } cartas. Cada troca é um bom treino.
  }
coach-tip-match = Guarde as cartas que combinam. Troque as outras.
coach-tip-pause = Uma vez você esperou { $seconds } segundos. Se travar, tente outro monte.
coach-goal-pile = Complete o monte { $pile }. Ninguém mais vai jogar.

coach-look = Pegue o monte { $pile }.
coach-rest = Baixe este monte.
coach-drop = Descarte a carta { coach-card }.
coach-take = Pegue a carta { coach-card }.
coach-call = Grite que você ganhou!
coach-uno = Diga “Uno!”
coach-catch = Pegue quem esqueceu o “Uno!”
coach-why-look = É o melhor monte para tentar agora.
coach-why-rest = Nada no meio ajuda este monte.
coach-why-drop = Este monte não precisa dela. Abra espaço para outra carta.
coach-why-drop-to-finish = A carta que falta está no meio. Abra espaço para ela!
coach-why-take = Falta uma carta na sua mão. Esta é a que mais ajuda.
coach-why-take-to-match = Ela combina com uma carta da sua mão.
coach-why-take-to-finish = Ela completa este monte.
coach-why-call = Todos os seus montes estão completos.
coach-why-uno = Falta só um monte. Diga antes que peguem você!
coach-why-catch = A pessoa congela até alguém completar um monte.

review-race-own = { $name } completou { $score } de { $piles } montes
review-race-team = A dupla completou { $score } de { $piles } montes, e { $name } completou { $own } deles
review-race-shared = Este lugar completou { $score } de { $piles } montes, e { $name } completou { $own } deles
review-race-seat = Montes completos no lugar de { $name }: { $score } de { $piles }
review-race-by = Montes que { $name } completou
review-race-by-bot = Montes que um robô completou
review-race = A corrida
review-seconds = Segundos
review-moves = Jogadas
review-at-seconds = { $time } s
review-at-moves = Jogada { $time }
review-piles = Monte por monte
review-pile = Monte
review-piles-up = Montes completos
review-swaps = Trocas
review-pauses = Pausas
review-longest = Maior espera
review-finished = Completou
review-pause-seconds = Uma pausa são 5 segundos ou mais sem jogar. De mãos vazias, ela conta para o monte seguinte.
review-pause-moves = Uma pausa é uma espera de três jogadas para cada jogador da mesa.
review-openings = Quando a carta que faltava estava no meio
review-openings-all = Todos esses momentos
review-openings-none = Nenhuma carta que completaria um monte apareceu no meio.
review-opening-taken = Pegou!
review-opening-lost = Escapou
review-opening-left = Ficou lá
review-opening-frozen = No gelo
review-caught = Pegaram você!
review-lasted-seconds = Ficou lá por { $time } s.
review-lasted-moves = Jogadas em que ficou lá: { $time }.

# Model-translated.
lemon-call = Lemon!
limonada-call = Limonada!

card-suited =
    { $face ->
        [J] valete
        [Q] dama
        [K] rei
        [A] ás
       *[other] { $face }
    } de { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
card-coloured =
    { $face ->
        [skip] pular
        [reverse] inverter
        [draw2] +2
       *[other] { $face }
    } { $suit ->
        [red] vermelho
        [yellow] amarelo
        [green] verde
       *[blue] azul
    }
card-wild = curinga estrela
card-wild-draw4 = curinga +4

race-middle = O meio
race-hand = Sua mão
race-piles = Seus montes
race-empty = Lugar vazio
race-take = Pegar { $card }
race-drop = Descartar { $card }
race-rest = Largar
race-pile-down = Monte { $pile }, virado para baixo
race-pile-held = Monte { $pile }, na sua mão
race-pile-lent = Monte { $pile }, com { $name }
race-pile-done = Monte { $pile }, completo: { $cards }
race-progress = Montes completos: { $done } de { $count }.
race-holds = { $name } está com o monte { $pile }.
race-partner = Sua dupla
race-uno = Uno!
race-catch = Pegar { $name }!
race-frozen = No gelo
race-one-left = Falta só um monte para { $name }.
race-late = Já foi!
race-missed = Alguém pegou { $card } primeiro.
race-score =
    { $count ->
        [0] 0 montes
        [one] 1 monte
       *[other] { $count } montes
    }
race-ending-called = { $name } gritou “{ $call }”
race-ending-first = Empate nos montes, mas { $name } gritou “{ $call }” primeiro.
race-ending-stopped = Vence quem completou mais montes.
race-hint-ready = Prepare-se…
race-hint-look = Pegue um dos seus montes.
race-hint-drop = Descarte uma carta ou troque de monte.
race-hint-take = Pegue uma carta do meio.
race-hint-call = Tudo pronto. Grite!
race-hint-partner = Sua dupla está com o último monte.
race-hint-frozen = Pegaram você sem dizer Uno!

event-middle-dealt = { $count } cartas vão para o meio.
event-pile-lifted = { $name } pega o monte { $pile }.
event-pile-seen = Monte { $pile }: { $cards }.
event-pile-rested = { $name } larga o monte { $pile }.
event-card-dropped = { $name } descarta { $card }.
event-card-taken = { $name } pega { $card }.
event-pile-finished = { $name } completa o monte { $pile }.
event-win-called = { $name } grita “{ $call }”
event-uno-said = { $name } diz “Uno!”
event-caught = { $by } pega { $name }, que fica no gelo.
event-thawed = O gelo derreteu para { $names }.
event-deadlock = Ninguém mais podia completar um monte, então o gelo derreteu para { $names }.

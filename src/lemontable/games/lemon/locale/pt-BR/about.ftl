# Model-translated.
lemon-name = Lemon
lemon-blurb = Ninguém espera a vez! Troque cartas depressa para formar quadras.
lemon-option-teams = Duas duplas
limonada-name = Limonada
limonada-blurb = Uma corrida maior, em quatro cores. Lembre-se de dizer Uno!
lemon-option-piles = Montes por jogador, para um jogo curto (regra da casa)
lemon-option-piles-all = Todos
lemon-option-helped = Com ajuda: vê os próprios montes (regra da casa)
lemon-option-slowed = Com freio: espera entre as trocas (regra da casa)
lemon-option-wait = Segundos de espera (regra da casa)
limonada-option-piles = Montes por jogador, para um jogo curto (regra da casa)
limonada-option-piles-all = Todos
limonada-option-helped = Com ajuda: vê os próprios montes (regra da casa)
limonada-option-slowed = Com freio: espera entre as trocas (regra da casa)
limonada-option-wait = Segundos de espera (regra da casa)

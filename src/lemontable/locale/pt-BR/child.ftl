# Model-translated.

house-rules = Regras da casa
seat-number = Jogador { $number }
child-title = Para os pequenos
child-text = Sem precisar ler: cartas de frutas e dicas faladas. As regras da casa encurtam o jogo e freiam o rival.
child-bot = Criança contra um robô
child-grown-up = Criança contra você, nesta tela
child-seat = Preparar para uma criança pequena (regras da casa)
child-seat-none = Ninguém
child-name = Criança
grown-up-name = Adulto
face-to-face = Dois frente a frente, nesta tela
refused-slowed = Você está com freio. Espere { $seconds } s para trocar de novo.
side-of = Lado de { $name }

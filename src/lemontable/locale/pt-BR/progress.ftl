# Model-translated.

adventures = Aventuras
child-who = Quem vai jogar?
child-change = Nome e figura
child-add = Adicionar jogador
child-picture = Figura
child-animal = { $animal ->
   *[cat] Gato
    [dog] Cachorro
    [frog] Sapo
    [rabbit] Coelho
    [panda] Panda
    [pig] Porco
    [owl] Coruja
    [fox] Raposa
    [penguin] Pinguim
    [lion] Leão
    [monkey] Macaco
    [whale] Baleia
  }
child-remove = Remover este jogador
child-remove-sure = Isto apaga deste aparelho, para sempre, as partidas e o progresso de { $name }.
child-save = Salvar em um arquivo
child-saved = Salvo como { $file }. Abra em Meus jogos.
child-opened = Jogadores: { $names }.
child-kept-here = Tudo isto fica só neste navegador. Um arquivo leva para outro.
refused-child-name-taken = Alguém neste aparelho já tem esse nome.

best-scores = Seus recordes
best-scores-none = Termine uma partida para ter um.
best-times = Suas vitórias mais rápidas
best-times-none = Vença uma corrida para ter uma.
best-players = { $players ->
    [1] 1 jogador
   *[other] { $players } jogadores
  }
best-off = não
best-count = Partidas: { $played }. Vitórias: { $won }.

ladder-heading = Escadas e recordes
ladder-intro = Vença um para conhecer o próximo.
ladder-top = Você venceu todos!
ladder-next = Agora: { $name }
ladder-play = Jogar contra { $name }
ladder-beaten = Você venceu!
step-later = Ainda não
rival-random = Moranguinho
rival-random-says = “Eu só chuto. Oba!”
rival-easy = Brotinho
rival-easy-says = “Ainda estou aprendendo. E você?”
rival-medium = Capitão Limão
rival-medium-says = “Eu treino todo dia!”
rival-clever = Clementina
rival-clever-says = “Às vezes tenho uma grande ideia.”
rival-tricky = Maga Pera
rival-tricky-says = “Olhe bem. Eu tenho truques!”
rival-hard = Mestre Mirtilo
rival-hard-says = “Eu quase nunca erro.”
rival-expert = Doutora Ameixa
rival-expert-says = “Eu conto todas as cartas. Boa sorte!”

season-week-of = Semana { $week } de { $weeks }
season-over = Você jogou todas as semanas!
season-goal = Meta: { $amount }

earned-best = Novo recorde de { $name }: { $best }
earned-beat = Você venceu { $name }!
earned-practice = Essa foi de treino. Para avançar, jogue você uma partida inteira com cartas novas.

puzzle-heading = Desafios
puzzle-daily = Desafio de hoje
puzzle-daily-done = Feito! Amanhã tem outro.
puzzle-mine = Das suas partidas
puzzle-mine-none = Não há nenhum agora.
puzzle-count = { $count ->
    [1] 1 desafio
   *[other] { $count } desafios
  }
puzzle-level = Nível
puzzle-level-of = Nível { $level } de { $levels }
puzzle-level-up = Você chegou ao nível { $level }!
puzzle-solved = Resolvidos: { $count }
puzzle-right = Isso!
puzzle-wrong = Tente outra.
puzzle-other = Se você escolhesse isto:
puzzle-next = Próximo desafio
puzzle-more = Mais para fazer
refused-no-puzzle = O treinador não achou um desafio claro aqui.

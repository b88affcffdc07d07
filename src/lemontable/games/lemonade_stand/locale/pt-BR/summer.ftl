# Model-translated.

season-savings = Cofrinho: { $amount }
season-coming = Junte mais { $amount } para ter { $thing }.
season-picture = Sua barraca. { $things }
season-play = Jogar a semana { $week }
season-aim = Suas moedas e sua carta de dólar valem { $start }. Chegue a { $goal }!
season-goal-met = Chegou a { $amount }
season-saved = guardou { $amount }
season-over-note = Que verão! Jogue de novo qualquer semana para juntar mais.
earned-goal = Você chegou à meta!
earned-not-yet = Não foi desta vez. Na próxima, o tempo é outro.
earned-move-on = Boa tentativa! A próxima semana também está aberta.
earned-savings = Seu cofrinho ganhou { $amount }.
earned-rewards = Sua barraca agora tem { $things }!

season-reward-flowers = flores
season-reward-paint = pintura nova
season-reward-bunting = bandeirinhas
season-reward-big-jar = um pote grande
season-reward-balloons = balões
season-reward-lights = luzinhas
season-reward-cat = um gato
season-reward-giant-lemon = um limão gigante

season-week-opening = A inauguração
season-week-opening-note = Venda por 3 dias. Ganhe um dinheirinho.
season-week-word = A notícia se espalha
season-week-word-note = Venda por 4 dias. Experimente uma placa!
season-week-school = Começaram as férias
season-week-school-note = Venda por 5 dias. Olhe a previsão.
season-week-cards = Um dólar de sorte
season-week-cards-note = Agora sua carta de dólar tem um poder.
season-week-neighbour = Um vizinho novo
season-week-neighbour-note = Brotinho abre uma barraca ao lado.
season-week-shoestring = Bolsos vazios
season-week-shoestring-note = Comece com só 10¢. Faça crescer!
season-week-park = No parque
season-week-park-note = Venda nos 7 dias, ao lado do Brotinho.
season-week-captain = Chega o capitão
season-week-captain-note = O Capitão Limão sabe quando jogar uma carta.
season-week-beach = Na praia
season-week-beach-note = Comece com 60¢. Pense grande!
season-week-fair = A feira de verão
season-week-fair-note = A Doutora Ameixa chegou. Dê o seu melhor!

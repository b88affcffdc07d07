# Model-translated.

debrief-race-pile = Monte { $pile }
debrief-race-looks = Vezes que pegou
debrief-race-order = Ordem de conclusão
debrief-race-by-another = * outro completou

debrief-race-swaps-headline = Mais trocas completaram mais montes?
debrief-race-swaps-chart = Trocas e montes de cada aluno
debrief-race-piles = Montes completos
debrief-race-winners = Vencedores
debrief-race-others = Os demais
debrief-race-order-chart = O que cada monte completo exigiu, em média
debrief-race-nth = { $place }º
debrief-race-all-swaps = trocas na turma toda
debrief-race-winners-swaps = trocas por monte, entre os vencedores
debrief-race-others-swaps = trocas por monte, entre os demais

debrief-race-chances = Chances
debrief-race-chances-headline = Vezes em que a carta que faltava estava no meio: { $count }
debrief-race-chances-chart = O que aconteceu com essas chances
debrief-race-taken = pegamos
debrief-race-lost = um rival foi mais rápido
debrief-race-left = deixamos lá
debrief-race-unseen = não tínhamos visto o monte

debrief-race-ask-swaps = Nossa média de trocas foi { $count } por pessoa. É melhor trocar rápido ou parar e planejar? Como testar isso na próxima corrida?
debrief-race-ask-left = Cartas que faltavam e deixamos no meio: { $count }. O que ajuda você a lembrar do que os outros montes precisam?
debrief-race-ask-lost = Cartas que faltavam e um rival pegou antes: { $count }. O que fazer quando duas pessoas querem a mesma coisa escassa?
debrief-race-ask-unseen = Chances que passaram antes de vermos o monte: { $count }. Vale a pena gastar tempo olhando todos os montes primeiro?
debrief-race-ask-uno = Vezes em que um de nós foi pego sem dizer “Uno!”: { $count }. Por que é fácil esquecer coisas pequenas na pressa?

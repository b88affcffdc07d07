# Model-translated.

money-symbol = Dinheiro
money-own = O do jogo
money-other = Outro…
money-typed = Símbolo
money-cents = centavos
paper-print = Imprimir
paper-title = Imprimir { $game }
paper-to-lesson = Voltar à aula
paper-players = Jogadores ou equipes
paper-size = Papel
paper-size-a4 = A4
paper-size-letter = Carta
paper-ink = Tinta
paper-ink-colour = Colorido
paper-ink-saving = Economizar tinta
paper-parts = O que imprimir
paper-part-rules = Folha de regras
paper-part-cards = Cartas
paper-part-money = Dinheiro de brincar
paper-part-notes = Tabelas de anotações
paper-part-slips = Fichas para levantar
paper-reuse = Uma ficha por equipe, para apagar
paper-pages = { $count ->
    [0] Nada para imprimir
    [1] Imprimir 1 página
   *[other] Imprimir { $count } páginas
  }
paper-advice = Imprima de um lado só e corte nas linhas. Papel grosso esconde melhor as cartas.
paper-backs = Verso das cartas
paper-advice-backs = Imprima frente e verso, virando na borda longa, e corte nas linhas. Ou imprima de um lado só e cole cada folha de versos atrás das suas cartas.
paper-page = Página { $page } de { $pages }
paper-team = Equipe { $number }
paper-name = Nome
paper-set-up = Preparação
pack-cards = Cartas

# Model-translated.

money-symbol = Dinero
money-own = El del juego
money-other = Otro…
money-typed = Símbolo
money-cents = centavos
paper-print = Imprimir
paper-title = Imprimir { $game }
paper-to-lesson = Volver a la lección
paper-players = Jugadores o equipos
paper-size = Papel
paper-size-a4 = A4
paper-size-letter = Carta
paper-ink = Tinta
paper-ink-colour = En color
paper-ink-saving = Ahorrar tinta
paper-parts = Qué imprimir
paper-part-rules = Hoja de reglas
paper-part-cards = Cartas
paper-part-money = Dinero de juego
paper-part-notes = Tablas de apuntes
paper-part-slips = Papeletas para mostrar
paper-reuse = Una papeleta por equipo, para borrar
paper-pages = { $count ->
    [0] Nada que imprimir
    [1] Imprimir 1 página
   *[other] Imprimir { $count } páginas
  }
paper-advice = Imprime por una cara y corta por las líneas. El papel grueso oculta mejor las cartas.
paper-backs = Dorso de las cartas
paper-advice-backs = Imprime por las dos caras, girando por el borde largo, y corta por las líneas. O imprime por una cara y pega cada hoja de dorsos detrás de sus cartas.
paper-page = Página { $page } de { $pages }
paper-team = Equipo { $number }
paper-name = Nombre
paper-set-up = Preparación
pack-cards = Cartas

# Model-translated.
rules-goal = Junta cuatro iguales
rules-goal-text =
    { $game ->
        [limonada] Convierte cada montón tuyo en un mismo número o símbolo en los cuatro colores, o en cuatro comodines iguales. Aquí los símbolos no tienen poderes.
       *[lemon] Convierte cada montón tuyo en cuatro cartas del mismo número o letra.
    } No hay turnos: todos juegan a la vez.
rules-look = Un montón a la vez
rules-look-text = Levanta un montón para verlo. Con cuatro cartas en la mano puedes cambiar a otro. Los demás quedan boca abajo, así que recuerda qué tienen.
rules-swap = Suelta y luego toma
rules-swap-text = Suelta una carta en el centro y luego toma otra. Nunca tienes más de cuatro. Cualquiera puede tomar una carta del centro, y se la lleva el más rápido.
rules-uno = ¿Te queda un montón? ¡Di Uno!
rules-uno-text = Si pasas dos segundos sin decirlo, cualquiera puede atraparte. Entonces quedas en el hielo hasta que otra persona complete un montón.
rules-call = Grita para ganar
rules-call-text =
    Un montón completo se pone boca arriba solo. Cuando estén así todos los tuyos, grita antes que nadie: { $game ->
        [limonada] «¡Limonada!»
       *[lemon] «¡Lemon!»
    }
rules-teams = En equipos
rules-teams-text = Cuatro personas pueden jugar en dos equipos. Cada pareja comparte seis montones, sostiene uno cada cual y solo se pasa cartas por el centro. Cualquiera de los dos puede gritar.
rules-keys = Con teclado
rules-keys-text =
    Los números levantan montones; Z, X, C y V sueltan; la letra de una carta del centro la toma. { $game ->
        [limonada] U dice Uno, K atrapa y L grita.
       *[lemon] L grita.
    }

guide-goal = ¡Es una carrera sin turnos! Junta cuatro iguales en cada montón tuyo.
guide-first = Cada montón tuyo necesita cuatro iguales. Toca el montón { $pile } para verlo.
guide-looking = A ver…
guide-drop = Necesitas la carta { $card } del centro. Haz sitio: toca tu carta distinta.
guide-take = ¡Ahora toca la carta { $card } del centro, antes que nadie!
guide-take-any = Ahora nada combina. Toma cualquier carta para llenar tu mano.
guide-next =
    { $game ->
        [limonada] Un grupo es una de cada color, o cuatro comodines.
       *[lemon] Cuatro iguales van boca arriba.
    } ¡Ahora el montón { $pile }!
guide-switch = La carta que falta no está en el centro. Deja este montón y toca el montón { $pile }.
guide-go-back = ¿Recuerdas el montón { $pile }? La carta que le falta ya está en el centro. ¡Vuelve!
guide-pass = Otro montón tuyo necesita la carta { $card }. Suéltala y tómala con él.
guide-watch = Un rival tiene la carta que falta. Vigila el centro o junta otro grupo.
guide-uno = ¡Solo queda un montón! Toca Uno rápido, antes de que te atrapen.
guide-frozen = Te atraparon antes de decir Uno. Vuelves a jugar cuando alguien complete un montón.
guide-call = Todos tus montones están completos. ¡Toca el botón grande para ganar!

move-look = Levantar un montón.
move-rest = Dejar tu montón.
move-drop = Soltar una carta en el centro.
move-take = Tomar una carta del centro.
move-call = Gritar para ganar, con todos tus montones completos.
move-uno = Decir Uno cuando te queda un montón.
move-catch = Atrapar a quien ocupa ese asiento y no ha dicho Uno.

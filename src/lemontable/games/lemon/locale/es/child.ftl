# Model-translated.

race-pile = Montón { $pile }
race-pile-open = Montón { $pile }: { $cards }
race-helped = Con ayuda
race-slowed = Con freno
race-hint-wait = Próximo cambio en { $seconds } s
event-piles-shown = Tienes ayuda: puedes ver tus montones.
race-fruit = Cartas de frutas
race-voice = Pistas habladas
race-no-voice = Este dispositivo no tiene voz propia en este idioma, así que las pistas son con dibujos.
race-show-me = Muéstrame
fruit-name =
    { $fruit ->
        [strawberry] la fresa
        [banana] el plátano
        [grapes] las uvas
        [orange] la naranja
        [watermelon] la sandía
        [pear] la pera
        [blueberries] los arándanos
        [pineapple] la piña
        [cherries] las cerezas
        [lemon] el limón
        [kiwi] el kiwi
        [coconut] el coco
       *[apple] la manzana
    }
little-this-card = esta carta
little-goal = ¡Junta cuatro iguales!
little-looking = A ver…
little-look = Toca este montón.
little-drop = Suelta { $card }.
little-take = ¡Toma { $card }!
little-take-any = Llena tu mano. Toma { $card }.
little-wait = Espera un poquito.
little-uno = ¡Toca el botón morado!
little-call = ¡Toca el gran botón amarillo!
little-frozen = ¡Hielo! Espera un poquito.
little-won = ¡Ganaste! Con el botón verde juegas otra vez.
little-lost = ¡Bien jugado! Con el botón verde juegas otra vez.

# Model-translated.

race-pile = Monte { $pile }
race-pile-open = Monte { $pile }: { $cards }
race-helped = Com ajuda
race-slowed = Com freio
race-hint-wait = Próxima troca em { $seconds } s
event-piles-shown = Você tem ajuda: pode ver os seus montes.
race-fruit = Cartas de frutas
race-voice = Dicas faladas
race-no-voice = Este aparelho não tem voz própria neste idioma, então as dicas são por figuras.
race-show-me = Me mostre
fruit-name =
    { $fruit ->
        [strawberry] o morango
        [banana] a banana
        [grapes] a uva
        [orange] a laranja
        [watermelon] a melancia
        [pear] a pera
        [blueberries] o mirtilo
        [pineapple] o abacaxi
        [cherries] a cereja
        [lemon] o limão
        [kiwi] o kiwi
        [coconut] o coco
       *[apple] a maçã
    }
little-this-card = esta carta
little-goal = Junte quatro iguais!
little-looking = Vamos ver…
little-look = Toque neste monte.
little-drop = Solte { $card }.
little-take = Pegue { $card }!
little-take-any = Encha a mão. Pegue { $card }.
little-wait = Espere um pouquinho.
little-uno = Toque no botão roxo!
little-call = Toque no botão amarelo grande!
little-frozen = Congelou! Espere um pouquinho.
little-won = Você ganhou! O botão verde joga de novo.
little-lost = Bom jogo! O botão verde joga de novo.

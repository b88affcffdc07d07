# Model-translated.

pack-empty = El archivo está vacío. `lemontable pack show GAME` muestra uno para empezar.
pack-not-toml = La línea { $line } no es TOML válido: { $text }. Escribe nombre = valor, o [[nombre]] para empezar una carta.
pack-bad-value = Falta un valor o está mal escrito en la línea { $line }: { $text }. El texto va entre comillas.
pack-curly-quotes = Usa comillas rectas ("), no curvas, en la línea { $line }: { $text }.
pack-given-twice = Algo se repite en la línea { $line }: { $text }. Cada carta empieza con su propio [[nombre]].
pack-unclosed = Faltan unas comillas, un corchete o una coma en la línea { $line } o antes: { $text }.
pack-too-deep = Una clave o un valor tiene más de { $most } niveles.
pack-long-number = Un número tiene miles de cifras.

pack-no-format = un mazo debe empezar con la línea format = { $format }.
pack-newer = este mazo tiene el formato { $format } y necesita un Lemontable más nuevo.
pack-other-game = debe ser "{ $game }" para este juego.
pack-unknown = este Lemontable no tiene el mazo { $name }, solo { $known }.

pack-missing-field = Falta el campo `{ $field }`.
pack-unknown-field = El campo { $field } no existe. Los campos son: { $fields }.
pack-needs-table = Debe ser una tabla con los campos { $fields }.
pack-needs-one-of = No puede ser { $given }. Usa uno de estos: { $values }.
pack-needs-number =
    { $step ->
        [1] Debe ser un número entero de { $least } a { $most }, no { $given }.
       *[other] Debe ser un múltiplo de { $step } de { $least } a { $most }, no { $given }.
    }
pack-quoted-number = Los números van sin comillas.
pack-needs-yes-or-no = Debe ser true o false, sin comillas.
pack-needs-text = Debe ser un texto entre comillas, de 1 a { $most } caracteres.
pack-needs-languages = Debe ser un texto en 1 a { $most } idiomas.
pack-needs-list = Debe ser una lista: valores entre [ ], o cartas que empiezan con [[nombre]].
pack-too-many = Puede haber como máximo { $most }, y hay { $count }.
pack-too-few = Debe haber al menos { $least }, y hay { $count }.
pack-wrong-value = No puede ser { $given }.

pack-not-distinct = { $count } cartas tienen { $field } = { $value }. Da a cada una el suyo.
pack-missing-numbers = debe haber uno por cada número de 1 a { $most }. Añade { $missing }.
pack-one-of-each-coin = debe haber exactamente una con cents = 5, una con 10 y una con 25.
pack-needs-percentage = debe ser un porcentaje de 0 o más.
pack-needs-amount = este tipo de efecto necesita una cantidad distinta de 0.
pack-needs-nickels = debe ser un múltiplo de 5, porque la moneda más pequeña es de 5 centavos.
pack-short-of-days = { $days } días necesitan { $needs } cartas, y este mazo tiene { $has }. Añade cartas o juega menos días.
pack-short-of-players = { $players } jugadores necesitan { $players } cartas, y este mazo tiene { $has }. Añade cartas o desactiva las cartas de desafío.
pack-slow-review = Los análisis, las pistas y las puestas en común pueden rechazarse por tardar demasiado. El entrenador prueba cada precio con cada carta de tiempo y de dólar, y { $prices } precios, { $weather } cartas de tiempo y { $dollars } cartas de dólar con { $effects } efectos dan mucho más trabajo que el mazo normal. Usa menos de cualquiera de ellos.

# Model-translated.

sums-on = Hacer las cuentas
sums-level = Nivel de las cuentas
sums-level-adding = Sumar y restar
sums-level-multiplying = También multiplicar
sums-level-percentages = También porcentajes
sums-tax = Impuesto para calcular
sums-tax-none = Sin impuesto
sums-tax-items = { $rate } por unidad vendida
sums-tax-sales = { $rate }% de las ventas
sums-tax-profit = { $rate }% de la ganancia
refused-no-sums = Este juego no tiene cuentas.
refused-tax-above-level = Ese impuesto necesita un nivel de cuentas más alto.
refused-sum-gone = Esa pregunta ya terminó.

skill-comparing = Comparar números
skill-adding = Sumar
skill-subtracting = Restar
skill-multiplying = Multiplicar
skill-percentages = Porcentajes
skill-percent-change = Aumento porcentual
skill-tables = Leer una tabla
skill-chance = Probabilidad

sums-money = { $amount }
sums-name = { $name }
sums-whose = Cuentas de { $name }
sums-progress = Pregunta { $number } de { $count }
sums-keypad = Teclado
sums-erase = Borrar
sums-check = Comprobar
sums-show-me = Muéstrame
sums-right = ¡Correcto!
sums-wrong = No es { $given }.
sums-shown = Se hace así:
sums-cut-short = La partida tiene que seguir. Aquí están las respuestas.
sums-hurry = Te están esperando: { $seconds } s
sums-busy = Haciendo las cuentas: { $names }
sums-show-now = Mostrar ya las respuestas
sums-spent = Gasto
sums-earned = Ventas

sums-line-profit = Ganancia
sums-line-loss = Pérdida
sums-line-tax = Impuesto (de práctica)
sums-ask-profit = ¿Cuál fue tu ganancia?
sums-ask-loss = Gastaste más de lo que entró. ¿Cuánto perdiste?
sums-ask-tax-items = El impuesto es de { $amount } por unidad, y vendiste { $count }. ¿Cuánto es?
sums-ask-tax-sales =
    El impuesto es el { $rate }% de tus ventas. { $rounds ->
        [1] ¿Cuánto es, redondeando hacia abajo?
       *[0] ¿Cuánto es?
    }
sums-ask-tax-profit =
    El impuesto es el { $rate }% de tu ganancia. { $rounds ->
        [1] ¿Cuánto es, redondeando hacia abajo?
       *[0] ¿Cuánto es?
    }

sums-hint-high = Es demasiado. Prueba otra vez.
sums-hint-low = Es muy poco. Prueba otra vez.
sums-hint-close = ¡Casi! Cuenta otra vez.
sums-hint-zero = Mira los ceros del final.
sums-hint-order = Revisa el orden de las cifras.
sums-hint-not-together = No los sumes. Compáralos.
sums-hint-not-left-over = Eso es lo que sobró.
sums-hint-left-out = Quizá te faltó un número.
sums-hint-added = Sumaste, pero hay algo que restar.
sums-hint-carry = Las unidades forman una decena. Recuerda llevarla.
sums-hint-borrow = Restaste la cifra de arriba a la de abajo. Pide prestado.
sums-hint-borrowed = Si pides una decena, queda una decena menos.
sums-hint-cost = Compara lo que entró con lo que gastaste.
sums-hint-times = Sumaste los dos números. Cada uno cuenta: multiplica.
sums-hint-one-short = Contaste una vez de menos.
sums-hint-one-over = Contaste una vez de más.
sums-hint-rate = Un porcentaje no es dinero. Es una parte de cada 100.
sums-hint-divided = Dividiste por el porcentaje. Multiplica por él y divide por 100.
sums-hint-hundred = Falta dividir por 100.
sums-hint-the-rest = Eso es lo que quedaría. ¿De cuánto es la parte?
sums-hint-only-the-part = Di solo la parte, sin sumarla.
sums-hint-round-down = Redondea hacia abajo: quita los decimales.
sums-hint-goes-up = Sube, no baja.
sums-hint-add-the-part = Ese es el aumento. Ahora súmalo.
sums-hint-tax-on-sales = Este impuesto es sobre las ventas, no la ganancia.
sums-hint-tax-on-profit = Este impuesto es sobre la ganancia, no las ventas.
sums-hint-no-profit = Una pérdida no es ganancia. ¿Hay algo que cobrar?
sums-hint-column = Esa es otra columna. Mira las ventas.
sums-hint-same-rate = Algunas de las nuevas tampoco darían ganancia.
sums-method-smaller = Busca el menor de los dos números.
sums-method-add = Suma un número a la vez: las decenas y luego las unidades.
sums-method-signs = Empieza arriba. Suma cada + y resta cada −.
sums-method-count-up = Cuenta desde { $from } hasta { $to }.
sums-method-times = Calcula { $count } × { $each }.
sums-method-percent = Calcula { $whole } × { $rate } y divide por 100.
sums-method-chance = ¿Cuántas veces cabe { $rounds } en { $count }?

sums-exit = Preguntas de cierre
sums-exit-spent = Mira tu tabla. ¿Cuánto gastaste en total?
sums-exit-range = Mira las ventas de tu tabla. ¿Cuál es la diferencia entre la mayor y la menor?
sums-exit-goal = Tienes { $amount } y quieres { $other }. ¿Cuánto te falta?
sums-exit-more = Recibes { $amount } y luego { $other } más. ¿Cuánto es en total?
sums-exit-less = Tienes { $amount } y gastas { $other }. ¿Cuánto queda?
sums-exit-twice = Tú y otra persona reciben { $amount } cada uno. ¿Cuánto es en total?
sums-exit-change = Debes { $amount } y pagas con { $other }. ¿Cuánto te devuelven?
sums-exit-times = Imagina que recibes { $amount }, { $count } veces. ¿Cuánto sería?
sums-exit-share = Ahorras el { $rate }% de { $amount }. ¿Cuánto ahorras?
sums-exit-rise = Unas ventas de { $amount } suben un { $rate }%. ¿De cuánto son ahora?
sums-exit-chance = Tuviste ganancia en { $gains } de { $rounds } intentos. A ese ritmo, ¿en cuántos de { $count } la esperarías?

news-exit-questions = Tus preguntas de cierre están listas.
sums-exit-count = Preguntas de cierre por alumno
sums-exit-ask = Preguntar en sus dispositivos
sums-exit-on-paper = Para hacerlas en papel, usa Fichas.
sums-exit-stop = Dejar de preguntar
sums-exit-progress = Terminaron: { $done } de { $count }
sums-worksheets = Fichas
sums-print = Imprimir
sums-print-what = Qué imprimir
sums-print-sums = Las cuentas de la partida
sums-print-exit = Preguntas de cierre
sums-key = Respuestas
sums-key-note = Las respuestas se imprimen al final y nunca se ven en esta pantalla.
sums-no-sheets = Nadie avanzó lo bastante en esta partida para tener cuentas.
sums-date = Fecha:
sums-fill-in = Completa las casillas vacías.
sums-tax-rule = Impuesto: { $tax }. Redondea hacia abajo. No cambia tus puntos.

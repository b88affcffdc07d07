# Model-translated.

stand-paper-set-up = Da a cada jugador una carta de cada precio, { $cash }¢ en cartas de moneda y una carta de dólar del mazo barajado. Las demás monedas son el banco, que da cambio en todo momento. Baraja las cartas del tiempo y voltea una: es el pronóstico. Jueguen { $days } días. Cada mañana, pon tu plan boca abajo. Todos lo voltean a la vez.
stand-paper-plain-dollars = En esta partida las cartas de dólar no tienen poderes: déjenlas boca abajo y cuéntenlas al final.
stand-paper-sum = La cuenta del día
stand-paper-sum-text = Suma tus carteles a los clientes del tiempo. Luego usa las cartas de dólar: primero las que solo afectan a su dueño y después las demás, por orden de número. Al final, resta los clientes perdidos por precio alto. Las ventas son vasos vendidos × el menor de los dos precios. Paga al banco las monedas jugadas y cobra tus ventas.
stand-paper-weather = Tiempo { $number }
stand-paper-too-dear = { $penalty ->
    [0] Nadie se va
    [1] ¿Muy caro? Se va 1 cliente
   *[other] ¿Muy caro? Se van { $penalty } clientes
  }
stand-paper-worth = $1
stand-paper-day = Día
stand-paper-price = Precio (¢)
stand-paper-cups = Monedas en vasos
stand-paper-signs = Monedas en carteles
stand-paper-card = Carta de dólar
stand-paper-coins = De una a tres monedas en total: { $coins }.
stand-paper-column-morning = Dinero por la mañana
stand-paper-column-spent = Gasto
stand-paper-column-cups = Vasos hechos
stand-paper-column-customers = Clientes
stand-paper-column-sold = Vasos vendidos
stand-paper-column-price = × precio pagado
stand-paper-column-sales = = ventas
stand-paper-column-profit = Ganancia
stand-paper-column-evening = Dinero por la noche
stand-paper-end-coins = Monedas
stand-paper-end-cards = Cartas de dólar × $1
stand-paper-end-total = En total

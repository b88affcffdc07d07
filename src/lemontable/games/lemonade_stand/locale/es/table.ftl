# Model-translated.

## Amounts and weather

stand-cents = { $cents }¢
stand-dollars = ${ $dollars }.{ $cents }
stand-fahrenheit = { $degrees }°F
stand-celsius = { $degrees }°C
stand-sky-sunny = Sol
stand-sky-hazy = Bruma
stand-sky-cloudy = Nublado
stand-sky-rain = Lluvia
stand-weather =
    { $sky }, { $temperature }. { $customers ->
        [0] No sale nadie, y un vaso vale
        [one] Sale 1 cliente, que paga hasta
       *[other] Salen { $customers } clientes, que pagan hasta
    } { $demand }¢.
stand-forecast = Pronóstico
stand-tomorrow = Mañana
stand-last-card = Última
stand-customers = Clientes
stand-pay-up-to = Pagan hasta
stand-would-sell = Vendes
stand-profit = Ganancia
stand-arrow-row = Su flecha señala la fila { $row }.

## Planning

stand-day = Día { $day }
stand-day-of = Día { $day } de { $days }
stand-planning = pensando
stand-ready = listo
stand-spend = Gasta 1 a 3 monedas
stand-cash = Tienes { $cash }¢
stand-spending = { $cost }¢ de tus { $cash }¢
stand-tap-coin = Toca una moneda
stand-cups =
    { $count ->
        [one] 1 vaso
       *[other] { $count } vasos
    }
stand-sign = Cartel
stand-add-coin = Gastar { $cents }¢ (vasos: { $cups })
stand-coin-as-cups = { $cents }¢ en vasos: prepara { $cups }.
stand-coin-as-signs = { $cents }¢ en un cartel. Clientes extra: { $sunny } con sol, { $hazy } con bruma, { $cloudy } si está nublado, { $rain } con lluvia.
stand-turn = Girar
stand-take-back = Recuperar { $cents }¢
stand-set-price = Precio del vaso
stand-price-card =
    { $penalty ->
        [0] Pedir { $cents }¢ por vaso
        [one] Pedir { $cents }¢ por vaso. Si es demasiado, se va 1 cliente
       *[other] Pedir { $cents }¢ por vaso. Si es demasiado, se van { $penalty } clientes
    }
stand-need-coin = Primero, toca una moneda
stand-need-price = Ahora elige un precio
stand-need-less = Demasiado: recupera una moneda
stand-open = ¡Abrir mi puesto!
stand-waiting =
    { $count ->
        [0] Todos están listos
        [one] Esperando a { $name }
       *[other] Esperando a { $count } puestos
    }

## Dollar cards

stand-dollar-card = Carta de dólar
stand-dollar-cards = Cartas de dólar
stand-card-number = n.º { $number }
stand-no-dollars = Ahorra 105¢ para comprar una
stand-buy-short = Comprar carta
stand-buy-title = ¿Comprar una carta de dólar?
stand-buy-text = Cambias 100¢ por un poder sorpresa. La carta sigue valiendo $1 al final, pero no sirve para pagar vasos ni carteles. Cartas que quedan: { $count }.
stand-buy = Comprar por $1
stand-lay-text = Su poder funciona una vez, y no hay vuelta atrás. Sigue valiendo $1 al final.
stand-lay = Jugarla hoy
stand-laid = Jugada para hoy.

## The day's sum

stand-asked = { $price }¢ el vaso
stand-whose-sum = De quién es la cuenta que se muestra
stand-step-cups = Vasos
stand-step-sales = Ventas
stand-term-weather = tiempo
stand-term-signs = carteles
stand-term-penalty = precio alto
stand-term-made = hechos
stand-term-sold = vendidos
stand-term-taken = ventas
stand-term-spent = gastos
stand-unsold =
    { $count ->
        [one] Se perdió 1 vaso.
       *[other] Se perdieron { $count } vasos.
    }
stand-unserved =
    { $count ->
        [one] 1 cliente se quedó sin vaso.
       *[other] { $count } clientes se quedaron sin vaso.
    }
stand-paid-less = La gente solo pagaba { $paid }¢.
stand-no-effect = Hoy no tuvo efecto aquí.

## The week

stand-week = La semana
stand-ledger = Las cuentas de la semana
stand-mommy = Mamá
stand-total = Dinero
stand-past-weather = Cartas del tiempo hasta ahora
stand-played-dollars = Cartas de dólar jugadas
stand-ending-stopped = El día sin terminar no cuenta.

## Events

stand-event-first-forecast = Ya salió el primer pronóstico.
stand-event-dollar-bought = { $name } compró una carta de dólar.
stand-event-forced-card = { $name } tiene demasiadas monedas, así que 100¢ pasan a ser una carta de dólar.
stand-event-forced-plain = { $name } tiene demasiadas monedas, así que 100¢ pasan a ser un dólar sin poder.
stand-event-dollar-drawn = { $name } sacó { $card }.
stand-event-dollar-laid = { $name } puso { $card } boca abajo.
stand-event-plan-sealed = { $name } cerró su plan.
stand-event-day-played = Día { $day }: { $weather }
stand-event-sales = { $name } vendió { $sold } por { $revenue }¢. Ganancia: { $profit }.
stand-event-mommy-helped = { $name } se quedó sin monedas, así que mamá le da 5¢.

## The guided game

stand-tip-first-coin = ¡Este es tu puesto! Toca los 10¢ para hacer 3 vasos.
stand-tip-first-price = ¿Cuánto costará un vaso? Hace calor, así que toca 15¢.
stand-tip-first-open = El tiempo de hoy será una de estas cinco filas. ¡Abre tu puesto!
stand-tip-more-cups = Una moneda mayor hace más vasos. Toca la que está marcada.
stand-tip-another-coin = Hoy sale poca gente, y un cartel ayuda. Gasta una moneda más.
stand-tip-turn = Toca la carta para que sea un cartel. Los carteles traen más clientes.
stand-tip-penalty = Elige un precio. Si pides más de lo que pagan, algunos se van.
stand-tip-open = El pronóstico ya muestra tu ganancia con cada tiempo. ¡Abre tu puesto!
stand-tip-dollar = Tu carta de dólar vale $1 al final y tiene un poder. Tócala y juégala.
stand-tip-last-day = Último día, y más fresco. Ahora decides tú: ¡gana quien tenga más!
stand-tip-wait = Tu plan es secreto hasta que todos los puestos estén listos.
stand-tip-outcome-1 = La flecha de la nueva carta elige el tiempo de hoy. Es el pronóstico de mañana.
stand-tip-outcome-2 = Cada venta necesita un cliente y un vaso. Los vasos que sobran se pierden.

## In the terminal

stand-coins = Monedas
stand-your-plan = Tu plan: { $plan }
stand-price-risk = { $cents }¢ (−{ $penalty })
stand-prices = Precios, y clientes perdidos si es caro: { $prices }
stand-help-plan = Cierra el plan de hoy: un precio y de 1 a 3 monedas en vasos (cups) o carteles (signs).
stand-help-dollar = Juega hoy esa carta de dólar, antes de cerrar tu plan.
stand-help-buy = Cambia 100¢ por una carta de dólar.

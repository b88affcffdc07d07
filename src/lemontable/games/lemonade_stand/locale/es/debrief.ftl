# Model-translated.

debrief-stand-sky = { $sky ->
    [sunny] { stand-sky-sunny }
    [hazy] { stand-sky-hazy }
    [cloudy] { stand-sky-cloudy }
    [rain] { stand-sky-rain }
   *[mixed] { "" }
  }
debrief-stand-day = { stand-day }{ "\u000A" }{ debrief-stand-sky }
debrief-stand-row = { stand-day }: { debrief-stand-sky }{ $own ->
    [0] { " *" }
   *[1] { "" }
  }
debrief-stand-column-day = Día
debrief-stand-column-price = Tu precio (¢)
debrief-stand-column-demand = Pagarían (¢)
debrief-stand-column-cups = Vasos
debrief-stand-column-sold = Vendidos
debrief-stand-column-spoiled = Perdidos
debrief-stand-column-signs = Carteles (¢)
debrief-stand-column-profit = Ganancia (¢)

debrief-stand-plans = El pronóstico
debrief-stand-plans-headline = ¿Siguieron nuestros planes el pronóstico?
debrief-stand-price = Nuestros precios y lo que pagarían los clientes
debrief-stand-price-axis = Precio del vaso
debrief-stand-cups = Nuestros vasos y los clientes, sin contar carteles
debrief-stand-cups-axis = Vasos
debrief-stand-forecast = Pronóstico
debrief-stand-real = Lo que pasó
debrief-stand-dear = de los planes pidieron más de lo que pagarían
debrief-stand-cheap = de los planes pidieron menos de lo que pagarían
debrief-stand-profit = nuestra ganancia en un día medio
debrief-stand-expert-profit = la ganancia del experto en un día medio

debrief-stand-waste = Desperdicio
debrief-stand-waste-headline = Tiramos { $spoiled } de nuestros { $made } vasos
debrief-stand-waste-chart = Los vasos de toda la clase, día a día
debrief-stand-sold = Vendidos
debrief-stand-spoiled = Tirados
debrief-stand-unserved = Pedidos, pero no hechos
debrief-stand-wasted = de nuestros vasos se perdieron
debrief-stand-expert-wasted = de los vasos del experto se perdieron
debrief-stand-waste-cost = gastados en vasos que nadie compró
debrief-stand-turned-away = clientes no encontraron vasos

debrief-stand-ask-waste = El día { $day } tiramos { $spoiled } de { $made } vasos. ¿Qué decía el pronóstico? ¿Qué puede hacer una tienda real con la comida que quizá no venda?
debrief-stand-ask-price = El día { $day }, { $count } de { $all } puestos { $count ->
    [1] pidió
   *[other] pidieron
    } más de lo que pagarían los clientes. ¿Cuándo vale un precio alto el riesgo de perder clientes?
debrief-stand-ask-signs = Un día con carteles dio { $money_with } de ganancia en promedio, y un día sin ellos, { $money_without }. ¿Fueron los carteles los que marcaron la diferencia? ¿Cuándo conviene la publicidad?
debrief-stand-ask-stock = { $count ->
    [one] Un cliente se quedó
   *[other] { $count } clientes se quedaron
  } sin vaso en nuestros puestos. El experto perdió el { $expert }% de los suyos. ¿Qué es peor: hacer de más o de menos?

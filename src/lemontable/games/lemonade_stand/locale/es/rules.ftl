# Model-translated.

stand-rules-goal = Junta más dinero que nadie
stand-rules-goal-text = Atiendes un puesto de limonada durante una semana. Cada mañana todos miran el pronóstico y hacen un plan secreto. Al final gana el puesto más rico.
stand-rules-coins = 1. Gasta de una a tres monedas
stand-rules-coins-text = Al derecho, una carta de moneda prepara vasos. Girada, es un cartel que trae más clientes, sobre todo con buen tiempo.
stand-rules-price = 2. Elige un precio
stand-rules-price-text = Cada tiempo tiene un precio máximo que la gente paga. Si pides más, se van los clientes que indica tu carta de precio. Los demás pagan solo ese máximo.
stand-rules-weather = 3. Mira el tiempo
stand-rules-weather-text = Se destapa una nueva carta del tiempo, y su flecha señala una de las cinco filas del pronóstico. Ese es el tiempo de hoy. La nueva carta es el pronóstico de mañana.
stand-rules-selling = 4. Vende
stand-rules-selling-text = Cada venta necesita un cliente y un vaso. Cada puesto recibe todos los clientes que indica el tiempo. Los vasos que sobran se pierden, y los carteles duran un día.
stand-rules-dollars = Cartas de dólar
stand-rules-dollars-text = Empiezas con una y puedes comprar más por 100¢ cada una. Juega una con tu plan para usar su poder una vez. Jugada o no, vale $1 al final.
stand-rules-limits = Muy poco, o demasiado
stand-rules-limits-text = Si terminas el día sin monedas, mamá te da 5¢. Si tienes más de 160¢ en monedas, 100¢ se convierten en una carta de dólar.

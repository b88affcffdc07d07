# Model-translated.

stand-slip-ask = Escriban un precio y de 1 a 3 monedas para vasos o carteles.
stand-slip-reveal = Revelar el día
stand-slip-price = Precio
stand-slip-cups = Vasos
stand-slip-signs = Carteles
stand-slip-cards = Carta
stand-slip-or-sign = o un cartel: más clientes
stand-slip-prices = Precios (clientes perdidos si es alto)
stand-slip-score = En total: { $score }
stand-slip-buy = Comprar una carta para { $name }
stand-slip-sold = Vendidos
stand-slip-spent = Gasto
stand-slip-mommy-helped = Sin monedas: mamá pone 5¢.
stand-slip-dollar-bought = Demasiadas monedas: se guardan 100¢.

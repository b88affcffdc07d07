# Model-translated.

stand-slip-ask = Escrevam um preço e de 1 a 3 moedas para copos ou placas.
stand-slip-reveal = Revelar o dia
stand-slip-price = Preço
stand-slip-cups = Copos
stand-slip-signs = Placas
stand-slip-cards = Carta
stand-slip-or-sign = ou uma placa: mais clientes
stand-slip-prices = Preços (clientes perdidos se for alto)
stand-slip-score = No total: { $score }
stand-slip-buy = Comprar uma carta para { $name }
stand-slip-sold = Vendidos
stand-slip-spent = Gasto
stand-slip-mommy-helped = Sem moedas: a mamãe dá 5¢.
stand-slip-dollar-bought = Moedas demais: 100¢ ficam guardados.

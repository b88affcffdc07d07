# Model-translated.

deals-slip-ask = Escrevam o número do produto que vão vender.
deals-slip-reveal = Revelar a venda

# Model-translated.

lemonade-stand-name = Barraca de Limonada
lemonade-stand-blurb = Veja a previsão, prepare os copos, escolha o preço.
lemonade-stand-season = Seu verão
lemonade-stand-option-start_cents = Centavos no início
lemonade-stand-option-days = Dias
lemonade-stand-option-dollar_effects = Cartas de dólar têm poderes
lemonade-stand-round-weather = Dia { $round }
lemonade-stand-packs = Cartas
lemonade-stand-pack-corner-stand = Barraca da Esquina
lemonade-stand-pack-summer-fair = Feira de Verão

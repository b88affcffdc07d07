# Model-translated.

stand-deck-price = Preços
stand-deck-weather = Tempo
stand-field-penalty = Clientes que vão embora se for caro demais
stand-field-sign = Clientes que a placa traz
stand-field-arrow = Linha para onde a seta aponta
stand-field-row = Linha { $number }
stand-field-sky = Céu
stand-field-degrees = Temperatura ({ $unit })
stand-field-demand = Pagam até (¢)
stand-field-number = Número
stand-field-effect = Poder { $number }
stand-field-add-effect = Adicionar um poder
stand-field-target = Para quem
stand-field-target-owner = Você
stand-field-target-rivals = Cada rival
stand-field-kind = O que muda
stand-field-kind-customers = Clientes
stand-field-kind-cups = Copos
stand-field-kind-demand = O quanto pagam (¢)
stand-field-kind-cents = Dinheiro do dia (¢)
stand-field-kind-scale_customers = Clientes que ficam (%)
stand-field-kind-waive_penalty = Ninguém liga para o preço
stand-field-amount = Quanto
stand-field-when = Com qual tempo
stand-new-dollar = Surpresa
stand-does = { $who }: { $kind ->
    [cups] copos { $change }
    [demand] o quanto pagam { $money }
    [cents] { $money }
    [scale_customers] clientes × { $amount }%
    [waive_penalty] ninguém vai embora pelo preço
   *[customers] clientes { $change }
  }
stand-picture-recipe = Receita da Vovó
stand-picture-lemon = Limão Gigante
stand-picture-wheel = Roda-Gigante
stand-picture-clown = Palhaço Amigo
stand-picture-puppy = Cachorrinho Fofo
stand-picture-goat = Cabra Fujona
stand-picture-tent = Lona de Circo
stand-picture-bee = Abelhas Xeretas
stand-picture-hat = Truque de Mágica
stand-picture-drum = Fanfarra
stand-picture-popcorn = Pipoca Salgada
stand-picture-barrow = Carrinho de Limões
stand-picture-power = O do poder dela

# Model-translated.

stand-rules-goal = Junte mais dinheiro
stand-rules-goal-text = Você cuida de uma barraca de limonada por uma semana. Toda manhã, cada um vê a previsão e faz um plano secreto. No fim, vence a barraca mais rica.
stand-rules-coins = 1. Gaste de uma a três moedas
stand-rules-coins-text = De um jeito, a carta de moeda faz copos. Girada, vira uma placa que traz mais clientes, principalmente com tempo bom.
stand-rules-price = 2. Escolha um preço
stand-rules-price-text = Cada tempo tem um preço máximo que as pessoas pagam. Se você pedir mais, os clientes indicados na carta de preço vão embora. Os outros pagam só esse máximo.
stand-rules-weather = 3. Veja o tempo
stand-rules-weather-text = Uma nova carta de tempo é revelada, e a seta dela aponta uma das cinco linhas da previsão. Esse é o tempo de hoje. A nova carta é a previsão de amanhã.
stand-rules-selling = 4. Venda
stand-rules-selling-text = Cada venda precisa de um cliente e um copo. Toda barraca recebe todos os clientes indicados pelo tempo. Os copos que sobram estragam, e as placas duram um dia.
stand-rules-dollars = Cartas de dólar
stand-rules-dollars-text = Você começa com uma e pode comprar outras por 100¢ cada. Jogue uma junto com o plano para usar o poder dela uma vez. Jogada ou não, ela vale $1 no fim.
stand-rules-limits = Dinheiro de menos ou de mais
stand-rules-limits-text = Se você terminar o dia sem moedas, a mamãe dá 5¢. Se tiver mais de 160¢ em moedas, 100¢ viram uma carta de dólar.

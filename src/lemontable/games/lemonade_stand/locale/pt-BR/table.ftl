# Model-translated.

## Amounts and weather

stand-cents = { $cents }¢
stand-dollars = ${ $dollars },{ $cents }
stand-fahrenheit = { $degrees }°F
stand-celsius = { $degrees }°C
stand-sky-sunny = Sol
stand-sky-hazy = Névoa
stand-sky-cloudy = Nublado
stand-sky-rain = Chuva
stand-weather =
    { $sky }, { $temperature }. { $customers ->
        [0] Ninguém saiu, e um copo vale
        [one] 1 cliente na rua, pagando até
       *[other] { $customers } clientes na rua, pagando até
    } { $demand }¢.
stand-forecast = Previsão
stand-tomorrow = Amanhã
stand-last-card = Última
stand-customers = Clientes
stand-pay-up-to = Pagam até
stand-would-sell = Vendas
stand-profit = Lucro
stand-arrow-row = A seta aponta a linha { $row }.

## Planning

stand-day = Dia { $day }
stand-day-of = Dia { $day } de { $days }
stand-planning = pensando
stand-ready = pronto
stand-spend = Gaste 1 a 3 moedas
stand-cash = Você tem { $cash }¢
stand-spending = { $cost }¢ dos seus { $cash }¢
stand-tap-coin = Toque numa moeda
stand-cups =
    { $count ->
        [0] 0 copos
        [one] 1 copo
       *[other] { $count } copos
    }
stand-sign = Placa
stand-add-coin = Gastar { $cents }¢ (copos: { $cups })
stand-coin-as-cups = { $cents }¢ em copos: faz { $cups }.
stand-coin-as-signs = { $cents }¢ em uma placa. Clientes a mais: { $sunny } com sol, { $hazy } com névoa, { $cloudy } se nublado, { $rain } com chuva.
stand-turn = Girar
stand-take-back = Pegar { $cents }¢ de volta
stand-set-price = Preço do copo
stand-price-card =
    { $penalty ->
        [0] Pedir { $cents }¢ por copo
        [one] Pedir { $cents }¢ por copo. Se for caro demais, 1 cliente vai embora
       *[other] Pedir { $cents }¢ por copo. Se for caro demais, { $penalty } clientes vão embora
    }
stand-need-coin = Primeiro, toque numa moeda
stand-need-price = Agora escolha um preço
stand-need-less = Passou: pegue uma moeda de volta
stand-open = Abrir minha barraca!
stand-waiting =
    { $count ->
        [0] Todo mundo está pronto
        [one] Esperando { $name }
       *[other] Esperando { $count } barracas
    }

## Dollar cards

stand-dollar-card = Carta de dólar
stand-dollar-cards = Cartas de dólar
stand-card-number = nº { $number }
stand-no-dollars = Junte 105¢ para comprar uma
stand-buy-short = Comprar carta
stand-buy-title = Comprar uma carta de dólar?
stand-buy-text = Você troca 100¢ por um poder surpresa. A carta ainda vale $1 no fim, mas não serve para pagar copos nem placas. Cartas restantes: { $count }.
stand-buy = Comprar por $1
stand-lay-text = O poder funciona uma vez, e não dá para voltar atrás. A carta ainda vale $1 no fim.
stand-lay = Jogar hoje
stand-laid = Jogada para hoje.

## The day's sum

stand-asked = { $price }¢ o copo
stand-whose-sum = De quem é a conta mostrada
stand-step-cups = Copos
stand-step-sales = Vendas
stand-term-weather = tempo
stand-term-signs = placas
stand-term-penalty = preço alto
stand-term-made = feitos
stand-term-sold = vendidos
stand-term-taken = vendas
stand-term-spent = gastos
stand-unsold =
    { $count ->
        [1] 1 copo estragou.
       *[other] { $count } copos estragaram.
    }
stand-unserved =
    { $count ->
        [1] 1 cliente ficou sem copo.
       *[other] { $count } clientes ficaram sem copo.
    }
stand-paid-less = As pessoas só pagavam { $paid }¢.
stand-no-effect = Hoje não teve efeito aqui.

## The week

stand-week = A semana
stand-ledger = As contas da semana
stand-mommy = Mamãe
stand-total = Dinheiro
stand-past-weather = Cartas de tempo até agora
stand-played-dollars = Cartas de dólar jogadas
stand-ending-stopped = O dia que não terminou não conta.

## Events

stand-event-first-forecast = Saiu a primeira previsão.
stand-event-dollar-bought = { $name } comprou uma carta de dólar.
stand-event-forced-card = { $name } tem moedas demais, então 100¢ viram uma carta de dólar.
stand-event-forced-plain = { $name } tem moedas demais, então 100¢ viram um dólar sem poder.
stand-event-dollar-drawn = { $name } tirou { $card }.
stand-event-dollar-laid = { $name } jogou { $card } virada para baixo.
stand-event-plan-sealed = { $name } fechou o plano.
stand-event-day-played = Dia { $day }: { $weather }
stand-event-sales = { $name } vendeu { $sold } por { $revenue }¢. Lucro: { $profit }.
stand-event-mommy-helped = { $name } ficou sem moedas, então a mamãe dá 5¢.

## The guided game

stand-tip-first-coin = Esta é a sua barraca! Toque nos 10¢ para fazer 3 copos.
stand-tip-first-price = Quanto vai custar um copo? Está calor, então toque em 15¢.
stand-tip-first-open = O tempo de hoje será uma destas cinco linhas. Abra a barraca!
stand-tip-more-cups = Uma moeda maior faz mais copos. Toque na que está marcada.
stand-tip-another-coin = Hoje há pouca gente, e uma placa ajuda. Gaste mais uma moeda.
stand-tip-turn = Toque na carta para ela virar uma placa. Placas trazem mais clientes.
stand-tip-penalty = Escolha um preço. Se pedir mais do que pagam, alguns vão embora.
stand-tip-open = A previsão agora mostra seu lucro em cada tempo. Abra a barraca!
stand-tip-dollar = Sua carta de dólar vale $1 no final e tem um poder. Toque nela e jogue.
stand-tip-last-day = Último dia, e mais fresco. Agora é com você: vence quem tiver mais!
stand-tip-wait = Seu plano é secreto até todas as barracas ficarem prontas.
stand-tip-outcome-1 = A seta da nova carta escolhe o tempo de hoje. Ela é a previsão de amanhã.
stand-tip-outcome-2 = Cada venda precisa de um cliente e um copo. Os copos que sobram estragam.

## In the terminal

stand-coins = Moedas
stand-your-plan = Seu plano: { $plan }
stand-price-risk = { $cents }¢ (−{ $penalty })
stand-prices = Preços, e clientes perdidos se for caro: { $prices }
stand-help-plan = Fecha o plano de hoje: um preço e 1 a 3 moedas em copos (cups) ou placas (signs).
stand-help-dollar = Joga essa carta de dólar hoje, antes de fechar o plano.
stand-help-buy = Troca 100¢ por uma carta de dólar.

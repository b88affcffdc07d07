# Model-translated.

sums-on = Fazer as contas
sums-level = Nível das contas
sums-level-adding = Somar e subtrair
sums-level-multiplying = Também multiplicar
sums-level-percentages = Também porcentagens
sums-tax = Imposto para calcular
sums-tax-none = Sem imposto
sums-tax-items = { $rate } por unidade vendida
sums-tax-sales = { $rate }% das vendas
sums-tax-profit = { $rate }% do lucro
refused-no-sums = Este jogo não tem contas.
refused-tax-above-level = Esse imposto precisa de um nível de contas mais alto.
refused-sum-gone = Essa pergunta já acabou.

skill-comparing = Comparar números
skill-adding = Adição
skill-subtracting = Subtração
skill-multiplying = Multiplicação
skill-percentages = Porcentagem
skill-percent-change = Acréscimo percentual
skill-tables = Leitura de tabela
skill-chance = Probabilidade

sums-money = { $amount }
sums-name = { $name }
sums-whose = Contas de { $name }
sums-progress = Pergunta { $number } de { $count }
sums-keypad = Teclado
sums-erase = Apagar
sums-check = Conferir
sums-show-me = Ver a resposta
sums-right = Isso mesmo!
sums-wrong = Não é { $given }.
sums-shown = É assim:
sums-cut-short = O jogo precisa continuar. Aqui estão as respostas.
sums-hurry = Estão esperando você: { $seconds } s
sums-busy = Fazendo as contas: { $names }
sums-show-now = Mostrar as respostas agora
sums-spent = Gasto
sums-earned = Vendas

sums-line-profit = Lucro
sums-line-loss = Prejuízo
sums-line-tax = Imposto (só para treinar)
sums-ask-profit = Qual foi o seu lucro?
sums-ask-loss = Você gastou mais do que entrou. Qual foi o prejuízo?
sums-ask-tax-items = O imposto é de { $amount } por unidade, e você vendeu { $count }. Quanto dá?
sums-ask-tax-sales =
    O imposto é { $rate }% das suas vendas. { $rounds ->
        [1] Quanto dá, arredondando para baixo?
       *[0] Quanto dá?
    }
sums-ask-tax-profit =
    O imposto é { $rate }% do seu lucro. { $rounds ->
        [1] Quanto dá, arredondando para baixo?
       *[0] Quanto dá?
    }

sums-hint-high = Passou do valor. Tente de novo.
sums-hint-low = É mais do que isso. Tente de novo.
sums-hint-close = Quase! Conte mais uma vez.
sums-hint-zero = Olhe os zeros no final.
sums-hint-order = Confira a ordem dos algarismos.
sums-hint-not-together = Não some os dois. Compare.
sums-hint-not-left-over = Isso é o que sobrou.
sums-hint-left-out = Talvez tenha faltado um número.
sums-hint-added = Você somou, mas há algo para tirar.
sums-hint-carry = As unidades formam uma dezena. Lembre do “vai um”.
sums-hint-borrow = Você tirou o algarismo de cima do de baixo. Peça emprestado.
sums-hint-borrowed = Quando você pega uma dezena emprestada, fica uma a menos.
sums-hint-cost = Compare o que entrou com o que você gastou.
sums-hint-times = Você somou os dois números. Cada um conta: multiplique.
sums-hint-one-short = Você contou uma vez a menos.
sums-hint-one-over = Você contou uma vez a mais.
sums-hint-rate = Porcentagem não é dinheiro. É uma parte de cada 100.
sums-hint-divided = Você dividiu pela porcentagem. Multiplique por ela e divida por 100.
sums-hint-hundred = Falta dividir por 100.
sums-hint-the-rest = Isso é o que sobraria. De quanto é a parte?
sums-hint-only-the-part = Diga só a parte, sem somar.
sums-hint-round-down = Arredonde para baixo: ignore o que vem depois da vírgula.
sums-hint-goes-up = O valor sobe, não desce.
sums-hint-add-the-part = Esse é o aumento. Agora some.
sums-hint-tax-on-sales = Este imposto é sobre as vendas, não sobre o lucro.
sums-hint-tax-on-profit = Este imposto é sobre o lucro, não sobre as vendas.
sums-hint-no-profit = Prejuízo não é lucro. Há algo para cobrar?
sums-hint-column = Essa é a outra coluna. Olhe as vendas.
sums-hint-same-rate = Algumas das novas também não dariam lucro.
sums-method-smaller = Procure o menor dos dois números.
sums-method-add = Some um número de cada vez: as dezenas, depois as unidades.
sums-method-signs = Comece de cima. Some cada + e tire cada −.
sums-method-count-up = Conte de { $from } até { $to }.
sums-method-times = Calcule { $count } × { $each }.
sums-method-percent = Calcule { $whole } × { $rate } e divida por 100.
sums-method-chance = Quantas vezes { $rounds } cabe em { $count }?

sums-exit = Perguntas finais
sums-exit-spent = Olhe a sua tabela. Quanto você gastou ao todo?
sums-exit-range = Olhe as vendas na sua tabela. Qual é a diferença entre a maior e a menor?
sums-exit-goal = Você tem { $amount } e quer { $other }. Quanto falta?
sums-exit-more = Você recebe { $amount } e depois mais { $other }. Quanto dá ao todo?
sums-exit-less = Você tem { $amount } e gasta { $other }. Quanto sobra?
sums-exit-twice = Você e um colega recebem { $amount } cada um. Quanto dá ao todo?
sums-exit-change = Você deve { $amount } e paga com { $other }. Qual é o troco?
sums-exit-times = Imagine receber { $amount }, { $count } vezes. Quanto daria?
sums-exit-share = Você guarda { $rate }% de { $amount }. Quanto você guarda?
sums-exit-rise = Vendas de { $amount } sobem { $rate }%. De quanto são agora?
sums-exit-chance = Você teve lucro em { $gains } de { $rounds } tentativas. Nesse ritmo, em quantas de { $count } esperaria ter lucro?

news-exit-questions = Suas perguntas finais estão prontas.
sums-exit-count = Perguntas finais por aluno
sums-exit-ask = Perguntar nos aparelhos
sums-exit-on-paper = Para fazer no papel, use Folhas de atividade.
sums-exit-stop = Encerrar as perguntas
sums-exit-progress = Terminaram: { $done } de { $count }
sums-worksheets = Folhas de atividade
sums-print = Imprimir
sums-print-what = O que imprimir
sums-print-sums = As contas do jogo
sums-print-exit = Perguntas finais
sums-key = Gabarito
sums-key-note = O gabarito é impresso por último e nunca aparece nesta tela.
sums-no-sheets = Ninguém avançou o bastante neste jogo para ter contas.
sums-date = Data:
sums-fill-in = Preencha os quadros vazios.
sums-tax-rule = Imposto: { $tax }. Arredonde para baixo. Ele não muda a sua pontuação.

# Model-translated.

pack-empty = O arquivo está vazio. `lemontable pack show GAME` mostra um para começar.
pack-not-toml = A linha { $line } não é TOML válido: { $text }. Escreva nome = valor, ou [[nome]] para começar uma carta.
pack-bad-value = Falta um valor, ou ele está mal escrito, na linha { $line }: { $text }. Texto vai entre aspas.
pack-curly-quotes = Use aspas retas ("), e não curvas, na linha { $line }: { $text }.
pack-given-twice = Algo se repete na linha { $line }: { $text }. Cada carta começa com seu próprio [[nome]].
pack-unclosed = Faltam aspas, um colchete ou uma vírgula na linha { $line } ou antes: { $text }.
pack-too-deep = Uma chave ou um valor tem mais de { $most } níveis.
pack-long-number = Um número tem milhares de algarismos.

pack-no-format = um baralho deve começar com a linha format = { $format }.
pack-newer = este baralho tem o formato { $format } e precisa de um Lemontable mais novo.
pack-other-game = deve ser "{ $game }" para este jogo.
pack-unknown = este Lemontable não tem o baralho { $name }, só { $known }.

pack-missing-field = Falta o campo `{ $field }`.
pack-unknown-field = O campo { $field } não existe. Os campos são: { $fields }.
pack-needs-table = Deve ser uma tabela com os campos { $fields }.
pack-needs-one-of = Não pode ser { $given }. Use um destes: { $values }.
pack-needs-number =
    { $step ->
        [1] Deve ser um número inteiro de { $least } a { $most }, e não { $given }.
       *[other] Deve ser um múltiplo de { $step } de { $least } a { $most }, e não { $given }.
    }
pack-quoted-number = Números vão sem aspas.
pack-needs-yes-or-no = Deve ser true ou false, sem aspas.
pack-needs-text = Deve ser um texto entre aspas, de 1 a { $most } caracteres.
pack-needs-languages = Deve ser um texto em 1 a { $most } idiomas.
pack-needs-list = Deve ser uma lista: valores entre [ ], ou cartas que começam com [[nome]].
pack-too-many = Pode haver no máximo { $most }, e há { $count }.
pack-too-few = Deve haver pelo menos { $least }, e há { $count }.
pack-wrong-value = Não pode ser { $given }.

pack-not-distinct = { $count } cartas têm { $field } = { $value }. Dê a cada uma o seu.
pack-missing-numbers = deve haver um para cada número de 1 a { $most }. Acrescente { $missing }.
pack-one-of-each-coin = deve haver exatamente uma com cents = 5, uma com 10 e uma com 25.
pack-needs-percentage = deve ser uma porcentagem de 0 ou mais.
pack-needs-amount = este tipo de efeito precisa de um valor diferente de 0.
pack-needs-nickels = deve ser um múltiplo de 5, pois a menor moeda é de 5 centavos.
pack-short-of-days = { $days } dias precisam de { $needs } cartas, e este baralho tem { $has }. Acrescente cartas ou jogue menos dias.
pack-short-of-players = { $players } jogadores precisam de { $players } cartas, e este baralho tem { $has }. Acrescente cartas ou desative as cartas de desafio.
pack-slow-review = Análises, dicas e conversas finais podem ser recusadas por demora. O treinador testa cada preço com cada carta de tempo e de dólar, e { $prices } preços, { $weather } cartas de tempo e { $dollars } cartas de dólar com { $effects } efeitos dão muito mais trabalho que o baralho padrão. Use menos de qualquer um deles.

# Model-translated.

packs-make = Criar minhas cartas
packs-title = Minhas cartas: { $game }
packs-mine = Minhas cartas
packs-use = Usar { $name }
packs-new = Começar um baralho novo com
packs-copy = { $name } (meu)
packs-unnamed = Sem nome
packs-open = Abrir um arquivo de cartas
packs-save = Salvar como arquivo
packs-delete = Apagar este baralho
packs-delete-text = “{ $name }” vai sumir deste aparelho. As partidas jogadas com ele mantêm suas cartas.
packs-opened = Baralhos adicionados: { $count }.
packs-kept = Cada mudança fica salva neste aparelho. Toque em uma carta para mudá-la.
packs-not-kept = Este navegador não consegue guardar suas mudanças. Use “Salvar como arquivo” antes de sair.
packs-pack-name = Nome do baralho
packs-name = Nome
packs-text = O que a carta diz
packs-picture = Desenho
packs-does = O que ela faz: { $rule }
packs-add = Adicionar uma carta
packs-remove = Tirar esta carta
packs-undo = Devolver a carta
packs-remove-part = Tirar { $part }
packs-done = Pronto
packs-fix = Corrigir
packs-flawed = Corrija isto antes de jogar ou imprimir:
refused-pack-unfinished = Estas cartas têm algo a corrigir. Abra-as em “Criar minhas cartas”.
refused-pack-elsewhere = Estas cartas não estão neste aparelho. Abra o arquivo delas em “Criar minhas cartas”.
field-pack-needs-number = { $step ->
    [1] Digite um número inteiro de { $least } a { $most }.
   *[other] Digite um múltiplo de { $step } de { $least } a { $most }.
  }
field-pack-needs-text = Digite de 1 a { $most } caracteres.
field-pack-not-distinct = Outra carta também tem { $value }. Cada uma precisa do seu.
field-pack-too-few = É preciso ter pelo menos { $least }.

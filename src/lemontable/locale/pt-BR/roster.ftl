# Model-translated.

refused-roster-empty = Não há nomes nesta lista. Coloque um nome em cada linha.
refused-roster-unreadable = Não foi possível ler este arquivo como lista da turma. Salve-o como XLSX, ODS, CSV ou texto simples, sem senha, ou cole os nomes.
refused-roster-too-large = Este arquivo é grande demais: a lista da turma pode ter no máximo { $kilobytes } KB. Copie só os nomes para um novo arquivo.
refused-roster-too-large-unpacked = Esta planilha é grande demais: descompactada, passa de { $megabytes } MB. Copie só os nomes para um novo arquivo.
refused-roster-too-many = Esta lista tem nomes demais: uma turma pode ter no máximo { $most }.
refused-roster-too-many-rows = Esta lista tem linhas demais: mais de { $most }. Copie os nomes de uma turma para um novo arquivo.
refused-roster-no-such-column = Essa coluna não tem nomes. Escolha outra.
refused-roster-not-a-name = “{ $start }…” é longo demais para ser um nome. Coloque um nome em cada linha.
refused-roster-too-much-text = Este arquivo tem conteúdo demais para ser a lista de uma turma. Copie só os nomes para um novo arquivo.
refused-roster-no-such-sheet = Essa aba não existe: este arquivo tem { $most }.

roster-adjust = Não foi lida direito?
roster-sheet = Aba
roster-heading-row = Cabeçalho
roster-no-headings = Sem cabeçalho
roster-row = Linha { $row }: { $text }
roster-encoding = Acentos
roster-encoding-guess = Automático
roster-undo-picks = Voltar à primeira leitura
roster-include = Incluir { $name }
roster-name = Nome { $number }
roster-add = Adicionar um nome
roster-add-button = Adicionar
roster-left-out = Fora da lista: { $count }. Marque quem for aluno.
roster-left-out-title = Um título ou cabeçalho
roster-left-out-hidden = Oculta na planilha
roster-left-out-not-a-name = Não parece nome de aluno
roster-left-out-no-name = Nada na coluna dos nomes
roster-left-out-other-table = Em outra tabela
roster-left-out-adult = Professor ou outro adulto
roster-left-out-gone = Consta que saiu da turma
roster-left-out-repeat = O mesmo aluno de novo
roster-left-out-too-long = Longo demais para um nome

# Model-translated.
gradebook-title = Diário de notas
gradebook-private = Esta página mostra as notas de todos. Não a deixe no projetor.
gradebook-show = Mostrar
gradebook-unit = A unidade inteira
gradebook-scale = Escala
gradebook-scale-ten = 0 a 10
gradebook-scale-percent = Porcentagem
gradebook-how-unit = Digite sobre a nota sugerida para mudá-la. Para lançar notas do papel, mostre uma aula.
gradebook-how-lesson = Digite a nota, ou os acertos e o total, como 3/4. Enter passa ao próximo aluno.
gradebook-no-sums = As habilidades aparecem aqui depois de um jogo com Fazer as contas ou perguntas finais.
gradebook-no-pupils = Esta turma ainda não tem alunos.
gradebook-studying =
    { $count ->
        [1] O treinador ainda está vendo as decisões de uma mesa.
       *[other] O treinador ainda está vendo as decisões de { $count } mesas.
    }
gradebook-method = Como as notas são sugeridas
gradebook-method-text = A nota de uma aula é a parte das contas e perguntas finais que o aluno acertou de primeira, se tentou pelo menos três. Se houver também nota no papel, vale a média das duas. A nota da unidade é a média das aulas que têm nota, então falta nunca vale zero. Pontuação, sorte e decisões nunca contam. Os códigos das habilidades foram atribuídos por um modelo de IA: confira com o seu planejamento.
gradebook-name = Nome
gradebook-mark = Nota
gradebook-suggested = Sugerida
gradebook-paper = Nota no papel
gradebook-absences = Faltas
gradebook-attendance = Frequência
gradebook-present = Presente
gradebook-absent = Faltou
gradebook-right = acertos
gradebook-tried = tentadas
gradebook-good-decisions = Boas decisões
gradebook-decisions = Decisões
gradebook-not-marked = fora da nota
gradebook-tally = { $right } de { $of }
gradebook-not-a-mark = Digite um número de 0 a { $top }.
gradebook-download = Diário de notas (CSV)
gradebook-print = Imprimir um boletim por aluno
gradebook-print-one = Imprimir este boletim
gradebook-skills = Habilidades
gradebook-first-try = Acertos de primeira
gradebook-no-mark = Ainda sem nota
gradebook-unit-mark = Nota: { $mark } de { $top }
gradebook-absence-count =
    { $count ->
        [0] Nenhuma falta
        [1] Uma falta
       *[other] { $count } faltas
    }
gradebook-report-note = As notas são das contas. Vitória, sorte e decisões nos jogos não contam.
gradebook-comment = Observações
gradebook-signature = Assinatura
refused-no-unit-paper = A nota no papel pertence a uma aula.

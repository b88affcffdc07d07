# Model-translated.

lesson-way = Como os alunos jogam
lesson-way-devices = Nos próprios aparelhos
lesson-way-projector = Só o projetor
projector-teams = Equipes
projector-team = Equipe
projector-team-name = Equipe { $number }
projector-name-of = Nome da equipe { $number }
projector-register = Quem veio? { $count } de { $all }
projector-everyone = Vieram todos
projector-no-list = Esta turma não tem lista, então as equipes jogam só com o próprio nome. Adicione alunos para que cada um receba o resultado da sua equipe.
projector-shuffle = Misturar as equipes
projector-move = Passar { $name } para
projector-print-slips = Imprimir as fichas
projector-print-keys = Imprimir as chaves secretas
projector-print = Imprimir
projector-keys-text = A tela mostra as cartas secretas de uma equipe só como letras. A chave impressa de cada equipe diz qual carta é qual. Imprima com o projetor desligado, pois elas aparecem na prévia. Elas servem para todas as aulas desta turma com estas cartas.
projector-keys-needed = Com cartas secretas, cada equipe precisa da sua chave impressa.
projector-key-title = Chave secreta da equipe { $number }
projector-key-text = As letras ao lado da sua equipe na tela são as suas cartas. Para jogar uma, escreva a letra dela na ficha. Não mostre esta folha a ninguém!
projector-slips-up = Lápis na mesa, fichas para cima!
projector-keys = Enter passa para o próximo campo.
projector-back = Voltar
projector-clear = Limpar
projector-next-team = Próxima equipe
projector-undo = Desfazer
projector-last-result = Último resultado
projector-box-needed = { $box }: digite um número.
projector-end-text = A partida termina com o placar até aqui, sem a rodada inacabada, e a conversa final começa.
projector-members = Alunos: { $names }
refused-slip-no-such-card = Esta equipe não tem a carta { $card } para jogar.
refused-slip-unreadable = Isso não pode ser lançado como ficha.
refused-slip-not-awaited = Essa equipe não tem jogada agora.
refused-slip-too-many = A rodada acabou antes desse lançamento.
refused-slips-missing = Falta lançar a jogada de alguma equipe.
refused-no-slips = Este jogo é rápido demais para fichas. Jogue em aparelhos ou no papel.
refused-no-such-team = Essa equipe não existe.
refused-projector-lesson = Esta aula é jogada no telão, sem aparelhos.
refused-not-projector-lesson = Esta aula não é jogada só com o projetor.
export-team = Equipe
export-a-team = equipe
debrief-pupil-teams = Uma equipe
debrief-won-teams = Venceu
debrief-one-pupil-teams = Uma equipe
debrief-progress-by-pupil-teams = Boas escolhas de cada equipe: acima da linha é melhor
debrief-print-teams = Imprimir uma página por equipe
story-pupils-teams =
    { $count ->
        [1] { $count } equipe
       *[other] { $count } equipes
    }

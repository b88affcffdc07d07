# Model-translated.

teach-print = Imprimir
teach-title = Uma unidade de quatro semanas
teach-intro = Duas aulas de 45 minutos por semana, para o 5º ao 7º ano. Sem cadastro e sem internet. Os tempos são estimativas.
teach-before = Antes
teach-before-1 = Diga o que a sua sala tem e toque em “{ teach-open }” na primeira aula. Dê um nome à turma e inclua a lista.
teach-before-2 = Nas aulas seguintes, toque em “{ teach-open }” e depois em “{ term-new-lesson }”, na sua turma.
teach-during = Durante
teach-during-devices = Projete o código. Os alunos tocam no próprio nome em qualquer aparelho, e quem faltou não ganha lugar. Para falar, use “{ class-pause }”. Para uma mesa lenta, use “{ class-move-on }”.
teach-during-projector = Marque quem veio e entregue as fichas a cada equipe. As equipes as mostram juntas, e você as lança. Para as contas e as perguntas finais, imprima “{ sums-worksheets }” na conversa final.
teach-during-paper = Imprima e recorte um jogo por mesa, uma vez para a unidade toda. Os alunos fazem as contas nas tabelas de anotações. No fim, conversem sobre o jogo.
teach-after = Depois
teach-after-1 = O “{ gradebook-title }” sugere notas pelas primeiras tentativas nas contas e recebe as suas notas do papel.
teach-after-2 = Toda semana, use “{ term-file-save }”. No fim, imprima um boletim por aluno.
teach-week = Semana { $number }
teach-open = Abrir esta aula
teach-aim = Objetivo
teach-minutes = { $from }–{ $to } min
teach-codes = Habilidades da BNCC (atribuídas por IA)
teach-trouble = Se algo der errado
teach-trouble-text = Se a página de um aluno fechar, ele abre o código de novo e volta ao mesmo lugar. Quem chega atrasado entra no lugar de um robô: toque no nome. Se os aparelhos não alcançarem o código, o Wi-Fi da escola pode estar isolando-os: leve um roteador Wi-Fi, que não precisa de internet. O ponto de acesso de um celular aceita só uns dez aparelhos. Se este computador reiniciar, abra o Lemontable de novo e a aula continua.

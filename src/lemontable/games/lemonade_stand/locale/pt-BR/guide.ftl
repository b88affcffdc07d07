# Model-translated.

plan-1-title = O que é lucro?
plan-1-aim = Os alunos calculam o lucro como vendas menos custos.
plan-1-step-1 = Pergunte: “Você tem umas moedas e uma barraca. O que precisa decidir antes de saber o tempo?”
plan-1-step-2 = Joguem o dia 1 e parem. Leiam juntos um recibo: copos, placas, preço, lucro.
plan-1-step-3 = Joguem os outros dias. A cada dia, os alunos calculam o próprio lucro ou prejuízo.
plan-1-step-4 = Perguntas finais e conversa final. Cada aluno completa a frase “Lucro é…”.

plan-2-title = Planejar com a previsão
plan-2-aim = Os alunos leem uma tabela e calculam as vendas como copos vezes preço.
plan-2-step-1 = Mostre uma previsão. Em duplas, dizem para qual linha planejariam, e por quê.
plan-2-step-2 = Antes do dia 1, calcule no quadro quanto um plano rende no melhor e no pior tempo.
plan-2-step-3 = Joguem cinco dias. Peça que cada um conte a um colega por que escolheu o seu plano.
plan-2-step-4 = Perguntas finais e conversa final: quantos copos sobraram, e quantos clientes ficaram sem?

plan-3-title = Sorte ou boa decisão?
plan-3-aim = Os alunos distinguem a qualidade de uma escolha do resultado dela.
plan-3-step-1 = Decida no cara ou coroa se leva o guarda-chuva. Se não chover, a decisão foi boa?
plan-3-step-2 = Joguem uma semana curta, agora com os poderes das cartas de dólar.
plan-3-step-3 = Conversa final: sorte, previsão e o erro mais comum. Em duplas, escolhem algo para mudar.
plan-3-step-4 = Joguem de novo e vejam a aba de progresso. Cada aluno completa “Da próxima vez, eu vou…”.

plan-4-title = Porcentagem na barraca
plan-4-aim = Os alunos calculam 10% das vendas e outras porcentagens simples.
plan-4-step-1 = Reparta dez moedas: quanto são 10%, 25% e 50% delas?
plan-4-step-2 = Joguem o dia 1 e calculem juntos o imposto de uma barraca.
plan-4-step-3 = Joguem os outros dias. Cada um calcula o próprio imposto.
plan-4-step-4 = Cinco perguntas finais, que fecham a primeira metade da unidade. Depois, a conversa final.

# Model-translated.

lesson-way-paper = No papel
paper-lesson-print = Imprima um jogo por mesa
paper-lesson-print-text = Ele traz as cartas, o dinheiro, as tabelas de anotações e as regras. Recorte uma vez e use em todas as aulas.
paper-lesson-print-rules = Deste jogo só se imprimem as regras, que dizem de que baralho cada mesa precisa.
paper-lesson-attendance = Marque quem veio
paper-lesson-marks = Dê as notas
paper-lesson-collect = Recolha as tabelas de anotações.
paper-lesson-marks-text = No diário de notas, digite a nota no papel de cada aluno.
refused-paper-lesson = Esta aula é com cartas impressas, então não precisa de aparelho.

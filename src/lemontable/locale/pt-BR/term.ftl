export-lesson = Aula
export-date = Data
export-played = Jogo
refused-no-such-lesson = Essa aula não é desta turma.
refused-too-many-lessons = Uma turma pode ter no máximo { $most } aulas. Abra uma turma nova.
refused-merge-same = Escolha dois nomes diferentes.
refused-merge-both-playing = Os dois nomes têm lugar nesta partida. Junte-os quando ela terminar.

# Model-translated.

terminal-welcome = Digite uma jogada, ou “help” para ajuda.
terminal-moves = Jogadas no terminal
terminal-help-help = Mostra esta lista.
terminal-help-moves = Lista todas as jogadas possíveis agora.
terminal-help-rules = Explica o jogo.
terminal-help-stop = Encerra o jogo com o placar atual.
terminal-help-quit = Sai e guarda o registro.
terminal-saved = O registro está em { $file }
terminal-unfinished = O registro termina aqui, antes do fim do jogo.

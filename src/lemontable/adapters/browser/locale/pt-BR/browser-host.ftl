# Model-translated.

pocket-starting = Preparando os jogos…
pocket-failed = Os jogos não puderam começar. Feche outras abas e tente de novo. Se não der certo, atualize este navegador ou consiga uma cópia nova do Lemontable.
pocket-try-again = Tentar de novo
pocket-elsewhere = O Lemontable está aberto em outra aba.
pocket-play-here = Jogar aqui
# One line of plain text, since old-browser.js reads it without Fluent.
pocket-old-browser = Este navegador é antigo demais para esta edição do Lemontable. Atualize-o ou use outro aparelho. A edição de servidor funciona em navegadores mais antigos.

## Keeping games

pocket-storage-full = Este aparelho está sem espaço, então nada mais pode ser salvo. Libere espaço e a partida continua.
pocket-storage-blocked = Este navegador não deixa o Lemontable salvar. Você pode jogar, mas suas partidas vão sumir quando você fechar ou recarregar esta página. Para guardá-las, toque em “Salvar tudo” na página inicial.
pocket-storage-newer = Um Lemontable mais novo salvou partidas neste navegador. Abra-o para encontrá-las. O que você jogar aqui vai sumir quando você fechar ou recarregar esta página.
pocket-keeping = Suas partidas ficam guardadas só neste navegador. Uma janela anônima as esquece ao fechar, e muitos computadores de escola também.
pocket-save = Salvar tudo
pocket-saved = Salvo como { $file }.
pocket-classes-saved = Turmas no arquivo: { $count }. Ele contém nomes e resultados dos alunos, então não o compartilhe.
pocket-classes-missed = Turmas que não estão no arquivo: { $count }. Recarregue esta página e salve de novo.
pocket-offline-ready = Pronto para jogar sem internet. Para ter sempre à mão, escolha “Adicionar à Tela de Início” ou “Instalar” no menu do navegador.
pocket-licences = Licenças

## What needs other devices

pocket-one-device = Esta cópia do Lemontable funciona só neste aparelho. Os amigos podem se revezar nele.
pocket-here = Neste aparelho
pocket-here-text = Você pode jogar todos os jogos contra robôs. Nos jogos com turnos, toque em “Jogar com amigos” e depois em “Adicionar alguém neste aparelho”, e passe o aparelho de mão em mão.
pocket-server = Alunos ou amigos nos próprios celulares
pocket-server-text = Um computador precisa ser o anfitrião, com a edição de servidor do Lemontable. Peça-a onde você conseguiu esta cópia. Os outros só precisam de um navegador no mesmo Wi-Fi, sem internet.
pocket-join = Entrar na mesa ou na turma de outra pessoa
pocket-join-text = Leia o QR code na tela dela, ou digite no navegador o endereço que aparece lá. O código dela não funciona nesta cópia.
pocket-move = Levar suas partidas para outro aparelho
pocket-move-text = Toque em “Salvar tudo” na página inicial. No outro aparelho, abra esse arquivo em Meus jogos.

## In place of words that speak of a server

help-link = Jogar em vários aparelhos
lobby-invite = Amigos
menu-move-text = { pocket-move-text }
refused-unreachable = Os jogos ainda não estão prontos. Tente de novo daqui a pouco.
refused-no-such-table = Nenhuma mesa deste aparelho tem esse código. Para entrar na de outra pessoa, leia o QR code na tela dela ou vá ao endereço que aparece lá.
refused-storage-full = Isso não foi salvo, porque este aparelho está sem espaço. Libere espaço e tente de novo.
refused-storage-failed = Isso não foi salvo, porque o armazenamento deste navegador não está funcionando. Tente de novo ou recarregue a página.
refused-server-fault = Algo deu errado. Feche outras abas e tente de novo.

## In place of words that give a code, which no other device could use

home-resume = Voltar para { $game }
table-title = Mesa
class-title = Turma
term-file-opened = Turma aberta.
homework-none = Ainda não há lição. Cada aluno joga a lição sozinho contra robôs, em casa, com um arquivo.

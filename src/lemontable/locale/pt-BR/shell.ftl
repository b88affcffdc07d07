# Model-translated.

app-name = Lemontable
model-translated = Esta tradução foi feita por um modelo de linguagem.
home = Início
language = Idioma
loading = Carregando
close = Fechar
save = Salvar
add = Adicionar
allow = Permitir
deny = Negar
join = Entrar
play = Jogar
watch = Só assistir
continue = Continuar
skip-to-now = Pular para agora
name = Nome
your-name = Seu nome
default-name = Jogador
players = Jogadores
settings = Opções
sound = Sons
rules = Regras
rules-of = Como jogar { $game }
seconds = { $seconds } s
refused-unreachable = O servidor não responde. Veja se ele está ligado e se você está no mesmo Wi-Fi.
refused-not-on-device = Esse jogo não está salvo neste aparelho. Abra o registro dele em Meus jogos.
refused-link-cut-off = Este link particular está cortado. Copie o link inteiro e abra de novo.
refused-link-unknown = Este link particular não funciona. Ele não vale mais, ou uma parte foi alterada.
link-go-on = Continuar sem ele

## Choosing a game

home-heading = O que vamos jogar hoje?
home-have-code = Tem um código?
home-resume = Voltar para { $game } ({ $code })
backup-save = Salvar uma cópia de segurança
backup-text = Todos os jogos e turmas deste computador, em um só arquivo. Ele contém nomes, então não o compartilhe.
backup-saved = Procure { $file } nos seus downloads.
player-range = { $least }–{ $most } jogadores
bot-level = Robôs
bot-random = Aleatório
bot-easy = Fácil
bot-medium = Médio
bot-clever = Esperto
bot-tricky = Astuto
bot-hard = Difícil
bot-expert = Craque
play-bots =
    { $players ->
        [1] Jogar sozinho
       *[other] Jogar contra robôs
    }
play-friends = Jogar com amigos
game-options = Opções do jogo
play-guided = Aprenda em 2 minutos
open-table = Abrir uma mesa
own-pack = Usar minhas cartas
own-pack-remove = Parar de usar { $file }

## Joining and the lobby

table-title = Mesa { $code }
claim-intro = Trocou de aparelho ou chegou depois? Peça um lugar ao anfitrião.
claim-mine = Sou eu
claim-bot = Ficar com este lugar
claim-ask = Pedir ao anfitrião
claim-denied = O anfitrião disse que não. Você pode pedir de novo ou só assistir.
lobby-invite = Convidar amigos
lobby-share-device = Adicionar alguém neste aparelho
lobby-start =
    { $empty ->
        [0] Começar
        [one] Começar com 1 robô
       *[other] Começar com { $empty } robôs
    }
lobby-waiting = Esperando { $name } começar…
share-code = Código da mesa
share-qr = Um código QR para ler com a câmera do celular
share-or-type = Leia o QR, ou abra { $address } e digite
share-closed = Por enquanto só este computador pode entrar.
share-closed-restart = Por enquanto só este computador pode entrar. Para liberar celulares, use a janela que o Lemontable abriu, ou inicie-o de novo com --lan.
share-open-lan = Deixar celulares entrarem
share-address = Não funcionou? Tente outro endereço
share-link = Link
share-copy = Copiar
share-copied = Link copiado.
share-copy-yourself = O link está selecionado. Copie-o dali.
share-trouble = Os celulares não conectam?
seat-empty = Lugar vazio
seat-add-bot = Pôr robô
seat-manage = Mudar o lugar de { $name }
seat-rename = Mudar o nome
seat-move = Passar para o próximo lugar
seat-stand-in = Deixar um robô jogar por enquanto
seat-remove = Tirar da mesa
seat-replace = Tirar e dar o lugar a um robô
player-you = você
player-host = anfitrião
player-here = neste aparelho
player-offline = sem conexão
player-ready = pode jogar
player-ending = vendo o final
player-elsewhere = em outra página
player-left = saiu
player-stood-in = um robô está jogando
team = Equipe { $team }
option-needs = { $option } (precisa de { $counts } jogadores)
timer = Tempo para cada escolha
timer-off = Sem limite
previews = Mostrar quanto um plano renderia

## At the table

menu = Menu
menu-screen = Mostrar em uma tela grande
menu-move = Passar para outro aparelho
menu-move-text = Abra este link particular no seu outro aparelho. Quem tiver o link pode jogar no seu lugar, então guarde-o só para você.
menu-move-who = Quem vai mudar de aparelho?
menu-moved = { $name } já mudou: tirar deste aparelho
menu-leave-who = Quem vai sair?
menu-return = { $name } voltou
menu-everyone = Todos neste aparelho
menu-leave = Sair da mesa
menu-leave-game = Sair e deixar um robô jogar por mim
stop-game = Encerrar o jogo agora
stop-game-text = O jogo acaba para todos, e vence quem estiver na frente.
cancel = Cancelar
spectators =
    { $count ->
        [1] 1 tela está assistindo.
       *[other] { $count } telas estão assistindo.
    }
deal-replayed = Cartas repetidas
notice-reconnecting = Reconectando… Seu jogo está salvo.
notice-claiming = Esperando o anfitrião deixar você entrar…
notice-claim = Deixar { $name } ficar com o lugar de { $seat } em um novo aparelho?
notice-host-away = Só { $name } pode deixar você entrar, e está sem conexão. Peça que abra a mesa.
notice-claim-own = { $name } pede para voltar em um aparelho novo.
notice-moved-on = Os outros já seguiram. Junte-se a eles depois do resultado.
notice-away = Um robô está jogando por { $name }.
notice-return = Voltei
notice-stalled = Faz tempo que ninguém pontua.
notice-watching = Você está assistindo.
notice-find-seat = Procurar um lugar
countdown-go = Já!
cover-pass = Passe para { $name }
cover-no-peeking = Os outros: nada de espiar!
cover-ready = Eu sou { $name }
what-happened = O que aconteceu

## The end, and afterwards

result-you-win = Você venceu!
result-solo = Terminou!
result-winners =
    { $count ->
        [1] { $names } venceu!
       *[other] { $names } venceram!
    }
result-stopped = O jogo foi encerrado antes do fim.
result-tie = Deu empate, então a vitória é dividida.
result-rematch = Jogar de novo
result-lobby = Mudar a mesa
result-waiting = { $name } pode começar outro jogo.
ready-list = Quem já pode jogar
ready-title =
    { $count ->
        [0] Todos estão prontos
       *[other] Nem todos estão prontos
    }
ready-start =
    { $count ->
        [0] Começar
       *[other] Começar mesmo assim
    }
ready-call = Chamar para a mesa
ready-wait = Esperar
news-go = Ir para a mesa
news-begun = Começou uma nova partida de { $game }.
news-your-move = É a sua vez em { $game }.
news-stand-in = Um robô está jogando { $game } por você.
news-paused = O professor pausou o jogo.
news-lobby = Sua mesa de { $game } está se preparando para jogar.
news-claim = Alguém pede um lugar na sua mesa de { $game }.
news-ended =
    { $count ->
        [0] Sua partida de { $game } terminou.
        [one] Sua partida de { $game } terminou. { $names } venceu!
       *[other] Sua partida de { $game } terminou. { $names } venceram!
    }
result-play-for-real = Agora jogue para valer
same-deal = Repetir as cartas
step-through = Rever passo a passo
download-record = Salvar registro
open-record = Abrir um registro ou jogos salvos
saved-opened = Partidas adicionadas: { $games }. Mesas adicionadas: { $tables }.
saved-classes-opened = Turmas adicionadas: { $count }.
saved-no-room = Ficaram de fora, para não perder nada deste aparelho: { $count }. Remova algumas partidas e abra o arquivo de novo.
saved-left-out = Não foi possível abrir: { $count }.
refused-saved-damaged = Este arquivo, ou parte dele, está cortado ou danificado.
refused-saved-newer = Um Lemontable mais novo salvou este arquivo. Abra-o com ele.
refused-saved-encoding = Outro programa salvou este arquivo com outra codificação. Abra-o nele e salve como UTF-8.
my-games = Meus jogos
my-games-none = Os jogos que você terminar neste aparelho vão aparecer aqui.
my-games-forget = Apagar deste aparelho
my-games-forgotten = A partida de { $game } foi apagada deste aparelho.
my-games-undo = Desfazer
replay-seat = Ponto de vista
replay-spectator = Como espectador
replay-position = Momento do jogo
replay-first = Começo
replay-back = Voltar um passo
replay-next = Avançar um passo
replay-last = Fim
replay-play = Reproduzir
replay-pause = Pausar
replay-cut = Este registro foi cortado na linha { $line }, então para ali.

## When phones cannot connect

# One line of plain text, since old-browser.js reads it without Fluent.
old-browser = Este navegador é antigo demais para o Lemontable, e os jogos podem não funcionar. Atualize-o, ou use outro aparelho. É preciso ter pelo menos Chrome 108, Firefox 121, ou Safari ou iOS 15.5.

help-link = Ajuda para conectar
help-listening = 1. Deixe os celulares entrarem
help-listening-text = No começo, só o computador que roda o Lemontable pode jogar. Nele, abra uma mesa e toque em “Deixar celulares entrarem”, ou inicie o Lemontable com --lan.
help-network = 2. Use o mesmo Wi-Fi
help-network-text = Todos os aparelhos precisam estar na mesma rede desse computador. Desligue os dados móveis e qualquer VPN, e evite redes de visitantes. Digite o endereço exatamente como aparece, com http:// e não https://.
help-firewall = 3. Libere no firewall
help-firewall-text = Se o computador perguntar se o Python pode aceitar conexões, diga que sim. No Windows, marque a rede como Privada e permita o Python em Segurança do Windows, em Firewall. No Mac, procure em Ajustes do Sistema, em Rede e depois Firewall.
help-school = 4. No Wi-Fi da escola ou do hotel, use um ponto de acesso
help-school-text = Muitas redes compartilhadas impedem que os aparelhos se enxerguem. Ligue um ponto de acesso em um celular ou no computador, ou leve um roteador pequeno, e conecte todos os aparelhos a ele. Não precisa de internet. A maioria dos celulares aceita só uns dez aparelhos.
help-sockets = A página abre, mas a mesa não
help-sockets-text = Um proxy ou filtro está bloqueando WebSockets. Peça a quem cuida da rede para liberá-los neste endereço, ou use um ponto de acesso.
help-seat = Perdi meu lugar
help-seat-text = Abra a mesa de novo no mesmo navegador e você está de volta. Em outro aparelho, digite o código da mesa e toque em “Sou eu” ao lado do seu nome; o anfitrião então deixa você entrar.

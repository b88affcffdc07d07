# Model-translated.

refused-game-over = O jogo acabou.
refused-no-such-seat = Os lugares vão de 0 a { $last }.

## Finding and joining a table

refused-no-such-table = Não há mesa nem turma com esse código. Ela pode ter sido apagada, ou uma letra pode estar errada.
refused-too-many-guesses = Esta rede enviou códigos errados demais. Espere um minuto e tente de novo.
refused-too-many-tables = Este servidor está cheio: cabem { $most } mesas ao mesmo tempo. Tente de novo em alguns minutos.
refused-too-many-spectators = Esta mesa só tem espaço para { $most } espectadores.
refused-too-many-tabs = Este lugar já está aberto em { $most } janelas. Feche uma delas.
refused-table-full = Todos os lugares desta mesa estão ocupados.
refused-table-damaged = O jogo salvo desta mesa está danificado e não abre. As outras mesas estão bem.
refused-table-moved = A mesa está recarregando. Conecte-se de novo.
refused-table-worn-out = Esta mesa já foi usada por muito tempo. Abra uma nova.
refused-name-needed = Digite um nome primeiro.
refused-name-too-long = Um nome pode ter no máximo { $longest } letras.
refused-bad-token = Este aparelho não tem mais um lugar nesta mesa.
refused-token-needed = Envie o token do anfitrião no cabeçalho Authorization, depois da palavra Bearer.

## At a table

refused-not-seated = Só quem tem um lugar pode fazer isso.
refused-host-only = Só o anfitrião pode fazer isso.
refused-not-started = O jogo ainda não começou.
refused-already-started = O jogo já começou.
refused-game-not-over = O jogo ainda não acabou.
refused-countdown = Espere a contagem!
refused-too-soon = Cedo demais! Dê um instante antes.
refused-stale = O jogo avançou depois da sua escolha. Olhe de novo.
refused-not-stalled = Uma corrida só pode ser encerrada depois de { $seconds } segundos sem ninguém pontuar.
refused-seat-empty = Não há ninguém nesse lugar.
refused-seat-taken = Já tem alguém nesse lugar.
refused-seat-in-use = Essa pessoa ainda está conectada, então o lugar não pode ser ocupado.
refused-seats-empty =
    { $count ->
        [1] Ainda há um lugar vazio. Adicione um robô ou espere alguém.
       *[other] Ainda há { $count } lugares vazios. Adicione robôs ou espere os amigos.
    }
refused-too-many-people = Há { $count } pessoas sentadas, então a mesa não pode ser menor que isso.
refused-claim-gone = Esse pedido não está mais esperando.
refused-no-such-bot = Esse robô não existe. Escolha entre { $levels }.
refused-deal-fixed = Esta mesa joga com cartas já definidas, então os jogadores e as opções não mudam.
refused-no-timer-in-race = Uma corrida não tem vez, então não tem cronômetro.
refused-previews-off = O anfitrião desligou as prévias.

## Storage

refused-storage-full = Isso não foi salvo, porque o disco do servidor está cheio. Libere espaço e tente de novo.
refused-storage-locked = Isso não foi salvo, porque outro programa travou o banco de dados. Tente de novo em um instante.
refused-storage-away = O servidor não consegue acessar o banco de dados. O jogo continua assim que ele conseguir.
refused-storage-failed = Isso não foi salvo, porque o servidor não consegue usar o disco ou o banco de dados. Tente de novo em um instante.

## Files and requests

refused-bad-setup = Essa configuração não funciona. { $problem }
refused-bad-pack = Este baralho não pode ser usado. { $problem }
refused-bad-record = Este registro não pode ser aberto. { $problem }
refused-bad-request = O servidor não conseguiu ler isso. { $problem }
refused-pack-path = Um servidor nunca abre um caminho. Envie o texto do baralho em pack_text.
refused-too-big = Isso é grande demais. O limite é { $most } bytes.
refused-too-deep = Isso tem níveis demais. O limite é { $most } níveis.
refused-too-fast = Vá um pouco mais devagar. O limite é { $most } mensagens por segundo.
refused-hello-first = A primeira mensagem de uma conexão deve ser hello.
refused-hello-twice = Esta conexão já enviou hello.
refused-not-found = Não há nada neste endereço.
refused-wrong-method = Este endereço não aceita esse método HTTP.
refused-other-site = Esse pedido veio da página de outro site. Atrás de um proxy, repasse o cabeçalho Host.
refused-operator-only = Só o navegador que o Lemontable abriu ao iniciar pela última vez pode fazer isso.
refused-backup-failed = Não foi possível fazer a cópia de segurança. { $problem }
refused-no-network = Este computador não está em nenhuma rede. Entre em um Wi-Fi ou ponto de acesso e tente de novo.
refused-sockets-blocked = A página abre, mas a conexão ao vivo não: algo no caminho, como um proxy ou um filtro da escola, está bloqueando WebSockets.
refused-busy = O servidor está ocupado. Tente de novo em um instante.
refused-too-slow = O computador levaria tempo demais para calcular isso. A causa mais comum é um baralho próprio muito grande.
refused-server-fault = Algo deu errado no servidor. Os detalhes estão no log dele.

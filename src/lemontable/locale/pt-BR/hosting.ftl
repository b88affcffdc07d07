# Model-translated.

firewall-windows = O Windows pode perguntar em seguida se o Python pode usar a rede. É o Lemontable: marque todas as redes que aparecerem e escolha “Permitir”. Se ele pedir a senha de um administrador, chame quem cuida deste computador.
firewall-other = O computador pode perguntar em seguida se o Python pode aceitar conexões. É o Lemontable: permita.
stop = Encerrar o Lemontable
stop-text = Se você só fechar esta página, ele continua ligado.
stop-confirm = Todos serão desconectados. Os jogos e as turmas ficam salvos e continuam quando você abrir de novo.
stopped = O Lemontable foi encerrado
stopped-text = Tudo está salvo, e você pode fechar esta página. Para continuar, abra o Lemontable de novo.
take-home = Levar o Lemontable para casa
take-home-text = Um só arquivo, para jogar sem internet em um computador ou Chromebook. Ele não abre no celular.
launch-starting = Abrindo o Lemontable no seu navegador. A primeira vez pode levar um minuto.
launch-failed =
    O Lemontable não conseguiu iniciar. { $problem }
    Pode haver mais detalhes em { $log }
launch-no-browser = O Lemontable está ligado em { $url }, mas nenhum navegador abriu. Escolha um navegador padrão nas configurações do computador e abra o Lemontable de novo.

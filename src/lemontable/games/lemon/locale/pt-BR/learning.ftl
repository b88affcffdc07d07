# Model-translated.
rules-goal = Forme quadras
rules-goal-text =
    { $game ->
        [limonada] Transforme cada monte seu em um mesmo número ou símbolo nas quatro cores, ou em quatro curingas iguais. Aqui os símbolos não têm poderes.
       *[lemon] Transforme cada monte seu em quatro cartas do mesmo número ou letra.
    } Ninguém espera a vez: todos jogam ao mesmo tempo.
rules-look = Um monte por vez
rules-look-text = Pegue um monte para ver as cartas. Com quatro cartas na mão, você pode trocar de monte. Os outros ficam virados para baixo, então lembre o que há neles.
rules-swap = Descarte, depois pegue
rules-swap-text = Descarte uma carta no meio e depois pegue outra. Você nunca segura mais de quatro. Qualquer um pode pegar uma carta do meio, e leva quem for mais rápido.
rules-uno = Falta um monte? Diga Uno!
rules-uno-text = Se ficar dois segundos sem dizer, qualquer um pode pegar você. Aí você fica no gelo até outra pessoa completar um monte.
rules-call = Grite para vencer
rules-call-text =
    Um monte completo vira para cima sozinho. Quando todos os seus estiverem virados, grite antes de todo mundo: { $game ->
        [limonada] “Limonada!”
       *[lemon] “Lemon!”
    }
rules-teams = Em duplas
rules-teams-text = Quatro pessoas podem jogar em duas duplas. A dupla divide seis montes, cada um segura um, e as cartas só passam pelo meio. Qualquer um dos dois pode gritar.
rules-keys = Com teclado
rules-keys-text =
    Os números pegam os montes; Z, X, C e V descartam; a letra em uma carta do meio pega essa carta. { $game ->
        [limonada] U diz Uno, K pega quem não disse e L grita.
       *[lemon] L grita.
    }

guide-goal = É uma corrida, sem esperar a vez! Junte quatro iguais em cada monte seu.
guide-first = Cada monte seu precisa de quatro iguais. Toque no monte { $pile } para olhar.
guide-looking = Vamos ver…
guide-drop = Você precisa da carta { $card }, do meio. Abra espaço: toque na sua carta diferente.
guide-take = Agora toque na carta { $card }, no meio, antes que alguém pegue!
guide-take-any = Nada combina agora. Pegue qualquer carta para encher a mão.
guide-next =
    { $game ->
        [limonada] Uma quadra é uma de cada cor, ou quatro curingas.
       *[lemon] Quatro iguais viram para cima.
    } Agora o monte { $pile }!
guide-switch = A carta que falta não está no meio. Deixe este monte para depois e toque no monte { $pile }.
guide-go-back = Lembra do monte { $pile }? A carta que faltava está no meio. Volte para ele!
guide-pass = Outro monte seu precisa da carta { $card }. Descarte-a e pegue-a com ele.
guide-watch = Um rival tem a carta que falta. Fique de olho no meio, ou junte outra quadra.
guide-uno = Falta só um monte! Toque logo em Uno, antes que peguem você.
guide-frozen = Pegaram você antes do Uno. Você volta a jogar quando alguém completar um monte.
guide-call = Todos os seus montes estão completos. Toque no botão grande para vencer!

move-look = Pegar um monte.
move-rest = Largar o seu monte.
move-drop = Descartar uma carta no meio.
move-take = Pegar uma carta do meio.
move-call = Gritar para vencer, com todos os montes completos.
move-uno = Dizer Uno quando faltar um monte.
move-catch = Pegar quem está nesse lugar e não disse Uno.

# Model-translated.

puzzle-ask = Qual jogada termina seu monte mais rápido?
puzzle-middle = Meio
puzzle-hand = Sua mão
puzzle-why-take-1 = Assim você faz quatro iguais.
puzzle-why-take-2 = Assim você tem três. A quarta também está no meio!
puzzle-why-drop-1 = Agora cabe a carta de que você precisa.
puzzle-why-drop-2 = As outras duas cartas do seu par estão no meio.
puzzle-why-not-take = Outra carta do meio ajuda mais.
puzzle-why-not-drop = Você precisa dessa carta. Olhe o meio.
puzzle-why-not-here = Espere! A carta que falta está no meio.

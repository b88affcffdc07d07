# Model-translated.

# Each adjective is the same in both genders, so that it fits any noun and any pupil.
made-up-name = { $noun } { $adjective }
made-up-nouns =
    Lontra, Panda, Coala, Pinguim, Golfinho, Falcão, Tigre, Leão, Onça, Coruja, Esquilo, Canguru,
    Lince, Cometa, Foguete, Estrela, Águia, Pantera, Colibri, Castor, Arara, Sabiá, Puma, Tatu
made-up-adjectives =
    Valente, Veloz, Feliz, Contente, Gentil, Genial, Brilhante, Radiante, Sorridente, Audaz, Leal,
    Ágil, Elegante, Incrível, Sagaz, Forte, Estelar, Legal

# Model-translated.

# Each adjective is the same in both genders, so that it fits any noun and any pupil.
made-up-name = { $noun } { $adjective }
made-up-nouns =
    Nutria, Panda, Koala, Pingüino, Delfín, Halcón, Tigre, León, Jaguar, Búho, Ardilla, Canguro,
    Lince, Cometa, Cohete, Estrella, Águila, Pantera, Colibrí, Castor, Tucán, Cebra, Puma, Cóndor
made-up-adjectives =
    Valiente, Veloz, Feliz, Alegre, Amable, Genial, Brillante, Radiante, Sonriente, Audaz, Leal,
    Ágil, Elegante, Increíble, Sagaz, Fuerte, Estelar, Jovial

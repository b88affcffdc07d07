# Model-translated.

stand-fate-bought =
    { $count ->
        [1] comprou
       *[other] compraram
    }
stand-fate-put-off =
    { $count ->
        [1] achou caro
       *[other] acharam caro
    }
stand-fate-too-late =
    { $count ->
        [1] ficou sem copo
       *[other] ficaram sem copo
    }
stand-in-all = { $amount } no total
stand-with-dollars = No total

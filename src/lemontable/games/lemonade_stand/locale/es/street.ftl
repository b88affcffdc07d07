# Model-translated.

stand-fate-bought =
    { $count ->
        [one] compró
       *[other] compraron
    }
stand-fate-put-off =
    { $count ->
        [one] se fue por el precio
       *[other] se fueron por el precio
    }
stand-fate-too-late =
    { $count ->
        [one] se quedó sin vaso
       *[other] se quedaron sin vaso
    }
stand-in-all = { $amount } en total
stand-with-dollars = En total

stand-fate-bought =
    { $count ->
        [one] was served
       *[other] were served
    }
stand-fate-put-off =
    { $count ->
        [one] left over the price
       *[other] left over the price
    }
stand-fate-too-late =
    { $count ->
        [one] got no cup
       *[other] got no cups
    }
stand-in-all = { $amount } in all
stand-with-dollars = In all

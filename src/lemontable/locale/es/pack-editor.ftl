# Model-translated.

packs-make = Crear mis propias cartas
packs-title = Mis cartas: { $game }
packs-mine = Mis cartas
packs-use = Usar { $name }
packs-new = Empezar un mazo nuevo con
packs-copy = { $name } (mío)
packs-unnamed = Sin nombre
packs-open = Abrir un archivo de cartas
packs-save = Guardar como archivo
packs-delete = Borrar este mazo
packs-delete-text = «{ $name }» desaparecerá de este dispositivo. Las partidas jugadas con él conservan sus cartas.
packs-opened = Mazos añadidos: { $count }.
packs-kept = Cada cambio se guarda en este dispositivo. Toca una carta para cambiarla.
packs-not-kept = Este navegador no puede guardar tus cambios. Usa «Guardar como archivo» antes de salir.
packs-pack-name = Nombre del mazo
packs-name = Nombre
packs-text = Lo que dice la carta
packs-picture = Dibujo
packs-does = Lo que hace: { $rule }
packs-add = Añadir una carta
packs-remove = Quitar esta carta
packs-undo = Devolver la carta
packs-remove-part = Quitar { $part }
packs-done = Listo
packs-fix = Corregir
packs-flawed = Corrige esto antes de jugar o imprimir:
refused-pack-unfinished = Estas cartas tienen algo que corregir. Ábrelas en «Crear mis propias cartas».
refused-pack-elsewhere = Estas cartas no están en este dispositivo. Abre su archivo en «Crear mis propias cartas».
field-pack-needs-number = { $step ->
    [1] Escribe un número entero de { $least } a { $most }.
   *[other] Escribe un múltiplo de { $step } de { $least } a { $most }.
  }
field-pack-needs-text = Escribe de 1 a { $most } caracteres.
field-pack-not-distinct = Otra carta también tiene { $value }. Cada una necesita el suyo.
field-pack-too-few = Debe haber al menos { $least }.

# Model-translated.

refused-roster-empty = No hay nombres en esta lista. Pon un nombre en cada línea.
refused-roster-unreadable = Este archivo no se puede leer como lista de clase. Guárdalo como XLSX, ODS, CSV o texto simple, sin contraseña, o pega los nombres.
refused-roster-too-large = Este archivo es demasiado grande: una lista de clase puede ocupar como máximo { $kilobytes } KB. Copia solo los nombres a un archivo nuevo.
refused-roster-too-large-unpacked = Este libro es demasiado grande: descomprimido ocupa más de { $megabytes } MB. Copia solo los nombres a un archivo nuevo.
refused-roster-too-many = Esta lista tiene demasiados nombres: una clase puede tener como máximo { $most }.
refused-roster-too-many-rows = Esta lista tiene demasiadas filas: más de { $most }. Copia los nombres de una clase a un archivo nuevo.
refused-roster-no-such-column = Esa columna no tiene nombres. Elige otra.
refused-roster-not-a-name = «{ $start }…» es demasiado largo para ser un nombre. Pon un nombre en cada línea.
refused-roster-too-much-text = Este archivo contiene demasiado para ser la lista de una clase. Copia solo los nombres a un archivo nuevo.
refused-roster-no-such-sheet = Esa hoja no existe: este archivo tiene { $most }.

roster-adjust = ¿No se leyó bien?
roster-sheet = Hoja
roster-heading-row = Encabezados
roster-no-headings = Sin encabezados
roster-row = Fila { $row }: { $text }
roster-encoding = Acentos
roster-encoding-guess = Automático
roster-undo-picks = Volver a la primera lectura
roster-include = Incluir { $name }
roster-name = Nombre { $number }
roster-add = Añadir un nombre
roster-add-button = Añadir
roster-left-out = Fuera de la lista: { $count }. Marca los que sean alumnos.
roster-left-out-title = Un título o encabezados
roster-left-out-hidden = Oculta en la hoja
roster-left-out-not-a-name = No parece el nombre de un alumno
roster-left-out-no-name = Nada en la columna de nombres
roster-left-out-other-table = En otra tabla
roster-left-out-adult = Un docente u otro adulto
roster-left-out-gone = Figura como baja o traslado
roster-left-out-repeat = El mismo alumno otra vez
roster-left-out-too-long = Demasiado largo para un nombre

# Model-translated.

pocket-starting = Preparando los juegos…
pocket-failed = Los juegos no pudieron empezar. Cierra otras pestañas e inténtalo de nuevo. Si no funciona, actualiza este navegador o consigue una copia nueva de Lemontable.
pocket-try-again = Reintentar
pocket-elsewhere = Lemontable está abierto en otra pestaña.
pocket-play-here = Jugar aquí
# One line of plain text, since old-browser.js reads it without Fluent.
pocket-old-browser = Este navegador es demasiado antiguo para esta edición de Lemontable. Actualízalo o usa otro dispositivo. La edición de servidor funciona en navegadores más antiguos.

## Keeping games

pocket-storage-full = Este dispositivo no tiene espacio, así que no se puede guardar nada más. Libera espacio y la partida seguirá.
pocket-storage-blocked = Este navegador no deja guardar a Lemontable. Puedes jugar, pero tus partidas se perderán al cerrar o recargar esta página. Para conservarlas, toca «Guardar todo» en la página de inicio.
pocket-storage-newer = Un Lemontable más nuevo guardó partidas en este navegador. Ábrelo para encontrarlas. Lo que juegues aquí se perderá al cerrar o recargar esta página.
pocket-keeping = Tus partidas se guardan solo en este navegador. Una ventana privada las olvida al cerrarse, igual que muchas computadoras escolares.
pocket-save = Guardar todo
pocket-saved = Guardado como { $file }.
pocket-classes-saved = Clases en el archivo: { $count }. Contiene nombres y resultados, así que no lo compartas.
pocket-classes-missed = Clases que no están en el archivo: { $count }. Recarga esta página y guarda de nuevo.
pocket-offline-ready = Listo para jugar sin internet. Para tenerlo a mano, elige «Agregar a inicio» o «Instalar» en el menú del navegador.
pocket-licences = Licencias

## What needs other devices

pocket-one-device = Esta copia de Lemontable funciona solo en este dispositivo. Tus amigos pueden turnarse en él.
pocket-here = En este dispositivo
pocket-here-text = Puedes jugar a todos los juegos contra bots. En los juegos por turnos, toca «Jugar con amigos» y luego «Añadir a alguien en este dispositivo», y pásalo de mano en mano.
pocket-server = Alumnos o amigos con sus propios teléfonos
pocket-server-text = Una computadora tiene que ser la anfitriona, con la edición de servidor de Lemontable. Pídela donde conseguiste esta copia. Los demás solo necesitan un navegador en el mismo wifi, sin internet.
pocket-join = Unirse a la mesa o la clase de otra persona
pocket-join-text = Escanea el código QR de su pantalla, o escribe en tu navegador la dirección que muestra. Su código no funciona en esta copia.
pocket-move = Llevar tus partidas a otro dispositivo
pocket-move-text = Toca «Guardar todo» en la página de inicio. En el otro dispositivo, abre ese archivo desde Mis partidas.

## In place of words that speak of a server

help-link = Jugar en varios dispositivos
lobby-invite = Amigos
menu-move-text = { pocket-move-text }
refused-unreachable = Los juegos aún no están listos. Inténtalo de nuevo en un momento.
refused-no-such-table = Ninguna mesa de este dispositivo tiene ese código. Para unirte a otra persona, escanea el código QR de su pantalla o ve a la dirección que muestra.
refused-storage-full = No se guardó, porque este dispositivo no tiene espacio. Libera espacio e inténtalo de nuevo.
refused-storage-failed = No se guardó, porque el almacenamiento de este navegador no funciona. Inténtalo de nuevo o recarga la página.
refused-server-fault = Algo salió mal. Cierra otras pestañas e inténtalo de nuevo.

## In place of words that give a code, which no other device could use

home-resume = Volver a { $game }
table-title = Mesa
class-title = Clase
term-file-opened = La clase ya está aquí.
homework-none = Aún no hay tareas. Cada alumno juega la tarea a solas contra bots, en casa con un archivo.

# Model-translated.

refused-game-over = La partida ha terminado.
refused-no-such-seat = Los asientos van del 0 al { $last }.

## Finding and joining a table

refused-no-such-table = No hay ninguna mesa ni clase con ese código. Puede que se haya borrado, o que una letra esté mal.
refused-too-many-guesses = Han llegado demasiados códigos incorrectos desde esta red. Espera un minuto e inténtalo de nuevo.
refused-too-many-tables = Este servidor está lleno: admite { $most } mesas a la vez. Inténtalo en unos minutos.
refused-too-many-spectators = Esta mesa solo admite { $most } espectadores.
refused-too-many-tabs = Este asiento ya está abierto en { $most } ventanas. Cierra una.
refused-table-full = Todos los asientos de esta mesa están ocupados.
refused-table-damaged = La partida guardada de esta mesa está dañada y no se puede abrir. Las demás mesas están bien.
refused-table-moved = La mesa se está recargando. Vuelve a conectarte.
refused-table-worn-out = Esta mesa lleva muchísimo tiempo en uso. Abre una nueva.
refused-name-needed = Primero escribe un nombre.
refused-name-too-long = Un nombre puede tener como máximo { $longest } letras.
refused-bad-token = Este dispositivo ya no tiene asiento en esta mesa.
refused-token-needed = Envía el token del anfitrión en la cabecera Authorization, tras la palabra Bearer.

## At a table

refused-not-seated = Solo quien tiene asiento puede hacer eso.
refused-host-only = Solo el anfitrión puede hacer eso.
refused-not-started = La partida aún no ha empezado.
refused-already-started = La partida ya ha empezado.
refused-game-not-over = La partida aún no ha terminado.
refused-countdown = ¡Espera la cuenta atrás!
refused-too-soon = ¡Demasiado pronto! Dale un momento.
refused-stale = La partida avanzó desde que elegiste eso. Mira otra vez.
refused-not-stalled = Una carrera solo se puede parar tras { $seconds } segundos sin que nadie puntúe.
refused-seat-empty = No hay nadie en ese asiento.
refused-seat-taken = Ya hay alguien en ese asiento.
refused-seat-in-use = Esa persona sigue conectada, así que no se puede ocupar su asiento.
refused-seats-empty =
    { $count ->
        [one] Queda un asiento libre. Añade un bot o espera a alguien.
       *[other] Quedan { $count } asientos libres. Añade bots o espera a tus amigos.
    }
refused-too-many-people = Hay { $count } personas sentadas, así que la mesa no puede ser más pequeña.
refused-claim-gone = Esa solicitud ya no está pendiente.
refused-no-such-bot = Ese bot no existe. Elige entre { $levels }.
refused-deal-fixed = Esta mesa juega un reparto fijo, así que no se pueden cambiar los jugadores ni las opciones.
refused-no-timer-in-race = Una carrera no tiene turnos, así que no lleva temporizador.
refused-previews-off = El anfitrión ha desactivado las vistas previas.

## Storage

refused-storage-full = No se guardó porque el disco del servidor está lleno. Libera espacio e inténtalo de nuevo.
refused-storage-locked = No se guardó porque otro programa ha bloqueado la base de datos. Inténtalo en un momento.
refused-storage-away = El servidor no puede comunicarse con su base de datos. El juego seguirá en cuanto pueda.
refused-storage-failed = No se guardó porque el servidor no puede usar su disco o su base de datos. Inténtalo en un momento.

## Files and requests

refused-bad-setup = Esa configuración no es válida. { $problem }
refused-bad-pack = Este mazo no se puede usar. { $problem }
refused-bad-record = Este registro no se puede abrir. { $problem }
refused-bad-request = El servidor no pudo leer eso. { $problem }
refused-pack-path = Un servidor nunca abre una ruta. Envía el texto del mazo en pack_text.
refused-too-big = Eso es demasiado grande. El límite es de { $most } bytes.
refused-too-deep = Eso tiene demasiados niveles. El límite es de { $most } niveles.
refused-too-fast = Ve un poco más despacio. El límite es de { $most } mensajes por segundo.
refused-hello-first = El primer mensaje de una conexión debe ser hello.
refused-hello-twice = Esta conexión ya envió hello.
refused-not-found = No hay nada en esta dirección.
refused-wrong-method = Esta dirección no admite ese método HTTP.
refused-other-site = Esa solicitud vino de la página de otro sitio. Detrás de un proxy, reenvía la cabecera Host.
refused-operator-only = Solo puede hacerlo el navegador que Lemontable abrió al iniciarse por última vez.
refused-backup-failed = No se pudo hacer la copia de seguridad. { $problem }
refused-no-network = Esta computadora no está en ninguna red. Conéctate a una red wifi o a un punto de acceso e inténtalo de nuevo.
refused-sockets-blocked = La página carga, pero su conexión en vivo no: algo en el camino, como un proxy o un filtro escolar, está bloqueando los WebSockets.
refused-busy = El servidor está ocupado. Inténtalo en un momento.
refused-too-slow = La computadora tardaría demasiado en calcular esto. La causa más común es un mazo propio muy grande.
refused-server-fault = Algo falló en el servidor. Los detalles están en su registro de eventos.

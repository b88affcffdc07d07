# Model-translated.

app-name = Lemontable
model-translated = Esta traducción fue hecha por un modelo de lenguaje.
home = Inicio
language = Idioma
loading = Cargando
close = Cerrar
save = Guardar
add = Añadir
allow = Permitir
deny = Rechazar
join = Entrar
play = Jugar
watch = Solo mirar
continue = Continuar
skip-to-now = Saltar al presente
name = Nombre
your-name = Tu nombre
default-name = Jugador
players = Jugadores
settings = Opciones
sound = Sonidos
rules = Reglas
rules-of = Cómo se juega a { $game }
seconds = { $seconds } s
refused-unreachable = El servidor no responde. Comprueba que está encendido y que estás en la misma red wifi.
refused-not-on-device = Esa partida no está guardada en este dispositivo. Abre su registro desde Mis partidas.
refused-link-cut-off = Este enlace privado está cortado. Cópialo entero y ábrelo otra vez.
refused-link-unknown = Este enlace privado no funciona. Ya no es válido, o se cambió una parte.
link-go-on = Seguir sin él

## Choosing a game

home-heading = ¿A qué jugamos hoy?
home-have-code = ¿Tienes código?
home-resume = Volver a { $game } ({ $code })
backup-save = Guardar una copia de seguridad
backup-text = Todas las partidas y clases de esta computadora, en un solo archivo. Contiene nombres, así que no lo compartas.
backup-saved = Busca { $file } en tus descargas.
player-range = { $least }–{ $most } jugadores
bot-level = Bots
bot-random = Al azar
bot-easy = Fácil
bot-medium = Medio
bot-clever = Listo
bot-tricky = Astuto
bot-hard = Difícil
bot-expert = Experto
play-bots =
    { $players ->
        [1] Jugar a solas
       *[other] Jugar contra bots
    }
play-friends = Jugar con amigos
game-options = Opciones del juego
play-guided = Aprende en 2 minutos
open-table = Abrir una mesa
own-pack = Usar mis cartas
own-pack-remove = Dejar de usar { $file }

## Joining and the lobby

table-title = Mesa { $code }
claim-intro = ¿Cambiaste de dispositivo o llegaste tarde? Pide un asiento al anfitrión.
claim-mine = Soy yo
claim-bot = Ocupar este asiento
claim-ask = Pedir al anfitrión
claim-denied = El anfitrión dijo que no. Puedes pedirlo otra vez o solo mirar.
lobby-invite = Invitar a amigos
lobby-share-device = Añadir a alguien en este dispositivo
lobby-start =
    { $empty ->
        [0] Empezar
        [one] Empezar con 1 bot
       *[other] Empezar con { $empty } bots
    }
lobby-waiting = Esperando a que { $name } empiece…
share-code = Código de la mesa
share-qr = Un código QR para escanear con la cámara del teléfono
share-or-type = Escanéalo, o entra en { $address } y escribe
share-closed = Por ahora solo puede entrar esta computadora.
share-closed-restart = Por ahora solo puede entrar esta computadora. Para dejar entrar teléfonos, usa la ventana que abrió Lemontable, o inícialo otra vez con --lan.
share-open-lan = Dejar entrar teléfonos
share-address = ¿No funciona? Prueba otra dirección
share-link = Enlace
share-copy = Copiar
share-copied = Enlace copiado.
share-copy-yourself = El enlace está seleccionado. Cópialo desde ahí.
share-trouble = ¿Los teléfonos no se conectan?
seat-empty = Asiento libre
seat-add-bot = Poner bot
seat-manage = Cambiar el asiento de { $name }
seat-rename = Cambiar el nombre
seat-move = Pasar al siguiente asiento
seat-stand-in = Dejar que juegue un bot por ahora
seat-remove = Quitar de la mesa
seat-replace = Quitar y dar el asiento a un bot
player-you = tú
player-host = anfitrión
player-here = en este dispositivo
player-offline = sin conexión
player-ready = puede jugar
player-ending = viendo el final
player-elsewhere = en otra página
player-left = se fue
player-stood-in = juega un bot
team = Equipo { $team }
option-needs = { $option } (requiere { $counts } jugadores)
timer = Tiempo para cada decisión
timer-off = Sin límite
previews = Mostrar cuánto ganaría un plan

## At the table

menu = Menú
menu-screen = Mostrar en una pantalla grande
menu-move = Pasar a otro dispositivo
menu-move-text = Abre este enlace privado en tu otro dispositivo. Quien lo tenga puede jugar en tu lugar, así que no lo compartas.
menu-move-who = ¿Quién cambia de dispositivo?
menu-moved = { $name } ya cambió: quitar de este dispositivo
menu-leave-who = ¿Quién se va?
menu-return = { $name } volvió
menu-everyone = Todos en este dispositivo
menu-leave = Dejar la mesa
menu-leave-game = Salir y dejar que un bot juegue por mí
stop-game = Terminar la partida ahora
stop-game-text = La partida termina para todos y gana quien vaya por delante.
cancel = Cancelar
spectators =
    { $count ->
        [one] 1 pantalla está mirando.
       *[other] { $count } pantallas están mirando.
    }
deal-replayed = Reparto repetido
notice-reconnecting = Reconectando… Tu partida está a salvo.
notice-claiming = Esperando a que el anfitrión te deje entrar…
notice-claim = ¿Dejar que { $name } ocupe el asiento de { $seat } desde otro dispositivo?
notice-host-away = Solo { $name } puede dejarte entrar, y está sin conexión. Pídele que abra la mesa.
notice-claim-own = { $name } pide volver desde un dispositivo nuevo.
notice-moved-on = Los demás ya siguieron. Únete después del resultado.
notice-away = Un bot está jugando por { $name }.
notice-return = Ya volví
notice-stalled = Hace rato que nadie puntúa.
notice-watching = Estás mirando.
notice-find-seat = Buscar asiento
countdown-go = ¡Ya!
cover-pass = Pásaselo a { $name }
cover-no-peeking = Los demás: ¡sin mirar!
cover-ready = Soy { $name }
what-happened = Lo que ha pasado

## The end, and afterwards

result-you-win = ¡Ganaste!
result-solo = ¡Terminaste!
result-winners =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
result-stopped = La partida se terminó antes de tiempo.
result-tie = Hay empate, así que la victoria se comparte.
result-rematch = Jugar otra vez
result-lobby = Cambiar la mesa
result-waiting = { $name } puede empezar otra partida.
ready-list = Quién puede jugar ya
ready-title =
    { $count ->
        [0] Todos están listos
       *[other] No todos están listos
    }
ready-start =
    { $count ->
        [0] Empezar
       *[other] Empezar de todos modos
    }
ready-call = Llamarlos a la mesa
ready-wait = Esperar
news-go = Ir a la mesa
news-begun = Empezó una nueva partida de { $game }.
news-your-move = Te toca en { $game }.
news-stand-in = Un bot está jugando { $game } por ti.
news-paused = El docente pausó el juego.
news-lobby = Tu mesa de { $game } se prepara para jugar.
news-claim = Alguien pide un lugar en tu mesa de { $game }.
news-ended =
    { $count ->
        [0] Tu partida de { $game } terminó.
        [one] Tu partida de { $game } terminó. ¡Ganó { $names }!
       *[other] Tu partida de { $game } terminó. ¡Ganaron { $names }!
    }
result-play-for-real = Ahora juega de verdad
same-deal = Repetir el reparto
step-through = Ver paso a paso
download-record = Guardar registro
open-record = Abrir un registro o partidas guardadas
saved-opened = Partidas agregadas: { $games }. Mesas agregadas: { $tables }.
saved-classes-opened = Clases agregadas: { $count }.
saved-no-room = Quedaron fuera, para no perder nada de este dispositivo: { $count }. Quita algunas partidas y abre el archivo de nuevo.
saved-left-out = No se pudieron abrir: { $count }.
refused-saved-damaged = Este archivo, o una parte, está cortado o dañado.
refused-saved-newer = Un Lemontable más nuevo guardó este archivo. Ábrelo con ese.
refused-saved-encoding = Otro programa guardó este archivo con otra codificación. Ábrelo allí y guárdalo como UTF-8.
my-games = Mis partidas
my-games-none = Las partidas que termines en este dispositivo aparecerán aquí.
my-games-forget = Borrar de este dispositivo
my-games-forgotten = Se borró { $game } de este dispositivo.
my-games-undo = Deshacer
replay-seat = Punto de vista
replay-spectator = Como espectador
replay-position = Momento de la partida
replay-first = Principio
replay-back = Un paso atrás
replay-next = Un paso adelante
replay-last = Final
replay-play = Reproducir
replay-pause = Pausar
replay-cut = Este registro se cortó en la línea { $line }, así que termina ahí.

## When phones cannot connect

# One line of plain text, since old-browser.js reads it without Fluent.
old-browser = Este navegador es demasiado antiguo para Lemontable, y puede que los juegos no funcionen. Actualízalo, o usa otro dispositivo. Necesitas al menos Chrome 108, Firefox 121, o Safari o iOS 15.5.

help-link = Ayuda para conectarse
help-listening = 1. Deja entrar a los teléfonos
help-listening-text = Al principio solo puede jugar la computadora que ejecuta Lemontable. En esa computadora, abre una mesa y toca «Dejar entrar teléfonos», o inicia Lemontable con --lan.
help-network = 2. Usa la misma red wifi
help-network-text = Todos los dispositivos deben estar en la misma red que esa computadora. Apaga los datos móviles y cualquier VPN, y evita las redes de invitados. Escribe la dirección tal como aparece, con http:// y no https://.
help-firewall = 3. Permítelo en el cortafuegos
help-firewall-text = Si la computadora pregunta si Python puede aceptar conexiones, di que sí. En Windows, marca la red como Privada y permite Python en Seguridad de Windows, en Firewall. En un Mac, busca en Ajustes del Sistema, en Red y luego Firewall.
help-school = 4. En la wifi de la escuela o del hotel, usa un punto de acceso
help-school-text = Muchas redes compartidas impiden que los dispositivos se vean entre sí. Activa un punto de acceso en un teléfono o en la computadora, o lleva un router pequeño, y conecta todos los dispositivos a esa red. No necesita internet. La mayoría de los teléfonos admiten solo unos diez dispositivos.
help-sockets = La página se abre, pero la mesa no
help-sockets-text = Un proxy o un filtro está bloqueando los WebSockets. Pide a quien administra la red que los permita para esta dirección, o usa un punto de acceso.
help-seat = Perdí mi asiento
help-seat-text = Vuelve a abrir la mesa en el mismo navegador y estarás de vuelta. En otro dispositivo, escribe el código de la mesa y toca «Soy yo» junto a tu nombre; el anfitrión te dejará entrar.

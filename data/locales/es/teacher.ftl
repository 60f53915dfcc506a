### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-help = Mira los juegos y cómo empezarlos
    .about = Un juego u otra parte del bot
command-leaderboard = Mira quién tiene más puntos
    .period = Qué periodo contar (esta semana, si lo omites)
    .game = Qué juego contar (todos los puntos, si lo omites)
    .by = Si se clasifican miembros o equipos (miembros, si lo omites)
command-profile = Mira mascotas, victorias y puntos
    .member = De quién es el perfil (el tuyo, si lo omites)
command-privacy = Elige qué ven los demás, y descarga o borra tus datos
command-privacy-export = Descarga todos tus datos de este servidor
command-privacy-delete = Borra tus datos de este servidor
command-privacy-settings = Sal de las clasificaciones o desactiva los retos
    .ranked = Si apareces en las clasificaciones
    .challenges = Si los demás pueden retarte a duelos
command-class = Administra los juegos de tu clase
command-class-settings = Mira los ajustes o cambia algunos
    .time-zone = La zona horaria de la clase, que decide cuándo empieza el día
    .add-channel = Añade un canal a la lista de canales de juegos. Solo se podrá jugar en los de la lista
    .remove-channel = Quita un canal de la lista de canales de juegos
    .all-channels = Vacía la lista de canales de juegos, para que se pueda jugar en todos
    .energy = Cuántos combates salvajes puede tener un miembro al día
    .points-cap = El máximo de puntos que un miembro puede ganar jugando cada día
    .war-moves = Cuántas jugadas de guerra puede hacer un miembro al día
    .goblins-hunt = Regla extra: los duendes matan a los elfos sin escudo
    .private-battles = Muestra los combates salvajes solo a quien los juega
    .leaderboards = Si /leaderboard funciona
    .nicknames = Nombres que eligen los miembros: filtered rechaza groserías, free permite todos, off los oculta
    .credit-days = Cuántos días hay que responder las preguntas para que una semana cuente para la nota
    .credit-weeks = Cuántas semanas dan la nota máxima
    .language = El idioma de los mensajes que ve toda la clase
    .credit-points = Cuántos puntos vale la nota máxima en tu libro de calificaciones
command-class-pause = Detén todos los juegos, durante una clase o un examen
    .minutes = Durante cuántos minutos
command-class-resume = Termina una pausa antes de tiempo
command-class-mute = Impide que un miembro juegue durante un tiempo
    .member = El miembro
    .minutes = Durante cuántos minutos. Con 0 puede volver a jugar
command-class-award = Da XP a la mascota activa de un miembro, o da o quita puntos
    .member = El miembro
    .xp = XP para su mascota activa. Con 13300 evoluciona una mascota nueva
    .points = Los puntos que das. Un número negativo quita puntos
    .reason = El motivo, que se guarda en el registro del profesorado
command-class-rename = Cambia el nombre de una mascota o criatura de la arena. El miembro no podrá reusar el anterior
    .member = El miembro
    .pet = Una de sus mascotas, o su criatura de la arena
    .nickname = Su nuevo nombre
command-class-erase = Borra los datos de un miembro, tras pedir confirmación
    .member = El miembro. Si ya se fue, pega su ID de /class report
command-class-report = Descarga la participación de esta temporada, o las notas para tu libro de calificaciones
    .format = weeks (si lo omites) muestra quién jugó. canvas y moodle dan notas para importar
    .team = Solo los miembros de este equipo
command-class-season = Mira la clasificación final y empieza una nueva temporada
    .erase = Borra también las mascotas, los puntos y el historial de todos los miembros
command-class-log = Mira qué cambió el profesorado y quién lo hizo

teacher-help-title = Te damos la bienvenida a Menagerie
teacher-help-embeds-off = -# ¿No ves texto abajo? En los ajustes de **Chat** de Discord, activa **Mostrar contenido incrustado**.
teacher-help-start = **Empieza con** /today. Muestra tus actividades, y son unos cinco minutos al día.
teacher-help-teaches = Los juegos enseñan la herencia en Java: subclases, sobrescritura y qué método se ejecuta en realidad.
teacher-help-button = Empezar mi día
teacher-help-more = Los botones grises explican cada parte.
teacher-help-commands = -# También puedes escribir { $commands }
teacher-help-title-learn = 📘 Java
teacher-help-title-war = ⚔️ Guerra
teacher-help-title-pets = 🐾 Mascotas
teacher-help-title-tiles = 🀄 Fichas
teacher-help-title-you = 🏅 Tú
teacher-help-title-staff = 🔧 Profes
teacher-help-about-learn = Responde preguntas sobre programas cortos, escribe y repara clases, o ejecuta el Java que escribas.
teacher-help-about-war = Dragones, elfos, genios y goblins libran una sola guerra para todo el servidor. Cualquiera puede jugar los siguientes turnos o predecir quién caerá.
teacher-help-about-pets = Adopta una mascota y gana combates para subirla de nivel. En el nivel 20 puede evolucionar y tomar un elemento.
teacher-help-about-tiles = Quita parejas de fichas libres hasta vaciar el tablero, a solas o con todo el canal.
teacher-help-about-you = Mira tus puntos y tu nota de participación, y decide qué guarda y qué muestra el bot de ti.
step-class-settings = Ajustes
step-class-course = Plan del curso
step-class-content = Preguntas y tareas
step-class-resume = Terminar la pausa
step-class-schedule = Publicación diaria
step-class-report = Informe
step-class-log = Registro
step-class-insight = Qué cuesta
teacher-help-about-staff = Elige la zona horaria en los ajustes, planifica el curso y activa la publicación diaria. Al final del curso, el informe da las notas.

teacher-leaderboard-button = Clasificación
teacher-period-week = Esta semana
teacher-period-season = Esta temporada
teacher-period-all = Desde siempre
teacher-during-week = esta semana
teacher-during-season = esta temporada
teacher-during-all = desde siempre
teacher-leaderboard-title = Clasificación · { $period }
teacher-leaderboard-title-game = Clasificación · { $period } · { $game }
teacher-leaderboard-footer = { $page } · temporada { $season } · las semanas empiezan el lunes
teacher-standing =
    { $points ->
        [one] { $place } **{ $name }** · { $points } punto
       *[other] { $place } **{ $name }** · { $points } puntos
    }
teacher-standing-brief = { $place } { $name } · **{ $points }**
teacher-own-place =
    { $points ->
        [one] { $name } está en el **puesto { $place }** de { $count }, con { $points } punto.
       *[other] { $name } está en el **puesto { $place }** de { $count }, con { $points } puntos.
    }
teacher-own-unranked = { $name } no aparece en la clasificación. Para cambiarlo, usa /privacy settings.
teacher-own-no-points = { $name } aún no tiene puntos aquí. Para ganarlos, empieza con /today.

teacher-profile-of-bot = Los bots no juegan. Elige a un miembro, u omite `member` para ver tu propio perfil.
teacher-profile-days =
    { $days ->
        [one] Ha jugado **{ $days } día**.
       *[other] Ha jugado **{ $days } días**.
    }
teacher-profile-record = Resultados
teacher-profile-points = Puntos
teacher-total-week = { $points } esta semana
teacher-total-season = { $points } esta temporada
teacher-total-all = { $points } en total

teacher-cancelled = Cancelado. No se cambió nada.
teacher-privacy-link = Lee cómo se usan tus datos: { $link }
teacher-privacy-title = Tu privacidad
teacher-ranked-on = **Clasificación:** sí. Apareces en las clasificaciones.
teacher-ranked-off = **Clasificación:** no. No apareces en las clasificaciones, y solo tú y el profesorado ven tus puntos totales.
teacher-challenges-on = **Retos:** activados. Los demás pueden retarte a duelos.
teacher-challenges-off = **Retos:** desactivados. Nadie puede retarte.
teacher-turn-ranked-off = Salir de la clasificación
teacher-turn-ranked-on = Entrar en la clasificación
teacher-turn-challenges-off = Desactivar desafíos
teacher-turn-challenges-on = Activar desafíos
teacher-export =
    Aquí están todos los datos que Menagerie guarda sobre ti en este servidor. **Abre `my-data.txt` para leerlos.** El archivo `my-data.json` tiene todos los detalles, en un formato para programas.
    Para borrar tus datos, usa /privacy delete.
teacher-erase-title = ¿Borrar tus datos?
teacher-erase-warning = Esto borra tus mascotas, puntos, respuestas, nota de participación, ID de estudiante vinculado y días jugados en este servidor, y te quita del informe de tu docente. **No se puede deshacer.** Los demás miembros conservan sus partidas.
teacher-erase-kept = Hasta que termine el día, Menagerie recuerda cuánto has usado de los límites de hoy. Si te silenciaron, eso sigue hasta que se cumpla el plazo. Para guardar antes una copia de tus datos, usa /privacy export.
teacher-erase-button = Borrar mis datos
teacher-erased = Se borraron tus datos de este servidor. Si vuelves a jugar, empiezas desde cero.
teacher-nothing-to-erase = No tienes datos en este servidor, así que no hay nada que borrar. Consulta /help para jugar.
teacher-member-has-no-data = { $name } no tiene datos en este servidor, así que no hay nada que borrar. Para ver quién ha jugado, usa /class report.
teacher-erase-member-title = ¿Borrar los datos de este miembro?
teacher-erase-member-warning = Esto borra el nombre, las mascotas, los puntos, las respuestas, la nota de participación, el ID de estudiante vinculado y los días jugados de **{ $name }**, y quita a esa persona de tu informe. **No se puede deshacer.** Los demás miembros conservan sus partidas.
teacher-erase-member-advice = Si usas el informe para calificar, guarda antes una copia con /class report.
teacher-erase-member-button = Borrar sus datos
teacher-member-erased = Se borraron los datos de ese miembro. Queda anotado en /class log, sin su nombre.

teacher-settings-title = Ajustes de la clase
teacher-settings-line = **{ $label }:** { $value }
teacher-settings-line-changed = **{ $label }:** { $value } ✅ cambiado
teacher-all-channels = todos
teacher-meaning-time-zone = `time-zone` Los días y las semanas empiezan a medianoche en esta zona horaria.
teacher-zone-not-chosen = ⚠️ Nadie la ha elegido aún. La nota y la publicación diaria necesitan la tuya.
teacher-meaning-channels = `add-channel` También se puede jugar en los hilos de estos canales.
teacher-meaning-energy = `energy` Los combates salvajes que cada miembro puede tener al día.
teacher-meaning-points-cap = `points-cap` Los puntos que cada miembro puede ganar jugando al día.
teacher-meaning-war-moves = `war-moves` Las jugadas que cada miembro puede hacer al día. El profesorado no tiene límite.
teacher-meaning-goblins-hunt = `goblins-hunt` Si está activado, los duendes pueden matar a los elfos sin escudo.
teacher-meaning-private-battles = `private-battles` Si está activado, un combate salvaje solo lo ve quien lo juega, y el canal no se llena de mensajes.
teacher-meaning-leaderboards = `leaderboards` Los puntos se siguen contando aunque esté desactivado.
teacher-meaning-nicknames = `nicknames` Se aplica a los nombres que los miembros ponen a mascotas y criaturas de la arena. `filtered` rechaza groserías en inglés, `free` permite cualquier nombre y `off` los oculta todos.
teacher-meaning-credit-days = `credit-days` Una semana cuenta para la nota si el miembro responde las preguntas diarias este número de días.
teacher-meaning-credit-weeks = `credit-weeks` Este número de semanas da la nota máxima.
teacher-meaning-credit-points = `credit-points` Las notas se dan sobre este número. Pon lo que vale la tarea en tu libro de calificaciones.
teacher-meaning-language = `language` Los mensajes que ven todos usan este idioma. Un mensaje privado usa el idioma de Discord de quien lo lee.
teacher-settings-how = Para cambiar un ajuste, usa /class settings con su opción, por ejemplo `energy:15`.
teacher-settings-menu = Ver cómo cambiar un ajuste
teacher-turn-on = Activar
teacher-turn-off = Desactivar
teacher-settings-footer = Temporada { $season }
teacher-lowers-title = ¿Bajar estas notas?
teacher-lowers-scores =
    { $count ->
        [one] La nueva regla vale para toda la temporada, así que **bajaría la nota de { $count } miembro**.
       *[other] La nueva regla vale para toda la temporada, así que **bajaría la nota de { $count } miembros**.
    }
teacher-lowers-most = La mayor bajada es de { $before } a { $after }. Las temporadas terminadas no cambian.
teacher-lowers-button = Cambiar la regla
teacher-losses-title = ¿Cambiar esta regla?
teacher-settings-outdated = Un juego cambió desde que se te preguntó, así que no se cambió nada. Vuelve a usar /class settings.
teacher-settings-paused = ⏸️ Los juegos están en pausa y se reanudan { $when }.
teacher-lost-last-channel = ⚠️ Se eliminó el último canal de juegos, así que se puede jugar en todos los canales. Usa `add-channel` para elegir otro, o `all-channels:True` para dejarlo así.
teacher-lost-channel = ⚠️ Se eliminó un canal de juegos, así que ya no está en la lista. Usa `add-channel` para elegir otro.
teacher-channel-not-listed = Ese canal no está en la lista de canales de juegos. Para ver la lista, usa /class settings. Para añadir un canal, usa `add-channel`.
teacher-channels-needed = Para permitir los juegos solo en algunos canales, usa `add-channel` con cada uno.
teacher-channels-full = La lista de canales de juegos está llena, con { $most } canales. Quita antes uno con `remove-channel`.

teacher-time-and-wait = { $time } ({ $wait })
teacher-paused =
    Los juegos están en pausa hasta el { $until }. Luego se reanudan solos. Para reanudarlos antes, usa /class resume.
    Se avisa a la clase en este canal, en el de la publicación diaria y en cada canal de juegos de la lista. Quien esté en otro canal verá el aviso al intentar jugar.
teacher-paused-news = ⏸️ Todos los juegos están en pausa hasta el { $until }. Sus plazos se detienen durante la pausa.
teacher-paused-credit = Mientras tanto no hay preguntas diarias. El profesorado decide si una semana en pausa cuenta para tu /credit.
teacher-resumed = Los juegos se reanudaron. Para pausarlos, usa /class pause.
teacher-resumed-news = ▶️ Vuelven los juegos, y siguen donde se quedaron. Consulta /help para jugar.
teacher-muted = **{ $name }** no puede jugar hasta el { $until }. Para que pueda jugar antes, usa /class mute con 0 minutos.
teacher-unmuted = **{ $name }** puede volver a jugar.

teacher-award-empty = Indica el premio. Escribe un número en `xp`, en `points` o en ambos.
teacher-award-title = Premio
teacher-award-gains =
    { $points ->
        [one] **{ $name }** gana **{ $points } punto**.
       *[other] **{ $name }** gana **{ $points } puntos**.
    }
teacher-award-loses =
    { $points ->
        [one] **{ $name }** pierde **{ $points } punto**.
       *[other] **{ $name }** pierde **{ $points } puntos**.
    }
teacher-award-reason = Motivo: { $reason }
teacher-award-next = Este premio queda guardado en /class log. Mira el resultado con /profile.

teacher-report =
    { $members ->
        [one] Este archivo muestra quién jugó esta temporada: { $members } miembro, con una fila por semana. La columna `games` cuenta una sola vez cada partida en la que participó el miembro.
       *[other] Este archivo muestra quién jugó esta temporada: { $members } miembros, con una fila por semana. La columna `games` cuenta una sola vez cada partida en la que participó el miembro.
    }
teacher-final-title = Temporada { $season }: clasificación final
teacher-final-more = …y { $count } más.
teacher-final-empty = No hay nadie en la clasificación.
teacher-season-question = **¿Terminar la temporada { $season }?** Los puntos de temporada y las notas de participación vuelven a cero. La lista de criaturas, las especies y los ajustes se conservan.
teacher-season-files =
    { $count ->
        [one] Los archivos contienen el registro de la temporada { $seasons }.
       *[other] Los archivos contienen los registros de las temporadas { $seasons }.
    }
teacher-season-no-files = Nadie ha jugado, así que no hay informe que guardar.
teacher-season-contested =
    { $count ->
        [one] ⚠️ Hay { $count } ID de estudiante en disputa. Resuélvelo con /class report antes de terminar la temporada.
       *[other] ⚠️ Hay { $count } ID de estudiante en disputa. Resuélvelos con /class report antes de terminar la temporada.
    }
teacher-season-will-erase = ⚠️ **Se borrarán las mascotas, los puntos y el historial de todos los miembros. No se puede deshacer.** También se borran la lista de clase y los ID de estudiante vinculados. Se conservan las opciones de privacidad de los miembros, y los nombres del profesorado siguen en el registro.
teacher-season-will-keep = Las notas de esta temporada ya no podrán cambiar. Los miembros conservan sus mascotas y sus puntos totales.
teacher-season-will-send = Primero recibirás los archivos en un mensaje directo, donde se conservan. No se borra nada hasta que lleguen.
teacher-season-direct = **Guarda estos archivos.** Pediste en { $channel } terminar la temporada { $season } y borrar los datos de la clase. Después serán el único registro de quién jugó y de su nota.
teacher-season-not-sent = **No se borró nada y la temporada no ha terminado.** Discord no te entregó los archivos en un mensaje directo.
teacher-season-files-changed = **No se borró nada y la temporada no ha terminado.** Las notas cambiaron desde que recibiste los archivos, así que aquí están los nuevos.
teacher-season-save-first = Descarga ahora cada archivo de este mensaje, porque desaparece al cerrar Discord. Si no tiene archivos, Discord está rechazando las subidas: inténtalo más tarde.
teacher-season-saved-button = Ya los guardé. Borrar
teacher-season-end-button = Terminar temporada
teacher-season-erase-button = Terminar y borrar
teacher-season-already-ended = La temporada { $season } ya terminó. Mira la nueva con /leaderboard.
teacher-season-ended = Terminó la temporada { $season } y empezó la { $next }.
teacher-season-attached = **Guarda estos archivos.** Para volver a obtener las notas, usa /class report y pulsa el botón de la temporada.
teacher-season-sent = Estos archivos son ahora el único registro. También los tienes en un mensaje directo.
teacher-season-erased = Se borraron las mascotas, los puntos y el historial de todos los miembros.
teacher-season-news = Empieza la temporada { $next }. Consulta /help para jugar.
teacher-season-erased-news = El profesorado borró las mascotas, los puntos y el historial de todos los miembros. Tus opciones de privacidad se conservan.

teacher-log-title = Registro del profesorado
teacher-log-empty = El registro está vacío. Cuando el profesorado cambie algo, por ejemplo con /class settings, aparecerá aquí.
teacher-log-footer = { $page } · lo más reciente primero
teacher-log-by = { $time } **{ $who }**
teacher-log-by-about = { $time } **{ $who }** → **{ $subject }**
teacher-log-bot = Menagerie
teacher-log-former-member = Un antiguo miembro

log-awarded = Otorgó { $amounts }.
log-awarded-with-reason = Otorgó { $amounts }. Motivo: { $reason }
log-amount-xp = { $xp } XP
log-amount-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
log-member-erased = Borró los datos de un miembro.
log-season-ended = Terminó la temporada { $season }.
log-season-ended-and-erased = Terminó la temporada { $season } y borró las mascotas, los puntos y el historial de todos los miembros.
log-all-channels-allowed = Permitió los juegos en todos los canales.
log-first-channel-added = Permitió los juegos solo en { $channel }.
log-channel-added = Permitió los juegos en { $channel }.
log-channel-removed = Desactivó los juegos en { $channel }.
log-settings-changed = Cambió los ajustes. { $changes }.
log-new-value = { $label }: { $value }
log-value-on = sí
log-value-off = no
log-value-auto-language = Automático
log-setting-language = Idioma
log-setting-time-zone = Zona horaria
log-setting-channels = Canales de juegos
log-setting-energy = Energía diaria
log-setting-points-cap = Límite diario de puntos
log-setting-war-moves = Jugadas de guerra al día
log-setting-goblins-hunt = Los duendes cazan
log-setting-private-battles = Combates salvajes privados
log-setting-leaderboards = Clasificaciones
log-setting-nicknames = Apodos
log-setting-credit-days = Días por semana para la nota
log-setting-credit-weeks = Semanas para la nota máxima
log-setting-credit-points = Puntos de la nota máxima

## Buttons that run a command

step-help = Ayuda
step-profile = Mi perfil
step-credit = Mi nota
step-privacy-export = Mis datos
step-privacy-delete = Borrar mis datos…
step-privacy-settings = Privacidad

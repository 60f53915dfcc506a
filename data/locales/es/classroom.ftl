### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

wrong-channel = Los juegos están desactivados en este canal. Juega en { $channels }.
you-are-muted = El profesorado te silenció, así que por ahora no puedes jugar.
games-are-paused = El profesorado pausó todos los juegos. Tus partidas te esperan.
not-paused = Los juegos no están en pausa. Para que un miembro silenciado vuelva a jugar, usa /class mute con 0 minutos.
bots-do-not-play = Los bots no juegan. Elige a un miembro.
leaderboards-off = El profesorado desactivó las clasificaciones aquí. Mira tus puntos con /profile.
former-player = Alguien que ya no juega
zone-fits-several = { $typed } coincide con más de una zona horaria. Indica cuál: { $zones }.
zone-unknown = { $typed } no es el nombre completo de una zona horaria. Escribe en inglés una ciudad grande cercana y elige de la lista, por ejemplo America/Bogota.
zone-needed = Elige primero la zona horaria de la clase, para que los días y las semanas terminen a tu medianoche. Usa /class settings, escribe una ciudad grande cercana en `time-zone` y vuelve a intentarlo.
date-unknown = No puedo leer { $typed } como fecha. Escríbela como { $today }, o con el nombre del mes.
date-fits-several = { $typed } puede ser { $dates }. Escríbela como { $example }, o con el nombre del mes.
date-too-far = { $date } está a más de un año de hoy. Revisa el año.

paid-points =
    { $points ->
        [0] Esto no da puntos.
        [one] Esto da **{ $points } punto**.
       *[other] Esto da **{ $points } puntos**.
    }
paid-up-to-limit =
    { $points ->
        [0] Esto no da puntos, porque ya se alcanzó el límite de hoy.
        [one] Esto da **{ $points } punto**, y con eso se alcanza el límite de hoy.
       *[other] Esto da **{ $points } puntos**, y con eso se alcanza el límite de hoy.
    }
paid-before = Esto ya dio puntos antes, así que ahora no da ninguno.

button-cancel = Cancelar
button-replace = Reemplazar
question-over = Esa pregunta ya se cerró. Si aún quieres hacerlo, usa el comando otra vez.

import-list-changed = La lista cambió desde que se te preguntó. Vuelve a importar el archivo.
import-rows =
    { $count ->
        [one] El archivo tiene { $count } fila.
       *[other] El archivo tiene { $count } filas.
    }
import-leaving =
    { $count ->
        [0] No se quitaría ningún nombre.
        [one] **Se quitaría { $count } nombre:** { $names }
       *[other] **Se quitarían { $count } nombres:** { $names }
    }
import-skipped-titles = Se omitió por ser un título: { $titles }.
import-title = línea { $line } { $text }

log-paused =
    { $minutes ->
        [one] Pausó los juegos durante { $minutes } minuto.
       *[other] Pausó los juegos durante { $minutes } minutos.
    }
log-resumed = Reanudó los juegos.
log-muted =
    { $minutes ->
        [one] Silenció al miembro durante { $minutes } minuto.
       *[other] Silenció al miembro durante { $minutes } minutos.
    }
log-unmuted = Dejó de silenciar al miembro.
log-channel-deleted = Se eliminó un canal de juegos, así que se quitó de la lista.
log-last-channel-deleted = Se eliminó el último canal de juegos, así que ahora se puede jugar en todos los canales.
log-day-unsettled = No se pudo contar un día que ya terminó, así que sus puntos de la arena y la publicación diaria están en espera. Los juegos siguen y el bot lo sigue intentando. Si esto continúa, avisa a quien administra el bot.
log-day-settled = El día que estaba en espera ya se contó y sus puntos se pagaron.
season-waits-for-day = La temporada aún no puede terminar, porque no se pudo contar uno de sus días. No se cambió nada. Vuelve a intentarlo en un minuto. Si esto continúa, avisa a quien administra el bot.
log-erased-subject = Actuó sobre un miembro cuyos datos ya se borraron.

agenda-card = Mi día
agenda-finish = Terminar mi día
agenda-next = Siguiente: { $thing }

nicknames-are-off = El profesorado desactivó los apodos en este servidor, así que no se cambió nada. No pongas nombre.
nickname-barred = El profesorado quitó ese nombre, así que no puedes volver a usarlo. Elige otro.
nickname-filtered = Ese nombre parece una palabra ofensiva, así que no se cambió nada. Elige otro. Si es un nombre normal, el profesorado puede ponerlo por ti.

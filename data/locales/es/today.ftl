### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-today = Empieza aquí: mira tus actividades de hoy, de unos cinco minutos
command-class-schedule = Publica las novedades de la clase en un canal, una vez al día
    .channel = El canal de la publicación. Al principio, es este
    .time = La hora en la zona horaria de la clase, como 9am o 14:30. Al principio, es 9am
    .off = Detiene la publicación diaria

today-title = Tu día · llevas { $done } de { $count }
today-title-done = 🎉 Completaste tu día
today-item = ⬜ { $line }
today-item-done = ✅ { $line }
today-week =
    { $points ->
        [one] 🏅 Llevas **{ $points } punto** esta semana.
       *[other] 🏅 Llevas **{ $points } puntos** esta semana.
    }
today-week-place =
    { $points ->
        [one] 🏅 Llevas **{ $points } punto** esta semana y estás en el puesto **{ $place }**.
       *[other] 🏅 Llevas **{ $points } puntos** esta semana y estás en el puesto **{ $place }**.
    }
today-team = 👥 Tu equipo es **{ $name }**.
today-team-place = 👥 Tu equipo, **{ $name }**, está en el puesto **{ $place }** de { $count }.
today-no-team = 👥 Aún no tienes equipo. Pide a tu docente el rol de tu equipo.
today-time-left = Este día termina { $when }.
today-come-back = Tu próximo día empieza { $when }.

today-post-title = ☀️ Empieza un nuevo día
today-post-invitation = Pulsa Jugar. Tu día dura unos cinco minutos.
today-post-play = Jugar
today-post-title-week = ☀️ Empieza una nueva semana
today-post-winning-teams =
    { $count ->
        [one] 🏆 **{ $names }** ganó la semana pasada, con una puntuación de { $score }.
       *[other] 🏆 **{ $names }** ganaron la semana pasada, cada uno con una puntuación de { $score }.
    }
today-post-winning-members =
    { $count ->
        [one] 🏆 En individual gana **{ $names }**, que logró más puntos que nadie la semana pasada: { $points }.
       *[other] 🏆 En individual ganan **{ $names }**, que lograron más puntos que nadie la semana pasada: { $points } por persona.
    }
today-post-teams = **Mejores equipos:** { $names }
today-post-members = **En cabeza:** { $names }
today-post-placed = { $place }{ $name }

today-schedule-title = La publicación diaria
today-schedule-off = La publicación diaria está **desactivada**. Para activarla, usa /class schedule con `channel` y `time`.
today-schedule-what = La publicación muestra la arena de ayer, la clasificación y un botón **Jugar**. Los lunes anuncia quién ganó la semana.
today-schedule-on = El bot publica en { $channel } todos los días a esta hora: **{ $time }** ({ $zone }).
today-schedule-next = Próxima publicación: { $time } ({ $wait }).
today-schedule-soon = La publicación de hoy aparecerá en menos de un minuto.
today-schedule-paused = Los juegos están en pausa, así que no se publica nada hasta que la pausa termine.
today-schedule-zone = Si tu clase no usa UTC, indica su `time-zone` con /class settings.
today-schedule-elsewhere = En ese canal no se puede jugar, así que los estudiantes tendrán que ir a { $channels }. Para permitir los juegos, usa `add-channel` en /class settings.
today-schedule-how = Para cambiarla, repite el comando con `channel` o `time`. Para detenerla, indica `off:True`.
today-bad-time = «{ $typed }» no es una hora del día. Escribe una como `9`, `9am`, `09:30` o `21.15`.
today-off-and-on = Usaste `off` y también indicaste un canal o una hora. Usa solo `off` para detener la publicación, u omítelo para cambiarla.
today-name-a-channel = La publicación diaria no puede ir en un hilo. Usa /class schedule otra vez y elige un canal en `channel`.

today-trouble-not-allowed = ⚠️ **El bot no tiene permiso para publicar en { $channel }.** En los ajustes de ese canal, dale al bot **Ver canal**, **Enviar mensajes**, **Insertar enlaces** y **Adjuntar archivos**. Luego usa /class schedule con ese `channel` para comprobarlo.
today-trouble-channel-deleted = ⚠️ **La publicación diaria se detuvo porque se eliminó su canal.** Elige otro `channel` con /class schedule.
today-trouble-bot-absent = ⚠️ **El bot no puede publicar en { $channel }, porque este servidor solo tiene sus comandos.** Pide el enlace de invitación a quien administra el bot, y añade el bot a este servidor.
today-trouble-earlier = ⚠️ **Discord no dejó que el bot hiciera su última publicación diaria en { $channel }.** Revisa los permisos del bot allí. Para intentarlo de nuevo hoy, usa /class schedule con ese `channel`.
today-trouble-unconfirmed = ⚠️ **Discord no confirmó la última publicación diaria en { $channel }.** Puede que falte. La próxima se enviará como siempre.

log-schedule-set = Programó la publicación diaria en { $channel }. Hora: { $time }.
log-schedule-off = Desactivó la publicación diaria.
log-post-not-allowed = La publicación diaria no se envió, porque el bot no tiene permiso para publicar en { $channel }. Consulta /class schedule.
log-post-channel-deleted = La publicación diaria se detuvo porque se eliminó su canal. Elige otro con /class schedule.
log-post-bot-absent = La publicación diaria no se envió a { $channel }, porque el bot no es miembro de este servidor.
log-post-unconfirmed = Discord no confirmó la publicación diaria en { $channel }, así que puede que falte.

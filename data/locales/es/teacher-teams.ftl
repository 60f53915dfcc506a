### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-class-team = Convierte un rol en equipo, o quita un equipo
    .role = El rol. Todos los miembros que lo tienen juegan para el equipo
    .remove = Quita este equipo en vez de añadirlo

teams-everyone = Todos los miembros tienen el rol @everyone, así que no puede ser un equipo. Crea un rol para cada equipo en los **Ajustes del servidor** de Discord y luego usa /class team con ese rol.
teams-already-a-team = **{ $name }** ya es un equipo. Para ver los equipos, usa /leaderboard con `by:teams`.
teams-too-many = Este servidor tiene { $most } equipos y no puede tener más. Para quitar uno, usa /class team con `remove:True`.
teams-not-a-team = **{ $name }** no es un equipo. Para ver los equipos, usa /class settings. Para añadir uno, usa /class team.
teams-title = Equipos
teams-added = **{ $name }** ahora es un equipo. Desde ahora, los puntos que ganen sus miembros también cuentan para el equipo.
teams-removed = **{ $name }** ya no es un equipo. Sus miembros conservan sus propios puntos.
teams-list = **Equipos:** { $names }
teams-add-another = Añade al menos un equipo más con /class team, para que puedan competir.
teams-first-role-counts = Quien tenga dos de estos roles juega para el que aparece antes en esta lista. Para ver quién va ganando, usa /leaderboard con `by:teams`.
teams-none = Este servidor no tiene equipos. Para convertir un rol en equipo, usa /class team.
teams-role-deleted = ⚠️ Se eliminó el rol **{ $name }**, así que ya nadie juega para ese equipo. Sus puntos siguen en la clasificación. Para añadir otro equipo, usa /class team.
teams-remove-title = ¿Quitar este equipo?
teams-remove-warning =
    { $points ->
        [one] **{ $name }** tiene { $points } punto. Si quitas el equipo, pierde ese punto y sale de la clasificación. **Esto no se puede deshacer.** Sus miembros conservan sus propios puntos y su rol.
       *[other] **{ $name }** tiene { $points } puntos. Si quitas el equipo, pierde esos puntos y sale de la clasificación. **Esto no se puede deshacer.** Sus miembros conservan sus propios puntos y su rol.
    }
teams-remove-button = Quitar el equipo
teams-already-gone = Ese equipo ya no está en la lista, así que no se cambió nada. Para ver los equipos, usa /class settings.

teams-button = Equipos
teams-members-button = Miembros
teams-leaderboard-title = Equipos · { $period }
teams-leaderboard-title-game = Equipos · { $period } · { $game }
teams-leaderboard-footer = Temporada { $season } · las semanas empiezan el lunes
teams-leaderboard-empty = Este servidor aún no tiene equipos. Tu docente puede añadirlos con /class team.
teams-standing =
    { $players ->
        [one] { $place } **{ $name }** · puntuación { $score } · { $players } jugador
       *[other] { $place } **{ $name }** · puntuación { $score } · { $players } jugadores
    }
teams-standing-empty = **{ $name }** · nadie ha jugado aún
teams-how-scored = -# La puntuación son los puntos del equipo por cada miembro clasificado que jugó. Un equipo pequeño también puede ganar.
teams-own = { $reader } juega para **{ $name }**.
teams-own-none = { $reader } no tiene equipo. Para unirte a uno, pide a tu docente el rol del equipo.
teams-last-winners =
    { $count ->
        [one] 🏆 La semana pasada ganó **{ $names }**, con una puntuación de { $score }.
       *[other] 🏆 La semana pasada ganaron **{ $names }**, cada uno con una puntuación de { $score }.
    }

log-team-added = Añadió el equipo { $name }.
log-team-removed = Quitó el equipo { $name }.
log-team-role-deleted = Se eliminó el rol { $name }, así que ya nadie juega para ese equipo.

## The profile of a member whose points are not public

teacher-profile-private = Los puntos y el historial de este miembro son privados.

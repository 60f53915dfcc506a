### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-arena = Envía una criatura a la arena de hoy y mira cómo le fue a la anterior
    .type = Tu elección secreta de hoy. Puedes cambiarla hasta que termine el día
    .name = Un nombre para tu criatura. Lo conserva de un día a otro

game-arena = Arena
arena-today-open = **Arena** · Elige una criatura para la ronda de hoy.
arena-today-picked = **Arena** · Elegiste { $icon } { $type }. El resultado llega mañana.
arena-today-again = **Arena** · { $result } Elige otra vez.
arena-today-picked-again = **Arena** · { $result } Hoy: { $icon } { $type }.
arena-record =
    { $survivals ->
        [one] Sobrevivió en { $survivals } ronda de la arena
       *[other] Sobrevivió en { $survivals } rondas de la arena
    }

arena-button-type = { $icon } { $type }
arena-button-last-round = Resultado
arena-button-my-story = Mi arena
arena-button-today = Arena de hoy
arena-button-survivors = Supervivientes
arena-button-result = Resultado de la arena
arena-button-story = Resultado
arena-button-round = Toda la ronda
arena-button-quiz = Preguntas
arena-button-name = Poner nombre
arena-name-label = El nombre de tu criatura

arena-title = La arena de hoy
arena-invitation = Elige uno, en secreto. Las criaturas de la clase luchan { $time }.
arena-invitation-named = Elige en secreto un tipo para **{ $name }**. Lucha { $time }.
arena-restarted = Hoy empezó una nueva temporada, así que se cancelaron las elecciones anteriores.
arena-picked = ✅ { $creature } lucha { $time }. Tu elección secreta es **{ $type }**, y aún puedes cambiarla.
arena-gear-not-needed = Un duende no necesita equipamiento.
arena-gear-earned = 🛡️ **Hoy tienes equipamiento**, por { $right } aciertos.
arena-gear-missed = **Hoy no tienes equipamiento**: pide { $needed } aciertos. Un duende no lo necesita.
arena-gear-to-earn = **Para ganar equipamiento**, acierta { $needed } preguntas de hoy. Llevas { $right }.
arena-type-goblin = { $icon } **Duende: { $survival } puntos** si sobrevive. No tiene defensa.
arena-type-elf = { $icon } **Elfo: { $survival } puntos** si sobrevive. Equipado, siempre lo logra.
arena-type-genie = { $icon } **Genio: { $survival } puntos** si sobrevive y, equipado, **{ $kill }** por baja.
arena-type-dragon = { $icon } **Dragón: { $survival } punto** seguro y, equipado, **{ $kill }** por baja.
arena-rules = Al terminar el día, todos atacan al azar. El equipamiento es un escudo para el elfo, una varita para el genio y, para el dragón, edad para matar. Genio y dragón matan duendes y elfos sin escudo. El dragón también mata genios, y siempre sobrevive.
arena-shares =
    { $count ->
        [one] Última ronda, { $count } jugador:
       *[other] Última ronda, { $count } jugadores:
    }
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-survived = Tu { $icon } sobrevivió: { $earned }.
arena-last-defeated = Tu { $icon } cayó: { $earned }.
arena-earned =
    { $points ->
        [one] **{ $points } punto**
       *[other] **{ $points } puntos**
    }
arena-earned-before =
    { $points ->
        [one] **{ $points } punto** para la semana pasada
       *[other] **{ $points } puntos** para la semana pasada
    }
arena-already-played = La ronda de esta fecha ya se jugó. Vuelve a elegir mañana con /arena.

arena-result-title = La arena del { $day }
arena-not-kept = Esa ronda ya no está guardada. Los resultados duran { $days } días. Únete a la ronda de hoy con /arena.
arena-summary =
    { $count ->
        [one] { $count } jugador envió una criatura.
       *[other] { $count } jugadores enviaron una criatura.
    }
arena-post = ⚔️ Lo mejor de la arena de ayer: { $best }
arena-summary-filled =
    { $count ->
        [one] { $count } jugador envió una criatura. El bot añadió { $added }.
       *[other] { $count } jugadores enviaron una criatura. El bot añadió { $added }.
    }
arena-bots-creature =
    { $type ->
        [Goblin] Duende del bot
        [Elf] Elfo del bot
        [Genie] Genio del bot
       *[Dragon] Dragón del bot
    }
arena-unnamed-creature =
    { $type ->
        [Goblin] Duende anónimo
        [Elf] Elfo anónimo
        [Genie] Genio anónimo
       *[Dragon] Dragón anónimo
    }
arena-survivor-bots = { $icon } { $name }
arena-survivor =
    { $points ->
        [one] { $icon } **{ $name }** · { $points } punto
       *[other] { $icon } **{ $name }** · { $points } puntos
    }
arena-survivor-of-member =
    { $points ->
        [one] { $icon } **{ $name }** ({ $member }) · { $points } punto
       *[other] { $icon } **{ $name }** ({ $member }) · { $points } puntos
    }
arena-survivors-more = …y { $count } más.
arena-picture = La arena después de la ronda. Los mejores supervivientes están en el centro, y las criaturas derrotadas, en gris. Supervivientes de cada tipo: { $tallies }.
arena-picture-tally = { $type } { $survivors } de { $entered }

arena-story-absent = No tuviste ninguna criatura en esta ronda.
arena-story-survived =
    { $points ->
        [one] ¡{ $creature } sobrevivió! Ganaste **{ $points } punto**.
       *[other] ¡{ $creature } sobrevivió! Ganaste **{ $points } puntos**.
    }
arena-story-defeated =
    { $points ->
        [0] { $creature } cayó y no ganó puntos. Hoy puede volver a jugar.
        [one] { $creature } cayó, pero ganaste **{ $points } punto**.
       *[other] { $creature } cayó, pero ganaste **{ $points } puntos**.
    }
arena-story-kills =
    { $kills ->
        [one] Causó { $kills } baja, que vale { $each } puntos.
       *[other] Causó { $kills } bajas, que valen { $each } puntos cada una.
    }
arena-story-equipped =
    { $type ->
        [Elf] Tus aciertos le dieron un escudo.
        [Genie] Tus aciertos le dieron una varita.
       *[Dragon] Gracias a tus aciertos tenía { $age } años, así que podía matar.
    }
arena-story-unequipped =
    { $type ->
        [Elf] No tenía escudo. Se gana con aciertos.
        [Genie] No tenía varita. Se gana con aciertos.
       *[Dragon] Tenía { $age } años y era demasiado joven para matar. Los aciertos le dan más edad.
    }
arena-story-quiet = No atacó, y nunca estuvo en peligro.
arena-story-untold =
    { $count ->
        [one] { $count } jugada más en **¿Por qué?**
       *[other] { $count } jugadas más en **¿Por qué?**
    }

export-field-arena-creatures-given-name = Nombre que le puso el bot
export-field-arena-creatures-rounds = Rondas jugadas
export-field-arena-creatures-survivals = Rondas superadas
export-field-arena-entries-type = Tipo

arena-rename-choice = { $tag } · { $name }
arena-member-has-no-creature = { $name } aún no tiene criatura en la arena, así que no se cambió nada.
arena-renamed-by-staff = La criatura de la arena ahora se llama **{ $name }**. El miembro puede elegir otro nombre, pero nunca el que quitaste.
log-arena-renamed = Cambió el nombre de la criatura de la arena de { $before } a { $after }.

## When a season ends. Staff read it before, and the class after.

arena-season-loss =
    { $count ->
        [one] El fin de la temporada cancela { $count } elección para la arena de hoy. Se puede volver a elegir con /arena.
       *[other] El fin de la temporada cancela { $count } elecciones para la arena de hoy. Se puede volver a elegir con /arena.
    }

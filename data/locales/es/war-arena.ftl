### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-arena = Envía una criatura a la arena de hoy y mira cómo le fue a la anterior
    .type = Tu elección secreta de hoy. Puedes cambiarla hasta que termine el día
    .name = Un nombre para tu criatura. Lo conserva de un día a otro

game-arena = Arena
arena-today-open = **Arena** · Elige una criatura para la ronda de hoy.
arena-today-picked = **Arena** · Elegiste { $icon } { $type }. El resultado llega mañana.
arena-record =
    { $survivals ->
        [one] Sobrevivió en { $survivals } ronda de la arena
       *[other] Sobrevivió en { $survivals } rondas de la arena
    }

arena-button-type = { $icon } { $type }
arena-button-last-round = Último resultado
arena-button-my-story = Mi resultado en la arena
arena-button-today = Arena de hoy
arena-button-survivors = Supervivientes

arena-title = La arena de hoy
arena-invitation = Elige una criatura, en secreto. Cuando termine el día ({ $time }), las criaturas de toda la clase se atacarán al azar.
arena-invitation-named = Elige un tipo para **{ $name }**, en secreto. Cuando termine el día ({ $time }), las criaturas de toda la clase se atacarán al azar.
arena-restarted = Hoy empezó una nueva temporada, así que se cancelaron las elecciones anteriores.
arena-picked = ✅ Tu criatura, { $creature }, está en la ronda de hoy. Tu elección secreta es **{ $type }**. Puedes cambiarla hasta que termine el día ({ $time }). Para cambiar el nombre, usa /arena con `name`.
arena-gear-not-needed = Un duende no necesita equipamiento, así que las preguntas de hoy no le afectan.
arena-gear-earned = 🛡️ **Hoy tienes equipamiento**, porque { $right } preguntas de hoy cuentan como acertadas.
arena-gear-missed = **Hoy no tienes equipamiento**, porque hacen falta { $needed } aciertos. Un elfo no tendría escudo, un genio no tendría varita y un dragón sería demasiado joven para matar. Un duende no necesita nada.
arena-gear-to-earn = **Para ganar equipamiento**, acierta { $needed } de las preguntas de hoy en /quiz, antes o después de elegir. Llevas { $right }.
arena-types = Lo que gana cada tipo
arena-type-goblin = { $icon } **Duende: { $survival } puntos** si sobrevive. No necesita equipamiento, pero no tiene defensa.
arena-type-elf = { $icon } **Elfo: { $survival } puntos** si sobrevive. Su equipamiento es un escudo que detiene todos los ataques.
arena-type-genie = { $icon } **Genio: { $survival } puntos** si sobrevive, y **{ $kill }** por cada baja que cause. Su equipamiento es una varita que mata duendes y elfos sin escudo.
arena-type-dragon = { $icon } **Dragón: { $survival } punto**, y **{ $kill }** por cada baja que cause. Siempre sobrevive. Con equipamiento tiene edad para matar duendes, genios y elfos sin escudo.
arena-shares =
    { $count ->
        [one] Lo que eligió { $count } jugador en la última ronda
       *[other] Lo que eligieron { $count } jugadores en la última ronda
    }
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-entry = Tu última ronda
arena-last-survived =
    { $points ->
        [one] { $icon } Tu criatura sobrevivió y ganó **{ $points } punto**.
       *[other] { $icon } Tu criatura sobrevivió y ganó **{ $points } puntos**.
    }
arena-last-defeated =
    { $points ->
        [0] { $icon } Tu criatura fue derrotada. Cada día se empieza de nuevo.
        [one] { $icon } Tu criatura fue derrotada, pero ganó **{ $points } punto** por las bajas que causó.
       *[other] { $icon } Tu criatura fue derrotada, pero ganó **{ $points } puntos** por las bajas que causó.
    }
arena-already-played = La ronda de esta fecha ya se jugó. Vuelve a elegir mañana con /arena.

arena-result-title = La arena del { $day }
arena-not-kept = Esa ronda ya no está guardada. Los resultados duran { $days } días. Únete a la ronda de hoy con /arena.
arena-summary =
    { $count ->
        [one] { $count } jugador envió una criatura: { $picks }.
       *[other] { $count } jugadores enviaron una criatura: { $picks }.
    }
arena-share-short = { $icon } { $percent }
arena-summary-filled =
    { $count ->
        [one] El bot añadió { $count } criatura suya.
       *[other] El bot añadió { $count } criaturas suyas.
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
        [Goblin] Duende sin nombre
        [Elf] Elfo sin nombre
        [Genie] Genio sin nombre
       *[Dragon] Dragón sin nombre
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
        [Elf] No tenía escudo. Se gana con aciertos en /quiz.
        [Genie] No tenía varita. Se gana con aciertos en /quiz.
       *[Dragon] Tenía { $age } años y era demasiado joven para matar. Los aciertos en /quiz le dan más edad.
    }
arena-story-quiet = No atacó, y nunca estuvo en peligro.
arena-story-untold =
    { $count ->
        [one] Pulsa **¿Por qué?** para ver también { $count } jugada anterior.
       *[other] Pulsa **¿Por qué?** para ver también { $count } jugadas anteriores.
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

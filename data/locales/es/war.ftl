### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-war = Juega la guerra de las criaturas
    .moves = Cuántas jugadas hacer. Omítelo para jugar hasta que caiga una criatura
    .gear = Quién recibe varita o escudo: decide una moneda (fate), tú (ask), siempre (always) o nunca (never)
command-creatures = Mira qué criaturas siguen vivas
    .name = El nombre de una criatura, para ver su tarjeta
command-predict = Adivina qué criatura será la próxima en caer y gana puntos
    .creature = Tu predicción. Omítela para elegir en un menú
command-roster = Elige las criaturas de la guerra
command-roster-add = Añade una criatura a la guerra en curso
    .name = Un nombre que no tenga otra criatura
    .type = Su clase
    .color = Cualquier color
    .age = Su edad en años. Un dragón puede matar si tiene 40 o más
command-roster-edit = Cambia una criatura ahora
    .name = La criatura
    .new-name = Su nuevo nombre
    .type = Su clase
    .color = Cualquier color
    .age = Su edad en años. Un dragón puede matar si tiene 40 o más
command-roster-remove = Quita una criatura ahora
    .name = La criatura
command-roster-import = Importa criaturas (name,type,color,age). Si quedan las de ejemplo, empieza otra guerra sin ellas
    .file = Un archivo .txt, .csv, .tsv o .xlsx de hasta 1 MB
    .mode = Combinar por nombre (merge, por defecto) o reemplazar todo (replace)
command-roster-export = Descarga la lista de criaturas como CSV
command-roster-reset = Empieza una nueva guerra con todas las criaturas vivas
    .seed = Un número (semilla) que fija el azar. La misma lista y la misma semilla dan la misma guerra

game-war = Guerra
war-record-predictions =
    { $count ->
        [one] { $count } predicción acertada
       *[other] { $count } predicciones acertadas
    }

war-name = Guerra { $war }
war-type-Dragon = Dragón
war-type-Elf = Elfo
war-type-Genie = Genio
war-type-Goblin = Duende
war-type-Troll = Trol
war-type-Phoenix = Fénix
war-type-Vampire = Vampiro
war-type-Medusa = Medusa
war-type-Hydra = Hidra
war-type-Knight = Caballero
war-type-Ghost = Fantasma
war-type-Unicorn = Unicornio

war-button-past-wars = Guerras pasadas
war-button-play = 5 jugadas en público
war-button-all-creatures = Ver criaturas
war-button-play-until = Jugar en público hasta una baja
war-button-download = Descargar
war-button-give = Dar
war-button-refuse = No dar
war-button-coin = Lanzar una moneda
war-button-more = 5 jugadas más
war-button-until = Hasta una baja
war-button-why = ¿Por qué?
war-button-remove-samples = Quitar ejemplos
war-button-start-new = Empezar otra guerra
war-button-new = Nueva guerra
war-button-details = Detalles
war-button-back = Volver
war-button-record = Historial
war-button-rules = Reglas
war-button-predict = Predecir

war-fighter = { $icon } **{ $name }**
war-with-wand = { $creature } (con varita)
war-without-wand = { $creature } (sin varita)
war-with-shield = { $creature } (con escudo)
war-without-shield = { $creature } (sin escudo)
war-attack = `{ $move }` { $attacker } ataca a { $victim }.
war-move-falls = 💥 **¡{ $victim } cae!**
war-move-is-blocked = Bloqueado.
war-move-is-failed = Falla.
war-move-is-stumbled = 🌀 ¡Un tropiezo! Nada cambia.
war-moves-untold =
    { $count ->
        [one] { $count } jugada más en **¿Por qué?**
       *[other] { $count } jugadas más en **¿Por qué?**
    }

war-lead-nobody = **Esta vez no cae nadie.**
war-lead-one = 💥 **¡{ $attacker } derrota a { $victim }!**
war-lead-several = 💥 **Caen { $count } criaturas:** { $names }.
war-speech = { $icon } *«{ $words }»*
war-champion =
    { $count ->
        [one] 👑 ¡{ $names } gana el título de la guerra { $war }!
       *[other] 👑 ¡{ $names } comparten el título de la guerra { $war }!
    }
war-champion-picture = { $name } ({ $type }) lleva la corona entre las criaturas que cayeron antes.
war-end-standing =
    { $moves ->
        [one] Tras { $moves } jugada, nadie puede derrotar a nadie.
       *[other] Tras { $moves } jugadas, nadie puede derrotar a nadie.
    }
war-end-last-to-fall =
    { $moves ->
        [one] Tras { $moves } jugada solo quedan inmortales. { $name } cayó al final.
       *[other] Tras { $moves } jugadas solo quedan inmortales. { $name } cayó al final.
    }
war-end-truce = Hace tanto que no cae nadie que los supervivientes pactan una tregua, tras { $moves } jugadas.
war-predict-placed-unknown = Predices que la próxima criatura en caer será **{ $name }**. Con tipos nuevos en la guerra no se conocen las probabilidades, así que toda elección da los mismos puntos.
war-odds-unknown =
    { $points ->
        [one] probabilidad desconocida · { $points } punto
       *[other] probabilidad desconocida · { $points } puntos
    }

war-title-begins = Empieza la guerra { $war }
war-title-move = Guerra { $war } · jugada { $move }
war-title-moves = Guerra { $war } · jugadas { $first } a { $last }
war-title-over = Terminó la guerra { $war }
war-title-impossible = No puede haber guerra
war-all-alive = Todas las criaturas están vivas.
war-how-it-works = En cada jugada, una criatura al azar ataca a otra. Quien cae sale de la guerra.
war-first-rule = Las criaturas atacan al azar.
war-rules-types = Los dragones nunca caen, y matan desde los { $age } años. Un genio necesita varita para matar. Un escudo protege a un elfo. Una moneda decide quién los recibe.
war-rules-end = Cuando ya nadie puede caer, gana el superviviente mortal con más bajas causadas o, si no hay, quien cayó al final.
war-rules-predict = Predice quién caerá ahora para ganar puntos. Lo menos probable da más, y fallar no cuesta nada.
war-played-by = Jugó { $name }
war-played-with = Jugó { $name } · { $gear }
war-gear-ask = los jugadores deciden quién recibe varita o escudo
war-gear-always = siempre se dan varitas y escudos
war-gear-never = nunca se dan varitas ni escudos
war-end-over =
    { $moves ->
        [one]
            { $survivors ->
                [one] 🏆 Tras { $moves } jugada, ya nadie puede derrotar a nadie. Gana la única criatura superviviente.
               *[other] 🏆 Tras { $moves } jugada, ya nadie puede derrotar a nadie. Los supervivientes comparten la victoria.
            }
       *[other]
            { $survivors ->
                [one] 🏆 Tras { $moves } jugadas, ya nadie puede derrotar a nadie. Gana la única criatura superviviente.
               *[other] 🏆 Tras { $moves } jugadas, ya nadie puede derrotar a nadie. Los supervivientes comparten la victoria.
            }
    }
war-end-all-shields = Con `gear:always` no puede caer nadie, porque ya solo se puede derrotar a los elfos y todos tendrían escudo. Pulsa el primer botón de abajo para que decida una moneda.
war-end-no-wands = Con `gear:never` no puede caer nadie, porque ningún genio tendría varita. Pulsa el primer botón de abajo para que decida una moneda.
war-end-nobody-fell = Nadie cayó en { $count } jugadas, que es el máximo que puedes hacer de una vez. Puedes volver a jugar.
war-end-daily-limit = Esa fue tu última jugada de guerra de hoy. Los demás aún pueden jugar.
war-too-few = Una guerra necesita dos criaturas, y esta lista { $count ->
        [0] no tiene ninguna
       *[other] solo tiene una
    }. El profesorado puede añadir más con /roster add o /roster import.
war-no-kill-possible = Ninguna criatura de esta lista puede matar a otra. Una guerra necesita un atacante (un genio, o un dragón de { $age } años o más) y una víctima (un elfo o un duende). El profesorado puede añadirlos con /roster add.

war-survivors = Supervivientes ({ $count } de { $total })
war-survivors-more = …y { $count } más en **Detalles**.
war-creature-line =
    { $kills ->
        [0] { $type }
        [one] { $type } · { $kills } baja
       *[other] { $type } · { $kills } bajas
    }
war-winners-survived = Siguen con vida, sin contar dragones
war-winners-last-to-fall = Última criatura en caer
war-winners-most-kills = Más bajas causadas
war-winners-killers =
    { $kills ->
        [one] { $names } ({ $kills } baja)
       *[other] { $names } ({ $kills } bajas)
    }

war-question-attack = ❓ { $attacker } va a atacar a { $victim }.
war-question-wand = **¿Dar una varita a { $name }?** Un genio la necesita para matar.
war-question-shield = **¿Dar un escudo a { $name }?** Detiene a cualquier atacante.
war-question-who = Decide **{ $name }**. Cualquiera podrá responder a partir de esta hora: { $time } ({ $wait }).
war-question-over = Esa pregunta ya se cerró. Sigue jugando con /war.
war-question-not-yours = { $name } tiene un minuto para decidir sobre una varita o un escudo. Después, cualquiera puede responder.

war-is-over = La guerra { $war } ya terminó. Juega la nueva con /war.
war-already-running = Ya hay una guerra en curso. Juégala con /war.
war-coin-required = Otros jugadores tienen predicciones abiertas, así que una moneda decide quién recibe varita o escudo hasta que caiga una criatura. Usa /war sin la opción `gear`.
war-no-moves-left =
    { $count ->
        [one] Ya hiciste { $count } jugada de guerra, tu límite de hoy. Aún puedes usar /predict mientras juegan los demás.
       *[other] Ya hiciste tus { $count } jugadas de guerra de hoy. Aún puedes usar /predict mientras juegan los demás.
    }

war-why-title = Por qué pasó así
war-why-lab = Para ver el Java y cada método que se ejecuta, prueba cualquier ataque con /lab war.
war-why-fell = 💥 **La víctima cae.** `{ $attackerType }.kill()` llama al `die()` de la víctima. `{ $victimType }` no tiene defensa. Hereda `MagicalCreature.die()`, que pone `alive` en false.
war-why-fell-no-shield = 💥 **La víctima cae.** `{ $attackerType }.kill()` llama al `die()` de la víctima. El elfo no tiene escudo, así que `Elf.die()` llama a `MagicalCreature.die()`, que pone `alive` en false.
war-why-no-license = **El ataque falla.** Los elfos y los duendes no pueden matar. `{ $attackerType }` usa `MagicalCreature.kill()`, que siempre se niega.
war-why-too-young = **El ataque falla.** Un dragón de menos de { $age } años no puede matar. `Dragon.kill()` sobrescribe `MagicalCreature.kill()` y comprueba primero la edad.
war-why-rule-no-wand = **El ataque falla.** Un genio necesita una varita. `Genie.kill()` sobrescribe `MagicalCreature.kill()` y comprueba primero si tiene varita.
war-why-rule-fellow-genie = **El ataque falla.** Un genio nunca mata a otro genio. `Genie.kill()` sobrescribe `MagicalCreature.kill()` y comprueba la clase de la víctima.
war-why-rule-immortal = **Ataque bloqueado.** Nadie mata a un dragón. `Dragon.die()` sobrescribe `MagicalCreature.die()` y siempre se niega.
war-why-rule-shield = **Ataque bloqueado.** Un escudo detiene a cualquier atacante. `Elf.die()` sobrescribe `MagicalCreature.die()` y comprueba primero si tiene escudo.

war-record-title = Historial de la guerra { $war }
war-record-empty = Aún no hay jugadas. Haz algunas con /war.
war-record-footer = { $page } · El historial guarda todas las derrotas y las últimas { $kept } jugadas.
war-record-file =
    { $count ->
        [one] Este archivo tiene { $count } jugada de la guerra { $war }. El historial guarda todas las derrotas y las últimas { $kept } jugadas.
       *[other] Este archivo tiene { $count } jugadas de la guerra { $war }. El historial guarda todas las derrotas y las últimas { $kept } jugadas.
    }
war-moves-too-old = Esas jugadas son demasiado antiguas y ya no están en el historial. Sigue jugando con /war.
war-not-kept = La guerra { $war } ya no está guardada. Mira la guerra en curso con /creatures.
war-results-title = Guerras pasadas
war-results-none = Aún no se ha jugado ninguna guerra hasta el final. Sigue jugando con /war.
war-results-heading =
    { $moves ->
        [one]
            { $survivors ->
                [one] Guerra { $war } · { $moves } jugada · { $survivors } superviviente
               *[other] Guerra { $war } · { $moves } jugada · { $survivors } supervivientes
            }
       *[other]
            { $survivors ->
                [one] Guerra { $war } · { $moves } jugadas · { $survivors } superviviente
               *[other] Guerra { $war } · { $moves } jugadas · { $survivors } supervivientes
            }
    }
war-results-line = { $heading }: { $names }
war-results-champion = 👑 { $names }

war-creatures-title = Las criaturas de la guerra { $war }
war-creatures-so-far =
    { $count ->
        [one] Esta guerra lleva { $count } jugada.
       *[other] Esta guerra lleva { $count } jugadas.
    }
war-creatures-over =
    { $count ->
        [one] Esta guerra terminó tras { $count } jugada.
       *[other] Esta guerra terminó tras { $count } jugadas.
    }
war-creatures-survivors = Supervivientes ({ $count })
war-creatures-fallen = Criaturas caídas ({ $count })
war-creature-sample = { $line } · ejemplo
war-creatures-menu = Abrir la tarjeta de una criatura
war-creature-gone = Esa criatura ya no está en la guerra. Mira las demás con /creatures.
war-card-state = Estado
war-card-alive = Con vida
war-card-fallen = Cayó
war-card-defeated = Cayó ante **{ $attacker }** en la jugada { $move }
war-card-kills = Bajas causadas
war-card-footer-sample = Guerra { $war } · criatura de ejemplo
war-no-such-creature = No hay ninguna criatura llamada { $name }.
war-see-creatures = Míralas todas con /creatures.

war-chance = { $ways }/{ $outOf } ({ $percent })
war-odds =
    { $points ->
        [one] { $chance } · { $points } punto
       *[other] { $chance } · { $points } puntos
    }
war-predict-menu = Predice quién caerá ahora
war-predict-question = ¿Quién caerá ahora?
war-predict-no-choice = Ya solo puede caer una criatura, así que no hay nada que predecir. Sigue jugando con /war.
war-predict-title = Predicción hecha
war-predict-placed = Predices que la próxima criatura en caer será **{ $name }**. La probabilidad es **{ $chance }**.
war-predict-prize =
    { $points ->
        [one] Si aciertas, ganas **{ $points } punto**. Si fallas, no pierdes nada.
       *[other] Si aciertas, ganas **{ $points } puntos**. Si fallas, no pierdes nada.
    }
war-predict-seeded = El profesorado eligió la semilla de esta guerra, así que sus jugadas se pueden saber de antemano. En ella, las predicciones no dan puntos.
war-predict-replaces = Esto reemplaza tu predicción anterior.
war-predict-old-list = Esa lista ya no está vigente. Vuelve a elegir con /predict.
war-predict-war-over = Esta guerra ya terminó. Abre /creatures y pulsa **Nueva guerra**.
war-predict-fallen = { $name } ya cayó. Elige una criatura viva con /predict.
war-predict-impossible = Aquí nadie puede derrotar a { $name }. Elige otra criatura con /predict.
war-predict-certain = Ya solo puede caer { $name }, así que no hay nada que predecir. Sigue jugando con /war.
war-predict-attack-waits = Un ataque espera una respuesta sobre una varita o un escudo. Después podrás predecir.
war-predictions-heading = Predicciones
war-predictions-right = 🎯 **{ $name }** acertó. { $paid }
war-predictions-several = 🎯 Acertaron { $names }.
war-predictions-winner = { $name } (+{ $points })
war-predictions-nobody = Nadie eligió a **{ $name }**.
war-predictions-wrong =
    { $count ->
        [one] Falló { $count } predicción.
       *[other] Fallaron { $count } predicciones.
    }
war-predictions-cancelled =
    { $count ->
        [one] { $cause } Se canceló { $count } predicción abierta. Vuelve a predecir con /predict.
       *[other] { $cause } Se cancelaron { $count } predicciones abiertas. Vuelve a predecir con /predict.
    }
war-cancelled-by-gear = Las predicciones solo cuentan si una moneda decide quién recibe varita o escudo, y nadie ve antes el ataque.
war-cancelled-by-house-rule = Cambió la regla extra «los duendes cazan».
war-ended-by-house-rule = **La guerra { $war } terminó.** Los duendes ya no cazan, así que ningún superviviente puede derrotar a otro. El resultado es definitivo. Usa /war para verlo y empezar otra guerra.
war-cancelled-by-new-war = Empezó una nueva guerra.
war-cancelled-by-roster = Cambió la lista de criaturas.

war-roster-title = Lista de criaturas
war-roster-new-war =
    { $count ->
        [one] La guerra { $war } empieza con { $count } criatura.
       *[other] La guerra { $war } empieza con { $count } criaturas.
    }
war-roster-same-war =
    { $count ->
        [one] La guerra { $war } tiene { $count } superviviente.
       *[other] La guerra { $war } tiene { $count } supervivientes.
    }
war-roster-ends-war = Ningún superviviente puede derrotar a otro, así que esta guerra terminó.
war-roster-samples-left =
    { $count ->
        [one] La lista aún tiene { $count } criatura de ejemplo. Al quitarla empieza una nueva guerra.
       *[other] La lista aún tiene { $count } criaturas de ejemplo. Al quitarlas empieza una nueva guerra.
    }
war-roster-file =
    { $count ->
        [one] La lista tiene { $count } criatura. Edita el archivo en cualquier hoja de cálculo y súbelo con /roster import.
       *[other] La lista tiene { $count } criaturas. Edita el archivo en cualquier hoja de cálculo y súbelo con /roster import.
    }
war-roster-replace-title = ¿Reemplazar la lista de criaturas?
war-roster-replace-effect = El archivo reemplazaría toda la lista, y empezaría una nueva guerra.
war-renew-title = ¿Terminar la guerra en curso?
war-ending-effect = Tras este cambio, ningún superviviente podría derrotar a otro. La guerra { $war } terminaría ahora, y su resultado es definitivo. Se cancelarían las predicciones abiertas.
war-button-end-war = Cambiar y terminar la guerra
war-renew-effect =
    { $count ->
        [one] Esto empieza una nueva guerra. La guerra { $war } lleva **{ $count } jugada** y no ha terminado, así que acabaría sin resultado. Se cancelarían las predicciones abiertas.
       *[other] Esto empieza una nueva guerra. La guerra { $war } lleva **{ $count } jugadas** y no ha terminado, así que acabaría sin resultado. Se cancelarían las predicciones abiertas.
    }
war-renew-leaving =
    { $count ->
        [one] Se quitaría { $count } criatura: { $names }.
       *[other] Se quitarían { $count } criaturas: { $names }.
    }
war-roster-question-outdated = La guerra cambió desde que se te preguntó. Usa el comando otra vez.
war-roster-no-change = Eso no cambiaría nada. Indica otro valor en `new-name`, `type`, `color` o `age`.
war-roster-no-samples = Ya no quedan criaturas de ejemplo. Mira la lista con /creatures.
war-roster-name-taken = Ya hay una criatura llamada { $name }. Elige otro nombre, o cambia esa criatura con /roster edit.
war-roster-full = Serían { $count } criaturas, y el máximo es { $limit }. Quita algunas, o usa /roster import con `mode:replace`.
war-roster-type-missing = Falta el tipo. Usa { $types }.
war-roster-type-misspelt = { $typed } no es un tipo. ¿Quisiste decir { $guess }?
war-roster-type-unknown = { $typed } no es un tipo. Usa { $types }. Para añadir un tipo, usa /roster type.

log-roster-creature = { $name } ({ $type }, color { $color }, edad { $age })
log-roster-added = Añadió a { $creature }.
log-roster-changed = Cambió { $before } por { $after }.
log-roster-removed = Quitó a { $name }.
log-roster-samples-removed = Quitó las criaturas de ejemplo.
log-roster-imported =
    { $count ->
        [one] Importó { $count } criatura. Añadidas: { $added }. Actualizadas: { $updated }. Sin cambios: { $unchanged }.
       *[other] Importó { $count } criaturas. Añadidas: { $added }. Actualizadas: { $updated }. Sin cambios: { $unchanged }.
    }
log-roster-imported-over-samples = { $imported } Quitó las criaturas de ejemplo.
log-roster-replaced =
    { $count ->
        [one] Reemplazó la lista por { $count } criatura.
       *[other] Reemplazó la lista por { $count } criaturas.
    }
log-war-reset = Reinició la guerra.
log-war-reset-with-seed = Reinició la guerra con una semilla elegida.

## When a season ends. Staff read it before, and the class after.

war-season-loss =
    { $count ->
        [one] El fin de la temporada cancela { $count } predicción abierta.
       *[other] El fin de la temporada cancela { $count } predicciones abiertas.
    }

## In /privacy export

export-field-predictions-creature = Criatura

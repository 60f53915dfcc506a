### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-attack = Combate con tu mascota contra una criatura salvaje, o reta a alguien de tu clase
    .target = A quién retas a un duelo. Omítelo para combatir contra una criatura salvaje
    .move = El tipo de ataque. Solo una mascota evolucionada tiene ataque elemental
command-evolve = Entrena a tu mascota para que evolucione
    .pet = Qué mascota. Omítelo para usar tu mascota activa
command-pet = Adopta y administra tus mascotas
command-pet-adopt = Adopta una nueva mascota
    .species = Escribe un nombre o un elemento para buscar
    .nickname = Cómo se llamará
command-pet-list = Mira tus mascotas y la meta del curso
command-pet-show = Muestra la tarjeta de una mascota
    .pet = Qué mascota. Omítelo para usar tu mascota activa
command-pet-choose = Elige tu mascota activa, que es la que combate
    .pet = Tu mascota
command-pet-rename = Ponle un apodo a una mascota
    .nickname = Su nuevo nombre
    .pet = Qué mascota. Omítelo para usar tu mascota activa
command-pet-release = Libera una mascota. No podrás recuperarla
    .pet = Tu mascota
command-species = Administra las especies de mascotas propias de este servidor
command-species-add = Añade una especie
    .name = Su nombre
    .hp = Sus HP (salud) en el nivel 1. Lo habitual es 40
    .attack = Su ataque en el nivel 1. Lo habitual es 5
    .xp-value = La XP (experiencia) por derrotarla. Lo habitual es 150
    .evolves = Si evoluciona en el nivel 20. Si lo omites, evoluciona
    .element = Su elemento. Si lo omites, lo decide la primera letra de su nombre
command-species-remove = Quita una especie. No cambia la mascota de nadie
    .name = Una especie añadida por este servidor
command-species-import = Importa especies de un archivo: name,hp,attack,xp-value,evolves,element
    .file = Un archivo .txt, .csv, .tsv o .xlsx de hasta 1 MB
    .mode = Combinar por nombre (merge, por defecto) o reemplazar todo (replace)
command-species-export = Descarga las especies de este servidor como CSV

game-pets = Mascotas
pets-record-wild =
    { $count ->
        [one] { $count } combate salvaje ganado
       *[other] { $count } combates salvajes ganados
    }
pets-record-duels =
    { $count ->
        [one] { $count } duelo ganado
       *[other] { $count } duelos ganados
    }
pets-none-yet = Aún no hay mascotas.
pets-profile-other = { $name } ({ $level })

pets-word-fire = 🔥 fuego
pets-word-water = 💧 agua
pets-word-air = 🌪️ aire
pets-word-earth = 🌿 tierra
pets-icon-fire = 🔥
pets-icon-water = 💧
pets-icon-air = 🌪️
pets-icon-earth = 🌿
pets-future-element = { $element } en el nivel { $level }
pets-never-evolves = nunca evoluciona
pets-effect-strong = fuerte, 4×
pets-effect-neutral = normal, 1×
pets-effect-resisted = débil, ¼×
pets-effect-immune = mismo elemento, sin efecto
pets-match-ups =
    Fuerte: **4×** de daño a { $beats }
    Débil: **¼×** de daño a { $losesTo }, que hace 4× de daño a esta mascota
    Sin efecto: **0** de daño a { $own }
    Normal: **1×** de daño a los demás

pets-name = **{ $name }**
pets-name-special = **{ $name }** ✨
pets-line = { $name } · nivel { $level }
pets-line-with-species = { $name } · { $species } de nivel { $level }
pets-line-with-element = { $line } · { $element }
pets-line-with-icon = { $line } { $icon }
pets-owned = { $pet } (de { $owner })
pets-wild = { $pet } (salvaje)
pets-stats = { $hp } HP · { $attack } de ataque
pets-bar = { $blocks } { $value }/{ $most }
pets-hp-bar = { $bar } HP
pets-portrait = Retrato de { $species }
pets-portrait-special = Retrato de { $species } especial
pets-portrait-evolved = Retrato de { $species } en su forma evolucionada, de elemento { $element }
pets-portrait-special-evolved = Retrato de { $species } especial en su forma evolucionada, de elemento { $element }

pets-pet-choice = { $tag } · { $species } de nivel { $level }
pets-species-choice = { $name } · { $hp } HP · { $attack } de ataque · evoluciona a { $element }
pets-species-choice-no-element = { $name } · { $hp } HP · { $attack } de ataque · nunca evoluciona

pets-starters-title = Aún no tienes mascota
pets-starters = Las mascotas combaten para subir de nivel, y evolucionan en el nivel { $level }. Elige tu primera mascota:
pets-starter = **{ $name }** · { $hp } HP · { $attack } de ataque
pets-adopted = ¡**{ $owner }** tiene una nueva mascota!
pets-button-adopt = Adoptar mascota
pets-you-have-none = Aún no tienes mascota. Adopta una con /pet adopt.
pets-have-first = Ya tienes tu primera mascota. Combate con /attack, o consigue otra con /pet adopt.
pets-too-many = Tienes { $count } mascotas, que es el límite. Para adoptar otra, usa antes /pet release.
pets-adoption-limit = Solo puedes adoptar { $count } mascotas al día.
pets-no-such-species = No hay ninguna especie llamada { $typed }.
pets-pick-species = Para verlas todas y elegir una, usa /pet species.

pets-card-level = { $species } de nivel { $level }
pets-card-special = ✨ **¡Especial!** Solo 1 de cada { $count } mascotas, más o menos, es especial.
pets-card-hp = HP
pets-card-xp = XP para el nivel { $level }
pets-card-attack = Ataque
pets-card-element = Elemento
pets-card-active = Mascota activa de { $owner }, #{ $slot }
pets-card-resting = Mascota en descanso de { $owner }, #{ $slot }
pets-button-choose = Hacerla mi mascota activa

pets-list-title = Tus mascotas ({ $count } de { $limit })
pets-list-line = `#{ $slot }` { $pet }
pets-list-line-active = `#{ $slot }` { $pet } · ⭐ activa
pets-list-young = { $line } ({ $icon })
pets-list-footer = Entre paréntesis: su elemento desde el nivel { $level }.
pets-list-menu = Cambiar tu mascota activa
step-pet-list = Mis mascotas
pets-goal = Meta: evoluciona una mascota de cada elemento ({ $reached } de { $total })
pets-goal-reached = 🏆 ¡Lo lograste!

pets-name-fits-several = Eso coincide con más de una mascota. Indica cuál: { $choices }.
pets-no-such-pet = No hay ninguna mascota llamada { $typed }.
pets-their-names = Puedes elegir entre { $names }.
pets-chosen = Ahora es tu mascota activa.
pets-no-change-in-battle = No puedes cambiar de mascota durante un combate. Termínalo primero, con /attack.
pets-renamed = Tiene un nombre nuevo.
pets-name-locked = El profesorado bloqueó el nombre de { $name }. Pídele que lo cambie.
pets-release-title = ¿Liberar a esta mascota?
pets-release-effect = Perderás esta mascota y sus { $xp } XP. No podrás recuperarla.
pets-release-cancels = Esto también cancela el reto entre tú y **{ $name }**.
pets-button-release = Liberar
pets-button-release-menu = Liberar mascota
pets-release-which = ¿Qué mascota quieres liberar? Tendrás que confirmarlo antes de que se vaya.
pets-released = **{ $name }** vuelve a la naturaleza. Tu mascota activa es **{ $active }**.
pets-released-last = **{ $name }** vuelve a la naturaleza. Adopta otra mascota con /pet adopt.
pets-already-released = Esa mascota ya fue liberada. Mira tus mascotas con /pet list.
pets-pet-in-battle = { $name } está en un combate. Termínalo primero, con /attack.
pets-last-pet = { $name } es tu última mascota, y hoy no puedes adoptar otra. Consérvala hasta mañana para poder seguir jugando.

pets-running-wild = Combate salvaje
pets-running-duel = Duelo
pets-ended-wild = Fin del combate salvaje
pets-ended-duel = Fin del duelo
pets-button-wild-battle = Combate salvaje
pets-button-again = Otro combate
pets-button-to-battle = Ir al combate
pets-button-attack-regular = Atacar
pets-button-attack-elemental = Ataque elemental
pets-button-auto = Automático
pets-button-flee = Huir
pets-button-absent = Suplir al ausente
pets-energy = ⚡ Energía restante hoy: { $left } de { $perDay }.
pets-refill = ⏳ **Más energía:** { $date } ({ $when })
pets-attack-miss = 💨 { $name } falla.
pets-attack-hit = 👊 { $name } golpea y hace **{ $damage }** de daño.
pets-attack-critical = 💥 ¡Golpe crítico! { $name } hace **{ $damage }** de daño.
pets-attack-elemental = ✴️ El ataque elemental de { $name } hace **{ $damage }** de daño ({ $effect }).
pets-first-turn = 🪙 Una moneda decidió quién empieza. Es el turno de **{ $player }**.
pets-turn = Es el turno de **{ $player }**.
pets-turns-automatic = El bot juega los turnos de **{ $player }** hasta que pulse **Atacar**.
pets-turn-deadline = Si { $player } no juega, **Suplir al ausente** funcionará { $when }.

pets-faints = { $name } se debilita.
pets-flees = { $name } huye.
pets-wins = 🏆 **¡{ $name } gana!**
pets-draw = 🤝 Nadie ha ganado tras { $turns } turnos, así que hay empate.
pets-fled-at-once = { $name } huye antes del primer ataque, así que nadie gana. No se gana XP, y el combate no cuenta en /profile.
pets-lost-in-wild = Conserva toda su XP y empezará su próximo combate con los HP al máximo.
pets-gains-xp = **{ $name }** gana **{ $xp } XP**.
pets-gains-level = ¡**{ $name }** gana **{ $xp } XP** y llega al **nivel { $level }**!
pets-duel-not-rewarded = Esta vez no hay XP ni puntos. Cada día solo los dan tus primeros { $count } duelos ganados, y solo un duelo con cada persona.

pets-no-energy = Hoy ya no te queda energía para combates salvajes. Los duelos no gastan energía. Para retar a alguien de tu clase, usa /pet duel.
pets-battle-over = Ese combate ya terminó. Empieza otro con /attack.
pets-not-your-battle = Ese combate es de otra persona. Empieza el tuyo con /attack.
pets-turn-played = Ese turno ya se jugó. Usa los botones más recientes del combate, o /attack.
pets-your-own-turn = Es tu turno. Pulsa **Atacar**.
pets-not-your-turn = Es el turno de { $name }. Si pasan dos minutos sin que ataque, puedes pulsar **Suplir al ausente**. Entonces el bot jugará en su lugar.
pets-never-elemental = { $species } nunca evoluciona, así que no tiene ataque elemental. Usa un ataque normal.
pets-not-yet-elemental = { $species } no tiene ataque elemental hasta que evolucione, en el nivel { $level }. Usa un ataque normal.

pets-challenge = { $rival }, ¡**{ $challenger }** te reta a un duelo!
pets-challenge-rules = No gasta energía. El reto caduca { $when }.
pets-limit-pair = ⚠️ Hoy este duelo no da XP ni puntos: ya hubo otro entre los dos.
pets-limit-wins = ⚠️ Hoy **{ $name }** no recibe XP ni puntos (límite: { $count } victorias).
pets-limit-points = ⚠️ Hoy **{ $name }** recibe XP, pero no puntos (límite diario).
pets-no-elements = Estas mascotas no tienen elemento, así que ambas usan ataques normales.
pets-would-deal = El ataque elemental de **{ $name }** hace **{ $damage }** de daño ({ $effect }).
pets-would-win = El ataque elemental de **{ $name }** hace **{ $damage }** de daño ({ $effect }). ⚠️ Con eso gana en un solo ataque.
pets-button-accept = Aceptar
pets-button-decline = Rechazar
pets-challenge-changed = ⚠️ Una mascota creció o cambió. Revisa y pulsa **Aceptar**.
pets-challenge-cancelled = **{ $name }** canceló el reto.
pets-challenge-declined = **{ $name }** rechazó el reto.
pets-duel-bot = No puedes retar a un bot. Elige a alguien de tu clase con /pet duel.
pets-duel-yourself = No puedes ser tu propio rival. Elige a alguien de tu clase con /pet duel.
pets-only-rival-accepts = Solo puede aceptar quien recibió el reto. Mientras esperas, puedes combatir contra una criatura salvaje con /attack.
pets-challenge-over = Ese reto ya terminó.
pets-not-your-challenge = Ese reto es entre otros dos miembros. Para lanzar el tuyo, usa /pet duel.
pets-challenge-still-open = Tu reto a { $name } sigue abierto. Espera la respuesta, o pulsa **Rechazar** en el reto para cancelarlo.
pets-challenged-recently = Retaste a { $name } hace un momento, así que debes esperar. Esa persona sí puede retarte.
pets-you-are-in-battle = Estás en un combate. Termínalo primero, con /attack.
pets-challenger-in-battle = { $name } está en un combate. Acepta cuando termine.
pets-not-taking-challenges = { $name } no acepta retos. Elige a otra persona con /pet duel.
pets-rival-has-no-pet = { $name } aún no tiene mascota. Elige a otra persona con /pet duel.

pets-button-progress = Evolución
pets-button-new-attack = Su nuevo ataque
pets-progress-title = El camino a la evolución
pets-will-evolve = Evoluciona por sí sola en el **nivel { $level }**. Su elemento será { $element }.
pets-forecast =
    { $battles ->
        [one] Necesita **{ $xp } XP** más. Eso es más o menos **{ $battles } combate salvaje**.
       *[other] Necesita **{ $xp } XP** más. Eso son unos **{ $battles } combates salvajes**.
    }
pets-forecast-long = Le faltan **{ $xp } XP**. Probablemente sean más de **{ $battles } combates salvajes**, porque esta mascota casi nunca gana. Puedes adoptar una más fuerte.
pets-to-evolve = Faltan { $xp } XP para evolucionar.
pets-evolved-title = Evolucionada
pets-evolved = Ya evolucionó, y su elemento es { $element }. Su ataque elemental nunca falla.
pets-no-evolution-title = Sin evolución
pets-no-evolution = Esta especie nunca evoluciona, pero sí sube de nivel. Puedes adoptar una que evolucione.
pets-progress-footer = { $energy } El botón Entrenar juega un combate salvaje entero por ti.
pets-button-train = Entrenar (1 de energía)
pets-training-done = Ese entrenamiento ya terminó. Pulsa el botón **Entrenar** más reciente, o usa /evolve.
pets-in-another-battle = Estás en otro combate. Termínalo primero, con /attack.
pets-evolution-title = 🌟 ¡{ $name }, la mascota de { $owner }, evoluciona!
pets-evolution-level = Nivel { $before } → **{ $after }**
pets-evolution-stats = HP { $oldHp } → **{ $hp }** · ataque { $oldAttack } → **{ $attack }**
pets-evolves = 🌟 **¡{ $name } evoluciona!** { $element }
pets-evolution-element = Elemento: ninguno → **{ $element }**

pets-member-has-no-pet = { $name } aún no tiene mascota, así que no se cambió nada. Puede conseguir una con /pet hunt.
pets-awarded-xp = **{ $name }**, la mascota de { $owner }, gana **{ $xp } XP**.
pets-awarded-level = ¡**{ $name }**, la mascota de { $owner }, gana **{ $xp } XP** y llega al **nivel { $level }**!
pets-renamed-by-staff = La mascota ahora se llama **{ $name }**. Su nombre está bloqueado, así que solo se puede cambiar con /class rename.

pets-species-title = Especies
pets-species-changed = Especies propias de este servidor: { $count }. Los miembros las encuentran en /pet adopt y en los combates salvajes. Las mascotas ya adoptadas nunca cambian.
pets-species-file = Especies propias de este servidor: { $count }. Añade filas en cualquier hoja de cálculo y sube el archivo con /species import.
pets-replace-species-title = ¿Reemplazar las especies de este servidor?
pets-replace-species-effect = Estas filas reemplazarían todas las especies propias de este servidor. No cambia la mascota de nadie.
pets-species-exists = Este servidor ya tiene una especie llamada { $name }. Elige otro nombre, o quítala antes con /species remove.
pets-no-such-own-species = Este servidor no tiene ninguna especie propia llamada { $typed }.
pets-only-own-species = Solo puedes quitar una especie añadida por este servidor. Para ver la lista, usa /species export.
pets-too-many-species = Serían { $count } especies, pero el límite es { $limit }. Quita algunas, o importa con mode:replace.

pets-evolves-unclear = { $typed } no indica si evoluciona. Escribe yes o no.
pets-element-not-wanted = { $name } nunca evoluciona, así que no tiene elemento. Omite el elemento.
pets-element-needed = { $name } no empieza con una letra latina, así que debes indicar su elemento: { $choices }.
pets-element-misspelt = { $typed } no es un elemento. ¿Quisiste decir { $guess }?
pets-element-unknown = { $typed } no es un elemento. Usa { $choices }.
pets-row-of-totals = { $name } parece una fila de totales. Borra la fila, o indica si evoluciona.

log-pet-renamed = Cambió el nombre de la mascota de { $before } a { $after }.
log-species-added =
    { $element ->
        [fire] Añadió la especie { $name }, que evoluciona a fuego.
        [water] Añadió la especie { $name }, que evoluciona a agua.
        [air] Añadió la especie { $name }, que evoluciona a aire.
        [earth] Añadió la especie { $name }, que evoluciona a tierra.
       *[none] Añadió la especie { $name }, que nunca evoluciona.
    }
log-species-removed = Quitó la especie { $name }.
log-species-imported = Importó especies. Total: { $count }. Nuevas: { $added }.
log-species-replaced = Reemplazó las especies propias de este servidor por { $count } de un archivo.

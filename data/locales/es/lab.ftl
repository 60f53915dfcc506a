### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-lab = Ejecuta Java y mira qué métodos se ejecutan
command-lab-java = Escribe unas líneas de Java y mira qué imprimen y qué métodos se ejecutan
    .file = Un archivo .java para ejecutar. Omítelo para escribir
command-lab-war = Haz que una criatura ataque a otra y mira qué métodos se ejecutan
    .attacker = Por ejemplo, dragón 25, genio con varita o un nombre de la lista de criaturas
    .victim = Por ejemplo, elfo con escudo, duende o sí mismo
command-lab-pets = Mira qué métodos se ejecutan cuando una mascota ataca o sube de nivel
    .attacker = Cualquier especie y un nivel, como Ashkit 20
    .target = Otra mascota, como Kelpup 20. Omítela para ver la última subida de nivel

lab-choice-adult-dragon = dragón adulto
lab-choice-young-dragon = dragón joven
lab-choice-elf-shield = elfo con escudo
lab-choice-elf-no-shield = elfo sin escudo
lab-choice-genie-wand = genio con varita
lab-choice-genie-no-wand = genio sin varita
lab-choice-goblin = duende
lab-choice-itself = sí mismo

lab-war-example = Prueba con «dragón 25», «elfo con escudo», «genio sin varita», «duende» o un nombre de /creatures.
lab-no-creature = { $typed } no es un tipo de criatura ni identifica a una criatura de la lista.
lab-no-creature-guess = { $typed } no es un tipo de criatura ni identifica a una criatura de la lista. ¿Quisiste decir { $guess }?
lab-unknown-word = El laboratorio no conoce la palabra { $word }.
lab-not-one-creature = El laboratorio no sabe con certeza qué significa { $typed }. Indica como máximo un tipo, una edad y una varita o un escudo.
lab-cannot-have-shield = Solo un elfo puede tener escudo. Prueba con «elfo con escudo».
lab-cannot-have-wand = Solo un genio puede tener varita. Prueba con «genio con varita».
lab-itself-attacks = Solo la víctima puede ser «sí mismo». Prueba con «dragón» como atacante y «sí mismo» como víctima.
lab-pets-example = Prueba con una especie y un nivel, como `Ashkit 20`. Puedes inventar la especie.
lab-no-species = Falta el nombre de la especie.
lab-not-a-species = { $name } no es una especie de aquí, y una inventada lleva un nombre de una sola palabra. Para una mascota cualquiera de un elemento, escribe «agua 20».
lab-no-first-letter = { $name } no empieza con una letra de la A a la Z, así que el ejercicio no le da ningún elemento.
lab-pet-itself = Una mascota no puede atacarse a sí misma. Indica una especie y un nivel, como `Kelpup 20`.
lab-only-staff-show = Solo el profesorado puede mostrar el laboratorio a la clase. Si eres ayudante, usa primero /class lab.
lab-change = Cambia una cosa…
lab-pet-at-level = { $name }, nivel { $level }

lab-printed = Salida
lab-printed-nothing = No imprimió nada. Para ver un valor, escribe `System.out.println(x);`.
lab-edit-java = Editar el Java
lab-show = Mostrar a la clase
lab-try-swap = Intercambiar

lab-war-dies = { $attacker } mata a { $victim }
lab-war-lives = { $victim } sigue con vida
lab-war-no-house-rule = La regla extra «Los duendes cazan» está desactivada en este servidor, así que un duende solo presume.
lab-rule-fell = El atacante puede matar, así que llama al `die()` de la víctima. Nada protege a la víctima.
lab-rule-no-license = Los elfos y los duendes no sobrescriben `kill()`. Lo heredan de `MagicalCreature`, donde siempre se niega.
lab-rule-self = Ninguna criatura puede matarse a sí misma, así que nunca se llama a `die()`.
lab-rule-too-young = Un dragón de menos de { $age } años no puede matar. Su propio `kill()` comprueba primero la edad, así que nunca se llama a `die()`.
lab-rule-immortal = `Dragon` sobrescribe `die()` y siempre se niega, así que `MagicalCreature.die()` nunca se ejecuta.
lab-rule-shield = `Elf` sobrescribe `die()`. Con escudo se niega, así que `MagicalCreature.die()` nunca se ejecuta.
lab-rule-no-wand = Un genio necesita una varita. Su propio `kill()` lo comprueba primero, así que nunca se llama a `die()`.
lab-rule-fellow-genie = Un genio nunca mata a otro genio. Su propio `kill()` comprueba la clase de la víctima, así que nunca se llama a `die()`.
lab-try-age = Edad: { $age }
lab-try-wand = Con varita
lab-try-no-wand = Sin varita
lab-try-shield = Con escudo
lab-try-no-shield = Sin escudo
lab-try-victim =
    { $type ->
        [Dragon] Atacar a un dragón
        [Elf] Atacar a un elfo
        [Genie] Atacar a un genio
       *[Goblin] Atacar a un duende
    }

lab-element-fire = fuego
lab-element-water = agua
lab-element-air = aire
lab-element-earth = tierra
lab-made-up =
    { $count ->
        [one] El laboratorio inventó la especie { $names }.
       *[other] El laboratorio inventó las especies { $names }.
    }
lab-own-element = La inicial da el elemento, así que en el Java { $name } se llama { $other }.

lab-level-up = { $name } llega al nivel { $level }
lab-first-level-up = Una mascota de nivel 1 aún no ha subido de nivel, así que esta es su primera subida.
lab-never-evolves = Es una simple `CuteCreature`, así que nunca evoluciona.
lab-evolves-later = Su propio `levelUp()` no añade nada a `super.levelUp()` hasta el nivel { $level }.
lab-evolved-before = Evolucionó en el nivel { $level }. Eso pasa una sola vez, así que ahora su propio `levelUp()` no añade nada a `super.levelUp()`.
lab-evolves-now = Evoluciona, y ahora su elemento es **{ $element }**. Su propio `levelUp()` llama primero a `super.levelUp()` para las mejoras habituales y luego suma la bonificación.
lab-try-level = Nivel { $level }
lab-try-attack = Atacar a otra

lab-attack-deals = { $name } hace { $damage } de daño
lab-attack-misses = { $name } falla
lab-attack-refused = { $name } aún no puede usar su ataque elemental
lab-too-early = Una mascota no tiene elemento antes del nivel { $level }, así que `elementalAttack()` se niega y nada cambia.
lab-no-elemental-yet = { $name } no tiene ataque elemental antes del nivel { $level }, así que este es un ataque normal.
lab-no-elemental-ever = { $name } es una simple `CuteCreature`, sin `elementalAttack()`.
lab-effect-strong = Un ataque de **{ $own }** contra **{ $other }** hace 4 veces el daño de ataque.
lab-effect-resisted = Un ataque de **{ $own }** contra **{ $other }** hace un cuarto del daño de ataque, redondeado hacia abajo.
lab-effect-neutral = Un ataque de **{ $own }** contra **{ $other }** hace justo el daño de ataque.
lab-effect-immune = Un ataque de **{ $own }** contra **{ $other }** no hace daño, porque el elemento es el mismo.
lab-no-element = { $name } no tiene elemento, así que el ataque elemental hace justo el daño de ataque.
lab-chance = Lo decide el azar: el 75 % acierta, el 5 % hace daño doble y el 20 % falla.
lab-try-again = Atacar otra vez
lab-faints = { $target } se debilita, así que { $attacker } gana su valor de XP, que es { $xp }.
lab-try-element = Contra { $element }
lab-try-regular = Ataque normal
lab-try-elemental = Ataque elemental
lab-try-attacker-level = Atacante de nivel { $level }


## A member's own program

lab-editor-title = Laboratorio de Java
lab-editor-label = Tu Java
lab-editor-hint = Escribe clases y después sentencias. No hace falta main.
lab-edit = Editar
lab-end-finished = ✅ Se ejecutó
lab-end-threw = 💥 Se detuvo con una excepción
lab-end-compile-error = ❌ No compila
lab-end-unsupported = 🚧 El laboratorio no puede ejecutar esto
lab-end-limit = ⏱️ Superó un límite
lab-too-long-to-edit = Este programa es demasiado largo para editarlo en Discord. Cambia tu archivo y envíalo otra vez con /lab java.
lab-program-gone = Ese programa ya no se conserva. El laboratorio guarda los últimos { $most } de cada miembro durante { $days } días. Para escribir otro, usa /lab java.
export-heading-lab-programs = Java que ejecutaste en el laboratorio
export-field-ran-at = Ejecutado
export-field-code = Java
lab-war-house-rule = La regla extra «Los duendes cazan» está activada, así que `Goblin` sobrescribe `kill()`.
lab-war-only-elves = En este servidor los duendes cazan, pero solo elfos. Con cualquier otra víctima, `Goblin.kill()` llama al de su clase madre, que se niega.
command-class-lab = Muestra a la clase un ejemplo o tu Java del laboratorio
log-lab-showing = Empezó a mostrar el laboratorio a la clase.
lab-showing-for = Puedes mostrar el laboratorio a la clase durante las próximas { $hours } horas.
lab-showing = Empieza abajo, o escribe tu propio caso con /lab war o /lab pets. Primero lo ves tú, y **Mostrar a la clase** lo publica en este canal, también durante una pausa.
lab-open-java = Escribir Java
lab-open-war = Ejemplo de guerra
lab-open-pets = Ejemplo de mascotas

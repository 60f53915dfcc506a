## What is asked, and the answers

asked-ask-output = ¿Qué imprime esto?
asked-ask-line = ¿Qué línea no compila?
asked-answer-prints = { $output }
asked-answer-nothing = No imprime nada
asked-outcome-throws = Lanza una excepción
asked-outcome-refused = No compila
asked-outcome-compiles = Todas las líneas compilan
asked-answer-line = { $code } (línea { $line })
asked-own-words = { $text }

## Why an answer is right or wrong

asked-truth-prints = El programa llega al final e imprime { $output }.
asked-truth-compiles = El compilador acepta todas las líneas.
asked-truth-throws = { $line } falla. { $cause }
asked-exception = Lanza { $exception }.
asked-reason-cast = Un objeto de { $from } no tiene el tipo { $to }.
asked-reason-index = La longitud es { $length }, así que no existe el índice { $index }.
asked-reason-null = Usa `null`, que no es un objeto.
asked-reason-changed = La lista cambió mientras un bucle for-each la recorría.
asked-reason-message = Su mensaje es { $message }.
asked-truth-refused = El compilador rechaza { $line }. { $cause }
asked-not-line = { $code } está permitido. { $truth }
asked-not-refused = Aquí todos los nombres existen y todos los tipos encajan, así que compila. { $truth }
asked-not-throws = Ninguna excepción detiene este programa. { $truth }
asked-not-run = El programa nunca arranca. { $truth }
asked-not-prints = Sigue las líneas una a una, en el orden en que se ejecutan. { $truth }
asked-two-reasons = { $first } { $second }
asked-two-reasons-stopped = { $first } Esta respuesta pasa por alto otra regla. { $second }

## Why a teacher's question is refused

asked-needs-topic = La pregunta necesita un tema. Añade una línea como `// topic: overriding`.
asked-unknown-value = “{ $value }” no puede ir tras “// { $name }:”. Escribe { $choices }.
asked-set-twice = El archivo tiene “// { $name }:” dos veces, con valores distintos. Un archivo contiene una sola pregunta, así que deja uno.
asked-file-too-big = El archivo de una pregunta puede tener como máximo { $most } caracteres. Acórtalo.
asked-code-too-big = En un mensaje no cabe tanto código. Redúcelo a { $lines } líneas y { $characters } caracteres.
asked-sentence-too-long = El texto tras “// { $name }:” puede tener como máximo { $most } caracteres. Acórtalo.
asked-answer-too-long = En un mensaje no cabe una respuesta de más de { $most } caracteres. Acorta lo que imprime el programa y cada línea `// wrong:`.
asked-cannot-run = La pregunta no se puede ejecutar por la línea { $line }. { $cause }
asked-slip = La línea { $line } no compila. { $cause } Si los estudiantes deben encontrarlo, añade `// ask: line`.
asked-unseen-class = La línea { $line } usa una clase de un ejercicio que la pregunta no muestra. Escribe la clase en el archivo, o usa el tema `war`, `pets` o `tiles`.
asked-luck-chance = El programa usa el azar, así que no tiene una única respuesta correcta. Usa valores fijos.
asked-luck-hash = El programa usa el hash por defecto de un objeto, que cambia en cada ejecución. Dale a su clase un `toString()` o un `hashCode()`, o imprime sus partes.
asked-prints-nothing = El programa no imprime nada, así que no hay nada que preguntar. Añade un `System.out.println` después de las clases.
asked-wrong-is-right = “{ $output }” es lo que el programa imprime de verdad. Quita esa línea `// wrong:` o cambia el código.
asked-too-few-lines = Hay muy pocas líneas correctas entre las que elegir. Pon cada instrucción en su propia línea, y que solo una esté mal.

## What a question on an exercise needs of classes that it does not show

asked-rule-war-family = `Dragon`, `Elf`, `Goblin` y `Genie` extienden directamente `MagicalCreature`.
asked-rule-war-age = Toda criatura extiende `MagicalCreature`, que guarda su último argumento en un `age` privado, con `getAge` y `setAge`.
asked-rule-war-die = En `MagicalCreature`, `getAlive()` da un `alive` privado, verdadero hasta que se ejecuta su `die()`. Cuenta solo lo que imprime el código mostrado.
asked-rule-war-kill = Un `Dragon` de 40 o más mata llamando al `die()` de su víctima. El `die()` de `MagicalCreature` hace falso `getAlive()`. Cuenta solo lo que imprime el código mostrado.
asked-rule-war-text = El `toString()` de `MagicalCreature` lleva el nombre. `Dragon` lo sobrescribe para añadir “I breathe fire”.
asked-rule-pets-family = `CuteCreature` tiene `attack`. Su subclase `EvolvableCuteCreature` añade `elementalAttack`. Ambos constructores reciben cinco argumentos, como se muestra.
asked-rule-pets-level = En `CuteCreature`, `gainXp` llama a `levelUp()` una vez por nivel ganado. El nivel 2 requiere 250 XP en total, y el 3, 550. Cuenta solo lo que imprime el código mostrado.
asked-rule-pets-text = El `toString()` de una `CuteCreature` lleva su primer argumento, y “HP: 9/9” si el segundo es 9. `takeDamage(int)` baja el primero de esos números. Cuenta solo lo que imprime el código mostrado.
asked-rule-tiles-family = `CircleTile` y `BambooTile` extienden `RankTile`. `FlowerTile` y `Bamboo1Tile` extienden `PictureTile`. Esos dos padres extienden `Tile`.
asked-rule-tiles-match = `matches(Tile)` en `Tile` exige exactamente la misma clase. `RankTile`, padre de círculos y bambúes, lo sobrescribe para exigir también el mismo rango.
asked-rule-tiles-picture = El `toString()` de una `PictureTile` es su nombre. Su subclase `Bamboo1Tile` se llama “Sparrow” y sobrescribe `toString()` con “Bamboo 1”.

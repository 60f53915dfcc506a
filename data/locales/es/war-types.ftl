## /roster type

command-roster-type =
    Mira los tipos de criatura, añade los tuyos y responde a las propuestas
    .name = Un tipo para leer, editar o quitar
    .file = Un archivo con una clase, para añadir o reemplazar un tipo
war-types-title = Tipos de criatura
war-types-shipped = Además de dragones, elfos, genios y duendes, la lista puede tener estos:
war-types-own = **Los tuyos ({ $count } de { $limit }):** { $names }
war-types-none = Puedes añadir los tuyos. Cada uno es una clase corta de Java.
war-types-offered = 📬 **Propuestas de los miembros:** { $names }. Elige una abajo para leerla.
war-types-reminder =
    { $count ->
        [one] 📬 Hay { $count } tipo de criatura propuesto. Léelo con /roster type.
       *[other] 📬 Hay { $count } tipos de criatura propuestos. Léelos con /roster type.
    }
war-types-menu = Leer un tipo
war-standing-offered = Propuesto por un miembro
war-standing-listed = Propio de este servidor
war-standing-kept = Viene con el bot
war-button-types = Tipos
war-button-read-offer = Leer { $type }
war-button-add-samples = Añadir uno de cada
war-button-new-type = Nuevo tipo
war-button-join = Añadir uno a la guerra
war-button-copy = Hacer una copia
war-button-edit = Editar
war-button-remove = Quitar
war-button-fix = Corregir
war-button-accept = Aceptar
war-button-decline = Rechazar
war-own-editor-title = Un tipo de criatura
war-own-editor-label = Su clase
war-own-editor-hint = El nombre de la clase es el del tipo. Lo que imprime es lo que dice.
war-own-author = { $type } es un invento de **{ $author }**.
war-own-offer = **{ $author }** propone este tipo. Si aceptas, una criatura llamada **{ $name }** entra en la guerra, y todos podrán leer la clase y sus comentarios.
war-own-joins = 👾 Un tipo nuevo entra en la guerra: ¡**{ $type }**, inventado por **{ $author }**! Juega con /war.
war-own-in-file = La clase continúa. Léela entera en el archivo.
war-own-in-use = En la lista: { $names }.
war-own-next-war = La guerra en curso conserva la versión anterior. Esta vale desde la próxima guerra, que empieza con /roster reset.
war-own-unchanged = { $type } ya es exactamente así.
war-own-refused = Ese tipo no se guardó
war-own-remove-title = ¿Quitar { $type }?
war-own-remove-effect = Su clase desaparecería de la lista de tipos. Las guerras pasadas no cambian.
war-own-remove-may-end = Eso podría terminar la guerra en curso, y cancelaría las predicciones abiertas.
war-own-gone = Ese tipo se ha cambiado o quitado. Mira los tipos con /roster type.
war-own-offer-closed = Esa propuesta ya no está abierta.
war-no-such-type = No hay ningún tipo llamado { $name }.
war-see-types = Míralos todos con /roster type.
war-own-of-exercise = { $type } es uno de los cuatro primeros tipos, que no se pueden leer ni cambiar. Mira los demás con /roster type.
war-own-name-or-file = Indica `name` o `file`, pero no ambos. La clase del archivo da nombre al tipo.
war-own-name-offered = Un miembro ha propuesto un tipo llamado { $type }. Responde primero con /roster type, o elige otro nombre.
war-own-name-case = Ya hay un tipo llamado { $type }. Para reemplazarlo, usa las mismas mayúsculas.
war-own-too-long = Esa clase tiene { $count } caracteres, y un tipo puede tener { $limit }. Acórtala.
war-types-full = Este servidor ya tiene { $limit } tipos propios, que es el máximo. Quita uno con /roster type.
war-types-all-there = La lista ya tiene una criatura de cada uno de estos tipos. Juega con /war.

## The shipped types. A menu shows these too, so each has at most 100 characters.

war-lore-Troll = Un trol no mata a nadie, y aguanta el primer golpe.
war-lore-Phoenix = Un fénix renace una vez de sus cenizas. Desde entonces puede matar.
war-lore-Vampire = Un vampiro que acaba de matar escapa del siguiente golpe como murciélago.
war-lore-Medusa = La mirada de Medusa mata, pero teme los escudos de elfos y caballeros.
war-lore-Hydra = Una hidra muerde con cada cabeza, y cada golpe le quita una. Tiene dos, o tres desde los 500 años.
war-lore-Knight = Un caballero tiene el escudo de un elfo, y lucha con quien tenga 18 años o más.
war-lore-Ghost = A un fantasma hay que encontrarlo antes de golpearlo. No mata, y se esconde de nuevo al atacar.
war-lore-Unicorn = El cuerno del unicornio es una varita de genio. Perdona a elfos, caballeros, genios y unicornios.

## Trials, stumbles and Why?

war-trial-kills = ⚔️ En las pruebas mata a: { $types }.
war-trial-kills-all-but = ⚔️ En las pruebas mata a todos los tipos salvo { $types }.
war-trial-kills-nobody = ⚔️ En las pruebas, sin contraataques, no mata a nadie.
war-trial-falls = 🛡️ Sin escudo, cae al primer ataque de un dragón.
war-trial-not-kill = ⚠️ El método de la línea { $line } no sobrescribe nada. La guerra llama a `kill(MagicalCreature victim)`.
war-trial-not-die = ⚠️ El método de la línea { $line } no sobrescribe nada. Los atacantes llaman a `die()`.
war-trial-survives =
    { $count ->
        [one] 🛡️ Sin escudo, sobrevive a { $count } ataque de dragón.
       *[other] 🛡️ Sin escudo, sobrevive a { $count } ataques de dragón.
    }
war-trial-survives-mostly = 🛡️ Sobrevive a { $count } ataques de dragón, pero puede caer con otra edad o después de atacar.
war-trial-immortal = 🛡️ Sobrevive a los { $count } ataques de dragón. Por eso cuenta como inmortal, y no puede ganar por sobrevivir.
war-stumble-threw = Un ataque lanzó { $exception }, así que se deshizo.
war-stumble-by-limit = Un ataque duró demasiado o hizo más de lo permitido, así que se deshizo. Busca un bucle que no termine.
war-stumble-by-self = Un atacante murió en su propio ataque, así que se deshizo. Ninguna criatura puede matarse a sí misma.
war-stumble-by-meddling = Una víctima cambió sin que nadie llamara a su `die()`, así que el ataque se deshizo.
war-stumble-by-text = Un ataque dejó más de 200 caracteres en un campo, así que se deshizo.
war-why-lines = Se ejecutaron estas líneas de { $type }:

## The rules for a class. Each stands under the line that breaks it.

war-class-rule-one-class = Un tipo es exactamente una clase, sin nada antes ni después.
war-class-rule-name = Elige otro nombre para la clase: uno amable, de 2 a 24 letras o cifras, que empiece por una mayúscula de la A a la Z.
war-class-rule-name-taken = El bot o Java ya tiene una clase con ese nombre. Cambia el nombre de tu clase y de su constructor.
war-class-rule-parent = Un tipo debe extender `MagicalCreature`, `Dragon`, `Elf`, `Genie` o `Goblin`, y no puede ser abstracto.
war-class-rule-constructor = Un tipo necesita un constructor que reciba `(String name, String type, String color, int age)`, pase esos cuatro a `super` y deje viva a la criatura.
war-class-rule-field = Un campo debe ser `int`, `long`, `double`, `char`, `boolean` o `String`, para que la guerra pueda guardarlo entre jugadas.
war-class-rule-static = Las criaturas no comparten estado. Quita `static`, o haz del campo una constante `final`.
war-class-rule-chance = Un tipo no tiene azar propio, porque el azar lo pone la guerra. Decide según un campo o según la víctima.
war-class-rule-accessor = La guerra depende de los getters y setters heredados, así que un tipo no puede tener uno propio con ese nombre. Sobrescribe `kill`, `die` o `toString`.
war-class-rule-setter = La lista decide el nombre, el tipo, el color y la edad, y la guerra decide la varita y el escudo. Usa un campo propio.
war-class-rule-protected = Un dragón no puede morir y un escudo siempre aguanta, así que sus subclases no pueden llamar a `setAlive`. Llama a `super.die()`.
war-class-rule-other = Una criatura solo cambia a otra llamando a su `die()`. También puede usar los getters heredados de la otra.
war-class-rule-new = Solo la lista crea criaturas. Quita este `new`.
war-class-rule-identity = Compáralos con `equals`. `==` pregunta si son el mismo objeto, y la guerra solo guarda su contenido.

## Inventing a type, in the workshop

invent-button = Inventar una criatura
invent-title = Inventa una criatura
invent-how =
    Escribe un nuevo tipo de criatura para la guerra de la clase. Pruébalo en una guerra privada y propónlo al profesorado cuando te guste.

    Elige un tipo del que partir.
invent-menu = Partir de un tipo
invent-replaces-draft = ⚠️ Lo que envíes desde aquí reemplaza a tu propia clase.
invent-change-it = Pulsa el botón para hacerlo tuyo, o elige otro tipo.
invent-button-start = Cambiarlo
invent-button-mine = Mi invento
invent-button-war = Guerra privada
invent-button-another = Otra guerra
invent-button-offer = Proponerlo
invent-button-withdraw = Retirar propuesta
invent-button-again = Empezar de nuevo
invent-title-named = Tu invento: { $type }
invent-title-broken = Tu invento aún no funciona
invent-next = Solo tú lo ves. Pruébalo en una guerra privada, o propónlo al profesorado para la guerra de la clase.
invent-waiting = 📬 Has propuesto **{ $type }**. El profesorado lo leerá tal como estaba entonces, y verás aquí su respuesta.
invent-accepted = 🎉 El profesorado aceptó { $names }.
invent-declined = El profesorado rechazó tu última propuesta. Puedes cambiarla y proponerla de nuevo.
invent-offer-title = Proponerlo al profesorado
invent-offer-label = Un nombre para su primera criatura
invent-offer-hint = Si el profesorado acepta, la clase podrá leer tu código y verá que es tuyo.
invent-no-draft = Aún no tienes ningún invento. Empieza uno desde /workshop.
invent-not-working = Tu clase no funciona tal como está. Edítala primero.
invent-one-offer = Ya has propuesto { $type }. Espera la respuesta o retira esa propuesta.
invent-name-taken = El nombre { $type } ya está ocupado aquí. Cambia el nombre de tu clase y de su constructor, y proponla de nuevo.
invent-creature-name-taken = En la guerra ya hay una criatura llamada { $name }. Vuelve a proponer la tuya con otro nombre.
invent-war-title = Una guerra privada
invent-war-field = { $type } luchó entre { $count } criaturas de ejemplo. Estas fueron sus últimas jugadas:
invent-war-survived =
    { $kills ->
        [one] **{ $type } sobrevivió, con { $kills } baja causada.**
       *[other] **{ $type } sobrevivió, con { $kills } bajas causadas.**
    }
invent-war-fell = **{ $type } cayó.** Bajas causadas: { $kills }. Criaturas que cayeron antes: { $count }.
invent-war-champion = 👑 Título: { $names }

## A member's export

export-heading-creature-classes = Tipos de criatura que propusiste
export-heading-invention-drafts = El tipo de criatura que estás inventando
export-field-creature-classes-is-waiting = Pendiente del profesorado
export-field-creature-name = Su primera criatura
export-field-is-declined = Última propuesta rechazada

## The staff log. These keys and their values' names are stored, so they never change.

log-type-added = Se añadió el tipo { $type }.
log-type-replaced = Se reemplazó el tipo { $type }.
log-type-removed = Se quitó el tipo { $type }. Criaturas quitadas con él: { $count }.
log-type-accepted = Se aceptó el tipo { $type }.
log-type-declined = Se rechazó el tipo { $type }.
log-roster-samples-added =
    { $count ->
        [one] Se añadió { $count } criatura de ejemplo de un tipo nuevo.
       *[other] Se añadieron { $count } criaturas de ejemplo de tipos nuevos.
    }

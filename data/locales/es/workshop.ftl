## The command and the list

command-workshop = Escribe o repara una clase pequeña de Java y mira al instante qué dicen sus pruebas
    .task = La tarea que abrir. Omítela para ver la lista
    .file = Tu respuesta, como archivo .java
game-workshop = Taller
workshop-reminder = 🔧 Un extra en el taller: **{ $title }**.
workshop-button-reminder = Tarea del taller
workshop-title = Taller · { $passed } de { $count } superadas
workshop-entry-new = ▫️ { $title }
workshop-entry-begun = 🔧 { $title } · empezada
workshop-entry-menus = ✅ { $title }
workshop-entry-typing = ⭐ { $title } · escrita
workshop-next = Tu siguiente tarea: **{ $title }**
workshop-all-passed = Has superado todas las tareas abiertas.
workshop-none-open = Aún no hay tareas abiertas. Llegan cuando tu docente abre sus temas.
workshop-choose = Abrir otra tarea
workshop-button-open = Abrirla
workshop-button-list = Tareas
workshop-task-gone = Esa tarea se ha eliminado. Mira las demás con /workshop.
workshop-task-unknown = Ninguna tarea se llama { $typed }. Elige una sugerencia o míralas todas con /workshop.

## A task

workshop-given = Ya tienes
workshop-repair = **Repara esta clase:** { $about }
workshop-ways = Elige sus líneas en menús por { $picked } puntos, o escríbela por { $typed }.
workshop-way = Escríbela por { $typed } puntos.
workshop-hint = 💡 **Pista:** { $hint }
workshop-button-menus = Elegir líneas
workshop-button-type = Escribirla
workshop-button-edit = Editar mi código
workshop-button-hint = Pista
workshop-button-check = Probar
workshop-button-back = Volver
workshop-pick = Elige la línea { $mark }
workshop-no-line = (ninguna línea)
workshop-menus-repair = **Cambia las líneas que están mal.**
workshop-gaps-empty = Queda un hueco vacío, o la tarea ha cambiado. Ábrela otra vez con /workshop y elige una línea para cada hueco.

## Drafts and files

workshop-editor-label = Tu Java. No necesita main
workshop-draft-kept = **Tu código está guardado,** así que puedes enviarlo más tarde.
workshop-not-judged = Ahora no se pudieron ejecutar las pruebas. No es culpa tuya.
workshop-draft-too-long = Un formulario solo admite { $most } caracteres, así que aquí tienes tu código. Edítalo y envíalo como `file` de /workshop.
workshop-button-afresh = Escribirla de nuevo
workshop-file-fits-many = Ese archivo podría responder a { $titles }. Envíalo otra vez e indica la `task`.
workshop-file-fits-none = Ese archivo no tiene ninguna clase que pida una tarea. Compara el nombre de tu clase con la tarea en /workshop.
workshop-file-lacks-class = Esa tarea pide una clase llamada **{ $name }**, y tu archivo no la tiene. ¿Es el archivo correcto?

## A verdict

workshop-test = Falla la prueba { $number } de { $count }
workshop-differs = **Debería imprimir** { $expected }, **pero imprime** { $got }.
workshop-should-print = **Debería imprimir** { $expected }.
workshop-expected = **Debería imprimir**
workshop-got = **Pero imprime**
workshop-stopped = **Pero se detiene.** { $fault }
workshop-test-refused = **La prueba es correcta, pero esta línea no compila con tu clase:**
workshop-test-compiles = **Java debería rechazar este código,** pero con tu clase compila.
workshop-line-at-fault = **Mira tu línea { $line }**
workshop-line-last = **Tu último método ejecutado, en la línea { $line }**
workshop-why = 💡 { $why }
workshop-why-prints = Tu clase imprime la respuesta ella misma. La prueba necesita que el método la devuelva, con `return`.
workshop-why-spacing = Solo difieren en espacios, saltos de línea o mayúsculas.
workshop-broken = Tu clase aún no puede ejecutarse
workshop-replaces = Las pruebas ya tienen su propio **{ $name }**, así que tu código no puede declararlo. Quita esa clase o ponle otro nombre.
workshop-button-change = Cambiar una línea
workshop-button-task = La tarea
workshop-solution = Esta es la solución modelo, para compararla con la tuya.
workshop-button-solution = Solución
workshop-answer-changed = Tu respuesta ha cambiado desde esa prueba. Abre la tarea otra vez en /workshop.
workshop-passed = ✅ **Pasan todas las pruebas.** { $paid }
workshop-type-for-more = Escríbela tú para ganar { $points } más.
workshop-button-next = Siguiente

## For staff

workshop-button-results = Resultados
workshop-results-title = Tareas del taller
workshop-results-counts = **{ $title }**: intentos de { $tried }, superada por { $passed }.
workshop-results-test = { $counts } La prueba { $number } frenó a más gente ({ $members }).
workshop-results-broken = { $counts } El código que no compila frenó a más gente ({ $members }).
workshop-results-none = Una tarea aparece aquí cuando la han intentado { $fewest } miembros.
workshop-preview-prints = La prueba { $number } espera: { $output }
workshop-preview-refused = La prueba { $number } no debe compilar.
workshop-preview-no-gaps = El alumnado debe escribirla. Para menús en el móvil, pon `// wrong:` y una línea errónea bajo una línea de la solución.
workshop-button-try = Probarla

## A teacher's file

workshop-file-no-name = La tarea necesita un nombre al principio del archivo, como `// task: Loud ogre`.
workshop-file-no-about = Di qué debe hacer el alumnado, en un comentario `//` bajo la línea `// task:`.
workshop-file-no-solution = La tarea necesita una línea `// solution` y, debajo, la clase que la resuelve.
workshop-file-no-test = La tarea necesita una línea `// test` y, debajo, sentencias que impriman algo.
workshop-file-stray = { $line } no pertenece a ninguna parte de la tarea. Pon `// given`, `// solution` o `// test` en una línea encima.
workshop-file-stray-choice = { $line } debe ir en su propia línea, justo bajo una línea de la solución.
workshop-file-topic = { $typed } no es un tema. Usa { $topics }, u omite la línea.
workshop-file-too-long = Demasiado largo: { $part }. El límite es de { $most } caracteres.
workshop-part-name = el nombre de la tarea
workshop-part-about = la descripción
workshop-part-hint = la pista
workshop-part-given = las clases dadas
workshop-part-solution = la solución
workshop-part-starter = el código inicial
workshop-part-test = una prueba
workshop-part-choice = una línea de un menú
workshop-most-gaps = Como mucho { $most } líneas de la solución pueden tener líneas erróneas debajo, porque cada una es un menú.
workshop-most-choices = Una línea puede tener como mucho { $most } líneas erróneas debajo.
workshop-most-tests = Una tarea puede tener como mucho { $most } pruebas.
workshop-most-tasks = Un servidor puede tener { $most } tareas propias. Elimina antes una con /class content.
workshop-file-fault = Con tu solución, la tarea se detiene en { $line }. { $fault }
workshop-file-test-compiles = La prueba { $number } dice que no compila, pero con tu solución sí compila.
workshop-file-test-silent = La prueba { $number } no imprime nada, así que no comprueba nada. Imprime lo que importa con `System.out.println`.
workshop-file-test-varies = Lo que imprime la prueba { $number } puede variar, por el azar o por un objeto sin `toString()`. Una respuesta correcta podría fallarla.
workshop-file-starter-passes = La clase con la que empieza el alumnado ya pasa todas las pruebas. Añade una que falle.
workshop-file-wrong-passes = La línea errónea { $line } pasa todas las pruebas. Añade una que la detecte, o quítala.

## A member's export

export-heading-workshop-work = Tu trabajo en el taller
export-field-task = Tarea
export-field-worked-at = Último trabajo
export-field-failures = Intentos fallidos
export-field-passed-on = Superada
export-field-is-typed = Superada escribiendo
export-field-picked-lines = Líneas elegidas
workshop-intro = Cada tarea es una pequeña clase de Java para escribir o reparar. Los intentos son gratis.
step-workshop = Abrir el taller

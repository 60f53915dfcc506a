## The parts of a course. Staff may type these names in the plan.

part-objects = Objetos
part-references = Referencias
part-strings = Cadenas
part-lists = Listas
part-static = Miembros estáticos
part-inheritance = Herencia
part-constructors = Constructores
part-overriding = Sobrescritura
part-polymorphism = Polimorfismo
part-casts = Conversiones
part-abstract = Clases abstractas
part-interfaces = Interfaces
part-overloading = Sobrecarga
part-equality = Igualdad
part-war-exercise = Ejercicio de la guerra
part-pets-exercise = Ejercicio de las mascotas
part-tiles-exercise = Ejercicio de las fichas
part-quiz = Quiz
part-workshop = Taller
part-arena = Arena
part-hunt = Caza
part-board = Tablero diario

## A part that is closed

course-part-opens = **{ $part }** se abre el { $date }, { $wait }. Mira qué puedes hacer ahora con /today.
course-part-closed = **{ $part }** no está disponible en este servidor. Mira qué puedes hacer con /today.
course-opening = 🔓 Novedad desde hoy: **{ $parts }**.
course-button-plan = Plan del curso
content-button-list = Volver a la lista

## While the quiz is closed

arena-gear-by-coin = 🪙 **Una moneda decide** si tu criatura recibe su equipo, al acabar el día. Un duende no lo necesita.
arena-story-coin-won = Ganó el lanzamiento de la moneda, así que tuvo su equipo.
arena-story-coin-lost = Perdió el lanzamiento de la moneda, así que no tuvo equipo.
credit-none-here = Este servidor no da nota de participación: se juega por diversión. Mira tus puntos con /profile.
credit-quiz-closed = Las preguntas diarias están cerradas, así que no se pueden ganar más semanas. Conservas lo que tienes.
credit-quiz-opens = Las preguntas diarias se abren el **{ $date }**. Desde entonces podrás sumar para tu nota.

## The plan

command-class-course = Ver o fijar cuándo se abre cada tema, ejercicio y actividad
    .part = La parte que se abre o se cierra
    .opens = Una fecha como 15 de marzo, o ahora, o nunca
course-now = ahora
course-never = nunca
course-title = El plan del curso
course-all-topics = los { $count } temas
course-all-exercises = los { $count } ejercicios
course-open = ✅ **Abierto:** { $parts }
course-coming = { $date } · **{ $parts }**
course-closed = 🔒 **Cerrado:** { $parts }
course-awaited = Fuera de las preguntas diarias hasta que fijes una fecha: { $parts }.
course-game-bot = Con el quiz y el taller cerrados, esto es solo un bot de juegos. Nadie suma nota, y una moneda da el equipo de la arena.
course-stale = ⚠️ **El plan del curso tiene fechas de una temporada anterior**, así que esas partes ya están abiertas. Para un curso nuevo, edita el plan: puede mover todas las fechas a la vez. Para conservarlo, guárdalo sin cambios.
course-stale-reminder = ⚠️ El plan del curso tiene fechas de una temporada anterior.
course-saved = El plan está guardado
course-how = Pon fechas a los temas, y las preguntas seguirán tus clases. Los docentes pueden usar cualquier parte en todo momento.
course-zone = El día empieza a medianoche ({ $zone }).
course-button-edit = Editar el plan
course-button-fix = Corregir
course-field-topics = Temas
course-field-exercises = Ejercicios
course-field-activities = Actividades
course-field-weekly = Un tema por semana, desde
course-field-start = Mover todas las fechas
course-hint = Tras el nombre, escribe una fecha como 15 de marzo, o ahora, o nunca. Sin nada, está abierto.
course-hint-exercises = Un ejercicio entra en las preguntas diarias solo cuando tiene una fecha, o ahora.
course-hint-weekly = Escribe la primera fecha. Cada tema que dejes vacío abajo recibe una semana, en orden.
course-hint-start = Para un curso nuevo, escribe su primera fecha. Las demás mantienen su distancia.
course-needs-both = Indica `part` y `opens`. Para ver o editar todo el plan, usa /class course sin opciones.
course-problem = **{ $place }:** { $problem }
course-not-a-date = { $typed } no es una fecha. Escribe una como { $today }, o «ahora», o «nunca».
course-which-year = { $typed } podría ser { $dates }. Añade el año.
course-unknown-part = La línea { $typed } no empieza con el nombre de una parte.
course-part-twice = Tiene dos líneas. Deja solo una.
course-no-dates-to-move = El plan no tendría fechas que mover, así que no se cambió nada. Pon antes fecha a una parte.
course-not-saved = **No se cambió nada.** El botón abre lo que escribiste.
log-course-set = Cambió el plan del curso: { $changes }.
log-course-date = { $part } se abre el { $date }
log-course-closed = { $part } se cierra
log-course-open = { $part } se abre

## A teacher's own questions and tasks. $kind is question or task.

command-class-content = Añadir, editar o quitar tus preguntas y tareas, y ver avisos
    .file = Un archivo Java con una pregunta o tarea
content-title = Preguntas y tareas
content-empty = Aún no has añadido ninguna, y no hay avisos.
content-more = … y { $count } más en el menú
content-how = Una nueva parte de un ejemplo. El bot ejecuta tu Java, así que halla las respuestas por sí mismo. También puedes enviar un `file` con /class content.
content-item =
    { $kind ->
        [task] 🔧 { $title }
       *[question] ❓ { $title }
    }
content-item-hidden = { $line } · oculta
content-item-reported =
    { $count ->
        [one] { $line } · 🚩 { $count } aviso
       *[other] { $line } · 🚩 { $count } avisos
    }
content-choose = Abrir una
content-button-new =
    { $kind ->
        [task] Nueva tarea
       *[question] Nueva pregunta
    }
content-button-edit = Editar
content-button-remove = Quitar
content-button-replace = Reemplazar
content-editor-title =
    { $kind ->
        [task] Tu tarea
       *[question] Tu pregunta
    }
content-editor-label = Su Java, con los comentarios del principio
content-editor-hint =
    { $kind ->
        [task] El bot ejecuta tu solución, y así sabe qué espera cada prueba.
       *[question] Nombra un tema del plan e imprime algo. El bot halla la respuesta correcta y las incorrectas.
    }
content-saved =
    { $kind ->
        [task] ✅ **Guardada.** Está en el taller mientras su tema esté abierto.
       *[question] ✅ **Guardada.** Puede salir mientras su tema esté abierto.
    }
content-not-saved = **No se guardó nada.** Corrígelo y envíalo otra vez.
content-no-kind = Tu código no dice qué es. Una pregunta necesita una línea como `// topic: overriding`, y una tarea, una línea que empiece por `// task:`.
content-other-kind = Al editar no se puede convertir una pregunta en tarea, ni al revés. Solo una tarea tiene una línea `// task:`.
content-clashes = Con este cambio sería igual que **{ $title }**, que ya tienes.
content-replace-question =
    { $kind ->
        [task] Ya tienes la tarea **{ $title }**. ¿La reemplazas por esta?
       *[question] Ya tienes la pregunta **{ $title }**. ¿La reemplazas por esta?
    }
content-remove-question = ¿Quitar **{ $title }**? No se puede deshacer. Los estudiantes conservan los puntos que ganaron con ella.
content-removed = Se quitó **{ $title }**.
content-gone = Esa ya se quitó. Mira las demás con /class content.
content-too-long = En un formulario solo caben { $most } caracteres, así que aquí tienes el archivo. Edítalo y envíalo como `file` de /class content.
log-content-added =
    { $kind ->
        [task] Añadió la tarea { $title }.
       *[question] Añadió la pregunta { $title }.
    }
log-content-changed =
    { $kind ->
        [task] Cambió la tarea { $title }.
       *[question] Cambió la pregunta { $title }.
    }
log-content-removed =
    { $kind ->
        [task] Quitó la tarea { $title }.
       *[question] Quitó la pregunta { $title }.
    }

## A day with nothing open

today-nothing-open = No hay ninguna actividad diaria abierta. **Ayuda** muestra los demás juegos.

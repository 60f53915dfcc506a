### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-credit = Mira tu nota de participación o vincula tu ID de estudiante
    .id = Tu número de estudiante, usuario o correo institucional. Solo tú y el profesorado lo ven
command-class-unlink = Quita un ID de estudiante al miembro que lo vinculó
    .member = El miembro. Para ver quién tiene cada ID, usa /class report

credit-title = Tu nota de participación
credit-score = **Nota: { $score } de 100**
credit-weeks =
    { $goal ->
        [one] La nota máxima requiere { $goal } semana, y llevas { $weeks }.
       *[other] Llevas { $weeks } de las { $goal } semanas que dan la nota máxima.
    }
credit-full = 🎉 Tienes la nota máxima. Puedes seguir jugando con /today.
credit-week-counts = ✅ **Esta semana cuenta.** La próxima empieza el lunes.
credit-week-too-short = A esta semana le quedan muy pocos días para que cuente. La próxima empieza el lunes. Aún puedes ganar puntos con /today.
credit-week-needs =
    { $needed ->
        [one] **Días de esta semana: { $done } de { $days }.** Responde las preguntas de /today { $needed } día más. Tienes hasta el domingo.
       *[other] **Días de esta semana: { $done } de { $days }.** Responde las preguntas de /today { $needed } días más. Tienes hasta el domingo.
    }
credit-rule =
    { $days ->
        [one] Una semana cuenta si respondes las tres preguntas diarias al menos { $days } día. Las respuestas incorrectas también cuentan.
       *[other] Una semana cuenta si respondes las tres preguntas diarias al menos { $days } días. Las respuestas incorrectas también cuentan.
    }
credit-no-id = ⚠️ **Tu ID de estudiante no está vinculado.** Si tu docente pone nota por participar, usa /credit y escribe tu ID de estudiante en `id`. Los días que ya jugaste siguen contando.
credit-reminder = 🎓 Para que tu participación cuente, vincula tu ID de estudiante con /credit.
credit-own-id = Tu ID de estudiante es **{ $id }**. Solo tú y el profesorado pueden verlo.
credit-linked = ✅ Tu ID de estudiante **{ $id }** está vinculado. Solo tú y el profesorado pueden verlo.
credit-linked-unchecked = Aún no hay una lista de clase para comprobarlo, así que asegúrate de que sea correcto. Para corregirlo, usa /credit otra vez.

credit-id-malformed = { $id } no es un ID de estudiante. Un ID empieza con una letra o un dígito, no lleva espacios ni comas y tiene { $limit } caracteres como máximo.
credit-id-rewritten = { $id } parece un ID que una hoja de cálculo convirtió en número, así que pueden faltarle dígitos. Usa el ID tal como lo escribe tu institución. En una hoja de cálculo, da primero formato de texto a la columna.
credit-id-unlisted = **{ $id }** no está en la lista de clase, así que no se vinculó. Revisa cada carácter y los ceros del principio. También puedes probar tu usuario o correo institucional con /credit, o preguntar a tu docente.
credit-id-taken = Otro miembro ya se vinculó al estudiante con el ID **{ $id }**. Si ese ID es tuyo, avisa a tu docente, que puede liberarlo.
credit-id-held-by = El estudiante con el ID **{ $id }** está vinculado a **{ $name }** ({ $mention }). Para liberar el ID, usa /class unlink.
credit-tries-left =
    { $count ->
        [0] Puedes volver a intentarlo mañana.
        [one] Hoy te queda { $count } intento.
       *[other] Hoy te quedan { $count } intentos.
    }
credit-no-tries = Hoy ya probaste demasiados ID. Pregunta a tu docente cuál debes usar. Los días que juegues siguen contando.
credit-not-linked = { $name } no ha vinculado ningún ID. Para ver quién tiene cada ID, usa /class report.
credit-unlinked = **{ $name }** ya no tiene el ID **{ $id }**, así que su titular puede vincularlo con /credit. { $name } conserva los días que jugó.

report-past-season = **Este informe es de la temporada { $season }, que ya terminó.** Usa la lista de clase, los vínculos, los equipos y los ajustes de hoy.
report-team = Este informe solo incluye a los miembros que estaban en { $team } la última vez que jugaron.
report-season-button = Temporada { $season }
report-scores =
    { $count ->
        [one] El primer archivo tiene la nota sobre 100 de **{ $count } estudiante**.
       *[other] El primer archivo tiene la nota sobre 100 de **{ $count } estudiantes**.
    }
report-how-canvas = En Canvas, abre **Calificaciones**, elige **Importar** y súbelo tal cual. La tarea se llama Menagerie.
report-how-moodle = En Moodle, abre **Calificaciones**, elige **Importar** y súbelo tal cual. Asigna la primera columna al mismo tipo de ID, y la columna Menagerie a un ítem de calificación.
report-unclaimed =
    { $count ->
        [one] ⚠️ { $count } estudiante de la lista de clase no ha vinculado su ID y recibe un 0.
       *[other] ⚠️ { $count } estudiantes de la lista de clase no han vinculado su ID y reciben un 0.
    }
report-without-id =
    { $count ->
        [one] ⚠️ { $count } miembro respondió preguntas, pero no vinculó ningún ID. Pídele que use /credit.
       *[other] ⚠️ { $count } miembros respondieron preguntas, pero no vincularon ningún ID. Pídeles que usen /credit.
    }
report-not-in-moodle =
    { $count ->
        [one] ⚠️ Falta { $count } estudiante, porque la lista de clase no trae su ID de este tipo. Escribe su nota a mano.
       *[other] ⚠️ Faltan { $count } estudiantes, porque la lista de clase no trae sus ID de este tipo. Escribe sus notas a mano.
    }
report-no-list = ⚠️ No hay lista de clase, así que nadie ha comprobado estos ID. Un ID incorrecto puede detener la importación. Sube tu lista con /class enrol.
report-no-ids = No hay notas para el libro de calificaciones, porque nadie en este informe tiene ID de estudiante. Sube tu lista de clase con /class enrol y pide a tus estudiantes que vinculen su ID con /credit.
report-no-links = No hay notas para el libro de calificaciones, porque nadie en este informe tiene ID de estudiante. Pide a tus estudiantes que vinculen su ID con /credit.
report-links-file = El archivo `credit.csv` muestra quién tiene cada ID de estudiante, con sus semanas y su nota.
report-other-formats = Para obtener un archivo que puedas importar en tu libro de calificaciones, usa /class report con `format`.
report-final-credit = Las notas finales están en `canvas.csv` y `moodle.csv`, para tu libro de calificaciones. El archivo `credit.csv` muestra quién tiene cada ID de estudiante.

log-id-unlinked = Desvinculó un ID de estudiante.

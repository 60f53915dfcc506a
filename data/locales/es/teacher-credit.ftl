### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-credit = Mira tu nota de participación o vincula tu ID de estudiante
    .id = Tu número de estudiante, usuario o correo institucional. Tu nota irá al libro de calificaciones
command-class-unlink = Quita un ID de estudiante al miembro que lo vinculó
    .member = El miembro. Para ver quién tiene cada ID, usa /class report
command-class-excuse = Haz que unas semanas cuenten para la nota, para un miembro o toda la clase
    .from = Un día de la primera semana, como 8 de marzo o 2027-03-08
    .to = Un día de la última semana (solo una semana, si lo omites)
    .member = El miembro (toda la clase, si lo omites)

credit-title = Tu nota de participación
credit-score = **Nota: { $score } de { $points }**
credit-weeks =
    { $goal ->
        [one] La nota máxima requiere { $goal } semana, y llevas { $weeks }.
       *[other] Llevas { $weeks } de las { $goal } semanas que dan la nota máxima.
    }
credit-full = 🎉 Tienes la nota máxima. Puedes seguir jugando con /today.
credit-week-counts = ✅ **Esta semana cuenta.** La próxima empieza el { $when }.
credit-week-excused = ✅ **Esta semana cuenta,** porque el profesorado la dio por cumplida. La próxima empieza el { $when }.
credit-week-too-short = A esta semana le quedan muy pocos días para que cuente. La próxima empieza el { $when }. Aún puedes ganar puntos con /today.
credit-week-needs =
    { $needed ->
        [one] **Días de esta semana: { $done } de { $days }.** Responde las preguntas de /today { $needed } día más antes del { $when }.
       *[other] **Días de esta semana: { $done } de { $days }.** Responde las preguntas de /today { $needed } días más antes del { $when }.
    }
credit-rule =
    { $days ->
        [one] Una semana cuenta si respondes las tres preguntas diarias al menos { $days } día. Las respuestas incorrectas también cuentan.
       *[other] Una semana cuenta si respondes las tres preguntas diarias al menos { $days } días. Las respuestas incorrectas también cuentan.
    }
credit-no-id = ⚠️ **Tu ID de estudiante no está vinculado,** así que tu nota aún no llega al libro de calificaciones. Los días que ya jugaste siguen contando.
credit-link-button = Vincular mi ID
credit-other-id-button = Probar otro ID
credit-look-up-button = Buscar un ID
credit-id-label = ID de estudiante
credit-id-hint = Un número de estudiante, usuario o correo institucional
credit-reminder = 🎓 Vincula tu ID para tener nota.
credit-own-id = Tu ID de estudiante es **{ $id }**, así que tu nota va al libro de calificaciones. Solo tú y el profesorado pueden verlo.
credit-linked = ✅ Tu ID de estudiante **{ $id }** está vinculado, así que **tu nota va al libro de calificaciones**. Solo tú y el profesorado pueden verlo.
credit-unlink-button = Desvincular mi ID
credit-withdrawn = Tu ID de estudiante **{ $id }** ya no está vinculado, así que la nota de esta temporada no va al libro de calificaciones. Conservas los días que jugaste.
credit-nothing-to-unlink = No tienes ningún ID vinculado. Para ver tu nota, usa /credit.
credit-change-question = **¿Cambiar tu ID de estudiante de { $old } a { $id }?** Tu nota iría al estudiante con el nuevo ID. El profesorado puede ver este cambio.
credit-change-button = Cambiar mi ID
credit-linked-unchecked = Aún no hay una lista de clase para comprobarlo. Si está mal, desvincúlalo.

credit-id-malformed = { $id } no es un ID de estudiante. Un ID empieza con una letra o un dígito, no lleva espacios ni comas y tiene { $limit } caracteres como máximo.
credit-id-rewritten = { $id } parece un ID que una hoja de cálculo convirtió en número, así que pueden faltarle dígitos. Usa el ID tal como lo escribe tu institución. En una hoja de cálculo, da primero formato de texto a la columna.
credit-missed-unlisted = **{ $id }** no está en la lista de clase, así que no se vinculó. Revisa cada carácter y los ceros del principio. También puedes probar tu usuario o correo institucional, o preguntar a tu docente.
credit-missed-taken = Otro miembro ya se vinculó al estudiante con el ID **{ $id }**. El profesorado ya puede ver que lo pediste. Si es tuyo, avisa a tu docente, que puede dártelo.
credit-missed-barred = El profesorado decidió que **{ $id }** no es tu ID, así que no puedes vincularlo. Si es tuyo, avisa a tu docente, que puede dártelo.
credit-id-held-by = El estudiante con el ID **{ $id }** está vinculado a { $member }.
credit-how-to-free = Para liberar el ID, usa /class unlink.
credit-id-free = Nadie ha vinculado el ID **{ $id }**. Su titular puede vincularlo con /credit. El profesorado solo consulta los ID.
credit-id-not-on-list = **{ $id }** no está en la lista de clase. Para añadirlo, vuelve a subir toda la lista con /class enrol.
credit-id-contested = ⚠️ **Este ID está en disputa.** Lo pidió { $members }. Averigua de quién es y elígelo abajo. Los demás ya no podrán vincularlo.
credit-owner-menu = ¿De quién es este ID?
credit-owner-holds = Lo tiene ahora · { $id }
credit-owner-asked = Lo pidió · { $id }
credit-owner-nobody = De ninguno
credit-contested-button = Resolver un ID en disputa
credit-contest-over = Ese ID ya se resolvió o cambió de manos. Para ver los que siguen en disputa, usa /class report.
credit-tries-left =
    { $count ->
        [0] Puedes volver a intentarlo mañana.
        [one] Hoy te queda { $count } intento.
       *[other] Hoy te quedan { $count } intentos.
    }
credit-no-tries = Hoy ya probaste demasiados ID. Pregunta a tu docente cuál debes usar. Los días que juegues siguen contando.
credit-not-linked = { $name } no ha vinculado ningún ID. Para ver quién tiene cada ID, usa /class report.
credit-unlinked = **{ $name }** ya no tiene el ID **{ $id }** y no puede volver a vincularlo sin tu permiso. Su titular ya puede vincularlo con /credit. { $name } conserva los días que jugó.
credit-staff-look-up = Eres del profesorado, así que no vinculas ningún ID.
credit-member = **{ $name }** ({ $mention })

report-team = Este informe solo incluye a los miembros que estaban en { $team } la última vez que jugaron.
report-team-others =
    { $count ->
        [one] Deja fuera a { $count } estudiante de otro equipo.
       *[other] Deja fuera a { $count } estudiantes de otros equipos.
    }
report-teamless = ⚠️ Ningún informe de equipo incluye a { $names }, que no estaban en ningún equipo. Para obtener sus notas, omite `team`.
report-title-running = Temporada { $season }: progreso hasta ahora
report-title-final = Temporada { $season }: informe final
report-empty-season = Ningún estudiante vinculado tiene nota en esta temporada, así que no hay archivo para tu libro de calificaciones.
report-withheld =
    { $count ->
        [one] ⚠️ { $count } estudiante no tiene fila hasta que decidas de quién es su ID.
       *[other] ⚠️ { $count } estudiantes no tienen fila hasta que decidas de quién son sus ID.
    }
report-ended-withheld =
    { $count ->
        [one] ⚠️ { $count } estudiante no tiene fila, porque su ID estaba en disputa o se borraron sus datos. No le pongas 0: mira el archivo `credit` que guardaste.
       *[other] ⚠️ { $count } estudiantes no tienen fila, porque sus ID estaban en disputa o se borraron sus datos. No les pongas 0: mira el archivo `credit` que guardaste.
    }
report-see-earlier = Para ver la temporada anterior, pulsa **Temporada { $season }**.
report-season-erased = La temporada { $season } se borró. Su único registro son los archivos que recibió entonces el profesorado.
report-season-button = Temporada { $season }
report-scores =
    { $count ->
        [one] El primer archivo tiene una nota sobre { $points } para **{ $count } estudiante**.
       *[other] El primer archivo tiene una nota sobre { $points } para **{ $count } estudiantes**.
    }
report-how-canvas = En Canvas, abre **Calificaciones**, elige **Importar** y súbelo tal cual. La tarea se llama **{ $item }**.
report-how-moodle = En Moodle, abre **Calificaciones**, elige **Importar** y súbelo tal cual. Asigna la primera columna a **Número de ID**, **Nombre de usuario** o **Dirección de correo**, según lo que contenga, y nunca a **ID de usuario**. Asigna **{ $item }** a un ítem de calificación.
report-check-points = Si en tu libro de calificaciones no vale { $points }, ajusta antes `credit-points` en /class settings.
report-check-final-points = Haz que valga { $points } en tu libro de calificaciones, como al terminar la temporada.
report-progress-canvas = ⚠️ **Es el progreso, no la nota final.** Canvas lo suma de inmediato al total del curso, salvo que indiques que la tarea no cuente.
report-progress-moodle = ⚠️ **Es el progreso, no la nota final.** Moodle lo suma al total del curso, salvo que el ítem no tenga peso.
report-unclaimed =
    { $count ->
        [one] ⚠️ { $count } estudiante de la lista no vinculó su ID, así que no tiene fila. Su nota queda como está.
       *[other] ⚠️ { $count } estudiantes de la lista no vincularon su ID, así que no tienen fila. Sus notas quedan como están.
    }
report-zeros-canvas = Para ponerles 0, elige **Establecer calificación predeterminada** en el menú de la columna en Canvas.
report-zeros-moodle = Para ponerles 0, abre la **Vista simple** del ítem en Moodle y usa la **Inserción masiva** en las notas vacías.
report-ended-without-id =
    { $count ->
        [one] ⚠️ { $count } miembro respondió preguntas pero no vinculó ningún ID. Introduce su nota a mano.
       *[other] ⚠️ { $count } miembros respondieron preguntas pero no vincularon ningún ID. Introduce sus notas a mano.
    }
report-contested = ⚠️ ID en disputa: { $ids }.
report-offline = ⚠️ El bot estuvo desconectado en { $weeks }.
report-offline-week =
    { $days ->
        [one] la semana del { $week } ({ $days } día)
       *[other] la semana del { $week } ({ $days } días)
    }
report-offline-next = Para que una semana así cuente para todos, usa /class excuse.
report-excused-weeks = Semanas dadas por cumplidas para todos, por su lunes: { $weeks }.
report-excused-members =
    { $count ->
        [one] { $count } miembro tiene semanas propias dadas por cumplidas. Míralas en /class log.
       *[other] { $count } miembros tienen semanas propias dadas por cumplidas. Míralas en /class log.
    }
report-no-zone = ⚠️ Los días se cuentan en UTC. Elige tu `time-zone` en /class settings.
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
report-links-file = El archivo `credit` muestra quién tiene cada ID de estudiante, con sus semanas y su nota.
report-other-formats = Para obtener un archivo que tu libro de calificaciones pueda importar, pulsa su botón.
report-button-canvas = Para Canvas
report-button-moodle = Para Moodle
report-button-weeks = Quién jugó
report-final-credit = Los archivos `canvas` y `moodle` tienen las notas, para tu libro de calificaciones. El archivo `credit` muestra quién tiene cada ID de estudiante.

log-id-unlinked = Desvinculó un ID de estudiante.
log-id-linked = Vinculó el ID de estudiante { $id }.
log-id-withdrawn = Renunció al ID de estudiante { $id }.
log-id-contested = ⚠️ Pidió el ID de estudiante { $id } y no lo obtuvo. Para decidir, usa /class report.
log-id-given = Decidió que el ID de estudiante { $id } es suyo.
log-excused = Dio por cumplido del { $from } al { $to }. Semanas: { $count }.
log-class-excused = Dio por cumplido del { $from } al { $to } para toda la clase. Semanas: { $count }.
log-excuse-undone = Anuló lo dado por cumplido del { $from } al { $to }. Semanas: { $count }.

## Excused weeks. $from is a Monday, $to a Sunday, and $count the number of weeks.

excuse-whole-class = toda la clase
excuse-done =
    { $count ->
        [one] ✅ La semana del { $from } al { $to } cuenta para la nota de **{ $name }**.
       *[other] ✅ Las { $count } semanas del { $from } al { $to } cuentan para la nota de **{ $name }**.
    }
excuse-was-there = Ya era así, y no se cambió nada.
excuse-ahead = Una semana futura se suma a la nota cuando empieza.
excuse-how-to-undo = Para deshacerlo más tarde, usa /class excuse con las mismas fechas y pulsa **Deshacer**.
excuse-undo-button = Deshacer
excuse-undone =
    { $count ->
        [one] La semana del { $from } al { $to } ya no se da por cumplida para **{ $name }**. Para volver a darla, usa /class excuse.
       *[other] Las { $count } semanas del { $from } al { $to } ya no se dan por cumplidas para **{ $name }**. Para volver a darlas, usa /class excuse.
    }
excuse-news =
    { $count ->
        [one] 🎓 La semana del { $from } al { $to } cuenta para la nota de todos, incluso sin jugar. Mira la tuya con /credit.
       *[other] 🎓 Las { $count } semanas del { $from } al { $to } cuentan para la nota de todos, incluso sin jugar. Mira la tuya con /credit.
    }
excuse-undone-news =
    { $count ->
        [one] El profesorado ya no da por cumplida la semana del { $from } al { $to }. Mira qué falta esta semana con /credit.
       *[other] El profesorado ya no da por cumplidas las { $count } semanas del { $from } al { $to }. Mira qué falta esta semana con /credit.
    }
excuse-pause-question =
    { $count ->
        [one] Nadie puede ganar nota durante la pausa. **¿Debe contar para todos la semana del { $from } al { $to }?**
       *[other] Nadie puede ganar nota durante la pausa. **¿Deben contar para todos las { $count } semanas del { $from } al { $to }?**
    }
excuse-yes-button = Sí, que cuente
excuse-no-button = No
excuse-declined = La pausa no suma nada a la nota de nadie. Si cambias de idea, usa /class excuse. Para terminar antes la pausa, usa /class resume.
excuse-backwards = `to` es el { $to }, anterior al { $from }. Pon el primer día en `from`.
excuse-too-long = Del { $from } al { $to } hay { $count } semanas, y el máximo es { $most }. Revisa las fechas.
excuse-before-season = Esta temporada empezó la semana del { $start }, y las notas de una temporada terminada nunca cambian. Indica una fecha posterior.
excuse-long-ago = La semana del { $from } fue hace más de { $most } semanas. Revisa el año.
excuse-season-loss =
    { $count ->
        [one] Terminar la temporada anula { $count } semana futura dada por cumplida.
       *[other] Terminar la temporada anula { $count } semanas futuras dadas por cumplidas.
    }
excuse-gone = Eso ya se deshizo, o su temporada terminó. Para ver qué cuenta, usa /class report.

### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-class-enrol = Sube la lista de clase, para que las notas encajen con tu libro de calificaciones
    .file = Un ID por línea, o una exportación de Canvas o Moodle. Solo se guardan los ID

class-list-title = Se guardó la lista de clase
class-list-saved =
    { $students ->
        [one] Tiene **{ $students } estudiante**. Vinculados hasta ahora: { $linked }. Del archivo solo se guardaron los siguientes tipos de ID.
       *[other] Tiene **{ $students } estudiantes**. Vinculados hasta ahora: { $linked }. Del archivo solo se guardaron los siguientes tipos de ID.
    }
class-list-unlinked =
    { $count ->
        [one] { $count } miembro perdió su vínculo.
       *[other] { $count } miembros perdieron su vínculo.
    }
class-list-kept-from = **{ $kind }**, de { $heading }
class-list-dropped = Se omitieron estos ID adicionales por estar mal escritos, fuera de lugar o repetidos: { $values }. Sus estudiantes están en la lista y pueden vincularse con otro ID.
class-list-next = Pide a tus estudiantes que pulsen **Vincular mi ID** en la tarjeta de su día y escriban su { $kinds }. Sus notas estarán en /class report.
class-list-question = ¿Reemplazar la lista de clase?
class-list-offered =
    { $students ->
        [one] El archivo tiene { $students } estudiante.
       *[other] El archivo tiene { $students } estudiantes.
    }
class-list-losing =
    { $count ->
        [one] **{ $count } miembro perdería su vínculo.** Su ID no está en el archivo, o alguien se vinculó antes al mismo estudiante. Conserva sus días y puede volver a vincularse.
       *[other] **{ $count } miembros perderían su vínculo.** Sus ID no están en el archivo, o alguien se vinculó antes al mismo estudiante. Conservan sus días y pueden volver a vincularse.
    }
class-list-end-season-first = ⚠️ Un miembro sin vínculo no tiene nota en los archivos de esta temporada. Si es la lista del próximo curso, cancela y usa antes /class season.
class-list-loser = { $name } · { $id }
class-list-links-changed = Los vínculos cambiaron desde que se te preguntó. Usa /class enrol otra vez.
class-list-empty = Ese archivo no tiene estudiantes. Escribe un ID por línea, o sube la exportación de Canvas o Moodle.
class-list-no-ids = Ninguna columna de ese archivo parece tener ID, y los nombres nunca se guardan. Escribe `ID` sobre la columna de los ID, o sube un archivo con un ID por línea.
class-list-row-several = Tiene más de un valor. Escribe un ID por línea.
class-list-row-shifted = Puede que sus valores se hayan corrido de columna, porque tiene { $text } donde va el ID. Dale un valor por columna, y pon entre comillas los valores que tengan una coma.
class-list-row-above = Parece un estudiante, pero está encima del encabezado. Muévela debajo del encabezado o bórrala.
class-list-row-no-id = No tiene ID. Añádelo o borra la línea.

class-list-doubt = Una pregunta sobre tu lista de clase
class-list-nothing-saved = Aún no se ha guardado nada.
class-list-choose = Elige una respuesta
class-list-ask-sheet = Más de una hoja podría ser la lista de clase. ¿Cuál es? Para usar varias, cópialas antes en una sola hoja.
class-list-ask-first-row = ¿La línea { $line }, { $text }, es un encabezado o un estudiante?
class-list-ask-column = ¿Qué columna tiene los ID con los que tu libro de calificaciones identifica a tus estudiantes?
class-list-ask-kind = ¿Qué tipo de ID hay en esta columna? Así tu libro de calificaciones sabrá encontrar a cada estudiante.
class-list-sheet = Hoja { $number } (filas: { $rows })
class-list-first-rows = Las primeras líneas
class-list-is-heading = Es un encabezado
class-list-is-student = Es un estudiante
class-list-column = Columna { $number }
class-list-headed-column = Columna { $number }, { $heading }
class-list-samples-of = **{ $label }**

class-list-kind-number = Número de estudiante
class-list-kind-login = Nombre de usuario
class-list-kind-email = Correo electrónico
class-list-kind-canvas = Número interno de Canvas
class-list-kind-plain = ID
class-list-kind-unsure = Otra cosa, o no lo sé
class-list-own-number = número de estudiante
class-list-own-login = nombre de usuario
class-list-own-email = correo electrónico
class-list-own-canvas = número de Canvas
class-list-own-plain = ID

log-class-enrolled = Subió una lista de clase. Estudiantes: { $students }. Vínculos eliminados: { $unlinked }.

### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-class-enrol = Sube la lista de clase, para que las notas encajen con tu libro de calificaciones
    .file = Un ID por línea, o una exportación de Canvas o Moodle. Solo se guardan los ID

class-list-title = Se guardó la lista de clase
class-list-saved =
    { $students ->
        [one] Tiene **{ $students } estudiante**. Vinculados hasta ahora: { $linked }. Solo se guardaron los ID, sin nombres ni calificaciones.
       *[other] Tiene **{ $students } estudiantes**. Vinculados hasta ahora: { $linked }. Solo se guardaron los ID, sin nombres ni calificaciones.
    }
class-list-unlinked =
    { $count ->
        [one] { $count } miembro perdió su vínculo.
       *[other] { $count } miembros perdieron su vínculo.
    }
class-list-columns = Cada estudiante puede vincularse con su { $columns }.
class-list-next = Pide a tus estudiantes que usen /credit con su `id`. Para obtener sus notas, usa /class report y elige un `format`.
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
class-list-loser = { $name } · { $id }
class-list-links-changed = Los vínculos cambiaron desde que se te preguntó. Usa /class enrol otra vez.
class-list-empty = Ese archivo no tiene estudiantes. Escribe un ID por línea, o sube la exportación de Canvas o Moodle.
class-list-no-ids = Ese archivo no tiene una columna de ID, y los nombres nunca se guardan. Escribe `ID`, `Username` o `Email` sobre la columna de los ID, o sube un archivo con un ID por línea.
class-list-row-several = Tiene más de un valor. Escribe un ID por línea, o añade un encabezado que llame `ID` a una columna.
class-list-row-no-id = No tiene ID. Añádelo o borra la línea.

log-class-enrolled = Subió una lista de clase. Estudiantes: { $students }. Vínculos eliminados: { $unlinked }.

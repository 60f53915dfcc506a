### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).
###
### Español neutro, con «tú». Las frases no dependen del género de ningún nombre.
### Glosario:
### pet: mascota · hunt: caza · wild battle: combate salvaje · duel: duelo
### line-up duel: duelo de tríos · bout: asalto · round: ronda · faint: debilitarse
### energy: energía · XP, HP: igual · points: puntos · level: nivel · evolve: evolucionar
### arena: arena · roster: lista de criaturas · move: jugada · kill: matar, baja
### gear: equipamiento · goblin: duende · seed: semilla · challenge: reto
### board: tablero · layout: diseño · deal: reparto · tile: ficha · match: hacer pareja
### shuffle: mezclar · hint: pista · clear: completar · streak: racha · season: temporada
### credit: nota de participación · student id: ID de estudiante · link: vincular
### staff: profesorado · team: equipo · leaderboard: clasificación · log: registro
### inherit: heredar · override: sobrescribir · cast: cast · parent class: superclase

only-in-servers = Menagerie se juega en un servidor.
outdated-command = Ese comando ya no está vigente. Consulta /help.
outdated-button = Ese botón ya no está vigente. Consulta /help.
button-not-yours = Ese botón es para quien usó el comando. Consulta /help para jugar tú también.
too-fast = Vas demasiado rápido. Ve un poco más despacio.
try-again-at = Vuelve a intentarlo { $wait } ({ $time }).
handler-failed = Lo sentimos, algo falló de nuestro lado y no se cambió nada. Vuelve a intentarlo en un momento.

files-refused = ⚠️ Discord no aceptó el archivo o la imagen de esta respuesta. Puede que haya limitado las subidas en este servidor.
reply-unshowable = Funcionó, pero no se pudo mostrar la respuesta. Tu partida está a salvo: sigue jugando.
reply-below = Funcionó. La respuesta está abajo.
modal-not-opened = El formulario no se pudo abrir ahora. Inténtalo de nuevo.
not-announced = ⚠️ Funcionó, pero el bot no pudo publicar el aviso en { $channels }. Avisa tú a la clase, o permite que el bot envíe mensajes e inserte enlaces allí.
not-announced-in-forum = ⚠️ Funcionó, pero un foro no admite avisos, así que no está en { $channels }. Avisa tú a la clase allí.

list-more = { $count } más
page-of = Página { $number } de { $count }
pager-first = Primera
pager-previous = Anterior
pager-next = Siguiente
pager-last = Última

field-missing = Falta el valor de { $field }.
field-too-long = El valor { $typed } de { $field } tiene { $length } caracteres; el máximo es { $limit }.
field-far-too-long = El valor { $typed } de { $field } tiene demasiados caracteres; el máximo es { $limit }.
field-ambiguous = El valor { $typed } de { $field } se puede leer de dos formas; escribe solo dígitos, como { $digits }.
field-not-whole = El valor { $typed } de { $field } no es un número entero entre { $low } y { $high }.
name-fits-several = { $typed } coincide con más de un nombre. Indica cuál: { $choices }.
name-another = otro
did-you-mean = ¿Quisiste decir { $guess }?
cause-then-advice = { $cause } { $advice }

file-too-large = Ese archivo ocupa más de 1 MB. Guarda solo la tabla, como .csv.
file-not-downloaded = Ese archivo no llegó completo desde Discord. Vuelve a adjuntarlo.
file-unpacks-too-large = Ese libro ocupa más de { $limit } MB al descomprimirlo. Guarda solo la hoja que necesitas, como .csv.
file-too-many-sheets = Ese libro tiene más de { $limit } hojas. Guarda solo la que necesitas, como .csv.
file-too-many-rows = Ese archivo tiene demasiadas filas; el máximo es { $limit }.
file-no-rows = Ese archivo no tiene filas. Escribe una en cada línea, así: { $columns }.
unreadable-not-a-table = Ese archivo no es una tabla. Guárdalo como .csv, .tsv, .txt o .xlsx.
unreadable-not-a-workbook = Ese archivo no es un libro .xlsx que se pueda leer. Guárdalo de nuevo como .xlsx o .csv.
unreadable-far-cells = Ese libro tiene celdas muy lejos de su tabla. Guarda solo la hoja que necesitas, como .csv.
unreadable-too-costly = Leer ese archivo requiere demasiado tiempo o memoria. Guarda solo la tabla, como .csv.
unreadable-busy = Ahora mismo se están leyendo demasiados archivos. Vuelve a intentarlo en un minuto.

file-not-imported = No se importó nada
file-line = línea { $line }: { $problem }
file-more-problems =
    { $count ->
        [one] …y { $count } línea más. Todas están en la lista adjunta.
       *[other] …y { $count } líneas más. Todas están en la lista adjunta.
    }
file-try-again = Corrige el archivo y vuelve a importarlo.
file-no-header = Sin encabezado, las columnas son { $columns }.
file-open-quote = Aquí se abren unas comillas que nunca se cierran.
file-too-wide = Tiene más de { $limit } valores. Borra las columnas que no necesites.
header-column-twice = El encabezado tiene dos columnas { $column }.
header-column-missing = El encabezado no tiene la columna { $column }; necesita { $columns }.
row-not-a-title = { $text } parece una de las filas, no un título. Escríbela como las demás y ponla con ellas, o bórrala.
row-one-value = Tiene un solo valor; separa { $columns } con comas.
row-wider-than-header = Tiene { $width } valores, pero el encabezado nombra { $columns }. Pon entre comillas los valores que tengan una coma, o da nombre a todas las columnas.
row-spare-values = Tiene más valores de los que necesita una fila. Usa una línea para cada nombre, o escribe un encabezado con todas las columnas.
row-split-number = "{ $first },{ $second }" son dos valores; si es uno solo, escribe { $first }{ $second }.
row-name-twice = { $name } ya está en la línea { $line }.

### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-mahjong-solo = Juega tu propio tablero diario. Solo tú lo ves
command-mahjong-results = Mira cómo le fue a la clase en el tablero diario
command-mahjong-describe = Lee un tablero en texto: qué destaparía o liberaría cada ficha libre

mahjong-solo-today-open = **Tablero diario** · Completa el Mah Jong de hoy.
mahjong-solo-today-begun =
    { $pairs ->
        [0] **Tablero diario** · Tu tablero te espera.
        [one] **Tablero diario** · Retiraste { $pairs } pareja. Sigue con tu partida.
       *[other] **Tablero diario** · Retiraste { $pairs } parejas. Sigue con tu partida.
    }
mahjong-solo-today-done = **Tablero diario** · Lo completaste en { $duration }.

mahjong-solo-title = Tablero diario · { $layout } · { $day }
mahjong-solo-status = **Quedan { $tiles } fichas** · { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    } · { $stepsBack ->
        [one] { $stepsBack } paso atrás
       *[other] { $stepsBack } pasos atrás
    }
mahjong-solo-rules = El orden importa: fíjate en qué bloquea cada ficha. Cada botón es una ficha libre: 🔵 círculos, 🎋 bambúes, 萬 caracteres.
mahjong-solo-introduction = Pulsa dos fichas blancas iguales, hasta que no quede ninguna. El orden importa. Sin pistas ganas { $bonus } puntos más.
mahjong-solo-left-today = Tablero diario · { $layout } · { $tiles } fichas.
mahjong-solo-left-yesterday = Tablero de ayer · { $layout } · { $tiles } fichas.
mahjong-solo-left-practice = Práctica, sin puntos · { $layout } · { $tiles } fichas.
mahjong-solo-stakes = Completar el tablero da 1 punto por pareja, y { $bonus } más si no usas pistas. La pareja de una pista no da nada.
mahjong-solo-from-yesterday = Este es el tablero de ayer. Aún puedes terminarlo hoy.
mahjong-solo-practice = Abriste este tablero antes de que se borraran tus datos. Esta partida es de práctica, sin puntos ni puesto.
mahjong-solo-prompt = Pulsa dos fichas que hagan pareja.
mahjong-solo-picked = Elegiste { $tile }. Ahora pulsa una ficha que haga pareja con ella.
mahjong-solo-mismatch =
    ❌ { $first } no hace pareja con { $second }.
    Ahora pulsa una pareja para { $second }.
mahjong-solo-event-taken = Retiraste { $first } y { $second }.
mahjong-solo-undone =
    { $count ->
        [one] Retrocediste { $count } jugada.
       *[other] Retrocediste { $count } jugadas.
    }
mahjong-solo-outdated = Ese botón era de una posición anterior. Así está tu tablero ahora.
mahjong-solo-stuck = 🚫 No quedan jugadas. Pulsa Deshacer y prueba otra pareja, o Reiniciar para volver a empezar. Pista te dice cuánto retroceder.
mahjong-solo-hint = 💡 Pulsa { $first } y { $second }, los botones verdes. Esta pareja no da puntos.
mahjong-solo-no-hint = No hubo pista a tiempo, así que esta no cuenta. Retira una pareja, o pídela otra vez.
mahjong-solo-closed = Ese tablero es de un día anterior y ya está cerrado. Juega el de hoy con /mahjong solo.
mahjong-solo-gone = Ese tablero se borró con tus datos. Abre el de hoy con /mahjong solo.

mahjong-solo-button-open = Tablero diario
mahjong-solo-button-no-words = Ocultar texto
mahjong-solo-button-rows = Todo el tablero
mahjong-solo-button-resume = Volver al tablero
mahjong-solo-button-share = Compartir en el canal
mahjong-solo-button-today = Hoy
mahjong-solo-button-yesterday = Ayer

mahjong-solo-score =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    } · { $stepsBack ->
        [one] { $stepsBack } paso atrás
       *[other] { $stepsBack } pasos atrás
    } · { $duration }
mahjong-solo-score-short = 💡{ $hints } ↩️{ $stepsBack } · { $duration }
mahjong-solo-cleared = 🎉 **¡Completaste el tablero!**
mahjong-solo-earned =
    { $points ->
        [0] No ganaste puntos.
        [one] Ganaste **{ $points } punto**.
       *[other] Ganaste **{ $points } puntos**.
    }
mahjong-solo-bonus = Eso incluye { $bonus } puntos por no usar pistas.
mahjong-solo-tomorrow = Mañana habrá un tablero nuevo.
mahjong-solo-new-day = Ese era el tablero de ayer. Hoy hay uno nuevo.
mahjong-solo-own-place = Estás en el puesto **{ $place }** de { $cleared }.
mahjong-solo-own-score = Tú: { $score }
mahjong-solo-results-today = Tablero diario · hoy
mahjong-solo-results-yesterday = Tablero diario · ayer
mahjong-solo-count =
    { $count ->
        [0] Nadie ha completado este tablero.
        [one] { $count } jugador completó este tablero.
       *[other] { $count } jugadores completaron este tablero.
    }
mahjong-solo-post = 🀄 El tablero de ayer, resuelto por { $count }: { $names }
mahjong-solo-post-count = 🀄 El tablero de ayer, resuelto por { $count }.
mahjong-solo-post-place = #{ $place } { $name }
mahjong-solo-place = **#{ $place }** { $name } · { $score }
mahjong-solo-unnamed = Alguien de la clase
mahjong-solo-order = Va primero quien usa menos pistas (💡), luego menos pasos atrás (↩️) y menos tiempo.
mahjong-solo-no-places = El profesorado desactivó las clasificaciones aquí, así que no hay puestos.
mahjong-solo-not-cleared = Tú aún no lo has completado.
mahjong-solo-shared = 🀄 **{ $name }** completó el tablero diario del { $day }: { $score }
mahjong-solo-shared-before = Ya compartiste este resultado. Mira los de la clase con /mahjong results.
mahjong-solo-nothing-to-share = No tienes ningún resultado de ese día para compartir. Abre tu tablero con /mahjong solo.

mahjong-words-title-solo = Tu tablero diario en texto
mahjong-words-title-shared = El tablero del canal en texto
mahjong-words-more = Sigue: qué bloquea cada ficha, y cada fila.
mahjong-words-free-heading = **Fichas libres, y qué pasa si retiras cada una.** La capa 1 es la más baja. La fila 1, columna 1 está arriba a la izquierda.
mahjong-words-position = capa { $layer }, fila { $row }, columna { $column }
mahjong-words-tile = { $tile }, { $position }.
mahjong-words-releases = Libera { $tiles }.
mahjong-words-uncovers-free =
    { $count ->
        [one] Destapa { $count } ficha, que quedará libre.
       *[other] Destapa { $count } fichas, que quedarán libres.
    }
mahjong-words-uncovers-blocked =
    { $count ->
        [one] Destapa { $count } ficha, que tendrá fichas a ambos lados.
       *[other] Destapa { $count } fichas, que tendrán fichas a ambos lados.
    }
mahjong-words-shares =
    { $count ->
        [one] Está sobre { $count } ficha que otra también tapa.
       *[other] Está sobre { $count } fichas que otras también tapan.
    }
mahjong-words-nothing = No destapa ni libera nada.
mahjong-words-rows-heading = **Todas las filas, de izquierda a derecha.** Solo las fichas libres tienen letras.
mahjong-words-run = Desde { $position }: { $tiles }.
mahjong-words-hidden =
    { $count ->
        [one] { $count } ficha tapada
       *[other] { $count } fichas tapadas
    }
mahjong-words-button-again = Actualizar
mahjong-words-button-solo = Mi tablero diario
mahjong-words-button-shared = Tablero del canal
mahjong-words-no-board = No hay ningún tablero en juego que describir. Abre el tuyo con /mahjong solo, o empieza uno para este canal con /mahjong start.

export-heading-board-hints = Pistas que recibiste en tableros compartidos de Mah Jong
export-heading-solo-boards = Tus tableros diarios de Mah Jong
export-field-pairs = Parejas retiradas
export-field-hints = Pistas
export-field-steps-back = Pasos atrás
export-field-seconds = Segundos para completarlo
export-field-is-in-words = Se muestra en texto
export-limit-daily-boards = tableros diarios de Mah Jong

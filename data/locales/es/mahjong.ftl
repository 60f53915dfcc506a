### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-mahjong = Juega al solitario Mah Jong, por tu cuenta o en grupo
command-mahjong-start = Empieza un nuevo tablero de solitario Mah Jong en este canal
    .layout = La forma del tablero. Si lo omites, sale uno pequeño
    .number = El mismo diseño y el mismo número dan siempre el mismo tablero
    .tournament = Juega contra el reloj por el doble de puntos, sin pistas, deshacer ni mezclar
command-mahjong-take = Retira del tablero dos fichas que hagan pareja
    .first = Las letras de la parte inferior de una ficha blanca, o el nombre de la ficha
    .second = La ficha que hace pareja con ella
command-mahjong-board = Vuelve a publicar el tablero de este canal
command-mahjong-hint = Mira una pareja que puedes retirar y aun así ganar. Esa pareja no da puntos
command-mahjong-undo = Deshaz la última jugada
command-mahjong-redo = Repite una jugada después de deshacerla
command-mahjong-shuffle = Mezcla las fichas que quedan, para que se pueda completar el tablero
command-mahjong-restart = Vuelve a jugar este tablero desde el principio
command-tile = Mira qué fichas hacen pareja
command-tile-match = ¿Hacen pareja dos fichas de Mah Jong? ¿Por qué?
    .first = Una ficha, como círculo 3, oeste, dragón rojo o ciruelo
    .second = Otra ficha
command-tile-show = Mira una ficha, sus clases y con cuáles hace pareja
    .tile = Una ficha, como círculo 3, oeste, dragón rojo o ciruelo

mahjong-layout-choice = { $name } ({ $tiles } fichas)
game-mahjong = Mah Jong
mahjong-record-boards =
    { $count ->
        [one] { $count } tablero completado
       *[other] { $count } tableros completados
    }

mahjong-title-numbered = { $layout } #{ $number }
mahjong-title-tournament = Torneo · { $layout }
mahjong-status =
    { $pairs ->
        [one] **Quedan { $tiles } fichas** · { $pairs } pareja
       *[other] **Quedan { $tiles } fichas** · { $pairs } parejas
    }
mahjong-how-to-play = Cualquiera puede elegir dos fichas **blancas** iguales, hasta vaciar el tablero.
mahjong-rules = Retira parejas de fichas libres hasta vaciar el tablero. Una ficha está libre (blanca) si no tiene nada encima y su lado izquierdo o derecho está despejado. Dos flores (🌸) siempre hacen pareja, y dos estaciones (☀️), también.
mahjong-shared-rules = Aquí puede jugar cualquiera: elige dos fichas en un menú, por las letras que llevan abajo. Las parejas dan puntos al completar el tablero. Un torneo da el doble, y en él no hay pistas ni se puede deshacer o mezclar.
mahjong-tile = **{ $label }** ({ $name })
mahjong-event-taken = **{ $player }** retiró { $first } y { $second }.
mahjong-event-undone =
    { $count ->
        [one] **{ $player }** retrocedió { $count } jugada.
       *[other] **{ $player }** retrocedió { $count } jugadas.
    }
mahjong-event-redone = **{ $player }** rehízo una jugada.
mahjong-event-shuffled = **{ $player }** mezcló las fichas. Desde aquí se puede completar el tablero.
mahjong-event-restarted = **{ $player }** reinició este tablero.
mahjong-stuck = 🚫 **No quedan jugadas.** Mezcla, o deshaz. Pista te dice hasta dónde.
mahjong-stuck-tournament = 🚫 **No quedan jugadas.** Este torneo terminó.
mahjong-clock-running = ⏱️ El reloj arrancó { $start }.
mahjong-clock-stopped = ⏱️ El reloj está detenido en { $duration } mientras los juegos están en pausa.
mahjong-duration-seconds = { $seconds } s
mahjong-duration-minutes = { $minutes } min { $seconds } s
mahjong-duration-hours = { $hours } h { $minutes } min { $seconds } s

mahjong-alt-board = Tablero de Mah Jong, quedan { $count } fichas. Fichas libres: { $tiles }.
mahjong-alt-tile = { $label } { $name }
mahjong-free-tiles = **Fichas libres ({ $count }):** { $tiles }.
mahjong-removed-tiles = **Retiradas ({ $count }):** { $tiles }.
mahjong-removed-several = { $name } ×{ $count }
mahjong-removed-none = Aún no se ha retirado ninguna ficha.

mahjong-button-play = Jugar en el canal
step-mahjong-hint = Pista
step-mahjong-board = Publicar el tablero
step-mahjong-results = Resultados
mahjong-button-rules = Reglas
mahjong-button-words = Texto
mahjong-button-players = Todos los jugadores
mahjong-button-compare = Comparar fichas
mahjong-button-compare-it = Compararla
mahjong-button-post = Publicar en el canal
mahjong-button-new = Nuevo tablero
mahjong-button-hint = Pista
mahjong-button-undo = Deshacer
mahjong-button-redo = Rehacer
mahjong-button-shuffle = Mezclar
mahjong-button-restart = Reiniciar
mahjong-button-take = Retirarla en el canal
mahjong-button-ask-again = Pedir otra vez
mahjong-button-go-back =
    { $count ->
        [one] Retroceder { $count } jugada
       *[other] Retroceder { $count } jugadas
    }
mahjong-menu-all = Elige dos fichas que hagan pareja
mahjong-menu-no-pair = Sin pareja: { $suits }
mahjong-menu-suits = Elige dos: { $suits }
mahjong-suit-first = círculos, bambúes
mahjong-suit-second = las demás fichas

mahjong-cleared = 🎉 **Quedan 0 fichas.** ¡Completado en **{ $duration }**!
mahjong-credit =
    { $pairs ->
        [one] **{ $name }** retiró { $pairs } pareja.
       *[other] **{ $name }** retiró { $pairs } parejas.
    }
mahjong-credit-old-pairs =
    { $count ->
        [one] { $count } pareja es de una temporada anterior y no da puntos.
       *[other] { $count } parejas son de una temporada anterior y no dan puntos.
    }
mahjong-credit-hinted-pairs =
    { $count ->
        [one] { $count } pareja salió de una pista y no da puntos.
       *[other] { $count } parejas salieron de pistas y no dan puntos.
    }
mahjong-more-players =
    { $count ->
        [one] …y { $count } jugador más.
       *[other] …y { $count } jugadores más.
    }

mahjong-hint-take = 💡 Retira las fichas amarillas, { $first } y { $second }. Después aún se puede ganar.
mahjong-hint-cost = La pareja de una pista no da puntos, la retire quien la retire.
mahjong-hint-unknown-title = Esta vez no hay pista
mahjong-hint-unknown = El bot no tuvo tiempo de averiguar si este tablero aún se puede completar. Retira una pareja y pide la pista otra vez. Después de mezclar, el tablero siempre se puede completar.
mahjong-hint-lost-title = Esta posición está perdida
mahjong-hint-lost-latest =
    { $count ->
        [one] Desde aquí no se puede ganar. La última oportunidad fue hace { $count } jugada.
       *[other] Desde aquí no se puede ganar. La última oportunidad fue hace { $count } jugadas.
    }
mahjong-hint-lost-earlier =
    { $count ->
        [one] Desde aquí no se puede ganar. Hace { $count } jugada aún se podía.
       *[other] Desde aquí no se puede ganar. Hace { $count } jugadas aún se podía.
    }
mahjong-hint-ask-starter = Pide a quien empezó este tablero, o al profesorado, que retroceda o mezcle. Cuando no quedan jugadas, cualquiera puede hacerlo.
mahjong-hint-overtaken = Alguien jugó mientras el bot buscaba tu pista. Pide otra con /mahjong hint.
mahjong-hint-outdated = El tablero cambió después de esta pista. Pide otra con /mahjong hint.

mahjong-ask-restart = ¿Reiniciar este tablero?
mahjong-ask-replace = ¿Reemplazar este tablero?
mahjong-ask-playing = En este canal se está jugando **{ $board }**, y quedan { $tiles } fichas.
mahjong-ask-loss =
    { $pairs ->
        [one] Se perdería **{ $pairs } pareja**
       *[other] Se perderían las **{ $pairs } parejas**
    } que { $players ->
        [one] retiró { $players } jugador
       *[other] retiraron { $players } jugadores
    }. Las parejas solo dan puntos cuando se completa el tablero.
mahjong-ask-shuffle-instead = Mezclar salvaría esta partida.
mahjong-ask-continue-instead = También puedes seguir jugando, o empezar otro tablero en un hilo.
mahjong-started-again = Listo. El nuevo tablero está en el canal.

mahjong-no-layout = No hay ningún diseño llamado { $typed }.
mahjong-pick-layout = Elige uno de la lista.
mahjong-no-board = Este canal aún no tiene tablero. Empieza uno con /mahjong start.
mahjong-board-replaced = Esa partida ya terminó. Mira el tablero de este canal con /mahjong board.
mahjong-board-changed = El tablero cambió desde entonces. Mira la nueva posición con /mahjong board.
mahjong-board-clear = Esa partida ya terminó, porque se completó el tablero. Empieza otra con /mahjong start.
mahjong-nothing-to-undo = No hay nada que deshacer. Mira el tablero con /mahjong board y retira una pareja.
mahjong-nothing-to-redo = No hay nada que rehacer. Mira el tablero con /mahjong board y retira una pareja.

mahjong-only-starter-undo = Solo { $starter }, que empezó este tablero, o el profesorado pueden deshacer una mezcla o la jugada de otra persona.
mahjong-only-starter-redo = Solo { $starter }, que empezó este tablero, o el profesorado pueden rehacer una mezcla.
mahjong-only-starter-shuffle = Solo { $starter }, que empezó este tablero, o el profesorado pueden mezclarlo.
mahjong-only-starter-restart = Solo { $starter }, que empezó este tablero, o el profesorado pueden reiniciarlo.
mahjong-only-starter-replace = Solo { $starter }, que empezó este tablero, o el profesorado pueden reemplazarlo.
mahjong-wait-or-join =
    { $minutes ->
        [one] Cualquiera puede hacerlo cuando no quedan jugadas, o tras { $minutes } minuto sin que nadie juegue. Únete a la partida con /mahjong board, o empieza la tuya en un hilo.
       *[other] Cualquiera puede hacerlo cuando no quedan jugadas, o tras { $minutes } minutos sin que nadie juegue. Únete a la partida con /mahjong board, o empieza la tuya en un hilo.
    }

mahjong-tournament-numbered = El tablero de un torneo no se puede elegir, así que no lleva número. Omite `number` o `tournament`.
mahjong-tournament-no-hints = En un torneo no hay pistas. Sigue jugando, o empieza otro tablero con /mahjong start.
mahjong-tournament-no-undo = En un torneo no se puede deshacer. Sigue jugando, o empieza otro tablero con /mahjong start.
mahjong-tournament-no-redo = En un torneo no se puede rehacer. Sigue jugando, o empieza otro tablero con /mahjong start.
mahjong-tournament-no-shuffle = En un torneo no se puede mezclar. Sigue jugando, o empieza otro tablero con /mahjong start.
mahjong-tournament-no-restart = En un torneo no se puede reiniciar. Sigue jugando, o empieza otro tablero con /mahjong start.

mahjong-same-tile = Elegiste { $label } dos veces. Elige dos fichas distintas.
mahjong-pair-differs = No hacen pareja: { $first } es { $firstName } y { $second } es { $secondName }. Elige dos fichas con el mismo nombre, dos flores cualesquiera o dos estaciones cualesquiera.
mahjong-tile-taken = { $label } ya se retiró. Mira lo que queda con /mahjong board.
mahjong-tile-covered = { $label } tiene otra ficha encima. Elige fichas blancas, que están libres.
mahjong-tile-between = { $label } ({ $name }) tiene fichas a ambos lados. Su lado izquierdo o derecho debe estar despejado. Elige fichas blancas, que están libres.
mahjong-no-label = Aquí ninguna ficha tiene la etiqueta { $label }. Las etiquetas son las letras de la parte inferior de las fichas blancas.
mahjong-face-taken = Ya se retiraron todas las fichas { $name }. Mira lo que queda con /mahjong board.
mahjong-face-hidden = Ahora no se ve ninguna ficha { $name }. Si queda alguna, está debajo de otra. Elige fichas blancas, que están libres.
mahjong-second-face-hidden = Ahora no se ve una segunda ficha { $name }. Si queda alguna, está debajo de otra. Elige fichas blancas, que están libres.

mahjong-name-fits-several = { $typed } coincide con más de una ficha. Indica cuál: { $names }.
mahjong-name-unknown = No existe la ficha { $typed }.
mahjong-name-out-of-range = No existe la ficha { $typed }. Los números de las fichas van del 1 al 9.
mahjong-name-examples = Prueba con un nombre como Círculo 3, Viento del oeste, Dragón rojo, Ciruelo o Primavera.

mahjong-match-yes = Hacen pareja
mahjong-match-no = No hacen pareja
mahjong-match-tiles = **{ $first }** y **{ $second }**
mahjong-match-same-rank = Las dos fichas son de la clase `{ $class }`, y sus rangos (números) son iguales.
mahjong-match-other-rank = Las dos fichas son de la clase `{ $class }`, pero sus rangos (números) son distintos.
mahjong-match-same-symbol = Las dos fichas son de la clase `{ $class }`, y sus símbolos son iguales.
mahjong-match-other-symbol = Las dos fichas son de la clase `{ $class }`, pero sus símbolos son distintos.
mahjong-match-class-only = Las dos fichas son de la clase `{ $class }`. En estas fichas solo importa la clase.
mahjong-match-classes-differ = La primera ficha es una `{ $first }` y la segunda es una `{ $second }`. Dos fichas solo pueden hacer pareja si son exactamente de la misma clase.
mahjong-decided-by-rank = Lo decide `{ $decider }.matches()`, que ejecuta la comprobación de `Tile` y luego compara los rangos.
mahjong-decided-by-symbol = Lo decide `{ $decider }.matches()`, que ejecuta la comprobación de `Tile` y luego compara los símbolos.
mahjong-decided-inherited = Lo decide `{ $decider }.matches()`, que las dos fichas heredan.
mahjong-decided = Lo decide `{ $decider }.matches()`.
mahjong-show-matches-group = Hace pareja con cualquiera de estas: { $names }. Un juego completo de fichas tiene una de cada una.
mahjong-show-matches-itself = Solo hace pareja con otra ficha { $name }. Un juego completo de fichas tiene cuatro.
mahjong-show-decider = Eso lo decide `{ $decider }.matches()`.
mahjong-picker-first = ¿Hacen pareja dos fichas? Elige la primera.
mahjong-picker-second = Elige una ficha para compararla con **{ $name }**.
mahjong-picker-menu = Elige una: { $suits }

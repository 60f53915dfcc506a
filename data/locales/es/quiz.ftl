### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-quiz = Responde las tres preguntas de Java de hoy y luego practica
    .topic = Practica un tema, sin puntos
command-class-quiz = Haz una pregunta a todos en este canal
    .topic = El tema sobre el que preguntar
command-class-insight = Mira qué errores comete más la clase

game-quiz = Quiz
quiz-record =
    { $correct ->
        [one] { $correct } pregunta diaria acertada
       *[other] { $correct } preguntas diarias acertadas
    }

quiz-right = ✅ **La { $letter } es correcta:** { $text }
quiz-wrong = ❌ **Elegiste { $letter }:** { $text }
quiz-key = ✅ **La respuesta es la { $letter }:** { $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = Esa pregunta se retiró y ya no se puede responder. Conservas tus respuestas anteriores y tus puntos.
quiz-button-report = Avisar
quiz-question-gone = Esa pregunta ya no está abierta. /quiz tiene la siguiente.
quiz-button-next = Siguiente
quiz-button-today = Preguntas de hoy
quiz-button-practise = Practicar más
quiz-button-similar = Probar una parecida
quiz-button-calls = Llamadas
quiz-button-details = Detalles
quiz-button-why = ¿Por qué?

quiz-today =
    { $count ->
        [one] **Quiz** · Responde una pregunta de Java. Un acierto da { $points } puntos.
       *[other] **Quiz** · Responde { $count } preguntas de Java. Cada acierto da { $points } puntos.
    }
quiz-today-begun = **Quiz** · Has respondido { $answered } de { $count } preguntas.
quiz-today-done = **Quiz** · Acertaste { $correct } de { $count }. Puedes seguir practicando.
quiz-today-used-up = **Quiz** · Ya recibiste las preguntas de hoy. Puedes seguir practicando.
quiz-today-none = **Quiz** · Hoy no hay preguntas abiertas. Abre el quiz y el día contará para la nota.
quiz-today-none-done = **Quiz** · Hoy no hay preguntas abiertas. El día cuenta para la nota.

quiz-title = Pregunta { $number } de { $count } · { $topic }
quiz-footer = Pulsa una letra. Tienes un intento, y si aciertas ganas { $points } puntos.
quiz-repeated = Solo cuenta tu primera respuesta, que es esta.
quiz-late = Su día ya terminó, así que esta respuesta no cuenta.
quiz-score = 🏁 **{ $correct } de { $count }** aciertos hoy: **{ $points } puntos**
quiz-finished = Hoy acertaste **{ $correct } de { $count }** y ganaste **{ $points } puntos**. Tendrás preguntas nuevas { $when }.
quiz-used-up = Ya recibiste las preguntas de hoy. Tendrás otras { $when }, y hasta entonces puedes practicar.
quiz-none-open = Hoy no hay ninguna pregunta abierta. El día cuenta igualmente para tu nota.
quiz-example-title = Primero, un ejemplo
quiz-example-answer = ✅ { $text }
quiz-example-not =
    ❌ **No es:** { $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = Ahora prueba tú

quiz-practice-title = Práctica · { $topic }
quiz-practice-footer = La práctica no da puntos.
quiz-practice-none = No hay preguntas abiertas para eso. Mira qué puedes hacer con /today.

quiz-room-title = Para todos · { $topic }
quiz-room-count =
    { $count ->
        [0] Aún no hay respuestas
        [one] { $count } respuesta hasta ahora
       *[other] { $count } respuestas hasta ahora
    }
quiz-room-how = { $answers }. Pulsa una letra. Nadie ve cuál, y no hay puntos.
quiz-button-reveal = Revelar (docentes)
quiz-button-again = Otra pregunta (docentes)
quiz-room-choice-first = Elegiste la **{ $letter }**. Puedes cambiarla hasta que se muestre la respuesta.
quiz-room-choice-changed = Cambiaste tu respuesta a la **{ $letter }**.
quiz-room-choice-same = Tu respuesta sigue siendo la **{ $letter }**.
quiz-room-choice-late = La respuesta ya se mostró, así que tu **{ $letter }** no se contó. Prueba más preguntas con /quiz.
quiz-room-bar = `{ $letter } { $bar }` { $count } ({ $percent })
quiz-room-bar-right = `{ $letter } { $bar }` **{ $count } ({ $percent })** ✅
quiz-room-no-answers = Nadie respondió.
quiz-room-not-yours-to-reveal = Solo el profesorado puede mostrar la respuesta. Pulsa una letra para dar la tuya.
quiz-room-not-yours-to-ask = Solo el profesorado puede hacer una pregunta a todos. Pide tus propias preguntas con /quiz.
quiz-room-no-question = No hay preguntas abiertas sobre eso. Indica otro tema en /class quiz, o abre uno con /class course.
quiz-room-closed = Esa pregunta ya caducó. El profesorado puede hacer otra con /class quiz.
quiz-room-retired = Esa pregunta se retiró. El profesorado puede hacer otra con /class quiz.
quiz-room-commonest = ❌ **Error más común, { $letter }:** { $text }
quiz-button-ask-room = Preguntar a todos en este canal

quiz-insight-title = En qué se equivoca la clase
quiz-insight-week = Esta semana
quiz-insight-season = Esta temporada
quiz-insight-score =
    { $answered ->
        [one] { $topic } · { $percent } de aciertos · { $answered } respuesta
       *[other] { $topic } · { $percent } de aciertos · { $answered } respuestas
    }
quiz-insight-too-few = Aún hay muy pocas respuestas. Cada cifra necesita { $count } miembros, para que no señale a nadie.
quiz-insight-file-title = En qué se equivocó la clase en la temporada { $season }
quiz-insight-menu = Preguntar aquí sobre un error
quiz-insight-more = Ver más cifras
quiz-insight-page-season-topics = Temas de la temporada
quiz-insight-page-season-beliefs = Errores de la temporada
quiz-insight-page-week-topics = Temas de esta semana
quiz-insight-page-week-beliefs = Errores de esta semana
quiz-insight-page-teams = Equipos de la temporada
quiz-insight-brief-score = { $topic } · ✓ { $percent } de { $answered }
quiz-insight-counted = «3 de 10» significa que hubo 10 respuestas a preguntas que pueden mostrar el error, y 3 lo mostraron. Cuentan las preguntas diarias y las preguntas para todos, pero no la práctica. Las respuestas entran en una cifra solo cuando se juntan las de { $count } miembros, así que pueden faltar las últimas.
quiz-insight-belief = ❌ { $belief } · { $made } de { $chances }
quiz-insight-team = { $name } · { $percent } de aciertos
quiz-button-summary = Resumen

## My topics

quiz-button-topics = Mis temas
quiz-topics-mastered = ✅ { $mastered } de { $count } dominados
quiz-topics-is-mastered = ✅ Dominado
quiz-topics-more = … y { $count } más en el menú
quiz-topics-learning = 📖 Aprendiendo
quiz-topics-new = 🆕 Nuevos para ti
quiz-topics-beliefs = Ideas erróneas que dejar
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = Un acierto diario es un paso adelante, y un fallo uno atrás. Con seis pasos dominas un tema.
quiz-topics-menu = Practicar un tema

## Reporting a question

quiz-report-title = Avisar de esta pregunta
quiz-report-label = ¿Qué está mal?
quiz-report-how = Hasta { $most } caracteres. El profesorado lo lee sin tu nombre.
quiz-report-sent = Gracias. El profesorado verá tu aviso. Si oculta la pregunta, recibirás los puntos que te haya costado.
quiz-report-too-long = Un aviso puede tener como máximo { $most } caracteres. Acórtalo y envíalo de nuevo.
quiz-report-already-hidden = El profesorado ya ocultó esa pregunta. Pide otra con /quiz.

## What staff see of a question

quiz-reports-waiting =
    { $count ->
        [one] 🚩 Hay avisos sobre una pregunta.
       *[other] 🚩 Hay avisos sobre { $count } preguntas.
    }
quiz-item-title = { $topic } · { $code }
quiz-own-too-many = Un servidor puede tener { $most } preguntas propias. Quita antes una en /class content.
quiz-review-title = { $topic } · nivel { $level }
quiz-review-reports =
    { $count ->
        [one] 🚩 **Un miembro avisó de un fallo.**
       *[other] 🚩 **{ $count } miembros avisaron de un fallo.**
    }
quiz-review-reason = «{ $reason }»
quiz-review-cost =
    { $count ->
        [one] Ocultarla da { $points } puntos por el único fallo de esta temporada, sin vuelta atrás.
       *[other] Ocultarla da { $points } puntos por cada uno de los { $count } fallos de esta temporada, sin vuelta atrás.
    }
quiz-review-hidden = **Esta pregunta está oculta**, en todas sus formas. No se le hace a nadie.
quiz-review-refunded =
    { $count ->
        [one] Un fallo recibe ahora sus { $points } puntos.
       *[other] { $count } fallos reciben ahora { $points } puntos cada uno.
    }
quiz-review-dismissed = **Los avisos se han descartado**, y la pregunta se queda.
quiz-review-restored = **La pregunta puede volver a salir.**
quiz-browse = Elige un tema y una pregunta de Menagerie, para ver su respuesta u ocultarla.
quiz-browse-topic = Elige un tema
quiz-browse-question = Elige una pregunta
quiz-browse-option = Nivel { $level } · { $code }
quiz-button-review = Revisar
quiz-button-review-back = Volver a la pregunta
quiz-button-reports = 🚩 Con avisos ({ $count })
quiz-button-browse = Preguntas del bot
quiz-button-hide = Ocultar
quiz-button-restore = Volver a mostrar
quiz-button-dismiss = Conservar
log-question-hidden = Ocultó la pregunta { $title }. Fallos que recibieron sus puntos: { $count }.
log-question-restored = Volvió a mostrar la pregunta { $title }.

## In a member's export

export-heading-quiz-misses = Tus fallos diarios de esta temporada
export-heading-practised-questions = Las preguntas que tuviste al practicar
export-heading-waiting-answers = Tus respuestas que aún no están en las cifras de la clase
export-heading-question-reports = Preguntas de las que avisaste
export-field-shown = Ideas erróneas mostradas
export-field-tested = Ideas erróneas evaluadas
export-field-matching = Aciertos, o con esa idea
export-field-reported-at = Cuándo
export-field-question-reports-reason = Lo que escribiste
export-field-quiz-days-topic = Tema

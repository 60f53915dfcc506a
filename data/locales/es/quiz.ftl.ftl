quiz-key = ✅ **La respuesta es la { $letter }:** { $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = Esa pregunta se retiró y ya no se puede responder. Conservas tus respuestas anteriores y tus puntos.
quiz-button-report = Avisar de un fallo
quiz-today-none = **Quiz** · Hoy no hay preguntas abiertas. Abre el quiz y el día contará para la nota.
quiz-today-none-done = **Quiz** · Hoy no hay preguntas abiertas. El día cuenta para la nota.
quiz-none-open = Hoy no hay preguntas abiertas. Aun así, el día cuenta para tu /credit.
quiz-example-title = Primero, un ejemplo resuelto
quiz-example-answer = ✅ **La respuesta:** { $text }
quiz-example-not =
    ❌ **No es:** { $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = Ahora prueba tú
quiz-practice-none = No hay preguntas abiertas para eso. Mira qué puedes hacer con /today.
quiz-room-retired = Esa pregunta se retiró. El profesorado puede hacer otra con /class quiz.
quiz-room-commonest = ❌ **El error más elegido**
quiz-insight-next-step = Qué hacer ahora
quiz-insight-belief = ❌ { $belief } · { $made } de { $chances }
quiz-insight-teams = Aciertos de esta temporada, por equipo
quiz-insight-team = { $name } { $percent }
quiz-button-all-topics = Todos los temas
quiz-button-summary = Resumen

## My topics

quiz-button-topics = Mis temas
quiz-topics-title = Mis temas · { $mastered } de { $count } dominados
quiz-topics-mastered = ✅ Dominados
quiz-topics-learning = 📖 Aprendiendo
quiz-topics-new = 🆕 Nuevos para ti
quiz-topics-beliefs = Ideas erróneas que dejar
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = Solo tú ves esto. Cada acierto diario sube un paso, y cada fallo baja uno. Con seis pasos dominas un tema.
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
        [one] 🚩 Hay avisos sobre una pregunta. Mírala en /class content.
       *[other] 🚩 Hay avisos sobre { $count } preguntas. Míralas en /class content.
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
quiz-browse = Elige un tema y una pregunta de Menagerie, para ver su respuesta u ocultarla.
quiz-browse-topic = Elige un tema
quiz-browse-question = Elige una pregunta
quiz-browse-option = Nivel { $level } · { $code }
quiz-button-review = Revisar (docentes)
quiz-button-browse = Ver las preguntas
quiz-button-hide = Ocultar
quiz-button-restore = Volver a mostrar
quiz-button-dismiss = Descartar avisos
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

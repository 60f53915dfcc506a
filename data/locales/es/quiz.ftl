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
quiz-wrong = ❌ **Elegiste la { $letter }:** { $text }
quiz-question-gone = Esa pregunta ya no está abierta. Pide otra con /quiz.
quiz-button-next = Siguiente pregunta
quiz-button-today = Preguntas de hoy
quiz-button-practise = Practicar más
quiz-button-similar = Probar una parecida

quiz-today =
    { $count ->
        [one] **Quiz** · Responde una pregunta de Java. Un acierto da { $points } puntos.
       *[other] **Quiz** · Responde { $count } preguntas de Java. Cada acierto da { $points } puntos.
    }
quiz-today-begun = **Quiz** · Has respondido { $answered } de { $count } preguntas.
quiz-today-done = **Quiz** · Acertaste { $correct } de { $count }. Puedes seguir practicando.
quiz-today-used-up = **Quiz** · Ya recibiste las preguntas de hoy. Puedes seguir practicando.

quiz-title = Pregunta { $number } de { $count } · { $topic }
quiz-footer = Tienes un solo intento. Si aciertas hoy, ganas { $points } puntos.
quiz-comes-back = No pierdes puntos. Esta idea volverá pronto.
quiz-repeated = Ya respondiste esta pregunta. Solo cuenta tu primera respuesta, que es esta.
quiz-late = El día de esta pregunta ya terminó, así que esta respuesta no cuenta.
quiz-finished = Hoy acertaste **{ $correct } de { $count }** y ganaste **{ $points } puntos**. Tendrás preguntas nuevas { $when }.
quiz-used-up = Ya recibiste las preguntas de hoy. Tendrás otras { $when }, y hasta entonces puedes practicar.

quiz-practice-title = Práctica · { $topic }
quiz-practice-footer = La práctica no da puntos, y tus respuestas no se guardan.

quiz-room-title = Una pregunta para todos · { $topic }
quiz-room-count =
    { $count ->
        [0] Aún no hay respuestas
        [one] { $count } respuesta hasta ahora
       *[other] { $count } respuestas hasta ahora
    }
quiz-room-how = Pulsa una letra. Nadie ve lo que eliges, y no hay puntos.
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

quiz-insight-title = En qué se equivoca la clase
quiz-insight-next = Empieza por **{ $belief }**. El menú hace una pregunta sobre ello a todos aquí.
quiz-insight-begin = Aún no hay ningún error que mostrar. Haz una pregunta a todos con /class quiz, o háblale a la clase de /quiz.
quiz-insight-week = Esta semana
quiz-insight-season = Esta temporada
quiz-insight-score =
    { $answered ->
        [one] { $topic } · { $percent } de aciertos · { $answered } respuesta
       *[other] { $topic } · { $percent } de aciertos · { $answered } respuestas
    }
quiz-insight-too-few = Aún hay muy pocas respuestas. Cada cifra necesita { $count } miembros, para que no señale a nadie.
quiz-insight-file-title = En qué se equivocó la clase en la temporada { $season }
quiz-insight-menu = Preguntar a todos sobre un error
quiz-insight-counted = «3 de 10» significa que hubo 10 respuestas a preguntas que pueden mostrar el error, y 3 lo mostraron. Cuentan las preguntas diarias y las preguntas para todos, pero no la práctica. Las respuestas entran en una cifra solo cuando se juntan las de { $count } miembros, así que pueden faltar las últimas.

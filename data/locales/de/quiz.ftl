### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-quiz = Beantworte die drei Java-Fragen von heute und übe dann weiter
    .topic = Übe ein Thema, ohne Punkte
command-class-quiz = Stell allen in diesem Kanal eine Frage
    .topic = Das Thema, um das es gehen soll
command-class-insight = Sieh, welche Fehler der Kurs am häufigsten macht

game-quiz = Quiz
quiz-record =
    { $correct ->
        [one] { $correct } Tagesfrage richtig
       *[other] { $correct } Tagesfragen richtig
    }

quiz-right = ✅ **{ $letter } ist richtig:** { $text }
quiz-wrong = ❌ **Du hast { $letter } gewählt:** { $text }
quiz-question-gone = Diese Frage ist nicht mehr offen. Hol dir mit /quiz eine neue.
quiz-button-next = Nächste Frage
quiz-button-today = Heutige Fragen
quiz-button-practise = Weiter üben
quiz-button-similar = Ähnliche Frage

quiz-today =
    { $count ->
        [one] **Quiz** · Beantworte eine Java-Frage. Die richtige Antwort bringt { $points } Punkte.
       *[other] **Quiz** · Beantworte { $count } Java-Fragen. Jede richtige Antwort bringt { $points } Punkte.
    }
quiz-today-begun = **Quiz** · Du hast { $answered } von { $count } Fragen beantwortet.
quiz-today-done = **Quiz** · Du hast { $correct } von { $count } richtig. Du kannst weiter üben.
quiz-today-used-up = **Quiz** · Du hattest die heutigen Fragen schon. Du kannst weiter üben.

quiz-title = Frage { $number } von { $count } · { $topic }
quiz-footer = Du hast einen Versuch. Eine richtige Antwort bringt heute { $points } Punkte.
quiz-comes-back = Du verlierst keine Punkte. Das kommt bald wieder dran.
quiz-repeated = Du hast diese Frage schon beantwortet. Nur deine erste Antwort zählt, und die siehst du hier.
quiz-late = Der Tag dieser Frage ist vorbei. Deshalb zählt diese Antwort nicht.
quiz-finished = Heute hast du **{ $correct } von { $count }** richtig. Das bringt **{ $points } Punkte**. Neue Fragen gibt es { $when }.
quiz-used-up = Du hattest die heutigen Fragen schon. Neue bekommst du { $when }. Bis dahin kannst du üben.

quiz-practice-title = Üben · { $topic }
quiz-practice-footer = Üben bringt keine Punkte, und deine Antworten werden nicht gespeichert.

quiz-room-title = Eine Frage an alle · { $topic }
quiz-room-count =
    { $count ->
        [0] Noch keine Antworten
        [one] Bisher { $count } Antwort
       *[other] Bisher { $count } Antworten
    }
quiz-room-how = Drück einen Buchstaben. Niemand sieht deine Wahl, und es gibt keine Punkte.
quiz-button-reveal = Auflösen (Kursleitung)
quiz-button-again = Neue Frage (Kursleitung)
quiz-room-choice-first = Du hast **{ $letter }** gewählt. Bis zur Auflösung kannst du das ändern.
quiz-room-choice-changed = Du hast deine Antwort auf **{ $letter }** geändert.
quiz-room-choice-same = Deine Antwort ist weiterhin **{ $letter }**.
quiz-room-choice-late = Die Frage ist schon aufgelöst. Dein **{ $letter }** wurde deshalb nicht gezählt. Mehr Fragen gibt es mit /quiz.
quiz-room-bar = `{ $letter } { $bar }` { $count } ({ $percent })
quiz-room-bar-right = `{ $letter } { $bar }` **{ $count } ({ $percent })** ✅
quiz-room-no-answers = Niemand hat geantwortet.
quiz-room-not-yours-to-reveal = Nur die Kursleitung kann die Frage auflösen. Drück einen Buchstaben, um selbst zu antworten.
quiz-room-not-yours-to-ask = Nur die Kursleitung kann allen eine Frage stellen. Eigene Fragen bekommst du mit /quiz.
quiz-room-no-question = Dazu ist keine Frage offen. Nenne in /class quiz ein anderes Thema, oder öffne eines mit /class course.
quiz-room-closed = Diese Frage ist abgelaufen. Die Kursleitung kann mit /class quiz eine neue stellen.

quiz-insight-title = Was der Kurs falsch macht
quiz-insight-next = Beginne mit **{ $belief }**. Das Menü stellt allen hier eine Frage dazu.
quiz-insight-begin = Noch lässt sich kein Fehler zeigen. Stelle allen eine Frage mit /class quiz, oder erzähle der Klasse von /quiz.
quiz-insight-week = Diese Woche
quiz-insight-season = Diese Saison
quiz-insight-score =
    { $answered ->
        [one] { $topic } · { $percent } richtig · { $answered } Antwort
       *[other] { $topic } · { $percent } richtig · { $answered } Antworten
    }
quiz-insight-too-few = Es gibt noch zu wenige Antworten. Jede Zahl braucht { $count } Mitglieder, damit sie auf niemanden zeigt.
quiz-insight-file-title = Was die Klasse in Saison { $season } falsch gemacht hat
quiz-insight-menu = Alle zu einem Fehler befragen
quiz-insight-counted = „3 von 10“ heißt: 10 Antworten galten Fragen, die den Fehler zeigen können, und 3 zeigten ihn. Tagesfragen und Fragen an alle zählen, Üben nicht. Antworten gehen erst in eine Zahl ein, wenn die von { $count } Mitgliedern beisammen sind. Die neuesten können also fehlen.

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
quiz-wrong = ❌ **Deine Wahl { $letter }:** { $text }
quiz-key = ✅ **Richtig ist { $letter }:** { $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = Diese Frage wurde zurückgezogen und lässt sich nicht mehr beantworten. Deine bisherigen Antworten und Punkte bleiben.
quiz-button-report = Melden
quiz-question-gone = Diese Frage ist nicht mehr offen. /quiz hat deine nächste.
quiz-button-next = Nächste Frage
quiz-button-today = Heutige Fragen
quiz-button-practise = Weiter üben
quiz-button-similar = Ähnliche Frage
quiz-button-calls = Aufrufe
quiz-button-details = Details
quiz-button-why = Warum?

quiz-today =
    { $count ->
        [one] **Quiz** · Beantworte eine Java-Frage. Die richtige Antwort bringt { $points } Punkte.
       *[other] **Quiz** · Beantworte { $count } Java-Fragen. Jede richtige Antwort bringt { $points } Punkte.
    }
quiz-today-begun = **Quiz** · Du hast { $answered } von { $count } Fragen beantwortet.
quiz-today-done = **Quiz** · Du hast { $correct } von { $count } richtig. Du kannst weiter üben.
quiz-today-used-up = **Quiz** · Du hattest die heutigen Fragen schon. Du kannst weiter üben.
quiz-today-none = **Quiz** · Heute ist keine Frage offen. Öffne das Quiz, dann wird der Tag angerechnet.
quiz-today-none-done = **Quiz** · Heute ist keine Frage offen. Der Tag wird angerechnet.

quiz-title = Frage { $number } von { $count } · { $topic }
quiz-footer = Drück einen Buchstaben. Du hast einen Versuch, und richtig bringt { $points } Punkte.
quiz-repeated = Nur deine erste Antwort zählt, und das ist sie.
quiz-late = Der Tag ist vorbei, also zählt diese Antwort nicht.
quiz-score = 🏁 Heute **{ $correct } von { $count }** richtig: **{ $points } Punkte**
quiz-finished = Heute hast du **{ $correct } von { $count }** richtig. Das bringt **{ $points } Punkte**. Neue Fragen gibt es { $when }.
quiz-used-up = Du hattest die heutigen Fragen schon. Neue bekommst du { $when }. Bis dahin kannst du üben.
quiz-none-open = Heute ist keine Frage offen. Der Tag wird trotzdem angerechnet.
quiz-example-title = Zuerst ein Beispiel
quiz-example-answer = ✅ { $text }
quiz-example-not =
    ❌ **Nicht:** { $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = Jetzt du

quiz-practice-title = Üben · { $topic }
quiz-practice-footer = Üben bringt keine Punkte.
quiz-practice-none = Dazu ist keine Frage offen. Mit /today siehst du, was du tun kannst.

quiz-room-title = An alle · { $topic }
quiz-room-count =
    { $count ->
        [0] Noch keine Antworten
        [one] Bisher { $count } Antwort
       *[other] Bisher { $count } Antworten
    }
quiz-room-how = { $answers }. Drück einen Buchstaben. Niemand sieht, welchen, und es gibt keine Punkte.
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
quiz-room-retired = Diese Frage wurde zurückgezogen. Die Kursleitung kann mit /class quiz eine neue stellen.
quiz-room-commonest = ❌ **Häufigster Fehler, { $letter }:** { $text }
quiz-button-ask-room = Allen hier eine Frage stellen

quiz-insight-title = Was der Kurs falsch macht
quiz-insight-week = Diese Woche
quiz-insight-season = Diese Saison
quiz-insight-score =
    { $answered ->
        [one] { $topic } · { $percent } richtig · { $answered } Antwort
       *[other] { $topic } · { $percent } richtig · { $answered } Antworten
    }
quiz-insight-too-few = Es gibt noch zu wenige Antworten. Jede Zahl braucht { $count } Mitglieder, damit sie auf niemanden zeigt.
quiz-insight-file-title = Was der Kurs in Saison { $season } falsch gemacht hat
quiz-insight-menu = Alle hier zu einem Fehler fragen
quiz-insight-more = Mehr Zahlen ansehen
quiz-insight-page-season-topics = Themen dieser Saison
quiz-insight-page-season-beliefs = Fehler dieser Saison
quiz-insight-page-week-topics = Themen dieser Woche
quiz-insight-page-week-beliefs = Fehler dieser Woche
quiz-insight-page-teams = Teams dieser Saison
quiz-insight-brief-score = { $topic } · ✓ { $percent } von { $answered }
quiz-insight-counted = „3 von 10“ heißt: 10 Antworten galten Fragen, die den Fehler zeigen können, und 3 zeigten ihn. Tagesfragen und Fragen an alle zählen, Üben nicht. Antworten gehen erst in eine Zahl ein, wenn die von { $count } Mitgliedern beisammen sind. Die neuesten können also fehlen.
quiz-insight-belief = ❌ { $belief } · { $made } von { $chances }
quiz-insight-team = { $name } · { $percent } richtig
quiz-button-summary = Überblick

## My topics

quiz-button-topics = Meine Themen
quiz-topics-mastered = ✅ { $mastered } von { $count } gemeistert
quiz-topics-is-mastered = ✅ Gemeistert
quiz-topics-more = … und { $count } mehr im Menü
quiz-topics-learning = 📖 Am Lernen
quiz-topics-new = 🆕 Neu für dich
quiz-topics-beliefs = Irrtümer zum Ablegen
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = Eine richtige Tagesantwort ist ein Schritt vor, eine falsche einer zurück. Sechs meistern ein Thema.
quiz-topics-menu = Ein Thema üben

## Reporting a question

quiz-report-title = Diese Frage melden
quiz-report-label = Was stimmt daran nicht?
quiz-report-how = Bis zu { $most } Zeichen. Die Kursleitung liest es ohne deinen Namen.
quiz-report-sent = Danke. Die Kursleitung sieht deine Meldung. Blendet sie die Frage aus, bekommst du die Punkte, die sie dich gekostet hat.
quiz-report-too-long = Eine Meldung darf höchstens { $most } Zeichen haben. Kürze sie und sende sie noch einmal.
quiz-report-already-hidden = Die Kursleitung hat diese Frage schon ausgeblendet. Hol dir mit /quiz eine andere.

## What staff see of a question

quiz-reports-waiting =
    { $count ->
        [one] 🚩 Eine Frage wurde gemeldet.
       *[other] 🚩 { $count } Fragen wurden gemeldet.
    }
quiz-item-title = { $topic } · { $code }
quiz-own-too-many = Ein Server kann { $most } eigene Fragen haben. Entferne zuerst eine in /class content.
quiz-review-title = { $topic } · Stufe { $level }
quiz-review-reports =
    { $count ->
        [one] 🚩 **Ein Mitglied hat sie gemeldet.**
       *[other] 🚩 **{ $count } Mitglieder haben sie gemeldet.**
    }
quiz-review-reason = „{ $reason }“
quiz-review-cost =
    { $count ->
        [one] Ausblenden gibt endgültig { $points } Punkte für die eine falsche Antwort dieser Saison.
       *[other] Ausblenden gibt endgültig je { $points } Punkte für die { $count } falschen Antworten dieser Saison.
    }
quiz-review-hidden = **Diese Frage ist ausgeblendet**, in allen Varianten. Niemand bekommt sie.
quiz-review-refunded =
    { $count ->
        [one] Eine falsche Antwort bringt jetzt ihre { $points } Punkte.
       *[other] { $count } falsche Antworten bringen jetzt je { $points } Punkte.
    }
quiz-review-dismissed = **Die Meldungen sind verworfen**, und die Frage bleibt.
quiz-review-restored = **Die Frage kann wieder drankommen.**
quiz-browse = Wähle ein Thema und eine Frage von Menagerie, um ihre Lösung zu sehen oder sie auszublenden.
quiz-browse-topic = Thema wählen
quiz-browse-question = Frage wählen
quiz-browse-option = Stufe { $level } · { $code }
quiz-button-review = Prüfen
quiz-button-review-back = Zurück zur Frage
quiz-button-reports = 🚩 Gemeldet ({ $count })
quiz-button-browse = Fragen des Bots
quiz-button-hide = Ausblenden
quiz-button-restore = Wieder zeigen
quiz-button-dismiss = Behalten
log-question-hidden = Hat die Frage { $title } ausgeblendet. Falsche Antworten, die ihre Punkte bekamen: { $count }.
log-question-restored = Hat die Frage { $title } wieder eingeblendet.

## In a member's export

export-heading-quiz-misses = Deine falschen Tagesantworten dieser Saison
export-heading-practised-questions = Die Fragen, die du beim Üben hattest
export-heading-waiting-answers = Deine Antworten, die noch nicht in den Zahlen des Kurses stecken
export-heading-question-reports = Fragen, die du gemeldet hast
export-field-shown = Gezeigte Irrtümer
export-field-tested = Geprüfte Irrtümer
export-field-matching = Richtig, oder mit diesem Irrtum
export-field-reported-at = Wann
export-field-question-reports-reason = Was du geschrieben hast
export-field-quiz-days-topic = Thema

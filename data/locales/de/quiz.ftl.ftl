quiz-key = ✅ **Richtig ist { $letter }:** { $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = Diese Frage wurde zurückgezogen und lässt sich nicht mehr beantworten. Deine bisherigen Antworten und Punkte bleiben.
quiz-button-report = Melden
quiz-today-none = **Quiz** · Heute ist keine Frage offen. Öffne das Quiz, dann wird der Tag angerechnet.
quiz-today-none-done = **Quiz** · Heute ist keine Frage offen. Der Tag wird angerechnet.
quiz-none-open = Heute ist keine Frage offen. Der Tag zählt trotzdem für dein /credit.
quiz-example-title = Zuerst ein gelöstes Beispiel
quiz-example-answer = ✅ **Die Antwort:** { $text }
quiz-example-not =
    ❌ **Nicht:** { $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = Jetzt du
quiz-practice-none = Dazu ist keine Frage offen. Mit /today siehst du, was du tun kannst.
quiz-room-retired = Diese Frage wurde zurückgezogen. Die Kursleitung kann mit /class quiz eine neue stellen.
quiz-room-commonest = ❌ **Die häufigste falsche Antwort**
quiz-insight-next-step = Der nächste Schritt
quiz-insight-belief = ❌ { $belief } · { $made } von { $chances }
quiz-insight-teams = Richtige Antworten der Saison, nach Team
quiz-insight-team = { $name } { $percent }
quiz-button-all-topics = Alle Themen
quiz-button-summary = Überblick

## My topics

quiz-button-topics = Meine Themen
quiz-topics-title = Meine Themen · { $mastered } von { $count } gemeistert
quiz-topics-mastered = ✅ Gemeistert
quiz-topics-learning = 📖 Am Lernen
quiz-topics-new = 🆕 Neu für dich
quiz-topics-beliefs = Irrtümer zum Ablegen
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = Nur du siehst das. Eine richtige Tagesantwort ist ein Schritt vor, eine falsche einer zurück. Sechs Schritte meistern ein Thema.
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
        [one] 🚩 Eine Frage wurde gemeldet. Du findest sie in /class content.
       *[other] 🚩 { $count } Fragen wurden gemeldet. Du findest sie in /class content.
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
quiz-browse = Wähle ein Thema und eine Frage von Menagerie, um ihre Lösung zu sehen oder sie auszublenden.
quiz-browse-topic = Thema wählen
quiz-browse-question = Frage wählen
quiz-browse-option = Stufe { $level } · { $code }
quiz-button-review = Prüfen (Kursleitung)
quiz-button-browse = Fragen ansehen
quiz-button-hide = Ausblenden
quiz-button-restore = Wieder zeigen
quiz-button-dismiss = Meldungen verwerfen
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

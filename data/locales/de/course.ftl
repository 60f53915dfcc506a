## The parts of a course. Staff may type these names in the plan.

part-objects = Objekte
part-references = Referenzen
part-strings = Strings
part-lists = Listen
part-static = Statische Elemente
part-inheritance = Vererbung
part-constructors = Konstruktoren
part-overriding = Überschreiben
part-polymorphism = Polymorphie
part-casts = Casts
part-abstract = Abstrakte Klassen
part-interfaces = Interfaces
part-overloading = Überladen
part-equality = Gleichheit
part-war-exercise = Kriegsaufgabe
part-pets-exercise = Pet-Aufgabe
part-tiles-exercise = Steine-Aufgabe
part-quiz = Quiz
part-workshop = Werkstatt
part-arena = Arena
part-hunt = Jagd
part-board = Tagesbrett

## A part that is closed

course-part-opens = **{ $part }** öffnet am { $date }, { $wait }. Was du jetzt tun kannst, zeigt /today.
course-part-closed = **{ $part }** ist auf diesem Server geschlossen. Was du tun kannst, zeigt /today.
course-opening = 🔓 Neu ab heute: **{ $parts }**.
course-button-plan = Kursplan
content-button-list = Zur Liste

## While the quiz is closed

arena-gear-by-coin = 🪙 **Eine Münze entscheidet** über die Ausrüstung. Ein Kobold braucht keine.
arena-story-coin-won = Sie hat den Münzwurf gewonnen und hatte deshalb ihre Ausrüstung.
arena-story-coin-lost = Sie hat den Münzwurf verloren und hatte deshalb keine Ausrüstung.
credit-none-here = Auf diesem Server gibt es keine Teilnahmewertung. Hier spielst du nur zum Spaß. Deine Punkte zeigt /profile.
credit-quiz-closed = Die täglichen Fragen sind geschlossen, also kommen keine Wochen mehr dazu. Was du hast, behältst du.
credit-quiz-opens = Die täglichen Fragen öffnen am **{ $date }**. Ab dann kannst du für deine Wertung sammeln.

## The plan

command-class-course = Ansehen oder festlegen, wann Themen, Hausaufgaben und Aktivitäten öffnen
    .part = Der Teil, der öffnet oder schließt
    .opens = Ein Datum wie 15. März, oder jetzt, oder nie
course-now = jetzt
course-never = nie
course-title = Der Kursplan
course-all-topics = alle { $count } Themen
course-all-exercises = alle { $count } Hausaufgaben
course-open = ✅ **Offen:** { $parts }
course-coming = { $date } · **{ $parts }**
course-closed = 🔒 **Geschlossen:** { $parts }
course-awaited = Erst mit einem Datum in den täglichen Fragen: { $parts }.
course-game-bot = Solange Quiz und Werkstatt geschlossen sind, ist dies ein reiner Spiele-Bot. Es gibt keine Wertung, und eine Münze verteilt die Ausrüstung der Arena.
course-stale = ⚠️ **Der Kursplan hat Termine aus einer früheren Saison**, diese Teile sind also schon offen. Bearbeite ihn für ein neues Semester: Er kann alle Termine auf einmal verschieben. Soll er bleiben, speichere ihn unverändert.
course-stale-reminder = ⚠️ Der Kursplan hat Termine aus einer früheren Saison.
course-saved = Der Plan ist gespeichert
course-how = Gib den Themen Termine, dann folgen die Fragen deinem Unterricht. Die Kursleitung kann jeden Teil immer nutzen.
course-zone = Tage beginnen um 0 Uhr ({ $zone }).
course-button-edit = Plan bearbeiten
course-button-fix = Korrigieren
course-field-topics = Themen
course-field-exercises = Hausaufgaben
course-field-activities = Aktivitäten
course-field-weekly = Ein Thema pro Woche, ab
course-field-start = Alle Termine verschieben
course-hint = Schreib hinter den Namen ein Datum wie 15. März, jetzt oder nie. Ohne Angabe ist es offen.
course-hint-exercises = Eine Hausaufgabe kommt erst mit einem Datum oder mit jetzt in die täglichen Fragen.
course-hint-weekly = Schreib den ersten Termin. Jedes Thema, das unten leer bleibt, bekommt der Reihe nach eine Woche.
course-hint-start = Schreib für ein neues Semester den ersten Termin. Die anderen behalten ihren Abstand.
course-needs-both = Gib `part` und `opens` zusammen an. Den ganzen Plan zeigt /class course ohne Optionen.
course-problem = **{ $place }:** { $problem }
course-not-a-date = { $typed } ist kein Datum. Schreib eines wie { $today }, oder „jetzt“, oder „nie“.
course-which-year = { $typed } könnte { $dates } sein. Schreib das Jahr dazu.
course-unknown-part = Die Zeile { $typed } beginnt nicht mit dem Namen eines Teils.
course-part-twice = Dafür gibt es zwei Zeilen. Behalte eine.
course-no-dates-to-move = Der Plan hätte keine Termine zum Verschieben, also wurde nichts geändert. Gib zuerst einem Teil ein Datum.
course-not-saved = **Nichts wurde geändert.** Der Knopf öffnet deine Eingabe wieder.
log-course-set = Hat den Kursplan geändert: { $changes }.
log-course-date = { $part } öffnet am { $date }
log-course-closed = { $part } ist geschlossen
log-course-open = { $part } ist offen

## A teacher's own questions and tasks. $kind is question or task.

command-class-content = Eigene Fragen und Aufgabeen anlegen, ändern oder entfernen, und Meldungen sehen
    .file = Eine Java-Datei mit einer Frage oder Aufgabe
content-title = Fragen und Aufgaben
content-empty = Du hast noch keine angelegt, und nichts ist gemeldet.
content-more = … und { $count } mehr im Menü
content-how = Eine neue beginnt mit einem Beispiel. Der Bot führt dein Java aus und findet die Antworten selbst. Du kannst auch mit /class content ein `file` senden.
content-item =
    { $kind ->
        [task] 🔧 { $title }
       *[question] ❓ { $title }
    }
content-item-hidden = { $line } · ausgeblendet
content-item-reported =
    { $count ->
        [one] { $line } · 🚩 { $count } Meldung
       *[other] { $line } · 🚩 { $count } Meldungen
    }
content-choose = Eine öffnen
content-button-new =
    { $kind ->
        [task] Neue Aufgabe
       *[question] Neue Frage
    }
content-button-edit = Bearbeiten
content-button-remove = Entfernen
content-button-replace = Ersetzen
content-editor-title =
    { $kind ->
        [task] Deine Aufgabe
       *[question] Deine Frage
    }
content-editor-label = Java, mit den Kommentaren am Anfang
content-editor-hint =
    { $kind ->
        [task] Der Bot führt deine Lösung aus und findet so, was jeder Test erwartet.
       *[question] Nenne ein Thema des Plans und gib etwas aus. Der Bot findet richtige und falsche Antworten.
    }
content-saved =
    { $kind ->
        [task] ✅ **Gespeichert.** Sie ist in der Werkstatt, solange ihr Thema offen ist.
       *[question] ✅ **Gespeichert.** Sie kann drankommen, solange ihr Thema offen ist.
    }
content-not-saved = **Nichts wurde gespeichert.** Korrigiere es und sende es noch einmal.
content-no-kind = Dein Code sagt nicht, was er ist. Eine Frage braucht eine Zeile wie `// topic: overriding`, und eine Aufgabe eine Zeile, die mit `// task:` beginnt.
content-other-kind = Beim Bearbeiten wird aus einer Frage keine Aufgabe, und umgekehrt. Nur eine Aufgabe hat eine Zeile `// task:`.
content-clashes = Mit dieser Änderung wäre sie dieselbe wie **{ $title }**, und die hast du schon.
content-replace-question =
    { $kind ->
        [task] Die Aufgabe **{ $title }** hast du schon. Durch diese ersetzen?
       *[question] Die Frage **{ $title }** hast du schon. Durch diese ersetzen?
    }
content-remove-question = Soll **{ $title }** entfernt werden? Das lässt sich nicht rückgängig machen. Damit verdiente Punkte bleiben.
content-removed = **{ $title }** ist entfernt.
content-gone = Diese wurde entfernt. Die anderen zeigt /class content.
content-too-long = Ein Formular fasst nur { $most } Zeichen, deshalb kommt hier die Datei. Bearbeite sie und sende sie als `file` mit /class content.
log-content-added =
    { $kind ->
        [task] Hat die Aufgabe { $title } angelegt.
       *[question] Hat die Frage { $title } angelegt.
    }
log-content-changed =
    { $kind ->
        [task] Hat die Aufgabe { $title } geändert.
       *[question] Hat die Frage { $title } geändert.
    }
log-content-removed =
    { $kind ->
        [task] Hat die Aufgabe { $title } entfernt.
       *[question] Hat die Frage { $title } entfernt.
    }

## A day with nothing open

today-nothing-open = Keine der täglichen Aktivitäten ist offen. **Hilfe** zeigt die anderen Spiele.

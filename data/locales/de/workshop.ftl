## The command and the list

command-workshop = Schreibe oder repariere eine kleine Java-Klasse und sieh sofort, was die Tests sagen
    .task = Die Aufgabe. Ohne sie kommt die Liste
    .file = Deine Antwort als .java-Datei
game-workshop = Werkstatt
workshop-reminder = 🔧 Ein Extra in der Werkstatt: **{ $title }**.
workshop-button-reminder = Werkstattaufgabe
workshop-title = Werkstatt · { $passed } von { $count } bestanden
workshop-entry-new = ▫️ { $title }
workshop-entry-begun = 🔧 { $title } · begonnen
workshop-entry-menus = ✅ { $title }
workshop-entry-typing = ⭐ { $title } · getippt
workshop-next = Als Nächstes: **{ $title }**
workshop-all-passed = Du hast alle offenen Aufgaben bestanden.
workshop-none-open = Noch ist keine Aufgabe offen. Sie kommen, wenn deine Lehrkraft die Themen öffnet.
workshop-choose = Andere Aufgabe öffnen
workshop-button-open = Öffnen
workshop-button-list = Aufgaben
workshop-task-gone = Diese Aufgabe wurde entfernt. Die anderen zeigt /workshop.
workshop-task-unknown = Keine Aufgabe heißt { $typed }. Wähle einen Vorschlag oder sieh alle mit /workshop.

## A task

workshop-given = Das ist gegeben
workshop-repair = **Repariere die Klasse:** { $about }
workshop-ways = Wähle die Zeilen aus Menüs für { $picked } Punkte, oder tippe sie für { $typed }.
workshop-way = Tippe sie für { $typed } Punkte.
workshop-hint = 💡 **Tipp:** { $hint }
workshop-button-menus = Zeilen wählen
workshop-button-type = Tippen
workshop-button-edit = Code ändern
workshop-button-hint = Tipp
workshop-button-check = Testen
workshop-button-back = Zurück
workshop-pick = Wähle Zeile { $mark }
workshop-no-line = (keine Zeile)
workshop-menus-repair = **Ändere die falschen Zeilen.**
workshop-gaps-empty = Eine Lücke ist noch leer, oder die Aufgabe wurde geändert. Öffne sie neu mit /workshop und wähle für jede Lücke eine Zeile.

## Drafts and files

workshop-editor-label = Dein Java. Es braucht kein main
workshop-draft-kept = **Dein Code ist gespeichert,** du kannst ihn später wieder senden.
workshop-not-judged = Die Tests konnten gerade nicht laufen. Das liegt nicht an dir.
workshop-draft-too-long = Ein Formular fasst nur { $most } Zeichen, also ist hier dein Code. Ändere ihn und sende ihn als `file` von /workshop.
workshop-button-afresh = Neu tippen
workshop-file-fits-many = Die Datei passt zu { $titles }. Sende sie noch einmal und nenne `task`.
workshop-file-fits-none = Die Datei hat keine Klasse, die eine Aufgabe verlangt. Vergleiche den Namen deiner Klasse mit der Aufgabe in /workshop.
workshop-file-lacks-class = Die Aufgabe verlangt eine Klasse namens **{ $name }**, und deine Datei hat keine. Ist es die richtige Datei?

## A verdict

workshop-test = Test { $number } von { $count } schlägt fehl
workshop-differs = **Er soll** { $expected } **ausgeben, gibt aber** { $got } **aus.**
workshop-should-print = **Er soll** { $expected } **ausgeben.**
workshop-expected = **Er soll ausgeben**
workshop-got = **Er gibt aber aus**
workshop-stopped = **Er bricht aber ab.** { $fault }
workshop-test-refused = **Der Test stimmt, aber diese Zeile kompiliert nicht mit deiner Klasse:**
workshop-test-compiles = **Java soll diesen Code ablehnen,** aber mit deiner Klasse kompiliert er.
workshop-line-at-fault = **Sieh dir deine Zeile { $line } an**
workshop-line-last = **Deine zuletzt gestartete Methode, Zeile { $line }**
workshop-why = 💡 { $why }
workshop-why-prints = Deine Klasse gibt die Antwort selbst aus. Der Test braucht sie von der Methode zurück, mit `return`.
workshop-why-spacing = Nur Leerzeichen, Zeilenumbrüche oder Großbuchstaben sind anders.
workshop-broken = Deine Klasse läuft noch nicht
workshop-replaces = Die Tests haben **{ $name }** schon, also darf dein Code das nicht deklarieren. Nimm die Klasse heraus oder nenne sie anders.
workshop-button-change = Zeile ändern
workshop-button-task = Aufgabe
workshop-solution = Das ist die Musterlösung zum Vergleich.
workshop-button-solution = Lösung
workshop-answer-changed = Deine Antwort hat sich seit diesem Test geändert. Öffne die Aufgabe neu in /workshop.
workshop-passed = ✅ **Alle Tests bestanden.** { $paid }
workshop-type-for-more = Tippe sie selbst für { $points } weitere.
workshop-button-next = Weiter

## For staff

workshop-button-results = Ergebnisse
workshop-results-title = Werkstatt-Aufgaben
workshop-results-counts = **{ $title }**: von { $tried } versucht, von { $passed } bestanden.
workshop-results-test = { $counts } An Test { $number } scheiterten die meisten ({ $members }).
workshop-results-broken = { $counts } Am Kompilieren scheiterten die meisten ({ $members }).
workshop-results-none = Eine Aufgabe erscheint hier, sobald { $fewest } Mitglieder sie versucht haben.
workshop-preview-prints = Test { $number } erwartet: { $output }
workshop-preview-refused = Test { $number } darf nicht kompilieren.
workshop-preview-no-gaps = Sie muss getippt werden. Für Menüs am Handy setze `// wrong:` und eine falsche Zeile unter eine Zeile der Lösung.
workshop-button-try = Ausprobieren

## A teacher's file

workshop-file-no-name = Die Aufgabe braucht oben in der Datei einen Namen, etwa `// task: Loud ogre`.
workshop-file-no-about = Schreibe in einem Kommentar mit `//` unter der Zeile `// task:`, was zu tun ist.
workshop-file-no-solution = Die Aufgabe braucht eine Zeile `// solution` und darunter die Klasse, die sie löst.
workshop-file-no-test = Die Aufgabe braucht eine Zeile `// test` und darunter Anweisungen, die etwas ausgeben.
workshop-file-stray = { $line } gehört zu keinem Teil der Aufgabe. Setze `// given`, `// solution` oder `// test` in eine Zeile darüber.
workshop-file-stray-choice = { $line } muss in einer eigenen Zeile direkt unter einer Zeile der Lösung stehen.
workshop-file-topic = { $typed } ist kein Thema. Nimm { $topics }, oder lass die Zeile weg.
workshop-file-too-long = Zu lang: { $part }. Die Grenze liegt bei { $most } Zeichen.
workshop-part-name = der Name der Aufgabe
workshop-part-about = die Beschreibung
workshop-part-hint = der Tipp
workshop-part-given = die gegebenen Klassen
workshop-part-solution = die Lösung
workshop-part-starter = der Startcode
workshop-part-test = ein Test
workshop-part-choice = eine Zeile eines Menüs
workshop-most-gaps = Höchstens { $most } Zeilen der Lösung dürfen falsche Zeilen unter sich haben, denn jede wird ein Menü.
workshop-most-choices = Eine Zeile darf höchstens { $most } falsche Zeilen unter sich haben.
workshop-most-tests = Eine Aufgabe darf höchstens { $most } Tests haben.
workshop-most-tasks = Ein Server darf { $most } eigene Aufgaben haben. Entferne zuerst eine mit /class content.
workshop-file-fault = Mit deiner Lösung bricht die Aufgabe bei { $line } ab. { $fault }
workshop-file-test-compiles = Test { $number } soll nicht kompilieren, tut es mit deiner Lösung aber.
workshop-file-test-silent = Test { $number } gibt nichts aus und prüft also nichts. Gib das Wichtige mit `System.out.println` aus.
workshop-file-test-varies = Die Ausgabe von Test { $number } kann sich ändern, durch Zufall oder ein Objekt ohne `toString()`. Eine richtige Antwort könnte scheitern.
workshop-file-starter-passes = Die Klasse, mit der alle beginnen, besteht schon jeden Test. Ergänze einen, an dem sie scheitert.
workshop-file-wrong-passes = Die falsche Zeile { $line } besteht jeden Test. Ergänze einen, der sie erkennt, oder nimm sie heraus.

## A member's export

export-heading-workshop-work = Deine Arbeit in der Werkstatt
export-field-task = Aufgabe
export-field-worked-at = Zuletzt bearbeitet
export-field-failures = Fehlversuche
export-field-passed-on = Bestanden
export-field-is-typed = Getippt bestanden
export-field-picked-lines = Gewählte Zeilen
workshop-intro = Du schreibst oder reparierst kleine Java-Klassen. Versuche sind gratis.
step-workshop = Werkstatt öffnen

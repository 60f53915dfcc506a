### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-homework = Hol dir eine Datei, die deine eigene Java-Lösung prüft
    .exercise = Die Aufgabe, an der du arbeitest

homework-exercise-war = Krieg der magischen Kreaturen
homework-exercise-pets = Niedliche Kreaturen (Pets)
homework-exercise-tiles = Mah-Jongg-Steine

homework-title = Prüfe dein Java: { $exercise }
homework-step-save = **1.** Speichere `Check.java` auf deinem Computer im Ordner mit deinen eigenen Java-Dateien.
homework-step-run = **2.** Öffne in diesem Ordner ein Terminal und führe diese zwei Befehle aus:
homework-step-read = **3.** Lies das Ergebnis für jede Regel. `PASS` ist gut. `FAIL` sagt dir, wo du suchen musst. `SKIP` sagt dir, warum die Regel nicht geprüft wurde.
homework-note = Du brauchst Java 8 oder neuer. Dein Code bleibt auf deinem Computer, und die Prüfung bringt keine Punkte.
homework-goblins-hunt = Auf diesem Server gilt „Kobolde jagen“. Die Prüfung erwartet also, dass ein Kobold einen Elf ohne Schild tötet.

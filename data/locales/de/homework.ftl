### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-homework = Hol dir eine Datei, die deine eigene Java-Lösung prüft
    .exercise = Die Aufgabe, an der du arbeitest

homework-exercise-war = Krieg der magischen Kreaturen
homework-exercise-pets = Niedliche Kreaturen (Pets)
homework-exercise-tiles = Mah-Jongg-Steine

homework-step-save = **1.** Speichere `Check.java` im Ordner deiner Java-Dateien.
homework-step-run = **2.** Führe dort im Terminal aus:
homework-step-read = **3.** Lies jede Regel: `PASS` ist gut, `FAIL` sagt, wo du suchen musst, und `SKIP`, warum nicht geprüft wurde.
homework-note = Die Datei prüft deinen Code auf deinem Computer, ohne Punkte. Sie braucht Java 8 oder neuer.
homework-goblins-hunt = Sie erwartet „Kobolde jagen“: Ein Kobold tötet einen Elf ohne Schild.
step-homework = Hausaufgabe prüfen
homework-choose = Du bekommst eine Datei, die dein Java auf deinem Computer prüft. An welcher Aufgabe arbeitest du?
homework-none-open = Noch ist keine Aufgabe offen, also gibt es nichts zu prüfen.

## What is asked, and the answers

asked-ask-output = Was gibt das aus?
asked-ask-line = Welche Zeile kompiliert nicht?
asked-answer-prints = { $output }
asked-answer-nothing = Gibt nichts aus
asked-outcome-throws = Wirft eine Exception
asked-outcome-refused = Kompiliert nicht
asked-outcome-compiles = Jede Zeile kompiliert
asked-answer-line = { $code } (Zeile { $line })
asked-own-words = { $text }

## Why an answer is right or wrong

asked-truth-prints = Das Programm läuft bis zum Ende und gibt { $output } aus.
asked-truth-compiles = Der Compiler akzeptiert jede Zeile.
asked-truth-throws = { $line } scheitert. { $cause }
asked-exception = Es wirft { $exception }.
asked-reason-cast = Ein { $from }-Objekt hat nicht den Typ { $to }.
asked-reason-index = Bei der Länge { $length } gibt es keinen Index { $index }.
asked-reason-null = Es benutzt `null`, und das ist kein Objekt.
asked-reason-changed = Die Liste hat sich während der for-each-Schleife geändert.
asked-reason-message = Die Meldung lautet { $message }.
asked-truth-refused = Der Compiler lehnt { $line } ab. { $cause }
asked-not-line = { $code } ist erlaubt. { $truth }
asked-not-refused = Es kompiliert, denn alle Namen und Typen passen. { $truth }
asked-not-throws = Keine Exception stoppt dieses Programm. { $truth }
asked-not-run = Das Programm startet gar nicht. { $truth }
asked-not-prints = Geh die Zeilen so durch, wie sie laufen. { $truth }
asked-two-reasons = { $first } { $second }
asked-two-reasons-stopped = { $first } Diese Antwort übersieht noch eine Regel. { $second }

## Why a teacher's question is refused

asked-needs-topic = Die Frage braucht ein Thema. Füge eine Zeile wie `// topic: overriding` hinzu.
asked-unknown-value = „{ $value }“ kann nicht nach „// { $name }:“ stehen. Schreibe { $choices }.
asked-set-twice = Die Datei enthält „// { $name }:“ zweimal, mit verschiedenen Werten. Eine Datei enthält eine Frage, also behalte einen.
asked-file-too-big = Die Datei einer Frage darf höchstens { $most } Zeichen haben. Kürze sie.
asked-code-too-big = So viel Code passt nicht in eine Nachricht. Kürze ihn auf { $lines } Zeilen und { $characters } Zeichen.
asked-sentence-too-long = Der Text nach „// { $name }:“ darf höchstens { $most } Zeichen haben. Kürze ihn.
asked-answer-too-long = Eine Antwort mit über { $most } Zeichen passt nicht in eine Nachricht. Kürze die Ausgabe des Programms und jede Zeile `// wrong:`.
asked-cannot-run = Die Frage lässt sich wegen Zeile { $line } nicht ausführen. { $cause }
asked-slip = Zeile { $line } kompiliert nicht. { $cause } Wenn die Lernenden das finden sollen, füge `// ask: line` hinzu.
asked-unseen-class = Zeile { $line } nutzt eine Klasse einer Hausaufgabe, die die Frage nicht zeigt. Schreibe die Klasse in die Datei, oder nimm das Thema `war`, `pets` oder `tiles`.
asked-luck-chance = Das Programm nutzt den Zufall und hat daher nicht nur eine richtige Antwort. Nimm feste Werte.
asked-luck-hash = Das Programm nutzt den Standard-Hash eines Objekts, der von Lauf zu Lauf anders ist. Gib seiner Klasse ein `toString()` oder `hashCode()`, oder gib seine Teile aus.
asked-prints-nothing = Das Programm gibt nichts aus, also gibt es nichts zu fragen. Füge nach den Klassen ein `System.out.println` hinzu.
asked-wrong-is-right = „{ $output }“ ist, was das Programm wirklich ausgibt. Entferne diese Zeile `// wrong:`, oder ändere den Code.
asked-too-few-lines = Es gibt zu wenige richtige Zeilen zur Auswahl. Schreibe jede Anweisung in eine eigene Zeile, und lass nur eine falsch sein.

## What a question on an exercise needs of classes that it does not show

asked-rule-war-family = `Dragon`, `Elf`, `Goblin` und `Genie` erweitern `MagicalCreature` jeweils direkt.
asked-rule-war-age = Jede Kreatur erweitert `MagicalCreature`. Dort steht das letzte Argument im privaten `age`, mit `getAge` und `setAge`.
asked-rule-war-die = In `MagicalCreature` liefert `getAlive()` ein privates `alive`, das wahr ist, bis dort `die()` läuft. Es zählt nur, was der gezeigte Code ausgibt.
asked-rule-war-kill = Ein `Dragon` ab 40 tötet, indem er `die()` des Opfers aufruft. Das `die()` von `MagicalCreature` macht `getAlive()` falsch. Es zählt nur, was der gezeigte Code ausgibt.
asked-rule-war-text = Das `toString()` von `MagicalCreature` enthält den Namen. `Dragon` überschreibt es und ergänzt „I breathe fire“.
asked-rule-pets-family = `CuteCreature` hat `attack`. Die Unterklasse `EvolvableCuteCreature` ergänzt `elementalAttack`. Beide Konstruktoren nehmen fünf Argumente, wie gezeigt.
asked-rule-pets-level = In `CuteCreature` ruft `gainXp` für jedes neue Level einmal `levelUp()` auf. Level 2 braucht insgesamt 250 XP, Level 3 braucht 550. Es zählt nur, was der gezeigte Code ausgibt.
asked-rule-pets-text = Das `toString()` einer `CuteCreature` enthält ihr erstes Argument, und „HP: 9/9“, wenn das zweite 9 ist. `takeDamage(int)` senkt die erste dieser Zahlen. Es zählt nur, was der gezeigte Code ausgibt.
asked-rule-tiles-family = `CircleTile` und `BambooTile` erweitern `RankTile`. `FlowerTile` und `Bamboo1Tile` erweitern `PictureTile`. Diese beiden Oberklassen erweitern `Tile`.
asked-rule-tiles-match = `matches(Tile)` in `Tile` verlangt genau dieselbe Klasse. `RankTile`, die Oberklasse von Kreisen und Bambus, überschreibt es und verlangt auch denselben Rang.
asked-rule-tiles-picture = Das `toString()` eines `PictureTile` ist sein Name. Die Unterklasse `Bamboo1Tile` heißt „Sparrow“ und überschreibt `toString()` mit „Bamboo 1“.

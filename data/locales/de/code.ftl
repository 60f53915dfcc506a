## Java that a member typed or sent

code-at-line = **Zeile { $line }:**
code-too-big = Diese Datei ist zu groß. Java darf hier höchstens { $kilobytes } KB haben.
code-not-text = Diese Datei ist kein reiner Text. Schicke deine `.java`-Datei, und keine `.class`-Datei, kein Archiv und kein Dokument.

## The methods that ran. $call is a method with its class, such as `Elf.die()`.

trace-title = Ausgeführte Methoden
trace-reached-inherited = { $call } (geerbt)
trace-reached-super = { $call } (über `super`)
trace-repeated = { $call } × { $times }
trace-static = Die statischen Teile von { $class }
trace-prints = { $call } gibt „{ $text }“ aus
trace-returns = { $call } liefert { $value }
trace-returns-text = { $call } liefert „{ $text }“
trace-throws = { $call } endet mit { $exception }
trace-more =
    { $count ->
        [one] … und { $count } weiterer Aufruf
       *[other] … und { $count } weitere Aufrufe
    }
trace-all = Methoden

### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-mahjong = Spiel Mah-Jongg-Solitär, allein oder gemeinsam
command-mahjong-start = Starte in diesem Kanal ein neues Brett Mah-Jongg-Solitär
    .layout = Die Form des Bretts. Ohne Angabe bekommst du ein kleines
    .number = Dasselbe Layout und dieselbe Nummer ergeben immer dasselbe Brett
    .tournament = Spiel auf Zeit um doppelte Punkte, ohne Hinweise, Zurücknehmen und Mischen
command-mahjong-take = Nimm zwei passende Steine vom Brett
    .first = Die Buchstaben unten auf einem weißen Stein oder der Name des Steins
    .second = Der Stein, der dazu passt
command-mahjong-board = Poste das Brett dieses Kanals noch einmal
command-mahjong-hint = Sieh ein Paar, nach dem du noch gewinnen kannst. Dieses Paar bringt keine Punkte
command-mahjong-undo = Nimm den letzten Zug zurück
command-mahjong-redo = Spiel einen zurückgenommenen Zug noch einmal
command-mahjong-shuffle = Misch die übrigen Steine, damit sich das Brett abräumen lässt
command-mahjong-restart = Spiel dieses Brett noch einmal von vorn
command-tile = Sieh, welche Steine zusammenpassen
command-tile-match = Passen zwei Mah-Jongg-Steine zusammen, und warum?
    .first = Ein Stein, etwa Kreis 3, Westen, roter Drache oder Pflaume
    .second = Ein weiterer Stein
command-tile-show = Sieh einen Stein, seine Klassen und wozu er passt
    .tile = Ein Stein, etwa Kreis 3, Westen, roter Drache oder Pflaume

mahjong-layout-choice = { $name } ({ $tiles } Steine)
game-mahjong = Mah-Jongg
mahjong-record-boards =
    { $count ->
        [one] { $count } Brett abgeräumt
       *[other] { $count } Bretter abgeräumt
    }

mahjong-title-numbered = { $layout } #{ $number }
mahjong-title-tournament = Turnier · { $layout }
mahjong-status =
    { $pairs ->
        [one] **Noch { $tiles } Steine** · { $pairs } Paar frei
       *[other] **Noch { $tiles } Steine** · { $pairs } Paare frei
    }
mahjong-how-to-play = Alle hier dürfen zwei passende **weiße** Steine wählen, bis das Brett leer ist.
mahjong-rules = Nimm passende Paare freier Steine, bis das Brett leer ist. Frei (weiß) ist ein Stein, wenn nichts auf ihm liegt und er links oder rechts offen ist. Alle Blumen (🌸) passen zueinander, ebenso alle Jahreszeiten (☀️).
mahjong-shared-rules = Alle hier dürfen ziehen: Wähle in einem Menü zwei Steine, nach den Buchstaben unten auf ihnen. Paare bringen Punkte, sobald das Brett leer ist. Ein Turnier zählt doppelt, hat aber keine Hinweise, kein Zurücknehmen und kein Mischen.
mahjong-tile = **{ $label }** ({ $name })
mahjong-event-taken = **{ $player }** nahm { $first } und { $second }.
mahjong-event-undone =
    { $count ->
        [one] **{ $player }** ist { $count } Zug zurückgegangen.
       *[other] **{ $player }** ist { $count } Züge zurückgegangen.
    }
mahjong-event-redone = **{ $player }** hat einen Zug wiederholt.
mahjong-event-shuffled = **{ $player }** hat die Steine gemischt. Von hier aus lässt sich das Brett abräumen.
mahjong-event-restarted = **{ $player }** hat dieses Brett neu gestartet.
mahjong-stuck = 🚫 **Kein Zug mehr.** Misch, oder geh zurück. „Hinweis“ sagt dir, wie weit.
mahjong-stuck-tournament = 🚫 **Kein Zug mehr möglich.** Dieses Turnier ist vorbei.
mahjong-clock-running = ⏱️ Start: { $start }
mahjong-clock-stopped = ⏱️ Die Uhr steht bei { $duration }, solange die Spiele pausiert sind.
mahjong-duration-seconds = { $seconds } s
mahjong-duration-minutes = { $minutes } min { $seconds } s
mahjong-duration-hours = { $hours } h { $minutes } min { $seconds } s

mahjong-alt-board = Mah-Jongg-Brett, noch { $count } Steine. Freie Steine: { $tiles }.
mahjong-alt-tile = { $label } { $name }
mahjong-free-tiles = **Freie Steine ({ $count }):** { $tiles }.
mahjong-removed-tiles = **Entfernt ({ $count }):** { $tiles }.
mahjong-removed-several = { $name } ×{ $count }
mahjong-removed-none = Noch wurde kein Stein entfernt.

mahjong-button-play = Im Kanal spielen
step-mahjong-hint = Hinweis
step-mahjong-board = Brett posten
step-mahjong-results = Ergebnisse
mahjong-button-rules = Regeln
mahjong-button-words = Text
mahjong-button-players = Alle Mitspielenden
mahjong-button-compare = Steine vergleichen
mahjong-button-compare-it = Vergleichen
mahjong-button-post = Im Kanal posten
mahjong-button-new = Neues Brett
mahjong-button-hint = Hinweis
mahjong-button-undo = Zurück
mahjong-button-redo = Vor
mahjong-button-shuffle = Mischen
mahjong-button-restart = Neustart
mahjong-button-take = Im Kanal nehmen
mahjong-button-ask-again = Neu fragen
mahjong-button-go-back =
    { $count ->
        [one] { $count } Zug zurück
       *[other] { $count } Züge zurück
    }
mahjong-menu-all = Wähle zwei passende Steine
mahjong-menu-no-pair = Kein Paar: { $suits }
mahjong-menu-suits = Wähle zwei: { $suits }
mahjong-suit-first = Kreise, Bambus
mahjong-suit-second = alle anderen Steine

mahjong-cleared = 🎉 **0 Steine übrig.** Abgeräumt in **{ $duration }**!
mahjong-credit =
    { $pairs ->
        [one] **{ $name }** hat { $pairs } Paar genommen.
       *[other] **{ $name }** hat { $pairs } Paare genommen.
    }
mahjong-credit-old-pairs =
    { $count ->
        [one] { $count } Paar stammt aus einer früheren Saison und bringt keine Punkte.
       *[other] { $count } Paare stammen aus einer früheren Saison und bringen keine Punkte.
    }
mahjong-credit-hinted-pairs =
    { $count ->
        [one] { $count } Paar kam aus einem Hinweis und bringt keine Punkte.
       *[other] { $count } Paare kamen aus Hinweisen und bringen keine Punkte.
    }
mahjong-more-players =
    { $count ->
        [one] … und { $count } weitere Person.
       *[other] … und { $count } weitere Personen.
    }

mahjong-hint-take = 💡 Nimm die gelben Steine, { $first } und { $second }. Danach bleibt das Brett lösbar.
mahjong-hint-cost = Ein Paar aus einem Hinweis bringt keine Punkte, egal wer es nimmt.
mahjong-hint-unknown-title = Diesmal kein Hinweis
mahjong-hint-unknown = Der Bot hatte nicht genug Zeit herauszufinden, ob sich dieses Brett noch abräumen lässt. Nimm ein Paar und frag noch einmal. Nach dem Mischen lässt sich das Brett immer abräumen.
mahjong-hint-lost-title = Diese Stellung ist verloren
mahjong-hint-lost-latest =
    { $count ->
        [one] So ist das Brett nicht mehr lösbar. Die letzte Chance war vor { $count } Zug.
       *[other] So ist das Brett nicht mehr lösbar. Die letzte Chance war vor { $count } Zügen.
    }
mahjong-hint-lost-earlier =
    { $count ->
        [one] So ist das Brett nicht mehr lösbar. Vor { $count } Zug ging es noch.
       *[other] So ist das Brett nicht mehr lösbar. Vor { $count } Zügen ging es noch.
    }
mahjong-hint-ask-starter = Bitte das Mitglied, das dieses Brett gestartet hat, oder die Kursleitung, zurückzugehen oder zu mischen. Wenn kein Zug mehr möglich ist, dürfen das alle.
mahjong-hint-overtaken = Jemand hat gezogen, während der Bot deinen Hinweis gesucht hat. Hol dir mit /mahjong hint einen neuen.
mahjong-hint-outdated = Das Brett hat sich seit diesem Hinweis geändert. Hol dir mit /mahjong hint einen neuen.

mahjong-ask-restart = Dieses Brett neu starten?
mahjong-ask-replace = Dieses Brett ersetzen?
mahjong-ask-playing = In diesem Kanal läuft **{ $board }**, mit noch { $tiles } Steinen.
mahjong-ask-loss =
    { $pairs ->
        [one] Damit wäre **{ $pairs } Paar**
       *[other] Damit wären **{ $pairs } Paare**
    } von { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    } verloren. Paare bringen erst Punkte, wenn das Brett abgeräumt ist.
mahjong-ask-shuffle-instead = Mischen würde dieses Spiel retten.
mahjong-ask-continue-instead = Du kannst auch weiterspielen oder in einem Thread ein eigenes Brett starten.
mahjong-started-again = Erledigt. Das neue Brett ist im Kanal.

mahjong-no-layout = Es gibt kein Layout namens { $typed }.
mahjong-pick-layout = Wähle eins aus der Liste.
mahjong-no-board = Dieser Kanal hat noch kein Brett. Starte eins mit /mahjong start.
mahjong-board-replaced = Dieses Spiel ist vorbei. Das Brett dieses Kanals siehst du mit /mahjong board.
mahjong-board-changed = Das Brett hat sich inzwischen geändert. Die neue Stellung siehst du mit /mahjong board.
mahjong-board-clear = Dieses Spiel ist vorbei, denn das Brett ist abgeräumt. Starte mit /mahjong start ein neues.
mahjong-nothing-to-undo = Es gibt nichts zurückzunehmen. Sieh dir das Brett mit /mahjong board an und nimm ein Paar.
mahjong-nothing-to-redo = Es gibt nichts zu wiederholen. Sieh dir das Brett mit /mahjong board an und nimm ein Paar.

mahjong-only-starter-undo = { $starter } hat dieses Brett gestartet. Nur diese Person oder die Kursleitung kann das Mischen oder den Zug von jemand anderem zurücknehmen.
mahjong-only-starter-redo = { $starter } hat dieses Brett gestartet. Nur diese Person oder die Kursleitung kann das Mischen wiederholen.
mahjong-only-starter-shuffle = { $starter } hat dieses Brett gestartet. Nur diese Person oder die Kursleitung kann es mischen.
mahjong-only-starter-restart = { $starter } hat dieses Brett gestartet. Nur diese Person oder die Kursleitung kann es neu starten.
mahjong-only-starter-replace = { $starter } hat dieses Brett gestartet. Nur diese Person oder die Kursleitung kann es ersetzen.
mahjong-wait-or-join =
    { $minutes ->
        [one] Alle dürfen das, wenn kein Zug mehr möglich ist, oder nach { $minutes } Minute ohne Zug. Spiel über /mahjong board mit, oder starte in einem Thread ein eigenes Brett.
       *[other] Alle dürfen das, wenn kein Zug mehr möglich ist, oder nach { $minutes } Minuten ohne Zug. Spiel über /mahjong board mit, oder starte in einem Thread ein eigenes Brett.
    }

mahjong-tournament-numbered = Im Turnier kannst du das Brett nicht wählen, also auch keine Nummer. Lass `number` oder `tournament` weg.
mahjong-tournament-no-hints = Im Turnier gibt es keine Hinweise. Spiel weiter, oder starte mit /mahjong start ein neues Brett.
mahjong-tournament-no-undo = Im Turnier kannst du keinen Zug zurücknehmen. Spiel weiter, oder starte mit /mahjong start ein neues Brett.
mahjong-tournament-no-redo = Im Turnier kannst du keinen Zug wiederholen. Spiel weiter, oder starte mit /mahjong start ein neues Brett.
mahjong-tournament-no-shuffle = Im Turnier wird nicht gemischt. Spiel weiter, oder starte mit /mahjong start ein neues Brett.
mahjong-tournament-no-restart = Im Turnier gibt es keinen Neustart. Spiel weiter, oder starte mit /mahjong start ein neues Brett.

mahjong-same-tile = Du hast { $label } zweimal gewählt. Wähle zwei verschiedene Steine.
mahjong-pair-differs = Das passt nicht: { $first } ist { $firstName }, und { $second } ist { $secondName }. Wähle zwei Steine mit demselben Namen, zwei beliebige Blumen oder zwei beliebige Jahreszeiten.
mahjong-tile-taken = { $label } ist schon weg. Was übrig ist, siehst du mit /mahjong board.
mahjong-tile-covered = Auf { $label } liegt ein anderer Stein. Wähle weiße Steine, denn die sind frei.
mahjong-tile-between = { $label } ({ $name }) hat auf beiden Seiten Steine. Die linke oder rechte Seite muss offen sein. Wähle weiße Steine, denn die sind frei.
mahjong-no-label = Kein Stein hier hat das Kürzel { $label }. Kürzel sind die Buchstaben unten auf den weißen Steinen.
mahjong-face-taken = Alle Steine { $name } sind schon weg. Was übrig ist, siehst du mit /mahjong board.
mahjong-face-hidden = Gerade ist kein Stein { $name } zu sehen. Falls noch einer da ist, liegt er unter einem anderen. Wähle weiße Steine, denn die sind frei.
mahjong-second-face-hidden = Gerade ist kein zweiter Stein { $name } zu sehen. Falls noch einer da ist, liegt er unter einem anderen. Wähle weiße Steine, denn die sind frei.

mahjong-name-fits-several = { $typed } passt zu mehreren Steinen. Welchen meinst du: { $names }?
mahjong-name-unknown = Es gibt keinen Stein { $typed }.
mahjong-name-out-of-range = Es gibt keinen Stein { $typed }. Die Zahlen auf den Steinen gehen von 1 bis 9.
mahjong-name-examples = Versuch einen Namen wie Kreis 3, Westwind, Roter Drache, Pflaume oder Frühling.

mahjong-match-yes = Passt
mahjong-match-no = Passt nicht
mahjong-match-tiles = **{ $first }** und **{ $second }**
mahjong-match-same-rank = Beide Steine haben die Klasse `{ $class }`, und ihre Zahlenwerte sind gleich.
mahjong-match-other-rank = Beide Steine haben die Klasse `{ $class }`, aber ihre Zahlenwerte sind verschieden.
mahjong-match-same-symbol = Beide Steine haben die Klasse `{ $class }`, und ihre Symbole sind gleich.
mahjong-match-other-symbol = Beide Steine haben die Klasse `{ $class }`, aber ihre Symbole sind verschieden.
mahjong-match-class-only = Beide Steine haben die Klasse `{ $class }`. Bei diesen Steinen zählt nur die Klasse.
mahjong-match-classes-differ = Der erste Stein hat die Klasse `{ $first }`, der zweite `{ $second }`. Zwei Steine können nur zusammenpassen, wenn sie genau dieselbe Klasse haben.
mahjong-decided-by-rank = Das entscheidet `{ $decider }.matches()`. Die Methode führt die Prüfung in `Tile` aus und vergleicht dann die Zahlenwerte.
mahjong-decided-by-symbol = Das entscheidet `{ $decider }.matches()`. Die Methode führt die Prüfung in `Tile` aus und vergleicht dann die Symbole.
mahjong-decided-inherited = Das entscheidet `{ $decider }.matches()`. Beide Steine erben diese Methode.
mahjong-decided = Das entscheidet `{ $decider }.matches()`.
mahjong-show-matches-group = Er passt zu jedem dieser Steine: { $names }. Ein voller Satz enthält jeden davon einmal.
mahjong-show-matches-itself = Er passt nur zu einem weiteren Stein { $name }. Ein voller Satz enthält vier davon.
mahjong-show-decider = Das entscheidet `{ $decider }.matches()`.
mahjong-picker-first = Passen zwei Steine zusammen? Wähle den ersten.
mahjong-picker-second = Der erste Stein ist **{ $name }**. Wähle den zweiten.
mahjong-picker-menu = Wähle einen: { $suits }

### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-war = Spiel den Krieg der Kreaturen
    .moves = Wie viele Züge du spielst. Ohne Angabe geht es weiter, bis eine Kreatur fällt
    .gear = Wer Zauberstab oder Schild bekommt: Münzwurf (fate), du wählst (ask), immer (always), nie (never)
command-creatures = Sieh, welche Kreaturen noch leben
    .name = Der Name einer Kreatur, um ihre Karte zu sehen
command-predict = Tippe, welche Kreatur als Nächstes besiegt wird, und sammle Punkte
    .creature = Dein Tipp. Lass ihn weg, um aus einer Liste zu wählen
command-roster = Wähle die Kreaturen für den Krieg
command-roster-add = Füge dem laufenden Krieg eine Kreatur hinzu
    .name = Ein Name, den keine andere Kreatur hat
    .type = Ihre Klasse
    .color = Eine beliebige Farbe
    .age = Ihr Alter in Jahren. Ein Drache kann ab 40 töten
command-roster-edit = Ändere eine Kreatur sofort
    .name = Die Kreatur
    .new-name = Ihr neuer Name
    .type = Ihre Klasse
    .color = Eine beliebige Farbe
    .age = Ihr Alter in Jahren. Ein Drache kann ab 40 töten
command-roster-remove = Entferne eine Kreatur sofort
    .name = Die Kreatur
command-roster-import = Lade Kreaturen aus einer Datei (name,type,color,age). Gibt es noch Beispiele: neuer Krieg ohne sie
    .file = Eine Datei (.txt, .csv, .tsv oder .xlsx) bis 1 MB
    .mode = Nach Namen zusammenführen (merge, Standard) oder alles ersetzen (replace)
command-roster-export = Lade die Kreaturenliste als CSV herunter
command-roster-reset = Starte einen neuen Krieg, in dem alle Kreaturen leben
    .seed = Eine Zahl, die den Zufall festlegt. Gleiche Kreaturenliste und gleicher Seed: gleicher Krieg

game-war = Krieg
war-record-predictions =
    { $count ->
        [one] { $count } richtiger Tipp
       *[other] { $count } richtige Tipps
    }

war-name = Krieg { $war }
war-type-Dragon = Drache
war-type-Elf = Elf
war-type-Genie = Dschinn
war-type-Goblin = Kobold
war-type-Troll = Troll
war-type-Phoenix = Phönix
war-type-Vampire = Vampir
war-type-Medusa = Medusa
war-type-Hydra = Hydra
war-type-Knight = Ritter
war-type-Ghost = Geist
war-type-Unicorn = Einhorn

war-button-past-wars = Frühere Kriege
war-button-play = 5 öffentliche Züge
war-button-all-creatures = Alle Kreaturen
war-button-play-until = Öffentlich spielen, bis eine fällt
war-button-download = Herunterladen
war-button-give = Geben
war-button-refuse = Ablehnen
war-button-coin = Münze werfen
war-button-more = Noch 5 Züge
war-button-until = Bis eine fällt
war-button-why = Warum?
war-button-remove-samples = Beispiele entfernen
war-button-start-new = Neuen Krieg starten
war-button-new = Neuer Krieg
war-button-details = Details
war-button-back = Zurück
war-button-record = Chronik
war-button-rules = Regeln
war-button-predict = Tippen

war-fighter = { $icon } **{ $name }**
war-with-wand = { $creature } (Zauberstab)
war-without-wand = { $creature } (kein Zauberstab)
war-with-shield = { $creature } (Schild)
war-without-shield = { $creature } (kein Schild)
war-attack = `{ $move }` { $attacker } greift { $victim } an.
war-move-falls = 💥 **{ $victim } fällt!**
war-move-is-blocked = Abgewehrt.
war-move-is-failed = Gescheitert.
war-move-is-stumbled = 🌀 Gestolpert! Nichts ändert sich.
war-moves-untold =
    { $count ->
        [one] { $count } weiterer Zug unter **Warum?**
       *[other] { $count } weitere Züge unter **Warum?**
    }

war-lead-nobody = **Diesmal fällt niemand.**
war-lead-one = 💥 **{ $attacker } besiegt { $victim }!**
war-lead-several = 💥 **{ $count } Kreaturen fallen:** { $names }.
war-speech = { $icon } *„{ $words }“*
war-champion =
    { $count ->
        [one] 👑 { $names } ist Champion von Krieg { $war }!
       *[other] 👑 { $names } teilen sich den Titel in Krieg { $war }!
    }
war-champion-picture = Der Champion { $name } ({ $type }) trägt eine Krone, umgeben von den früher Gefallenen.
war-end-standing =
    { $moves ->
        [one] Nach { $moves } Zug kann niemand mehr jemanden besiegen.
       *[other] Nach { $moves } Zügen kann niemand mehr jemanden besiegen.
    }
war-end-last-to-fall =
    { $moves ->
        [one] Nach { $moves } Zug bleiben nur Unbesiegbare. { $name } fiel zuletzt.
       *[other] Nach { $moves } Zügen bleiben nur Unbesiegbare. { $name } fiel zuletzt.
    }
war-end-truce = So lange ist niemand gefallen, dass die Überlebenden nach { $moves } Zügen Frieden schließen.
war-predict-placed-unknown = Du tippst, dass **{ $name }** als Nächstes fällt. Mit neuen Typen im Krieg sind die Chancen unbekannt, darum bringt jeder Tipp gleich viel.
war-odds-unknown =
    { $points ->
        [one] Chance unbekannt · { $points } Punkt
       *[other] Chance unbekannt · { $points } Punkte
    }

war-title-begins = Krieg { $war } beginnt
war-title-move = Krieg { $war } · Zug { $move }
war-title-moves = Krieg { $war } · Züge { $first } bis { $last }
war-title-over = Krieg { $war } ist vorbei
war-title-impossible = Kein Krieg möglich
war-all-alive = Alle Kreaturen leben.
war-how-it-works = In jedem Zug greift eine zufällige Kreatur eine andere an. Wer fällt, scheidet aus.
war-first-rule = Alle greifen zufällig an.
war-rules-types = Drachen fallen nie und töten ab { $age } Jahren. Ein Dschinn tötet nur mit Zauberstab. Ein Schild schützt einen Elfen. Über beides entscheidet eine Münze.
war-rules-end = Kann niemand mehr fallen, gewinnt, wer sterblich ist, noch lebt und die meisten Kills hat. Sonst gewinnt, wer zuletzt fiel.
war-rules-predict = Tippe, wer als Nächstes fällt. Ein gewagter Tipp bringt mehr Punkte, ein falscher kostet nichts.
war-played-by = Gespielt von { $name }
war-played-with = Gespielt von { $name } · { $gear }
war-gear-ask = die Spielenden entscheiden über Zauberstab und Schild
war-gear-always = Zauberstäbe und Schilde gibt es immer
war-gear-never = Zauberstäbe und Schilde gibt es nie
war-end-over =
    { $moves ->
        [one]
            { $survivors ->
                [one] 🏆 Nach { $moves } Zug kann niemand mehr besiegt werden. Die einzige überlebende Kreatur gewinnt.
               *[other] 🏆 Nach { $moves } Zug kann niemand mehr besiegt werden. Die Überlebenden teilen sich den Sieg.
            }
       *[other]
            { $survivors ->
                [one] 🏆 Nach { $moves } Zügen kann niemand mehr besiegt werden. Die einzige überlebende Kreatur gewinnt.
               *[other] 🏆 Nach { $moves } Zügen kann niemand mehr besiegt werden. Die Überlebenden teilen sich den Sieg.
            }
    }
war-end-all-shields = Mit `gear:always` kann niemand fallen: Nur Elfen können noch besiegt werden, und jeder hätte einen Schild. Drück unten den ersten Button, damit eine Münze entscheidet.
war-end-no-wands = Mit `gear:never` kann niemand fallen, weil kein Dschinn einen Zauberstab hätte. Drück unten den ersten Button, damit eine Münze entscheidet.
war-end-nobody-fell = In { $count } Zügen wurde niemand besiegt. Mehr Züge gehen nicht auf einmal. Du kannst noch einmal spielen.
war-end-daily-limit = Das war dein letzter Kriegszug für heute. Andere können noch spielen.
war-too-few = Ein Krieg braucht zwei Kreaturen, und diese Kreaturenliste hat { $count ->
        [0] keine
       *[other] nur eine
    }. Die Kursleitung kann mit /roster add oder /roster import weitere hinzufügen.
war-no-kill-possible = Auf dieser Kreaturenliste kann niemand jemand anderen töten. Ein Krieg braucht einen Angreifer (einen Dschinn oder einen Drachen ab { $age }) und ein Opfer (einen Elfen oder Kobold). Die Kursleitung kann sie mit /roster add hinzufügen.

war-survivors = Überlebende ({ $count } von { $total })
war-survivors-more = … und { $count } weitere unter **Details**.
war-creature-line =
    { $kills ->
        [0] { $type }
        [one] { $type } · { $kills } Kill
       *[other] { $type } · { $kills } Kills
    }
war-winners-survived = Noch am Leben, außer Drachen
war-winners-last-to-fall = Zuletzt gefallen
war-winners-most-kills = Die meisten Kills
war-winners-killers =
    { $kills ->
        [one] { $names } ({ $kills } Kill)
       *[other] { $names } ({ $kills } Kills)
    }

war-question-attack = ❓ { $attacker } greift gleich { $victim } an.
war-question-wand = **Soll { $name } einen Zauberstab bekommen?** Ein Dschinn braucht ihn zum Töten.
war-question-shield = **Soll { $name } einen Schild bekommen?** Er hält jeden Angreifer auf.
war-question-who = **{ $name }** entscheidet. Ab { $time } ({ $wait }) dürfen alle antworten.
war-question-over = Diese Frage ist vorbei. Spiel mit /war weiter.
war-question-not-yours = { $name } hat eine Minute, um über Zauberstab oder Schild zu entscheiden. Danach dürfen alle antworten.

war-is-over = Krieg { $war } ist vorbei. Spiel den neuen mit /war.
war-already-running = Es läuft schon ein Krieg. Spiel ihn mit /war.
war-coin-required = Andere haben offene Tipps. Bis eine Kreatur fällt, entscheidet deshalb eine Münze über Zauberstab und Schild. Nutze /war ohne die Option `gear`.
war-no-moves-left =
    { $count ->
        [one] Du hast heute schon { $count } Kriegszug gespielt, mehr geht nicht. Während andere spielen, kannst du mit /predict tippen.
       *[other] Du hast deine { $count } Kriegszüge für heute gespielt. Während andere spielen, kannst du mit /predict tippen.
    }

war-why-title = Warum es so kam
war-why-lab = Probiere mit /lab war einen Angriff aus, um den Java-Code und jede ausgeführte Methode zu sehen.
war-why-fell = 💥 **Das Opfer fällt.** `{ $attackerType }.kill()` ruft `die()` des Opfers auf. `{ $victimType }` hat keinen Schutz. Die Klasse erbt `MagicalCreature.die()`, und das setzt `alive` auf false.
war-why-fell-no-shield = 💥 **Das Opfer fällt.** `{ $attackerType }.kill()` ruft `die()` des Opfers auf. Der Elf hat keinen Schild. Deshalb ruft `Elf.die()` die Methode `MagicalCreature.die()` auf, und die setzt `alive` auf false.
war-why-no-license = **Der Angriff scheitert.** Elfen und Kobolde können nicht töten. `{ $attackerType }` verwendet `MagicalCreature.kill()`, und das lehnt immer ab.
war-why-too-young = **Der Angriff scheitert.** Ein Drache unter { $age } kann nicht töten. `Dragon.kill()` überschreibt `MagicalCreature.kill()` und prüft zuerst das Alter.
war-why-rule-no-wand = **Der Angriff scheitert.** Ein Dschinn braucht einen Zauberstab. `Genie.kill()` überschreibt `MagicalCreature.kill()` und prüft zuerst, ob er einen hat.
war-why-rule-fellow-genie = **Der Angriff scheitert.** Ein Dschinn tötet nie einen anderen Dschinn. `Genie.kill()` überschreibt `MagicalCreature.kill()` und prüft die Klasse des Opfers.
war-why-rule-immortal = **Abgewehrt.** Niemand tötet einen Drachen. `Dragon.die()` überschreibt `MagicalCreature.die()` und lehnt immer ab.
war-why-rule-shield = **Abgewehrt.** Ein Schild hält jeden Angreifer auf. `Elf.die()` überschreibt `MagicalCreature.die()` und prüft zuerst, ob ein Schild da ist.

war-record-title = Die Chronik von Krieg { $war }
war-record-empty = Es gibt noch keine Züge. Spiel welche mit /war.
war-record-footer = { $page } · Die Chronik behält jede Niederlage und die letzten { $kept } Züge.
war-record-file =
    { $count ->
        [one] Diese Datei enthält { $count } Zug aus Krieg { $war }. Die Chronik behält jede Niederlage und die letzten { $kept } Züge.
       *[other] Diese Datei enthält { $count } Züge aus Krieg { $war }. Die Chronik behält jede Niederlage und die letzten { $kept } Züge.
    }
war-moves-too-old = Diese Züge sind zu alt für die Chronik. Spiel mit /war weiter.
war-not-kept = Krieg { $war } ist nicht mehr gespeichert. Den laufenden Krieg siehst du mit /creatures.
war-results-title = Frühere Kriege
war-results-none = Noch wurde kein Krieg zu Ende gespielt. Spiel mit /war weiter.
war-results-heading =
    { $moves ->
        [one]
            { $survivors ->
                [one] Krieg { $war } · { $moves } Zug · { $survivors } hat überlebt
               *[other] Krieg { $war } · { $moves } Zug · { $survivors } Überlebende
            }
       *[other]
            { $survivors ->
                [one] Krieg { $war } · { $moves } Züge · { $survivors } hat überlebt
               *[other] Krieg { $war } · { $moves } Züge · { $survivors } Überlebende
            }
    }
war-results-line = { $heading }: { $names }
war-results-champion = 👑 { $names }

war-creatures-title = Die Kreaturen in Krieg { $war }
war-creatures-so-far =
    { $count ->
        [one] Dieser Krieg hatte bisher { $count } Zug.
       *[other] Dieser Krieg hatte bisher { $count } Züge.
    }
war-creatures-over =
    { $count ->
        [one] Dieser Krieg endete nach { $count } Zug.
       *[other] Dieser Krieg endete nach { $count } Zügen.
    }
war-creatures-survivors = Überlebende ({ $count })
war-creatures-fallen = Gefallen ({ $count })
war-creature-sample = { $line } · Beispiel
war-creatures-menu = Karte einer Kreatur öffnen
war-creature-gone = Diese Kreatur ist nicht mehr im Krieg. Die anderen zeigt /creatures.
war-card-state = Zustand
war-card-alive = Am Leben
war-card-fallen = Gefallen
war-card-defeated = In Zug { $move } von **{ $attacker }** besiegt
war-card-kills = Kills
war-card-footer-sample = Krieg { $war } · eine Beispielkreatur
war-no-such-creature = Es gibt keine Kreatur namens { $name }.
war-see-creatures = Mit /creatures siehst du alle.

war-chance = { $ways }/{ $outOf } ({ $percent })
war-odds =
    { $points ->
        [one] { $chance } · { $points } Punkt
       *[other] { $chance } · { $points } Punkte
    }
war-predict-menu = Dein Tipp: Wer fällt als Nächstes?
war-predict-question = Wer fällt als Nächstes?
war-predict-no-choice = Nur eine Kreatur kann noch besiegt werden. Es gibt also nichts zu tippen. Spiel mit /war weiter.
war-predict-title = Tipp abgegeben
war-predict-placed = Du tippst, dass **{ $name }** als Nächstes fällt. Die Chance ist **{ $chance }**.
war-predict-prize =
    { $points ->
        [one] Liegst du richtig, bekommst du **{ $points } Punkt**. Liegst du falsch, verlierst du nichts.
       *[other] Liegst du richtig, bekommst du **{ $points } Punkte**. Liegst du falsch, verlierst du nichts.
    }
war-predict-seeded = Die Kursleitung hat den Seed dieses Kriegs gewählt. Seine Züge lassen sich also vorher kennen. Tipps bringen hier keine Punkte.
war-predict-replaces = Das ersetzt deinen letzten Tipp.
war-predict-old-list = Diese Liste ist veraltet. Wähle mit /predict neu.
war-predict-war-over = Dieser Krieg ist vorbei. Öffne /creatures und drück dann **Neuer Krieg**.
war-predict-fallen = { $name } ist schon besiegt. Wähle mit /predict eine Kreatur, die noch lebt.
war-predict-impossible = Niemand hier kann { $name } besiegen. Wähle mit /predict eine andere Kreatur.
war-predict-certain = Nur { $name } kann noch besiegt werden. Es gibt also nichts zu tippen. Spiel mit /war weiter.
war-predict-attack-waits = Ein Angriff wartet auf die Entscheidung über Zauberstab oder Schild. Danach kannst du tippen.
war-predictions-heading = Tipps
war-predictions-right = 🎯 **{ $name }** lag richtig. { $paid }
war-predictions-several = 🎯 { $names } lagen richtig.
war-predictions-winner = { $name } (+{ $points })
war-predictions-nobody = Niemand hat auf **{ $name }** getippt.
war-predictions-wrong =
    { $count ->
        [one] { $count } Tipp war falsch.
       *[other] { $count } Tipps waren falsch.
    }
war-predictions-cancelled =
    { $count ->
        [one] { $cause } { $count } offener Tipp wurde gestrichen. Tippe mit /predict neu.
       *[other] { $cause } { $count } offene Tipps wurden gestrichen. Tippe mit /predict neu.
    }
war-cancelled-by-gear = Tipps zählen nur, wenn eine Münze über Zauberstab und Schild entscheidet und niemand den Angriff vorher sieht.
war-cancelled-by-house-rule = Die Hausregel „Kobolde jagen“ wurde geändert.
war-ended-by-house-rule = **Krieg { $war } ist vorbei.** Kobolde jagen nicht mehr, also kann kein Überlebender einen anderen besiegen. Das Ergebnis ist endgültig. Mit /war siehst du es und startest einen neuen Krieg.
war-cancelled-by-new-war = Ein neuer Krieg hat begonnen.
war-cancelled-by-roster = Die Kreaturenliste wurde geändert.

war-roster-title = Kreaturenliste
war-roster-new-war =
    { $count ->
        [one] Krieg { $war } beginnt mit { $count } Kreatur.
       *[other] Krieg { $war } beginnt mit { $count } Kreaturen.
    }
war-roster-same-war =
    { $count ->
        [one] In Krieg { $war } lebt noch { $count } Kreatur.
       *[other] In Krieg { $war } leben noch { $count } Kreaturen.
    }
war-roster-ends-war = Niemand kann mehr besiegt werden. Dieser Krieg ist also vorbei.
war-roster-samples-left =
    { $count ->
        [one] Die Liste hat noch { $count } Beispielkreatur. Wenn du sie entfernst, beginnt ein neuer Krieg.
       *[other] Die Liste hat noch { $count } Beispielkreaturen. Wenn du sie entfernst, beginnt ein neuer Krieg.
    }
war-roster-file =
    { $count ->
        [one] Die Liste hat { $count } Kreatur. Bearbeite die Datei in einer Tabellenkalkulation, und lade sie dann mit /roster import hoch.
       *[other] Die Liste hat { $count } Kreaturen. Bearbeite die Datei in einer Tabellenkalkulation, und lade sie dann mit /roster import hoch.
    }
war-roster-replace-title = Kreaturenliste ersetzen?
war-roster-replace-effect = Die Datei würde die ganze Kreaturenliste ersetzen, und ein neuer Krieg würde beginnen.
war-renew-title = Laufenden Krieg beenden?
war-ending-effect = Nach dieser Änderung könnte kein Überlebender mehr einen anderen besiegen. Krieg { $war } wäre sofort zu Ende, und sein Ergebnis ist endgültig. Offene Tipps würden verfallen.
war-button-end-war = Ändern und Krieg beenden
war-renew-effect =
    { $count ->
        [one] Das startet einen neuen Krieg. Krieg { $war } hatte **{ $count } Zug** und ist nicht vorbei. Er würde also ohne Ergebnis enden. Offene Tipps würden gestrichen.
       *[other] Das startet einen neuen Krieg. Krieg { $war } hatte **{ $count } Züge** und ist nicht vorbei. Er würde also ohne Ergebnis enden. Offene Tipps würden gestrichen.
    }
war-renew-leaving =
    { $count ->
        [one] { $count } Kreatur würde entfernt: { $names }.
       *[other] { $count } Kreaturen würden entfernt: { $names }.
    }
war-roster-question-outdated = Der Krieg hat sich seit der Frage geändert. Nutze den Befehl noch einmal.
war-roster-no-change = Das würde nichts ändern. Gib für `new-name`, `type`, `color` oder `age` einen anderen Wert an.
war-roster-no-samples = Die Beispielkreaturen sind schon weg. Die Kreaturenliste siehst du mit /creatures.
war-roster-name-taken = Es gibt schon eine Kreatur namens { $name }. Wähle einen anderen Namen, oder ändere diese Kreatur mit /roster edit.
war-roster-full = Das wären { $count } Kreaturen, erlaubt sind höchstens { $limit }. Entferne einige, oder nutze /roster import mit `mode:replace`.
war-roster-type-missing = Der Typ fehlt. Nimm { $types }.
war-roster-type-misspelt = { $typed } ist kein Typ. Meinst du { $guess }?
war-roster-type-unknown = { $typed } ist kein Typ. Nimm { $types }. Einen neuen Typ fügst du mit /roster type hinzu.

log-roster-creature = { $name } ({ $type }, { $color }, Alter { $age })
log-roster-added = { $creature } hinzugefügt.
log-roster-changed = { $before } zu { $after } geändert.
log-roster-removed = { $name } entfernt.
log-roster-samples-removed = Beispielkreaturen entfernt.
log-roster-imported =
    { $count ->
        [one] { $count } Kreatur importiert: { $added } hinzugefügt, { $updated } aktualisiert, { $unchanged } unverändert.
       *[other] { $count } Kreaturen importiert: { $added } hinzugefügt, { $updated } aktualisiert, { $unchanged } unverändert.
    }
log-roster-imported-over-samples = { $imported } Beispielkreaturen entfernt.
log-roster-replaced =
    { $count ->
        [one] Kreaturenliste durch { $count } Kreatur ersetzt.
       *[other] Kreaturenliste durch { $count } Kreaturen ersetzt.
    }
log-war-reset = Krieg zurückgesetzt.
log-war-reset-with-seed = Krieg mit gewähltem Seed zurückgesetzt.

## When a season ends. Staff read it before, and the class after.

war-season-loss =
    { $count ->
        [one] Mit dem Ende der Saison verfällt { $count } offener Tipp.
       *[other] Mit dem Ende der Saison verfallen { $count } offene Tipps.
    }

## In /privacy export

export-field-predictions-creature = Kreatur

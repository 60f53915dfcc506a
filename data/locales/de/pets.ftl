### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-attack = Kämpfe mit deinem Pet gegen eine wilde Kreatur, oder duelliere dich mit jemandem aus dem Kurs
    .target = Mit wem du dich duellierst. Ohne Angabe kämpfst du gegen eine wilde Kreatur
    .move = Die Art des Angriffs. Nur ein entwickeltes Pet hat einen Elementarangriff
command-evolve = Trainiere dein Pet, damit es sich entwickelt
    .pet = Welches Pet. Ohne Angabe dein aktives
command-pet = Adoptiere und verwalte deine Pets
command-pet-adopt = Adoptiere ein neues Pet
    .species = Gib zum Suchen einen Namen oder ein Element ein
    .nickname = Wie es heißen soll
command-pet-list = Sieh deine Pets und das Ziel für das Semester
command-pet-show = Zeig die Karte eines Pets
    .pet = Welches Pet. Ohne Angabe dein aktives
command-pet-choose = Wähle dein aktives Pet, also das, das kämpft
    .pet = Dein Pet
command-pet-rename = Gib einem Pet einen Spitznamen
    .nickname = Sein neuer Name
    .pet = Welches Pet. Ohne Angabe dein aktives
command-pet-release = Lass ein Pet frei. Du bekommst es nicht zurück
    .pet = Dein Pet
command-species = Verwalte die eigenen Pet-Arten dieses Servers
command-species-add = Füge eine Art hinzu
    .name = Ihr Name
    .hp = Ihre HP (Lebenspunkte) auf Stufe 1. Üblich sind 40
    .attack = Ihr Angriff auf Stufe 1. Üblich ist 5
    .xp-value = Die XP (Erfahrung) für einen Sieg über sie. Üblich sind 150
    .evolves = Ob sie sich auf Stufe 20 entwickelt. Ohne Angabe: ja
    .element = Ihr Element. Ohne Angabe entscheidet der erste Buchstabe ihres Namens
command-species-remove = Entferne eine Art. Kein Pet ändert sich dadurch
    .name = Eine Art, die dieser Server hinzugefügt hat
command-species-import = Importiere Arten aus einer Datei: name,hp,attack,xp-value,evolves,element
    .file = Eine Datei (.txt, .csv, .tsv oder .xlsx) bis 1 MB
    .mode = Nach Namen zusammenführen (merge, Standard) oder alles ersetzen (replace)
command-species-export = Lade die Arten dieses Servers als CSV herunter

game-pets = Pets
pets-record-wild =
    { $count ->
        [one] { $count } wilder Kampf gewonnen
       *[other] { $count } wilde Kämpfe gewonnen
    }
pets-record-duels =
    { $count ->
        [one] { $count } Duell gewonnen
       *[other] { $count } Duelle gewonnen
    }
pets-none-yet = Noch keine Pets.
pets-profile-other = { $name } ({ $level })

pets-word-fire = 🔥 Feuer
pets-word-water = 💧 Wasser
pets-word-air = 🌪️ Luft
pets-word-earth = 🌿 Erde
pets-icon-fire = 🔥
pets-icon-water = 💧
pets-icon-air = 🌪️
pets-icon-earth = 🌿
pets-future-element = { $element } ab Stufe { $level }
pets-never-evolves = entwickelt sich nie
pets-effect-strong = stark, 4×
pets-effect-neutral = normal, 1×
pets-effect-resisted = schwach, ¼×
pets-effect-immune = gleiches Element, keine Wirkung
pets-match-ups =
    Stark: **4×** Schaden gegen { $beats }
    Schwach: **¼×** Schaden gegen { $losesTo }, und dieses Pet nimmt davon 4× Schaden
    Keine Wirkung: **0** Schaden gegen { $own }
    Normal: **1×** Schaden gegen alle anderen

pets-name = **{ $name }**
pets-name-special = **{ $name }** ✨
pets-line = { $name } · Stufe { $level }
pets-line-with-species = { $name } · { $species }, Stufe { $level }
pets-line-with-element = { $line } · { $element }
pets-line-with-icon = { $line } { $icon }
pets-owned = { $owner }: { $pet }
pets-wild = Wild: { $pet }
pets-stats = { $hp } HP · { $attack } Angriff
pets-bar = { $blocks } { $value }/{ $most }
pets-hp-bar = { $bar } HP
pets-portrait = Porträt von { $species }
pets-portrait-special = Porträt eines besonderen Pets der Art { $species }
pets-portrait-evolved = Porträt eines entwickelten Pets der Art { $species } mit dem Element { $element }
pets-portrait-special-evolved = Porträt eines besonderen, entwickelten Pets der Art { $species } mit dem Element { $element }

pets-pet-choice = { $tag } · { $species }, Stufe { $level }
pets-species-choice = { $name } · { $hp } HP · { $attack } Angriff · wird zu { $element }
pets-species-choice-no-element = { $name } · { $hp } HP · { $attack } Angriff · entwickelt sich nie

pets-starters-title = Du hast noch kein Pet
pets-starters = Pets steigen durch Kämpfe auf und entwickeln sich auf Stufe { $level }. Wähle dein erstes Pet:
pets-starter = **{ $name }** · { $hp } HP · { $attack } Angriff
pets-adopted = **{ $owner }** hat ein neues Pet!
pets-button-adopt = Pet adoptieren
pets-you-have-none = Du hast noch kein Pet. Adoptiere eins mit /pet adopt.
pets-have-first = Du hast dein erstes Pet schon. Kämpfe mit /attack, oder hol dir mit /pet adopt ein weiteres.
pets-too-many = Du hast { $count } Pets, und mehr gehen nicht. Um ein weiteres zu adoptieren, nutze zuerst /pet release.
pets-adoption-limit = Du kannst nur { $count } Pets pro Tag adoptieren.
pets-no-such-species = Es gibt keine Art namens { $typed }.
pets-pick-species = Mit /pet species siehst du alle und kannst eine wählen.

pets-card-level = { $species }, Stufe { $level }
pets-card-special = ✨ **Besonders!** Nur etwa 1 von { $count } Pets ist besonders.
pets-card-hp = HP
pets-card-xp = XP bis Stufe { $level }
pets-card-attack = Angriff
pets-card-element = Element
pets-card-active = Aktives Pet von { $owner }, #{ $slot }
pets-card-resting = Ruhendes Pet von { $owner }, #{ $slot }
pets-button-choose = Als aktives Pet wählen

pets-list-title = Deine Pets ({ $count } von { $limit })
pets-list-line = `#{ $slot }` { $pet }
pets-list-line-active = `#{ $slot }` { $pet } · ⭐ aktiv
pets-list-young = { $line } ({ $icon })
pets-list-footer = In Klammern: Element ab Stufe { $level }.
pets-list-menu = Aktives Pet wechseln
step-pet-list = Meine Pets
pets-goal = Ziel: Entwickle ein Pet pro Element ({ $reached } von { $total })
pets-goal-reached = 🏆 Du hast es geschafft!

pets-name-fits-several = Das passt zu mehreren Pets. Welches meinst du: { $choices }?
pets-no-such-pet = Es gibt kein Pet namens { $typed }.
pets-their-names = Zur Wahl: { $names }.
pets-chosen = Es ist jetzt dein aktives Pet.
pets-no-change-in-battle = Im Kampf kannst du dein Pet nicht wechseln. Beende zuerst den Kampf mit /attack.
pets-renamed = Es hat einen neuen Namen.
pets-name-locked = Die Kursleitung hat den Namen von { $name } gesperrt. Bitte sie, ihn zu ändern.
pets-release-title = Dieses Pet freilassen?
pets-release-effect = Du verlierst dieses Pet und seine { $xp } XP. Du bekommst es nicht zurück.
pets-release-cancels = Damit wird auch die Herausforderung zwischen dir und **{ $name }** abgesagt.
pets-button-release = Freilassen
pets-button-release-menu = Pet freilassen
pets-release-which = Welches Pet möchtest du freilassen? Du wirst vorher noch einmal gefragt.
pets-released = **{ $name }** kehrt in die Wildnis zurück. Dein aktives Pet ist **{ $active }**.
pets-released-last = **{ $name }** kehrt in die Wildnis zurück. Adoptiere mit /pet adopt ein neues Pet.
pets-already-released = Dieses Pet wurde freigelassen. Deine Pets siehst du mit /pet list.
pets-pet-in-battle = { $name } kämpft gerade. Beende zuerst den Kampf mit /attack.
pets-last-pet = { $name } ist dein letztes Pet, und du kannst heute keins mehr adoptieren. Behalte es bis morgen, damit du weiterspielen kannst.

pets-running-wild = Wilder Kampf
pets-running-duel = Duell
pets-ended-wild = Wilder Kampf beendet
pets-ended-duel = Duell beendet
pets-button-wild-battle = Wilder Kampf
pets-button-again = Noch ein Kampf
pets-button-to-battle = Zum Kampf
pets-button-attack-regular = Angriff
pets-button-attack-elemental = Elementarangriff
pets-button-auto = Auto-Kampf
pets-button-flee = Fliehen
pets-button-absent = Bot übernimmt
pets-energy = ⚡ Heute noch { $left } von { $perDay } Energie.
pets-refill = ⏳ **Neue Energie:** { $date } ({ $when })
pets-attack-miss = 💨 { $name } trifft nicht.
pets-attack-hit = 👊 { $name } trifft und macht **{ $damage }** Schaden.
pets-attack-critical = 💥 Kritischer Treffer! { $name } macht **{ $damage }** Schaden.
pets-attack-elemental = ✴️ { $name } macht **{ $damage }** Elementarschaden ({ $effect }).
pets-first-turn = 🪙 Eine Münze hat entschieden, wer beginnt. **{ $player }** ist dran.
pets-turn = **{ $player }** ist dran.
pets-turns-automatic = Der Bot spielt für **{ $player }**, bis diese Person **Angriff** drückt.
pets-turn-deadline = Bleibt { $player } weg, geht **Bot übernimmt** { $when }.

pets-faints = { $name } geht k. o.
pets-flees = { $name } flieht.
pets-wins = 🏆 **{ $name } gewinnt!**
pets-draw = 🤝 Nach { $turns } Zügen hat niemand gewonnen. Es endet unentschieden.
pets-fled-at-once = { $name } flieht vor dem ersten Angriff, also gewinnt niemand. Es gibt keine XP, und der Kampf zählt nicht für /profile.
pets-lost-in-wild = Dein Pet behält alle XP und startet mit vollen HP in den nächsten Kampf.
pets-gains-xp = **{ $name }** bekommt **{ $xp } XP**.
pets-gains-level = **{ $name }** bekommt **{ $xp } XP** und erreicht **Stufe { $level }**!
pets-duel-not-rewarded = Diesmal keine XP oder Punkte. Pro Tag zählen nur deine ersten { $count } Duellsiege, und nur ein Duell pro Person.

pets-no-energy = Du hast heute keine Energie mehr für wilde Kämpfe. Duelle brauchen keine Energie. Mit /pet duel forderst du jemanden aus dem Kurs heraus.
pets-battle-over = Dieser Kampf ist vorbei. Starte mit /attack einen neuen.
pets-not-your-battle = Das ist nicht dein Kampf. Starte mit /attack deinen eigenen.
pets-turn-played = Dieser Zug ist schon gespielt. Nutze die neuesten Buttons des Kampfs oder /attack.
pets-your-own-turn = Du bist dran. Drück **Angriff**.
pets-not-your-turn = { $name } ist dran. Nach zwei Minuten ohne Angriff kannst du **Bot übernimmt** drücken. Dann spielt der Bot für diese Person.
pets-never-elemental = { $species } entwickelt sich nie und hat deshalb keinen Elementarangriff. Nutze einen normalen Angriff.
pets-not-yet-elemental = { $species } hat erst ab der Entwicklung auf Stufe { $level } einen Elementarangriff. Nutze einen normalen Angriff.

pets-challenge = { $rival }, **{ $challenger }** fordert dich zum Duell heraus!
pets-challenge-rules = Das kostet keine Energie. Die Herausforderung läuft { $when } ab.
pets-limit-pair = ⚠️ Heute keine XP oder Punkte: Ihr zwei hattet schon ein Duell.
pets-limit-wins = ⚠️ Für **{ $name }** heute keine XP oder Punkte (Limit: { $count } Siege).
pets-limit-points = ⚠️ Für **{ $name }** heute XP, aber keine Punkte (Tageslimit).
pets-no-elements = Diese Pets haben kein Element. Beide nutzen also normale Angriffe.
pets-would-deal = **{ $name }** macht **{ $damage }** Elementarschaden ({ $effect }).
pets-would-win = **{ $name }** macht **{ $damage }** Elementarschaden ({ $effect }). ⚠️ Ein Angriff reicht zum Sieg.
pets-button-accept = Annehmen
pets-button-decline = Ablehnen
pets-challenge-changed = ⚠️ Ein Pet ist gewachsen oder neu. Prüfe es und drück **Annehmen**.
pets-challenge-cancelled = **{ $name }** hat die Herausforderung zurückgezogen.
pets-challenge-declined = **{ $name }** hat die Herausforderung abgelehnt.
pets-duel-bot = Du kannst keinen Bot herausfordern. Wähle mit /pet duel jemanden aus dem Kurs.
pets-duel-yourself = Du kannst dich nicht selbst herausfordern. Wähle mit /pet duel jemanden aus dem Kurs.
pets-only-rival-accepts = Nur wer herausgefordert wurde, kann annehmen. Während du wartest, kannst du mit /attack gegen eine wilde Kreatur kämpfen.
pets-challenge-over = Diese Herausforderung ist vorbei.
pets-not-your-challenge = Diese Herausforderung gilt zwei anderen Mitgliedern. Eine eigene startest du mit /pet duel.
pets-challenge-still-open = Deine Herausforderung an { $name } ist noch offen. Warte auf die Antwort, oder drück dort **Ablehnen**, um sie zurückzuziehen.
pets-challenged-recently = Du hast { $name } gerade erst herausgefordert und musst deshalb warten. { $name } kann dich aber herausfordern.
pets-you-are-in-battle = Du kämpfst gerade. Beende zuerst den Kampf mit /attack.
pets-challenger-in-battle = { $name } kämpft gerade. Nimm an, wenn der Kampf vorbei ist.
pets-not-taking-challenges = { $name } nimmt keine Herausforderungen an. Wähle mit /pet duel jemand anderen.
pets-rival-has-no-pet = { $name } hat noch kein Pet. Wähle mit /pet duel jemand anderen.

pets-button-progress = Entwicklung
pets-button-new-attack = Neuer Angriff
pets-progress-title = Der Weg zur Entwicklung
pets-will-evolve = Es entwickelt sich auf **Stufe { $level }** von selbst. Sein Element ist dann { $element }.
pets-forecast =
    { $battles ->
        [one] Es braucht noch **{ $xp } XP**. Das ist etwa **{ $battles } wilder Kampf**.
       *[other] Es braucht noch **{ $xp } XP**. Das sind etwa **{ $battles } wilde Kämpfe**.
    }
pets-forecast-long = Es braucht noch **{ $xp } XP**. Das sind wohl mehr als **{ $battles } wilde Kämpfe**, weil dieses Pet selten gewinnt. Du kannst ein stärkeres adoptieren.
pets-to-evolve = Noch { $xp } XP bis zur Entwicklung.
pets-evolved-title = Entwickelt
pets-evolved = Es hat sich entwickelt, und sein Element ist { $element }. Sein Elementarangriff trifft immer.
pets-no-evolution-title = Keine Entwicklung
pets-no-evolution = Diese Art entwickelt sich nie, steigt aber trotzdem auf. Du kannst eine adoptieren, die sich entwickelt.
pets-progress-footer = { $energy } Der Button „Training“ spielt einen ganzen wilden Kampf für dich.
pets-button-train = Training (1 Energie)
pets-training-done = Dieses Training ist vorbei. Drück den neuesten Button **Training**, oder nutze /evolve.
pets-in-another-battle = Du bist in einem anderen Kampf. Beende ihn zuerst mit /attack.
pets-evolution-title = 🌟 { $name } von { $owner } entwickelt sich!
pets-evolution-level = Stufe { $before } → **{ $after }**
pets-evolution-stats = HP { $oldHp } → **{ $hp }** · Angriff { $oldAttack } → **{ $attack }**
pets-evolves = 🌟 **{ $name } entwickelt sich!** { $element }
pets-evolution-element = Element: keins → **{ $element }**

pets-member-has-no-pet = { $name } hat noch kein Pet. Nichts wurde geändert. Mit /pet hunt kann sich das Mitglied eins holen.
pets-awarded-xp = Das Pet **{ $name }** von { $owner } bekommt **{ $xp } XP**.
pets-awarded-level = Das Pet **{ $name }** von { $owner } bekommt **{ $xp } XP** und erreicht **Stufe { $level }**!
pets-renamed-by-staff = Das Pet heißt jetzt **{ $name }**. Sein Name ist gesperrt und lässt sich nur mit /class rename ändern.

pets-species-title = Arten
pets-species-changed = Eigene Arten auf diesem Server: { $count }. Mitglieder finden sie in /pet adopt und in wilden Kämpfen. Schon adoptierte Pets ändern sich nie.
pets-species-file = Eigene Arten auf diesem Server: { $count }. Ergänze Zeilen in einer Tabellenkalkulation, und lade die Datei dann mit /species import hoch.
pets-replace-species-title = Arten dieses Servers ersetzen?
pets-replace-species-effect = Diese Einträge würden alle eigenen Arten dieses Servers ersetzen. Kein Pet ändert sich dadurch.
pets-species-exists = Dieser Server hat schon eine Art namens { $name }. Wähle einen anderen Namen, oder entferne sie zuerst mit /species remove.
pets-no-such-own-species = Dieser Server hat keine eigene Art namens { $typed }.
pets-only-own-species = Du kannst nur Arten entfernen, die dieser Server hinzugefügt hat. Die Liste bekommst du mit /species export.
pets-too-many-species = Das wären { $count } Arten, erlaubt sind höchstens { $limit }. Entferne einige, oder importiere mit mode:replace.

pets-evolves-unclear = { $typed } sagt nicht, ob sich die Art entwickelt. Schreib yes oder no.
pets-element-not-wanted = { $name } entwickelt sich nie und hat deshalb kein Element. Lass das Element weg.
pets-element-needed = { $name } beginnt nicht mit einem lateinischen Buchstaben. Deshalb musst du das Element angeben: { $choices }.
pets-element-misspelt = { $typed } ist kein Element. Meinst du { $guess }?
pets-element-unknown = { $typed } ist kein Element. Nimm { $choices }.
pets-row-of-totals = { $name } sieht wie eine Summenzeile aus. Lösche die Zeile, oder gib an, ob sich die Art entwickelt.

log-pet-renamed = Pet { $before } in { $after } umbenannt.
log-species-added =
    { $element ->
        [fire] Art { $name } hinzugefügt. Sie entwickelt sich zum Element Feuer.
        [water] Art { $name } hinzugefügt. Sie entwickelt sich zum Element Wasser.
        [air] Art { $name } hinzugefügt. Sie entwickelt sich zum Element Luft.
        [earth] Art { $name } hinzugefügt. Sie entwickelt sich zum Element Erde.
       *[none] Art { $name } hinzugefügt. Sie entwickelt sich nie.
    }
log-species-removed = Art { $name } entfernt.
log-species-imported = Arten importiert: { $count }, davon { $added } neu.
log-species-replaced = Eigene Arten dieses Servers durch { $count } aus einer Datei ersetzt.

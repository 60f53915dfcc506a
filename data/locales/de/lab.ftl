### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-lab = Führe Java aus, und sieh, welche Methoden laufen
command-lab-java = Schreibe ein paar Zeilen Java, und sieh, was sie ausgeben und welche Methoden laufen
    .file = Eine .java-Datei zum Ausführen. Lass sie weg, um zu tippen
command-lab-war = Lass eine Kreatur eine andere angreifen und sieh, welche Methoden laufen
    .attacker = Etwa Drache 25, Dschinn mit Zauberstab oder ein Name aus der Kreaturenliste
    .victim = Etwa Elf mit Schild, Kobold oder sich selbst
command-lab-pets = Sieh, welche Methoden laufen, wenn ein Pet angreift oder aufsteigt
    .attacker = Eine beliebige Art und eine Stufe, etwa Ashkit 20
    .target = Ein anderes Pet, etwa Kelpup 20. Lass es weg, um den letzten Stufenaufstieg zu sehen

lab-choice-adult-dragon = erwachsener Drache
lab-choice-young-dragon = junger Drache
lab-choice-elf-shield = Elf mit Schild
lab-choice-elf-no-shield = Elf ohne Schild
lab-choice-genie-wand = Dschinn mit Zauberstab
lab-choice-genie-no-wand = Dschinn ohne Zauberstab
lab-choice-goblin = Kobold
lab-choice-itself = sich selbst

lab-war-example = Versuch „Drache 25“, „Elf mit Schild“, „Dschinn ohne Zauberstab“, „Kobold“ oder einen Namen aus /creatures.
lab-no-creature = { $typed } nennt weder einen Kreaturentyp noch genau eine Kreatur der Kreaturenliste.
lab-no-creature-guess = { $typed } nennt weder einen Kreaturentyp noch genau eine Kreatur der Kreaturenliste. Meinst du { $guess }?
lab-unknown-word = Das Labor kennt das Wort { $word } nicht.
lab-not-one-creature = Das Labor weiß nicht sicher, was { $typed } bedeutet. Gib höchstens einen Typ, ein Alter und einen Zauberstab oder Schild an.
lab-cannot-have-shield = Nur ein Elf kann einen Schild haben. Versuch „Elf mit Schild“.
lab-cannot-have-wand = Nur ein Dschinn kann einen Zauberstab haben. Versuch „Dschinn mit Zauberstab“.
lab-itself-attacks = Nur das Opfer kann „sich selbst“ sein. Versuch „Drache“ als Angreifer und „sich selbst“ als Opfer.
lab-pets-example = Versuch eine Art und eine Stufe, etwa `Ashkit 20`. Die Art darfst du dir ausdenken.
lab-no-species = Der Name der Art fehlt.
lab-not-a-species = { $name } ist hier keine Art, und eine erfundene Art hat einen Namen aus einem Wort. Für irgendein Pet eines Elements tippe „Wasser 20“.
lab-no-first-letter = { $name } beginnt nicht mit einem Buchstaben von A bis Z. Die Aufgabe sieht dafür also kein Element vor.
lab-pet-itself = Ein Pet kann sich nicht selbst angreifen. Nenne eine Art und eine Stufe, etwa `Kelpup 20`.
lab-only-staff-show = Nur die Kursleitung kann dem Kurs das Labor zeigen. Wenn du im Tutorium hilfst, führe zuerst /class lab aus.
lab-change = Ändere eine Sache …
lab-pet-at-level = { $name }, Stufe { $level }

lab-printed = Ausgabe
lab-printed-nothing = Es hat nichts ausgegeben. Um einen Wert zu sehen, schreibe `System.out.println(x);`.
lab-edit-java = Java bearbeiten
lab-show = Dem Kurs zeigen
lab-try-swap = Tauschen

lab-war-dies = { $attacker } tötet { $victim }
lab-war-lives = { $victim } bleibt am Leben
lab-war-no-house-rule = Ohne die Hausregel „Kobolde jagen“ prahlt ein Kobold nur.
lab-rule-fell = Der Angreifer darf töten und ruft deshalb `die()` des Opfers auf. Nichts schützt das Opfer.
lab-rule-no-license = Elfen und Kobolde überschreiben `kill()` nicht. Sie erben die Methode von `MagicalCreature`, und dort lehnt sie immer ab.
lab-rule-self = Keine Kreatur kann sich selbst töten. Deshalb wird `die()` nie aufgerufen.
lab-rule-too-young = Ein Drache unter { $age } kann nicht töten. Sein eigenes `kill()` prüft zuerst das Alter. Deshalb wird `die()` nie aufgerufen.
lab-rule-immortal = `Dragon` überschreibt `die()` und lehnt immer ab. Deshalb läuft `MagicalCreature.die()` nie.
lab-rule-shield = `Elf` überschreibt `die()`. Mit Schild lehnt die Methode ab. Deshalb läuft `MagicalCreature.die()` nie.
lab-rule-no-wand = Ein Dschinn braucht einen Zauberstab. Sein eigenes `kill()` prüft das zuerst. Deshalb wird `die()` nie aufgerufen.
lab-rule-fellow-genie = Ein Dschinn tötet nie einen anderen Dschinn. Sein eigenes `kill()` prüft die Klasse des Opfers. Deshalb wird `die()` nie aufgerufen.
lab-try-age = Alter { $age }
lab-try-wand = Mit Zauberstab
lab-try-no-wand = Ohne Zauberstab
lab-try-shield = Mit Schild
lab-try-no-shield = Ohne Schild
lab-try-victim =
    { $type ->
        [Dragon] Gegen Drache
        [Elf] Gegen Elf
        [Genie] Gegen Dschinn
       *[Goblin] Gegen Kobold
    }

lab-element-fire = Feuer
lab-element-water = Wasser
lab-element-air = Luft
lab-element-earth = Erde
lab-made-up =
    { $count ->
        [one] Die Art { $names } ist erfunden.
       *[other] Die Arten { $names } sind erfunden.
    }
lab-own-element = Die Initiale bestimmt das Element, also heißt { $name } im Java { $other }.

lab-level-up = { $name } erreicht Stufe { $level }
lab-first-level-up = Ein Pet auf Stufe 1 ist noch nie aufgestiegen. Das hier ist also sein erster Aufstieg.
lab-never-evolves = Es ist eine einfache `CuteCreature` und entwickelt sich deshalb nie.
lab-evolves-later = Sein eigenes `levelUp()` fügt `super.levelUp()` erst auf Stufe { $level } etwas hinzu.
lab-evolved-before = Es hat sich auf Stufe { $level } entwickelt. Das passiert nur einmal. Sein eigenes `levelUp()` fügt `super.levelUp()` jetzt also nichts mehr hinzu.
lab-evolves-now = Es entwickelt sich zu **{ $element }**. Sein `levelUp()` ruft erst `super.levelUp()` für den üblichen Zuwachs auf und addiert dann den Bonus.
lab-try-level = Stufe { $level }
lab-try-attack = Pet angreifen

lab-attack-deals = { $name } macht { $damage } Schaden
lab-attack-misses = { $name } trifft nicht
lab-attack-refused = { $name } kann den Elementarangriff noch nicht einsetzen
lab-too-early = Vor Stufe { $level } hat ein Pet kein Element. Deshalb lehnt `elementalAttack()` ab, und nichts ändert sich.
lab-no-elemental-yet = Vor Stufe { $level } hat { $name } nur den normalen Angriff.
lab-no-elemental-ever = { $name } ist nur eine `CuteCreature`, ohne `elementalAttack()`.
lab-effect-strong = Ein Angriff von **{ $own }** auf **{ $other }** macht den vierfachen Angriffsschaden.
lab-effect-resisted = Ein Angriff von **{ $own }** auf **{ $other }** macht ein Viertel des Angriffsschadens, abgerundet.
lab-effect-neutral = Ein Angriff von **{ $own }** auf **{ $other }** macht genau den Angriffsschaden.
lab-effect-immune = Ein Angriff von **{ $own }** auf **{ $other }** macht keinen Schaden, weil das Element dasselbe ist.
lab-no-element = { $name } hat kein Element, also macht der Elementarangriff genau den Angriffsschaden.
lab-chance = Der Zufall entscheidet: 75 % Treffer, 5 % doppelt, 20 % daneben.
lab-try-again = Noch einmal angreifen
lab-faints = { $target } geht k. o., und { $attacker } bekommt den XP-Wert { $xp }.
lab-try-element = Gegen { $element }
lab-try-regular = Normaler Angriff
lab-try-elemental = Elementarangriff
lab-try-attacker-level = Angreifer auf Stufe { $level }


## A member's own program

lab-editor-title = Java-Labor
lab-editor-label = Dein Java
lab-editor-hint = Schreibe Klassen und danach Anweisungen. Du brauchst kein main.
lab-edit = Bearbeiten
lab-end-finished = ✅ Es ist gelaufen
lab-end-threw = 💥 Eine Exception hat es beendet
lab-end-compile-error = ❌ Es kompiliert nicht
lab-end-unsupported = 🚧 Das kann das Labor nicht ausführen
lab-end-limit = ⏱️ Es hat eine Grenze überschritten
lab-too-long-to-edit = Dieses Programm ist zu lang, um es in Discord zu bearbeiten. Ändere deine Datei, und schicke sie mit /lab java noch einmal.
lab-program-gone = Dieses Programm ist nicht mehr gespeichert. Das Labor behält die letzten { $most } jedes Mitglieds { $days } Tage lang. Ein neues schreibst du mit /lab java.
export-heading-lab-programs = Java, das du im Labor ausgeführt hast
export-field-ran-at = Ausgeführt
export-field-code = Java
lab-war-house-rule = Die Hausregel „Kobolde jagen“ gilt, also überschreibt `Goblin` `kill()`.
lab-war-only-elves = Auf diesem Server jagen Kobolde, aber nur Elfen. Bei jedem anderen Opfer ruft `Goblin.kill()` die Methode der Oberklasse auf, und die lehnt ab.
command-class-lab = Zeige dem Kurs ein Beispiel oder dein Java aus dem Labor
log-lab-showing = Vorführung des Labors begonnen.
lab-showing-for = In den nächsten { $hours } Stunden kannst du dem Kurs das Labor zeigen.
lab-showing = Beginne unten, oder tippe deinen eigenen Fall mit /lab war oder /lab pets. Du siehst ihn zuerst, und **Dem Kurs zeigen** postet ihn in diesem Kanal, auch in einer Pause.
lab-open-java = Java schreiben
lab-open-war = Kriegs-Beispiel
lab-open-pets = Pet-Beispiel

## /roster type

command-roster-type =
    Sieh die Typen an, füge eigene hinzu und beantworte Vorschläge
    .name = Ein Typ zum Lesen, Bearbeiten oder Entfernen
    .file = Eine Datei mit einer Klasse, die einen Typ hinzufügt oder ersetzt
war-types-title = Kreaturentypen
war-types-shipped = Neben Drachen, Elfen, Dschinns und Kobolden kann die Liste diese enthalten:
war-types-own = **Eigene ({ $count } von { $limit }):** { $names }
war-types-none = Du kannst eigene hinzufügen. Jeder ist eine kurze Java-Klasse.
war-types-offered = 📬 **Von Mitgliedern vorgeschlagen:** { $names }. Wähle unten einen aus, um ihn zu lesen.
war-types-reminder =
    { $count ->
        [one] 📬 { $count } neuer Kreaturentyp wurde vorgeschlagen. Lies ihn mit /roster type.
       *[other] 📬 { $count } neue Kreaturentypen wurden vorgeschlagen. Lies sie mit /roster type.
    }
war-types-menu = Einen Typ lesen
war-standing-offered = Von einem Mitglied vorgeschlagen
war-standing-listed = Eigener Typ dieses Servers
war-standing-kept = Gehört zum Bot
war-button-types = Typen
war-button-read-offer = { $type } lesen
war-button-add-samples = Je einen hinzufügen
war-button-new-type = Neuer Typ
war-button-join = Einen in den Krieg
war-button-copy = Kopie anlegen
war-button-edit = Bearbeiten
war-button-remove = Entfernen
war-button-fix = Korrigieren
war-button-accept = Annehmen
war-button-decline = Ablehnen
war-own-editor-title = Ein Kreaturentyp
war-own-editor-label = Seine Klasse
war-own-editor-hint = Der Typ heißt wie die Klasse. Was sie ausgibt, sagt die Kreatur.
war-own-author = { $type } wurde von **{ $author }** erfunden.
war-own-offer = **{ $author }** schlägt diesen Typ vor. Wenn du annimmst, zieht eine Kreatur namens **{ $name }** in den Krieg, und alle können die Klasse samt Kommentaren lesen.
war-own-joins = 👾 Ein neuer Typ zieht in den Krieg: **{ $type }**, erfunden von **{ $author }**! Spiele mit /war.
war-own-in-file = Die Klasse geht weiter. Lies sie ganz in der Datei.
war-own-in-use = Auf der Liste: { $names }.
war-own-next-war = Der laufende Krieg behält die frühere Fassung. Diese gilt ab dem nächsten Krieg, den /roster reset startet.
war-own-unchanged = { $type } ist schon genau so.
war-own-refused = Der Typ wurde nicht gespeichert
war-own-remove-title = { $type } entfernen?
war-own-remove-effect = Seine Klasse verschwindet aus den Typen. Frühere Kriege bleiben, wie sie sind.
war-own-remove-may-end = Das kann den laufenden Krieg beenden und hebt offene Tipps auf.
war-own-gone = Dieser Typ wurde geändert oder entfernt. Sieh die Typen mit /roster type an.
war-own-offer-closed = Dieser Vorschlag ist nicht mehr offen.
war-no-such-type = Es gibt keinen Typ namens { $name }.
war-see-types = Sieh alle mit /roster type an.
war-own-of-exercise = { $type } gehört zu den vier ersten Typen, die man weder lesen noch ändern kann. Sieh die anderen mit /roster type an.
war-own-name-or-file = Gib `name` oder `file` an, nicht beides. Die Klasse in der Datei gibt dem Typ seinen Namen.
war-own-name-offered = Ein Mitglied hat einen Typ namens { $type } vorgeschlagen. Antworte zuerst mit /roster type oder wähle einen anderen Namen.
war-own-name-case = Es gibt schon einen Typ namens { $type }. Um ihn zu ersetzen, schreibe ihn genauso.
war-own-too-long = Diese Klasse hat { $count } Zeichen, ein Typ darf { $limit } haben. Kürze sie.
war-types-full = Dieser Server hat schon { $limit } eigene Typen, mehr geht nicht. Entferne einen mit /roster type.
war-types-all-there = Die Liste hat schon eine Kreatur von jedem dieser Typen. Spiele mit /war.

## The shipped types. A menu shows these too, so each has at most 100 characters.

war-lore-Troll = Ein Troll tötet niemanden und steckt den ersten Schlag weg.
war-lore-Phoenix = Ein Phönix steigt einmal aus der Asche. Von da an kann er töten.
war-lore-Vampire = Ein Vampir, der gerade getötet hat, entkommt dem nächsten Schlag als Fledermaus.
war-lore-Medusa = Medusas Blick tötet, doch sie fürchtet die Schilde von Elfen und Rittern.
war-lore-Hydra = Eine Hydra beißt mit jedem Kopf, jeder Schlag kostet einen. Sie hat zwei, ab 500 Jahren drei.
war-lore-Knight = Ein Ritter hat den Schild eines Elfen und kämpft gegen alle ab 18 Jahren.
war-lore-Ghost = Einen Geist muss man erst finden. Er tötet niemanden und versteckt sich wieder, wenn er angreift.
war-lore-Unicorn = Das Horn des Einhorns ist ein Zauberstab. Es verschont Elfen, Ritter, Dschinns und Einhörner.

## Trials, stumbles and Why?

war-trial-kills = ⚔️ In Proben tötet er: { $types }.
war-trial-kills-all-but = ⚔️ In Proben tötet er jeden Typ außer { $types }.
war-trial-kills-nobody = ⚔️ In Proben ohne Gegenschlag tötet er niemanden.
war-trial-falls = 🛡️ Ohne Schild fällt es beim ersten Angriff eines Drachen.
war-trial-not-kill = ⚠️ Die Methode in Zeile { $line } überschreibt nichts. Der Krieg ruft `kill(MagicalCreature victim)` auf.
war-trial-not-die = ⚠️ Die Methode in Zeile { $line } überschreibt nichts. Angreifer rufen `die()` auf.
war-trial-survives =
    { $count ->
        [one] 🛡️ Ohne Schild überlebt er { $count } Angriff eines Drachen.
       *[other] 🛡️ Ohne Schild überlebt er { $count } Angriffe eines Drachen.
    }
war-trial-survives-mostly = 🛡️ Er überlebt { $count } Angriffe eines Drachen, kann aber in anderem Alter oder nach eigenem Angriff fallen.
war-trial-immortal = 🛡️ Er überlebt alle { $count } Angriffe eines Drachen. Darum gilt er als unsterblich und gewinnt nicht durch Überleben.
war-stumble-threw = Ein Angriff warf { $exception } und wurde rückgängig gemacht.
war-stumble-by-limit = Ein Angriff lief zu lange oder tat mehr als erlaubt und wurde rückgängig gemacht. Suche nach einer Endlosschleife.
war-stumble-by-self = Ein Angreifer starb beim eigenen Angriff, darum wurde er rückgängig gemacht. Keine Kreatur kann sich selbst töten.
war-stumble-by-meddling = Ein Opfer änderte sich, obwohl niemand sein `die()` aufrief. Der Angriff wurde rückgängig gemacht.
war-stumble-by-text = Ein Angriff ließ mehr als 200 Zeichen in einem Feld zurück und wurde rückgängig gemacht.
war-why-lines = Diese Zeilen von { $type } liefen:

## The rules for a class. Each stands under the line that breaks it.

war-class-rule-one-class = Ein Typ ist genau eine Klasse, ohne etwas davor oder danach.
war-class-rule-name = Wähle einen anderen Namen für die Klasse: einen freundlichen aus 2 bis 24 Buchstaben oder Ziffern, vorn ein Großbuchstabe von A bis Z.
war-class-rule-name-taken = Der Bot oder Java hat schon eine Klasse mit diesem Namen. Benenne deine Klasse und ihren Konstruktor um.
war-class-rule-parent = Ein Typ muss `MagicalCreature`, `Dragon`, `Elf`, `Genie` oder `Goblin` erweitern und darf nicht abstrakt sein.
war-class-rule-constructor = Ein Typ braucht einen Konstruktor, der `(String name, String type, String color, int age)` nimmt, diese vier an `super` gibt und die Kreatur am Leben lässt.
war-class-rule-field = Ein Feld muss `int`, `long`, `double`, `char`, `boolean` oder `String` sein, damit der Krieg es von Zug zu Zug behalten kann.
war-class-rule-static = Kreaturen teilen keinen Zustand. Entferne `static` oder mache das Feld zu einer Konstante mit `final`.
war-class-rule-chance = Ein Typ hat keinen eigenen Zufall, denn den bringt der Krieg. Entscheide nach einem Feld oder nach dem Opfer.
war-class-rule-accessor = Der Krieg verlässt sich auf die geerbten Getter und Setter, darum darf ein Typ keine eigenen mit diesem Namen haben. Überschreibe `kill`, `die` oder `toString`.
war-class-rule-setter = Die Liste bestimmt Name, Typ, Farbe und Alter, der Krieg bestimmt Zauberstab und Schild. Nimm ein eigenes Feld.
war-class-rule-protected = Ein Drache stirbt nie und ein Schild hält immer, darum dürfen ihre Unterklassen `setAlive` nicht aufrufen. Rufe `super.die()` auf.
war-class-rule-other = Eine Kreatur ändert eine andere nur, indem sie deren `die()` aufruft. Sie darf auch deren geerbte Getter nutzen.
war-class-rule-new = Nur die Liste erzeugt Kreaturen. Entferne dieses `new`.
war-class-rule-identity = Vergleiche sie mit `equals`. `==` fragt, ob sie dasselbe Objekt sind, und der Krieg behält nur ihren Inhalt.

## Inventing a type, in the workshop

invent-button = Kreatur erfinden
invent-title = Erfinde eine Kreatur
invent-how =
    Schreibe einen neuen Kreaturentyp für den Krieg des Kurses. Probiere ihn in einem privaten Krieg aus und schlage ihn der Kursleitung vor, wenn er dir gefällt.

    Wähle einen Typ als Anfang.
invent-menu = Mit einem Typ anfangen
invent-replaces-draft = ⚠️ Was du von hier abschickst, ersetzt deine eigene Klasse.
invent-change-it = Mach mit dem Button unten deinen eigenen Typ daraus, oder wähle einen anderen.
invent-button-start = Verändern
invent-button-mine = Meine Erfindung
invent-button-war = Privater Krieg
invent-button-another = Noch ein Krieg
invent-button-offer = Vorschlagen
invent-button-withdraw = Zurückziehen
invent-button-again = Neu anfangen
invent-title-named = Deine Erfindung: { $type }
invent-title-broken = Deine Erfindung geht noch nicht
invent-next = Nur du siehst sie. Probiere sie in einem privaten Krieg aus oder schlage sie für den Krieg des Kurses vor.
invent-waiting = 📬 Du hast **{ $type }** vorgeschlagen. Die Kursleitung liest die damalige Fassung, und hier siehst du die Antwort.
invent-accepted = 🎉 Angenommen: { $names }.
invent-declined = Dein letzter Vorschlag wurde abgelehnt. Du kannst ihn ändern und neu vorschlagen.
invent-offer-title = Der Kursleitung vorschlagen
invent-offer-label = Ein Name für die erste Kreatur
invent-offer-hint = Wird sie angenommen, kann der Kurs deinen Code lesen und sieht deinen Namen.
invent-no-draft = Du hast noch keine Erfindung. Beginne eine über /workshop.
invent-not-working = Deine Klasse geht so noch nicht. Bearbeite sie zuerst.
invent-one-offer = Du hast schon { $type } vorgeschlagen. Warte auf die Antwort oder ziehe den Vorschlag zurück.
invent-name-taken = Der Name { $type } ist hier vergeben. Benenne deine Klasse und ihren Konstruktor um und schlage sie neu vor.
invent-creature-name-taken = Im Krieg gibt es schon eine Kreatur namens { $name }. Schlage deine Erfindung mit einem anderen Namen vor.
invent-war-title = Ein privater Krieg
invent-war-field = { $type } kämpfte unter { $count } Beispielkreaturen. Das waren die letzten Züge:
invent-war-survived =
    { $kills ->
        [one] **{ $type } überlebte, mit { $kills } Kill.**
       *[other] **{ $type } überlebte, mit { $kills } Kills.**
    }
invent-war-fell = **{ $type } ist gefallen.** Kills: { $kills }. Vorher gefallene Kreaturen: { $count }.
invent-war-champion = 👑 Champion: { $names }

## A member's export

export-heading-creature-classes = Kreaturentypen, die du vorgeschlagen hast
export-heading-invention-drafts = Der Kreaturentyp, den du gerade erfindest
export-field-creature-classes-is-waiting = Wartet auf die Kursleitung
export-field-creature-name = Erste Kreatur
export-field-is-declined = Letzter Vorschlag abgelehnt

## The staff log. These keys and their values' names are stored, so they never change.

log-type-added = Typ { $type } hinzugefügt.
log-type-replaced = Typ { $type } ersetzt.
log-type-removed = Typ { $type } entfernt. Mit ihm entfernte Kreaturen: { $count }.
log-type-accepted = Typ { $type } angenommen.
log-type-declined = Typ { $type } abgelehnt.
log-roster-samples-added =
    { $count ->
        [one] { $count } Beispielkreatur eines neuen Typs hinzugefügt.
       *[other] { $count } Beispielkreaturen neuer Typen hinzugefügt.
    }

### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-class-enrol = Lade die Kursliste hoch, damit die Wertungen zu deiner Notenliste passen
    .file = Eine Kennung pro Zeile oder ein Export aus Canvas oder Moodle. Nur Kennungen werden gespeichert

class-list-title = Die Kursliste ist gespeichert
class-list-saved =
    { $students ->
        [one] Sie enthält **{ $students } Person**. Bisher verknüpft: { $linked }. Aus der Datei wurden nur die folgenden Arten von Kennungen gespeichert.
       *[other] Sie enthält **{ $students } Personen**. Bisher verknüpft: { $linked }. Aus der Datei wurden nur die folgenden Arten von Kennungen gespeichert.
    }
class-list-unlinked =
    { $count ->
        [one] { $count } Mitglied hat seine Verknüpfung verloren.
       *[other] { $count } Mitglieder haben ihre Verknüpfung verloren.
    }
class-list-kept-from = **{ $kind }**, aus { $heading }
class-list-dropped = Diese zusätzlichen Kennungen wurden weggelassen, weil sie fehlerhaft, verrutscht oder doppelt sind: { $values }. Die Personen stehen auf der Liste und können eine andere Kennung verknüpfen.
class-list-next = Bitte deine Teilnehmenden, auf ihrer Tageskarte **Kennung verknüpfen** zu drücken und das hier anzugeben: { $kinds }. Ihre Wertungen stehen dann in /class report.
class-list-question = Kursliste ersetzen?
class-list-offered =
    { $students ->
        [one] Die Datei enthält { $students } Person.
       *[other] Die Datei enthält { $students } Personen.
    }
class-list-losing =
    { $count ->
        [one] **{ $count } Mitglied würde seine Verknüpfung verlieren.** Seine Kennung steht nicht in der Datei, oder jemand anderes hat dieselbe Person zuerst verknüpft. Es behält seine Tage und kann sich neu verknüpfen.
       *[other] **{ $count } Mitglieder würden ihre Verknüpfung verlieren.** Ihre Kennungen stehen nicht in der Datei, oder jemand anderes hat dieselbe Person zuerst verknüpft. Sie behalten ihre Tage und können sich neu verknüpfen.
    }
class-list-end-season-first = ⚠️ Ein Mitglied ohne Verknüpfung hat in den Dateien dieser Saison keine Wertung. Ist das die Liste des nächsten Semesters, brich ab und nutze zuerst /class season.
class-list-loser = { $name } · { $id }
class-list-links-changed = Die Verknüpfungen haben sich seit der Frage geändert. Nutze /class enrol noch einmal.
class-list-empty = Die Datei enthält keine Teilnehmenden. Schreib in jede Zeile eine Kennung, oder lade den Export aus Canvas oder Moodle hoch.
class-list-no-ids = Keine Spalte der Datei sieht nach Kennungen aus, und Namen werden nie gespeichert. Schreib `ID` über die Spalte mit den Kennungen, oder lade eine Datei mit einer Kennung pro Zeile hoch.
class-list-row-several = Sie hat mehr als einen Wert. Schreib in jede Zeile eine Kennung.
class-list-row-shifted = Ihre Werte sind vielleicht verrutscht, denn an der Stelle der Kennung steht { $text }. Gib ihr einen Wert pro Spalte, und setz einen Wert mit Komma in Anführungszeichen.
class-list-row-above = Sie sieht nach einer Person aus, steht aber über der Kopfzeile. Verschiebe sie darunter, oder lösche sie.
class-list-row-no-id = Sie hat keine Kennung. Ergänze die Kennung, oder lösche die Zeile.

class-list-doubt = Eine Frage zu deiner Kursliste
class-list-nothing-saved = Noch ist nichts gespeichert.
class-list-choose = Wähle eine Antwort
class-list-ask-sheet = Mehrere Blätter könnten die Kursliste sein. Welches ist es? Brauchst du mehrere, kopiere sie zuerst in ein Blatt.
class-list-ask-first-row = Ist Zeile { $line }, { $text }, eine Überschrift oder eine Person?
class-list-ask-column = In welcher Spalte stehen die Kennungen, unter denen deine Notenliste die Teilnehmenden führt?
class-list-ask-kind = Welche Art von Kennung steht in dieser Spalte? Daran erkennt deine Notenliste jede Person.
class-list-sheet = Blatt { $number } (Zeilen: { $rows })
class-list-first-rows = Die ersten Zeilen
class-list-is-heading = Es ist eine Überschrift
class-list-is-student = Es ist eine Person
class-list-column = Spalte { $number }
class-list-headed-column = Spalte { $number }, { $heading }
class-list-samples-of = **{ $label }**

class-list-kind-number = Matrikelnummer
class-list-kind-login = Anmeldename
class-list-kind-email = E-Mail-Adresse
class-list-kind-canvas = Interne Nummer von Canvas
class-list-kind-plain = Kennung
class-list-kind-unsure = Etwas anderes, oder ich weiß es nicht
class-list-own-number = Matrikelnummer
class-list-own-login = Anmeldename
class-list-own-email = E-Mail-Adresse
class-list-own-canvas = Canvas-Nummer
class-list-own-plain = Kennung

log-class-enrolled = Kursliste hochgeladen. Personen: { $students }. Entfernte Verknüpfungen: { $unlinked }.

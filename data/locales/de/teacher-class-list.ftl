### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-class-enrol = Lade die Kursliste hoch, damit die Wertungen zu deiner Notenliste passen
    .file = Eine Kennung pro Zeile oder ein Export aus Canvas oder Moodle. Nur Kennungen werden gespeichert

class-list-title = Die Kursliste ist gespeichert
class-list-saved =
    { $students ->
        [one] Sie enthält **{ $students } Person**. Bisher verknüpft: { $linked }. Gespeichert wurden nur Kennungen, keine Namen oder Noten.
       *[other] Sie enthält **{ $students } Personen**. Bisher verknüpft: { $linked }. Gespeichert wurden nur Kennungen, keine Namen oder Noten.
    }
class-list-unlinked =
    { $count ->
        [one] { $count } Mitglied hat seine Verknüpfung verloren.
       *[other] { $count } Mitglieder haben ihre Verknüpfung verloren.
    }
class-list-columns = Zum Verknüpfen können Teilnehmende das hier angeben: { $columns }.
class-list-next = Bitte deine Teilnehmenden, /credit mit ihrer `id` zu nutzen. Ihre Wertungen bekommst du mit /class report und einem `format`.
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
class-list-loser = { $name } · { $id }
class-list-links-changed = Die Verknüpfungen haben sich seit der Frage geändert. Nutze /class enrol noch einmal.
class-list-empty = Die Datei enthält keine Teilnehmenden. Schreib in jede Zeile eine Kennung, oder lade den Export aus Canvas oder Moodle hoch.
class-list-no-ids = Die Datei hat keine Spalte mit Kennungen, und Namen werden nie gespeichert. Schreib `ID`, `Username` oder `Email` über die Spalte mit den Kennungen, oder lade eine Datei mit einer Kennung pro Zeile hoch.
class-list-row-several = Sie hat mehr als einen Wert. Schreib in jede Zeile eine Kennung, oder ergänze eine Kopfzeile, in der eine Spalte `ID` heißt.
class-list-row-no-id = Sie hat keine Kennung. Ergänze die Kennung, oder lösche die Zeile.

log-class-enrolled = Kursliste hochgeladen. Personen: { $students }. Entfernte Verknüpfungen: { $unlinked }.

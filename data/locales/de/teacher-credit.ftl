### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-credit = Sieh deine Teilnahmewertung, oder verknüpfe deine Kennung
    .id = Deine Matrikelnummer, dein Login oder deine Uni-E-Mail. Deine Wertung geht dann in die Notenliste
command-class-unlink = Nimm einem Mitglied die Kennung ab, die es verknüpft hat
    .member = Das Mitglied. Wer welche Kennung hat, zeigt /class report
command-class-excuse = Lass Wochen für die Wertung zählen, für ein Mitglied oder den ganzen Kurs
    .from = Ein Tag der ersten Woche, etwa 8. März oder 2027-03-08
    .to = Ein Tag der letzten Woche (ohne Angabe nur eine Woche)
    .member = Das Mitglied (ohne Angabe der ganze Kurs)

credit-title = Deine Teilnahmewertung
credit-score = **Wertung: { $score } von { $points }**
credit-weeks =
    { $goal ->
        [one] Du hast { $weeks } von { $goal } Woche für die volle Wertung.
       *[other] Du hast { $weeks } von { $goal } Wochen für die volle Wertung.
    }
credit-full = 🎉 Du hast die volle Wertung. Mit /today kannst du weiterspielen.
credit-week-counts = ✅ **Diese Woche zählt.** Die nächste beginnt am { $when }.
credit-week-excused = ✅ **Diese Woche zählt,** weil die Kursleitung sie angerechnet hat. Die nächste beginnt am { $when }.
credit-week-too-short = Diese Woche hat zu wenige Tage übrig, um zu zählen. Die nächste beginnt am { $when }. Mit /today kannst du trotzdem Punkte sammeln.
credit-week-needs =
    { $needed ->
        [one] **Tage diese Woche: { $done } von { $days }.** Beantworte vor dem { $when } noch an { $needed } Tag die Fragen in /today.
       *[other] **Tage diese Woche: { $done } von { $days }.** Beantworte vor dem { $when } noch an { $needed } Tagen die Fragen in /today.
    }
credit-rule =
    { $days ->
        [one] Eine Woche zählt, wenn du an { $days } Tag alle drei Tagesfragen beantwortest. Auch falsche Antworten zählen.
       *[other] Eine Woche zählt, wenn du an { $days } Tagen alle drei Tagesfragen beantwortest. Auch falsche Antworten zählen.
    }
credit-no-id = ⚠️ **Deine Kennung ist nicht verknüpft,** also kommt deine Wertung noch in keine Notenliste. Deine bisherigen Tage zählen trotzdem.
credit-link-button = Kennung verknüpfen
credit-other-id-button = Andere Kennung
credit-look-up-button = Kennung suchen
credit-id-label = Kennung
credit-id-hint = Matrikelnummer, Login oder E-Mail der Schule oder Uni
credit-reminder = 🎓 Für die Wertung fehlt deine Kennung.
credit-own-id = Deine Kennung ist **{ $id }**. Deine Wertung geht also in die Notenliste. Nur du und die Kursleitung sehen sie.
credit-linked = ✅ Deine Kennung **{ $id }** ist verknüpft. **Deine Wertung geht also in die Notenliste.** Nur du und die Kursleitung sehen sie.
credit-unlink-button = Verknüpfung lösen
credit-withdrawn = Deine Kennung **{ $id }** ist nicht mehr verknüpft. Die Wertung dieser Saison geht also in keine Notenliste. Deine gespielten Tage bleiben.
credit-nothing-to-unlink = Du hast keine Kennung verknüpft. Deine Wertung siehst du mit /credit.
credit-change-question = **Deine Kennung von { $old } auf { $id } ändern?** Deine Wertung ginge dann an die Person mit der neuen Kennung. Die Kursleitung sieht diese Änderung.
credit-change-button = Kennung ändern
credit-linked-unchecked = Noch gibt es keine Kursliste zum Abgleich. Ist sie falsch, löse die Verknüpfung.

credit-id-malformed = { $id } ist keine Kennung. Eine Kennung beginnt mit einem Buchstaben oder einer Ziffer, enthält keine Leerzeichen oder Kommas und hat höchstens { $limit } Zeichen.
credit-id-rewritten = { $id } sieht aus wie eine Kennung, aus der eine Tabellenkalkulation eine Zahl gemacht hat. Dabei können Ziffern verloren gehen. Schreib die Kennung so wie deine Schule oder Uni. Formatiere in einer Tabelle die Spalte zuerst als Text.
credit-missed-unlisted = **{ $id }** steht nicht auf der Kursliste und wurde deshalb nicht verknüpft. Prüfe jedes Zeichen, auch Nullen am Anfang. Du kannst auch deinen Login oder deine E-Mail der Schule oder Uni versuchen, oder deine Lehrkraft fragen.
credit-missed-taken = Ein anderes Mitglied hat die Person mit der Kennung **{ $id }** schon verknüpft. Die Kursleitung sieht jetzt deine Anfrage. Wenn es deine Kennung ist, sag es deiner Lehrkraft. Sie kann sie dir geben.
credit-missed-barred = Die Kursleitung hat entschieden, dass **{ $id }** nicht deine Kennung ist. Du kannst sie nicht verknüpfen. Wenn sie doch dir gehört, sag es deiner Lehrkraft. Sie kann sie dir geben.
credit-id-held-by = Die Person mit der Kennung **{ $id }** ist mit { $member } verknüpft.
credit-how-to-free = Mit /class unlink gibst du die Kennung frei.
credit-id-free = Niemand hat die Kennung **{ $id }** verknüpft. Wem sie gehört, kann das mit /credit tun. Die Kursleitung schlägt Kennungen nur nach.
credit-id-not-on-list = **{ $id }** steht nicht auf der Kursliste. Zum Hinzufügen lade die ganze Liste mit /class enrol neu hoch.
credit-id-contested = ⚠️ **Diese Kennung ist umstritten.** Angefragt von: { $members }. Kläre, wem sie gehört, und wähle die Person unten. Die anderen können sie dann nicht verknüpfen.
credit-owner-menu = Wem gehört die Kennung?
credit-owner-holds = Hat sie jetzt · { $id }
credit-owner-asked = Hat sie angefragt · { $id }
credit-owner-nobody = Niemandem davon
credit-contested-button = Umstrittene Kennung klären
credit-contest-over = Diese Kennung ist geklärt oder hat gewechselt. Was noch umstritten ist, zeigt /class report.
credit-tries-left =
    { $count ->
        [0] Morgen kannst du es wieder versuchen.
        [one] Du hast heute noch { $count } Versuch.
       *[other] Du hast heute noch { $count } Versuche.
    }
credit-no-tries = Du hast heute zu viele Kennungen versucht. Frag deine Lehrkraft, welche du nehmen sollst. Die Tage, an denen du spielst, zählen trotzdem.
credit-not-linked = { $name } hat keine Kennung verknüpft. Wer welche Kennung hat, zeigt /class report.
credit-unlinked = **{ $name }** hat die Kennung **{ $id }** nicht mehr und kann sie ohne deine Erlaubnis nicht wieder verknüpfen. Wem sie gehört, kann sie jetzt mit /credit verknüpfen. { $name } behält die gespielten Tage.
credit-staff-look-up = Du gehörst zur Kursleitung und verknüpfst keine Kennung.
credit-member = **{ $name }** ({ $mention })

report-team = Dieser Bericht enthält nur Mitglieder, die im Team { $team } waren, als sie zuletzt gespielt haben.
report-team-others =
    { $count ->
        [one] Er lässt { $count } Person aus einem anderen Team aus.
       *[other] Er lässt { $count } Personen aus anderen Teams aus.
    }
report-teamless = ⚠️ In keinem Teambericht stehen { $names }, die zuletzt in keinem Team waren. Für ihre Wertungen lass `team` weg.
report-title-running = Saison { $season }: Zwischenstand
report-title-final = Saison { $season }: Abschlussbericht
report-empty-season = In dieser Saison hat noch keine verknüpfte Person eine Wertung. Es gibt also keine Datei für deine Notenliste.
report-withheld =
    { $count ->
        [one] ⚠️ { $count } Person hat keine Zeile, bis du klärst, wem ihre Kennung gehört.
       *[other] ⚠️ { $count } Personen haben keine Zeile, bis du klärst, wem ihre Kennungen gehören.
    }
report-ended-withheld =
    { $count ->
        [one] ⚠️ { $count } Person hat keine Zeile, weil ihre Kennung umstritten war oder ihre Daten gelöscht sind. Gib ihr keine 0, sondern sieh in deine gespeicherte Datei `credit`.
       *[other] ⚠️ { $count } Personen haben keine Zeile, weil ihre Kennungen umstritten waren oder ihre Daten gelöscht sind. Gib ihnen keine 0, sondern sieh in deine gespeicherte Datei `credit`.
    }
report-see-earlier = Für die vorige Saison drücke **Saison { $season }**.
report-season-erased = Saison { $season } wurde gelöscht. Der einzige Nachweis sind die Dateien, die die Kursleitung damals bekommen hat.
report-season-button = Saison { $season }
report-scores =
    { $count ->
        [one] Die erste Datei enthält für **{ $count } Person** eine Wertung von höchstens { $points } Punkten.
       *[other] Die erste Datei enthält für **{ $count } Personen** eine Wertung von höchstens { $points } Punkten.
    }
report-how-canvas = Öffne in Canvas **Noten**, wähle **Importieren** und lade sie unverändert hoch. Die Aufgabe heißt **{ $item }**.
report-how-moodle = Öffne in Moodle **Bewertungen**, wähle **Import** und lade sie unverändert hoch. Ordne die erste Spalte je nach Inhalt **ID-Nummer**, **Anmeldename** oder **E-Mail-Adresse** zu, nie der **Nutzer-ID**. Ordne **{ $item }** einem Bewertungselement zu.
report-check-points = Zählt sie in deiner Notenliste nicht { $points } Punkte, stelle zuerst `credit-points` in /class settings ein.
report-check-final-points = Lass sie in deiner Notenliste { $points } Punkte zählen, wie am Ende der Saison.
report-progress-canvas = ⚠️ **Das ist ein Zwischenstand, nicht die Endwertung.** Canvas zählt ihn sofort zur Gesamtnote, außer du nimmst die Aufgabe davon aus.
report-progress-moodle = ⚠️ **Das ist ein Zwischenstand, nicht die Endwertung.** Moodle zählt ihn zur Gesamtnote, außer das Element hat keine Gewichtung.
report-unclaimed =
    { $count ->
        [one] ⚠️ { $count } Person auf der Kursliste hat keine Kennung verknüpft und daher keine Zeile. Ihre Note bleibt, wie sie ist.
       *[other] ⚠️ { $count } Personen auf der Kursliste haben keine Kennung verknüpft und daher keine Zeile. Ihre Noten bleiben, wie sie sind.
    }
report-zeros-canvas = Für 0 Punkte wähle in Canvas im Menü der Spalte **Standardnote festlegen**.
report-zeros-moodle = Für 0 Punkte öffne in Moodle die **Einzelansicht** des Elements und nutze **Massenhaft einfügen** für leere Bewertungen.
report-ended-without-id =
    { $count ->
        [one] ⚠️ { $count } Mitglied hat Fragen beantwortet, aber keine Kennung verknüpft. Trage die Wertung von Hand ein.
       *[other] ⚠️ { $count } Mitglieder haben Fragen beantwortet, aber keine Kennung verknüpft. Trage die Wertungen von Hand ein.
    }
report-contested = ⚠️ Umstrittene Kennungen: { $ids }.
report-offline = ⚠️ Der Bot war offline in { $weeks }.
report-offline-week =
    { $days ->
        [one] der Woche vom { $week } ({ $days } Tag)
       *[other] der Woche vom { $week } ({ $days } Tage)
    }
report-offline-next = Soll so eine Woche für alle zählen, nutze /class excuse.
report-excused-weeks = Für alle angerechnet, nach dem Montag der Woche: { $weeks }.
report-excused-members =
    { $count ->
        [one] { $count } Mitglied hat eigene angerechnete Wochen. /class log zeigt sie.
       *[other] { $count } Mitglieder haben eigene angerechnete Wochen. /class log zeigt sie.
    }
report-no-zone = ⚠️ Die Tage werden in UTC gezählt. Wähle deine `time-zone` in /class settings.
report-without-id =
    { $count ->
        [one] ⚠️ { $count } Mitglied hat Fragen beantwortet, aber keine Kennung verknüpft. Bitte es, /credit zu nutzen.
       *[other] ⚠️ { $count } Mitglieder haben Fragen beantwortet, aber keine Kennung verknüpft. Bitte sie, /credit zu nutzen.
    }
report-not-in-moodle =
    { $count ->
        [one] ⚠️ { $count } Person fehlt, weil die Kursliste für sie keine Kennung dieser Art nennt. Trag ihre Wertung von Hand ein.
       *[other] ⚠️ { $count } Personen fehlen, weil die Kursliste für sie keine Kennung dieser Art nennt. Trag ihre Wertungen von Hand ein.
    }
report-no-list = ⚠️ Es gibt keine Kursliste, also hat niemand diese Kennungen geprüft. Eine falsche Kennung kann den Import stoppen. Lade deine Liste mit /class enrol hoch.
report-no-ids = Es gibt keine Wertungen für eine Notenliste, weil niemand in diesem Bericht eine Kennung hat. Lade deine Kursliste mit /class enrol hoch, und bitte deine Teilnehmenden, ihre Kennung mit /credit zu verknüpfen.
report-no-links = Es gibt keine Wertungen für eine Notenliste, weil niemand in diesem Bericht eine Kennung hat. Bitte deine Teilnehmenden, ihre Kennung mit /credit zu verknüpfen.
report-links-file = Die Datei `credit` zeigt, wer welche Kennung hat, mit Wochen und Wertung.
report-other-formats = Für eine Datei, die deine Notenliste importieren kann, drücke ihren Knopf.
report-button-canvas = Für Canvas
report-button-moodle = Für Moodle
report-button-weeks = Wer gespielt hat
report-final-credit = Die Dateien `canvas` und `moodle` enthalten die Wertung für deine Notenliste. Die Datei `credit` zeigt, wer welche Kennung hat.

log-id-unlinked = Verknüpfung einer Kennung gelöst.
log-id-linked = Kennung { $id } verknüpft.
log-id-withdrawn = Kennung { $id } aufgegeben.
log-id-contested = ⚠️ Kennung { $id } angefragt und nicht bekommen. Kläre das mit /class report.
log-id-given = Kennung { $id } zugesprochen.
log-excused = { $from } bis { $to } angerechnet. Wochen: { $count }.
log-class-excused = { $from } bis { $to } dem ganzen Kurs angerechnet. Wochen: { $count }.
log-excuse-undone = Anrechnung für { $from } bis { $to } zurückgenommen. Wochen: { $count }.

## Excused weeks. $from is a Monday, $to a Sunday, and $count the number of weeks.

excuse-whole-class = den ganzen Kurs
excuse-done =
    { $count ->
        [one] ✅ Die Woche vom { $from } bis { $to } zählt für **{ $name }**.
       *[other] ✅ Die { $count } Wochen vom { $from } bis { $to } zählen für **{ $name }**.
    }
excuse-was-there = Das war schon so, und nichts wurde geändert.
excuse-ahead = Eine kommende Woche erhöht die Wertung, sobald sie beginnt.
excuse-how-to-undo = Später nimmst du das zurück, indem du /class excuse mit denselben Daten nutzt und **Rückgängig** drückst.
excuse-undo-button = Rückgängig
excuse-undone =
    { $count ->
        [one] Die Woche vom { $from } bis { $to } wird für **{ $name }** nicht mehr angerechnet. Mit /class excuse rechnest du sie wieder an.
       *[other] Die { $count } Wochen vom { $from } bis { $to } werden für **{ $name }** nicht mehr angerechnet. Mit /class excuse rechnest du sie wieder an.
    }
excuse-news =
    { $count ->
        [one] 🎓 Die Woche vom { $from } bis { $to } zählt für alle, auch ohne zu spielen. Deine Wertung zeigt /credit.
       *[other] 🎓 Die { $count } Wochen vom { $from } bis { $to } zählen für alle, auch ohne zu spielen. Deine Wertung zeigt /credit.
    }
excuse-undone-news =
    { $count ->
        [one] Die Kursleitung rechnet die Woche vom { $from } bis { $to } nicht mehr an. Was diese Woche noch fehlt, zeigt /credit.
       *[other] Die Kursleitung rechnet die { $count } Wochen vom { $from } bis { $to } nicht mehr an. Was diese Woche noch fehlt, zeigt /credit.
    }
excuse-pause-question =
    { $count ->
        [one] In der Pause kann niemand etwas für die Wertung tun. **Soll die Woche vom { $from } bis { $to } für alle zählen?**
       *[other] In der Pause kann niemand etwas für die Wertung tun. **Sollen die { $count } Wochen vom { $from } bis { $to } für alle zählen?**
    }
excuse-yes-button = Ja, anrechnen
excuse-no-button = Nein
excuse-declined = Die Pause wird niemandem angerechnet. Soll eine Woche doch zählen, nutze /class excuse. Mit /class resume beendest du die Pause früher.
excuse-backwards = `to` ist der { $to }, also vor dem { $from }. Gib den früheren Tag bei `from` an.
excuse-too-long = Vom { $from } bis { $to } sind es { $count } Wochen, und höchstens { $most } gehen auf einmal. Prüfe die Daten.
excuse-before-season = Diese Saison begann in der Woche vom { $start }, und die Wertungen einer beendeten Saison ändern sich nie. Gib ein späteres Datum an.
excuse-long-ago = Die Woche vom { $from } liegt mehr als { $most } Wochen zurück. Prüfe das Jahr.
excuse-season-loss =
    { $count ->
        [one] Mit dem Ende der Saison verfällt { $count } angerechnete Woche, die noch nicht begonnen hat.
       *[other] Mit dem Ende der Saison verfallen { $count } angerechnete Wochen, die noch nicht begonnen haben.
    }
excuse-gone = Das ist schon zurückgenommen, oder die Saison ist beendet. Was zählt, zeigt /class report.

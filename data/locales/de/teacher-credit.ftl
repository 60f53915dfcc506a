### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-credit = Sieh deine Teilnahmewertung, oder verknüpfe deine Kennung
    .id = Deine Matrikelnummer, dein Login oder deine Schul-/Uni-E-Mail. Sehen nur du und die Kursleitung
command-class-unlink = Nimm einem Mitglied die Kennung ab, die es verknüpft hat
    .member = Das Mitglied. Wer welche Kennung hat, zeigt /class report

credit-title = Deine Teilnahmewertung
credit-score = **Wertung: { $score } von 100**
credit-weeks =
    { $goal ->
        [one] Du hast { $weeks } von { $goal } Woche für die volle Wertung.
       *[other] Du hast { $weeks } von { $goal } Wochen für die volle Wertung.
    }
credit-full = 🎉 Du hast die volle Wertung. Mit /today kannst du weiterspielen.
credit-week-counts = ✅ **Diese Woche zählt.** Die nächste beginnt am Montag.
credit-week-too-short = Diese Woche hat zu wenige Tage übrig, um zu zählen. Die nächste beginnt am Montag. Mit /today kannst du trotzdem Punkte sammeln.
credit-week-needs =
    { $needed ->
        [one] **Tage diese Woche: { $done } von { $days }.** Beantworte bis Sonntag noch an { $needed } Tag die Fragen in /today.
       *[other] **Tage diese Woche: { $done } von { $days }.** Beantworte bis Sonntag noch an { $needed } Tagen die Fragen in /today.
    }
credit-rule =
    { $days ->
        [one] Eine Woche zählt, wenn du an { $days } Tag alle drei Tagesfragen beantwortest. Auch falsche Antworten zählen.
       *[other] Eine Woche zählt, wenn du an { $days } Tagen alle drei Tagesfragen beantwortest. Auch falsche Antworten zählen.
    }
credit-no-id = ⚠️ **Deine Kennung ist nicht verknüpft.** Wenn deine Lehrkraft die Teilnahme wertet, nutze /credit und gib bei `id` deine Kennung ein, etwa die Matrikelnummer. Deine bisherigen Tage zählen trotzdem.
credit-reminder = 🎓 Damit deine Teilnahme zählt, verknüpfe deine Kennung mit /credit.
credit-own-id = Deine Kennung ist **{ $id }**. Nur du und die Kursleitung sehen sie.
credit-linked = ✅ Deine Kennung **{ $id }** ist verknüpft. Nur du und die Kursleitung sehen sie.
credit-linked-unchecked = Es gibt noch keine Kursliste zum Abgleichen. Prüfe also selbst, ob sie stimmt. Zum Korrigieren nutze /credit noch einmal.

credit-id-malformed = { $id } ist keine Kennung. Eine Kennung beginnt mit einem Buchstaben oder einer Ziffer, enthält keine Leerzeichen oder Kommas und hat höchstens { $limit } Zeichen.
credit-id-rewritten = { $id } sieht aus wie eine Kennung, aus der eine Tabellenkalkulation eine Zahl gemacht hat. Dabei können Ziffern verloren gehen. Schreib die Kennung so wie deine Schule oder Uni. Formatiere in einer Tabelle die Spalte zuerst als Text.
credit-id-unlisted = **{ $id }** steht nicht auf der Kursliste und wurde deshalb nicht verknüpft. Prüfe jedes Zeichen, auch Nullen am Anfang. Du kannst mit /credit auch deinen Login oder deine E-Mail der Schule oder Uni versuchen, oder deine Lehrkraft fragen.
credit-id-taken = Ein anderes Mitglied hat die Person mit der Kennung **{ $id }** schon verknüpft. Wenn es deine Kennung ist, sag es deiner Lehrkraft. Sie kann sie für dich freigeben.
credit-id-held-by = Die Person mit der Kennung **{ $id }** ist mit **{ $name }** ({ $mention }) verknüpft. Mit /class unlink gibst du die Kennung frei.
credit-tries-left =
    { $count ->
        [0] Morgen kannst du es wieder versuchen.
        [one] Du hast heute noch { $count } Versuch.
       *[other] Du hast heute noch { $count } Versuche.
    }
credit-no-tries = Du hast heute zu viele Kennungen versucht. Frag deine Lehrkraft, welche du nehmen sollst. Die Tage, an denen du spielst, zählen trotzdem.
credit-not-linked = { $name } hat keine Kennung verknüpft. Wer welche Kennung hat, zeigt /class report.
credit-unlinked = **{ $name }** hat die Kennung **{ $id }** nicht mehr. Wem sie gehört, kann sie jetzt mit /credit verknüpfen. { $name } behält die gespielten Tage.

report-past-season = **Dieser Bericht gilt für die beendete Saison { $season }.** Er verwendet die heutige Kursliste und die heutigen Verknüpfungen, Teams und Einstellungen.
report-team = Dieser Bericht enthält nur Mitglieder, die im Team { $team } waren, als sie zuletzt gespielt haben.
report-season-button = Saison { $season }
report-scores =
    { $count ->
        [one] Die erste Datei enthält für **{ $count } Person** eine Wertung von 0 bis 100.
       *[other] Die erste Datei enthält für **{ $count } Personen** eine Wertung von 0 bis 100.
    }
report-how-canvas = Öffne in Canvas **Noten**, wähle **Importieren** und lade sie unverändert hoch. Die Aufgabe heißt Menagerie.
report-how-moodle = Öffne in Moodle **Bewertungen**, wähle **Import** und lade sie unverändert hoch. Ordne die erste Spalte derselben Art von Kennung zu und die Spalte Menagerie einem Bewertungselement.
report-unclaimed =
    { $count ->
        [one] ⚠️ { $count } Person auf der Kursliste hat ihre Kennung nicht verknüpft und bekommt 0.
       *[other] ⚠️ { $count } Personen auf der Kursliste haben ihre Kennung nicht verknüpft und bekommen 0.
    }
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
report-links-file = Die Datei `credit.csv` zeigt, wer welche Kennung hat, mit Wochen und Wertung.
report-other-formats = Eine Datei zum Import in deine Notenliste bekommst du mit /class report und `format`.
report-final-credit = Die endgültige Wertung für deine Notenliste steht in `canvas.csv` und `moodle.csv`. Die Datei `credit.csv` zeigt, wer welche Kennung hat.

log-id-unlinked = Verknüpfung einer Kennung gelöst.

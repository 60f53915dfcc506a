### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-help = Sieh die Spiele und wie du sie startest
    .about = Ein Spiel oder ein anderer Teil des Bots
command-leaderboard = Sieh, wer die meisten Punkte hat
    .period = Welcher Zeitraum zählt (ohne Angabe: diese Woche)
    .game = Welches Spiel zählt (ohne Angabe: alle Punkte)
    .by = Rangliste der Mitglieder oder der Teams (ohne Angabe: Mitglieder)
command-profile = Sieh Pets, Siege und Punkte
    .member = Wessen Profil du sehen willst (ohne Angabe: deins)
command-privacy = Bestimme, was andere sehen, und lade deine Daten herunter oder lösche sie
command-privacy-export = Lade alle deine Daten auf diesem Server herunter
command-privacy-delete = Lösche deine Daten auf diesem Server
command-privacy-settings = Verlasse die Ranglisten, oder schalte Herausforderungen aus
    .ranked = Ob du in Ranglisten erscheinst
    .challenges = Ob andere dich zu Duellen herausfordern können
command-class = Leite die Spiele für deinen Kurs
command-class-settings = Sieh die Einstellungen, oder ändere sie
    .time-zone = Die Zeitzone des Kurses. Sie bestimmt, wann ein Tag beginnt
    .add-channel = Einen Spielkanal hinzufügen. Spiele laufen dann nur in den Kanälen auf der Liste
    .remove-channel = Einen Kanal von der Liste der Spielkanäle nehmen
    .all-channels = Die Liste der Spielkanäle leeren, damit Spiele in jedem Kanal laufen
    .energy = Wie viele wilde Kämpfe ein Mitglied pro Tag hat
    .points-cap = Wie viele Punkte ein Mitglied pro Tag höchstens erspielen kann
    .war-moves = Wie viele Kriegszüge ein Mitglied pro Tag machen kann
    .goblins-hunt = Zusatzregel: Kobolde töten Elfen ohne Schild
    .private-battles = Wilde Kämpfe nur der Person zeigen, die sie spielt
    .leaderboards = Ob /leaderboard funktioniert
    .nicknames = Selbst gewählte Namen: filtered sperrt Schimpfwörter, free erlaubt alle, off verbirgt alle
    .credit-days = Wie viele Tage mit beantworteten Fragen eine Woche braucht, um für die Wertung zu zählen
    .credit-weeks = Wie viele Wochen die volle Wertung ergeben
    .language = Die Sprache der Nachrichten, die der ganze Kurs sieht
    .credit-points = Wie viele Punkte die volle Wertung in deiner Notenliste zählt
command-class-pause = Halte alle Spiele an, für eine Vorlesung oder Prüfung
    .minutes = Für wie viele Minuten
command-class-resume = Beende eine Pause vorzeitig
command-class-mute = Schließe ein Mitglied eine Zeit lang vom Spielen aus
    .member = Das Mitglied
    .minutes = Für wie viele Minuten. Mit 0 darf es wieder spielen
command-class-award = Gib dem aktiven Pet eines Mitglieds XP, oder vergib Punkte oder zieh welche ab
    .member = Das Mitglied
    .xp = XP für sein aktives Pet. Mit 13300 entwickelt sich ein neues Pet
    .points = Punkte, die du vergibst. Eine Zahl unter null zieht Punkte ab
    .reason = Der Grund. Er wird im Protokoll gespeichert
command-class-rename = Ersetze den Namen eines Pets oder einer Arena-Kreatur. Der alte bleibt für das Mitglied gesperrt
    .member = Das Mitglied
    .pet = Eines seiner Pets oder seine Arena-Kreatur
    .nickname = Der neue Name
command-class-erase = Lösche die Daten eines Mitglieds, nach einer Rückfrage
    .member = Das Mitglied. Hat es den Server verlassen, füge seine ID aus /class report ein
command-class-report = Lade die Teilnahme dieser Saison oder Wertungen für deine Notenliste herunter
    .format = weeks (Standard) zeigt, wer gespielt hat. canvas und moodle liefern Wertungen zum Import
    .team = Nur die Mitglieder dieses Teams
command-class-season = Sieh den Endstand und starte dann eine neue Saison
    .erase = Auch Pets, Punkte und Verlauf aller Mitglieder löschen
command-class-log = Sieh, was die Kursleitung geändert hat, und wer es war

teacher-help-title = Willkommen bei Menagerie
teacher-help-embeds-off = -# Kein Text unten? Schalte in Discords **Chat**-Einstellungen **Einbettungen** ein.
teacher-help-start = **Starte mit** /today. Dort siehst du deine Aufgaben. Sie dauern etwa fünf Minuten am Tag.
teacher-help-teaches = Mit den Spielen lernst du Vererbung in Java: Unterklassen, Überschreiben und welche Methode wirklich läuft.
teacher-help-button = Meinen Tag starten
teacher-help-more = Die grauen Buttons erklären jeden Teil.
teacher-help-commands = -# Du kannst auch eingeben: { $commands }
teacher-help-title-learn = 📘 Java
teacher-help-title-war = ⚔️ Krieg
teacher-help-title-pets = 🐾 Pets
teacher-help-title-tiles = 🀄 Steine
teacher-help-title-you = 🏅 Du
teacher-help-title-staff = 🔧 Leitung
teacher-help-about-learn = Beantworte Fragen zu kurzen Programmen, schreibe und repariere Klassen oder führe dein eigenes Java aus.
teacher-help-about-war = Drachen, Elfen, Dschinns und Kobolde führen einen Krieg für den ganzen Server. Alle können die nächsten Züge spielen oder tippen, wer als Nächstes fällt.
teacher-help-about-pets = Adoptiere ein Pet und gewinne Kämpfe, damit seine Stufe steigt. Auf Stufe 20 kann es sich entwickeln und bekommt ein Element.
teacher-help-about-tiles = Nimm passende Paare freier Steine, bis das Brett leer ist, allein oder mit dem ganzen Kanal.
teacher-help-about-you = Sieh deine Punkte und deine Teilnahmewertung, und bestimme, was der Bot von dir speichert und zeigt.
step-class-settings = Einstellungen
step-class-course = Kursplan
step-class-content = Fragen und Aufgaben
step-class-resume = Pause beenden
step-class-schedule = Tagespost
step-class-report = Bericht
step-class-log = Protokoll
step-class-insight = Was schwerfällt
teacher-help-about-staff = Stelle die Zeitzone ein, plane den Kurs und schalte den Tagespost ein. Am Ende des Semesters liefert der Bericht die Noten.

teacher-leaderboard-button = Rangliste
teacher-period-week = Diese Woche
teacher-period-season = Diese Saison
teacher-period-all = Gesamt
teacher-during-week = diese Woche
teacher-during-season = diese Saison
teacher-during-all = gesamt
teacher-leaderboard-title = Rangliste · { $period }
teacher-leaderboard-title-game = Rangliste · { $period } · { $game }
teacher-leaderboard-footer = { $page } · Saison { $season } · Wochen beginnen am Montag
teacher-standing =
    { $points ->
        [one] { $place } **{ $name }** · { $points } Punkt
       *[other] { $place } **{ $name }** · { $points } Punkte
    }
teacher-standing-brief = { $place } { $name } · **{ $points }**
teacher-own-place =
    { $points ->
        [one] { $name } ist auf **Platz { $place }** von { $count }, mit { $points } Punkt.
       *[other] { $name } ist auf **Platz { $place }** von { $count }, mit { $points } Punkten.
    }
teacher-own-unranked = { $name } steht nicht in der Rangliste. Das lässt sich mit /privacy settings ändern.
teacher-own-no-points = { $name } hat hier noch keine Punkte. Um welche zu sammeln, beginne mit /today.

teacher-profile-of-bot = Bots spielen nicht mit. Wähle ein Mitglied, oder lass `member` weg, um dein eigenes Profil zu sehen.
teacher-profile-days =
    { $days ->
        [one] Hat an **{ $days } Tag** gespielt.
       *[other] Hat an **{ $days } Tagen** gespielt.
    }
teacher-profile-record = Bilanz
teacher-profile-points = Punkte
teacher-total-week = { $points } diese Woche
teacher-total-season = { $points } diese Saison
teacher-total-all = { $points } insgesamt

teacher-cancelled = Abgebrochen. Nichts wurde geändert.
teacher-privacy-link = So werden deine Daten verwendet: { $link }
teacher-privacy-title = Dein Datenschutz
teacher-ranked-on = **Rangliste:** ja. Du erscheinst in Ranglisten.
teacher-ranked-off = **Rangliste:** nein. Du stehst in keiner Rangliste, und nur du und die Kursleitung sehen deine Gesamtpunkte.
teacher-challenges-on = **Herausforderungen:** an. Andere können dich zu Duellen herausfordern.
teacher-challenges-off = **Herausforderungen:** aus. Niemand kann dich herausfordern.
teacher-turn-ranked-off = Ranglisten verlassen
teacher-turn-ranked-on = In Ranglisten erscheinen
teacher-turn-challenges-off = Herausforderungen ausschalten
teacher-turn-challenges-on = Herausforderungen einschalten
teacher-export =
    Hier sind alle Daten, die Menagerie auf diesem Server über dich speichert. **Öffne `my-data.txt`, um sie zu lesen.** Die Datei `my-data.json` enthält jedes Detail, in einem Format für Programme.
    Um deine Daten zu löschen, nutze /privacy delete.
teacher-erase-title = Deine Daten löschen?
teacher-erase-warning = Das löscht auf diesem Server deine Pets, Punkte, Antworten, Teilnahmewertung, verknüpfte Kennung und gespielten Tage. Du verschwindest auch aus dem Bericht deiner Lehrkraft. **Das lässt sich nicht rückgängig machen.** Andere Mitglieder behalten ihre Spiele.
teacher-erase-kept = Bis zum Ende des Tages merkt sich Menagerie noch, wie viel von deinen Tageslimits du verbraucht hast. Eine Stummschaltung bleibt, bis sie abläuft. Mit /privacy export kannst du vorher eine Kopie deiner Daten speichern.
teacher-erase-button = Meine Daten löschen
teacher-erased = Deine Daten auf diesem Server sind gelöscht. Wenn du wieder spielst, fängst du neu an.
teacher-nothing-to-erase = Du hast auf diesem Server keine Daten. Es gibt also nichts zu löschen. Die Spiele findest du unter /help.
teacher-member-has-no-data = { $name } hat auf diesem Server keine Daten. Es gibt also nichts zu löschen. Wer gespielt hat, zeigt /class report.
teacher-erase-member-title = Daten dieses Mitglieds löschen?
teacher-erase-member-warning = Das löscht Name, Pets, Punkte, Antworten, Teilnahmewertung, verknüpfte Kennung und gespielte Tage von **{ $name }**. Das Mitglied verschwindet auch aus deinem Bericht. **Das lässt sich nicht rückgängig machen.** Andere Mitglieder behalten ihre Spiele.
teacher-erase-member-advice = Wenn du den Bericht für Noten brauchst, speichere vorher mit /class report eine Kopie.
teacher-erase-member-button = Daten löschen
teacher-member-erased = Die Daten des Mitglieds sind gelöscht. /class log zeigt das, ohne den Namen.

teacher-settings-title = Kurseinstellungen
teacher-settings-line = **{ $label }:** { $value }
teacher-settings-line-changed = **{ $label }:** { $value } ✅ geändert
teacher-all-channels = alle
teacher-meaning-time-zone = `time-zone` Tage und Wochen beginnen um Mitternacht in dieser Zeitzone.
teacher-zone-not-chosen = ⚠️ Noch hat niemand sie gewählt. Die Wertung und der Tagesbeitrag brauchen deine eigene.
teacher-meaning-channels = `add-channel` Spiele laufen auch in den Threads dieser Kanäle.
teacher-meaning-energy = `energy` So viele wilde Kämpfe hat jedes Mitglied pro Tag.
teacher-meaning-points-cap = `points-cap` So viele Punkte kann jedes Mitglied pro Tag erspielen.
teacher-meaning-war-moves = `war-moves` So viele Züge kann jedes Mitglied pro Tag machen. Die Kursleitung hat kein Limit.
teacher-meaning-goblins-hunt = `goblins-hunt` Ist das an, können Kobolde Elfen ohne Schild töten.
teacher-meaning-private-battles = `private-battles` Ist das an, sieht einen wilden Kampf nur, wer ihn spielt. So bleibt der Kanal ruhig.
teacher-meaning-leaderboards = `leaderboards` Punkte werden auch gezählt, wenn das aus ist.
teacher-meaning-nicknames = `nicknames` Das gilt für die Namen, die Mitglieder ihren Pets und Arena-Kreaturen geben. `filtered` sperrt englische Schimpfwörter, `free` erlaubt jeden Namen, und `off` verbirgt alle.
teacher-meaning-credit-days = `credit-days` Eine Woche zählt für die Wertung, wenn ein Mitglied an so vielen Tagen die Tagesfragen beantwortet.
teacher-meaning-credit-weeks = `credit-weeks` So viele Wochen ergeben die volle Wertung.
teacher-meaning-credit-points = `credit-points` So viele Punkte gibt es höchstens. Stelle ein, was die Aufgabe in deiner Notenliste zählt.
teacher-meaning-language = `language` Nachrichten, die alle sehen, sind in dieser Sprache. Eine private Nachricht ist in der Discord-Sprache der Person, die sie liest.
teacher-settings-how = Um eine Einstellung zu ändern, nutze /class settings mit ihrer Option, etwa `energy:15`.
teacher-settings-menu = Eine Einstellung erklären
teacher-turn-on = Einschalten
teacher-turn-off = Ausschalten
teacher-settings-footer = Saison { $season }
teacher-lowers-title = Diese Wertungen senken?
teacher-lowers-scores =
    { $count ->
        [one] Die neue Regel gilt für die ganze Saison. Sie würde **die Wertung von { $count } Mitglied senken**.
       *[other] Die neue Regel gilt für die ganze Saison. Sie würde **die Wertung von { $count } Mitgliedern senken**.
    }
teacher-lowers-most = Am stärksten fällt eine von { $before } auf { $after }. Beendete Saisons ändern sich nicht.
teacher-lowers-button = Regel ändern
teacher-losses-title = Diese Regel ändern?
teacher-settings-outdated = Seit der Frage hat sich ein Spiel verändert, darum wurde nichts geändert. Nutze /class settings noch einmal.
teacher-settings-paused = ⏸️ Die Spiele sind pausiert und gehen { $when } weiter.
teacher-lost-last-channel = ⚠️ Der letzte Spielkanal wurde gelöscht. Spiele sind deshalb in jedem Kanal erlaubt. Wähle mit `add-channel` einen neuen, oder lass es mit `all-channels:True` so.
teacher-lost-channel = ⚠️ Ein Spielkanal wurde gelöscht und steht nicht mehr auf der Liste. Wähle mit `add-channel` einen anderen.
teacher-channel-not-listed = Dieser Kanal steht nicht auf der Liste der Spielkanäle. Die Liste siehst du mit /class settings. Mit `add-channel` fügst du einen Kanal hinzu.
teacher-channels-needed = Um Spiele nur in bestimmten Kanälen zu erlauben, nutze für jeden davon `add-channel`.
teacher-channels-full = Die Liste der Spielkanäle ist mit { $most } Kanälen voll. Nimm zuerst mit `remove-channel` einen heraus.

teacher-time-and-wait = { $time } ({ $wait })
teacher-paused =
    Die Spiele sind bis { $until } pausiert. Danach gehen sie von selbst weiter. Mit /class resume beendest du die Pause früher.
    Der Kurs erfährt es in diesem Kanal, im Kanal des Tagesposts und in jedem Spielkanal auf der Liste. Wer in einem anderen Kanal ist, erfährt es beim Versuch zu spielen.
teacher-paused-news = ⏸️ Alle Spiele sind bis { $until } pausiert. Ihre Fristen stehen in der Pause still.
teacher-paused-credit = Solange gibt es keine Tagesfragen. Die Kursleitung entscheidet, ob eine pausierte Woche für /credit zählt.
teacher-resumed = Die Spiele laufen wieder. Mit /class pause hältst du sie an.
teacher-resumed-news = ▶️ Die Spiele gehen dort weiter, wo sie angehalten wurden. Du findest sie unter /help.
teacher-muted = **{ $name }** kann bis { $until } nicht spielen. Um das früher zu beenden, nutze /class mute mit 0 Minuten.
teacher-unmuted = **{ $name }** kann wieder spielen.

teacher-award-empty = Sag, was du vergeben willst. Gib eine Zahl für `xp`, für `points` oder für beides an.
teacher-award-title = Vergabe
teacher-award-gains =
    { $points ->
        [one] **{ $name }** bekommt **{ $points } Punkt**.
       *[other] **{ $name }** bekommt **{ $points } Punkte**.
    }
teacher-award-loses =
    { $points ->
        [one] **{ $name }** verliert **{ $points } Punkt**.
       *[other] **{ $name }** verliert **{ $points } Punkte**.
    }
teacher-award-reason = Grund: { $reason }
teacher-award-next = Diese Vergabe steht in /class log. Das Ergebnis siehst du mit /profile.

teacher-report =
    { $members ->
        [one] Diese Datei zeigt, wer in dieser Saison gespielt hat: { $members } Mitglied, mit einer Zeile pro Woche. Die Spalte `games` zählt jedes Spiel, an dem das Mitglied teilgenommen hat, einmal.
       *[other] Diese Datei zeigt, wer in dieser Saison gespielt hat: { $members } Mitglieder, mit einer Zeile pro Woche. Die Spalte `games` zählt jedes Spiel, an dem das Mitglied teilgenommen hat, einmal.
    }
teacher-final-title = Saison { $season }: Endstand
teacher-final-more = … und { $count } weitere.
teacher-final-empty = Niemand steht in der Rangliste.
teacher-season-question = **Saison { $season } beenden?** Saisonpunkte und Teilnahmewertung beginnen wieder bei null. Kreaturenliste, Arten und Einstellungen bleiben.
teacher-season-files =
    { $count ->
        [one] Die Dateien enthalten die Ergebnisse von Saison { $seasons }.
       *[other] Die Dateien enthalten die Ergebnisse der Saisons { $seasons }.
    }
teacher-season-no-files = Niemand hat gespielt, also gibt es keinen Bericht zum Speichern.
teacher-season-contested =
    { $count ->
        [one] ⚠️ { $count } Kennung ist umstritten. Kläre sie mit /class report, bevor du die Saison beendest.
       *[other] ⚠️ { $count } Kennungen sind umstritten. Kläre sie mit /class report, bevor du die Saison beendest.
    }
teacher-season-will-erase = ⚠️ **Pets, Punkte und Verlauf aller Mitglieder werden gelöscht. Das lässt sich nicht rückgängig machen.** Auch die Kursliste und die verknüpften Kennungen werden gelöscht. Die Datenschutzeinstellungen der Mitglieder bleiben, und die Namen der Kursleitung bleiben im Protokoll.
teacher-season-will-keep = Die Wertungen dieser Saison ändern sich dann nicht mehr. Die Mitglieder behalten ihre Pets und Gesamtpunkte.
teacher-season-will-send = Zuerst bekommst du die Dateien als Direktnachricht, wo sie bleiben. Gelöscht wird erst, wenn sie angekommen sind.
teacher-season-direct = **Bewahre diese Dateien auf.** Du hast in { $channel } verlangt, Saison { $season } zu beenden und die Daten des Kurses zu löschen. Danach sind sie der einzige Nachweis über Teilnahme und Wertung.
teacher-season-not-sent = **Nichts ist gelöscht, und die Saison läuft weiter.** Discord hat dir die Dateien nicht als Direktnachricht zugestellt.
teacher-season-files-changed = **Nichts ist gelöscht, und die Saison läuft weiter.** Die Wertungen haben sich geändert, seit du die Dateien bekommen hast. Hier sind die neuen.
teacher-season-save-first = Lade jetzt jede Datei dieser Nachricht herunter, denn sie verschwindet, wenn du Discord schließt. Hat sie keine Dateien, lehnt Discord gerade Uploads ab: Versuche es später.
teacher-season-saved-button = Gespeichert. Jetzt löschen
teacher-season-end-button = Saison beenden
teacher-season-erase-button = Beenden und löschen
teacher-season-already-ended = Saison { $season } ist schon beendet. Die neue siehst du mit /leaderboard.
teacher-season-ended = Saison { $season } ist beendet, und Saison { $next } hat begonnen.
teacher-season-attached = **Speichere diese Dateien.** Die Wertungen bekommst du später auch mit /class report und dem Knopf der Saison.
teacher-season-sent = Diese Dateien sind jetzt der einzige Nachweis. Du hast sie auch als Direktnachricht.
teacher-season-erased = Pets, Punkte und Verlauf aller Mitglieder sind gelöscht.
teacher-season-news = Saison { $next } beginnt jetzt. Die Spiele findest du unter /help.
teacher-season-erased-news = Die Kursleitung hat Pets, Punkte und Verlauf aller Mitglieder gelöscht. Deine Datenschutzeinstellungen bleiben.

teacher-log-title = Protokoll der Kursleitung
teacher-log-empty = Das Protokoll ist leer. Wenn die Kursleitung etwas ändert, etwa mit /class settings, erscheint es hier.
teacher-log-footer = { $page } · Neueste zuerst
teacher-log-by = { $time } **{ $who }**
teacher-log-by-about = { $time } **{ $who }** → **{ $subject }**
teacher-log-bot = Menagerie
teacher-log-former-member = Ehemaliges Mitglied

log-awarded = { $amounts } vergeben.
log-awarded-with-reason = { $amounts } vergeben. Grund: { $reason }
log-amount-xp = { $xp } XP
log-amount-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
log-member-erased = Daten eines Mitglieds gelöscht.
log-season-ended = Saison { $season } beendet.
log-season-ended-and-erased = Saison { $season } beendet und Pets, Punkte und Verlauf aller Mitglieder gelöscht.
log-all-channels-allowed = Spiele in jedem Kanal erlaubt.
log-first-channel-added = Spiele nur in { $channel } erlaubt.
log-channel-added = Spiele in { $channel } erlaubt.
log-channel-removed = Spiele in { $channel } ausgeschaltet.
log-settings-changed = Einstellungen geändert. { $changes }.
log-new-value = { $label }: { $value }
log-value-on = an
log-value-off = aus
log-value-auto-language = Automatisch
log-setting-language = Sprache
log-setting-time-zone = Zeitzone
log-setting-channels = Spielkanäle
log-setting-energy = Energie pro Tag
log-setting-points-cap = Punktelimit pro Tag
log-setting-war-moves = Kriegszüge pro Tag
log-setting-goblins-hunt = Kobolde jagen
log-setting-private-battles = Private wilde Kämpfe
log-setting-leaderboards = Ranglisten
log-setting-nicknames = Spitznamen
log-setting-credit-days = Tage pro Woche für die Wertung
log-setting-credit-weeks = Wochen für die volle Wertung
log-setting-credit-points = Punkte für die volle Wertung

## Buttons that run a command

step-help = Hilfe
step-profile = Mein Profil
step-credit = Meine Wertung
step-privacy-export = Meine Daten
step-privacy-delete = Meine Daten löschen…
step-privacy-settings = Datenschutz

### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

wrong-channel = In diesem Kanal sind die Spiele aus. Spiel in { $channels }.
you-are-muted = Die Kursleitung hat dich stummgeschaltet. Du kannst vorerst nicht spielen.
games-are-paused = Die Kursleitung hat alle Spiele pausiert. Deine Spiele warten auf dich.
not-paused = Die Spiele sind nicht pausiert. Soll ein stummgeschaltetes Mitglied wieder spielen, nutze /class mute mit 0 Minuten.
bots-do-not-play = Bots spielen nicht mit. Wähle ein Mitglied.
leaderboards-off = Die Kursleitung hat die Ranglisten hier ausgeschaltet. Deine Punkte siehst du mit /profile.
former-player = Ehemaliges Mitglied
zone-fits-several = { $typed } passt zu mehreren Zeitzonen. Welche meinst du: { $zones }?
zone-unknown = { $typed } ist nicht der volle Name einer Zeitzone. Gib eine große Stadt in deiner Nähe ein und wähle aus der Liste, etwa Europe/Berlin.
zone-needed = Wähle zuerst die Zeitzone des Kurses, damit Tage und Wochen bei euch um Mitternacht enden. Nutze /class settings, gib bei `time-zone` eine Großstadt in deiner Nähe ein, und versuche es dann noch einmal.
date-unknown = { $typed } kann ich nicht als Datum lesen. Schreibe es wie { $today } oder mit dem Namen des Monats.
date-fits-several = { $typed } kann { $dates } sein. Schreibe es wie { $example } oder mit dem Namen des Monats.
date-too-far = { $date } ist mehr als ein Jahr entfernt. Prüfe das Jahr.

paid-points =
    { $points ->
        [0] Das bringt keine Punkte.
        [one] Das bringt **{ $points } Punkt**.
       *[other] Das bringt **{ $points } Punkte**.
    }
paid-up-to-limit =
    { $points ->
        [0] Das bringt keine Punkte, denn das Tageslimit ist erreicht.
        [one] Das bringt **{ $points } Punkt**. Damit ist das Tageslimit erreicht.
       *[other] Das bringt **{ $points } Punkte**. Damit ist das Tageslimit erreicht.
    }
paid-before = Dafür gab es schon Punkte, deshalb gibt es jetzt keine.

button-cancel = Abbrechen
button-replace = Ersetzen
question-over = Diese Frage ist abgelaufen. Nutze den Befehl noch einmal, wenn du das noch möchtest.

import-list-changed = Die Liste hat sich seit der Frage geändert. Importiere die Datei noch einmal.
import-rows =
    { $count ->
        [one] Die Datei hat { $count } Eintrag.
       *[other] Die Datei hat { $count } Einträge.
    }
import-leaving =
    { $count ->
        [0] Kein Name würde entfernt.
        [one] **{ $count } Name würde entfernt:** { $names }
       *[other] **{ $count } Namen würden entfernt:** { $names }
    }
import-skipped-titles = Als Titel übersprungen: { $titles }.
import-title = Zeile { $line } { $text }

log-paused =
    { $minutes ->
        [one] Spiele für { $minutes } Minute pausiert.
       *[other] Spiele für { $minutes } Minuten pausiert.
    }
log-resumed = Pause beendet.
log-muted =
    { $minutes ->
        [one] Für { $minutes } Minute stummgeschaltet.
       *[other] Für { $minutes } Minuten stummgeschaltet.
    }
log-unmuted = Stummschaltung aufgehoben.
log-channel-deleted = Ein Spielkanal wurde gelöscht und deshalb von der Liste genommen.
log-last-channel-deleted = Der letzte Spielkanal wurde gelöscht. Spiele sind jetzt in jedem Kanal erlaubt.
log-day-unsettled = Ein vergangener Tag konnte nicht ausgewertet werden. Seine Arena-Punkte und der tägliche Beitrag warten deshalb. Die Spiele laufen weiter, und der Bot versucht es erneut. Wenn das so bleibt, sag der Person Bescheid, die den Bot betreibt.
log-day-settled = Der wartende Tag ist jetzt ausgewertet, und seine Punkte sind vergeben.
season-waits-for-day = Die Saison kann noch nicht enden, weil einer ihrer Tage nicht ausgewertet werden konnte. Nichts wurde geändert. Versuch es in einer Minute noch einmal. Wenn das so bleibt, sag der Person Bescheid, die den Bot betreibt.
log-erased-subject = Aktion zu einem Mitglied, dessen Daten inzwischen gelöscht sind.

agenda-card = Mein Tag
agenda-finish = Tag abschließen
agenda-next = Weiter: { $thing }

nicknames-are-off = Die Kursleitung hat Spitznamen auf diesem Server ausgeschaltet. Nichts wurde geändert. Lass den Namen weg.
nickname-barred = Die Kursleitung hat diesen Namen entfernt. Du kannst ihn nicht wieder verwenden. Wähle einen anderen.
nickname-filtered = Der Name sieht wie ein Schimpfwort aus. Nichts wurde geändert. Wähle einen anderen. Wenn es ein normaler Name ist, kann die Kursleitung ihn für dich eintragen.

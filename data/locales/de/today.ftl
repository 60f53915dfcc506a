### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-today = Starte hier: deine Aufgaben für heute, in etwa fünf Minuten
command-class-schedule = Poste einmal am Tag die Neuigkeiten des Kurses in einem Kanal
    .channel = Der Kanal für den Post. Anfangs ist es dieser
    .time = Die Uhrzeit in der Zeitzone des Kurses, etwa 9:00 oder 14:30. Anfangs ist es 9:00
    .off = Den Tagespost stoppen

today-title = Dein Tag · { $done } von { $count } erledigt
today-title-done = 🎉 Für heute geschafft
today-item = ⬜ { $line }
today-item-done = ✅ { $line }
today-week =
    { $points ->
        [one] 🏅 Du hast diese Woche **{ $points } Punkt**.
       *[other] 🏅 Du hast diese Woche **{ $points } Punkte**.
    }
today-week-place =
    { $points ->
        [one] 🏅 Du hast diese Woche **{ $points } Punkt** und bist auf Platz **{ $place }**.
       *[other] 🏅 Du hast diese Woche **{ $points } Punkte** und bist auf Platz **{ $place }**.
    }
today-team = 👥 Dein Team ist **{ $name }**.
today-team-place = 👥 Dein Team **{ $name }** ist auf Platz **{ $place }** von { $count }.
today-no-team = 👥 Du bist noch in keinem Team. Bitte deine Lehrkraft um die Rolle deines Teams.
today-time-left = Dieser Tag endet { $when }.
today-come-back = Dein nächster Tag beginnt { $when }.

today-post-title = ☀️ Ein neuer Tag ist da
today-post-invitation = Drück Spielen. Es dauert etwa fünf Minuten.
today-post-play = Spielen
today-post-title-week = ☀️ Eine neue Woche beginnt
today-post-winning-teams =
    { $count ->
        [one] 🏆 Das Siegerteam der letzten Woche ist **{ $names }**, mit einem Schnitt von { $score }.
       *[other] 🏆 Die Siegerteams der letzten Woche sind **{ $names }**, jeweils mit einem Schnitt von { $score }.
    }
today-post-winning-members =
    { $count ->
        [one] 🏆 Einzeln gewinnt **{ $names }** mit den meisten Punkten der letzten Woche: { $points }.
       *[other] 🏆 Einzeln gewinnen **{ $names }** mit den meisten Punkten der letzten Woche: je { $points }.
    }
today-post-teams = **Beste Teams:** { $names }
today-post-members = **Vorn:** { $names }
today-post-placed = { $place }{ $name }

today-schedule-title = Der Tagespost
today-schedule-off = Der Tagespost ist **aus**. Zum Einschalten nutze /class schedule mit `channel` und `time`.
today-schedule-what = Der Post zeigt die Arena von gestern, den Punktestand und den Button **Spielen**. Montags nennt er, wer die Woche gewonnen hat.
today-schedule-on = Der Bot postet jeden Tag um **{ $time }** ({ $zone }) in { $channel }.
today-schedule-next = Nächster Post: { $time } ({ $wait }).
today-schedule-soon = Der heutige Post erscheint innerhalb einer Minute.
today-schedule-paused = Die Spiele sind pausiert. Bis zum Ende der Pause wird nichts gepostet.
today-schedule-zone = Wenn dein Kurs nicht UTC verwendet, stell `time-zone` mit /class settings ein.
today-schedule-elsewhere = In diesem Kanal sind Spiele nicht erlaubt. Zum Spielen müssen die Teilnehmenden also in { $channels } wechseln. Um sie hier zu erlauben, nutze `add-channel` in /class settings.
today-schedule-how = Zum Ändern wiederhole den Befehl mit `channel` oder `time`. Zum Stoppen gib `off:True` an.
today-bad-time = „{ $typed }“ ist keine Uhrzeit. Gib zum Beispiel `9`, `9am`, `09:30` oder `21.15` ein.
today-off-and-on = Du hast `off` gesetzt und auch einen Kanal oder eine Uhrzeit angegeben. Nutze `off` allein, um den Post zu stoppen, oder lass es weg, um ihn zu ändern.
today-name-a-channel = Der Tagespost kann nicht in einem Thread erscheinen. Nutze /class schedule noch einmal und wähle bei `channel` einen Kanal.

today-trouble-not-allowed = ⚠️ **Der Bot darf in { $channel } nicht posten.** Gib ihm in den Einstellungen des Kanals die Berechtigungen **Kanal ansehen**, **Nachrichten senden**, **Links einbetten** und **Dateien anhängen**. Prüfe es dann mit /class schedule und diesem Kanal bei `channel`.
today-trouble-channel-deleted = ⚠️ **Der Tagespost ist gestoppt, weil sein Kanal gelöscht wurde.** Wähle mit /class schedule bei `channel` einen anderen.
today-trouble-bot-absent = ⚠️ **Der Bot kann in { $channel } nicht posten, weil dieser Server nur seine Befehle hat.** Bitte die Person, die den Bot betreibt, um den Einladungslink, und füge den Bot diesem Server hinzu.
today-trouble-earlier = ⚠️ **Discord hat den letzten Tagespost des Bots in { $channel } nicht zugelassen.** Prüfe dort die Berechtigungen des Bots. Für einen neuen Versuch heute nutze /class schedule mit diesem Kanal bei `channel`.
today-trouble-unconfirmed = ⚠️ **Discord hat den letzten Tagespost in { $channel } nicht bestätigt.** Vielleicht fehlt er. Der nächste wird wie gewohnt gesendet.

log-schedule-set = Tagespost auf { $time } in { $channel } eingestellt.
log-schedule-off = Tagespost ausgeschaltet.
log-post-not-allowed = Der Tagespost wurde nicht gesendet, weil der Bot in { $channel } nicht posten darf. Mehr unter /class schedule.
log-post-channel-deleted = Der Tagespost ist gestoppt, weil sein Kanal gelöscht wurde. Wähle mit /class schedule einen anderen.
log-post-bot-absent = Der Tagespost wurde nicht an { $channel } gesendet, weil der Bot kein Mitglied dieses Servers ist.
log-post-unconfirmed = Discord hat den Tagespost in { $channel } nicht bestätigt. Vielleicht fehlt er.

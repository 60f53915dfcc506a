### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-pet-duel = Fordere jemanden zum Duell mit drei Pets heraus. Die Antwort hat Zeit bis morgen Nacht
    .target = Wen aus dem Kurs du herausforderst

lineup-button-duels = Duelle
lineup-today-answer = **Duelle** · { $name } fordert dich heraus. Wähle deine Reihenfolge.
lineup-today-result = **Duelle** · { $name } hat geantwortet. Sieh nach, wer gewonnen hat.
lineup-today-declined = **Duelle** · { $name } hat deine Herausforderung abgelehnt.
lineup-today-expired = **Duelle** · Deine Herausforderung an { $name } ist ohne Antwort abgelaufen.
lineup-today-waiting = **Duelle** · Du wartest auf die Antwort von { $name }.

lineup-title = Duell mit { $name }
lineup-rules = Ihr stellt je drei Pets in geheimer Reihenfolge auf. Dein erstes Pet kämpft gegen das erste der Gegenseite, und so weiter. Wer mehr dieser drei Kämpfe gewinnt, gewinnt das Duell. Jedes Pet kämpft höchstens mit Stufe { $level }.
lineup-rules-lent = Wer weniger als drei Pets hat, bekommt welche vom Bot geliehen.
lineup-their-pets = **Gegenseite** (Reihenfolge geheim)
lineup-lent = { $pet } · geliehen
lineup-match-up = { $strong }→{ $weak }
lineup-match-ups = 4× Schaden: { $pairs }
lineup-your-order = **Deine Reihenfolge**
lineup-place = `{ $number }` { $pet }
lineup-tap = 👇 Wähle dein Pet für **Kampf { $number } von 3**.
lineup-menu = Dein Pet für Kampf { $number }
lineup-button-rules = Regeln
lineup-ready = Danach kannst du nichts mehr ändern.
lineup-button-pet = { $name } · Stufe { $level }
lineup-button-again = Von vorn
lineup-button-send = Öffentlich fordern
lineup-button-fight = Öffentlich kämpfen

lineup-invitation-title = Aufstellungsduell
lineup-invitation = **{ $challenger }** hat drei Pets in geheimer Reihenfolge aufgestellt. Das Duell findet nur statt, wenn **{ $rival }** das vor Ablauf der Frist auch tut. Es braucht keine Energie.

    ⏳ **Frist:** { $date } ({ $when }). Danach ist die Herausforderung geschlossen.
lineup-challenged = { $rival }, **{ $challenger }** hat dich zum Duell herausgefordert!
lineup-declined = { $challenger }, **{ $rival }** hat deine Herausforderung abgelehnt.
lineup-ended-expired = Die Herausforderung von **{ $challenger }** an **{ $rival }** ist abgelaufen.
lineup-ended-cancelled = Die Herausforderung von **{ $challenger }** an **{ $rival }** wurde abgesagt.
lineup-ended-played = Das Duell zwischen **{ $challenger }** und **{ $rival }** wurde gespielt.
lineup-button-answer = Reihenfolge wählen
lineup-button-open = Duell öffnen
lineup-button-rivals = Duell starten
lineup-rivals = Wen möchtest du herausfordern? Wer ähnlich stark ist, steht oben. Fehlt jemand im Menü, tippe /pet duel.
lineup-no-rivals = Es gibt noch keine Vorschläge. Sobald jemand im Kurs ein Pet hat, geht es hier oder mit /pet duel.
lineup-rivals-menu = Person wählen
lineup-button-cancel = Zurückziehen
lineup-sent = Deine Herausforderung ist gesendet. Deine Reihenfolge bleibt geheim, bis **{ $name }** antwortet. Du musst hier nicht warten: Der Bot benachrichtigt dich, und /today zeigt das Ergebnis. Die Herausforderung läuft { $when } ab.
lineup-still-open = Deine Herausforderung an **{ $name }** ist noch offen und läuft { $when } ab. Es geht immer nur eine. Warte also auf die Antwort, oder zieh sie zurück.

lineup-answered = { $challenger }, **{ $rival }** hat geantwortet!
lineup-result-won = 🏆 { $name } gewinnt { $won }:{ $lost }!
lineup-result-draw = 🤝 Das Duell endet unentschieden, { $won }:{ $lost }
lineup-draw-earns-nothing = Ein Unentschieden bringt keine XP oder Punkte.
lineup-side = **{ $name }:**
lineup-prize = **Preis für { $name }:**
lineup-fighter-lost = ▫️ { $pet }
lineup-fighter-draw = 🤝 { $pet }
lineup-fighter-won = 👑 { $pet }
lineup-button-rematch = Revanche

lineup-button-list = Meine Duelle
lineup-list-title = Deine Aufstellungsduelle
lineup-list-empty = Du hattest noch keine Aufstellungsduelle.
lineup-list-menu = Duell öffnen
lineup-list-footer = Ein Duell bleibt { $days } Tage hier.
lineup-summary-your-turn = ⚔️ { $name } wartet auf deine Antwort
lineup-summary-waiting = ⏳ Du wartest auf { $name }
lineup-summary-won = 🏆 { $won }:{ $lost } gegen { $name } gewonnen
lineup-summary-lost = ▫️ { $won }:{ $lost } gegen { $name } verloren
lineup-summary-draw = 🤝 { $won }:{ $lost } gegen { $name }, unentschieden
lineup-unplayed-declined = ▫️ Ein Duell mit { $name } wurde abgelehnt
lineup-unplayed-cancelled = ▫️ Ein Duell mit { $name } wurde abgesagt
lineup-unplayed-expired = ▫️ Herausforderung zwischen dir und { $name } abgelaufen

lineup-over = Diese Herausforderung ist vorbei. Eine neue startest du mit /pet duel.
lineup-not-kept = Dieses Duell ist vorbei und nicht mehr gespeichert. Ein Duell bleibt { $days } Tage, außer eines der beiden Mitglieder löscht seine Daten.
lineup-not-yours = Das ist ein Duell zwischen zwei anderen Mitgliedern. Ein eigenes startest du mit /pet duel.
lineup-out-of-date = Diese Auswahl gilt nicht mehr, weil sich deine Pets geändert haben oder du inzwischen jemanden herausgefordert hast. Beginne mit /pet duel von vorn.
lineup-challenger-away = { $name } kann gerade nicht spielen. Versuch es später noch einmal.
lineup-one-at-a-time = Du hast noch eine offene Herausforderung, und es geht immer nur eine. Mit /pet duel kannst du sie ansehen oder zurückziehen.
lineup-answer-theirs = { $name } hat dich gerade herausgefordert. Zum Antworten nutze /pet duel und wähle diese Person.
lineup-challenged-recently = Deine letzte Herausforderung an { $name } wurde nicht gespielt. Vor der nächsten musst du deshalb warten. { $name } kann dich aber herausfordern.
lineup-daily-limit = Du kannst nur { $count } Mal pro Tag zum Aufstellungsduell herausfordern.

## When a season ends. Staff read it before, and the class after.

lineup-season-loss =
    { $count ->
        [one] Mit dem Ende der Saison verfällt { $count } offene Herausforderung zum Aufstellungsduell.
       *[other] Mit dem Ende der Saison verfallen { $count } offene Herausforderungen zum Aufstellungsduell.
    }

### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-pet-hunt = Wähle eine wilde Kreatur zum Kämpfen und entdecke neue Arten
command-pet-species = Öffne das Buch aller Arten, mit Bildern

pets-button-hunt = Jagd
pets-today-no-pet = **Jagd** · Hol dir dein erstes Pet und lass es kämpfen.
pets-today =
    { $left ->
        [0] **Jagd** · Du hast die heutige Energie verbraucht. { $name } ist auf Stufe { $level }.
       *[other] **Jagd** · Wähle, gegen wen { $name } kämpft. Du hast noch { $left } Energie.
    }

pets-hunt-title = Jagd: Wähle einen Gegner
pets-hunt-adopted = 🎉 **{ $name }** ist dein erstes Pet! Eine Jagd kostet 1 Energie, ein Sieg bringt XP (Erfahrung).
pets-hunt-adopted-special = ✨ **{ $name }** ist dein erstes Pet, und ein besonderes! Eine Jagd kostet 1 Energie, ein Sieg bringt XP (Erfahrung).
pets-hunt-changed = Dieser Button war alt und hat keine Energie gekostet.
pets-hunt-opponent = **{ $number }. { $name }** · Stufe { $level }
pets-hunt-new = { $line } · neu
pets-hunt-rare = { $line } · ⭐
pets-hunt-odds = **{ $chance }** Chance auf **{ $xp } XP**
pets-hunt-match-strong = { $odds } · Vorteil
pets-hunt-match-resisted = { $odds } · Nachteil
pets-hunt-unlocks = ⭐ Selten! Nach dem Sieg adoptierbar.
pets-hunt-picture = Wilde Kreaturen: { $names }
pets-hunt-footer = Dein Pet: { $pet } · { $energy }
pets-hunt-too-strong = Alle drei sind stark für dieses Pet. Die nächsten passen zu seiner Stufe.
pets-button-fight = Gegen { $number }
pets-button-hunt-rest = Alle { $count } automatisch
pets-button-hunt-some = { $count } automatisch
pets-hunt-menu = Mit einem anderen Pet jagen
pets-hunt-pet-choice = { $tag } · Stufe { $level }
pets-hunt-pet-chances = Chancen: { $chances }
pets-hunt-done = ⚡ Du hast die heutige Energie verbraucht. Neue bekommst du { $when }.

pets-hunt-result-won = 🏆 **{ $name }** besiegt { $wild } (wild) und hat noch { $hp } HP.
pets-hunt-result-lost = **{ $name }** verliert gegen { $wild } (wild). Der Gegner hat noch { $hp } HP. Die Siegchance lag bei { $chance }. Dein Pet behält alle XP.
pets-hunt-result-draw = 🤝 **{ $name }** und { $wild } (wild) können einander nicht besiegen. Es endet unentschieden.
pets-hunts-title = Du hast { $wins } von { $count } Jagden gewonnen
pets-hunts-all-lost = Dein Pet behält alle XP. Du kannst ein stärkeres adoptieren.
pets-hunt-earned = ⭐ Du kannst jetzt **{ $names }** adoptieren.
pets-hunt-noted = 📖 Neu in deinem Buch: { $names }.
pets-button-next-hunt = Nächste Jagd
pets-button-adopt-one = { $name } adoptieren

pets-first-find = ⭐ **{ $owner }** hat hier als erste Person **{ $names }** besiegt!
pets-arrivals = 🐾 Diese Woche neu auf der Jagd: **{ $names }**.

pets-button-book = Artenbuch
pets-book-title = Arten: { $beaten } von { $total } besiegt
pets-book-footer = Woche { $week } · { $page }
pets-book-entry = **{ $number }. { $name }** · { $hp } HP · { $attack } Angriff
pets-book-status-free = { $element } · adoptierbar
pets-book-status-beaten = { $element } · ✅ adoptierbar
pets-book-status-earned = { $element } · ✅ jetzt adoptierbar
pets-book-status-roaming = { $element } · ⭐ erst auf Jagd besiegen
pets-book-status-coming = { $element } · 🔒 ab Woche { $week }
pets-book-picture = Die junge und die entwickelte Form von { $names }
pets-book-menu = Eine dieser Arten adoptieren
pets-beat-it-first = { $name } lebt nur in der Wildnis. Um die Art zu adoptieren, besiege sie zuerst mit /pet hunt. Wann sie erscheint, siehst du mit /pet species.
pets-species-more = … und mehr. Gib einen Namen ein, oder wähle das hier, um alle zu sehen

pets-species-replacing =
    { $count ->
        [one] ⚠️ Der Bot hat schon eine Art namens { $names }. Auf diesem Server tritt deine an ihre Stelle. Mit /species remove bekommst du die Art des Bots zurück.
       *[other] ⚠️ Der Bot hat schon Arten namens { $names }. Auf diesem Server treten deine an ihre Stelle. Mit /species remove bekommst du eine Art des Bots zurück.
    }
pets-species-too-weak =
    { $count ->
        [one] ⚠️ Die Art { $names } ist zu schwach, um sich zu entwickeln. Sie wird fast nie einen wilden Kampf gewinnen und Stufe { $level } deshalb nicht erreichen. Entferne sie mit /species remove, und füge sie mit etwa 40 HP und 5 Angriff neu hinzu.
       *[other] ⚠️ Die Arten { $names } sind zu schwach, um sich zu entwickeln. Sie werden fast nie einen wilden Kampf gewinnen und Stufe { $level } deshalb nicht erreichen. Gib ihnen etwa 40 HP und 5 Angriff, und nutze /species import noch einmal.
    }

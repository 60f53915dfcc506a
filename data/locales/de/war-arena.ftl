### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-arena = Schick eine Kreatur in die heutige Arena und sieh, wie es deiner letzten erging
    .type = Deine geheime Wahl für heute. Bis zum Ende des Tages kannst du sie ändern
    .name = Ein Name für deine Kreatur. Sie behält ihn auch an den nächsten Tagen

game-arena = Arena
arena-today-open = **Arena** · Wähle eine Kreatur für die heutige Runde.
arena-today-picked = **Arena** · Deine Wahl: { $icon } { $type }. Das Ergebnis kommt morgen.
arena-record =
    { $survivals ->
        [one] { $survivals } Arena-Runde überlebt
       *[other] { $survivals } Arena-Runden überlebt
    }

arena-button-type = { $icon } { $type }
arena-button-last-round = Letztes Ergebnis
arena-button-my-story = Mein Arena-Ergebnis
arena-button-today = Heutige Arena
arena-button-survivors = Alle Überlebenden

arena-title = Die heutige Arena
arena-invitation = Wähle geheim eine Kreatur. Wenn der Tag endet ({ $time }), greifen sich die Kreaturen des ganzen Kurses zufällig an.
arena-invitation-named = Wähle geheim einen Typ für **{ $name }**. Wenn der Tag endet ({ $time }), greifen sich die Kreaturen des ganzen Kurses zufällig an.
arena-restarted = Heute hat eine neue Saison begonnen. Was vorher gewählt wurde, gilt deshalb nicht mehr.
arena-picked = ✅ Deine Kreatur { $creature } ist heute dabei. Deine geheime Wahl ist **{ $type }**. Du kannst sie ändern, bis der Tag endet ({ $time }). Den Namen änderst du mit /arena und `name`.
arena-gear-not-needed = Ein Kobold braucht keine Ausrüstung. Die heutigen Fragen ändern für ihn also nichts.
arena-gear-earned = 🛡️ **Du hast heute Ausrüstung**, weil { $right } der heutigen Fragen als richtig zählen.
arena-gear-missed = **Du hast heute keine Ausrüstung**, denn dafür brauchst du { $needed } richtige Antworten. Ein Elf hätte keinen Schild, ein Dschinn keinen Zauberstab, und ein Drache wäre zu jung zum Töten. Ein Kobold braucht keine Ausrüstung.
arena-gear-to-earn = **Ausrüstung bekommst du**, wenn du { $needed } der heutigen Fragen in /quiz richtig beantwortest, vor oder nach deiner Wahl. Bisher hast du { $right }.
arena-types = Was jeder Typ bringt
arena-type-goblin = { $icon } **Kobold: { $survival } Punkte**, wenn er überlebt. Er braucht keine Ausrüstung, kann sich aber nicht schützen.
arena-type-elf = { $icon } **Elf: { $survival } Punkte**, wenn er überlebt. Seine Ausrüstung ist ein Schild, der jeden Angriff aufhält.
arena-type-genie = { $icon } **Dschinn: { $survival } Punkte**, wenn er überlebt, und **{ $kill }** pro Kill. Seine Ausrüstung ist ein Zauberstab. Der tötet Kobolde sowie Elfen ohne Schild.
arena-type-dragon = { $icon } **Drache: { $survival } Punkt** und **{ $kill }** pro Kill. Er überlebt immer. Mit Ausrüstung ist er alt genug, um Kobolde, Dschinns sowie Elfen ohne Schild zu töten.
arena-shares =
    { $count ->
        [one] Das hat { $count } Person in der letzten Runde gewählt
       *[other] Das haben { $count } Personen in der letzten Runde gewählt
    }
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-entry = Deine letzte Runde
arena-last-survived =
    { $points ->
        [one] { $icon } Deine Kreatur hat überlebt und **{ $points } Punkt** geholt.
       *[other] { $icon } Deine Kreatur hat überlebt und **{ $points } Punkte** geholt.
    }
arena-last-defeated =
    { $points ->
        [0] { $icon } Deine Kreatur wurde besiegt. Jeder Tag ist ein neuer Anfang.
        [one] { $icon } Deine Kreatur wurde besiegt, aber ihre Kills brachten **{ $points } Punkt**.
       *[other] { $icon } Deine Kreatur wurde besiegt, aber ihre Kills brachten **{ $points } Punkte**.
    }
arena-already-played = Die Runde für dieses Datum wurde schon gespielt. Wähle morgen wieder mit /arena.

arena-result-title = Die Arena vom { $day }
arena-not-kept = Diese Runde ist nicht mehr gespeichert. Ergebnisse bleiben { $days } Tage. Mach mit /arena bei der heutigen Runde mit.
arena-summary =
    { $count ->
        [one] { $count } Person hat eine Kreatur geschickt: { $picks }.
       *[other] { $count } Personen haben eine Kreatur geschickt: { $picks }.
    }
arena-share-short = { $icon } { $percent }
arena-summary-filled =
    { $count ->
        [one] Der Bot hat { $count } eigene Kreatur ergänzt.
       *[other] Der Bot hat { $count } eigene Kreaturen ergänzt.
    }
arena-bots-creature =
    { $type ->
        [Goblin] Bot-Kobold
        [Elf] Bot-Elf
        [Genie] Bot-Dschinn
       *[Dragon] Bot-Drache
    }
arena-unnamed-creature =
    { $type ->
        [Goblin] Kobold ohne Namen
        [Elf] Elf ohne Namen
        [Genie] Dschinn ohne Namen
       *[Dragon] Drache ohne Namen
    }
arena-survivor-bots = { $icon } { $name }
arena-survivor =
    { $points ->
        [one] { $icon } **{ $name }** · { $points } Punkt
       *[other] { $icon } **{ $name }** · { $points } Punkte
    }
arena-survivor-of-member =
    { $points ->
        [one] { $icon } **{ $name }** ({ $member }) · { $points } Punkt
       *[other] { $icon } **{ $name }** ({ $member }) · { $points } Punkte
    }
arena-survivors-more = … und { $count } weitere.
arena-picture = Die Arena nach der Runde. Die besten Überlebenden stehen in der Mitte, besiegte Kreaturen sind grau. Überlebende je Typ: { $tallies }.
arena-picture-tally = { $type } { $survivors } von { $entered }

arena-story-absent = Du hattest in dieser Runde keine Kreatur.
arena-story-survived =
    { $points ->
        [one] { $creature } hat überlebt! Du hast **{ $points } Punkt** bekommen.
       *[other] { $creature } hat überlebt! Du hast **{ $points } Punkte** bekommen.
    }
arena-story-defeated =
    { $points ->
        [0] { $creature } wurde besiegt und hat keine Punkte geholt. Deine Kreatur kann heute wieder antreten.
        [one] { $creature } wurde besiegt, aber du hast **{ $points } Punkt** bekommen.
       *[other] { $creature } wurde besiegt, aber du hast **{ $points } Punkte** bekommen.
    }
arena-story-kills =
    { $kills ->
        [one] Deine Kreatur hatte { $kills } Kill für { $each } Punkte.
       *[other] Deine Kreatur hatte { $kills } Kills für je { $each } Punkte.
    }
arena-story-equipped =
    { $type ->
        [Elf] Durch deine richtigen Antworten hatte dein Elf einen Schild.
        [Genie] Durch deine richtigen Antworten hatte dein Dschinn einen Zauberstab.
       *[Dragon] Durch deine richtigen Antworten war dein Drache { $age } Jahre alt und konnte töten.
    }
arena-story-unequipped =
    { $type ->
        [Elf] Dein Elf hatte keinen Schild. Richtige Antworten in /quiz bringen ihm einen.
        [Genie] Dein Dschinn hatte keinen Zauberstab. Richtige Antworten in /quiz bringen ihm einen.
       *[Dragon] Dein Drache war { $age } Jahre alt, zu jung zum Töten. Richtige Antworten in /quiz machen ihn älter.
    }
arena-story-quiet = Es hat nie angegriffen und war nie in Gefahr.
arena-story-untold =
    { $count ->
        [one] Drück **Warum?**, um auch { $count } früheren Zug zu sehen.
       *[other] Drück **Warum?**, um auch { $count } frühere Züge zu sehen.
    }

export-field-arena-creatures-given-name = Name, den der Bot ihr gab
export-field-arena-creatures-rounds = Gespielte Runden
export-field-arena-creatures-survivals = Überlebte Runden
export-field-arena-entries-type = Typ

arena-rename-choice = { $tag } · { $name }
arena-member-has-no-creature = { $name } hat noch keine Arena-Kreatur. Nichts wurde geändert.
arena-renamed-by-staff = Die Arena-Kreatur heißt jetzt **{ $name }**. Das Mitglied kann einen neuen Namen wählen, aber nie den, den du entfernt hast.
log-arena-renamed = Arena-Kreatur { $before } in { $after } umbenannt.

## When a season ends. Staff read it before, and the class after.

arena-season-loss =
    { $count ->
        [one] Mit dem Ende der Saison verfällt { $count } Anmeldung für die heutige Arena. Mit /arena lässt sich neu wählen.
       *[other] Mit dem Ende der Saison verfallen { $count } Anmeldungen für die heutige Arena. Mit /arena lässt sich neu wählen.
    }

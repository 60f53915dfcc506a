### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-arena = Schick eine Kreatur in die heutige Arena und sieh, wie es deiner letzten erging
    .type = Deine geheime Wahl für heute. Bis zum Ende des Tages kannst du sie ändern
    .name = Ein Name für deine Kreatur. Sie behält ihn auch an den nächsten Tagen

game-arena = Arena
arena-today-open = **Arena** · Wähle eine Kreatur für die heutige Runde.
arena-today-picked = **Arena** · Deine Wahl: { $icon } { $type }. Das Ergebnis kommt morgen.
arena-today-again = **Arena** · { $result } Wähle neu.
arena-today-picked-again = **Arena** · { $result } Heute: { $icon } { $type }.
arena-record =
    { $survivals ->
        [one] { $survivals } Arena-Runde überlebt
       *[other] { $survivals } Arena-Runden überlebt
    }

arena-button-type = { $icon } { $type }
arena-button-last-round = Ergebnis
arena-button-my-story = Meine Arena
arena-button-today = Heutige Arena
arena-button-survivors = Überlebende
arena-button-result = Arena-Ergebnis
arena-button-story = Ergebnis
arena-button-round = Ganze Runde
arena-button-quiz = Fragen
arena-button-name = Kreatur benennen
arena-name-label = Der Name deiner Kreatur

arena-title = Die heutige Arena
arena-invitation = Wähle geheim. Die Kreaturen des Kurses kämpfen { $time }.
arena-invitation-named = Wähle geheim einen Typ für **{ $name }**. Kampf: { $time }.
arena-restarted = Heute hat eine neue Saison begonnen. Was vorher gewählt wurde, gilt deshalb nicht mehr.
arena-picked = ✅ { $creature } kämpft { $time } als **{ $type }**. Deine geheime Wahl kannst du noch ändern.
arena-gear-not-needed = Ein Kobold braucht keine Ausrüstung.
arena-gear-earned = 🛡️ **Du hast heute Ausrüstung**, für { $right } richtige Antworten.
arena-gear-missed = **Heute keine Ausrüstung**: Sie braucht { $needed } richtige Antworten. Ein Kobold kommt ohne aus.
arena-gear-to-earn = **Ausrüstung** gibt es für { $needed } richtige Antworten heute. Du hast { $right }.
arena-type-goblin = { $icon } **Kobold: { $survival } Punkte**, wenn er überlebt. Er ist wehrlos.
arena-type-elf = { $icon } **Elf: { $survival } Punkte**, wenn er überlebt. Ausgerüstet tut er das immer.
arena-type-genie = { $icon } **Dschinn: { $survival } Punkte**, wenn er überlebt, ausgerüstet **{ $kill }** pro Kill.
arena-type-dragon = { $icon } **Drache: { $survival } Punkt** sicher, ausgerüstet **{ $kill }** pro Kill.
arena-rules = Am Ende des Tages greifen alle zufällig an. Ausrüstung heißt: ein Schild für den Elfen, ein Zauberstab für den Dschinn, das Alter zum Töten für den Drachen. Dschinn und Drache töten Kobolde und Elfen ohne Schild. Der Drache tötet auch Dschinns und überlebt immer.
arena-shares =
    { $count ->
        [one] Zuletzt wählte { $count } Person:
       *[other] Zuletzt wählten { $count } Personen:
    }
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-survived = Dein { $icon } hat überlebt: { $earned }.
arena-last-defeated = Dein { $icon } ist gefallen: { $earned }.
arena-earned =
    { $points ->
        [one] **{ $points } Punkt**
       *[other] **{ $points } Punkte**
    }
arena-earned-before =
    { $points ->
        [one] **{ $points } Punkt** für die Vorwoche
       *[other] **{ $points } Punkte** für die Vorwoche
    }
arena-already-played = Die Runde für dieses Datum wurde schon gespielt. Wähle morgen wieder mit /arena.

arena-result-title = Die Arena vom { $day }
arena-not-kept = Diese Runde ist nicht mehr gespeichert. Ergebnisse bleiben { $days } Tage. Mach mit /arena bei der heutigen Runde mit.
arena-summary =
    { $count ->
        [one] { $count } Person war dabei.
       *[other] { $count } Personen waren dabei.
    }
arena-post = ⚔️ Gestern vorn in der Arena: { $best }
arena-summary-filled =
    { $count ->
        [one] { $count } Person war dabei. Kreaturen vom Bot: { $added }.
       *[other] { $count } Personen waren dabei. Kreaturen vom Bot: { $added }.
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
        [Goblin] Anonymer Kobold
        [Elf] Anonymer Elf
        [Genie] Anonymer Dschinn
       *[Dragon] Anonymer Drache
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
        [Elf] Dein Elf hatte keinen Schild. Richtige Antworten bringen ihm einen.
        [Genie] Dein Dschinn hatte keinen Zauberstab. Richtige Antworten bringen ihm einen.
       *[Dragon] Dein Drache war { $age } Jahre alt, zu jung zum Töten. Richtige Antworten machen ihn älter.
    }
arena-story-quiet = Es hat nie angegriffen und war nie in Gefahr.
arena-story-untold =
    { $count ->
        [one] { $count } weiterer Zug unter **Warum?**
       *[other] { $count } weitere Züge unter **Warum?**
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

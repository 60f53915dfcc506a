### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

command-class-team = Mach eine Rolle zum Team, oder entferne ein Team
    .role = Die Rolle. Jedes Mitglied mit dieser Rolle spielt für das Team
    .remove = Dieses Team entfernen, statt es hinzuzufügen

teams-everyone = Jedes Mitglied hat die Rolle @everyone. Sie kann also kein Team sein. Erstelle in Discords **Servereinstellungen** für jedes Team eine Rolle, und nutze dann /class team mit dieser Rolle.
teams-already-a-team = **{ $name }** ist schon ein Team. Die Teams siehst du mit /leaderboard und `by:teams`.
teams-too-many = Dieser Server hat { $most } Teams, und mehr gehen nicht. Um eines zu entfernen, nutze /class team mit `remove:True`.
teams-not-a-team = **{ $name }** ist kein Team. Die Teams siehst du mit /class settings. Mit /class team fügst du eines hinzu.
teams-title = Teams
teams-added = **{ $name }** ist jetzt ein Team. Die Punkte seiner Mitglieder zählen ab jetzt auch für das Team.
teams-removed = **{ $name }** ist kein Team mehr. Die Mitglieder behalten ihre eigenen Punkte.
teams-list = **Teams:** { $names }
teams-add-another = Füge mit /class team mindestens ein weiteres Team hinzu, damit sie gegeneinander antreten können.
teams-first-role-counts = Wer zwei dieser Rollen hat, spielt für die, die in dieser Liste zuerst steht. Wer vorn liegt, siehst du mit /leaderboard und `by:teams`.
teams-none = Dieser Server hat keine Teams. Mit /class team machst du eine Rolle zum Team.
teams-role-deleted = ⚠️ Die Rolle **{ $name }** wurde gelöscht. Für dieses Team spielt jetzt also niemand mehr. Seine Punkte bleiben in der Rangliste. Mit /class team fügst du ein neues Team hinzu.
teams-remove-title = Dieses Team entfernen?
teams-remove-warning =
    { $points ->
        [one] **{ $name }** hat { $points } Punkt. Wenn du das Team entfernst, verliert es diesen Punkt und verschwindet aus der Rangliste. **Das lässt sich nicht rückgängig machen.** Die Mitglieder behalten ihre eigenen Punkte und ihre Rolle.
       *[other] **{ $name }** hat { $points } Punkte. Wenn du das Team entfernst, verliert es diese Punkte und verschwindet aus der Rangliste. **Das lässt sich nicht rückgängig machen.** Die Mitglieder behalten ihre eigenen Punkte und ihre Rolle.
    }
teams-remove-button = Team entfernen
teams-already-gone = Dieses Team steht nicht mehr auf der Liste. Nichts wurde geändert. Die Teams siehst du mit /class settings.

teams-button = Teams
teams-members-button = Mitglieder
teams-leaderboard-title = Teams · { $period }
teams-leaderboard-title-game = Teams · { $period } · { $game }
teams-leaderboard-footer = Saison { $season } · Wochen beginnen am Montag
teams-leaderboard-empty = Dieser Server hat noch keine Teams. Deine Lehrkraft kann sie mit /class team hinzufügen.
teams-standing =
    { $players ->
        [one] { $place } **{ $name }** · Schnitt { $score } · { $players } Person
       *[other] { $place } **{ $name }** · Schnitt { $score } · { $players } Personen
    }
teams-standing-empty = **{ $name }** · noch niemand hat gespielt
teams-how-scored = -# Der Schnitt sind die Punkte pro gewertetem Mitglied, das gespielt hat. So kann auch ein kleines Team gewinnen.
teams-own = { $reader } spielt für **{ $name }**.
teams-own-none = { $reader } ist in keinem Team. Um einem beizutreten, bitte deine Lehrkraft um die Rolle des Teams.
teams-last-winners =
    { $count ->
        [one] 🏆 Das Siegerteam der letzten Woche ist **{ $names }**, mit einem Schnitt von { $score }.
       *[other] 🏆 Die Siegerteams der letzten Woche sind **{ $names }**, jeweils mit einem Schnitt von { $score }.
    }

log-team-added = Team { $name } hinzugefügt.
log-team-removed = Team { $name } entfernt.
log-team-role-deleted = Die Rolle { $name } wurde gelöscht. Für dieses Team spielt jetzt also niemand mehr.

## The profile of a member whose points are not public

teacher-profile-private = Punkte und Bilanz dieses Mitglieds sind privat.

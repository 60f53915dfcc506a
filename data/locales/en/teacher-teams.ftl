# Teams, which are Discord roles. $name is a team’s name.

## Commands. A description has at most 100 characters.

command-class-team = Make a role a team, or remove a team
    .role = The role. Every member who has it plays for the team
    .remove = Remove this team instead of adding it

## Adding and removing

teams-everyone = Every member has the role @everyone, so it cannot be a team. Make a role for each team in Discord’s **Server Settings**, then use /class team with that role.
teams-already-a-team = **{ $name }** is already a team. To see the teams, use /leaderboard with `by:teams`.
teams-too-many = This server has { $most } teams, and it cannot have more. To remove one, use /class team with `remove:True`.
teams-not-a-team = **{ $name }** is not a team. To see the teams, use /class settings. To add one, use /class team.
teams-title = Teams
teams-added = **{ $name }** is now a team. From now on, the points that its members earn also count for the team.
teams-removed = **{ $name }** is no longer a team. Its members keep their own points.
teams-list = **Teams:** { $names }
teams-add-another = Add at least one more team with /class team, so that they can compete.
teams-first-role-counts = A member who has two of these roles plays for the one that is first in this list. To see who is winning, use /leaderboard with `by:teams`.
teams-none = This server has no teams. To make a role a team, use /class team.
teams-role-deleted = ⚠️ The role **{ $name }** was deleted, so nobody plays for that team now. Its points stay on the leaderboard. To add a new team, use /class team.
teams-remove-title = Remove this team?
teams-remove-warning =
    { $points ->
        [one] **{ $name }** has { $points } point. If you remove the team, it loses that point and leaves the leaderboard. **You cannot undo this.** Its members keep their own points and their role.
       *[other] **{ $name }** has { $points } points. If you remove the team, it loses those points and leaves the leaderboard. **You cannot undo this.** Its members keep their own points and their role.
    }
teams-remove-button = Remove the team
teams-already-gone = That team is no longer on the list, so nothing was changed. To see the teams, use /class settings.

## The leaderboard

teams-button = Teams
teams-members-button = Members
teams-leaderboard-title = Teams · { $period }
teams-leaderboard-title-game = Teams · { $period } · { $game }
teams-leaderboard-footer = Season { $season } · weeks begin on Monday
teams-leaderboard-empty = This server has no teams yet. Your teacher can add them with /class team.
# $place is a medal or a number. $score is the team’s points for each member who played.
teams-standing =
    { $players ->
        [one] { $place } **{ $name }** · score { $score } · { $players } player
       *[other] { $place } **{ $name }** · score { $score } · { $players } players
    }
teams-standing-empty = **{ $name }** · nobody has played yet
teams-how-scored = -# A score is a team’s points for each ranked member who played, so a small team can win too.
# $reader is a member.
teams-own = { $reader } plays for **{ $name }**.
teams-own-none = { $reader } is not in a team. To join one, ask your teacher for the team’s role.
teams-last-winners =
    { $count ->
        [one] 🏆 Last week’s winner is **{ $names }**, with a score of { $score }.
       *[other] 🏆 Last week’s winners are **{ $names }**, each with a score of { $score }.
    }

## The staff log. These keys and their values' names are stored, so they never change.

log-team-added = Added the team { $name }.
log-team-removed = Removed the team { $name }.
log-team-role-deleted = The role { $name } was deleted, so nobody plays for that team now.

## The profile of a member whose points are not public

teacher-profile-private = This member’s points and record are private.

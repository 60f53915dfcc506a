# The arena: one round of the war each day, among the creatures that members send.
# Speak of creatures here, and never of a member being killed.

command-arena = Send a creature into today’s arena, and see how your last one did
    .type = Your secret pick for today. You can change it until the day ends
    .name = A name for your creature. It keeps the name from day to day

## In /today, /leaderboard and /profile

game-arena = Arena
arena-today-open = **Arena** · Pick a creature for today’s round.
arena-today-picked = **Arena** · You picked { $icon } { $type }. The result comes tomorrow.
arena-record =
    { $survivals ->
        [one] Survived { $survivals } arena round
       *[other] Survived { $survivals } arena rounds
    }

## Buttons

arena-button-type = { $icon } { $type }
arena-button-last-round = Last result
arena-button-my-story = My arena result
arena-button-today = Today’s arena
arena-button-survivors = All survivors

## Picking. $time is when the day ends, such as "in 5 hours".

arena-title = Today’s arena
arena-invitation = Pick one creature, in secret. When the day ends ({ $time }), the creatures of the whole class attack each other at random.
arena-invitation-named = Pick a type for **{ $name }**, in secret. When the day ends ({ $time }), the creatures of the whole class attack each other at random.
arena-restarted = A new season began today, so earlier picks were cancelled.
arena-picked = ✅ Your creature, { $creature }, is in today’s round. Your secret pick is **{ $type }**. You can change it until the day ends ({ $time }). To change the name, use /arena with `name`.
arena-gear-not-needed = A goblin needs no gear, so today’s questions do not change it.
# $right and $needed are 2 or more.
arena-gear-earned = 🛡️ **You have gear today**, because { $right } of today’s questions count as right.
arena-gear-missed = **You have no gear today**, because that takes { $needed } right answers. An elf would have no shield, a genie no wand, and a dragon would be too young to kill. A goblin needs no gear.
arena-gear-to-earn = **To earn gear**, get { $needed } of today’s questions right in /quiz, before or after you pick. You have { $right } so far.
arena-types = What each type earns
arena-type-goblin = { $icon } **Goblin: { $survival } points** if it survives. It needs no gear, but it has no defence.
arena-type-elf = { $icon } **Elf: { $survival } points** if it survives. Its gear is a shield that stops every attack.
arena-type-genie = { $icon } **Genie: { $survival } points** if it survives, and **{ $kill }** for each kill. Its gear is a wand that kills goblins, and elves with no shield.
arena-type-dragon = { $icon } **Dragon: { $survival } point**, and **{ $kill }** for each kill. It always survives. With gear it is old enough to kill goblins, genies, and elves with no shield.
arena-shares =
    { $count ->
        [one] What { $count } player picked last round
       *[other] What { $count } players picked last round
    }
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-entry = Your last round
arena-last-survived =
    { $points ->
        [one] { $icon } Your creature survived, and earned **{ $points } point**.
       *[other] { $icon } Your creature survived, and earned **{ $points } points**.
    }
arena-last-defeated =
    { $points ->
        [0] { $icon } Your creature was defeated. Every day is a new start.
        [one] { $icon } Your creature was defeated, but its kills earned **{ $points } point**.
       *[other] { $icon } Your creature was defeated, but its kills earned **{ $points } points**.
    }
arena-already-played = The round for this date has already been played. Pick again tomorrow with /arena.

## A result. $day is a date, such as January 11, 2027.

arena-result-title = The arena of { $day }
arena-not-kept = That round is no longer kept. Results stay for { $days } days. Join today’s round with /arena.
# $picks is a list of the next message.
arena-summary =
    { $count ->
        [one] { $count } player sent a creature: { $picks }.
       *[other] { $count } players sent a creature: { $picks }.
    }
arena-share-short = { $icon } { $percent }
arena-summary-filled =
    { $count ->
        [one] The bot added { $count } creature of its own.
       *[other] The bot added { $count } creatures of its own.
    }
arena-bots-creature =
    { $type ->
        [Goblin] The bot’s goblin
        [Elf] The bot’s elf
        [Genie] The bot’s genie
       *[Dragon] The bot’s dragon
    }
# Its member is unranked or erased, or its result could tell that they missed their questions.
arena-unnamed-creature =
    { $type ->
        [Goblin] Unnamed goblin
        [Elf] Unnamed elf
        [Genie] Unnamed genie
       *[Dragon] Unnamed dragon
    }
arena-survivor-bots = { $icon } { $name }
arena-survivor =
    { $points ->
        [one] { $icon } **{ $name }** · { $points } point
       *[other] { $icon } **{ $name }** · { $points } points
    }
# $member sent the creature.
arena-survivor-of-member =
    { $points ->
        [one] { $icon } **{ $name }** ({ $member }) · { $points } point
       *[other] { $icon } **{ $name }** ({ $member }) · { $points } points
    }
arena-survivors-more = …and { $count } more.
# $tallies is a list of the next message.
arena-picture = The arena after the round. The best survivors stand in the middle, and defeated creatures are grey. Survivors of each type: { $tallies }.
arena-picture-tally = { $type } { $survivors } of { $entered }

## A member's own creature

arena-story-absent = You had no creature in this round.
arena-story-survived =
    { $points ->
        [one] { $creature } survived! You earned **{ $points } point**.
       *[other] { $creature } survived! You earned **{ $points } points**.
    }
arena-story-defeated =
    { $points ->
        [0] { $creature } was defeated, and earned no points. It can play again today.
        [one] { $creature } was defeated, but you earned **{ $points } point**.
       *[other] { $creature } was defeated, but you earned **{ $points } points**.
    }
arena-story-kills =
    { $kills ->
        [one] It made { $kills } kill, worth { $each } points.
       *[other] It made { $kills } kills, worth { $each } points each.
    }
arena-story-equipped =
    { $type ->
        [Elf] Your right answers gave it a shield.
        [Genie] Your right answers gave it a wand.
       *[Dragon] Your right answers made it { $age } years old, so it could kill.
    }
arena-story-unequipped =
    { $type ->
        [Elf] It had no shield. Right answers in /quiz earn one.
        [Genie] It had no wand. Right answers in /quiz earn one.
       *[Dragon] It was { $age } years old, too young to kill. Right answers in /quiz make it older.
    }
arena-story-quiet = It never attacked, and it was never in danger.
arena-story-untold =
    { $count ->
        [one] Press **Why?** to see { $count } earlier move too.
       *[other] Press **Why?** to see { $count } earlier moves too.
    }

## In /privacy export

export-field-arena-creatures-given-name = Name that the bot gave it
export-field-arena-creatures-rounds = Rounds played
export-field-arena-creatures-survivals = Rounds survived
export-field-arena-entries-type = Type

## What staff do to a member's creature

# A suggestion in /class rename. Begin with $tag, which is "#arena".
arena-rename-choice = { $tag } · { $name }
arena-member-has-no-creature = { $name } has no arena creature yet, so nothing was changed.
arena-renamed-by-staff = The arena creature is now called **{ $name }**. Its member can choose a new name, but never the one that you removed.
log-arena-renamed = Renamed the arena creature { $before } to { $after }.

## When a season ends. Staff read it before, and the class after.

arena-season-loss =
    { $count ->
        [one] Ending the season cancels { $count } pick for today’s arena. Members can pick again with /arena.
       *[other] Ending the season cancels { $count } picks for today’s arena. Members can pick again with /arena.
    }

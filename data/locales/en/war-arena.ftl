# The arena: one round of the war each day, among the creatures that members send.
# Speak of creatures here, and never of a member being killed.

command-arena = Send a creature into today’s arena, and see how your last one did
    .type = Your secret pick for today. You can change it until the day ends
    .name = A name for your creature. It keeps the name from day to day

## In /today, /leaderboard and /profile

game-arena = Arena
arena-today-open = **Arena** · Pick a creature for today’s round.
arena-today-picked = **Arena** · You picked { $icon } { $type }. The result comes tomorrow.
# $result is arena-last-survived or arena-last-defeated.
arena-today-again = **Arena** · { $result } Pick again.
arena-today-picked-again = **Arena** · { $result } Today: { $icon } { $type }.
arena-record =
    { $survivals ->
        [one] Survived { $survivals } arena round
       *[other] Survived { $survivals } arena rounds
    }

## Buttons

arena-button-type = { $icon } { $type }
arena-button-last-round = Last result
arena-button-my-story = My arena
arena-button-today = Today’s arena
arena-button-survivors = All survivors
arena-button-result = Arena result
arena-button-story = Result
arena-button-round = Whole round
arena-button-quiz = Questions
arena-button-name = Name my creature
arena-name-label = Your creature’s name

## Picking. $time is when the round is played, such as "in 5 hours".

arena-title = Today’s arena
arena-invitation = Pick one, in secret. The class’s creatures fight { $time }.
arena-invitation-named = Pick a type for **{ $name }**, in secret. The fight is { $time }.
arena-restarted = A new season began today, so earlier picks were cancelled.
arena-picked = ✅ { $creature } fights { $time }. Your secret pick is **{ $type }**, and you can still change it.
arena-gear-not-needed = A goblin needs no gear.
# $right and $needed are 2 or more.
arena-gear-earned = 🛡️ **You have gear today**, for { $right } right answers.
arena-gear-missed = **You have no gear today**: it takes { $needed } right answers. A goblin needs none.
arena-gear-to-earn = **To earn gear**, get { $needed } of today’s questions right. You have { $right }.
arena-type-goblin = { $icon } **Goblin: { $survival } points** if it survives. It has no defence.
arena-type-elf = { $icon } **Elf: { $survival } points** if it survives. With gear it always does.
arena-type-genie = { $icon } **Genie: { $survival } points** if it survives, and with gear **{ $kill }** for each kill.
arena-type-dragon = { $icon } **Dragon: { $survival } point** for sure, and with gear **{ $kill }** for each kill.
arena-rules = When the day ends, all attack at random. Gear is a shield for an elf, a wand for a genie, and for a dragon the age to kill. Both kill goblins, and elves with no shield. A dragon kills genies too, and always survives.
arena-shares =
    { $count ->
        [one] What { $count } player picked last round:
       *[other] What { $count } players picked last round:
    }
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-survived = Your { $icon } survived: { $earned }.
arena-last-defeated = Your { $icon } fell: { $earned }.
arena-earned =
    { $points ->
        [one] **{ $points } point**
       *[other] **{ $points } points**
    }
arena-earned-before =
    { $points ->
        [one] **{ $points } point** for last week
       *[other] **{ $points } points** for last week
    }
arena-already-played = The round for this date has already been played. Pick again tomorrow with /arena.

## A result. $day is a date, such as January 11, 2027.

arena-result-title = The arena of { $day }
arena-not-kept = That round is no longer kept. Results stay for { $days } days. Join today’s round with /arena.
arena-summary =
    { $count ->
        [one] { $count } player sent a creature.
       *[other] { $count } players sent a creature.
    }
arena-post = ⚔️ Best in yesterday’s arena: { $best }
arena-summary-filled =
    { $count ->
        [one] { $count } player sent a creature. The bot added { $added }.
       *[other] { $count } players sent a creature. The bot added { $added }.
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
        [Goblin] Anonymous goblin
        [Elf] Anonymous elf
        [Genie] Anonymous genie
       *[Dragon] Anonymous dragon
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
        [Elf] It had no shield. Right answers to the day’s questions earn one.
        [Genie] It had no wand. Right answers to the day’s questions earn one.
       *[Dragon] It was { $age } years old, too young to kill. Right answers to the day’s questions make it older.
    }
arena-story-quiet = It never attacked, and it was never in danger.
arena-story-untold =
    { $count ->
        [one] { $count } other move is under **Why?**
       *[other] { $count } other moves are under **Why?**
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

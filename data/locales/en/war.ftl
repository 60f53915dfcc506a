# The Magical Creatures War.

## Commands. A description has at most 100 characters.

command-war = Play the creatures’ war
    .moves = How many moves to play. Leave it out to play until a creature falls
    .gear = Who gets a wand or a shield: a coin decides (fate), you decide (ask), always or never
command-creatures = See which creatures are still alive
    .name = A creature’s name, to see its card
command-predict = Guess which creature is defeated next, and earn points
    .creature = Your guess. Leave it out to pick from a menu
command-roster = Choose the creatures of the war
command-roster-add = Add a creature to the running war
    .name = A name that no other creature has
    .type = Its class
    .color = Any color
    .age = Its age in years. A dragon can kill when it is 40 or older
command-roster-edit = Change a creature now
    .name = The creature
    .new-name = Its new name
    .type = Its class
    .color = Any color
    .age = Its age in years. A dragon can kill when it is 40 or older
command-roster-remove = Remove a creature now
    .name = The creature
command-roster-import = Add creatures from a file (name,type,color,age). If samples are left, a new war starts without them
    .file = A .txt, .csv, .tsv or .xlsx file of up to 1 MB
    .mode = Merge by name (the default), or replace everything
command-roster-export = Download the roster as CSV
command-roster-reset = Start a new war with every creature alive
    .seed = A number that fixes the random choices. The same roster and seed give the same war

## In /help, /leaderboard and /profile

game-war = War
war-record-predictions =
    { $count ->
        [one] { $count } right prediction
       *[other] { $count } right predictions
    }

## Names. $war and $move are numbers that name a war and a move.

war-name = War { $war }
# The staff log stores these keys, so they never change.
war-type-Dragon = Dragon
war-type-Elf = Elf
war-type-Genie = Genie
war-type-Goblin = Goblin
war-type-Troll = Troll
war-type-Phoenix = Phoenix
war-type-Vampire = Vampire
war-type-Medusa = Medusa
war-type-Hydra = Hydra
war-type-Knight = Knight
war-type-Ghost = Ghost
war-type-Unicorn = Unicorn

## Buttons

war-button-past-wars = Past wars
war-button-play = Play 5 public moves
war-button-all-creatures = All creatures
war-button-play-until = Play in public until one falls
war-button-download = Download
war-button-give = Give
war-button-refuse = Refuse
war-button-coin = Let a coin decide
war-button-more = 5 more moves
war-button-until = Until one falls
war-button-why = Why?
war-button-remove-samples = Remove samples
war-button-start-new = Start a new war
war-button-new = New war
war-button-details = Details
war-button-back = Back
war-button-record = Record
war-button-rules = Rules
war-button-predict = Predict

## Moves

war-fighter = { $icon } **{ $name }**
war-with-wand = { $creature } (wand)
war-without-wand = { $creature } (no wand)
war-with-shield = { $creature } (shield)
war-without-shield = { $creature } (no shield)
war-attack = `{ $move }` { $attacker } attacks { $victim }.
war-move-falls = 💥 **{ $victim } falls!**
# The victim stopped the attack.
war-move-is-blocked = Blocked.
# The attacker could not or would not kill. Do not say "blocked" here.
war-move-is-failed = It fails.
war-move-is-stumbled = 🌀 A stumble! Nothing changes.
war-moves-untold =
    { $count ->
        [one] { $count } more move is under **Why?**
       *[other] { $count } more moves are under **Why?**
    }

## What a run of moves led to, the moves of new types, and the champion

war-lead-nobody = **Nobody falls this time.**
war-lead-one = 💥 **{ $attacker } defeats { $victim }!**
war-lead-several = 💥 **{ $count } creatures fall:** { $names }.
war-speech = { $icon } *“{ $words }”*
war-champion =
    { $count ->
        [one] 👑 { $names } is the champion of war { $war }!
       *[other] 👑 { $names } share the title of war { $war }!
    }
war-champion-picture = The champion, { $name } ({ $type }), wears a crown between those that it outlasted.
war-end-standing =
    { $moves ->
        [one] After { $moves } move, no survivor can defeat another.
       *[other] After { $moves } moves, no survivor can defeat another.
    }
war-end-last-to-fall =
    { $moves ->
        [one] After { $moves } move, only immortals are left. { $name } fell last.
       *[other] After { $moves } moves, only immortals are left. { $name } fell last.
    }
war-end-truce = Nobody has fallen for so long that the survivors make a truce, after { $moves } moves.
war-predict-placed-unknown = You predict that **{ $name }** falls next. With new types in the war the chances are not known, so every pick earns the same.
war-odds-unknown =
    { $points ->
        [one] chance not known · { $points } point
       *[other] chance not known · { $points } points
    }

## The reply to /war

war-title-begins = War { $war } begins
war-title-move = War { $war } · move { $move }
war-title-moves = War { $war } · moves { $first } to { $last }
war-title-over = War { $war } is over
war-title-impossible = No war can be fought
war-all-alive = Every creature is alive.
war-how-it-works = In each move, a random creature attacks another. Whoever falls leaves the war.
war-first-rule = Creatures attack at random.
war-rules-types = Dragons never fall, and kill from age { $age }. A genie needs a wand to kill. A shield protects an elf. A coin decides who gets a wand or a shield.
war-rules-end = When nobody else can fall, the mortal survivor with the most kills is champion, or else the last to fall.
war-rules-predict = Predict who falls next to earn points. A less likely pick earns more, and a wrong one costs nothing.
war-played-by = Played by { $name }
# $gear is one of the next three messages.
war-played-with = Played by { $name } · { $gear }
war-gear-ask = players decide who gets a wand or a shield
war-gear-always = wands and shields are always given
war-gear-never = wands and shields are never given
war-end-over =
    { $moves ->
        [one]
            { $survivors ->
                [one] 🏆 After { $moves } move, no survivor can defeat another. The one survivor wins.
               *[other] 🏆 After { $moves } move, no survivor can defeat another. The survivors share the win.
            }
       *[other]
            { $survivors ->
                [one] 🏆 After { $moves } moves, no survivor can defeat another. The one survivor wins.
               *[other] 🏆 After { $moves } moves, no survivor can defeat another. The survivors share the win.
            }
    }
war-end-all-shields = Nobody can fall with `gear:always`, because only elves can still be defeated and each would have a shield. Press the first button below to let a coin decide.
war-end-no-wands = Nobody can fall with `gear:never`, because no genie would have a wand. Press the first button below to let a coin decide.
war-end-nobody-fell = Nobody was defeated in { $count } moves, which is the most that you can play at once. You can play again.
war-end-daily-limit = That was your last war move for today. Others can still play.
war-too-few = A war needs two creatures, and this roster has { $count ->
        [0] none
       *[other] one
    }. Staff can add more with /roster add or /roster import.
war-no-kill-possible = Nobody on this roster can kill anyone else on it. A war needs an attacker (a genie, or a dragon aged { $age } or more) and a victim (an elf or a goblin). Staff can add them with /roster add.

## Survivors and winners

war-survivors = Survivors ({ $count } of { $total })
war-survivors-more = …and { $count } more under **Details**.
war-creature-line =
    { $kills ->
        [0] { $type }
        [one] { $type } · { $kills } kill
       *[other] { $type } · { $kills } kills
    }
war-winners-survived = Still alive, apart from dragons
war-winners-last-to-fall = Last to fall
war-winners-most-kills = Most kills
war-winners-killers =
    { $kills ->
        [one] { $names } ({ $kills } kill)
       *[other] { $names } ({ $kills } kills)
    }

## Asking about a wand or a shield

war-question-attack = ❓ { $attacker } is about to attack { $victim }.
war-question-wand = **Give { $name } a wand?** A genie needs one to kill.
war-question-shield = **Give { $name } a shield?** It stops every attacker.
# $time is a time of day. $wait is the same moment, such as "in 1 minute".
war-question-who = **{ $name }** decides. From { $time } ({ $wait }), anyone may answer.
war-question-over = That question is over. Keep playing with /war.
war-question-not-yours = { $name } has a minute to decide about a wand or a shield. After that, anyone may answer.

## Moves that cannot be played

war-is-over = War { $war } is over. Play the new one with /war.
war-already-running = A war is already running. Play it with /war.
war-coin-required = Other players have open predictions, so a coin decides who gets a wand or a shield until a creature falls. Use /war without the `gear` option.
war-no-moves-left =
    { $count ->
        [one] You have played your { $count } war move for today. You can still use /predict while others play.
       *[other] You have played your { $count } war moves for today. You can still use /predict while others play.
    }

## Why? Everything between backticks is code, and stays as it is.

war-why-title = Why it went that way
war-why-lab = To see the Java and every method that runs, try any attack with /lab war.
war-why-fell = 💥 **The victim falls.** `{ $attackerType }.kill()` calls the victim's `die()`. `{ $victimType }` has no defence. It inherits `MagicalCreature.die()`, which sets `alive` to false.
war-why-fell-no-shield = 💥 **The victim falls.** `{ $attackerType }.kill()` calls the victim's `die()`. The elf has no shield, so `Elf.die()` calls `MagicalCreature.die()`, which sets `alive` to false.
war-why-no-license = **The attack fails.** Elves and goblins cannot kill. `{ $attackerType }` uses `MagicalCreature.kill()`, which always refuses.
war-why-too-young = **The attack fails.** A dragon under { $age } cannot kill. `Dragon.kill()` overrides `MagicalCreature.kill()` and checks the age first.
war-why-rule-no-wand = **The attack fails.** A genie needs a wand. `Genie.kill()` overrides `MagicalCreature.kill()` and checks for a wand first.
war-why-rule-fellow-genie = **The attack fails.** A genie never kills another genie. `Genie.kill()` overrides `MagicalCreature.kill()` and checks the victim's class.
war-why-rule-immortal = **Blocked.** Nobody kills a dragon. `Dragon.die()` overrides `MagicalCreature.die()` and always refuses.
war-why-rule-shield = **Blocked.** A shield stops every attacker. `Elf.die()` overrides `MagicalCreature.die()` and checks for a shield first.

## The record, and past wars

war-record-title = The record of war { $war }
war-record-empty = There are no moves yet. Play some with /war.
war-record-footer = { $page } · The record keeps every defeat and the last { $kept } moves.
war-record-file =
    { $count ->
        [one] This file has { $count } move of war { $war }. The record keeps every defeat and the last { $kept } moves.
       *[other] This file has { $count } moves of war { $war }. The record keeps every defeat and the last { $kept } moves.
    }
war-moves-too-old = Those moves are too old to be in the record. Keep playing with /war.
war-not-kept = War { $war } is no longer kept. See the running war with /creatures.
war-results-title = Past wars
war-results-none = No war has been played to its end yet. Keep playing with /war.
war-results-heading =
    { $moves ->
        [one]
            { $survivors ->
                [one] War { $war } · { $moves } move · { $survivors } survivor
               *[other] War { $war } · { $moves } move · { $survivors } survivors
            }
       *[other]
            { $survivors ->
                [one] War { $war } · { $moves } moves · { $survivors } survivor
               *[other] War { $war } · { $moves } moves · { $survivors } survivors
            }
    }
# $heading is a heading such as "Most kills".
war-results-line = { $heading }: { $names }
war-results-champion = 👑 { $names }

## /creatures

war-creatures-title = The creatures of war { $war }
war-creatures-so-far =
    { $count ->
        [one] This war has had { $count } move so far.
       *[other] This war has had { $count } moves so far.
    }
war-creatures-over =
    { $count ->
        [one] This war ended after { $count } move.
       *[other] This war ended after { $count } moves.
    }
war-creatures-survivors = Survivors ({ $count })
war-creatures-fallen = Fallen ({ $count })
# $line is war-creature-line.
war-creature-sample = { $line } · sample
war-creatures-menu = Open a creature’s card
war-creature-gone = That creature has left the war. See the others with /creatures.
war-card-state = State
war-card-alive = Alive
war-card-fallen = Fallen
war-card-defeated = Defeated by **{ $attacker }** on move { $move }
war-card-kills = Kills
war-card-footer-sample = War { $war } · a sample creature
war-no-such-creature = There is no creature called { $name }.
war-see-creatures = See them all with /creatures.

## Predictions. $chance is a fraction and a percentage, such as 1/8 (12.5%).

war-chance = { $ways }/{ $outOf } ({ $percent })
# In /predict's suggestions, this follows the creature's name.
war-odds =
    { $points ->
        [one] { $chance } · { $points } point
       *[other] { $chance } · { $points } points
    }
war-predict-menu = Predict who falls next
war-predict-question = Who falls next?
war-predict-no-choice = Only one creature can still be defeated, so there is nothing to predict. Keep playing with /war.
war-predict-title = Prediction made
war-predict-placed = You predict that **{ $name }** falls next. The chance is **{ $chance }**.
war-predict-prize =
    { $points ->
        [one] If you are right, you earn **{ $points } point**. If you are wrong, you lose nothing.
       *[other] If you are right, you earn **{ $points } points**. If you are wrong, you lose nothing.
    }
war-predict-seeded = Staff chose this war’s seed, so its moves can be known in advance. Predictions in it earn no points.
war-predict-replaces = This replaces your last prediction.
war-predict-old-list = That list is out of date. Pick again with /predict.
war-predict-war-over = This war is over. Open /creatures, then press **New war**.
war-predict-fallen = { $name } is already defeated. Pick a survivor with /predict.
war-predict-impossible = Nobody here can defeat { $name }. Pick another creature with /predict.
war-predict-certain = Only { $name } can still be defeated, so there is nothing to predict. Keep playing with /war.
war-predict-attack-waits = An attack is waiting for an answer about a wand or a shield. You can predict after that.
war-predictions-heading = Predictions
# $paid is a whole sentence about points.
war-predictions-right = 🎯 **{ $name }** was right. { $paid }
war-predictions-several = 🎯 { $names } were right.
war-predictions-winner = { $name } (+{ $points })
war-predictions-nobody = Nobody picked **{ $name }**.
war-predictions-wrong =
    { $count ->
        [one] { $count } prediction was wrong.
       *[other] { $count } predictions were wrong.
    }
# $cause is one of the next four messages.
war-predictions-cancelled =
    { $count ->
        [one] { $cause } { $count } open prediction was cancelled. Predict again with /predict.
       *[other] { $cause } { $count } open predictions were cancelled. Predict again with /predict.
    }
war-cancelled-by-gear = Predictions count only when a coin decides who gets a wand or a shield, and nobody sees the attack first.
war-cancelled-by-house-rule = The “goblins hunt” house rule changed.
war-ended-by-house-rule = **War { $war } is over.** Goblins no longer hunt, so no survivor can defeat another. The result is final. Use /war to see it and to start a new war.
war-cancelled-by-new-war = A new war has begun.
war-cancelled-by-roster = The roster changed.

## /roster

war-roster-title = Roster
war-roster-new-war =
    { $count ->
        [one] War { $war } begins with { $count } creature.
       *[other] War { $war } begins with { $count } creatures.
    }
war-roster-same-war =
    { $count ->
        [one] War { $war } has { $count } survivor.
       *[other] War { $war } has { $count } survivors.
    }
war-roster-ends-war = No survivor can defeat another, so this war is over.
war-roster-samples-left =
    { $count ->
        [one] The roster still has { $count } sample creature. Removing it starts a new war.
       *[other] The roster still has { $count } sample creatures. Removing them starts a new war.
    }
war-roster-file =
    { $count ->
        [one] The roster has { $count } creature. Edit the file in any spreadsheet, then upload it with /roster import.
       *[other] The roster has { $count } creatures. Edit the file in any spreadsheet, then upload it with /roster import.
    }
war-roster-replace-title = Replace the roster?
war-roster-replace-effect = The file would replace the whole roster, and a new war would start.
war-renew-title = End the running war?
war-ending-effect = After this change, no survivor could defeat another. War { $war } would end now, and its result is final. Any open predictions would be cancelled.
war-button-end-war = Change it and end the war
war-renew-effect =
    { $count ->
        [one] This starts a new war. War { $war } has had **{ $count } move** and is not over, so it would end with no result. Any open predictions would be cancelled.
       *[other] This starts a new war. War { $war } has had **{ $count } moves** and is not over, so it would end with no result. Any open predictions would be cancelled.
    }
war-renew-leaving =
    { $count ->
        [one] { $count } creature would be removed: { $names }.
       *[other] { $count } creatures would be removed: { $names }.
    }
war-roster-question-outdated = The war has changed since you were asked. Run the command again.
war-roster-no-change = That would change nothing. Give a different `new-name`, `type`, `color` or `age`.
war-roster-no-samples = The sample creatures are already gone. See the roster with /creatures.
war-roster-name-taken = There is already a creature called { $name }. Choose another name, or change that creature with /roster edit.
war-roster-full = That would make { $count } creatures, and the most is { $limit }. Remove some, or use /roster import with `mode:replace`.
# $types and $guess are what a file must say, so they stay English.
war-roster-type-missing = The type is missing. Use { $types }.
war-roster-type-misspelt = { $typed } is not a type. Did you mean { $guess }?
war-roster-type-unknown = { $typed } is not a type. Use { $types }. To add a type, use /roster type.

## The staff log. These keys and their values' names are stored, so they never change.

# This is $creature, $before and $after below.
log-roster-creature = { $name } ({ $color } { $type }, age { $age })
log-roster-added = Added { $creature }.
log-roster-changed = Changed { $before } to { $after }.
log-roster-removed = Removed { $name }.
log-roster-samples-removed = Removed the sample creatures.
log-roster-imported =
    { $count ->
        [one] Imported { $count } creature: { $added } added, { $updated } updated, { $unchanged } unchanged.
       *[other] Imported { $count } creatures: { $added } added, { $updated } updated, { $unchanged } unchanged.
    }
# $imported is the message above.
log-roster-imported-over-samples = { $imported } Removed the sample creatures.
log-roster-replaced =
    { $count ->
        [one] Replaced the roster with { $count } creature.
       *[other] Replaced the roster with { $count } creatures.
    }
log-war-reset = Reset the war.
log-war-reset-with-seed = Reset the war with a chosen seed.

## When a season ends. Staff read it before, and the class after.

war-season-loss =
    { $count ->
        [one] Ending the season cancels { $count } open prediction.
       *[other] Ending the season cancels { $count } open predictions.
    }

## In /privacy export

export-field-predictions-creature = Creature

# Pets, their battles and their evolution.

## Commands. A description has at most 100 characters.

command-attack = Battle a wild creature with your pet, or duel a classmate
    .target = The classmate to duel. Leave it out to battle a wild creature
    .move = The kind of attack. Only an evolved pet has an elemental attack
command-evolve = Train your pet to evolve
    .pet = Which pet. Leave it out for your active pet
command-pet = Adopt and manage your pets
command-pet-adopt = Adopt a new pet
    .species = Type a name or an element to search
    .nickname = What to call it
command-pet-list = See your pets, and the goal for the term
command-pet-show = Show a pet’s card
    .pet = Which pet. Leave it out for your active pet
command-pet-choose = Choose your active pet, which is the one that battles
    .pet = Your pet
command-pet-rename = Give a pet a nickname
    .nickname = Its new name
    .pet = Which pet. Leave it out for your active pet
command-pet-release = Release a pet. You cannot get it back
    .pet = Your pet
command-species = Manage this server’s own species of pets
command-species-add = Add a species
    .name = Its name
    .hp = Its HP (health) at level 1. The usual value is 40
    .attack = Its attack at level 1. The usual value is 5
    .xp-value = The XP (experience) for defeating it. The usual value is 150
    .evolves = Whether it evolves at level 20. If you leave this out, it does
    .element = Its element. If you leave this out, the first letter of its name decides
command-species-remove = Remove a species. Nobody’s pet changes
    .name = A species that this server added
command-species-import = Import species from a file: name,hp,attack,xp-value,evolves,element
    .file = A .txt, .csv, .tsv or .xlsx file of up to 1 MB
    .mode = Merge by name (the default), or replace everything
command-species-export = Download this server’s species as CSV

## In /help, /leaderboard and /profile

game-pets = Pets
pets-record-wild =
    { $count ->
        [one] { $count } wild battle won
       *[other] { $count } wild battles won
    }
pets-record-duels =
    { $count ->
        [one] { $count } duel won
       *[other] { $count } duels won
    }
pets-none-yet = No pets yet.
pets-profile-other = { $name } ({ $level })

## Elements

pets-word-fire = 🔥 fire
pets-word-water = 💧 water
pets-word-air = 🌪️ air
pets-word-earth = 🌿 earth
# The same emoji alone.
pets-icon-fire = 🔥
pets-icon-water = 💧
pets-icon-air = 🌪️
pets-icon-earth = 🌿
pets-future-element = { $element } at level { $level }
pets-never-evolves = never evolves
# How well an elemental attack works. These stand in brackets after its damage.
pets-effect-strong = strong, 4×
pets-effect-neutral = normal, 1×
pets-effect-resisted = weak, ¼×
pets-effect-immune = same element, no effect
pets-match-ups =
    Strong: **4×** damage to { $beats }
    Weak: **¼×** damage to { $losesTo }, which does 4× damage to this pet
    No effect: **0** damage to { $own }
    Normal: **1×** damage to all others

## Lines that describe a pet. HP is health, and XP is experience.

pets-name = **{ $name }**
pets-name-special = **{ $name }** ✨
pets-line = { $name } · level { $level }
pets-line-with-species = { $name } · level { $level } { $species }
pets-line-with-element = { $line } · { $element }
pets-line-with-icon = { $line } { $icon }
# $pet is a name, or a line that begins with one.
pets-owned = { $owner }’s { $pet }
# $pet is a name, or a line that begins with one.
pets-wild = Wild { $pet }
pets-stats = { $hp } HP · { $attack } attack
pets-bar = { $blocks } { $value }/{ $most }
pets-hp-bar = { $bar } HP
pets-portrait = Portrait of { $species }
pets-portrait-special = Portrait of a special { $species }
pets-portrait-evolved = Portrait of an evolved { $species }, whose element is { $element }
pets-portrait-special-evolved = Portrait of a special evolved { $species }, whose element is { $element }

## Suggestions. Discord may send one back as typed text, and the bot must then recognise it.

# Begin with $tag, which is like "#2 Sparky".
pets-pet-choice = { $tag } · level { $level } { $species }
# Begin with $name and then a space or a punctuation mark. Keep $hp.
pets-species-choice = { $name } · { $hp } HP · { $attack } attack · evolves into { $element }
# Begin with $name and then a space or a punctuation mark. Keep $hp.
pets-species-choice-no-element = { $name } · { $hp } HP · { $attack } attack · never evolves

## Adopting

pets-starters-title = You have no pet yet
pets-starters = Pets battle to gain levels, and they evolve at level { $level }. Choose your first pet:
pets-starter = **{ $name }** · { $hp } HP · { $attack } attack
pets-adopted = **{ $owner }** has a new pet!
pets-button-adopt = Adopt a pet
pets-you-have-none = You have no pet yet. Adopt one with /pet adopt.
pets-have-first = You already have your first pet. Battle with /attack, or get another pet with /pet adopt.
pets-too-many = You have { $count } pets, which is the limit. To adopt another, first use /pet release.
pets-adoption-limit = You can adopt only { $count } pets a day.
pets-no-such-species = There is no species called { $typed }.
pets-pick-species = To see them all and choose one, use /pet species.

## A pet's card

pets-card-level = Level { $level } { $species }
pets-card-special = ✨ **Special!** Only about 1 pet in { $count } is special.
pets-card-hp = HP
pets-card-xp = XP to level { $level }
pets-card-attack = Attack
pets-card-element = Element
pets-card-active = { $owner }’s active pet, #{ $slot }
pets-card-resting = { $owner }’s resting pet, #{ $slot }
pets-button-choose = Make it my active pet

## The list of pets

pets-list-title = Your pets ({ $count } of { $limit })
pets-list-line = `#{ $slot }` { $pet }
pets-list-line-active = `#{ $slot }` { $pet } · ⭐ active
pets-list-young = { $line } ({ $icon })
pets-list-footer = In brackets: its element from level { $level }.
pets-list-menu = Change your active pet
step-pet-list = My pets
pets-goal = Goal: evolve a pet of each element ({ $reached } of { $total })
pets-goal-reached = 🏆 You have done it!

## Choosing, renaming and releasing

pets-name-fits-several = That fits more than one pet. Say which: { $choices }.
pets-no-such-pet = There is no pet called { $typed }.
pets-their-names = You can choose from { $names }.
pets-chosen = It is now your active pet.
pets-no-change-in-battle = You cannot change pets during a battle. Finish the battle first, with /attack.
pets-renamed = It has a new name.
pets-name-locked = Staff have locked the name of { $name }. Ask them to change it.
pets-release-title = Release this pet?
pets-release-effect = You will lose this pet and its { $xp } XP. You cannot get it back.
pets-release-cancels = This also cancels the challenge between you and **{ $name }**.
pets-button-release = Release
pets-button-release-menu = Release a pet
pets-release-which = Which pet do you want to release? You will be asked again before it goes.
pets-released = **{ $name }** returns to the wild. Your active pet is **{ $active }**.
pets-released-last = **{ $name }** returns to the wild. Adopt another pet with /pet adopt.
pets-already-released = That pet has been released. See your pets with /pet list.
pets-pet-in-battle = { $name } is in a battle. Finish the battle first, with /attack.
pets-last-pet = { $name } is your last pet, and you cannot adopt another today. Keep it until tomorrow, so that you can still play.

## Battles. Some sentences name a button, so keep them in step with the labels.

pets-running-wild = Wild battle
pets-running-duel = Duel
pets-ended-wild = Wild battle over
pets-ended-duel = Duel over
pets-button-wild-battle = Wild battle
pets-button-again = Battle again
pets-button-to-battle = Go to battle
pets-button-attack-regular = Attack
pets-button-attack-elemental = Elemental attack
pets-button-auto = Auto-finish
pets-button-flee = Flee
pets-button-absent = Play for absent
pets-energy = ⚡ { $left } of { $perDay } energy left today.
pets-refill = ⏳ **More energy:** { $date } ({ $when })
pets-attack-miss = 💨 { $name } misses.
pets-attack-hit = 👊 { $name } hits and does **{ $damage }** damage.
pets-attack-critical = 💥 Critical hit! { $name } does **{ $damage }** damage.
pets-attack-elemental = ✴️ { $name }’s elemental attack does **{ $damage }** damage ({ $effect }).
pets-first-turn = 🪙 A coin chose who begins. It is **{ $player }**’s turn.
pets-turn = It is **{ $player }**’s turn.
pets-turns-automatic = The bot plays **{ $player }**’s turns until they press **Attack**.
# $when is like "in 2 minutes".
pets-turn-deadline = If { $player } stays away, **Play for absent** works { $when }.

## How a battle ends

pets-faints = { $name } faints.
pets-flees = { $name } flees.
pets-wins = 🏆 **{ $name } wins!**
pets-draw = 🤝 Nobody has won after { $turns } turns, so it is a draw.
pets-fled-at-once = { $name } flees before the first attack, so nobody wins. No XP is gained, and the battle does not count on /profile.
pets-lost-in-wild = It keeps all its XP, and starts its next battle with full HP.
pets-gains-xp = **{ $name }** gains **{ $xp } XP**.
pets-gains-level = **{ $name }** gains **{ $xp } XP** and reaches **level { $level }**!
pets-duel-not-rewarded = No XP or points this time. Each day, only your first { $count } duel wins earn them, and only one duel with each classmate.

## What cannot be done in a battle

pets-no-energy = You have no energy left for wild battles today. Duels need no energy. To challenge a classmate, use /pet duel.
pets-battle-over = That battle is over. Start another with /attack.
pets-not-your-battle = That is someone else’s battle. Start your own with /attack.
pets-turn-played = That turn has been played. Use the battle’s newest buttons, or /attack.
pets-your-own-turn = It is your turn. Press **Attack**.
pets-not-your-turn = It is { $name }’s turn. After two minutes without an attack, you can press **Play for absent**. The bot then plays for them.
pets-never-elemental = { $species } never evolves, so it has no elemental attack. Use a regular attack.
pets-not-yet-elemental = { $species } has no elemental attack until it evolves at level { $level }. Use a regular attack.

## Challenges to a duel

pets-challenge = { $rival }, **{ $challenger }** challenges you to a duel!
# $when is like "in 10 minutes".
pets-challenge-rules = It needs no energy. The challenge expires { $when }.
pets-limit-pair = ⚠️ This duel earns no XP or points today: you two already had one.
pets-limit-wins = ⚠️ A win earns **{ $name }** no XP or points today (limit: { $count } wins).
pets-limit-points = ⚠️ A win earns **{ $name }** XP but no points today (daily limit).
pets-no-elements = These pets have no element, so both use regular attacks.
pets-would-deal = **{ $name }**’s elemental attack does **{ $damage }** damage ({ $effect }).
pets-would-win = **{ $name }**’s elemental attack does **{ $damage }** damage ({ $effect }). ⚠️ That wins with one attack.
pets-button-accept = Accept
pets-button-decline = Decline
pets-challenge-changed = ⚠️ A pet grew, or a player changed pets. Check, then press **Accept**.
pets-challenge-cancelled = **{ $name }** cancelled the challenge.
pets-challenge-declined = **{ $name }** declined the challenge.
pets-duel-bot = You cannot duel a bot. Choose a classmate with /pet duel.
pets-duel-yourself = You cannot duel yourself. Choose a classmate with /pet duel.
pets-only-rival-accepts = Only the member who was challenged can accept. While you wait, you can battle a wild creature with /attack.
pets-challenge-over = That challenge is over.
pets-not-your-challenge = That challenge is between two other members. To make your own, use /pet duel.
pets-challenge-still-open = Your challenge to { $name } is still open. Wait for an answer, or press **Decline** on it to cancel it.
pets-challenged-recently = You challenged { $name } a moment ago, so you must wait. They can still challenge you.
pets-you-are-in-battle = You are in a battle. Finish it first, with /attack.
pets-challenger-in-battle = { $name } is in a battle. Accept when it is over.
pets-not-taking-challenges = { $name } is not taking challenges. Choose someone else with /pet duel.
pets-rival-has-no-pet = { $name } has no pet yet. Choose someone else with /pet duel.

## Evolution

pets-button-progress = Evolution
pets-button-new-attack = Its new attack
pets-progress-title = The road to evolution
pets-will-evolve = It evolves by itself at **level { $level }**. Its element will be { $element }.
pets-forecast =
    { $battles ->
        [one] It needs **{ $xp } XP** more. That is about **{ $battles } wild battle**.
       *[other] It needs **{ $xp } XP** more. That is about **{ $battles } wild battles**.
    }
pets-forecast-long = It needs **{ $xp } XP** more. That is probably more than **{ $battles } wild battles**, because this pet rarely wins. You can adopt a stronger one.
pets-to-evolve = { $xp } XP more, and it evolves.
pets-evolved-title = Evolved
pets-evolved = It has evolved, and its element is { $element }. Its elemental attack never misses.
pets-no-evolution-title = No evolution
pets-no-evolution = This species never evolves, but it still gains levels. You can adopt one that does evolve.
# $energy is one or more whole sentences.
pets-progress-footer = { $energy } The Train button plays a whole wild battle for you.
pets-button-train = Train (1 energy)
pets-training-done = That training is done. Press the newest **Train** button, or use /evolve.
pets-in-another-battle = You are in another battle. Finish it first, with /attack.
pets-evolution-title = 🌟 { $owner }’s { $name } evolves!
pets-evolution-level = Level { $before } → **{ $after }**
pets-evolution-stats = HP { $oldHp } → **{ $hp }** · attack { $oldAttack } → **{ $attack }**
pets-evolves = 🌟 **{ $name } evolves!** { $element }
pets-evolution-element = Element none → **{ $element }**

## What staff do to a member's pet

pets-member-has-no-pet = { $name } has no pet yet, so nothing was changed. They can get one with /pet hunt.
pets-awarded-xp = { $owner }’s pet **{ $name }** gains **{ $xp } XP**.
pets-awarded-level = { $owner }’s pet **{ $name }** gains **{ $xp } XP** and reaches **level { $level }**!
pets-renamed-by-staff = The pet is now called **{ $name }**. Its name is locked, so only /class rename can change it.

## A server's own species

pets-species-title = Species
pets-species-changed = This server has { $count } species of its own. Members find them in /pet adopt and in wild battles. Pets that are already adopted never change.
pets-species-file = This server has { $count } species of its own. Add rows in any spreadsheet, then upload the file with /species import.
pets-replace-species-title = Replace this server’s species?
pets-replace-species-effect = These rows would replace all of this server’s own species. Nobody’s pet changes.
pets-species-exists = This server already has a species called { $name }. Choose another name, or first remove it with /species remove.
pets-no-such-own-species = This server has no species of its own called { $typed }.
pets-only-own-species = You can remove only a species that this server added. To list them, use /species export.
pets-too-many-species = That would make { $count } species, but the limit is { $limit }. Remove some, or import with mode:replace.

## A species that cannot be read. What staff must type (yes, no, $choices and $guess) stays English.

pets-evolves-unclear = { $typed } does not say whether it evolves. Write yes or no.
pets-element-not-wanted = { $name } never evolves, so it has no element. Leave the element out.
pets-element-needed = { $name } does not begin with a Latin letter, so you must give its element: { $choices }.
pets-element-misspelt = { $typed } is not an element. Did you mean { $guess }?
pets-element-unknown = { $typed } is not an element. Use { $choices }.
pets-row-of-totals = { $name } looks like a row of totals. Delete the row, or say whether it evolves.

## The staff log. These keys and their values' names are stored, so they never change.

log-pet-renamed = Renamed the pet { $before } to { $after }.
log-species-added =
    { $element ->
        [fire] Added the species { $name }, which evolves into fire.
        [water] Added the species { $name }, which evolves into water.
        [air] Added the species { $name }, which evolves into air.
        [earth] Added the species { $name }, which evolves into earth.
       *[none] Added the species { $name }, which never evolves.
    }
log-species-removed = Removed the species { $name }.
log-species-imported = Imported { $count } species, { $added } of them new.
log-species-replaced = Replaced this server’s own species with { $count } from a file.

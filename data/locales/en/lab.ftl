## The command. An example may use the words that your typing.ftl lists.

command-lab = Run Java, and see which methods run
command-lab-java = Type a few lines of Java, and see what they print and which methods run
    .file = A .java file to run. Leave it out to type
command-lab-war = Let one creature attack another, and see which methods run
    .attacker = Such as dragon 25, genie with a wand, or a name from the roster
    .victim = Such as elf with a shield, goblin, or itself
command-lab-pets = See which methods run when a pet attacks or levels up
    .attacker = Any species and a level, such as Ashkit 20
    .target = Another pet, such as Kelpup 20. Leave it out to see the last level-up

lab-choice-adult-dragon = adult dragon
lab-choice-young-dragon = young dragon
lab-choice-elf-shield = elf with a shield
lab-choice-elf-no-shield = elf with no shield
lab-choice-genie-wand = genie with a wand
lab-choice-genie-no-wand = genie with no wand
lab-choice-goblin = goblin
lab-choice-itself = itself

## Words that the lab cannot use. An example in quotes uses words that your typing.ftl lists.

lab-war-example = Try “dragon 25”, “elf with a shield”, “genie with no wand”, “goblin”, or a name from /creatures.
lab-no-creature = { $typed } does not name a type of creature, or one creature of the roster.
lab-no-creature-guess = { $typed } does not name a type of creature, or one creature of the roster. Did you mean { $guess }?
lab-unknown-word = The lab does not know the word { $word }.
lab-not-one-creature = The lab cannot be sure what { $typed } means. Give one type, one age, and one wand or shield at most.
lab-cannot-have-shield = Only an elf can have a shield. Try “elf with a shield”.
lab-cannot-have-wand = Only a genie can have a wand. Try “genie with a wand”.
lab-itself-attacks = Only the victim can be “itself”. Try “dragon” as the attacker and “itself” as the victim.
lab-pets-example = Try a species and a level, such as `Ashkit 20`. You can make up the species.
lab-no-species = The name of the species is missing.
lab-not-a-species = { $name } is not a species here, and one that you make up has a name of one word. For any pet of an element, type “water 20”.
lab-no-first-letter = { $name } does not begin with a letter from A to Z, so the exercise gives it no element.
lab-pet-itself = A pet cannot attack itself. Name a species and a level, such as `Kelpup 20`.
lab-only-staff-show = Only staff can show the lab to the class. If you are a TA, run /class lab first.
lab-change = Change one thing…
lab-pet-at-level = { $name }, level { $level }

## The parts of every example. $variable is a name in the Java, such as victim.

lab-printed = Printed
lab-printed-nothing = It printed nothing. To see a value, write `System.out.println(x);`.
lab-edit-java = Edit the Java
lab-show = Show the class
lab-try-swap = Swap them

## The war

lab-war-dies = { $attacker } kills { $victim }
lab-war-lives = { $victim } stays alive
lab-war-no-house-rule = The house rule “goblins hunt” is off, so a goblin only boasts.
lab-rule-fell = The attacker is allowed to kill, so it calls the victim’s `die()`. Nothing protects the victim.
lab-rule-no-license = Elves and goblins do not override `kill()`. They inherit it from `MagicalCreature`, where it always refuses.
lab-rule-self = No creature can kill itself, so `die()` is never called.
lab-rule-too-young = A dragon under { $age } cannot kill. Its own `kill()` checks the age first, so `die()` is never called.
lab-rule-immortal = `Dragon` overrides `die()` and always refuses, so `MagicalCreature.die()` never runs.
lab-rule-shield = `Elf` overrides `die()`. With a shield it refuses, so `MagicalCreature.die()` never runs.
lab-rule-no-wand = A genie needs a wand. Its own `kill()` checks that first, so `die()` is never called.
lab-rule-fellow-genie = A genie never kills another genie. Its own `kill()` checks the victim’s class, so `die()` is never called.
lab-try-age = Age { $age }
lab-try-wand = With a wand
lab-try-no-wand = No wand
lab-try-shield = With a shield
lab-try-no-shield = No shield
lab-try-victim =
    { $type ->
        [Dragon] Attack a dragon
        [Elf] Attack an elf
        [Genie] Attack a genie
       *[Goblin] Attack a goblin
    }

## Pets

lab-element-fire = fire
lab-element-water = water
lab-element-air = air
lab-element-earth = earth
lab-made-up =
    { $count ->
        [one] The lab made up the species { $names }.
       *[other] The lab made up the species { $names }.
    }
lab-own-element = A first letter gives the element, so the Java calls { $name } { $other }.

lab-level-up = { $name } reaches level { $level }
lab-first-level-up = A pet at level 1 has had no level-up yet, so this is its first one.
lab-never-evolves = It is a plain `CuteCreature`, so it never evolves.
lab-evolves-later = Its own `levelUp()` adds nothing to `super.levelUp()` until level { $level }.
lab-evolved-before = It evolved at level { $level }. That happens only once, so now its own `levelUp()` adds nothing to `super.levelUp()`.
lab-evolves-now = It evolves, and its element is now **{ $element }**. Its own `levelUp()` first calls `super.levelUp()` for the usual gains, and then adds the bonus.
lab-try-level = Level { $level }
lab-try-attack = Attack a pet

lab-attack-deals = { $name } deals { $damage } damage
lab-attack-misses = { $name } misses
lab-attack-refused = { $name } cannot use its elemental attack yet
lab-too-early = A pet has no element before level { $level }, so `elementalAttack()` refuses and nothing changes.
lab-no-elemental-yet = { $name } has no elemental attack before level { $level }, so this is a regular attack.
lab-no-elemental-ever = { $name } is a plain `CuteCreature`, with no `elementalAttack()`.
# $own and $other are elements, and $attack is the attacker's attack damage.
lab-effect-strong = An attack of **{ $own }** on **{ $other }** deals 4 times the attack damage.
lab-effect-resisted = An attack of **{ $own }** on **{ $other }** deals a quarter of the attack damage, rounded down.
lab-effect-neutral = An attack of **{ $own }** on **{ $other }** deals just the attack damage.
lab-effect-immune = An attack of **{ $own }** on **{ $other }** deals nothing, because the element is the same.
lab-no-element = { $name } has no element, so the elemental attack deals just the attack damage.
lab-chance = Chance decides it: 75% are hits, 5% deal double damage and 20% miss.
lab-try-again = Attack again
lab-faints = { $target } faints, so { $attacker } gains its XP value of { $xp }.
lab-try-element = Against { $element }
lab-try-regular = Regular attack
lab-try-elemental = Elemental attack
lab-try-attacker-level = Attacker at level { $level }

## A member's own program

lab-editor-title = Java lab
lab-editor-label = Your Java
lab-editor-hint = Write classes, and then statements. You need no main.
lab-edit = Edit
lab-end-finished = ✅ It ran
lab-end-threw = 💥 It stopped with an exception
lab-end-compile-error = ❌ It does not compile
lab-end-unsupported = 🚧 The lab cannot run this
lab-end-limit = ⏱️ It went past a limit
lab-too-long-to-edit = This program is too long to edit in Discord. Change your file, and send it again with /lab java.
lab-program-gone = That program is no longer kept. The lab keeps each member’s last { $most } for { $days } days. To write a new one, use /lab java.
export-heading-lab-programs = Java that you ran in the lab
export-field-ran-at = Run
export-field-code = Java
lab-war-house-rule = The house rule “goblins hunt” is on, so `Goblin` overrides `kill()`.
lab-war-only-elves = In this server goblins hunt, but only elves. For any other victim, `Goblin.kill()` calls its parent’s, which refuses.
command-class-lab = Show the class an example or your own Java from the lab
log-lab-showing = Began to show the lab to the class.
lab-showing-for = You can show the lab to the class for the next { $hours } hours.
lab-showing = Start below, or type your own case with /lab war or /lab pets. You see it first, and **Show the class** posts it in this channel, also during a pause.
lab-open-java = Write Java
lab-open-war = A war example
lab-open-pets = A pet example

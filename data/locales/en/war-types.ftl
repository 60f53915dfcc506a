## /roster type

command-roster-type =
    See the types of creature, add your own, and answer members’ offers
    .name = A type to read, edit or remove
    .file = A file with one class, to add a type or replace it
war-types-title = Types of creature
war-types-shipped = Besides dragons, elves, genies and goblins, a roster can have these:
war-types-own = **Your own ({ $count } of { $limit }):** { $names }
war-types-none = You can add your own. Each is one short Java class.
war-types-offered = 📬 **Offered by members:** { $names }. Pick one below to read it.
war-types-reminder =
    { $count ->
        [one] 📬 A member has offered { $count } new type of creature. Read it with /roster type.
       *[other] 📬 Members have offered { $count } new types of creature. Read them with /roster type.
    }
war-types-menu = Read a type
war-standing-offered = Offered by a member
war-standing-listed = This server’s own
war-standing-kept = Comes with the bot
war-button-types = Types
war-button-read-offer = Read { $type }
war-button-add-samples = Add one of each
war-button-new-type = New type
war-button-join = Add one to the war
war-button-copy = Make a copy
war-button-edit = Edit
war-button-remove = Remove
war-button-fix = Fix it
war-button-accept = Accept
war-button-decline = Decline
war-own-editor-title = A type of creature
war-own-editor-label = Its class
war-own-editor-hint = The class’s name is the type’s name. What it prints is what it says.
war-own-author = { $type } was invented by **{ $author }**.
war-own-offer = **{ $author }** offers this type. If you accept, a creature called **{ $name }** joins the war, and everyone can read the class and its comments.
war-own-joins = 👾 A new type joins the war: **{ $type }**, invented by **{ $author }**! Play with /war.
war-own-in-file = The class goes on. Read all of it in the file.
war-own-in-use = On the roster: { $names }.
war-own-next-war = The running war keeps the earlier version. This one applies from the next war, which /roster reset starts.
war-own-unchanged = { $type } is already just like this.
war-own-refused = That type was not saved
war-own-remove-title = Remove { $type }?
war-own-remove-effect = Its class would be gone from the list of types. Past wars stay as they are.
war-own-remove-may-end = That could end the running war, and it would cancel any open predictions.
war-own-gone = That type has been changed or removed. See the types with /roster type.
war-own-offer-closed = That offer is no longer open.
war-no-such-type = There is no type called { $name }.
war-see-types = See them all with /roster type.
war-own-of-exercise = { $type } is one of the four first types, which cannot be read or changed. See the others with /roster type.
war-own-name-or-file = Give a `name` or a `file`, but not both. A file’s class gives the type its name.
war-own-name-offered = A member has offered a type called { $type }. Answer that offer first with /roster type, or choose another name.
war-own-name-case = There is already a type called { $type }. To replace it, use the same capitals.
war-own-too-long = That class has { $count } characters, and a type may have { $limit }. Make it shorter.
war-types-full = This server has { $limit } types of its own, which is the most. Remove one with /roster type.
war-types-all-there = The roster already has a creature of each of these types. Play with /war.

## The shipped types. A menu shows these too, so each has at most 100 characters.

war-lore-Troll = A troll kills nobody, and shrugs off the first blow.
war-lore-Phoenix = A phoenix rises once from its ashes. From then on it can kill.
war-lore-Vampire = A vampire that has just killed escapes the next blow as a bat.
war-lore-Medusa = Medusa’s gaze is deadly, but she fears the shields of elves and knights.
war-lore-Hydra = A hydra bites once with each head, and each blow costs it one. It has two, or three from age 500.
war-lore-Knight = A knight has an elf’s shield, and fights anyone aged 18 or more.
war-lore-Ghost = A ghost must be found before it can be hit. It kills nobody, and hides again when it attacks.
war-lore-Unicorn = A unicorn’s horn is a genie’s wand. It spares elves, knights, genies and unicorns.

## Trials, stumbles and Why?

war-trial-kills = ⚔️ In trials it kills: { $types }.
war-trial-kills-all-but = ⚔️ In trials it kills every type but { $types }.
war-trial-kills-nobody = ⚔️ In trials, where nobody hits back, it kills nobody.
war-trial-falls = 🛡️ With no shield, it falls to a dragon’s first attack.
war-trial-not-kill = ⚠️ The method on line { $line } overrides nothing. The war calls `kill(MagicalCreature victim)`.
war-trial-not-die = ⚠️ The method on line { $line } overrides nothing. Attackers call `die()`.
war-trial-survives =
    { $count ->
        [one] 🛡️ With no shield, it survives { $count } attack by a dragon.
       *[other] 🛡️ With no shield, it survives { $count } attacks by a dragon.
    }
war-trial-survives-mostly = 🛡️ It survives { $count } attacks by a dragon, but it can fall at another age, or after it attacks.
war-trial-immortal = 🛡️ It survives all { $count } attacks by a dragon. So it counts as immortal, and cannot win by surviving.
war-stumble-threw = An attack threw { $exception }, so it was undone.
war-stumble-by-limit = An attack ran too long or did more than the war allows, so it was undone. Look for a loop that never ends.
war-stumble-by-self = An attacker died in its own attack, so that was undone. No creature can kill itself.
war-stumble-by-meddling = A victim changed although nobody called its `die()`, so the attack was undone.
war-stumble-by-text = An attack left more than 200 characters in a field, so it was undone.
war-why-lines = These lines of { $type } ran:

## The rules for a class. Each stands under the line that breaks it.

war-class-rule-one-class = A type is exactly one class, with nothing before or after it.
war-class-rule-name = Choose another name for the class: a friendly one of 2 to 24 letters or digits, beginning with a capital from A to Z.
war-class-rule-name-taken = The bot or Java already has a class of that name. Rename your class and its constructor.
war-class-rule-parent = A type must extend `MagicalCreature`, `Dragon`, `Elf`, `Genie` or `Goblin`, and cannot be abstract.
war-class-rule-constructor = A type needs a constructor that takes `(String name, String type, String color, int age)`, passes those four to `super`, and leaves the creature alive.
war-class-rule-field = A field must be an `int`, `long`, `double`, `char`, `boolean` or `String`, so that the war can keep it from move to move.
war-class-rule-static = Creatures share no state. Remove `static`, or make the field a `final` constant.
war-class-rule-chance = A type has no chance of its own, because the war brings the chance. Decide by a field, or by the victim.
war-class-rule-accessor = The war relies on the inherited getters and setters, so a type cannot have its own of that name. Override `kill`, `die` or `toString`.
war-class-rule-setter = The roster decides a creature’s name, type, color and age, and the war decides its wand and shield. Use a field of your own.
war-class-rule-protected = A dragon cannot be killed and a shield always holds, so their subclasses cannot call `setAlive`. Call `super.die()`.
war-class-rule-other = A creature changes another only by calling its `die()`. It may also use the other’s inherited getters.
war-class-rule-new = Only the roster makes creatures. Remove this `new`.
war-class-rule-identity = Compare these with `equals`. `==` asks whether they are one object, and the war keeps only their contents.

## Inventing a type, in the workshop

invent-button = Invent a creature
invent-title = Invent a creature
invent-how =
    Write a new type of creature for the class’s war. Try it in a private war, and offer it to staff when you like it.

    Pick a type to start from.
invent-menu = Start from a type
invent-replaces-draft = ⚠️ What you submit from here takes the place of your own class.
invent-change-it = Press the button to make it your own, or pick another type.
invent-button-start = Change it
invent-button-mine = My invention
invent-button-war = Private war
invent-button-another = Another war
invent-button-offer = Offer it
invent-button-withdraw = Withdraw offer
invent-button-again = Start again
invent-title-named = Your invention: { $type }
invent-title-broken = Your invention does not work yet
invent-next = Only you can see it. Try it in a private war, or offer it to staff for the class’s war.
invent-waiting = 📬 You have offered **{ $type }**. Staff will read it as it was then, and you will see their answer here.
invent-accepted = 🎉 Staff accepted { $names }.
invent-declined = Staff declined your last offer. You can change it and offer it again.
invent-offer-title = Offer it to staff
invent-offer-label = A name for its first creature
invent-offer-hint = If staff accept, the class can read your code and sees that you wrote it.
invent-no-draft = You have no invention yet. Start one from /workshop.
invent-not-working = Your class does not work as it is now. Edit it first.
invent-one-offer = You have already offered { $type }. Wait for an answer, or withdraw that offer.
invent-name-taken = The name { $type } is taken here. Rename your class and its constructor, and offer it again.
invent-creature-name-taken = The war already has a creature called { $name }. Offer it again with another name.
invent-war-title = A private war
invent-war-field = { $type } fought among { $count } sample creatures. These were its last moves:
invent-war-survived =
    { $kills ->
        [one] **{ $type } survived, with { $kills } kill.**
       *[other] **{ $type } survived, with { $kills } kills.**
    }
invent-war-fell = **{ $type } fell.** Kills: { $kills }. Creatures that fell before it: { $count }.
invent-war-champion = 👑 Champion: { $names }

## A member's export

export-heading-creature-classes = Types of creature that you offered
export-heading-invention-drafts = The type of creature that you are inventing
export-field-creature-classes-is-waiting = Waiting for staff
export-field-creature-name = Its first creature
export-field-is-declined = Last offer declined

## The staff log. These keys and their values' names are stored, so they never change.

log-type-added = Added the type { $type }.
log-type-replaced = Replaced the type { $type }.
log-type-removed = Removed the type { $type }. Creatures removed with it: { $count }.
log-type-accepted = Accepted the type { $type }.
log-type-declined = Declined the type { $type }.
log-roster-samples-added =
    { $count ->
        [one] Added { $count } sample creature of a new type.
       *[other] Added { $count } sample creatures of new types.
    }

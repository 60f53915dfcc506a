# Hunts, and the book of species. HP is health, and XP is experience.

## Commands. A description has at most 100 characters.

command-pet-hunt = Choose a wild creature to battle, and find new species
command-pet-species = Open the book of all species, with pictures

## On /today

pets-button-hunt = Hunt
pets-today-no-pet = **Hunt** · Get your first pet, and battle wild creatures with it.
pets-today =
    { $left ->
        [0] **Hunt** · You have used today’s energy. { $name } is at level { $level }.
       *[other] **Hunt** · Choose who { $name } battles. You have { $left } energy left.
    }

## The three opponents

pets-hunt-title = Hunt: choose an opponent
pets-hunt-adopted = 🎉 **{ $name }** is your first pet! A hunt uses 1 energy, and a win earns XP (experience).
pets-hunt-adopted-special = ✨ **{ $name }** is your first pet, and a special one! A hunt uses 1 energy, and a win earns XP (experience).
pets-hunt-changed = That button was old, so it used no energy.
pets-hunt-opponent = **{ $number }. { $name }** · level { $level }
pets-hunt-new = { $line } · new
pets-hunt-rare = { $line } · ⭐
pets-hunt-odds = **{ $chance }** chance of **{ $xp } XP**
# The pet's element does 4× damage to the opponent, or takes 4× from it.
pets-hunt-match-strong = { $odds } · advantage
pets-hunt-match-resisted = { $odds } · disadvantage
pets-hunt-unlocks = ⭐ Rare! Beat it, and you can adopt it.
pets-hunt-picture = Wild creatures: { $names }
pets-hunt-footer = Your pet: { $pet } · { $energy }
pets-hunt-too-strong = All three are strong for this pet. The next three will fit its level.
pets-button-fight = Fight { $number }
pets-button-hunt-rest = Play all { $count } for me
pets-button-hunt-some = Play { $count } for me
pets-hunt-menu = Hunt with another pet
# $tag is like "#2 Sparky".
pets-hunt-pet-choice = { $tag } · level { $level }
pets-hunt-pet-chances = Chances: { $chances }
# $when is like "in 5 hours".
pets-hunt-done = ⚡ You have used all of today’s energy. You get more { $when }.

## Results

pets-hunt-result-won = 🏆 **{ $name }** beats the wild { $wild }, with { $hp } HP left.
pets-hunt-result-lost = **{ $name }** loses to the wild { $wild }, which has { $hp } HP left. The chance to win was { $chance }. Your pet keeps all its XP.
pets-hunt-result-draw = 🤝 **{ $name }** and the wild { $wild } cannot beat each other, so it is a draw.
pets-hunts-title = You won { $wins } of { $count } hunts
pets-hunts-all-lost = Your pet keeps all its XP. You can adopt a stronger one.
pets-hunt-earned = ⭐ You can now adopt **{ $names }**.
pets-hunt-noted = 📖 New in your book: { $names }.
pets-button-next-hunt = Next hunt
pets-button-adopt-one = Adopt { $name }

## News for the class

pets-first-find = ⭐ **{ $owner }** is the first here to beat **{ $names }**!
pets-arrivals = 🐾 New in this week’s hunts: **{ $names }**.

## The book

pets-button-book = Species book
pets-book-title = Species: { $beaten } of { $total } beaten
pets-book-footer = Week { $week } · { $page }
pets-book-entry = **{ $number }. { $name }** · { $hp } HP · { $attack } attack
pets-book-status-free = { $element } · free to adopt
pets-book-status-beaten = { $element } · ✅ free to adopt
pets-book-status-earned = { $element } · ✅ yours to adopt
pets-book-status-roaming = { $element } · ⭐ beat it in a hunt first
pets-book-status-coming = { $element } · 🔒 arrives in week { $week }
pets-book-picture = The young and evolved forms of { $names }
pets-book-menu = Adopt one of these
pets-beat-it-first = { $name } lives only in the wild. To adopt it, first beat it with /pet hunt. To see when it arrives, use /pet species.
# The last suggestion of /pet adopt, when Discord has no room for the rest. Choosing it opens the book.
pets-species-more = … and more. Type a name, or choose this to see them all

## Warnings for staff who add species

pets-species-replacing =
    { $count ->
        [one] ⚠️ The bot already has a species called { $names }. Yours takes its place in this server. To get the bot’s species back, use /species remove.
       *[other] ⚠️ The bot already has species called { $names }. Yours take their place in this server. To get one of the bot’s species back, use /species remove.
    }
pets-species-too-weak =
    { $count ->
        [one] ⚠️ { $names } is too weak to evolve. It will almost never win a wild battle, so it will not reach level { $level }. Remove it with /species remove, and add it again with about 40 HP and 5 attack.
       *[other] ⚠️ { $names } are too weak to evolve. They will almost never win a wild battle, so they will not reach level { $level }. Give them about 40 HP and 5 attack, and use /species import again.
    }

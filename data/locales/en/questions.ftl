## What is asked, and the answers

asked-ask-output = What does this print?
asked-ask-line = Which line does not compile?
asked-answer-prints = { $output }
asked-answer-nothing = It prints nothing
asked-outcome-throws = It throws an exception
asked-outcome-refused = It does not compile
asked-outcome-compiles = Every line compiles
asked-answer-line = { $code } (line { $line })
asked-own-words = { $text }

## Why an answer is right or wrong

asked-truth-prints = The program runs to its end, and prints { $output }.
asked-truth-compiles = The compiler accepts every line.
asked-truth-throws = { $line } fails. { $cause }
asked-exception = It throws { $exception }.
asked-reason-cast = An object of { $from } does not have the type { $to }.
asked-reason-index = The length is { $length }, so there is no index { $index }.
asked-reason-null = It uses `null`, which is no object.
asked-reason-changed = The list changed while a for-each loop went through it.
asked-reason-message = Its message is { $message }.
asked-truth-refused = The compiler refuses { $line }. { $cause }
asked-not-line = { $code } is allowed. { $truth }
asked-not-refused = Every name here is known and every type fits, so it compiles. { $truth }
asked-not-throws = No exception stops this program. { $truth }
asked-not-run = The program never starts. { $truth }
asked-not-prints = Follow the lines one by one, in the order in which they run. { $truth }
asked-two-reasons = { $first } { $second }
asked-two-reasons-stopped = { $first } This answer misses a second rule too. { $second }

## Why a teacher's question is refused

asked-needs-topic = The question needs a topic. Add a line such as `// topic: overriding`.
asked-unknown-value = “{ $value }” cannot follow “// { $name }:”. Write { $choices }.
asked-set-twice = The file has “// { $name }:” twice, with different values. A file holds one question, so keep one.
asked-file-too-big = A question's file can have at most { $most } characters. Shorten it.
asked-code-too-big = A message cannot hold that much code. Shorten it to { $lines } lines and { $characters } characters.
asked-sentence-too-long = The text after “// { $name }:” can have at most { $most } characters. Shorten it.
asked-answer-too-long = A message cannot hold an answer of over { $most } characters. Shorten what the program prints, and each `// wrong:` line.
asked-cannot-run = The question cannot be run, because of line { $line }. { $cause }
asked-slip = Line { $line } does not compile. { $cause } If students are meant to find that, add `// ask: line`.
asked-unseen-class = Line { $line } uses a class of an exercise that the question does not show. Write the class in the file, or use the topic `war`, `pets` or `tiles`.
asked-luck-chance = The program uses chance, so it has no single right answer. Use fixed values.
asked-luck-hash = The program uses an object's default hash, which differs from run to run. Give its class a `toString()` or a `hashCode()`, or print its parts.
asked-prints-nothing = The program prints nothing, so there is nothing to ask. Add a `System.out.println` after the classes.
asked-wrong-is-right = “{ $output }” is what the program really prints. Remove that `// wrong:` line, or change the code.
asked-too-few-lines = There are too few good lines to choose from. Put each statement on a line of its own, and let only one be wrong.

## What a question on an exercise needs of classes that it does not show

asked-rule-war-family = `Dragon`, `Elf`, `Goblin` and `Genie` each extend `MagicalCreature` directly.
asked-rule-war-age = Every creature extends `MagicalCreature`, which keeps its last argument in a private `age`, with `getAge` and `setAge`.
asked-rule-war-die = In `MagicalCreature`, `getAlive()` gives a private `alive`, which is true until its `die()` runs. Count only what the code shown prints.
asked-rule-war-kill = A `Dragon` of 40 or more kills by calling its victim's `die()`. The `die()` of `MagicalCreature` makes `getAlive()` false. Count only what the code shown prints.
asked-rule-war-text = The `toString()` of `MagicalCreature` has the name. `Dragon` overrides it to add “I breathe fire”.
asked-rule-pets-family = `CuteCreature` has `attack`. Its subclass `EvolvableCuteCreature` adds `elementalAttack`. Both constructors take five arguments, as shown.
asked-rule-pets-level = In `CuteCreature`, `gainXp` calls `levelUp()` once for each level gained. Level 2 needs 250 XP in all, and level 3 needs 550. Count only what the code shown prints.
asked-rule-pets-text = The `toString()` of a `CuteCreature` has its first argument, and “HP: 9/9” if the second is 9. `takeDamage(int)` lowers the first of those numbers. Count only what the code shown prints.
asked-rule-tiles-family = `CircleTile` and `BambooTile` extend `RankTile`. `FlowerTile` and `Bamboo1Tile` extend `PictureTile`. Those two parents extend `Tile`.
asked-rule-tiles-match = `matches(Tile)` in `Tile` asks for exactly the same class. `RankTile`, the parent of circles and bamboos, overrides it to ask for the same rank too.
asked-rule-tiles-picture = The `toString()` of a `PictureTile` is its name. Its subclass `Bamboo1Tile` has the name “Sparrow”, and overrides `toString()` with “Bamboo 1”.

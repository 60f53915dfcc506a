## What is asked, and the answers

asked-ask-output = 这段代码输出什么？
asked-ask-line = 哪一行无法编译？
asked-answer-prints = { $output }
asked-answer-nothing = 什么都不输出
asked-outcome-throws = 会抛出异常
asked-outcome-refused = 无法编译
asked-outcome-compiles = 每一行都能编译
asked-answer-line = { $code }（第 { $line } 行）
asked-own-words = { $text }

## Why an answer is right or wrong

asked-truth-prints = 程序运行到结束，输出 { $output }。
asked-truth-compiles = 编译器接受每一行。
asked-truth-throws = { $line } 出错了。{ $cause }
asked-exception = 它抛出 { $exception }。
asked-reason-cast = { $from } 的对象不属于 { $to } 类型。
asked-reason-index = 长度是 { $length }，所以没有下标 { $index }。
asked-reason-null = 它用到了 `null`，而那不是对象。
asked-reason-changed = for-each 循环遍历列表时，列表被改动了。
asked-reason-message = 异常信息是 { $message }。
asked-truth-refused = 编译器拒绝 { $line }。{ $cause }
asked-not-line = { $code } 是允许的。{ $truth }
asked-not-refused = 这里每个名字都存在，每个类型都匹配，所以能编译。{ $truth }
asked-not-throws = 没有异常让这个程序停下。{ $truth }
asked-not-run = 程序根本不会启动。{ $truth }
asked-not-prints = 按执行顺序一行一行地跟踪。{ $truth }
asked-two-reasons = { $first }{ $second }
asked-two-reasons-stopped = { $first }这个答案还忽略了另一条规则。{ $second }

## Why a teacher's question is refused

asked-needs-topic = 题目需要一个主题。请加上一行，例如 `// topic: overriding`。
asked-unknown-value = “// { $name }:”后面不能写“{ $value }”。请写 { $choices }。
asked-set-twice = 文件里有两处“// { $name }:”，且值不同。一个文件只放一道题，请只留一处。
asked-file-too-big = 题目文件最多 { $most } 个字符。请缩短。
asked-code-too-big = 一条消息放不下这么多代码。请缩短到 { $lines } 行、{ $characters } 个字符以内。
asked-sentence-too-long = “// { $name }:”后面的文字最多 { $most } 个字符。请缩短。
asked-answer-too-long = 一条消息放不下超过 { $most } 个字符的答案。请缩短程序的输出和每一行 `// wrong:`。
asked-cannot-run = 由于第 { $line } 行，这道题无法运行。{ $cause }
asked-slip = 第 { $line } 行无法编译。{ $cause }如果这正是要学生找的错误，请加上 `// ask: line`。
asked-unseen-class = 第 { $line } 行用到了题目没有展示的练习类。请把这个类写进文件，或使用主题 `war`、`pets` 或 `tiles`。
asked-luck-chance = 程序用到了随机数，所以没有唯一的正确答案。请使用固定的值。
asked-luck-hash = 程序用到了对象的默认哈希值，它每次运行都不同。请给这个类写 `toString()` 或 `hashCode()`，或者输出它的各个部分。
asked-prints-nothing = 程序什么都不输出，所以没有可问的。请在类后面加一个 `System.out.println`。
asked-wrong-is-right = “{ $output }”正是程序实际的输出。请删掉那一行 `// wrong:`，或修改代码。
asked-too-few-lines = 可供选择的正确行太少。请每条语句单独一行，并且只让一行出错。

## What a question on an exercise needs of classes that it does not show

asked-rule-war-family = `Dragon`、`Elf`、`Goblin` 和 `Genie` 都直接继承 `MagicalCreature`。
asked-rule-war-age = 每种生物都继承 `MagicalCreature`，它把最后一个参数存在私有的 `age` 里，并提供 `getAge` 和 `setAge`。
asked-rule-war-die = 在 `MagicalCreature` 中，`getAlive()` 返回私有的 `alive`，它在该类的 `die()` 运行之前为真。只算所示代码的输出。
asked-rule-war-kill = 40 岁及以上的 `Dragon` 通过调用受害者的 `die()` 来击杀。`MagicalCreature` 的 `die()` 让 `getAlive()` 变为假。只算所示代码的输出。
asked-rule-war-text = `MagicalCreature` 的 `toString()` 含有名字。`Dragon` 重写了它，加上“I breathe fire”。
asked-rule-pets-family = `CuteCreature` 有 `attack`。子类 `EvolvableCuteCreature` 增加了 `elementalAttack`。两者的构造器都接收五个参数，如代码所示。
asked-rule-pets-level = 在 `CuteCreature` 中，每升一级，`gainXp` 就调用一次 `levelUp()`。2 级共需 250 XP，3 级共需 550。只算所示代码的输出。
asked-rule-pets-text = `CuteCreature` 的 `toString()` 含有第一个参数；第二个参数为 9 时还含有“HP: 9/9”。`takeDamage(int)` 会降低前一个数。只算所示代码的输出。
asked-rule-tiles-family = `CircleTile` 和 `BambooTile` 继承 `RankTile`。`FlowerTile` 和 `Bamboo1Tile` 继承 `PictureTile`。这两个父类都继承 `Tile`。
asked-rule-tiles-match = `Tile` 的 `matches(Tile)` 要求类完全相同。筒子和条子的父类 `RankTile` 重写了它，还要求点数相同。
asked-rule-tiles-picture = `PictureTile` 的 `toString()` 就是它的名字。子类 `Bamboo1Tile` 的名字是“Sparrow”，并把 `toString()` 重写为“Bamboo 1”。

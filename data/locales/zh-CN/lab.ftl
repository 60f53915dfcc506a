### Simplified Chinese. Written by a language model, and not reviewed.

command-lab = 运行 Java，看看哪些方法被执行
command-lab-java = 输入几行 Java，看看打印什么、哪些方法被执行
    .file = 要运行的 .java 文件。不填则直接输入
command-lab-war = 让一个生物攻击另一个，看看哪些方法会执行
    .attacker = 例如 dragon 25、genie with a wand，或名册里的名字
    .victim = 例如 elf with a shield、goblin 或 itself（它自己）
command-lab-pets = 看看宠物攻击或升级时哪些方法会执行
    .attacker = 任意物种加等级，例如 Ashkit 20
    .target = 另一只宠物，例如 Kelpup 20。不填则查看最近一次升级

lab-choice-adult-dragon = 成年龙
lab-choice-young-dragon = 幼龙
lab-choice-elf-shield = 有盾牌的精灵
lab-choice-elf-no-shield = 没有盾牌的精灵
lab-choice-genie-wand = 有魔杖的灯神
lab-choice-genie-no-wand = 没有魔杖的灯神
lab-choice-goblin = 哥布林
lab-choice-itself = 它自己

lab-war-example = 试试“龙 25”、“有盾牌的精灵”、“没有魔杖的灯神”、“哥布林”，或 /creatures 里的名字。
lab-no-creature = { $typed } 不是生物类型，也无法确定是名册里的哪一个生物。
lab-no-creature-guess = { $typed } 不是生物类型，也无法确定是名册里的哪一个生物。你是指 { $guess } 吗？
lab-unknown-word = 实验室不认识 { $word } 这个词。
lab-not-one-creature = 实验室无法确定 { $typed } 的意思。类型、年龄、魔杖或盾牌最多各写一个。
lab-cannot-have-shield = 只有精灵能拿盾牌。试试“有盾牌的精灵”。
lab-cannot-have-wand = 只有灯神能拿魔杖。试试“有魔杖的灯神”。
lab-itself-attacks = 只有被攻击者可以是“它自己”。试试攻击者填“龙”，被攻击者填“它自己”。
lab-pets-example = 试试物种加等级，例如 `Ashkit 20`。物种可以自己编。
lab-no-species = 缺少物种的名字。
lab-not-a-species = { $name } 不是这里的物种，而自编物种的名字只能是一个词。想要某种元素的任意宠物，请输入“水 20”。
lab-no-first-letter = { $name } 不是以 A 到 Z 的字母开头，所以按练习的规则它没有元素。
lab-pet-itself = 宠物不能攻击自己。请写出物种和等级，例如 `Kelpup 20`。
lab-only-staff-show = 只有管理员能向全班展示实验室。如果你是助教，请先运行 /class lab。
lab-change = 改一处试试…
lab-pet-at-level = { $name }，{ $level } 级

lab-printed = 输出
lab-printed-nothing = 没有打印任何内容。要查看某个值，请写 `System.out.println(x);`。
lab-edit-java = 编辑 Java
lab-show = 展示给全班
lab-try-swap = 互换

lab-war-dies = { $attacker } 杀死了 { $victim }
lab-war-lives = { $victim } 还活着
lab-war-no-house-rule = 本服务器没有开启附加规则“哥布林捕猎”，所以哥布林只是在吹牛。
lab-rule-fell = 攻击者可以击杀，所以它调用了被攻击者的 `die()`。被攻击者没有任何保护。
lab-rule-no-license = 精灵和哥布林没有重写 `kill()`。它们从 `MagicalCreature` 继承这个方法，而它总是拒绝击杀。
lab-rule-self = 任何生物都不能杀死自己，所以不会调用 `die()`。
lab-rule-too-young = 不满 { $age } 岁的龙不能击杀。它自己的 `kill()` 会先检查年龄，所以不会调用 `die()`。
lab-rule-immortal = `Dragon` 重写了 `die()` 并且总是拒绝死亡，所以 `MagicalCreature.die()` 不会执行。
lab-rule-shield = `Elf` 重写了 `die()`。有盾牌时它拒绝死亡，所以 `MagicalCreature.die()` 不会执行。
lab-rule-no-wand = 灯神需要魔杖。它自己的 `kill()` 会先检查这一点，所以不会调用 `die()`。
lab-rule-fellow-genie = 灯神从不杀死别的灯神。它自己的 `kill()` 会检查被攻击者的类，所以不会调用 `die()`。
lab-try-age = { $age } 岁
lab-try-wand = 有魔杖
lab-try-no-wand = 没有魔杖
lab-try-shield = 有盾牌
lab-try-no-shield = 没有盾牌
lab-try-victim =
    { $type ->
        [Dragon] 攻击龙
        [Elf] 攻击精灵
        [Genie] 攻击灯神
       *[Goblin] 攻击哥布林
    }

lab-element-fire = 火
lab-element-water = 水
lab-element-air = 风
lab-element-earth = 土
lab-made-up = 物种 { $names } 是实验室编的。
lab-own-element = 首字母决定元素，所以 { $name } 在 Java 里叫 { $other }。

lab-level-up = { $name } 升到了 { $level } 级
lab-first-level-up = 1 级的宠物还没升过级，所以这里展示它的第一次升级。
lab-never-evolves = 它是普通的 `CuteCreature`，所以永远不会进化。
lab-evolves-later = 在 { $level } 级之前，它自己的 `levelUp()` 除了 `super.levelUp()` 之外不做别的事。
lab-evolved-before = 它在 { $level } 级时已经进化。进化只有一次，所以现在它自己的 `levelUp()` 除了 `super.levelUp()` 之外不做别的事。
lab-evolves-now = 它进化了，现在的元素是**{ $element }**。它自己的 `levelUp()` 先调用 `super.levelUp()` 获得常规提升，再加上进化加成。
lab-try-level = { $level } 级
lab-try-attack = 攻击宠物

lab-attack-deals = { $name } 造成 { $damage } 点伤害
lab-attack-misses = { $name } 没有命中
lab-attack-refused = { $name } 还不能使用元素攻击
lab-too-early = 宠物在 { $level } 级之前没有元素，所以 `elementalAttack()` 拒绝攻击，什么都不会改变。
lab-no-elemental-yet = { $name } 在 { $level } 级之前没有元素攻击，所以这是一次普通攻击。
lab-no-elemental-ever = { $name } 只是普通的 `CuteCreature`，没有 `elementalAttack()`。
lab-effect-strong = **{ $own }**攻击**{ $other }**，造成 4 倍攻击力的伤害。
lab-effect-resisted = **{ $own }**攻击**{ $other }**，造成四分之一攻击力的伤害，向下取整。
lab-effect-neutral = **{ $own }**攻击**{ $other }**，伤害等于攻击力。
lab-effect-immune = **{ $own }**攻击**{ $other }**不造成伤害，因为元素相同。
lab-no-element = { $name } 没有元素，所以元素攻击的伤害等于攻击力。
lab-chance = 结果由运气决定：75% 命中，5% 造成双倍伤害，20% 落空。
lab-try-again = 再攻击一次
lab-faints = { $target } 昏倒了，所以 { $attacker } 获得它的 XP 价值：{ $xp }。
lab-try-element = 对战{ $element }系
lab-try-regular = 普通攻击
lab-try-elemental = 元素攻击
lab-try-attacker-level = 攻击者 { $level } 级


## A member's own program

lab-editor-title = Java 实验室
lab-editor-label = 你的 Java 代码
lab-editor-hint = 先写类，再写语句。不需要 main。
lab-edit = 编辑
lab-end-finished = ✅ 运行完毕
lab-end-threw = 💥 因异常而停止
lab-end-compile-error = ❌ 无法编译
lab-end-unsupported = 🚧 实验室无法运行这段代码
lab-end-limit = ⏱️ 超出了限制
lab-too-long-to-edit = 这个程序太长，无法在 Discord 中编辑。请修改文件后用 /lab java 重新发送。
lab-program-gone = 这个程序已不再保留。实验室只保留每位成员最近的 { $most } 个程序，为期 { $days } 天。要写新的，请使用 /lab java。
export-heading-lab-programs = 你在实验室运行过的 Java 代码
export-field-ran-at = 运行时间
export-field-code = Java 代码
lab-war-house-rule = 附加规则“哥布林捕猎”已开启，所以 `Goblin` 重写了 `kill()`。
lab-war-only-elves = 在本服务器哥布林会狩猎，但只猎精灵。对其他目标，`Goblin.kill()` 会调用父类的方法，而它总是拒绝。
command-class-lab = 向全班展示实验室的示例或你自己的 Java
log-lab-showing = 开始向全班展示实验室。
lab-showing-for = 接下来的 { $hours } 小时内，你可以向全班展示实验室。
lab-showing = 从下面开始，或用 /lab war、/lab pets 输入你自己的例子。你会先看到结果，按**展示给全班**才会发到本频道，暂停期间也可以。
lab-open-java = 写 Java
lab-open-war = 战争示例
lab-open-pets = 宠物示例

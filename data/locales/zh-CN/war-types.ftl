## /roster type

command-roster-type =
    查看生物类型、添加自己的类型，并回复成员的提议
    .name = 要查看、编辑或移除的类型
    .file = 含有一个类的文件，用来添加或替换类型
war-types-title = 生物类型
war-types-shipped = 除了最初的四种生物，名册里还可以有这些：
war-types-own = **你们自己的（{ $count }/{ $limit }）：**{ $names }
war-types-none = 你可以添加自己的类型。每种都是一个简短的 Java 类。
war-types-offered = 📬 **成员的提议：**{ $names }。在下方选一个来查看。
war-types-reminder = 📬 成员提议了 { $count } 种新的生物类型。用 /roster type 查看。
war-types-menu = 查看一种类型
war-standing-offered = 成员的提议
war-standing-listed = 本服务器自己的
war-standing-kept = 机器人自带
war-button-types = 类型
war-button-read-offer = 查看 { $type }
war-button-add-samples = 每种各加一个
war-button-new-type = 新类型
war-button-join = 加一个到大战
war-button-copy = 复制一份
war-button-edit = 编辑
war-button-remove = 移除
war-button-fix = 修改
war-button-accept = 接受
war-button-decline = 拒绝
war-own-editor-title = 生物类型
war-own-editor-label = 它的类
war-own-editor-hint = 类名就是类型名。它打印的内容就是它说的话。
war-own-author = { $type } 由 **{ $author }** 发明。
war-own-offer = **{ $author }** 提议了这种类型。如果你接受，名叫 **{ $name }** 的生物会加入大战，所有人都能看到这个类及其注释。
war-own-joins = 👾 新类型加入大战：**{ $type }**，由 **{ $author }** 发明！用 /war 来玩。
war-own-in-file = 这个类还没完。请在文件中阅读全文。
war-own-in-use = 名册中有：{ $names }。
war-own-next-war = 当前的大战仍用旧版本。新版本从下一场开始生效，可用 /roster reset 开始下一场。
war-own-unchanged = { $type } 已经是这样了。
war-own-refused = 这种类型没有保存
war-own-remove-title = 要移除 { $type } 吗？
war-own-remove-effect = 它的类会从类型列表中消失。以往的大战保持不变。
war-own-remove-may-end = 这可能结束当前的大战，并会取消未结算的预测。
war-own-gone = 这种类型已被修改或移除。用 /roster type 查看类型。
war-own-offer-closed = 这个提议已经结束了。
war-no-such-type = 没有叫 { $name } 的类型。
war-see-types = 用 /roster type 查看全部。
war-own-of-exercise = { $type } 是最初的四种类型之一，不能查看或修改。用 /roster type 查看其他类型。
war-own-name-or-file = 请只给出 `name` 或 `file` 之一。文件中的类名就是类型名。
war-own-name-offered = 有成员提议了名叫 { $type } 的类型。请先用 /roster type 回复，或换一个名字。
war-own-name-case = 已经有名叫 { $type } 的类型。要替换它，大小写必须一致。
war-own-too-long = 这个类有 { $count } 个字符，而一种类型最多 { $limit } 个。请缩短。
war-types-full = 本服务器已有 { $limit } 种自己的类型，已达上限。用 /roster type 移除一种。
war-types-all-there = 名册里每种类型都已经有生物了。用 /war 来玩。

## The shipped types. A menu shows these too, so each has at most 100 characters.

war-lore-Troll = 巨魔不会杀死谁，并且能扛住第一击。
war-lore-Phoenix = 凤凰能浴火重生一次，此后便能击杀。
war-lore-Vampire = 吸血鬼击杀之后，能化作蝙蝠躲过下一击。
war-lore-Medusa = 美杜莎的目光致命，但她害怕精灵和骑士的盾。
war-lore-Hydra = 九头蛇每个头咬一次，每挨一击少一个头。它有两个头，满 500 岁有三个。
war-lore-Knight = 骑士有精灵的盾，只和年满 18 岁的对手战斗。
war-lore-Ghost = 幽灵要先被找到才会被击中。它不会杀死谁，进攻时会再次隐身。
war-lore-Unicorn = 独角兽的角就是魔杖。它会放过精灵、骑士、灯神和独角兽。

## Trials, stumbles and Why?

war-trial-kills = ⚔️ 试炼中它能杀死：{ $types }。
war-trial-kills-all-but = ⚔️ 试炼中除了 { $types }，它都能杀死。
war-trial-kills-nobody = ⚔️ 在无人还击的试炼中，它没有杀死谁。
war-trial-falls = 🛡️ 没有盾牌时，它会在龙的第一次攻击中倒下。
war-trial-not-kill = ⚠️ 第 { $line } 行的方法没有重写任何方法。战争调用的是 `kill(MagicalCreature victim)`。
war-trial-not-die = ⚠️ 第 { $line } 行的方法没有重写任何方法。攻击者调用的是 `die()`。
war-trial-survives = 🛡️ 没有盾时，它能挺过龙的 { $count } 次攻击。
war-trial-survives-mostly = 🛡️ 它能挺过龙的 { $count } 次攻击，但换个年龄或在进攻之后可能倒下。
war-trial-immortal = 🛡️ 它挺过了龙的全部 { $count } 次攻击，因此算作不死，不能靠幸存夺冠。
war-stumble-threw = 一次攻击抛出了 { $exception }，因此被撤销。
war-stumble-by-limit = 一次攻击运行太久或超出了限制，因此被撤销。看看有没有死循环。
war-stumble-by-self = 攻击者死于自己的攻击，因此被撤销。生物不能杀死自己。
war-stumble-by-meddling = 没有谁调用对方的 `die()`，对方却变了，因此攻击被撤销。
war-stumble-by-text = 一次攻击在字段里留下了超过 200 个字符，因此被撤销。
war-why-lines = { $type } 的这些行运行了：

## The rules for a class. Each stands under the line that breaks it.

war-class-rule-one-class = 一种类型正好是一个类，前后不能有别的内容。
war-class-rule-name = 请给类换个名字：要友善，由 2 到 24 个英文字母或数字组成，以大写字母开头。
war-class-rule-name-taken = 机器人或 Java 已有同名的类。请给你的类和构造方法改名。
war-class-rule-parent = 类型必须继承 `MagicalCreature`、`Dragon`、`Elf`、`Genie` 或 `Goblin`，且不能是抽象类。
war-class-rule-constructor = 类型需要一个构造方法，接收 `(String name, String type, String color, int age)`，把这四个值传给 `super`，并让生物保持存活。
war-class-rule-field = 字段必须是 `int`、`long`、`double`、`char`、`boolean` 或 `String`，大战才能在各步之间保存它。
war-class-rule-static = 生物之间不共享状态。去掉 `static`，或把字段改成 `final` 常量。
war-class-rule-chance = 类型不能自带随机性，随机由大战提供。请根据字段或对手来决定。
war-class-rule-accessor = 大战依赖继承来的 getter 和 setter，所以类型不能有同名的方法。请重写 `kill`、`die` 或 `toString`。
war-class-rule-setter = 名字、类型、颜色和年龄由名册决定，魔杖和盾由大战决定。请使用你自己的字段。
war-class-rule-protected = 龙杀不死，盾也总是有效，所以它们的子类不能调用 `setAlive`。请调用 `super.die()`。
war-class-rule-other = 生物只能通过调用对方的 `die()` 来改变对方。也可以使用对方继承来的 getter。
war-class-rule-new = 只有名册能创建生物。请去掉这个 `new`。
war-class-rule-identity = 请用 `equals` 比较。`==` 问的是它们是否为同一个对象，而大战只保存内容。

## Inventing a type, in the workshop

invent-button = 发明生物
invent-title = 发明一种生物
invent-how =
    为班级的大战写一种新生物。先在私人大战里试试，满意后再提交给管理员。

    选一种类型作为起点。
invent-menu = 选一种类型作为起点
invent-replaces-draft = ⚠️ 从这里提交的内容会取代你自己的类。
invent-change-it = 按下面的按钮把它改成你自己的，或另选一种类型。
invent-button-start = 改写它
invent-button-mine = 我的发明
invent-button-war = 私人大战
invent-button-another = 再来一场
invent-button-offer = 提交提议
invent-button-withdraw = 撤回提议
invent-button-again = 重新开始
invent-title-named = 你的发明：{ $type }
invent-title-broken = 你的发明还不能运行
invent-next = 只有你能看到。可以在私人大战里试试，或提交给管理员，加入班级的大战。
invent-waiting = 📬 你已提议 **{ $type }**。管理员会查看提交时的版本，回复会显示在这里。
invent-accepted = 🎉 管理员接受了 { $names }。
invent-declined = 管理员拒绝了你上次的提议。你可以修改后再提交。
invent-offer-title = 提交给管理员
invent-offer-label = 给第一个生物起个名字
invent-offer-hint = 如果管理员接受，全班都能看到你的代码和你的名字。
invent-no-draft = 你还没有发明。从 /workshop 开始吧。
invent-not-working = 你的类现在还不能运行。请先编辑。
invent-one-offer = 你已经提议了 { $type }。请等待回复，或撤回那个提议。
invent-name-taken = { $type } 这个名字已被占用。请给类和构造方法改名后再提交。
invent-creature-name-taken = 战争中已经有叫 { $name } 的生物了。请换一个名字再提交。
invent-war-title = 私人大战
invent-war-field = { $type } 与 { $count } 个示例生物交战。这是它最后的几步：
invent-war-survived = **{ $type } 活了下来，击杀 { $kills } 次。**
invent-war-fell = **{ $type } 倒下了。**击杀：{ $kills }。比它先倒下的生物：{ $count }。
invent-war-champion = 👑 冠军：{ $names }

## A member's export

export-heading-creature-classes = 你提议的生物类型
export-heading-invention-drafts = 你正在发明的生物类型
export-field-creature-classes-is-waiting = 等待管理员回复
export-field-creature-name = 第一个生物
export-field-is-declined = 上次提议被拒绝

## The staff log. These keys and their values' names are stored, so they never change.

log-type-added = 添加了类型 { $type }。
log-type-replaced = 替换了类型 { $type }。
log-type-removed = 移除了类型 { $type }。随之移除的生物：{ $count }。
log-type-accepted = 接受了类型 { $type }。
log-type-declined = 拒绝了类型 { $type }。
log-roster-samples-added = 添加了 { $count } 个新类型的示例生物。

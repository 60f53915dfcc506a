### Simplified Chinese. Written by a language model, and not reviewed.

command-war = 进行生物大战
    .moves = 要走多少步。不填则一直走到有生物倒下
    .gear = 是否给魔杖或盾牌：抛硬币（fate）、由你决定（ask）、总是给（always）或从不给（never）
command-creatures = 查看哪些生物还活着
    .name = 生物的名字，用来查看它的卡片
command-predict = 猜猜下一个被击败的生物，赢取积分
    .creature = 你的预测。不填则从菜单中选择
command-roster = 选择参加大战的生物
command-roster-add = 给正在进行的大战添加一个生物
    .name = 不能和其他生物重名
    .type = 它的类
    .color = 任意颜色
    .age = 它的年龄。龙年满 40 岁才能击杀
command-roster-edit = 立即修改一个生物
    .name = 哪个生物
    .new-name = 它的新名字
    .type = 它的类
    .color = 任意颜色
    .age = 它的年龄。龙年满 40 岁才能击杀
command-roster-remove = 立即移除一个生物
    .name = 哪个生物
command-roster-import = 从文件添加生物（name,type,color,age）。如果还有示例生物，会移除它们并开始新的大战
    .file = 不超过 1 MB 的 .txt、.csv、.tsv 或 .xlsx 文件
    .mode = 按名字合并（默认），或全部替换
command-roster-export = 下载 CSV 格式的名册
command-roster-reset = 复活所有生物，开始新的大战
    .seed = 随机种子，用来固定随机结果。名册和种子相同，大战就相同

game-war = 大战
war-record-predictions = 预测正确 { $count } 次

war-name = 第 { $war } 场大战
war-type-Dragon = 龙
war-type-Elf = 精灵
war-type-Genie = 灯神
war-type-Goblin = 哥布林
war-type-Troll = 巨魔
war-type-Phoenix = 凤凰
war-type-Vampire = 吸血鬼
war-type-Medusa = 美杜莎
war-type-Hydra = 九头蛇
war-type-Knight = 骑士
war-type-Ghost = 幽灵
war-type-Unicorn = 独角兽

war-button-past-wars = 往届大战
war-button-play = 公开走 5 步
war-button-all-creatures = 全部生物
war-button-play-until = 公开走到有生物倒下
war-button-download = 下载
war-button-give = 给
war-button-refuse = 不给
war-button-coin = 抛硬币决定
war-button-more = 再走 5 步
war-button-until = 直到有生物倒下
war-button-why = 为什么？
war-button-remove-samples = 移除示例
war-button-start-new = 开始新的大战
war-button-new = 新的大战
war-button-details = 详情
war-button-back = 返回
war-button-record = 战报
war-button-rules = 规则
war-button-predict = 预测

war-fighter = { $icon } **{ $name }**
war-with-wand = { $creature }（有魔杖）
war-without-wand = { $creature }（无魔杖）
war-with-shield = { $creature }（有盾牌）
war-without-shield = { $creature }（无盾牌）
war-attack = `{ $move }` { $attacker } 攻击 { $victim }。
war-move-falls = 💥 **{ $victim } 倒下了！**
war-move-is-blocked = 被挡住了。
war-move-is-failed = 攻击失败。
war-move-is-stumbled = 🌀 绊了一下！什么都没变。
war-moves-untold = 另有 { $count } 步，见**为什么？**

war-lead-nobody = **这次没有谁倒下。**
war-lead-one = 💥 **{ $attacker } 击败了 { $victim }！**
war-lead-several = 💥 **{ $count } 个生物倒下了：**{ $names }。
war-speech = { $icon } *“{ $words }”*
war-champion = 👑 { $names } 是第 { $war } 场大战的冠军！（共 { $count } 位）
war-champion-picture = 冠军 { $name }（{ $type }）头戴王冠，两旁是先倒下的生物。
war-end-standing = 经过 { $moves } 步，幸存者之间谁也无法击败谁。
war-end-last-to-fall = 经过 { $moves } 步，只剩下无法被击败的生物。其余生物中，{ $name } 坚持得最久。
war-end-truce = 太久没有谁倒下，幸存者在 { $moves } 步之后休战了。
war-predict-placed-unknown = 你预测下一个倒下的是 **{ $name }**。大战中有新类型，概率无法得知，所以每个选择的积分都一样。
war-odds-unknown = 概率未知 · { $points } 积分

war-title-begins = 第 { $war } 场大战开始
war-title-move = 第 { $war } 场大战 · 第 { $move } 步
war-title-moves = 第 { $war } 场大战 · 第 { $first } 至 { $last } 步
war-title-over = 第 { $war } 场大战结束
war-title-impossible = 无法开战
war-all-alive = 所有生物都活着。
war-how-it-works = 每一步都会随机有一个生物攻击另一个。倒下的生物退出大战。
war-first-rule = 生物会随机互相攻击。
war-rules-types = 龙永远不会倒下，满 { $age } 岁才能击杀。灯神有魔杖才能击杀。盾牌能保护精灵。是否给魔杖或盾牌由抛硬币决定。
war-rules-end = 再没有谁会倒下时，可被击败的幸存者中击杀最多的是冠军；如果没有，则是最后倒下的那个。
war-rules-predict = 预测下一个倒下的是谁可以得积分。越不可能的选择得分越多，猜错没有损失。
war-played-by = 由 { $name } 操作
war-played-with = 由 { $name } 操作 · { $gear }
war-gear-ask = 由玩家决定是否给魔杖或盾牌
war-gear-always = 总是给魔杖和盾牌
war-gear-never = 从不给魔杖和盾牌
war-end-over =
    { $survivors ->
        [1] 🏆 经过 { $moves } 步，只剩下一个幸存者，它获胜了。
       *[other] 🏆 经过 { $moves } 步，幸存者之间谁也无法击败谁。它们共同获胜。
    }
war-end-all-shields = 使用 `gear:always` 时不会有生物倒下，因为只剩精灵还能被击败，而它们都会有盾牌。请按下方第一个按钮，改为抛硬币决定。
war-end-no-wands = 使用 `gear:never` 时不会有生物倒下，因为灯神都不会有魔杖。请按下方第一个按钮，改为抛硬币决定。
war-end-nobody-fell = 走了 { $count } 步也没有生物被击败，一次最多只能走这么多步。你可以接着再走。
war-end-daily-limit = 这是你今天在大战中的最后一步。其他人还可以继续玩。
war-too-few = 大战需要两个生物，而这份名册里{ $count ->
        [0] 一个也没有
       *[other] 只有一个
    }。管理员可以用 /roster add 或 /roster import 添加。
war-no-kill-possible = 这份名册里谁也杀不了谁。大战需要一个攻击者（灯神，或年满 { $age } 岁的龙）和一个被攻击者（精灵或哥布林）。管理员可以用 /roster add 添加。

war-survivors = 幸存者（{ $count }/{ $total }）
war-survivors-more = ……还有 { $count } 个，见**详情**。
war-creature-line =
    { $kills ->
        [0] { $type }
       *[other] { $type } · { $kills } 次击杀
    }
war-winners-survived = 除龙以外的幸存者
war-winners-last-to-fall = 最后倒下
war-winners-most-kills = 击杀最多
war-winners-killers = { $names }（击杀 { $kills } 次）

war-question-attack = ❓ { $attacker } 即将攻击 { $victim }。
war-question-wand = **要给 { $name } 魔杖吗？**灯神有魔杖才能击杀。
war-question-shield = **要给 { $name } 盾牌吗？**它能挡住所有攻击者。
war-question-who = 由 **{ $name }** 决定。从 { $time }（{ $wait }）起，任何人都可以回答。
war-question-over = 这个问题已经结束。用 /war 继续玩吧。
war-question-not-yours = { $name } 有一分钟时间决定是否给魔杖或盾牌。之后任何人都可以回答。

war-is-over = 第 { $war } 场大战已经结束。用 /war 玩新的一场吧。
war-already-running = 已经有一场大战在进行。用 /war 来玩吧。
war-coin-required = 其他玩家还有未揭晓的预测，所以在有生物倒下之前，都抛硬币决定是否给魔杖或盾牌。请使用 /war，不要填 `gear` 选项。
war-no-moves-left = 你今天在大战中的 { $count } 步已经走完。别人玩的时候，你仍然可以使用 /predict。

war-why-title = 为什么会这样
war-why-lab = 想看 Java 代码和执行的每个方法，可以用 /lab war 试试任意一次攻击。
war-why-fell = 💥 **被攻击者倒下了。**`{ $attackerType }.kill()` 调用被攻击者的 `die()`。`{ $victimType }` 没有防御。它继承了 `MagicalCreature.die()`，这个方法把 `alive` 设为 false。
war-why-fell-no-shield = 💥 **被攻击者倒下了。**`{ $attackerType }.kill()` 调用被攻击者的 `die()`。精灵没有盾牌，所以 `Elf.die()` 调用 `MagicalCreature.die()`，后者把 `alive` 设为 false。
war-why-no-license = **攻击失败。**精灵和哥布林不能击杀。`{ $attackerType }` 使用的是 `MagicalCreature.kill()`，它总是拒绝击杀。
war-why-too-young = **攻击失败。**不满 { $age } 岁的龙不能击杀。`Dragon.kill()` 重写了 `MagicalCreature.kill()`，会先检查年龄。
war-why-rule-no-wand = **攻击失败。**灯神需要魔杖。`Genie.kill()` 重写了 `MagicalCreature.kill()`，会先检查有没有魔杖。
war-why-rule-fellow-genie = **攻击失败。**灯神从不杀死别的灯神。`Genie.kill()` 重写了 `MagicalCreature.kill()`，会检查被攻击者的类。
war-why-rule-immortal = **被挡住了。**谁也杀不死龙。`Dragon.die()` 重写了 `MagicalCreature.die()`，总是拒绝死亡。
war-why-rule-shield = **被挡住了。**盾牌能挡住所有攻击者。`Elf.die()` 重写了 `MagicalCreature.die()`，会先检查有没有盾牌。

war-record-title = 第 { $war } 场大战的战报
war-record-empty = 还一步都没走。用 /war 走几步吧。
war-record-footer = { $page } · 战报保留每一次击败和最近的 { $kept } 步。
war-record-file = 这个文件包含第 { $war } 场大战的 { $count } 步。战报保留每一次击败和最近的 { $kept } 步。
war-moves-too-old = 那几步太早了，已不在战报中。用 /war 继续玩吧。
war-not-kept = 第 { $war } 场大战已不再保留。请用 /creatures 查看正在进行的大战。
war-results-title = 往届大战
war-results-none = 还没有打完的大战。用 /war 继续玩吧。
war-results-heading = 第 { $war } 场大战 · { $moves } 步 · { $survivors } 个幸存者
war-results-line = { $heading }：{ $names }
war-results-champion = 👑 { $names }

war-creatures-title = 第 { $war } 场大战的生物
war-creatures-so-far = 这场大战目前已走了 { $count } 步。
war-creatures-over = 这场大战在 { $count } 步后结束。
war-creatures-survivors = 幸存者（{ $count }）
war-creatures-fallen = 已倒下（{ $count }）
war-creature-sample = { $line } · 示例
war-creatures-menu = 查看某个生物的卡片
war-creature-gone = 这个生物已经不在大战中了。用 /creatures 查看其他生物。
war-card-state = 状态
war-card-alive = 存活
war-card-fallen = 已倒下
war-card-defeated = 在第 { $move } 步被 **{ $attacker }** 击败
war-card-kills = 击杀数
war-card-footer-sample = 第 { $war } 场大战 · 示例生物
war-no-such-creature = 没有叫 { $name } 的生物。
war-see-creatures = 可以用 /creatures 查看全部生物。

war-chance = { $ways }/{ $outOf }（{ $percent }）
war-odds = { $chance } · { $points } 积分
war-predict-menu = 预测下一个倒下的是谁
war-predict-question = 下一个倒下的是谁？
war-predict-no-choice = 只剩一个生物还能被击败，所以没什么可预测的。用 /war 继续玩吧。
war-predict-title = 已提交预测
war-predict-placed = 你预测下一个倒下的是 **{ $name }**。概率是 **{ $chance }**。
war-predict-prize = 猜对可得 **{ $points } 积分**，猜错没有任何损失。
war-predict-seeded = 管理员指定了这场大战的随机种子，每一步都可以提前知道，所以预测不计积分。
war-predict-replaces = 这会取代你上一次的预测。
war-predict-old-list = 这个列表已过时。请用 /predict 重新选择。
war-predict-war-over = 这场大战已经结束。请打开 /creatures，然后按**新的大战**。
war-predict-fallen = { $name } 已经被击败了。请用 /predict 选一个幸存者。
war-predict-impossible = 这里谁也无法击败 { $name }。请用 /predict 另选一个生物。
war-predict-certain = 只剩 { $name } 还能被击败，所以没什么可预测的。用 /war 继续玩吧。
war-predict-attack-waits = 有一次攻击正在等待决定是否给魔杖或盾牌。决定之后你就可以预测了。
war-predictions-heading = 预测
war-predictions-right = 🎯 **{ $name }** 猜对了。{ $paid }
war-predictions-several = 🎯 { $names } 猜对了。
war-predictions-winner = { $name } (+{ $points })
war-predictions-nobody = 没有人选 **{ $name }**。
war-predictions-wrong = 有 { $count } 个预测猜错了。
war-predictions-cancelled = { $cause }{ $count } 个未揭晓的预测已取消。请用 /predict 重新预测。
war-cancelled-by-gear = 只有抛硬币决定是否给魔杖或盾牌，且没有人提前看到攻击时，预测才算数。
war-cancelled-by-house-rule = 附加规则“哥布林捕猎”有变动。
war-ended-by-house-rule = **第 { $war } 场大战已结束。**哥布林不再捕猎，所以幸存者都无法再击败对方。结果已确定。用 /war 查看结果并开始新的大战。
war-cancelled-by-new-war = 新的大战开始了。
war-cancelled-by-roster = 名册有变动。

war-roster-title = 名册
war-roster-new-war = 第 { $war } 场大战开始，共有 { $count } 个生物。
war-roster-same-war = 第 { $war } 场大战有 { $count } 个幸存者。
war-roster-ends-war = 幸存者之间谁也无法击败谁，所以这场大战结束了。
war-roster-samples-left = 名册里还有 { $count } 个示例生物。移除示例会开始新的大战。
war-roster-file = 名册里有 { $count } 个生物。可以用任意电子表格软件编辑这个文件，再用 /roster import 上传。
war-roster-replace-title = 替换名册？
war-roster-replace-effect = 这个文件将替换整份名册，并开始新的大战。
war-renew-title = 结束正在进行的大战？
war-ending-effect = 这样修改后，幸存者将无法再击败彼此。第 { $war } 场大战会立即结束，结果不能再改。未揭晓的预测都将取消。
war-button-end-war = 修改并结束大战
war-renew-effect = 这会开始新的大战。第 { $war } 场大战已走了 **{ $count } 步**，还没打完，所以它将没有结果就结束。未揭晓的预测都将取消。
war-renew-leaving = 将移除 { $count } 个生物：{ $names }。
war-roster-question-outdated = 向你确认之后，大战有了变化。请重新使用命令。
war-roster-no-change = 这样不会有任何变化。请填写不同的 `new-name`、`type`、`color` 或 `age`。
war-roster-no-samples = 示例生物已经移除了。可以用 /creatures 查看名册。
war-roster-name-taken = 已经有叫 { $name } 的生物了。请换一个名字，或用 /roster edit 修改那个生物。
war-roster-full = 这样会有 { $count } 个生物，但最多只能有 { $limit } 个。请移除一些，或使用 /roster import 并选择 `mode:replace`。
war-roster-type-missing = 缺少类型。请使用 { $types }。
war-roster-type-misspelt = { $typed } 不是生物类型。你是指 { $guess } 吗？
war-roster-type-unknown = { $typed } 不是生物类型。请使用 { $types }。要添加新类型，请用 /roster type。

log-roster-creature = { $name }（{ $color } { $type }，{ $age } 岁）
log-roster-added = 添加了 { $creature }。
log-roster-changed = 把 { $before } 改为 { $after }。
log-roster-removed = 移除了 { $name }。
log-roster-samples-removed = 移除了示例生物。
log-roster-imported = 导入了 { $count } 个生物：新增 { $added } 个，更新 { $updated } 个，未变 { $unchanged } 个。
log-roster-imported-over-samples = { $imported }移除了示例生物。
log-roster-replaced = 用 { $count } 个生物替换了名册。
log-war-reset = 重置了大战。
log-war-reset-with-seed = 用指定的随机种子重置了大战。

## When a season ends. Staff read it before, and the class after.

war-season-loss = 赛季结束会取消 { $count } 个未揭晓的预测。

## In /privacy export

export-field-predictions-creature = 生物

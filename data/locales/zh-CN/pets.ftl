### Simplified Chinese. Written by a language model, and not reviewed.

command-attack = 带宠物和野生生物战斗，或和同学对决
    .target = 要对决的同学。不填则和野生生物战斗
    .move = 攻击方式。只有进化后的宠物才有元素攻击
command-evolve = 训练宠物，让它进化
    .pet = 哪只宠物。不填则为你的出战宠物
command-pet = 领养和管理你的宠物
command-pet-adopt = 领养一只新宠物
    .species = 输入名字或元素来搜索
    .nickname = 给它起的名字
command-pet-list = 查看你的宠物和本学期的目标
command-pet-show = 显示宠物的卡片
    .pet = 哪只宠物。不填则为你的出战宠物
command-pet-choose = 选择出战宠物，也就是参加战斗的那只
    .pet = 你的宠物
command-pet-rename = 给宠物起个昵称
    .nickname = 它的新名字
    .pet = 哪只宠物。不填则为你的出战宠物
command-pet-release = 放生一只宠物。放生后无法找回
    .pet = 你的宠物
command-species = 管理本服务器自定义的宠物物种
command-species-add = 添加一个物种
    .name = 它的名字
    .hp = 1 级时的 HP（生命值）。通常是 40
    .attack = 1 级时的攻击力。通常是 5
    .xp-value = 击败它可得的 XP（经验值）。通常是 150
    .evolves = 是否在 20 级进化。不填则会进化
    .element = 它的元素。不填则由名字的首字母决定
command-species-remove = 移除一个物种。不影响任何人的宠物
    .name = 本服务器添加的物种
command-species-import = 从文件导入物种：name,hp,attack,xp-value,evolves,element
    .file = 不超过 1 MB 的 .txt、.csv、.tsv 或 .xlsx 文件
    .mode = 按名字合并（默认），或全部替换
command-species-export = 以 CSV 格式下载本服务器的物种

game-pets = 宠物
pets-record-wild = 野外战斗获胜 { $count } 场
pets-record-duels = 对决获胜 { $count } 场
pets-none-yet = 还没有宠物。
pets-profile-other = { $name }（{ $level } 级）

pets-word-fire = 🔥 火
pets-word-water = 💧 水
pets-word-air = 🌪️ 风
pets-word-earth = 🌿 土
pets-icon-fire = 🔥
pets-icon-water = 💧
pets-icon-air = 🌪️
pets-icon-earth = 🌿
pets-future-element = { $element }（{ $level } 级起）
pets-never-evolves = 不会进化
pets-effect-strong = 克制，4×
pets-effect-neutral = 普通，1×
pets-effect-resisted = 被克制，¼×
pets-effect-immune = 元素相同，无效
pets-match-ups =
    克制：对 { $beats }造成 **4×** 伤害
    被克制：对 { $losesTo }造成 **¼×** 伤害，而对方对这只宠物造成 4× 伤害
    无效：对 { $own }造成 **0** 伤害
    普通：对其他所有对手造成 **1×** 伤害

pets-name = **{ $name }**
pets-name-special = **{ $name }** ✨
pets-line = { $name } · { $level } 级
pets-line-with-species = { $name } · { $level } 级 { $species }
pets-line-with-element = { $line } · { $element }
pets-line-with-icon = { $line } { $icon }
pets-owned = { $owner } 的 { $pet }
pets-wild = 野生的 { $pet }
pets-stats = { $hp } HP · 攻击力 { $attack }
pets-bar = { $blocks } { $value }/{ $most }
pets-hp-bar = { $bar } HP
pets-portrait = { $species } 的画像
pets-portrait-special = 特别的 { $species } 的画像
pets-portrait-evolved = 进化后的 { $species } 的画像，元素是 { $element }
pets-portrait-special-evolved = 特别的 { $species } 进化后的画像，元素是 { $element }

pets-pet-choice = { $tag } · { $level } 级 { $species }
pets-species-choice = { $name } · { $hp } HP · 攻击力 { $attack } · 进化为 { $element }
pets-species-choice-no-element = { $name } · { $hp } HP · 攻击力 { $attack } · 不会进化

pets-starters-title = 你还没有宠物
pets-starters = 宠物通过战斗升级，到 { $level } 级会进化。选择你的第一只宠物吧：
pets-starter = **{ $name }** · { $hp } HP · 攻击力 { $attack }
pets-adopted = **{ $owner }** 有了一只新宠物！
pets-button-adopt = 领养宠物
pets-you-have-none = 你还没有宠物。用 /pet adopt 领养一只吧。
pets-have-first = 你已经有第一只宠物了。用 /attack 去战斗，或用 /pet adopt 再领养一只。
pets-too-many = 你有 { $count } 只宠物，已达上限。想再领养，请先使用 /pet release。
pets-adoption-limit = 每天最多只能领养 { $count } 只宠物。
pets-no-such-species = 没有叫 { $typed } 的物种。
pets-pick-species = 要查看全部物种并选择一个，请使用 /pet species。

pets-card-level = { $level } 级 { $species }
pets-card-special = ✨ **特别的宠物！**大约每 { $count } 只里才有 1 只。
pets-card-hp = HP
pets-card-xp = 升到 { $level } 级的 XP
pets-card-attack = 攻击力
pets-card-element = 元素
pets-card-active = { $owner } 的出战宠物，#{ $slot }
pets-card-resting = { $owner } 的休息中宠物，#{ $slot }
pets-button-choose = 设为出战宠物

pets-list-title = 你的宠物（{ $count }/{ $limit }）
pets-list-line = `#{ $slot }` { $pet }
pets-list-line-active = `#{ $slot }` { $pet } · ⭐ 出战中
pets-list-young = { $line }（{ $icon }）
pets-list-footer = 括号里是它 { $level } 级起的元素。
pets-list-menu = 更换出战宠物
step-pet-list = 我的宠物
pets-goal = 本学期目标：每种元素各进化一只宠物（{ $reached }/{ $total }）
pets-goal-reached = 🏆 你做到了！

pets-name-fits-several = 有多只宠物符合。请指明是哪一只：{ $choices }。
pets-no-such-pet = 没有叫 { $typed } 的宠物。
pets-their-names = 可以选择：{ $names }。
pets-chosen = 它现在是你的出战宠物了。
pets-no-change-in-battle = 战斗中不能更换宠物。请先用 /attack 打完这场战斗。
pets-renamed = 它有新名字了。
pets-name-locked = 管理员锁定了 { $name } 的名字。请找管理员修改。
pets-release-title = 放生这只宠物？
pets-release-effect = 你将失去这只宠物和它的 { $xp } XP，而且无法找回。
pets-release-cancels = 这也会取消你和 **{ $name }** 之间的挑战。
pets-button-release = 放生
pets-button-release-menu = 放生宠物
pets-release-which = 你想放生哪只宠物？放生前还会再确认一次。
pets-released = **{ $name }** 回到了野外。你的出战宠物是 **{ $active }**。
pets-released-last = **{ $name }** 回到了野外。用 /pet adopt 再领养一只吧。
pets-already-released = 这只宠物已经放生了。可以用 /pet list 查看你的宠物。
pets-pet-in-battle = { $name } 正在战斗。请先用 /attack 打完这场战斗。
pets-last-pet = { $name } 是你的最后一只宠物，而你今天不能再领养了。请把它留到明天，这样你还能继续玩。

pets-running-wild = 野外战斗
pets-running-duel = 对决
pets-ended-wild = 野外战斗结束
pets-ended-duel = 对决结束
pets-button-wild-battle = 野外战斗
pets-button-again = 再战一场
pets-button-to-battle = 前往战斗
pets-button-attack-regular = 攻击
pets-button-attack-elemental = 元素攻击
pets-button-auto = 自动打完
pets-button-flee = 逃跑
pets-button-absent = 托管对手
pets-energy = ⚡ 今天剩余体力 { $left }/{ $perDay }。
pets-refill = ⏳ **体力恢复时间：**{ $date }（{ $when }）
pets-attack-miss = 💨 { $name } 没有命中。
pets-attack-hit = 👊 { $name } 命中，造成 **{ $damage }** 点伤害。
pets-attack-critical = 💥 暴击！{ $name } 造成 **{ $damage }** 点伤害。
pets-attack-elemental = ✴️ { $name } 的元素攻击造成 **{ $damage }** 点伤害（{ $effect }）。
pets-first-turn = 🪙 抛硬币决定了先手。轮到 **{ $player }** 了。
pets-turn = 轮到 **{ $player }** 了。
pets-turns-automatic = 机器人会替 **{ $player }** 出招，直到本人按下**攻击**。
pets-turn-deadline = 如果 { $player } 一直不出招，时间一到（{ $when }）就可以按**托管对手**。

pets-faints = { $name } 昏倒了。
pets-flees = { $name } 逃跑了。
pets-wins = 🏆 **{ $name } 获胜！**
pets-draw = 🤝 { $turns } 个回合后仍未分出胜负，双方打平。
pets-fled-at-once = { $name } 在第一次攻击前就逃跑了，所以没有胜者。没有人获得 XP，这场战斗也不计入 /profile。
pets-lost-in-wild = 它的 XP 全部保留，下一场战斗会以满 HP 开始。
pets-gains-xp = **{ $name }** 获得 **{ $xp } XP**。
pets-gains-level = **{ $name }** 获得 **{ $xp } XP**，升到了 **{ $level } 级**！
pets-duel-not-rewarded = 这次没有 XP 和积分。每天只有前 { $count } 场对决胜利有奖励。当天和同一位同学的第二场对决没有奖励。

pets-no-energy = 你今天没有体力进行野外战斗了。对决不需要体力。要挑战同学，请使用 /pet duel。
pets-battle-over = 这场战斗已经结束。用 /attack 再来一场吧。
pets-not-your-battle = 这是别人的战斗。用 /attack 开始你自己的战斗吧。
pets-turn-played = 这个回合已经打过了。请使用这场战斗最新的按钮，或使用 /attack。
pets-your-own-turn = 轮到你了。请按**攻击**。
pets-not-your-turn = 现在轮到 { $name }。如果对方两分钟没有攻击，你可以按**托管对手**，让机器人替对方出招。
pets-never-elemental = { $species } 不会进化，所以没有元素攻击。请使用普通攻击。
pets-not-yet-elemental = { $species } 要到 { $level } 级进化后才有元素攻击。请使用普通攻击。

pets-challenge = { $rival }，**{ $challenger }** 向你发起了对决挑战！
pets-challenge-rules = 对决不需要体力。挑战将在 { $when }过期。
pets-limit-pair = ⚠️ 这场对决今天没有 XP 和积分，因为这两位成员之间已经有一场对决得过奖励。
pets-limit-wins = ⚠️ **{ $name }** 今天再赢也没有 XP 和积分。每天只有前 { $count } 场对决胜利有奖励。
pets-limit-points = ⚠️ 由于每日积分上限，**{ $name }** 今天获胜只有 XP，没有积分。
pets-no-elements = 这两只宠物都没有元素，所以都使用普通攻击。
pets-would-deal = **{ $name }** 的元素攻击会造成 **{ $damage }** 点伤害（{ $effect }）。
pets-would-win = **{ $name }** 的元素攻击会造成 **{ $damage }** 点伤害（{ $effect }）。⚠️ 一击就能获胜。
pets-button-accept = 接受
pets-button-decline = 拒绝
pets-challenge-changed = ⚠️ 有宠物升级或被更换。请查看后再按**接受**。
pets-challenge-cancelled = **{ $name }** 取消了挑战。
pets-challenge-declined = **{ $name }** 拒绝了挑战。
pets-duel-bot = 你不能和机器人对决。请用 /pet duel 选择一位同学。
pets-duel-yourself = 你不能和自己对决。请用 /pet duel 选择一位同学。
pets-only-rival-accepts = 只有被挑战的成员才能接受。等待时，你可以用 /attack 和野生生物战斗。
pets-challenge-over = 这个挑战已经结束。
pets-not-your-challenge = 这是另外两位成员之间的挑战。要自己发起挑战，请使用 /pet duel。
pets-challenge-still-open = 你向 { $name } 发起的挑战仍然有效。请等待回应，或在那条挑战上按**拒绝**来取消。
pets-challenged-recently = 你刚刚挑战过 { $name }，需要等一等。对方仍然可以挑战你。
pets-you-are-in-battle = 你正在战斗中。请先用 /attack 打完。
pets-challenger-in-battle = { $name } 正在战斗中。请等战斗结束再接受。
pets-not-taking-challenges = { $name } 不接受挑战。请用 /pet duel 选择其他同学。
pets-rival-has-no-pet = { $name } 还没有宠物。请用 /pet duel 选择其他同学。

pets-button-progress = 进化
pets-button-new-attack = 它的新招式
pets-progress-title = 进化之路
pets-will-evolve = 它会在 **{ $level } 级**自动进化，元素将是 { $element }。
pets-forecast = 它还需要 **{ $xp } XP**，大约是 **{ $battles } 场野外战斗**。
pets-forecast-long = 还需要 **{ $xp } XP**。这只宠物很少获胜，所以可能要打 **{ $battles } 场以上的野外战斗**。你可以领养一只更强的。
pets-to-evolve = 再得 { $xp } XP 就能进化。
pets-evolved-title = 已进化
pets-evolved = 它已经进化，元素是 { $element }。它的元素攻击必定命中。
pets-no-evolution-title = 不会进化
pets-no-evolution = 这个物种不会进化，但仍然可以升级。你可以领养一只会进化的宠物。
pets-progress-footer = { $energy }“训练”按钮会替你打完一整场野外战斗。
pets-button-train = 训练（1 点体力）
pets-training-done = 这次训练已经完成。请按最新的**训练**按钮，或使用 /evolve。
pets-in-another-battle = 你正在进行另一场战斗。请先用 /attack 打完。
pets-evolution-title = 🌟 { $owner } 的 { $name } 进化了！
pets-evolution-level = 等级 { $before } → **{ $after }**
pets-evolution-stats = HP { $oldHp } → **{ $hp }** · 攻击力 { $oldAttack } → **{ $attack }**
pets-evolves = 🌟 **{ $name } 进化了！**{ $element }
pets-evolution-element = 元素 无 → **{ $element }**

pets-member-has-no-pet = { $name } 还没有宠物，所以没有做任何更改。对方可以用 /pet hunt 领一只。
pets-awarded-xp = { $owner } 的宠物 **{ $name }** 获得 **{ $xp } XP**。
pets-awarded-level = { $owner } 的宠物 **{ $name }** 获得 **{ $xp } XP**，升到了 **{ $level } 级**！
pets-renamed-by-staff = 这只宠物现在叫 **{ $name }**。名字已锁定，只能用 /class rename 修改。

pets-species-title = 物种
pets-species-changed = 本服务器有 { $count } 个自定义物种。成员可以在 /pet adopt 和野外战斗中遇到它们。已领养的宠物不会改变。
pets-species-file = 本服务器有 { $count } 个自定义物种。可以用任意电子表格软件添加行，再用 /species import 上传文件。
pets-replace-species-title = 替换本服务器的物种？
pets-replace-species-effect = 这些行将替换本服务器的全部自定义物种。不影响任何人的宠物。
pets-species-exists = 本服务器已经有叫 { $name } 的物种了。请换一个名字，或先用 /species remove 移除它。
pets-no-such-own-species = 本服务器没有叫 { $typed } 的自定义物种。
pets-only-own-species = 只能移除本服务器添加的物种。要列出它们，请使用 /species export。
pets-too-many-species = 这样会有 { $count } 个物种，但上限是 { $limit } 个。请移除一些，或导入时选择 mode:replace。

pets-evolves-unclear = 无法从 { $typed } 看出它是否进化。请写 yes 或 no。
pets-element-not-wanted = { $name } 不会进化，所以没有元素。请不要填写元素。
pets-element-needed = { $name } 不是以拉丁字母开头，所以必须指定它的元素：{ $choices }。
pets-element-misspelt = { $typed } 不是元素。你是指 { $guess } 吗？
pets-element-unknown = { $typed } 不是元素。请使用 { $choices }。
pets-row-of-totals = { $name } 看起来是合计行。请删除这一行，或写明它是否进化。

log-pet-renamed = 把宠物 { $before } 改名为 { $after }。
log-species-added =
    { $element ->
        [fire] 添加了物种 { $name }，进化后的元素是火。
        [water] 添加了物种 { $name }，进化后的元素是水。
        [air] 添加了物种 { $name }，进化后的元素是风。
        [earth] 添加了物种 { $name }，进化后的元素是土。
       *[none] 添加了物种 { $name }，它不会进化。
    }
log-species-removed = 移除了物种 { $name }。
log-species-imported = 导入了 { $count } 个物种，其中 { $added } 个是新的。
log-species-replaced = 用文件中的 { $count } 个物种替换了本服务器的自定义物种。

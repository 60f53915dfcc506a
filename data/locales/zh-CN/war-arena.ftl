### Simplified Chinese. Written by a language model, and not reviewed.

command-arena = 派一个生物参加今天的竞技场，并查看上一轮的表现
    .type = 你今天的秘密选择。今天结束前都可以改
    .name = 给你的生物起个名字。以后每天都会沿用

game-arena = 竞技场
arena-today-open = **竞技场** · 为今天这一轮选一个生物。
arena-today-picked = **竞技场** · 你选了 { $icon } { $type }。结果明天揭晓。
arena-today-again = **竞技场** · { $result }再选一次吧。
arena-today-picked-again = **竞技场** · { $result }今天：{ $icon } { $type }。
arena-record = 在竞技场存活 { $survivals } 轮

arena-button-type = { $icon } { $type }
arena-button-last-round = 上轮结果
arena-button-my-story = 我的战果
arena-button-today = 今天的竞技场
arena-button-survivors = 全部幸存者
arena-button-result = 竞技场结果
arena-button-story = 结果
arena-button-round = 整轮结果
arena-button-quiz = 答题
arena-button-name = 给生物起名
arena-name-label = 你的生物的名字

arena-title = 今天的竞技场
arena-invitation = 秘密选择一个。全班的生物将在{ $time }开战。
arena-invitation-named = 为 **{ $name }** 秘密选择一种类型。{ $time }开战。
arena-restarted = 今天开始了新赛季，所以之前的选择已取消。
arena-picked = ✅ { $creature } 将在{ $time }出战。你的秘密选择是**{ $type }**，现在还可以改。
arena-gear-not-needed = 哥布林不需要装备。
arena-gear-earned = 🛡️ **你今天有装备**，因为答对了 { $right } 道题。
arena-gear-missed = **你今天没有装备**：要答对 { $needed } 道题才行。哥布林不需要装备。
arena-gear-to-earn = **想获得装备**，今天要答对 { $needed } 道题。你已答对 { $right } 道。
arena-type-goblin = { $icon } **哥布林：**存活得 **{ $survival } 积分**。它没有防御。
arena-type-elf = { $icon } **精灵：**存活得 **{ $survival } 积分**。有装备就一定存活。
arena-type-genie = { $icon } **灯神：**存活得 **{ $survival } 积分**，有装备时每次击杀得 **{ $kill }**。
arena-type-dragon = { $icon } **龙：**必得 **{ $survival } 积分**，有装备时每次击杀得 **{ $kill }**。
arena-rules = 一天结束时，所有生物随机互相攻击。精灵的装备是盾牌，灯神的是魔杖，龙的是足以击杀的年龄。灯神和龙能杀死哥布林和没有盾牌的精灵。龙还能杀死灯神，而且总能存活。
arena-shares = 上一轮 { $count } 名玩家的选择：
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-survived = 你的 { $icon } 活了下来：{ $earned }。
arena-last-defeated = 你的 { $icon } 倒下了：{ $earned }。
arena-earned = **{ $points } 积分**
arena-earned-before = **{ $points } 积分**，计入上周
arena-already-played = 这一天的比赛已经打完了。明天再用 /arena 来选吧。

arena-result-title = { $day }的竞技场
arena-not-kept = 这一轮的结果已不再保留。结果只保留 { $days } 天。用 /arena 参加今天这一轮吧。
arena-summary = { $count } 名玩家派出了生物。
arena-post = ⚔️ 昨天竞技场的最佳：{ $best }
arena-summary-filled = { $count } 名玩家派出了生物，机器人补充了 { $added } 个。
arena-bots-creature =
    { $type ->
        [Goblin] 机器人的哥布林
        [Elf] 机器人的精灵
        [Genie] 机器人的灯神
       *[Dragon] 机器人的龙
    }
arena-unnamed-creature =
    { $type ->
        [Goblin] 匿名哥布林
        [Elf] 匿名精灵
        [Genie] 匿名灯神
       *[Dragon] 匿名龙
    }
arena-survivor-bots = { $icon } { $name }
arena-survivor = { $icon } **{ $name }** · { $points } 积分
arena-survivor-of-member = { $icon } **{ $name }**（{ $member }）· { $points } 积分
arena-survivors-more = ……还有 { $count } 个。
arena-picture = 本轮结束后的竞技场。表现最好的幸存者站在中间，被击败的生物是灰色的。各类型的幸存者：{ $tallies }。
arena-picture-tally = { $type } { $entered } 个中存活 { $survivors } 个

arena-story-absent = 你没有生物参加这一轮。
arena-story-survived = { $creature } 活了下来！你获得了 **{ $points } 积分**。
arena-story-defeated =
    { $points ->
        [0] { $creature } 被击败了，没有获得积分。它今天还能再参加。
       *[other] { $creature } 被击败了，但你获得了 **{ $points } 积分**。
    }
arena-story-kills = 它击杀了 { $kills } 次，每次 { $each } 积分。
arena-story-equipped =
    { $type ->
        [Elf] 你答对了题，所以它有盾牌。
        [Genie] 你答对了题，所以它有魔杖。
       *[Dragon] 你答对了题，所以它长到了 { $age } 岁，可以击杀。
    }
arena-story-unequipped =
    { $type ->
        [Elf] 它没有盾牌。答对题就能获得。
        [Genie] 它没有魔杖。答对题就能获得。
       *[Dragon] 它只有 { $age } 岁，太小了，不能击杀。答对题能让它长大。
    }
arena-story-quiet = 它没有发起攻击，也从未遇到危险。
arena-story-untold = 另外 { $count } 步见**为什么？**

export-field-arena-creatures-given-name = 机器人给它起的名字
export-field-arena-creatures-rounds = 参加轮数
export-field-arena-creatures-survivals = 存活轮数
export-field-arena-entries-type = 类型

arena-rename-choice = { $tag } · { $name }
arena-member-has-no-creature = { $name } 还没有竞技场生物，所以没有做任何更改。
arena-renamed-by-staff = 这个竞技场生物现在叫 **{ $name }**。它的主人可以另起名字，但不能再用你移除的那个。
log-arena-renamed = 把竞技场生物 { $before } 改名为 { $after }。

## When a season ends. Staff read it before, and the class after.

arena-season-loss = 赛季结束会取消今天竞技场的 { $count } 个选择。成员可以用 /arena 重新选择。

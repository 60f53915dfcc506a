### Simplified Chinese. Written by a language model, and not reviewed.

command-arena = 派一个生物参加今天的竞技场，并查看上一轮的表现
    .type = 你今天的秘密选择。今天结束前都可以改
    .name = 给你的生物起个名字。以后每天都会沿用

game-arena = 竞技场
arena-today-open = **竞技场** · 为今天这一轮选一个生物。
arena-today-picked = **竞技场** · 你选了 { $icon } { $type }。结果明天揭晓。
arena-record = 在竞技场存活 { $survivals } 轮

arena-button-type = { $icon } { $type }
arena-button-last-round = 上轮结果
arena-button-my-story = 我的竞技场结果
arena-button-today = 今天的竞技场
arena-button-survivors = 全部幸存者

arena-title = 今天的竞技场
arena-invitation = 秘密选择一个生物。今天结束时（{ $time }），全班的生物会随机互相攻击。
arena-invitation-named = 为 **{ $name }** 秘密选择一种类型。今天结束时（{ $time }），全班的生物会随机互相攻击。
arena-restarted = 今天开始了新赛季，所以之前的选择已取消。
arena-picked = ✅ 你的生物 { $creature } 已加入今天这一轮。你的秘密选择是**{ $type }**。今天结束（{ $time }）前都可以改。要改名，请使用 /arena 并填写 `name`。
arena-gear-not-needed = 哥布林不需要装备，所以今天的题目对它没有影响。
arena-gear-earned = 🛡️ **你今天有装备**，因为今天有 { $right } 道题算作答对。
arena-gear-missed = **你今天没有装备**，因为要答对 { $needed } 道题才行。精灵没有盾牌，灯神没有魔杖，龙太小，不能击杀。哥布林不需要装备。
arena-gear-to-earn = **想获得装备**，就在 /quiz 里答对 { $needed } 道今天的题目，先选先答都可以。你目前答对了 { $right } 道。
arena-types = 各类型能得多少积分
arena-type-goblin = { $icon } **哥布林：**存活可得 **{ $survival } 积分**。它不需要装备，但也没有防御。
arena-type-elf = { $icon } **精灵：**存活可得 **{ $survival } 积分**。它的装备是盾牌，能挡住所有攻击。
arena-type-genie = { $icon } **灯神：**存活可得 **{ $survival } 积分**，每次击杀得 **{ $kill }** 积分。它的装备是魔杖，能杀死哥布林和没有盾牌的精灵。
arena-type-dragon = { $icon } **龙：**可得 **{ $survival } 积分**，每次击杀再得 **{ $kill }** 积分。它总能存活。有装备时它的年龄就够大，能杀死哥布林、灯神和没有盾牌的精灵。
arena-shares = 上一轮 { $count } 名玩家的选择
arena-share = { $icon } `{ $bar }` { $percent } { $type }
arena-last-entry = 你的上一轮
arena-last-survived = { $icon } 你的生物活了下来，获得 **{ $points } 积分**。
arena-last-defeated =
    { $points ->
        [0] { $icon } 你的生物被击败了。每天都是新的开始。
       *[other] { $icon } 你的生物被击败了，但它靠击杀获得了 **{ $points } 积分**。
    }
arena-already-played = 这一天的比赛已经打完了。明天再用 /arena 来选吧。

arena-result-title = { $day }的竞技场
arena-not-kept = 这一轮的结果已不再保留。结果只保留 { $days } 天。用 /arena 参加今天这一轮吧。
arena-summary = { $count } 名玩家派出了生物：{ $picks }。
arena-share-short = { $icon } { $percent }
arena-summary-filled = 机器人补充了 { $count } 个自己的生物。
arena-bots-creature =
    { $type ->
        [Goblin] 机器人的哥布林
        [Elf] 机器人的精灵
        [Genie] 机器人的灯神
       *[Dragon] 机器人的龙
    }
arena-unnamed-creature =
    { $type ->
        [Goblin] 无名哥布林
        [Elf] 无名精灵
        [Genie] 无名灯神
       *[Dragon] 无名龙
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
        [Elf] 它没有盾牌。在 /quiz 里答对题就能获得。
        [Genie] 它没有魔杖。在 /quiz 里答对题就能获得。
       *[Dragon] 它只有 { $age } 岁，太小了，不能击杀。在 /quiz 里答对题能让它长大。
    }
arena-story-quiet = 它没有发起攻击，也从未遇到危险。
arena-story-untold = 按**为什么？**还能看到之前的 { $count } 步。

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

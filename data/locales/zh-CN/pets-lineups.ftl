### Simplified Chinese. Written by a language model, and not reviewed.

command-pet-duel = 向同学发起三只宠物的对决。对方可在明天结束前应战
    .target = 要挑战的同学

lineup-button-duels = 对决
lineup-today-answer = **对决** · { $name } 向你发起了挑战。请排好出场顺序。
lineup-today-result = **对决** · { $name } 已应战。看看谁赢了吧。
lineup-today-declined = **对决** · { $name } 拒绝了你的挑战。
lineup-today-expired = **对决** · 你向 { $name } 发起的挑战无人应战，已过期。
lineup-today-waiting = **对决** · 正在等待 { $name } 应战。

lineup-title = 与 { $name } 对决
lineup-rules = 双方各自秘密排好三只宠物的顺序。你的第一只对战对方的第一只，依此类推。三场中获胜场数多的一方赢得对决。宠物最高按 { $level } 级出战。
lineup-rules-lent = 宠物不足三只时，机器人会借给你。
lineup-their-pets = **对方的宠物**（顺序保密）
lineup-lent = { $pet } · 借用
lineup-match-up = { $strong }→{ $weak }
lineup-match-ups = 4× 伤害：{ $pairs }
lineup-your-order = **你的顺序**
lineup-place = `{ $number }` { $pet }
lineup-tap = 👇 选择**第 { $number } 场**（共 3 场）出场的宠物。
lineup-menu = 第 { $number } 场的宠物
lineup-button-rules = 规则
lineup-ready = 这一步之后就不能再改。
lineup-button-pet = { $name } · { $level } 级
lineup-button-again = 重新排
lineup-button-send = 公开发出挑战
lineup-button-fight = 公开对决

lineup-invitation-title = 阵容对决
lineup-invitation = **{ $challenger }** 已秘密排好三只宠物的顺序。只有 **{ $rival }** 在截止前也排好，对决才会进行。对决不需要体力。

    ⏳ **截止时间：**{ $date }（{ $when }）。过时挑战即关闭。
lineup-challenged = { $rival }，**{ $challenger }** 向你发起了对决挑战！
lineup-declined = { $challenger }，**{ $rival }** 拒绝了你的挑战。
lineup-ended-expired = **{ $challenger }** 向 **{ $rival }** 发起的挑战已过期。
lineup-ended-cancelled = **{ $challenger }** 向 **{ $rival }** 发起的挑战已取消。
lineup-ended-played = **{ $challenger }** 和 **{ $rival }** 的对决已经打完。
lineup-button-answer = 排我的顺序
lineup-button-open = 查看对决
lineup-button-rivals = 挑战同学
lineup-rivals = 你想挑战谁？实力最接近的排在前面。要挑战不在菜单里的同学，请输入 /pet duel。
lineup-no-rivals = 暂时没有可推荐的对手。等同学有了宠物，你就可以在这里挑战，或输入 /pet duel。
lineup-rivals-menu = 选择一位同学
lineup-button-cancel = 取消挑战
lineup-sent = 挑战已发出，在 **{ $name }** 应战前，你的顺序会保密。你不用在这里等，机器人会通知你，/today 也会显示结果。挑战将在 { $when }过期。
lineup-still-open = 你向 **{ $name }** 发起的挑战仍然有效，将在 { $when }过期。同一时间只能有一个挑战，请等待回应，或取消它。

lineup-answered = { $challenger }，**{ $rival }** 已应战！
lineup-result-won = 🏆 { $name } 以 { $won }–{ $lost } 赢得对决！
lineup-result-draw = 🤝 对决以 { $won }–{ $lost } 打平
lineup-draw-earns-nothing = 平局没有 XP 和积分。
lineup-side = **{ $name }：**
lineup-prize = **{ $name } 的奖励：**
lineup-fighter-lost = ▫️ { $pet }
lineup-fighter-draw = 🤝 { $pet }
lineup-fighter-won = 👑 { $pet }
lineup-button-rematch = 再次对决

lineup-button-list = 我的对决
lineup-list-title = 你的阵容对决
lineup-list-empty = 你还没有进行过阵容对决。
lineup-list-menu = 打开一场对决
lineup-list-footer = 对决会在这里保留 { $days } 天。
lineup-summary-your-turn = ⚔️ { $name } 在等你应战
lineup-summary-waiting = ⏳ 你在等 { $name } 应战
lineup-summary-won = 🏆 你以 { $won }–{ $lost } 战胜了 { $name }
lineup-summary-lost = ▫️ 你以 { $won }–{ $lost } 输给了 { $name }
lineup-summary-draw = 🤝 你和 { $name } 以 { $won }–{ $lost } 打平
lineup-unplayed-declined = ▫️ 与 { $name } 的对决被拒绝
lineup-unplayed-cancelled = ▫️ 与 { $name } 的对决已取消
lineup-unplayed-expired = ▫️ 你和 { $name } 之间的挑战已过期

lineup-over = 这个挑战已经结束。要发起新挑战，请使用 /pet duel。
lineup-not-kept = 这场对决已经结束，记录也不再保留。对决会保留 { $days } 天，除非其中一位成员删除了自己的数据。
lineup-not-yours = 这是另外两位成员之间的对决。要自己发起对决，请使用 /pet duel。
lineup-out-of-date = 这次选择已失效，因为你的宠物有变动，或你之后又发出了挑战。请用 /pet duel 重新开始。
lineup-challenger-away = { $name } 现在不能玩。请稍后再试。
lineup-one-at-a-time = 你还有一个挑战没结束，而同一时间只能有一个。要查看或取消它，请使用 /pet duel。
lineup-answer-theirs = { $name } 刚刚向你发起了挑战。要应战，请使用 /pet duel 并选择对方。
lineup-challenged-recently = 你上次向 { $name } 发起的挑战没有打成，所以要等一等才能再发。对方仍然可以挑战你。
lineup-daily-limit = 每天最多只能发出 { $count } 次阵容对决挑战。

## When a season ends. Staff read it before, and the class after.

lineup-season-loss = 赛季结束会取消 { $count } 个尚未应战的阵容对决挑战。

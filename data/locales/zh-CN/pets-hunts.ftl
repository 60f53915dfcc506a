### Simplified Chinese. Written by a language model, and not reviewed.

command-pet-hunt = 选择一个野生生物来战斗，发现新物种
command-pet-species = 打开带图片的物种图鉴

pets-button-hunt = 狩猎
pets-today-no-pet = **狩猎** · 领取你的第一只宠物，带它和野生生物战斗。
pets-today =
    { $left ->
        [0] **狩猎** · 今天的体力用完了。{ $name } 现在是 { $level } 级。
       *[other] **狩猎** · 为 { $name } 选择对手。你还有 { $left } 点体力。
    }

pets-hunt-title = 狩猎：选择对手
pets-hunt-adopted = 🎉 **{ $name }** 是你的第一只宠物！每场狩猎消耗 1 点体力，获胜就能得到 XP（经验值）。
pets-hunt-adopted-special = ✨ **{ $name }** 是你的第一只宠物，而且很特别！每场狩猎消耗 1 点体力，获胜就能得到 XP（经验值）。
pets-hunt-changed = 那个按钮已过期，没有消耗体力。
pets-hunt-opponent = **{ $number }. { $name }** · { $level } 级
pets-hunt-new = { $line } · 新
pets-hunt-rare = { $line } · ⭐
pets-hunt-odds = 有 **{ $chance }** 的概率赢得 **{ $xp } XP**
pets-hunt-match-strong = { $odds } · 元素占优
pets-hunt-match-resisted = { $odds } · 元素被克
pets-hunt-unlocks = ⭐ 稀有！击败它就能领养。
pets-hunt-picture = 野生生物：{ $names }
pets-hunt-footer = 你的宠物：{ $pet } · { $energy }
pets-hunt-too-strong = 这三只对它来说都很强。下一批会按它的等级来选。
pets-button-fight = 打 { $number } 号
pets-button-hunt-rest = 替我打完全部 { $count } 场
pets-button-hunt-some = 替我打 { $count } 场
pets-hunt-menu = 换一只宠物狩猎
pets-hunt-pet-choice = { $tag } · { $level } 级
pets-hunt-pet-chances = 胜率：{ $chances }
pets-hunt-done = ⚡ 今天的体力用完了，将在 { $when }恢复。

pets-hunt-result-won = 🏆 **{ $name }** 击败了野生的 { $wild }，还剩 { $hp } HP。
pets-hunt-result-lost = **{ $name }** 输给了野生的 { $wild }，对方还剩 { $hp } HP。这一场的胜率是 { $chance }。你的宠物保留全部 XP。
pets-hunt-result-draw = 🤝 **{ $name }** 和野生的 { $wild } 谁也赢不了谁，双方打平。
pets-hunts-title = 狩猎 { $count } 场，你赢了 { $wins } 场
pets-hunts-all-lost = 你的宠物保留全部 XP。你可以领养一只更强的。
pets-hunt-earned = ⭐ 你现在可以领养 **{ $names }** 了。
pets-hunt-noted = 📖 图鉴新增：{ $names }。
pets-button-next-hunt = 下一场狩猎
pets-button-adopt-one = 领养 { $name }

pets-first-find = ⭐ **{ $owner }** 是这里第一个击败 **{ $names }** 的人！
pets-arrivals = 🐾 本周狩猎中的新物种：**{ $names }**。

pets-button-book = 物种图鉴
pets-book-title = 物种图鉴：已击败 { $beaten }/{ $total }
pets-book-footer = 第 { $week } 周 · { $page }
pets-book-entry = **{ $number }. { $name }** · { $hp } HP · 攻击力 { $attack }
pets-book-status-free = { $element } · 可领养
pets-book-status-beaten = { $element } · ✅ 已击败，可领养
pets-book-status-earned = { $element } · ✅ 已解锁，可领养
pets-book-status-roaming = { $element } · ⭐ 先在狩猎中击败它
pets-book-status-coming = { $element } · 🔒 第 { $week } 周出现
pets-book-picture = { $names } 的幼年形态和进化形态
pets-book-menu = 领养其中一只
pets-beat-it-first = { $name } 只生活在野外。想领养它，要先在 /pet hunt 中击败它。要查看它何时出现，请使用 /pet species。
pets-species-more = ……还有更多。输入名字，或选择此项查看全部

pets-species-replacing = ⚠️ 机器人已经有叫 { $names } 的物种。在本服务器，你添加的物种会取而代之。要恢复机器人的物种，请使用 /species remove。
pets-species-too-weak =
    { $count ->
        [1] ⚠️ { $names } 太弱，无法进化。它几乎赢不了野外战斗，所以到不了 { $level } 级。请用 /species remove 移除它，再以大约 40 HP 和 5 点攻击力重新添加。
       *[other] ⚠️ { $names } 太弱，无法进化。它们几乎赢不了野外战斗，所以到不了 { $level } 级。请给它们大约 40 HP 和 5 点攻击力，再次使用 /species import。
    }

### Simplified Chinese. Written by a language model, and not reviewed.

command-mahjong = 玩麻将接龙，可以自己玩，也可以一起玩
command-mahjong-start = 在这个频道开一局新的麻将接龙
    .layout = 牌局的形状。不填则使用小型布局
    .number = 布局和编号相同，牌局就总是相同
    .tournament = 进行计时锦标赛，积分翻倍，但不能提示、撤销或洗牌
command-mahjong-take = 从牌局中取走两张能配对的牌
    .first = 白色牌底部的字母，或牌的名字
    .second = 和它配对的牌
command-mahjong-board = 重新发出这个频道的牌局
command-mahjong-hint = 查看一对取走后仍能获胜的牌。这一对不计积分
command-mahjong-undo = 撤销上一步
command-mahjong-redo = 重做撤销掉的一步
command-mahjong-shuffle = 重洗剩下的牌，让牌局可以清空
command-mahjong-restart = 从头再玩这一局
command-tile = 看看哪些牌能配对
command-tile-match = 两张麻将牌能配对吗？为什么？
    .first = 一张牌，例如三筒、西风、红中或梅花
    .second = 另一张牌
command-tile-show = 查看一张牌、它的类，以及它能和什么配对
    .tile = 一张牌，例如三筒、西风、红中或梅花

mahjong-layout-choice = { $name }（{ $tiles } 张牌）
game-mahjong = 麻将
mahjong-record-boards = 清空牌局 { $count } 次

mahjong-title-numbered = 麻将 · { $layout } #{ $number }
mahjong-title-tournament = 麻将 · { $layout } · 锦标赛
mahjong-status = **还剩 { $tiles } 张牌** · 有 { $pairs } 对可选
mahjong-how-to-play = 这里的任何人都可以选两张能配对的**白色**牌，直到清空牌局。
mahjong-rules = 成对取走能配对的牌，直到清空牌局。一张牌上面没有牌压着，且左边或右边是空的，就可以取（显示为白色）。任意两张花牌（🌸）都能配对，任意两张季节牌（☀️）也能配对。
mahjong-shared-rules = 这里的任何人都可以取牌：按牌底部的字母，在菜单里选两张。清空牌局后，取走的牌才计积分。锦标赛积分翻倍，但不能提示、撤销或洗牌。
mahjong-tile = **{ $label }**（{ $name }）
mahjong-event-taken = **{ $player }** 取走了 { $first }和 { $second }。
mahjong-event-undone = **{ $player }** 退回了 { $count } 步。
mahjong-event-redone = **{ $player }** 重做了一步。
mahjong-event-shuffled = **{ $player }** 洗了牌。从现在的局面可以清空牌局。
mahjong-event-restarted = **{ $player }** 重开了这一局。
mahjong-stuck = 🚫 **没有牌可以配对了。**请按“洗牌”或“撤销”，或按“提示”看看要退回几步。
mahjong-stuck-tournament = 🚫 **没有牌可以配对了。**这场锦标赛结束了。
mahjong-clock-running = ⏱️ 计时已在 { $start }开始。
mahjong-clock-stopped = ⏱️ 游戏暂停期间，计时停在 { $duration }。
mahjong-duration-seconds = { $seconds } 秒
mahjong-duration-minutes = { $minutes } 分 { $seconds } 秒
mahjong-duration-hours = { $hours } 小时 { $minutes } 分 { $seconds } 秒

mahjong-alt-board = 麻将牌局，还剩 { $count } 张牌。可取的牌：{ $tiles }。
mahjong-alt-tile = { $label } { $name }
mahjong-free-tiles = **可取的牌（{ $count }）：**{ $tiles }。
mahjong-removed-tiles = **已取走（{ $count }）：**{ $tiles }。
mahjong-removed-several = { $name } ×{ $count }
mahjong-removed-none = 还没有取走任何牌。

mahjong-button-play = 在频道里玩
step-mahjong-start = 在频道里开新牌局
step-mahjong-hint = 新提示
step-mahjong-results = 每日牌局成绩
mahjong-button-rules = 规则
mahjong-button-words = 文字描述
mahjong-button-players = 所有玩家
mahjong-button-compare = 比较两张牌
mahjong-button-compare-it = 比较这张牌
mahjong-button-post = 发到频道
mahjong-button-new = 新牌局
mahjong-button-hint = 提示
mahjong-button-undo = 撤销
mahjong-button-redo = 重做
mahjong-button-shuffle = 洗牌
mahjong-button-restart = 重开
mahjong-button-take = 在频道里取走
mahjong-button-ask-again = 再问一次
mahjong-button-go-back = 退回 { $count } 步
mahjong-menu-all = 选两张能配对的牌
mahjong-menu-no-pair = 没有可配对的：{ $suits }
mahjong-menu-suits = 选两张：{ $suits }
mahjong-suit-first = 筒子、条子
mahjong-suit-second = 万子及其他牌

mahjong-cleared = 🎉 **还剩 0 张牌。**清空用时 **{ $duration }**！
mahjong-credit = **{ $name }** 取走了 { $pairs } 对。
mahjong-credit-old-pairs = 有 { $count } 对是之前的赛季取走的，不计积分。
mahjong-credit-hinted-pairs = 有 { $count } 对来自提示，不计积分。
mahjong-more-players = ……还有 { $count } 名玩家。

mahjong-hint-take = 💡 取走黄色的牌：{ $first }和 { $second }。取走后仍然可以清空牌局。
mahjong-hint-cost = 提示给出的那一对，无论谁取走都不计积分。
mahjong-hint-unknown-title = 这次没有提示
mahjong-hint-unknown = 机器人来不及算出这一局还能不能清空。请取走一对再问。洗牌之后，牌局总是可以清空的。
mahjong-hint-lost-title = 这个局面已经无解
mahjong-hint-lost-latest = 从现在的局面无法清空牌局。最后的获胜机会在 { $count } 步之前。
mahjong-hint-lost-earlier = 从现在的局面无法清空牌局。在 { $count } 步之前还可以清空。
mahjong-hint-ask-starter = 可以请开局的成员或管理员退回或洗牌。没有牌可以配对时，任何人都可以这样做。
mahjong-hint-overtaken = 机器人为你找提示时，有人走了一步。请用 /mahjong hint 获取新提示。
mahjong-hint-outdated = 给出这条提示之后，牌局有了变化。请用 /mahjong hint 获取新提示。

mahjong-ask-restart = 重开这一局？
mahjong-ask-replace = 替换这一局？
mahjong-ask-playing = 这个频道正在玩**{ $board }**，还剩 { $tiles } 张牌。
mahjong-ask-loss = { $players } 名玩家取走的 **{ $pairs } 对**牌将作废。只有清空牌局，取走的牌才计积分。
mahjong-ask-shuffle-instead = 洗牌可以挽救这一局。
mahjong-ask-continue-instead = 你也可以继续这一局，或在子区里另开一局。
mahjong-started-again = 好了，新牌局已发到频道里。

mahjong-no-layout = 没有叫 { $typed } 的布局。
mahjong-pick-layout = 请从列表中选择。
mahjong-no-board = 这个频道还没有牌局。用 /mahjong start 开一局吧。
mahjong-board-replaced = 那一局已经结束。请用 /mahjong board 查看这个频道的牌局。
mahjong-board-changed = 牌局已经有了变化。请用 /mahjong board 查看最新局面。
mahjong-board-clear = 牌已清空，这一局结束了。用 /mahjong start 再开一局吧。
mahjong-nothing-to-undo = 没有可以撤销的操作。用 /mahjong board 查看牌局，取走一对吧。
mahjong-nothing-to-redo = 没有可以重做的操作。用 /mahjong board 查看牌局，取走一对吧。

mahjong-only-starter-undo = 只有开局的 { $starter } 或管理员能撤销洗牌或其他玩家的操作。
mahjong-only-starter-redo = 只有开局的 { $starter } 或管理员能重做洗牌。
mahjong-only-starter-shuffle = 只有开局的 { $starter } 或管理员能洗牌。
mahjong-only-starter-restart = 只有开局的 { $starter } 或管理员能重开这一局。
mahjong-only-starter-replace = 只有开局的 { $starter } 或管理员能替换这一局。
mahjong-wait-or-join = 没有牌可以配对，或 { $minutes } 分钟没人操作时，任何人都可以这样做。你可以用 /mahjong board 加入这一局，或在子区里自己开一局。

mahjong-tournament-numbered = 锦标赛不能自选牌局，所以不能填编号。请去掉 `number` 或 `tournament`。
mahjong-tournament-no-hints = 锦标赛没有提示。请继续玩，或用 /mahjong start 开一局新的。
mahjong-tournament-no-undo = 锦标赛不能撤销。请继续玩，或用 /mahjong start 开一局新的。
mahjong-tournament-no-redo = 锦标赛不能重做。请继续玩，或用 /mahjong start 开一局新的。
mahjong-tournament-no-shuffle = 锦标赛不能洗牌。请继续玩，或用 /mahjong start 开一局新的。
mahjong-tournament-no-restart = 锦标赛不能重开。请继续玩，或用 /mahjong start 开一局新的。

mahjong-same-tile = 你把 { $label } 选了两次。请选两张不同的牌。
mahjong-pair-differs = 不能配对：{ $first } 是 { $firstName }，而 { $second } 是 { $secondName }。请选两张同名的牌、任意两张花牌或任意两张季节牌。
mahjong-tile-taken = { $label } 已经被取走了。可以用 /mahjong board 查看剩下的牌。
mahjong-tile-covered = { $label } 被上层的牌压着。请选白色的牌，它们才可以取。
mahjong-tile-between = { $label }（{ $name }）两边都有牌。它的左边或右边必须是空的。请选白色的牌，它们才可以取。
mahjong-no-label = 这里没有标签为 { $label } 的牌。标签是白色牌底部的字母。
mahjong-face-taken = 所有的 { $name } 都已被取走。可以用 /mahjong board 查看剩下的牌。
mahjong-face-hidden = 现在看不到 { $name }。如果还有，那它被压在别的牌下面。请选白色的牌，它们才可以取。
mahjong-second-face-hidden = 现在看不到第二张 { $name }。如果还有，那它被压在别的牌下面。请选白色的牌，它们才可以取。

mahjong-name-fits-several = 有多张牌符合 { $typed }。请指明是哪一张：{ $names }。
mahjong-name-unknown = 没有 { $typed } 这张牌。
mahjong-name-out-of-range = 没有 { $typed } 这张牌。牌上的数字是 1 到 9。
mahjong-name-examples = 试试这样的名字：三筒、西风、红中、梅花或春天。

mahjong-match-yes = 能配对
mahjong-match-no = 不能配对
mahjong-match-tiles = **{ $first }** 和 **{ $second }**
mahjong-match-same-rank = 两张牌的类都是 `{ $class }`，点数也相同。
mahjong-match-other-rank = 两张牌的类都是 `{ $class }`，但点数不同。
mahjong-match-same-symbol = 两张牌的类都是 `{ $class }`，符号也相同。
mahjong-match-other-symbol = 两张牌的类都是 `{ $class }`，但符号不同。
mahjong-match-class-only = 两张牌的类都是 `{ $class }`。这种牌只看类是否相同。
mahjong-match-classes-differ = 第一张牌是 `{ $first }`，第二张是 `{ $second }`。两张牌的类完全相同才可能配对。
mahjong-decided = 由 `{ $decider }.matches()` 判定。
mahjong-show-matches-group = 它能和 { $names } 中的任意一张配对。一整副牌里这些牌各有一张。
mahjong-show-matches-itself = 它只能和另一张 { $name } 配对。一整副牌里有四张。
mahjong-show-decider = 这由 `{ $decider }.matches()` 判定。
mahjong-picker-first = 两张牌能配对吗？先选第一张。
mahjong-picker-second = 选一张牌来和**{ $name }**比较。
mahjong-picker-menu = 选一张：{ $suits }

### Simplified Chinese. Written by a language model, and not reviewed.

command-mahjong-solo = 玩你自己的每日牌局。只有你能看到
command-mahjong-results = 查看全班在每日牌局中的成绩
command-mahjong-describe = 用文字描述牌局：取走每张可取的牌会露出或解锁什么

mahjong-solo-today-open = **每日牌局** · 清空今天的麻将牌局。
mahjong-solo-today-begun =
    { $pairs ->
        [0] **每日牌局** · 你的牌局在等你。
       *[other] **每日牌局** · 你已取走 { $pairs } 对，继续吧。
    }
mahjong-solo-today-done = **每日牌局** · 你已清空，用时 { $duration }。

mahjong-solo-title = 每日牌局 · { $layout } · { $day }
mahjong-solo-status = **还剩 { $tiles } 张牌** · 提示 { $hints } 次 · 退回 { $stepsBack } 步
mahjong-solo-rules = 顺序很重要，先看看每张牌挡住了什么。每个按钮是一张可取的牌：🔵 筒子，🎋 条子，萬 万子。
mahjong-solo-introduction = 点两张能配对的白色牌，直到全部取完。顺序很重要。不用提示可多得 { $bonus } 积分。
mahjong-solo-left-today = 每日牌局 · { $layout } · 还剩 { $tiles } 张牌。
mahjong-solo-left-yesterday = 昨天的牌局 · { $layout } · 还剩 { $tiles } 张牌。
mahjong-solo-left-practice = 练习，不计积分 · { $layout } · 还剩 { $tiles } 张牌。
mahjong-solo-stakes = 清空牌局后，每对牌得 1 积分；不用提示再加 { $bonus } 积分。提示给出的那一对不计积分。
mahjong-solo-from-yesterday = 这是昨天的牌局。今天你还可以把它玩完。
mahjong-solo-practice = 你在数据被删除前打开过这个牌局。这一局算作练习，不计积分和名次。
mahjong-solo-prompt = 点两张能配对的牌。
mahjong-solo-picked = 你选了 { $tile }。现在点一张能和它配对的牌。
mahjong-solo-mismatch =
    ❌ { $first } 和 { $second } 不能配对。
    现在点一张能和 { $second } 配对的牌。
mahjong-solo-event-taken = 你取走了 { $first }和 { $second }。
mahjong-solo-undone = 你退回了 { $count } 步。
mahjong-solo-outdated = 那个按钮属于之前的局面。这是你现在的牌局。
mahjong-solo-stuck = 🚫 没有牌可以配对了。按“撤销”换一对试试，或按“重开”从头再来。“提示”会告诉你要退回几步。
mahjong-solo-hint = 💡 点绿色的按钮 { $first } 和 { $second }。这一对不计积分。
mahjong-solo-no-hint = 机器人没能及时找到提示，所以这次不算。请取走一对，或再问一次。
mahjong-solo-closed = 那是之前某天的牌局，已经关闭。用 /mahjong solo 玩今天的牌局吧。
mahjong-solo-gone = 那个牌局已随你的数据一起删除。用 /mahjong solo 打开今天的牌局吧。

mahjong-solo-button-open = 每日牌局
mahjong-solo-button-no-words = 隐藏文字
mahjong-solo-button-rows = 整个牌局
mahjong-solo-button-resume = 回到牌局
mahjong-solo-button-share = 分享到频道
mahjong-solo-button-today = 今天
mahjong-solo-button-yesterday = 昨天

mahjong-solo-score = 提示 { $hints } 次 · 退回 { $stepsBack } 步 · { $duration }
mahjong-solo-score-short = 💡{ $hints } ↩️{ $stepsBack } · { $duration }
mahjong-solo-cleared = 🎉 **你清空了牌局！**
mahjong-solo-earned =
    { $points ->
        [0] 你没有获得积分。
       *[other] 你获得了 **{ $points } 积分**。
    }
mahjong-solo-bonus = 其中 { $bonus } 积分是不用提示的奖励。
mahjong-solo-tomorrow = 明天会有新的牌局。
mahjong-solo-new-day = 那是昨天的牌局。今天有新的一局。
mahjong-solo-own-place = 你在 { $cleared } 人中排第 **{ $place }** 名。
mahjong-solo-own-score = 你：{ $score }
mahjong-solo-results-today = 每日牌局 · 今天的成绩
mahjong-solo-results-yesterday = 每日牌局 · 昨天的成绩
mahjong-solo-count =
    { $count ->
        [0] 没有人清空这个牌局。
       *[other] 有 { $count } 名玩家清空了这个牌局。
    }
mahjong-solo-post = 🀄 昨天的牌局有 { $count } 人完成：{ $names }
mahjong-solo-post-count = 🀄 昨天的牌局有 { $count } 人完成。
mahjong-solo-post-place = #{ $place } { $name }
mahjong-solo-place = **#{ $place }** { $name } · { $score }
mahjong-solo-unnamed = 一位同学
mahjong-solo-order = 提示（💡）少的排在前面，其次看谁退回（↩️）少，最后看谁用时短。
mahjong-solo-no-places = 管理员关闭了这里的排行榜，所以没有名次。
mahjong-solo-not-cleared = 你还没有清空它。
mahjong-solo-shared = 🀄 **{ $name }** 清空了 { $day }的每日牌局：{ $score }
mahjong-solo-shared-before = 你已经分享过这个成绩了。可以用 /mahjong results 查看全班的成绩。
mahjong-solo-nothing-to-share = 你那天没有可分享的成绩。用 /mahjong solo 打开你的牌局吧。

mahjong-words-title-solo = 你的每日牌局的文字描述
mahjong-words-title-shared = 本频道牌局的文字描述
mahjong-words-more = 下一页：每张牌挡住了什么，以及每一行。
mahjong-words-free-heading = **可取的牌，以及取走每一张会怎样。**第 1 层是最底层。第 1 行第 1 列在左上角。
mahjong-words-position = 第 { $layer } 层第 { $row } 行第 { $column } 列
mahjong-words-tile = { $tile }，{ $position }。
mahjong-words-releases = 取走它会解锁 { $tiles }。
mahjong-words-uncovers-free = 取走它会露出 { $count } 张可取的牌。
mahjong-words-uncovers-blocked = 取走它会露出 { $count } 张两边都被挡住的牌。
mahjong-words-shares = 它压着 { $count } 张同时被别的牌压着的牌。
mahjong-words-nothing = 取走它不会露出或解锁任何牌。
mahjong-words-rows-heading = **每一行，从左到右。**只有可取的牌带字母。
mahjong-words-run = 从{ $position }起：{ $tiles }。
mahjong-words-hidden = { $count } 张被压住的牌
mahjong-words-button-again = 刷新
mahjong-words-button-solo = 我的每日牌局
mahjong-words-button-shared = 本频道的牌局
mahjong-words-no-board = 没有正在进行的牌局可供描述。用 /mahjong solo 打开你自己的牌局，或用 /mahjong start 在这个频道开一局。

export-heading-board-hints = 你在多人麻将牌局中得到的提示
export-heading-solo-boards = 你的每日麻将牌局
export-field-pairs = 取走的对数
export-field-hints = 提示次数
export-field-steps-back = 退回步数
export-field-seconds = 清空所用秒数
export-field-is-in-words = 用文字显示
export-limit-daily-boards = 每日麻将牌局

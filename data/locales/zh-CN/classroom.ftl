### Simplified Chinese. Written by a language model, and not reviewed.

wrong-channel = 这个频道不能玩游戏。请到 { $channels } 去玩。
you-are-muted = 管理员已将你禁玩，你暂时不能玩。
games-are-paused = 管理员暂停了所有游戏。你的游戏进度会保留。
not-paused = 游戏没有暂停。要让被禁玩的成员恢复游戏，请使用 /class mute 并设为 0 分钟。
bots-do-not-play = 机器人不参加游戏。请选择一位成员。
leaderboards-off = 管理员关闭了这里的排行榜。你可以用 /profile 查看自己的积分。
former-player = 一位以前的玩家
zone-fits-several = 有多个时区符合 { $typed }。请指明是哪一个：{ $zones }。
zone-unknown = { $typed } 不是完整的时区名称。请用英文输入附近的一座大城市，再从列表中选择，例如 Asia/Shanghai。
zone-needed = 请先选择班级的时区，让每天和每周都在你们当地的午夜结束。请使用 /class settings，在 `time-zone` 中输入附近的一个大城市，然后再试一次。
date-unknown = 无法把 { $typed } 识别为日期。请写成 { $today } 这样，或写出几月几日。
date-fits-several = { $typed } 可能是 { $dates }。请写成 { $example } 这样，或写出几月几日。
date-too-far = { $date } 距今超过一年。请检查年份。

paid-points =
    { $points ->
        [0] 这次没有积分。
       *[other] 获得 **{ $points } 积分**。
    }
paid-up-to-limit =
    { $points ->
        [0] 已达到今天的上限，这次没有积分。
       *[other] 获得 **{ $points } 积分**，达到了今天的上限。
    }
paid-before = 之前已经因此得过积分，这次不再获得。

button-cancel = 取消
button-replace = 替换
question-over = 这次确认已失效。如果仍要继续，请重新使用命令。

import-list-changed = 向你确认之后，列表有了变化。请重新导入文件。
import-rows = 文件里有 { $count } 行。
import-leaving =
    { $count ->
        [0] 不会移除任何名字。
       *[other] **将移除 { $count } 个名字：**{ $names }
    }
import-skipped-titles = 已当作标题跳过：{ $titles }。
import-title = 第 { $line } 行 { $text }

log-paused = 暂停游戏 { $minutes } 分钟。
log-resumed = 恢复了游戏。
log-muted = 禁玩 { $minutes } 分钟。
log-unmuted = 解除了禁玩。
log-channel-deleted = 一个游戏频道被删除，已从列表中移除。
log-last-channel-deleted = 最后一个游戏频道被删除，现在所有频道都可以玩游戏。
log-day-unsettled = 有一天已经结束但无法结算，当天的竞技场积分和每日帖子暂缓发放。游戏照常进行，机器人会继续尝试。如果一直如此，请告诉机器人的运营者。
log-day-settled = 之前等待的那一天已结算，积分已发放。
season-waits-for-day = 赛季暂时不能结束，因为其中有一天无法结算。没有做任何更改。请一分钟后再试。如果一直如此，请告诉机器人的运营者。
log-erased-subject = 对一位成员执行了操作，该成员的数据现已清除。

agenda-card = 我的今天
agenda-finish = 完成今天
agenda-next = 下一项：{ $thing }

nicknames-are-off = 管理员关闭了本服务器的昵称功能，所以没有做任何更改。请不要填写名字。
nickname-barred = 这个名字已被管理员移除，你不能再用。请换一个名字。
nickname-filtered = 这个名字看起来不文明，所以没有做任何更改。请换一个名字。如果它只是普通的名字，可以请管理员帮你设置。

### Simplified Chinese. Written by a language model, and not reviewed.

command-today = 从这里开始：查看今天的任务，大约五分钟就能完成
command-class-schedule = 每天在一个频道发布一次班级动态
    .channel = 发布到哪个频道。最初是当前频道
    .time = 班级时区的时间，例如 9am 或 14:30。最初是 9am
    .off = 停止每日播报

today-title = 你的今天 · 已完成 { $done }/{ $count }
today-title-done = 🎉 今天的任务完成了
today-item = ⬜ { $line }
today-item-done = ✅ { $line }
today-week = 🏅 你本周有 **{ $points } 积分**。
today-week-place = 🏅 你本周有 **{ $points } 积分**，排第 **{ $place }** 名。
today-team = 👥 你的队伍是 **{ $name }**。
today-team-place = 👥 你的队伍 **{ $name }** 在 { $count } 支队伍中排第 **{ $place }** 名。
today-no-team = 👥 你还没有队伍。请找老师领取队伍的身份组。
today-time-left = 今天{ $when }结束。
today-come-back = 下一天{ $when }开始。

today-post-title = ☀️ 新的一天开始了
today-post-invitation = 点“开始玩”，今天的任务大约只要五分钟。
today-post-play = 开始玩
today-post-title-week = ☀️ 新的一周开始了
today-post-winning-teams =
    { $count ->
        [1] 🏆 **{ $names }** 是上周的冠军，得分 { $score }。
       *[other] 🏆 **{ $names }** 是上周的并列冠军，得分都是 { $score }。
    }
today-post-winning-members =
    { $count ->
        [1] 🏆 个人冠军是 **{ $names }**，上周获得的积分最多：{ $points }。
       *[other] 🏆 个人并列冠军是 **{ $names }**，上周获得的积分最多：每人 { $points }。
    }
today-post-teams = **领先队伍：**{ $names }
today-post-members = **领先玩家：**{ $names }
today-post-placed = { $place }{ $name }

today-schedule-title = 每日播报
today-schedule-off = 每日播报**已关闭**。要开启，请使用 /class schedule 并填写 `channel` 和 `time`。
today-schedule-what = 播报包含昨天的竞技场结果、排名和一个**开始玩**按钮。每周一还会公布每周冠军。
today-schedule-on = 机器人每天 **{ $time }**（{ $zone }）在 { $channel } 发布播报。
today-schedule-next = 下一次播报在 { $time }（{ $wait }）。
today-schedule-soon = 今天的播报将在一分钟内发布。
today-schedule-paused = 游戏已暂停，暂停结束前不会发布播报。
today-schedule-zone = 如果你的班级不用 UTC 时间，请用 /class settings 设置 `time-zone`。
today-schedule-elsewhere = 那个频道不能玩游戏，学生得到 { $channels } 去玩。要允许在那里玩，请使用 /class settings 的 `add-channel`。
today-schedule-how = 要修改，请再次运行该命令并填写 `channel` 或 `time`。要停止，请填写 `off:True`。
today-bad-time = “{ $typed }”不是有效的时间。请这样输入：`9`、`9am`、`09:30` 或 `21.15`。
today-off-and-on = 你设置了 `off`，同时又填了频道或时间。要停止播报，请只用 `off`；要修改播报，请不要填它。
today-name-a-channel = 每日播报不能发在子区里。请再次使用 /class schedule，并选择一个 `channel`。

today-trouble-not-allowed = ⚠️ **机器人无权在 { $channel } 发消息。**请在该频道的设置中，给机器人**查看频道**、**发送消息**、**嵌入链接**和**添加附件**权限。然后使用 /class schedule 并选择该 `channel` 来检查。
today-trouble-channel-deleted = ⚠️ **每日播报已停止，因为它的频道被删除了。**请用 /class schedule 另选一个 `channel`。
today-trouble-bot-absent = ⚠️ **机器人无法在 { $channel } 发消息，因为本服务器只添加了它的命令。**请向运行机器人的人索要邀请链接，把机器人加入本服务器。
today-trouble-earlier = ⚠️ **Discord 没有允许机器人在 { $channel } 发布上一次每日播报。**请检查机器人在那里的权限。要在今天重试，请使用 /class schedule 并选择该 `channel`。
today-trouble-unconfirmed = ⚠️ **Discord 没有确认 { $channel } 的上一次每日播报。**它可能没发出去。下一次播报会照常发送。

log-schedule-set = 将每日播报设为 { $time } 在 { $channel } 发布。
log-schedule-off = 关闭了每日播报。
log-post-not-allowed = 每日播报未发送，因为机器人无权在 { $channel } 发消息。请查看 /class schedule。
log-post-channel-deleted = 每日播报已停止，因为它的频道被删除了。请用 /class schedule 另选一个。
log-post-bot-absent = 每日播报未发送到 { $channel }，因为机器人不是本服务器的成员。
log-post-unconfirmed = Discord 没有确认 { $channel } 的每日播报，它可能没发出去。

### Simplified Chinese. Written by a language model, and not reviewed.

command-credit = 查看你的平时分，或绑定你的学生 ID
    .id = 你的学号、学校账号或学校邮箱。绑定后你的得分会进入成绩册
command-class-unlink = 解除一位成员绑定的学生 ID
    .member = 哪位成员。要查看每个 ID 被谁绑定，请使用 /class report
command-class-excuse = 把某几周计入平时分，可针对一位成员或全班
    .from = 第一周中的某一天，例如 3月8日 或 2027-03-08
    .to = 最后一周中的某一天（不填则只算一周）
    .member = 哪位成员（不填则为全班）

credit-title = 你的平时分
credit-score = **得分：{ $score }/{ $points }**
credit-weeks = 拿满分需要 { $goal } 周，你已完成 { $weeks } 周。
credit-full = 🎉 你的平时分已经满分。还可以用 /today 继续玩。
credit-week-counts = ✅ **本周已计入。**下一周从 { $when } 开始。
credit-week-excused = ✅ **本周已计入，**因为管理员豁免了这一周。下一周从 { $when } 开始。
credit-week-too-short = 本周剩下的天数不够，无法计入。下一周从 { $when } 开始。你仍然可以用 /today 得积分。
credit-week-needs = **本周天数：{ $done }/{ $days }。**在 { $when } 之前，你还需要有 { $needed } 天回答 /today 里的题目。
credit-rule = 一周内有 { $days } 天答完全部三道每日题目，这一周就会计入。答错也算。
credit-no-id = ⚠️ **你还没有绑定学生 ID，**得分还无法进入老师的成绩册。你已经玩过的天数仍然有效。
credit-link-button = 绑定我的 ID
credit-other-id-button = 换一个 ID
credit-look-up-button = 查找 ID
credit-id-label = 学生 ID
credit-id-hint = 学号、学校账号或学校邮箱
credit-reminder = 🎓 绑定学生 ID 才能获得平时分。
credit-own-id = 你的学生 ID 是 **{ $id }**，你的得分会进入老师的成绩册。只有你和管理员能看到。
credit-linked = ✅ 已绑定你的学生 ID **{ $id }**，**你的得分会进入老师的成绩册**。只有你和管理员能看到。
credit-unlink-button = 解绑我的 ID
credit-withdrawn = 你的学生 ID **{ $id }** 已解绑，本赛季的得分不会进入成绩册。你玩过的天数会保留。
credit-nothing-to-unlink = 你没有绑定 ID。要查看平时分，请使用 /credit。
credit-change-question = **要把你的学生 ID 从 { $old } 改为 { $id } 吗？**此后你的得分会记给新 ID 对应的学生。管理员能看到这次更改。
credit-change-button = 更改我的 ID
credit-linked-unchecked = 目前还没有班级名单可供核对。如果填错了，请解绑。

credit-id-malformed = { $id } 不是学生 ID。ID 以字母或数字开头，不含空格或逗号，最多 { $limit } 个字符。
credit-id-rewritten = { $id } 像是被电子表格转成了数值的 ID，可能丢了几位数字。请按学校的写法填写。在电子表格里，请先把该列设为文本格式。
credit-missed-unlisted = **{ $id }** 不在班级名单上，所以没有绑定。请核对每个字符，包括开头的 0。你也可以试试学校账号或邮箱，或者问问老师。
credit-missed-taken = ID 为 **{ $id }** 的学生已被另一位成员绑定。管理员现在能看到你的申请。如果这是你的 ID，请告诉老师，老师可以把它分配给你。
credit-missed-barred = 管理员认定 **{ $id }** 不是你的 ID，所以你不能绑定它。如果它确实是你的，请告诉老师，老师可以把它分配给你。
credit-id-held-by = ID 为 **{ $id }** 的学生已绑定到 { $member }。
credit-how-to-free = 要解绑，请使用 /class unlink。
credit-id-free = 还没有人绑定 ID **{ $id }**。它的主人可以用 /credit 绑定。管理员只能查询 ID。
credit-id-not-on-list = **{ $id }** 不在班级名单上。要添加它，请用 /class enrol 重新上传完整名单。
credit-id-contested = ⚠️ **这个 ID 有争议。**申请它的是 { $members }。请核实它属于谁，并在下面选择。其他人将不能再绑定它。
credit-owner-menu = 这是谁的 ID？
credit-owner-holds = 目前已绑定 · { $id }
credit-owner-asked = 提出了申请 · { $id }
credit-owner-nobody = 都不是
credit-contested-button = 处理有争议的 ID
credit-contest-over = 这个 ID 已经处理过，或已换人绑定。要查看仍有争议的 ID，请使用 /class report。
credit-tries-left =
    { $count ->
        [0] 你可以明天再试。
       *[other] 今天还可以再试 { $count } 次。
    }
credit-no-tries = 你今天试过的 ID 太多了。请问问老师该用哪个 ID。你玩的天数仍然有效。
credit-not-linked = { $name } 没有绑定 ID。要查看每个 ID 被谁绑定，请使用 /class report。
credit-unlinked = **{ $name }** 已和 ID **{ $id }** 解绑，未经你同意不能再次绑定。这个 ID 的主人现在可以用 /credit 绑定它。{ $name } 玩过的天数会保留。
credit-staff-look-up = 你是管理员，不需要绑定 ID。
credit-member = **{ $name }**（{ $mention }）

report-team = 这份报告只包含最后一次玩时属于 { $team } 的成员。
report-team-others = 它不包含其他队伍的 { $count } 名学生。
report-teamless = ⚠️ { $names } 最后一次玩时不属于任何队伍，因此不在任何队伍的报告里。要获取他们的得分，请不要填 `team`。
report-title-running = 第 { $season } 赛季：目前进度
report-title-final = 第 { $season } 赛季：最终报告
report-empty-season = 本赛季还没有已绑定的学生获得平时分，所以没有可导入成绩册的文件。
report-withheld = ⚠️ 有 { $count } 名学生暂不列入文件，直到你确定其 ID 的归属。
report-ended-withheld = ⚠️ 有 { $count } 名学生未列入文件，因为其 ID 有争议或数据已被清除。请不要给他们 0 分，而是查看你保存的 `credit` 文件。
report-see-earlier = 要查看上一个赛季，请点击**第 { $season } 赛季**。
report-season-erased = 第 { $season } 赛季的数据已被清除。唯一的记录是管理员当时收到的文件。
report-season-button = 第 { $season } 赛季
report-scores = 第一个文件包含 **{ $count } 名学生**的得分，满分 { $points }。
report-how-canvas = 在 Canvas 中打开**评分**，选择**导入**，然后原样上传。作业名称是 **{ $item }**。
report-how-moodle = 在 Moodle 中打开**成绩**，选择**导入**，然后原样上传。按第一列的内容把它映射到**学号**、**用户名**或**电子邮件地址**，切勿映射到**用户 ID**。把 **{ $item }** 映射到一个成绩项。
report-check-points = 如果它在成绩册中的分值不是 { $points }，请先在 /class settings 中设置 `credit-points`。
report-check-final-points = 请在成绩册中把它的分值设为 { $points }，与赛季结束时一致。
report-progress-canvas = ⚠️ **这是目前进度，不是最终平时分。**除非你把这项作业设为不计分，否则 Canvas 会立即把它计入课程总分。
report-progress-moodle = ⚠️ **这是目前进度，不是最终平时分。**除非该成绩项的权重为零，否则 Moodle 会把它计入课程总分。
report-unclaimed = ⚠️ 班级名单上有 { $count } 名学生没有绑定 ID，因此文件里没有他们。他们的成绩保持不变。
report-zeros-canvas = 要给他们 0 分，请在 Canvas 中该列的菜单里选择**设置默认评分**。
report-zeros-moodle = 要给他们 0 分，请在 Moodle 中打开该成绩项的**单一视图**，对空成绩使用**批量插入**。
report-ended-without-id = ⚠️ 有 { $count } 位成员答过题，但没有绑定 ID。请手动录入他们的得分。
report-contested = ⚠️ 有争议的 ID：{ $ids }。
report-offline = ⚠️ 机器人在 { $weeks } 处于离线状态。
report-offline-week = { $week } 那一周（{ $days } 天）
report-offline-next = 要把这样的一周计入所有人的平时分，请使用 /class excuse。
report-excused-weeks = 全班豁免的周（以周一表示）：{ $weeks }。
report-excused-members = 有 { $count } 位成员有个人豁免的周。可在 /class log 中查看。
report-no-zone = ⚠️ 天数目前按 UTC 计算。请在 /class settings 中选择你的 `time-zone`。
report-without-id = ⚠️ 有 { $count } 位成员答过题，但没有绑定 ID。请让他们使用 /credit。
report-not-in-moodle = ⚠️ 有 { $count } 名学生未包含在内，因为班级名单里没有他们的这种 ID。请手动录入他们的得分。
report-no-list = ⚠️ 没有班级名单，所以这些 ID 未经核对。错误的 ID 可能导致导入中断。请用 /class enrol 上传名单。
report-no-ids = 没有可用于成绩册的得分，因为这份报告里没有人有学生 ID。请用 /class enrol 上传班级名单，并让学生用 /credit 绑定 ID。
report-no-links = 没有可用于成绩册的得分，因为这份报告里没有人有学生 ID。请让学生用 /credit 绑定 ID。
report-links-file = 文件 `credit` 列出了每个学生 ID 被谁绑定，以及其周数和得分。
report-other-formats = 要获取可导入成绩册的文件，请按对应的按钮。
report-button-canvas = 用于 Canvas
report-button-moodle = 用于 Moodle
report-button-weeks = 谁玩过
report-final-credit = 文件 `canvas` 和 `moodle` 中是可导入成绩册的平时分。文件 `credit` 列出了每个学生 ID 被谁绑定。

log-id-unlinked = 解绑了一个学生 ID。
log-id-linked = 绑定了学生 ID { $id }。
log-id-withdrawn = 放弃了学生 ID { $id }。
log-id-contested = ⚠️ 申请学生 ID { $id }，但被拒绝。请用 /class report 处理。
log-id-given = 认定学生 ID { $id } 属于该成员。
log-excused = 豁免了 { $from } 至 { $to }，共 { $count } 周。
log-class-excused = 为全班豁免了 { $from } 至 { $to }，共 { $count } 周。
log-excuse-undone = 撤销了 { $from } 至 { $to } 的豁免，共 { $count } 周。

## Excused weeks. $from is a Monday, $to a Sunday, and $count the number of weeks.

excuse-whole-class = 全班
excuse-done = ✅ { $from } 至 { $to } 的 { $count } 周已计入 **{ $name }** 的平时分。
excuse-was-there = 之前已经如此，没有做任何更改。
excuse-ahead = 尚未到来的周会在开始时计入得分。
excuse-how-to-undo = 以后要撤销，请用相同的日期使用 /class excuse，再点击**撤销**。
excuse-undo-button = 撤销
excuse-undone = 已撤销 **{ $name }** 在 { $from } 至 { $to } 这 { $count } 周的豁免。要再次豁免，请使用 /class excuse。
excuse-news = 🎓 { $from } 至 { $to } 的 { $count } 周会计入所有人的平时分，不玩也算。请用 /credit 查看你的平时分。
excuse-undone-news = 管理员撤销了 { $from } 至 { $to } 这 { $count } 周的豁免。请用 /credit 查看本周还需要做什么。
excuse-pause-question = 暂停期间没有人能获得平时分。**要把 { $from } 至 { $to } 的 { $count } 周计入所有人的平时分吗？**
excuse-yes-button = 是，计入
excuse-no-button = 不计入
excuse-declined = 暂停不会增加任何人的平时分。如果之后想计入某一周，请使用 /class excuse。要提前结束暂停，请使用 /class resume。
excuse-backwards = `to` 是 { $to }，早于 { $from }。请在 `from` 中填写较早的日期。
excuse-too-long = { $from } 至 { $to } 共 { $count } 周，而一次最多豁免 { $most } 周。请检查日期。
excuse-before-season = 本赛季从 { $start } 那一周开始，已结束赛季的得分不会再改变。请填写更晚的日期。
excuse-long-ago = { $from } 那一周距今已超过 { $most } 周。请检查年份。
excuse-season-loss = 结束赛季会取消 { $count } 个尚未开始的豁免周。
excuse-gone = 这项豁免已经撤销，或所在赛季已经结束。要查看哪些周已计入，请使用 /class report。

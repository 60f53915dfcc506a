### Simplified Chinese. Written by a language model, and not reviewed.

command-credit = 查看你的平时分，或绑定你的学生 ID
    .id = 你的学号、学校账号或学校邮箱。只有你和管理员能看到
command-class-unlink = 解除一位成员绑定的学生 ID
    .member = 哪位成员。要查看每个 ID 被谁绑定，请使用 /class report

credit-title = 你的平时分
credit-score = **得分：{ $score }/100**
credit-weeks = 拿满分需要 { $goal } 周，你已完成 { $weeks } 周。
credit-full = 🎉 你的平时分已经满分。还可以用 /today 继续玩。
credit-week-counts = ✅ **本周已计入。**下一周从周一开始。
credit-week-too-short = 本周剩下的天数不够，无法计入。下一周从周一开始。你仍然可以用 /today 得积分。
credit-week-needs = **本周天数：{ $done }/{ $days }。**到周日为止，你还需要有 { $needed } 天回答 /today 里的题目。
credit-rule = 一周内有 { $days } 天答完全部三道每日题目，这一周就会计入。答错也算。
credit-no-id = ⚠️ **你还没有绑定学生 ID。**如果老师会给平时分，请使用 /credit，并在 `id` 中填写你的学生 ID。你已经玩过的天数仍然有效。
credit-reminder = 🎓 要获得平时分，请用 /credit 绑定你的学生 ID。
credit-own-id = 你的学生 ID 是 **{ $id }**。只有你和管理员能看到。
credit-linked = ✅ 已绑定你的学生 ID **{ $id }**。只有你和管理员能看到。
credit-linked-unchecked = 目前还没有班级名单可供核对，请确认没有填错。要改正，请再次使用 /credit。

credit-id-malformed = { $id } 不是学生 ID。ID 以字母或数字开头，不含空格或逗号，最多 { $limit } 个字符。
credit-id-rewritten = { $id } 像是被电子表格转成了数值的 ID，可能丢了几位数字。请按学校的写法填写。在电子表格里，请先把该列设为文本格式。
credit-id-unlisted = **{ $id }** 不在班级名单上，所以没有绑定。请核对每个字符，包括开头的 0。你也可以在 /credit 中试试学校账号或邮箱，或者问问老师。
credit-id-taken = ID 为 **{ $id }** 的学生已被另一位成员绑定。如果这是你的 ID，请告诉老师，老师可以帮你解绑。
credit-id-held-by = ID 为 **{ $id }** 的学生已绑定到 **{ $name }**（{ $mention }）。要解绑，请使用 /class unlink。
credit-tries-left =
    { $count ->
        [0] 你可以明天再试。
       *[other] 今天还可以再试 { $count } 次。
    }
credit-no-tries = 你今天试过的 ID 太多了。请问问老师该用哪个 ID。你玩的天数仍然有效。
credit-not-linked = { $name } 没有绑定 ID。要查看每个 ID 被谁绑定，请使用 /class report。
credit-unlinked = **{ $name }** 已和 ID **{ $id }** 解绑，这个 ID 的主人现在可以用 /credit 绑定它。{ $name } 玩过的天数会保留。

report-past-season = **这是已结束的第 { $season } 赛季的报告。**它使用的是当前的班级名单、绑定、队伍和设置。
report-team = 这份报告只包含最后一次玩时属于 { $team } 的成员。
report-season-button = 第 { $season } 赛季
report-scores = 第一个文件包含 **{ $count } 名学生**的百分制得分。
report-how-canvas = 在 Canvas 中打开**评分**，选择**导入**，然后原样上传。作业名称是 Menagerie。
report-how-moodle = 在 Moodle 中打开**成绩**，选择**导入**，然后原样上传。把第一列映射到同一种 ID，把 Menagerie 列映射到一个成绩项。
report-unclaimed = ⚠️ 班级名单上有 { $count } 名学生没有绑定 ID，得分为 0。
report-without-id = ⚠️ 有 { $count } 位成员答过题，但没有绑定 ID。请让他们使用 /credit。
report-not-in-moodle = ⚠️ 有 { $count } 名学生未包含在内，因为班级名单里没有他们的这种 ID。请手动录入他们的得分。
report-no-list = ⚠️ 没有班级名单，所以这些 ID 未经核对。错误的 ID 可能导致导入中断。请用 /class enrol 上传名单。
report-no-ids = 没有可用于成绩册的得分，因为这份报告里没有人有学生 ID。请用 /class enrol 上传班级名单，并让学生用 /credit 绑定 ID。
report-no-links = 没有可用于成绩册的得分，因为这份报告里没有人有学生 ID。请让学生用 /credit 绑定 ID。
report-links-file = 文件 `credit.csv` 列出了每个学生 ID 被谁绑定，以及其周数和得分。
report-other-formats = 要获取能导入成绩册的文件，请使用 /class report 并选择 `format`。
report-final-credit = 最终的平时分在 `canvas.csv` 和 `moodle.csv` 中，可导入成绩册。文件 `credit.csv` 列出了每个学生 ID 被谁绑定。

log-id-unlinked = 解绑了一个学生 ID。

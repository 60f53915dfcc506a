quiz-key = ✅ **答案是 { $letter }：**{ $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = 这道题已停用，不能再回答。你之前的答案和积分都会保留。
quiz-button-report = 报告问题
quiz-today-none = **测验** · 今天没有开放的题目。打开测验，这一天就计入平时分。
quiz-today-none-done = **测验** · 今天没有开放的题目。这一天已计入平时分。
quiz-none-open = 今天没有开放的题目，但这一天仍计入你的 /credit。
quiz-example-title = 先看一道例题
quiz-example-answer = ✅ **答案：**{ $text }
quiz-example-not =
    ❌ **不是：**{ $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = 现在试一题
quiz-practice-none = 这方面没有开放的题目。用 /today 看看现在能做什么。
quiz-room-retired = 这道题已停用。管理员可以用 /class quiz 再出一道。
quiz-room-commonest = ❌ **最常见的错误答案**
quiz-insight-next-step = 下一步
quiz-insight-belief = ❌ { $belief } · { $made }/{ $chances }
quiz-insight-teams = 本赛季各队正确率
quiz-insight-team = { $name } { $percent }
quiz-button-all-topics = 全部主题
quiz-button-summary = 概览

## My topics

quiz-button-topics = 我的主题
quiz-topics-title = 我的主题 · 已掌握 { $mastered }/{ $count }
quiz-topics-mastered = ✅ 已掌握
quiz-topics-learning = 📖 学习中
quiz-topics-new = 🆕 还没学到
quiz-topics-beliefs = 需要纠正的误解
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = 只有你能看到。每日题目答对进一步，答错退一步。满六步即掌握该主题。
quiz-topics-menu = 练习一个主题

## Reporting a question

quiz-report-title = 报告这道题
quiz-report-label = 它有什么问题？
quiz-report-how = 最多 { $most } 个字符。管理员看不到你的名字。
quiz-report-sent = 谢谢。管理员会看到你的报告。如果他们隐藏这道题，你因它失去的积分会补回。
quiz-report-too-long = 报告最多 { $most } 个字符。请缩短后再发送。
quiz-report-already-hidden = 管理员已经隐藏了这道题。请用 /quiz 获取别的题。

## What staff see of a question

quiz-reports-waiting = 🚩 有 { $count } 道题被报告。请在 /class content 中查看。
quiz-item-title = { $topic } · { $code }
quiz-own-too-many = 一个服务器最多有 { $most } 道自己的题。请先在 /class content 中删除一道。
quiz-review-title = { $topic } · 难度 { $level }
quiz-review-reports = 🚩 **{ $count } 位成员报告了这道题。**
quiz-review-reason = “{ $reason }”
quiz-review-cost = 隐藏后，本赛季的 { $count } 次错答各补 { $points } 积分，且不会收回。
quiz-review-hidden = **这道题已隐藏**，包括它的所有变体。不会再出给任何人。
quiz-review-refunded = { $count } 次错答现在各得 { $points } 积分。
quiz-browse = 选择一个主题和一道 Menagerie 自带的题，即可查看答案或隐藏它。
quiz-browse-topic = 选择主题
quiz-browse-question = 选择题目
quiz-browse-option = 难度 { $level } · { $code }
quiz-button-review = 审核（管理员）
quiz-button-browse = 浏览题目
quiz-button-hide = 隐藏
quiz-button-restore = 重新显示
quiz-button-dismiss = 忽略报告
log-question-hidden = 隐藏了题目 { $title }。补回积分的错答：{ $count }。
log-question-restored = 重新显示了题目 { $title }。

## In a member's export

export-heading-quiz-misses = 你本赛季答错的每日题目
export-heading-practised-questions = 你练习过的题目
export-heading-waiting-answers = 你尚未计入全班统计的答案
export-heading-question-reports = 你报告过的题目
export-field-shown = 暴露的误解
export-field-tested = 考查的误解
export-field-matching = 答对或暴露该误解
export-field-reported-at = 时间
export-field-question-reports-reason = 你写的内容
export-field-quiz-days-topic = 主题

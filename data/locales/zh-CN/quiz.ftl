### Simplified Chinese. Written by a language model, and not reviewed.

command-quiz = 回答今天的三道 Java 题，然后继续练习
    .topic = 专门练习一个主题，不计积分
command-class-quiz = 给这个频道的所有人出一道题
    .topic = 题目的主题
command-class-insight = 查看全班最常犯的错误

game-quiz = 测验
quiz-record = 每日题目答对 { $correct } 道

quiz-right = ✅ **{ $letter } 正确：**{ $text }
quiz-wrong = ❌ **你选了 { $letter }：** { $text }
quiz-key = ✅ **答案是 { $letter }：**{ $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = 这道题已停用，不能再回答。你之前的答案和积分都会保留。
quiz-button-report = 报告问题
quiz-question-gone = 这道题已经关闭。/quiz 里有你的下一题。
quiz-button-next = 下一题
quiz-button-today = 今天的题目
quiz-button-practise = 继续练习
quiz-button-similar = 做一道类似的
quiz-button-calls = 调用过程
quiz-button-details = 详情
quiz-button-why = 为什么？

quiz-today = **测验** · 回答 { $count } 道 Java 题，每答对一道得 { $points } 积分。
quiz-today-begun = **测验** · 共 { $count } 道题，你已回答 { $answered } 道。
quiz-today-done = **测验** · 共 { $count } 道题，你答对了 { $correct } 道。还可以继续练习。
quiz-today-used-up = **测验** · 你已领过今天的题目。还可以继续练习。
quiz-today-none = **测验** · 今天没有开放的题目。打开测验，这一天就计入平时分。
quiz-today-none-done = **测验** · 今天没有开放的题目。这一天已计入平时分。

quiz-title = 第 { $number }/{ $count } 题 · { $topic }
quiz-footer = 请按一个字母。只有一次机会，答对可得 { $points } 积分。
quiz-repeated = 只有第一次作答算数，这就是你第一次的答案。
quiz-late = 这道题的那一天已经结束，本次作答不算数。
quiz-score = 🏁 今天**答对 { $correct }/{ $count }**：**{ $points } 积分**
quiz-finished = 今天你**答对了 { $count } 道中的 { $correct } 道**，获得 **{ $points } 积分**。新题将在 { $when }推出。
quiz-used-up = 你已领过今天的题目。新题将在 { $when }推出，在那之前可以继续练习。
quiz-none-open = 今天没有开放的题目，但这一天照样计入平时分。
quiz-example-title = 先看一个例子
quiz-example-answer = ✅ { $text }
quiz-example-not =
    ❌ **不是：**{ $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = 现在试一题

quiz-practice-title = 练习 · { $topic }
quiz-practice-footer = 练习不计积分。
quiz-practice-none = 这方面没有开放的题目。用 /today 看看现在能做什么。

quiz-room-title = 全班题目 · { $topic }
quiz-room-count =
    { $count ->
        [0] 还没有人回答
       *[other] 已有 { $count } 人回答
    }
quiz-room-how = { $answers }。请按一个字母。没人能看到你的选择，也不计积分。
quiz-button-reveal = 公布答案（管理员）
quiz-button-again = 再出一题（管理员）
quiz-room-choice-first = 你选了 **{ $letter }**。公布答案前还可以改。
quiz-room-choice-changed = 你把答案改成了 **{ $letter }**。
quiz-room-choice-same = 你的答案仍然是 **{ $letter }**。
quiz-room-choice-late = 答案已经公布，所以你选的 **{ $letter }** 没有计入。用 /quiz 做更多题吧。
quiz-room-bar = `{ $letter } { $bar }` { $count }（{ $percent }）
quiz-room-bar-right = `{ $letter } { $bar }` **{ $count }（{ $percent }）** ✅
quiz-room-no-answers = 没有人回答。
quiz-room-not-yours-to-reveal = 只有管理员能公布答案。请按一个字母来作答。
quiz-room-not-yours-to-ask = 只有管理员能给所有人出题。你可以用 /quiz 获取自己的题目。
quiz-room-no-question = 这方面没有开放的题目。请在 /class quiz 中指定别的主题，或用 /class course 开放一个。
quiz-room-closed = 这道题已过期。管理员可以用 /class quiz 再出一道。
quiz-room-retired = 这道题已停用。管理员可以用 /class quiz 再出一道。
quiz-room-commonest = ❌ **最常见的错误答案是 { $letter }：** { $text }
quiz-button-ask-room = 给本频道所有人出题

quiz-insight-title = 全班的易错点
quiz-insight-week = 本周
quiz-insight-season = 本赛季
quiz-insight-score = { $topic } · 正确率 { $percent } · { $answered } 次作答
quiz-insight-too-few = 答案还太少。每个数字需要 { $count } 位成员作答，以免指向任何人。
quiz-insight-file-title = 第 { $season } 赛季全班常犯的错误
quiz-insight-menu = 针对一个错误给本频道出题
quiz-insight-more = 查看更多数据
quiz-insight-page-season-topics = 本赛季的主题
quiz-insight-page-season-beliefs = 本赛季的错误
quiz-insight-page-week-topics = 本周的主题
quiz-insight-page-week-beliefs = 本周的错误
quiz-insight-page-teams = 本赛季的队伍
quiz-insight-brief-score = { $topic } · ✓ { $percent }，共 { $answered } 次
quiz-insight-counted = “3/10”表示可能暴露该错误的题目共有 10 次作答，其中 3 次犯了该错误。统计包括每日题目和全班题目，不包括练习。凑齐 { $count } 位成员的答案后才会计入，所以最新的答案可能还没算上。
quiz-insight-belief = ❌ { $belief } · { $made }/{ $chances }
quiz-insight-team = { $name } · 正确率 { $percent }
quiz-button-summary = 概览

## My topics

quiz-button-topics = 我的主题
quiz-topics-mastered = ✅ 已掌握 { $mastered }/{ $count }
quiz-topics-is-mastered = ✅ 已掌握
quiz-topics-more = ……菜单里还有 { $count } 个
quiz-topics-learning = 📖 学习中
quiz-topics-new = 🆕 还没学到
quiz-topics-beliefs = 需要纠正的误解
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = 每日题目答对前进一步，答错后退一步。走满六步就掌握一个主题。
quiz-topics-menu = 练习一个主题

## Reporting a question

quiz-report-title = 报告这道题
quiz-report-label = 它有什么问题？
quiz-report-how = 最多 { $most } 个字符。管理员看不到你的名字。
quiz-report-sent = 谢谢。管理员会看到你的报告。如果他们隐藏这道题，你因它失去的积分会补回。
quiz-report-too-long = 报告最多 { $most } 个字符。请缩短后再发送。
quiz-report-already-hidden = 管理员已经隐藏了这道题。请用 /quiz 获取别的题。

## What staff see of a question

quiz-reports-waiting = 🚩 有 { $count } 道题被报告。
quiz-item-title = { $topic } · { $code }
quiz-own-too-many = 一个服务器最多有 { $most } 道自己的题。请先在 /class content 中删除一道。
quiz-review-title = { $topic } · 难度 { $level }
quiz-review-reports = 🚩 **{ $count } 位成员报告了这道题。**
quiz-review-reason = “{ $reason }”
quiz-review-cost = 隐藏后，本赛季的 { $count } 次错答各补 { $points } 积分，且不会收回。
quiz-review-hidden = **这道题已隐藏**，包括它的所有变体。不会再出给任何人。
quiz-review-refunded = { $count } 次错答现在各得 { $points } 积分。
quiz-review-dismissed = **报告已忽略**，这道题会保留。
quiz-review-restored = **这道题可以再次出现了。**
quiz-browse = 选择一个主题和一道 Menagerie 自带的题，即可查看答案或隐藏它。
quiz-browse-topic = 选择主题
quiz-browse-question = 选择题目
quiz-browse-option = 难度 { $level } · { $code }
quiz-button-review = 审核
quiz-button-review-back = 返回题目
quiz-button-reports = 🚩 被报告（{ $count }）
quiz-button-browse = 机器人的题目
quiz-button-hide = 隐藏
quiz-button-restore = 重新显示
quiz-button-dismiss = 保留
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

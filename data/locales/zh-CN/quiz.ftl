### Simplified Chinese. Written by a language model, and not reviewed.

command-quiz = 回答今天的三道 Java 题，然后继续练习
    .topic = 专门练习一个主题，不计积分
command-class-quiz = 给这个频道的所有人出一道题
    .topic = 题目的主题
command-class-insight = 查看全班最常犯的错误

game-quiz = 测验
quiz-record = 每日题目答对 { $correct } 道

quiz-right = ✅ **{ $letter } 正确：**{ $text }
quiz-wrong = ❌ **你选了 { $letter }：**{ $text }
quiz-question-gone = 这道题已经关闭。请用 /quiz 获取新题。
quiz-button-next = 下一题
quiz-button-today = 今天的题目
quiz-button-practise = 继续练习
quiz-button-similar = 做一道类似的

quiz-today = **测验** · 回答 { $count } 道 Java 题，每答对一道得 { $points } 积分。
quiz-today-begun = **测验** · 共 { $count } 道题，你已回答 { $answered } 道。
quiz-today-done = **测验** · 共 { $count } 道题，你答对了 { $correct } 道。还可以继续练习。
quiz-today-used-up = **测验** · 你已领过今天的题目。还可以继续练习。

quiz-title = 第 { $number }/{ $count } 题 · { $topic }
quiz-footer = 只有一次机会。今天答对可得 { $points } 积分。
quiz-comes-back = 不会扣积分。这个知识点很快会再出现。
quiz-repeated = 你已经答过这道题了。只有第一次的答案算数，这就是你当时的答案。
quiz-late = 这道题所属的那一天已经结束，所以这个答案不算数。
quiz-finished = 今天你**答对了 { $count } 道中的 { $correct } 道**，获得 **{ $points } 积分**。新题将在 { $when }推出。
quiz-used-up = 你已领过今天的题目。新题将在 { $when }推出，在那之前可以继续练习。

quiz-practice-title = 练习 · { $topic }
quiz-practice-footer = 练习不计积分，也不保存你的答案。

quiz-room-title = 全班一起答 · { $topic }
quiz-room-count =
    { $count ->
        [0] 还没有人回答
       *[other] 已有 { $count } 人回答
    }
quiz-room-how = 请按一个字母。没人能看到你的选择，也不计积分。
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

quiz-insight-title = 全班的易错点
quiz-insight-next = 先从**{ $belief }**讲起。用下方菜单可以给这里的所有人出一道相关的题。
quiz-insight-begin = 暂时没有可显示的错误。用 /class quiz 向大家提问，或向全班介绍 /quiz。
quiz-insight-week = 本周
quiz-insight-season = 本赛季
quiz-insight-score = { $topic } · 正确率 { $percent } · { $answered } 次作答
quiz-insight-too-few = 答案还太少。每个数字需要 { $count } 位成员作答，以免指向任何人。
quiz-insight-file-title = 第 { $season } 赛季全班常犯的错误
quiz-insight-menu = 针对一个错误给所有人出题
quiz-insight-counted = “3/10”表示可能暴露该错误的题目共有 10 次作答，其中 3 次犯了该错误。统计包括每日题目和全班题目，不包括练习。凑齐 { $count } 位成员的答案后才会计入，所以最新的答案可能还没算上。

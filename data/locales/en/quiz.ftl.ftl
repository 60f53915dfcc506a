quiz-key = ✅ **The answer is { $letter }:** { $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = That question is retired, so it cannot be answered any more. You keep your earlier answers and points.
quiz-button-report = Report
quiz-today-none = **Quiz** · No question is open today. Open the quiz, and the day counts for credit.
quiz-today-none-done = **Quiz** · No question is open today. The day counts for credit.
quiz-none-open = No question is open today. The day counts for your /credit all the same.
quiz-example-title = First, a worked example
quiz-example-answer = ✅ **The answer:** { $text }
quiz-example-not =
    ❌ **Not:** { $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = Now try one
quiz-practice-none = No question is open for that. See what you can do with /today.
quiz-room-retired = That question is retired. Staff can ask a new one with /class quiz.
quiz-room-commonest = ❌ **The commonest wrong answer**
quiz-insight-next-step = What to do next
quiz-insight-belief = ❌ { $belief } · { $made } of { $chances }
quiz-insight-teams = Right answers this season, by team
quiz-insight-team = { $name } { $percent }
quiz-button-all-topics = All topics
quiz-button-summary = Summary

## My topics

quiz-button-topics = My topics
quiz-topics-title = My topics · { $mastered } of { $count } mastered
quiz-topics-mastered = ✅ Mastered
quiz-topics-learning = 📖 Learning
quiz-topics-new = 🆕 New to you
quiz-topics-beliefs = Wrong ideas to drop
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = Only you see this. A right daily answer is a step up, and a wrong one a step down. Six steps master a topic.
quiz-topics-menu = Practise a topic

## Reporting a question

quiz-report-title = Report this question
quiz-report-label = What is wrong with it?
quiz-report-how = Up to { $most } characters. Staff read it without your name.
quiz-report-sent = Thank you. Staff will see your report. If they hide the question, you get any points that it cost you.
quiz-report-too-long = A report can have at most { $most } characters. Shorten it, and send it again.
quiz-report-already-hidden = Staff have already hidden that question. Get another with /quiz.

## What staff see of a question

quiz-reports-waiting =
    { $count ->
        [one] 🚩 One question has been reported. See it in /class content.
       *[other] 🚩 { $count } questions have been reported. See them in /class content.
    }
quiz-item-title = { $topic } · { $code }
quiz-own-too-many = A server can have { $most } questions of its own. Remove one in /class content first.
quiz-review-title = { $topic } · level { $level }
quiz-review-reports =
    { $count ->
        [one] 🚩 **One member has reported it.**
       *[other] 🚩 **{ $count } members have reported it.**
    }
quiz-review-reason = “{ $reason }”
quiz-review-cost =
    { $count ->
        [one] Hiding it gives { $points } points for this season’s one wrong answer, for good.
       *[other] Hiding it gives { $points } points for each of this season’s { $count } wrong answers, for good.
    }
quiz-review-hidden = **This question is hidden**, in all its forms. Nobody is asked it.
quiz-review-refunded =
    { $count ->
        [one] One wrong answer now earns its { $points } points.
       *[other] { $count } wrong answers now earn { $points } points each.
    }
quiz-browse = Choose a topic and one of Menagerie’s questions, to see its key or to hide it.
quiz-browse-topic = Choose a topic
quiz-browse-question = Choose a question
quiz-browse-option = Level { $level } · { $code }
quiz-button-review = Review (staff)
quiz-button-browse = Browse questions
quiz-button-hide = Hide
quiz-button-restore = Show again
quiz-button-dismiss = Dismiss reports
log-question-hidden = Hid the question { $title }. Wrong answers that got their points: { $count }.
log-question-restored = Showed the question { $title } again.

## In a member's export

export-heading-quiz-misses = Your wrong daily answers of this season
export-heading-practised-questions = The questions that you had in practice
export-heading-waiting-answers = Your answers that are not yet in the class’s figures
export-heading-question-reports = Questions that you reported
export-field-shown = Wrong ideas shown
export-field-tested = Wrong ideas tested
export-field-matching = Right, or showing that idea
export-field-reported-at = When
export-field-question-reports-reason = What you wrote
export-field-quiz-days-topic = Topic

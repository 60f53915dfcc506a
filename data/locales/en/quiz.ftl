# The daily questions, practice, the room's question and the teacher's insight.

command-quiz = Answer today’s three Java questions, then practise
    .topic = Practise one topic, for no points
command-class-quiz = Ask everyone in this channel one question
    .topic = The topic to ask about
command-class-insight = See which mistakes the class makes most

game-quiz = Quiz
quiz-record =
    { $correct ->
        [one] { $correct } daily question right
       *[other] { $correct } daily questions right
    }

## Any question. $letter is A, B, C or D.

quiz-right = ✅ **{ $letter } is right:** { $text }
quiz-wrong = ❌ **You chose { $letter }:** { $text }
quiz-key = ✅ **The answer is { $letter }:** { $text }
quiz-prompt = **{ $prompt }**
quiz-option = **{ $letter }** · { $text }
quiz-retired = That question is retired, so it cannot be answered any more. You keep your earlier answers and points.
quiz-button-report = Report
quiz-question-gone = That question is no longer open. /quiz has your next one.
quiz-button-next = Next question
quiz-button-today = Today’s questions
quiz-button-practise = Practise more
quiz-button-similar = Try a similar one
quiz-button-calls = Calls
quiz-button-details = Details
quiz-button-why = Why?

## The line on a member's card for the day

quiz-today =
    { $count ->
        [one] **Quiz** · Answer one Java question. A right answer earns { $points } points.
       *[other] **Quiz** · Answer { $count } Java questions. Each right answer earns { $points } points.
    }
quiz-today-begun = **Quiz** · You have answered { $answered } of { $count } questions.
quiz-today-done = **Quiz** · You got { $correct } of { $count } right. You can still practise.
quiz-today-used-up = **Quiz** · You have had today’s questions. You can still practise.
quiz-today-none = **Quiz** · No question is open today. Open the quiz, and the day counts for credit.
quiz-today-none-done = **Quiz** · No question is open today. The day counts for credit.

## The daily questions

quiz-title = Question { $number } of { $count } · { $topic }
quiz-footer = Press a letter. You have one try, and a right answer earns { $points } points.
quiz-repeated = Only your first answer counts, and this is it.
quiz-late = Its day has ended, so this answer does not count.
quiz-score = 🏁 **{ $correct } of { $count }** right today: **{ $points } points**
# $when is a time such as "in 5 hours".
quiz-finished = Today you got **{ $correct } of { $count }** right, for **{ $points } points**. You get new questions { $when }.
quiz-used-up = You have already had today’s questions. You get new ones { $when }, and you can practise until then.
quiz-none-open = No question is open today. The day counts for credit all the same.
quiz-example-title = First, an example
quiz-example-answer = ✅ { $text }
quiz-example-not =
    ❌ **Not:** { $text }
    { $why }
quiz-example-lesson = 💡 { $lesson }
quiz-button-try = Now try one

## Practice

quiz-practice-title = Practice · { $topic }
quiz-practice-footer = Practice earns no points.
quiz-practice-none = No question is open for that. See what you can do with /today.

## The room's question

quiz-room-title = For everyone · { $topic }
quiz-room-count =
    { $count ->
        [0] No answers yet
        [one] { $count } answer so far
       *[other] { $count } answers so far
    }
quiz-room-how = { $answers }. Press a letter. Nobody sees which, and there are no points.
quiz-button-reveal = Reveal (staff)
quiz-button-again = Ask another (staff)
quiz-room-choice-first = You chose **{ $letter }**. You can change it until the answer is shown.
quiz-room-choice-changed = You changed your answer to **{ $letter }**.
quiz-room-choice-same = Your answer is still **{ $letter }**.
quiz-room-choice-late = The answer is already shown, so your **{ $letter }** was not counted. Try more questions with /quiz.
quiz-room-bar = `{ $letter } { $bar }` { $count } ({ $percent })
quiz-room-bar-right = `{ $letter } { $bar }` **{ $count } ({ $percent })** ✅
quiz-room-no-answers = Nobody answered.
quiz-room-not-yours-to-reveal = Only staff can show the answer. Press a letter to give your own.
quiz-room-not-yours-to-ask = Only staff can ask everyone a question. Get your own questions with /quiz.
quiz-room-no-question = No question on that is open. Name another topic in /class quiz, or open one with /class course.
quiz-room-closed = That question has expired. Staff can ask a new one with /class quiz.
quiz-room-retired = That question is retired. Staff can ask a new one with /class quiz.
quiz-room-commonest = ❌ **Commonest mistake, { $letter }:** { $text }
quiz-button-ask-room = Ask everyone in this channel

## The teacher's insight

quiz-insight-title = What the class gets wrong
quiz-insight-week = This week
quiz-insight-season = This season
quiz-insight-score =
    { $answered ->
        [one] { $topic } · { $percent } right · { $answered } answer
       *[other] { $topic } · { $percent } right · { $answered } answers
    }
quiz-insight-too-few = There are too few answers yet. Each figure needs { $count } members, so that it points at nobody.
quiz-insight-file-title = What the class got wrong in season { $season }
quiz-insight-menu = Ask this channel about a mistake
quiz-insight-more = See more figures
quiz-insight-page-season-topics = This season’s topics
quiz-insight-page-season-beliefs = This season’s mistakes
quiz-insight-page-week-topics = This week’s topics
quiz-insight-page-week-beliefs = This week’s mistakes
quiz-insight-page-teams = This season’s teams
quiz-insight-brief-score = { $topic } · ✓ { $percent } of { $answered }
quiz-insight-counted = “3 of 10” means that 10 answers were to questions that can show the mistake, and 3 showed it. Daily and room questions count, and practice does not. Answers join a figure only when { $count } members’ have come together, so the latest may be missing.
quiz-insight-belief = ❌ { $belief } · { $made } of { $chances }
quiz-insight-team = { $name } · { $percent } right
quiz-button-summary = Summary

## My topics

quiz-button-topics = My topics
quiz-topics-mastered = ✅ { $mastered } of { $count } mastered
quiz-topics-is-mastered = ✅ Mastered
quiz-topics-more = … and { $count } more in the menu
quiz-topics-learning = 📖 Learning
quiz-topics-new = 🆕 New to you
quiz-topics-beliefs = Wrong ideas to drop
quiz-topics-bar = `{ $bar }` { $topic }
quiz-topics-belief = ❌ { $belief }
quiz-topics-how = A right daily answer is a step up, and a wrong one a step down. Six steps master a topic.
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
        [one] 🚩 One question has been reported.
       *[other] 🚩 { $count } questions have been reported.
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
quiz-review-dismissed = **The reports are dismissed**, and the question stays.
quiz-review-restored = **The question can be asked again.**
quiz-browse = Choose a topic and one of Menagerie’s questions, to see its key or to hide it.
quiz-browse-topic = Choose a topic
quiz-browse-question = Choose a question
quiz-browse-option = Level { $level } · { $code }
quiz-button-review = Review
quiz-button-review-back = Back to the question
quiz-button-reports = 🚩 Reported ({ $count })
quiz-button-browse = The bot’s questions
quiz-button-hide = Hide
quiz-button-restore = Show again
quiz-button-dismiss = Keep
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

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

## Any question. $letter and $right are A, B, C or D.

quiz-right = ✅ **{ $letter } is right:** { $text }
quiz-wrong = ❌ **You chose { $letter }:** { $text }
quiz-question-gone = That question is no longer open. Get a new one with /quiz.
quiz-button-next = Next question
quiz-button-today = Today’s questions
quiz-button-practise = Practise more
quiz-button-similar = Try a similar one

## The line on a member's card for the day

quiz-today =
    { $count ->
        [one] **Quiz** · Answer one Java question. A right answer earns { $points } points.
       *[other] **Quiz** · Answer { $count } Java questions. Each right answer earns { $points } points.
    }
quiz-today-begun = **Quiz** · You have answered { $answered } of { $count } questions.
quiz-today-done = **Quiz** · You got { $correct } of { $count } right. You can still practise.
quiz-today-used-up = **Quiz** · You have had today’s questions. You can still practise.

## The daily questions

quiz-title = Question { $number } of { $count } · { $topic }
quiz-footer = You have one try. A right answer today earns { $points } points.
quiz-comes-back = You lose no points. This idea will come back soon.
quiz-repeated = You have already answered this question. Only your first answer counts, and this is it.
quiz-late = The day of this question has ended, so this answer does not count.
# $when is a time such as "in 5 hours".
quiz-finished = Today you got **{ $correct } of { $count }** right, for **{ $points } points**. You get new questions { $when }.
quiz-used-up = You have already had today’s questions. You get new ones { $when }, and you can practise until then.

## Practice

quiz-practice-title = Practice · { $topic }
quiz-practice-footer = Practice earns no points, and your answers are not saved.

## The room's question

quiz-room-title = A question for everyone · { $topic }
quiz-room-count =
    { $count ->
        [0] No answers yet
        [one] { $count } answer so far
       *[other] { $count } answers so far
    }
quiz-room-how = Press a letter. Nobody sees what you choose, and there are no points.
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

## The teacher's insight

quiz-insight-title = What the class gets wrong
# $mistake names a wrong idea, and $why is a whole sentence that says what is true.
quiz-insight-next = Start with **{ $belief }**. The menu puts a question on it to everyone here.
quiz-insight-begin = There is no mistake to show yet. Ask everyone a question with /class quiz, or tell the class about /quiz.
quiz-insight-week = This week
quiz-insight-season = This season
quiz-insight-score =
    { $answered ->
        [one] { $topic } · { $percent } right · { $answered } answer
       *[other] { $topic } · { $percent } right · { $answered } answers
    }
quiz-insight-too-few = There are too few answers yet. Each figure needs { $count } members, so that it points at nobody.
quiz-insight-file-title = What the class got wrong in season { $season }
quiz-insight-menu = Ask everyone about a mistake
quiz-insight-counted = “3 of 10” means that 10 answers were to questions that can show the mistake, and 3 showed it. Daily and room questions count, and practice does not. Answers join a figure only when { $count } members’ have come together, so the latest may be missing.

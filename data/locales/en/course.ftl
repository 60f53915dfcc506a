## The parts of a course. Staff may type these names in the plan.

part-objects = Objects
part-references = References
part-strings = Strings
part-lists = Lists
part-static = Static members
part-inheritance = Inheritance
part-constructors = Constructors
part-overriding = Overriding
part-polymorphism = Polymorphism
part-casts = Casts
part-abstract = Abstract classes
part-interfaces = Interfaces
part-overloading = Overloading
part-equality = Equality
part-war-exercise = War exercise
part-pets-exercise = Pets exercise
part-tiles-exercise = Tiles exercise
part-quiz = Quiz
part-workshop = Workshop
part-arena = Arena
part-hunt = Hunt
part-board = Daily board

## A part that is closed

course-part-opens = **{ $part }** opens on { $date }, { $wait }. See what you can do now with /today.
course-part-closed = **{ $part }** is closed in this server. See what you can do with /today.
course-opening = 🔓 New from today: **{ $parts }**.
course-button-plan = Course plan
content-button-list = Back to the list

## While the quiz is closed

arena-gear-by-coin = 🪙 **A coin decides** whether your creature gets its gear, when the day ends. A goblin needs none.
arena-story-coin-won = It won the coin toss, so it had its gear.
arena-story-coin-lost = It lost the coin toss, so it had no gear.
credit-none-here = This server gives no credit: the games are just for fun. See your points with /profile.
credit-quiz-closed = The daily questions are closed, so no more weeks can be earned. You keep what you have.
credit-quiz-opens = The daily questions open on **{ $date }**. You can earn credit from then on.

## The plan

command-class-course = See or set when each topic, exercise and activity opens
    .part = The part to open or close
    .opens = A date such as 15 March, or now, or never
course-now = now
course-never = never
course-title = The course plan
course-all-topics = all { $count } topics
course-all-exercises = all { $count } exercises
course-open = ✅ **Open:** { $parts }
course-coming = { $date } · **{ $parts }**
course-closed = 🔒 **Closed:** { $parts }
course-awaited = Not in the daily questions until you set a date: { $parts }.
course-game-bot = While the quiz and the workshop are closed, this is a plain game bot. Nobody earns credit, and a coin gives the arena’s gear.
course-stale = ⚠️ **The course plan has dates from an earlier season**, so those parts are already open. For a new term, edit the plan: it can move all dates at once. To keep it, save it unchanged.
course-stale-reminder = ⚠️ The course plan has dates from an earlier season.
course-saved = The plan is saved
course-how = Give the topics dates, and the questions follow your lectures. Staff can use every part at any time.
course-zone = Days begin at midnight ({ $zone }).
course-button-edit = Edit the plan
course-button-fix = Fix it
course-field-topics = Topics
course-field-exercises = Exercises
course-field-activities = Activities
course-field-weekly = One topic a week, from
course-field-start = Move all dates
course-hint = After a name, write a date such as 15 March, or now, or never. With nothing, it is open.
course-hint-exercises = An exercise joins the daily questions only once it has a date, or now.
course-hint-weekly = Write the first date. Each topic that you leave empty below gets a week, in order.
course-hint-start = For a new term, write its first date. The other dates keep their distance from it.
course-needs-both = Give both `part` and `opens`. To see or edit the whole plan, use /class course with neither.
course-problem = **{ $place }:** { $problem }
course-not-a-date = { $typed } is not a date. Write one like { $today }, or “now”, or “never”.
course-which-year = { $typed } could be { $dates }. Add the year.
course-unknown-part = The line { $typed } does not begin with the name of a part.
course-part-twice = It has two lines. Keep one.
course-no-dates-to-move = The plan would have no dates to move, so nothing was changed. Give a part a date first.
course-not-saved = **Nothing was changed.** The button opens what you typed.
log-course-set = Changed the course plan: { $changes }.
log-course-date = { $part } opens on { $date }
log-course-closed = { $part } is closed
log-course-open = { $part } is open

## A teacher's own questions and tasks. $kind is question or task.

command-class-content = Add, edit or remove your own questions and tasks, and see reports
    .file = A Java file with one question or task
content-title = Questions and tasks
content-empty = You have added none yet, and nothing is reported.
content-more = … and { $count } more in the menu
content-how = A new one starts from an example. The bot runs your Java, so it finds the answers itself. You can also send a `file` with /class content.
content-item =
    { $kind ->
        [task] 🔧 { $title }
       *[question] ❓ { $title }
    }
content-item-hidden = { $line } · hidden
content-item-reported =
    { $count ->
        [one] { $line } · 🚩 { $count } report
       *[other] { $line } · 🚩 { $count } reports
    }
content-choose = Open one
content-button-new =
    { $kind ->
        [task] New task
       *[question] New question
    }
content-button-edit = Edit
content-button-remove = Remove
content-button-replace = Replace
content-editor-title =
    { $kind ->
        [task] Your task
       *[question] Your question
    }
content-editor-label = Its Java, with the comments at the top
content-editor-hint =
    { $kind ->
        [task] The bot runs your solution, and so finds what each test expects.
       *[question] Name a topic of the plan, and print something. The bot finds the right and wrong answers.
    }
content-saved =
    { $kind ->
        [task] ✅ **Saved.** It is in the workshop whenever its topic is open.
       *[question] ✅ **Saved.** It can be asked whenever its topic is open.
    }
content-not-saved = **Nothing was saved.** Correct it, and send it again.
content-no-kind = Your code does not say what it is. A question needs a line such as `// topic: overriding`, and a task needs a line that begins with `// task:`.
content-other-kind = An edit cannot turn a question into a task, or a task into a question. Only a task has a `// task:` line.
content-clashes = With this change it would be the same as **{ $title }**, which you already have.
content-replace-question =
    { $kind ->
        [task] You already have the task **{ $title }**. Replace it with this one?
       *[question] You already have the question **{ $title }**. Replace it with this one?
    }
content-remove-question = Remove **{ $title }**? That cannot be undone. Students keep the points that they earned with it.
content-removed = **{ $title }** is removed.
content-gone = That one has been removed. See the others with /class content.
content-too-long = A form holds only { $most } characters, so here is the file. Edit it, and send it as the `file` of /class content.
log-content-added =
    { $kind ->
        [task] Added the task { $title }.
       *[question] Added the question { $title }.
    }
log-content-changed =
    { $kind ->
        [task] Changed the task { $title }.
       *[question] Changed the question { $title }.
    }
log-content-removed =
    { $kind ->
        [task] Removed the task { $title }.
       *[question] Removed the question { $title }.
    }

## A day with nothing open

today-nothing-open = None of the daily activities is open. **Help** shows the other games.

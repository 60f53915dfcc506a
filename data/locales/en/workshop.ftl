## The command and the list

command-workshop = Write or repair a small Java class, and see at once what its tests say
    .task = The task to open. Leave it out for the list
    .file = Your answer, as a .java file
game-workshop = Workshop
workshop-reminder = 🔧 An extra in the workshop: **{ $title }**.
workshop-button-reminder = Workshop task
workshop-title = Workshop · { $passed } of { $count } passed
workshop-entry-new = ▫️ { $title }
workshop-entry-begun = 🔧 { $title } · begun
workshop-entry-menus = ✅ { $title }
workshop-entry-typing = ⭐ { $title } · typed
workshop-next = Your next one: **{ $title }**
workshop-all-passed = You have passed every task that is open.
workshop-none-open = No task is open yet. Tasks come as your teacher opens their topics.
workshop-choose = Open another task
workshop-button-open = Open it
workshop-button-list = All tasks
workshop-task-gone = That task has been removed. See the others with /workshop.
workshop-task-unknown = No task is called { $typed }. Pick one of the suggestions, or see them all with /workshop.

## A task

workshop-given = You are given
workshop-repair = **Repair this class:** { $about }
workshop-ways = Pick its lines from menus for { $picked } points, or type it for { $typed }.
workshop-way = Type it for { $typed } points.
workshop-hint = 💡 **Hint:** { $hint }
workshop-button-menus = Pick lines
workshop-button-type = Type it
workshop-button-edit = Edit my code
workshop-button-hint = Hint
workshop-button-check = Run the tests
workshop-button-back = Back
workshop-pick = Pick line { $mark }
workshop-no-line = (no line here)
workshop-menus-repair = **Change the lines that are wrong.**
workshop-gaps-empty = A gap is still empty, or the task has changed. Open it again with /workshop, and pick a line for each gap.

## Drafts and files

workshop-editor-label = Your Java. It needs no main
workshop-draft-kept = **Your code is kept,** so you can send it again later.
workshop-not-judged = The tests could not be run just now. That is not your fault.
workshop-draft-too-long = A form holds only { $most } characters, so here is your code. Edit it, and send it as the `file` of /workshop.
workshop-button-afresh = Type it afresh
workshop-file-fits-many = That file could answer { $titles }. Send it again, and name the `task`.
workshop-file-fits-none = That file has no class that a task asks for. Check the name of your class against the task in /workshop.
workshop-file-lacks-class = That task asks for a class called **{ $name }**, and your file has none. Is it the right file?

## A verdict

workshop-test = Test { $number } of { $count } fails
workshop-differs = **It should print** { $expected }, **but it prints** { $got }.
workshop-should-print = **It should print** { $expected }.
workshop-expected = **It should print**
workshop-got = **But it prints**
workshop-stopped = **But it stops.** { $fault }
workshop-test-refused = **The test is right, but this line does not compile with your class:**
workshop-test-compiles = **Java should refuse this code,** but with your class it compiles.
workshop-line-at-fault = **Look at your line { $line }**
workshop-line-last = **Your last method to run, at line { $line }**
workshop-why = 💡 { $why }
workshop-why-prints = Your class prints the answer itself. The test needs it back from the method, with `return`.
workshop-why-spacing = They differ only in spaces, line breaks or capital letters.
workshop-broken = Your class cannot run yet
workshop-replaces = The tests already have their own **{ $name }**, so your code cannot declare it. Take that class out, or give it another name.
workshop-button-change = Change a line
workshop-button-task = The task
workshop-solution = This is the model solution, to compare with yours.
workshop-button-solution = Solution
workshop-answer-changed = Your answer has changed since that test. Open the task again in /workshop.
workshop-passed = ✅ **All tests pass.** { $paid }
workshop-type-for-more = Type it yourself for { $points } more.
workshop-button-next = Next task

## For staff

workshop-button-results = Class results
workshop-results-title = Workshop tasks
workshop-results-counts = **{ $title }**: { $tried } tried, { $passed } passed.
workshop-results-test = { $counts } Test { $number } stopped the most ({ $members }).
workshop-results-broken = { $counts } Code that does not compile stopped the most ({ $members }).
workshop-results-none = A task appears here once { $fewest } members have tried it.
workshop-preview-prints = Test { $number } expects: { $output }
workshop-preview-refused = Test { $number } must not compile.
workshop-preview-no-gaps = Students must type it. For menus on a phone, put `// wrong:` and a wrong line under a line of the solution.
workshop-button-try = Try it

## A teacher's file

workshop-file-no-name = The task needs a name at the top of the file, such as `// task: Loud ogre`.
workshop-file-no-about = Say what students should do, in a `//` comment under the `// task:` line.
workshop-file-no-solution = The task needs a line `// solution`, and under it the class that solves it.
workshop-file-no-test = The task needs a line `// test`, and under it statements that print something.
workshop-file-stray = { $line } belongs to no part of the task. Put `// given`, `// solution` or `// test` on a line above it.
workshop-file-stray-choice = { $line } must stand on a line of its own, right under a line of the solution.
workshop-file-topic = { $typed } is not a topic. Use { $topics }, or leave the line out.
workshop-file-too-long = Too long: { $part }. The limit is { $most } characters.
workshop-part-name = the task's name
workshop-part-about = the description
workshop-part-hint = the hint
workshop-part-given = the given classes
workshop-part-solution = the solution
workshop-part-starter = the starter
workshop-part-test = a test
workshop-part-choice = a line of a menu
workshop-most-gaps = At most { $most } lines of the solution can have wrong lines under them, because each becomes a menu.
workshop-most-choices = A line can have at most { $most } wrong lines under it.
workshop-most-tests = A task can have at most { $most } tests.
workshop-most-tasks = A server can have { $most } tasks of its own. Remove one with /class content first.
workshop-file-fault = With your solution, the task stops at { $line }. { $fault }
workshop-file-test-compiles = Test { $number } says that it does not compile, but with your solution it does.
workshop-file-test-silent = Test { $number } prints nothing, so it checks nothing. Print what matters with `System.out.println`.
workshop-file-test-varies = What test { $number } prints can differ from run to run, through chance or an object with no `toString()`. A right answer could fail it.
workshop-file-starter-passes = The class that students begin with passes every test already. Add a test that it fails.
workshop-file-wrong-passes = The wrong line { $line } passes every test. Add a test that catches it, or take it out.

## A member's export

export-heading-workshop-work = Your work in the workshop
export-field-task = Task
export-field-worked-at = Last worked on
export-field-failures = Tries that failed
export-field-passed-on = Passed
export-field-is-typed = Passed by typing
export-field-picked-lines = Lines picked
workshop-intro = Each task is a small Java class to write or repair. Tries are free.
step-workshop = Open the workshop

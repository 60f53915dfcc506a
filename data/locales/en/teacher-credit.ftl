# Credit and the files for gradebooks. Words in `backticks` stay in English.

command-credit = See your credit for taking part, or link your student id
    .id = Your student number, school login or school email. Only you and staff see it
command-class-unlink = Take a student id away from the member who linked it
    .member = The member. To see who holds each id, use /class report

## A member’s own credit

credit-title = Your credit
credit-score = **Score: { $score } of 100**
credit-weeks =
    { $goal ->
        [one] You have { $weeks } of the { $goal } week that gives full credit.
       *[other] You have { $weeks } of the { $goal } weeks that give full credit.
    }
credit-full = 🎉 You have full credit. You can keep playing with /today.
credit-week-counts = ✅ **This week counts.** The next week begins on Monday.
credit-week-too-short = This week has too few days left to count. The next week begins on Monday. You can still earn points with /today.
credit-week-needs =
    { $needed ->
        [one] **Days this week: { $done } of { $days }.** Answer the questions in /today on { $needed } more day by Sunday.
       *[other] **Days this week: { $done } of { $days }.** Answer the questions in /today on { $needed } more days by Sunday.
    }
credit-rule =
    { $days ->
        [one] A week counts when you answer all three daily questions on { $days } day. Wrong answers count too.
       *[other] A week counts when you answer all three daily questions on { $days } days. Wrong answers count too.
    }
credit-no-id = ⚠️ **Your student id is not linked.** If your teacher gives credit, use /credit and type your student id in `id`. The days that you have played still count.
credit-reminder = 🎓 To get credit for playing, link your student id with /credit.
credit-own-id = Your student id is **{ $id }**. Only you and staff can see it.
credit-linked = ✅ Your student id **{ $id }** is linked. Only you and staff can see it.
credit-linked-unchecked = There is no class list to check it against yet, so make sure that it is right. To correct it, use /credit again.

## Ids that cannot be linked

credit-id-malformed = { $id } is not a student id. An id begins with a letter or a digit, has no spaces or commas, and has at most { $limit } characters.
credit-id-rewritten = { $id } looks like an id that a spreadsheet changed into a number, so digits may be lost. Use the id as your school writes it. In a spreadsheet, format the column as text first.
credit-id-unlisted = **{ $id }** is not on the class list, so it was not linked. Check each character, and any zeros at the start. You can also try your school login or email with /credit, or ask your teacher.
credit-id-taken = Another member has already linked the student with the id **{ $id }**. If that id is yours, tell your teacher, who can free it for you.
credit-id-held-by = The student with the id **{ $id }** is linked to **{ $name }** ({ $mention }). To free the id, use /class unlink.
credit-tries-left =
    { $count ->
        [0] You can try again tomorrow.
        [one] You can try { $count } more time today.
       *[other] You can try { $count } more times today.
    }
credit-no-tries = You have tried too many ids today. Ask your teacher which id to use. The days that you play still count.
credit-not-linked = { $name } has not linked an id. To see who holds each id, use /class report.
credit-unlinked = **{ $name }** no longer holds the id **{ $id }**, so its owner can link it with /credit. { $name } keeps the days that they played.

## Reports

report-past-season = **This report is for season { $season }, which has ended.** It uses the class list, links, teams and settings of today.
report-team = This report has only the members who were in { $team } when they last played.
report-season-button = Season { $season }
report-scores =
    { $count ->
        [one] The first file has a score out of 100 for **{ $count } student**.
       *[other] The first file has a score out of 100 for **{ $count } students**.
    }
# The bold words are Canvas’s and Moodle’s own names for their menus.
report-how-canvas = In Canvas, open **Grades**, choose **Import**, and upload it as it is. The assignment is called Menagerie.
report-how-moodle = In Moodle, open **Grades**, choose **Import**, and upload it as it is. Map the first column to the same kind of id, and the column Menagerie to a grade item.
report-unclaimed =
    { $count ->
        [one] ⚠️ { $count } student on the class list has not linked their id, and gets 0.
       *[other] ⚠️ { $count } students on the class list have not linked their ids, and get 0.
    }
report-without-id =
    { $count ->
        [one] ⚠️ { $count } member answered questions but linked no id. Ask them to use /credit.
       *[other] ⚠️ { $count } members answered questions but linked no id. Ask them to use /credit.
    }
report-not-in-moodle =
    { $count ->
        [one] ⚠️ { $count } student is left out, because the class list does not give this kind of id for them. Enter their score by hand.
       *[other] ⚠️ { $count } students are left out, because the class list does not give this kind of id for them. Enter their scores by hand.
    }
report-no-list = ⚠️ There is no class list, so nobody has checked these ids. A wrong id can stop the import. Upload your list with /class enrol.
report-no-ids = There are no scores for a gradebook, because nobody in this report has a student id. Upload your class list with /class enrol, and ask your students to link their ids with /credit.
report-no-links = There are no scores for a gradebook, because nobody in this report has a student id. Ask your students to link their ids with /credit.
report-links-file = The file `credit.csv` shows who holds each student id, with their weeks and score.
report-other-formats = For a file that your gradebook can import, use /class report with `format`.
report-final-credit = The final credit is in `canvas.csv` and `moodle.csv`, for your gradebook. The file `credit.csv` shows who holds each student id.

## The staff log. These keys and their values' names are stored, so they never change.

log-id-unlinked = Unlinked a student id.

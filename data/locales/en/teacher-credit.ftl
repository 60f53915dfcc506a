# Credit and the files for gradebooks. Words in `backticks` stay in English.

command-credit = See your credit for taking part, or link your student id
    .id = Your student number, school login or school email. Your score then goes to the gradebook
command-class-unlink = Take a student id away from the member who linked it
    .member = The member. To see who holds each id, use /class report
command-class-excuse = Count weeks for credit, for one member or the whole class
    .from = A day in the first week, such as 8 March or 2027-03-08
    .to = A day in the last week (only one week, if you leave it out)
    .member = The member (the whole class, if you leave it out)

## A member’s own credit

credit-title = Your credit
credit-score = **Score: { $score } of { $points }**
credit-weeks =
    { $goal ->
        [one] You have { $weeks } of the { $goal } week that gives full credit.
       *[other] You have { $weeks } of the { $goal } weeks that give full credit.
    }
credit-full = 🎉 You have full credit. You can keep playing with /today.
credit-week-counts = ✅ **This week counts.** The next week begins on { $when }.
credit-week-excused = ✅ **This week counts,** because staff excused it. The next week begins on { $when }.
credit-week-too-short = This week has too few days left to count. The next week begins on { $when }. You can still earn points with /today.
credit-week-needs =
    { $needed ->
        [one] **Days this week: { $done } of { $days }.** Answer the questions in /today on { $needed } more day before { $when }.
       *[other] **Days this week: { $done } of { $days }.** Answer the questions in /today on { $needed } more days before { $when }.
    }
credit-rule =
    { $days ->
        [one] A week counts when you answer all three daily questions on { $days } day. Wrong answers count too.
       *[other] A week counts when you answer all three daily questions on { $days } days. Wrong answers count too.
    }
credit-no-id = ⚠️ **Your student id is not linked,** so your score cannot reach your teacher’s gradebook yet. The days that you have played still count.
credit-link-button = Link my id
credit-other-id-button = Try another id
credit-look-up-button = Look up an id
credit-id-label = Student id
credit-id-hint = A student number, school login or school email
credit-reminder = 🎓 Link your student id to get credit.
credit-own-id = Your student id is **{ $id }**, so your score goes to your teacher’s gradebook. Only you and staff can see it.
credit-linked = ✅ Your student id **{ $id }** is linked, so **your score goes to your teacher’s gradebook**. Only you and staff can see it.
credit-unlink-button = Unlink my id
credit-withdrawn = Your student id **{ $id }** is no longer linked, so this season’s score goes to no gradebook. You keep the days that you played.
credit-nothing-to-unlink = You have no linked id. To see your credit, use /credit.
credit-change-question = **Change your student id from { $old } to { $id }?** Your score would then go to the student with the new id. Staff can see this change.
credit-change-button = Change my id
credit-linked-unchecked = There is no class list to check it against yet. If it is wrong, unlink it.

## Ids that cannot be linked

credit-id-malformed = { $id } is not a student id. An id begins with a letter or a digit, has no spaces or commas, and has at most { $limit } characters.
credit-id-rewritten = { $id } looks like an id that a spreadsheet changed into a number, so digits may be lost. Use the id as your school writes it. In a spreadsheet, format the column as text first.
credit-missed-unlisted = **{ $id }** is not on the class list, so it was not linked. Check each character, and any zeros at the start. You can also try your school login or email, or ask your teacher.
credit-missed-taken = Another member has already linked the student with the id **{ $id }**. Staff can now see that you asked for it. If it is yours, tell your teacher, who can give it to you.
credit-missed-barred = Staff decided that **{ $id }** is not your id, so you cannot link it. If it is yours, tell your teacher, who can give it to you.
credit-id-held-by = The student with the id **{ $id }** is linked to { $member }.
credit-how-to-free = To free the id, use /class unlink.
credit-id-free = Nobody has linked the id **{ $id }**. Its owner can link it with /credit. Staff only look ids up.
credit-id-not-on-list = **{ $id }** is not on the class list. To add it, upload the whole list again with /class enrol.
credit-id-contested = ⚠️ **This id is contested.** It was asked for by { $members }. Find out whose it is, and pick them below. The others then cannot link it.
credit-owner-menu = Whose id is it?
credit-owner-holds = Holds it now · { $id }
credit-owner-asked = Asked for it · { $id }
credit-owner-nobody = None of them
credit-contested-button = Decide a contested id
credit-contest-over = That id is decided, or has changed hands. To see any that are still contested, use /class report.
credit-tries-left =
    { $count ->
        [0] You can try again tomorrow.
        [one] You can try { $count } more time today.
       *[other] You can try { $count } more times today.
    }
credit-no-tries = You have tried too many ids today. Ask your teacher which id to use. The days that you play still count.
credit-not-linked = { $name } has not linked an id. To see who holds each id, use /class report.
credit-unlinked = **{ $name }** no longer holds the id **{ $id }**, and cannot link it again unless you allow it. Its owner can now link it with /credit. { $name } keeps the days that they played.
credit-staff-look-up = You are staff, so you link no id.
credit-member = **{ $name }** ({ $mention })

## Reports

report-team = This report has only the members who were in { $team } when they last played.
report-team-others =
    { $count ->
        [one] It leaves out { $count } student of another team.
       *[other] It leaves out { $count } students of other teams.
    }
report-teamless = ⚠️ No team’s report has { $names }, who last played in no team. For their scores, leave `team` out.
report-title-running = Season { $season }: progress so far
report-title-final = Season { $season }: final report
report-empty-season = No linked student has credit in this season, so there is no file for your gradebook.
report-withheld =
    { $count ->
        [one] ⚠️ { $count } student has no row until you decide whose their id is.
       *[other] ⚠️ { $count } students have no row until you decide whose their ids are.
    }
report-ended-withheld =
    { $count ->
        [one] ⚠️ { $count } student has no row, because their id was contested or their data was erased. Do not give them 0: look in the file `credit` that you saved.
       *[other] ⚠️ { $count } students have no row, because their ids were contested or their data was erased. Do not give them 0: look in the file `credit` that you saved.
    }
report-see-earlier = For the season before, press **Season { $season }**.
report-season-erased = Season { $season } was erased. Its only record is the files that staff were given at the time.
report-season-button = Season { $season }
report-scores =
    { $count ->
        [one] The first file has a score out of { $points } for **{ $count } student**.
       *[other] The first file has a score out of { $points } for **{ $count } students**.
    }
# The bold words are Canvas’s and Moodle’s own names for their menus.
report-how-canvas = In Canvas, open **Grades**, choose **Import**, and upload it as it is. The assignment is called **{ $item }**.
report-how-moodle = In Moodle, open **Grades**, choose **Import**, and upload it as it is. Map the first column to **ID number**, **Username** or **Email address**, whichever it holds, and never to **User ID**. Map **{ $item }** to a grade item.
report-check-points = If your gradebook does not make it worth { $points }, first set `credit-points` in /class settings.
report-check-final-points = Make it worth { $points } in your gradebook, as it was when the season ended.
report-progress-canvas = ⚠️ **This is progress, not the final credit.** Canvas counts it in the course total at once, unless you tell the assignment not to count.
report-progress-moodle = ⚠️ **This is progress, not the final credit.** Moodle counts it in the course total, unless you give the item no weight.
report-unclaimed =
    { $count ->
        [one] ⚠️ { $count } student on the class list has linked no id, and so has no row. Their grade stays as it is.
       *[other] ⚠️ { $count } students on the class list have linked no id, and so have no row. Their grades stay as they are.
    }
report-zeros-canvas = To give them 0, choose **Set Default Grade** in the column’s menu in Canvas.
report-zeros-moodle = To give them 0, open the item’s **Single view** in Moodle, and use **Bulk insert** for empty grades.
report-ended-without-id =
    { $count ->
        [one] ⚠️ { $count } member answered questions but linked no id. Enter their score by hand.
       *[other] ⚠️ { $count } members answered questions but linked no id. Enter their scores by hand.
    }
report-contested = ⚠️ Contested ids: { $ids }.
report-offline = ⚠️ The bot was offline in { $weeks }.
report-offline-week =
    { $days ->
        [one] the week of { $week } ({ $days } day)
       *[other] the week of { $week } ({ $days } days)
    }
report-offline-next = To count such a week for everyone, use /class excuse.
report-excused-weeks = Excused for everyone, by the week’s Monday: { $weeks }.
report-excused-members =
    { $count ->
        [one] { $count } member has excused weeks of their own. /class log shows them.
       *[other] { $count } members have excused weeks of their own. /class log shows them.
    }
report-no-zone = ⚠️ Days are counted in UTC. Choose your `time-zone` in /class settings.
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
report-links-file = The file `credit` shows who holds each student id, with their weeks and score.
report-other-formats = For a file that your gradebook can import, press its button.
report-button-canvas = For Canvas
report-button-moodle = For Moodle
report-button-weeks = Who played
report-final-credit = The files `canvas` and `moodle` have the credit, for your gradebook. The file `credit` shows who holds each student id.

## The staff log. These keys and their values' names are stored, so they never change.

log-id-unlinked = Unlinked a student id.
log-id-linked = Linked the student id { $id }.
log-id-withdrawn = Gave up the student id { $id }.
log-id-contested = ⚠️ Asked for the student id { $id }, and was refused. To decide, use /class report.
log-id-given = Decided that the student id { $id } is theirs.
log-excused = Excused { $from } to { $to }. Weeks: { $count }.
log-class-excused = Excused { $from } to { $to } for the whole class. Weeks: { $count }.
log-excuse-undone = Took back the excuse for { $from } to { $to }. Weeks: { $count }.

## Excused weeks. $from is a Monday, $to a Sunday, and $count the number of weeks.

excuse-whole-class = the whole class
excuse-done =
    { $count ->
        [one] ✅ The week from { $from } to { $to } counts for credit for **{ $name }**.
       *[other] ✅ The { $count } weeks from { $from } to { $to } count for credit for **{ $name }**.
    }
excuse-was-there = That was so already, and nothing was changed.
excuse-ahead = A week that is still to come adds to the score when it begins.
excuse-how-to-undo = To undo this later, use /class excuse with the same dates, and press **Undo**.
excuse-undo-button = Undo
excuse-undone =
    { $count ->
        [one] The excuse for the week from { $from } to { $to } is taken back for **{ $name }**. To give it again, use /class excuse.
       *[other] The excuse for the { $count } weeks from { $from } to { $to } is taken back for **{ $name }**. To give it again, use /class excuse.
    }
excuse-news =
    { $count ->
        [one] 🎓 The week from { $from } to { $to } counts for everyone’s credit, even without playing. See yours with /credit.
       *[other] 🎓 The { $count } weeks from { $from } to { $to } count for everyone’s credit, even without playing. See yours with /credit.
    }
excuse-undone-news =
    { $count ->
        [one] Staff took back their excuse for the week from { $from } to { $to }. See what this week needs with /credit.
       *[other] Staff took back their excuse for the { $count } weeks from { $from } to { $to }. See what this week needs with /credit.
    }
excuse-pause-question =
    { $count ->
        [one] Nobody can earn credit during the pause. **Should the week from { $from } to { $to } count for everyone?**
       *[other] Nobody can earn credit during the pause. **Should the { $count } weeks from { $from } to { $to } count for everyone?**
    }
excuse-yes-button = Yes, count it
excuse-no-button = No
excuse-declined = The pause adds nothing to anyone’s credit. To count a week after all, use /class excuse. To end the pause early, use /class resume.
excuse-backwards = `to` is { $to }, which is before { $from }. Give the earlier day in `from`.
excuse-too-long = From { $from } to { $to } is { $count } weeks, and one excuse covers at most { $most }. Check the dates.
excuse-before-season = This season began in the week of { $start }, and the scores of a season that has ended never change. Give a later date.
excuse-long-ago = The week of { $from } was more than { $most } weeks ago. Check the year.
excuse-season-loss =
    { $count ->
        [one] Ending the season cancels { $count } excused week that has not begun.
       *[other] Ending the season cancels { $count } excused weeks that have not begun.
    }
excuse-gone = That excuse is undone already, or its season has ended. To see what counts, use /class report.

# What any command can say. A command such as /help becomes clickable by itself.

## Requests that cannot be answered

only-in-servers = Menagerie is played in a server.
outdated-command = That command is out of date. See /help.
outdated-button = That button is out of date. See /help.
button-not-yours = That button is for whoever ran the command. See /help to start your own.
too-fast = You are going too fast. Slow down a little.
try-again-at = Try again { $wait }, at { $time }.
handler-failed = Sorry, something went wrong on our side, and nothing was changed. Please try again in a moment.

## Replies that Discord did not take

files-refused = ⚠️ Discord did not accept the file or picture of this reply. It may have limited uploads in this server.
reply-unshowable = That worked, but its reply could not be shown. Your game is safe: play on.
reply-below = That worked. The reply is below.
modal-not-opened = The form could not open just now. Please try again.
not-announced = ⚠️ That worked, but the bot could not post the news in { $channels }. Tell the class yourself, or let the bot send messages and embed links there.
not-announced-in-forum = ⚠️ That worked, but a forum takes no news, so it is not in { $channels }. Tell the class there yourself.

## Lists and pages

list-more = { $count } more
page-of = Page { $number } of { $count }
pager-first = First
pager-previous = Previous
pager-next = Next
pager-last = Last

## What people type. $field is the name of an option or a column, which stays English.

field-missing = The { $field } is missing.
field-too-long = The { $field } { $typed } has { $length } characters; the most is { $limit }.
field-far-too-long = The { $field } { $typed } has too many characters; the most is { $limit }.
field-ambiguous = The { $field } { $typed } can be read two ways; write digits alone, such as { $digits }.
field-not-whole = The { $field } { $typed } is not a whole number from { $low } to { $high }.
name-fits-several = { $typed } fits more than one name. Say which: { $choices }.
# The last item of $choices, when there are too many to list.
name-another = another
did-you-mean = Did you mean { $guess }?
# Two whole sentences.
cause-then-advice = { $cause } { $advice }

## Files that cannot be read

file-too-large = That file is larger than 1 MB. Save only the table itself, as .csv.
file-not-downloaded = That file did not arrive whole from Discord. Please attach it again.
file-unpacks-too-large = That workbook unpacks to more than { $limit } MB. Save the one sheet as .csv.
file-too-many-sheets = That workbook has more than { $limit } sheets. Save the one sheet as .csv.
file-too-many-rows = That file has too many rows; the most is { $limit }.
file-no-rows = That file has no rows. Write one on each line, like this: { $columns }.
unreadable-not-a-table = That file is not a table. Save it as .csv, .tsv, .txt or .xlsx.
unreadable-not-a-workbook = That file is not a readable .xlsx workbook. Save it again as .xlsx or .csv.
unreadable-far-cells = That workbook has cells far outside its table. Save the one sheet as .csv.
unreadable-too-costly = That file takes too much time or memory to read. Save only the table itself, as .csv.
unreadable-busy = Too many files are being read just now. Please try again in a minute.

## Files with bad lines

file-not-imported = Nothing was imported
file-line = line { $line }: { $problem }
file-more-problems =
    { $count ->
        [one] …and { $count } more line, all in the attached list.
       *[other] …and { $count } more lines, all in the attached list.
    }
file-try-again = Correct the file, then import it again.
file-no-header = With no header, the columns are { $columns }.
file-open-quote = A quotation mark opens here and never closes.
file-too-wide = It has more than { $limit } values. Delete the columns that you do not need.
header-column-twice = The header has two { $column } columns.
header-column-missing = The header has no { $column } column; it needs { $columns }.
row-not-a-title = { $text } looks like one of the rows, not a title. Write it like the other rows and put it among them, or delete it.
row-one-value = It has one value; separate { $columns } with commas.
row-wider-than-header = It has { $width } values, but the header names { $columns }. Put quotation marks around a value that holds a comma, or name every column.
row-spare-values = It has more values than one row needs. Start a new line for each name, or write a header that names every column.
row-split-number = "{ $first },{ $second }" is two values; if it is one, write { $first }{ $second }.
row-name-twice = { $name } is already on line { $line }.

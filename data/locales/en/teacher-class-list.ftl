# The class list. Words in `backticks` stay in English.

command-class-enrol = Upload the class list, so that scores match your gradebook
    .file = One id on each line, or an export from Canvas or Moodle. Only the ids are kept

class-list-title = The class list is saved
class-list-saved =
    { $students ->
        [one] It has **{ $students } student**. Linked so far: { $linked }. Only the kinds of id below were kept from the file.
       *[other] It has **{ $students } students**. Linked so far: { $linked }. Only the kinds of id below were kept from the file.
    }
class-list-unlinked =
    { $count ->
        [one] { $count } member lost their link.
       *[other] { $count } members lost their links.
    }
class-list-kept-from = **{ $kind }**, from { $heading }
class-list-dropped = These extra ids were left out, because they are malformed, misplaced or shared: { $values }. Their students are on the list, and can link by another id.
class-list-next = Ask your students to press **Link my id** on the card of their day, and to type their { $kinds }. Their scores will be in /class report.
class-list-question = Replace the class list?
class-list-offered =
    { $students ->
        [one] The file has { $students } student.
       *[other] The file has { $students } students.
    }
class-list-losing =
    { $count ->
        [one] **{ $count } member would lose their link.** Their id is not in the file, or somebody else linked the same student first. They keep their days, and can link again.
       *[other] **{ $count } members would lose their links.** Their ids are not in the file, or somebody else linked the same student first. They keep their days, and can link again.
    }
class-list-end-season-first = ⚠️ A member with no link gets no score in this season’s files. If this is next term’s list, cancel, and first use /class season.
class-list-loser = { $name } · { $id }
class-list-links-changed = The links have changed since you were asked. Use /class enrol again.
class-list-empty = That file has no students. Write one id on each line, or upload the export of Canvas or Moodle.
class-list-no-ids = No column of that file looks like ids, and names are never kept. Write `ID` above the column that holds the ids, or upload a file with one id on each line.
class-list-row-several = It has more than one value. Write one id on each line.
class-list-row-shifted = Its values may have moved to the wrong columns, because it has { $text } where the id belongs. Give it one value for each column, and put quotation marks around a value that holds a comma.
class-list-row-above = It looks like a student, but stands above the header. Move it below the header, or delete it.
class-list-row-no-id = It has no id. Add the id, or delete the line.

## Questions about a file

class-list-doubt = A question about your class list
class-list-nothing-saved = Nothing is saved yet.
class-list-choose = Choose an answer
class-list-ask-sheet = More than one sheet could be the class list. Which is it? To use several, copy them into one sheet first.
class-list-ask-first-row = Is line { $line }, { $text }, a heading or a student?
class-list-ask-column = Which column holds the ids that your gradebook knows your students by?
class-list-ask-kind = What kind of id is in this column? The answer tells your gradebook how to find each student.
class-list-sheet = Sheet { $number } (rows: { $rows })
class-list-first-rows = The first lines
class-list-is-heading = It is a heading
class-list-is-student = It is a student
class-list-column = Column { $number }
class-list-headed-column = Column { $number }, { $heading }
class-list-samples-of = **{ $label }**

## The kinds of id

class-list-kind-number = Student number
class-list-kind-login = Login
class-list-kind-email = Email address
class-list-kind-canvas = Canvas’s own number
class-list-kind-plain = Id
class-list-kind-unsure = Something else, or I am not sure
# The same, inside a sentence.
class-list-own-number = student number
class-list-own-login = login
class-list-own-email = email address
class-list-own-canvas = Canvas number
class-list-own-plain = id

## The staff log. These keys and their values' names are stored, so they never change.

log-class-enrolled = Uploaded a class list. Students: { $students }. Links removed: { $unlinked }.

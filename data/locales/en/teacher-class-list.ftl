# The class list. Words in `backticks` stay in English.

command-class-enrol = Upload the class list, so that scores match your gradebook
    .file = One id on each line, or an export from Canvas or Moodle. Only the ids are kept

class-list-title = The class list is saved
class-list-saved =
    { $students ->
        [one] It has **{ $students } student**. Linked so far: { $linked }. Only ids were kept, and no names or grades.
       *[other] It has **{ $students } students**. Linked so far: { $linked }. Only ids were kept, and no names or grades.
    }
class-list-unlinked =
    { $count ->
        [one] { $count } member lost their link.
       *[other] { $count } members lost their links.
    }
# $columns are headings of the file.
class-list-columns = A student can link by their { $columns }.
class-list-next = Ask your students to use /credit with their `id`. For their scores, use /class report and choose a `format`.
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
class-list-loser = { $name } · { $id }
class-list-links-changed = The links have changed since you were asked. Use /class enrol again.
class-list-empty = That file has no students. Write one id on each line, or upload the export of Canvas or Moodle.
class-list-no-ids = That file has no column of ids, and names are never kept. Write `ID`, `Username` or `Email` above the column that holds the ids, or upload a file with one id on each line.
class-list-row-several = It has more than one value. Write one id on each line, or add a header that calls one column `ID`.
class-list-row-no-id = It has no id. Add the id, or delete the line.

## The staff log. These keys and their values' names are stored, so they never change.

log-class-enrolled = Uploaded a class list. Students: { $students }. Links removed: { $unlinked }.

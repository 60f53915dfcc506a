### Simplified Chinese. Written by a language model, and not reviewed.

command-class-enrol = 上传班级名单，让得分能和你的成绩册对应
    .file = 每行一个 ID，或从 Canvas、Moodle 导出的文件。只保存 ID

class-list-title = 班级名单已保存
class-list-saved = 名单上有 **{ $students } 名学生**，已绑定 { $linked } 名。只保存了 ID，没有保存姓名或成绩。
class-list-unlinked = { $count } 位成员的绑定已解除。
class-list-columns = 学生可以用自己的 { $columns } 绑定。
class-list-next = 请让学生使用 /credit 并填写自己的 `id`。要获取他们的得分，请使用 /class report 并选择 `format`。
class-list-question = 替换班级名单？
class-list-offered = 文件里有 { $students } 名学生。
class-list-losing = **{ $count } 位成员的绑定将被解除。**原因是其 ID 不在文件中，或别人先绑定了同一名学生。他们的天数会保留，也可以重新绑定。
class-list-loser = { $name } · { $id }
class-list-links-changed = 向你确认之后，绑定情况有了变化。请再次使用 /class enrol。
class-list-empty = 这个文件里没有学生。请每行写一个 ID，或上传从 Canvas 或 Moodle 导出的文件。
class-list-no-ids = 这个文件没有 ID 列，而姓名一律不保存。请在 ID 所在列的上方写上 `ID`、`Username` 或 `Email`，或上传每行一个 ID 的文件。
class-list-row-several = 这一行有多个值。请每行写一个 ID，或加上表头，把其中一列命名为 `ID`。
class-list-row-no-id = 这一行没有 ID。请补上 ID，或删除这一行。

log-class-enrolled = 上传了班级名单。学生：{ $students } 名。解除绑定：{ $unlinked } 个。

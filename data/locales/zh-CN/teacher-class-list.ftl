### Simplified Chinese. Written by a language model, and not reviewed.

command-class-enrol = 上传班级名单，让得分能和你的成绩册对应
    .file = 每行一个 ID，或从 Canvas、Moodle 导出的文件。只保存 ID

class-list-title = 班级名单已保存
class-list-saved = 名单上有 **{ $students } 名学生**，已绑定 { $linked } 名。文件中只有以下几种 ID 被保存。
class-list-unlinked = { $count } 位成员的绑定已解除。
class-list-kept-from = **{ $kind }**，来自 { $heading }
class-list-dropped = 以下附加 ID 因格式有误、位置不对或多人共用而未保存：{ $values }。这些学生仍在名单上，可以用其他 ID 绑定。
class-list-next = 请让学生在每日卡片上按**绑定我的 ID**，并填写自己的{ $kinds }。他们的得分会在 /class report 中。
class-list-question = 替换班级名单？
class-list-offered = 文件里有 { $students } 名学生。
class-list-losing = **{ $count } 位成员的绑定将被解除。**原因是其 ID 不在文件中，或别人先绑定了同一名学生。他们的天数会保留，也可以重新绑定。
class-list-end-season-first = ⚠️ 没有绑定的成员在本赛季的文件里没有得分。如果这是下学期的名单，请取消，先使用 /class season。
class-list-loser = { $name } · { $id }
class-list-links-changed = 向你确认之后，绑定情况有了变化。请再次使用 /class enrol。
class-list-empty = 这个文件里没有学生。请每行写一个 ID，或上传从 Canvas 或 Moodle 导出的文件。
class-list-no-ids = 这个文件里没有哪一列像是 ID，而姓名一律不保存。请在 ID 所在列的上方写上 `ID`，或上传每行一个 ID 的文件。
class-list-row-several = 这一行有多个值。请每行写一个 ID。
class-list-row-shifted = 这一行的值可能错位了，因为 ID 的位置上是 { $text }。请每列填一个值，并给含逗号的值加上英文引号。
class-list-row-above = 这一行像是学生，却在表头上方。请把它移到表头下方，或删除它。
class-list-row-no-id = 这一行没有 ID。请补上 ID，或删除这一行。

class-list-doubt = 关于班级名单的一个问题
class-list-nothing-saved = 目前还没有保存任何内容。
class-list-choose = 请选择答案
class-list-ask-sheet = 有多个工作表可能是班级名单。是哪一个？如果要用多个，请先把它们复制到同一个工作表里。
class-list-ask-first-row = 第 { $line } 行 { $text } 是表头还是学生？
class-list-ask-column = 你的成绩册用哪一列的 ID 来识别学生？
class-list-ask-kind = 这一列是哪种 ID？成绩册会据此找到每名学生。
class-list-sheet = 工作表 { $number }（{ $rows } 行）
class-list-first-rows = 开头几行
class-list-is-heading = 是表头
class-list-is-student = 是学生
class-list-column = 第 { $number } 列
class-list-headed-column = 第 { $number } 列 { $heading }
class-list-samples-of = **{ $label }**

class-list-kind-number = 学号
class-list-kind-login = 登录名
class-list-kind-email = 电子邮箱
class-list-kind-canvas = Canvas 的内部编号
class-list-kind-plain = ID
class-list-kind-unsure = 其他，或不确定
class-list-own-number = 学号
class-list-own-login = 登录名
class-list-own-email = 电子邮箱
class-list-own-canvas = Canvas 编号
class-list-own-plain = ID

log-class-enrolled = 上传了班级名单。学生：{ $students } 名。解除绑定：{ $unlinked } 个。

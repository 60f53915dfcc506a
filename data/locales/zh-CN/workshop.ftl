## The command and the list

command-workshop = 编写或修复一个小的 Java 类，立刻看到测试结果
    .task = 要打开的任务。不填则显示列表
    .file = 你的答案，一个 .java 文件
game-workshop = 工坊
workshop-reminder = 🔧 工坊里的加练：**{ $title }**。
workshop-button-reminder = 工坊任务
workshop-title = 工坊 · 已通过 { $passed }/{ $count }
workshop-entry-new = ▫️ { $title }
workshop-entry-begun = 🔧 { $title } · 已开始
workshop-entry-menus = ✅ { $title }
workshop-entry-typing = ⭐ { $title } · 已手写
workshop-next = 下一个任务：**{ $title }**
workshop-all-passed = 你已通过所有开放的任务。
workshop-none-open = 还没有开放的任务。老师开放主题后就会出现。
workshop-choose = 打开其他任务
workshop-button-open = 打开
workshop-button-list = 全部任务
workshop-task-gone = 该任务已被删除。用 /workshop 查看其他任务。
workshop-task-unknown = 没有叫 { $typed } 的任务。请选择一个建议，或用 /workshop 查看全部。

## A task

workshop-given = 已给出的代码
workshop-repair = **修复这个类：**{ $about }
workshop-ways = 从菜单选择代码行得 { $picked } 分，自己输入得 { $typed } 分。
workshop-way = 自己输入得 { $typed } 分。
workshop-hint = 💡 **提示：** { $hint }
workshop-button-menus = 选择代码行
workshop-button-type = 自己输入
workshop-button-edit = 修改我的代码
workshop-button-hint = 提示
workshop-button-check = 运行测试
workshop-button-back = 返回
workshop-pick = 选择第 { $mark } 行
workshop-no-line = （这里不写）
workshop-menus-repair = **改掉有错的行。**
workshop-gaps-empty = 还有空缺没填，或者任务已更改。请用 /workshop 重新打开，为每个空缺选一行。

## Drafts and files

workshop-editor-label = 你的 Java，不需要 main
workshop-draft-kept = **你的代码已保存，** 可以稍后再提交。
workshop-not-judged = 现在无法运行测试。这不是你的问题。
workshop-draft-too-long = 表单只能容纳 { $most } 个字符，所以这是你的代码文件。修改后作为 /workshop 的 `file` 发送。
workshop-button-afresh = 重新输入
workshop-file-fits-many = 这个文件可能对应 { $titles }。请重新发送并指定 `task`。
workshop-file-fits-none = 这个文件里没有任何任务要求的类。请对照 /workshop 里的任务检查类名。
workshop-file-lacks-class = 该任务要求一个名为 **{ $name }** 的类，但你的文件里没有。文件选对了吗？

## A verdict

workshop-test = 第 { $number }/{ $count } 个测试未通过
workshop-differs = **应该输出** { $expected }，**实际输出** { $got }。
workshop-should-print = **应该输出** { $expected }。
workshop-expected = **应该输出**
workshop-got = **实际输出**
workshop-stopped = **但它中途停止了。** { $fault }
workshop-test-refused = **测试本身没错，但这一行和你的类一起无法编译：**
workshop-test-compiles = **Java 应该拒绝这段代码，** 但用你的类它能编译。
workshop-line-at-fault = **看看你的第 { $line } 行**
workshop-line-last = **你最后运行的方法，在第 { $line } 行**
workshop-why = 💡 { $why }
workshop-why-prints = 你的类自己输出了答案。测试需要方法用 `return` 把它返回。
workshop-why-spacing = 两者只在空格、换行或大小写上不同。
workshop-broken = 你的类还不能运行
workshop-replaces = 测试已经有自己的 **{ $name }**，你的代码不能再声明它。请删掉这个类，或换个名字。
workshop-button-change = 修改一行
workshop-button-task = 查看任务
workshop-solution = 这是参考答案，可以和你的比较。
workshop-button-solution = 参考答案
workshop-answer-changed = 那次测试之后你的答案已经改过。请在 /workshop 里重新打开任务。
workshop-passed = ✅ **所有测试都通过了。** { $paid }
workshop-type-for-more = 自己输入一遍可再得 { $points } 分。
workshop-button-next = 下一个任务

## For staff

workshop-button-results = 全班结果
workshop-results-title = 工坊任务
workshop-results-counts = **{ $title }**：{ $tried } 人尝试，{ $passed } 人通过。
workshop-results-test = { $counts } 卡在第 { $number } 个测试的人最多（{ $members } 人）。
workshop-results-broken = { $counts } 卡在无法编译的人最多（{ $members } 人）。
workshop-results-none = 有 { $fewest } 名成员尝试过的任务才会显示在这里。
workshop-preview-prints = 测试 { $number } 期望：{ $output }
workshop-preview-refused = 测试 { $number } 必须无法编译。
workshop-preview-no-gaps = 学生必须自己输入。要在手机上提供菜单，请在答案的某一行下面写 `// wrong:` 和一行错误代码。
workshop-button-try = 试一试

## A teacher's file

workshop-file-no-name = 文件开头需要任务名称，例如 `// task: Loud ogre`。
workshop-file-no-about = 请在 `// task:` 行下面用 `//` 注释说明学生要做什么。
workshop-file-no-solution = 任务需要一行 `// solution`，下面写出作为答案的类。
workshop-file-no-test = 任务需要一行 `// test`，下面写出有输出的语句。
workshop-file-stray = { $line } 不属于任务的任何部分。请在它上面单独写一行 `// given`、`// solution` 或 `// test`。
workshop-file-stray-choice = { $line } 必须单独占一行，紧跟在答案的某一行下面。
workshop-file-topic = { $typed } 不是主题。请使用 { $topics }，或者删掉这一行。
workshop-file-too-long = { $part }太长了。上限是 { $most } 个字符。
workshop-part-name = 任务名称
workshop-part-about = 任务说明
workshop-part-hint = 提示
workshop-part-given = 给出的类
workshop-part-solution = 答案
workshop-part-starter = 初始代码
workshop-part-test = 某个测试
workshop-part-choice = 菜单中的某一行
workshop-most-gaps = 答案中最多 { $most } 行可以带错误选项，因为每一行都会成为一个菜单。
workshop-most-choices = 每一行最多可以有 { $most } 个错误选项。
workshop-most-tests = 一个任务最多可以有 { $most } 个测试。
workshop-most-tasks = 一个服务器最多可以有 { $most } 个自己的任务。请先用 /class content 删除一个。
workshop-file-fault = 用你的答案运行时，任务停在 { $line }。{ $fault }
workshop-file-test-compiles = 测试 { $number } 标明无法编译，但用你的答案它能编译。
workshop-file-test-silent = 测试 { $number } 没有输出，所以什么也没检查。请用 `System.out.println` 输出要检查的内容。
workshop-file-test-varies = 测试 { $number } 的输出可能每次不同，原因是随机数或没有 `toString()` 的对象。正确的答案也可能通不过。
workshop-file-starter-passes = 学生拿到的初始类已经能通过所有测试。请添加一个它通不过的测试。
workshop-file-wrong-passes = 错误选项 { $line } 能通过所有测试。请添加一个能发现它的测试，或者删掉它。

## A member's export

export-heading-workshop-work = 你在工坊的作业
export-field-task = 任务
export-field-worked-at = 最近一次
export-field-failures = 失败次数
export-field-passed-on = 通过日期
export-field-is-typed = 手写通过
export-field-picked-lines = 所选代码行
workshop-intro = 每个任务是编写或修复一个小的 Java 类。尝试次数不限。
step-workshop = 打开工坊

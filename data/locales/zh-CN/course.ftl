## The parts of a course. Staff may type these names in the plan.

part-objects = 对象
part-references = 引用
part-strings = 字符串
part-lists = 列表
part-static = 静态成员
part-inheritance = 继承
part-constructors = 构造方法
part-overriding = 重写
part-polymorphism = 多态
part-casts = 类型转换
part-abstract = 抽象类
part-interfaces = 接口
part-overloading = 重载
part-equality = 相等性
part-war-exercise = 大战练习
part-pets-exercise = 宠物练习
part-tiles-exercise = 麻将牌练习
part-quiz = 测验
part-workshop = 工坊
part-arena = 竞技场
part-hunt = 狩猎
part-board = 每日牌局

## A part that is closed

course-part-opens = **{ $part }**将于 { $date }（{ $wait }）开放。用 /today 看看现在能做什么。
course-part-closed = 本服务器未开放**{ $part }**。用 /today 看看能做什么。
course-opening = 🔓 今天新开放：**{ $parts }**。
course-button-plan = 课程安排
content-button-list = 返回列表

## While the quiz is closed

arena-gear-by-coin = 🪙 当天结束时，**抛硬币决定**你的生物能否得到装备。哥布林不需要装备。
arena-story-coin-won = 它抛硬币赢了，所以有装备。
arena-story-coin-lost = 它抛硬币输了，所以没有装备。
credit-none-here = 本服务器不计平时分，游戏只为娱乐。用 /profile 查看你的积分。
credit-quiz-closed = 每日问题已关闭，不能再获得新的周数。已有的成绩会保留。
credit-quiz-opens = 每日问题将于 **{ $date }** 开放，从那天起可以获得平时分。

## The plan

command-class-course = 查看或设置每个主题、练习和活动的开放时间
    .part = 要开放或关闭的部分
    .opens = 日期（如 3月15日）、现在或永不
course-now = 现在
course-never = 永不
course-title = 课程安排
course-all-topics = 全部 { $count } 个主题
course-all-exercises = 全部 { $count } 个练习
course-open = ✅ **已开放：**{ $parts }
course-coming = { $date } · **{ $parts }**
course-closed = 🔒 **已关闭：**{ $parts }
course-awaited = 设置日期后才会出现在每日问题中：{ $parts }。
course-game-bot = 测验和工坊都关闭时，这就是一个纯游戏机器人：不计平时分，竞技场的装备由抛硬币决定。
course-stale = ⚠️ **课程安排里还有上个赛季的日期**，所以这些部分已经开放。新学期请编辑安排，可以一次移动所有日期。如果想保留，原样保存即可。
course-stale-reminder = ⚠️ 课程安排里还有上个赛季的日期。
course-saved = 计划已保存
course-how = 给主题设定日期，题目就会跟随你的课程进度。管理员随时可以使用任何部分。
course-zone = 每天从零点开始（{ $zone }）。
course-button-edit = 编辑安排
course-button-fix = 去修改
course-field-topics = 主题
course-field-exercises = 练习
course-field-activities = 活动
course-field-weekly = 每周一个主题，开始于
course-field-start = 移动所有日期
course-hint = 在名称后写日期（如 3月15日）、现在或永不。留空表示开放。
course-hint-exercises = 练习只有写了日期或“现在”，才会进入每日问题。
course-hint-weekly = 填写第一个日期。下面留空的主题会按顺序各占一周。
course-hint-start = 新学期请写第一个日期，其他日期会保持原来的间隔。
course-needs-both = 请同时填写 `part` 和 `opens`。要查看或编辑整个安排，请使用不带选项的 /class course。
course-problem = **{ $place }：**{ $problem }
course-not-a-date = { $typed } 不是日期。请写成 { $today }，或者写“现在”或“永不”。
course-which-year = { $typed } 可能是 { $dates }。请加上年份。
course-unknown-part = { $typed } 这一行不是以某个部分的名称开头的。
course-part-twice = 出现了两行，请只保留一行。
course-no-dates-to-move = 安排里没有可移动的日期，所以没有做任何更改。请先给某个部分设置日期。
course-not-saved = **没有做任何更改。**点按钮可以打开你刚才输入的内容。
log-course-set = 修改了课程安排：{ $changes }。
log-course-date = { $part }于 { $date } 开放
log-course-closed = { $part }已关闭
log-course-open = { $part }已开放

## A teacher's own questions and tasks. $kind is question or task.

command-class-content = 添加、编辑或删除你自己的问题和任务，并查看举报
    .file = 含一个问题或任务的 Java 文件
content-title = 题目和任务
content-empty = 你还没有添加任何内容，也没有举报。
content-more = ……菜单里还有 { $count } 个
content-how = 新建时会给你一个示例。机器人会运行你的 Java，自己得出答案。你也可以用 /class content 发送 `file`。
content-item =
    { $kind ->
        [task] 🔧 { $title }
       *[question] ❓ { $title }
    }
content-item-hidden = { $line } · 已隐藏
content-item-reported = { $line } · 🚩 { $count } 次报告
content-choose = 打开一项
content-button-new =
    { $kind ->
        [task] 新建任务
       *[question] 新建问题
    }
content-button-edit = 编辑
content-button-remove = 删除
content-button-replace = 替换
content-editor-title =
    { $kind ->
        [task] 你的任务
       *[question] 你的问题
    }
content-editor-label = Java 代码，包括开头的注释
content-editor-hint =
    { $kind ->
        [task] 机器人会运行你的答案，从而得出每个测试的预期结果。
       *[question] 写上课程计划中的一个主题，并输出一些内容。机器人会找出正确和错误的答案。
    }
content-saved =
    { $kind ->
        [task] ✅ **已保存。**只要它的主题已开放，它就会出现在工坊里。
       *[question] ✅ **已保存。**只要它的主题已开放，它就可能被问到。
    }
content-not-saved = **没有保存。**请修改后重新发送。
content-no-kind = 你的代码没有说明它是什么。问题需要一行类似 `// topic: overriding` 的注释，任务需要一行以 `// task:` 开头的注释。
content-other-kind = 编辑不能把问题变成任务，反之也不行。只有任务才有 `// task:` 这一行。
content-clashes = 这样修改后，它会和你已有的 **{ $title }** 重复。
content-replace-question =
    { $kind ->
        [task] 你已经有任务 **{ $title }** 了。要用这个替换它吗？
       *[question] 你已经有问题 **{ $title }** 了。要用这个替换它吗？
    }
content-remove-question = 要删除 **{ $title }** 吗？此操作无法撤销。学生已获得的积分会保留。
content-removed = 已删除 **{ $title }**。
content-gone = 这一项已被删除。用 /class content 查看其他内容。
content-too-long = 表单最多只能容纳 { $most } 个字符，所以这里给你文件。编辑后请作为 /class content 的 `file` 发送。
log-content-added =
    { $kind ->
        [task] 添加了任务 { $title }。
       *[question] 添加了问题 { $title }。
    }
log-content-changed =
    { $kind ->
        [task] 修改了任务 { $title }。
       *[question] 修改了问题 { $title }。
    }
log-content-removed =
    { $kind ->
        [task] 删除了任务 { $title }。
       *[question] 删除了问题 { $title }。
    }

## A day with nothing open

today-nothing-open = 目前没有开放的每日活动。点**帮助**查看其他游戏。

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

### Simplified Chinese. Written by a language model, and not reviewed.

command-homework = 获取一个文件，用来检查你自己写的 Java 作业
    .exercise = 你正在做的练习

homework-exercise-war = 魔法生物大战
homework-exercise-pets = 可爱生物（宠物）
homework-exercise-tiles = 麻将牌

homework-step-save = **1.** 把 `Check.java` 保存到你的 Java 文件所在的文件夹。
homework-step-run = **2.** 在那里打开终端，运行：
homework-step-read = **3.** 查看每条规则的结果。`PASS` 表示通过。`FAIL` 会告诉你该检查哪里。`SKIP` 会告诉你为什么没有检查这条规则。
homework-note = 这个文件在你自己的电脑上检查代码，不给积分。需要 Java 8 或更高版本。
homework-goblins-hunt = 本服务器开启了“哥布林捕猎”，所以检查要求哥布林能杀死没有盾牌的精灵。
step-homework = 检查我的作业
homework-choose = 你会得到一个文件，用来在电脑上检查你的 Java。你在做哪个练习？
homework-none-open = 还没有开放的练习，所以没有作业可检查。

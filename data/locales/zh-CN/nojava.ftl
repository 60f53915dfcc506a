## Where the quiz and the workshop are closed, nojava-<key> stands in for <key>. None of these speaks of code.

nojava-war-why-lab = 用 /war 继续游戏。
nojava-war-why-fell = 💥 **被攻击者倒下了。**它没有防御。
nojava-war-why-fell-no-shield = 💥 **被攻击者倒下了。**精灵没有盾牌。
nojava-war-why-no-license = **攻击失败。**精灵和哥布林不能击杀。
nojava-war-why-too-young = **攻击失败。**不满 { $age } 岁的龙不能击杀。
nojava-war-why-rule-no-wand = **攻击失败。**灯神需要魔杖。
nojava-war-why-rule-fellow-genie = **攻击失败。**灯神从不杀死别的灯神。
nojava-war-why-rule-immortal = **被挡住了。**谁也杀不死龙。
nojava-war-why-rule-shield = **被挡住了。**盾牌能挡住所有攻击者。
nojava-teacher-paused-credit = 进行中的游戏会等你回来。
nojava-teacher-help-about-staff = 先在设置中选好时区，在课程计划中选择每日游戏，再开启每日播报。

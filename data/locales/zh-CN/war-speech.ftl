### Simplified Chinese. Written by a language model, and not reviewed.

war-says-no-license = 我没有杀戮许可
war-says-too-young = 我还太小，不能击杀！
war-says-immortal = 我是龙，谁也杀不了我！
war-says-shield = 我的盾牌保护着我！
war-says-no-wand = 没有魔杖我没法击杀！
war-says-fellow-genie = 我不伤害灯神同伴！
war-says-troll-hurt = 好痒啊
war-says-troll-falls = 巨魔要睡了
war-says-phoenix = 我浴火重生
war-says-vampire-bites = 就咬一口
war-says-vampire-escapes = 我变成蝙蝠了
war-says-medusa-stares = 看着我
war-says-medusa-fears = 别拿镜子！
war-says-hydra-bites = 咔嚓！
war-says-hydra-heads = 剩下的头：
war-says-knight-fights = 为了荣誉！
war-says-knight-spares = 快回家吧，孩子
war-says-ghost-hides = 哇！我要消失了
war-says-ghost-found = 哎呀，被你找到了
war-says-unicorn-glows = 我的角在发光
war-says-unicorn-spares = 精灵是朋友

war-self = 我叫 { $name }。我是{ $color }的{ $type }，今年 { $age } 岁。
war-self-Dragon = { $start }我会喷火。
war-self-Goblin = { $start }我会杀死没有盾牌的精灵。
war-self-Elf =
    { $gear ->
        [held] { $start }我吃树叶，有盾牌。
       *[none] { $start }我吃树叶，没有盾牌。
    }
war-self-Genie =
    { $gear ->
        [held] { $start }我吃树叶，有魔杖。
       *[none] { $start }我吃树叶，没有魔杖。
    }
war-self-Unicorn =
    { $gear ->
        [held] { $start }我吃树叶，有魔杖。我闪闪发光。
       *[none] { $start }我吃树叶，没有魔杖。我闪闪发光。
    }

war-color-red = 红色
war-color-black = 黑色
war-color-silver = 银色
war-color-gold = 金色
war-color-blue = 蓝色
war-color-violet = 紫色
war-color-green = 绿色
war-color-grey = 灰色
war-color-brown = 棕色
war-color-lime = 青柠色
war-color-mossy = 苔绿色
war-color-scarlet = 猩红色
war-color-pale = 苍白色
war-color-jade = 翡翠色
war-color-teal = 青色
war-color-white = 白色
war-color-pearl = 珍珠色

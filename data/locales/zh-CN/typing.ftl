### What members may type. Nothing here is shown. For each English word, list the words that mean
### the same, with commas between them. Capitals and accents do not matter. `skip` lists words that
### add nothing. Every language's words work for everybody, so list none that English uses otherwise.

# The types of creature, in an imported roster and in /lab war.
typing-type =
    .dragon = 龙, 巨龙, 龍
    .elf = 精灵, 小精灵
    .genie = 灯神, 神灯精灵, 魔仆
    .goblin = 哥布林, 地精, 妖精

# The other words of /lab war.
typing-creature =
    .young = 幼, 幼年, 年幼, 年轻, 未成年, 小
    .adult = 成年, 老
    .shield = 盾, 盾牌
    .wand = 魔杖, 法杖, 魔法棒
    .without = 没有, 没, 无, 不
    .itself = 自己, 它自己, 自身
    .red = 红, 红色
    .orange = 橙, 橙色
    .yellow = 黄, 黄色
    .green = 绿, 绿色
    .blue = 蓝, 蓝色
    .purple = 紫, 紫色
    .pink = 粉, 粉色, 粉红色
    .brown = 棕, 棕色
    .black = 黑, 黑色
    .white = 白, 白色
    .grey = 灰, 灰色
    .gold = 金, 金色
    .silver = 银, 银色
    .skip = 的, 有, 带, 带着, 拿, 拿着, 持, 持有, 岁, 一个, 一只, 一条, 和

# The words of /lab pets.
typing-pet =
    .level = 级, 等级
    .fire = 火, 火系
    .water = 水, 水系
    .air = 风, 风系, 气, 空气
    .earth = 土, 土系, 地

# The names of tiles, in /tile and /mahjong take.
typing-tile =
    .one = 一, 幺
    .two = 二
    .three = 三
    .four = 四
    .five = 五
    .six = 六
    .seven = 七
    .eight = 八
    .nine = 九
    .circle = 筒, 筒子, 饼, 饼子, 圆
    .bamboo = 竹子
    .bamboo-suit = 条, 条子, 索, 索子
    .character = 万, 万子
    .sparrow = 幺鸡, 麻雀
    .east = 东
    .south = 南
    .west = 西
    .north = 北
    .wind = 风
    .dragon = 龙
    .red = 红中
    .green = 发财, 绿
    .white = 白板
    .flower = 花
    .bamboo-flower = 竹花
    .plum = 梅花
    .orchid = 兰花
    .chrysanthemum = 菊花
    .season = 季节
    .spring = 春天, 春季
    .summer = 夏天, 夏季
    .fall = 秋天, 秋季
    .winter = 冬天, 冬季
    .skip = 牌, 的

### Simplified Chinese. Written by a language model, and not reviewed.

mahjong-layout =
    { $name ->
        [Anchor] 船锚
        [Arrow] 箭头
        [Bridge] 小桥
        [Butterfly] 蝴蝶
        [Castle] 城堡
        [Cat] 小猫
        [Cottage] 小屋
        [Crown] 王冠
        [Elephant] 大象
        [Fish] 小鱼
        [Heart] 爱心
        [Mushroom] 蘑菇
        [Pagoda] 宝塔
        [Sailboat] 帆船
        [Sprout] 嫩芽
        [Temple] 神殿
        [Train] 火车
        [Trophy] 奖杯
        [Turtle] 乌龟
       *[other] { $name }
    }

mahjong-ranked-circle =
    { $rank ->
        [1] 一筒
        [2] 二筒
        [3] 三筒
        [4] 四筒
        [5] 五筒
        [6] 六筒
        [7] 七筒
        [8] 八筒
       *[9] 九筒
    }
mahjong-ranked-bamboo =
    { $rank ->
        [1] 一条
        [2] 二条
        [3] 三条
        [4] 四条
        [5] 五条
        [6] 六条
        [7] 七条
        [8] 八条
       *[9] 九条
    }
mahjong-ranked-character =
    { $rank ->
        [1] 一万
        [2] 二万
        [3] 三万
        [4] 四万
        [5] 五万
        [6] 六万
        [7] 七万
        [8] 八万
       *[9] 九万
    }
mahjong-named-north-wind = 北风
mahjong-named-east-wind = 东风
mahjong-named-west-wind = 西风
mahjong-named-south-wind = 南风
mahjong-named-red-dragon = 红中
mahjong-named-green-dragon = 发财
mahjong-named-white-dragon = 白板
mahjong-named-chrysanthemum = 菊花
mahjong-named-orchid = 兰花
mahjong-named-plum = 梅花
mahjong-named-bamboo = 竹花
mahjong-named-spring = 春天
mahjong-named-summer = 夏天
mahjong-named-fall = 秋天
mahjong-named-winter = 冬天

mahjong-compass-north = 北
mahjong-compass-east = 东
mahjong-compass-south = 南
mahjong-compass-west = 西

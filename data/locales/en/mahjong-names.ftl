# The names of layouts and tiles.

# $name is the layout’s English name.
mahjong-layout =
    { $name ->
        [Anchor] Anchor
        [Arrow] Arrow
        [Bridge] Bridge
        [Butterfly] Butterfly
        [Castle] Castle
        [Cat] Cat
        [Cottage] Cottage
        [Crown] Crown
        [Elephant] Elephant
        [Fish] Fish
        [Heart] Heart
        [Mushroom] Mushroom
        [Pagoda] Pagoda
        [Sailboat] Sailboat
        [Sprout] Sprout
        [Temple] Temple
        [Train] Train
        [Trophy] Trophy
        [Turtle] Turtle
       *[other] { $name }
    }

## Members must be able to type each name, with the words in typing.ftl. $rank is 1 to 9.

mahjong-ranked-circle = Circle { $rank }
mahjong-ranked-bamboo = Bamboo { $rank }
mahjong-ranked-character = Character { $rank }
mahjong-named-north-wind = North Wind
mahjong-named-east-wind = East Wind
mahjong-named-west-wind = West Wind
mahjong-named-south-wind = South Wind
mahjong-named-red-dragon = Red Dragon
mahjong-named-green-dragon = Green Dragon
mahjong-named-white-dragon = White Dragon
mahjong-named-chrysanthemum = Chrysanthemum
mahjong-named-orchid = Orchid
mahjong-named-plum = Plum
mahjong-named-bamboo = Bamboo Flower
mahjong-named-spring = Spring
mahjong-named-summer = Summer
mahjong-named-fall = Fall
mahjong-named-winter = Winter

## The letter on a wind’s tile. With anything but one capital from A to Z, the tile shows only its
## Chinese character.

mahjong-compass-north = N
mahjong-compass-east = E
mahjong-compass-south = S
mahjong-compass-west = W

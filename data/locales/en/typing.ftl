### What members may type. Nothing here is shown. For each English word, list the words that mean
### the same, with commas between them. Capitals and accents do not matter. `skip` lists words that
### add nothing. Every language's words work for everybody, so list none that English uses otherwise.

# The types of creature, in an imported roster and in /lab war.
typing-type =
    .dragon = dragon
    .elf = elf
    .genie = genie
    .goblin = goblin

# The other words of /lab war.
typing-creature =
    .young = young
    .adult = adult
    .shield = shield
    .wand = wand
    .without = without
    .itself = itself
    .red = red
    .orange = orange
    .yellow = yellow
    .green = green
    .blue = blue
    .purple = purple
    .pink = pink
    .brown = brown
    .black = black
    .white = white
    .grey = grey
    .gold = gold
    .silver = silver
    .skip = the, of

# The words of /lab pets.
typing-pet =
    .level = level
    .fire = fire
    .water = water
    .air = air
    .earth = earth

# The names of tiles, in /tile and /mahjong take.
typing-tile =
    .one = one
    .two = two
    .three = three
    .four = four
    .five = five
    .six = six
    .seven = seven
    .eight = eight
    .nine = nine
    .circle = circle
    .bamboo = bamboo
    .bamboo-suit = bamboos
    .character = character
    .sparrow = sparrow
    .east = east
    .south = south
    .west = west
    .north = north
    .wind = wind
    .dragon = dragon
    .red = red
    .green = green
    .white = white
    .flower = flower
    .bamboo-flower = bamboo flower
    .plum = plum
    .orchid = orchid
    .chrysanthemum = chrysanthemum
    .season = season
    .spring = spring
    .summer = summer
    .fall = fall
    .winter = winter
    .skip = the, of

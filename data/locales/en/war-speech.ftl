## What the bot's own creatures say. The English must stay exactly what their classes print.

war-says-no-license = I do not have the license to kill
war-says-too-young = I am too young to kill !
war-says-immortal = I am a dragon - nobody gets to kill me !
war-says-shield = My shield protects me !
war-says-no-wand = I cannot kill without my wand !
war-says-fellow-genie = I spare my fellow genies !
war-says-troll-hurt = That tickles
war-says-troll-falls = Troll nap now
war-says-phoenix = I rise in flames
war-says-vampire-bites = Just one bite
war-says-vampire-escapes = Now I am a bat
war-says-medusa-stares = Look at me
war-says-medusa-fears = Not the mirror!
war-says-hydra-bites = Snap!
war-says-hydra-heads = Heads left:
war-says-knight-fights = For honour!
war-says-knight-spares = Run home, child
war-says-ghost-hides = Boo! Now I fade
war-says-ghost-found = Oh, you found me
war-says-unicorn-glows = My horn glows
war-says-unicorn-spares = Elves are friends

## Their toString(). $start is the first message, and $gear is "held" or "none".

war-self = My name is { $name } I am a { $color } { $type } I am { $age } years old
war-self-Dragon = { $start } I breathe fire
war-self-Goblin = { $start } I kill elves if they do not have shields
war-self-Elf =
    { $gear ->
        [held] { $start } I eat leaves, I have a shield
       *[none] { $start } I eat leaves, I have no shield
    }
war-self-Genie =
    { $gear ->
        [held] { $start } I eat leaves, I have a wand
       *[none] { $start } I eat leaves, I have no wand
    }
war-self-Unicorn =
    { $gear ->
        [held] { $start } I eat leaves, I have a wand I sparkle
       *[none] { $start } I eat leaves, I have no wand I sparkle
    }

## The colors of the sample creatures. The staff log stores these keys, so they never change.

war-color-red = red
war-color-black = black
war-color-silver = silver
war-color-gold = gold
war-color-blue = blue
war-color-violet = violet
war-color-green = green
war-color-grey = grey
war-color-brown = brown
war-color-lime = lime
war-color-mossy = mossy
war-color-scarlet = scarlet
war-color-pale = pale
war-color-jade = jade
war-color-teal = teal
war-color-white = white
war-color-pearl = pearl

### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

war-says-no-license = No tengo licencia para matar
war-says-too-young = ¡Soy muy joven para matar!
war-says-immortal = ¡Soy un dragón, nadie me mata!
war-says-shield = ¡Mi escudo me protege!
war-says-no-wand = ¡Sin mi varita no puedo matar!
war-says-fellow-genie = ¡Perdono a los demás genios!
war-says-troll-hurt = Me hace cosquillas
war-says-troll-falls = Trol dormir ahora
war-says-phoenix = Renazco entre llamas
war-says-vampire-bites = Solo un mordisco
war-says-vampire-escapes = Ahora soy un murciélago
war-says-medusa-stares = Mírame
war-says-medusa-fears = ¡El espejo no!
war-says-hydra-bites = ¡Ñam!
war-says-hydra-heads = Cabezas que quedan:
war-says-knight-fights = ¡Por el honor!
war-says-knight-spares = Corre a casa, criatura
war-says-ghost-hides = ¡Bu! Ahora me esfumo
war-says-ghost-found = Oh, me encontraste
war-says-unicorn-glows = Mi cuerno brilla
war-says-unicorn-spares = Los elfos son amigos

war-self = Me llamo { $name }. Soy de tipo { $type } y de color { $color }. Tengo { $age } años.
war-self-Dragon = { $start } Escupo fuego.
war-self-Goblin = { $start } Mato elfos si no tienen escudo.
war-self-Elf =
    { $gear ->
        [held] { $start } Como hojas y tengo escudo.
       *[none] { $start } Como hojas y no tengo escudo.
    }
war-self-Genie =
    { $gear ->
        [held] { $start } Como hojas y tengo varita.
       *[none] { $start } Como hojas y no tengo varita.
    }
war-self-Unicorn =
    { $gear ->
        [held] { $start } Como hojas y tengo varita. Brillo.
       *[none] { $start } Como hojas y no tengo varita. Brillo.
    }

war-color-red = rojo
war-color-black = negro
war-color-silver = plata
war-color-gold = oro
war-color-blue = azul
war-color-violet = violeta
war-color-green = verde
war-color-grey = gris
war-color-brown = marrón
war-color-lime = lima
war-color-mossy = musgo
war-color-scarlet = escarlata
war-color-pale = pálido
war-color-jade = jade
war-color-teal = turquesa
war-color-white = blanco
war-color-pearl = perla

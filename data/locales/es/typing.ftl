### What members may type. Nothing here is shown. For each English word, list the words that mean
### the same, with commas between them. Capitals and accents do not matter. `skip` lists words that
### add nothing. Every language's words work for everybody, so list none that English uses otherwise.

# The types of creature, in an imported roster and in /lab war.
typing-type =
    .dragon = dragón, dragona, dragones
    .elf = elfo, elfa, elfos, elfas
    .genie = genio, genia, genios
    .goblin = duende, duendes, trasgo, trasgos

# The other words of /lab war.
typing-creature =
    .young = joven, pequeño, pequeña, bebé, cría
    .adult = adulto, adulta, viejo, vieja, mayor
    .shield = escudo
    .wand = varita, varita mágica
    .without = sin
    .itself = sí mismo, sí misma, a sí mismo, a sí misma, él mismo, ella misma
    .red = rojo, roja
    .orange = naranja
    .yellow = amarillo, amarilla
    .green = verde
    .blue = azul
    .purple = morado, morada, violeta
    .pink = rosa, rosado, rosada
    .brown = marrón, café
    .black = negro, negra
    .white = blanco, blanca
    .grey = gris
    .gold = dorado, dorada
    .silver = plateado, plateada
    .skip = un, una, el, la, otro, otra, con, de, que, tiene, año, años, edad

# The words of /lab pets.
typing-pet =
    .level = nivel, de nivel, nv
    .fire = fuego
    .water = agua
    .air = aire
    .earth = tierra

# The names of tiles, in /tile and /mahjong take.
typing-tile =
    .one = uno
    .two = dos
    .three = tres
    .four = cuatro
    .five = cinco
    .six = seis
    .seven = siete
    .eight = ocho
    .nine = nueve
    .circle = círculo, círculos, disco, discos, rueda, ruedas
    .bamboo = bambú
    .bamboo-suit = bambúes, palo, palos
    .character = carácter, caracteres
    .sparrow = gorrión, pájaro
    .east = este
    .south = sur
    .west = oeste
    .north = norte
    .wind = viento, vientos
    .dragon = dragón, dragones
    .red = rojo
    .green = verde
    .white = blanco
    .flower = flor, flores
    .bamboo-flower = flor de bambú
    .plum = ciruelo, ciruela
    .orchid = orquídea
    .chrysanthemum = crisantemo
    .season = estación, estaciones
    .spring = primavera
    .summer = verano
    .fall = otoño
    .winter = invierno
    .skip = de, del, el, la, ficha

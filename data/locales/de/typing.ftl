### What members may type. Nothing here is shown. For each English word, list the words that mean
### the same, with commas between them. Capitals and accents do not matter. `skip` lists words that
### add nothing. Every language's words work for everybody, so list none that English uses otherwise.

# The types of creature, in an imported roster and in /lab war.
typing-type =
    .dragon = Drache, Drachen, Drachin
    .elf = Elfe, Elfen, Elfin, Elb, Elben
    .genie = Dschinn, Dschinni, Dschinns, Flaschengeist, Flaschengeister
    .goblin = Kobold, Kobolde, Kobolden

# The other words of /lab war.
typing-creature =
    .young = jung, junge, junger, junges, jungen, klein, kleine, kleiner
    .adult = erwachsen, erwachsene, erwachsener, erwachsenen, alt, alte, alter, alten
    .shield = Schild, Schutzschild
    .wand = Zauberstab, Stab
    .without = ohne, kein, keine, keinen, keinem, nicht
    .itself = sich selbst, selbst, sich
    .red = rot, rote, roter
    .orange = orange, oranger
    .yellow = gelb, gelbe, gelber
    .green = grün, grüne, grüner, gruen
    .blue = blau, blaue, blauer
    .purple = lila, violett, violette, violetter
    .pink = rosa
    .brown = braun, braune, brauner
    .black = schwarz, schwarze, schwarzer
    .white = weiß, weiße, weißer
    .grey = grau, graue, grauer
    .gold = golden, goldene, goldener
    .silver = silbern, silberne, silberner
    .skip = ein, eine, einer, einen, einem, der, die, das, mit, und, von, Jahr, Jahre, Jahren, Jahr alt, Jahre alt, Jahre alte, Jahre alter

# The words of /lab pets.
typing-pet =
    .level = Stufe, auf Stufe
    .fire = Feuer
    .water = Wasser
    .air = Luft
    .earth = Erde

# The names of tiles, in /tile and /mahjong take.
typing-tile =
    .one = eins
    .two = zwei
    .three = drei
    .four = vier
    .five = fünf
    .six = sechs
    .seven = sieben
    .eight = acht
    .nine = neun
    .circle = Kreis, Kreise, Münze, Münzen
    .bamboo = Bambus
    .bamboo-suit = Bambusse, Stab, Stäbe
    .character = Zeichen, Schriftzeichen, Zahl
    .sparrow = Spatz, Vogel
    .east = Ost, Osten, Ostwind
    .south = Süd, Süden, Südwind, Sued
    .west = Westen
    .north = Nord, Norden, Nordwind
    .wind = Winde
    .dragon = Drache, Drachen
    .red = rot, roter
    .green = grün, grüner, gruen
    .white = weiß, weißer
    .flower = Blume, Blumen
    .bamboo-flower = Bambusblüte, Bambusblume
    .plum = Pflaume, Pflaumenblüte
    .orchid = Orchidee
    .chrysanthemum = Chrysantheme
    .season = Jahreszeit, Jahreszeiten
    .spring = Frühling, Fruehling
    .summer = Sommer
    .fall = Herbst
    .winter = Winter
    .skip = der, die, das, des, Stein

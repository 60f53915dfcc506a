### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

mahjong-layout =
    { $name ->
        [Anchor] Anker
        [Arrow] Pfeil
        [Bridge] Brücke
        [Butterfly] Schmetterling
        [Castle] Burg
        [Cat] Katze
        [Cottage] Häuschen
        [Crown] Krone
        [Elephant] Elefant
        [Fish] Fisch
        [Heart] Herz
        [Mushroom] Pilz
        [Pagoda] Pagode
        [Sailboat] Segelboot
        [Sprout] Keimling
        [Temple] Tempel
        [Train] Eisenbahn
        [Trophy] Pokal
        [Turtle] Schildkröte
       *[other] { $name }
    }

mahjong-ranked-circle = Kreis { $rank }
mahjong-ranked-bamboo = Bambus { $rank }
mahjong-ranked-character = Zeichen { $rank }
mahjong-named-north-wind = Nordwind
mahjong-named-east-wind = Ostwind
mahjong-named-west-wind = Westwind
mahjong-named-south-wind = Südwind
mahjong-named-red-dragon = Roter Drache
mahjong-named-green-dragon = Grüner Drache
mahjong-named-white-dragon = Weißer Drache
mahjong-named-chrysanthemum = Chrysantheme
mahjong-named-orchid = Orchidee
mahjong-named-plum = Pflaume
mahjong-named-bamboo = Bambusblüte
mahjong-named-spring = Frühling
mahjong-named-summer = Sommer
mahjong-named-fall = Herbst
mahjong-named-winter = Winter

mahjong-compass-north = N
mahjong-compass-east = O
mahjong-compass-south = S
mahjong-compass-west = W

### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

mahjong-layout =
    { $name ->
        [Anchor] Ancla
        [Arrow] Flecha
        [Bridge] Puente
        [Butterfly] Mariposa
        [Castle] Castillo
        [Cat] Gato
        [Cottage] Casita
        [Crown] Corona
        [Elephant] Elefante
        [Fish] Pez
        [Heart] Corazón
        [Mushroom] Seta
        [Pagoda] Pagoda
        [Sailboat] Velero
        [Sprout] Brote
        [Temple] Templo
        [Train] Tren
        [Trophy] Trofeo
        [Turtle] Tortuga
       *[other] { $name }
    }

mahjong-ranked-circle = Círculo { $rank }
mahjong-ranked-bamboo = Bambú { $rank }
mahjong-ranked-character = Carácter { $rank }
mahjong-named-north-wind = Viento del norte
mahjong-named-east-wind = Viento del este
mahjong-named-west-wind = Viento del oeste
mahjong-named-south-wind = Viento del sur
mahjong-named-red-dragon = Dragón rojo
mahjong-named-green-dragon = Dragón verde
mahjong-named-white-dragon = Dragón blanco
mahjong-named-chrysanthemum = Crisantemo
mahjong-named-orchid = Orquídea
mahjong-named-plum = Ciruelo
mahjong-named-bamboo = Flor de bambú
mahjong-named-spring = Primavera
mahjong-named-summer = Verano
mahjong-named-fall = Otoño
mahjong-named-winter = Invierno

mahjong-compass-north = N
mahjong-compass-east = E
mahjong-compass-south = S
mahjong-compass-west = O

### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

war-says-no-license = Ich darf nicht töten
war-says-too-young = Ich bin zu jung zum Töten!
war-says-immortal = Einen Drachen tötet niemand!
war-says-shield = Mein Schild schützt mich!
war-says-no-wand = Ohne Zauberstab geht es nicht!
war-says-fellow-genie = Ich verschone Dschinns!
war-says-troll-hurt = Das kitzelt
war-says-troll-falls = Troll jetzt schlafen
war-says-phoenix = Ich steige aus den Flammen
war-says-vampire-bites = Nur ein Biss
war-says-vampire-escapes = Jetzt bin ich eine Fledermaus
war-says-medusa-stares = Sieh mich an
war-says-medusa-fears = Nicht der Spiegel!
war-says-hydra-bites = Schnapp!
war-says-hydra-heads = Köpfe übrig:
war-says-knight-fights = Für die Ehre!
war-says-knight-spares = Lauf heim, Kind
war-says-ghost-hides = Buh! Und weg bin ich
war-says-ghost-found = Oh, du hast mich gefunden
war-says-unicorn-glows = Mein Horn leuchtet
war-says-unicorn-spares = Elfen sind Freunde

war-self = Ich heiße { $name }. Mein Typ ist { $type }, meine Farbe { $color }. Ich bin { $age } Jahre alt.
war-self-Dragon = { $start } Ich speie Feuer.
war-self-Goblin = { $start } Ich töte Elfen, wenn sie keinen Schild haben.
war-self-Elf =
    { $gear ->
        [held] { $start } Ich esse Blätter und habe einen Schild.
       *[none] { $start } Ich esse Blätter und habe keinen Schild.
    }
war-self-Genie =
    { $gear ->
        [held] { $start } Ich esse Blätter und habe einen Zauberstab.
       *[none] { $start } Ich esse Blätter und habe keinen Zauberstab.
    }
war-self-Unicorn =
    { $gear ->
        [held] { $start } Ich esse Blätter und habe einen Zauberstab. Ich funkle.
       *[none] { $start } Ich esse Blätter und habe keinen Zauberstab. Ich funkle.
    }

war-color-red = Rot
war-color-black = Schwarz
war-color-silver = Silber
war-color-gold = Gold
war-color-blue = Blau
war-color-violet = Violett
war-color-green = Grün
war-color-grey = Grau
war-color-brown = Braun
war-color-lime = Hellgrün
war-color-mossy = Moosgrün
war-color-scarlet = Scharlachrot
war-color-pale = Blassweiß
war-color-jade = Jadegrün
war-color-teal = Türkis
war-color-white = Weiß
war-color-pearl = Perlweiß

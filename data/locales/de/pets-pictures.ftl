### Von einem Sprachmodell geschrieben und nicht geprüft (model-written, unreviewed).

pets-figure = { $species } (Stufe { $level }, { $hp } von { $maxHp } HP)
pets-figure-with-element = { $species } (Stufe { $level }, { $element }, { $hp } von { $maxHp } HP)
pets-figure-lent = Leih-Pet { $name }
pets-scene-left-wins = { $left } gewinnt gegen { $right }.
pets-scene-right-wins = { $left } verliert gegen { $right }.
pets-scene-draw = { $left } tritt gegen { $right } an, und niemand gewinnt.
pets-scene-fight = Kampf { $number }: { $scene }
pets-scene-evolution = { $before } entwickelt sich zu { $after }.

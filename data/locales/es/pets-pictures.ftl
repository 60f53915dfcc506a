### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

pets-figure = { $species } (nivel { $level }, { $hp } de { $maxHp } HP)
pets-figure-with-element = { $species } (nivel { $level }, { $element }, { $hp } de { $maxHp } HP)
pets-figure-lent = { $name } prestada
pets-scene-left-wins = { $left } vence a { $right }.
pets-scene-right-wins = { $left } pierde contra { $right }.
pets-scene-draw = { $left } se enfrenta a { $right }, y nadie gana.
pets-scene-fight = Asalto { $number }: { $scene }
pets-scene-evolution = { $before } evoluciona a { $after }.

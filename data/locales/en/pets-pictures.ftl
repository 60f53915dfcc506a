# What a screen reader says for the pictures of battles and evolutions.

# $left, $right, $before and $after below are each one of these two.
pets-figure = { $species } (level { $level }, { $hp } of { $maxHp } HP)
pets-figure-with-element = { $species } (level { $level }, { $element }, { $hp } of { $maxHp } HP)
pets-figure-lent = Lent { $name }
pets-scene-left-wins = { $left } wins against { $right }.
pets-scene-right-wins = { $left } loses to { $right }.
pets-scene-draw = { $left } faces { $right }, and nobody wins.
# $scene is one of the three sentences above.
pets-scene-fight = Fight { $number }: { $scene }
pets-scene-evolution = { $before } evolves into { $after }.

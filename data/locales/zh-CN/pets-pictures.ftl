### Simplified Chinese. Written by a language model, and not reviewed.

pets-figure = { $species }（{ $level } 级，HP 为 { $hp }，上限 { $maxHp }）
pets-figure-with-element = { $species }（{ $level } 级，{ $element }，HP 为 { $hp }，上限 { $maxHp }）
pets-figure-lent = 借用的 { $name }
pets-scene-left-wins = { $left }战胜了 { $right }。
pets-scene-right-wins = { $left }输给了 { $right }。
pets-scene-draw = { $left }对战 { $right }，未分胜负。
pets-scene-fight = 第 { $number } 场：{ $scene }
pets-scene-evolution = { $before }进化成了 { $after }。

# Mah Jong tiles and solitaire.

## Commands. A description has at most 100 characters.

command-mahjong = Play Mah Jong Solitaire, alone or together
command-mahjong-start = Start a new Mah Jong Solitaire board in this channel
    .layout = The shape of the board. If you leave this out, you get a small one
    .number = The same layout and number always give the same board
    .tournament = Play a timed game for double points, with no hints, undo or shuffle
command-mahjong-take = Take two matching tiles off the board
    .first = The letters at the bottom of a white tile, or the tile’s name
    .second = The tile that matches it
command-mahjong-board = Post this channel’s board again
command-mahjong-hint = See a pair that you can take and still win. That pair earns no points
command-mahjong-undo = Undo the last move
command-mahjong-redo = Play a move again after an undo
command-mahjong-shuffle = Mix the tiles that are left, so that the board can be cleared
command-mahjong-restart = Play this board again from the start
command-tile = See which tiles match
command-tile-match = Do two Mah Jong tiles match, and why?
    .first = A tile, such as circle 3, west, red dragon or plum
    .second = Another tile
command-tile-show = See a tile, its classes and what it matches
    .tile = A tile, such as circle 3, west, red dragon or plum

## In /help, /leaderboard and /profile

mahjong-layout-choice = { $name } ({ $tiles } tiles)
game-mahjong = Mah Jong
mahjong-record-boards =
    { $count ->
        [one] { $count } board cleared
       *[other] { $count } boards cleared
    }

## The board

mahjong-title-numbered = Mah Jong · { $layout } #{ $number }
mahjong-title-tournament = Mah Jong · { $layout } tournament
# Tiles leave in pairs, so $tiles is always even.
mahjong-status =
    { $pairs ->
        [one] **{ $tiles } tiles left** · { $pairs } pair free
       *[other] **{ $tiles } tiles left** · { $pairs } pairs free
    }
mahjong-how-to-play = Anyone here can pick two matching **white** tiles, until the board is empty.
mahjong-rules = Take matching pairs of free tiles until the board is empty. A tile is free (white) when nothing is on top of it and its left or right side is open. Any two flowers (🌸) match, and so do any two seasons (☀️).
mahjong-shared-rules = Anyone here can move: pick two tiles in a menu, by the letters at their bottom. Pairs earn points when the board is cleared. A tournament pays double, and has no hints, undo or shuffle.
# $label is the letters on a tile. This is the $first or $second of a pair.
mahjong-tile = **{ $label }** ({ $name })
mahjong-event-taken = **{ $player }** took { $first } and { $second }.
mahjong-event-undone =
    { $count ->
        [one] **{ $player }** went back { $count } move.
       *[other] **{ $player }** went back { $count } moves.
    }
mahjong-event-redone = **{ $player }** played a move again.
mahjong-event-shuffled = **{ $player }** shuffled the tiles. The board can be cleared from here.
mahjong-event-restarted = **{ $player }** restarted this board.
mahjong-stuck = 🚫 **No move is left.** Shuffle, or undo. Hint tells you how far to go back.
mahjong-stuck-tournament = 🚫 **No move is left.** This tournament is over.
# $start is a moment, such as "3 minutes ago".
mahjong-clock-running = ⏱️ The clock started { $start }.
mahjong-clock-stopped = ⏱️ The clock is stopped at { $duration } while games are paused.
mahjong-duration-seconds = { $seconds } s
mahjong-duration-minutes = { $minutes } min { $seconds } s
mahjong-duration-hours = { $hours } h { $minutes } min { $seconds } s

## The board in words, for a screen reader

mahjong-alt-board = Mah Jong board, { $count } tiles left. Free tiles: { $tiles }.
# One item of $tiles.
mahjong-alt-tile = { $label } { $name }
mahjong-free-tiles = **Free tiles ({ $count }):** { $tiles }.
mahjong-removed-tiles = **Removed ({ $count }):** { $tiles }.
mahjong-removed-several = { $name } ×{ $count }
mahjong-removed-none = No tile has been removed yet.

## Buttons and menus

mahjong-button-play = Play in the channel
step-mahjong-hint = Hint
step-mahjong-board = Post the board
step-mahjong-results = Results
mahjong-button-rules = Rules
mahjong-button-words = In words
mahjong-button-players = All players
mahjong-button-compare = Compare tiles
mahjong-button-compare-it = Compare it
mahjong-button-post = Post in the channel
mahjong-button-new = New board
mahjong-button-hint = Hint
mahjong-button-undo = Undo
mahjong-button-redo = Redo
mahjong-button-shuffle = Shuffle
mahjong-button-restart = Restart
mahjong-button-take = Take it in the channel
mahjong-button-ask-again = Ask again
mahjong-button-go-back =
    { $count ->
        [one] Go back { $count } move
       *[other] Go back { $count } moves
    }
mahjong-menu-all = Pick two matching tiles
# $suits is one of the two mahjong-suit messages.
mahjong-menu-no-pair = No pair: { $suits }
mahjong-menu-suits = Pick two: { $suits }
mahjong-suit-first = circles, bamboos
mahjong-suit-second = all other tiles

## A cleared board

mahjong-cleared = 🎉 **0 tiles left.** Cleared in **{ $duration }**!
mahjong-credit =
    { $pairs ->
        [one] **{ $name }** took { $pairs } pair.
       *[other] **{ $name }** took { $pairs } pairs.
    }
mahjong-credit-old-pairs =
    { $count ->
        [one] { $count } pair is from an earlier season and earns no points.
       *[other] { $count } pairs are from an earlier season and earn no points.
    }
mahjong-credit-hinted-pairs =
    { $count ->
        [one] { $count } pair came from a hint and earns no points.
       *[other] { $count } pairs came from hints and earn no points.
    }
mahjong-more-players =
    { $count ->
        [one] …and { $count } more player.
       *[other] …and { $count } more players.
    }

## Hints

mahjong-hint-take = 💡 Take the yellow tiles, { $first } and { $second }. You can still win after that.
mahjong-hint-cost = A pair from a hint earns no points, whoever takes it.
mahjong-hint-unknown-title = No hint this time
mahjong-hint-unknown = The bot did not have enough time to find out if this board can still be cleared. Take a pair and ask again. After a shuffle, the board can always be cleared.
mahjong-hint-lost-title = This position is lost
mahjong-hint-lost-latest =
    { $count ->
        [one] You cannot win from here. The last chance was { $count } move ago.
       *[other] You cannot win from here. The last chance was { $count } moves ago.
    }
# There may have been a later chance too.
mahjong-hint-lost-earlier =
    { $count ->
        [one] You cannot win from here. You still could { $count } move ago.
       *[other] You cannot win from here. You still could { $count } moves ago.
    }
mahjong-hint-ask-starter = Ask the member who started this board, or staff, to go back or to shuffle. When no move is left, anyone can do that.
mahjong-hint-overtaken = Someone moved while the bot was looking for your hint. Get a new one with /mahjong hint.
mahjong-hint-outdated = The board has changed since this hint. Get a new one with /mahjong hint.

## Starting again while a game is being played

mahjong-ask-restart = Restart this board?
mahjong-ask-replace = Replace this board?
mahjong-ask-playing = This channel is playing **{ $board }**, with { $tiles } tiles left.
mahjong-ask-loss =
    { $pairs ->
        [one] The **{ $pairs } pair**
       *[other] The **{ $pairs } pairs**
    } taken by { $players ->
        [one] { $players } player
       *[other] { $players } players
    } would be lost. Pairs earn points only when the board is cleared.
mahjong-ask-shuffle-instead = A shuffle would save this game instead.
mahjong-ask-continue-instead = You can play on instead, or start a separate board in a thread.
mahjong-started-again = Done. The new board is in the channel.

## Requests that do not fit the board

mahjong-no-layout = There is no layout called { $typed }.
mahjong-pick-layout = Pick one from the list.
mahjong-no-board = This channel has no board yet. Start one with /mahjong start.
mahjong-board-replaced = That game is over. See this channel’s board with /mahjong board.
mahjong-board-changed = The board has changed since then. See the new position with /mahjong board.
mahjong-board-clear = That game is over, because the board is clear. Start another with /mahjong start.
mahjong-nothing-to-undo = There is nothing to undo. See the board with /mahjong board, and take a pair.
mahjong-nothing-to-redo = There is nothing to redo. See the board with /mahjong board, and take a pair.

## What only the member who started a board, or staff, can do

mahjong-only-starter-undo = Only { $starter }, who started this board, or staff can undo a shuffle or another player’s move.
mahjong-only-starter-redo = Only { $starter }, who started this board, or staff can redo a shuffle.
mahjong-only-starter-shuffle = Only { $starter }, who started this board, or staff can shuffle it.
mahjong-only-starter-restart = Only { $starter }, who started this board, or staff can restart it.
mahjong-only-starter-replace = Only { $starter }, who started this board, or staff can replace it.
# Follows each of the messages above.
mahjong-wait-or-join =
    { $minutes ->
        [one] Anyone can do that when no move is left, or after { $minutes } minute without a move. Join the game with /mahjong board, or start your own in a thread.
       *[other] Anyone can do that when no move is left, or after { $minutes } minutes without a move. Join the game with /mahjong board, or start your own in a thread.
    }

## Tournaments

mahjong-tournament-numbered = You cannot choose the board of a tournament, so it takes no number. Leave out `number` or `tournament`.
mahjong-tournament-no-hints = A tournament has no hints. Keep playing, or start a new board with /mahjong start.
mahjong-tournament-no-undo = A tournament has no undo. Keep playing, or start a new board with /mahjong start.
mahjong-tournament-no-redo = A tournament has no redo. Keep playing, or start a new board with /mahjong start.
mahjong-tournament-no-shuffle = A tournament has no shuffle. Keep playing, or start a new board with /mahjong start.
mahjong-tournament-no-restart = A tournament has no restart. Keep playing, or start a new board with /mahjong start.

## Pairs that cannot be taken. A $label is the letters on a tile, and a $name is such as Circle 3.

mahjong-same-tile = You picked { $label } twice. Pick two different tiles.
mahjong-pair-differs = No match: { $first } is { $firstName } and { $second } is { $secondName }. Pick two tiles with the same name, any two flowers or any two seasons.
mahjong-tile-taken = { $label } is already taken. See what is left with /mahjong board.
mahjong-tile-covered = { $label } is covered by a higher tile. Pick white tiles, which are free.
mahjong-tile-between = { $label } ({ $name }) has tiles on both sides. Its left or right side must be open. Pick white tiles, which are free.
mahjong-no-label = No tile here has the label { $label }. Labels are the letters at the bottom of white tiles.
mahjong-face-taken = Every { $name } is already taken. See what is left with /mahjong board.
mahjong-face-hidden = You cannot see any { $name } now. If one is left, it is under another tile. Pick white tiles, which are free.
mahjong-second-face-hidden = You cannot see a second { $name } now. If one is left, it is under another tile. Pick white tiles, which are free.

## Names of tiles that people type

mahjong-name-fits-several = { $typed } fits more than one tile. Say which: { $names }.
mahjong-name-unknown = There is no tile { $typed }.
mahjong-name-out-of-range = There is no tile { $typed }. The numbers on tiles go from 1 to 9.
mahjong-name-examples = Try a name such as Circle 3, West Wind, Red Dragon, Plum or Spring.

## /tile. What stands between backticks is code, and stays as it is.

mahjong-match-yes = Match
mahjong-match-no = No match
mahjong-match-tiles = **{ $first }** and **{ $second }**
mahjong-match-same-rank = Both tiles have the class `{ $class }`, and their ranks (numbers) are the same.
mahjong-match-other-rank = Both tiles have the class `{ $class }`, but their ranks (numbers) are different.
mahjong-match-same-symbol = Both tiles have the class `{ $class }`, and their symbols are the same.
mahjong-match-other-symbol = Both tiles have the class `{ $class }`, but their symbols are different.
mahjong-match-class-only = Both tiles have the class `{ $class }`. For these tiles, only the class matters.
mahjong-match-classes-differ = The first tile is a `{ $first }` and the second is a `{ $second }`. Two tiles can match only if they have exactly the same class.
mahjong-decided-by-rank = Decided by `{ $decider }.matches()`, which runs the test in `Tile` and then compares the ranks.
mahjong-decided-by-symbol = Decided by `{ $decider }.matches()`, which runs the test in `Tile` and then compares the symbols.
mahjong-decided-inherited = Decided by `{ $decider }.matches()`, which both tiles inherit.
mahjong-decided = Decided by `{ $decider }.matches()`.
mahjong-show-matches-group = It matches any of { $names }. A full set of tiles has one of each.
mahjong-show-matches-itself = It matches only another { $name }. A full set of tiles has four of them.
mahjong-show-decider = That is decided by `{ $decider }.matches()`.
mahjong-picker-first = Do two tiles match? Pick the first one.
mahjong-picker-second = Pick a tile to compare with **{ $name }**.
mahjong-picker-menu = Pick one: { $suits }

# Each member's own daily board, and boards in words. $day is a date, such as January 11, 2027.

## Commands. A description has at most 100 characters.

command-mahjong-solo = Play your own daily board. Only you see it
command-mahjong-results = See how the class did on the daily board
command-mahjong-describe = Read a board in words: what each free tile would uncover or release

## On /today

mahjong-solo-today-open = **Daily board** · Clear today’s Mah Jong puzzle.
mahjong-solo-today-begun =
    { $pairs ->
        [0] **Daily board** · Your board is waiting for you.
        [one] **Daily board** · You took { $pairs } pair. Continue your game.
       *[other] **Daily board** · You took { $pairs } pairs. Continue your game.
    }
mahjong-solo-today-done = **Daily board** · You cleared it in { $duration }.

## The board. What stands under its picture has room for two lines of 42 characters, or three in
## the introduction. $first and $second are a tile’s letters, or in a screen reader "A (Circle 3)".

mahjong-solo-title = Daily board · { $layout } · { $day }
mahjong-solo-status = **{ $tiles } tiles left** · { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    } · { $stepsBack ->
        [one] { $stepsBack } step back
       *[other] { $stepsBack } steps back
    }
mahjong-solo-rules = The order matters, so look at what each tile blocks. Each button is a free tile: 🔵 circles, 🎋 bamboos, 萬 characters.
mahjong-solo-introduction = Tap two white tiles that match, until none is left. The order matters. If you use no hint, you earn { $bonus } more points.
mahjong-solo-left-today = Daily board · { $layout } · { $tiles } tiles left.
mahjong-solo-left-yesterday = Yesterday’s board · { $layout } · { $tiles } tiles left.
mahjong-solo-left-practice = Practice, no points · { $layout } · { $tiles } tiles left.
mahjong-solo-stakes = A cleared board earns 1 point for each pair, and { $bonus } more if you use no hint. A pair from a hint earns nothing.
mahjong-solo-from-yesterday = This is yesterday’s board. You can still finish it today.
mahjong-solo-practice = You opened this board before your data was deleted. This game is practice, with no points and no place.
mahjong-solo-prompt = Tap two tiles that match.
mahjong-solo-picked = You picked { $tile }. Now tap a tile that matches it.
mahjong-solo-mismatch =
    ❌ { $first } does not match { $second }.
    Now tap a tile that matches { $second }.
mahjong-solo-event-taken = You took { $first } and { $second }.
mahjong-solo-undone =
    { $count ->
        [one] You went back { $count } move.
       *[other] You went back { $count } moves.
    }
mahjong-solo-outdated = That button was from an earlier position. This is your board now.
mahjong-solo-stuck = 🚫 No move is left. Press Undo and try another pair, or Restart to begin again. Hint tells you how far to go back.
mahjong-solo-hint = 💡 Tap { $first } and { $second }, the green buttons. This pair earns no points.
mahjong-solo-no-hint = No hint was found in time, so this one does not count. Take a pair, or ask again.
mahjong-solo-closed = That board is from an earlier day, and it is closed. Play today’s board with /mahjong solo.
mahjong-solo-gone = That board was deleted with your data. Open today’s board with /mahjong solo.

## Buttons

mahjong-solo-button-open = Daily board
mahjong-solo-button-no-words = Hide words
mahjong-solo-button-rows = Whole board
mahjong-solo-button-resume = Back to the board
mahjong-solo-button-share = Share in the channel
mahjong-solo-button-today = Today
mahjong-solo-button-yesterday = Yesterday

## Results. A $score is the first message below.

mahjong-solo-score =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    } · { $stepsBack ->
        [one] { $stepsBack } step back
       *[other] { $stepsBack } steps back
    } · { $duration }
mahjong-solo-score-short = 💡{ $hints } ↩️{ $stepsBack } · { $duration }
mahjong-solo-cleared = 🎉 **You cleared the board!**
mahjong-solo-earned =
    { $points ->
        [0] You earned no points.
        [one] You earned **{ $points } point**.
       *[other] You earned **{ $points } points**.
    }
mahjong-solo-bonus = That includes { $bonus } points for using no hint.
mahjong-solo-tomorrow = A new board comes tomorrow.
mahjong-solo-new-day = That was yesterday’s board. Today has a new one.
mahjong-solo-own-place = Your place is **{ $place }** of { $cleared }.
mahjong-solo-own-score = You: { $score }
mahjong-solo-results-today = Daily board · today’s results
mahjong-solo-results-yesterday = Daily board · yesterday
mahjong-solo-count =
    { $count ->
        [0] Nobody has cleared this board.
        [one] { $count } player cleared this board.
       *[other] { $count } players cleared this board.
    }
mahjong-solo-post = 🀄 Yesterday’s board was cleared by { $count }: { $names }
mahjong-solo-post-count = 🀄 Yesterday’s board was cleared by { $count }.
mahjong-solo-post-place = #{ $place } { $name }
mahjong-solo-place = **#{ $place }** { $name } · { $score }
# In place of the name of someone who left the leaderboards.
mahjong-solo-unnamed = A classmate
mahjong-solo-order = Fewer hints (💡) come first, then fewer steps back (↩️), then less time.
mahjong-solo-no-places = Staff have turned leaderboards off here, so there are no places.
mahjong-solo-not-cleared = You have not cleared it yet.
mahjong-solo-shared = 🀄 **{ $name }** cleared the daily board of { $day }: { $score }
mahjong-solo-shared-before = You have already shared this result. See the class’s results with /mahjong results.
mahjong-solo-nothing-to-share = You have no result to share for that day. Open your board with /mahjong solo.

## A board in words, for a screen reader

mahjong-words-title-solo = Your daily board in words
mahjong-words-title-shared = The channel’s board in words
mahjong-words-more = Next: what each tile blocks, and every row.
mahjong-words-free-heading = **Free tiles, and what happens if you take each one.** Layer 1 is the lowest. Row 1, column 1 is at the top left.
mahjong-words-position = layer { $layer }, row { $row }, column { $column }
# The sentences after this one follow it on the same line.
mahjong-words-tile = { $tile }, { $position }.
mahjong-words-releases = It releases { $tiles }.
mahjong-words-uncovers-free =
    { $count ->
        [one] It uncovers { $count } tile, which will be free.
       *[other] It uncovers { $count } tiles, which will be free.
    }
mahjong-words-uncovers-blocked =
    { $count ->
        [one] It uncovers { $count } tile, which will have tiles on both sides.
       *[other] It uncovers { $count } tiles, which will have tiles on both sides.
    }
mahjong-words-shares =
    { $count ->
        [one] It lies on { $count } tile that another tile also covers.
       *[other] It lies on { $count } tiles that other tiles also cover.
    }
mahjong-words-nothing = It uncovers and releases nothing.
mahjong-words-rows-heading = **Every row, from left to right.** Only free tiles have letters.
mahjong-words-run = From { $position }: { $tiles }.
# Tiles that are under others, in the list of a row's tiles.
mahjong-words-hidden =
    { $count ->
        [one] { $count } covered tile
       *[other] { $count } covered tiles
    }
mahjong-words-button-again = Refresh
mahjong-words-button-solo = My daily board
mahjong-words-button-shared = This channel’s board
mahjong-words-no-board = There is no board in play to describe. Open your own with /mahjong solo, or start one for this channel with /mahjong start.

## In a member's export

export-heading-board-hints = Hints that you got on shared Mah Jong boards
export-heading-solo-boards = Your daily Mah Jong boards
export-field-pairs = Pairs taken
export-field-hints = Hints
export-field-steps-back = Steps back
export-field-seconds = Seconds to clear it
export-field-is-in-words = Shown in words
export-limit-daily-boards = daily Mah Jong boards

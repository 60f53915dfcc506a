# What all the games share.

wrong-channel = Games are off in this channel. Play in { $channels }.
you-are-muted = Staff have muted you, so you cannot play for now.
games-are-paused = Staff have paused all games. Your games wait for you.
not-paused = Play is not paused. To let one muted member play again, use /class mute with 0 minutes.
bots-do-not-play = Bots do not play. Pick a member.
leaderboards-off = Staff have turned leaderboards off here. See your own points with /profile.
former-player = A former player
zone-fits-several = { $typed } fits more than one time zone. Say which: { $zones }.
zone-unknown = { $typed } is not a time zone’s full name. Type a large city near you and pick from the list, such as America/Chicago.
zone-needed = First choose the class’s time zone, so that days and weeks end at your midnight. Use /class settings, type a large city near you in `time-zone`, and then try this again.
date-unknown = { $typed } is not a date that I can read. Write it like { $today }, or with the month’s name.
date-fits-several = { $typed } could be { $dates }. Write it like { $example }, or with the month’s name.
date-too-far = { $date } is more than a year away. Check the year.

## Points

paid-points =
    { $points ->
        [0] This earns no points.
        [one] This earns **{ $points } point**.
       *[other] This earns **{ $points } points**.
    }
paid-up-to-limit =
    { $points ->
        [0] This earns no points, because today’s limit is reached.
        [one] This earns **{ $points } point**, which reaches today’s limit.
       *[other] This earns **{ $points } points**, which reaches today’s limit.
    }
paid-before = This has earned points before, so it earns none now.

## Questions that ask "are you sure?"

button-cancel = Cancel
button-replace = Replace
question-over = That question is over. Run the command again if you still want to.

## Imports

import-list-changed = The list has changed since you were asked. Import the file again.
import-rows =
    { $count ->
        [one] The file has { $count } row.
       *[other] The file has { $count } rows.
    }
import-leaving =
    { $count ->
        [0] No name would be removed.
        [one] **{ $count } name would be removed:** { $names }
       *[other] **{ $count } names would be removed:** { $names }
    }
import-skipped-titles = Skipped as a title: { $titles }.
# One item of $titles.
import-title = line { $line } { $text }

## The staff log. These keys and their values' names are stored, so they never change.

log-paused =
    { $minutes ->
        [one] Paused play for { $minutes } minute.
       *[other] Paused play for { $minutes } minutes.
    }
log-resumed = Resumed play.
log-muted =
    { $minutes ->
        [one] Muted for { $minutes } minute.
       *[other] Muted for { $minutes } minutes.
    }
log-unmuted = Ended the mute.
log-channel-deleted = A channel for games was deleted, so it was taken off the list.
log-last-channel-deleted = The last channel for games was deleted, so games are now allowed in every channel.
log-day-unsettled = A day that is over could not be counted, so its arena points and the daily post are waiting. The games go on, and the bot keeps trying. If this lasts, tell whoever runs the bot.
log-day-settled = The day that was waiting is now counted, and its points are paid.
season-waits-for-day = The season cannot end yet, because one of its days could not be counted. Nothing was changed. Try again in a minute. If this lasts, tell whoever runs the bot.
log-erased-subject = Acted on a member whose data is now erased.

## Buttons that lead from one of the day's things to the next

agenda-card = My day
agenda-finish = Finish my day
# $thing is the label of another button, such as "Arena".
agenda-next = Next: { $thing }

## Names that members choose. A refusal never repeats the name.

nicknames-are-off = Staff have turned nicknames off in this server, so nothing was changed. Leave the name out.
nickname-barred = Staff removed that name, so you cannot use it again. Choose another name.
nickname-filtered = That name looks like a rude word, so nothing was changed. Choose another name. If it is an ordinary name, staff can set it for you.

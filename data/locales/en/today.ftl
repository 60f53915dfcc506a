# A member's card for the day, and the class's daily post.

command-today = Start here: see today’s things to do, in about five minutes
command-class-schedule = Post the class’s news in a channel, once a day
    .channel = The channel for the post. At first, it is this one
    .time = The time in the class’s time zone, such as 9am or 14:30. At first, it is 9am
    .off = Stop the daily post

## The card. $line names one of the day's things, and $when is a time such as "in 5 hours".

today-title = Your day · { $done } of { $count } done
today-title-done = 🎉 Your day is done
today-item = ⬜ { $line }
today-item-done = ✅ { $line }
today-week =
    { $points ->
        [one] 🏅 You have **{ $points } point** this week.
       *[other] 🏅 You have **{ $points } points** this week.
    }
today-week-place =
    { $points ->
        [one] 🏅 You have **{ $points } point** this week, and are **number { $place }**.
       *[other] 🏅 You have **{ $points } points** this week, and are **number { $place }**.
    }
today-team = 👥 Your team is **{ $name }**.
today-team-place = 👥 Your team, **{ $name }**, is **number { $place }** of { $count }.
today-no-team = 👥 You are not in a team yet. Ask your teacher for your team’s role.
today-time-left = This day ends { $when }.
today-come-back = Your next day begins { $when }.

## The daily post

today-post-title = ☀️ A new day is ready
today-post-invitation = Tap Play. Your day takes about five minutes.
today-post-play = Play
today-post-title-week = ☀️ A new week begins
today-post-winning-teams =
    { $count ->
        [one] 🏆 **{ $names }** is the winner of last week, with a score of { $score }.
       *[other] 🏆 **{ $names }** are the winners of last week, each with a score of { $score }.
    }
today-post-winning-members =
    { $count ->
        [one] 🏆 The winner among players is **{ $names }**, who earned the most points last week: { $points }.
       *[other] 🏆 The winners among players are **{ $names }**, who earned the most points last week: { $points } each.
    }
today-post-teams = **Top teams:** { $names }
today-post-members = **Top players:** { $names }
today-post-placed = { $place }{ $name }

## Setting it up. $time is such as 09:30, and $zone such as Europe/Paris.

today-schedule-title = The daily post
today-schedule-off = The daily post is **off**. To turn it on, use /class schedule with a `channel` and a `time`.
today-schedule-what = The post shows yesterday’s arena, the standings and a **Play** button. On Mondays it names the winners of the week.
today-schedule-on = The bot posts in { $channel } every day at **{ $time }** ({ $zone }).
today-schedule-next = The next post is on { $time } ({ $wait }).
today-schedule-soon = Today’s post will appear within a minute.
today-schedule-paused = Games are paused, so nothing is posted until the pause ends.
today-schedule-zone = If your class does not use UTC, set its `time-zone` with /class settings.
today-schedule-elsewhere = Games are not allowed in that channel, so students will have to go to { $channels } to play. To allow them, use `add-channel` in /class settings.
today-schedule-how = To change it, run the command again with a `channel` or a `time`. To stop it, give `off:True`.
today-bad-time = “{ $typed }” is not a time of day. Type one such as `9`, `9am`, `09:30` or `21.15`.
today-off-and-on = You set `off` and also gave a channel or a time. Use `off` alone to stop the post, or leave it out to change the post.
today-name-a-channel = The daily post cannot go in a thread. Use /class schedule again, and choose a `channel`.

## Why a post does not arrive. The bold permissions are Discord's own names.

today-trouble-not-allowed = ⚠️ **The bot may not post in { $channel }.** In that channel’s settings, give the bot **View Channel**, **Send Messages**, **Embed Links** and **Attach Files**. Then use /class schedule with that `channel` to check.
today-trouble-channel-deleted = ⚠️ **The daily post has stopped, because its channel was deleted.** Choose another `channel` with /class schedule.
today-trouble-bot-absent = ⚠️ **The bot cannot post in { $channel }, because this server has only its commands.** Ask the person who runs the bot for its invite link, and add the bot to this server.
today-trouble-earlier = ⚠️ **Discord did not let the bot make its last daily post in { $channel }.** Check the bot’s permissions there. To try again today, use /class schedule with that `channel`.
today-trouble-unconfirmed = ⚠️ **Discord did not confirm the last daily post in { $channel }.** It may be missing. The next one will be sent as usual.

log-schedule-set = Set the daily post to { $time } in { $channel }.
log-schedule-off = Turned the daily post off.
log-post-not-allowed = The daily post was not sent, because the bot has no permission to post in { $channel }. See /class schedule.
log-post-channel-deleted = The daily post has stopped, because its channel was deleted. Choose another with /class schedule.
log-post-bot-absent = The daily post was not sent to { $channel }, because the bot is not a member of this server.
log-post-unconfirmed = Discord did not confirm the daily post in { $channel }, so it may be missing.

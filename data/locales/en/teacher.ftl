# Help, standings, privacy and the staff’s tools.

## Commands. A description has at most 100 characters.

command-help = See the games and how to start them
    .about = A game, or another part of the bot
command-leaderboard = See who has the most points
    .period = Which time to count (this week, if you leave it out)
    .game = Which game to count (all points, if you leave it out)
    .by = Whether to rank members or teams (members, if you leave it out)
command-profile = See pets, wins and points
    .member = Whose profile to show (yours, if you leave it out)
command-privacy = Choose what others see, and download or erase your data
command-privacy-export = Download all your data in this server
command-privacy-delete = Erase your data in this server
command-privacy-settings = Leave the leaderboards, or turn challenges off
    .ranked = Whether you appear on leaderboards
    .challenges = Whether others can challenge you to duels
command-class = Run the games for your class
command-class-settings = See the settings, or change some
    .time-zone = The class’s time zone, which decides when a day begins
    .add-channel = Add a channel to the list for games. Games then work only in listed channels
    .remove-channel = Take a channel off the list for games
    .all-channels = Empty the list for games, so that games work in every channel
    .energy = How many wild battles a member can have each day
    .points-cap = The most points a member can earn by playing each day
    .war-moves = How many war moves a member can make each day
    .goblins-hunt = Extra rule: goblins kill elves that have no shield
    .private-battles = Show wild battles only to their player
    .leaderboards = Whether /leaderboard works
    .nicknames = Names that members choose: filtered refuses rude words, free allows all, off hides all
    .credit-days = How many days of answered questions make a week count for credit
    .credit-weeks = How many weeks earn full credit
    .language = The language of messages that the whole class sees
    .credit-points = What full credit is worth in your gradebook
command-class-pause = Stop all play, for a lecture or an exam
    .minutes = For how many minutes
command-class-resume = End a pause early
command-class-mute = Stop one member from playing for a time
    .member = The member
    .minutes = For how many minutes. 0 lets them play again
command-class-award = Give XP to a member’s active pet, or give or take points
    .member = The member
    .xp = XP for their active pet. 13300 makes a new pet evolve
    .points = Points to give. A number below zero takes points away
    .reason = The reason, which is saved in the staff log
command-class-rename = Replace the name of a pet or an arena creature. The member cannot use the old name again
    .member = The member
    .pet = One of their pets, or their arena creature
    .nickname = Its new name
command-class-erase = Erase one member’s data, after asking
    .member = The member. If they have left, paste their id from /class report
command-class-report = Download this season’s participation, or scores for your gradebook
    .format = weeks (if you leave it out) shows who played. canvas and moodle give scores to import
    .team = Only the members of this team
command-class-season = See the final standings, then start a new season
    .erase = Also erase every member’s pets, points and history
command-class-log = See what staff have changed, and who did it

## Help

teacher-help-title = Welcome to Menagerie
# The bold words are Discord’s own names for its menus.
teacher-help-embeds-off = -# No text below? In Discord’s **Chat** settings, turn on **Show embeds**.
teacher-help-start = **Start with** /today. It shows your things to do, and takes about five minutes a day.
teacher-help-teaches = The games teach Java inheritance: subclasses, overriding, and which method really runs.
teacher-help-button = Start my day
teacher-help-more = The grey buttons explain each part.
teacher-help-commands = -# You can also type { $commands }
teacher-help-title-learn = 📘 Java
teacher-help-title-war = ⚔️ War
teacher-help-title-pets = 🐾 Pets
teacher-help-title-tiles = 🀄 Tiles
teacher-help-title-you = 🏅 You
teacher-help-title-staff = 🔧 Staff
teacher-help-about-learn = Answer questions about short programs, write and repair classes, or run any Java that you type.
teacher-help-about-war = Dragons, elves, genies and goblins fight one war for the whole server. Anyone can play its next moves, or predict who falls next.
teacher-help-about-pets = Adopt a pet, and win battles to raise its level. At level 20 it can evolve and take an element.
teacher-help-about-tiles = Take matching pairs of free tiles until the board is clear, alone or with the whole channel.
teacher-help-about-you = See your points and your credit, and decide what the bot keeps and shows of you.
step-class-settings = Settings
step-class-course = Course plan
step-class-content = Questions and tasks
step-class-resume = End the pause
step-class-schedule = Daily post
step-class-report = Report
step-class-log = Staff log
step-class-insight = What is hard
teacher-help-about-staff = Set the time zone in the settings, plan the course, and turn on the daily post. At the end of term, the report gives the grades.

## Leaderboards

teacher-leaderboard-button = Leaderboard
teacher-period-week = This week
teacher-period-season = This season
teacher-period-all = All time
# These three are the $period of a title.
teacher-during-week = this week
teacher-during-season = this season
teacher-during-all = all time
teacher-leaderboard-title = Leaderboard · { $period }
teacher-leaderboard-title-game = Leaderboard · { $period } · { $game }
teacher-leaderboard-footer = { $page } · season { $season } · weeks begin on Monday
# $place is a medal or a number.
teacher-standing =
    { $points ->
        [one] { $place } **{ $name }** · { $points } point
       *[other] { $place } **{ $name }** · { $points } points
    }
teacher-standing-brief = { $place } { $name } · **{ $points }**
teacher-own-place =
    { $points ->
        [one] { $name } is **number { $place }** of { $count }, with { $points } point.
       *[other] { $name } is **number { $place }** of { $count }, with { $points } points.
    }
teacher-own-unranked = { $name } is not ranked. To change that, use /privacy settings.
teacher-own-no-points = { $name } has no points here yet. To earn points, start with /today.

## Profiles

teacher-profile-of-bot = Bots do not play. Pick a member, or leave `member` out to see your own profile.
teacher-profile-days =
    { $days ->
        [one] Has played on **{ $days } day**.
       *[other] Has played on **{ $days } days**.
    }
teacher-profile-record = Record
teacher-profile-points = Points
teacher-total-week = { $points } this week
teacher-total-season = { $points } this season
teacher-total-all = { $points } in all

## Privacy

teacher-cancelled = Cancelled. Nothing was changed.
teacher-privacy-link = Read how your data is used: { $link }
teacher-privacy-title = Your privacy
teacher-ranked-on = **Ranked:** yes. You appear on leaderboards.
teacher-ranked-off = **Ranked:** no. You are off the leaderboards, and only you and staff see your total points.
teacher-challenges-on = **Challenges:** on. Others can challenge you to duels.
teacher-challenges-off = **Challenges:** off. Nobody can challenge you.
teacher-turn-ranked-off = Leave the leaderboards
teacher-turn-ranked-on = Join the leaderboards
teacher-turn-challenges-off = Turn challenges off
teacher-turn-challenges-on = Turn challenges on
teacher-export =
    Here is all the data that Menagerie keeps about you in this server. **Open `my-data.txt` to read it.** The file `my-data.json` has every detail, in a form for programs.
    To erase your data, use /privacy delete.
teacher-erase-title = Erase your data?
teacher-erase-warning = This erases your pets, points, answers, credit, linked student id and days played in this server, and takes you out of your teacher’s report. **You cannot undo this.** Other members keep their games.
teacher-erase-kept = Menagerie still remembers how much of today’s limits you have used, until the day ends. If you are muted, the mute stays until it ends. To save a copy of your data first, use /privacy export.
teacher-erase-button = Erase my data
teacher-erased = Your data in this server is erased. If you play again, you start as a new player.
teacher-nothing-to-erase = You have no data in this server, so there is nothing to erase. See /help to play.
teacher-member-has-no-data = { $name } has no data in this server, so there is nothing to erase. To see who has played, use /class report.
teacher-erase-member-title = Erase this member’s data?
teacher-erase-member-warning = This erases the name, pets, points, answers, credit, linked student id and days played of **{ $name }**, and takes them out of your report. **You cannot undo this.** Other members keep their games.
teacher-erase-member-advice = If you use the report for grades, save a copy first with /class report.
teacher-erase-member-button = Erase their data
teacher-member-erased = That member’s data is erased. /class log shows this, without their name.

## Settings. Words in `backticks` are the names of options, and stay in English.

teacher-settings-title = Class settings
teacher-settings-line = **{ $label }:** { $value }
teacher-settings-line-changed = **{ $label }:** { $value } ✅ changed
teacher-all-channels = all
teacher-meaning-time-zone = `time-zone` Days and weeks begin at midnight in this time zone.
teacher-zone-not-chosen = ⚠️ Nobody has chosen it yet. Credit and the daily post need your own.
teacher-meaning-channels = `add-channel` Games also work in the threads of these channels.
teacher-meaning-energy = `energy` Each member can have this many wild battles a day.
teacher-meaning-points-cap = `points-cap` Each member can earn this many points a day by playing.
teacher-meaning-war-moves = `war-moves` Each member can make this many moves a day. Staff have no limit.
teacher-meaning-goblins-hunt = `goblins-hunt` When this is on, goblins can kill elves that have no shield.
teacher-meaning-private-battles = `private-battles` When this is on, only the player sees a wild battle, so the channel stays quiet.
teacher-meaning-leaderboards = `leaderboards` Points are still counted when this is off.
teacher-meaning-nicknames = `nicknames` This is for the names that members give to pets and arena creatures. `filtered` refuses rude English words, `free` allows any name, and `off` hides them all.
teacher-meaning-credit-days = `credit-days` A week counts for credit when a member answers the daily questions on this many days.
teacher-meaning-credit-weeks = `credit-weeks` This many weeks give full credit.
teacher-meaning-credit-points = `credit-points` Scores are out of this number. Make it what the assignment is worth in your gradebook.
teacher-meaning-language = `language` Messages that everyone sees use this language. A private message uses the Discord language of its reader.
teacher-settings-how = To change a setting, use /class settings with its option, such as `energy:15`.
teacher-settings-menu = See how to change a setting
teacher-turn-on = Turn it on
teacher-turn-off = Turn it off
teacher-settings-footer = Season { $season }
teacher-lowers-title = Lower these scores?
teacher-lowers-scores =
    { $count ->
        [one] The new rule applies to the whole season, so it would **lower the score of { $count } member**.
       *[other] The new rule applies to the whole season, so it would **lower the scores of { $count } members**.
    }
teacher-lowers-most = The largest fall is from { $before } to { $after }. Seasons that have ended do not change.
teacher-lowers-button = Change the rule
teacher-losses-title = Change this rule?
teacher-settings-outdated = A game has changed since you were asked, so nothing was changed. Use /class settings again.
# $when reads "in 2 hours".
teacher-settings-paused = ⏸️ Play is paused, and starts again { $when }.
teacher-lost-last-channel = ⚠️ The last channel for games was deleted, so games are allowed in every channel. Use `add-channel` to choose a new one, or `all-channels:True` to keep it this way.
teacher-lost-channel = ⚠️ A channel for games was deleted, so it is off the list. Use `add-channel` to choose another.
teacher-channel-not-listed = That channel is not on the list for games. To see the list, use /class settings. To add a channel, use `add-channel`.
teacher-channels-needed = To allow games only in some channels, use `add-channel` for each of them.
teacher-channels-full = The list for games is full, with { $most } channels. Use `remove-channel` to take one off first.

## Pausing and muting

# The $until of the messages below: "5 May 14:00 (in 2 hours)".
teacher-time-and-wait = { $time } ({ $wait })
teacher-paused =
    Play is paused until { $until }. It then starts again by itself. To start it sooner, use /class resume.
    The class is told in this channel, in the daily post’s channel and in each channel on the list for games. Anyone in another channel is told when they try to play.
teacher-paused-news = ⏸️ All games are paused until { $until }. Their time limits stop during the pause.
teacher-paused-credit = There are no daily questions meanwhile. Staff decide whether a paused week counts for your /credit.
teacher-resumed = Play has started again. To pause it, use /class pause.
teacher-resumed-news = ▶️ The games are back on, and they continue from where they stopped. See /help to play.
teacher-muted = **{ $name }** cannot play until { $until }. To let them play sooner, use /class mute with 0 minutes.
teacher-unmuted = **{ $name }** can play again.

## Awards

teacher-award-empty = Say what to award. Give a number for `xp`, for `points`, or for both.
teacher-award-title = Award
teacher-award-gains =
    { $points ->
        [one] **{ $name }** gains **{ $points } point**.
       *[other] **{ $name }** gains **{ $points } points**.
    }
teacher-award-loses =
    { $points ->
        [one] **{ $name }** loses **{ $points } point**.
       *[other] **{ $name }** loses **{ $points } points**.
    }
teacher-award-reason = Reason: { $reason }
teacher-award-next = This award is saved in /class log. See the result with /profile.

## Reports and seasons

teacher-report =
    { $members ->
        [one] The first file shows who played in this season: { $members } member, with a row for each week. The `games` column counts each game once, however many moves it took.
       *[other] The first file shows who played in this season: { $members } members, with a row for each week. The `games` column counts each game once, however many moves it took.
    }
teacher-final-title = Season { $season }: final standings
teacher-final-more = …and { $count } more.
teacher-final-empty = Nobody is ranked.
teacher-season-question = **End season { $season }?** Season points and credit start again from zero. The roster, species and settings stay.
teacher-season-files =
    { $count ->
        [one] The files hold the record of season { $seasons }.
       *[other] The files hold the records of seasons { $seasons }.
    }
teacher-season-no-files = Nobody has played, so there is no report to save.
teacher-season-contested =
    { $count ->
        [one] ⚠️ { $count } student id is contested. Decide it with /class report before you end the season.
       *[other] ⚠️ { $count } student ids are contested. Decide them with /class report before you end the season.
    }
teacher-season-will-erase = ⚠️ **Every member’s pets, points and history will be erased. You cannot undo this.** The class list and the linked student ids are erased too. Members’ privacy choices stay, and the names of staff stay in the log.
teacher-season-will-keep = This season’s scores can then no longer change. Members keep their pets and all-time points.
teacher-season-will-send = The files are first sent to you in a direct message, where they stay. Nothing is erased until they have arrived.
teacher-season-direct = **Keep these files.** You asked in { $channel } to end season { $season } and erase the class’s data. After that, they are the only record of who played, and of their credit.
teacher-season-not-sent = **Nothing is erased, and the season has not ended.** Discord did not deliver the files to you as a direct message.
teacher-season-files-changed = **Nothing is erased, and the season has not ended.** The scores have changed since you got the files, so here are the new ones.
teacher-season-save-first = Download each file of this message now, because it disappears when you close Discord. If it has no files, Discord is refusing uploads: try again later.
teacher-season-saved-button = I saved the files. Erase
teacher-season-end-button = End the season
teacher-season-erase-button = End and erase
teacher-season-already-ended = Season { $season } has already ended. See the new one with /leaderboard.
teacher-season-ended = Season { $season } has ended, and season { $next } has begun.
teacher-season-attached = **Save these files.** To get the scores again later, use /class report and press the season’s button.
teacher-season-sent = These files are now the only record. You also have them in a direct message.
teacher-season-erased = Every member’s pets, points and history are erased.
teacher-season-news = Season { $next } begins now. See /help to play.
teacher-season-erased-news = Staff have erased every member’s pets, points and history. Your privacy choices stay.

## Reading the staff log

teacher-log-title = Staff log
teacher-log-empty = The log is empty. When staff change something, for example with /class settings, it appears here.
teacher-log-footer = { $page } · newest first
teacher-log-by = { $time } **{ $who }**
# $subject is the member whom it was done to.
teacher-log-by-about = { $time } **{ $who }** → **{ $subject }**
teacher-log-bot = Menagerie
teacher-log-former-member = A former member

## The staff log. These keys and their values' names are stored, so they never change.

# $amounts is one or both of the two amounts below.
log-awarded = Awarded { $amounts }.
log-awarded-with-reason = Awarded { $amounts }. Reason: { $reason }
log-amount-xp = { $xp } XP
log-amount-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
log-member-erased = Erased a member’s data.
log-season-ended = Ended season { $season }.
log-season-ended-and-erased = Ended season { $season }, and erased every member’s pets, points and history.
log-all-channels-allowed = Allowed games in every channel.
log-first-channel-added = Allowed games only in { $channel }.
log-channel-added = Allowed games in { $channel }.
log-channel-removed = Turned games off in { $channel }.
log-settings-changed = Changed settings. { $changes }.
# One item of $changes. The list of settings shows the same labels and values.
log-new-value = { $label }: { $value }
log-value-on = on
log-value-off = off
log-value-auto-language = Automatic
log-setting-language = Language
log-setting-time-zone = Time zone
log-setting-channels = Channels for games
log-setting-energy = Daily energy
log-setting-points-cap = Daily points limit
log-setting-war-moves = Daily war moves
log-setting-goblins-hunt = Goblins hunt
log-setting-private-battles = Private wild battles
log-setting-leaderboards = Leaderboards
log-setting-nicknames = Nicknames
log-setting-credit-days = Days a week for credit
log-setting-credit-weeks = Weeks for full credit
log-setting-credit-points = Points for full credit

## Buttons that run a command

step-help = Help
step-profile = My profile
step-credit = My credit
step-privacy-export = My data
step-privacy-delete = Delete my data…
step-privacy-settings = Privacy

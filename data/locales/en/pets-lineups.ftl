# Line-up duels. A line-up is three pets in an order, and each has one fight.

command-pet-duel = Challenge a classmate to a duel of three pets. They can answer until the end of tomorrow
    .target = The classmate to challenge

## On /today

lineup-button-duels = Duels
lineup-today-answer = **Duels** · { $name } has challenged you. Choose your order.
lineup-today-result = **Duels** · { $name } has answered your challenge. See who won.
lineup-today-declined = **Duels** · { $name } has declined your challenge.
lineup-today-expired = **Duels** · Your challenge to { $name } has expired with no answer.
lineup-today-waiting = **Duels** · You are waiting for { $name } to answer.

## Choosing an order

lineup-title = Duel with { $name }
lineup-rules = You each put three pets in a secret order. Your first pet fights their first, and so on. Win more of these three fights to win the duel. No pet fights above level { $level }.
lineup-rules-lent = The bot lends pets to anyone who has fewer than three.
lineup-their-pets = **Their pets** (the order is secret)
# $pet is a line that describes a pet.
lineup-lent = { $pet } · lent
# Both are emoji of elements. $pairs is a list of these.
lineup-match-up = { $strong }→{ $weak }
lineup-match-ups = 4× damage: { $pairs }
lineup-your-order = **Your order**
lineup-place = `{ $number }` { $pet }
lineup-tap = 👇 Choose your pet for **fight { $number } of 3**.
lineup-menu = Your pet for fight { $number }
lineup-button-rules = Rules
lineup-ready = After this, you cannot change it.
lineup-button-pet = { $name } · level { $level }
lineup-button-again = Start again
lineup-button-send = Challenge in public
lineup-button-fight = Fight in public

## The challenge. $when is like "in a day".

lineup-invitation-title = Line-up duel
lineup-invitation = **{ $challenger }** put three pets in a secret order. The duel takes place only if **{ $rival }** does the same before the deadline. It needs no energy.

    ⏳ **Deadline:** { $date } ({ $when }). After that, the challenge is closed.
lineup-challenged = { $rival }, **{ $challenger }** challenged you to a duel!
lineup-declined = { $challenger }, **{ $rival }** has declined your challenge.
lineup-ended-expired = The challenge from **{ $challenger }** to **{ $rival }** has expired.
lineup-ended-cancelled = The challenge from **{ $challenger }** to **{ $rival }** was cancelled.
lineup-ended-played = The duel between **{ $challenger }** and **{ $rival }** has been played.
lineup-button-answer = Choose my order
lineup-button-open = Open the duel
lineup-button-rivals = Duel a classmate
lineup-rivals = Whom do you want to challenge? The closest matches come first. For somebody who is not in the menu, type /pet duel.
lineup-no-rivals = There is nobody to suggest yet. When a classmate has a pet, you can challenge them here, or type /pet duel.
lineup-rivals-menu = Choose a classmate
lineup-button-cancel = Cancel the challenge
lineup-sent = Your challenge is sent, and your order stays secret until **{ $name }** answers. You do not need to wait here. The bot will notify you, and /today will show the result. The challenge expires { $when }.
lineup-still-open = Your challenge to **{ $name }** is still open, and expires { $when }. You can have one at a time, so wait for the answer or cancel it.

## The result. $won and $lost are numbers of fights.

lineup-answered = { $challenger }, **{ $rival }** has answered!
lineup-result-won = 🏆 { $name } wins the duel { $won }–{ $lost }!
lineup-result-draw = 🤝 The duel is a draw, { $won }–{ $lost }
lineup-draw-earns-nothing = A draw earns no XP or points.
lineup-side = **{ $name }:**
lineup-prize = **Prize for { $name }:**
lineup-fighter-lost = ▫️ { $pet }
lineup-fighter-draw = 🤝 { $pet }
lineup-fighter-won = 👑 { $pet }
lineup-button-rematch = Duel again

## A member's list of duels. The summaries are also choices in a menu, so they hold no markup.

lineup-button-list = My duels
lineup-list-title = Your line-up duels
lineup-list-empty = You have had no line-up duels yet.
lineup-list-menu = Open a duel
lineup-list-footer = A duel stays here for { $days } days.
lineup-summary-your-turn = ⚔️ { $name } is waiting for your answer
lineup-summary-waiting = ⏳ You are waiting for { $name }
lineup-summary-won = 🏆 You won { $won }–{ $lost } against { $name }
lineup-summary-lost = ▫️ You lost { $won }–{ $lost } to { $name }
lineup-summary-draw = 🤝 A draw, { $won }–{ $lost }, with { $name }
lineup-unplayed-declined = ▫️ A duel with { $name } was declined
lineup-unplayed-cancelled = ▫️ A duel with { $name } was cancelled
lineup-unplayed-expired = ▫️ A challenge between you and { $name } expired

## What cannot be done

lineup-over = That challenge is over. To make a new one, use /pet duel.
lineup-not-kept = That duel is over, and is no longer kept. A duel is kept for { $days } days, unless one of its members deletes their data.
lineup-not-yours = That duel is between two other members. To make your own, use /pet duel.
lineup-out-of-date = That choice is over, because your pets have changed or you have sent a challenge since. Start again with /pet duel.
lineup-challenger-away = { $name } cannot play at the moment. Try again later.
lineup-one-at-a-time = You have a challenge that is still open, and you can have one at a time. To see it or cancel it, use /pet duel.
lineup-answer-theirs = { $name } has just challenged you. To answer, use /pet duel and choose them.
lineup-challenged-recently = Your last challenge to { $name } was not played, so you must wait before you send another. They can still challenge you.
lineup-daily-limit = You can send only { $count } line-up challenges a day.

## When a season ends. Staff read it before, and the class after.

lineup-season-loss =
    { $count ->
        [one] Ending the season cancels { $count } open challenge to a line-up duel.
       *[other] Ending the season cancels { $count } open challenges to line-up duels.
    }

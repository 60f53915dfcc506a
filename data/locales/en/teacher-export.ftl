# The readable file of /privacy export. It is plain text, so nothing here has markup.

export-title = Your data in Menagerie
export-about =
    This is what Menagerie keeps about { $name } in one server.
    It was made on { $time }.
    Dates are year-month-day, and times are in the time zone { $zone }.
    The file my-data.json has the same data, with the codes that the games use inside.
    To erase this data, use /privacy delete.
export-nothing = Menagerie keeps no data about you in this server.
export-section = { $heading } ({ $count })
export-value = { $label }: { $value }
export-only-details = The details are in my-data.json.
export-yes = yes
export-no = no
export-season = season { $season }
export-week = week of { $week }, season { $season }

## Headings, named for a table, or for a table and the column that holds the member’s id.

export-heading-members = You
export-heading-kept-preferences = Your privacy choices from an earlier season
export-heading-confirmations = Steps that wait for you to confirm them
export-heading-plays = Games that you took part in
export-heading-points = Points that you earned
export-heading-point-totals = Your total points
export-heading-staff-log-actor-id = What you did as staff
export-heading-staff-log-subject-id = What staff did about you
export-heading-allowances = Daily limits that you have used
export-heading-mutes = Times when you are muted
export-heading-barred-names = Names and student ids that staff removed (only a hash of each is kept)
export-heading-campus-links = Your student id
export-heading-final-links = Your student id in seasons that have ended
export-heading-link-claims = A student id that you asked for
export-heading-excuses = Weeks that staff excused for you
export-heading-team-members = Your team
export-heading-team-points = Points that you earned for a team
export-heading-arena-creatures = Your arena creature
export-heading-arena-entries = Your picks in the arena
export-heading-war-questions = War moves that wait for your choice
export-heading-predictions = Your predictions in the war
export-heading-pets = Your pets
export-heading-beaten-species = Wild species that you have beaten
export-heading-hunt-offers = The wild creatures that your hunt offers
export-heading-battles = Your running battle
export-heading-battles-rival-id = A running duel that you accepted
export-heading-challenges = Challenges that you sent
export-heading-challenges-rival-id = Challenges that you received
export-heading-lineup-duels = Line-up duels that you offered
export-heading-lineup-duels-rival-id = Line-up duels that you were offered
export-heading-boards = Mah Jong boards that you started
export-heading-board-steps = Your moves on Mah Jong boards
export-heading-quiz-days = Your daily questions
export-heading-room-questions = Questions that you asked the class
export-heading-room-answers = Your answers to questions for the whole class

## Labels, named for a field, or for a table and its field.

export-field-members-id = Discord id
export-field-name = Name
export-field-is-ranked = On the leaderboards
export-field-is-challengeable = Open to challenges
export-field-campus-id = Student id
export-field-linked-at = Linked
export-field-claimed-at = Asked
export-field-excuses-week = Week of
export-field-day = Day
export-field-season = Season
export-field-game = Game
export-field-source = From
export-field-amount = Points
export-field-points = Points
export-field-period = Period
export-field-logged-at = When
export-field-action = What
export-field-starts-at = From
export-field-ends-at = Until
export-field-expires-at = Open until
export-field-allowances-kind = Limit
export-field-used = Used
export-field-first-move = From move
export-field-slot = Place in your list
export-field-species = Species
export-field-nickname = Nickname
export-field-is-special = Special
export-field-is-name-locked = Name locked by staff
export-field-is-active = Your active pet
export-field-hp = HP
export-field-attack = Attack
export-field-element = Element
export-field-xp = XP
export-field-xp-value = XP value
export-field-trainings = Times trained
export-field-wild = Wild creature
export-field-is-open = Still open
export-field-layout = Layout
export-field-boards-number = Deal
export-field-board-steps-number = Move
export-field-pair = Places of the two tiles
export-field-team = Team
export-field-given-name = Name from Menagerie
export-field-rounds = Rounds played
export-field-survivals = Rounds survived
export-field-type = Type
export-field-arena-entries-is-alive = Survived
export-field-results = Your answers
export-field-subject = Topic
export-field-answered = Answered
export-field-correct = Right
export-field-is-right = Right
export-field-opponents = Opponents
export-field-order = Your order
export-field-lent = Lent
export-field-stage = How it stands

## Daily limits, named for their kind.

export-limit-points = points
export-limit-energy = wild battles
export-limit-war-moves = war moves
export-limit-adoptions = adoptions
export-limit-lineup-challenges = line-up challenges
export-limit-duels = duels that earn points
export-limit-duel-with = duels with one classmate
export-limit-quiz = sets of daily questions
export-limit-id-tries = tries to link a student id

## Other stored codes.

export-stage-open = not answered
export-stage-played = played
export-stage-declined = declined
export-stage-cancelled = cancelled
export-source-staff = staff
export-source-all = all games
export-subject-team = all topics, counted for your team

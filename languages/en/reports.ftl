# What is printed. A message that goes in a page may hold <b> and </b>.

language-name = English
html-lang = en
warnings-title = Check these before you rely on this page
warnings-below = { $count ->
        [one] One thing needs checking. It is at the end of this report.
       *[other] { $count } things need checking. They are at the end of this report.
    }

## Dates. $weekday is 1 for Monday.

month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
date-weekday = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
date-short = { $day } { month-short }
date-brief = { date-weekday } { date-short }
date-medium = { date-brief } { $year }
date-long = { $day } { month } { $year }
date-full = { weekday } { date-long }
date-range = { $first } to { $last }

## Columns. Those of registers, saved rolls and tallies must also be in words.toml, to be read back.

column-date = Date
column-class = Class
column-id = ID
column-email = Email
column-name = Name
column-marks = Marks
column-note = Note
column-from = From
column-until = Until
column-entered = Entered
column-trying = Trying
column-joined = Joined
column-left = Left
column-formerly = Formerly
column-card = Card
column-key = Key
column-phone = Phone
column-group = Group
column-seat = Seat
column-hurtful = Hurtful
column-of = Of
column-code = Code
column-written = Written
column-outcome = Outcome
column-attempts = Attempts
column-status = Status
column-time = Time
column-running = Days running
column-pupils = Pupils
column-days = Days
column-expected = Expected
column-in-school = In school
column-study = Study at home
column-remedial = Remedial
column-share = Share
column-flag = Flag
column-figures = Figures
sheet-warnings = Warnings
sheet-aside = Set aside
sheet-totals = Totals
sheet-classes = Classes
sheet-pupils = Pupils
sheet-days = Days
sheet-flagged = Flagged
sheet-register = Register
sheet-tally = Tally

## The roll-call

outcome-present = Present
outcome-study = Needs to study at home
outcome-remedial = Needs remedial work after school
outcome-absent = Absent
outcome-right-or-unasked = Right first time, or not asked
status-late = late
status-excused = excused
status-unmarked = not marked
status-off-site = off site
status-arrived = arrived at { $time }
status-out = out since { $time }
attempts = { $count } { $count ->
        [one] attempt
       *[other] attempts
    }
# These five have no plurals.
text-roll-call = Roll-call: { $class }
text-present = Present: { $count } out of { $total }
text-study = Needs to study at home: { $count } out of { $total }
text-remedial = Needs remedial work after school: { $count } out of { $total }
text-absent = Absent: { $count } out of { $total }
text-bare = { $name }
text-remarks = { $name } ({ $remarks })
text-term = Term: { $first } to { $last }, { $days } { $days ->
        [one] day
       *[other] days
    }
text-flagged = Flagged: { $count } of { $pupils } { $pupils ->
        [one] pupil
       *[other] pupils
    }
text-watched = Also to watch: { $count }
aside-title = Set aside, and in none of the figures:
aside-roll-call = The roll-call of { $class }, for the mark at { $place }
aside-class-file = All of { $file }, which is for { $class }
aside-file = All of { $file }
aside-entry = The entry at { $place }
aside-incomplete = So this report may be incomplete.
list-absent = Absent, with no reason given
list-unmarked = Not marked
list-excused = Excused
list-late = Late
list-out = Signed out
list-off-site = Off site
list-remedial = Stay after school
list-study = Study at home
list-not-taken = Not taken
list-not-expected = Not expected
total-received = Classes received
total-expected = Classes expected
total-in-school = Pupils in school
total-of = of { $total }
report-none = No roll-call was taken
report-by-class = Class by class
morning-title = Roll-call report
morning-undated = With no date
morning-attempts = (attempts in brackets)
morning-nobody = Nobody.
morning-running = { $count } days running
morning-running-at-least = { $count }+ days running
morning-not-taken = <b>Not taken: { $classes }.</b> Nobody there is marked as in school yet, so these pupils are in none of the figures.
morning-not-expected = Not expected today: { $classes }.
question-of-day = The day's question
term-title = Term report
term-by-day = Day by day
term-right-first = Right first time
practice-title = To practise
after-school-came = Came
after-school-nobody = Nobody stays after school.
note-title = Notes to take home
note-studies = You kept going with today's question, and you got there. Well done! A few minutes of practice tonight will help it stick.
note-stays = Today's question was a tricky one, and thank you for trying. We will go through it together after school. Please show this note at home.
note-answers = Answers, to check afterwards:
note-nobody = Nobody has a note to take home.
letters-title = Letters home
letters-nobody = There are no letters. None goes to a pupil who has left, or about absence to one who has had none lately.
letter-dear = Dear family of <b>{ $name }</b> ({ $class }),
letter-missed = We have missed { $name } at school lately, and wanted to get in touch.
letter-news = Here is a short note on how the school year is going for { $name }.
letter-attendance = From { $first } to { $last }, our records have { $name } in school on <b>{ $in_school } of { $days }</b> { $days ->
        [one] day
       *[other] days
    }.
letter-dates-absent = <b>Away:</b> { $dates }
letter-dates-excused = <b>Away, for a reason that we know:</b> { $dates }
letter-dates-unmarked = <b>We have no mark for:</b> { $dates }
letter-dates-hard = <b>The harder days:</b> { $dates }
letter-dates-late = <b>Late:</b> { $dates }
letter-dates-earlier = { $listed }; and { $count } earlier
letter-help-absence = There can be many reasons for time away. If something is making it hard to come to school, or if any date looks wrong, please tell us. We would be glad to talk, and to help with catching up.
letter-late = { $name } has often come in late recently, and so misses the start of the day. If mornings are difficult, please tell us how we can help.
letter-learning = Each morning the class has a short question. { $name } has had a go at these, and has found several of them hard lately.
letter-help-learning = That is a normal part of learning, and it shows us where to help. A few minutes of practice at home goes a long way, and we would be glad to suggest some.
letter-closing = With thanks and best wishes,
term-each-day = each pupil, each day
term-legend = Blank: no roll-call. Bold: flagged.
term-thresholds = Persistent absence is { $persistent }% of a pupil's days or more, and severe absence { $severe }%, once there are { $days } days. Excused days count. An absence run is the last { $run } roll-calls or more. Repeated remedial is { $remedial } or more of the last { $window }.
term-needing-help = Need help
term-incomplete = Some records were set aside, so these figures may be incomplete. The next page lists them.
term-by-week = In school, by week
term-by-weekday = By weekday
term-this-year = This year
term-year-before = Last year
term-by-topic = Right first time, by class and topic
term-all-topics = All topics
term-shades = Of the pupils who were asked. Dark: under { $weak }%. Lightest: { $good }% or more.
term-continued = The table goes on after this page.
term-more = and { $count } more
term-class-topic = { $topic } in { $class } ({ $percent }%)
term-class-share = { $class } ({ $percent }%)
term-teach-again = <b>Teach again:</b> { $topics }.
term-too-hard = <b>Try a lower level</b> where the last { $days } days are under { $percent }%: { $classes }.
term-too-easy = <b>Try a higher level</b> where the last { $days } days are over { $percent }%: { $classes }.
term-watch-rules = "Lately" is a pupil's last 20 days. Getting worse is 4 absences lately, in 3 spells, at twice the earlier rate. The same weekday has 5 absences, and over half of all. Often late is 5 days lately. These three rules are homeroom's own.
term-after-school = The help after school
term-stayed = Times that a pupil was to stay: <b>{ $stayed }</b>. Came: <b>{ $came }</b>. Missed: { $missed }. Not entered: { $unknown }.
term-next-time = When that topic next came up for those who came, <b>{ $right } of { $asked }</b> were right first time. That does not show why.
need-new = Needs help, with no contact lately
need-contacted = Family contacted lately
need-better = Doing better: no absence lately
need-left = Has left
need-contacted-on = The family was contacted on { $date }.
flag-persistent-absence = Persistent absence
flag-severe-absence = Severe absence
flag-absence-run = Absence run
flag-repeated-remedial = Repeated remedial
flag-line = { $label }: { $figures }
flag-share = absent on { $absent } of { $days } { $days ->
        [one] day
       *[other] days
    } ({ $percent })
flag-run = absent at the last { $count } { $count ->
        [one] roll-call
       *[other] roll-calls
    }
flag-remedial = remedial at { $count } of the last { $window } { $window ->
        [one] roll-call
       *[other] roll-calls
    }
flag-of-which = { $figures }, of which { $kinds }
flag-excused = { $count } excused
flag-unmarked = { $count } unmarked
flag-getting-worse = Getting worse
flag-same-weekday = The same weekday
flag-often-late = Often late
watch-worse = away on { $absent } of the last { $days } days, and on { $earlier } of the { $before } before those
watch-weekday = { $count } of { $all } absences were on a { weekday }
watch-late = late on { $count } of the last { $days } days
pupil-title = A pupil's record
pupil-warnings = Things to check in the registers: { $count }. They are not printed here, since they may name other pupils.
register-from = Register from { $date }
register-how = Write a letter for each attempt, n if wrong and y if right: y, ny, nnnnn. Or write p (here, not asked), late, a (absent), excused or n/a (not expected). Leave a holiday empty.
# A spreadsheet's number format for a day, and marks that a register takes besides the English ones.
register-date-format = { "ddd d mmm yyyy" }
register-marks = { "absent,present" }

## Questions and puzzles

option-true = True
option-false = False
level-primary = Primary: ages 7 to 11
level-middle = Middle: ages 11 to 14
level-upper = Upper: ages 14 to 17
column-question = Question
column-answer = Answer
column-number = No.
column-digit = Digit
column-sheet = Sheet
column-password = Password
question-unknown = The day's question is not shown, because the bank or its settings have changed since it was dealt.
slide-rule = You have { $count ->
        [one] one attempt
       *[other] { $count } attempts
    }.
try-of-five = Try { $number } of 5
reprint-class-level = { $class } has its own level: { $level }
slips-title = Question slips
cards-title = Answer cards
cards-fold = Fold this part back along the line
cards-number = card { $card }
cards-how = Turn the card until your answer's letter is at the top. Then hold it up straight, facing the camera, with your fingers off the black.
key-for-staff = For the teacher only
questions-key = The day's questions: the key
questions-edits = Any change to the bank's questions makes another deal. Closing a day changes no other day's question. Questions that are chosen on the page, with the school's folder open, also show in the roll and the morning report.
card-title = Wi-Fi password
card-network = Network: <b>{ $ssid }</b>
card-length = A router with WPA needs a password of 8 to 63 characters, and this one has { $count }.
card-scan = Or point a phone's camera here to join.
card-qr = QR code that joins the network
puzzle-title = Wi-Fi puzzle
puzzle-title-for = Wi-Fi puzzle for { $ssid }
puzzle-how = Choose one option for each question, and write its digit in that question's box:
puzzles-key = Wi-Fi puzzles: the key
puzzles-router = Set the router to each password on its first day. Before you hand out a sheet, check that the code in its corner is the one shown here.
puzzles-edits = Correcting a question's wording is usually safe. <b>The passwords change</b> if you add, remove or move a question or an option, change which is right, mend a skipped question, or make two questions or options the same. So they do if an option starts or stops referring to others, as when a slip in "all of the above" is corrected. A reprint with reprint.toml refuses to go on after any of these.
reprint-title = To print these again
reprint-how = Keep the bank and the file reprint.toml. Give both to the page, or run this command beside them. The file holds these settings:
reprint-from = The first day is <b>{ $date }</b>.
reprint-secret = The secret is <b>{ $secret }</b>
reprint-every = Days for each puzzle: { $every }. Questions in each: { $questions }.
reprint-weekdays = Only Monday to Friday are counted.
reprint-all-days = Every day of the week is counted.
reprint-closed = The school is closed on { $closed }.
reprint-keep-order = Options keep the bank's order.
reprint-hide-options = Options are hidden.
reprint-level = The questions are made by homeroom. { $level }.
reprint-bank = Usable questions: { $count }. Given again: { $repeated }. Skipped: { $skipped }. The deal is <b>{ $code }</b>.
reprint-planned = These come from the school's plans. Run this command in the school's folder:
reprint-topics = Only these topics are dealt: { $topics }.

## The circle. A wrong word about passing, or about where writing starts, blames a child.

# These three have no plurals.
text-group = Group { $group }
text-nobody = Nobody was nasty
text-hurtful = { $writer } was nasty about { $about }
text-untraced = No writer can be named, because of who left or changed seat midway: { $names }
text-hold = Hold back the sheet of { $about }, for message { $position }
# What is typed in a tally. Each must also be in words.toml.
cell-word-none = none
cell-word-left = left
cell-word-bottom-up = bottom-up
cell-word-top-down = top-down
aside-circle = Circle { $group } in { $file }
hurt-again = Children who were hurt more than once
hurt-again-line = { $name }: { $circles }
hurt-again-occasion = { $date }, in group { $group }: { $count } { $count ->
        [one] message
       *[other] messages
    }
circle-title = Message circle
circle-size = { $count } children
circle-seat = seat { $seat }
circle-code = code { $code }
ring-label = The circle from above, with seats numbered clockwise
plan-kicker = The teacher's page
plan-title = Group { $group }: seating plan for { $count }
plan-ring = Seen from above, with everyone facing inward. Each arrow goes to a child's left.
plan-steps = What to do
plan-seat = Seat the children in this order, facing inward, each with the next seat on their left. Give each their own sheet.
plan-pass = <b>Before anyone writes,</b> everyone passes to the left at the same time: seat 1 to seat 2, and seat { $last } to seat 1. Nobody writes on their own sheet.
plan-write = Each child writes in the lowest empty slot, folds it under, and passes again. A child who writes nothing still folds a slot.
plan-collect = When slot 1 is filled, collect the sheets. <b>Read the sheets before the children do.</b>
plan-tally = Fill in the tally's { column-hurtful } column for all { $count } seats: the numbers of any slots that worry you, like <b>3 7</b>, or <b>{ cell-word-none }</b>.
plan-left = If a child is away, print again before you start. <b>If anyone leaves, joins or changes seat midway,</b> write <b>{ cell-word-left }</b> in the tally, and delete no row. No writer can then be named.
child-for = For { $name }
child-kicker = Kind words from your class, to keep
child-pass-first = <b>First, pass this sheet to your left. Never write on your own sheet.</b>
child-how = On each sheet that reaches you, write something kind in the lowest empty space. Fold it under along the dashes, and pass it left again.
child-start = start here
follow-up-title = Message circle follow-up
follow-up-confidential = Confidential: for the teacher alone
follow-up-hold-title = Sheets to hold back, and children to support
follow-up-hold = Hold back { $count } { $count ->
        [one] sheet
       *[other] sheets
    }. Others may have seen what was written, so find a quiet moment with each child named here.
follow-up-positions = Hurtful messages, numbered from the top
follow-up-kind = No message was marked hurtful.
follow-up-all-kind = No message was marked hurtful. Every sheet can go back to its child.
follow-up-caution = This report assumes that sheets were passed from each seat to the next. A changed seat or a missed pass makes these names wrong: <b>check the handwriting before you speak to anyone.</b>
follow-up-bottom-up = The children wrote <b>from the bottom of the sheet upward</b> ({ cell-word-bottom-up }). So message 1 is from one seat before the sheet's owner, message 2 from two seats before, and so on round the circle.
follow-up-top-down = The children wrote <b>from the top of the sheet downward</b> ({ cell-word-top-down }). So message 1 is from one seat after the sheet's owner, message 2 from two seats after, and so on round the circle.
follow-up-ring = Thin arrows show the passing. A heavy one runs from a writer's seat to the sheet's owner.
follow-up-writer = Written, it appears, by
follow-up-working = How that was worked out
follow-up-check-code = Check that the code above is the one on the sheets.
follow-up-check-seats = Check that these seats are all those on the seating plan.
trace-before = Message { $position } to { $about }: { $position } { $position ->
        [one] seat
       *[other] seats
    } before seat { $seat }
trace-after = Message { $position } to { $about }: { $position } { $position ->
        [one] seat
       *[other] seats
    } after seat { $seat }

history-entry = { $when }  { $by }: { $what }  [{ $id }]
history-undone = { $kind } (undone)
history-roll = roll
history-office = the office's entry
history-roster = change to the roster
history-settings = change to the settings
history-undo = undo of { $id }
history-backup = backup
history-questions = plan of questions
history-puzzles = plan of puzzles
history-circle = circle
history-cards = answer cards printed

topic-adding = Adding
topic-multiplying = Multiplying
topic-place-value = Place value
topic-order = Order
topic-negatives = Negatives
topic-fractions = Fractions
topic-decimals = Decimals
topic-percentages = Percentages
topic-powers = Powers
topic-equations = Equations

# The page. Its script fills in the arguments, so these messages have no markup, and only a count can choose a plural.

page-home = Know by nine who is here, and who needs help
page-lead-home = Three classroom routines in one file. There is nothing to install, and nothing leaves your school.
page-explain-roll = Each pupil has five tries at the day's question. You learn who is away, who should practise at home and who needs help after school.
page-explain-wifi = The answers to a short quiz make the pupils' Wi-Fi password. It changes every two days.
page-explain-circle = Each child's sheet goes round and gathers kind words. If one is hurtful, its place shows whom to talk to.
page-set-up = Set up my school
page-files = Work with single files
page-lead-files = For one class or one job, with no school's folder.
page-picker-refused = This browser may not open folders. You can still work with single files.
page-folder-empty = This browser cannot set up an empty folder. Use Chrome or Edge for that, or work with single files.
page-undelivered = This browser cannot save into the folder. When you have finished:
page-today = Today
page-roll = Roll
page-pupils = Pupils
page-reports = Reports
page-section-questions = Questions
page-section-wifi = Wi-Fi
page-section-circle = Circle
page-section-settings = Settings
page-actions = After school and notes home
page-sheet-after-school = After-school sheet
page-sheet-notes-home = Notes to take home
page-field-letters = Letters home
page-field-school = The school's name
page-field-class-level = Classes' own levels
page-field-sheet = Worksheets
page-try-again = Try again
page-day-before = The day before
page-day-after = The day after
page-read-at = Read at { $time }
page-refresh = Read again
page-print-morning = Print the morning report
page-print-after-school = Print the after-school sheet
page-print-notes = Print notes to take home
page-class-in = { $count } of { $total }
page-class-asking = { $count } of { $total }, still asking
page-class-unread = Needs mending
page-still-asking = Still asking
page-absent-unexplained = Absent, with no reason given
page-running = { $count } days running
page-running-at-least = { $count }+ days running
page-arrived = Arrived
page-change = Change
page-entry-withdrawn = Withdraw what was entered for these days
page-entry-note-only = Just a note
page-entry-dates = Give a first day, and a last day that is not before it.
page-other-class = Another class
page-who-is-away = Who is away
page-try = Try { $count }
page-show-class = Show the class
page-back = Back to the roll
page-tap-away = Tap the pupils who are away.
page-tap-wrong = Tap the pupils who are wrong.
page-others-here = The other { $count } { $count ->
        [one] is
       *[other] are
    } here
page-others-right = The other { $count } { $count ->
        [one] is
       *[other] are
    } right
page-nobody-else-here = Nobody else is here
page-nobody-else-right = Nobody else is right
page-finish-needed = The class has had its five tries.
page-roll-done = The roll is taken. Tap a pupil to correct it.
page-saved-at = Saved at { $time }
page-undo-step = Undo
page-finish = Finish now
page-finish-who = Still trying: { $names }. Anyone who has had no try counts as here.
page-finish-stay = They stay after school
page-finish-unasked = Count them as here, and not asked
page-trying-again = Trying again
page-still-trying = Still trying
page-stays = After school
page-not-asked = Not asked
page-right-at = Right at try { $count }
page-stays-after = Stays after school, after { $count } { $count ->
        [one] try
       *[other] tries
    }
page-menu-for = More for { $name }
page-clash = Someone else has changed { $name } too.
page-keep-own = Keep mine: { $mark }
page-keep-theirs = Keep theirs: { $mark }
page-find-pupil = Find a pupil
page-pupils-found = { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
page-of-days = { $part } of { $count } { $count ->
        [one] day
       *[other] days
    }
page-of-asked = of { $count } { $count ->
        [one] day
       *[other] days
    } asked
page-right-first = Right first time
page-this-year = This year
page-flags = Flags
page-entries = The office's entries
page-no-entries = There are none.
page-withdraw = Withdraw
page-away = Away
page-arrived-late = Arrived late
page-letter = Letter home
page-roster-join = New pupil
page-roster-list = New list or new year
page-roster-edit = Move, rename or leave
page-leaves = Leaves the school
page-whole-list = A list of everyone who is on the roll from that day
page-starts-year = That day begins a new school year
page-takes-effect = From this day
page-see-changes = See what changes
page-no-change = Nobody joins, leaves, moves or has a new name.
page-change-joined = Join
page-change-left = Leave
page-change-moved = Move
page-change-renamed = New name
page-fill-in = Give the day, and the list or the pupil's name and class.
page-not-on-roll = This pupil is not in this class on that day. Choose another day.
page-formerly = Formerly { $names }
page-deals-again = Start new questions and Wi-Fi puzzles that day. The present ones stop as soon as this is saved.
page-change-cards-back = Answer cards to take back
page-change-cards-new = Answer cards to print
page-own-window = Show it in its own window
page-copies-differ = This roll was saved twice, and the two differ. Which is right?
page-about-set-up-roster = A spreadsheet with a Name and a Class column. ID and Phone help too. It is copied whole into the folder, so leave out anything private.
page-roster-empty = Everyone on this list has left. Choose this year's list.
page-roster-no-class = Some pupils on this list have no class. Add a column headed Class, fill it in for everyone, and choose the list again.
page-no-classes = No class has pupils on this day. Each pupil on the roster needs a class.
page-private = Everything stays on this computer. Nothing is sent over the network.
page-routines = Routines
page-screens = Screens
page-routine-roll = Roll-call
page-routine-wifi = Wi-Fi quiz
page-routine-circle = Message circle
page-clear = Clear everything
page-take-roll = Take the roll
page-lead-take-roll = For the tutor: mark your class, and save.
page-roll-call = Morning report
page-lead-roll-call = For the office: who is missing today, or on the latest day with marks.
page-term = Term report
page-lead-term = Attendance over the term, who is flagged, or one pupil's record.
page-register = Make registers
page-lead-register = A workbook for each class to fill in, or pages to print.
page-questions = Daily questions
page-lead-questions = A question for each school day, as slides, slips and a key.
page-puzzles = Make puzzles
page-lead-puzzles = Sheets for the pupils, and a key of passwords for the router.
page-wifi = Password of a quiz
page-lead-wifi = The password that a quiz's right answers make.
page-circle = Make sheets
page-lead-circle = A seating plan, a sheet for each child, and the tally to fill in afterwards.
page-mark-circle = Mark the sheets
page-lead-mark-circle = Open the circle's tally, and say which messages on each sheet are hurtful.
page-messages = Follow-up report
page-lead-messages = Which sheets to hold back, and who appears to have written each hurtful message.
page-settings = School settings

## The school's folder

page-no-folder = No folder is open. Open the school's on the first page.
page-is-open = The school's folder is “{ $name }”.
page-is-read-only = The school's folder is “{ $name }”. This browser cannot write to it, so saving downloads a file for you to put there. Open it again to read what has changed.
page-is-example = This is the example school. Its pupils are made up, and nothing in it is kept.
page-open = Open the school's folder
page-open-other = Open another folder
page-open-example = Try the example school
page-close = Close the folder
page-not-set-up = This folder has not been set up as a school's.
page-needs-roster = Give the school's name, and a list of its pupils that can be read.
page-folder-unreadable = The folder could not be read. Try again and allow it, or open it again on the first page.
page-unreadable = This could not be read. If it has changed, choose it or its folder again.
page-unwritable = This could not be saved. Close it in other programs, and try again.
page-year-began = First day of the school year
page-tap-closed = Tap each day on which the school is closed.
page-earlier = Earlier
page-later = Later
page-about-levels = There are ready-made maths questions for each age. You can use your own instead, later, under Questions.
page-school-level = The school's level
page-no-question = No daily question
page-as-school = As the school
page-settled = What has been settled
page-about-settled = When a mark, a heading or a file's month is unclear, you are asked once, and the answer is kept here.
page-ask-month = Month of { $subject }
page-period = Days
page-period-year = This year
page-period-weeks = The last four weeks
page-period-dates = Other dates
page-whole-school = The whole school
page-too-long = This is too long to show. Download it, or choose fewer days or one class.
page-choose-questions = Choose the questions
page-choose-puzzles = Choose the puzzles
page-dealt-from = Take them from
page-own-bank = A file of my own questions
page-about-own-bank = Typed questions with their answers, a spreadsheet, or an export from Moodle. It is copied into the school's folder.
page-needs-bank = Choose a file of questions that can be read.
page-not-a-bank = This file has settings, and no questions.
page-questions-read = { $count } { $count ->
        [one] question
       *[other] questions
    }, as read
page-use-these = Use these
page-replaces-questions = These replace the present questions at once. Slides, slips and keys that are already printed will no longer match.
page-replaces-puzzles = These replace the present puzzles at once. Sheets that are already printed will give the wrong passwords.
page-level-changes = { $name } will have other questions from now on. Those that are already printed for it will no longer match.
page-no-questions-yet = There is no daily question, so the roll asks only who is away.
page-no-question-today = There is no question today.
page-week-of = Week of { $date }
page-password-now = The password now
page-password-next = The next password
page-since = Since { $date }
page-change-on = Set the router to it on { $date }
page-puzzle-from = The puzzle that starts on
page-all-puzzles = All of them
page-last-puzzle = This is the last puzzle. Choose new ones to go on.
page-new-puzzle = A new puzzle starts on this day.
page-same-puzzle = The password stays as it was.
page-see-puzzle = See the puzzle
page-new-circle = A new circle
page-untick-away = Untick anyone who will not take part. Those who are away today are unticked already.
page-untick-no-roll = Today's roll is not in, so untick anyone who is away.
page-print-circle = Make sheets for { $count } { $count ->
        [one] child
       *[other] children
    }
page-circles-waiting = Waiting to be marked
page-circles-marked = Marked
page-forget-circle = Remove this circle? Its sheets could then no longer be marked here.
page-keep-tally = Keep in the school's folder
page-who-can-read = Everyone who can open the school's folder will be able to read who was hurt, and who seems to have written it. Keep it there?
page-kept-in-folder = Kept in the school's folder.
page-back-to-circles = Back to the circles
page-with-earlier = Add this class's other circles
page-sheets-unread = { $count } { $count ->
        [one] sheet is
       *[other] sheets are
    } not read yet. This is the next.
page-mark-printed = Mark the circle that was just made
page-needs-code = This is a list of names, and no tally. In another order it would blame the wrong children, so type the code that is on the sheets.
page-code-differs = These names, in this order, are not the circle with that code. Use its tally, or give the names as its seating plan has them.
page-level-or-bank = There is both a ready bank and one of your own. Remove one of them.
page-changed = Someone else has just changed this file, so it was not replaced. Try again.
page-save = Save
page-saved-download = Downloaded. Put it in the school's folder, as { $file }
page-downloaded = Downloaded: { $file }

## Forms

page-input-registers = Registers
page-about-registers = Workbooks, CSV, saved rolls, or a quiz tool's export.
page-input-roster = Roster
page-about-roster = Who is expected: names, with any of Class, ID, Joined and Left.
page-input-list = Class list
page-about-list = A name on each line, a roster, or a saved roll.
page-input-bank = Question bank
page-about-bank = Typed, GIFT, Moodle XML or a table. To print again, add reprint.toml.
page-input-quiz = Quiz
page-about-quiz = Typed with its answers, GIFT, Moodle XML or a table.
page-input-tally = Tally
page-about-tally = The one that was made with the sheets.
page-choose = Choose or drop
page-remove = Remove
page-add = Add
page-more-settings = More settings
page-in-force = Settings in force
page-pair = { $label }: { $value }
page-make = Make it
page-example = Try an example
page-working = Working…
page-cancel = Cancel
page-unset = Not set
page-meaning = Meaning
page-new-mark = A mark, like L
page-new-column = A column's header
page-ask-mark = “{ $subject }” means
page-ask-column = The column “{ $subject }” is
page-ask-encoding = Encoding of { $subject }
page-field-text = Or paste text or cells
page-field-roster = Roster
page-field-on = Day
page-field-from = First day
page-field-until = Last day
page-field-class = Only these classes
page-field-pupil = One pupil's record
page-field-by-class = A page for each class
page-field-keep-going = Go on past faults
page-field-details = Statuses and notes in CSV and text
page-field-weekdays = Monday to Friday only
page-field-closed = Days with no school
page-field-assume-class = Class, if the file gives none
page-field-assume-date = Date, if the file gives none
page-field-month = Month, if the file gives none
page-field-date-order = Order of dates
page-field-time-zone = Time zone
page-field-full-marks = Score of a right answer
page-field-late-after = In a log, late after
page-field-strict = Stop at any warning
page-field-mark = The school's own marks
page-field-column = Columns with other headers
page-field-encoding = Encoding
page-field-language = Language
page-field-persistent-absence = Persistent absence, in %
page-field-severe-absence = Severe absence, in %
page-field-min-days = Days before a share is judged
page-field-absence-run = Absences in a run
page-field-repeated-remedial = Remedial days to flag
page-field-remedial-window = Within this many roll-calls
page-field-format = Format
page-field-level = Or a ready maths bank
page-field-hide-options = Hide the options
page-field-secret = Secret
page-field-keep-order = Keep the options' order
page-field-every = Days for each puzzle
page-field-questions = Questions in a puzzle
page-field-ssid = Network's name
page-field-absent = Away today
page-field-shuffle = Shuffle the seats
page-field-max = Most children in a circle
page-field-written = The children wrote
page-field-code = The code on the sheets
page-field-week = Only the week of
page-hint-on = Leave it empty for the usual day.
page-hint-pupil = A name or an ID.
page-hint-class = One on each line.
page-hint-absent = One on each line.
page-hint-closed = One on each line, like 2026-10-26..2026-10-30
page-hint-secret = Leave it empty for a new deal.
page-order-dmy = Day, month, year
page-order-mdy = Month, day, year
page-order-ymd = Year, month, day
page-bottom-up = from the bottom up
page-top-down = from the top down
page-format-text = text
page-format-json = JSON
page-format-csv = CSV
page-format-xlsx = workbook
page-format-html = page
page-means-right = Right
page-means-wrong = Wrong
page-means-here = Here
page-means-late = Late
page-means-absent = Absent
page-means-excused = Excused
page-means-n-a = Not expected
page-role-first = First name
page-role-last = Last name
page-role-year = Year group
page-role-score = Score
page-role-joined = Joined
page-role-left = Left

## Results

page-problems = This needs mending
page-failed = The program did not answer. Nothing that you entered is lost: try again.
page-warnings = Things to check: { $count }
page-more = And { $count } more.
page-use-as-roster = Use it as the roster
page-result = Result
page-read = Files read: { $count }
page-file = File
page-print = Print
page-download = Download { $what }
page-secret = The secret is { $secret }. It is in reprint.toml: keep that, to print these again.
page-sheet-sheets = Sheets
page-sheet-key = Key
page-sheet-slides = Slides
page-sheet-slips = Slips
page-sheet-tally = Tally
page-sheet-reprint = Settings, to print again
page-sheet-passwords = Passwords, as data
page-sheet-questions = Questions, as data
page-sheet-registers = All the registers
page-sheet-all-registers = All classes

## Marking

page-read-list = Read the list
page-which-class = Which class?
page-guessed = This is only the file's name. Press it if it is the class, or type the class below.
page-taken = Saved. Open it to correct it.
page-taken-in = Taken in { $files }. Correct it there.
page-unsettled = Its marks for this day have a fault. Mend that first.
page-other-day = This roll is not for today.
page-take-today = Take today's roll
page-closed = The school is closed on this day.
page-roll-keys = Keys: Y right, N wrong, G gave up, P here but not asked, L late, A absent, E excused, - not expected. Delete clears, and the arrows move.
page-tally-keys = Press the number of each hurtful message, counted from the top. Keys: N none, L left or changed seat midway. Delete clears, the arrows move, and Space presses.
page-note-for = Note for { $name }
page-undo = Clear
page-ignored = Nothing was changed for { $name }. To start that row again, clear it.
page-unsaved = Not saved yet.
page-discard = Some marks are not saved. Throw them away?
page-download-marks = Download the marks
page-see-report = See the report
page-another = Mark another
page-start-marking = Start marking
page-circle-head = Group { $group } · children: { $count } · code { $code }
page-none = None
page-left = Left midway
page-unread = Not read yet

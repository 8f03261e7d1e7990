# Errors, warnings and notes. Each says what is wrong, and its .help says what to do.

level-error = error
level-warning = warning
level-note = note
level-help = help
fault-line = { $what }; { $remedy }
fault-more = and { $count } more
fault-repeats = { $what } ({ $count } times; also at { $places })
more-errors = and { $count } more { $count ->
        [one] error
       *[other] errors
    }
list-separator = { ", " }

## Files

file-empty = the input is empty
    .help = check that it is the right one, and was saved
file-unreadable = cannot be read: { $reason }
    .help = check its name and permissions
file-not-given = this is needed, but is missing or could not be opened
    .help = add it, or close it in other programs, and try again
file-encoding = this line is not { $encoding } text
    .help = save the file as UTF-8, or say which encoding it has: usually windows-1252 in western Europe and the Americas, gbk or big5 for Chinese, euc-kr for Korean
file-long-line = this line or cell is longer than the limit of { $most } MiB
    .help = check that this is the right file
file-word = this is a Word or other text document
    .help = save it as plain text, or paste its text or its table into a spreadsheet
file-pdf = this is a PDF
    .help = use the spreadsheet or text that it was made from
file-json = this is a JSON file
    .help = export it again as a spreadsheet, CSV or plain text
file-page = this is a web page, which is for reading or printing
    .help = use the spreadsheet or text that it was made from
file-nul = this line has NUL bytes, so the file is damaged
    .help = bring back a whole copy, or save it as UTF-8
file-copy-differs = this looks like a copy of { $own }, but differs from it, and is not read
    .help = put any change that it has into { $own }, and then move it out of the folder
workbook-misnamed = this is named as a workbook, but is not one
    .help = open it in a spreadsheet program and save it as .xlsx, or rename it .csv if it is text
workbook-kind = this kind of workbook is not read
    .help = save it as .xlsx, .ods or .csv
workbook-password = this workbook has a password
    .help = save a copy with no password
workbook-protected = this workbook is protected, or has a password
    .help = open it in a spreadsheet program, and save it as .xlsx with no password
workbook-damaged = this cannot be read: it is damaged, or of an unknown kind
    .help = open it in the program that made it, and save it again
workbook-large = the workbook is past the limit of 3 million cells, or 256 MiB unpacked
    .help = delete any stray cells far to the right, split it, or save it as CSV

## Tables

table-no-header = none of the first 20 rows is a header with { $needs }
    .help = add that header, or say what the columns are called
table-near-header = no header was found; the nearest is { $row }, which has { $found } but lacks { $lacks }
    .help = correct that row, or say what the columns are called
table-sheet-skipped = this worksheet is skipped: none of the first 20 rows is a header with { $needs }
    .help = add the header if it should be read, or hide it if not
table-sheet-nameless = this worksheet has no pupil's name in it, and is passed over
    .help = write the names if it should be read, or hide it if not
table-sheets-unchosen = none of this workbook's worksheets is among those chosen, so it is passed over
    .help = name its worksheet too, if it should be read
table-sheet-unknown = no worksheet is called { $sheet }
    .help = spell it as its tab does
table-other-separator = { $cell } is a whole row in one cell, since it has another separator than the rest
    .help = separate its cells as the header's are
table-empty = the table is empty below its header
    .help = check that it is the right one, and was saved
table-wide = this row has more filled columns than the limit of 1,024
    .help = split the table
table-stray = { $cell } is past the header's last column
    .help = move it, give its column a header, or put quotes round a cell that holds the separator
table-row-skipped = the row with { $cell } is not part of the table, and is skipped
    .help = delete it if it is not needed, or correct it if it should count
table-row-hidden = this row is hidden, and is read all the same
    .help = delete it if it should not count
table-cut-short = this last row is shorter than the others and has no line end, so the file may be cut short
    .help = check that it was saved or copied whole
table-partly-filled = { $header } is empty in this row, but filled in others
    .help = fill it in on every row
table-dates-down = this table has the dates down the side and the names across the top
    .help = copy it, and paste it transposed, so that each pupil has a row
table-unheaded = column { $column } has no header, and is not read
    .help = give it a header if it should count
table-sheet-at-fault = only this worksheet is at fault
    .help = if it is no register, hide it, or name the worksheets to read
quote-unclosed = a quote opened on this line is never closed
    .help = close the quote, or remove it
quote-runs-on = a quote opened on this line runs on into line { $line }
    .help = close the quote, or remove it
quote-swallows = a quote opened on this line takes in what look like whole rows, up to line { $line }
    .help = if they are rows, remove the quote
cell-error = this cell holds the error { $cell }
    .help = correct its formula, or type the value
cell-no-value = this cell has a formula that was never worked out
    .help = open the workbook in a spreadsheet program, and save it again
header-gap = the numbered columns skip number { $number }
    .help = number them from 1, with no gap
header-rivals = { $one } and { $other } could each be the { $role } column
    .help = rename one, or say which is meant
header-unused = no column is headed { $header }
    .help = spell it as the header does
header-role = { $role } is not a column's role
    .help = use one of { $roles }

## Dates

date-unknown = { $text } is not a date
    .help = write it like 2026-09-14
date-too-early = { $text } is before 1950, so it is probably a number that was formatted as a date
    .help = write the date like 2026-09-14
date-two-orders = { $month } has the month first, but { $day } at { $place } has the day first
    .help = write the dates one way, best like 2026-09-14
date-against-order = { $text } is not a date in the order given
    .help = correct the date or the order
date-either-order = { $text } could have the day or the month first
    .help = say which comes first
date-year-first = { $text } and the dates with it run over several years, unless the year comes first
    .help = say which comes first
date-no-month = nothing says which month and year { $text } is in
    .help = write them above the header or in the file's name, like September 2026, or say which month it is
date-month-taken = the month is taken from { $text }
    .help = if that is wrong, write the month and year above the header, like September 2026
date-span = the last day, { $until }, is before the first, { $from }
    .help = correct one of them

## Pupils

needs-name = Name, or First name and Last name
pupil-no-name = this row has no name
    .help = write the name, or delete the row
pupil-too-long = this cell is longer than the limit of { $most } characters for a name, a class, an ID or an address
    .help = shorten it
pupil-id-rounded = the ID { $cell } is a long number that a spreadsheet has rounded, so pupils cannot be told apart by it
    .help = export the file again, and format the ID column as text before saving it from a spreadsheet
pupil-ids-number-rows = the ID differs on every row while names repeat, so it numbers the rows and is ignored
    .help = if some pupils share a name, give each an ID that stays the same
pupil-total = { $name } is not a pupil
    .help = delete the row, or put it last
pupil-not-one = the row with { $name } is no pupil's, and is skipped
    .help = if it is a pupil's, write the name in full
pupil-role = { $name } has the role { $role }, and is skipped
    .help = if this is a pupil, make the role student
pupil-legend = this row begins a key, so it and all below it are skipped, up to row { $line }
    .help = if any of them is a pupil's, move it above the key
pupil-half-name = the only name column is { $header }, so pupils who share that name cannot be told apart
    .help = add the rest of the name, or say which column has it
class-groups = { $groups } lists several groups, and { $class } is taken as the class
    .help = if that is wrong, write only the class
class-groups-unclear = { $groups } seems to list several groups, and is taken as the name of one class
    .help = write only the class
class-years = class { $class } comes under both { $one } and { $other } in the column { $header }, and is counted as one class
    .help = if they are two classes, name that column as the year
roster-left-early = { $name } left before joining
    .help = correct Joined or Left
roster-twice = { $name } cannot be told from the pupil at { $place }
    .help = if they are two pupils, give each their own ID; if not, delete one row
roster-changed = joined: { $joined }; left: { $left }; moved: { $moved }; renamed: { $renamed }
    .help = look the new roster over, and put it in the old one's place
roster-list-empty = the new list has nobody who is on the roll on { $day }
    .help = give a list of every pupil, and not only of those who change
roster-columns-left-out = these columns may be private, and are left out: { $columns }
    .help = to keep one, first add it to the roster under the same header
roster-joiner-no-class = { $name } is new, and has no class
    .help = fill in the pupil's Class
roster-class-leaves = everyone in { $class } would leave
    .help = if they have not left, use a list of the whole school
roster-id-reused = { $name } has { $id }, which was that of { $former }, and may be another child
    .help = if it is the same child, put the old name in a Formerly column; if not, give the new child another ID
roster-namesakes = several pupils are called { $name }, and nothing shows which is which
    .help = give each of them an ID or an e-mail address, on the roster and on the new list
roster-new-id = { $name } is taken for a new pupil, since the one on the roster has the ID { $id } and leaves
    .help = if they are one child, give both the same ID
roster-other-card = { $cell } is not the number of an answer card, from 1 to { $most }
    .help = if the column is about other cards, give it another header
roster-cards-out = { $class } has more than { $most } pupils, so some have no answer card
    .help = mark those pupils by hand
cards-none = no pupil has a number in a Card column
    .help = give each pupil one with `homeroom make roster`
cards-lacking = these pupils have no number in the Card column, and so no card: { $names }
    .help = give each one with `homeroom make roster`
cards-shared = { $name } has the same card as { $other }, in the same class
    .help = give each their own with `homeroom make roster`
card-twice = card { $card } is seen twice, and is left out
    .help = see that each pupil holds their own card, and take another photo
card-tilted = card { $card } is tilted between two answers, and is left out
    .help = have it held straight, and take another photo
card-either-way = card { $card } has another letter if the photo is mirrored, and nothing shows whether it is
    .help = take a photo with other cards in it too
photo-other = this is not a JPEG or PNG picture
    .help = save the photo as JPEG
photo-damaged = this picture is damaged or cut short
    .help = copy it from the camera again
photo-large = this picture has more than { $most } megapixels
    .help = save it at a smaller size
roster-nobody = nobody is on the roll from { $from } to { $until }
    .help = check Joined and Left
roster-key-copied = { $name } has the Key { $key }, which { $holder } at { $place } has too, on the same days or under another name
    .help = if the row was copied for another child, empty its Key; if it is one child, give both rows the same name and days that do not overlap
roster-not-key = { $cell } is not a Key, which is six consonants
    .help = bring back the Key that the row had, or leave it empty for a new pupil
roster-status-unknown = { $status } under { $header } is not a known status, so those who have it count as on the roll
    .help = if they have gone, write withdrawn, or fill in Left
roster-user-disabled = { $name } has a disabled account, and is taken to have left
    .help = if the pupil is still on the roll, write true there
roster-dates-unread = the column { $header } has recent dates, and is not read
    .help = if they say when pupils joined or left, say that it is the column for joined or left
roster-phone-rounded = the phone number { $cell } has been rounded by a spreadsheet, and is left out
    .help = export the list again, and format the column as text
roster-renamed = { $former } is now called { $name }
    .help = if this is another child, give the new one another ID
roster-returns = { $name } is taken for the pupil of that name who left on { $left }
    .help = if this is another child, give the new row a Key of any six consonants
roster-later-row = { $name } leaves, but is still down for { $class } from { $joined }
    .help = to cancel that too, give a list without the pupil for that day
roster-entered = joined: { $joined }; left: { $left }; moved: { $moved }; renamed: { $renamed }
    .help = if that is not what you meant, undo this entry

## Marks

needs-marks = Marks, Score or a date for each day
needs-name-and-marks = a Name and either Marks, Score or a date for each day
mark-unknown = { $count ->
        [one] this is not a mark: { $words }
       *[other] these are not marks: { $words }
    }
    .help = write y or n for each attempt, or p, late, a, excused or n/a; or say whether each means right, wrong, here, late, absent, excused or n/a; marks that differ by country are also read if the school's language is chosen
mark-unknown-word = { $word } ({ $count ->
        [one] once, at { $place }
       *[other] { $count } times, first at { $place }
    })
mark-gap = { $cell } follows an attempt that is empty
    .help = fill in the attempts in order, with no gap
mark-mixed = { $cell } says both that the pupil was in school and that the pupil was away
    .help = keep the one that is true
mark-not-expected = with { $cell } this day has both a mark and n/a, which means that the pupil was not expected
    .help = leave an unused attempt empty, or write only n/a
mark-not-attendance = { $cell } is a right or wrong answer, but this column is about attendance
    .help = say whether it means here or absent
mark-surplus = marks after the first right answer, or after the fifth, are ignored
    .help = remove them, or correct the marks before them
mark-here-or-away = nobody here has a second attempt, so { $cell } may mean away, but it is read as a wrong answer
    .help = if it means absent, say so
mark-a-beside-f = { $cell } is in a table that also has F, where it may mean present (asistió) and not absent
    .help = say whether it means here or absent
mark-column-ignored = column { $column } looks like marks, but is ignored
    .help = if it should count, head it with a date like 2026-09-14, or like Attempt 2
mark-twice = { $name } is here twice on one day; the first is at { $place }
    .help = if they are two pupils, add an ID column; if not, delete one
mark-conflict = { $name } has { $here } here, but { $there } at { $place }
    .help = correct one of them, or leave out the older file
mark-ahead-yields = { $name } was marked away ahead of time, but is counted in school, as at { $place }
    .help = correct whichever is wrong
mark-each-lesson = { $name } is here twice on one day; the first is at { $place }
    .help = a day has one roll-call, so keep one row for each pupil and day, such as the first lesson's
mark-disagreement = { $name } has { $here } from { $author }, but { $there } from { $other } at { $place }, and neither saw the other's mark
    .help = give the pupil the mark that is true, which settles it
mark-by-table = a table
log-no-roster = a log cannot show who stayed away
    .help = add a roster, so that absences are counted
log-no-date = this attempt has no date
    .help = fill it in
log-no-score = this row has no score, so it is no attempt
    .help = mark it, and export again
log-not-score = { $cell } is not a score
    .help = write it like 1, 0.5 or 1 / 2
log-no-points = the question is worth no points
    .help = give it a point, and export again
log-over-full = { $cell } is more than full marks, which are { $full }
    .help = correct the score, or say what a right answer scores
log-part-marks = { $cell } is part marks, and every score below full marks counts as a wrong attempt
    .help = set the quiz to five attempts of one try each, with no penalty
log-repeated = this row repeats row { $line } to the second, and counts as another attempt
    .help = delete it if it was sent twice
log-unfinished = this attempt was started and not finished, so it shows only that the pupil was in school that day
    .help = have it submitted, and export again
log-anonymous = this row is anonymous
    .help = set the quiz to record who answers; then write in who this was, or delete the row
log-shared-address = { $name } and { $other } both answered from { $email }, and are counted as two pupils
    .help = if they are one pupil, correct the name

## Days and classes

day-closed = the marks for { $date } are left out, since it is no school day
    .help = if there was school, correct the school's days
day-not-in-month = there is a mark under { $text }, but the month has no such day
    .help = move the mark, or correct the month
day-other-weekday = the header says { $weekday }, but this column is { $date }
    .help = correct the weekdays, or the month and year
day-out-of-order = the columns for { $one } and { $other } are out of order
    .help = check both dates, and their years
day-two-sessions = { $one } and { $other } are two sessions on one day, but a day has one roll-call
    .help = correct the date, or keep one column for each day
day-not-yet = the roll-call of { $class } has only absences so far, so it counts as not taken yet
    .help = mark the pupils who are in school; if this is an export of absences, export everyone's attendance instead
day-mostly-unmarked = { $unmarked } of { $expected } pupils in { $class } are absent only because they have no mark
    .help = check that the marking was finished; write a for a pupil who was away
day-two-classes = on { $date }, { $name } is in school in { $within } but absent in { $out }
    .help = if the pupil has moved, give Joined and Left on the roster, or write n/a in the old class
day-absences-only = { $unmarked } of { $expected } pupils in { $class } are absent only because they have no mark, and nobody is marked as here
    .help = if this lists only those who were away or late, export everyone's attendance instead
day-counts-once = { $name } is marked in two classes on { $date }, and the day counts in { $class }, as the roster has it
    .help = if that is wrong, correct Joined and Left on the roster
day-no-roll = no class has a roll for { $dates }
    .help = if there was no school, add those days to the closed ones; if there was, look for the rolls
undated-term = this roll-call has no date, which a term report needs
    .help = add a Date column, put a date like 2026-09-14 in the file's name, or say which day it is for
undated-chosen = this roll-call has no date, so it cannot be chosen by date
    .help = { undated-term.help }
undated-roster = this roll-call has no date, so the roster cannot tell whether { $name } was expected
    .help = { undated-term.help }
none-taken = no roll-call was taken, so the report is empty
    .help = check the dates; a roll-call is taken once a pupil is marked as in school
not-taken = the roll-call of { $class } was not taken
    .help = ask for the class's marks
not-taken-on = the roll-call of { $class } was not taken on { $dates }
    .help = { not-taken.help }
not-expected-on = nobody in { $class } was expected on { $dates }
    .help = if that is wrong, take n/a out of its register
many-days = { $count } days from { $first } to { $last }
not-heard = no marks were read for { $classes }, but they may be in a file that is set aside
    .help = mend that file
report-incomplete = something was set aside, so the report may be incomplete
    .help = mend what is named above, and run this again
too-many-calls = these marks are past the limit of 500,000 roll-calls, or 20 million pupils' days, taken or not
    .help = give fewer classes or days at a time
class-unknown = no class is called { $class }
    .help = check its spelling
class-copy = this has most of the pupils of { $other }, but the files' names make two classes, { $one } and { $two }
    .help = remove the copy, or say which class the files are for
counted-mixed = counted text is reported as it stands, and cannot be mixed with the table { $table }
    .help = report on them separately
roll-other-day = this row is for another day, but its roll lies in the folder for { $date }
    .help = correct the date, or move the row to that day's roll
roll-misplaced = this is in rolls, but in no folder that is named for a day, so it is skipped
    .help = put each roll in a folder like rolls/2026-09-14
needs-from-and-name = From and a Name
office-no-from = the entry for { $name } has no first day
    .help = fill in From
office-status = { $cell } is not a status that the office can give
    .help = write excused, late, here, n/a or withdrawn, or leave it empty for a note alone
office-nobody = the office's entry for { $name } fits no pupil who is on the roll on its days, and changes nothing
    .help = make its name, ID, class and dates match the roster's
office-contradicts = the office has { $name } away on { $date }, but the roll has the pupil in school, and stands
    .help = ask the tutor; then correct the roll, or withdraw the entry
office-unseen = the office has another entry for { $name } on { $date }, at { $place }; neither saw the other, and this later one stands
    .help = if it is wrong, enter what is true
office-class-yields = this entry is for the whole class, but the roll has { $name } away on { $date }, and stands
    .help = if the pupil was with the class, enter that for the pupil
pupil-not-on-roll = { $name } is not in this roll of { $class }, and is left out of its day
    .help = if the pupil was expected, add a mark; if not, give the first day under Joined on the roster

## Who is who

pupil-stranger = { $name } is not on the roster, and is counted in { $class }
    .help = make the name, ID and class match the roster's, or add the pupil to it
pupil-other-name = { $name } has the ID or e-mail of { $known } at { $place }, and is counted as that pupil
    .help = correct the name, ID or e-mail
pupil-two-classes = { $name } has marks in both { $one } and { $two }
    .help = add a Class column to the roster, with Joined and Left for a pupil who moved
pupil-counted-twice = { $name } comes both with and without an ID or e-mail (see { $place }), and is counted as two pupils
    .help = give every row the pupil's ID, or use a roster
pupil-no-class = { $name } has no marks and no class, and is left out
    .help = add a Class column to the roster
pupil-fits-two = the row for { $name } fits two pupils on the roster: { $one } at { $first }, and { $other } at { $second }
    .help = give the row the ID, name and class of the one who is meant
pupil-may-have-joined = { $name } in { $class } is flagged, and has no mark at all on the first { $count } days
    .help = if the pupil came later, fill in Joined on the roster, or write n/a for those days
pupil-not-found = no pupil has the name or ID { $name }
    .help = spell it as the register does
pupil-several = { $name } fits several pupils: { $pupils }
    .help = give an ID, or choose the class

## Folders and settings

folder-empty = the folder is empty of marks
    .help = put the .csv, .tsv, .xlsx, .xls, .ods or .txt files directly in it
folder-within = this folder is skipped, with all that is in it
    .help = name it too if it should be read, or keep it under registers in a school's folder
folder-workbook = this kind of workbook is not read, and is skipped
    .help = { workbook-kind.help }
folder-report = this is a report that homeroom wrote, and is skipped
    .help = keep reports in another folder
folder-alike = this folder's name begins as { $own } does, and it is not read
    .help = move what should count into { $own }
journal-stray = this is in the journal, but is none of its folders, and is not read
    .help = move each file into the folder for its day, like journal/2026-09-14
journal-damaged = this line of the journal is damaged
    .help = add from a backup, or enter it again; then dismiss it by undoing { $id }
journal-later = this entry was made by a later release of homeroom
    .help = use that release; or, to do without the entry, undo { $id }
journal-unreadable = this part of the journal cannot be read: { $detail }
    .help = check its permissions; or, to do without it, undo { $id }
journal-misplaced = this entry belongs in journal/{ $detail }, and does not count here
    .help = move its file there; or, to do without it, undo { $id }
journal-not-arrived = an entry has not yet arrived whole in this file
    .help = wait for the folder to finish copying; if it never does, enter it again and undo { $id }
journal-waiting = this entry is waiting for { $detail }, which has not arrived
    .help = wait for the folder to finish copying; if it never does, check the day and undo { $id }
journal-lacks-copy = this entry has not yet arrived in journal/{ $detail }, so a report on only that month lacks it
    .help = wait for the folder to finish copying; if it never does, enter it again and undo { $id }
journal-key-unknown = this entry is about the Key { $key }, which the roster lacks, so that child is left out
    .help = wait for the roster to finish copying, or put the child's row back
journal-no-keys = this entry is about the Key { $key }, but the roster has no Key column
    .help = bring the last roster back, and give the new list as a change, with record roster
journal-no-chance = this computer gives no random numbers, so an entry cannot have a name of its own
    .help = try another computer
version-fork = this file was changed by { $author } ({ $other }) and by { $by } ({ $id }), and neither saw the other's change
    .help = undo the one that the file lacks, and then make it again
version-half-made = the change that { $by } entered ({ $id }) is not in this file
    .help = wait for the file to finish copying; if it never does, make the change again, or undo it
record-no-author = an entry needs its author's name, of at most { $most } characters
    .help = say who is entering it
record-too-large = this entry is larger than the limit of { $most } MiB
    .help = enter it for fewer pupils or days at a time
record-year = { $date } is too far from today to be right
    .help = write the year in full, like 2026
record-closed = { $day } ({ $date }) is no school day
    .help = choose another day, or correct the school's days
record-class-unknown = nobody is on the roll in { $class } then
    .help = spell the class as the roster does, and check the day
record-pupil-unknown = no pupil who is on the roll there and then has the name, ID or Key { $name }
    .help = spell it as the roster does, and check the class and the day
record-pupil-several = { $name } fits several pupils: { $pupils }
    .help = give the Key of the one who is meant
record-roll-part = this is the first entry in the roll of { $class }, and it has no mark for { $names }
    .help = mark everyone, or say what the rest are
record-no-marks = no mark was given
    .help = give at least one, like 102=ny
record-marked-twice = { $name } is given two different marks
    .help = keep the one that is true
record-surplus = { $cell } goes on after a right answer, or after the fifth attempt
    .help = correct the mark
record-nobody = the office already has everyone in that class away
    .help = name each pupil whom the entry is for
record-span = an entry covers at most { $most } days
    .help = check the years, or enter it in parts
record-note-long = a note has at most { $most } characters
    .help = shorten it
record-note-empty = the note is empty
    .help = write it
record-time-unwanted = { $status } has no time
    .help = leave the time out, or put it in the note
record-time-needed = { $status } needs a time, on any day but today
    .help = give the time
record-one-day = { $status } is about one day
    .help = enter it for each day by itself
record-id-taken = the ID { $id } is that of { $name }
    .help = give this pupil another
record-namesake = a pupil in { $class } is called { $name } too
    .help = if that is the same child, move them instead
record-class-new = nobody else is in { $class }
    .help = check how the class is spelt
record-path-outside = { $path } lies outside the school's folder
    .help = use a file that is inside it
record-set-up = this folder already holds a school's records
    .help = open it as a school, or choose an empty folder
record-entry-unknown = the journal has no entry { $id }
    .help = copy the ID from the history
record-undone = { $id } is already undone
    .help = to bring it back, undo that undo
record-not-in-entry = { $id } has no mark or status for { $name }
    .help = check the pupil, or undo the whole entry
record-not-in-class = a pupil in this step is no longer in the class
    .help = take the step again
record-file-changed = this file has changed since { $id }, so that cannot be undone
    .help = undo the later changes first, or give a new list
record-undo-set-up = setting the school up cannot be undone
    .help = change the roster or the settings, or start in another folder
record-undo-backup = making a backup changed nothing, so there is nothing to undo
    .help = delete the zip, if it is not wanted
record-version-lacking = the earlier version, { $hash }, has not arrived whole
    .help = wait for the folder to finish copying, or add from a backup
record-would-drop = undoing it would drop { $name }, who has the entry { $id }
    .help = give a new list instead, or undo that pupil's entries first
record-changed-meanwhile = someone else has just changed this file, so nothing was saved
    .help = try again
record-keys-unsaved = the entry is saved, but the Keys could not be put into the roster
    .help = close the roster if it is open, and change no name, ID or class in it by hand until it has them
plan-not-arrived = the questions kept as { $hash } have not arrived whole
    .help = wait for the folder to finish copying, or add from a backup
plan-no-last-day = there is no last day
    .help = give one, or choose a single day
plan-none = nothing is planned for a school day from { $from } to { $until }
    .help = choose other days, or make a plan
plan-only-own = on those days only { $classes } have a plan
    .help = choose a class
plan-networks-differ = the network has another name from { $date }
    .help = print the days before it and the days from it apart
plan-ends-own = this also takes the place of the own plans of { $classes }
    .help = to keep theirs, undo this and name the other classes
plan-gives-way = a plan that was made earlier still holds from { $date }
    .help = to replace that too, give a last day or undo it
backup-outside = the roster lies outside the school's folder, so it is not in the backup
    .help = move it into the folder, and name it there in the settings
backup-left-out = this is another zip, or lies too deep, and is left out of the backup
    .help = keep backups outside the school's folder
backup-large = a backup holds at most { $size } GiB and { $files } files
    .help = move what is no record of the school's out of its folder
backup-not-one = this is no whole backup of a school
    .help = choose a zip that homeroom's backup wrote
backup-other-school = this backup shares no pupil with the roster, so it is another school's
    .help = choose one of this school's
backup-line-damaged = this line of the backup is no whole entry, and is not added
    .help = try an earlier backup too
settings-syntax = this line is not a setting
    .help = write it like roster = "roster.xlsx", once, with straight quotes, and with / in a path
settings-long = the settings are longer than the limit of 64 KiB
    .help = check that this is the right file
settings-two-schools = this is a second school's folder
    .help = report on one school at a time
settings-lack = the school's settings lack { $setting }
    .help = add it to homeroom.toml, or name the file
settings-empty = the settings are empty, though the folder has a roster
    .help = wait for the folder to finish copying, or bring the file back
settings-no-roster = the settings name no roster, so { $roster } is not read
    .help = add a line like roster = "roster.csv"
setting-unknown = { $key } is not a setting here
    .help = use the long name of one of the command's flags
setting-table = { $table } is not a command
    .help = use one of { $tables }
setting-list = this setting takes one value, not a list
    .help = keep one
setting-bad = a setting has a value that cannot be used
    .help = { $reason }
setting-missing = a setting that is needed is empty
    .help = fill it in
setting-conflict = this setting cannot be used together with another that is filled in
    .help = empty one of them
value-count = write a whole number from { $least } to { $most }
value-count-from = write a whole number, { $least } or more
value-percent = write a percentage above 0, up to 100
value-points = write a number above 0
value-date = write a date as YYYY-MM-DD, or today
value-fixed-date = write a date as YYYY-MM-DD
value-month = write a month as YYYY-MM
value-time = write a time as HH:MM
value-zone = write a time zone like Europe/Madrid
value-closed = write a date as YYYY-MM-DD, or the first and the last with .. between them
value-mark = write it like L=late; the meanings are right, wrong, here, late, absent, excused and n/a
value-class-level = write a class and its level, like 7A=primary; the levels are primary, middle and upper
value-column = write it like name=Schüler
value-encoding = use a label like windows-1252, gbk, big5, euc-kr or utf-16le
value-one-of = use one of { $values }
value-other = change it, and try again
term-window = nobody can be remedial { $remedial } times in { $window } roll-calls
    .help = widen the window
register-days = a register has 1 to { $most } weekdays, within the limit of 1,024 columns
    .help = choose other dates
register-large = these registers are past the limit of 3 million cells
    .help = make them for fewer classes or days at a time

## Saving

format-not-offered = this command does not write { $format }
    .help = choose another format
report-unwritable = the report cannot be written: { $reason }
    .help = choose another format, or fewer days
report-too-long = the report has { $rows } rows, but a worksheet holds at most 1,048,576
    .help = choose another format, or fewer days
save-over-input = this is an input, and the output would replace it
    .help = write the output elsewhere
save-over-other = this is in a folder that is being read, and is no report that homeroom wrote
    .help = write the output elsewhere
save-twice = this command writes a file of that name itself
    .help = choose another name
save-terminal = a workbook cannot be shown in a terminal
    .help = name a file
save-exists = this file is already there, and may have been filled in
    .help = choose another folder, or replace it
save-failed = cannot be written: { $reason }
    .help = check that its folder exists, has room and may be written to
save-partly = these had been written before that, and the others are as they were: { $files }
    .help = close any program that has the file open, and run this again
saved-file = wrote { $file }
saved-kept = { $file } had been filled in, so it is kept as { $kept }
saved-secret = The secret is { $secret }; keep it, to deal these again with --secret.

## Question banks

needs-question = Question and Answer
needs-options = A and B, or Option 1 and Option 2
needs-choices = Question, A, B and Answer
bank-empty = no question was found
    .help = give a typed quiz or Aiken (options, then Answer: B), GIFT (options in braces), Moodle XML, or a table with Question, A, B and Answer; counted text starts with its count
bank-xml = this is not well-formed XML
    .help = export it again as Moodle XML
bank-stray-line = this line is part of no question, and is not printed
    .help = if a question needs it, move it after that question's number
bank-letter-gap = the options' columns skip { $letter }
    .help = letter them from A, with no gap
bank-too-small = a puzzle needs { $needed } questions, but the bank has { $count } usable { $count ->
        [one] one
       *[other] ones
    }
    .help = add different multiple-choice questions
bank-none-usable = the bank has no usable question
    .help = mend its questions, or choose a level in place of a bank
bank-line-continues = this line is printed as the rest of the option above it
    .help = if it is not, put an empty line before it
topic-none = the bank's questions have no topics
    .help = give it a Topic column, or GIFT or Moodle categories
topic-lacking = the bank has no question on { $topic }
    .help = its topics are { $topics }
question-skipped = the question { $start } is skipped: { $reason }
    .help = mend it or remove it before you print, since mending it later changes the deal
question-unusable = the question { $start } cannot be used: { $reason }
    .help = mend it or take it out of the quiz, since leaving it out would shift the password
question-tex = in { $start }, the TeX { $tex } cannot be set as maths, and is shown as typed
    .help = correct or simplify it
question-dollars = { $start } seems to have TeX between lone dollars, which is shown as typed
    .help = put maths between \( and \), or between $$ and $$
question-tags = { $start } has HTML tags, which are shown as typed
    .help = put [html] before the question if they are markup
question-order = an option of { $start } may refer to others by their letters, but options are shuffled
    .help = write it like "A and B", or keep every order
question-star = an option of { $start } ends in a star, which will be printed
    .help = if it marks the right answer, remove it
why-option-count = it has { $count } { $count ->
        [one] option
       *[other] options
    }, and needs 2 to 9
why-right-count = it has { $count } right options, and needs exactly one
why-no-text = it has no text
why-empty-option = an option is empty
why-same-options = two options are the same
why-two-answers = it has another answer at { $place }
why-media = it embeds a picture or a sound
why-undrawable = it has maths that a browser cannot draw
why-too-large = it is past the limit of 50,000 characters, where an HTML tag counts as 100
why-date = a cell holds the date { $shown }, which is what a spreadsheet makes of a fraction unless the cell is formatted as text
why-error-cell = a cell holds a spreadsheet's error, or a formula with no value
why-no-key = it has no ANSWER line, or other key
why-no-options = it has no options
why-no-braces = it has no braces round its options
why-key-not-option = its answer, { $key }, is not one option's letter
why-key-past = its answer, { $key }, is past its last option
why-key-misplaced = the option labelled { $key } is not in that position
why-key-unclear = its answer, { $key }, could be an option's number or its text
why-text-between = there is text between its options, or before its ANSWER
why-text-before = there is text before its first option
why-labels-restart = its labels start again at A
why-equals = it has an = inside an option; write that as \=
why-open-title = its title is not closed before its options
why-unpaired-braces = its braces do not pair up
why-several-gaps = it has several gaps, or a brace that is not escaped
why-essay = it is an essay question
why-matching = it is a matching question
why-numerical = it is a numerical question
why-short-answer = it is a short-answer question
why-kind = it is of the kind { $kind }
why-labels = its labels are not a, b, c and so on, once each
why-star-passed-over = its star is not read as a key, since another question in this file has an answer line
why-key-spare = there is a key for question { $number }, but no such question

## Dealing

value-ssid = a network's name has 1 to 32 bytes
value-pupil-mark = write a pupil and a mark, like 102=ny
password-length = a WPA password has 8 to 63 characters, but this one has { $count }
    .help = change the number of questions
password-too-long = a password of { $count } digits is past the limit of { $most } for words
    .help = ask for digits
secret-none = no random secret could be made
    .help = give one
deal-differs = this bank and these settings would deal differently from what was printed: the deal was { $deal }, and would now be { $code }
    .help = use the bank and settings as they were; or print everything again, with no deal given
puzzle-repeats = the puzzle from { $date } has the same password as the one before, since its options keep their order
    .help = vary the right letters in the bank
puzzle-needs-from = one day's puzzle depends on when the schedule began
    .help = give its first day
puzzle-needs-secret = what one day is dealt depends on the schedule's secret
    .help = give the one in its key
puzzle-too-early = the schedule does not begin until { $date }
    .help = choose a later day
puzzle-too-late = that day is past the limit of 10,000 puzzles in a schedule
    .help = choose an earlier day
puzzles-too-many = { $count } puzzles are past the limit of 1,000 in a run
    .help = stop sooner
puzzles-large = these puzzles are past the limit of 10 MiB of questions in a run
    .help = stop sooner
questions-too-long = these dates are past the limit of 1,500 days in a schedule
    .help = stop sooner
school-needed = this is not a school's folder
    .help = give the folder that holds homeroom.toml
actions-still-asking = { $class } has not finished its roll, and { $count } { $count ->
        [one] pupil is
       *[other] pupils are
    } still trying
    .help = print this again once the tutor has finished
questions-levels-differ = these classes have different questions
    .help = choose one class, or none for them all
questions-level-unused = { $class } has a level of its own, and is not on the roster
    .help = check the class's name
questions-no-days = there is no school day from { $from } to { $until }
    .help = choose other dates
questions-have-options = this question shows its options, so it has one try fewer than options
    .help = hide them, to give five tries
questions-no-from = there is no plan, and no first day was given
    .help = give the first day, or plan the school's questions
slips-large = these slips are past the limit of 50 MiB
    .help = make them for fewer days or classes at a time

## The circle

needs-hurtful = Hurtful or Marks
needs-name-and-hurtful = a Name and either Hurtful or Marks
circle-too-few = a circle has at least 2 children, but this one has { $count }
    .help = check who is in it, or allow larger circles
circle-away = away on this day, and so left out: { $names }
    .help = if any has come in, mark that first
circle-roll-unread = some of the day's marks could not be read, so a child who is away may have a seat
    .help = check the seating plan against the room
circle-namesakes = { $name } has the same name as the child at { $place }
    .help = add an initial to each on the class list before you print, so that the report tells them apart
circles-large = these sheets are past the limit of a million slots
    .help = make them for fewer classes at a time, or smaller circles
absentee-unknown = the absentee { $name } fits no child on the list
    .help = spell the name as the list does
absentee-two = the absentee { $name } fits the children at { $one } and { $other }
    .help = add an initial to each on the list, or give an ID if they have one
tally-both = this tally has both marks and a Hurtful column, which could disagree
    .help = keep one of them
tally-no-seats = there is no Seat column, so the rows are taken as the seats, in order
    .help = if they have been sorted, add each child's seat from the plan
tally-no-written = there is no Written column, so the children are taken to have written from the bottom up
    .help = if they wrote from the top down, say so
tally-written-empty = Written is empty in circle { $group } though filled in others, so its children are taken to have written from the bottom up
    .help = fill in Written for this circle too
tally-written = in circle { $group }, { $name } has { $cell } under Written
    .help = write bottom-up or top-down, or leave it empty
tally-written-differs = circle { $group } was written the other way, by its tally
    .help = find out which way the children wrote, and correct the one that is wrong
tally-seat = in circle { $group }, { $name } has { $cell }, which is not a seat
    .help = copy its number from the seating plan
tally-of = in circle { $group }, { $name } has { $cell } under Of, which is not the circle's size
    .help = copy the number of seats from the seating plan
tally-unread = in circle { $group }, Hurtful is empty for { $name }, so this sheet has not been read
    .help = write the numbers of its hurtful messages, like 3 7, or none; or left if the child left or changed seat midway; never delete the row
tally-hurtful = in circle { $group }, { $name } has { $cell }, which is not a list of messages' numbers
    .help = { tally-unread.help }
tally-listed-twice = in circle { $group }, { $name } has { $cell }, in which a message is listed twice
    .help = { tally-unread.help }
tally-mark = in circle { $group }, { $name } has { $cell }, which is not a mark
    .help = write P (kind), N (hurtful) or - (skipped)
tally-mark-gap = in circle { $group }, this mark for { $name } is empty, but a later one is filled
    .help = { tally-mark.help }
tally-mark-count = in circle { $group }, the sheet of { $name } has { $count } { $count ->
        [one] mark
       *[other] marks
    }, but a circle of { $size } needs { $most }
    .help = give every child on the plan a row, and mark every message; if a child left midway, use a Hurtful column and write left in it
tally-no-message = in circle { $group }, the sheet of { $name } has no message { $position }: in a circle of { $size } they are 1 to { $most }
    .help = check the number on the sheet, and that every child on the plan has a row, with left for one who left midway
tally-seat-twice = in circle { $group }, { $name } has seat { $seat }, which is given twice; the first is { $earlier } at { $place }
    .help = keep one row for each child on the seating plan, with the plan's seat
tally-seat-missing = circle { $group } has no seat { $seat }, next to { $name }
    .help = put that child's row back from the seating plan, and do not renumber the others; if the child left or was away, write left under Hurtful
tally-rows-missing = circle { $group } has { $size } seats, but only { $count } rows, ending with { $name }
    .help = { tally-seat-missing.help }
tally-rows-extra = circle { $group } has { $size } seats, but { $count } rows, ending with { $name }
    .help = keep only the children on the seating plan; if another child sat in the circle, write left under Hurtful in any row, since no writer can then be traced
tally-size = circle { $group }, with { $name }, has { $count }, but a circle has at least 2 children and at most 1,000
    .help = give every child on the plan a row with the plan's group, with left for one who left midway
tally-disagrees = in circle { $group }, { $name } has another { $column } than { $earlier }
    .help = undo any sorting of one column alone, or copy the value from the seating plan
tally-code = the { $count } names in circle { $group }, from { $name } on, do not give its code, so a name has been moved, changed, added or lost
    .help = put every name back in its seat, spelt as on the seating plan, and check each Hurtful cell against that child's sheet; keep the code; write left for a child who left midway
tally-left = in circle { $group }, { $name } left or changed seat midway, so no writer is named
    .help = hold back the sheets that are listed, and run the circle again
tally-twice = circle { $group } is also at { $place }, and counts once
    .help = leave out one copy
tally-blank = circle { $group } is blank here, so its marked copy at { $place } counts
    .help = remove the blank one
tally-copies-differ = circle { $group } is also at { $place }, but is marked differently there
    .help = check both against the sheets, and leave out the wrong copy

## The page's forms

serve-port-used = port { $port } is already in use
    .help = choose another port
serve-port = port { $port } cannot be opened: { $reason }
    .help = choose another port
serve-failed = the page cannot be served: { $reason }
    .help = start it again
serve-name-needed = this address does not say how other devices reach this computer
    .help = give its name or its address on the staff's network
serve-name-bad = { $name } is no computer's name or address
    .help = give it with no port, like office.school.example or 192.168.1.20
serve-no-home = this user has no configuration folder, in which to keep the devices
    .help = set HOME
serve-home-inside = the devices would be kept within the school's folder
    .help = give the school a folder of its own
serve-certificate = the certificate cannot be used: { $reason }
    .help = give a certificate and its key, both as PEM
request-broken = the request did not arrive whole
    .help = try again
request-line = { $file }, line { $line }
request-too-large = the upload is larger than the limit
    .help = choose files of 64 MiB or less in all
request-failed = the program failed on this request
    .help = try again
request-not-yours = this is not for this device
    .help = ask the office
request-not-served = this needs homeroom serve
    .help = start it with the school's folder
request-ask-office = something in the school's records stops this
    .help = ask the office, whose screen says what it is
request-stranger = this browser has not been let in, or has been removed
    .help = open a new link from the office
request-link-spent = this link has been used, or is more than ten minutes old
    .help = ask the office for another, or press Enter where homeroom is running
request-closed = these files are no longer open
    .help = open them again
request-no-classes = a tutor's device needs a class
    .help = tick one or more
request-no-circle = this circle is no longer there
    .help = go back to the circles
request-backup-alone = a backup is a whole school
    .help = open it by itself
request-one-list = there are several lists of pupils
    .help = open one, with a Class column if it has several classes

## Counted text. The library's readers say the same in English, without a catalogue.

counted-things = { $count } { $noun ->
        [class] { $count ->
            [one] class
           *[other] classes
        }
        [pupil] { $count ->
            [one] pupil
           *[other] pupils
        }
        [child] { $count ->
            [one] child
           *[other] children
        }
       *[question] { $count ->
            [one] question
           *[other] questions
        }
    }
counted-limit = the strict limit is { $least } to { $things }
    .help = check the count
counted-zero = the input is empty: it declares { $things }
    .help = check the count
counted-too-large = the count says { $things }, but { $found } followed
    .help = correct the count, or add the lines that are missing
counted-too-small = this line is past the { $things } counted on line { $line }
    .help = correct that count, or remove this line
counted-swallowed = the count says { $things }, which makes the number on line { $line } a pupil
    .help = if that number starts the next class, correct this count
counted-no-count = { $text } is not a count
    .help = write a whole number, alone on this line
counted-no-mark = { $text } is not a mark
    .help = write { $marks }, after a name of one word
counted-attempts = { $strict ->
        [1] y, yes, n or no in lower case
       *[0] y, yes, n or no
    }
counted-messages = { $strict ->
        [1] P or N, in capitals and apart
       *[0] P (kind), N (hurtful) or - (skipped)
    }
counted-options = { $what }
    .help = { $strict ->
        [1] give A to D once each, in capitals, with exactly one T, like C-T B-F A-F D-F
       *[0] give A to D once each, with exactly one T, like C-T B-F A-F D-F
    }
counted-no-option = { $text } is not an option
counted-option-twice = option { $letter } is given twice
counted-option-missing = option { $letter } is missing
counted-second-right = a second option is marked right
counted-none-right = no option is marked right
counted-surplus = marks after the first right answer, or after the fifth, are ignored
    .help = remove them, or correct the marks before them
counted-namesakes = seats { $first } and { $second } have the same name, { $name }
    .help = add an initial, so that the report tells them apart
counted-no-end = the input ends without its final 0
    .help = check that no group is missing, and end with a line that holds 0
counted-after-end = text after the final 0 is ignored
    .help = remove it, or move the 0 to the end
counted-strict-name = a strict name is 1 to 60 English letters
    .help = respell it
counted-circle-size = a circle has at least 2 children and at most 1,000, but this one has { $count }
    .help = check who is in it
counted-sheet = this sheet has { $count } { $count ->
        [one] mark
       *[other] marks
    }, but a circle of { $children } needs { $needed }
    .help = give every child a sheet, and mark every message: P kind, N hurtful, - skipped
counted-first-sheet = { $what }
    .help = { counted-sheet.help }; or correct the count at { $place }

// Generated from src/api by `UPDATE_TYPES=1 cargo test --lib types`. Do not edit.

export type About = "mark" | "column" | "month" | "date-order" | "encoding";

export type Act = "excused" | "late" | "here" | "n/a" | "off-site" | "out" | "back" | "note" | "contacted" | "came" | "missed";

export type Advice = { class: string,
/**
 * That to teach again. With none, the class needs another level.
 */
topic: string | null, words: string, action: string, };

export type Answer = { about: About, subject: string, value: string, };

/**
 * What the school lacks of a backup.
 */
export type BackupPreview = { entries: number, other_files: Array<string>, };

/**
 * It is written as base64.
 */
export type Bytes = string;

export type Call = { language: string,
/**
 * Who the page says is using it. A server goes by the device instead.
 */
user: User | null,
/**
 * Names a school that lives in a tab. With none, the request is about the host's own folder.
 */
tab: string | null, request: Request, };

export type Card = { card: number, answer: string, };

/**
 * A try that can be answered with a card.
 */
export type CardQuestion = {
/**
 * Those of its options, and the right one's.
 */
letters: Array<string>, right: string, question: string, answer: string, };

export type Cards = {
/**
 * How many pupils have no card's number yet.
 */
lacking: number, pages: Array<Doc>, };

/**
 * A pupil as they are after the change.
 */
export type Changed = { key: Key, name: string, class: string,
/**
 * Their name and class before it, if they had any.
 */
was: [string, string] | null, };

export type Changing = { "kind": "step" } & Step | { "kind": "office" } & Entering | { "kind": "undo", entry: string, pupil: Key | null, } | { "kind": "roster", change: RosterChange, version: string, } | { "kind": "give-cards", day: string, } | { "kind": "cards-printed", class: string, } | { "kind": "setting" } & Setting | { "kind": "version", file: string, hash: string, } | { "kind": "plan" } & NewPlan | { "kind": "seat" } & Seats | { "kind": "keep-circle", circle: WhichCircle, groups: Array<GroupMarks>, } | { "kind": "backed-up" } | { "kind": "add-from-backup", zip: Bytes, ticked: Array<string>, };

/**
 * In the units of the drawing.
 */
export type Chart = { size: [number, number],
/**
 * Each line across, with its height and its percentage.
 */
scale: Array<[number, number]>, ticks: Array<[number, string]>,
/**
 * This year's points, and last year's.
 */
lines: [Array<[number, number]>, Array<[number, number]>],
/**
 * The same as text: each week, its share, and that of a year before.
 */
weeks: Array<[string, string, string | null]>, };

export type Child = { key: Key | null, name: string, class: string, phone: string,
/**
 * Each one's name, and its figures.
 */
reasons: Array<[string, string]>, contacted: string | null, };

export type Circles = { day: string, is_roll_in: boolean, pupils: Array<Seatable>,
/**
 * The latest first.
 */
circles: Array<ListedCircle>, };

export type ClassState = "not-taken" | "asking" | "taken" | "off-site" | "unread" | "in-dispute";

export type ClassTile = { name: string, state: ClassState, words: string, };

export type Classes = { day: string, is_today: boolean, is_school_day: boolean, classes: Array<ClassTile>, };

export type Column = { header: string,
/**
 * Its first cell.
 */
sample: string,
/**
 * Empty for one that is read in some other way, as a day's is.
 */
role: string, };

export type Content = { "html": string } | { "download": Bytes };

/**
 * The office's word on who a row of a new list is.
 */
export type Correction = { name: string, class: string,
/**
 * With none, it is a child whom the roster does not have.
 */
same_as: Key | null, };

export type Device = { id: string, user: User, added: string,
/**
 * It is the one that is asking.
 */
is_own: boolean, };

/**
 * A class in which some pupils were marked twice, unseen, and differently.
 */
export type Dispute = { class: string, pupils: Array<Disputed>, };

export type Disputed = { key: Key, name: string, shown: OnScreen, versions: Array<Version>, };

export type Doc = { name: string, content: Content, };

/**
 * Something that a teacher can say about a file.
 */
export type Doubt = { label: string, about: About,
/**
 * A mark or a header.
 */
subject: string,
/**
 * Each value and its name. A month is typed.
 */
options: Array<[string, string]>, };

export type Editing = { "field": { key: string, value: string, } } | { "weekdays": boolean } | { "day": { day: string, is_closed: boolean, } } | { "settle": { file: string, answer: Answer, } } | { "remove": { key: string, line: string, } };

export type Ending = { words: string, attempts: Array<boolean>, };

export type Entering = { status: Act,
/**
 * Each an ID, a name or a Key.
 */
pupils: Array<string>, classes: Array<string>, from: string, until: string, time: string | null, note: string,
/**
 * With none, it replaces whatever stands.
 */
shown: ShownDay | null, };

export type Entry = {
/**
 * None for a row of a table in `office/`.
 */
made: Made | null,
/**
 * Those that it is about, in words.
 */
days: string, what: string, is_undone: boolean, can_be_undone: boolean, };

export type Fault = { place: string | null, what: string, remedy: string,
/**
 * The line at fault: the text before, the fault itself, and the text after.
 */
excerpt: [string, string, string] | null, is_note: boolean,
/**
 * That which its doubts are about.
 */
file: string | null, doubts: Array<Doubt>,
/**
 * The ID by which an undo dismisses it, if it is a flaw in the journal.
 */
flaw: string | null, };

export type Field = { key: string, value: string, usual: string, };

export type FileKind = "list" | "register" | "quiz" | "tally" | "counted" | "backup";

export type FileVersion = { hash: string, from: string,
/**
 * The first few that some other version lacks.
 */
lines: Array<string>, };

export type FirstScreen = "today" | "roll" | "circle";

export type FollowUp = { circle: WhichCircle,
/**
 * Marks that are on the screen, in place of any that it has.
 */
groups: Array<GroupMarks> | null,
/**
 * The class's other marked circles are added.
 */
with_others: boolean, };

export type Format = "text" | "json" | "csv" | "xlsx" | "html";

/**
 * Each list is in the cards' order.
 */
export type Frame = { cards: Array<Card>, twice: Array<number>, tilted: Array<number>,
/**
 * Those whose letter depends on the way round, when nothing shows that.
 */
either_way: Array<number>,
/**
 * That of its camera, once that is known.
 */
way: Way | null, };

/**
 * What needs no school that has been set up.
 */
export type General = { "kind": "words" } | { "kind": "school" } | { "kind": "frame", photo: Bytes, way: Way | null, } | { "kind": "preview", file: Upload, } | { "kind": "open", files: Array<Upload>, } | { "kind": "close" } | { "kind": "set-up", press: string, school: NewSchool, } | { "kind": "devices" } | { "kind": "add-device", user: User, } | { "kind": "remove-device", id: string, };

export type Given = { key: Key, shown: OnScreen, verdict: Verdict, };

export type Group = { name: string, code: string, children: Array<string>, marks: GroupMarks, };

/**
 * They name nobody.
 */
export type GroupMarks = { is_top_down: boolean,
/**
 * None for one that has not been read.
 */
sheets: Array<SheetMarks | null>, };

/**
 * From today on.
 */
export type InForce = { questions: Array<Planned>, puzzles: Array<Planned>,
/**
 * Each level, with each of its topics and that topic's name.
 */
levels: Array<[Level, Array<[string, string]>]>, };

/**
 * Where a school's records are.
 */
export type Kept = "in-folder" | "in-tab" | "example";

export type Key = string;

export type Level = "primary" | "middle" | "upper";

export type Line = { key: string, line: string, subject: string, meaning: string,
/**
 * What to ask before it is removed.
 */
caution: string | null, };

/**
 * It adds one device, if it is used in time.
 */
export type Link = { address: string,
/**
 * The QR code's width, and the column, row and length of each run of dark squares.
 */
code: [number, Array<[number, number, number]>],
/**
 * That of the server's certificate, if it has one.
 */
fingerprint: string | null, };

export type ListedCircle = { id: string,
/**
 * Its file's name, if it is no entry.
 */
file: string | null, day: string | null, is_marked: boolean, };

export type ListedPupil = { key: Key, name: string, class: string, id: string, phone: string, former_names: Array<string>,
/**
 * When they left or will join, in words, unless they are on the roll.
 */
off_roll: string | null, };

export type Look = { tone: Tone, words: string, };

export type Made = { id: string, at: string, by: string, };

export type Mark = { status: Presence,
/**
 * Whether each was right.
 */
attempts: Array<boolean>,
/**
 * The roll has not ended for this pupil.
 */
is_trying: boolean, note: string, };

export type NeedGroup = { title: string,
/**
 * There is something to do about them.
 */
is_open: boolean, children: Array<Child>, };

export type Needs = { today: string,
/**
 * In words. None until a roll has been taken.
 */
days: string | null, groups: Array<NeedGroup>, tables: Array<TopicTable>, advice: Array<Advice>, chart: Chart, };

/**
 * With neither a level nor a bank, nothing is dealt.
 */
export type NewPlan = { routine: Routine, from: string, until: string | null, classes: Array<string>, level: Level | null, bank: Upload | null, topics: Array<string>, hide_options: boolean, ssid: string | null, every: number | null, };

export type NewSchool = { name: string, list: Upload, first_day: string, weekdays: boolean, closed: string[], };

/**
 * A pupil's mark as a screen has it.
 */
export type OnScreen = { mark: Mark,
/**
 * What it stands on, and a new mark replaces.
 */
saw: Array<string>, };

export type OneDay = { name: string, class: string,
/**
 * What the day came to, once the class has been taken.
 */
outcome: string | null, question: Question | null, topic: string | null,
/**
 * What the office's entry says now.
 */
status: Act | null, arrived: string | null, shown: ShownDay,
/**
 * Oldest first.
 */
entries: Array<Entry>, };

/**
 * Where the page begins.
 */
export type Opened = { screen: FirstScreen,
/**
 * The last that has marks, if the school is made of registers.
 */
day: string | null, };

export type Outcome = { "done": Response } | { "refused": Refusal };

export type Password = { from: string, until: string,
/**
 * The day on which to set it.
 */
due: string, password: string, };

export type Passwords = { now: Password | null, next: Password | null,
/**
 * The present one and a term's more.
 */
to_print: Array<Password>, };

export type Period = "year" | "four-weeks" | { "dates": { from: string, until: string, } };

/**
 * Days on which one plan is in force.
 */
export type Planned = {
/**
 * None for every class that has no plan of its own.
 */
class: string | null, from: string, until: string | null, level: Level | null, files: Array<string>, topics: Array<string>, hide_options: boolean, every: number | null, ssid: string | null, };

export type Presence = "unmarked" | "here" | "late" | "absent" | "excused" | "not-expected";

export type Preview = { kind: FileKind,
/**
 * If not, the reply's faults say why.
 */
is_usable: boolean, columns: Array<Column>,
/**
 * What a column can be taken for: each role, and its name.
 */
roles: Array<[string, string]>,
/**
 * What was found in it, in a sentence.
 */
found: string, classes: Array<string>,
/**
 * What the command prints for it, if it needs no school.
 */
answer: string | null, };

/**
 * A pupil as they are to be.
 */
export type PupilDetails = { class: string, id: string, name: string, phone: string, };

export type PupilRow = {
/**
 * A pupil whom the roster lacks has none, and nothing can be entered about them.
 */
key: Key | null, name: string, class: string, phone: string,
/**
 * For how many days they have been away, in words, if that is several.
 */
running: string | null,
/**
 * What the office's entry says now.
 */
status: Act | null, arrived: string | null, out: string | null, note: string, is_family_contacted: boolean,
/**
 * To the help after school.
 */
came: boolean | null, };

/**
 * A try as HTML.
 */
export type Question = { question: string, answer: string, };

/**
 * A `day` that is not given is today.
 */
export type Reading = { "kind": "today", day: string | null, } | { "kind": "reminders", day: string | null, } | { "kind": "classes", day: string | null, } | { "kind": "roll", day: string | null, class: string, } | { "kind": "class-names" } | { "kind": "pupils" } | { "kind": "pupil", key: Key, } | { "kind": "pupil-day", key: Key, day: string | null, } | { "kind": "history", days: number, } | { "kind": "needs", class: string | null, } | { "kind": "report" } & WantedReport | { "kind": "plans" } | { "kind": "week", class: string, day: string, } | { "kind": "cards", class: string, day: string, } | { "kind": "passwords" } | { "kind": "puzzles", from: string, until: string, } | { "kind": "circles", class: string, } | { "kind": "sheets" } & WhichCircle | { "kind": "tally" } & WhichCircle | { "kind": "follow-up" } & FollowUp | { "kind": "settings" } | { "kind": "roster-preview" } & RosterChange | { "kind": "bank-preview", bank: Upload, routine: Routine, } | { "kind": "backup" } | { "kind": "backup-preview", zip: Bytes, };

export type Refusal = "input" | "unsaved" | "closed" | "stranger";

export type Reminders = {
/**
 * Whether the router's password is to be changed on the day, if there are puzzles.
 */
is_password_due: boolean | null,
/**
 * In words, if one is due.
 */
backup: string | null, rivals: Array<RivalFile>, };

export type Reply = { outcome: Outcome,
/**
 * Why it was refused, or else the things to check.
 */
faults: Array<Fault>,
/**
 * How many more there were.
 */
more: number, };

export type ReportKind = "term" | "first-page" | "letters" | "morning" | "actions" | "export" | "registers";

export type Request = { "general": General } | { "read": Reading } | { "change": { press: string, change: Changing, } };

export type Response = { "kind": "words", "value": Words } | { "kind": "school", "value": Summary } | { "kind": "frame", "value": Frame } | { "kind": "preview", "value": Preview } | { "kind": "open", "value": Opened } | { "kind": "close", "value": null } | { "kind": "set-up", "value": null } | { "kind": "devices", "value": Array<Device> } | { "kind": "add-device", "value": Link } | { "kind": "remove-device", "value": null } | { "kind": "today", "value": Today } | { "kind": "reminders", "value": Reminders } | { "kind": "classes", "value": Classes } | { "kind": "roll", "value": Roll } | { "kind": "class-names", "value": Array<string> } | { "kind": "pupils", "value": Array<ListedPupil> } | { "kind": "pupil", "value": Year } | { "kind": "pupil-day", "value": OneDay } | { "kind": "history", "value": Array<Entry> } | { "kind": "needs", "value": Needs } | { "kind": "report", "value": Array<Doc> } | { "kind": "plans", "value": InForce } | { "kind": "week", "value": Week } | { "kind": "cards", "value": Cards } | { "kind": "passwords", "value": Passwords } | { "kind": "puzzles", "value": Array<Doc> } | { "kind": "circles", "value": Circles } | { "kind": "sheets", "value": Array<Doc> } | { "kind": "tally", "value": Array<Group> } | { "kind": "follow-up", "value": Array<Doc> } | { "kind": "settings", "value": Settings } | { "kind": "roster-preview", "value": RosterPreview } | { "kind": "bank-preview", "value": Array<Question> } | { "kind": "backup", "value": Doc } | { "kind": "backup-preview", "value": BackupPreview } | { "kind": "saved", "value": Saved };

export type RivalFile = { file: string,
/**
 * The one that is in place comes first.
 */
versions: Array<FileVersion>, };

export type Role = "office" | { "tutor": Array<string> };

export type Roll = { day: string, is_today: boolean, is_school_day: boolean, class: string, state: ClassState,
/**
 * How many tries the question has, which is none if there is no question.
 */
allowed: number,
/**
 * The present one, and those that may follow, so that a tutor can go on while a step waits for the network.
 */
stages: Array<Stage>, tiles: Array<Tile>, has_cards: boolean,
/**
 * Each way that a pupil's tries can have gone.
 */
endings: Array<Ending>, };

export type RosterChange = { day: string, of: Subject, };

export type RosterPreview = {
/**
 * That of the roster which it was worked out from.
 */
version: string, joined: Array<Changed>, left: Array<Changed>, moved: Array<Changed>, renamed: Array<Changed>, };

export type Routine = "questions" | "puzzles";

export type Saved = {
/**
 * Its entry's, if it needed one.
 */
id: string | null,
/**
 * Those of a step's pupils.
 */
marks: { [key in string]: OnScreen }, };

export type Seatable = { key: Key, name: string, is_away: boolean, };

export type Seats = { class: string, away: Array<Key>, shuffles: boolean, };

export type Setting = { edit: Editing, };

export type Settings = { name: string, language: string, weekdays: boolean, closed: string[], fields: Array<Field>, lines: Array<Line>, };

export type SheetMarks = {
/**
 * Each message's number, from the top.
 */
hurtful: Array<number>,
/**
 * Its child left or changed seat midway.
 */
has_left: boolean, };

/**
 * The office's entries about one day that a screen had. No other about that day is replaced.
 */
export type ShownDay = { day: string, entries: Array<string>, };

export type Square = { day: string, sign: string, look: Look, is_late: boolean, };

export type Stage = { kind: StageKind,
/**
 * That of a try, from 1.
 */
round: number | null, question: Question | null, card_question: CardQuestion | null,
/**
 * What its button says of those who are tapped, and of the others.
 */
verdicts: [Verdict, Verdict] | null,
/**
 * The verdict of those whom the next stage asks.
 */
goes_on: Verdict | null, };

export type StageKind = "away" | "try" | "finish" | "done";

/**
 * One press on the roll's screen.
 */
export type Step = { day: string, class: string,
/**
 * How many tries the question on that screen has.
 */
allowed: number,
/**
 * The class's try that it ends, from 1.
 */
round: number | null, pupils: Array<Given>, };

export type Subject = { "pupil": { key: Key | null, details: PupilDetails | null, } } | { "list": { list: Upload, begins_year: boolean, corrections: Array<Correction>, } };

export type Summary = { kept: Kept, is_set_up: boolean, name: string, language: string | null, today: string, user: User,
/**
 * Those of the user's that have pupils now, or are still to.
 */
classes: Array<string>, };

export type Tile = {
/**
 * A pupil whom the roster lacks has none, and cannot be marked.
 */
key: Key | null, name: string,
/**
 * None if a classmate has the same.
 */
card: number | null, shown: OnScreen,
/**
 * The place of the first stage that asks about the pupil.
 */
asked_from: number | null,
/**
 * The office has them away, so they start tapped.
 */
is_known_away: boolean, is_in_school: boolean, look: Look,
/**
 * If the present stage's verdict is for the tapped, and if it is for the others.
 */
looks_after: [Look, Look], versions: Array<Version>, };

export type Today = { classes: Classes,
/**
 * How many of them are in.
 */
taken: number, shown: ShownDay,
/**
 * With no reason given, and the longest away first.
 */
absent: Array<PupilRow>,
/**
 * A roll that is taken has no mark for them.
 */
unmarked: Array<PupilRow>, out: Array<PupilRow>, late: Array<PupilRow>, excused: Array<PupilRow>, off_site: Array<PupilRow>, after_school: Array<PupilRow>,
/**
 * How many should study at home.
 */
studying: number, disputes: Array<Dispute>, };

export type Tone = "open" | "right" | "study" | "wrong" | "absent" | "excused";

export type TopicRow = { class: string,
/**
 * Each one's percentage right first time, and its shade.
 */
cells: Array<[number, string] | null>, };

export type TopicTable = {
/**
 * The first is for all topics together.
 */
topics: Array<string>, rows: Array<TopicRow>, };

export type Upload = {
/**
 * With its folders, if a whole folder is opened. Pasted text has none.
 */
name: string, bytes: Bytes,
/**
 * With none, its content tells.
 */
kind: FileKind | null,
/**
 * Of two about one thing, the later holds.
 */
answers: Array<Answer>, };

export type User = {
/**
 * It goes with each entry.
 */
name: string, role: Role, };

/**
 * What one press on the roll says of one pupil.
 */
export type Verdict = "here" | "late" | "away" | "right" | "wrong" | "stays" | "not-asked" | { "is": Mark };

/**
 * One of two marks that disagree.
 */
export type Version = { words: string, mark: Mark,
/**
 * Its author, or its table.
 */
from: string, };

export type WantedReport = { report: ReportKind, period: Period, class: string | null, pupil: Key | null, format: Format, };

/**
 * Some cameras mirror their pictures.
 */
export type Way = "as-taken" | "mirrored";

export type Week = { monday: string,
/**
 * If today is in the week, and has one.
 */
todays: Question | null,
/**
 * Slides, a key and slips. There are none if the week has no question.
 */
pages: Array<Doc>, };

export type WhichCircle = { class: string, id: string, };

export type Words = { language: string,
/**
 * Each one's code and name.
 */
languages: Array<[string, string]>,
/**
 * With `{$name}` where each argument goes.
 */
messages: { [key in string]: string },
/**
 * Those that have a `count`, as they are when it is one.
 */
singulars: { [key in string]: string }, upload_limit: number,
/**
 * What draws a question's maths, on a screen as on paper.
 */
question_style: string, };

export type Year = { pupil: ListedPupil,
/**
 * Each one's name, its value, and what that is of.
 */
figures: Array<[string, string, string]>, days: Array<Square>,
/**
 * The office's, newest first.
 */
entries: Array<Entry>, };

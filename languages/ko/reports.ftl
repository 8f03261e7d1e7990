# Translated by a model from ../en/reports.ftl, whose comments apply here.

language-name = 한국어
html-lang = ko
warnings-title = 이 문서를 사용하기 전에 다음을 확인하세요
warnings-below = 확인할 사항이 { $count }건 있습니다. 보고서 끝에 있습니다.

## Dates

month = { $month }월
month-short = { $month }월
weekday = { $weekday ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[7] 일요일
    }
date-weekday = { $weekday ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
date-short = { month-short } { $day }일
date-brief = { date-short } ({ date-weekday })
date-medium = { $year }년 { date-brief }
date-long = { $year }년 { month } { $day }일
date-full = { date-long } { weekday }
date-range = { $first } ~ { $last }

## Columns

column-date = 날짜
column-class = 반
column-id = 학번
column-email = 이메일
column-name = 이름
column-marks = 표시
column-note = 비고
column-from = 시작일
column-until = 종료일
column-entered = 입력 시각
column-trying = 시도 중
column-joined = 전입일
column-left = 전출일
column-formerly = 이전 이름
column-card = 카드
column-key = 고유 키
column-phone = 전화번호
column-group = 모둠
column-seat = 자리
column-hurtful = 상처 준 글
column-of = 인원
column-code = 확인 코드
column-written = 쓴 순서
column-outcome = 결과
column-attempts = 시도 횟수
column-status = 상태
column-time = 시각
column-running = 연속 일수
column-pupils = 학생
column-days = 일수
column-expected = 출석 대상
column-in-school = 등교
column-study = 집에서 복습
column-remedial = 보충 학습
column-share = 비율
column-flag = 주의
column-figures = 수치
sheet-warnings = 경고
sheet-aside = 제외됨
sheet-totals = 합계
sheet-classes = 반
sheet-pupils = 학생
sheet-days = 날짜별
sheet-flagged = 주의 대상
sheet-register = 출석부
sheet-tally = 기록표

## The roll-call

outcome-present = 출석
outcome-study = 집에서 복습 필요
outcome-remedial = 방과 후 보충 학습 필요
outcome-absent = 결석
outcome-right-or-unasked = 첫 시도에 정답 또는 질문받지 않음
status-late = 지각
status-excused = 사유 결석
status-unmarked = 미기록
status-off-site = 교외 활동
status-arrived = { $time } 도착
status-out = { $time }부터 외출
attempts = { $count }회 시도
text-roll-call = 출석 확인: { $class }
text-present = 출석: { $total }명 중 { $count }명
text-study = 집에서 복습 필요: { $total }명 중 { $count }명
text-remedial = 방과 후 보충 학습 필요: { $total }명 중 { $count }명
text-absent = 결석: { $total }명 중 { $count }명
text-bare = { $name }
text-remarks = { $name } ({ $remarks })
text-term = 학기: { $first } ~ { $last }, { $days }일
text-flagged = 주의 대상: { $pupils }명 중 { $count }명
text-watched = 그 밖의 관찰 대상: { $count }
aside-title = 다음은 제외되어 어떤 수치에도 들어 있지 않습니다:
aside-roll-call = { $class }의 출석 확인 ({ $place }의 표시 때문)
aside-class-file = { $file } 전체 ({ $class })
aside-file = { $file } 전체
aside-entry = { $place }의 입력
aside-incomplete = 따라서 이 보고서는 불완전할 수 있습니다.
list-absent = 사유 미확인 결석
list-unmarked = 미기록
list-excused = 사유 결석
list-late = 지각
list-out = 외출 중
list-off-site = 교외 활동
list-remedial = 방과 후 보충 학습
list-study = 집에서 복습
list-not-taken = 출석 미확인
list-not-expected = 출석 대상 아님
total-received = 제출한 반
total-expected = 제출할 반
total-in-school = 등교한 학생
total-of = / { $total }
report-none = 출석 확인 기록이 없습니다
report-by-class = 반별 현황
morning-title = 출석 보고서
morning-undated = 날짜 없음
morning-attempts = (괄호 안은 시도 횟수)
morning-nobody = 없음.
morning-running = { $count }일 연속
morning-running-at-least = { $count }일 이상 연속
morning-not-taken = <b>출석 미확인: { $classes }.</b> 아직 등교로 기록된 학생이 없어, 이 학생들은 어떤 수치에도 들어 있지 않습니다.
morning-not-expected = 오늘 출석 대상이 아닌 반: { $classes }.
question-of-day = 오늘의 문제
term-title = 학기 보고서
term-by-day = 날짜별 현황
term-right-first = 한 번에 맞힘
practice-title = 연습 문제
after-school-came = 참석
after-school-nobody = 방과 후에 남는 학생이 없습니다.
note-title = 가정으로 보내는 쪽지
note-studies = 오늘 문제를 끝까지 풀어서 맞혔어요. 잘했어요! 오늘 저녁에 몇 분만 복습하면 오래 기억할 수 있어요.
note-stays = 오늘 문제는 어려웠지요. 도전해 줘서 고마워요. 방과 후에 선생님과 함께 풀어 봐요. 이 쪽지를 집에 보여 주세요.
note-answers = 다 풀고 확인하는 정답:
note-nobody = 쪽지를 가져갈 학생이 없습니다.
letters-title = 가정 통신문
letters-nobody = 보낼 편지가 없습니다. 전출한 학생에게는 보내지 않고, 최근 결석이 없는 학생에게는 결석 편지를 보내지 않습니다.
letter-dear = <b>{ $name }</b> ({ $class }) 학생의 보호자님께
letter-missed = 요즘 { $name } 학생을 학교에서 보지 못한 날이 있어 연락드립니다.
letter-news = { $name } 학생의 학교생활을 간단히 알려 드립니다.
letter-attendance = 학교 기록으로는 { $first }부터 { $last }까지 { $name } 학생은 <b>{ $days }일 중 { $in_school }일</b> 등교했습니다.
letter-dates-absent = <b>결석한 날:</b> { $dates }
letter-dates-excused = <b>사유를 알고 있는 결석:</b> { $dates }
letter-dates-unmarked = <b>기록이 없는 날:</b> { $dates }
letter-dates-hard = <b>어려워한 날:</b> { $dates }
letter-dates-late = <b>지각:</b> { $dates }
letter-dates-earlier = { $listed } 및 그 전 { $count }일
letter-help-absence = 결석에는 여러 사정이 있을 수 있습니다. 등교에 어려움이 있거나 날짜가 잘못되었다면 알려 주세요. 언제든 상담하고, 빠진 공부도 돕겠습니다.
letter-late = 최근 { $name } 학생의 지각이 잦아 하루의 시작을 놓치고 있습니다. 아침에 어려움이 있다면 학교가 도울 방법을 알려 주세요.
letter-learning = 학급에서는 아침마다 짧은 문제를 풉니다. { $name } 학생은 열심히 도전하고 있지만 요즘 몇몇 문제를 어려워했습니다.
letter-help-learning = 배우는 과정에서 자연스러운 일이며, 어디를 도와야 할지 알려 줍니다. 집에서 몇 분만 연습해도 큰 도움이 되니, 원하시면 연습 거리를 안내해 드리겠습니다.
letter-closing = 감사합니다.
term-each-day = 학생별·날짜별 기록
term-legend = 빈칸: 출석 확인 없음. 굵은 글씨: 주의 대상.
term-thresholds = 기록이 { $days }일 이상일 때, 결석이 { $persistent }% 이상이면 잦은 결석, { $severe }% 이상이면 심각한 결석입니다. 사유 결석도 셉니다. 최근 { $run }회 이상 계속 결석하면 연속 결석입니다. 최근 { $window }회 중 { $remedial }회 이상이면 반복 보충 학습입니다.
term-needing-help = 도움이 필요한 학생
term-incomplete = 일부 기록을 제외했으므로 수치가 불완전할 수 있습니다. 목록은 다음 쪽에 있습니다.
term-by-week = 주별 출석률
term-by-weekday = 요일별
term-this-year = 올해
term-year-before = 지난해
term-by-topic = 학급과 주제별 첫 시도 정답률
term-all-topics = 모든 주제
term-shades = 질문받은 학생 기준입니다. 진한 칸: { $weak }% 미만. 가장 옅은 칸: { $good }% 이상.
term-continued = 표는 다음 쪽에 이어집니다.
term-more = 외 { $count }개
term-class-topic = { $class } { $topic }({ $percent }%)
term-class-share = { $class }({ $percent }%)
term-teach-again = <b>다시 가르칠 주제:</b> { $topics }.
term-too-hard = 최근 { $days }일 정답률이 { $percent }% 미만인 학급은 <b>수준을 낮춰 보세요</b>: { $classes }.
term-too-easy = 최근 { $days }일 정답률이 { $percent }%를 넘는 학급은 <b>수준을 높여 보세요</b>: { $classes }.
term-watch-rules = '최근'은 학생의 마지막 20일입니다. 결석 증가는 최근 3차례에 걸친 4일 이상의 결석이 이전 비율의 두 배일 때, 같은 요일은 한 요일의 결석이 5일 이상이고 전체의 절반을 넘을 때, 잦은 지각은 최근 5일 이상일 때입니다. 이 세 규칙은 homeroom 자체 기준입니다.
term-after-school = 방과 후 보충
term-stayed = 남아야 했던 횟수: <b>{ $stayed }</b>. 참석: <b>{ $came }</b>. 불참: { $missed }. 기록 없음: { $unknown }.
term-next-time = 참석한 학생에게 그 주제가 다시 나왔을 때 <b>{ $asked }번 중 { $right }번</b> 첫 시도에 맞혔습니다. 이것이 원인을 말해 주지는 않습니다.
need-new = 도움이 필요함: 최근 연락 없음
need-contacted = 최근 가정에 연락함
need-better = 나아짐: 최근 결석 없음
need-left = 전출함
need-contacted-on = { $date }에 가정에 연락했습니다.
flag-persistent-absence = 잦은 결석
flag-severe-absence = 심각한 결석
flag-absence-run = 연속 결석
flag-repeated-remedial = 반복 보충 학습
flag-line = { $label }: { $figures }
flag-share = { $days }일 중 { $absent }일 결석 ({ $percent })
flag-run = 최근 { $count }회 연속 결석
flag-remedial = 최근 { $window }회 중 보충 학습 { $count }회
flag-of-which = { $figures }, 그중 { $kinds }
flag-excused = 사유 결석 { $count }일
flag-unmarked = 미기록 { $count }일
flag-getting-worse = 결석 증가
flag-same-weekday = 같은 요일
flag-often-late = 잦은 지각
watch-worse = 최근 { $days }일 중 { $absent }일 결석, 그 전 { $before }일 중에는 { $earlier }일
watch-weekday = 결석 { $all }일 중 { $count }일이 { weekday }
watch-late = 최근 { $days }일 중 { $count }일 지각
pupil-title = 학생 개인 기록
pupil-warnings = 출석부에서 확인할 사항: { $count }건. 다른 학생의 이름이 있을 수 있어 여기에는 싣지 않습니다.
register-from = { $date }부터의 출석부
register-how = 시도마다 한 글자씩, 틀리면 n, 맞으면 y를 적습니다: y, ny, nnnnn. 또는 출석(질문하지 않음), 지각, 결석, 사유 결석, n/a(출석 대상 아님)를 적습니다. 휴일은 비워 둡니다.
register-date-format = { "[$-412]yyyy-mm-dd ddd" }
register-marks = { "출석,지각,결석,사유 결석" }

## Questions and puzzles

option-true = 참
option-false = 거짓
level-primary = 기초: 만 7~11세
level-middle = 중급: 만 11~14세
level-upper = 심화: 만 14~17세
column-question = 문제
column-answer = 정답
column-number = 번호
column-digit = 숫자
column-sheet = 문제지
column-password = 비밀번호
question-unknown = 출제한 뒤 문제 은행이나 설정이 바뀌어 오늘의 문제를 표시하지 않습니다.
slide-rule = 기회는 { $count }번입니다.
try-of-five = 5번 중 { $number }번째
reprint-class-level = { $class }의 수준: { $level }
slips-title = 문제 쪽지
cards-title = 답 카드
cards-fold = 이 부분을 선을 따라 뒤로 접으세요
cards-number = { $card }번 카드
cards-how = 고른 답의 글자가 위로 오게 카드를 돌리세요. 검은 부분을 손가락으로 가리지 말고, 카메라를 향해 똑바로 드세요.
key-for-staff = 교사용
questions-key = 오늘의 문제: 정답표
questions-edits = 문제 은행의 문제를 바꾸면 출제가 달라집니다. 하루를 휴업일로 해도 다른 날의 문제는 그대로입니다. 학교 폴더를 열고 페이지에서 고른 문제는 출석 확인과 아침 보고서에도 표시됩니다.
card-title = 와이파이 비밀번호
card-network = 네트워크: <b>{ $ssid }</b>
card-length = WPA 공유기의 비밀번호는 8~63자여야 하는데, 이 비밀번호는 { $count }자입니다.
card-scan = 휴대전화 카메라를 여기에 비추어 접속할 수도 있습니다.
card-qr = 네트워크 접속용 QR 코드
puzzle-title = 와이파이 퀴즈
puzzle-title-for = { $ssid } 와이파이 퀴즈
puzzle-how = 문제마다 보기를 하나 고르고, 그 숫자를 해당 문제의 칸에 쓰세요:
puzzles-key = 와이파이 퀴즈: 정답표
puzzles-router = 각 비밀번호의 첫날에 공유기를 설정하세요. 문제지를 나눠 주기 전에 모서리의 코드가 여기에 적힌 것과 같은지 확인하세요.
puzzles-edits = 문제의 문구를 고치는 것은 대개 안전합니다. 문제나 보기를 추가·삭제·이동하거나, 정답을 바꾸거나, 건너뛴 문제를 고치거나, 두 문제나 보기를 같게 만들면 <b>비밀번호가 바뀝니다.</b> “위의 모든 것”의 오타를 고칠 때처럼, 보기가 다른 보기를 가리키게 되거나 가리키지 않게 될 때도 그렇습니다. 이런 변경 뒤에는 reprint.toml로 다시 인쇄할 수 없습니다.
reprint-title = 다시 인쇄하려면
reprint-how = 문제 은행과 reprint.toml 파일을 보관하세요. 둘을 페이지에 넣거나, 같은 폴더에서 이 명령을 실행하세요. 파일에는 다음 설정이 들어 있습니다:
reprint-from = 첫날은 <b>{ $date }</b>입니다.
reprint-secret = 비밀 값: <b>{ $secret }</b>
reprint-every = 퀴즈 하나의 기간: { $every }일. 문제 수: { $questions }개.
reprint-weekdays = 월요일부터 금요일까지만 셉니다.
reprint-all-days = 모든 요일을 셉니다.
reprint-closed = 휴업일: { $closed }.
reprint-keep-order = 보기는 문제 은행의 순서를 따릅니다.
reprint-hide-options = 보기를 숨깁니다.
reprint-level = 문제는 homeroom이 만들었습니다. { $level }.
reprint-bank = 쓸 수 있는 문제: { $count }개. 중복: { $repeated }개. 건너뜀: { $skipped }개. 출제 코드: <b>{ $code }</b>.
reprint-planned = 학교의 계획에서 나온 것입니다. 학교 폴더에서 다음 명령을 실행하세요:
reprint-topics = 다음 주제만 출제합니다: { $topics }.

## The circle

text-group = 모둠 { $group }
text-nobody = 상처 주는 글을 쓴 사람이 없습니다
text-hurtful = { $writer } 학생이 { $about } 학생에게 상처 주는 글을 썼습니다
text-untraced = 도중에 나가거나 자리를 바꾼 학생이 있어 쓴 사람을 알 수 없습니다: { $names }
text-hold = { $about } 학생의 활동지는 { $position }번 글 때문에 돌려주지 마세요
cell-word-none = 없음
cell-word-left = 중간에 나감
cell-word-bottom-up = 아래에서 위로
cell-word-top-down = 위에서 아래로
aside-circle = { $file }의 모둠 { $group }
hurt-again = 두 번 이상 상처받은 학생
hurt-again-line = { $name }: { $circles }
hurt-again-occasion = { $date }, 모둠 { $group }: 글 { $count }개
circle-title = 롤링 페이퍼
circle-size = { $count }명
circle-seat = { $seat }번 자리
circle-code = 확인 코드 { $code }
ring-label = 위에서 본 자리 배치. 자리 번호는 시계 방향입니다
plan-kicker = 교사용
plan-title = 모둠 { $group }: { $count }명 자리 배치도
plan-ring = 모두 안쪽을 보고 앉은 모습을 위에서 본 것입니다. 화살표는 각 학생의 왼쪽을 향합니다.
plan-steps = 진행 방법
plan-seat = 학생들을 이 순서대로 안쪽을 보게 앉히되, 다음 자리 번호의 학생이 각자의 왼쪽에 오게 합니다. 각자에게 자기 활동지를 줍니다.
plan-pass = <b>쓰기 전에</b> 모두 동시에 왼쪽으로 넘깁니다. 1번 자리는 2번 자리로, { $last }번 자리는 1번 자리로 넘깁니다. 자기 활동지에는 아무도 쓰지 않습니다.
plan-write = 각자 맨 아래 빈칸에 쓰고 뒤로 접은 다음 다시 넘깁니다. 아무것도 쓰지 않아도 한 칸을 접습니다.
plan-collect = 1번 칸까지 채워지면 활동지를 걷습니다. <b>학생들보다 먼저 읽으세요.</b>
plan-tally = 기록표의 ‘{ column-hurtful }’ 열을 { $count }자리 모두 채웁니다. 걱정되는 칸의 번호를 <b>3 7</b>처럼 적거나 <b>{ cell-word-none }</b>이라고 적습니다.
plan-left = 빠진 학생이 있으면 시작하기 전에 다시 인쇄하세요. <b>도중에 누가 나가거나 들어오거나 자리를 바꾸면</b> 기록표에 <b>{ cell-word-left }</b>이라고 적고, 행은 지우지 마세요. 이 경우 쓴 사람을 알 수 없습니다.
child-for = { $name }에게
child-kicker = 우리 반 친구들이 전하는 따뜻한 말
child-pass-first = <b>먼저 이 활동지를 왼쪽 친구에게 넘기세요. 자기 활동지에는 절대 쓰지 마세요.</b>
child-how = 받은 활동지마다 맨 아래 빈칸에 따뜻한 말을 쓰세요. 점선을 따라 뒤로 접고 다시 왼쪽으로 넘기세요.
child-start = 여기부터
follow-up-title = 롤링 페이퍼 후속 보고서
follow-up-confidential = 비공개: 담당 교사만 보세요
follow-up-hold-title = 돌려주지 말아야 할 활동지와 보살필 학생
follow-up-hold = 활동지 { $count }장은 돌려주지 마세요. 다른 학생이 글을 보았을 수 있으니, 여기에 적힌 학생과 한 명씩 조용히 이야기해 보세요.
follow-up-positions = 상처 준 글 (위에서부터 센 번호)
follow-up-kind = 상처 준 글로 표시된 것이 없습니다.
follow-up-all-kind = 상처 준 글로 표시된 것이 없습니다. 모든 활동지를 주인에게 돌려주어도 됩니다.
follow-up-caution = 이 보고서는 활동지가 각 자리에서 다음 자리로 넘어갔다고 가정합니다. 자리가 바뀌거나 한 번이라도 건너뛰면 이름이 틀립니다. <b>누구와든 이야기하기 전에 글씨를 확인하세요.</b>
follow-up-bottom-up = 학생들은 <b>활동지의 아래에서 위로</b> 썼습니다({ cell-word-bottom-up }). 따라서 1번 글은 활동지 주인의 자리에서 자리 번호를 1만큼 거꾸로 센 자리, 2번 글은 2만큼 거꾸로 센 자리에서 썼고, 원을 따라 이렇게 이어집니다.
follow-up-top-down = 학생들은 <b>활동지의 위에서 아래로</b> 썼습니다({ cell-word-top-down }). 따라서 1번 글은 활동지 주인의 자리에서 자리 번호를 1만큼 이어서 센 자리, 2번 글은 2만큼 이어서 센 자리에서 썼고, 원을 따라 이렇게 이어집니다.
follow-up-ring = 가는 화살표는 넘긴 방향입니다. 굵은 화살표는 쓴 사람의 자리에서 활동지 주인을 향합니다.
follow-up-writer = 쓴 것으로 보이는 학생
follow-up-working = 알아낸 방법
follow-up-check-code = 위의 확인 코드가 활동지에 적힌 것과 같은지 확인하세요.
follow-up-check-seats = 자리 배치도의 자리가 여기에 모두 있는지 확인하세요.
trace-before = { $about }에게 쓴 { $position }번 글: { $seat }번 자리에서 자리 번호를 { $position }만큼 거꾸로 센 자리
trace-after = { $about }에게 쓴 { $position }번 글: { $seat }번 자리에서 자리 번호를 { $position }만큼 이어서 센 자리

history-entry = { $when }  { $by }: { $what }  [{ $id }]
history-undone = { $kind } (실행 취소됨)
history-roll = 출석 확인
history-office = 교무실 입력
history-roster = 명단 변경
history-settings = 설정 변경
history-undo = { $id } 실행 취소
history-backup = 백업
history-questions = 문제 계획
history-puzzles = 퍼즐 계획
history-circle = 롤링 페이퍼
history-cards = 답 카드 인쇄

topic-adding = 덧셈과 뺄셈
topic-multiplying = 곱셈과 나눗셈
topic-place-value = 자릿값
topic-order = 계산 순서
topic-negatives = 음수
topic-fractions = 분수
topic-decimals = 소수
topic-percentages = 백분율
topic-powers = 거듭제곱
topic-equations = 방정식

# Translated by a model from ../en/reports.ftl, whose comments apply here.

language-name = 中文
html-lang = zh
warnings-title = 使用本页之前，请先核对以下各项
warnings-below = 有{ $count }项需要核对，列在本报告末尾。

## Dates

month = { $month }月
month-short = { $month }月
weekday = { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
date-weekday = { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
date-short = { month-short }{ $day }日
date-brief = { date-short } { date-weekday }
date-medium = { $year }年{ date-brief }
date-long = { $year }年{ month }{ $day }日
date-full = { date-long } { weekday }
date-range = { $first }至{ $last }

## Columns

column-date = 日期
column-class = 班级
column-id = 学号
column-email = 邮箱
column-name = 姓名
column-marks = 标记
column-note = 备注
column-from = 开始日期
column-until = 结束日期
column-entered = 录入时间
column-trying = 作答中
column-joined = 转入日期
column-left = 转出日期
column-formerly = 曾用名
column-card = 卡号
column-key = 识别码
column-phone = 电话
column-group = 小组
column-seat = 座位
column-hurtful = 伤人留言
column-of = 人数
column-code = 校验码
column-written = 书写顺序
column-outcome = 结果
column-attempts = 作答次数
column-status = 状态
column-time = 时间
column-running = 连续天数
column-pupils = 学生
column-days = 天数
column-expected = 应到
column-in-school = 到校
column-study = 回家复习
column-remedial = 辅导
column-share = 比例
column-flag = 预警
column-figures = 数据
sheet-warnings = 警告
sheet-aside = 未计入
sheet-totals = 合计
sheet-classes = 班级
sheet-pupils = 学生
sheet-days = 每日
sheet-flagged = 预警
sheet-register = 点名册
sheet-tally = 记录表

## The roll-call

outcome-present = 出勤
outcome-study = 需要回家复习
outcome-remedial = 需要课后辅导
outcome-absent = 缺勤
outcome-right-or-unasked = 一次答对，或未被提问
status-late = 迟到
status-excused = 请假
status-unmarked = 未登记
status-off-site = 校外活动
status-arrived = { $time }到校
status-out = { $time }起离校
attempts = 作答{ $count }次
text-roll-call = 点名：{ $class }
text-present = 出勤：{ $count }人，共{ $total }人
text-study = 需要回家复习：{ $count }人，共{ $total }人
text-remedial = 需要课后辅导：{ $count }人，共{ $total }人
text-absent = 缺勤：{ $count }人，共{ $total }人
text-bare = { $name }
text-remarks = { $name }（{ $remarks }）
text-term = 学期：{ $first }至{ $last }，共{ $days }天
text-flagged = 预警：{ $count }人，共{ $pupils }人
text-watched = 另需留意：{ $count }
aside-title = 以下内容已排除，未计入任何数据：
aside-roll-call = { $class }的点名，原因是{ $place }处的标记
aside-class-file = 整个{ $file }（属于{ $class }）
aside-file = 整个{ $file }
aside-entry = { $place }处的记录
aside-incomplete = 因此，这份报告可能不完整。
list-absent = 缺勤，未说明原因
list-unmarked = 未登记
list-excused = 请假
list-late = 迟到
list-out = 已签退
list-off-site = 校外活动
list-remedial = 课后留校辅导
list-study = 回家复习
list-not-taken = 未点名
list-not-expected = 无需到校
total-received = 已交班级
total-expected = 应交班级
total-in-school = 到校学生
total-of = / { $total }
report-none = 没有点名记录
report-by-class = 各班情况
morning-title = 点名报告
morning-undated = 无日期
morning-attempts = （括号内为作答次数）
morning-nobody = 无。
morning-running = 连续{ $count }天
morning-running-at-least = 连续{ $count }天以上
morning-not-taken = <b>未点名：{ $classes }。</b>这些班级还没有人被登记为到校，其学生未计入任何数据。
morning-not-expected = 今天无需到校：{ $classes }。
question-of-day = 每日一题
term-title = 学期报告
term-by-day = 每日情况
term-right-first = 一次答对
practice-title = 练一练
after-school-came = 已到
after-school-nobody = 没有学生需要课后留校。
note-title = 带回家的便条
note-studies = 今天的题目你坚持到底，终于答对了，真棒！晚上再练几分钟，就能记得更牢。
note-stays = 今天的题目有点难，谢谢你的努力。放学后我们一起再看一看。请把这张便条带给家人看。
note-answers = 做完再对答案：
note-nobody = 没有学生需要带便条回家。
letters-title = 致家长的信
letters-nobody = 没有需要寄出的信。已离校的学生不寄信，最近没有缺勤的学生不寄缺勤信。
letter-dear = <b>{ $name }</b>（{ $class }）同学的家长：您好！
letter-missed = 最近有些日子没在学校见到{ $name }，我们很挂念，特此与您联系。
letter-news = 向您简单介绍一下{ $name }在校的情况。
letter-attendance = 根据学校记录，从{ $first }到{ $last }，{ $name }在<b>{ $days }天中到校{ $in_school }天</b>。
letter-dates-absent = <b>未到校：</b>{ $dates }
letter-dates-excused = <b>已请假：</b>{ $dates }
letter-dates-unmarked = <b>没有记录的日期：</b>{ $dates }
letter-dates-hard = <b>遇到困难的日期：</b>{ $dates }
letter-dates-late = <b>迟到：</b>{ $dates }
letter-dates-earlier = { $listed }，此前另有{ $count }天
letter-help-absence = 未能到校可能有各种原因。如果孩子上学有困难，或上述日期有误，请告诉我们。我们很愿意与您沟通，并帮助孩子补上功课。
letter-late = { $name } 最近经常迟到，错过了一天的开始。如果早上有困难，请告诉我们可以怎样帮忙。
letter-learning = 班里每天早上会做一道小题。{ $name }一直在努力尝试，最近有几道题觉得比较难。
letter-help-learning = 这是学习中的正常现象，也让我们知道该从哪里帮助孩子。在家练习几分钟就很有用，我们很乐意提供建议。
letter-closing = 感谢您的支持！
term-each-day = 每名学生的每日记录
term-legend = 空白：未点名。粗体：有预警。
term-thresholds = 记录满{ $days }天后，缺勤达到{ $persistent }%为经常缺勤，达到{ $severe }%为严重缺勤。请假也计入。最近{ $run }次或更多次点名均缺勤为连续缺勤。最近{ $window }次中辅导{ $remedial }次或以上为多次辅导。
term-needing-help = 需要帮助
term-incomplete = 有些记录被搁置，这些数字可能不完整。详见下一页。
term-by-week = 每周到校率
term-by-weekday = 按星期
term-this-year = 本学年
term-year-before = 上学年
term-by-topic = 各班各主题的一次答对率
term-all-topics = 所有主题
term-shades = 按被提问的学生计算。深色：低于 { $weak }%。最浅：{ $good }% 及以上。
term-continued = 表格在下一页继续。
term-more = 另有 { $count } 个
term-class-topic = { $class } 的{ $topic }（{ $percent }%）
term-class-share = { $class }（{ $percent }%）
term-teach-again = <b>需要再讲：</b>{ $topics }。
term-too-hard = 最近 { $days } 天低于 { $percent }% 的班级，<b>可尝试降低难度</b>：{ $classes }。
term-too-easy = 最近 { $days } 天高于 { $percent }% 的班级，<b>可尝试提高难度</b>：{ $classes }。
term-watch-rules = “最近”指学生的最后 20 天。缺勤增多：最近缺勤 4 天、分 3 次，且为此前比率的两倍。集中在同一天：某个星期几缺勤 5 次，且超过全部的一半。经常迟到：最近迟到 5 天。这三条是 homeroom 自定的规则。
term-after-school = 课后辅导
term-stayed = 应留下的人次：<b>{ $stayed }</b>。到场：<b>{ $came }</b>。缺席：{ $missed }。未记录：{ $unknown }。
term-next-time = 到场的学生再次遇到该主题时，<b>{ $asked } 人次中有 { $right } 人次</b>一次答对。这并不说明原因。
need-new = 需要帮助，最近未联系
need-contacted = 最近已联系家庭
need-better = 已好转：最近没有缺勤
need-left = 已离校
need-contacted-on = 已于{ $date }联系家庭。
flag-persistent-absence = 经常缺勤
flag-severe-absence = 严重缺勤
flag-absence-run = 连续缺勤
flag-repeated-remedial = 多次辅导
flag-line = { $label }：{ $figures }
flag-share = { $days }天中缺勤{ $absent }天（{ $percent }）
flag-run = 最近{ $count }次点名均缺勤
flag-remedial = 最近{ $window }次点名中辅导{ $count }次
flag-of-which = { $figures }，其中{ $kinds }
flag-excused = 请假{ $count }天
flag-unmarked = 未登记{ $count }天
flag-getting-worse = 缺勤增多
flag-same-weekday = 集中在同一天
flag-often-late = 经常迟到
watch-worse = 最近 { $days } 天缺勤 { $absent } 天，此前 { $before } 天缺勤 { $earlier } 天
watch-weekday = { $all } 次缺勤中有 { $count } 次在{ weekday }
watch-late = 最近 { $days } 天迟到 { $count } 天
pupil-title = 学生个人记录
pupil-warnings = 点名册中有{ $count }项需要核对。其中可能有其他学生的姓名，因此不在此打印。
register-from = 点名册，自{ $date }起
register-how = 每次作答写一个字母，答错写n，答对写y，如y、ny、nnnnn。也可以写：出勤（到校但未提问）、迟到、缺勤、请假或n/a（无需到校）。假日留空。
register-date-format = { "[$-804]yyyy-mm-dd ddd" }
register-marks = { "出勤,迟到,缺勤,请假" }

## Questions and puzzles

option-true = 正确
option-false = 错误
level-primary = 初级：7至11岁
level-middle = 中级：11至14岁
level-upper = 高级：14至17岁
column-question = 题目
column-answer = 答案
column-number = 题号
column-digit = 数字
column-sheet = 题单
column-password = 密码
question-unknown = 出题后题库或其设置已改动，因此不显示每日一题。
slide-rule = 你有 { $count } 次机会。
try-of-five = 第{ $number }次，共5次
reprint-class-level = { $class }单独使用的难度：{ $level }
slips-title = 题目纸条
cards-title = 答题卡
cards-fold = 沿虚线把这部分向后折
cards-number = { $card } 号卡
cards-how = 转动卡片，让你选的字母朝上。然后把卡片正对摄像头举正，手指不要挡住黑色部分。
key-for-staff = 仅供教师使用
questions-key = 每日一题：答案
questions-edits = 改动题库中的任何题目都会得到另一种编排。某天停课不影响其他日期的题目。打开学校文件夹后在页面上选定的题目，也会显示在点名和晨间报告中。
card-title = Wi-Fi密码
card-network = 网络：<b>{ $ssid }</b>
card-length = WPA路由器要求密码为8至63个字符，而这个密码有{ $count }个。
card-scan = 也可以用手机相机扫码连接。
card-qr = 用于连接网络的二维码
puzzle-title = Wi-Fi谜题
puzzle-title-for = { $ssid }的Wi-Fi谜题
puzzle-how = 每题选一个选项，把对应的数字填入该题的方格：
puzzles-key = Wi-Fi谜题：答案
puzzles-router = 请在每个密码生效的第一天设置路由器。发题单之前，请核对题单角上的校验码与此处一致。
puzzles-edits = 修改题目的措辞通常没有影响。以下改动<b>会改变密码</b>：增删或移动题目或选项，更改正确答案，修好被跳过的题目，或使两道题、两个选项相同。某个选项开始或不再指代其他选项时也会如此，例如改正“以上都对”中的笔误。有上述任何改动后，用reprint.toml重印会被拒绝。
reprint-title = 如何重印
reprint-how = 请保存题库和reprint.toml文件。把两者交给页面，或在它们所在的文件夹运行此命令。该文件包含以下设置：
reprint-from = 第一天是<b>{ $date }</b>。
reprint-secret = 密钥是<b>{ $secret }</b>
reprint-every = 每份谜题使用{ $every }天，每份{ $questions }题。
reprint-weekdays = 只计星期一至星期五。
reprint-all-days = 一周七天都计入。
reprint-closed = 停课日期：{ $closed }。
reprint-keep-order = 选项保持题库中的顺序。
reprint-hide-options = 不显示选项。
reprint-level = 题目由homeroom生成。{ $level }。
reprint-bank = 可用题目：{ $count }。重复：{ $repeated }。跳过：{ $skipped }。编排码是<b>{ $code }</b>。
reprint-planned = 这些来自学校的计划。请在学校文件夹中运行以下命令：
reprint-topics = 只出以下主题：{ $topics }。

## The circle

text-group = 小组 { $group }
text-nobody = 没有人写伤人的话
text-hurtful = { $writer }写了伤害{ $about }的话
text-untraced = 有人中途离开或换座位，无法确定留言人：{ $names }
text-hold = { $about }的留言纸暂不发还，原因是第{ $position }条留言
cell-word-none = 无
cell-word-left = 离开
cell-word-bottom-up = 从下往上
cell-word-top-down = 从上往下
aside-circle = { $file }中的小组{ $group }
hurt-again = 不止一次受到伤害的学生
hurt-again-line = { $name }：{ $circles }
hurt-again-occasion = { $date }，小组{ $group }：{ $count }条留言
circle-title = 围圈留言
circle-size = { $count }人
circle-seat = { $seat }号座位
circle-code = 校验码 { $code }
ring-label = 圆圈俯视图，座位按顺时针编号
plan-kicker = 教师页
plan-title = 小组{ $group }：{ $count }人座位图
plan-ring = 俯视图，所有人面向圆心。每个箭头都指向学生的左手边。
plan-steps = 步骤
plan-seat = 让学生按此顺序面向圆心坐好，下一号座位在每人的左手边。把各自的留言纸发给本人。
plan-pass = <b>动笔之前，</b>所有人同时向左传：1号座位传给2号座位，{ $last }号座位传给1号座位。谁都不在自己的纸上写。
plan-write = 每人在最下面的空格里写，把它向后折起，再传下去。什么都不写的学生也要折起一格。
plan-collect = 第1格写完后收回留言纸。<b>请先于学生阅读。</b>
plan-tally = 在记录表的“{ column-hurtful }”列填写全部{ $count }个座位：写上令您担心的留言编号，如<b>3 7</b>，或写<b>{ cell-word-none }</b>。
plan-left = 如有学生缺席，请在开始前重新打印。<b>如有人中途离开、加入或换座位，</b>请在记录表中写<b>{ cell-word-left }</b>，不要删除任何一行。这时将无法确定留言人。
child-for = 写给{ $name }
child-kicker = 同学们送给你的暖心话
child-pass-first = <b>先把这张纸传给你左手边的同学。千万不要在自己的纸上写。</b>
child-how = 每收到一张纸，就在最下面的空格里写一句友善的话，沿虚线向后折起，再向左传。
child-start = 从这里开始
follow-up-title = 围圈留言跟进报告
follow-up-confidential = 保密：仅供教师本人查看
follow-up-hold-title = 暂不发还的留言纸和需要关心的学生
follow-up-hold = 有{ $count }张留言纸请暂不发还。别人可能已经看到上面的话，请找个安静的时机与这里列出的每个学生谈一谈。
follow-up-positions = 伤人的留言（从上往下编号）
follow-up-kind = 没有留言被标为伤人。
follow-up-all-kind = 没有留言被标为伤人。所有留言纸都可以发还本人。
follow-up-caution = 本报告假定留言纸是逐座依次传递的。只要换过座位或漏传一次，这些姓名就会出错：<b>找任何人谈话之前，请先核对笔迹。</b>
follow-up-bottom-up = 学生是<b>从纸的底部往上</b>写的（{ cell-word-bottom-up }）。因此第1条留言来自从主人起逆着传递方向数的第1个座位，第2条来自第2个座位，依此类推。
follow-up-top-down = 学生是<b>从纸的顶部往下</b>写的（{ cell-word-top-down }）。因此第1条留言来自从主人起顺着传递方向数的第1个座位，第2条来自第2个座位，依此类推。
follow-up-ring = 细箭头表示传递方向。粗箭头从留言人的座位指向留言纸的主人。
follow-up-writer = 推测的留言人
follow-up-working = 推算过程
follow-up-check-code = 请核对上面的校验码与留言纸上的一致。
follow-up-check-seats = 请核对这些就是座位图上的全部座位。
trace-before = 给{ $about }的第{ $position }条留言：从{ $seat }号座位起，逆着传递方向数{ $position }个座位
trace-after = 给{ $about }的第{ $position }条留言：从{ $seat }号座位起，顺着传递方向数{ $position }个座位

history-entry = { $when }  { $by }：{ $what }  [{ $id }]
history-undone = { $kind }（已撤销）
history-roll = 点名
history-office = 办公室记录
history-roster = 名册变更
history-settings = 设置变更
history-undo = 撤销{ $id }
history-backup = 备份
history-questions = 题目计划
history-puzzles = 谜题计划
history-circle = 围圈留言
history-cards = 已打印答题卡

topic-adding = 加减
topic-multiplying = 乘除
topic-place-value = 数位
topic-order = 运算顺序
topic-negatives = 负数
topic-fractions = 分数
topic-decimals = 小数
topic-percentages = 百分数
topic-powers = 乘方
topic-equations = 方程

### Simplified Chinese. Written by a language model, and not reviewed.
###
### Glossary
### Class: staff 管理员, member 成员, team 队伍, season 赛季, points 积分, credit 平时分, score 得分,
###   student id 学生 ID, link 绑定, class list 班级名单, leaderboard 排行榜, staff log 管理日志, quiz 测验.
### War: war 大战, creature 生物, roster 名册, move 步, fall 倒下, kill 击杀, gear 装备, wand 魔杖,
###   shield 盾牌, dragon 龙, elf 精灵, genie 灯神, goblin 哥布林, arena 竞技场, its round 轮.
### Pets: pet 宠物, active pet 出战宠物, species 物种, adopt 领养, release 放生, hunt 狩猎, energy 体力,
###   wild battle 野外战斗, duel 对决, line-up duel 阵容对决, bout 场, turn or round 回合, level 级,
###   evolve 进化, element 元素 (火, 水, 风, 土), attack damage 攻击力, XP value XP 价值. HP and XP stay.
### Mah Jong: tile 牌, board 牌局, deal 牌局编号, layout 布局, match 配对, free 可取, rank 点数.
### Java: inherit 继承, override 重写, cast 强制转换, declared type 声明类型, parent class 父类,
###   subclass 子类, constructor 构造方法, abstract class 抽象类.
### Discord: role 身份组, thread 子区, channel 频道, server 服务器, bot 机器人.
### Style: 你, full-width punctuation, and a space between Chinese and Latin letters or digits.
### Keep a paragraph on one line, because a continued line is shown as a line break.

only-in-servers = Menagerie 需要在服务器里玩。
outdated-command = 这个命令已过时。请查看 /help。
outdated-button = 这个按钮已过时。请查看 /help。
button-not-yours = 只有使用命令的人才能按这个按钮。想自己玩，请查看 /help。
too-fast = 操作太快了，请慢一点。
try-again-at = 请在 { $time }（{ $wait }）再试。
handler-failed = 抱歉，我们这边出错了，没有做任何更改。请稍后再试。

files-refused = ⚠️ Discord 没有接受这条回复的文件或图片，可能是它限制了本服务器的上传。
reply-unshowable = 操作成功，但回复无法显示。你的游戏不受影响，请继续玩。
reply-below = 操作成功，回复在下方。
modal-not-opened = 表单暂时无法打开，请再试一次。
not-announced = ⚠️ 操作成功，但机器人无法在 { $channels } 发布通知。请自行通知全班，或允许机器人在那里发送消息和嵌入链接。
not-announced-in-forum = ⚠️ 操作成功，但论坛频道不能直接发布通知。请自行在 { $channels } 通知全班。

list-more = 另外 { $count } 个
page-of = 第 { $number } 页，共 { $count } 页
pager-first = 首页
pager-previous = 上一页
pager-next = 下一页
pager-last = 末页

field-missing = 缺少 { $field }。
field-too-long = { $field } 的值 { $typed } 有 { $length } 个字符，最多只能有 { $limit } 个。
field-far-too-long = { $field } 的值 { $typed } 太长，最多只能有 { $limit } 个字符。
field-ambiguous = { $field } 的值 { $typed } 有两种理解。请只写数字，例如 { $digits }。
field-not-whole = { $field } 的值 { $typed } 不是 { $low } 到 { $high } 之间的整数。
name-fits-several = 有多个名字符合 { $typed }。请指明是哪一个：{ $choices }。
name-another = 其他
did-you-mean = 你是指 { $guess } 吗？
cause-then-advice = { $cause }{ $advice }

file-too-large = 这个文件超过了 1 MB。请只把表格本身保存为 .csv。
file-not-downloaded = 没能从 Discord 完整收到这个文件。请重新上传。
file-unpacks-too-large = 这个工作簿解压后超过 { $limit } MB。请把需要的那张工作表保存为 .csv。
file-too-many-sheets = 这个工作簿的工作表超过 { $limit } 张。请把需要的那张保存为 .csv。
file-too-many-rows = 这个文件的行数太多，最多只能有 { $limit } 行。
file-no-rows = 这个文件没有数据。请每行写一条，格式如下：{ $columns }。
unreadable-not-a-table = 这个文件不是表格。请保存为 .csv、.tsv、.txt 或 .xlsx。
unreadable-not-a-workbook = 这个文件不是可读取的 .xlsx 工作簿。请重新保存为 .xlsx 或 .csv。
unreadable-far-cells = 这个工作簿里有远离表格的单元格。请把需要的那张工作表保存为 .csv。
unreadable-too-costly = 读取这个文件需要太多时间或内存。请只把表格本身保存为 .csv。
unreadable-busy = 现在正在读取的文件太多。请过一分钟再试。

file-not-imported = 没有导入任何内容
file-line = 第 { $line } 行：{ $problem }
file-more-problems = ……还有 { $count } 行，全部列在附件中。
file-try-again = 请改正文件，然后重新导入。
file-no-header = 没有表头时，各列依次是 { $columns }。
file-open-quote = 这里的引号没有闭合。
file-too-wide = 这一行的值超过 { $limit } 个。请删除不需要的列。
header-column-twice = 表头里有两个 { $column } 列。
header-column-missing = 表头里没有 { $column } 列。必须有的列是 { $columns }。
row-not-a-title = { $text } 看起来是一行数据，不是标题。请按其他行的格式写好并和它们放在一起，或者删掉。
row-one-value = 这一行只有一个值。请用英文逗号分隔 { $columns }。
row-wider-than-header = 这一行有 { $width } 个值，但表头只列出了 { $columns }。请给含逗号的值加上英文引号，或在表头写出每一列的名称。
row-spare-values = 这一行的值太多。请每个名字另起一行，或加上表头，写出每一列的名称。
row-split-number = “{ $first },{ $second }”是两个值。如果它是一个值，请写成 { $first }{ $second }。
row-name-twice = { $name } 已在第 { $line } 行出现过。

### 简体中文。本文件由 AI 模型翻译。
### Simplified Chinese. This file was translated by an AI model.
###
### shape = 图形
### tile = 砖
### wall = 墙
### area = 场地
### launch = 发射
### miss = 失误
### rotate = 旋转
### flip = 翻转
### accelerate = 加速
### dash = 冲刺
### pattern = 图案
### tick = 节拍
### stage = 关卡
### replay = 回放
### top ten = 前十名
### bot = 机器人
### pad = 手柄
### piece = 积木
### block = 方块
### relay = 中继服务器
### column = 列
### row = 行
### par = 标准分
### platform = 平台

## The language itself

language-name = 简体中文
date = { $year }年{ $month }月{ $day }日
language-title = 语言
language-of-system = 自动
language-remark = 译文由 AI 模型生成。修正方法请见手册。

## Access

access-title = 无障碍
option-text-size = 文字大小
option-high-contrast = 高对比度
option-game-speed = 游戏速度
assist-remark = 减速的游戏不计入前十名，关卡中也只能获得第一颗星。
hud-slowed = 已减速
rank-slowed = 已减速：不计入前十名
stage-slowed = 减速时只能获得第一颗星。

## What a screen reader says

spoken-less = { $setting }：调低
spoken-more = { $setting }：调高
spoken-timeline = 回放进度
spoken-qr-code = 链接的二维码
spoken-plot = 本局得分走势图
spoken-locked = { $name }，未解锁
spoken-star-earned = 已获得星星
spoken-star-not-earned = 未获得星星
spoken-menu = 菜单
spoken-walls = 砌成{ $walls }面墙。
spoken-missed = { $side ->
    [left] 左侧失误。
   *[right] 右侧失误。
}
spoken-cleared = 消除{ $rows }行。
spoken-score = 得分：{ $score }。
spoken-pile-high = 快堆到顶了！

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = 加载中
page-no-webassembly = Walris 需要 WebAssembly，但此浏览器不支持或已将其关闭。
page-no-webgl = Walris 需要 WebGL 2，但此浏览器不支持或已将其关闭。
page-not-loaded = 无法加载 Walris，请检查网络连接并刷新页面。
page-stopped = Walris 已停止运行。刷新页面即可继续游戏。
page-turn = 请将手机横过来玩。

## Walris

walris-summary = 砌成{ $walls }面墙，得{ $score }分。
button-leave = 离开
lesson-heading = { $number }/{ $count }：{ $title }
button-finish = 完成
button-next = 继续
button-try-again = 再试一次
button-go = 开始
lesson-partner = 机器人做搭档
lesson-keys-each = 左侧 { $left }，右侧 { $right }
lesson-keys-focus = { $keys }（按 { $pass } 切换图形）
lesson-steer = 移动
lesson-steer-task = 让两个图形各自停在己方半场的砖上。上下移动：{ $keys }。
lesson-steer-praise = 很好！轮廓线总会标出图形将要停下的位置。
lesson-collide = 相撞
lesson-collide-task = 空场地里无处可停。让两个图形在最上面一行相撞：{ $keys }。
lesson-collide-praise = 很好！每一局都从相撞开始。
lesson-wall = 砌一面墙
lesson-wall-task = 填满一列就是一面墙。把长条竖起来填进空缺。旋转：{ $keys }。
lesson-wall-praise = 很好！墙会得分并消失，外侧的砖随之向内滑动。
lesson-flip = 翻转
lesson-flip-task = 翻转会让图形前后对调。翻转图形，填进空缺：{ $keys }。
lesson-flip-praise = 很好！旋转加上翻转，大多数空缺都能填上。
lesson-late = 见缝插针
lesson-late-task = 每个空缺前都挡着一块砖。先飞过它，再向下移：{ $keys }。
lesson-late-praise = 很好！图形在停下之前一直都能操控。
lesson-speed = 越快分越高
lesson-speed-task = 每块砖的得分就是它停下时的速度。拿到60分：按住 { $keys }。
lesson-speed-praise = 很好！先瞄准，再加速：全速砌的墙，得分是慢速的十倍。
lesson-miss = 失误要扣分
lesson-miss-task = 就这一次，让图形飞出去：{ $keys }。留意警告。
lesson-miss-praise = 失误会扣分：速度 × 砖数。
lesson-lose = 怎样算输
lesson-lose-task = 就这一次，什么都别按。看着砖一直堆到新图形的起点。
lesson-lose-praise = 这样就输了：打叉的砖挡住了发射。尽量把砖堆在中间。
lesson-win = 轮到你了
lesson-win-task = 现在换成真正的图形。合力砌成三面墙。
lesson-win-praise = 三面墙！你已经出师了，去玩吧。
walris-share = { $walls }面墙  ·  { $misses }次失误  ·  速度{ $speed }
walris-mode-and-speed = { $mode }，速度{ $speed }
starting-speed = 初始速度：{ $speed }
action-dash = 冲刺
legend-move = 移动
hud-best = 最高
hud-time = 时间
hud-time-left = 剩余时间
highlight-perfect = 完美！
highlight-new-best = 新纪录！
highlight-walls = { $walls ->
    [2] 双消！
    [3] 三消！
   *[other] { $walls }面墙！
}
sign-shape = 前方的线填满就前进一格。尾迹表示速度。
sign-ghost = 不按任何键时，图形将停下的位置。
sign-tiles = 砖的颜色表示是谁放的。越亮得分越高。
sign-speed = 图形的速度，从1到10，也就是它每块砖的得分。
sign-dots = 一列中最后的空缺。填上就成墙。
sign-meter = 每列下方：这一列填了多少。
sign-next = 下一个图形。另一个图形太近时会显示“等待中”。
sign-centre = 中线。墙消失后，砖会朝这里滑动。
sign-miss = 红色轨道：这个图形将飞出场地并扣分。
sign-launch = 红色边缘：砖已逼近图形的起点。
sign-crosses = 导致游戏结束的那次发射，以及挡住它的砖。
sign-hint = 开启提示后：机器人会把你的图形放在哪里。
bot-pace = 节奏
pace-sharing = 配合
pace-relaxed = 悠闲
pace-steady = 稳健
pace-flat-out = 全力
bot-hints = 提示
walris-title = Walris
walris-invitation = 合力填满一列即可得分。
walris-term-wall = 墙
walris-term-wall-meaning = 填满的一列。其中每块砖按停下时的速度得分。
walris-term-miss = 失误
walris-term-miss-meaning = 图形飞出场地，按速度 × 砖数扣分。
walris-term-game-over-meaning = 新图形的起点被砖占住时。
walris-time-is-up = 时间到
walris-blocked = { $side ->
    [left] 左侧发射点被砖堵住了。
   *[right] 右侧发射点被砖堵住了。
}
button-tutorial = 教程
button-demo = 演示
mode-marathon = 马拉松
mode-three-minutes = 三分钟
mode-classic = 经典
mode-marathon-meaning = 每五面墙提速一次。
mode-three-minutes-meaning = 在限时内尽量多得分。
mode-classic-meaning = 节奏由你掌握。
action-accelerate = 加速
action-up = 上
action-down = 下
action-rotate = 旋转
action-flip = 翻转
action-launch-speed = 发射速度
action-demo = 演示
preset-default = 默认
preset-arrows = 方向键
preset-numeric-pad = 小键盘
preset-azerty = AZERTY
hud-launch-warning = 砖已逼近发射点！
hud-bot = 机器人
legend-new-game = 新游戏
legend-back-to-game = 返回游戏
legend-other-shape = 切换图形
hud-demo = 演示
hud-score = 得分
hud-walls = 墙数
hud-launch-speed = 发射速度
hud-speed = 速度
hud-waiting = 等待中
hud-next = 下一个
hud-will-miss = { $side ->
    [left] 左侧将失误：–{ $cost }
   *[right] 右侧将失误：–{ $cost }
}

## The panels around every game

top-ten = 前十名
button-close = 关闭
game-over = 游戏结束
action-pause = 暂停
action-help = 帮助
action-restart = 重新开始
notice-default-keys = 已改用默认按键。settings.ron：{ $reason }
score-lost = 此成绩未能保存：{ $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = 焦点模式：任一组按键都操控高亮的图形，按 { $key } 切换焦点。
button-save = 保存
your-name = 你的名字
button-skip = 跳过
controls-keys = 按键
controls-pads = 手柄
controls-handling = 手感
press-new-key = { $side ->
    [left] 请按下左侧“{ $action }”的新按键。按 Esc 取消。
    [right] 请按下右侧“{ $action }”的新按键。按 Esc 取消。
   *[both] 请按下“{ $action }”的新按键。按 Esc 取消。
}
press-new-button = { $side ->
    [left] 请按下左侧“{ $action }”的新按钮。按 Esc 取消。
    [right] 请按下右侧“{ $action }”的新按钮。按 Esc 取消。
   *[both] 请按下“{ $action }”的新按钮。按 Esc 取消。
}
controls-keys-advice = 同时按住多个键来测试。没有亮起的键说明键盘没能识别。
controls-pads-advice = 按任意按钮加入一侧。摇杆与十字键作用相同。
controls-focus-advice = 焦点模式下，一组按键可操控任一图形。按 Tab 或 LB 切换焦点。
controls-handling-advice = 这些设置适用于所有游戏。
controls-presets = 预设
controls-held-now = 当前按下
seat-keyboard = { $side ->
    [left] 左：键盘
   *[right] 右：键盘
}
seat-pad = { $side ->
    [left] 左：手柄
   *[right] 右：手柄
}
seat-unplugged = { $side ->
    [left] 左：已断开
   *[right] 右：已断开
}
seat-leave = 离开
button-swap-sides = 左右互换
button-reset-buttons = 恢复默认
repeat-delay = 按住多久后开始连发
repeat-interval = 连发间隔
milliseconds = { $ms }毫秒
steering-own-keys = 各用一组按键
steering-focus-mode = 焦点模式
steering = 操控方式
choice-off = 关
choice-on = 开
rumble = 振动
notice-not-saved = 未能保存。{ $file }：{ $reason }
notice-no-saved-game = 没有可继续的游戏。{ $file }：{ $reason }
notice-no-replay = 没有回放。{ $file }：{ $reason }
notice-scores-left-out = 已略过部分成绩。{ $file }：{ $reason }
notice-default-settings = 已改用默认设置。{ $file }：{ $reason }
both-heading = 共用
seat-person = 玩家
seat-bot = 机器人
bot-remark = 与机器人一起玩的成绩有单独的前十名。
loading-title = 加载中
percent = { $percent }%
button-cancel = 取消
top-ten-best = 最佳
top-ten-recent = 最近
players-people = 真人
players-with-bot = 人机合作
players-bots = 机器人
top-ten-new = 新
button-watch = 看回放
option-sound = 音效
option-music = 音乐
option-mute = 静音
option-colour-blind = 色盲模式
option-speed-digits = 显示速度值
option-reduced-motion = 减少动态效果
option-full-screen = 全屏
key-cannot-be-bound = 无法绑定该按键。
demo-paused = 演示已暂停
button-resume = 继续
demo-over = 演示结束
button-back-to-game = 返回游戏
button-new-game = 新游戏
button-play = 开始
button-play-replay = 播放
button-continue = 继续游戏
taken-over-remark = 接手自回放：不计入前十名。
button-restart = 重新开始
paused-title = 已暂停
button-claim-score = 保存{ $score }分
help-title = 帮助
bot-title = 机器人
options-title = 选项
controls-title = 操作
button-save-again = 再次保存
button-take-over = 从这里接手
replay-title = 回放
replay-position = { $position } / { $length }
button-pause = 暂停
button-to-start = 从头
button-jump-back = –{ $seconds }秒
button-step = 单步
button-jump-ahead = +{ $seconds }秒
replay-speed-name = 回放速度
replay-speed = { $factor }×
button-end-game = 结束本局
end-game-title = 要结束本局吗？
end-game-remark = 得分仍然有效。
button-keep-game = 再玩会儿
button-confirm-end = 结束
button-play-together = 双人合作
button-play-with-bot = 人机合作
front-door-starts = 按 { $key } 开始
front-door-starts-this = 按 { $key } 开始：{ $game }
newcomer-hint = 第一次玩？
modes-title = 模式
settings-title = 设置
players-title = 玩家
players-pad-advice = 按手柄任意按钮加入
device-keyboard = 键盘
device-pad = 手柄
device-touch = 触屏
gesture-tap = 轻点
gesture-drag-up = 向上拖
gesture-drag-down = 向下拖
gesture-drag-left = 向左拖
gesture-drag-right = 向右拖
gesture-flick-inward = 向内快滑
gesture-pull-down = 下拉
gesture-button = “{ $action }”按钮
seat-change = 更改
button-start = 开始
button-again = 再来一局
button-menu = 菜单
button-skip-score = 不记录
button-keep-score = 记录成绩
results-points = { $score }分
rank-best = 第1名：新纪录！
rank-place = 排名第{ $place }
plot-turn = 第{ $turn }回合
share-built = 贡献{ $percent }%
rank-none = 未进前十名
rank-below-zero = 低于零分
rank-no-points = 没有得分
share-pieces = { $pieces }块积木
side-name = { $side ->
    [left] 左侧玩家：请输入名字
   *[right] 右侧玩家：请输入名字
}
key-done = 完成
help-keys = 按键
help-signs = 图示
option-window = 窗口化
option-plain-effects = 简化特效

## Keys and pads

binding-taken = { $side ->
    [left] { $key } 已用于左侧“{ $action }”。
    [right] { $key } 已用于右侧“{ $action }”。
   *[both] { $key } 已用于“{ $action }”。
}
binding-taken-by-focus = { $key } 已用于切换焦点。
key-tab = Tab
key-grave = 反引号
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = 空格
key-enter = Enter
key-backspace = 退格
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-erase = 删除
key-page-up = Pg Up
key-page-down = Pg Down
key-left-shift = 左Shift
key-right-shift = 右Shift
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] 左侧手柄已断开。
   *[right] 右侧手柄已断开。
}
pad-seated = { $side ->
    [left] 手柄已加入左侧。
   *[right] 手柄已加入右侧。
}
saved-key-unknown = { $id } 的按键“{ $word }”不存在
saved-key-twice = { $first } 与 { $second } 的按键相同
setting-out-of-range = 读到{ $found }；应为{ $least }到{ $most }

## Widgets

side-heading = { $side ->
    [left] 左侧
   *[right] 右侧
}
switch-on = 开
switch-off = 关
button-quit = 退出

## Cooperate

cooperate-topped-out = { $side ->
    [left] 左侧已触顶
   *[right] 右侧已触顶
}
cooperate-rescue = 消除标记的{ $rows }行。
cooperate-no-rescue = 已无法救援。
cooperate-no-rescue-advice = 继续玩，或按 { $key } 结束。
cooperate-rescue-possible = 搭档可以救你。
cooperate-option-top-out-meaning = 一人触顶，双方都结束。
cooperate-sign-ghost = 积木将落下的位置。
cooperate-sign-half = 填满的半行会发光，圆点标出搭档要填的格子。
cooperate-sign-next = 接下来的积木和暂存的积木。每种都有自己的徽记。
cooperate-sign-crosses = 填满这些格子，救回触顶的搭档。
cooperate-level-reached = 等级{ $level }
cooperate-rescued = 救援成功！
cooperate-together = 默契！  { $points }
hud-hold = 暂存
cooperate-title = Cooperate
cooperate-pitch = 两半都填满，整行才消除。
cooperate-term-row = 行
cooperate-term-row-meaning = 两半都填满才会消除。先填满的一半会发光。
cooperate-term-together = 默契
cooperate-term-together-meaning = 在一秒内先后填满一行的两半，可获得奖励。
cooperate-term-top-out = 触顶
cooperate-term-top-out-meaning = 你的积木没地方放了。搭档下次消行也许能救你。
cooperate-summary = 消除{ $rows }行，得{ $score }分。
action-move-left = 左移
action-move-right = 右移
action-soft-drop = 软降
action-hard-drop = 硬降
action-turn-left = 左转
action-turn-right = 右转
action-hold = 暂存
cooperate-option-top-out = 一损俱损
hud-level = 等级
hud-rows = 行数
cooperate-next-level = 再消{ $rows }行升至{ $level }级
cooperate-combo = 连消 × { $combo }

## DreamKatz

spell-freeze = 冻结
spell-new-block = 更换方块
spell-move-up = 上移
spell-shorten-block = 缩短方块
spell-lengthen-block = 加长方块
spell-cut-line = 切除底行
spell-cut-upper-half = 切除上半
spell-vertical-compress = 纵向压缩
spell-horizontal-compress = 横向压缩
spell-freeze-meaning = { $name }：让一切停止，直到你再按一次。
spell-new-block-meaning = { $name }：把当前方块换成下一个。
spell-move-up-meaning = { $name }：把方块抬高一行。
spell-shorten-block-meaning = { $name }：让长条减少一格。
spell-lengthen-block-meaning = { $name }：让长条增加一格。
spell-cut-line-meaning = { $name }：消除最底下一行，奖励照常。
spell-cut-upper-half-meaning = { $name }：摧毁堆在上半部分的方块。
spell-vertical-compress-meaning = { $name }：把方块堆向下压紧。
spell-horizontal-compress-meaning = { $name }：把方块堆向左压紧。
dreamkatz-sign-ghost = 方块将落下的位置。
dreamkatz-sign-top-row = 最顶行。方块堆到这里，游戏就结束。
dreamkatz-arcade = 街机
dreamkatz-arcade-meaning = 三项附加规则全开，魔力更多，有单独的前十名。
dreamkatz-option-rising-rate-meaning = 消行越多，方块落得越快。
dreamkatz-option-shapes-meaning = 有些方块不是长条。
dreamkatz-option-rotation-meaning = 方块可以旋转。
dreamkatz-share = { $blocks }个方块  ·  { $spells }次法术
dreamkatz-faster = 提速
spell-thaws = 再按一次解冻
spell-ready = { $cost }魔力  ·  可用
spell-frozen = { $cost }魔力  ·  冻结中
spell-invalid = { $cost }魔力  ·  暂不可用
spell-cost = { $cost }魔力
dreamkatz-title = DreamKatz
dreamkatz-pitch = 消行攒魔力，施放法术。
dreamkatz-term-line = 行
dreamkatz-term-line-meaning = 填满一行即消除，获得100分和10点魔力（街机模式为25点）。
dreamkatz-term-spell = 法术
dreamkatz-term-spell-meaning = 消耗魔力。无法施放时不会生效，也不消耗魔力。
dreamkatz-term-game-over-meaning = 方块堆碰到最顶行时。
dreamkatz-summary = 消除{ $lines }行，得{ $score }分。
action-fall-fast = 快速下落
dreamkatz-option-rising-rate = 逐渐提速
dreamkatz-option-shapes = 异形
dreamkatz-option-rotation = 旋转
hud-lines = 行数
hud-mana = 魔力
hud-faster-in = 距提速

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = 回合制：踩蛋，挖洞灭怪。
wrung-window-save-and-stop = 保存并退出
wrung-window-leaving-saves = 离开时会保存游戏。
wrung-window-instructions-button = 玩法说明
wrung-window-dig = 挖
wrung-window-fill = 填
wrung-window-wait = 等待
wrung-window-wait-long = 持续等待
wrung-window-run = 跑
wrung-window-eaten = 在第{ $round }轮被吃掉了。
wrung-window-menu = 菜单
wrung-window-back = 返回
wrung-window-arrows = 方向键
wrung-window-move = 移动
wrung-window-instructions = 玩法说明
wrung-window-go-on = 继续
wrung-window-next-page = 下一页
wrung-window-close = 关闭
wrung-window-resume = 继续
wrung-window-older-save = 较早的存档
wrung-window-play-on = 接着玩
wrung-window-retry = 重试
wrung-window-quit-unsaved = 不保存退出

## The program

walris-pitch = 图形两边来，合力砌成墙。
files-location = 你的文件位于 { $folder }
screen-saver-reason = 游戏正在进行
menu-title = 选择游戏
menu-best = 最高：{ $score }
menu-best-with-bot = 人机合作：{ $score }
menu-no-score = 暂无成绩
menu-remark = 中途离开的游戏会自动保存，之后可以继续。
button-back = 返回
button-save-as-demo = 存为演示
notice-demo-saved = 已保存为 demo.txt。
bad-files-title = 有{ $files }个文件需要修正
bad-files-more = 另有{ $count }项，已列在终端中。
bad-files-more-in-browser = 另有{ $count }项，已列在浏览器控制台中。
bad-files-remark-in-browser = 未做任何更改。可在设置的“文件”中替换它们或恢复默认。
bad-files-remark = 未做任何更改。你的文件位于 { $folder }
button-reload = 重新加载
button-play-with-default = 用默认设置开始
replay-unknown-game = 其游戏为“{ $found }”；应为 walris、cooperate 或 dreamkatz

## Stages

stages-title = 关卡
stages-remark = 每次过关可解锁后面两个关卡。
mode-stage = 关卡
world-name = { $world ->
    [1] 古老遗迹
    [2] 鱼儿湾
    [3] 奇异冰原
    [4] 狭窄水道
   *[5] 风暴之海
}
stars-count = { $stars }颗星
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = 救出所有的鱼
goal-walls = 砌成{ $walls }面墙
goal-score = 获得{ $score }分
feat-no-miss = 零失误
feat-shapes = 最多使用{ $most }个图形
feat-time = 在{ $time }内过关
feat-walls-at-once = 同时砌成{ $walls }面墙
feat-catches = 空中对接{ $count }次
feat-pushes = 用滑动的砖推图形{ $count }次
feat-shared-walls = 合砌{ $walls }面墙
limit-shapes = 每人{ $shapes }个图形
limit-time = 限时：{ $time }
progress-fish = 救出的鱼：{ $reached }/{ $needed }。
progress-walls = 墙数：{ $reached }/{ $needed }。
progress-score = 得分：{ $reached }/{ $needed }。
stage-blocked = { $side ->
    [left] 左侧发射点被堵住了
   *[right] 右侧发射点被堵住了
}
stage-out-of-shapes = 图形用完了
stage-won = { $name } 过关！
journey-won = 风暴平息了。你已穿越全部五个世界！
stage-result = { $time }  ·  { $shapes }个图形  ·  { $score }分
stage-earned-earlier = 此前已获得
stage-one-star-only = 用过撤销或回放后，本次只能获得第一颗星。
stage-won-by-bots = 两侧都由机器人操控，因此不记录星星。
seat-of-person = { $side ->
    [left] 左：玩家
   *[right] 右：玩家
}
seat-of-bot = { $side ->
    [left] 左：机器人
   *[right] 右：机器人
}
button-map = 地图
button-retry = 重试
button-undo = 撤销
button-solution = 查看解法
own-stages-title = 自制关卡
own-stages-bad = { $files }个待修正
own-stages-remark-in-browser = 把自制的 .ron 文件拖到页面上，或从设置的“文件”中载入。编写方法见手册的关卡一页。
own-stages-remark = 把自制的 .ron 文件放进 { $folder }。编写方法见手册的关卡一页。
page-of = 第{ $page }/{ $pages }页
notice-no-progress = 无法显示以往的星星和连续天数。{ $file }：{ $reason }
hud-fish = 鱼
hud-win-within = 目标时间
hud-misses = 失误
hud-shapes = 图形
hud-at-once = 同时
hud-catches = 对接
hud-pushes = 推动
hud-shared = 合砌
hud-shapes-left = 剩{ $count }个

## Duet

mode-duet = 二重奏
mode-duet-meaning = 马拉松玩法，合力砌墙有加分。
walris-term-duet-meaning = 两人合砌的墙得分更高，还能积攒能量。能量满时可救你们一次。
hud-meter = 能量
hud-rescue-ready = 救援就绪
highlight-shared = 合砌 ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] 双消 ×2
    [3] 三消 ×3
   *[other] { $walls }面墙 ×{ $walls }
}
highlight-rescue = 得救了！
duet-result = 配合共赢得{ $points }分：合砌{ $walls }面墙得{ $shared }分，多消得{ $multiples }分。{ $rescues ->
    [0] 未用救援。
   *[other] 救援{ $rescues }次。
}

## The daily game

daily-button = 每日挑战
daily-title = 每日挑战：{ $date }
daily-remark = { $weekday ->
   *[0] 三分钟二重奏，使用最初的四种图形。
    [1] 三分钟二重奏，使用零碎的小图形。
    [2] 三分钟二重奏，使用全部五种四砖图形。
    [3] 三分钟二重奏，使用长木板。
    [4] 三分钟二重奏，使用拐角图形。
    [5] 三分钟二重奏，使用大石头。
    [6] 三分钟二重奏，使用奇形怪状的图形。
}
daily-other-day = 只有今天的挑战才计入连续天数。
daily-par = 标准分：{ $par }
daily-par-unknown = 标准分：…
daily-streak = { $days ->
    [0] 暂无连续记录
   *[other] 已连续{ $days }天
}
daily-streak-hint = 连续{ $days }天
daily-par-reached = 达到标准分！
daily-part-of-par = 标准分的{ $percent }%
daily-not-kept = 未记录
hud-par = 标准分
button-calendar = 日历
button-watch-best = 观看最佳
button-copy-result = 复制成绩
calendar-month = { $year }年{ $month }月
calendar-weekday = { $weekday ->
   *[0] 周一
    [1] 周二
    [2] 周三
    [3] 周四
    [4] 周五
    [5] 周六
    [6] 周日
}
calendar-played-late = ({ $score })
copy-title = Walris 每日挑战 { $date }
copy-title-with-bot = Walris 每日挑战 { $date }，与机器人搭档
copy-score = { $score }分：达到标准分{ $par }的{ $percent }%
copy-walls = { $walls }面墙，其中合砌{ $shared }面
notice-copied = 已复制，可粘贴到任何地方。
notice-not-copied = 未能复制：{ $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = 小心空隙
stage-1-1-idea = 上下移动图形，把它送进空缺。从上到下填满的一列就是墙。
stage-1-2 = 倒下的石柱
stage-1-2-idea = 石柱是躺着飞来的。先旋转让它立起来，再找它的空缺。
stage-1-3 = 最后一根梁
stage-1-3-idea = 只要长梁最后一个到，就能一举完成整座塔。
stage-1-4 = 镜中世界
stage-1-4-idea = 每个钩子都朝反了。翻转一下，就能同时砌成两面墙。
stage-1-5 = 一鸣惊人
stage-1-5-idea = 砖的得分就是它停下时的速度。先对准，再加速。
stage-1-6 = 两条隧道
stage-1-6-idea = 每条隧道只朝一个人敞开。两人都填好自己那部分，墙才会消失。
stage-1-7 = 握手
stage-1-7-idea = 除了彼此，无处可停。让两个图形在半空中拼到一起。
stage-1-8 = 渔夫小屋
stage-1-8-idea = 这里没有现成的位置。让小屋你这一侧保持平整，别把空缺封在里面。
stage-2-1 = 两条小鱼
stage-2-1-idea = 鱼所在的列变成墙，鱼就得救了。从你这一侧往里挖吧。
stage-2-2 = 穿窗而过
stage-2-2-idea = 你最先要填的空缺在对面的墙上。自己这边的窗，用完再关。
stage-2-3 = 挡板
stage-2-3-idea = 正方形会直接穿过去。替搭档堵住一条隧道的尽头，再去填另一条。
stage-2-4 = 屋檐下
stage-2-4-idea = 屋檐遮住了一半空缺。先飞过它，再移到它后面。这里慢一点才好。
stage-2-5 = 不见不散
stage-2-5-idea = 让两个图形在鱼的正下方扣在一起。想在搭档那侧会合，就要飞得比搭档快。
stage-2-6 = 随它去吧
stage-2-6-idea = 雪花放哪儿都不合适。让它们一个个飞出去，最后再堵上出口。
stage-2-7 = 开阔水域
stage-2-7-idea = 这里没有冰，只能靠鱼。让图形钩住鱼，填进鱼所在的列。
stage-2-8 = 鲸鱼
stage-2-8-idea = 它吞下了整群鱼。一人从尾巴开始，另一人从头开始。
stage-3-1 = 拉链
stage-3-1-idea = 一块砖补上空缺，另一块开始下一列。全都朝同一边斜会更容易。
stage-3-2 = 条石与灰浆
stage-3-2-idea = 条石总会留下一道缝。只要有下一层挡着，灰浆就能从后面把它填上。
stage-3-3 = 万能钥匙
stage-3-3-idea = 让钥匙齿对上锁。如果钥匙上下颠倒，光靠翻转可正不过来。
stage-3-4 = 另一半
stage-3-4-idea = 你和搭档的图形能拼成正方形。在架子下方的半空中把它拼好。
stage-3-5 = 甜甜圈
stage-3-5-idea = 圈中间的洞怎么也填不到。把圈码整齐，看看会剩下什么。
stage-3-6 = 套马蹄铁
stage-3-6-idea = 每条鱼都是一根桩。把马蹄铁的开口转向它，套上去。
stage-3-7 = 镶钻石
stage-3-7-idea = 钻石在平坦的冰面上放不稳。看看下一个是什么，先给它做个底座。
stage-3-8 = 全员登场
stage-3-8-idea = 十二种五砖图形全到齐。它们大多贴不住平面，给下一个留些台阶和凹口吧。
stage-4-1 = 钻孔
stage-4-1-idea = 把杆子放平，找到深度与杆长相同的孔。
stage-4-2 = 回转滑雪
stage-4-2-idea = 先绕过两道门，再对准空缺。到最后的直道再加速。
stage-4-3 = 低矮天花板
stage-4-3-idea = 只有三行，几乎每个图形都能砌成墙。给下一个留个合适的面。
stage-4-4 = 瓶中船
stage-4-4-idea = 平躺着穿过瓶颈，进去后再立起来。每砌成一面墙，瓶子就短一截。
stage-4-5 = 狭路相逢
stage-4-5-idea = 你的空缺在对面的塔上。路只有一条，先商量好谁往哪边让。
stage-4-6 = 双层甲板
stage-4-6-idea = 趁早选好上层还是下层。砌墙两层都得有，所以要齐头并进。
stage-4-7 = 深井
stage-4-7-idea = 井口和井底都很远，时间又少。趁还有空间，先把它们填上。
stage-4-8 = 漫长海峡
stage-4-8-idea = 一连串冰山，还有倒计时。一边收拾这一座，一边看好下一座。
stage-5-1 = 狂风初起
stage-5-1-idea = 图形变快了，但每个都只需按一下就能对上空缺。上、下、旋转，还是翻转？
stage-5-2 = 冲浪
stage-5-2-idea = 贴着浪坡滑下去。如果搭档恰好这时砌成一面墙，浪就会推你一把。
stage-5-3 = 闪电
stage-5-3-idea = 路很长，时间很短。先加速，边飞边瞄准。
stage-5-4 = 风暴眼
stage-5-4-idea = 别碰风暴的旋臂。从它们之间钻进去，由风眼中心向外砌。
stage-5-5 = 惊雷
stage-5-5-idea = 在云下让两个图形全速扣在一起。数到三，一起加速。
stage-5-6 = 涌浪
stage-5-6-idea = 快得来不及瞄准，那就数数。每个空缺都与上一个相差一行，像海浪一样起伏。
stage-5-7 = 灯塔
stage-5-7-idea = 一个人已没有空间，另一个得抓紧：每从悬崖上削下一面墙，灯塔就离边缘远一点。
stage-5-8 = 大风暴
stage-5-8-idea = 五分钟的风暴。趁小图形来时全速前进，把时间留给成批的难缠图形。

## Hosting and joining

online-title = 联机
online-remark = 两个人、两块屏幕，同玩 Walris 的模式和关卡。无需账号。
button-host = 创建
button-join = 加入
button-paste = 粘贴
online-host-meaning = 在这台电脑上创建房间，把链接发给朋友。
online-join-meaning = 选择本网络中的游戏，或输入链接。
online-host-on-site = 创建房间，把链接发给朋友。
online-join-on-site = 输入朋友的房间码。
join-code = 房间码
join-code-or-link = 房间码或链接
join-searching = 正在查找本网络中的游戏…
join-found = 选择本网络中的游戏，或输入链接。
join-named = { $name }的游戏
join-unnamed = 附近的游戏
join-return = 回到上一局
join-bad-code = 房间码由8到16位字母和数字组成。
join-bad-link = 这既不是房间码也不是链接。链接示例：http://192.168.1.5:8918/r/ABCDE23456
join-unknown-code = 本网络中没有使用该房间码的游戏。请向房主要完整的链接。
online-connecting = 连接中…

## A room with no partner

invitation-title = 把这个链接发给朋友
invitation-seat-kept = 另一个座位正为你的上一位搭档保留
button-free-seat = 空出座位
reach-unknown = 房间里还没有别人。能打开链接的人都可以加入。
reach-this-computer = 只有这台电脑能连上房间。
reach-local-network = 本网络中的任何人都能连上房间。若要邀请远方的朋友，请把 TCP 端口{ $port }转发到这台电脑，并在链接中填入你的公网地址。
reach-by-browser = 对方只需要浏览器，手机上也行。
reach-by-program = 对方需要桌面版程序，因为这份游戏不含供浏览器访问的网站。

## The lobby

online-host-name = 房主
online-guest-name = 访客
lobby-you = 你
lobby-ready = 准备就绪
lobby-not-ready = 未准备
button-not-ready = 取消准备
button-other-mode = 更换模式
lobby-area = { $width } × { $height }格，发射速度{ $speed }
lobby-goes-on = 双方就绪后，游戏从{ $score }分继续。
lobby-next-game = 下一局
lobby-host-chooses = 房主还在查看成绩。
lobby-delay = 延迟：{ $ms }毫秒
lobby-delay-unknown = 延迟：测量中…
lobby-delay-and-watchers = { $delay }，{ $watchers }人观战

## In play

signal-name = { $signal ->
    [here] 这里
    [wait] 等等
   *[go] 冲
}
button-save-and-leave = 保存并离开
button-seat-bot = 机器人接手
away-partner = 正在等待{ $name }
away-partner-remark = 游戏已暂停，对方通过同一链接回来后继续。如果你让机器人接手或离开，游戏将不再等待对方。
away-relay = 连接已断开
away-relay-remark = 游戏已暂停，连接恢复后继续。如果你让机器人接手或离开，游戏将不再等待你的搭档。
away-left = { $name }已离开
away-left-remark = 可以让机器人接手对方那一侧，也可以保存游戏以后再玩。
watching-title = 观战中
watching-players = { $left }和{ $right }正在游戏。
watching-paused = 玩家目前没有在玩。
watching-away = 有玩家暂时离开。
online-desync = 双方的游戏出现了差异，将从最后一致的地方继续。你这边的游戏已存入最近的回放。
online-abandoned = 新的一局已取代上一局。
online-no-replays = 游戏结束后才能观看回放。

## Why online play cannot go on.

online-failed-title = 联机游戏已中断
online-cannot-listen = 无法监听 { $address }：{ $cause }
online-no-relay = 本网站的地址没有响应。联机游戏需要由 walris-relay 提供的网站。
no-randomness = 系统无法提供随机数：{ $cause }
online-unreachable = 无法连接中继服务器：{ $cause }
online-other-protocol = 中继服务器的协议版本为{ $theirs }，而此 Walris 为{ $ours }。请更新较旧的一方。
online-other-rules = 房间的规则版本为{ $theirs }，而此 Walris 为{ $ours }。请更新较旧的一方。
online-no-more-rooms = 中继服务器没有空余房间了，请稍后再试。
online-room-full = 房间已有两名玩家，观战席也已满。
online-busy = 中继服务器同时访问的人太多，请稍等片刻再试。
online-replaced = 你的座位已被另一个窗口接管。
online-too-long = 有消息过长，中继服务器无法接收。
online-too-fast = 发往中继服务器的数据太多、太快。
online-too-slow = 网络连接跟不上游戏。
online-idle = 中继服务器太久没有收到消息。
online-not-understood = 中继服务器无法识别某条消息。
online-not-a-player = 只有玩家才能这样做。
online-bad-relay = 中继服务器发来了无法识别的内容。
online-bad-player = 对方的程序发来了无法识别的内容。
online-plays-differently = 对方的游戏在这里无法得到相同的结果。
online-game-too-long = 本局已经太长，无法发送。

## The page in the settings

files-title = 文件
button-export = 全部导出
files-export-remark = 将成绩、星星、存档、回放、关卡和设置导出为一个文件。
button-load-file = 载入文件
files-load-remark = 可载入导出文件（与现有内容合并）、回放、关卡或五个文本文件之一。也可以直接拖到游戏上。
files-drop-remark = 把文件拖到窗口上即可载入：导出文件（与现有内容合并）、回放、关卡或五个文本文件之一。
files-text-remark = 下载文本文件，编辑后再重新载入。
button-restore-defaults = 恢复默认
files-restore-remark = 将尺寸、按键、图形和演示恢复原样。成绩会保留。
files-in-browser = 你的文件保存在此浏览器中，可在设置的“文件”中导出。

## Sharing

button-share = 分享
share-title = 分享{ $name }
button-copy-link = 复制链接
button-save-file = 保存为文件
share-link-remark = 全部内容都在链接里，不会上传任何东西。
share-too-long = 内容太长，链接最多容纳{ $most }个字符。请改为发送文件。

## What happened

notice-imported = { $files ->
    [0] 已导入。其中的内容原本都已存在。
   *[other] 已导入。{ $files }个文件有变动。
}
exported = 已导出{ $files }个文件。
notice-loaded = 已载入 { $file }。
notice-defaults-restored = 已恢复默认。
notice-file-saved = 已保存为 { $path }
notice-left-out = 已略过 { $file }：{ $reason }
notice-replay-plays-differently = 此回放的结局与记录不符，可能被编辑过。
notice-storage-forbidden = 此浏览器不允许在这里存储数据，关闭标签页后一切都会丢失。可在设置的“文件”中导出。
refused-title = 无法载入
refused-remark = 未做任何更改。

## Reasons, which follow a file's name

link = 链接
link-too-long = 超过了{ $most }个字符
link-unknown = 不含此版本能识别的内容
link-damaged = 已损坏，可能在发送时被截断了
link-holds-other-file = 只能包含回放或关卡
file-of-unknown-kind = 不是导出文件、回放或关卡，文件名也不是 { $names } 之一
backup-unknown-file = 含有“{ $name }”，这不是本游戏的文件
backup-bad-file = 其中的 { $name } 有误：{ $reason }
backup-too-many-files = 含有{ $found }个文件；应不超过{ $most }个
browser-storage-full = 浏览器的存储空间已满

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = 第{ $line }行：{ $message }
problem-more-follow = 后面还有问题；修正前{ $count }个之后才会列出
problem-text-too-long = 文本太长；应不超过{ $kilobytes } KB
problem-not-a-number = 读到“{ $found }”；应为整数
problem-thousands = “{ $found }”可能是一个数，也可能是两个；不应有千位分隔符或前导零
problem-brackets-too-deep = 括号嵌套太深；应不超过{ $most }层
problem-brackets-half-pair = 括号里只有半对；每对应有两个数

## config.txt

config-count = 共有{ $count }个数；应为五个：节拍（毫秒）、宽度、高度、砖的大小（像素）、发射速度
config-out-of-range = { $setting ->
    [tick] 节拍（毫秒）
    [width] 宽度
    [height] 高度
    [tile-size] 砖的大小（像素）
   *[launch-speed] 发射速度
}为{ $value }；应为{ $least }到{ $most }
config-wrong-label = “{ $found }”被标为{ $label ->
    [tick] 节拍（毫秒）
    [width] 宽度
    [height] 高度
    [tile-size] 砖的大小（像素）
   *[launch-speed] 发射速度
}，但含义由顺序决定；此处应为{ $setting ->
    [tick] 节拍（毫秒）
    [width] 宽度
    [height] 高度
    [tile-size] 砖的大小（像素）
   *[launch-speed] 发射速度
}

## keys.txt

keys-unknown = 读到“{ $found }”；应为单个字符，或 Space、Up 之类的名称
keys-too-many = 共有{ $count }个按键，演示键之后还有多余的；应为15个
keys-too-few = 共有{ $count }个按键，缺少“{ $function ->
    [left-up] 左侧向上
    [left-down] 左侧向下
    [left-rotate] 左侧旋转
    [left-flip] 左侧翻转
    [left-accelerate] 左侧加速
    [right-up] 右侧向上
    [right-down] 右侧向下
    [right-rotate] 右侧旋转
    [right-flip] 右侧翻转
    [right-accelerate] 右侧加速
    [launch-speed] 发射速度
    [pause] 暂停
    [help] 帮助
    [restart] 重新开始
   *[demo] 演示
}”的按键；应为15个
keys-conflict = “{ $key }”同时绑定了“{ $first ->
    [left-up] 左侧向上
    [left-down] 左侧向下
    [left-rotate] 左侧旋转
    [left-flip] 左侧翻转
    [left-accelerate] 左侧加速
    [right-up] 右侧向上
    [right-down] 右侧向下
    [right-rotate] 右侧旋转
    [right-flip] 右侧翻转
    [right-accelerate] 右侧加速
    [launch-speed] 发射速度
    [pause] 暂停
    [help] 帮助
    [restart] 重新开始
   *[demo] 演示
}”和“{ $second ->
    [left-up] 左侧向上
    [left-down] 左侧向下
    [left-rotate] 左侧旋转
    [left-flip] 左侧翻转
    [left-accelerate] 左侧加速
    [right-up] 右侧向上
    [right-down] 右侧向下
    [right-rotate] 右侧旋转
    [right-flip] 右侧翻转
    [right-accelerate] 右侧加速
    [launch-speed] 发射速度
    [pause] 暂停
    [help] 帮助
    [restart] 重新开始
   *[demo] 演示
}”；应为15个不同的按键

## shapes.txt

shapes-pattern-count = 共有{ $count }个图案；应为1到{ $most }个
shapes-odd-count = 共有{ $count }个数；每块砖都应有 x 和 y
shapes-several-in-a-line = 括号里有多个图案；每行应只有一个图案
shapes-tile-count = 该图案有{ $count }块砖；应为1到{ $most }块
shapes-tile-repeated = 砖 { $x } { $y } 出现了两次；各块砖不应重复
shapes-tile-loose = 砖 { $x } { $y } 没有相连；各块砖应以边或角相接
shapes-too-tall = 该图案高{ $height }格；应不超过场地的高度{ $most }
shapes-too-wide = 该图案宽{ $width }格；应不超过{ $most }，即场地宽度的一半

## demo.txt and other scripts

script-half-pair = 这一对只有一半；应先写间隔，再写功能
script-half-last-pair = 最后一对只有一半；应先写间隔，再写功能
script-bad-gap = 间隔为“{ $found }”；应至少为1个节拍
script-bad-function = 功能为“{ $found }”；应为0到14
script-bad-seed = 种子为“{ $found }”；应为0到{ $most }
script-second-seed = “{ $found }”是第二个种子；应只有一个
script-seed-in-title = 标题中写了种子；应单独写成一行，如 # seed: 7

## scores.txt

scores-no-score = 读到“{ $found }”；应为得分、制表符和名字
scores-two-numbers = “{ $found }”中有多个数可能是得分；应为得分、制表符和名字

## A drawing of a game's first tiles

board-bad-cell = 读到“{ $found }”；应为英文句点、1到9或 A
board-row-length = 该行有{ $count }格；应为{ $width }格
board-row-count = 行数为{ $count }；应为{ $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = 文件超过{ $kilobytes } KB；应只含一个关卡
stage-no-opening = 文件开头不是关卡格式；应以 ( 开头，后接各字段
stage-unclosed = 文件提前结束；应有右括号或结束引号
stage-too-deep = 括号嵌套太多；应只有几层
stage-unknown-field = 没有名为“{ $found }”的字段；应为 { $fields } 之一
stage-missing-field = 缺少字段；应有“{ $field }”及其值
stage-repeated-field = “{ $field }”出现了两次；每个字段应只出现一次
stage-found = 读到 { $found }；应为{ $expected }
stage-line-ends = 该行提前结束；应为{ $expected }
stage-expected-comma = 位于其前的逗号、右括号或结束引号
stage-expected-colon = 冒号
stage-expected-letter = 单引号中的一个字母，如 'I'
stage-expected-field = 字段名，如 speed
stage-expected-end = 文件结尾，关卡的右括号之后不能再有内容
stage-expected-value = 数字、单词、英文直引号中的文本或括号中的列表
stage-expected-version = 版本{ $newest }。更高的版本需要更新的 Walris
stage-expected-text = 引号中的纯文本，长{ $least }到{ $most }个字符
stage-expected-speed = 1到10的速度
stage-expected-goal = FreeFish、Walls(N) 或 Score(N)，N 为1到1,000,000
stage-expected-limit = None、Shapes(N) 或 Seconds(N)，N 为1到1,000,000
stage-expected-two-feats = 圆括号中的两项挑战，如 (NoMiss, Seconds(60))
stage-expected-feat = NoMiss、Shapes(N)、Seconds(N)、Score(N)、WallsAtOnce(N)、Catches(N)、Pushes(N) 或 SharedWalls(N)，N 为1到1,000,000
stage-expected-solution = 操作列表，如 [(50, 0), (20, 5)]
stage-expected-press = (节拍数, 功能)，节拍数至少为1，功能为0到12
stage-expected-rows = 方括号中的各行列表
stage-expected-row = 引号中的一行
stage-expected-patterns = 字母及其各行，如 { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = 引号中一个或多个图案的字母
stage-solution-too-long = 解法太长；应不超过{ $most }个节拍
stage-bad-tile = 读到“{ $found }”；应为英文句点、1到9、A 或表示鱼的 F
stage-bad-pattern-cell = 读到“{ $found }”；应为英文句点或 #
stage-bad-letter = 有图案名为“{ $found }”；应为 A 到 Z、a 到 z 或0到9中未被其他图案使用的一个
stage-unknown-letter = 没有名为“{ $found }”的图案；应为“{ $letters }”之一
stage-no-fish = 目标是 FreeFish，但没有一块砖里有鱼；砖中应有 F

## The daily game

daily-bad-date = 应为1970年到9999年之间的日期，如 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = 出场顺序为空；应至少有一个图案编号
setup-no-such-pattern = 出场顺序中有图案{ $number }；应为0到{ $last }
setup-first-tiles-size = 初始的砖与场地大小不符；应为{ $width } × { $height }
setup-unknown-mode = 没有这种模式；应为 { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = 文件不存在
file-unreadable = 无法读取：{ $cause }
file-unwritable = 无法写入：{ $cause }
file-unremovable = 无法删除：{ $cause }
file-unreadable-folder = 这是文件夹或设备；应为文本文件
file-unwritable-folder = 无法写入：这是文件夹或设备
culprit-held = 无法写入：另一个程序正在占用 { $culprit }
culprit-not-a-file = 无法写入：{ $culprit } 是文件夹或设备
culprit-failed = 无法写入：{ $culprit } 出错（{ $cause }）
cause-permission-denied = 没有权限
cause-storage-full = 磁盘空间不足
cause-read-only = 文件系统为只读
cause-not-found = 文件或文件夹不存在
cause-connection-refused = 连接被拒绝
cause-timed-out = 连接超时
cause-no-route = 没有到达目标的路由
cause-unknown-host = 找不到该主机名
cause-address-in-use = 地址已被占用
file-too-big = 文件太大；应不超过{ $megabytes } MB
file-not-text = 不是纯文本；应为 UTF-8
file-set-aside = 因已损坏，已改名为 { $name } 另行保留：{ $reason }
file-newer-format = 格式版本为{ $found }，来自更新的 Walris；应不高于{ $newest }
file-stops-short = 第{ $line }行：文件提前结束；后面应还有内容
file-has-no-version = 第{ $line }行：未找到版本；应为游戏保存的文件
file-syntax = 第{ $line }行：{ $detail }
area-too-small = 场地太小，放不下内置图案；应加大场地，或提供 shapes.txt
save-plays-differently = 重演的结果与所记录的游戏不符
save-is-finished = 这局游戏已结束；应为进行中的游戏
save-no-free-slot = 无法写入：{ $slots }个存档位都已占用
setting-unknown = 第{ $line }行：已忽略 { $name }，因为没有这项设置
setting-repeated = 第{ $line }行：已忽略 { $name }，因为已经设置过
setting-bad = 第{ $line }行：已忽略 { $name }：{ $detail }
settings-more-ignored = 另有{ $count }个值被忽略
replay-other-game = 其游戏为“{ $found }”；应为“{ $expected }”
replay-newer-rules = 规则版本为{ $found }，来自更新的 Walris；应不高于{ $newest }
replay-too-long = 共有{ $found }个节拍；应不超过{ $most }个
replay-bad-tick = tick_us 为{ $found }；应为1000到100000
replay-bad-function = 有功能为{ $found }；应为0到12
replay-bad-stage = 其关卡有误：{ $reason }
replay-other-setup = 其模式、配置或图形与对应的关卡或日期不符
stages-too-many = 共有{ $found }个关卡；只读取前{ $most }个
progress-bad-date = 有日期为“{ $found }”；应为 2026-12-26 这样的日期
replay-bad-input = 有输入为{ $found }；应为0到{ $last }
replay-unnumbered-input = 有输入缺少编号

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = 你被吃掉了。请按 Enter。
wrung-news-cleared = 第{ $round }轮完成！请按 Enter。
wrung-news-no-autosave = 无法自动保存。请按 s 保存。
wrung-news-metamorphs = 新内容：怪物的强度会变化
wrung-news-rock = 新内容：岩石(#)挖不动
wrung-news-ripe-eggs = 新内容：成熟的蛋(*)会孵化，要快
wrung-news-leapers = 新内容：大写字母怪能跳过单个洞

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = 怪物就在附近。请逐回合行动。
wrung-stop-turn-limit = 已在{ $turns }回合后停下。
wrung-stop-hole = 前面有个洞。
wrung-stop-wall = 平台到头了。
wrung-stop-climbing = 只能在平台上跑。
wrung-stop-monster-fell = 有怪物正在坠落。
wrung-stop-monster-survived = 有怪物坠落后活了下来。
wrung-stop-monster-died = 有怪物死了。
wrung-stop-monster-arrived = 有怪物来到了你的平台。
wrung-stop-monster-morphed = 有怪物的强度变了。
wrung-stop-egg-counts-down = 有蛋快要孵化了。
wrung-stop-egg-hatched = 有蛋孵化了。

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = 方向键
wrung-hint-move = 移动
wrung-hint-dig = 挖
wrung-hint-fill = 填
wrung-hint-wait = 等待
wrung-hint-long-wait = 持续等待
wrung-hint-run = 跑
wrung-hint-save = 保存
wrung-hint-help = 帮助

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = 得分
wrung-label-round = 轮次
wrung-label-level = 等级
wrung-label-eggs = 蛋
wrung-label-monsters = 怪物
wrung-label-score-short = 分
wrung-label-round-short = 轮
wrung-label-level-short = 级
wrung-label-eggs-short = 蛋
wrung-label-monsters-short = 怪

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = 左方向键
wrung-action-play = 开始
wrung-action-instructions = 玩法说明
wrung-action-leave = 离开
wrung-action-resume = 继续
wrung-action-new-game = 新游戏
wrung-action-back = 返回
wrung-action-next = 下一页
wrung-action-close = 关闭
wrung-action-play-on = 接着玩
wrung-action-retry = 重试
wrung-action-quit-unsaved = 不保存退出

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = 踩碎怪物蛋，挖洞消灭怪物。
wrung-prompt-label = 你的名字：
wrung-prompt-hint = 输入存档的名字即可继续游戏。
wrung-prompt-offer = { $name }有一局中断的游戏：第{ $round }轮，{ $score }分。按 Enter 继续。
wrung-prompt-offer-many = 要继续中断的游戏，请输入它的名字：{ $names }。
wrung-prompt-name-in-use = { $name }正在另一个窗口中游戏。请先退出那一个，或换个名字。
wrung-prompt-name-empty = 请重试：名字至少要有一个字符。
wrung-prompt-name-too-long = 请重试：名字最多{ $most }个字符。
wrung-prompt-name-dash = 请重试：名字不能以连字符开头。
wrung-prompt-save-unusable = 请换个名字，或把 { $file } 移走：{ $reason }。
wrung-taken-saved-game = { $name }有一个存档：第{ $round }轮，{ $score }分。
wrung-taken-interrupted-game = { $name }有一局中断的游戏：第{ $round }轮，{ $score }分。
wrung-taken-older-save = 按 o 可改用较早的存档：第{ $round }轮，{ $score }分。
wrung-taken-interrupted-is-kept = 如果你玩另一局，中断的那局会保留为 .old 文件。
wrung-taken-old-is-kept = 如果你开始新游戏并保存，原来那局会保留为 .old 文件。

## WRUNG: saving, losing and the log.

wrung-not-saved-title = 游戏未保存
wrung-not-saved-reason = { $file }：{ $reason }
wrung-not-saved-advice = 你可以接着玩，等问题解决后再保存。
wrung-not-saved-folder = 文件夹位于 { $folder }
wrung-ending-lost = { $name }在第{ $round }轮被吃掉了，得{ $score }分。
wrung-ending-saved = 已保存：第{ $round }轮，{ $score }分。输入名字“{ $name }”即可继续。
wrung-log-title = WRUNG 前十名
wrung-log-empty = 暂无成绩。
wrung-log-round = 第{ $round }轮
wrung-log-bad-line = { $file }：{ $problem }
wrung-log-off = 成绩不会被记录。如需记录，请创建 { $file }
wrung-log-postponed = 成绩已保留，将在下次启动时记录。{ $error }
wrung-results-postponed = 成绩将稍后记录。原因见“前十名”。
wrung-results-not-logged = 未能记录成绩。原因见“前十名”。
wrung-log-failed = 成绩未记录。{ $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = { $folder } 中没有“{ $name }”的存档；还没有人存过档
wrung-resume-unknown = { $folder } 中没有“{ $name }”的存档；有存档的名字：{ $names }
wrung-resume-in-use = “{ $name }”正在另一个窗口中游戏；请先退出那一个
wrung-terminal-missing = WRUNG 的输入和输出都需要终端
wrung-terminal-not-saved = 游戏未保存：{ $error }
wrung-terminal-failed = 终端出错：{ $error }
wrung-terminal-too-small =
    WRUNG 需要 { $needed_columns }x{ $needed_lines }，而此终端为 { $columns }x{ $lines }。
    请调大窗口，或按 Control-C 保存并退出。

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = 名字至少要有一个字符
wrung-name-too-long = 名字最多{ $most }个字符
wrung-name-dash = 名字不能以连字符开头
wrung-save-not-resumable = 无法写入：游戏无法从这里继续
wrung-damaged-lost = 已损坏：玩家已被吃掉
wrung-damaged-round = 已损坏：轮次为0
wrung-damaged-size = 已损坏：屏幕尺寸不可用
wrung-damaged-player-outside = 已损坏：玩家在场地之外
wrung-damaged-player-in-air = 已损坏：玩家悬在半空
wrung-damaged-crowded = 已损坏：怪物和成熟的蛋太多
wrung-damaged-monsters-overlap = 已损坏：两只怪物在同一格
wrung-damaged-monster-outside = 已损坏：有怪物在场地之外
wrung-damaged-monster-strength = 已损坏：有怪物的强度不可能出现
wrung-damaged-monster-misplaced = 已损坏：有怪物在它到不了的地方
wrung-damaged-off-platform = 已损坏：有蛋、岩石或洞不在平台上
wrung-damaged-hole = 已损坏：有一个不可能挖出的洞
wrung-damaged-ladder-count = 已损坏：梯子太多
wrung-damaged-ladder-outside = 已损坏：有梯子在场地之外
wrung-damaged-ladders-overlap = 已损坏：两架梯子重叠
wrung-damaged-unreachable = 已损坏：有平台无法到达

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = 玩法说明 { $page }/{ $pages }：{ $chapter }
wrung-help-game = 游戏简介
wrung-help-aim = 踩碎蛋，消灭怪物，别被吃掉。不按键就一切静止，可以慢慢想。
wrung-help-player = 你
wrung-help-monsters = 强度为1、2、3的怪物
wrung-help-egg = 蛋：从上面踩过去
wrung-help-platform = 平台
wrung-help-ladder = 梯子：从中间爬
wrung-help-hole = 挖了一次和两次的洞。第三次就挖穿
wrung-help-round = 最后一只怪物死掉，本轮就结束，所以先处理蛋。
wrung-help-keys = 按键
wrung-help-fill-left = 填左边
wrung-help-up = 上
wrung-help-fill-right = 填右边
wrung-help-left = 左
wrung-help-wait = 等待
wrung-help-right = 右
wrung-help-dig-left = 挖左边
wrung-help-down = 下
wrung-help-dig-right = 挖右边
wrung-help-arrows = 方向键也能移动，空格键是等待。不起作用的按键不消耗回合。
wrung-help-save = 保存并退出
wrung-help-instructions = 本说明
wrung-help-redraw = 重绘屏幕
wrung-help-shortcuts = 等待与奔跑
wrung-help-long-wait = 一直等到有事发生：怪物坠落、落地或来到你的平台，或有蛋即将孵化。最多{ $turns }回合
wrung-help-run-left = 向左跑到下一架梯子或下一个蛋
wrung-help-run-right = 向右跑到下一架梯子或下一个蛋
wrung-help-series = 这些键会替你连走普通回合。遇到洞，或离怪物抓到你还剩三回合时，就会停下。怪物已经这么近时，这些键不起作用。
wrung-help-holes = 洞
wrung-help-digging = 挖三次就能在身旁挖出一个洞，填一次抵消挖一次。谁踩到洞都会掉下去。挖过一次的地方有三分之一的概率塌陷，挖过两次则是三分之二。
wrung-help-killing = 怪物一次坠落穿过的平台数达到它的强度，就会摔死。任何洞都能消灭 a。对付 b，要上下对齐挖两个洞。
wrung-help-falling = 你摔多高都没事，但每下落一行，怪物就会移动一次。
wrung-help-bottom = 无论谁从最底层平台掉下去，都会毫发无伤地出现在最顶层的某处。
wrung-help-points = 怪物与得分
wrung-help-chase = 你每走一回合，所有怪物都移动一次。和你在同一平台时，它会冲你来。在梯子上时，它会爬向你的平台。在其他地方，它会就近找一架通向你的梯子。好好利用这一点。
wrung-help-egg-points = 一个蛋
wrung-help-bonus-points = 踩碎一轮中所有蛋的奖励
wrung-help-monster-points = 一只怪物，按强度计分
wrung-help-multiplier = 以上得分都要乘以等级。每挖或填一次扣1分。
wrung-help-levels = 等级
wrung-help-new-level = 每五轮升一级，加入新内容，此后一直保留。
wrung-help-metamorphs = 等级2：变形怪。怪物的强度会不时变化，但坠落时不会。
wrung-help-rock = 等级3：岩石。岩石挖不动，要找能让洞上下对齐的地方。这样的地方总会有。
wrung-help-ripe-eggs = 等级4：成熟的蛋，值50分。放着太久就会从9开始倒数并孵化，100分的奖励也就没了。
wrung-help-leapers = 等级5：跳跳怪。它们能跳过单个洞。并排挖两个，它们就会掉进第一个。

### Every text that a player reads, in English. docs/languages.md says how to correct or add a language.
###
### Glossary. Each of the rules' terms has one word, and every message keeps to it.
###
### shape        what flies in from a side, in Walris
### tile         one cell of a shape, and what stays where a shape stops
### wall         a full column of tiles
### area         the rectangle that is played in
### launch       a new shape's start at the edge
### miss         a shape that flies out on the far side
### rotate       turn a shape by a quarter
### flip         mirror a shape, front to back
### accelerate   raise a shape's speed by one
### dash         raise a shape's speed to the most at once
### pattern      the form of a shape, as a file lists it
### tick         one step of the rules' clock
### stage        one of the puzzles on the map
### replay       a recorded game
### top ten      a table of best scores
### bot          the computer as a player
### pad          a game controller
### piece        what falls, in Cooperate
### block        what falls, in DreamKatz
### relay        the server of online play

## The language itself

language-name = English
# $month is a number from 1 to 12.
date = { $day } { $month ->
   *[1] January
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
    [12] December
} { $year }
language-title = Language
language-of-system = Automatic
language-remark = The translations are made by an AI model. The manual says how to correct one.

## Access

access-title = Access
option-text-size = Text size
option-high-contrast = High contrast
option-game-speed = Game speed
assist-remark = A slowed game enters no top ten, and earns only a stage's first star.
hud-slowed = SLOWED
rank-slowed = Slowed: no top ten
stage-slowed = A slowed try earns only the first star.

## What a screen reader says

# The two buttons that change the value of $setting, such as "Music".
spoken-less = { $setting }: less
spoken-more = { $setting }: more
spoken-timeline = Place in the replay
spoken-qr-code = QR code of the link
spoken-plot = Graph of the score over the game
spoken-locked = { $name }, locked
spoken-star-earned = Star earned
spoken-star-not-earned = Star not earned
spoken-menu = Menu
spoken-walls = { $walls ->
    [one] A wall.
   *[other] { $walls } walls.
}
spoken-missed = { $side ->
    [left] Left missed.
   *[right] Right missed.
}
spoken-cleared = { $rows ->
    [one] A row cleared.
   *[other] { $rows } rows cleared.
}
spoken-score = Score: { $score }.
spoken-pile-high = The pile is near the top!

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = Loading
page-no-webassembly = Walris needs WebAssembly, which this browser lacks or has turned off.
page-no-webgl = Walris needs WebGL 2, which this browser lacks or has turned off.
page-not-loaded = Walris could not be loaded, so please check the connection and reload the page.
page-stopped = Walris has stopped. Reload the page to continue your game.
page-turn = Turn your phone on its side to play.

## Walris

walris-summary = { $score } points from { $walls ->
    [one] 1 wall
   *[other] { $walls } walls
}.
button-leave = Leave
lesson-heading = { $number } of { $count }:  { $title }
button-finish = Finish
button-next = Next
button-try-again = Try again
button-go = Go
lesson-partner = Bot as partner
# A lesson's $keys are one side's keys, or one of these two lists.
lesson-keys-each = { $left } on the left, { $right } on the right
lesson-keys-focus = { $keys } ({ $pass } for the other shape)
lesson-steer = Steer
lesson-steer-task = Land each shape on the tile in its half. Up and down: { $keys }.
lesson-steer-praise = Well done. The outline always shows where a shape will stop.
lesson-collide = Collide
lesson-collide-task = An empty area has nothing to land on. Make the shapes meet in the top row: { $keys }.
lesson-collide-praise = Well done. Every game starts with a collision.
lesson-wall = Finish a wall
lesson-wall-task = A full column is a wall. Stand each bar upright to fill its gap. Rotate: { $keys }.
lesson-wall-praise = Well done. A wall scores and goes, and the tiles outside it slide in.
lesson-flip = Flip
lesson-flip-task = A flip swaps a shape's front and back. Flip each one to fit its gap: { $keys }.
lesson-flip-praise = Well done. Between rotate and flip, a shape fits most gaps.
lesson-late = Slip in late
lesson-late-task = A tile guards each gap. Fly past it first, and only then move down: { $keys }.
lesson-late-praise = Well done. A shape can be steered until the moment that it stops.
lesson-speed = Speed pays
lesson-speed-task = Each tile scores the speed it lands at. Make 60 points: hold { $keys }.
lesson-speed-praise = Well done. Aim first, then speed up: a fast wall pays ten times a slow one.
lesson-miss = Misses cost
lesson-miss-task = Just this once, let a shape fly past: { $keys }. Watch for the warning.
lesson-miss-praise = A miss costs its speed for each of its tiles.
lesson-lose = How it ends
lesson-lose-task = Just this once, press nothing. Watch the tiles pile up where new shapes start.
lesson-lose-praise = That is how a game is lost: the crosses blocked a launch. Keep the pile in the middle.
lesson-win = Your turn
lesson-win-task = Now with real shapes. Make three walls together.
lesson-win-praise = Three walls! You are ready. Go and play.
walris-share = { $walls ->
    [one] 1 wall
   *[other] { $walls } walls
}  ·  { $misses ->
    [one] 1 miss
   *[other] { $misses } misses
}  ·  speed { $speed }
walris-mode-and-speed = { $mode }, speed { $speed }
starting-speed = Starting speed: { $speed }
action-dash = dash
legend-move = move
hud-best = BEST
hud-time = TIME
hud-time-left = TIME LEFT
highlight-perfect = PERFECT!
highlight-new-best = NEW BEST!
highlight-walls = { $walls ->
    [2] DOUBLE!
    [3] TRIPLE!
   *[other] { $walls } WALLS!
}
sign-shape = The line in front fills until the next step. The wake shows speed.
sign-ghost = Where a shape will stop if nobody presses anything.
sign-tiles = Tiles have their builder's colour. Brighter ones score more.
sign-speed = A shape's speed, from 1 to 10. Each of its tiles will score that.
sign-dots = The last gaps in a column. Fill them for a wall.
sign-meter = Under each column: how full it is.
sign-next = The next shape. It is WAITING while the other shape is too near.
sign-centre = The centre. When a wall goes, tiles slide toward it.
sign-miss = A red lane: this shape will fly out and cost points.
sign-launch = A red edge: tiles are close to where shapes start.
sign-crosses = The launch that ended the game, and the tiles in its way.
sign-hint = With hints on: where the bot would put your shape.
bot-pace = Pace
pace-sharing = Sharing
pace-relaxed = Relaxed
pace-steady = Steady
pace-flat-out = Flat out
bot-hints = Hints
walris-title = Walris
walris-invitation = Fill a column together to score.
walris-term-wall = Wall
walris-term-wall-meaning = A full column. Each tile in it scores the speed it landed at.
walris-term-miss = Miss
walris-term-miss-meaning = A shape that flies out costs its speed for each of its tiles.
walris-term-game-over-meaning = When tiles lie where a new shape must start.
walris-time-is-up = Time is up
walris-blocked = { $side ->
    [left] Tiles blocked the left launch.
   *[right] Tiles blocked the right launch.
}
button-tutorial = Tutorial
button-demo = Demo
mode-marathon = Marathon
mode-three-minutes = Three Minutes
mode-classic = Classic
mode-marathon-meaning = Faster every five walls.
mode-three-minutes-meaning = Score all that you can in the time.
mode-classic-meaning = You set the pace.
action-accelerate = accelerate
action-up = up
action-down = down
action-rotate = rotate
action-flip = flip
action-launch-speed = launch speed
action-demo = demo
preset-default = Default
preset-arrows = Arrows
preset-numeric-pad = Numeric pad
preset-azerty = AZERTY
hud-launch-warning = Tiles near the launch!
hud-bot = BOT
legend-new-game = new game
legend-back-to-game = back to game
legend-other-shape = other shape
hud-demo = DEMO
hud-score = SCORE
hud-walls = WALLS
hud-launch-speed = LAUNCH SPEED
hud-speed = SPEED
hud-waiting = WAITING
hud-next = NEXT
hud-will-miss = { $side ->
    [left] Left will miss: –{ $cost }
   *[right] Right will miss: –{ $cost }
}

## The panels around every game

top-ten = Top ten
button-close = Close
game-over = Game over
action-pause = pause
action-help = help
action-restart = restart
notice-default-keys = Using the default keys. settings.ron: { $reason }
score-lost = this score was not saved: { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = Focus mode: either set steers the bright shape, and { $key } passes the focus.
button-save = Save
your-name = Your name
button-skip = Skip
controls-keys = Keys
controls-pads = Pads
controls-handling = Handling
press-new-key = { $side ->
    [left] Press the new key for left { $action }. Esc cancels.
    [right] Press the new key for right { $action }. Esc cancels.
   *[both] Press the new key for { $action }. Esc cancels.
}
press-new-button = { $side ->
    [left] Press the new button for left { $action }. Esc cancels.
    [right] Press the new button for right { $action }. Esc cancels.
   *[both] Press the new button for { $action }. Esc cancels.
}
controls-keys-advice = Hold keys together to test them. One that stays dark is dropped by your keyboard.
controls-pads-advice = Press any button to take a side. The stick works like the d-pad.
controls-focus-advice = In focus mode one set of keys steers either shape. Tab or LB passes the focus.
controls-handling-advice = These hold in every game.
controls-presets = Presets
controls-held-now = Held now
seat-keyboard = { $side ->
    [left] Left: keyboard
   *[right] Right: keyboard
}
seat-pad = { $side ->
    [left] Left: pad
   *[right] Right: pad
}
seat-unplugged = { $side ->
    [left] Left: unplugged
   *[right] Right: unplugged
}
seat-leave = leave
button-swap-sides = Swap sides
button-reset-buttons = Reset buttons
repeat-delay = Delay before a held key repeats
repeat-interval = Time between repeats
milliseconds = { $ms } ms
steering-own-keys = A set of keys each
steering-focus-mode = Focus mode
steering = Steering
choice-off = Off
choice-on = On
rumble = Rumble
notice-not-saved = Not saved. { $file }: { $reason }
notice-no-saved-game = No game to continue. { $file }: { $reason }
notice-no-replay = No replay. { $file }: { $reason }
notice-scores-left-out = Some scores are left out. { $file }: { $reason }
notice-default-settings = Using the default. { $file }: { $reason }
both-heading = Both
seat-person = Person
seat-bot = Bot
bot-remark = Games with the bot have top tens of their own.
loading-title = Loading
percent = { $percent }%
button-cancel = Cancel
top-ten-best = Best
top-ten-recent = Recent
players-people = People
players-with-bot = With bot
players-bots = Bots
top-ten-new = new
button-watch = Watch
option-sound = Sound
option-music = Music
option-mute = Mute
option-colour-blind = Colour-blind
option-speed-digits = Speed digits
option-reduced-motion = Reduced motion
option-full-screen = Full screen
key-cannot-be-bound = That key cannot be bound.
demo-paused = Demo paused
button-resume = Resume
demo-over = Demo over
button-back-to-game = Back to game
button-new-game = New game
button-play = Play
button-play-replay = Play
button-continue = Continue
taken-over-remark = From a replay: no top ten.
button-restart = Restart
paused-title = Paused
button-claim-score = Save { $score } points
help-title = Help
bot-title = Bot
options-title = Options
controls-title = Controls
button-save-again = Save again
button-take-over = Take over from here
replay-title = Replay
replay-position = { $position } of { $length }
button-pause = Pause
button-to-start = Start
button-jump-back = –{ $seconds } s
button-step = Step
button-jump-ahead = +{ $seconds } s
replay-speed-name = Replay speed
replay-speed = { $factor }×
button-end-game = End game
end-game-title = End this game?
end-game-remark = Its score stands.
button-keep-game = Not yet
button-confirm-end = End it
button-play-together = Play together
button-play-with-bot = Play with the bot
front-door-starts = Press { $key } to start
front-door-starts-this = Press { $key } for { $game }
newcomer-hint = new here?
modes-title = Modes
settings-title = Settings
players-title = Players
players-pad-advice = Press any pad button to join
device-keyboard = Keyboard
device-pad = Pad
device-touch = Touch
gesture-tap = Tap
gesture-drag-up = Drag up
gesture-drag-down = Drag down
gesture-drag-left = Drag left
gesture-drag-right = Drag right
gesture-flick-inward = Flick in
gesture-pull-down = Pull down
# The button on screen that has this action's name.
gesture-button = { $action } button
seat-change = change
button-start = Start
button-again = Again
button-menu = Menu
button-skip-score = Don't keep
button-keep-score = Keep score
results-points = { $score ->
    [one] 1 point
   *[other] { $score } points
}
rank-best = #1: new best!
rank-place = #{ $place } in the top ten
plot-turn = turn { $turn }
share-built = { $percent }% built
rank-none = Not in the top ten
rank-below-zero = Below zero
rank-no-points = No points
share-pieces = { $pieces ->
    [one] 1 piece
   *[other] { $pieces } pieces
}
side-name = { $side ->
    [left] Left player: type your name
   *[right] Right player: type your name
}
key-done = Done
help-keys = Keys
help-signs = Signs
option-window = Windowed
option-plain-effects = Plain effects

## Keys and pads

# $action is the name of an action, such as "rotate", and $side says whose it is.
binding-taken = { $side ->
    [left] { $key } is taken by left { $action }.
    [right] { $key } is taken by right { $action }.
   *[both] { $key } is taken by { $action }.
}
binding-taken-by-focus = { $key } already passes the focus.
key-tab = Tab
key-grave = Grave
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Space
key-enter = Enter
key-backspace = Backspace
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-erase = Erase
key-page-up = Pg Up
key-page-down = Pg Down
key-left-shift = L Shift
key-right-shift = R Shift
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] The left pad is unplugged.
   *[right] The right pad is unplugged.
}
pad-seated = { $side ->
    [left] A pad has the left side.
   *[right] A pad has the right side.
}
saved-key-unknown = { $id } has no such key as "{ $word }"
saved-key-twice = { $first } and { $second } have the same key
setting-out-of-range = found { $found }; expected { $least } to { $most }

## Widgets

side-heading = { $side ->
    [left] Left
   *[right] Right
}
switch-on = on
switch-off = off
button-quit = Quit

## Cooperate

cooperate-topped-out = { $side ->
    [left] Left is topped out
   *[right] Right is topped out
}
cooperate-rescue = { $rows ->
    [one] Clear 1 marked row.
   *[other] Clear { $rows } marked rows.
}
cooperate-no-rescue = No rescue is possible.
cooperate-no-rescue-advice = Play on, or { $key } to stop.
cooperate-rescue-possible = Your partner can rescue you.
cooperate-option-top-out-meaning = One top-out ends the game for both.
cooperate-sign-ghost = Where a piece will land.
cooperate-sign-half = A full half glows, and dots mark what the partner must fill.
cooperate-sign-next = The coming pieces, and the one on hold. Each kind has an emblem of its own.
cooperate-sign-crosses = Fill these to rescue a partner who is topped out.
cooperate-level-reached = Level { $level }
cooperate-rescued = Rescued!
cooperate-together = Together!  { $points }
hud-hold = HOLD
cooperate-title = Cooperate
cooperate-pitch = A row clears when both of its halves are full.
cooperate-term-row = Row
cooperate-term-row-meaning = Clears when both halves are full. A full half glows until then.
cooperate-term-together = Together
cooperate-term-together-meaning = Finish both halves of a row within a second for a bonus.
cooperate-term-top-out = Topped out
cooperate-term-top-out-meaning = No room for your piece. Your partner's next clear may rescue you.
cooperate-summary = { $rows ->
    [one] { $score } points from 1 row.
   *[other] { $score } points from { $rows } rows.
}
action-move-left = move left
action-move-right = move right
action-soft-drop = soft drop
action-hard-drop = hard drop
action-turn-left = turn left
action-turn-right = turn right
action-hold = hold
cooperate-option-top-out = Sudden death
hud-level = LEVEL
hud-rows = ROWS
cooperate-next-level = { $rows } more for level { $level }
cooperate-combo = Combo × { $combo }

## DreamKatz

spell-freeze = Freeze
spell-new-block = New Block
spell-move-up = Move Up
spell-shorten-block = Shorten Block
spell-lengthen-block = Lengthen Block
spell-cut-line = Cut Line
spell-cut-upper-half = Cut Upper Half
spell-vertical-compress = Vertical Compress
spell-horizontal-compress = Horizontal Compress
spell-freeze-meaning = { $name } stops everything until you press again.
spell-new-block-meaning = { $name } swaps the block for the next one.
spell-move-up-meaning = { $name } lifts the block by one row.
spell-shorten-block-meaning = { $name } takes a cell off a bar.
spell-lengthen-block-meaning = { $name } adds a cell to a bar.
spell-cut-line-meaning = { $name } clears the bottom line, which pays.
spell-cut-upper-half-meaning = { $name } destroys the pile in the upper half.
spell-vertical-compress-meaning = { $name } packs the pile down.
spell-horizontal-compress-meaning = { $name } packs the pile to the left.
dreamkatz-sign-ghost = Where the block will land.
dreamkatz-sign-top-row = The top row. A pile that reaches it ends the game.
dreamkatz-arcade = Arcade
dreamkatz-arcade-meaning = All three extras and more mana, with its own top ten.
dreamkatz-option-rising-rate-meaning = Blocks fall faster as lines clear.
dreamkatz-option-shapes-meaning = Some blocks are not bars.
dreamkatz-option-rotation-meaning = Blocks can be turned.
dreamkatz-share = { $blocks ->
    [one] 1 block
   *[other] { $blocks } blocks
}  ·  { $spells ->
    [one] 1 spell
   *[other] { $spells } spells
}
dreamkatz-faster = Faster
spell-thaws = Press again to thaw
spell-ready = { $cost } mana  ·  ready
spell-frozen = { $cost } mana  ·  frozen
spell-invalid = { $cost } mana  ·  not now
spell-cost = { $cost } mana
dreamkatz-title = DreamKatz
dreamkatz-pitch = Clear lines for mana, and spend it on spells.
dreamkatz-term-line = Line
dreamkatz-term-line-meaning = A full line clears, for 100 points and 10 mana, or 25 in Arcade.
dreamkatz-term-spell = Spell
dreamkatz-term-spell-meaning = Costs mana. One that you cannot cast does nothing, and is free.
dreamkatz-term-game-over-meaning = When the pile touches the top line.
dreamkatz-summary = { $lines ->
    [one] { $score } points from 1 line.
   *[other] { $score } points from { $lines } lines.
}
action-fall-fast = fall fast
dreamkatz-option-rising-rate = Rising rate
dreamkatz-option-shapes = Shapes
dreamkatz-option-rotation = Rotation
hud-lines = LINES
hud-mana = MANA
hud-faster-in = FASTER IN

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Smash the eggs and trap the monsters, turn by turn.
wrung-window-save-and-stop = Save and stop
wrung-window-leaving-saves = Leaving saves your game.
wrung-window-instructions-button = Instructions
wrung-window-dig = dig
wrung-window-fill = fill
wrung-window-wait = wait
wrung-window-wait-long = long wait
wrung-window-run = run
wrung-window-eaten = Eaten in round { $round }.
wrung-window-menu = menu
wrung-window-back = back
wrung-window-arrows = Arrows
wrung-window-move = move
wrung-window-instructions = instructions
wrung-window-go-on = go on
wrung-window-next-page = next page
wrung-window-close = close
wrung-window-resume = resume
wrung-window-older-save = older save
wrung-window-play-on = play on
wrung-window-retry = retry
wrung-window-quit-unsaved = quit unsaved

## The program

walris-pitch = Shapes fly in from both sides. Build walls together.
files-location = Your files are in { $folder }
screen-saver-reason = A game is running
menu-title = Games
menu-best = Best: { $score }
menu-best-with-bot = With bot: { $score }
menu-no-score = No score yet
menu-remark = A game that you leave is saved, and can be continued.
button-back = Back
button-save-as-demo = Save as demo
notice-demo-saved = Saved as demo.txt.
bad-files-title = { $files ->
    [one] A file needs mending
   *[other] Some files need mending
}
bad-files-more = And { $count } more, listed on the terminal.
bad-files-more-in-browser = And { $count } more, listed in the browser's console.
bad-files-remark-in-browser = Nothing has been changed. Files, in the settings, can replace them or restore the defaults.
bad-files-remark = Nothing has been changed. Your files are in { $folder }
button-reload = Reload
button-play-with-default = Play with the default
replay-unknown-game = its game is "{ $found }"; expected walris, cooperate or dreamkatz

## Stages

stages-title = Stages
stages-remark = A win opens the next two stages.
mode-stage = Stage
world-name = { $world ->
    [1] The Ruins
    [2] Fish Bay
    [3] Odd Ice
    [4] The Narrows
   *[5] The Storm
}
stars-count = { $stars ->
    [one] 1 star
   *[other] { $stars } stars
}
stars-of-all = { $stars } / { $all }
# $id is a number such as 2-5.
stage-title = { $id }  { $name }
goal-fish = Free every fish
goal-walls = { $walls ->
    [one] Make a wall
   *[other] Make { $walls } walls
}
goal-score = Score { $score } points
feat-no-miss = Never miss
feat-shapes = { $most ->
    [one] Use only 1 shape
   *[other] Use at most { $most } shapes
}
feat-time = Win within { $time }
feat-walls-at-once = { $walls } walls at once
feat-catches = { $count ->
    [one] Catch a shape in mid-air
   *[other] { $count } catches in mid-air
}
feat-pushes = { $count ->
    [one] Push a shape with a slide
   *[other] { $count } pushes with a slide
}
feat-shared-walls = { $walls ->
    [one] Share a wall
   *[other] Share { $walls } walls
}
limit-shapes = { $shapes ->
    [one] 1 shape each
   *[other] { $shapes } shapes each
}
limit-time = Time: { $time }
progress-fish = Fish freed: { $reached } of { $needed }.
progress-walls = Walls: { $reached } of { $needed }.
progress-score = Points: { $reached } of { $needed }.
stage-blocked = { $side ->
    [left] The left launch is blocked
   *[right] The right launch is blocked
}
stage-out-of-shapes = Out of shapes
stage-won = { $name } is won!
journey-won = The storm is over. You have crossed all five worlds!
stage-result = { $time }  ·  { $shapes ->
    [one] 1 shape
   *[other] { $shapes } shapes
}  ·  { $score } points
stage-earned-earlier = in an earlier try
stage-one-star-only = After an undo or a replay, a try earns only the first star.
stage-won-by-bots = The bot played both sides, so no star is kept.
seat-of-person = { $side ->
    [left] Left: person
   *[right] Right: person
}
seat-of-bot = { $side ->
    [left] Left: bot
   *[right] Right: bot
}
button-map = Map
button-retry = Retry
button-undo = Undo
button-solution = Show solution
own-stages-title = Your stages
own-stages-bad = { $files } to mend
own-stages-remark-in-browser = Drop your own .ron file on the page, or load it from Files in the settings. The manual's page on stages shows how to write one.
own-stages-remark = Put your own .ron files in { $folder }. The manual's page on stages shows how to write one.
page-of = Page { $page } of { $pages }
notice-no-progress = Earlier stars and streaks are not shown. { $file }: { $reason }
hud-fish = FISH
hud-win-within = WIN WITHIN
hud-misses = MISSES
hud-shapes = SHAPES
hud-at-once = AT ONCE
hud-catches = CATCHES
hud-pushes = PUSHES
hud-shared = SHARED
hud-shapes-left = { $count } MORE

## Duet

mode-duet = Duet
mode-duet-meaning = Marathon that pays you to share walls.
walris-term-duet-meaning = A wall that you both built pays extra, and fills the meter. A full meter rescues you.
hud-meter = METER
hud-rescue-ready = RESCUE READY
highlight-shared = SHARED ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] DOUBLE ×2
    [3] TRIPLE ×3
   *[other] { $walls } WALLS ×{ $walls }
}
highlight-rescue = RESCUED!
duet-result = Playing together earned { $points } points: { $shared } for { $walls ->
    [one] 1 shared wall
   *[other] { $walls } shared walls
}, { $multiples } for multiples. { $rescues ->
    [0] No rescue.
    [one] 1 rescue.
   *[other] { $rescues } rescues.
}

## The daily game

daily-button = Daily
daily-title = Daily game, { $date }
# Each weekday, from 0 for Monday, has its own patterns.
daily-remark = { $weekday ->
   *[0] Three minutes of Duet, with the original four shapes.
    [1] Three minutes of Duet, with small change.
    [2] Three minutes of Duet, with all five shapes of four tiles.
    [3] Three minutes of Duet, with planks.
    [4] Three minutes of Duet, with corners.
    [5] Three minutes of Duet, with boulders.
    [6] Three minutes of Duet, with oddments.
}
daily-other-day = Only today's game adds to the streak.
daily-par = Par: { $par }
daily-par-unknown = Par: …
daily-streak = { $days ->
    [0] No streak yet
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
daily-streak-hint = streak { $days }
daily-par-reached = Par reached!
daily-part-of-par = { $percent }% of par
daily-not-kept = Not kept
hud-par = PAR
button-calendar = Calendar
button-watch-best = Watch best
button-copy-result = Copy result
calendar-month = { $month ->
   *[1] January { $year }
    [2] February { $year }
    [3] March { $year }
    [4] April { $year }
    [5] May { $year }
    [6] June { $year }
    [7] July { $year }
    [8] August { $year }
    [9] September { $year }
    [10] October { $year }
    [11] November { $year }
    [12] December { $year }
}
calendar-weekday = { $weekday ->
   *[0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
    [6] Sun
}
# The score of a day that was not played on the day itself.
calendar-played-late = ({ $score })
copy-title = Walris daily { $date }
copy-title-with-bot = Walris daily { $date }, with the bot
copy-score = { $score } points: { $percent }% of par { $par }
copy-walls = { $walls ->
    [one] 1 wall
   *[other] { $walls } walls
}, { $shared } shared
notice-copied = Copied. Paste it anywhere.
notice-not-copied = Not copied: { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = Mind the Gap
stage-1-1-idea = Move your shape up or down into the gap. A column that is full from top to bottom is a wall.
stage-1-2 = Fallen Pillars
stage-1-2-idea = The pillars come lying down. Rotate yours to stand it up, then find its gap.
stage-1-3 = The Last Beam
stage-1-3-idea = One long beam can finish the whole tower at once, if it is the last shape to arrive.
stage-1-4 = Looking Glass
stage-1-4-idea = Each hook faces the wrong way. Flip it, and it will finish two walls at once.
stage-1-5 = Make a Splash
stage-1-5-idea = A tile scores the speed that it landed at. Line up first, then accelerate.
stage-1-6 = Two Tunnels
stage-1-6-idea = Each tunnel opens to only one of you. No wall goes until you have both filled your part of it.
stage-1-7 = Handshake
stage-1-7-idea = There is nothing to land on but each other. Make your two shapes fit together in mid-air.
stage-1-8 = The Fisher's Hut
stage-1-8-idea = No shape has a place cut for it here. Keep your side of the hut flat, and shut no gap in.
stage-2-1 = Two Little Fish
stage-2-1-idea = A fish is freed when its column becomes a wall. Dig in from your own side.
stage-2-2 = Through the Window
stage-2-2-idea = Your first gaps are in the far wall. Close your own window only when you no longer need it.
stage-2-3 = Backstop
stage-2-3-idea = A square would fly straight through. Close the far end of a tunnel for your partner, and fill the other.
stage-2-4 = Under the Eaves
stage-2-4-idea = An eave hides half of your gap. Fly in past it, then move across behind it. Slow is good here.
stage-2-5 = Meet Me There
stage-2-5-idea = Lock your shapes together right under a fish. To meet on your partner's side, fly faster than they do.
stage-2-6 = Let It Go
stage-2-6-idea = The snowflakes fit nowhere. Let them fly out, one at a time, and close their way out last.
stage-2-7 = Open Water
stage-2-7-idea = There is no ice to build on but the fish. Hook your shapes round them, into their columns.
stage-2-8 = The Whale
stage-2-8-idea = It has swallowed a whole shoal. One of you starts at the tail and the other at the head.
stage-3-1 = Zipper
stage-3-1-idea = One tile closes a gap, and the other starts the next column. It helps if they all lean the same way.
stage-3-2 = Bricks and Mortar
stage-3-2-idea = Bricks always leave a slot. Mortar fills it from behind, if the next course is there to stop it.
stage-3-3 = Skeleton Keys
stage-3-3-idea = Match the teeth to a lock. If your key is upside down, no flip alone will put that right.
stage-3-4 = Better Halves
stage-3-4-idea = Your shape and your partner's make a square. Put it together in mid-air, under the shelf.
stage-3-5 = Doughnuts
stage-3-5-idea = Nothing can reach the hole in a ring. Stack the rings neatly, and see what is left of them.
stage-3-6 = Horseshoes
stage-3-6-idea = Every fish is a peg. Turn the open side of your horseshoe toward one, and ring it.
stage-3-7 = Setting Diamonds
stage-3-7-idea = A diamond lies badly on flat ice. Look at what comes next, and build it a setting first.
stage-3-8 = The Whole Zoo
stage-3-8-idea = All twelve shapes of five tiles. Few of them like a flat face, so leave steps and notches for what is next.
stage-4-1 = Bore Holes
stage-4-1-idea = Lay each rod flat, and find the hole that is as deep as the rod is long.
stage-4-2 = Slalom
stage-4-2-idea = Weave through both gates, and only then line up with a gap. Hurry only on the last straight.
stage-4-3 = Low Ceiling
stage-4-3-idea = Three rows, so almost every shape can finish a wall. Leave a face that the next one will like.
stage-4-4 = Ship in a Bottle
stage-4-4-idea = Go through the neck lying flat, and stand up inside. The bottle gets shorter with every wall.
stage-4-5 = Passing Place
stage-4-5-idea = Your gaps are in the far tower. There is one road, so agree on who swerves which way.
stage-4-6 = Two Decks
stage-4-6-idea = Choose the upper deck or the lower one early. A wall needs both, so keep them level.
stage-4-7 = Down the Well
stage-4-7-idea = The top and the bottom are a long way off, and there is little time. Fill them while you have room.
stage-4-8 = The Long Strait
stage-4-8-idea = A chain of bergs, and a clock. Read the next berg while you finish this one.
stage-5-1 = First Gust
stage-5-1-idea = The shapes come fast now, but each is only one press from its gap. Up, down, rotate or flip?
stage-5-2 = Surfing
stage-5-2-idea = Ride down the wave, close to its slope. If your partner finishes a wall just then, the wave pushes you.
stage-5-3 = Lightning
stage-5-3-idea = The way is long and the clock is short. Speed up first, and steer on the way.
stage-5-4 = Eye of the Storm
stage-5-4-idea = Leave the arms of the storm alone. Slip in between them, and build outward from the middle of the eye.
stage-5-5 = Thunderclap
stage-5-5-idea = Lock your shapes together under the cloud, at full speed. Count to three, and accelerate together.
stage-5-6 = The Swell
stage-5-6-idea = Too fast to aim, so count. Each gap is one row on from the last, up and down like the sea.
stage-5-7 = The Lighthouse
stage-5-7-idea = One of you has no room. The other must hurry: each wall cut from the cliff draws the tower away from the edge.
stage-5-8 = The Great Storm
stage-5-8-idea = Five minutes of storm. Race through the lulls of small shapes, to win time for the squalls of awkward ones.

## Hosting and joining

online-title = Online
online-remark = Walris's modes and stages, for two people on two screens. No account is needed.
button-host = Host
button-join = Join
button-paste = Paste
online-host-meaning = Open a room on this computer, and send a friend its link.
online-join-meaning = Pick a game on this network, or enter a link.
online-host-on-site = Open a room, and send a friend its link.
online-join-on-site = Enter the code of a friend's room.
join-code = The room's code
join-code-or-link = A code or a link
join-searching = Looking for games on this network…
join-found = Pick a game on this network, or enter a link.
join-named = { $name }'s game
join-unnamed = A game nearby
join-return = Back to your last game
join-bad-code = A code has 8 to 16 letters and digits.
join-bad-link = That is no code and no link. A link looks like http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = No game on this network has that code. Ask the host for the whole link.
online-connecting = Connecting…

## A room with no partner

invitation-title = Send a friend this link
invitation-seat-kept = The other seat is kept for your last partner
button-free-seat = Free the seat
reach-unknown = Nobody else is in this room yet. Anyone who can open the link can join.
reach-this-computer = Only this computer can reach the room.
reach-local-network = Anyone on this network can reach the room. For a friend farther away, forward TCP port { $port } to this computer and put your public address in the link.
reach-by-browser = A browser is all that they need, on a phone too.
reach-by-program = They need the desktop's program, because this copy has no site for browsers.

## The lobby

online-host-name = Host
online-guest-name = Guest
lobby-you = You
lobby-ready = Ready
lobby-not-ready = Not ready
button-not-ready = Not yet
button-other-mode = Other mode
lobby-area = { $width } × { $height } cells, launch speed { $speed }
lobby-goes-on = The game goes on from { $score } points when you are both ready.
lobby-next-game = Next game
lobby-host-chooses = The host is still at the results.
lobby-delay = Delay: { $ms } ms
lobby-delay-unknown = Delay: measuring…
lobby-delay-and-watchers = { $delay }, { $watchers } watching

## In play

signal-name = { $signal ->
    [here] Here
    [wait] Wait
   *[go] Go
}
button-save-and-leave = Save and leave
button-seat-bot = Seat the bot
away-partner = Waiting for { $name }
away-partner-remark = The game is paused, and goes on when they come back by the same link. If you seat the bot or leave, it goes on without them.
away-relay = The connection is lost
away-relay-remark = The game is paused, and goes on when the connection is back. If you seat the bot or leave, it goes on without your partner.
away-left = { $name } has left
away-left-remark = The bot can take their side, or you can save the game for later.
watching-title = Watching
watching-players = { $left } and { $right } are playing.
watching-paused = The players are not playing just now.
watching-away = A player is away.
online-desync = The two games differed, and go on from where they last agreed. Yours is among the recent replays.
online-abandoned = A new game has taken the place of the last one.
online-no-replays = Replays can be watched after the game.

## Why online play cannot go on.

online-failed-title = Online play has stopped
online-cannot-listen = Cannot listen on { $address }: { $cause }
online-no-relay = Nothing answers at this site's address. Online play needs a site that walris-relay serves.
no-randomness = The system has no randomness to give: { $cause }

online-unreachable = The relay cannot be reached: { $cause }
online-other-protocol = The relay speaks version { $theirs } of the protocol, and this Walris version { $ours }. Update the older one.
online-other-rules = The room plays by version { $theirs } of the rules, and this Walris by version { $ours }. Update the older one.
online-no-more-rooms = The relay has no room to spare. Try again later.
online-room-full = The room has its two players, and all the watchers that it can take.
online-busy = The relay has too many visitors at once. Try again in a moment.
online-replaced = Your seat was taken back from another window.
online-too-long = A message was too long for the relay.
online-too-fast = The relay was sent too much, too fast.
online-too-slow = The connection could not keep up with the game.
online-idle = The relay heard nothing for too long.
online-not-understood = The relay did not understand a message.
online-not-a-player = Only a player can do that.
online-bad-relay = The relay sent something that makes no sense.
online-bad-player = The other player's program sent something that makes no sense.
online-plays-differently = The other player's game does not play the same here.
online-game-too-long = The game has grown too long to send.

## The page in the settings

files-title = Files
button-export = Export everything
files-export-remark = Scores, stars, saved games, replays, stages and settings, as one file.
button-load-file = Load a file
files-load-remark = An export, which is merged with what is here; a replay; a stage; or one of the five text files. You can also drop it on the game.
files-drop-remark = Drop a file on the window to load it: an export, which is merged with what is here; a replay; a stage; or one of the five text files.
files-text-remark = Download a text file, edit it, and load it again.
button-restore-defaults = Restore defaults
files-restore-remark = Puts the size, the keys, the shapes and the demo back as they came. Scores stay.
files-in-browser = Your files are kept by this browser. Files, in the settings, exports them.

## Sharing

button-share = Share
share-title = Share { $name }
button-copy-link = Copy link
button-save-file = Save as a file
share-link-remark = The link holds all of it, and nothing is uploaded.
share-too-long = It is too long for a link, which holds { $most } characters. Send the file instead.

## What happened

notice-imported = { $files ->
    [0] Imported. Everything in it was here already.
    [one] Imported. 1 file changed.
   *[other] Imported. { $files } files changed.
}
exported = { $files ->
    [one] Exported 1 file.
   *[other] Exported { $files } files.
}
notice-loaded = Loaded { $file }.
notice-defaults-restored = The defaults are back.
notice-file-saved = Saved as { $path }
notice-left-out = Left out { $file }: { $reason }
notice-replay-plays-differently = This replay does not end as it says. It may have been edited.
notice-storage-forbidden = This browser allows no storage here, so nothing outlasts the tab. Files, in the settings, can export it.
refused-title = That cannot be loaded
refused-remark = Nothing has been changed.

## Reasons, which follow a file's name

link = The link
link-too-long = is longer than { $most } characters
link-unknown = holds nothing that this release knows
link-damaged = is damaged. It may have been cut short when it was sent
link-holds-other-file = can hold only a replay or a stage
file-of-unknown-kind = is no export, replay or stage, and is not named one of { $names }
backup-unknown-file = holds "{ $name }", which is none of the game's files
backup-bad-file = holds a bad { $name }: { $reason }
backup-too-many-files = has { $found } files; expected at most { $most }
browser-storage-full = the browser's storage is full

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

# $message is another message of this file.
problem-on-line = line { $line }: { $message }
problem-more-follow = more problems follow; expected the first { $count } to be mended before they are listed
problem-text-too-long = the text is too long; expected at most { $kilobytes } KB
problem-not-a-number = found "{ $found }"; expected a whole number
problem-thousands = "{ $found }" could be one number or two; expected no thousands separator and no leading zero
problem-brackets-too-deep = the brackets are too deep; expected at most { $most } levels
problem-brackets-half-pair = the brackets hold half a pair; expected two numbers to a pair

## config.txt

config-count = there are { $count } numbers; expected five: tick in ms, width, height, tile size in pixels, launch speed
config-out-of-range = the { $setting ->
    [tick] tick in ms
    [width] width
    [height] height
    [tile-size] tile size in pixels
   *[launch-speed] launch speed
} is { $value }; expected { $least } to { $most }
# $label is the setting that the file's label names, and $setting the one that belongs in that place.
config-wrong-label = "{ $found }" is labelled as the { $label ->
    [tick] tick in ms
    [width] width
    [height] height
    [tile-size] tile size in pixels
   *[launch-speed] launch speed
}, but order decides; expected the { $setting ->
    [tick] tick in ms
    [width] width
    [height] height
    [tile-size] tile size in pixels
   *[launch-speed] launch speed
} here

## keys.txt

# Space and Up are words of the file, and are not translated.
keys-unknown = found "{ $found }"; expected one character, or a name such as Space or Up
keys-too-many = there are { $count } keys, with more after the one for demo; expected 15
# $function is the first function that has no key.
keys-too-few = there are { $count } keys, with none for { $function ->
    [left-up] left up
    [left-down] left down
    [left-rotate] left rotate
    [left-flip] left flip
    [left-accelerate] left accelerate
    [right-up] right up
    [right-down] right down
    [right-rotate] right rotate
    [right-flip] right flip
    [right-accelerate] right accelerate
    [launch-speed] launch speed
    [pause] pause
    [help] help
    [restart] restart
   *[demo] demo
}; expected 15
keys-conflict = "{ $key }" is bound to both { $first ->
    [left-up] left up
    [left-down] left down
    [left-rotate] left rotate
    [left-flip] left flip
    [left-accelerate] left accelerate
    [right-up] right up
    [right-down] right down
    [right-rotate] right rotate
    [right-flip] right flip
    [right-accelerate] right accelerate
    [launch-speed] launch speed
    [pause] pause
    [help] help
    [restart] restart
   *[demo] demo
} and { $second ->
    [left-up] left up
    [left-down] left down
    [left-rotate] left rotate
    [left-flip] left flip
    [left-accelerate] left accelerate
    [right-up] right up
    [right-down] right down
    [right-rotate] right rotate
    [right-flip] right flip
    [right-accelerate] right accelerate
    [launch-speed] launch speed
    [pause] pause
    [help] help
    [restart] restart
   *[demo] demo
}; expected fifteen different keys

## shapes.txt

shapes-pattern-count = there are { $count } patterns; expected 1 to { $most }
shapes-odd-count = there are { $count } numbers; expected x and y for each tile
shapes-several-in-a-line = the brackets hold several patterns; expected one pattern a line
shapes-tile-count = the pattern has { $count } tiles; expected 1 to { $most }
shapes-tile-repeated = tile { $x } { $y } is listed twice; expected distinct tiles
shapes-tile-loose = tile { $x } { $y } is loose; expected tiles that touch by edge or corner
shapes-too-tall = the pattern is { $height } tall; expected at most { $most }, the area's height
shapes-too-wide = the pattern is { $width } wide; expected at most { $most }, half the area's width

## demo.txt and other scripts

script-half-pair = the pair is only half there; expected a gap, then a function
script-half-last-pair = the last pair is only half there; expected a gap, then a function
script-bad-gap = the gap is "{ $found }"; expected 1 or more ticks
script-bad-function = the function is "{ $found }"; expected 0 to 14
script-bad-seed = the seed is "{ $found }"; expected 0 to { $most }
script-second-seed = "{ $found }" is a second seed; expected only one
# "# seed: 7" is a line of the file, and is not translated.
script-seed-in-title = the title names a seed; expected a line such as # seed: 7

## scores.txt

scores-no-score = found "{ $found }"; expected a score, a tab and a name
scores-two-numbers = more than one number in "{ $found }" could be the score; expected a score, a tab and a name

## A drawing of a game's first tiles

board-bad-cell = found "{ $found }"; expected a dot, 1 to 9 or A
board-row-length = the row has { $count } cells; expected { $width }
board-row-count = the number of rows is { $count }; expected { $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = the file is over { $kilobytes } KB; expected one stage
stage-no-opening = the file does not begin as a stage; expected ( and then its fields
stage-unclosed = the file ends too soon; expected a closing bracket or quote
stage-too-deep = there are too many brackets within brackets; expected only a few
stage-unknown-field = no field is called "{ $found }"; expected one of { $fields }
stage-missing-field = a field is missing; expected "{ $field }" and its value
stage-repeated-field = "{ $field }" is given twice; expected each field once
# In these two, $expected is one of the messages that begin with stage-expected.
stage-found = found { $found }; expected { $expected }
stage-line-ends = the line ends too soon; expected { $expected }
stage-expected-comma = a comma, a closing bracket or a closing quote before that
stage-expected-colon = a colon
stage-expected-letter = one letter in single quotes, such as 'I'
stage-expected-field = the name of a field, such as speed
stage-expected-end = nothing after the stage's closing bracket
stage-expected-value = a number, a word, text in straight quotes, or a list in brackets
stage-expected-version = version { $newest }. A later version needs a later Walris
stage-expected-text = plain text in quotes, of { $least } to { $most } characters
stage-expected-speed = a speed from 1 to 10
stage-expected-goal = FreeFish, Walls(N) or Score(N), with N from 1 to 1,000,000
stage-expected-limit = None, Shapes(N) or Seconds(N), with N from 1 to 1,000,000
stage-expected-two-feats = two feats in round brackets, such as (NoMiss, Seconds(60))
stage-expected-feat = NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) or SharedWalls(N), with N from 1 to 1,000,000
stage-expected-solution = a list of presses, such as [(50, 0), (20, 5)]
stage-expected-press = (ticks, function), with at least 1 tick and a function from 0 to 12
stage-expected-rows = a list of rows in square brackets
stage-expected-row = a row in quotes
stage-expected-patterns = letters and their rows, such as { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = the letters of one or more patterns, in quotes
stage-solution-too-long = the solution is too long; expected at most { $most } ticks
stage-bad-tile = found "{ $found }"; expected a dot, 1 to 9, A, or F for a fish
stage-bad-pattern-cell = found "{ $found }"; expected a dot or #
stage-bad-letter = a pattern is called "{ $found }"; expected one of A to Z, a to z or 0 to 9 that no other pattern has
stage-unknown-letter = no pattern is called "{ $found }"; expected one of "{ $letters }"
stage-no-fish = the goal is FreeFish, but no tile has a fish; expected an F among the tiles

## The daily game

daily-bad-date = expected a date from 1970 to 9999, such as 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = the deal is empty; expected at least one pattern number
setup-no-such-pattern = the deal names pattern { $number }; expected 0 to { $last }
setup-first-tiles-size = the first tiles are not the area's size; expected { $width } × { $height }
# $ids lists the words that name the modes on the command line.
setup-unknown-mode = there is no such mode; expected { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = there is no such file
file-unreadable = cannot be read: { $cause }
file-unwritable = cannot be written: { $cause }
file-unremovable = cannot be removed: { $cause }
file-unreadable-folder = it is a folder or a device; expected a text file
file-unwritable-folder = cannot be written: it is a folder or a device
# $culprit is the lock or the folder that stands in the way, such as ".lock".
culprit-held = cannot be written: another program is holding { $culprit }
culprit-not-a-file = cannot be written: { $culprit } is a folder or a device
culprit-failed = cannot be written: { $cause } at { $culprit }
# The system's errors. Each is the $cause of a message about a file or a connection.
cause-permission-denied = permission denied
cause-storage-full = no space left on device
cause-read-only = read-only file system
cause-not-found = no such file or directory
cause-connection-refused = connection refused
cause-timed-out = connection timed out
cause-no-route = no route to host
cause-unknown-host = host name not found
cause-address-in-use = address already in use
file-too-big = it is too big; expected at most { $megabytes } MB
file-not-text = it is not plain text; expected UTF-8
# $reason is another message of this section.
file-set-aside = set aside as { $name }, because it is damaged: { $reason }
file-newer-format = its format is version { $found }, from a newer Walris; expected up to { $newest }
file-stops-short = line { $line }: the file stops short; expected more
file-has-no-version = line { $line }: found no version; expected a file that the game saved
# $detail is the parser's own wording.
file-syntax = line { $line }: { $detail }
area-too-small = the area is too small for the built-in patterns; expected a larger one, or a shapes.txt
save-plays-differently = playing it does not give the game that it records
save-is-finished = its game has ended; expected a game that is under way
save-no-free-slot = cannot be written: all { $slots } places for a saved game are taken
# $name is a setting's name as the file spells it, such as "options.sound".
setting-unknown = line { $line }: { $name } is ignored, because there is no such setting
setting-repeated = line { $line }: { $name } is ignored, because it is set already
# $detail is the parser's own wording.
setting-bad = line { $line }: { $name } is ignored: { $detail }
settings-more-ignored =
    { $count ->
        [one] one more value is ignored
       *[other] { $count } more values are ignored
    }
replay-other-game = its game is "{ $found }"; expected "{ $expected }"
replay-newer-rules = its set of rules is version { $found }, from a newer Walris; expected up to { $newest }
replay-too-long = it has { $found } ticks; expected at most { $most }
replay-bad-tick = tick_us is { $found }; expected 1000 to 100000
replay-bad-function = a function is { $found }; expected 0 to 12
replay-bad-stage = its stage has a fault: { $reason }
replay-other-setup = its mode, config or shapes differ from those of its stage or its date
stages-too-many = it has { $found } stages; only the first { $most } are read
progress-bad-date = a day is "{ $found }"; expected a date such as 2026-12-26
replay-bad-input = an input is { $found }; expected 0 to { $last }
replay-unnumbered-input = an input has no number

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = You have been eaten. Press Enter.
wrung-news-cleared = Round { $round } cleared! Press Enter.
wrung-news-no-autosave = Cannot autosave. Press s to save.
wrung-news-metamorphs = New: monsters change their strength
wrung-news-rock = New: rock (#) cannot be dug
wrung-news-ripe-eggs = New: ripe eggs (*) hatch, so hurry
wrung-news-leapers = New: CAPITALS leap a single hole

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = A monster is near. Go turn by turn.
wrung-stop-turn-limit = Stopped after { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}.
wrung-stop-hole = A hole is in the way.
wrung-stop-wall = The platform ends here.
wrung-stop-climbing = You can run only on a platform.
wrung-stop-monster-fell = A monster is falling.
wrung-stop-monster-survived = A monster has survived its fall.
wrung-stop-monster-died = A monster has died.
wrung-stop-monster-arrived = A monster has reached your platform.
wrung-stop-monster-morphed = A monster has changed its strength.
wrung-stop-egg-counts-down = An egg is about to hatch.
wrung-stop-egg-hatched = An egg has hatched.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = arrows
wrung-hint-move = move
wrung-hint-dig = dig
wrung-hint-fill = fill
wrung-hint-wait = wait
wrung-hint-long-wait = long wait
wrung-hint-run = run
wrung-hint-save = save
wrung-hint-help = help

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = Score
wrung-label-round = Round
wrung-label-level = Level
wrung-label-eggs = Eggs
wrung-label-monsters = Monsters
wrung-label-score-short = S
wrung-label-round-short = R
wrung-label-level-short = L
wrung-label-eggs-short = E
wrung-label-monsters-short = M

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = Left
wrung-action-play = play
wrung-action-instructions = instructions
wrung-action-leave = leave
wrung-action-resume = resume
wrung-action-new-game = new game
wrung-action-back = back
wrung-action-next = next
wrung-action-close = close
wrung-action-play-on = play on
wrung-action-retry = retry
wrung-action-quit-unsaved = quit unsaved

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = Smash the eggs, and trap the monsters.
wrung-prompt-label = Your name:
wrung-prompt-hint = To resume a saved game, give its name.
wrung-prompt-offer =
    { $name } has an interrupted game, in round { $round } with a score of { $score }. Enter resumes it.
wrung-prompt-offer-many = To resume an interrupted game, give its name: { $names }.
wrung-prompt-name-in-use = { $name } is playing in another copy of the game. Stop that one, or choose another name.
wrung-prompt-name-empty = Try again: a name needs at least one character.
wrung-prompt-name-too-long = Try again: a name has at most { $most ->
    [one] 1 character
   *[other] { $most } characters
}.
wrung-prompt-name-dash = Try again: a name cannot start with a dash.
# $reason says what is wrong with the file.
wrung-prompt-save-unusable = Choose another name, or move { $file } away: { $reason }.
wrung-taken-saved-game = { $name } has a saved game, in round { $round } with a score of { $score }.
wrung-taken-interrupted-game = { $name } has an interrupted game, in round { $round } with a score of { $score }.
wrung-taken-older-save = Press o for the older save instead, in round { $round } with a score of { $score }.
wrung-taken-interrupted-is-kept = If you play another game, the interrupted one is kept as an .old file.
wrung-taken-old-is-kept = If you start a new game and save it, that one is kept as an .old file.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = The game is not saved
wrung-not-saved-reason = { $file }: { $reason }
wrung-not-saved-advice = You can play on, and save when that is put right.
wrung-not-saved-folder = The folder is { $folder }
wrung-ending-lost = { $name } was eaten in round { $round } with a score of { $score }.
wrung-ending-saved = Saved in round { $round } with a score of { $score }. The name { $name } resumes it.
wrung-log-title = WRUNG's top ten
wrung-log-empty = No scores yet.
# The last column of the top ten.
wrung-log-round = round { $round }
wrung-log-bad-line = { $file }: { $problem }
wrung-log-off = Scores are not logged. To log them, create { $file }
wrung-log-postponed = The score is kept, and will be logged at the next start. { $error }
wrung-results-postponed = The score will be logged later. Top ten says why.
wrung-results-not-logged = The score could not be logged. Top ten says why.
wrung-log-failed = The score is not logged. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = there is no saved game for "{ $name }" in { $folder }; nobody has one yet
wrung-resume-unknown = there is no saved game for "{ $name }" in { $folder }; these have one: { $names }
wrung-resume-in-use = "{ $name }" is playing in another copy of the game; stop that one first
wrung-terminal-missing = WRUNG needs a terminal for both its input and its output
wrung-terminal-not-saved = the game is not saved: { $error }
wrung-terminal-failed = the terminal failed: { $error }
wrung-terminal-too-small =
    WRUNG needs { $needed_columns }x{ $needed_lines }, and this terminal is { $columns }x{ $lines }.
    Make it bigger, or press Control-C to save and quit.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = a name needs at least one character
wrung-name-too-long = a name has at most { $most ->
    [one] 1 character
   *[other] { $most } characters
}
wrung-name-dash = a name cannot start with a dash
wrung-save-not-resumable = cannot be written: the game could not be resumed from here
wrung-damaged-lost = it is damaged: the player has been eaten
wrung-damaged-round = it is damaged: its round is 0
wrung-damaged-size = it is damaged: its screen has no usable size
wrung-damaged-player-outside = it is damaged: the player is outside the playing area
wrung-damaged-player-in-air = it is damaged: the player is in mid-air
wrung-damaged-crowded = it is damaged: it has too many monsters and ripe eggs
wrung-damaged-monsters-overlap = it is damaged: two monsters share a cell
wrung-damaged-monster-outside = it is damaged: a monster is outside the playing area
wrung-damaged-monster-strength = it is damaged: a monster has a strength that it cannot have
wrung-damaged-monster-misplaced = it is damaged: a monster is where it cannot have come to
wrung-damaged-off-platform = it is damaged: an egg, a rock or a hole is not on a platform
wrung-damaged-hole = it is damaged: it has a hole that cannot be dug
wrung-damaged-ladder-count = it is damaged: it has too many ladders
wrung-damaged-ladder-outside = it is damaged: a ladder is outside the playing area
wrung-damaged-ladders-overlap = it is damaged: two ladders overlap
wrung-damaged-unreachable = it is damaged: a platform cannot be reached

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = Instructions { $page }/{ $pages }: { $chapter }

wrung-help-game = The game
wrung-help-aim =
    Smash the eggs and kill the monsters, without being eaten. Nothing moves until you press a key,
    so take your time.
wrung-help-player = you
wrung-help-monsters = monsters of strength 1, 2, 3
wrung-help-egg = an egg: run over it
wrung-help-platform = a platform
wrung-help-ladder = a ladder: climb its middle
wrung-help-hole = a hole after one dig, and after two. The third leaves a gap
wrung-help-round = A round ends when its last monster dies, so see to the eggs first.

wrung-help-keys = Keys
# These nine stand in three columns, which together must fit in 38.
wrung-help-fill-left = fill left
wrung-help-up = up
wrung-help-fill-right = fill right
wrung-help-left = left
wrung-help-wait = wait
wrung-help-right = right
wrung-help-dig-left = dig left
wrung-help-down = down
wrung-help-dig-right = dig right
wrung-help-arrows = The arrows move too, and space waits. A key that can do nothing takes no turn.
wrung-help-save = save and stop
wrung-help-instructions = these instructions
wrung-help-redraw = redraw the screen

wrung-help-shortcuts = Waiting and running
wrung-help-long-wait =
    wait until something happens: a monster falls, lands or reaches your platform, or an egg is
    hatching. The limit is { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
wrung-help-run-left = run left to the next ladder or egg
wrung-help-run-right = run right to the next ladder or egg
wrung-help-series =
    These keys play ordinary turns for you. They stop before a hole, and while you still have three
    turns before a monster could reach you. With a monster that near, they do nothing.

wrung-help-holes = Holes
wrung-help-digging =
    Three digs make a hole beside you, and a fill undoes one dig. Whoever steps on a hole falls.
    One dig gives way one time in three, and two digs two times in three.
wrung-help-killing =
    A monster dies if it falls through as many platforms as its strength, in one drop.
    Any hole kills an a. For a b, dig two holes, one right under the other.
wrung-help-falling = You survive any fall, but the monsters move once for each line of it.
wrung-help-bottom = Whoever falls through the bottom platform comes out somewhere on the top one, unhurt.

wrung-help-points = Monsters and points
wrung-help-chase =
    After each of your turns, every monster moves once. On your platform it comes for you.
    On a ladder it climbs toward your platform. Anywhere else it makes for the nearest ladder that
    brings it closer. Use that.
wrung-help-egg-points = an egg
wrung-help-bonus-points = the bonus for all of a round's eggs
wrung-help-monster-points = a monster, by its strength
wrung-help-multiplier = These are multiplied by the level. Each dig or fill costs 1.

wrung-help-levels = Levels
wrung-help-new-level = Every five rounds a new level adds something, for good.
wrung-help-metamorphs = Level 2: metamorphs. Monsters now and then change strength, though never in a fall.
wrung-help-rock =
    Level 3: rock. It cannot be dug, so look for a place where your holes can line up.
    There always is one.
wrung-help-ripe-eggs =
    Level 4: ripe eggs, worth 50. One that is left too long counts down from 9 and hatches,
    and the 100 is lost.
wrung-help-leapers = Level 5: leapers. They jump a single hole. Dig two side by side, and they fall into the first.

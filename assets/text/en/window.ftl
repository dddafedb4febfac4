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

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
# The keys that a lesson needs. $layout says whether the sides have their own, the same, or one set in focus mode.
lesson-keys = { $layout ->
    [focus] { $left } ({ $pass } for the other shape)
    [same] { $left }
   *[own] { $left } on the left, { $right } on the right
}
lesson-steer = Steer
lesson-steer-task = Land each shape on the tile in its half. Up and down: { lesson-keys }.
lesson-steer-praise = Well done. The outline always shows where a shape will stop.
lesson-collide = Collide
lesson-collide-task = An empty area has nothing to land on. Make the shapes meet in the top row: { lesson-keys }.
lesson-collide-praise = Well done. Every game starts with a collision.
lesson-wall = Finish a wall
lesson-wall-task = A full column is a wall. Stand a bar upright to fill a gap. Rotate: { lesson-keys }.
lesson-wall-praise = Well done. A wall scores and goes, and the tiles outside it slide in.
lesson-speed = Speed pays
lesson-speed-task = Each tile scores the speed it lands at. Make 60 points: hold { lesson-keys }.
lesson-speed-praise = Well done. Aim first, then speed up: a fast wall pays ten times a slow one.
lesson-miss = Misses cost
lesson-miss-task = Just this once, let a shape fly past: { lesson-keys }. Watch for the warning.
lesson-miss-praise = Well done. A miss costs its speed for each tile. That is all: go and play!
bot-pace = Pace
pace-relaxed = Relaxed
pace-steady = Steady
pace-flat-out = Flat out
bot-hints = Hints
results-walls = Walls finished
results-misses = Misses
results-tiles = Tiles
results-mean-speed = Mean speed
results-title = { $score } points
results-summary = { $mode }  ·  { $time }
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
button-results = Results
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
hud-walls-to-rise = faster in { $walls }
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
score-is-best = { $score } points: the best!
score-has-place = { $score } points: place { $place }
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
full-screen-on = on · F11
full-screen-off = off · F11
option-full-screen = Full screen
key-cannot-be-bound = That key cannot be bound.
demo-paused = Demo paused
button-resume = Resume
demo-over = Demo over
button-back-to-game = Back to game
button-new-game = New game
button-play = Play
button-continue = Continue
saved-game-remark = You left off at { $score } points.
newcomer-remark = New here? The tutorial takes two minutes.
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
    [one] Clear 1 marked row to bring them back.
   *[other] Clear { $rows } marked rows to bring them back.
}
cooperate-no-rescue = No rescue is possible. Play on, or pause ({ $key }) and end the game.
cooperate-level-reached = Level { $level }
cooperate-rescued = Rescued!
cooperate-together = Together!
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
cooperate-option-top-out = One top-out ends the game for both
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
dreamkatz-faster = Faster
dreamkatz-press = press { $key }
dreamkatz-game-start = GAME START
dreamkatz-paused = PAUSED
dreamkatz-no-peeking = no peeking
dreamkatz-game-over = GAME OVER
spell-thaws = thaw: free
spell-ready = { $cost }  ready
spell-frozen = { $cost }  frozen
spell-invalid = { $cost }  not now
spell-cost = { $cost } mana
dreamkatz-title = DreamKatz
dreamkatz-pitch = Clear lines for mana, and spend it on spells.
dreamkatz-term-line = Line
dreamkatz-term-line-meaning = A full line clears, for 100 points and 10 mana.
dreamkatz-term-spell = Spell
dreamkatz-term-spell-meaning = Costs mana. One that you cannot cast does nothing, and is free.
dreamkatz-term-cut = Cut
dreamkatz-term-cut-meaning = Takes away the bottom line, which pays, or all in the upper half.
dreamkatz-term-compress = Compress
dreamkatz-term-compress-meaning = Packs the pile down or to the left, leaving no holes.
dreamkatz-term-game-over-meaning = When the pile touches the top line.
dreamkatz-summary = { $lines ->
    [one] { $score } points from 1 line.
   *[other] { $score } points from { $lines } lines.
}
action-fall-fast = fall fast
action-freeze = freeze
action-new-block = new block
action-move-up = move up
action-shorten = shorten
action-lengthen = lengthen
action-cut-line = cut line
action-cut-upper-half = cut upper half
action-compress-down = compress down
action-compress-left = compress left
dreamkatz-option-rising-rate = Rising rate
dreamkatz-option-shapes = Shapes
dreamkatz-option-rotation = Rotation
dreamkatz-option-two-players = Two players
hud-lines = LINES
hud-mana = MANA
hud-frozen = FROZEN
hud-faster-in = FASTER IN
legend-left = left
legend-right = right

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Smash the eggs and trap the monsters, turn by turn.
wrung-window-save-and-stop = Save and stop
wrung-window-leaving-saves = Leaving saves your game.
wrung-window-instructions-button = Instructions
wrung-window-dig = dig
wrung-window-fill = fill
wrung-window-wait = wait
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
bad-files-remark = Nothing has been changed. Your files are in { $folder }
button-reload = Reload
button-play-with-default = Play with the default
replay-unknown-game = its game is "{ $found }"; expected walris, cooperate or dreamkatz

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

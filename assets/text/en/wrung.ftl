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

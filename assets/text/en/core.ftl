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

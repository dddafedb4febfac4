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

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = the deal is empty; expected at least one pattern number
setup-no-such-pattern = the deal names pattern { $number }; expected 0 to { $last }
setup-first-tiles-size = the first tiles are not the area's size; expected { $width } × { $height }
# $ids lists the words that name the modes on the command line.
setup-unknown-mode = there is no such mode; expected { $ids }

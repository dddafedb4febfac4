## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = there is no such file
# $cause is the system's own wording, such as "permission denied".
file-unreadable = cannot be read: { $cause }
file-unwritable = cannot be written: { $cause }
file-unremovable = cannot be removed: { $cause }
file-unreadable-folder = it is a folder or a device; expected a text file
file-unwritable-folder = cannot be written: it is a folder or a device
# $culprit is the lock or the folder that stands in the way, such as ".lock".
culprit-held = cannot be written: another program is holding { $culprit }
culprit-not-a-file = cannot be written: { $culprit } is a folder or a device
culprit-failed = cannot be written: { $cause } at { $culprit }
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


### Files that come in and go out: backups, dropped files and links, and the browser's storage.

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

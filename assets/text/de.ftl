### Alle Texte des Spiels auf Deutsch. Diese Datei wurde von einem KI-Modell übersetzt.
### Every text of the game in German. This file was translated by an AI model.
###
### shape = Form
### tile = Kachel
### wall = Mauer
### area = Spielfeld
### launch = Start
### miss = Patzer
### rotate = drehen
### flip = spiegeln
### accelerate = beschleunigen
### dash = Sprint
### pattern = Muster
### tick = Tick
### stage = Etappe
### replay = Replay
### top ten = Top Ten
### bot = Bot
### pad = Pad
### piece = Stein
### block = Block
### relay = Relay
### speed = Tempo
### row = Reihe
### column = Spalte
### cell = Zelle
### shared wall = gemeinsame Mauer
### turn (WRUNG) = Zug

## The language itself

language-name = Deutsch
date = { $day }. { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
language-title = Sprache
language-of-system = Automatisch
language-remark = Die Übersetzungen stammen von einem KI-Modell. Im Handbuch steht, wie du sie korrigierst.

## Access

access-title = Barrierefreiheit
option-text-size = Textgröße
option-high-contrast = Hoher Kontrast
option-game-speed = Spieltempo
assist-remark = Ein gebremstes Spiel kommt in keine Top Ten und bringt nur den ersten Stern einer Etappe.
hud-slowed = GEBREMST
rank-slowed = Gebremst: keine Top Ten
stage-slowed = Ein gebremster Versuch bringt nur den ersten Stern.

## What a screen reader says

spoken-less = { $setting }: weniger
spoken-more = { $setting }: mehr
spoken-timeline = Position im Replay
spoken-qr-code = QR-Code des Links
spoken-plot = Diagramm der Punkte im Spielverlauf
spoken-locked = { $name }, gesperrt
spoken-star-earned = Stern verdient
spoken-star-not-earned = Stern noch offen
spoken-menu = Menü
spoken-walls = { $walls ->
    [one] Eine Mauer.
   *[other] { $walls } Mauern.
}
spoken-missed = { $side ->
    [left] Patzer links.
   *[right] Patzer rechts.
}
spoken-cleared = { $rows ->
    [one] Eine Reihe abgeräumt.
   *[other] { $rows } Reihen abgeräumt.
}
spoken-score = Punkte: { $score }.
spoken-pile-high = Der Stapel ist fast oben!

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = Wird geladen
page-no-webassembly = Walris braucht WebAssembly. In diesem Browser fehlt es oder ist abgeschaltet.
page-no-webgl = Walris braucht WebGL 2. In diesem Browser fehlt es oder ist abgeschaltet.
page-not-loaded = Walris konnte nicht geladen werden. Bitte prüfe die Verbindung und lade die Seite neu.
page-stopped = Walris läuft nicht mehr. Lade die Seite neu, um weiterzuspielen.
page-turn = Halte dein Handy zum Spielen quer.

## Walris

walris-summary = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
} aus { $walls ->
    [one] 1 Mauer
   *[other] { $walls } Mauern
}.
button-leave = Verlassen
lesson-heading = { $number } von { $count }:  { $title }
button-finish = Fertig
button-next = Weiter
button-try-again = Nochmal
button-go = Los
lesson-partner = Bot als Partner
lesson-keys-each = links { $left }, rechts { $right }
lesson-keys-focus = { $keys } ({ $pass } für die andere Form)
lesson-steer = Lenken
lesson-steer-task = Lasst jede Form auf der Kachel in ihrer Hälfte landen. Hoch und runter: { $keys }.
lesson-steer-praise = Gut gemacht. Der Umriss zeigt immer, wo eine Form stoppen wird.
lesson-collide = Zusammenstoßen
lesson-collide-task = Im leeren Spielfeld gibt es keinen Halt. Lasst die Formen in der obersten Reihe zusammenstoßen: { $keys }.
lesson-collide-praise = Gut gemacht. Jedes Spiel beginnt mit einem Zusammenstoß.
lesson-wall = Mauer schließen
lesson-wall-task = Eine volle Spalte ist eine Mauer. Stellt jeden Stab aufrecht in seine Lücke. Drehen: { $keys }.
lesson-wall-praise = Gut gemacht. Eine Mauer punktet und verschwindet, die äußeren Kacheln rücken nach.
lesson-flip = Spiegeln
lesson-flip-task = Spiegeln vertauscht vorn und hinten. Spiegelt jede Form, damit sie in ihre Lücke passt: { $keys }.
lesson-flip-praise = Gut gemacht. Mit Drehen und Spiegeln passt eine Form in fast jede Lücke.
lesson-late = Spät einfädeln
lesson-late-task = Eine Kachel bewacht jede Lücke. Fliegt erst vorbei und lenkt dann nach unten: { $keys }.
lesson-late-praise = Gut gemacht. Eine Form lässt sich bis zum letzten Moment lenken.
lesson-speed = Tempo lohnt sich
lesson-speed-task = Jede Kachel zählt so viel wie ihr Tempo bei der Landung. Holt 60 Punkte: Haltet { $keys } gedrückt.
lesson-speed-praise = Gut gemacht. Erst zielen, dann beschleunigen: Eine schnelle Mauer bringt das Zehnfache einer langsamen.
lesson-miss = Patzer kosten
lesson-miss-task = Lasst ausnahmsweise eine Form vorbeifliegen: { $keys }. Achtet auf die Warnung.
lesson-miss-praise = Ein Patzer kostet für jede Kachel das Tempo der Form.
lesson-lose = So geht es zu Ende
lesson-lose-task = Drückt ausnahmsweise nichts. Seht zu, wie sich die Kacheln bis zum Start der Formen stapeln.
lesson-lose-praise = So verliert man: Die Kreuze haben einen Start blockiert. Haltet den Stapel in der Mitte.
lesson-win = Ihr seid dran
lesson-win-task = Jetzt mit echten Formen. Baut zusammen drei Mauern.
lesson-win-praise = Drei Mauern! Ihr seid bereit. Auf ins Spiel.
walris-share = { $walls ->
    [one] 1 Mauer
   *[other] { $walls } Mauern
} · { $misses } Patzer · Tempo { $speed }
walris-mode-and-speed = { $mode }, Tempo { $speed }
starting-speed = Anfangstempo: { $speed }
action-dash = Sprint
legend-move = lenken
hud-best = REKORD
hud-time = ZEIT
hud-time-left = RESTZEIT
highlight-perfect = PERFEKT!
highlight-new-best = NEUER REKORD!
highlight-walls = { $walls ->
    [2] DOPPELT!
    [3] DREIFACH!
   *[other] { $walls } MAUERN!
}
sign-shape = Die Linie vorn füllt sich bis zum nächsten Schritt. Der Schweif zeigt das Tempo.
sign-ghost = Hier stoppt eine Form, wenn niemand etwas drückt.
sign-tiles = Kacheln tragen die Farbe ihres Erbauers. Hellere zählen mehr.
sign-speed = Das Tempo einer Form, von 1 bis 10. So viel zählt jede ihrer Kacheln.
sign-dots = Die letzten Lücken einer Spalte. Füllt sie für eine Mauer.
sign-meter = Unter jeder Spalte: wie voll sie ist.
sign-next = Die nächste Form. Sie WARTET, solange die andere zu nah ist.
sign-centre = Die Mitte. Fällt eine Mauer, rücken die Kacheln dorthin.
sign-miss = Rote Bahn: Diese Form fliegt hinaus und kostet Punkte.
sign-launch = Roter Rand: Kacheln liegen nah am Start der Formen.
sign-crosses = Der Start, der das Spiel beendet hat, und die Kacheln im Weg.
sign-hint = Mit Tipps: Hier würde der Bot deine Form ablegen.
bot-pace = Stil
pace-sharing = Gleichauf
pace-relaxed = Gemütlich
pace-steady = Stetig
pace-flat-out = Vollgas
bot-hints = Tipps
walris-title = Walris
walris-invitation = Füllt zusammen eine Spalte, um zu punkten.
walris-term-wall = Mauer
walris-term-wall-meaning = Eine volle Spalte. Jede Kachel darin zählt so viel wie ihr Tempo bei der Landung.
walris-term-miss = Patzer
walris-term-miss-meaning = Eine Form, die hinausfliegt, kostet für jede Kachel ihr Tempo.
walris-term-game-over-meaning = Wenn Kacheln dort liegen, wo eine neue Form starten muss.
walris-time-is-up = Die Zeit ist um
walris-blocked = { $side ->
    [left] Kacheln haben den linken Start blockiert.
   *[right] Kacheln haben den rechten Start blockiert.
}
button-tutorial = Tutorial
button-demo = Demo
mode-marathon = Marathon
mode-three-minutes = Drei Minuten
mode-classic = Klassisch
mode-marathon-meaning = Alle fünf Mauern schneller.
mode-three-minutes-meaning = Punktet, so viel die Zeit erlaubt.
mode-classic-meaning = Ihr bestimmt das Tempo.
action-accelerate = beschleunigen
action-up = hoch
action-down = runter
action-rotate = drehen
action-flip = spiegeln
action-launch-speed = Starttempo
action-demo = Demo
preset-default = Standard
preset-arrows = Pfeile
preset-numeric-pad = Ziffernblock
preset-azerty = AZERTY
hud-launch-warning = Kacheln nah am Start!
hud-bot = BOT
legend-new-game = neues Spiel
legend-back-to-game = zum Spiel
legend-other-shape = andere Form
hud-demo = DEMO
hud-score = PUNKTE
hud-walls = MAUERN
hud-launch-speed = STARTTEMPO
hud-speed = TEMPO
hud-waiting = WARTET
hud-next = NÄCHSTE
hud-will-miss = { $side ->
    [left] Links patzt gleich: –{ $cost }
   *[right] Rechts patzt gleich: –{ $cost }
}

## The panels around every game

top-ten = Top Ten
button-close = Zurück
game-over = Spielende
action-pause = Pause
action-help = Hilfe
action-restart = Neustart
notice-default-keys = Es gelten die Standardtasten. settings.ron: { $reason }
score-lost = dieses Ergebnis wurde nicht gespeichert: { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = Fokusmodus: Beide Tastensätze lenken die helle Form, { $key } wechselt den Fokus.
button-save = Sichern
your-name = Dein Name
button-skip = Auslassen
controls-keys = Tasten
controls-pads = Pads
controls-handling = Verhalten
press-new-key = { $side ->
    [left] Drücke die neue Taste für „{ $action }“ links. Esc bricht ab.
    [right] Drücke die neue Taste für „{ $action }“ rechts. Esc bricht ab.
   *[both] Drücke die neue Taste für „{ $action }“. Esc bricht ab.
}
press-new-button = { $side ->
    [left] Drücke den neuen Knopf für „{ $action }“ links. Esc bricht ab.
    [right] Drücke den neuen Knopf für „{ $action }“ rechts. Esc bricht ab.
   *[both] Drücke den neuen Knopf für „{ $action }“. Esc bricht ab.
}
controls-keys-advice = Halte zum Test mehrere Tasten. Bleibt eine dunkel, verschluckt deine Tastatur sie.
controls-pads-advice = Drücke einen Knopf, um eine Seite zu wählen. Der Stick wirkt wie das Steuerkreuz.
controls-focus-advice = Im Fokusmodus lenkt ein Tastensatz beide Formen. Tab oder LB wechselt den Fokus.
controls-handling-advice = Das gilt in jedem Spiel.
controls-presets = Vorlagen
controls-held-now = Gedrückt
seat-keyboard = { $side ->
    [left] Links: Tastatur
   *[right] Rechts: Tastatur
}
seat-pad = { $side ->
    [left] Links: Pad
   *[right] Rechts: Pad
}
seat-unplugged = { $side ->
    [left] Links: getrennt
   *[right] Rechts: getrennt
}
seat-leave = abgeben
button-swap-sides = Seitentausch
button-reset-buttons = Standardknöpfe
repeat-delay = Zeit bis zur Tastenwiederholung
repeat-interval = Wiederholungsabstand
milliseconds = { $ms } ms
steering-own-keys = Je ein Tastensatz
steering-focus-mode = Fokusmodus
steering = Lenkung
choice-off = Aus
choice-on = An
rumble = Vibration
notice-not-saved = Nicht gespeichert. { $file }: { $reason }
notice-no-saved-game = Kein Spiel zum Fortsetzen. { $file }: { $reason }
notice-no-replay = Kein Replay. { $file }: { $reason }
notice-scores-left-out = Einige Ergebnisse fehlen. { $file }: { $reason }
notice-default-settings = Es gilt der Standard. { $file }: { $reason }
both-heading = Beide
seat-person = Mensch
seat-bot = Bot
bot-remark = Spiele mit dem Bot haben eigene Top Ten.
loading-title = Wird geladen
percent = { $percent }%
button-cancel = Abbrechen
top-ten-best = Beste
top-ten-recent = Neueste
players-people = Menschen
players-with-bot = Mit Bot
players-bots = Bots
top-ten-new = neu
button-watch = Ansehen
option-sound = Ton
option-music = Musik
option-mute = Stumm
option-colour-blind = Farbenblind
option-speed-digits = Tempoziffern
option-reduced-motion = Weniger Bewegung
option-full-screen = Vollbild
key-cannot-be-bound = Diese Taste lässt sich nicht belegen.
demo-paused = Demo pausiert
button-resume = Weiter
demo-over = Demo zu Ende
button-back-to-game = Zum Spiel
button-new-game = Neues Spiel
button-play = Spielen
button-play-replay = Abspielen
button-continue = Fortsetzen
taken-over-remark = Aus einem Replay: keine Top Ten.
button-restart = Neustart
paused-title = Pause
button-claim-score = { $score ->
    [one] { $score } Punkt sichern
   *[other] { $score } Punkte sichern
}
help-title = Hilfe
bot-title = Bot
options-title = Optionen
controls-title = Steuerung
button-save-again = Neu sichern
button-take-over = Ab hier übernehmen
replay-title = Replay
replay-position = { $position } von { $length }
button-pause = Pause
button-to-start = Anfang
button-jump-back = –{ $seconds } s
button-step = Schritt
button-jump-ahead = +{ $seconds } s
replay-speed-name = Replay-Tempo
replay-speed = { $factor }×
button-end-game = Aufhören
end-game-title = Mit diesem Spiel aufhören?
end-game-remark = Die Punkte zählen.
button-keep-game = Noch nicht
button-confirm-end = Aufhören
button-play-together = Zu zweit spielen
button-play-with-bot = Mit dem Bot spielen
front-door-starts = Drücke { $key } zum Starten
front-door-starts-this = Drücke { $key } für { $game }
newcomer-hint = neu hier?
modes-title = Modi
settings-title = Einstellungen
players-title = Spieler
players-pad-advice = Zum Mitspielen einen Pad-Knopf drücken
device-keyboard = Tastatur
device-pad = Pad
device-touch = Touch
gesture-tap = Tippen
gesture-drag-up = Hochziehen
gesture-drag-down = Runterziehen
gesture-drag-left = Links ziehen
gesture-drag-right = Rechts ziehen
gesture-flick-inward = Zur Mitte wischen
gesture-pull-down = Unten halten
gesture-button = Knopf „{ $action }“
seat-change = ändern
button-start = Start
button-again = Nochmal
button-menu = Menü
button-skip-score = Verwerfen
button-keep-score = Eintragen
results-points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
rank-best = Platz 1: neuer Rekord!
rank-place = Platz { $place } der Top Ten
plot-turn = Zug { $turn }
share-built = { $percent }% gebaut
rank-none = Nicht in den Top Ten
rank-below-zero = Unter null
rank-no-points = Keine Punkte
share-pieces = { $pieces ->
    [one] 1 Stein
   *[other] { $pieces } Steine
}
side-name = { $side ->
    [left] Links: Gib deinen Namen ein
   *[right] Rechts: Gib deinen Namen ein
}
key-done = OK
help-keys = Tasten
help-signs = Legende
option-window = Fenster
option-plain-effects = Einfache Effekte

## Keys and pads

binding-taken = { $side ->
    [left] { $key } ist mit „{ $action }“ links belegt.
    [right] { $key } ist mit „{ $action }“ rechts belegt.
   *[both] { $key } ist mit „{ $action }“ belegt.
}
binding-taken-by-focus = { $key } wechselt schon den Fokus.
key-tab = Tab
key-grave = Gravis
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Leertaste
key-enter = Enter
key-backspace = Rücktaste
key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
key-insert = Einfg
key-delete = Entf
key-home = Pos1
key-end = Ende
key-erase = Löschen
key-page-up = Bild auf
key-page-down = Bild ab
key-left-shift = Umsch L
key-right-shift = Umsch R
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] Das linke Pad ist getrennt.
   *[right] Das rechte Pad ist getrennt.
}
pad-seated = { $side ->
    [left] Ein Pad steuert die linke Seite.
   *[right] Ein Pad steuert die rechte Seite.
}
saved-key-unknown = { $id } kennt keine Taste „{ $word }“
saved-key-twice = { $first } und { $second } haben dieselbe Taste
setting-out-of-range = gefunden: { $found }; erwartet: { $least } bis { $most }

## Widgets

side-heading = { $side ->
    [left] Links
   *[right] Rechts
}
switch-on = an
switch-off = aus
button-quit = Beenden

## Cooperate

cooperate-topped-out = { $side ->
    [left] Links ist zugebaut
   *[right] Rechts ist zugebaut
}
cooperate-rescue = { $rows ->
    [one] Räume 1 markierte Reihe ab.
   *[other] Räume { $rows } markierte Reihen ab.
}
cooperate-no-rescue = Keine Rettung möglich.
cooperate-no-rescue-advice = Spiel weiter oder hör mit { $key } auf.
cooperate-rescue-possible = Dein Partner kann dich retten.
cooperate-option-top-out-meaning = Ist einer zugebaut, endet das Spiel für beide.
cooperate-sign-ghost = Hier landet ein Stein.
cooperate-sign-half = Eine volle Hälfte leuchtet, und Tupfen zeigen, was der Partner füllen muss.
cooperate-sign-next = Die nächsten Steine und der im Depot. Jede Art hat ihr eigenes Symbol.
cooperate-sign-crosses = Fülle diese, um einen zugebauten Partner zu retten.
cooperate-level-reached = Level { $level }
cooperate-rescued = Gerettet!
cooperate-together = Zusammen!  { $points }
hud-hold = DEPOT
cooperate-title = Cooperate
cooperate-pitch = Eine Reihe verschwindet, wenn beide Hälften voll sind.
cooperate-term-row = Reihe
cooperate-term-row-meaning = Verschwindet, wenn beide Hälften voll sind. Bis dahin leuchtet die volle.
cooperate-term-together = Zusammen
cooperate-term-together-meaning = Füllt beide Hälften einer Reihe binnen einer Sekunde für einen Bonus.
cooperate-term-top-out = Zugebaut
cooperate-term-top-out-meaning = Kein Platz für deinen Stein. Räumt dein Partner ab, kann dich das retten.
cooperate-summary = { $rows ->
    [one] { $score } Punkte aus 1 Reihe.
   *[other] { $score } Punkte aus { $rows } Reihen.
}
action-move-left = nach links
action-move-right = nach rechts
action-soft-drop = absenken
action-hard-drop = abwerfen
action-turn-left = links drehen
action-turn-right = rechts drehen
action-hold = Depot
cooperate-option-top-out = Sudden Death
hud-level = LEVEL
hud-rows = REIHEN
cooperate-next-level = Noch { $rows } bis Level { $level }
cooperate-combo = Kombo × { $combo }

## DreamKatz

spell-freeze = Frost
spell-new-block = Neuer Block
spell-move-up = Anheben
spell-shorten-block = Block kürzen
spell-lengthen-block = Block verlängern
spell-cut-line = Linie kappen
spell-cut-upper-half = Oben kappen
spell-vertical-compress = Senkrecht pressen
spell-horizontal-compress = Waagerecht pressen
spell-freeze-meaning = „{ $name }“ hält alles an, bis du erneut drückst.
spell-new-block-meaning = „{ $name }“ tauscht den Block gegen den nächsten.
spell-move-up-meaning = „{ $name }“ hebt den Block um eine Reihe.
spell-shorten-block-meaning = „{ $name }“ nimmt einem Stab eine Zelle.
spell-lengthen-block-meaning = „{ $name }“ gibt einem Stab eine Zelle mehr.
spell-cut-line-meaning = „{ $name }“ räumt die unterste Linie ab, was Punkte bringt.
spell-cut-upper-half-meaning = „{ $name }“ zerstört den Stapel in der oberen Hälfte.
spell-vertical-compress-meaning = „{ $name }“ drückt den Stapel nach unten.
spell-horizontal-compress-meaning = „{ $name }“ drückt den Stapel nach links.
dreamkatz-sign-ghost = Hier landet der Block.
dreamkatz-sign-top-row = Die oberste Reihe. Erreicht der Stapel sie, ist das Spiel aus.
dreamkatz-arcade = Arcade
dreamkatz-arcade-meaning = Alle drei Extras und mehr Mana, mit eigenen Top Ten.
dreamkatz-option-rising-rate-meaning = Abgeräumte Linien machen die Blöcke schneller.
dreamkatz-option-shapes-meaning = Manche Blöcke sind keine Stäbe.
dreamkatz-option-rotation-meaning = Blöcke lassen sich drehen.
dreamkatz-share = { $blocks ->
    [one] 1 Block
   *[other] { $blocks } Blöcke
}  ·  { $spells } Zauber
dreamkatz-faster = Schneller
spell-thaws = Zum Auftauen erneut drücken
spell-ready = { $cost } Mana  ·  bereit
spell-frozen = { $cost } Mana  ·  gefroren
spell-invalid = { $cost } Mana  ·  jetzt nicht
spell-cost = { $cost } Mana
dreamkatz-title = DreamKatz
dreamkatz-pitch = Räume Linien für Mana ab und zaubere damit.
dreamkatz-term-line = Linie
dreamkatz-term-line-meaning = Eine volle Linie bringt 100 Punkte und 10 Mana, in Arcade 25, und verschwindet.
dreamkatz-term-spell = Zauber
dreamkatz-term-spell-meaning = Kostet Mana. Kannst du ihn nicht wirken, tut und kostet er nichts.
dreamkatz-term-game-over-meaning = Wenn der Stapel die oberste Linie berührt.
dreamkatz-summary = { $lines ->
    [one] { $score } Punkte aus 1 Linie.
   *[other] { $score } Punkte aus { $lines } Linien.
}
action-fall-fast = absenken
dreamkatz-option-rising-rate = Tempo steigt
dreamkatz-option-shapes = Figuren
dreamkatz-option-rotation = Drehung
hud-lines = LINIEN
hud-mana = MANA
hud-faster-in = SCHNELLER IN

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Zertritt die Eier und stell den Monstern Fallen, Zug um Zug.
wrung-window-save-and-stop = Sichern und Ende
wrung-window-leaving-saves = Beim Verlassen wird dein Spiel gespeichert.
wrung-window-instructions-button = Anleitung
wrung-window-dig = graben
wrung-window-fill = füllen
wrung-window-wait = warten
wrung-window-wait-long = lang warten
wrung-window-run = rennen
wrung-window-eaten = In Runde { $round } gefressen.
wrung-window-menu = Menü
wrung-window-back = zurück
wrung-window-arrows = Pfeile
wrung-window-move = gehen
wrung-window-instructions = Anleitung
wrung-window-go-on = weiter
wrung-window-next-page = umblättern
wrung-window-close = schließen
wrung-window-resume = fortsetzen
wrung-window-older-save = älterer Stand
wrung-window-play-on = zum Spiel
wrung-window-retry = nochmal
wrung-window-quit-unsaved = Ende ohne Sichern

## The program

walris-pitch = Von beiden Seiten fliegen Formen herein. Baut zusammen Mauern.
files-location = Deine Dateien liegen in { $folder }
screen-saver-reason = Ein Spiel läuft
menu-title = Spiele
menu-best = Rekord: { $score }
menu-best-with-bot = Mit Bot: { $score }
menu-no-score = Noch kein Ergebnis
menu-remark = Ein verlassenes Spiel wird gespeichert und lässt sich fortsetzen.
button-back = Zurück
button-save-as-demo = Als Demo sichern
notice-demo-saved = Als demo.txt gespeichert.
bad-files-title = { $files ->
    [one] Eine Datei ist fehlerhaft
   *[other] Einige Dateien sind fehlerhaft
}
bad-files-more = Und { $count } mehr, im Terminal aufgelistet.
bad-files-more-in-browser = Und { $count } mehr, in der Browserkonsole aufgelistet.
bad-files-remark-in-browser = Nichts wurde geändert. In den Einstellungen kannst du sie unter „Dateien“ ersetzen oder zurücksetzen.
bad-files-remark = Nichts wurde geändert. Deine Dateien liegen in { $folder }
button-reload = Neu laden
button-play-with-default = Mit Standard spielen
replay-unknown-game = das Spiel darin ist „{ $found }“; erwartet: walris, cooperate oder dreamkatz

## Stages

stages-title = Etappen
stages-remark = Ein Sieg öffnet die nächsten zwei Etappen.
mode-stage = Etappe
world-name = { $world ->
    [1] Die Ruinen
    [2] Fischbucht
    [3] Krummes Eis
    [4] Die Meerenge
   *[5] Der Sturm
}
stars-count = { $stars ->
    [one] 1 Stern
   *[other] { $stars } Sterne
}
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = Befreit alle Fische
goal-walls = { $walls ->
    [one] Baut eine Mauer
   *[other] Baut { $walls } Mauern
}
goal-score = { $score ->
    [one] Holt { $score } Punkt
   *[other] Holt { $score } Punkte
}
feat-no-miss = Kein Patzer
feat-shapes = { $most ->
    [one] Nur 1 Form
   *[other] Höchstens { $most } Formen
}
feat-time = Sieg binnen { $time }
feat-walls-at-once = { $walls ->
    [one] 1 Mauer auf einmal
   *[other] { $walls } Mauern auf einmal
}
feat-catches = { $count ->
    [one] Fangt eine Form im Flug
   *[other] { $count } Fänge im Flug
}
feat-pushes = { $count ->
    [one] Ein Schubs durch Nachrücken
   *[other] { $count } Schubse durch Nachrücken
}
feat-shared-walls = { $walls ->
    [one] Eine gemeinsame Mauer
   *[other] { $walls } gemeinsame Mauern
}
limit-shapes = { $shapes ->
    [one] Je 1 Form
   *[other] Je { $shapes } Formen
}
limit-time = Zeit: { $time }
progress-fish = Befreite Fische: { $reached } von { $needed }.
progress-walls = Mauern: { $reached } von { $needed }.
progress-score = Punkte: { $reached } von { $needed }.
stage-blocked = { $side ->
    [left] Der linke Start ist blockiert
   *[right] Der rechte Start ist blockiert
}
stage-out-of-shapes = Keine Formen mehr
stage-won = { $name }: geschafft!
journey-won = Der Sturm ist vorbei. Ihr habt alle fünf Welten durchquert!
stage-result = { $time }  ·  { $shapes ->
    [one] 1 Form
   *[other] { $shapes } Formen
}  ·  { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
stage-earned-earlier = schon früher geholt
stage-one-star-only = Nach einer Rücknahme oder einem Replay bringt ein Versuch nur den ersten Stern.
stage-won-by-bots = Der Bot hat beide Seiten gespielt, also zählt kein Stern.
seat-of-person = { $side ->
    [left] Links: Mensch
   *[right] Rechts: Mensch
}
seat-of-bot = { $side ->
    [left] Links: Bot
   *[right] Rechts: Bot
}
button-map = Karte
button-retry = Nochmal
button-undo = Rückgängig
button-solution = Lösung zeigen
own-stages-title = Deine Etappen
own-stages-bad = { $files } fehlerhaft
own-stages-remark-in-browser = Zieh deine eigene .ron-Datei auf die Seite oder lade sie in den Einstellungen unter „Dateien“. Die Handbuchseite über Etappen zeigt, wie man eine schreibt.
own-stages-remark = Leg deine eigenen .ron-Dateien in { $folder } ab. Die Handbuchseite über Etappen zeigt, wie man eine schreibt.
page-of = Seite { $page } von { $pages }
notice-no-progress = Frühere Sterne und Serien werden nicht gezeigt. { $file }: { $reason }
hud-fish = FISCHE
hud-win-within = ZIELZEIT
hud-misses = PATZER
hud-shapes = FORMEN
hud-at-once = ZUGLEICH
hud-catches = FÄNGE
hud-pushes = SCHUBSE
hud-shared = GEMEINSAM
hud-shapes-left = NOCH { $count }

## Duet

mode-duet = Duett
mode-duet-meaning = Marathon, der gemeinsame Mauern belohnt.
walris-term-duet-meaning = Gemeinsame Mauern zählen mehr und füllen die Leiste. Ist sie voll, rettet sie euch.
hud-meter = LEISTE
hud-rescue-ready = RETTUNG BEREIT
highlight-shared = GEMEINSAM ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] DOPPELT ×2
    [3] DREIFACH ×3
   *[other] { $walls } MAUERN ×{ $walls }
}
highlight-rescue = GERETTET!
duet-result = Euer Zusammenspiel brachte { $points } Punkte: { $shared } für { $walls ->
    [one] 1 gemeinsame Mauer
   *[other] { $walls } gemeinsame Mauern
}, { $multiples } für Mehrfachmauern. { $rescues ->
    [0] Keine Rettung.
    [one] 1 Rettung.
   *[other] { $rescues } Rettungen.
}

## The daily game

daily-button = Täglich
daily-title = Tagesspiel, { $date }
daily-remark = { $weekday ->
   *[0] Drei Minuten Duett mit den vier Originalformen.
    [1] Drei Minuten Duett mit Kleinkram.
    [2] Drei Minuten Duett mit allen fünf Formen aus vier Kacheln.
    [3] Drei Minuten Duett mit Brettern.
    [4] Drei Minuten Duett mit Winkeln.
    [5] Drei Minuten Duett mit Brocken.
    [6] Drei Minuten Duett mit Kuriositäten.
}
daily-other-day = Nur das heutige Spiel zählt für die Serie.
daily-par = Par: { $par }
daily-par-unknown = Par: …
daily-streak = { $days ->
    [0] Noch keine Serie
    [one] Serie: 1 Tag
   *[other] Serie: { $days } Tage
}
daily-streak-hint = Serie { $days }
daily-par-reached = Par erreicht!
daily-part-of-par = { $percent }% von Par
daily-not-kept = Nicht gewertet
hud-par = PAR
button-calendar = Kalender
button-watch-best = Rekord zeigen
button-copy-result = Kopieren
calendar-month = { $month ->
   *[1] Januar { $year }
    [2] Februar { $year }
    [3] März { $year }
    [4] April { $year }
    [5] Mai { $year }
    [6] Juni { $year }
    [7] Juli { $year }
    [8] August { $year }
    [9] September { $year }
    [10] Oktober { $year }
    [11] November { $year }
    [12] Dezember { $year }
}
calendar-weekday = { $weekday ->
   *[0] Mo
    [1] Di
    [2] Mi
    [3] Do
    [4] Fr
    [5] Sa
    [6] So
}
calendar-played-late = ({ $score })
copy-title = Walris-Tagesspiel { $date }
copy-title-with-bot = Walris-Tagesspiel { $date }, mit dem Bot
copy-score = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}: { $percent }% von Par { $par }
copy-walls = { $walls ->
    [one] 1 Mauer
   *[other] { $walls } Mauern
}, { $shared } gemeinsam
notice-copied = Kopiert. Füge es ein, wo du willst.
notice-not-copied = Nicht kopiert: { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = Mut zur Lücke
stage-1-1-idea = Lenke deine Form hoch oder runter in die Lücke. Eine von oben bis unten volle Spalte ist eine Mauer.
stage-1-2 = Gestürzte Säulen
stage-1-2-idea = Die Säulen kommen liegend an. Dreh deine aufrecht und such dann ihre Lücke.
stage-1-3 = Der letzte Balken
stage-1-3-idea = Ein langer Balken kann den ganzen Turm auf einmal vollenden, wenn er als letzte Form ankommt.
stage-1-4 = Spieglein, Spieglein
stage-1-4-idea = Jeder Haken zeigt in die falsche Richtung. Spiegle ihn, und er schließt zwei Mauern auf einmal.
stage-1-5 = Mit Karacho
stage-1-5-idea = Eine Kachel zählt so viel wie ihr Tempo bei der Landung. Erst ausrichten, dann beschleunigen.
stage-1-6 = Zwei Tunnel
stage-1-6-idea = Jeder Tunnel steht nur einem von euch offen. Keine Mauer fällt, bevor ihr beide euren Teil gefüllt habt.
stage-1-7 = Handschlag
stage-1-7-idea = Ihr könnt nur aufeinander landen. Fügt eure beiden Formen im Flug zusammen.
stage-1-8 = Die Fischerhütte
stage-1-8-idea = Hier hat keine Form einen fertigen Platz. Halte deine Seite der Hütte flach und bau keine Lücke zu.
stage-2-1 = Zwei Fischlein
stage-2-1-idea = Ein Fisch kommt frei, wenn seine Spalte zur Mauer wird. Arbeite dich von deiner Seite aus vor.
stage-2-2 = Durchs Fenster
stage-2-2-idea = Deine ersten Lücken liegen in der Mauer gegenüber. Schließ dein Fenster erst, wenn du es nicht mehr brauchst.
stage-2-3 = Prellbock
stage-2-3-idea = Ein Quadrat flöge glatt hindurch. Verschließ für deinen Partner das Ende eines Tunnels und fülle den anderen.
stage-2-4 = Unterm Vordach
stage-2-4-idea = Ein Vordach verdeckt deine Lücke halb. Flieg daran vorbei und lenke dann dahinter. Langsam ist hier gut.
stage-2-5 = Treffpunkt
stage-2-5-idea = Verhakt eure Formen genau unter einem Fisch. Für ein Treffen auf der Seite deines Partners flieg schneller als er.
stage-2-6 = Lass los
stage-2-6-idea = Die Schneeflocken passen nirgends. Lasst sie einzeln hinausfliegen und schließt ihren Ausgang zuletzt.
stage-2-7 = Offene See
stage-2-7-idea = Kein Eis zum Bauen, nur die Fische. Hakt eure Formen um sie herum in ihre Spalten.
stage-2-8 = Der Wal
stage-2-8-idea = Er hat einen ganzen Schwarm verschluckt. Einer von euch beginnt am Schwanz, der andere am Kopf.
stage-3-1 = Reißverschluss
stage-3-1-idea = Eine Kachel schließt eine Lücke, die andere beginnt die nächste Spalte. Am besten neigen sich alle zur selben Seite.
stage-3-2 = Ziegel und Mörtel
stage-3-2-idea = Ziegel lassen immer eine Fuge. Mörtel füllt sie von hinten, wenn die nächste Lage schon da ist und ihn stoppt.
stage-3-3 = Dietriche
stage-3-3-idea = Der Bart muss ins Schloss passen. Steht dein Schlüssel kopf, hilft Spiegeln allein nicht.
stage-3-4 = Bessere Hälften
stage-3-4-idea = Deine Form und die deines Partners ergeben ein Quadrat. Setzt es im Flug unter dem Sims zusammen.
stage-3-5 = Donuts
stage-3-5-idea = An das Loch im Ring kommt nichts heran. Stapelt die Ringe sauber und seht, was von ihnen bleibt.
stage-3-6 = Hufeisen
stage-3-6-idea = Jeder Fisch ist ein Pflock. Dreh die offene Seite deines Hufeisens zu einem hin und triff ihn.
stage-3-7 = Diamanten fassen
stage-3-7-idea = Auf flachem Eis liegt ein Diamant schlecht. Schau, was als Nächstes kommt, und bau ihm vorher eine Fassung.
stage-3-8 = Der ganze Zoo
stage-3-8-idea = Alle zwölf Formen aus fünf Kacheln. Nur wenige mögen es flach, also lasst Stufen und Kerben für die nächste.
stage-4-1 = Bohrlöcher
stage-4-1-idea = Leg jede Stange flach und finde das Loch, das so tief ist wie sie lang.
stage-4-2 = Slalom
stage-4-2-idea = Schlängle dich durch beide Tore und ziele erst dann auf eine Lücke. Gib erst auf der Zielgeraden Gas.
stage-4-3 = Kopf einziehen
stage-4-3-idea = Bei drei Reihen kann fast jede Form eine Mauer schließen. Hinterlass eine Kante, die der nächsten gefällt.
stage-4-4 = Buddelschiff
stage-4-4-idea = Flieg liegend durch den Hals und richte dich drinnen auf. Mit jeder Mauer wird die Flasche kürzer.
stage-4-5 = Ausweichstelle
stage-4-5-idea = Eure Lücken liegen im Turm gegenüber. Es gibt nur einen Weg, also sprecht ab, wer wohin ausweicht.
stage-4-6 = Doppeldecker
stage-4-6-idea = Wählt früh das obere oder das untere Deck. Eine Mauer braucht beide, also haltet sie gleichauf.
stage-4-7 = Tief im Brunnen
stage-4-7-idea = Nach ganz oben und ganz unten ist es weit, und die Zeit ist knapp. Füllt dort auf, solange ihr Platz habt.
stage-4-8 = Der lange Sund
stage-4-8-idea = Eine Kette von Eisbergen, und die Uhr läuft. Schaut schon auf den nächsten, während ihr diesen abtragt.
stage-5-1 = Erste Bö
stage-5-1-idea = Jetzt kommen die Formen schnell, doch jeder fehlt nur ein Tastendruck zur Lücke. Hoch, runter, drehen oder spiegeln?
stage-5-2 = Wellenreiten
stage-5-2-idea = Reite dicht an der Welle hinab. Schließt dein Partner genau dann eine Mauer, schubst dich die Welle.
stage-5-3 = Blitz
stage-5-3-idea = Der Weg ist lang und die Zeit kurz. Beschleunige zuerst und lenke unterwegs.
stage-5-4 = Im Auge des Sturms
stage-5-4-idea = Lasst die Arme des Sturms in Ruhe. Schlüpft zwischen ihnen hindurch und baut von der Mitte des Auges nach außen.
stage-5-5 = Donnerschlag
stage-5-5-idea = Verhakt eure Formen mit vollem Tempo unter der Wolke. Zählt bis drei und beschleunigt zusammen.
stage-5-6 = Die Dünung
stage-5-6-idea = Zu schnell zum Zielen, also zählt mit. Jede Lücke liegt eine Reihe weiter, auf und ab wie das Meer.
stage-5-7 = Der Leuchtturm
stage-5-7-idea = Einer von euch hat keinen Platz. Der andere muss sich beeilen: Jede Mauer aus der Klippe zieht den Turm vom Rand weg.
stage-5-8 = Der große Sturm
stage-5-8-idea = Fünf Minuten Sturm. Rast durch die Flauten mit kleinen Formen und gewinnt so Zeit für die Böen mit den sperrigen.

## Hosting and joining

online-title = Online
online-remark = Die Modi und Etappen von Walris, zu zweit an zwei Bildschirmen. Ganz ohne Konto.
button-host = Hosten
button-join = Beitreten
button-paste = Einfügen
online-host-meaning = Öffne einen Raum auf diesem Computer und schick jemandem den Link.
online-join-meaning = Wähle ein Spiel in diesem Netzwerk oder gib einen Link ein.
online-host-on-site = Öffne einen Raum und schick jemandem den Link.
online-join-on-site = Gib den Raumcode ein, den du bekommen hast.
join-code = Der Raumcode
join-code-or-link = Code oder Link
join-searching = Suche nach Spielen in diesem Netzwerk…
join-found = Wähle ein Spiel in diesem Netzwerk oder gib einen Link ein.
join-named = Spiel von { $name }
join-unnamed = Ein Spiel in der Nähe
join-return = Zurück zum letzten Spiel
join-bad-code = Ein Code hat 8 bis 16 Buchstaben und Ziffern.
join-bad-link = Das ist weder Code noch Link. Ein Link sieht so aus: http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = Kein Spiel in diesem Netzwerk hat diesen Code. Frag den Host nach dem ganzen Link.
online-connecting = Verbinde…

## A room with no partner

invitation-title = Schick jemandem diesen Link
invitation-seat-kept = Der andere Platz ist für deinen letzten Partner reserviert
button-free-seat = Platz freigeben
reach-unknown = Noch ist sonst niemand im Raum. Wer den Link öffnen kann, kann beitreten.
reach-this-computer = Nur dieser Computer erreicht den Raum.
reach-local-network = Alle in diesem Netzwerk erreichen den Raum. Für Freunde anderswo leite TCP-Port { $port } an diesen Computer weiter und setze deine öffentliche Adresse in den Link.
reach-by-browser = Ein Browser genügt, auch auf dem Handy.
reach-by-program = Dein Gast braucht das Desktop-Programm, denn diese Kopie hat keine Website für Browser.

## The lobby

online-host-name = Host
online-guest-name = Gast
lobby-you = Du
lobby-ready = Bereit
lobby-not-ready = Nicht bereit
button-not-ready = Noch nicht
button-other-mode = Anderer Modus
lobby-area = { $width } × { $height } Zellen, Starttempo { $speed }
lobby-goes-on = Das Spiel geht bei { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkten
} weiter, sobald ihr beide bereit seid.
lobby-next-game = Nächstes Spiel
lobby-host-chooses = Der Host ist noch beim Ergebnis.
lobby-delay = Latenz: { $ms } ms
lobby-delay-unknown = Latenz: wird gemessen…
lobby-delay-and-watchers = { $delay }, { $watchers } Zuschauer

## In play

signal-name = { $signal ->
    [here] Hier
    [wait] Warte
   *[go] Los
}
button-save-and-leave = Sichern und gehen
button-seat-bot = Bot einsetzen
away-partner = Warten auf { $name }
away-partner-remark = Das Spiel pausiert, bis dein Partner über denselben Link zurückkommt. Setzt du den Bot ein oder gehst, läuft es ohne ihn weiter.
away-relay = Die Verbindung ist weg
away-relay-remark = Das Spiel pausiert, bis die Verbindung wieder steht. Setzt du den Bot ein oder gehst, läuft es ohne deinen Partner weiter.
away-left = { $name } ist gegangen
away-left-remark = Der Bot kann die Seite übernehmen, oder du speicherst das Spiel für später.
watching-title = Du schaust zu
watching-players = { $left } und { $right } spielen.
watching-paused = Gerade wird nicht gespielt.
watching-away = Ein Spieler ist abwesend.
online-desync = Die beiden Spiele wichen voneinander ab und laufen ab dem letzten gemeinsamen Stand weiter. Deines liegt bei den neuesten Replays.
online-abandoned = Ein neues Spiel hat das letzte abgelöst.
online-no-replays = Replays kannst du nach dem Spiel ansehen.

## Why online play cannot go on.

online-failed-title = Das Online-Spiel wurde beendet
online-cannot-listen = Kann auf { $address } keine Verbindungen annehmen: { $cause }
online-no-relay = Unter der Adresse dieser Website antwortet nichts. Zum Online-Spielen muss walris-relay die Website ausliefern.
no-randomness = Das System liefert keine Zufallszahlen: { $cause }

online-unreachable = Das Relay ist nicht erreichbar: { $cause }
online-other-protocol = Das Relay spricht Version { $theirs } des Protokolls, dieses Walris Version { $ours }. Aktualisiere das ältere.
online-other-rules = Der Raum spielt nach Version { $theirs } der Regeln, dieses Walris nach Version { $ours }. Aktualisiere die ältere.
online-no-more-rooms = Das Relay hat keinen Raum frei. Versuch es später noch einmal.
online-room-full = Der Raum hat schon zwei Spieler und keinen Platz für weitere Zuschauer.
online-busy = Das Relay hat zu viele Besucher auf einmal. Versuch es gleich noch einmal.
online-replaced = Dein Platz wurde von einem anderen Fenster aus übernommen.
online-too-long = Eine Nachricht war zu lang für das Relay.
online-too-fast = An das Relay wurde zu schnell zu viel gesendet.
online-too-slow = Die Verbindung kam mit dem Spiel nicht mit.
online-idle = Das Relay hat zu lange nichts gehört.
online-not-understood = Das Relay hat eine Nachricht nicht verstanden.
online-not-a-player = Das können nur Spieler.
online-bad-relay = Das Relay hat etwas Unsinniges gesendet.
online-bad-player = Das Programm des anderen Spielers hat etwas Unsinniges gesendet.
online-plays-differently = Das Spiel des anderen Spielers läuft hier anders ab.
online-game-too-long = Das Spiel ist zu lang geworden, um es zu senden.

## The page in the settings

files-title = Dateien
button-export = Alles exportieren
files-export-remark = Ergebnisse, Sterne, Spielstände, Replays, Etappen und Einstellungen in einer Datei.
button-load-file = Datei laden
files-load-remark = Ein Export, der mit dem Vorhandenen zusammengeführt wird, ein Replay, eine Etappe oder eine der fünf Textdateien. Du kannst die Datei auch aufs Spiel ziehen.
files-drop-remark = Zieh eine Datei zum Laden aufs Fenster: einen Export, der mit dem Vorhandenen zusammengeführt wird, ein Replay, eine Etappe oder eine der fünf Textdateien.
files-text-remark = Lade eine Textdatei herunter, bearbeite sie und lade sie wieder ins Spiel.
button-restore-defaults = Zurücksetzen
files-restore-remark = Setzt Größe, Tasten, Formen und Demo auf den Standard zurück. Die Ergebnisse bleiben.
files-in-browser = Deine Dateien liegen in diesem Browser. In den Einstellungen kannst du sie unter „Dateien“ exportieren.

## Sharing

button-share = Teilen
share-title = { $name } teilen
button-copy-link = Link kopieren
button-save-file = Als Datei sichern
share-link-remark = Der Link enthält alles, nichts wird hochgeladen.
share-too-long = Zu lang für einen Link, der { $most } Zeichen fasst. Schick stattdessen die Datei.

## What happened

notice-imported = { $files ->
    [0] Importiert. Alles war schon vorhanden.
    [one] Importiert. 1 Datei geändert.
   *[other] Importiert. { $files } Dateien geändert.
}
exported = { $files ->
    [one] 1 Datei exportiert.
   *[other] { $files } Dateien exportiert.
}
notice-loaded = { $file } geladen.
notice-defaults-restored = Der Standard ist wiederhergestellt.
notice-file-saved = Gespeichert als { $path }
notice-left-out = { $file } ausgelassen: { $reason }
notice-replay-plays-differently = Dieses Replay endet anders als angegeben. Vielleicht wurde es bearbeitet.
notice-storage-forbidden = Dieser Browser erlaubt hier kein Speichern, mit dem Tab geht also alles verloren. In den Einstellungen kannst du es unter „Dateien“ exportieren.
refused-title = Das lässt sich nicht laden
refused-remark = Nichts wurde geändert.

## Reasons, which follow a file's name

link = Der Link
link-too-long = ist länger als { $most } Zeichen
link-unknown = enthält nichts, was diese Version kennt
link-damaged = ist beschädigt. Vielleicht wurde er beim Senden abgeschnitten
link-holds-other-file = kann nur ein Replay oder eine Etappe enthalten
file-of-unknown-kind = ist weder Export noch Replay noch Etappe und trägt keinen der Namen { $names }
backup-unknown-file = enthält „{ $name }“, was keine Datei des Spiels ist
backup-bad-file = enthält eine fehlerhafte Datei { $name }: { $reason }
backup-too-many-files = hat { $found } Dateien; erwartet: höchstens { $most }
browser-storage-full = der Speicher des Browsers ist voll

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = Zeile { $line }: { $message }
problem-more-follow = weitere Fehler folgen; sie werden aufgelistet, sobald die ersten { $count } behoben sind
problem-text-too-long = der Text ist zu lang; erwartet: höchstens { $kilobytes } KB
problem-not-a-number = gefunden: „{ $found }“; erwartet: eine ganze Zahl
problem-thousands = „{ $found }“ kann eine Zahl sein oder zwei; erwartet: kein Tausendertrennzeichen und keine führende Null
problem-brackets-too-deep = die Klammern sind zu tief verschachtelt; erwartet: höchstens { $most } Ebenen
problem-brackets-half-pair = die Klammern enthalten ein halbes Paar; erwartet: zwei Zahlen pro Paar

## config.txt

config-count = { $count ->
    [one] es gibt 1 Zahl
   *[other] es gibt { $count } Zahlen
}; erwartet werden fünf: Tick in ms, Breite, Höhe, Kachelgröße in Pixeln, Starttempo
config-out-of-range = { $setting ->
    [tick] der Tick in ms
    [width] die Breite
    [height] die Höhe
    [tile-size] die Kachelgröße in Pixeln
   *[launch-speed] das Starttempo
} ist { $value }; erwartet: { $least } bis { $most }
config-wrong-label = „{ $found }“ ist als { $label ->
    [tick] Tick in ms
    [width] Breite
    [height] Höhe
    [tile-size] Kachelgröße in Pixeln
   *[launch-speed] Starttempo
} beschriftet, aber die Reihenfolge entscheidet; hier erwartet: { $setting ->
    [tick] der Tick in ms
    [width] die Breite
    [height] die Höhe
    [tile-size] die Kachelgröße in Pixeln
   *[launch-speed] das Starttempo
}

## keys.txt

keys-unknown = gefunden: „{ $found }“; erwartet: ein Zeichen oder ein Name wie Space oder Up
keys-too-many = es gibt { $count } Tasten, nach der für die Demo folgen weitere; erwartet: 15
keys-too-few = es gibt { $count ->
    [one] 1 Taste
   *[other] { $count } Tasten
}, aber keine für „{ $function ->
    [left-up] links hoch
    [left-down] links runter
    [left-rotate] links drehen
    [left-flip] links spiegeln
    [left-accelerate] links beschleunigen
    [right-up] rechts hoch
    [right-down] rechts runter
    [right-rotate] rechts drehen
    [right-flip] rechts spiegeln
    [right-accelerate] rechts beschleunigen
    [launch-speed] Starttempo
    [pause] Pause
    [help] Hilfe
    [restart] Neustart
   *[demo] Demo
}“; erwartet: 15
keys-conflict = „{ $key }“ ist sowohl mit „{ $first ->
    [left-up] links hoch
    [left-down] links runter
    [left-rotate] links drehen
    [left-flip] links spiegeln
    [left-accelerate] links beschleunigen
    [right-up] rechts hoch
    [right-down] rechts runter
    [right-rotate] rechts drehen
    [right-flip] rechts spiegeln
    [right-accelerate] rechts beschleunigen
    [launch-speed] Starttempo
    [pause] Pause
    [help] Hilfe
    [restart] Neustart
   *[demo] Demo
}“ als auch mit „{ $second ->
    [left-up] links hoch
    [left-down] links runter
    [left-rotate] links drehen
    [left-flip] links spiegeln
    [left-accelerate] links beschleunigen
    [right-up] rechts hoch
    [right-down] rechts runter
    [right-rotate] rechts drehen
    [right-flip] rechts spiegeln
    [right-accelerate] rechts beschleunigen
    [launch-speed] Starttempo
    [pause] Pause
    [help] Hilfe
    [restart] Neustart
   *[demo] Demo
}“ belegt; erwartet: fünfzehn verschiedene Tasten

## shapes.txt

shapes-pattern-count = es gibt { $count } Muster; erwartet: 1 bis { $most }
shapes-odd-count = { $count ->
    [one] es gibt 1 Zahl
   *[other] es gibt { $count } Zahlen
}; erwartet: x und y für jede Kachel
shapes-several-in-a-line = die Klammern enthalten mehrere Muster; erwartet: ein Muster pro Zeile
shapes-tile-count = das Muster hat { $count } Kacheln; erwartet: 1 bis { $most }
shapes-tile-repeated = Kachel { $x } { $y } kommt zweimal vor; erwartet: verschiedene Kacheln
shapes-tile-loose = Kachel { $x } { $y } ist lose; erwartet: Kacheln, die sich an Kante oder Ecke berühren
shapes-too-tall = das Muster ist { $height } hoch; erwartet: höchstens { $most }, die Höhe des Spielfelds
shapes-too-wide = das Muster ist { $width } breit; erwartet: höchstens { $most }, die halbe Breite des Spielfelds

## demo.txt and other scripts

script-half-pair = das Paar ist unvollständig; erwartet: ein Abstand, dann eine Funktion
script-half-last-pair = das letzte Paar ist unvollständig; erwartet: ein Abstand, dann eine Funktion
script-bad-gap = der Abstand ist „{ $found }“; erwartet: mindestens 1 Tick
script-bad-function = die Funktion ist „{ $found }“; erwartet: 0 bis 14
script-bad-seed = der Seed ist „{ $found }“; erwartet: 0 bis { $most }
script-second-seed = „{ $found }“ ist ein zweiter Seed; erwartet: nur einer
script-seed-in-title = der Titel nennt einen Seed; erwartet: eine Zeile wie # seed: 7

## scores.txt

scores-no-score = gefunden: „{ $found }“; erwartet: eine Punktzahl, ein Tabulator und ein Name
scores-two-numbers = mehrere Zahlen in „{ $found }“ könnten die Punktzahl sein; erwartet: eine Punktzahl, ein Tabulator und ein Name

## A drawing of a game's first tiles

board-bad-cell = gefunden: „{ $found }“; erwartet: ein Punkt, 1 bis 9 oder A
board-row-length = die Reihe hat { $count ->
    [one] 1 Zelle
   *[other] { $count } Zellen
}; erwartet: { $width }
board-row-count = die Zahl der Reihen ist { $count }; erwartet: { $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = die Datei ist größer als { $kilobytes } KB; erwartet: eine einzelne Etappe
stage-no-opening = die Datei beginnt nicht wie eine Etappe; erwartet: ( und dann ihre Felder
stage-unclosed = die Datei endet zu früh; erwartet: eine schließende Klammer oder ein Anführungszeichen
stage-too-deep = zu viele Klammern sind verschachtelt; erwartet: nur wenige
stage-unknown-field = kein Feld heißt „{ $found }“; erwartet: eines von { $fields }
stage-missing-field = ein Feld fehlt; erwartet: „{ $field }“ und sein Wert
stage-repeated-field = „{ $field }“ kommt zweimal vor; erwartet: jedes Feld einmal
stage-found = gefunden: { $found }; erwartet: { $expected }
stage-line-ends = die Zeile endet zu früh; erwartet: { $expected }
stage-expected-comma = davor ein Komma, eine schließende Klammer oder ein schließendes Anführungszeichen
stage-expected-colon = ein Doppelpunkt
stage-expected-letter = ein Buchstabe in einfachen Anführungszeichen, etwa 'I'
stage-expected-field = der Name eines Felds, etwa speed
stage-expected-end = nichts nach der schließenden Klammer der Etappe
stage-expected-value = eine Zahl, ein Wort, Text in geraden Anführungszeichen oder eine Liste in Klammern
stage-expected-version = Version { $newest }. Eine neuere Version braucht ein neueres Walris
stage-expected-text = reiner Text in Anführungszeichen, { $least } bis { $most } Zeichen lang
stage-expected-speed = ein Tempo von 1 bis 10
stage-expected-goal = FreeFish, Walls(N) oder Score(N), mit N von 1 bis 1.000.000
stage-expected-limit = None, Shapes(N) oder Seconds(N), mit N von 1 bis 1.000.000
stage-expected-two-feats = zwei Zusatzziele in runden Klammern, etwa (NoMiss, Seconds(60))
stage-expected-feat = NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) oder SharedWalls(N), mit N von 1 bis 1.000.000
stage-expected-solution = eine Liste von Tastendrücken, etwa [(50, 0), (20, 5)]
stage-expected-press = (Ticks, Funktion), mit mindestens 1 Tick und einer Funktion von 0 bis 12
stage-expected-rows = eine Liste von Reihen in eckigen Klammern
stage-expected-row = eine Reihe in Anführungszeichen
stage-expected-patterns = Buchstaben und ihre Reihen, etwa { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = die Buchstaben eines oder mehrerer Muster, in Anführungszeichen
stage-solution-too-long = die Lösung ist zu lang; erwartet: höchstens { $most } Ticks
stage-bad-tile = gefunden: „{ $found }“; erwartet: ein Punkt, 1 bis 9, A oder F für einen Fisch
stage-bad-pattern-cell = gefunden: „{ $found }“; erwartet: ein Punkt oder #
stage-bad-letter = ein Muster heißt „{ $found }“; erwartet: ein Zeichen von A bis Z, a bis z oder 0 bis 9, das kein anderes Muster hat
stage-unknown-letter = kein Muster heißt „{ $found }“; erwartet: eines von „{ $letters }“
stage-no-fish = das Ziel ist FreeFish, aber keine Kachel hat einen Fisch; erwartet: ein F unter den Kacheln

## The daily game

daily-bad-date = erwartet: ein Datum von 1970 bis 9999, etwa 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = die Musterfolge ist leer; erwartet: mindestens eine Musternummer
setup-no-such-pattern = die Musterfolge nennt Muster { $number }; erwartet: 0 bis { $last }
setup-first-tiles-size = die Anfangskacheln haben nicht die Größe des Spielfelds; erwartet: { $width } × { $height }
setup-unknown-mode = diesen Modus gibt es nicht; erwartet: { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = diese Datei gibt es nicht
file-unreadable = kann nicht gelesen werden: { $cause }
file-unwritable = kann nicht geschrieben werden: { $cause }
file-unremovable = kann nicht entfernt werden: { $cause }
file-unreadable-folder = ist ein Ordner oder ein Gerät; erwartet: eine Textdatei
file-unwritable-folder = kann nicht geschrieben werden: ist ein Ordner oder ein Gerät
culprit-held = kann nicht geschrieben werden: ein anderes Programm belegt { $culprit }
culprit-not-a-file = kann nicht geschrieben werden: { $culprit } ist ein Ordner oder ein Gerät
culprit-failed = kann nicht geschrieben werden: { $cause } bei { $culprit }
cause-permission-denied = keine Berechtigung
cause-storage-full = kein Speicherplatz mehr frei
cause-read-only = schreibgeschütztes Dateisystem
cause-not-found = Datei oder Ordner nicht gefunden
cause-connection-refused = Verbindung abgelehnt
cause-timed-out = Zeitüberschreitung der Verbindung
cause-no-route = keine Route zum Ziel
cause-unknown-host = Hostname nicht gefunden
cause-address-in-use = die Adresse wird schon verwendet
file-too-big = ist zu groß; erwartet: höchstens { $megabytes } MB
file-not-text = ist kein reiner Text; erwartet: UTF-8
file-set-aside = ist beschädigt und wurde als { $name } beiseitegelegt: { $reason }
file-newer-format = das Format hat Version { $found }, aus einem neueren Walris; erwartet: höchstens { $newest }
file-stops-short = Zeile { $line }: die Datei bricht ab; erwartet: mehr Inhalt
file-has-no-version = Zeile { $line }: keine Version gefunden; erwartet: eine vom Spiel gespeicherte Datei
file-syntax = Zeile { $line }: { $detail }
area-too-small = das Spielfeld ist zu klein für die eingebauten Muster; erwartet: ein größeres oder eine shapes.txt
save-plays-differently = das Abspielen ergibt nicht das aufgezeichnete Spiel
save-is-finished = das Spiel darin ist zu Ende; erwartet: ein laufendes Spiel
save-no-free-slot = kann nicht geschrieben werden: alle { $slots } Plätze für Spielstände sind belegt
setting-unknown = Zeile { $line }: { $name } wird ignoriert, weil es diese Einstellung nicht gibt
setting-repeated = Zeile { $line }: { $name } wird ignoriert, weil es schon gesetzt ist
setting-bad = Zeile { $line }: { $name } wird ignoriert: { $detail }
settings-more-ignored =
    { $count ->
        [one] ein weiterer Wert wird ignoriert
       *[other] { $count } weitere Werte werden ignoriert
    }
replay-other-game = das Spiel darin ist „{ $found }“; erwartet: „{ $expected }“
replay-newer-rules = die Regeln haben Version { $found }, aus einem neueren Walris; erwartet: höchstens { $newest }
replay-too-long = hat { $found } Ticks; erwartet: höchstens { $most }
replay-bad-tick = tick_us ist { $found }; erwartet: 1000 bis 100000
replay-bad-function = eine Funktion ist { $found }; erwartet: 0 bis 12
replay-bad-stage = die Etappe darin hat einen Fehler: { $reason }
replay-other-setup = Modus, Konfiguration oder Formen passen nicht zur Etappe oder zum Datum
stages-too-many = enthält { $found } Etappen; nur die ersten { $most } werden gelesen
progress-bad-date = ein Tag ist „{ $found }“; erwartet: ein Datum wie 2026-12-26
replay-bad-input = eine Eingabe ist { $found }; erwartet: 0 bis { $last }
replay-unnumbered-input = eine Eingabe hat keine Nummer

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = Du wurdest gefressen. Drücke Enter.
wrung-news-cleared = Runde { $round } geschafft! Drücke Enter.
wrung-news-no-autosave = Kein Autosave. Sichere mit s.
wrung-news-metamorphs = Neu: Monster ändern ihre Stärke
wrung-news-rock = Neu: Fels (#) ist zu hart zum Graben
wrung-news-ripe-eggs = Neu: Reife Eier (*) schlüpfen. Schnell!
wrung-news-leapers = Neu: GROSSBUCHSTABEN überspringen 1 Loch

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = Ein Monster ist nah. Geh Zug um Zug.
wrung-stop-turn-limit = Nach { $turns ->
    [one] 1 Zug
   *[other] { $turns } Zügen
} angehalten.
wrung-stop-hole = Ein Loch ist im Weg.
wrung-stop-wall = Hier endet die Plattform.
wrung-stop-climbing = Rennen geht nur auf einer Plattform.
wrung-stop-monster-fell = Ein Monster fällt.
wrung-stop-monster-survived = Ein Monster hat den Sturz überlebt.
wrung-stop-monster-died = Ein Monster ist gestorben.
wrung-stop-monster-arrived = Ein Monster ist auf deiner Plattform.
wrung-stop-monster-morphed = Ein Monster hat seine Stärke geändert.
wrung-stop-egg-counts-down = Ein Ei schlüpft gleich.
wrung-stop-egg-hatched = Ein Ei ist geschlüpft.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = Pfeile
wrung-hint-move = gehen
wrung-hint-dig = graben
wrung-hint-fill = füllen
wrung-hint-wait = warten
wrung-hint-long-wait = lang warten
wrung-hint-run = rennen
wrung-hint-save = sichern
wrung-hint-help = Hilfe

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = Punkte
wrung-label-round = Runde
wrung-label-level = Level
wrung-label-eggs = Eier
wrung-label-monsters = Monster
wrung-label-score-short = P
wrung-label-round-short = R
wrung-label-level-short = L
wrung-label-eggs-short = E
wrung-label-monsters-short = M

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = Links
wrung-action-play = Start
wrung-action-instructions = Anleitung
wrung-action-leave = Ende
wrung-action-resume = weiter
wrung-action-new-game = Neustart
wrung-action-back = zurück
wrung-action-next = weiter
wrung-action-close = Ende
wrung-action-play-on = weiter
wrung-action-retry = nochmal
wrung-action-quit-unsaved = verwerfen

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = Zertritt die Eier, fang die Monster.
wrung-prompt-label = Dein Name:
wrung-prompt-hint = Gib zum Fortsetzen den Namen eines Spielstands ein.
wrung-prompt-offer =
    { $name } hat ein unterbrochenes Spiel in Runde { $round } mit Punktestand { $score }. Enter setzt es fort.
wrung-prompt-offer-many = Um ein unterbrochenes Spiel fortzusetzen, gib seinen Namen ein: { $names }.
wrung-prompt-name-in-use = { $name } spielt schon in einer anderen Instanz des Spiels. Beende sie oder wähle einen anderen Namen.
wrung-prompt-name-empty = Noch einmal: Ein Name braucht mindestens ein Zeichen.
wrung-prompt-name-too-long = Noch einmal: Ein Name hat höchstens { $most } Zeichen.
wrung-prompt-name-dash = Noch einmal: Ein Name darf nicht mit einem Bindestrich beginnen.
wrung-prompt-save-unusable = Wähle einen anderen Namen oder verschiebe { $file }: { $reason }.
wrung-taken-saved-game = { $name } hat ein gespeichertes Spiel in Runde { $round } mit Punktestand { $score }.
wrung-taken-interrupted-game = { $name } hat ein unterbrochenes Spiel in Runde { $round } mit Punktestand { $score }.
wrung-taken-older-save = Drücke o für den älteren Spielstand in Runde { $round } mit Punktestand { $score }.
wrung-taken-interrupted-is-kept = Spielst du ein anderes Spiel, bleibt das unterbrochene als .old-Datei erhalten.
wrung-taken-old-is-kept = Beginnst du ein neues Spiel und speicherst es, bleibt das alte als .old-Datei erhalten.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = Das Spiel ist nicht gespeichert
wrung-not-saved-reason = { $file }: { $reason }
wrung-not-saved-advice = Du kannst weiterspielen und speichern, sobald das behoben ist.
wrung-not-saved-folder = Der Ordner ist { $folder }
wrung-ending-lost = { $name } wurde in Runde { $round } mit Punktestand { $score } gefressen.
wrung-ending-saved = In Runde { $round } mit Punktestand { $score } gespeichert. Mit dem Namen { $name } geht es weiter.
wrung-log-title = Die Top Ten von WRUNG
wrung-log-empty = Noch keine Ergebnisse.
wrung-log-round = Runde { $round }
wrung-log-bad-line = { $file }: { $problem }
wrung-log-off = Ergebnisse werden nicht eingetragen. Um das zu ändern, erstelle { $file }
wrung-log-postponed = Das Ergebnis bleibt erhalten und wird beim nächsten Start eingetragen. { $error }
wrung-results-postponed = Das Ergebnis wird später eingetragen. Warum, steht unter Top Ten.
wrung-results-not-logged = Das Ergebnis ließ sich nicht eintragen. Warum, steht unter Top Ten.
wrung-log-failed = Das Ergebnis ist nicht eingetragen. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = für „{ $name }“ gibt es in { $folder } keinen Spielstand; bisher hat niemand einen
wrung-resume-unknown = für „{ $name }“ gibt es in { $folder } keinen Spielstand; diese haben einen: { $names }
wrung-resume-in-use = „{ $name }“ spielt schon in einer anderen Instanz des Spiels; beende sie zuerst
wrung-terminal-missing = WRUNG braucht ein Terminal für Eingabe und Ausgabe
wrung-terminal-not-saved = das Spiel ist nicht gespeichert: { $error }
wrung-terminal-failed = Fehler im Terminal: { $error }
wrung-terminal-too-small =
    WRUNG braucht { $needed_columns }x{ $needed_lines }, dieses Terminal hat { $columns }x{ $lines }.
    Vergrößere es, oder sichere und beende mit Strg-C.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = ein Name braucht mindestens ein Zeichen
wrung-name-too-long = ein Name hat höchstens { $most } Zeichen
wrung-name-dash = ein Name darf nicht mit einem Bindestrich beginnen
wrung-save-not-resumable = kann nicht geschrieben werden: das Spiel ließe sich von hier aus nicht fortsetzen
wrung-damaged-lost = ist beschädigt: der Spieler wurde gefressen
wrung-damaged-round = ist beschädigt: die Runde ist 0
wrung-damaged-size = ist beschädigt: der Bildschirm hat keine brauchbare Größe
wrung-damaged-player-outside = ist beschädigt: der Spieler ist außerhalb des Spielfelds
wrung-damaged-player-in-air = ist beschädigt: der Spieler hängt in der Luft
wrung-damaged-crowded = ist beschädigt: es gibt zu viele Monster und reife Eier
wrung-damaged-monsters-overlap = ist beschädigt: zwei Monster stehen in derselben Zelle
wrung-damaged-monster-outside = ist beschädigt: ein Monster ist außerhalb des Spielfelds
wrung-damaged-monster-strength = ist beschädigt: ein Monster hat eine unmögliche Stärke
wrung-damaged-monster-misplaced = ist beschädigt: ein Monster ist dort, wo es nicht hingelangen kann
wrung-damaged-off-platform = ist beschädigt: ein Ei, ein Fels oder ein Loch liegt auf keiner Plattform
wrung-damaged-hole = ist beschädigt: es gibt ein Loch, das sich nicht graben lässt
wrung-damaged-ladder-count = ist beschädigt: es gibt zu viele Leitern
wrung-damaged-ladder-outside = ist beschädigt: eine Leiter ist außerhalb des Spielfelds
wrung-damaged-ladders-overlap = ist beschädigt: zwei Leitern überlappen sich
wrung-damaged-unreachable = ist beschädigt: eine Plattform ist unerreichbar

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = Anleitung { $page }/{ $pages }: { $chapter }

wrung-help-game = Das Spiel
wrung-help-aim =
    Zertritt die Eier und töte die Monster, ohne gefressen zu werden. Nichts bewegt sich, bis du eine
    Taste drückst, also lass dir Zeit.
wrung-help-player = du
wrung-help-monsters = Monster der Stärke 1, 2, 3
wrung-help-egg = ein Ei: lauf darüber
wrung-help-platform = eine Plattform
wrung-help-ladder = eine Leiter: mittig klettern
wrung-help-hole = ein Loch nach ein- und zweimal Graben. Beim dritten Mal ist es offen
wrung-help-round = Eine Runde endet mit ihrem letzten Monster, also kümmere dich zuerst um die Eier.

wrung-help-keys = Tasten
wrung-help-fill-left = füll links
wrung-help-up = hoch
wrung-help-fill-right = füll rechts
wrung-help-left = links
wrung-help-wait = warte
wrung-help-right = rechts
wrung-help-dig-left = grab links
wrung-help-down = runter
wrung-help-dig-right = grab rechts
wrung-help-arrows = Auch die Pfeile bewegen dich, die Leertaste wartet. Eine Taste ohne Wirkung kostet keinen Zug.
wrung-help-save = sichern und beenden
wrung-help-instructions = diese Anleitung
wrung-help-redraw = Bildschirm neu zeichnen

wrung-help-shortcuts = Warten und Rennen
wrung-help-long-wait =
    warten, bis etwas passiert: Ein Monster fällt, landet oder erreicht deine Plattform, oder ein Ei
    schlüpft. Höchstens { $turns ->
        [one] 1 Zug
       *[other] { $turns } Züge
    }
wrung-help-run-left = nach links rennen, bis zu Leiter oder Ei
wrung-help-run-right = nach rechts rennen, bis zu Leiter oder Ei
wrung-help-series =
    Diese Tasten spielen normale Züge für dich. Sie stoppen vor einem Loch und solange dir noch drei
    Züge bleiben, bis ein Monster dich erreichen könnte. Ist eines so nah, tun sie nichts.

wrung-help-holes = Löcher
wrung-help-digging =
    Dreimal Graben öffnet ein Loch neben dir, Füllen hebt einmal Graben auf. Wer auf ein Loch tritt, fällt.
    Einmal gegraben bricht der Boden in einem von drei Fällen ein, zweimal gegraben in zwei von drei.
wrung-help-killing =
    Ein Monster stirbt, wenn es in einem Sturz durch so viele Plattformen fällt, wie es stark ist.
    Jedes Loch tötet ein a. Für ein b grab zwei Löcher genau untereinander.
wrung-help-falling = Du überlebst jeden Sturz, aber die Monster ziehen für jede Zeile davon einmal.
wrung-help-bottom = Wer durch die unterste Plattform fällt, kommt unverletzt irgendwo auf der obersten heraus.

wrung-help-points = Monster und Punkte
wrung-help-chase =
    Nach jedem deiner Züge zieht jedes Monster einmal. Auf deiner Plattform kommt es auf dich zu.
    Auf einer Leiter klettert es zu deiner Plattform. Sonst läuft es zur nächsten Leiter, die es
    dir näher bringt. Nutze das.
wrung-help-egg-points = ein Ei
wrung-help-bonus-points = der Bonus für alle Eier einer Runde
wrung-help-monster-points = ein Monster, je nach Stärke
wrung-help-multiplier = Das wird mit dem Level multipliziert. Jedes Graben oder Füllen kostet 1.

wrung-help-levels = Level
wrung-help-new-level = Alle fünf Runden bringt ein neues Level dauerhaft etwas dazu.
wrung-help-metamorphs = Level 2: Wandler. Monster ändern ab und zu ihre Stärke, aber nie im Sturz.
wrung-help-rock =
    Level 3: Fels. Dort kannst du nicht graben, also such eine Stelle, wo deine Löcher untereinander passen.
    Es gibt immer eine.
wrung-help-ripe-eggs =
    Level 4: reife Eier, 50 wert. Bleibt eines zu lange liegen, zählt es von 9 herunter und schlüpft,
    und die 100 sind verloren.
wrung-help-leapers = Level 5: Springer. Sie überspringen ein einzelnes Loch. Grab zwei nebeneinander, dann fallen sie ins erste.

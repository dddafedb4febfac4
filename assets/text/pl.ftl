### Wszystkie teksty gry po polsku. Przetłumaczył je model sztucznej inteligencji.
### Every text that a player reads, in Polish. Translated by an AI model.
###
### Słowniczek. Glossary.
###
### shape = figura
### tile = kafelek
### wall = mur
### area = plansza
### launch = start
### miss = pudło
### rotate = obrót, obrócić
### flip = odbicie, odbić
### accelerate = przyspieszyć
### dash = zryw
### pattern = wzór
### tick = takt
### stage = etap
### replay = powtórka
### top ten = top 10
### bot = bot
### pad = pad
### piece = klocek
### block = blok
### relay = serwer
### speed = prędkość
### row = rząd
### cell = pole
### gap = luka
### shared wall = wspólny mur
### focus mode = tryb solo
### par = norma
### streak = seria
### seed = ziarno

## The language itself

language-name = Polski
date = { $day } { $month ->
   *[1] stycznia
    [2] lutego
    [3] marca
    [4] kwietnia
    [5] maja
    [6] czerwca
    [7] lipca
    [8] sierpnia
    [9] września
    [10] października
    [11] listopada
    [12] grudnia
} { $year }
language-title = Język
language-of-system = Systemowy
language-remark = Tłumaczenia wykonał model AI. Podręcznik wyjaśnia, jak je poprawić.

## Access

access-title = Dostępność
option-text-size = Skala tekstu
option-high-contrast = Wysoki kontrast
option-game-speed = Prędkość gry
assist-remark = Spowolniona gra nie trafia do top 10, a w etapie daje tylko pierwszą gwiazdkę.
hud-slowed = WOLNIEJ
rank-slowed = Spowolnienie: bez top 10
stage-slowed = Spowolniona próba daje tylko pierwszą gwiazdkę.

## What a screen reader says

spoken-less = { $setting }: mniej
spoken-more = { $setting }: więcej
spoken-timeline = Miejsce w powtórce
spoken-qr-code = Kod QR linku
spoken-plot = Wykres wyniku w czasie gry
spoken-locked = { $name }, zablokowane
spoken-star-earned = Gwiazdka zdobyta
spoken-star-not-earned = Gwiazdka niezdobyta
spoken-menu = Menu
spoken-walls = { $walls ->
    [one] Mur.
    [few] { $walls } mury.
   *[many] { $walls } murów.
}
spoken-missed = { $side ->
    [left] Pudło lewej strony.
   *[right] Pudło prawej strony.
}
spoken-cleared = { $rows ->
    [one] Usunięto rząd.
    [few] Usunięto { $rows } rzędy.
   *[many] Usunięto { $rows } rzędów.
}
spoken-score = Wynik: { $score }.
spoken-pile-high = Stos sięga prawie do góry!

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = Wczytywanie
page-no-webassembly = Walris wymaga WebAssembly, a ta przeglądarka go nie obsługuje lub jest w niej wyłączony.
page-no-webgl = Walris wymaga WebGL 2, a ta przeglądarka go nie obsługuje lub jest w niej wyłączony.
page-not-loaded = Nie udało się wczytać gry Walris. Sprawdź połączenie i odśwież stronę.
page-stopped = Walris przestał działać. Odśwież stronę, aby wrócić do gry.
page-turn = Aby zagrać, obróć telefon poziomo.

## Walris

walris-summary = { $score } pkt za { $walls ->
    [one] 1 mur
    [few] { $walls } mury
   *[many] { $walls } murów
}.
button-leave = Wyjdź
lesson-heading = { $number } z { $count }:  { $title }
button-finish = Zakończ
button-next = Dalej
button-try-again = Jeszcze raz
button-go = Start
lesson-partner = Bot do pary
lesson-keys-each = { $left } po lewej, { $right } po prawej
lesson-keys-focus = { $keys } ({ $pass } zmienia figurę)
lesson-steer = Sterowanie
lesson-steer-task = Naprowadź każdą figurę na kafelek w jej połowie. Góra i dół: { $keys }.
lesson-steer-praise = Brawo. Kontur zawsze pokazuje, gdzie figura się zatrzyma.
lesson-collide = Zderzenie
lesson-collide-task = Na pustej planszy nie ma na czym wylądować. Zderz figury w górnym rzędzie: { $keys }.
lesson-collide-praise = Brawo. Każda gra zaczyna się od zderzenia.
lesson-wall = Dokończ mur
lesson-wall-task = Pełna kolumna to mur. Postaw belki pionowo, aby wypełnić luki. Obrót: { $keys }.
lesson-wall-praise = Brawo. Mur daje punkty i znika, a kafelki za nim zsuwają się do środka.
lesson-flip = Odbicie
lesson-flip-task = Odbicie zamienia przód figury z tyłem. Odbij obie, aby pasowały do luk: { $keys }.
lesson-flip-praise = Brawo. Dzięki obrotom i odbiciom figura pasuje do większości luk.
lesson-late = W ostatniej chwili
lesson-late-task = Każdej luki strzeże kafelek. Najpierw go miń, a dopiero potem zejdź w dół: { $keys }.
lesson-late-praise = Brawo. Figurą można sterować, dopóki się nie zatrzyma.
lesson-speed = Prędkość popłaca
lesson-speed-task = Kafelek jest wart tyle, ile jego prędkość lądowania. Zdobądź 60 punktów: trzymaj { $keys }.
lesson-speed-praise = Brawo. Najpierw celuj, potem przyspieszaj: szybki mur jest wart dziesięć wolnych.
lesson-miss = Pudło kosztuje
lesson-miss-task = Ten jeden raz pozwól figurze przelecieć: { $keys }. Wypatruj ostrzeżenia.
lesson-miss-praise = Pudło kosztuje tyle, ile prędkość figury razy liczba jej kafelków.
lesson-lose = Jak to się kończy
lesson-lose-task = Ten jeden raz nic nie naciskaj. Patrz, jak kafelki piętrzą się tam, skąd startują figury.
lesson-lose-praise = Tak się przegrywa: kafelki z krzyżykami zablokowały start. Trzymaj stos pośrodku.
lesson-win = Wasza kolej
lesson-win-task = Teraz prawdziwe figury. Zbudujcie razem trzy mury.
lesson-win-praise = Trzy mury! Umiecie już wszystko. Do gry!
walris-share = { $walls ->
    [one] 1 mur
    [few] { $walls } mury
   *[many] { $walls } murów
}  ·  { $misses ->
    [one] 1 pudło
    [few] { $misses } pudła
   *[many] { $misses } pudeł
}  ·  prędk. { $speed }
walris-mode-and-speed = { $mode }, prędkość { $speed }
starting-speed = Prędkość początkowa: { $speed }
action-dash = zryw
legend-move = ruch
hud-best = REKORD
hud-time = CZAS
hud-time-left = ZOSTAŁO
highlight-perfect = IDEALNIE!
highlight-new-best = NOWY REKORD!
highlight-walls = { $walls ->
    [2] DUBLET!
    [3] TRYPLET!
    [few] { $walls } MURY!
   *[many] { $walls } MURÓW!
}
sign-shape = Kreska z przodu odlicza do następnego kroku. Smuga pokazuje prędkość.
sign-ghost = Tu figura się zatrzyma, jeśli nikt nic nie naciśnie.
sign-tiles = Kafelki mają kolor swojego gracza. Jaśniejsze są warte więcej.
sign-speed = Prędkość figury, od 1 do 10. Tyle będzie wart każdy jej kafelek.
sign-dots = Ostatnie luki w kolumnie. Wypełnij je, a powstanie mur.
sign-meter = Pod każdą kolumną: jej zapełnienie.
sign-next = Następna figura. CZEKA, dopóki druga figura jest za blisko.
sign-centre = Środek. Gdy mur znika, kafelki zsuwają się w tę stronę.
sign-miss = Czerwony tor: ta figura wyleci i odbierze punkty.
sign-launch = Czerwona krawędź: kafelki są blisko startu figur.
sign-crosses = Start, który zakończył grę, i kafelki na jego drodze.
sign-hint = Z podpowiedziami: tu bot umieściłby twoją figurę.
bot-pace = Tempo
pace-sharing = Zespołowe
pace-relaxed = Spokojne
pace-steady = Równe
pace-flat-out = Na maksa
bot-hints = Podpowiedzi
walris-title = Walris
walris-invitation = Wypełnijcie razem kolumnę, by zdobyć punkty.
walris-term-wall = Mur
walris-term-wall-meaning = Pełna kolumna. Każdy kafelek jest wart tyle, ile jego prędkość lądowania.
walris-term-miss = Pudło
walris-term-miss-meaning = Figura wylatuje z planszy. Kara to jej prędkość razy liczba kafelków.
walris-term-game-over-meaning = Gdy kafelki leżą tam, skąd ma wystartować nowa figura.
walris-time-is-up = Koniec czasu
walris-blocked = { $side ->
    [left] Kafelki zablokowały start po lewej.
   *[right] Kafelki zablokowały start po prawej.
}
button-tutorial = Samouczek
button-demo = Demo
mode-marathon = Maraton
mode-three-minutes = Trzy minuty
mode-classic = Klasyka
mode-marathon-meaning = Szybciej co pięć murów.
mode-three-minutes-meaning = Jak najwięcej punktów na czas.
mode-classic-meaning = Ty wybierasz tempo.
action-accelerate = przyspiesz
action-up = góra
action-down = dół
action-rotate = obróć
action-flip = odbij
action-launch-speed = prędkość startu
action-demo = demo
preset-default = Domyślny
preset-arrows = Strzałki
preset-numeric-pad = Numeryczny
preset-azerty = AZERTY
hud-launch-warning = Kafelki blisko startu!
hud-bot = BOT
legend-new-game = nowa gra
legend-back-to-game = wróć do gry
legend-other-shape = druga figura
hud-demo = DEMO
hud-score = WYNIK
hud-walls = MURY
hud-launch-speed = PRĘDK. STARTU
hud-speed = PRĘDKOŚĆ
hud-waiting = CZEKA
hud-next = NAST.
hud-will-miss = { $side ->
    [left] Lewa spudłuje: –{ $cost }
   *[right] Prawa spudłuje: –{ $cost }
}

## The panels around every game

top-ten = Top 10
button-close = Zamknij
game-over = Koniec gry
action-pause = pauza
action-help = pomoc
action-restart = od nowa
notice-default-keys = Użyto domyślnych klawiszy. settings.ron: { $reason }
score-lost = tego wyniku nie zapisano: { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = Tryb solo: oba zestawy sterują jasną figurą, a { $key } zmienia figurę.
button-save = Zapisz
your-name = Twoje imię
button-skip = Pomiń
controls-keys = Klawisze
controls-pads = Pady
controls-handling = Obsługa
press-new-key = { $side ->
    [left] Naciśnij nowy klawisz dla „{ $action }” po lewej. Esc anuluje.
    [right] Naciśnij nowy klawisz dla „{ $action }” po prawej. Esc anuluje.
   *[both] Naciśnij nowy klawisz dla „{ $action }”. Esc anuluje.
}
press-new-button = { $side ->
    [left] Naciśnij nowy przycisk dla „{ $action }” po lewej. Esc anuluje.
    [right] Naciśnij nowy przycisk dla „{ $action }” po prawej. Esc anuluje.
   *[both] Naciśnij nowy przycisk dla „{ $action }”. Esc anuluje.
}
controls-keys-advice = Przytrzymaj kilka klawiszy naraz. Jeśli któryś się nie świeci, klawiatura go gubi.
controls-pads-advice = Naciśnij dowolny przycisk, by zająć stronę. Gałka działa jak krzyżak.
controls-focus-advice = W trybie solo jeden zestaw klawiszy steruje obiema figurami. Tab lub LB zmienia figurę.
controls-handling-advice = Te ustawienia dotyczą każdej gry.
controls-presets = Układy
controls-held-now = Wciśnięte
seat-keyboard = { $side ->
    [left] Lewa: klawiatura
   *[right] Prawa: klawiatura
}
seat-pad = { $side ->
    [left] Lewa: pad
   *[right] Prawa: pad
}
seat-unplugged = { $side ->
    [left] Lewa: odłączono
   *[right] Prawa: odłączono
}
seat-leave = wyjdź
button-swap-sides = Zamień strony
button-reset-buttons = Reset przycisków
repeat-delay = Opóźnienie powtarzania klawisza
repeat-interval = Odstęp powtórzeń
milliseconds = { $ms } ms
steering-own-keys = Osobne klawisze
steering-focus-mode = Tryb solo
steering = Sterowanie
choice-off = Wył.
choice-on = Wł.
rumble = Wibracje
notice-not-saved = Nie zapisano. { $file }: { $reason }
notice-no-saved-game = Brak gry do wznowienia. { $file }: { $reason }
notice-no-replay = Brak powtórki. { $file }: { $reason }
notice-scores-left-out = Pominięto część wyników. { $file }: { $reason }
notice-default-settings = Użyto ustawień domyślnych. { $file }: { $reason }
both-heading = Obie
seat-person = Człowiek
seat-bot = Bot
bot-remark = Gry z botem mają osobne top 10.
loading-title = Wczytywanie
percent = { $percent }%
button-cancel = Anuluj
top-ten-best = Rekordy
top-ten-recent = Ostatnie
players-people = Ludzie
players-with-bot = Z botem
players-bots = Boty
top-ten-new = nowy
button-watch = Oglądaj
option-sound = Dźwięk
option-music = Muzyka
option-mute = Wycisz
option-colour-blind = Daltonizm
option-speed-digits = Cyfry prędkości
option-reduced-motion = Mniej ruchu
option-full-screen = Pełny ekran
key-cannot-be-bound = Tego klawisza nie można przypisać.
demo-paused = Demo wstrzymane
button-resume = Wznów
demo-over = Koniec dema
button-back-to-game = Wróć do gry
button-new-game = Nowa gra
button-play = Graj
button-play-replay = Odtwórz
button-continue = Kontynuuj
taken-over-remark = Z powtórki: bez top 10.
button-restart = Od nowa
paused-title = Pauza
button-claim-score = Zapisz { $score } pkt
help-title = Pomoc
bot-title = Bot
options-title = Opcje
controls-title = Sterowanie
button-save-again = Ponów zapis
button-take-over = Przejmij grę tutaj
replay-title = Powtórka
replay-position = { $position } z { $length }
button-pause = Pauza
button-to-start = Początek
button-jump-back = –{ $seconds } s
button-step = Krok
button-jump-ahead = +{ $seconds } s
replay-speed-name = Prędkość powtórki
replay-speed = { $factor }×
button-end-game = Zakończ grę
end-game-title = Zakończyć tę grę?
end-game-remark = Wynik zostanie zaliczony.
button-keep-game = Nie teraz
button-confirm-end = Zakończ
button-play-together = Grajcie razem
button-play-with-bot = Graj z botem
front-door-starts = Naciśnij { $key }, by zacząć
front-door-starts-this = Naciśnij { $key }: { $game }
newcomer-hint = pierwszy raz?
modes-title = Tryby
settings-title = Ustawienia
players-title = Gracze
players-pad-advice = Naciśnij przycisk pada, by dołączyć
device-keyboard = Klawiatura
device-pad = Pad
device-touch = Dotyk
gesture-tap = Stuknij
gesture-drag-up = Palec w górę
gesture-drag-down = Palec w dół
gesture-drag-left = Palec w lewo
gesture-drag-right = Palec w prawo
gesture-flick-inward = Ku środkowi
gesture-pull-down = Ciągnij w dół
gesture-button = Przycisk „{ $action }”
seat-change = zmień
button-start = Start
button-again = Jeszcze raz
button-menu = Menu
button-skip-score = Nie zapisuj
button-keep-score = Zapisz wynik
results-points = { $score ->
    [one] { $score } punkt
    [few] { $score } punkty
   *[many] { $score } punktów
}
rank-best = 1. miejsce: nowy rekord!
rank-place = { $place }. miejsce w top 10
plot-turn = tura { $turn }
share-built = wkład { $percent }%
rank-none = Poza top 10
rank-below-zero = Poniżej zera
rank-no-points = Bez punktów
share-pieces = { $pieces ->
    [one] 1 klocek
    [few] { $pieces } klocki
   *[many] { $pieces } klocków
}
side-name = { $side ->
    [left] Lewa strona: wpisz imię
   *[right] Prawa strona: wpisz imię
}
key-done = OK
help-keys = Klawisze
help-signs = Legenda
option-window = W oknie
option-plain-effects = Proste efekty

## Keys and pads

binding-taken = { $side ->
    [left] { $key } to już „{ $action }” po lewej.
    [right] { $key } to już „{ $action }” po prawej.
   *[both] { $key } to już „{ $action }”.
}
binding-taken-by-focus = { $key } już zmienia figurę w trybie solo.
key-tab = Tab
key-grave = Tylda
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Spacja
key-enter = Enter
key-backspace = Backspace
key-up = Góra
key-down = Dół
key-left = Lewo
key-right = Prawo
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-erase = Usuń
key-page-up = Pg Up
key-page-down = Pg Down
key-left-shift = L Shift
key-right-shift = P Shift
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] Lewy pad jest odłączony.
   *[right] Prawy pad jest odłączony.
}
pad-seated = { $side ->
    [left] Pad steruje lewą stroną.
   *[right] Pad steruje prawą stroną.
}
saved-key-unknown = { $id }: nie ma klawisza „{ $word }”
saved-key-twice = { $first } i { $second } mają ten sam klawisz
setting-out-of-range = znaleziono { $found }; oczekiwano od { $least } do { $most }

## Widgets

side-heading = { $side ->
    [left] Lewa
   *[right] Prawa
}
switch-on = wł.
switch-off = wył.
button-quit = Wyjdź

## Cooperate

cooperate-topped-out = { $side ->
    [left] Lewa: brak miejsca
   *[right] Prawa: brak miejsca
}
cooperate-rescue = { $rows ->
    [one] Usuń 1 oznaczony rząd.
    [few] Usuń { $rows } oznaczone rzędy.
   *[many] Usuń { $rows } oznaczonych rzędów.
}
cooperate-no-rescue = Ratunek jest niemożliwy.
cooperate-no-rescue-advice = Graj dalej lub przerwij: { $key }.
cooperate-rescue-possible = Partner może cię uratować.
cooperate-option-top-out-meaning = Brak miejsca po jednej stronie kończy całą grę.
cooperate-sign-ghost = Tu wyląduje klocek.
cooperate-sign-half = Pełna połowa świeci, a kropki pokazują, co ma wypełnić partner.
cooperate-sign-next = Następne klocki i ten w zapasie. Każdy rodzaj ma swój symbol.
cooperate-sign-crosses = Wypełnij te pola, by uratować partnera, któremu brak miejsca.
cooperate-level-reached = Poziom { $level }
cooperate-rescued = Uratowano!
cooperate-together = Razem!  { $points }
hud-hold = ZAPAS
cooperate-title = Cooperate
cooperate-pitch = Rząd znika, gdy obie jego połowy są pełne.
cooperate-term-row = Rząd
cooperate-term-row-meaning = Znika, gdy obie połowy są pełne. Do tego czasu pełna połowa świeci.
cooperate-term-together = Razem
cooperate-term-together-meaning = Dokończcie obie połowy rzędu w ciągu sekundy, by dostać premię.
cooperate-term-top-out = Brak miejsca
cooperate-term-top-out-meaning = Twój klocek się nie mieści. Partner może cię uratować, usuwając rząd.
cooperate-summary = { $rows ->
    [one] { $score } pkt za 1 rząd.
    [few] { $score } pkt za { $rows } rzędy.
   *[many] { $score } pkt za { $rows } rzędów.
}
action-move-left = w lewo
action-move-right = w prawo
action-soft-drop = opuść
action-hard-drop = zrzuć
action-turn-left = obróć w lewo
action-turn-right = obróć w prawo
action-hold = zapas
cooperate-option-top-out = Nagła śmierć
hud-level = POZIOM
hud-rows = RZĘDY
cooperate-next-level = Jeszcze { $rows } do poziomu { $level }
cooperate-combo = Kombo × { $combo }

## DreamKatz

spell-freeze = Mróz
spell-new-block = Nowy blok
spell-move-up = W górę
spell-shorten-block = Skrócenie bloku
spell-lengthen-block = Wydłużenie bloku
spell-cut-line = Cięcie linii
spell-cut-upper-half = Cięcie górnej połowy
spell-vertical-compress = Kompresja pionowa
spell-horizontal-compress = Kompresja pozioma
spell-freeze-meaning = { $name } zatrzymuje wszystko, aż naciśniesz ponownie.
spell-new-block-meaning = { $name } wymienia blok na następny.
spell-move-up-meaning = „{ $name }” podnosi blok o jeden rząd.
spell-shorten-block-meaning = { $name } odejmuje belce jedno pole.
spell-lengthen-block-meaning = { $name } dodaje belce jedno pole.
spell-cut-line-meaning = { $name } usuwa dolną linię i daje za nią punkty.
spell-cut-upper-half-meaning = { $name } niszczy stos w górnej połowie.
spell-vertical-compress-meaning = { $name } ubija stos w dół.
spell-horizontal-compress-meaning = { $name } dosuwa stos w lewo.
dreamkatz-sign-ghost = Tu wyląduje blok.
dreamkatz-sign-top-row = Górny rząd. Gdy stos go dosięgnie, gra się kończy.
dreamkatz-arcade = Arcade
dreamkatz-arcade-meaning = Wszystkie trzy dodatki, więcej many i osobne top 10.
dreamkatz-option-rising-rate-meaning = Im więcej linii, tym szybciej spadają bloki.
dreamkatz-option-shapes-meaning = Nie każdy blok jest belką.
dreamkatz-option-rotation-meaning = Bloki można obracać.
dreamkatz-share = { $blocks ->
    [one] 1 blok
    [few] { $blocks } bloki
   *[many] { $blocks } bloków
}  ·  { $spells ->
    [one] 1 czar
    [few] { $spells } czary
   *[many] { $spells } czarów
}
dreamkatz-faster = Szybciej
spell-thaws = Naciśnij, by odmrozić
spell-ready = { $cost } many  ·  gotowy
spell-frozen = { $cost } many  ·  mróz
spell-invalid = { $cost } many  ·  nie teraz
spell-cost = { $cost } many
dreamkatz-title = DreamKatz
dreamkatz-pitch = Usuwaj linie, zbieraj manę i rzucaj czary.
dreamkatz-term-line = Linia
dreamkatz-term-line-meaning = Pełna linia znika, dając 100 punktów i 10 many (25 w Arcade).
dreamkatz-term-spell = Czar
dreamkatz-term-spell-meaning = Kosztuje manę. Jeśli nie da się go rzucić, nic nie robi i nic nie kosztuje.
dreamkatz-term-game-over-meaning = Gdy stos dotknie górnej linii.
dreamkatz-summary = { $lines ->
    [one] { $score } pkt za 1 linię.
    [few] { $score } pkt za { $lines } linie.
   *[many] { $score } pkt za { $lines } linii.
}
action-fall-fast = opuść
dreamkatz-option-rising-rate = Rosnące tempo
dreamkatz-option-shapes = Kształty
dreamkatz-option-rotation = Obroty
hud-lines = LINIE
hud-mana = MANA
hud-faster-in = SZYBCIEJ ZA

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Rozbijaj jaja i łap potwory w pułapki, tura po turze.
wrung-window-save-and-stop = Zapisz i wyjdź
wrung-window-leaving-saves = Wyjście zapisuje grę.
wrung-window-instructions-button = Instrukcja
wrung-window-dig = kop
wrung-window-fill = zasyp
wrung-window-wait = czekaj
wrung-window-wait-long = czekaj długo
wrung-window-run = bieg
wrung-window-eaten = Pożarto cię w rundzie { $round }.
wrung-window-menu = menu
wrung-window-back = wróć
wrung-window-arrows = Strzałki
wrung-window-move = ruch
wrung-window-instructions = instrukcja
wrung-window-go-on = dalej
wrung-window-next-page = nast. strona
wrung-window-close = zamknij
wrung-window-resume = wznów
wrung-window-older-save = starszy zapis
wrung-window-play-on = graj dalej
wrung-window-retry = ponów
wrung-window-quit-unsaved = wyjdź bez zapisu

## The program

walris-pitch = Figury nadlatują z obu stron. Budujcie razem mury.
files-location = Twoje pliki są w { $folder }
screen-saver-reason = Trwa gra
menu-title = Gry
menu-best = Rekord: { $score }
menu-best-with-bot = Z botem: { $score }
menu-no-score = Brak wyniku
menu-remark = Gra, z której wyjdziesz, zapisuje się i można do niej wrócić.
button-back = Wróć
button-save-as-demo = Zapisz jako demo
notice-demo-saved = Zapisano jako demo.txt.
bad-files-title = { $files ->
    [one] Plik wymaga poprawy
   *[other] Pliki wymagają poprawy
}
bad-files-more = I jeszcze { $count }: lista jest w terminalu.
bad-files-more-in-browser = I jeszcze { $count }: lista jest w konsoli przeglądarki.
bad-files-remark-in-browser = Niczego nie zmieniono. W ustawieniach, w Plikach, można je zastąpić lub przywrócić domyślne.
bad-files-remark = Niczego nie zmieniono. Twoje pliki są w { $folder }
button-reload = Odśwież
button-play-with-default = Graj na domyślnych
replay-unknown-game = gra w pliku to „{ $found }”; oczekiwano walris, cooperate lub dreamkatz

## Stages

stages-title = Etapy
stages-remark = Wygrana otwiera dwa kolejne etapy.
mode-stage = Etap
world-name = { $world ->
    [1] Ruiny
    [2] Rybia Zatoka
    [3] Dziwny Lód
    [4] Przesmyki
   *[5] Sztorm
}
stars-count = { $stars ->
    [one] 1 gwiazdka
    [few] { $stars } gwiazdki
   *[many] { $stars } gwiazdek
}
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = Uwolnij wszystkie ryby
goal-walls = { $walls ->
    [one] Zbuduj mur
    [few] Zbuduj { $walls } mury
   *[many] Zbuduj { $walls } murów
}
goal-score = Zdobądź { $score ->
    [one] 1 punkt
    [few] { $score } punkty
   *[many] { $score } punktów
}
feat-no-miss = Ani jednego pudła
feat-shapes = { $most ->
    [one] Użyj tylko 1 figury
   *[other] Użyj najwyżej { $most } figur
}
feat-time = Wygraj w czasie { $time }
feat-walls-at-once = { $walls ->
    [one] 1 mur naraz
    [few] { $walls } mury naraz
   *[many] { $walls } murów naraz
}
feat-catches = { $count ->
    [one] Złap figurę w locie
    [few] { $count } chwyty w locie
   *[many] { $count } chwytów w locie
}
feat-pushes = { $count ->
    [one] Pchnij figurę kafelkami
    [few] { $count } pchnięcia kafelkami
   *[many] { $count } pchnięć kafelkami
}
feat-shared-walls = { $walls ->
    [one] Zbuduj wspólny mur
    [few] Zbuduj { $walls } wspólne mury
   *[many] Zbuduj { $walls } wspólnych murów
}
limit-shapes = { $shapes ->
    [one] Po 1 figurze
    [few] Po { $shapes } figury
   *[many] Po { $shapes } figur
}
limit-time = Czas: { $time }
progress-fish = Uwolnione ryby: { $reached } z { $needed }.
progress-walls = Mury: { $reached } z { $needed }.
progress-score = Punkty: { $reached } z { $needed }.
stage-blocked = { $side ->
    [left] Start po lewej zablokowany
   *[right] Start po prawej zablokowany
}
stage-out-of-shapes = Koniec figur
stage-won = { $name }: wygrana!
journey-won = Sztorm ucichł. Wszystkie pięć światów za wami!
stage-result = { $time }  ·  { $shapes ->
    [one] 1 figura
    [few] { $shapes } figury
   *[many] { $shapes } figur
}  ·  { $score } pkt
stage-earned-earlier = we wcześniejszej próbie
stage-one-star-only = Po cofnięciu lub powtórce próba daje tylko pierwszą gwiazdkę.
stage-won-by-bots = Bot grał po obu stronach, więc gwiazdki się nie liczą.
seat-of-person = { $side ->
    [left] Lewa: człowiek
   *[right] Prawa: człowiek
}
seat-of-bot = { $side ->
    [left] Lewa: bot
   *[right] Prawa: bot
}
button-map = Mapa
button-retry = Ponów
button-undo = Cofnij
button-solution = Rozwiązanie
own-stages-title = Twoje etapy
own-stages-bad = { $files } do poprawy
own-stages-remark-in-browser = Upuść własny plik .ron na stronę lub wczytaj go w ustawieniach, w Plikach. Jak go napisać, wyjaśnia rozdział podręcznika o etapach.
own-stages-remark = Umieść własne pliki .ron w { $folder }. Jak je pisać, wyjaśnia rozdział podręcznika o etapach.
page-of = Strona { $page } z { $pages }
notice-no-progress = Wcześniejsze gwiazdki i serie nie są widoczne. { $file }: { $reason }
hud-fish = RYBY
hud-win-within = LIMIT
hud-misses = PUDŁA
hud-shapes = FIGURY
hud-at-once = NARAZ
hud-catches = CHWYTY
hud-pushes = PCHNIĘCIA
hud-shared = WSPÓLNE
hud-shapes-left = JESZCZE { $count }

## Duet

mode-duet = Duet
mode-duet-meaning = Maraton z premią za wspólne mury.
walris-term-duet-meaning = Wspólny mur daje premię i napełnia pasek. Pełny pasek was ratuje.
hud-meter = PASEK
hud-rescue-ready = RATUNEK GOTOWY
highlight-shared = WSPÓLNY ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] DUBLET ×2
    [3] TRYPLET ×3
    [few] { $walls } MURY ×{ $walls }
   *[many] { $walls } MURÓW ×{ $walls }
}
highlight-rescue = URATOWANI!
duet-result = Współpraca dała { $points } pkt: { $shared } za { $walls ->
    [one] 1 wspólny mur
    [few] { $walls } wspólne mury
   *[many] { $walls } wspólnych murów
}, { $multiples } za kilka naraz. { $rescues ->
    [0] Ratunku nie użyto.
    [one] 1 ratunek.
    [few] { $rescues } ratunki.
   *[many] { $rescues } ratunków.
}

## The daily game

daily-button = Gra dnia
daily-title = Gra dnia, { $date }
daily-remark = { $weekday ->
   *[0] Trzy minuty Duetu z czterema pierwotnymi figurami.
    [1] Trzy minuty Duetu z drobnicą.
    [2] Trzy minuty Duetu z całą piątką figur z czterech kafelków.
    [3] Trzy minuty Duetu z deskami.
    [4] Trzy minuty Duetu z narożnikami.
    [5] Trzy minuty Duetu z głazami.
    [6] Trzy minuty Duetu z dziwolągami.
}
daily-other-day = Do serii liczy się tylko dzisiejsza gra.
daily-par = Norma: { $par }
daily-par-unknown = Norma: …
daily-streak = { $days ->
    [0] Jeszcze bez serii
    [one] Seria: 1 dzień
   *[other] Seria: { $days } dni
}
daily-streak-hint = seria { $days }
daily-par-reached = Norma wykonana!
daily-part-of-par = { $percent }% normy
daily-not-kept = Nie zapisano
hud-par = NORMA
button-calendar = Kalendarz
button-watch-best = Pokaż rekord
button-copy-result = Kopiuj wynik
calendar-month = { $month ->
   *[1] Styczeń { $year }
    [2] Luty { $year }
    [3] Marzec { $year }
    [4] Kwiecień { $year }
    [5] Maj { $year }
    [6] Czerwiec { $year }
    [7] Lipiec { $year }
    [8] Sierpień { $year }
    [9] Wrzesień { $year }
    [10] Październik { $year }
    [11] Listopad { $year }
    [12] Grudzień { $year }
}
calendar-weekday = { $weekday ->
   *[0] Pn
    [1] Wt
    [2] Śr
    [3] Cz
    [4] Pt
    [5] Sb
    [6] Nd
}
calendar-played-late = ({ $score })
copy-title = Walris, gra dnia { $date }
copy-title-with-bot = Walris, gra dnia { $date }, z botem
copy-score = { $score } pkt: { $percent }% normy ({ $par })
copy-walls = { $walls ->
    [one] 1 mur
    [few] { $walls } mury
   *[many] { $walls } murów
}, { $shared ->
    [one] 1 wspólny
    [few] { $shared } wspólne
   *[many] { $shared } wspólnych
}
notice-copied = Skopiowano. Wklej, gdzie chcesz.
notice-not-copied = Nie skopiowano: { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = Uwaga, luka!
stage-1-1-idea = Przesuń figurę w górę lub w dół, prosto w lukę. Kolumna pełna od góry do dołu to mur.
stage-1-2 = Zwalone filary
stage-1-2-idea = Filary nadlatują na leżąco. Obróć swój, by go postawić, i znajdź dla niego lukę.
stage-1-3 = Ostatnia belka
stage-1-3-idea = Jedna długa belka może dokończyć całą wieżę naraz, jeśli doleci jako ostatnia.
stage-1-4 = Zwierciadło
stage-1-4-idea = Każdy hak patrzy w złą stronę. Odbij go, a dokończy dwa mury naraz.
stage-1-5 = Wielki plusk
stage-1-5-idea = Kafelek jest wart tyle, ile jego prędkość lądowania. Najpierw wyceluj, potem przyspiesz.
stage-1-6 = Dwa tunele
stage-1-6-idea = Każdy tunel jest otwarty tylko z jednej strony. Mur zniknie dopiero, gdy wypełnicie obie jego części.
stage-1-7 = Uścisk dłoni
stage-1-7-idea = Wylądować możecie tylko na sobie nawzajem. Dopasujcie obie figury w locie.
stage-1-8 = Chata rybaka
stage-1-8-idea = Tu żadna figura nie ma gotowego miejsca. Buduj równo swoją stronę chaty i nie zamykaj luk.
stage-2-1 = Dwie rybki
stage-2-1-idea = Ryba jest wolna, gdy jej kolumna stanie się murem. Dokop się do niej ze swojej strony.
stage-2-2 = Przez okno
stage-2-2-idea = Twoje pierwsze luki są w dalszej ścianie. Własne okno zamknij dopiero, gdy przestanie być potrzebne.
stage-2-3 = Zapora
stage-2-3-idea = Kwadrat przeleciałby na wylot. Zamknij partnerowi koniec jednego tunelu, a drugi wypełnij.
stage-2-4 = Pod okapem
stage-2-4-idea = Okap zasłania połowę luki. Miń go, a potem wsuń się za niego. Tu lepiej się nie spieszyć.
stage-2-5 = Miejsce spotkania
stage-2-5-idea = Sczepcie figury tuż pod rybą. Aby spotkać się po stronie partnera, leć szybciej od niego.
stage-2-6 = Odpuść sobie
stage-2-6-idea = Śnieżynki nigdzie nie pasują. Wypuszczaj je po jednej, a ich drogę wyjścia zamknij na końcu.
stage-2-7 = Otwarte morze
stage-2-7-idea = Nie ma lodu, budować można tylko na rybach. Zahaczaj o nie figury i wypełniaj ich kolumny.
stage-2-8 = Wieloryb
stage-2-8-idea = Połknął całą ławicę. Jedna strona zaczyna od ogona, druga od głowy.
stage-3-1 = Suwak
stage-3-1-idea = Jeden kafelek zamyka lukę, drugi zaczyna następną kolumnę. Najlepiej, gdy wszystkie chylą się w jedną stronę.
stage-3-2 = Cegły i zaprawa
stage-3-2-idea = Cegły zawsze zostawiają szczelinę. Zaprawa wypełni ją od tyłu, jeśli zatrzyma ją kolejna warstwa.
stage-3-3 = Wytrychy
stage-3-3-idea = Dopasuj ząbki do zamka. Jeśli klucz jest do góry nogami, samo odbicie nie pomoże.
stage-3-4 = Dwie połówki
stage-3-4-idea = Twoja figura i figura partnera tworzą kwadrat. Złóżcie go w locie, pod półką.
stage-3-5 = Obwarzanki
stage-3-5-idea = Do dziurki w obwarzanku nic nie dotrze. Układaj je równo i zobacz, co z nich zostanie.
stage-3-6 = Podkowy
stage-3-6-idea = Każda ryba to palik. Obróć podkowę otwartą stroną do ryby i traf.
stage-3-7 = Oprawa diamentów
stage-3-7-idea = Diament źle leży na płaskim lodzie. Patrz, co nadleci, i najpierw zbuduj oprawę.
stage-3-8 = Całe zoo
stage-3-8-idea = Cały tuzin figur z pięciu kafelków. Mało która lubi płaski bok, więc zostawiaj schodki i wnęki dla następnych.
stage-4-1 = Odwierty
stage-4-1-idea = Połóż pręt poziomo i znajdź otwór tak głęboki, jak długi jest pręt.
stage-4-2 = Slalom
stage-4-2-idea = Przeleć przez obie bramki i dopiero wtedy celuj w lukę. Spiesz się tylko na ostatniej prostej.
stage-4-3 = Niski sufit
stage-4-3-idea = Tylko trzy rzędy, więc prawie każda figura może dokończyć mur. Zostaw bok pasujący do następnej.
stage-4-4 = Statek w butelce
stage-4-4-idea = Przeleć przez szyjkę na leżąco i wstań w środku. Z każdym murem butelka się skraca.
stage-4-5 = Mijanka
stage-4-5-idea = Twoje luki są w dalszej wieży. Droga jest jedna, więc ustalcie, kto w którą stronę zjeżdża.
stage-4-6 = Dwa pokłady
stage-4-6-idea = Zawczasu wybierz górny albo dolny pokład. Mur potrzebuje obu, więc buduj je równo.
stage-4-7 = W głąb studni
stage-4-7-idea = Do góry i do dna daleko, a czasu mało. Wypełnij je, póki masz miejsce.
stage-4-8 = Długa cieśnina
stage-4-8-idea = Łańcuch gór lodowych i zegar. Kończąc jedną górę, przyglądaj się już następnej.
stage-5-1 = Pierwszy podmuch
stage-5-1-idea = Figury lecą teraz szybko, ale każdą dzieli od luki jedno naciśnięcie. Góra, dół, obrót czy odbicie?
stage-5-2 = Surfing
stage-5-2-idea = Zjeżdżaj po fali, tuż przy zboczu. Jeśli partner akurat dokończy mur, fala cię pchnie.
stage-5-3 = Błyskawica
stage-5-3-idea = Droga długa, a czasu mało. Najpierw przyspiesz, steruj po drodze.
stage-5-4 = Oko cyklonu
stage-5-4-idea = Zostaw ramiona cyklonu w spokoju. Wśliźnij się między nie i buduj od środka oka na zewnątrz.
stage-5-5 = Grom
stage-5-5-idea = Sczepcie figury pod chmurą, z pełną prędkością. Policzcie do trzech i przyspieszcie razem.
stage-5-6 = Wysoka fala
stage-5-6-idea = Za szybko, by celować, więc licz. Każda luka jest o rząd od poprzedniej, w górę i w dół, jak na morzu.
stage-5-7 = Latarnia morska
stage-5-7-idea = Jedna strona nie ma miejsca. Druga musi się spieszyć: każdy mur wycięty z klifu odsuwa wieżę od krawędzi.
stage-5-8 = Wielki sztorm
stage-5-8-idea = Pięć minut sztormu. Pędź, gdy cichnie i lecą małe figury, by zyskać czas na szkwały tych nieporęcznych.

## Hosting and joining

online-title = Online
online-remark = Tryby i etapy gry Walris dla dwóch osób na dwóch ekranach. Konto nie jest potrzebne.
button-host = Załóż
button-join = Dołącz
button-paste = Wklej
online-host-meaning = Załóż pokój na tym komputerze i wyślij link drugiej osobie.
online-join-meaning = Wybierz grę w tej sieci lub wpisz link.
online-host-on-site = Załóż pokój i wyślij link drugiej osobie.
online-join-on-site = Wpisz kod pokoju drugiej osoby.
join-code = Kod pokoju
join-code-or-link = Kod lub link
join-searching = Szukanie gier w tej sieci…
join-found = Wybierz grę w tej sieci lub wpisz link.
join-named = Gra: { $name }
join-unnamed = Gra w pobliżu
join-return = Wróć do ostatniej gry
join-bad-code = Kod ma od 8 do 16 liter i cyfr.
join-bad-link = To ani kod, ani link. Link wygląda tak: http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = Żadna gra w tej sieci nie ma takiego kodu. Poproś gospodarza o cały link.
online-connecting = Łączenie…

## A room with no partner

invitation-title = Wyślij ten link drugiej osobie
invitation-seat-kept = Drugie miejsce czeka na ostatniego partnera
button-free-seat = Zwolnij miejsce
reach-unknown = W pokoju nie ma jeszcze nikogo innego. Dołączyć może każdy, kto otworzy link.
reach-this-computer = Pokój jest dostępny tylko z tego komputera.
reach-local-network = Pokój jest dostępny dla każdego w tej sieci. Dla kogoś spoza niej przekieruj port TCP { $port } na ten komputer i wstaw do linku swój adres publiczny.
reach-by-browser = Wystarczy przeglądarka, także w telefonie.
reach-by-program = Potrzebny jest program na komputer, bo ta kopia nie ma strony dla przeglądarek.

## The lobby

online-host-name = Gospodarz
online-guest-name = Gość
lobby-you = Ty
lobby-ready = Gotowy
lobby-not-ready = Niegotowy
button-not-ready = Jeszcze nie
button-other-mode = Inny tryb
lobby-area = Plansza { $width } × { $height }, prędkość startu { $speed }
lobby-goes-on = Gra ruszy od { $score } pkt, gdy obie strony będą gotowe.
lobby-next-game = Następna gra
lobby-host-chooses = Gospodarz wciąż ogląda wyniki.
lobby-delay = Opóźnienie: { $ms } ms
lobby-delay-unknown = Opóźnienie: pomiar…
lobby-delay-and-watchers = { $delay }, widzowie: { $watchers }

## In play

signal-name = { $signal ->
    [here] Tutaj
    [wait] Czekaj
   *[go] Już
}
button-save-and-leave = Zapisz i wyjdź
button-seat-bot = Wpuść bota
away-partner = Czekamy, aż wróci { $name }
away-partner-remark = Gra jest wstrzymana i ruszy, gdy partner wróci przez ten sam link. Jeśli wpuścisz bota lub wyjdziesz, potoczy się bez partnera.
away-relay = Utracono połączenie
away-relay-remark = Gra jest wstrzymana i ruszy, gdy wróci połączenie. Jeśli wpuścisz bota lub wyjdziesz, potoczy się bez partnera.
away-left = { $name } opuszcza grę
away-left-remark = Tę stronę może przejąć bot. Możesz też zapisać grę na później.
watching-title = Oglądasz
watching-players = Grają { $left } i { $right }.
watching-paused = W tej chwili nikt nie gra.
watching-away = Brakuje jednego z graczy.
online-desync = Obie gry się rozeszły i toczą się dalej od ostatniego zgodnego miejsca. Twoja jest wśród ostatnich powtórek.
online-abandoned = Nowa gra zastąpiła poprzednią.
online-no-replays = Powtórki można oglądać po grze.

## Why online play cannot go on.

online-failed-title = Gra online została przerwana
online-cannot-listen = Nie można nasłuchiwać na { $address }: { $cause }
online-no-relay = Pod adresem tej strony nic nie odpowiada. Gra online wymaga strony udostępnianej przez walris-relay.
no-randomness = System nie może dostarczyć danych losowych: { $cause }

online-unreachable = Serwer jest nieosiągalny: { $cause }
online-other-protocol = Serwer używa protokołu w wersji { $theirs }, a ten Walris w wersji { $ours }. Zaktualizuj starszy z nich.
online-other-rules = Pokój używa zasad w wersji { $theirs }, a ten Walris w wersji { $ours }. Zaktualizuj starszy program.
online-no-more-rooms = Serwer nie ma wolnych pokoi. Spróbuj później.
online-room-full = W pokoju jest już dwóch graczy i komplet widzów.
online-busy = Serwer ma zbyt wielu gości naraz. Spróbuj za chwilę.
online-replaced = Twoje miejsce przejęto z innego okna.
online-too-long = Wiadomość była za długa dla serwera.
online-too-fast = Serwer dostał za dużo danych w zbyt krótkim czasie.
online-too-slow = Połączenie nie nadążało za grą.
online-idle = Serwer zbyt długo nie dostawał danych.
online-not-understood = Serwer nie zrozumiał wiadomości.
online-not-a-player = Może to zrobić tylko gracz.
online-bad-relay = Serwer przysłał niezrozumiałe dane.
online-bad-player = Program drugiego gracza przysłał niezrozumiałe dane.
online-plays-differently = Gra drugiego gracza przebiega tutaj inaczej.
online-game-too-long = Gra jest już za długa, by ją przesłać.

## The page in the settings

files-title = Pliki
button-export = Eksportuj wszystko
files-export-remark = Wyniki, gwiazdki, zapisane gry, powtórki, etapy i ustawienia w jednym pliku.
button-load-file = Wczytaj plik
files-load-remark = Eksport (zostanie scalony z obecnymi danymi), powtórka, etap lub jeden z pięciu plików tekstowych. Plik można też upuścić na grę.
files-drop-remark = Upuść plik na okno, by go wczytać: eksport (zostanie scalony z obecnymi danymi), powtórkę, etap lub jeden z pięciu plików tekstowych.
files-text-remark = Pobierz plik tekstowy, zmień go i wczytaj z powrotem.
button-restore-defaults = Przywróć domyślne
files-restore-remark = Przywraca pierwotny rozmiar, klawisze, figury i demo. Wyniki zostają.
files-in-browser = Twoje pliki przechowuje ta przeglądarka. Wyeksportujesz je w ustawieniach, w Plikach.

## Sharing

button-share = Wyślij
share-title = Wyślij: { $name }
button-copy-link = Kopiuj link
button-save-file = Zapisz jako plik
share-link-remark = Całość mieści się w linku i nic nie trafia na serwer.
share-too-long = To za dużo na link, który mieści { $most ->
    [one] 1 znak
    [few] { $most } znaki
   *[many] { $most } znaków
}. Wyślij plik.

## What happened

notice-imported = { $files ->
    [0] Zaimportowano. Wszystko już tu było.
    [one] Zaimportowano. Zmieniono 1 plik.
    [few] Zaimportowano. Zmieniono { $files } pliki.
   *[many] Zaimportowano. Zmieniono { $files } plików.
}
exported = { $files ->
    [one] Wyeksportowano 1 plik.
    [few] Wyeksportowano { $files } pliki.
   *[many] Wyeksportowano { $files } plików.
}
notice-loaded = Wczytano { $file }.
notice-defaults-restored = Przywrócono ustawienia domyślne.
notice-file-saved = Zapisano jako { $path }
notice-left-out = Pominięto { $file }: { $reason }
notice-replay-plays-differently = Ta powtórka kończy się inaczej, niż podaje. Mogła zostać zmieniona.
notice-storage-forbidden = Przeglądarka nie pozwala tu nic zapisać, więc dane znikną wraz z kartą. Wyeksportujesz je w ustawieniach, w Plikach.
refused-title = Nie można tego wczytać
refused-remark = Niczego nie zmieniono.

## Reasons, which follow a file's name

link = Link
link-too-long = przekracza limit znaków: { $most }
link-unknown = nie zawiera niczego, co zna ta wersja
link-damaged = jest uszkodzony. Mógł zostać ucięty przy wysyłaniu
link-holds-other-file = może zawierać tylko powtórkę lub etap
file-of-unknown-kind = nie jest eksportem, powtórką ani etapem i nie ma żadnej z nazw { $names }
backup-unknown-file = zawiera „{ $name }”, a to nie jest plik gry
backup-bad-file = zawiera błędny plik { $name }: { $reason }
backup-too-many-files = liczba plików to { $found }; oczekiwano najwyżej { $most }
browser-storage-full = pamięć przeglądarki jest pełna

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = wiersz { $line }: { $message }
problem-more-follow = problemów jest więcej; pojawią się po poprawieniu pierwszych { $count }
problem-text-too-long = tekst jest za długi; oczekiwano najwyżej { $kilobytes } KB
problem-not-a-number = znaleziono „{ $found }”; oczekiwano liczby całkowitej
problem-thousands = „{ $found }” może być jedną liczbą lub dwiema; oczekiwano zapisu bez separatora tysięcy i zera na początku
problem-brackets-too-deep = nawiasy są zagnieżdżone za głęboko; oczekiwano najwyżej { $most } poziomów
problem-brackets-half-pair = w nawiasach jest pół pary; oczekiwano dwóch liczb w parze

## config.txt

config-count = { $count ->
    [one] jest 1 liczba
    [few] są { $count } liczby
   *[many] jest { $count } liczb
}; oczekiwano pięciu: takt w ms, szerokość, wysokość, rozmiar kafelka w pikselach, prędkość startu
config-out-of-range = { $setting ->
    [tick] takt w ms
    [width] szerokość
    [height] wysokość
    [tile-size] rozmiar kafelka w pikselach
   *[launch-speed] prędkość startu
} wynosi { $value }; oczekiwano od { $least } do { $most }
config-wrong-label = „{ $found }” opisano jako { $label ->
    [tick] takt w ms
    [width] szerokość
    [height] wysokość
    [tile-size] rozmiar kafelka w pikselach
   *[launch-speed] prędkość startu
}, ale decyduje kolejność; oczekiwano tu { $setting ->
    [tick] taktu w ms
    [width] szerokości
    [height] wysokości
    [tile-size] rozmiaru kafelka w pikselach
   *[launch-speed] prędkości startu
}

## keys.txt

keys-unknown = znaleziono „{ $found }”; oczekiwano jednego znaku lub nazwy, np. Space albo Up
keys-too-many = liczba klawiszy to { $count }, po klawiszu dema są jeszcze inne; oczekiwano 15
keys-too-few = liczba klawiszy to { $count }, brak klawisza funkcji „{ $function ->
    [left-up] lewa: góra
    [left-down] lewa: dół
    [left-rotate] lewa: obróć
    [left-flip] lewa: odbij
    [left-accelerate] lewa: przyspiesz
    [right-up] prawa: góra
    [right-down] prawa: dół
    [right-rotate] prawa: obróć
    [right-flip] prawa: odbij
    [right-accelerate] prawa: przyspiesz
    [launch-speed] prędkość startu
    [pause] pauza
    [help] pomoc
    [restart] od nowa
   *[demo] demo
}”; oczekiwano 15
keys-conflict = „{ $key }” przypisano zarówno do „{ $first ->
    [left-up] lewa: góra
    [left-down] lewa: dół
    [left-rotate] lewa: obróć
    [left-flip] lewa: odbij
    [left-accelerate] lewa: przyspiesz
    [right-up] prawa: góra
    [right-down] prawa: dół
    [right-rotate] prawa: obróć
    [right-flip] prawa: odbij
    [right-accelerate] prawa: przyspiesz
    [launch-speed] prędkość startu
    [pause] pauza
    [help] pomoc
    [restart] od nowa
   *[demo] demo
}”, jak i do „{ $second ->
    [left-up] lewa: góra
    [left-down] lewa: dół
    [left-rotate] lewa: obróć
    [left-flip] lewa: odbij
    [left-accelerate] lewa: przyspiesz
    [right-up] prawa: góra
    [right-down] prawa: dół
    [right-rotate] prawa: obróć
    [right-flip] prawa: odbij
    [right-accelerate] prawa: przyspiesz
    [launch-speed] prędkość startu
    [pause] pauza
    [help] pomoc
    [restart] od nowa
   *[demo] demo
}”; oczekiwano piętnastu różnych klawiszy

## shapes.txt

shapes-pattern-count = liczba wzorów to { $count }; oczekiwano od 1 do { $most }
shapes-odd-count = { $count ->
    [one] jest 1 liczba
    [few] są { $count } liczby
   *[many] jest { $count } liczb
}; oczekiwano x i y dla każdego kafelka
shapes-several-in-a-line = w nawiasach jest kilka wzorów; oczekiwano jednego wzoru w wierszu
shapes-tile-count = liczba kafelków wzoru to { $count }; oczekiwano od 1 do { $most }
shapes-tile-repeated = kafelek { $x } { $y } podano dwa razy; oczekiwano różnych kafelków
shapes-tile-loose = kafelek { $x } { $y } leży osobno; oczekiwano kafelków stykających się bokiem lub rogiem
shapes-too-tall = wzór ma wysokość { $height }; oczekiwano najwyżej { $most }, czyli wysokości planszy
shapes-too-wide = wzór ma szerokość { $width }; oczekiwano najwyżej { $most }, czyli połowy szerokości planszy

## demo.txt and other scripts

script-half-pair = jest tylko pół pary; oczekiwano odstępu, a po nim funkcji
script-half-last-pair = jest tylko pół ostatniej pary; oczekiwano odstępu, a po nim funkcji
script-bad-gap = odstęp to „{ $found }”; oczekiwano co najmniej 1 taktu
script-bad-function = funkcja to „{ $found }”; oczekiwano od 0 do 14
script-bad-seed = ziarno to „{ $found }”; oczekiwano od 0 do { $most }
script-second-seed = „{ $found }” to drugie ziarno; oczekiwano tylko jednego
script-seed-in-title = ziarno podano w tytule; oczekiwano wiersza takiego jak # seed: 7

## scores.txt

scores-no-score = znaleziono „{ $found }”; oczekiwano wyniku, tabulatora i imienia
scores-two-numbers = w „{ $found }” wynikiem może być więcej niż jedna liczba; oczekiwano wyniku, tabulatora i imienia

## A drawing of a game's first tiles

board-bad-cell = znaleziono „{ $found }”; oczekiwano kropki, cyfry od 1 do 9 lub A
board-row-length = liczba pól w rzędzie to { $count }; oczekiwano { $width }
board-row-count = liczba rzędów to { $count }; oczekiwano { $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = plik ma ponad { $kilobytes } KB; oczekiwano jednego etapu
stage-no-opening = plik nie zaczyna się jak etap; oczekiwano znaku ( i pól etapu
stage-unclosed = plik kończy się za wcześnie; oczekiwano zamykającego nawiasu lub cudzysłowu
stage-too-deep = za dużo nawiasów w nawiasach; oczekiwano najwyżej kilku
stage-unknown-field = nie ma pola „{ $found }”; oczekiwano jednego z: { $fields }
stage-missing-field = brakuje pola; oczekiwano „{ $field }” i jego wartości
stage-repeated-field = „{ $field }” podano dwa razy; oczekiwano każdego pola raz
stage-found = znaleziono { $found }; oczekiwano { $expected }
stage-line-ends = wiersz kończy się za wcześnie; oczekiwano { $expected }
stage-expected-comma = wcześniej przecinka albo zamykającego nawiasu lub cudzysłowu
stage-expected-colon = dwukropka
stage-expected-letter = jednej litery w apostrofach, np. 'I'
stage-expected-field = nazwy pola, np. speed
stage-expected-end = końca pliku po nawiasie zamykającym etap
stage-expected-value = liczby, słowa, tekstu w prostym cudzysłowie lub listy w nawiasach
stage-expected-version = wersji { $newest }. Nowsza wersja wymaga nowszej gry Walris
stage-expected-text = zwykłego tekstu w cudzysłowie, od { $least } do { $most } znaków
stage-expected-speed = prędkości od 1 do 10
stage-expected-goal = FreeFish, Walls(N) lub Score(N), z N od 1 do 1000000
stage-expected-limit = None, Shapes(N) lub Seconds(N), z N od 1 do 1000000
stage-expected-two-feats = dwóch wyzwań w nawiasach okrągłych, np. (NoMiss, Seconds(60))
stage-expected-feat = NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) lub SharedWalls(N), z N od 1 do 1000000
stage-expected-solution = listy naciśnięć, np. [(50, 0), (20, 5)]
stage-expected-press = pary (takty, funkcja), z co najmniej 1 taktem i funkcją od 0 do 12
stage-expected-rows = listy rzędów w nawiasach kwadratowych
stage-expected-row = rzędu w cudzysłowie
stage-expected-patterns = liter i ich rzędów, np. { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = liter co najmniej jednego wzoru, w cudzysłowie
stage-solution-too-long = rozwiązanie jest za długie; oczekiwano najwyżej { $most } taktów
stage-bad-tile = znaleziono „{ $found }”; oczekiwano kropki, cyfry od 1 do 9, A lub F (ryba)
stage-bad-pattern-cell = znaleziono „{ $found }”; oczekiwano kropki lub #
stage-bad-letter = wzór nazywa się „{ $found }”; oczekiwano znaku A–Z, a–z lub 0–9, którego nie ma inny wzór
stage-unknown-letter = nie ma wzoru „{ $found }”; oczekiwano jednego z „{ $letters }”
stage-no-fish = celem jest FreeFish, ale żaden kafelek nie ma ryby; oczekiwano F wśród kafelków

## The daily game

daily-bad-date = oczekiwano daty z lat od 1970 do 9999, np. 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = rozdanie jest puste; oczekiwano co najmniej jednego numeru wzoru
setup-no-such-pattern = rozdanie wskazuje wzór { $number }; oczekiwano od 0 do { $last }
setup-first-tiles-size = początkowe kafelki mają inny rozmiar niż plansza; oczekiwano { $width } × { $height }
setup-unknown-mode = nie ma takiego trybu; oczekiwano { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = nie ma takiego pliku
file-unreadable = nie można odczytać: { $cause }
file-unwritable = nie można zapisać: { $cause }
file-unremovable = nie można usunąć: { $cause }
file-unreadable-folder = to folder lub urządzenie; oczekiwano pliku tekstowego
file-unwritable-folder = nie można zapisać: to folder lub urządzenie
culprit-held = nie można zapisać: inny program blokuje { $culprit }
culprit-not-a-file = nie można zapisać: { $culprit } to folder lub urządzenie
culprit-failed = nie można zapisać: { $cause } ({ $culprit })
cause-permission-denied = brak uprawnień
cause-storage-full = brak miejsca na dysku
cause-read-only = system plików tylko do odczytu
cause-not-found = nie ma takiego pliku ani folderu
cause-connection-refused = połączenie odrzucone
cause-timed-out = upłynął limit czasu połączenia
cause-no-route = brak trasy do celu
cause-unknown-host = nie znaleziono nazwy hosta
cause-address-in-use = adres jest już zajęty
file-too-big = plik jest za duży; oczekiwano najwyżej { $megabytes } MB
file-not-text = to nie jest zwykły tekst; oczekiwano UTF-8
file-set-aside = odłożono jako { $name }, bo jest uszkodzony: { $reason }
file-newer-format = format ma wersję { $found }, z nowszej gry Walris; oczekiwano najwyżej { $newest }
file-stops-short = wiersz { $line }: plik się urywa; oczekiwano dalszego ciągu
file-has-no-version = wiersz { $line }: brak wersji; oczekiwano pliku zapisanego przez grę
file-syntax = wiersz { $line }: { $detail }
area-too-small = plansza jest za mała na wbudowane wzory; oczekiwano większej lub pliku shapes.txt
save-plays-differently = odtworzenie daje inną grę niż zapisana
save-is-finished = zapisana gra już się skończyła; oczekiwano gry w toku
save-no-free-slot = nie można zapisać: wszystkie miejsca na zapis gry ({ $slots }) są zajęte
setting-unknown = wiersz { $line }: pominięto { $name }, bo nie ma takiego ustawienia
setting-repeated = wiersz { $line }: pominięto { $name }, bo już to ustawiono
setting-bad = wiersz { $line }: pominięto { $name }: { $detail }
settings-more-ignored =
    { $count ->
        [one] pominięto jeszcze jedną wartość
       *[other] pominięto jeszcze { $count } wartości
    }
replay-other-game = gra w pliku to „{ $found }”; oczekiwano „{ $expected }”
replay-newer-rules = zasady mają wersję { $found }, z nowszej gry Walris; oczekiwano najwyżej { $newest }
replay-too-long = liczba taktów to { $found }; oczekiwano najwyżej { $most }
replay-bad-tick = tick_us wynosi { $found }; oczekiwano od 1000 do 100000
replay-bad-function = jedna z funkcji to { $found }; oczekiwano od 0 do 12
replay-bad-stage = etap zawiera błąd: { $reason }
replay-other-setup = tryb, konfiguracja lub figury nie zgadzają się z etapem lub datą
stages-too-many = liczba etapów to { $found }; wczytano tylko { $most } z początku
progress-bad-date = jeden z dni to „{ $found }”; oczekiwano daty, np. 2026-12-26
replay-bad-input = jedno z poleceń to { $found }; oczekiwano od 0 do { $last }
replay-unnumbered-input = jedno z poleceń nie ma numeru

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = Pożarto cię. Naciśnij Enter.
wrung-news-cleared = Runda { $round } wygrana! Naciśnij Enter.
wrung-news-no-autosave = Błąd autozapisu. Zapisz klawiszem s.
wrung-news-metamorphs = Nowość: potwory zmieniają siłę
wrung-news-rock = Nowość: skały (#) nie przekopiesz
wrung-news-ripe-eggs = Nowość: z jaj (*) lęgną się potwory
wrung-news-leapers = Nowość: A, B i C skaczą przez dziurę

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = Potwór blisko. Graj tura po turze.
wrung-stop-turn-limit = Przerwano po { $turns ->
    [one] 1 turze
   *[other] { $turns } turach
}.
wrung-stop-hole = Na drodze jest dziura.
wrung-stop-wall = Tu kończy się platforma.
wrung-stop-climbing = Biegać można tylko po platformie.
wrung-stop-monster-fell = Potwór spada.
wrung-stop-monster-survived = Potwór przeżył upadek.
wrung-stop-monster-died = Potwór zginął.
wrung-stop-monster-arrived = Potwór dotarł na twoją platformę.
wrung-stop-monster-morphed = Potwór zmienił siłę.
wrung-stop-egg-counts-down = Z jaja zaraz wykluje się potwór.
wrung-stop-egg-hatched = Z jaja wykluł się potwór.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = strzałki
wrung-hint-move = ruch
wrung-hint-dig = kop
wrung-hint-fill = zasyp
wrung-hint-wait = czekaj
wrung-hint-long-wait = dłużej
wrung-hint-run = bieg
wrung-hint-save = zapis
wrung-hint-help = pomoc

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = Wynik
wrung-label-round = Runda
wrung-label-level = Poziom
wrung-label-eggs = Jaja
wrung-label-monsters = Potwory
wrung-label-score-short = W
wrung-label-round-short = R
wrung-label-level-short = Pz
wrung-label-eggs-short = J
wrung-label-monsters-short = P

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = Lewo
wrung-action-play = graj
wrung-action-instructions = instrukcja
wrung-action-leave = wyjdź
wrung-action-resume = wznów
wrung-action-new-game = nowa gra
wrung-action-back = wróć
wrung-action-next = dalej
wrung-action-close = zamknij
wrung-action-play-on = graj dalej
wrung-action-retry = ponów
wrung-action-quit-unsaved = porzuć

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = Rozbijaj jaja i łap potwory w pułapki.
wrung-prompt-label = Twoje imię:
wrung-prompt-hint = Aby wznowić grę, podaj imię z zapisu.
wrung-prompt-offer =
    { $name } ma przerwaną grę, w rundzie { $round } z wynikiem { $score }. Enter ją wznawia.
wrung-prompt-offer-many = Aby wznowić przerwaną grę, podaj imię: { $names }.
wrung-prompt-name-in-use = { $name } gra w innej kopii programu. Zamknij ją lub wybierz inne imię.
wrung-prompt-name-empty = Jeszcze raz: imię musi mieć choć jeden znak.
wrung-prompt-name-too-long = Jeszcze raz: imię może mieć najwyżej { $most ->
    [one] 1 znak
    [few] { $most } znaki
   *[many] { $most } znaków
}.
wrung-prompt-name-dash = Jeszcze raz: imię nie może zaczynać się od myślnika.
wrung-prompt-save-unusable = Wybierz inne imię lub przenieś plik { $file }: { $reason }.
wrung-taken-saved-game = { $name } ma zapisaną grę, w rundzie { $round } z wynikiem { $score }.
wrung-taken-interrupted-game = { $name } ma przerwaną grę, w rundzie { $round } z wynikiem { $score }.
wrung-taken-older-save = Naciśnij o, by wybrać starszy zapis, w rundzie { $round } z wynikiem { $score }.
wrung-taken-interrupted-is-kept = Jeśli wybierzesz inną grę, przerwana zostanie zachowana w pliku .old.
wrung-taken-old-is-kept = Jeśli zaczniesz i zapiszesz nową grę, tamta zostanie zachowana w pliku .old.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = Gra nie została zapisana
wrung-not-saved-reason = { $file }: { $reason }
wrung-not-saved-advice = Możesz grać dalej i zapisać grę po usunięciu problemu.
wrung-not-saved-folder = Folder: { $folder }
wrung-ending-lost = { $name } ginie w paszczy potwora w rundzie { $round } z wynikiem { $score }.
wrung-ending-saved = Zapisano w rundzie { $round } z wynikiem { $score }. Aby wznowić, podaj imię { $name }.
wrung-log-title = Top 10 gry WRUNG
wrung-log-empty = Nie ma jeszcze wyników.
wrung-log-round = runda { $round }
wrung-log-bad-line = { $file }: { $problem }
wrung-log-off = Wyniki nie są notowane. Aby je notować, utwórz { $file }
wrung-log-postponed = Wynik zachowano. Trafi na listę przy następnym uruchomieniu. { $error }
wrung-results-postponed = Wynik trafi na listę później. Powód podano w top 10.
wrung-results-not-logged = Wynik nie trafił na listę. Powód podano w top 10.
wrung-log-failed = Wynik nie trafił na listę. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = w { $folder } nie ma zapisu gry dla „{ $name }”; nikt go jeszcze nie ma
wrung-resume-unknown = w { $folder } nie ma zapisu gry dla „{ $name }”; są zapisy dla: { $names }
wrung-resume-in-use = „{ $name }” gra w innej kopii programu; najpierw ją zamknij
wrung-terminal-missing = WRUNG wymaga terminala zarówno na wejściu, jak i na wyjściu
wrung-terminal-not-saved = gra nie została zapisana: { $error }
wrung-terminal-failed = błąd terminala: { $error }
wrung-terminal-too-small =
    WRUNG wymaga { $needed_columns }x{ $needed_lines }, a ten terminal ma { $columns }x{ $lines }.
    Powiększ go lub naciśnij Control-C, by zapisać grę i wyjść.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = imię musi mieć choć jeden znak
wrung-name-too-long = imię może mieć najwyżej { $most ->
    [one] 1 znak
    [few] { $most } znaki
   *[many] { $most } znaków
}
wrung-name-dash = imię nie może zaczynać się od myślnika
wrung-save-not-resumable = nie można zapisać: gry nie dałoby się wznowić z tego miejsca
wrung-damaged-lost = plik uszkodzony: gracza już pożarto
wrung-damaged-round = plik uszkodzony: numer rundy to 0
wrung-damaged-size = plik uszkodzony: ekran ma niewłaściwy rozmiar
wrung-damaged-player-outside = plik uszkodzony: gracz jest poza planszą
wrung-damaged-player-in-air = plik uszkodzony: gracz wisi w powietrzu
wrung-damaged-crowded = plik uszkodzony: za dużo potworów i dojrzałych jaj
wrung-damaged-monsters-overlap = plik uszkodzony: dwa potwory stoją na jednym polu
wrung-damaged-monster-outside = plik uszkodzony: potwór jest poza planszą
wrung-damaged-monster-strength = plik uszkodzony: potwór ma niemożliwą siłę
wrung-damaged-monster-misplaced = plik uszkodzony: potwór jest tam, dokąd nie mógł dotrzeć
wrung-damaged-off-platform = plik uszkodzony: jajo, skała lub dziura jest poza platformą
wrung-damaged-hole = plik uszkodzony: jest dziura, której nie da się wykopać
wrung-damaged-ladder-count = plik uszkodzony: za dużo drabin
wrung-damaged-ladder-outside = plik uszkodzony: drabina jest poza planszą
wrung-damaged-ladders-overlap = plik uszkodzony: dwie drabiny nachodzą na siebie
wrung-damaged-unreachable = plik uszkodzony: na jedną z platform nie da się dotrzeć

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = Instrukcja { $page }/{ $pages }: { $chapter }

wrung-help-game = Gra
wrung-help-aim =
    Rozbijaj jaja, zabijaj potwory i nie daj się pożreć. Nic się nie rusza, dopóki nie naciśniesz
    klawisza, więc nie ma pośpiechu.
wrung-help-player = ty
wrung-help-monsters = potwory o sile 1, 2, 3
wrung-help-egg = jajo: rozdepcz je
wrung-help-platform = platforma
wrung-help-ladder = drabina: wchodź środkiem
wrung-help-hole = dziura po jednym kopaniu i po dwóch. Trzecie przebija na wylot
wrung-help-round = Runda kończy się, gdy zginie ostatni potwór, więc najpierw rozbij jaja.

wrung-help-keys = Klawisze
wrung-help-fill-left = zasyp w lewo
wrung-help-up = w górę
wrung-help-fill-right = zasyp w prawo
wrung-help-left = w lewo
wrung-help-wait = czekaj
wrung-help-right = w prawo
wrung-help-dig-left = kop w lewo
wrung-help-down = w dół
wrung-help-dig-right = kop w prawo
wrung-help-arrows = Strzałki też działają, a spacja to czekanie. Klawisz bez skutku nie zużywa tury.
wrung-help-save = zapisz i wyjdź
wrung-help-instructions = ta instrukcja
wrung-help-redraw = odśwież ekran

wrung-help-shortcuts = Czekanie i bieg
wrung-help-long-wait =
    czekaj, aż coś się stanie: potwór spadnie, wyląduje lub dotrze na twoją platformę albo jajo
    zacznie pękać. Limit to { $turns ->
        [one] 1 tura
        [few] { $turns } tury
       *[many] { $turns } tur
    }
wrung-help-run-left = biegnij w lewo do drabiny lub jaja
wrung-help-run-right = biegnij w prawo do drabiny lub jaja
wrung-help-series =
    Te klawisze rozgrywają za ciebie zwykłe tury. Przerywają przed dziurą i trzy tury wcześniej,
    niż potwór mógłby cię dopaść. Gdy potwór jest tak blisko, nic nie robią.

wrung-help-holes = Dziury
wrung-help-digging =
    Kop trzy razy, by zrobić obok dziurę. Zasypanie cofa jedno kopanie. Kto wejdzie na dziurę, spada.
    Po jednym kopaniu grunt zapada się raz na trzy, po dwóch – dwa razy na trzy.
wrung-help-killing =
    Potwór ginie, jeśli za jednym razem przeleci przez tyle platform, ile wynosi jego siła.
    Potwora typu a zabije każda dziura. Na typ b wykop dwie, jedną pod drugą.
wrung-help-falling = Ty przeżyjesz każdy upadek, ale potwory mają ruch za każdy wiersz twojego lotu.
wrung-help-bottom = Kto spadnie przez najniższą platformę, ląduje bez szwanku gdzieś na najwyższej.

wrung-help-points = Potwory i punkty
wrung-help-chase =
    Po każdej twojej turze każdy potwór robi jeden ruch. Na twojej platformie idzie po ciebie.
    Na drabinie zmierza ku twojej platformie. Gdzie indziej idzie do najbliższej drabiny, która
    go do ciebie zbliży. Wykorzystaj to.
wrung-help-egg-points = jajo
wrung-help-bonus-points = premia za wszystkie jaja w rundzie
wrung-help-monster-points = potwór, zależnie od siły
wrung-help-multiplier = Te punkty mnoży się przez poziom. Każde kopanie i zasypanie kosztuje 1.

wrung-help-levels = Poziomy
wrung-help-new-level = Co pięć rund nowy poziom dodaje coś na stałe.
wrung-help-metamorphs = Poziom 2: metamorfy. Potwory co jakiś czas zmieniają siłę, ale nigdy podczas spadania.
wrung-help-rock =
    Poziom 3: skała. Nie da się jej przekopać, więc szukaj miejsca na dziury jedna pod drugą.
    Zawsze takie jest.
wrung-help-ripe-eggs =
    Poziom 4: dojrzałe jaja, warte 50. Zostawione za długo odlicza od 9, po czym wykluwa się
    potwór, a premia 100 przepada.
wrung-help-leapers = Poziom 5: skoczki. Przeskakują pojedynczą dziurę. Wykop dwie obok siebie, a wpadną do pierwszej.

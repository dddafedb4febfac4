### Tous les textes du jeu en français. Ce fichier a été traduit par un modèle d’IA.
### Every text of the game in French. This file was translated by an AI model.
###
### shape = forme
### tile = tuile
### wall = mur
### area = terrain
### launch = départ
### miss = raté
### rotate = tourner
### flip = inverser
### accelerate = accélérer
### dash = foncer
### pattern = motif
### tick = tick
### stage = étape
### replay = replay
### top ten = top 10
### bot = bot
### pad = manette
### piece = pièce
### block = bloc
### relay = relais
### speed = vitesse
### row = ligne
### column = colonne
### cell = case
### par = objectif
### round (WRUNG) = manche
### turn (WRUNG) = tour

## The language itself

language-name = Français
date = { $day ->
    [one] { $day }er
   *[other] { $day }
} { $month ->
   *[1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
    [12] décembre
} { $year }
language-title = Langue
language-of-system = Automatique
language-remark = Les traductions sont faites par un modèle d’IA. Le manuel explique comment les corriger.

## Access

access-title = Accessibilité
option-text-size = Taille du texte
option-high-contrast = Contraste élevé
option-game-speed = Vitesse du jeu
assist-remark = Une partie ralentie n’entre dans aucun top 10 et ne donne que la première étoile d’une étape.
hud-slowed = RALENTI
rank-slowed = Ralenti : pas de top 10
stage-slowed = Un essai ralenti ne donne que la première étoile.

## What a screen reader says

spoken-less = { $setting } : moins
spoken-more = { $setting } : plus
spoken-timeline = Position dans le replay
spoken-qr-code = Code QR du lien
spoken-plot = Courbe du score au fil de la partie
spoken-locked = { $name }, verrouillé
spoken-star-earned = Étoile obtenue
spoken-star-not-earned = Étoile non obtenue
spoken-menu = Menu
spoken-walls = { $walls ->
    [one] { $walls } mur.
   *[other] { $walls } murs.
}
spoken-missed = { $side ->
    [left] Raté à gauche.
   *[right] Raté à droite.
}
spoken-cleared = { $rows ->
    [one] { $rows } ligne effacée.
   *[other] { $rows } lignes effacées.
}
spoken-score = Score : { $score }.
spoken-pile-high = La pile est presque en haut !

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = Chargement
page-no-webassembly = Walris a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
page-no-webgl = Walris a besoin de WebGL 2, absent ou désactivé dans ce navigateur.
page-not-loaded = Impossible de charger Walris. Vérifiez la connexion et rechargez la page.
page-stopped = Walris s’est arrêté. Rechargez la page pour continuer votre partie.
page-turn = Tournez votre téléphone à l’horizontale pour jouer.

## Walris

walris-summary = { $score ->
    [one] { $score } point
   *[other] { $score } points
} pour { $walls ->
    [one] { $walls } mur
   *[other] { $walls } murs
}.
button-leave = Quitter
lesson-heading = { $number } sur { $count } :  { $title }
button-finish = Terminer
button-next = Suivant
button-try-again = Réessayer
button-go = Go
lesson-partner = Bot partenaire
lesson-keys-each = { $left } à gauche, { $right } à droite
lesson-keys-focus = { $keys } ({ $pass } pour l’autre forme)
lesson-steer = Diriger
lesson-steer-task = Posez chaque forme sur la tuile de sa moitié. Haut et bas : { $keys }.
lesson-steer-praise = Bravo. Le contour montre toujours où une forme va s’arrêter.
lesson-collide = Se percuter
lesson-collide-task = Sur un terrain vide, rien pour se poser. Faites se rencontrer les formes sur la ligne du haut : { $keys }.
lesson-collide-praise = Bravo. Toute partie commence par une collision.
lesson-wall = Finir un mur
lesson-wall-task = Une colonne pleine est un mur. Redressez chaque barre pour boucher son trou. Tourner : { $keys }.
lesson-wall-praise = Bravo. Un mur rapporte puis disparaît, et les tuiles extérieures glissent vers le centre.
lesson-flip = Inverser
lesson-flip-task = Inverser échange l’avant et l’arrière. Inversez chaque forme pour qu’elle entre dans son trou : { $keys }.
lesson-flip-praise = Bravo. En la tournant et en l’inversant, on case une forme presque partout.
lesson-late = Se faufiler
lesson-late-task = Une tuile garde chaque trou. Dépassez-la d’abord, puis descendez : { $keys }.
lesson-late-praise = Bravo. Une forme se dirige jusqu’à l’instant où elle s’arrête.
lesson-speed = La vitesse paie
lesson-speed-task = Chaque tuile vaut sa vitesse à l’arrivée. Marquez 60 points : maintenez { $keys }.
lesson-speed-praise = Bravo. Visez, puis accélérez : un mur rapide rapporte dix fois plus qu’un lent.
lesson-miss = Rater coûte cher
lesson-miss-task = Pour une fois, laissez filer une forme : { $keys }. Guettez l’avertissement.
lesson-miss-praise = Un raté coûte sa vitesse pour chacune de ses tuiles.
lesson-lose = Comment ça finit
lesson-lose-task = Pour une fois, ne touchez à rien. Regardez les tuiles s’empiler jusqu’au départ des formes.
lesson-lose-praise = Voilà comment on perd : les croix ont bloqué un départ. Gardez la pile au milieu.
lesson-win = À vous
lesson-win-task = Place aux vraies formes. Faites trois murs ensemble.
lesson-win-praise = Trois murs ! Vous savez tout. À vous de jouer.
walris-share = { $walls ->
    [one] { $walls } mur
   *[other] { $walls } murs
}  ·  { $misses ->
    [one] { $misses } raté
   *[other] { $misses } ratés
}  ·  vitesse { $speed }
walris-mode-and-speed = { $mode }, vitesse { $speed }
starting-speed = Vitesse initiale : { $speed }
action-dash = foncer
legend-move = bouger
hud-best = RECORD
hud-time = TEMPS
hud-time-left = IL RESTE
highlight-perfect = PARFAIT !
highlight-new-best = RECORD BATTU !
highlight-walls = { $walls ->
    [2] DOUBLÉ !
    [3] TRIPLÉ !
   *[other] { $walls } MURS !
}
sign-shape = Le trait à l’avant se remplit jusqu’au pas suivant. Le sillage montre la vitesse.
sign-ghost = Là où une forme s’arrêtera si personne n’appuie.
sign-tiles = Les tuiles ont la couleur de qui les a posées. Les plus vives valent plus.
sign-speed = La vitesse d’une forme, de 1 à 10. Chacune de ses tuiles vaudra autant.
sign-dots = Les derniers trous d’une colonne. Bouchez-les pour faire un mur.
sign-meter = Sous chaque colonne : son remplissage.
sign-next = La forme suivante. Elle est en ATTENTE tant que l’autre est trop près.
sign-centre = Le centre. Quand un mur disparaît, les tuiles glissent vers lui.
sign-miss = Couloir rouge : cette forme va sortir et coûter des points.
sign-launch = Bord rouge : des tuiles sont près du départ des formes.
sign-crosses = Le départ qui a mis fin à la partie, et les tuiles qui le bloquent.
sign-hint = Avec les indices : là où le bot poserait votre forme.
bot-pace = Allure
pace-sharing = Solidaire
pace-relaxed = Détendu
pace-steady = Régulier
pace-flat-out = À fond
bot-hints = Indices
walris-title = Walris
walris-invitation = Remplissez une colonne ensemble pour marquer.
walris-term-wall = Mur
walris-term-wall-meaning = Une colonne pleine. Chaque tuile y vaut sa vitesse à l’arrivée.
walris-term-miss = Raté
walris-term-miss-meaning = Une forme qui sort coûte sa vitesse pour chacune de ses tuiles.
walris-term-game-over-meaning = Quand des tuiles occupent le départ d’une nouvelle forme.
walris-time-is-up = Temps écoulé
walris-blocked = { $side ->
    [left] Des tuiles ont bloqué le départ de gauche.
   *[right] Des tuiles ont bloqué le départ de droite.
}
button-tutorial = Tutoriel
button-demo = Démo
mode-marathon = Marathon
mode-three-minutes = Trois minutes
mode-classic = Classique
mode-marathon-meaning = Plus vite tous les cinq murs.
mode-three-minutes-meaning = Marquez un maximum avant la fin.
mode-classic-meaning = À votre rythme.
action-accelerate = accélérer
action-up = haut
action-down = bas
action-rotate = tourner
action-flip = inverser
action-launch-speed = vitesse de départ
action-demo = démo
preset-default = Standard
preset-arrows = Flèches
preset-numeric-pad = Pavé numérique
preset-azerty = AZERTY
hud-launch-warning = Tuiles près du départ !
hud-bot = BOT
legend-new-game = rejouer
legend-back-to-game = retour au jeu
legend-other-shape = autre forme
hud-demo = DÉMO
hud-score = SCORE
hud-walls = MURS
hud-launch-speed = VIT. DÉPART
hud-speed = VITESSE
hud-waiting = ATTENTE
hud-next = SUIVANT
hud-will-miss = { $side ->
    [left] Raté en vue à gauche : –{ $cost }
   *[right] Raté en vue à droite : –{ $cost }
}

## The panels around every game

top-ten = Top 10
button-close = Fermer
game-over = Fin de partie
action-pause = pause
action-help = aide
action-restart = relancer
notice-default-keys = Touches par défaut utilisées. settings.ron : { $reason }
score-lost = ce score n’a pas été enregistré : { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = Mode focus : les deux jeux de touches dirigent la forme claire, et { $key } passe le focus.
button-save = Enregistrer
your-name = Votre nom
button-skip = Passer
controls-keys = Touches
controls-pads = Manettes
controls-handling = Maniement
press-new-key = { $side ->
    [left] Appuyez sur la nouvelle touche pour « { $action } », côté gauche. Échap annule.
    [right] Appuyez sur la nouvelle touche pour « { $action } », côté droit. Échap annule.
   *[both] Appuyez sur la nouvelle touche pour « { $action } ». Échap annule.
}
press-new-button = { $side ->
    [left] Appuyez sur le nouveau bouton pour « { $action } », côté gauche. Échap annule.
    [right] Appuyez sur le nouveau bouton pour « { $action } », côté droit. Échap annule.
   *[both] Appuyez sur le nouveau bouton pour « { $action } ». Échap annule.
}
controls-keys-advice = Maintenez plusieurs touches pour les tester. Si l’une reste éteinte, votre clavier l’ignore.
controls-pads-advice = Appuyez sur un bouton pour prendre un côté. Le stick agit comme la croix.
controls-focus-advice = En mode focus, un seul jeu de touches dirige les deux formes. Tab ou LB passe le focus.
controls-handling-advice = Valable dans tous les jeux.
controls-presets = Profils
controls-held-now = Enfoncées
seat-keyboard = { $side ->
    [left] Gauche : clavier
   *[right] Droite : clavier
}
seat-pad = { $side ->
    [left] Gauche : manette
   *[right] Droite : manette
}
seat-unplugged = { $side ->
    [left] Gauche : débranchée
   *[right] Droite : débranchée
}
seat-leave = libérer
button-swap-sides = Permuter
button-reset-buttons = Réinitialiser
repeat-delay = Délai avant répétition d’une touche
repeat-interval = Temps entre répétitions
milliseconds = { $ms } ms
steering-own-keys = Chacun ses touches
steering-focus-mode = Mode focus
steering = Pilotage
choice-off = Non
choice-on = Oui
rumble = Vibration
notice-not-saved = Non enregistré. { $file } : { $reason }
notice-no-saved-game = Aucune partie à continuer. { $file } : { $reason }
notice-no-replay = Pas de replay. { $file } : { $reason }
notice-scores-left-out = Certains scores sont omis. { $file } : { $reason }
notice-default-settings = Valeur par défaut utilisée. { $file } : { $reason }
both-heading = Commun
seat-person = Humain
seat-bot = Bot
bot-remark = Les parties avec le bot ont leurs propres top 10.
loading-title = Chargement
percent = { $percent } %
button-cancel = Annuler
top-ten-best = Records
top-ten-recent = Récents
players-people = Humains
players-with-bot = Avec bot
players-bots = Bots
top-ten-new = nouv.
button-watch = Voir
option-sound = Son
option-music = Musique
option-mute = Muet
option-colour-blind = Daltonisme
option-speed-digits = Vitesse chiffrée
option-reduced-motion = Mouvements réduits
option-full-screen = Plein écran
key-cannot-be-bound = Cette touche ne peut pas être attribuée.
demo-paused = Démo en pause
button-resume = Reprendre
demo-over = Fin de la démo
button-back-to-game = Retour au jeu
button-new-game = Nouvelle partie
button-play = Jouer
button-play-replay = Lecture
button-continue = Continuer
taken-over-remark = Reprise d’un replay : pas de top 10.
button-restart = Relancer
paused-title = Pause
button-claim-score = Garder { $score ->
    [one] { $score } point
   *[other] { $score } points
}
help-title = Aide
bot-title = Bot
options-title = Options
controls-title = Commandes
button-save-again = Réenregistrer
button-take-over = Prendre la main ici
replay-title = Replay
replay-position = { $position } sur { $length }
button-pause = Pause
button-to-start = Début
button-jump-back = –{ $seconds } s
button-step = Un pas
button-jump-ahead = +{ $seconds } s
replay-speed-name = Vitesse du replay
replay-speed = { $factor }×
button-end-game = Terminer
end-game-title = Terminer la partie ?
end-game-remark = Son score reste acquis.
button-keep-game = Pas encore
button-confirm-end = Terminer
button-play-together = Jouer à deux
button-play-with-bot = Jouer avec le bot
front-door-starts = Appuyez sur { $key } pour jouer
front-door-starts-this = { $key } pour jouer : { $game }
newcomer-hint = vous débutez ?
modes-title = Modes
settings-title = Réglages
players-title = Joueurs
players-pad-advice = Manette : appuyez pour rejoindre
device-keyboard = Clavier
device-pad = Manette
device-touch = Tactile
gesture-tap = Toucher
gesture-drag-up = Glisser en haut
gesture-drag-down = Glisser en bas
gesture-drag-left = Glisser à g.
gesture-drag-right = Glisser à d.
gesture-flick-inward = Balayer au centre
gesture-pull-down = Tirer en bas
gesture-button = Bouton « { $action } »
seat-change = changer
button-start = Jouer
button-again = Rejouer
button-menu = Menu
button-skip-score = Ne pas garder
button-keep-score = Garder
results-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
rank-best = 1er : record battu !
rank-place = Rang { $place } du top 10
plot-turn = tour { $turn }
share-built = { $percent } % bâti
rank-none = Hors du top 10
rank-below-zero = Score négatif
rank-no-points = Aucun point
share-pieces = { $pieces ->
    [one] { $pieces } pièce
   *[other] { $pieces } pièces
}
side-name = { $side ->
    [left] À gauche : tapez votre nom
   *[right] À droite : tapez votre nom
}
key-done = OK
help-keys = Touches
help-signs = Légende
option-window = Fenêtré
option-plain-effects = Effets simples

## Keys and pads

binding-taken = { $side ->
    [left] { $key } sert déjà pour « { $action } », côté gauche.
    [right] { $key } sert déjà pour « { $action } », côté droit.
   *[both] { $key } sert déjà pour « { $action } ».
}
binding-taken-by-focus = { $key } sert déjà à passer le focus.
key-tab = Tab
key-grave = Grave
key-numpad = Num { $symbol }
key-numpad-enter = Num Entrée
key-space = Espace
key-enter = Entrée
key-backspace = Retour arr.
key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
key-insert = Inser
key-delete = Suppr
key-home = Début
key-end = Fin
key-erase = Effacer
key-page-up = Pg préc
key-page-down = Pg suiv
key-left-shift = Maj G
key-right-shift = Maj D
key-escape = Échap
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] La manette de gauche est débranchée.
   *[right] La manette de droite est débranchée.
}
pad-seated = { $side ->
    [left] Une manette a pris le côté gauche.
   *[right] Une manette a pris le côté droit.
}
saved-key-unknown = { $id } n’a pas de touche « { $word } »
saved-key-twice = { $first } et { $second } ont la même touche
setting-out-of-range = trouvé : { $found } ; attendu : de { $least } à { $most }

## Widgets

side-heading = { $side ->
    [left] Gauche
   *[right] Droite
}
switch-on = oui
switch-off = non
button-quit = Quitter

## Cooperate

cooperate-topped-out = { $side ->
    [left] Ça déborde à gauche
   *[right] Ça déborde à droite
}
cooperate-rescue = { $rows ->
    [one] Effacez { $rows } ligne marquée.
   *[other] Effacez { $rows } lignes marquées.
}
cooperate-no-rescue = Aucun sauvetage possible.
cooperate-no-rescue-advice = Continuez, ou { $key } pour arrêter.
cooperate-rescue-possible = Votre partenaire peut vous sauver.
cooperate-option-top-out-meaning = Un seul débordement termine la partie pour les deux.
cooperate-sign-ghost = Là où une pièce va se poser.
cooperate-sign-half = Une moitié pleine brille, et des points marquent ce que l’autre doit remplir.
cooperate-sign-next = Les pièces à venir et celle en réserve. Chaque type a son emblème.
cooperate-sign-crosses = Remplissez-les pour sauver un partenaire qui déborde.
cooperate-level-reached = Niveau { $level }
cooperate-rescued = Sauvetage !
cooperate-together = Ensemble !  { $points }
hud-hold = RÉSERVE
cooperate-title = Cooperate
cooperate-pitch = Une ligne s’efface quand ses deux moitiés sont pleines.
cooperate-term-row = Ligne
cooperate-term-row-meaning = S’efface quand ses deux moitiés sont pleines. D’ici là, la moitié pleine brille.
cooperate-term-together = Ensemble
cooperate-term-together-meaning = Finissez les deux moitiés d’une ligne en une seconde pour un bonus.
cooperate-term-top-out = Débordement
cooperate-term-top-out-meaning = Plus de place pour votre pièce. La prochaine ligne de votre partenaire peut vous sauver.
cooperate-summary = { $score ->
    [one] { $score } point
   *[other] { $score } points
} pour { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}.
action-move-left = à gauche
action-move-right = à droite
action-soft-drop = descendre
action-hard-drop = lâcher
action-turn-left = tourner à g.
action-turn-right = tourner à d.
action-hold = réserve
cooperate-option-top-out = Mort subite
hud-level = NIVEAU
hud-rows = LIGNES
cooperate-next-level = Niv. { $level } dans { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
}
cooperate-combo = Combo × { $combo }

## DreamKatz

spell-freeze = Gel
spell-new-block = Autre bloc
spell-move-up = Remonter
spell-shorten-block = Raccourcir
spell-lengthen-block = Allonger
spell-cut-line = Coupe-ligne
spell-cut-upper-half = Couper le haut
spell-vertical-compress = Presse verticale
spell-horizontal-compress = Presse horizontale
spell-freeze-meaning = « { $name } » fige tout jusqu’au prochain appui.
spell-new-block-meaning = « { $name } » remplace le bloc par le suivant.
spell-move-up-meaning = « { $name } » soulève le bloc d’une ligne.
spell-shorten-block-meaning = « { $name } » retire une case à une barre.
spell-lengthen-block-meaning = « { $name } » ajoute une case à une barre.
spell-cut-line-meaning = « { $name } » efface la ligne du bas, qui rapporte.
spell-cut-upper-half-meaning = « { $name } » détruit la pile dans la moitié haute.
spell-vertical-compress-meaning = « { $name } » tasse la pile vers le bas.
spell-horizontal-compress-meaning = « { $name } » tasse la pile vers la gauche.
dreamkatz-sign-ghost = Là où le bloc va se poser.
dreamkatz-sign-top-row = La ligne du haut. Si la pile l’atteint, la partie est finie.
dreamkatz-arcade = Arcade
dreamkatz-arcade-meaning = Les trois extras et plus de mana, avec son propre top 10.
dreamkatz-option-rising-rate-meaning = Les blocs tombent plus vite au fil des lignes.
dreamkatz-option-shapes-meaning = Certains blocs ne sont pas des barres.
dreamkatz-option-rotation-meaning = Les blocs peuvent tourner.
dreamkatz-share = { $blocks ->
    [one] { $blocks } bloc
   *[other] { $blocks } blocs
}  ·  { $spells ->
    [one] { $spells } sort
   *[other] { $spells } sorts
}
dreamkatz-faster = Plus vite
spell-thaws = Rappuyez pour dégeler
spell-ready = { $cost } mana  ·  prêt
spell-frozen = { $cost } mana  ·  gelé
spell-invalid = { $cost } mana  ·  indispo.
spell-cost = { $cost } mana
dreamkatz-title = DreamKatz
dreamkatz-pitch = Effacez des lignes, gagnez du mana, lancez des sorts.
dreamkatz-term-line = Ligne
dreamkatz-term-line-meaning = Une ligne pleine s’efface, pour 100 points et 10 mana, ou 25 en Arcade.
dreamkatz-term-spell = Sort
dreamkatz-term-spell-meaning = Coûte du mana. Un sort impossible à lancer ne fait rien et ne coûte rien.
dreamkatz-term-game-over-meaning = Quand la pile touche la ligne du haut.
dreamkatz-summary = { $score ->
    [one] { $score } point
   *[other] { $score } points
} pour { $lines ->
    [one] { $lines } ligne
   *[other] { $lines } lignes
}.
action-fall-fast = descendre
dreamkatz-option-rising-rate = Accélération
dreamkatz-option-shapes = Figures
dreamkatz-option-rotation = Rotation
hud-lines = LIGNES
hud-mana = MANA
hud-faster-in = ACCÉL. DANS

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Écrasez les œufs et piégez les monstres, tour par tour.
wrung-window-save-and-stop = Sauver et arrêter
wrung-window-leaving-saves = Quitter enregistre votre partie.
wrung-window-instructions-button = Instructions
wrung-window-dig = creuser
wrung-window-fill = combler
wrung-window-wait = attendre
wrung-window-wait-long = patienter
wrung-window-run = courir
wrung-window-eaten = Dévoré à la manche { $round }.
wrung-window-menu = menu
wrung-window-back = retour
wrung-window-arrows = Flèches
wrung-window-move = bouger
wrung-window-instructions = instructions
wrung-window-go-on = suite
wrung-window-next-page = page suiv.
wrung-window-close = fermer
wrung-window-resume = reprendre
wrung-window-older-save = ancienne sauv.
wrung-window-play-on = continuer
wrung-window-retry = réessayer
wrung-window-quit-unsaved = quitter sans sauver

## The program

walris-pitch = Des formes arrivent des deux côtés. Bâtissez des murs ensemble.
files-location = Vos fichiers sont dans { $folder }
screen-saver-reason = Une partie est en cours
menu-title = Jeux
menu-best = Record : { $score }
menu-best-with-bot = Avec bot : { $score }
menu-no-score = Aucun score
menu-remark = Une partie que vous quittez est enregistrée et peut être reprise.
button-back = Retour
button-save-as-demo = Garder en démo
notice-demo-saved = Enregistré sous demo.txt.
bad-files-title = { $files ->
    [one] { $files } fichier à corriger
   *[other] Des fichiers à corriger
}
bad-files-more = Et { $count } de plus, à voir dans le terminal.
bad-files-more-in-browser = Et { $count } de plus, à voir dans la console du navigateur.
bad-files-remark-in-browser = Rien n’a été modifié. « Fichiers », dans les réglages, permet de les remplacer ou de les réinitialiser.
bad-files-remark = Rien n’a été modifié. Vos fichiers sont dans { $folder }
button-reload = Recharger
button-play-with-default = Jouer en standard
replay-unknown-game = son jeu est « { $found } » ; attendu : walris, cooperate ou dreamkatz

## Stages

stages-title = Étapes
stages-remark = Une victoire ouvre les deux étapes suivantes.
mode-stage = Étape
world-name = { $world ->
    [1] Les Ruines
    [2] Baie aux Poissons
    [3] Drôle de glace
    [4] Le Goulet
   *[5] La Tempête
}
stars-count = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = Libérez tous les poissons
goal-walls = { $walls ->
    [one] Faites { $walls } mur
   *[other] Faites { $walls } murs
}
goal-score = { $score ->
    [one] Marquez { $score } point
   *[other] Marquez { $score } points
}
feat-no-miss = Aucun raté
feat-shapes = { $most ->
    [one] { $most } forme seulement
   *[other] { $most } formes au plus
}
feat-time = Gagnez en { $time } au plus
feat-walls-at-once = { $walls ->
    [one] { $walls } mur d’un coup
   *[other] { $walls } murs d’un coup
}
feat-catches = { $count ->
    [one] { $count } prise en plein vol
   *[other] { $count } prises en plein vol
}
feat-pushes = { $count ->
    [one] { $count } poussée par glissement
   *[other] { $count } poussées par glissement
}
feat-shared-walls = { $walls ->
    [one] Partagez { $walls } mur
   *[other] Partagez { $walls } murs
}
limit-shapes = { $shapes ->
    [one] { $shapes } forme chacun
   *[other] { $shapes } formes chacun
}
limit-time = Temps : { $time }
progress-fish = Poissons libérés : { $reached } sur { $needed }.
progress-walls = Murs : { $reached } sur { $needed }.
progress-score = Points : { $reached } sur { $needed }.
stage-blocked = { $side ->
    [left] Le départ de gauche est bloqué
   *[right] Le départ de droite est bloqué
}
stage-out-of-shapes = Formes épuisées
stage-won = { $name } : gagné !
journey-won = La tempête est passée. Vous avez traversé les cinq mondes !
stage-result = { $time }  ·  { $shapes ->
    [one] { $shapes } forme
   *[other] { $shapes } formes
}  ·  { $score ->
    [one] { $score } point
   *[other] { $score } points
}
stage-earned-earlier = déjà obtenue
stage-one-star-only = Après une annulation ou un replay, un essai ne donne que la première étoile.
stage-won-by-bots = Le bot a joué les deux côtés : aucune étoile n’est gardée.
seat-of-person = { $side ->
    [left] Gauche : humain
   *[right] Droite : humain
}
seat-of-bot = { $side ->
    [left] Gauche : bot
   *[right] Droite : bot
}
button-map = Carte
button-retry = Rejouer
button-undo = Annuler
button-solution = Voir la solution
own-stages-title = Vos étapes
own-stages-bad = { $files } à corriger
own-stages-remark-in-browser = Déposez votre fichier .ron sur la page, ou chargez-le depuis « Fichiers », dans les réglages. La page du manuel sur les étapes explique comment en écrire un.
own-stages-remark = Placez vos fichiers .ron dans { $folder }. La page du manuel sur les étapes explique comment en écrire un.
page-of = Page { $page } sur { $pages }
notice-no-progress = Les anciennes étoiles et séries ne sont pas affichées. { $file } : { $reason }
hud-fish = POISSONS
hud-win-within = GAGNER EN
hud-misses = RATÉS
hud-shapes = FORMES
hud-at-once = D’UN COUP
hud-catches = PRISES
hud-pushes = POUSSÉES
hud-shared = PARTAGÉS
hud-shapes-left = RESTE { $count }

## Duet

mode-duet = Duo
mode-duet-meaning = Un Marathon où partager les murs rapporte.
walris-term-duet-meaning = Un mur bâti à deux rapporte plus et remplit la jauge. Une jauge pleine vous sauve.
hud-meter = JAUGE
hud-rescue-ready = SAUVETAGE PRÊT
highlight-shared = PARTAGÉ ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] DOUBLÉ ×2
    [3] TRIPLÉ ×3
   *[other] { $walls } MURS ×{ $walls }
}
highlight-rescue = SAUVÉS !
duet-result = Jouer ensemble a rapporté { $points ->
    [one] { $points } point
   *[other] { $points } points
} : { $shared } pour { $walls ->
    [one] { $walls } mur partagé
   *[other] { $walls } murs partagés
}, { $multiples } pour les murs multiples. { $rescues ->
    [0] Aucun sauvetage.
    [one] { $rescues } sauvetage.
   *[other] { $rescues } sauvetages.
}

## The daily game

daily-button = Défi
daily-title = Défi du jour, { $date }
daily-remark = { $weekday ->
   *[0] Trois minutes de Duo, avec les quatre formes d’origine.
    [1] Trois minutes de Duo, avec de toutes petites formes.
    [2] Trois minutes de Duo, avec les cinq formes de quatre tuiles.
    [3] Trois minutes de Duo, avec des planches.
    [4] Trois minutes de Duo, avec des équerres.
    [5] Trois minutes de Duo, avec des rochers.
    [6] Trois minutes de Duo, avec du bric-à-brac.
}
daily-other-day = Seul le défi d’aujourd’hui prolonge la série.
daily-par = Objectif : { $par }
daily-par-unknown = Objectif : …
daily-streak = { $days ->
    [0] Aucune série
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
daily-streak-hint = série { $days }
daily-par-reached = Objectif atteint !
daily-part-of-par = { $percent } % de l’objectif
daily-not-kept = Non gardé
hud-par = OBJECTIF
button-calendar = Calendrier
button-watch-best = Voir le record
button-copy-result = Copier le score
calendar-month = { $month ->
   *[1] Janvier { $year }
    [2] Février { $year }
    [3] Mars { $year }
    [4] Avril { $year }
    [5] Mai { $year }
    [6] Juin { $year }
    [7] Juillet { $year }
    [8] Août { $year }
    [9] Septembre { $year }
    [10] Octobre { $year }
    [11] Novembre { $year }
    [12] Décembre { $year }
}
calendar-weekday = { $weekday ->
   *[0] Lun
    [1] Mar
    [2] Mer
    [3] Jeu
    [4] Ven
    [5] Sam
    [6] Dim
}
calendar-played-late = ({ $score })
copy-title = Défi Walris du { $date }
copy-title-with-bot = Défi Walris du { $date }, avec le bot
copy-score = { $score ->
    [one] { $score } point
   *[other] { $score } points
} : { $percent } % de l’objectif de { $par }
copy-walls = { $walls ->
    [one] { $walls } mur
   *[other] { $walls } murs
}, { $shared ->
    [one] { $shared } partagé
   *[other] { $shared } partagés
}
notice-copied = Copié. Collez-le où vous voulez.
notice-not-copied = Non copié : { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = Bouche-trou
stage-1-1-idea = Montez ou descendez votre forme jusqu’au trou. Une colonne pleine de haut en bas est un mur.
stage-1-2 = Piliers renversés
stage-1-2-idea = Les piliers arrivent couchés. Tournez le vôtre pour le redresser, puis trouvez son trou.
stage-1-3 = La dernière poutre
stage-1-3-idea = Une longue poutre peut finir toute la tour d’un coup, si elle arrive en dernier.
stage-1-4 = Miroir, miroir
stage-1-4-idea = Chaque crochet est à l’envers. Inversez-le, et il finira deux murs d’un coup.
stage-1-5 = Grand plongeon
stage-1-5-idea = Une tuile vaut sa vitesse à l’arrivée. Alignez-vous d’abord, puis accélérez.
stage-1-6 = Deux tunnels
stage-1-6-idea = Chaque tunnel ne s’ouvre qu’à l’un de vous. Aucun mur ne part avant que chacun ait rempli sa part.
stage-1-7 = Poignée de main
stage-1-7-idea = Vous ne pouvez vous poser que l’un sur l’autre. Emboîtez vos deux formes en plein vol.
stage-1-8 = La cabane du pêcheur
stage-1-8-idea = Ici, aucune forme n’a de place toute faite. Gardez votre côté de la cabane bien plat, sans enfermer de trou.
stage-2-1 = Deux petits poissons
stage-2-1-idea = Un poisson est libéré quand sa colonne devient un mur. Creusez depuis votre côté.
stage-2-2 = Par la fenêtre
stage-2-2-idea = Vos premiers trous sont dans le mur d’en face. Ne fermez votre fenêtre que lorsqu’elle ne sert plus.
stage-2-3 = Butoir
stage-2-3-idea = Un carré passerait tout droit. Fermez le fond d’un tunnel pour votre partenaire, et remplissez l’autre.
stage-2-4 = Sous l’auvent
stage-2-4-idea = Un auvent cache la moitié de votre trou. Dépassez-le, puis décalez-vous derrière. Ici, mieux vaut aller lentement.
stage-2-5 = Rendez-vous
stage-2-5-idea = Emboîtez vos formes juste sous un poisson. Pour vous retrouver du côté de votre partenaire, volez plus vite que lui.
stage-2-6 = Lâcher prise
stage-2-6-idea = Les flocons n’entrent nulle part. Laissez-les sortir un par un, et fermez leur issue en dernier.
stage-2-7 = Pleine mer
stage-2-7-idea = Pas de glace où bâtir, rien que les poissons. Accrochez vos formes autour d’eux, dans leurs colonnes.
stage-2-8 = La baleine
stage-2-8-idea = Elle a avalé tout un banc. L’un de vous commence par la queue, l’autre par la tête.
stage-3-1 = Fermeture éclair
stage-3-1-idea = Une tuile bouche un trou, l’autre entame la colonne suivante. Mieux vaut qu’elles penchent toutes du même côté.
stage-3-2 = Briques et mortier
stage-3-2-idea = Les briques laissent toujours une fente. Le mortier la comble par l’arrière, si le rang suivant est là pour l’arrêter.
stage-3-3 = Passe-partout
stage-3-3-idea = Ajustez les dents à une serrure. Si votre clé a la tête en bas, l’inverser ne suffira pas.
stage-3-4 = Âmes sœurs
stage-3-4-idea = Votre forme et celle de votre partenaire font un carré. Assemblez-le en plein vol, sous la corniche.
stage-3-5 = Donuts
stage-3-5-idea = Rien n’atteint le trou d’un anneau. Empilez les anneaux avec soin, et voyez ce qu’il en reste.
stage-3-6 = Fers à cheval
stage-3-6-idea = Chaque poisson est un piquet. Tournez l’ouverture de votre fer vers l’un d’eux, et encerclez-le.
stage-3-7 = Diamants à sertir
stage-3-7-idea = Un diamant tient mal sur la glace plate. Regardez ce qui arrive, et préparez-lui d’abord une monture.
stage-3-8 = Toute la ménagerie
stage-3-8-idea = Les douze formes de cinq tuiles. Peu aiment le plat : laissez des marches et des encoches pour la suite.
stage-4-1 = Forages
stage-4-1-idea = Couchez chaque tige, et trouvez le trou aussi profond qu’elle est longue.
stage-4-2 = Slalom
stage-4-2-idea = Passez les deux portes, puis seulement visez un trou. N’accélérez que dans la dernière ligne droite.
stage-4-3 = Bas de plafond
stage-4-3-idea = Trois lignes : presque chaque forme peut finir un mur. Laissez un profil qui plaira à la suivante.
stage-4-4 = Bateau en bouteille
stage-4-4-idea = Passez le goulot à plat, et redressez-vous dedans. La bouteille raccourcit à chaque mur.
stage-4-5 = Chassé-croisé
stage-4-5-idea = Vos trous sont dans la tour d’en face. Il n’y a qu’une route : décidez qui s’écarte de quel côté.
stage-4-6 = Deux ponts
stage-4-6-idea = Choisissez tôt le pont du haut ou celui du bas. Un mur a besoin des deux : gardez-les à égalité.
stage-4-7 = Au fond du puits
stage-4-7-idea = Le haut et le bas sont loin, et le temps presse. Remplissez-les tant que vous avez de la place.
stage-4-8 = Le long détroit
stage-4-8-idea = Une chaîne d’icebergs, et un chrono. Étudiez le prochain pendant que vous finissez celui-ci.
stage-5-1 = Première rafale
stage-5-1-idea = Les formes vont vite, mais chacune n’est qu’à un appui de son trou. Haut, bas, tourner ou inverser ?
stage-5-2 = Surf
stage-5-2-idea = Descendez la vague au ras de sa pente. Si votre partenaire finit un mur à cet instant, la vague vous pousse.
stage-5-3 = Éclair
stage-5-3-idea = La route est longue et le temps est court. Accélérez d’abord, et visez en chemin.
stage-5-4 = L’œil du cyclone
stage-5-4-idea = Ne touchez pas aux bras du cyclone. Glissez-vous entre eux, et bâtissez à partir du centre de l’œil.
stage-5-5 = Coup de tonnerre
stage-5-5-idea = Emboîtez vos formes sous le nuage, à pleine vitesse. Comptez jusqu’à trois, et accélérez ensemble.
stage-5-6 = La houle
stage-5-6-idea = Trop rapide pour viser, alors comptez. Chaque trou est à une ligne du précédent, montant et descendant comme la mer.
stage-5-7 = Le phare
stage-5-7-idea = L’un de vous n’a pas de place. L’autre doit faire vite : chaque mur taillé dans la falaise éloigne la tour du bord.
stage-5-8 = La grande tempête
stage-5-8-idea = Cinq minutes de tempête. Filez pendant les accalmies de petites formes, pour avoir le temps face aux rafales de formes tordues.

## Hosting and joining

online-title = En ligne
online-remark = Les modes et les étapes de Walris, à deux sur deux écrans. Aucun compte requis.
button-host = Créer
button-join = Rejoindre
button-paste = Coller
online-host-meaning = Ouvrez un salon sur cet ordinateur, et envoyez son lien à un ami.
online-join-meaning = Choisissez une partie sur ce réseau, ou saisissez un lien.
online-host-on-site = Ouvrez un salon, et envoyez son lien à un ami.
online-join-on-site = Saisissez le code du salon d’un ami.
join-code = Le code du salon
join-code-or-link = Un code ou un lien
join-searching = Recherche de parties sur ce réseau…
join-found = Choisissez une partie sur ce réseau, ou saisissez un lien.
join-named = Chez { $name }
join-unnamed = Une partie proche
join-return = Retour à la dernière partie
join-bad-code = Un code compte de 8 à 16 lettres et chiffres.
join-bad-link = Ce n’est ni un code ni un lien. Un lien ressemble à http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = Aucune partie de ce réseau n’a ce code. Demandez le lien entier à l’hôte.
online-connecting = Connexion…

## A room with no partner

invitation-title = Envoyez ce lien à un ami
invitation-seat-kept = L’autre place est gardée pour votre dernier partenaire
button-free-seat = Libérer la place
reach-unknown = Personne d’autre n’est encore là. Quiconque peut ouvrir le lien peut vous rejoindre.
reach-this-computer = Seul cet ordinateur a accès au salon.
reach-local-network = Tout ce réseau a accès au salon. Pour un ami plus éloigné, redirigez le port TCP { $port } vers cet ordinateur et mettez votre adresse publique dans le lien.
reach-by-browser = Un navigateur lui suffit, même sur téléphone.
reach-by-program = Il lui faut le programme pour ordinateur, car cette copie n’a pas de site pour navigateur.

## The lobby

online-host-name = Hôte
online-guest-name = Invité
lobby-you = Vous
lobby-ready = Prêt
lobby-not-ready = Pas prêt
button-not-ready = Pas encore
button-other-mode = Autre mode
lobby-area = { $width } × { $height } cases, vitesse de départ { $speed }
lobby-goes-on = La partie reprend à { $score ->
    [one] { $score } point
   *[other] { $score } points
} dès que vous êtes prêts tous les deux.
lobby-next-game = Partie suivante
lobby-host-chooses = L’hôte en est encore aux résultats.
lobby-delay = Latence : { $ms } ms
lobby-delay-unknown = Latence : mesure…
lobby-delay-and-watchers = { $delay }, { $watchers ->
    [one] { $watchers } spectateur
   *[other] { $watchers } spectateurs
}

## In play

signal-name = { $signal ->
    [here] Ici
    [wait] Attendez
   *[go] Go
}
button-save-and-leave = Sauver et partir
button-seat-bot = Placer le bot
away-partner = On attend { $name }
away-partner-remark = La partie est en pause jusqu’à son retour par le même lien. Si vous placez le bot ou partez, elle continue sans votre partenaire.
away-relay = La connexion est perdue
away-relay-remark = La partie est en pause jusqu’au retour de la connexion. Si vous placez le bot ou partez, elle continue sans votre partenaire.
away-left = { $name } a quitté le jeu
away-left-remark = Le bot peut prendre son côté, ou vous pouvez enregistrer la partie pour plus tard.
watching-title = Spectateur
watching-players = { $left } et { $right } jouent.
watching-paused = Personne ne joue pour le moment.
watching-away = Un joueur est absent.
online-desync = Les deux parties ont divergé et reprennent à leur dernier point commun. La vôtre figure dans les replays récents.
online-abandoned = Une nouvelle partie a remplacé la précédente.
online-no-replays = Les replays se regardent après la partie.

## Why online play cannot go on.

online-failed-title = Le jeu en ligne s’est arrêté
online-cannot-listen = Impossible d’écouter sur { $address } : { $cause }
online-no-relay = Rien ne répond à l’adresse de ce site. Le jeu en ligne demande un site servi par walris-relay.
no-randomness = Le système ne fournit pas de nombres aléatoires : { $cause }

online-unreachable = Le relais est injoignable : { $cause }
online-other-protocol = Le relais utilise la version { $theirs } du protocole, et ce Walris la version { $ours }. Mettez à jour le plus ancien.
online-other-rules = Le salon suit la version { $theirs } des règles, et ce Walris la version { $ours }. Mettez à jour le plus ancien.
online-no-more-rooms = Le relais n’a plus de salon libre. Réessayez plus tard.
online-room-full = Le salon a ses deux joueurs et ne peut plus accueillir de spectateurs.
online-busy = Le relais a trop de visiteurs à la fois. Réessayez dans un instant.
online-replaced = Votre place a été reprise depuis une autre fenêtre.
online-too-long = Un message était trop long pour le relais.
online-too-fast = Le relais a reçu trop de données, trop vite.
online-too-slow = La connexion n’a pas pu suivre la partie.
online-idle = Le relais n’a rien reçu pendant trop longtemps.
online-not-understood = Le relais n’a pas compris un message.
online-not-a-player = Seul un joueur peut faire cela.
online-bad-relay = Le relais a envoyé quelque chose d’incohérent.
online-bad-player = Le programme de l’autre joueur a envoyé quelque chose d’incohérent.
online-plays-differently = La partie de l’autre joueur se déroule autrement ici.
online-game-too-long = La partie est devenue trop longue pour être envoyée.

## The page in the settings

files-title = Fichiers
button-export = Tout exporter
files-export-remark = Scores, étoiles, sauvegardes, replays, étapes et réglages, en un seul fichier.
button-load-file = Charger un fichier
files-load-remark = Un export, qui sera fusionné avec vos données, un replay, une étape ou l’un des cinq fichiers texte. Vous pouvez aussi le déposer sur le jeu.
files-drop-remark = Déposez un fichier sur la fenêtre pour le charger : un export, qui sera fusionné avec vos données, un replay, une étape ou l’un des cinq fichiers texte.
files-text-remark = Téléchargez un fichier texte, modifiez-le, puis rechargez-le.
button-restore-defaults = Réinitialiser
files-restore-remark = Rétablit la taille, les touches, les formes et la démo d’origine. Les scores restent.
files-in-browser = Vos fichiers sont gardés par ce navigateur. « Fichiers », dans les réglages, permet de les exporter.

## Sharing

button-share = Partager
share-title = Partager { $name }
button-copy-link = Copier le lien
button-save-file = Créer un fichier
share-link-remark = Le lien contient tout, et rien n’est mis en ligne.
share-too-long = C’est trop long pour un lien, limité à { $most } caractères. Envoyez plutôt le fichier.

## What happened

notice-imported = { $files ->
    [0] Importé. Tout était déjà là.
    [one] Importé. { $files } fichier modifié.
   *[other] Importé. { $files } fichiers modifiés.
}
exported = { $files ->
    [one] { $files } fichier exporté.
   *[other] { $files } fichiers exportés.
}
notice-loaded = { $file } chargé.
notice-defaults-restored = Les valeurs par défaut sont rétablies.
notice-file-saved = Enregistré sous { $path }
notice-left-out = { $file } omis : { $reason }
notice-replay-plays-differently = Ce replay ne finit pas comme annoncé. Il a peut-être été modifié.
notice-storage-forbidden = Ce navigateur interdit le stockage ici : tout disparaîtra avec l’onglet. « Fichiers », dans les réglages, permet d’exporter vos données.
refused-title = Chargement impossible
refused-remark = Rien n’a été modifié.

## Reasons, which follow a file's name

link = Le lien
link-too-long = dépasse { $most } caractères
link-unknown = ne contient rien que cette version connaisse
link-damaged = est endommagé. Il a peut-être été tronqué à l’envoi
link-holds-other-file = ne peut contenir qu’un replay ou une étape
file-of-unknown-kind = n’est ni un export, ni un replay, ni une étape, et ne porte aucun des noms { $names }
backup-unknown-file = contient « { $name } », qui n’est pas un fichier du jeu
backup-bad-file = contient un fichier { $name } incorrect : { $reason }
backup-too-many-files = contient { $found } fichiers ; attendu : { $most } au plus
browser-storage-full = le stockage du navigateur est plein

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = ligne { $line } : { $message }
problem-more-follow = d’autres problèmes suivent ; ils seront listés une fois les { $count } premiers corrigés
problem-text-too-long = le texte est trop long ; attendu : { $kilobytes } Ko au plus
problem-not-a-number = trouvé : « { $found } » ; attendu : un nombre entier
problem-thousands = « { $found } » peut être un nombre ou deux ; attendu : ni séparateur de milliers ni zéro initial
problem-brackets-too-deep = les parenthèses sont trop imbriquées ; attendu : { $most } niveaux au plus
problem-brackets-half-pair = les parenthèses contiennent une demi-paire ; attendu : deux nombres par paire

## config.txt

config-count = il y a { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
} ; il en faut cinq : tick en ms, largeur, hauteur, taille des tuiles en pixels, vitesse de départ
config-out-of-range = { $setting ->
    [tick] le tick en ms
    [width] la largeur
    [height] la hauteur
    [tile-size] la taille des tuiles en pixels
   *[launch-speed] la vitesse de départ
} vaut { $value } ; attendu : de { $least } à { $most }
config-wrong-label = « { $found } » est présenté comme { $label ->
    [tick] le tick en ms
    [width] la largeur
    [height] la hauteur
    [tile-size] la taille des tuiles en pixels
   *[launch-speed] la vitesse de départ
}, mais c’est l’ordre qui compte ; attendu ici : { $setting ->
    [tick] le tick en ms
    [width] la largeur
    [height] la hauteur
    [tile-size] la taille des tuiles en pixels
   *[launch-speed] la vitesse de départ
}

## keys.txt

keys-unknown = trouvé : « { $found } » ; attendu : un caractère, ou un nom comme Space ou Up
keys-too-many = il y a { $count } touches, dont certaines après celle de la démo ; attendu : 15
keys-too-few = il y a { $count ->
    [one] { $count } touche
   *[other] { $count } touches
}, et aucune pour « { $function ->
    [left-up] haut (gauche)
    [left-down] bas (gauche)
    [left-rotate] tourner (gauche)
    [left-flip] inverser (gauche)
    [left-accelerate] accélérer (gauche)
    [right-up] haut (droite)
    [right-down] bas (droite)
    [right-rotate] tourner (droite)
    [right-flip] inverser (droite)
    [right-accelerate] accélérer (droite)
    [launch-speed] vitesse de départ
    [pause] pause
    [help] aide
    [restart] relancer
   *[demo] démo
} » ; attendu : 15
keys-conflict = « { $key } » sert à la fois pour « { $first ->
    [left-up] haut (gauche)
    [left-down] bas (gauche)
    [left-rotate] tourner (gauche)
    [left-flip] inverser (gauche)
    [left-accelerate] accélérer (gauche)
    [right-up] haut (droite)
    [right-down] bas (droite)
    [right-rotate] tourner (droite)
    [right-flip] inverser (droite)
    [right-accelerate] accélérer (droite)
    [launch-speed] vitesse de départ
    [pause] pause
    [help] aide
    [restart] relancer
   *[demo] démo
} » et pour « { $second ->
    [left-up] haut (gauche)
    [left-down] bas (gauche)
    [left-rotate] tourner (gauche)
    [left-flip] inverser (gauche)
    [left-accelerate] accélérer (gauche)
    [right-up] haut (droite)
    [right-down] bas (droite)
    [right-rotate] tourner (droite)
    [right-flip] inverser (droite)
    [right-accelerate] accélérer (droite)
    [launch-speed] vitesse de départ
    [pause] pause
    [help] aide
    [restart] relancer
   *[demo] démo
} » ; attendu : quinze touches différentes

## shapes.txt

shapes-pattern-count = il y a { $count ->
    [one] { $count } motif
   *[other] { $count } motifs
} ; attendu : de 1 à { $most }
shapes-odd-count = il y a { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
} ; attendu : x et y pour chaque tuile
shapes-several-in-a-line = les parenthèses contiennent plusieurs motifs ; attendu : un motif par ligne
shapes-tile-count = le motif a { $count ->
    [one] { $count } tuile
   *[other] { $count } tuiles
} ; attendu : de 1 à { $most }
shapes-tile-repeated = la tuile { $x } { $y } figure deux fois ; attendu : des tuiles distinctes
shapes-tile-loose = la tuile { $x } { $y } est isolée ; attendu : des tuiles qui se touchent par un côté ou un coin
shapes-too-tall = le motif fait { $height } de haut ; attendu : { $most } au plus, la hauteur du terrain
shapes-too-wide = le motif fait { $width } de large ; attendu : { $most } au plus, la moitié de la largeur du terrain

## demo.txt and other scripts

script-half-pair = la paire est incomplète ; attendu : un délai, puis une fonction
script-half-last-pair = la dernière paire est incomplète ; attendu : un délai, puis une fonction
script-bad-gap = le délai est « { $found } » ; attendu : au moins 1 tick
script-bad-function = la fonction est « { $found } » ; attendu : de 0 à 14
script-bad-seed = la graine est « { $found } » ; attendu : de 0 à { $most }
script-second-seed = « { $found } » est une deuxième graine ; attendu : une seule
script-seed-in-title = le titre indique une graine ; attendu : une ligne comme # seed: 7

## scores.txt

scores-no-score = trouvé : « { $found } » ; attendu : un score, une tabulation et un nom
scores-two-numbers = plusieurs nombres de « { $found } » pourraient être le score ; attendu : un score, une tabulation et un nom

## A drawing of a game's first tiles

board-bad-cell = trouvé : « { $found } » ; attendu : un point, 1 à 9 ou A
board-row-length = la ligne a { $count ->
    [one] { $count } case
   *[other] { $count } cases
} ; attendu : { $width }
board-row-count = le nombre de lignes est { $count } ; attendu : { $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = le fichier dépasse { $kilobytes } Ko ; attendu : une seule étape
stage-no-opening = le fichier ne commence pas comme une étape ; attendu : ( puis ses champs
stage-unclosed = le fichier finit trop tôt ; attendu : une parenthèse, un crochet ou un guillemet fermant
stage-too-deep = il y a trop de parenthèses imbriquées ; attendu : quelques-unes seulement
stage-unknown-field = aucun champ ne s’appelle « { $found } » ; attendu : un champ parmi { $fields }
stage-missing-field = il manque un champ ; attendu : « { $field } » et sa valeur
stage-repeated-field = « { $field } » figure deux fois ; attendu : chaque champ une seule fois
stage-found = trouvé : { $found } ; attendu : { $expected }
stage-line-ends = la ligne finit trop tôt ; attendu : { $expected }
stage-expected-comma = avant cela, une virgule, ou une parenthèse, un crochet ou un guillemet fermant
stage-expected-colon = un deux-points
stage-expected-letter = une lettre entre apostrophes, comme 'I'
stage-expected-field = le nom d’un champ, comme speed
stage-expected-end = rien après la parenthèse fermante de l’étape
stage-expected-value = un nombre, un mot, un texte entre guillemets droits ou une liste entre crochets
stage-expected-version = la version { $newest }. Une version plus récente demande un Walris plus récent
stage-expected-text = du texte brut entre guillemets, de { $least } à { $most } caractères
stage-expected-speed = une vitesse de 1 à 10
stage-expected-goal = FreeFish, Walls(N) ou Score(N), avec N de 1 à 1 000 000
stage-expected-limit = None, Shapes(N) ou Seconds(N), avec N de 1 à 1 000 000
stage-expected-two-feats = deux exploits entre parenthèses, comme (NoMiss, Seconds(60))
stage-expected-feat = NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) ou SharedWalls(N), avec N de 1 à 1 000 000
stage-expected-solution = une liste d’appuis, comme [(50, 0), (20, 5)]
stage-expected-press = (ticks, fonction), avec au moins 1 tick et une fonction de 0 à 12
stage-expected-rows = une liste de lignes entre crochets
stage-expected-row = une ligne entre guillemets
stage-expected-patterns = des lettres et leurs lignes, comme { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = les lettres d’un ou de plusieurs motifs, entre guillemets
stage-solution-too-long = la solution est trop longue ; attendu : { $most } ticks au plus
stage-bad-tile = trouvé : « { $found } » ; attendu : un point, 1 à 9, A, ou F pour un poisson
stage-bad-pattern-cell = trouvé : « { $found } » ; attendu : un point ou #
stage-bad-letter = un motif s’appelle « { $found } » ; attendu : un caractère de A à Z, de a à z ou de 0 à 9 qu’aucun autre motif ne porte
stage-unknown-letter = aucun motif ne s’appelle « { $found } » ; attendu : un motif parmi « { $letters } »
stage-no-fish = le but est FreeFish, mais aucune tuile n’a de poisson ; attendu : un F parmi les tuiles

## The daily game

daily-bad-date = attendu : une date de 1970 à 9999, comme 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = la donne est vide ; attendu : au moins un numéro de motif
setup-no-such-pattern = la donne cite le motif { $number } ; attendu : de 0 à { $last }
setup-first-tiles-size = les tuiles initiales n’ont pas la taille du terrain ; attendu : { $width } × { $height }
setup-unknown-mode = ce mode n’existe pas ; attendu : { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = ce fichier n’existe pas
file-unreadable = lecture impossible : { $cause }
file-unwritable = écriture impossible : { $cause }
file-unremovable = suppression impossible : { $cause }
file-unreadable-folder = c’est un dossier ou un périphérique ; attendu : un fichier texte
file-unwritable-folder = écriture impossible : c’est un dossier ou un périphérique
culprit-held = écriture impossible : un autre programme détient { $culprit }
culprit-not-a-file = écriture impossible : { $culprit } est un dossier ou un périphérique
culprit-failed = écriture impossible : { $cause } sur { $culprit }
cause-permission-denied = permission refusée
cause-storage-full = espace disque insuffisant
cause-read-only = système de fichiers en lecture seule
cause-not-found = fichier ou dossier introuvable
cause-connection-refused = connexion refusée
cause-timed-out = délai de connexion dépassé
cause-no-route = aucune route vers la destination
cause-unknown-host = nom d’hôte introuvable
cause-address-in-use = l’adresse est déjà utilisée
file-too-big = il est trop gros ; attendu : { $megabytes } Mo au plus
file-not-text = ce n’est pas du texte brut ; attendu : UTF-8
file-set-aside = mis de côté sous le nom { $name }, car il est endommagé : { $reason }
file-newer-format = son format est en version { $found }, d’un Walris plus récent ; attendu : { $newest } au plus
file-stops-short = ligne { $line } : le fichier s’arrête net ; attendu : une suite
file-has-no-version = ligne { $line } : aucune version trouvée ; attendu : un fichier enregistré par le jeu
file-syntax = ligne { $line } : { $detail }
area-too-small = le terrain est trop petit pour les motifs intégrés ; attendu : un terrain plus grand, ou un shapes.txt
save-plays-differently = le rejouer ne donne pas la partie enregistrée
save-is-finished = sa partie est finie ; attendu : une partie en cours
save-no-free-slot = écriture impossible : les { $slots } emplacements de sauvegarde sont pris
setting-unknown = ligne { $line } : { $name } est ignoré, car ce réglage n’existe pas
setting-repeated = ligne { $line } : { $name } est ignoré, car il est déjà défini
setting-bad = ligne { $line } : { $name } est ignoré : { $detail }
settings-more-ignored =
    { $count ->
        [one] { $count } autre valeur est ignorée
       *[other] { $count } autres valeurs sont ignorées
    }
replay-other-game = son jeu est « { $found } » ; attendu : « { $expected } »
replay-newer-rules = ses règles sont en version { $found }, d’un Walris plus récent ; attendu : { $newest } au plus
replay-too-long = il compte { $found } ticks ; attendu : { $most } au plus
replay-bad-tick = tick_us vaut { $found } ; attendu : de 1000 à 100000
replay-bad-function = une fonction vaut { $found } ; attendu : de 0 à 12
replay-bad-stage = son étape a un défaut : { $reason }
replay-other-setup = son mode, sa configuration ou ses formes diffèrent de ceux de son étape ou de sa date
stages-too-many = il contient { $found } étapes ; seules les { $most } premières sont lues
progress-bad-date = un jour est « { $found } » ; attendu : une date comme 2026-12-26
replay-bad-input = une entrée vaut { $found } ; attendu : de 0 à { $last }
replay-unnumbered-input = une entrée n’a pas de numéro

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = On vous a dévoré. Tapez Entrée.
wrung-news-cleared = Manche { $round } gagnée ! Tapez Entrée.
wrung-news-no-autosave = Pas de sauvegarde auto. Sauvez avec s.
wrung-news-metamorphs = Nouveau : la force des monstres varie
wrung-news-rock = Nouveau : le roc (#) ne se creuse pas
wrung-news-ripe-eggs = Nouveau : les œufs mûrs (*) éclosent
wrung-news-leapers = Nouveau : les MAJUSCULES sautent un trou

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = Monstre proche. Jouez tour par tour.
wrung-stop-turn-limit = Arrêt après { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
wrung-stop-hole = Un trou barre le chemin.
wrung-stop-wall = La plateforme s’arrête ici.
wrung-stop-climbing = On ne court que sur une plateforme.
wrung-stop-monster-fell = Un monstre tombe.
wrung-stop-monster-survived = Un monstre a survécu à sa chute.
wrung-stop-monster-died = Un monstre est mort.
wrung-stop-monster-arrived = Un monstre est sur votre plateforme.
wrung-stop-monster-morphed = Un monstre a changé de force.
wrung-stop-egg-counts-down = Un œuf va éclore.
wrung-stop-egg-hatched = Un œuf a éclos.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = flèches
wrung-hint-move = bouger
wrung-hint-dig = creuser
wrung-hint-fill = combler
wrung-hint-wait = attendre
wrung-hint-long-wait = patienter
wrung-hint-run = courir
wrung-hint-save = sauver
wrung-hint-help = aide

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = Score
wrung-label-round = Manche
wrung-label-level = Niveau
wrung-label-eggs = Œufs
wrung-label-monsters = Monstres
wrung-label-score-short = S
wrung-label-round-short = Ma
wrung-label-level-short = N
wrung-label-eggs-short = Œ
wrung-label-monsters-short = Mo

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Entrée
wrung-key-escape = Échap
wrung-key-left = Gauche
wrung-action-play = jouer
wrung-action-instructions = aide
wrung-action-leave = quitter
wrung-action-resume = reprise
wrung-action-new-game = à zéro
wrung-action-back = retour
wrung-action-next = suite
wrung-action-close = fin
wrung-action-play-on = jouer
wrung-action-retry = réessayer
wrung-action-quit-unsaved = abandon

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = Écrasez les œufs, piégez les monstres.
wrung-prompt-label = Votre nom :
wrung-prompt-hint = Pour reprendre une partie enregistrée, tapez son nom.
wrung-prompt-offer =
    { $name } a une partie interrompue, à la manche { $round } avec un score de { $score }. Entrée la reprend.
wrung-prompt-offer-many = Pour reprendre une partie interrompue, donnez son nom : { $names }.
wrung-prompt-name-in-use = { $name } joue dans une autre instance du jeu. Arrêtez-la, ou choisissez un autre nom.
wrung-prompt-name-empty = Réessayez : un nom compte au moins un caractère.
wrung-prompt-name-too-long = Réessayez : un nom compte au plus { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
}.
wrung-prompt-name-dash = Réessayez : un nom ne peut pas commencer par un tiret.
wrung-prompt-save-unusable = Choisissez un autre nom, ou déplacez { $file } : { $reason }.
wrung-taken-saved-game = { $name } a une partie enregistrée, à la manche { $round } avec un score de { $score }.
wrung-taken-interrupted-game = { $name } a une partie interrompue, à la manche { $round } avec un score de { $score }.
wrung-taken-older-save = Tapez o pour l’ancienne sauvegarde, à la manche { $round } avec un score de { $score }.
wrung-taken-interrupted-is-kept = Si vous jouez une autre partie, celle qui a été interrompue est gardée dans un fichier .old.
wrung-taken-old-is-kept = Si vous enregistrez une nouvelle partie, l’ancienne est gardée dans un fichier .old.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = La partie n’est pas enregistrée
wrung-not-saved-reason = { $file } : { $reason }
wrung-not-saved-advice = Vous pouvez continuer, et enregistrer une fois le problème réglé.
wrung-not-saved-folder = Le dossier est { $folder }
wrung-ending-lost = { $name } s’est fait dévorer à la manche { $round } avec un score de { $score }.
wrung-ending-saved = Partie enregistrée à la manche { $round } avec un score de { $score }. Le nom { $name } permet de la reprendre.
wrung-log-title = Top 10 de WRUNG
wrung-log-empty = Pas encore de score.
wrung-log-round = manche { $round }
wrung-log-bad-line = { $file } : { $problem }
wrung-log-off = Les scores ne sont pas inscrits. Pour les inscrire, créez { $file }
wrung-log-postponed = Le score est gardé, et sera inscrit au prochain démarrage. { $error }
wrung-results-postponed = Le score sera inscrit plus tard. Le top 10 dit pourquoi.
wrung-results-not-logged = Le score n’a pas pu être inscrit. Le top 10 dit pourquoi.
wrung-log-failed = Le score n’est pas inscrit. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = aucune sauvegarde pour « { $name } » dans { $folder } ; personne n’en a encore
wrung-resume-unknown = aucune sauvegarde pour « { $name } » dans { $folder } ; il y en a pour : { $names }
wrung-resume-in-use = « { $name } » joue dans une autre instance du jeu ; arrêtez-la d’abord
wrung-terminal-missing = WRUNG a besoin d’un terminal en entrée comme en sortie
wrung-terminal-not-saved = la partie n’est pas enregistrée : { $error }
wrung-terminal-failed = erreur du terminal : { $error }
wrung-terminal-too-small =
    WRUNG demande { $needed_columns }x{ $needed_lines }, et ce terminal fait { $columns }x{ $lines }.
    Agrandissez-le, ou tapez Ctrl-C pour sauver et quitter.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = un nom compte au moins un caractère
wrung-name-too-long = un nom compte au plus { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
}
wrung-name-dash = un nom ne peut pas commencer par un tiret
wrung-save-not-resumable = écriture impossible : la partie ne pourrait pas reprendre d’ici
wrung-damaged-lost = il est endommagé : le joueur a été dévoré
wrung-damaged-round = il est endommagé : sa manche est 0
wrung-damaged-size = il est endommagé : son écran n’a pas de taille utilisable
wrung-damaged-player-outside = il est endommagé : le joueur est hors du terrain
wrung-damaged-player-in-air = il est endommagé : le joueur est en l’air
wrung-damaged-crowded = il est endommagé : il a trop de monstres et d’œufs mûrs
wrung-damaged-monsters-overlap = il est endommagé : deux monstres occupent la même case
wrung-damaged-monster-outside = il est endommagé : un monstre est hors du terrain
wrung-damaged-monster-strength = il est endommagé : un monstre a une force impossible
wrung-damaged-monster-misplaced = il est endommagé : un monstre est là où il n’a pas pu arriver
wrung-damaged-off-platform = il est endommagé : un œuf, un roc ou un trou n’est pas sur une plateforme
wrung-damaged-hole = il est endommagé : il a un trou impossible à creuser
wrung-damaged-ladder-count = il est endommagé : il a trop d’échelles
wrung-damaged-ladder-outside = il est endommagé : une échelle est hors du terrain
wrung-damaged-ladders-overlap = il est endommagé : deux échelles se chevauchent
wrung-damaged-unreachable = il est endommagé : une plateforme est inaccessible

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = Instructions { $page }/{ $pages } : { $chapter }

wrung-help-game = Le jeu
wrung-help-aim =
    Écrasez les œufs et tuez les monstres, sans vous faire dévorer. Rien ne bouge tant que vous
    n’appuyez pas sur une touche : prenez votre temps.
wrung-help-player = vous
wrung-help-monsters = monstres de force 1, 2, 3
wrung-help-egg = un œuf : marchez dessus
wrung-help-platform = une plateforme
wrung-help-ladder = une échelle : grimpez au milieu
wrung-help-hole = un trou creusé une fois, puis deux. À la troisième, il est ouvert
wrung-help-round = Une manche finit à la mort de son dernier monstre : occupez-vous d’abord des œufs.

wrung-help-keys = Touches
wrung-help-fill-left = combler g.
wrung-help-up = haut
wrung-help-fill-right = combler d.
wrung-help-left = gauche
wrung-help-wait = attendre
wrung-help-right = droite
wrung-help-dig-left = creuser g.
wrung-help-down = bas
wrung-help-dig-right = creuser d.
wrung-help-arrows = Les flèches déplacent aussi, et Espace attend. Une touche sans effet ne coûte pas de tour.
wrung-help-save = sauver et arrêter
wrung-help-instructions = ces instructions
wrung-help-redraw = redessiner l’écran

wrung-help-shortcuts = Attendre et courir
wrung-help-long-wait =
    patienter jusqu’à un événement : un monstre tombe, atterrit ou atteint votre plateforme, ou un œuf
    éclot. La limite est de { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
wrung-help-run-left = courir à gauche jusqu’à une échelle ou un œuf
wrung-help-run-right = courir à droite jusqu’à une échelle ou un œuf
wrung-help-series =
    Ces touches jouent des tours ordinaires pour vous. Elles s’arrêtent devant un trou, et quand il vous
    reste trois tours avant qu’un monstre puisse vous atteindre. Avec un monstre si proche, elles ne font rien.

wrung-help-holes = Les trous
wrung-help-digging =
    Creuser trois fois ouvre un trou à côté de vous, et combler annule un coup de pelle. Qui marche sur un trou tombe.
    Creusé une fois, le sol cède une fois sur trois ; creusé deux fois, deux fois sur trois.
wrung-help-killing =
    Un monstre meurt s’il traverse, en une seule chute, autant de plateformes que sa force.
    Tout trou tue un a. Pour un b, creusez deux trous, l’un juste sous l’autre.
wrung-help-falling = Vous survivez à toute chute, mais les monstres bougent une fois par ligne de chute.
wrung-help-bottom = Qui traverse la plateforme du bas ressort indemne quelque part sur celle du haut.

wrung-help-points = Monstres et points
wrung-help-chase =
    Après chacun de vos tours, chaque monstre bouge une fois. Sur votre plateforme, il vient vers vous.
    Sur une échelle, il se dirige vers votre plateforme. Ailleurs, il gagne la plus proche échelle qui
    le rapproche de vous. Profitez-en.
wrung-help-egg-points = un œuf
wrung-help-bonus-points = le bonus pour tous les œufs d’une manche
wrung-help-monster-points = un monstre, selon sa force
wrung-help-multiplier = Ces points sont multipliés par le niveau. Creuser ou combler coûte 1.

wrung-help-levels = Niveaux
wrung-help-new-level = Toutes les cinq manches, un nouveau niveau ajoute quelque chose, pour de bon.
wrung-help-metamorphs = Niveau 2 : métamorphes. Les monstres changent parfois de force, mais jamais en tombant.
wrung-help-rock =
    Niveau 3 : roc. Il ne se creuse pas, alors cherchez un endroit où aligner vos trous.
    Il y en a toujours un.
wrung-help-ripe-eggs =
    Niveau 4 : œufs mûrs, qui valent 50. Laissé trop longtemps, un œuf décompte à partir de 9 et éclot,
    et les 100 sont perdus.
wrung-help-leapers = Niveau 5 : sauteurs. Ils franchissent un trou isolé. Creusez-en deux côte à côte, et ils tombent dans le premier.

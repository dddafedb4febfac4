### Todos los textos del juego, en español. Traducidos del inglés por un modelo de IA.
### Every text of the game, in Spanish. Translated from English by an AI model.
###
### shape = figura
### tile = ficha
### wall = muro
### area = área
### launch = salida
### miss = fallo
### rotate = girar
### flip = voltear
### accelerate = acelerar
### dash = turbo
### pattern = patrón
### tick = tic
### stage = fase
### replay = repetición
### top ten = top 10
### bot = bot
### pad = mando
### piece = pieza
### block = bloque
### relay = servidor
### shared wall = muro en común

## The language itself

language-name = Español
date = { $day } de { $month ->
   *[1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
    [12] diciembre
} de { $year }
language-title = Idioma
language-of-system = Automático
language-remark = Las traducciones son de un modelo de IA. El manual explica cómo corregirlas.

## Access

access-title = Accesibilidad
option-text-size = Tamaño de letra
option-high-contrast = Alto contraste
option-game-speed = Vel. de juego
assist-remark = Una partida ralentizada no entra en el top 10 y solo gana la primera estrella de una fase.
hud-slowed = LENTO
rank-slowed = Ralentizada: sin top 10
stage-slowed = Un intento ralentizado solo gana la primera estrella.

## What a screen reader says

spoken-less = { $setting }: menos
spoken-more = { $setting }: más
spoken-timeline = Posición en la repetición
spoken-qr-code = Código QR del enlace
spoken-plot = Gráfico de la puntuación durante la partida
spoken-locked = { $name }, sin desbloquear
spoken-star-earned = Estrella conseguida
spoken-star-not-earned = Estrella no conseguida
spoken-menu = Menú
spoken-walls = { $walls ->
    [one] Un muro.
   *[other] { $walls } muros.
}
spoken-missed = { $side ->
    [left] Fallo de la izquierda.
   *[right] Fallo de la derecha.
}
spoken-cleared = { $rows ->
    [one] Una fila eliminada.
   *[other] { $rows } filas eliminadas.
}
spoken-score = Puntuación: { $score }.
spoken-pile-high = ¡La pila está cerca del tope!

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = Cargando
page-no-webassembly = Walris necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
page-no-webgl = Walris necesita WebGL 2, y este navegador no lo tiene o lo ha desactivado.
page-not-loaded = No se pudo cargar Walris. Revisa la conexión y recarga la página.
page-stopped = Walris se ha detenido. Recarga la página para continuar tu partida.
page-turn = Pon el teléfono en horizontal para jugar.

## Walris

walris-summary = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
} con { $walls ->
    [one] 1 muro
   *[other] { $walls } muros
}.
button-leave = Salir
lesson-heading = { $number } de { $count }:  { $title }
button-finish = Acabar
button-next = Siguiente
button-try-again = Reintentar
button-go = ¡Ya!
lesson-partner = Bot de compañero
lesson-keys-each = { $left } a la izquierda, { $right } a la derecha
lesson-keys-focus = { $keys } ({ $pass } para la otra figura)
lesson-steer = Dirigir
lesson-steer-task = Lleva cada figura hasta la ficha de su mitad. Subir y bajar: { $keys }.
lesson-steer-praise = ¡Bien! El contorno siempre muestra dónde se detendrá una figura.
lesson-collide = Chocar
lesson-collide-task = En un área vacía no hay dónde apoyarse. Haz que las figuras choquen en la fila de arriba: { $keys }.
lesson-collide-praise = ¡Bien! Toda partida empieza con un choque.
lesson-wall = Completar un muro
lesson-wall-task = Una columna llena es un muro. Pon cada barra de pie para llenar su hueco. Girar: { $keys }.
lesson-wall-praise = ¡Bien! El muro puntúa y desaparece, y las fichas de fuera se deslizan hacia dentro.
lesson-flip = Voltear
lesson-flip-task = Al voltear una figura, lo de delante pasa atrás. Voltea cada una para que encaje: { $keys }.
lesson-flip-praise = ¡Bien! Entre girar y voltear, una figura encaja en casi cualquier hueco.
lesson-late = Colarse al final
lesson-late-task = Una ficha protege cada hueco. Déjala atrás primero y solo entonces baja: { $keys }.
lesson-late-praise = ¡Bien! Puedes dirigir una figura hasta el instante en que se detiene.
lesson-speed = Correr da puntos
lesson-speed-task = Cada ficha vale la velocidad a la que llega. Consigue 60 puntos: mantén { $keys }.
lesson-speed-praise = ¡Bien! Apunta y luego acelera: un muro rápido vale diez veces más que uno lento.
lesson-miss = Los fallos cuestan
lesson-miss-task = Solo por esta vez, deja que una figura pase de largo: { $keys }. Fíjate en el aviso.
lesson-miss-praise = Un fallo resta la velocidad de la figura por cada una de sus fichas.
lesson-lose = Cómo se acaba
lesson-lose-task = Solo por esta vez, no pulses nada. Mira cómo se apilan las fichas donde salen las figuras.
lesson-lose-praise = Así se pierde: las cruces bloquearon una salida. Mantén la pila en el centro.
lesson-win = Te toca
lesson-win-task = Ahora, con figuras de verdad. Hay que hacer tres muros en equipo.
lesson-win-praise = ¡Tres muros! Ya lo dominas. ¡A jugar!
walris-share = { $walls ->
    [one] 1 muro
   *[other] { $walls } muros
}  ·  { $misses ->
    [one] 1 fallo
   *[other] { $misses } fallos
}  ·  vel. { $speed }
walris-mode-and-speed = { $mode }, velocidad { $speed }
starting-speed = Velocidad inicial: { $speed }
action-dash = turbo
legend-move = mover
hud-best = RÉCORD
hud-time = TIEMPO
hud-time-left = QUEDAN
highlight-perfect = ¡PERFECTO!
highlight-new-best = ¡RÉCORD!
highlight-walls = { $walls ->
    [2] ¡DOBLE!
    [3] ¡TRIPLE!
   *[other] ¡{ $walls } MUROS!
}
sign-shape = La línea de delante se llena hasta el próximo paso. La estela indica la velocidad.
sign-ghost = Dónde se detendrá una figura si nadie pulsa nada.
sign-tiles = Las fichas llevan el color de quien las puso. Las más brillantes valen más.
sign-speed = La velocidad de una figura, de 1 a 10. Eso valdrá cada una de sus fichas.
sign-dots = Los últimos huecos de una columna. Llénalos para hacer un muro.
sign-meter = Bajo cada columna: lo llena que está.
sign-next = La próxima figura. Está EN ESPERA mientras la otra esté demasiado cerca.
sign-centre = El centro. Al desaparecer un muro, las fichas se deslizan hacia él.
sign-miss = Carril rojo: esta figura pasará de largo y restará puntos.
sign-launch = Borde rojo: hay fichas cerca de la salida de las figuras.
sign-crosses = La salida que acabó con la partida y las fichas que la bloquearon.
sign-hint = Con las pistas activadas: dónde pondría el bot tu figura.
bot-pace = Ritmo
pace-sharing = A la par
pace-relaxed = Relajado
pace-steady = Constante
pace-flat-out = Al máximo
bot-hints = Pistas
walris-title = Walris
walris-invitation = Llena una columna en equipo para puntuar.
walris-term-wall = Muro
walris-term-wall-meaning = Una columna llena. Cada ficha vale la velocidad a la que llegó.
walris-term-miss = Fallo
walris-term-miss-meaning = Una figura que pasa de largo resta su velocidad por cada ficha.
walris-term-game-over-meaning = Cuando hay fichas donde debe salir una figura nueva.
walris-time-is-up = Se acabó el tiempo
walris-blocked = { $side ->
    [left] Las fichas bloquearon la salida izquierda.
   *[right] Las fichas bloquearon la salida derecha.
}
button-tutorial = Tutorial
button-demo = Demo
mode-marathon = Maratón
mode-three-minutes = Tres minutos
mode-classic = Clásico
mode-marathon-meaning = Más rápido cada cinco muros.
mode-three-minutes-meaning = Suma todo lo que puedas en ese tiempo.
mode-classic-meaning = Tú marcas el ritmo.
action-accelerate = acelerar
action-up = subir
action-down = bajar
action-rotate = girar
action-flip = voltear
action-launch-speed = vel. de salida
action-demo = demo
preset-default = Estándar
preset-arrows = Flechas
preset-numeric-pad = Teclado num.
preset-azerty = AZERTY
hud-launch-warning = ¡Fichas junto a la salida!
hud-bot = BOT
legend-new-game = otra partida
legend-back-to-game = volver al juego
legend-other-shape = otra figura
hud-demo = DEMO
hud-score = PUNTOS
hud-walls = MUROS
hud-launch-speed = VEL. DE SALIDA
hud-speed = VELOC.
hud-waiting = EN ESPERA
hud-next = PRÓXIMA
hud-will-miss = { $side ->
    [left] Izquierda va a fallar: –{ $cost }
   *[right] Derecha va a fallar: –{ $cost }
}

## The panels around every game

top-ten = Top 10
button-close = Cerrar
game-over = Fin del juego
action-pause = pausa
action-help = ayuda
action-restart = reiniciar
notice-default-keys = Se usan las teclas predeterminadas. settings.ron: { $reason }
score-lost = esta puntuación no se guardó: { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = Modo foco: las teclas de ambos lados dirigen la figura brillante, y { $key } pasa el foco.
button-save = Guardar
your-name = Tu nombre
button-skip = Omitir
controls-keys = Teclas
controls-pads = Mandos
controls-handling = Manejo
press-new-key = { $side ->
    [left] Pulsa la nueva tecla para «{ $action }» (lado izquierdo). Esc cancela.
    [right] Pulsa la nueva tecla para «{ $action }» (lado derecho). Esc cancela.
   *[both] Pulsa la nueva tecla para «{ $action }». Esc cancela.
}
press-new-button = { $side ->
    [left] Pulsa el nuevo botón para «{ $action }» (lado izquierdo). Esc cancela.
    [right] Pulsa el nuevo botón para «{ $action }» (lado derecho). Esc cancela.
   *[both] Pulsa el nuevo botón para «{ $action }». Esc cancela.
}
controls-keys-advice = Mantén varias teclas a la vez para probarlas. Si una no se ilumina, tu teclado la ignora.
controls-pads-advice = Pulsa cualquier botón para ocupar un lado. La palanca funciona como la cruceta.
controls-focus-advice = En el modo foco, las mismas teclas dirigen una figura u otra. Tab o LB pasa el foco.
controls-handling-advice = Se aplican a todos los juegos.
controls-presets = Esquemas
controls-held-now = Pulsadas
seat-keyboard = { $side ->
    [left] Izq.: teclado
   *[right] Der.: teclado
}
seat-pad = { $side ->
    [left] Izq.: mando
   *[right] Der.: mando
}
seat-unplugged = { $side ->
    [left] Izq.: desconectado
   *[right] Der.: desconectado
}
seat-leave = dejar
button-swap-sides = Cambiar lados
button-reset-buttons = Restaurar botones
repeat-delay = Espera antes de repetir una tecla
repeat-interval = Intervalo al repetir
milliseconds = { $ms } ms
steering-own-keys = Teclas por lado
steering-focus-mode = Modo foco
steering = Control
choice-off = No
choice-on = Sí
rumble = Vibración
notice-not-saved = No se guardó. { $file }: { $reason }
notice-no-saved-game = No hay partida que continuar. { $file }: { $reason }
notice-no-replay = No hay repetición. { $file }: { $reason }
notice-scores-left-out = Se omiten algunas puntuaciones. { $file }: { $reason }
notice-default-settings = Se usan los valores predeterminados. { $file }: { $reason }
both-heading = Ambos
seat-person = Persona
seat-bot = Bot
bot-remark = Las partidas con el bot tienen sus propios top 10.
loading-title = Cargando
percent = { $percent }%
button-cancel = Cancelar
top-ten-best = Mejores
top-ten-recent = Últimas
players-people = Personas
players-with-bot = Con bot
players-bots = Bots
top-ten-new = nueva
button-watch = Ver
option-sound = Sonido
option-music = Música
option-mute = Silencio
option-colour-blind = Daltonismo
option-speed-digits = Vel. en cifras
option-reduced-motion = Menos movimiento
option-full-screen = Pant. completa
key-cannot-be-bound = Esa tecla no se puede asignar.
demo-paused = Demo en pausa
button-resume = Seguir
demo-over = Fin de la demo
button-back-to-game = Volver al juego
button-new-game = Otra partida
button-play = Jugar
button-play-replay = Reproducir
button-continue = Continuar
taken-over-remark = Viene de una repetición: sin top 10.
button-restart = Reiniciar
paused-title = En pausa
button-claim-score = Guardar { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
help-title = Ayuda
bot-title = Bot
options-title = Opciones
controls-title = Controles
button-save-again = Volver a guardar
button-take-over = Jugar desde aquí
replay-title = Repetición
replay-position = { $position } de { $length }
button-pause = Pausa
button-to-start = Al inicio
button-jump-back = –{ $seconds } s
button-step = Paso
button-jump-ahead = +{ $seconds } s
replay-speed-name = Velocidad de la repetición
replay-speed = { $factor }×
button-end-game = Terminar
end-game-title = ¿Terminar esta partida?
end-game-remark = Su puntuación cuenta.
button-keep-game = Aún no
button-confirm-end = Terminar
button-play-together = Jugar juntos
button-play-with-bot = Jugar con el bot
front-door-starts = Pulsa { $key } para empezar
front-door-starts-this = Pulsa { $key } para { $game }
newcomer-hint = ¿primera vez?
modes-title = Modos
settings-title = Ajustes
players-title = Jugadores
players-pad-advice = Pulsa un botón del mando para unirte
device-keyboard = Teclado
device-pad = Mando
device-touch = Táctil
gesture-tap = Toca
gesture-drag-up = Arrastra arriba
gesture-drag-down = Arrastra abajo
gesture-drag-left = Arrastra a la izq.
gesture-drag-right = Arrastra a la der.
gesture-flick-inward = Lanza al centro
gesture-pull-down = Baja y mantén
gesture-button = Botón { $action }
seat-change = cambiar
button-start = Empezar
button-again = Otra vez
button-menu = Menú
button-skip-score = No guardar
button-keep-score = Guardar
results-points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
rank-best = N.º 1: ¡nuevo récord!
rank-place = N.º { $place } del top 10
plot-turn = turno { $turn }
share-built = Aporte: { $percent }%
rank-none = Fuera del top 10
rank-below-zero = Bajo cero
rank-no-points = Sin puntos
share-pieces = { $pieces ->
    [one] 1 pieza
   *[other] { $pieces } piezas
}
side-name = { $side ->
    [left] Lado izquierdo: escribe tu nombre
   *[right] Lado derecho: escribe tu nombre
}
key-done = Listo
help-keys = Teclas
help-signs = Señales
option-window = En ventana
option-plain-effects = Efectos simples

## Keys and pads

binding-taken = { $side ->
    [left] { $key } ya se usa para «{ $action }» (lado izquierdo).
    [right] { $key } ya se usa para «{ $action }» (lado derecho).
   *[both] { $key } ya se usa para «{ $action }».
}
binding-taken-by-focus = { $key } ya sirve para pasar el foco.
key-tab = Tab
key-grave = Grave
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Espacio
key-enter = Enter
key-backspace = Retroceso
key-up = Arriba
key-down = Abajo
key-left = Izq.
key-right = Der.
key-insert = Insert
key-delete = Supr
key-home = Inicio
key-end = Fin
key-erase = Borrar
key-page-up = Re Pág
key-page-down = Av Pág
key-left-shift = Mayús izq
key-right-shift = Mayús der
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] El mando izquierdo está desconectado.
   *[right] El mando derecho está desconectado.
}
pad-seated = { $side ->
    [left] Un mando ocupa el lado izquierdo.
   *[right] Un mando ocupa el lado derecho.
}
saved-key-unknown = { $id } no tiene ninguna tecla llamada «{ $word }»
saved-key-twice = { $first } y { $second } tienen la misma tecla
setting-out-of-range = se encontró { $found }; se esperaba de { $least } a { $most }

## Widgets

side-heading = { $side ->
    [left] Izquierda
   *[right] Derecha
}
switch-on = sí
switch-off = no
button-quit = Salir

## Cooperate

cooperate-topped-out = { $side ->
    [left] Izquierda sin espacio
   *[right] Derecha sin espacio
}
cooperate-rescue = { $rows ->
    [one] Elimina 1 fila marcada.
   *[other] Elimina { $rows } filas marcadas.
}
cooperate-no-rescue = No hay rescate posible.
cooperate-no-rescue-advice = Sigue, o { $key } para parar.
cooperate-rescue-possible = Tu compañero puede rescatarte.
cooperate-option-top-out-meaning = Si uno se queda sin espacio, pierden los dos.
cooperate-sign-ghost = Dónde caerá una pieza.
cooperate-sign-half = Una mitad llena brilla, y los puntos marcan lo que debe llenar el compañero.
cooperate-sign-next = Las próximas piezas y la de reserva. Cada tipo tiene su propio emblema.
cooperate-sign-crosses = Llénalas para rescatar a un compañero sin espacio.
cooperate-level-reached = Nivel { $level }
cooperate-rescued = ¡Rescate!
cooperate-together = ¡A la vez!  { $points }
hud-hold = RESERVA
cooperate-title = Cooperate
cooperate-pitch = Una fila se elimina cuando sus dos mitades están llenas.
cooperate-term-row = Fila
cooperate-term-row-meaning = Se elimina al llenar las dos mitades. Hasta entonces, la mitad llena brilla.
cooperate-term-together = A la vez
cooperate-term-together-meaning = Completar las dos mitades de una fila en un segundo da puntos extra.
cooperate-term-top-out = Sin espacio
cooperate-term-top-out-meaning = Tu pieza no cabe. La próxima fila que elimine tu compañero puede rescatarte.
cooperate-summary = { $rows ->
    [one] { $score } puntos con 1 fila.
   *[other] { $score } puntos con { $rows } filas.
}
action-move-left = mover izq.
action-move-right = mover der.
action-soft-drop = bajar
action-hard-drop = soltar
action-turn-left = girar izq.
action-turn-right = girar der.
action-hold = reserva
cooperate-option-top-out = Muerte súbita
hud-level = NIVEL
hud-rows = FILAS
cooperate-next-level = Nivel { $level } en { $rows ->
    [one] 1 fila
   *[other] { $rows } filas
}
cooperate-combo = Combo × { $combo }

## DreamKatz

spell-freeze = Congelar
spell-new-block = Otro bloque
spell-move-up = Subir
spell-shorten-block = Acortar bloque
spell-lengthen-block = Alargar bloque
spell-cut-line = Cortar línea
spell-cut-upper-half = Cortar mitad alta
spell-vertical-compress = Compresión vertical
spell-horizontal-compress = Compresión horizontal
spell-freeze-meaning = { $name } lo detiene todo hasta que vuelvas a pulsar.
spell-new-block-meaning = { $name } cambia el bloque por el siguiente.
spell-move-up-meaning = { $name } eleva el bloque una fila.
spell-shorten-block-meaning = { $name } le quita una casilla a una barra.
spell-lengthen-block-meaning = { $name } le añade una casilla a una barra.
spell-cut-line-meaning = { $name } elimina la línea de abajo, y puntúa.
spell-cut-upper-half-meaning = { $name } destruye la pila en la mitad superior.
spell-vertical-compress-meaning = { $name } compacta la pila hacia abajo.
spell-horizontal-compress-meaning = { $name } compacta la pila hacia la izquierda.
dreamkatz-sign-ghost = Dónde caerá el bloque.
dreamkatz-sign-top-row = La fila de arriba. Si la pila la alcanza, se acaba la partida.
dreamkatz-arcade = Arcade
dreamkatz-arcade-meaning = Los tres extras y más maná, con su propio top 10.
dreamkatz-option-rising-rate-meaning = Los bloques caen más rápido al eliminar líneas.
dreamkatz-option-shapes-meaning = Algunos bloques no son barras.
dreamkatz-option-rotation-meaning = Los bloques se pueden girar.
dreamkatz-share = { $blocks ->
    [one] 1 bloque
   *[other] { $blocks } bloques
}  ·  { $spells ->
    [one] 1 hechizo
   *[other] { $spells } hechizos
}
dreamkatz-faster = Más rápido
spell-thaws = Repite para descongelar
spell-ready = { $cost } maná  ·  listo
spell-frozen = { $cost } maná  ·  congelado
spell-invalid = { $cost } maná  ·  ahora no
spell-cost = { $cost } maná
dreamkatz-title = DreamKatz
dreamkatz-pitch = Elimina líneas para ganar maná y gástalo en hechizos.
dreamkatz-term-line = Línea
dreamkatz-term-line-meaning = Una línea llena se elimina y da 100 puntos y 10 de maná, o 25 en Arcade.
dreamkatz-term-spell = Hechizo
dreamkatz-term-spell-meaning = Cuesta maná. Si no puedes lanzarlo, no hace nada ni cuesta nada.
dreamkatz-term-game-over-meaning = Cuando la pila toca la línea de arriba.
dreamkatz-summary = { $lines ->
    [one] { $score } puntos con 1 línea.
   *[other] { $score } puntos con { $lines } líneas.
}
action-fall-fast = caer rápido
dreamkatz-option-rising-rate = Aceleración
dreamkatz-option-shapes = Formas
dreamkatz-option-rotation = Giro
hud-lines = LÍNEAS
hud-mana = MANÁ
hud-faster-in = ACELERA EN

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Aplasta los huevos y atrapa a los monstruos, turno a turno.
wrung-window-save-and-stop = Guardar y salir
wrung-window-leaving-saves = Al salir se guarda tu partida.
wrung-window-instructions-button = Instrucciones
wrung-window-dig = cavar
wrung-window-fill = tapar
wrung-window-wait = esperar
wrung-window-wait-long = esperar más
wrung-window-run = correr
wrung-window-eaten = Te comieron en la ronda { $round }.
wrung-window-menu = menú
wrung-window-back = atrás
wrung-window-arrows = Flechas
wrung-window-move = mover
wrung-window-instructions = instrucciones
wrung-window-go-on = seguir
wrung-window-next-page = siguiente
wrung-window-close = cerrar
wrung-window-resume = reanudar
wrung-window-older-save = partida previa
wrung-window-play-on = seguir
wrung-window-retry = reintentar
wrung-window-quit-unsaved = salir sin guardar

## The program

walris-pitch = Llegan figuras por ambos lados. Construye muros en equipo.
files-location = Tus archivos están en { $folder }
screen-saver-reason = Hay una partida en curso
menu-title = Juegos
menu-best = Récord: { $score }
menu-best-with-bot = Con bot: { $score }
menu-no-score = Aún sin puntos
menu-remark = Si sales de una partida, se guarda y puedes continuarla.
button-back = Atrás
button-save-as-demo = Guardar demo
notice-demo-saved = Se guardó como demo.txt.
bad-files-title = { $files ->
    [one] Hay que corregir un archivo
   *[other] Hay que corregir varios archivos
}
bad-files-more = Y { $count } más, en la lista de la terminal.
bad-files-more-in-browser = Y { $count } más, en la consola del navegador.
bad-files-remark-in-browser = No se ha cambiado nada. En Ajustes, Archivos permite reemplazarlos o restaurar los originales.
bad-files-remark = No se ha cambiado nada. Tus archivos están en { $folder }
button-reload = Recargar
button-play-with-default = Jugar con el original
replay-unknown-game = su juego es «{ $found }»; se esperaba walris, cooperate o dreamkatz

## Stages

stages-title = Fases
stages-remark = Cada victoria abre las dos fases siguientes.
mode-stage = Fase
world-name = { $world ->
    [1] Las Ruinas
    [2] Bahía de los Peces
    [3] Hielo Extraño
    [4] Los Estrechos
   *[5] La Tormenta
}
stars-count = { $stars ->
    [one] 1 estrella
   *[other] { $stars } estrellas
}
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = Libera todos los peces
goal-walls = { $walls ->
    [one] Haz un muro
   *[other] Haz { $walls } muros
}
goal-score = Consigue { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
feat-no-miss = Sin fallos
feat-shapes = { $most ->
    [one] Usa solo 1 figura
   *[other] Usa { $most } figuras o menos
}
feat-time = Gana en { $time } o menos
feat-walls-at-once = { $walls ->
    [one] 1 muro de una vez
   *[other] { $walls } muros a la vez
}
feat-catches = { $count ->
    [one] Atrapa una figura en el aire
   *[other] Atrapa { $count } figuras en el aire
}
feat-pushes = { $count ->
    [one] Empuja una figura al deslizar fichas
   *[other] { $count } empujes al deslizar fichas
}
feat-shared-walls = { $walls ->
    [one] Haz un muro en común
   *[other] Haz { $walls } muros en común
}
limit-shapes = { $shapes ->
    [one] 1 figura por lado
   *[other] { $shapes } figuras por lado
}
limit-time = Tiempo: { $time }
progress-fish = Peces liberados: { $reached } de { $needed }.
progress-walls = Muros: { $reached } de { $needed }.
progress-score = Puntos: { $reached } de { $needed }.
stage-blocked = { $side ->
    [left] Salida izquierda bloqueada
   *[right] Salida derecha bloqueada
}
stage-out-of-shapes = No quedan figuras
stage-won = ¡Victoria en { $name }!
journey-won = La tormenta ha pasado. ¡Has cruzado los cinco mundos!
stage-result = { $time }  ·  { $shapes ->
    [one] 1 figura
   *[other] { $shapes } figuras
}  ·  { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
stage-earned-earlier = en un intento anterior
stage-one-star-only = Tras deshacer o usar una repetición, el intento solo gana la primera estrella.
stage-won-by-bots = El bot jugó en ambos lados, así que no se guarda ninguna estrella.
seat-of-person = { $side ->
    [left] Izq.: persona
   *[right] Der.: persona
}
seat-of-bot = { $side ->
    [left] Izq.: bot
   *[right] Der.: bot
}
button-map = Mapa
button-retry = Otra vez
button-undo = Deshacer
button-solution = Ver solución
own-stages-title = Tus fases
own-stages-bad = { $files } por corregir
own-stages-remark-in-browser = Suelta tu archivo .ron en la página o cárgalo desde Archivos, en Ajustes. La página del manual sobre las fases explica cómo escribir uno.
own-stages-remark = Pon tus archivos .ron en { $folder }. La página del manual sobre las fases explica cómo escribir uno.
page-of = Página { $page } de { $pages }
notice-no-progress = No se muestran las estrellas ni las rachas anteriores. { $file }: { $reason }
hud-fish = PECES
hud-win-within = GANA EN
hud-misses = FALLOS
hud-shapes = FIGURAS
hud-at-once = A LA VEZ
hud-catches = ATRAPADAS
hud-pushes = EMPUJES
hud-shared = EN COMÚN
hud-shapes-left = { $count } MÁS

## Duet

mode-duet = Dúo
mode-duet-meaning = Un Maratón que premia los muros en común.
walris-term-duet-meaning = Un muro en común vale más y llena el medidor. El medidor lleno te rescata.
hud-meter = MEDIDOR
hud-rescue-ready = RESCATE LISTO
highlight-shared = EN COMÚN ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] DOBLE ×2
    [3] TRIPLE ×3
   *[other] { $walls } MUROS ×{ $walls }
}
highlight-rescue = ¡RESCATE!
duet-result = Jugar en equipo dio { $points } puntos: { $shared } por { $walls ->
    [one] 1 muro en común
   *[other] { $walls } muros en común
} y { $multiples } por muros múltiples. { $rescues ->
    [0] Ningún rescate.
    [one] 1 rescate.
   *[other] { $rescues } rescates.
}

## The daily game

daily-button = Reto
daily-title = Reto diario, { $date }
daily-remark = { $weekday ->
   *[0] Tres minutos de Dúo, con las cuatro figuras originales.
    [1] Tres minutos de Dúo, con figuras menudas.
    [2] Tres minutos de Dúo, con las cinco figuras de cuatro fichas.
    [3] Tres minutos de Dúo, con tablones.
    [4] Tres minutos de Dúo, con esquinas.
    [5] Tres minutos de Dúo, con peñascos.
    [6] Tres minutos de Dúo, con rarezas.
}
daily-other-day = Solo el reto de hoy cuenta para la racha.
daily-par = Meta: { $par }
daily-par-unknown = Meta: …
daily-streak = { $days ->
    [0] Aún sin racha
    [one] Racha: 1 día
   *[other] Racha: { $days } días
}
daily-streak-hint = racha { $days }
daily-par-reached = ¡Meta alcanzada!
daily-part-of-par = { $percent }% de la meta
daily-not-kept = No se guarda
hud-par = META
button-calendar = Calendario
button-watch-best = Ver récord
button-copy-result = Copiar
calendar-month = { $month ->
   *[1] Enero de { $year }
    [2] Febrero de { $year }
    [3] Marzo de { $year }
    [4] Abril de { $year }
    [5] Mayo de { $year }
    [6] Junio de { $year }
    [7] Julio de { $year }
    [8] Agosto de { $year }
    [9] Septiembre de { $year }
    [10] Octubre de { $year }
    [11] Noviembre de { $year }
    [12] Diciembre de { $year }
}
calendar-weekday = { $weekday ->
   *[0] Lun
    [1] Mar
    [2] Mié
    [3] Jue
    [4] Vie
    [5] Sáb
    [6] Dom
}
calendar-played-late = ({ $score })
copy-title = Reto diario de Walris, { $date }
copy-title-with-bot = Reto diario de Walris, { $date }, con el bot
copy-score = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}: { $percent }% de la meta de { $par }
copy-walls = { $walls ->
    [one] 1 muro
   *[other] { $walls } muros
}, { $shared } en común
notice-copied = Copiado. Pégalo donde quieras.
notice-not-copied = No se copió: { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = Ojo con el hueco
stage-1-1-idea = Sube o baja tu figura hasta el hueco. Una columna llena de arriba abajo es un muro.
stage-1-2 = Pilares caídos
stage-1-2-idea = Los pilares llegan acostados. Gira el tuyo para ponerlo de pie y busca su hueco.
stage-1-3 = La última viga
stage-1-3-idea = Una viga larga puede completar toda la torre de golpe, si es la última figura en llegar.
stage-1-4 = El espejo
stage-1-4-idea = Cada gancho mira hacia donde no debe. Voltéalo y completará dos muros a la vez.
stage-1-5 = Chapuzón
stage-1-5-idea = Una ficha vale la velocidad a la que llegó. Primero apunta y luego acelera.
stage-1-6 = Dos túneles
stage-1-6-idea = Cada túnel se abre hacia un solo lado. Ningún muro desaparece hasta que cada uno llena su parte.
stage-1-7 = Apretón de manos
stage-1-7-idea = El único apoyo es la otra figura. Haz que las dos encajen en el aire.
stage-1-8 = La cabaña de pesca
stage-1-8-idea = Aquí ninguna figura tiene un hueco a medida. Mantén plano tu lado de la cabaña y no encierres huecos.
stage-2-1 = Dos pececitos
stage-2-1-idea = Un pez queda libre cuando su columna se vuelve un muro. Ábrete paso desde tu lado.
stage-2-2 = Por la ventana
stage-2-2-idea = Tus primeros huecos están en la pared del fondo. Cierra tu ventana solo cuando ya no la necesites.
stage-2-3 = El tope
stage-2-3-idea = Un cuadrado pasaría de largo. Cierra el fondo de un túnel para tu compañero y llena el otro.
stage-2-4 = Bajo el alero
stage-2-4-idea = Un alero tapa la mitad de tu hueco. Déjalo atrás y métete detrás de él. Aquí conviene ir despacio.
stage-2-5 = Nos vemos allí
stage-2-5-idea = Une las dos figuras justo debajo de un pez. Para unirlas en el lado de tu compañero, vuela más rápido que él.
stage-2-6 = Déjalos ir
stage-2-6-idea = Los copos no encajan en ningún sitio. Déjalos pasar de uno en uno y cierra su vía de escape al final.
stage-2-7 = Mar abierto
stage-2-7-idea = No hay más hielo donde construir que los peces. Engancha tus figuras a ellos, dentro de sus columnas.
stage-2-8 = La ballena
stage-2-8-idea = Se ha tragado un banco de peces entero. Uno empieza por la cola y el otro por la cabeza.
stage-3-1 = Cremallera
stage-3-1-idea = Una ficha cierra un hueco y la otra empieza la columna siguiente. Ayuda que todas se inclinen igual.
stage-3-2 = Ladrillos y cemento
stage-3-2-idea = Los ladrillos siempre dejan una ranura. El cemento la llena por detrás, si la siguiente hilera está ahí para frenarlo.
stage-3-3 = Llaves maestras
stage-3-3-idea = Ajusta los dientes a una cerradura. Si tu llave está boca abajo, no bastará con voltearla.
stage-3-4 = Media naranja
stage-3-4-idea = Tu figura y la de tu compañero forman un cuadrado. Únelas en el aire, bajo la repisa.
stage-3-5 = Rosquillas
stage-3-5-idea = Nada llega al agujero de un aro. Apila bien los aros y mira qué queda de ellos.
stage-3-6 = Herraduras
stage-3-6-idea = Cada pez es una estaca. Apunta hacia uno el lado abierto de tu herradura y engánchalo.
stage-3-7 = Engarzar diamantes
stage-3-7-idea = Un diamante se asienta mal en hielo plano. Mira qué viene después y prepárale antes un engarce.
stage-3-8 = Todo el zoo
stage-3-8-idea = Las doce figuras de cinco fichas. A pocas les va una cara plana: deja escalones y muescas para la siguiente.
stage-4-1 = Perforaciones
stage-4-1-idea = Pon cada varilla en horizontal y busca el agujero que mida lo mismo que ella.
stage-4-2 = Eslalon
stage-4-2-idea = Cruza las dos puertas y solo entonces apunta a un hueco. Corre únicamente en la recta final.
stage-4-3 = Techo bajo
stage-4-3-idea = Con tres filas, casi cualquier figura puede completar un muro. Deja una cara que le venga bien a la siguiente.
stage-4-4 = Barco en botella
stage-4-4-idea = Pasa por el cuello en horizontal y ponte de pie dentro. La botella se acorta con cada muro.
stage-4-5 = Ceda el paso
stage-4-5-idea = Tus huecos están en la torre del fondo. Solo hay un camino: acuerda con tu compañero por dónde se aparta cada uno.
stage-4-6 = Dos cubiertas
stage-4-6-idea = Elige pronto la cubierta de arriba o la de abajo. Un muro necesita las dos, así que llévalas a la par.
stage-4-7 = Pozo abajo
stage-4-7-idea = La boca y el fondo quedan lejos, y hay poco tiempo. Llénalos mientras tengas espacio.
stage-4-8 = El largo estrecho
stage-4-8-idea = Una cadena de témpanos y un reloj. Estudia el siguiente témpano mientras terminas este.
stage-5-1 = Primera ráfaga
stage-5-1-idea = Ahora las figuras van rápido, pero cada una está a un solo toque de su hueco. ¿Subir, bajar, girar o voltear?
stage-5-2 = Surf
stage-5-2-idea = Baja por la ola, muy cerca de su pendiente. Si tu compañero completa un muro justo entonces, la ola te empuja.
stage-5-3 = Relámpago
stage-5-3-idea = El camino es largo y el tiempo, corto. Acelera primero y dirige sobre la marcha.
stage-5-4 = El ojo del huracán
stage-5-4-idea = No toques los brazos de la tormenta. Cuélate entre ellos y construye desde el centro del ojo hacia fuera.
stage-5-5 = Trueno
stage-5-5-idea = Une las dos figuras bajo la nube, a toda velocidad. Cuenta hasta tres y acelera a la vez que tu compañero.
stage-5-6 = Marejada
stage-5-6-idea = No da tiempo a apuntar, así que cuenta. Cada hueco está a una fila del anterior, subiendo y bajando como el mar.
stage-5-7 = El faro
stage-5-7-idea = Uno no tiene espacio y el otro debe darse prisa: cada muro arrancado al acantilado aleja la torre del borde.
stage-5-8 = La gran tormenta
stage-5-8-idea = Cinco minutos de tormenta. Corre en las calmas de figuras pequeñas y gana tiempo para las ráfagas de figuras difíciles.

## Hosting and joining

online-title = En línea
online-remark = Los modos y las fases de Walris, para dos personas en dos pantallas. No necesitas cuenta.
button-host = Crear
button-join = Unirse
button-paste = Pegar
online-host-meaning = Abre una sala en este equipo y envía el enlace a un amigo.
online-join-meaning = Elige una partida de esta red o escribe un enlace.
online-host-on-site = Abre una sala y envía el enlace a un amigo.
online-join-on-site = Escribe el código de la sala de un amigo.
join-code = Código de la sala
join-code-or-link = Código o enlace
join-searching = Buscando partidas en esta red…
join-found = Elige una partida de esta red o escribe un enlace.
join-named = Partida de { $name }
join-unnamed = Una partida cercana
join-return = Volver a tu última partida
join-bad-code = Un código tiene de 8 a 16 letras y números.
join-bad-link = Eso no es un código ni un enlace. Un enlace es algo como http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = Ninguna partida de esta red tiene ese código. Pide el enlace completo al anfitrión.
online-connecting = Conectando…

## A room with no partner

invitation-title = Envía este enlace a un amigo
invitation-seat-kept = El otro puesto está reservado para tu último compañero
button-free-seat = Liberar puesto
reach-unknown = Aún no hay nadie más en esta sala. Cualquiera que pueda abrir el enlace puede unirse.
reach-this-computer = Solo este equipo puede acceder a la sala.
reach-local-network = Cualquiera en esta red puede acceder a la sala. Si tu amigo está más lejos, redirige el puerto TCP { $port } a este equipo y pon tu dirección pública en el enlace.
reach-by-browser = Solo necesita un navegador, incluso el del teléfono.
reach-by-program = Necesita el programa de escritorio, porque esta copia no incluye el sitio para navegadores.

## The lobby

online-host-name = Anfitrión
online-guest-name = Invitado
lobby-you = Tú
lobby-ready = Listo
lobby-not-ready = No listo
button-not-ready = Aún no
button-other-mode = Otro modo
lobby-area = { $width } × { $height } casillas, velocidad de salida { $speed }
lobby-goes-on = La partida seguirá con { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
} cuando ambos estén listos.
lobby-next-game = Próxima partida
lobby-host-chooses = El anfitrión sigue viendo los resultados.
lobby-delay = Retardo: { $ms } ms
lobby-delay-unknown = Retardo: midiendo…
lobby-delay-and-watchers = { $delay }, { $watchers } mirando

## In play

signal-name = { $signal ->
    [here] Aquí
    [wait] Espera
   *[go] ¡Ya!
}
button-save-and-leave = Guardar y salir
button-seat-bot = Poner al bot
away-partner = Esperando a { $name }
away-partner-remark = La partida está en pausa y seguirá cuando vuelva por el mismo enlace. Si pones al bot o sales, seguirá sin tu compañero.
away-relay = Se perdió la conexión
away-relay-remark = La partida está en pausa y seguirá cuando vuelva la conexión. Si pones al bot o sales, seguirá sin tu compañero.
away-left = { $name } se ha ido
away-left-remark = El bot puede ocupar su lado, o puedes guardar la partida para después.
watching-title = Mirando
watching-players = { $left } juega con { $right }.
watching-paused = Nadie está jugando ahora.
watching-away = Un jugador está ausente.
online-desync = Las dos partidas no coincidían y siguen desde el último punto en común. La tuya está entre las últimas repeticiones.
online-abandoned = Una partida nueva ha reemplazado a la anterior.
online-no-replays = Las repeticiones se pueden ver después de la partida.

## Why online play cannot go on.

online-failed-title = El juego en línea se detuvo
online-cannot-listen = No se puede escuchar en { $address }: { $cause }
online-no-relay = Nada responde en la dirección de este sitio. El juego en línea necesita un sitio servido por walris-relay.
no-randomness = El sistema no puede dar datos aleatorios: { $cause }

online-unreachable = No se puede conectar con el servidor: { $cause }
online-other-protocol = El servidor usa la versión { $theirs } del protocolo, y este Walris, la { $ours }. Actualiza el más antiguo.
online-other-rules = La sala usa la versión { $theirs } de las reglas, y este Walris, la { $ours }. Actualiza la más antigua.
online-no-more-rooms = El servidor no tiene salas libres. Inténtalo más tarde.
online-room-full = La sala ya tiene sus dos jugadores y todos los espectadores que admite.
online-busy = El servidor tiene demasiadas visitas a la vez. Inténtalo en un momento.
online-replaced = Tu puesto se recuperó desde otra ventana.
online-too-long = Un mensaje era demasiado largo para el servidor.
online-too-fast = El servidor recibió demasiados datos en muy poco tiempo.
online-too-slow = La conexión no pudo seguir el ritmo de la partida.
online-idle = El servidor pasó demasiado tiempo sin recibir nada.
online-not-understood = El servidor no entendió un mensaje.
online-not-a-player = Solo un jugador puede hacer eso.
online-bad-relay = El servidor envió algo sin sentido.
online-bad-player = El programa del otro jugador envió algo sin sentido.
online-plays-differently = La partida del otro jugador no se desarrolla igual aquí.
online-game-too-long = La partida ya es demasiado larga para enviarla.

## The page in the settings

files-title = Archivos
button-export = Exportar todo
files-export-remark = Puntuaciones, estrellas, partidas guardadas, repeticiones, fases y ajustes, en un solo archivo.
button-load-file = Cargar archivo
files-load-remark = Una exportación, que se combina con lo que ya hay; una repetición; una fase; o uno de los cinco archivos de texto. También puedes soltarlo sobre el juego.
files-drop-remark = Suelta un archivo en la ventana para cargarlo: una exportación, que se combina con lo que ya hay; una repetición; una fase; o uno de los cinco archivos de texto.
files-text-remark = Descarga un archivo de texto, edítalo y vuelve a cargarlo.
button-restore-defaults = Restaurar originales
files-restore-remark = Deja el tamaño, las teclas, las figuras y la demo como venían. Las puntuaciones se conservan.
files-in-browser = Este navegador guarda tus archivos. Puedes exportarlos desde Archivos, en Ajustes.

## Sharing

button-share = Compartir
share-title = Compartir { $name }
button-copy-link = Copiar enlace
button-save-file = Guardar archivo
share-link-remark = El enlace lo contiene todo, y no se sube nada.
share-too-long = No cabe en un enlace, que admite { $most } caracteres. Envía el archivo en su lugar.

## What happened

notice-imported = { $files ->
    [0] Importado. Todo su contenido ya estaba aquí.
    [one] Importado. Cambió 1 archivo.
   *[other] Importado. Cambiaron { $files } archivos.
}
exported = { $files ->
    [one] Se exportó 1 archivo.
   *[other] Se exportaron { $files } archivos.
}
notice-loaded = Se cargó { $file }.
notice-defaults-restored = Se restauraron los originales.
notice-file-saved = Se guardó como { $path }
notice-left-out = Se omitió { $file }: { $reason }
notice-replay-plays-differently = Esta repetición no termina como indica. Puede que la hayan editado.
notice-storage-forbidden = Este navegador no permite guardar datos aquí, así que todo se pierde al cerrar la pestaña. Puedes exportarlo desde Archivos, en Ajustes.
refused-title = Eso no se puede cargar
refused-remark = No se ha cambiado nada.

## Reasons, which follow a file's name

link = El enlace
link-too-long = tiene más de { $most } caracteres
link-unknown = no contiene nada que esta versión reconozca
link-damaged = está dañado. Puede que se haya cortado al enviarlo
link-holds-other-file = solo puede contener una repetición o una fase
file-of-unknown-kind = no es una exportación, una repetición ni una fase, y su nombre no es ninguno de estos: { $names }
backup-unknown-file = contiene «{ $name }», que no es un archivo del juego
backup-bad-file = contiene un { $name } con errores: { $reason }
backup-too-many-files = tiene { $found } archivos; se esperaban { $most } como máximo
browser-storage-full = el almacenamiento del navegador está lleno

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = línea { $line }: { $message }
problem-more-follow = hay más problemas; se mostrarán cuando se corrijan los primeros { $count }
problem-text-too-long = el texto es demasiado largo; se esperaban { $kilobytes } KB como máximo
problem-not-a-number = se encontró «{ $found }»; se esperaba un número entero
problem-thousands = «{ $found }» podría ser un número o dos; se esperaba un número sin separador de miles ni cero inicial
problem-brackets-too-deep = hay demasiados paréntesis anidados; se esperaban { $most } niveles como máximo
problem-brackets-half-pair = los paréntesis contienen medio par; se esperaban dos números por par

## config.txt

config-count = { $count ->
    [one] hay 1 número
   *[other] hay { $count } números
}; se esperaban cinco: tic en ms, ancho, alto, tamaño de ficha en píxeles, velocidad de salida
config-out-of-range = { $setting ->
    [tick] el tic en ms
    [width] el ancho
    [height] el alto
    [tile-size] el tamaño de ficha en píxeles
   *[launch-speed] la velocidad de salida
} es { $value }; se esperaba de { $least } a { $most }
config-wrong-label = «{ $found }» lleva la etiqueta de { $label ->
    [tick] tic en ms
    [width] ancho
    [height] alto
    [tile-size] tamaño de ficha en píxeles
   *[launch-speed] velocidad de salida
}, pero lo que cuenta es el orden; aquí se esperaba { $setting ->
    [tick] el tic en ms
    [width] el ancho
    [height] el alto
    [tile-size] el tamaño de ficha en píxeles
   *[launch-speed] la velocidad de salida
}

## keys.txt

keys-unknown = se encontró «{ $found }»; se esperaba un carácter o un nombre como Space o Up
keys-too-many = hay { $count } teclas, y sobran las que siguen a la de demo; se esperaban 15
keys-too-few = { $count ->
    [one] hay 1 tecla
   *[other] hay { $count } teclas
}, y falta la de { $function ->
    [left-up] subir (izquierda)
    [left-down] bajar (izquierda)
    [left-rotate] girar (izquierda)
    [left-flip] voltear (izquierda)
    [left-accelerate] acelerar (izquierda)
    [right-up] subir (derecha)
    [right-down] bajar (derecha)
    [right-rotate] girar (derecha)
    [right-flip] voltear (derecha)
    [right-accelerate] acelerar (derecha)
    [launch-speed] velocidad de salida
    [pause] pausa
    [help] ayuda
    [restart] reiniciar
   *[demo] demo
}; se esperaban 15
keys-conflict = «{ $key }» está asignada tanto a { $first ->
    [left-up] subir (izquierda)
    [left-down] bajar (izquierda)
    [left-rotate] girar (izquierda)
    [left-flip] voltear (izquierda)
    [left-accelerate] acelerar (izquierda)
    [right-up] subir (derecha)
    [right-down] bajar (derecha)
    [right-rotate] girar (derecha)
    [right-flip] voltear (derecha)
    [right-accelerate] acelerar (derecha)
    [launch-speed] velocidad de salida
    [pause] pausa
    [help] ayuda
    [restart] reiniciar
   *[demo] demo
} como a { $second ->
    [left-up] subir (izquierda)
    [left-down] bajar (izquierda)
    [left-rotate] girar (izquierda)
    [left-flip] voltear (izquierda)
    [left-accelerate] acelerar (izquierda)
    [right-up] subir (derecha)
    [right-down] bajar (derecha)
    [right-rotate] girar (derecha)
    [right-flip] voltear (derecha)
    [right-accelerate] acelerar (derecha)
    [launch-speed] velocidad de salida
    [pause] pausa
    [help] ayuda
    [restart] reiniciar
   *[demo] demo
}; se esperaban quince teclas distintas

## shapes.txt

shapes-pattern-count = hay { $count } patrones; se esperaban de 1 a { $most }
shapes-odd-count = { $count ->
    [one] hay 1 número
   *[other] hay { $count } números
}; se esperaban x e y para cada ficha
shapes-several-in-a-line = los paréntesis contienen varios patrones; se esperaba un patrón por línea
shapes-tile-count = el patrón tiene { $count } fichas; se esperaban de 1 a { $most }
shapes-tile-repeated = la ficha { $x } { $y } aparece dos veces; se esperaban fichas distintas
shapes-tile-loose = la ficha { $x } { $y } está suelta; se esperaban fichas unidas por un lado o una esquina
shapes-too-tall = el patrón mide { $height } de alto; se esperaba como máximo { $most }, el alto del área
shapes-too-wide = el patrón mide { $width } de ancho; se esperaba como máximo { $most }, la mitad del ancho del área

## demo.txt and other scripts

script-half-pair = el par está incompleto; se esperaba un intervalo y luego una función
script-half-last-pair = el último par está incompleto; se esperaba un intervalo y luego una función
script-bad-gap = el intervalo es «{ $found }»; se esperaba 1 tic o más
script-bad-function = la función es «{ $found }»; se esperaba de 0 a 14
script-bad-seed = la semilla es «{ $found }»; se esperaba de 0 a { $most }
script-second-seed = «{ $found }» es una segunda semilla; se esperaba solo una
script-seed-in-title = el título menciona una semilla; se esperaba una línea como # seed: 7

## scores.txt

scores-no-score = se encontró «{ $found }»; se esperaba una puntuación, un tabulador y un nombre
scores-two-numbers = más de un número de «{ $found }» podría ser la puntuación; se esperaba una puntuación, un tabulador y un nombre

## A drawing of a game's first tiles

board-bad-cell = se encontró «{ $found }»; se esperaba un punto, de 1 a 9 o A
board-row-length = la fila tiene { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
}; se esperaban { $width }
board-row-count = el número de filas es { $count }; se esperaba { $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = el archivo supera los { $kilobytes } KB; se esperaba una sola fase
stage-no-opening = el archivo no empieza como una fase; se esperaba ( y luego sus campos
stage-unclosed = el archivo termina antes de tiempo; se esperaba un paréntesis o una comilla de cierre
stage-too-deep = hay demasiados paréntesis anidados; se esperaban solo unos pocos
stage-unknown-field = ningún campo se llama «{ $found }»; se esperaba uno de estos: { $fields }
stage-missing-field = falta un campo; se esperaba «{ $field }» con su valor
stage-repeated-field = «{ $field }» aparece dos veces; se esperaba cada campo una sola vez
stage-found = se encontró { $found }; se esperaba { $expected }
stage-line-ends = la línea termina antes de tiempo; se esperaba { $expected }
stage-expected-comma = antes una coma, un paréntesis de cierre o una comilla de cierre
stage-expected-colon = un signo de dos puntos
stage-expected-letter = una letra entre comillas simples, como 'I'
stage-expected-field = el nombre de un campo, como speed
stage-expected-end = que no hubiera nada tras el paréntesis que cierra la fase
stage-expected-value = un número, una palabra, texto entre comillas rectas o una lista entre corchetes o paréntesis
stage-expected-version = la versión { $newest }. Una versión posterior necesita un Walris más reciente
stage-expected-text = texto simple entre comillas, de { $least } a { $most } caracteres
stage-expected-speed = una velocidad de 1 a 10
stage-expected-goal = FreeFish, Walls(N) o Score(N), con N de 1 a 1000000
stage-expected-limit = None, Shapes(N) o Seconds(N), con N de 1 a 1000000
stage-expected-two-feats = un par de hazañas entre paréntesis, como (NoMiss, Seconds(60))
stage-expected-feat = NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) o SharedWalls(N), con N de 1 a 1000000
stage-expected-solution = una lista de pulsaciones, como [(50, 0), (20, 5)]
stage-expected-press = (tics, función), con al menos 1 tic y una función de 0 a 12
stage-expected-rows = una lista de filas entre corchetes
stage-expected-row = una fila entre comillas
stage-expected-patterns = una serie de letras con sus filas, como { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = una lista entre comillas con las letras de uno o más patrones
stage-solution-too-long = la solución es demasiado larga; se esperaban { $most } tics como máximo
stage-bad-tile = se encontró «{ $found }»; se esperaba un punto, de 1 a 9, A, o F para un pez
stage-bad-pattern-cell = se encontró «{ $found }»; se esperaba un punto o #
stage-bad-letter = un patrón se llama «{ $found }»; se esperaba un carácter de A–Z, a–z o 0–9 que no tenga otro patrón
stage-unknown-letter = ningún patrón se llama «{ $found }»; se esperaba uno de «{ $letters }»
stage-no-fish = el objetivo es FreeFish, pero ninguna ficha tiene un pez; se esperaba una F entre las fichas

## The daily game

daily-bad-date = se esperaba una fecha entre 1970 y 9999, como 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = el reparto está vacío; se esperaba al menos un número de patrón
setup-no-such-pattern = el reparto menciona el patrón { $number }; se esperaba de 0 a { $last }
setup-first-tiles-size = las fichas iniciales no tienen el tamaño del área; se esperaba { $width } × { $height }
setup-unknown-mode = ese modo no existe; se esperaba { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = el archivo no existe
file-unreadable = no se puede leer: { $cause }
file-unwritable = no se puede escribir: { $cause }
file-unremovable = no se puede eliminar: { $cause }
file-unreadable-folder = es una carpeta o un dispositivo; se esperaba un archivo de texto
file-unwritable-folder = no se puede escribir: es una carpeta o un dispositivo
culprit-held = no se puede escribir: otro programa está usando { $culprit }
culprit-not-a-file = no se puede escribir: { $culprit } es una carpeta o un dispositivo
culprit-failed = no se puede escribir: { $cause } en { $culprit }
cause-permission-denied = permiso denegado
cause-storage-full = disco lleno
cause-read-only = sistema de archivos de solo lectura
cause-not-found = no existe el archivo o la carpeta
cause-connection-refused = conexión rechazada
cause-timed-out = se agotó el tiempo de espera
cause-no-route = no hay ruta hasta el destino
cause-unknown-host = no se encontró el nombre de dominio
cause-address-in-use = la dirección ya está en uso
file-too-big = es demasiado grande; se esperaban { $megabytes } MB como máximo
file-not-text = no es texto simple; se esperaba UTF-8
file-set-aside = se apartó como { $name } porque está dañado: { $reason }
file-newer-format = su formato es la versión { $found }, de un Walris más reciente; se esperaba hasta la { $newest }
file-stops-short = línea { $line }: el archivo está cortado; se esperaba más
file-has-no-version = línea { $line }: no se encontró la versión; se esperaba un archivo guardado por el juego
file-syntax = línea { $line }: { $detail }
area-too-small = el área es demasiado pequeña para los patrones incluidos; se esperaba una más grande o un shapes.txt
save-plays-differently = al reproducirlo no se obtiene la partida que registra
save-is-finished = su partida ya terminó; se esperaba una partida en curso
save-no-free-slot = no se puede escribir: los { $slots } espacios para partidas guardadas están ocupados
setting-unknown = línea { $line }: se ignora { $name } porque ese ajuste no existe
setting-repeated = línea { $line }: se ignora { $name } porque ya está definido
setting-bad = línea { $line }: se ignora { $name }: { $detail }
settings-more-ignored =
    { $count ->
        [one] se ignora un valor más
       *[other] se ignoran { $count } valores más
    }
replay-other-game = su juego es «{ $found }»; se esperaba «{ $expected }»
replay-newer-rules = sus reglas son la versión { $found }, de un Walris más reciente; se esperaba hasta la { $newest }
replay-too-long = tiene { $found } tics; se esperaban { $most } como máximo
replay-bad-tick = tick_us es { $found }; se esperaba de 1000 a 100000
replay-bad-function = una función es { $found }; se esperaba de 0 a 12
replay-bad-stage = su fase tiene un error: { $reason }
replay-other-setup = su modo, su configuración o sus figuras no coinciden con los de su fase o su fecha
stages-too-many = tiene { $found } fases; solo se leen las primeras { $most }
progress-bad-date = un día es «{ $found }»; se esperaba una fecha como 2026-12-26
replay-bad-input = una entrada es { $found }; se esperaba de 0 a { $last }
replay-unnumbered-input = una entrada no tiene número

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = Te han comido. Pulsa Enter.
wrung-news-cleared = ¡Ronda { $round } superada! Pulsa Enter.
wrung-news-no-autosave = Falló el autoguardado. Guarda con s.
wrung-news-metamorphs = Nuevo: los monstruos cambian de fuerza
wrung-news-rock = Nuevo: la roca (#) no se puede cavar
wrung-news-ripe-eggs = Nuevo: huevos maduros (*) que eclosionan
wrung-news-leapers = Nuevo: las MAYÚSCULAS saltan un hoyo

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = Monstruo cerca. Ve turno a turno.
wrung-stop-turn-limit = Te detienes tras { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}.
wrung-stop-hole = Hay un hoyo en el camino.
wrung-stop-wall = La plataforma termina aquí.
wrung-stop-climbing = Solo puedes correr en una plataforma.
wrung-stop-monster-fell = Un monstruo está cayendo.
wrung-stop-monster-survived = Un monstruo sobrevivió a su caída.
wrung-stop-monster-died = Un monstruo ha muerto.
wrung-stop-monster-arrived = Un monstruo llegó a tu plataforma.
wrung-stop-monster-morphed = Un monstruo cambió de fuerza.
wrung-stop-egg-counts-down = Un huevo está por eclosionar.
wrung-stop-egg-hatched = Un huevo ha eclosionado.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = flechas
wrung-hint-move = mover
wrung-hint-dig = cavar
wrung-hint-fill = tapar
wrung-hint-wait = esperar
wrung-hint-long-wait = esperar más
wrung-hint-run = correr
wrung-hint-save = guardar
wrung-hint-help = ayuda

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = Puntos
wrung-label-round = Ronda
wrung-label-level = Nivel
wrung-label-eggs = Huevos
wrung-label-monsters = Monstruos
wrung-label-score-short = P
wrung-label-round-short = R
wrung-label-level-short = N
wrung-label-eggs-short = H
wrung-label-monsters-short = M

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = Izq.
wrung-action-play = jugar
wrung-action-instructions = ayuda
wrung-action-leave = salir
wrung-action-resume = reanudar
wrung-action-new-game = nueva
wrung-action-back = atrás
wrung-action-next = seguir
wrung-action-close = cerrar
wrung-action-play-on = jugar
wrung-action-retry = reintentar
wrung-action-quit-unsaved = descartar

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = Aplasta huevos y atrapa monstruos.
wrung-prompt-label = Tu nombre:
wrung-prompt-hint = Para reanudar una partida, escribe su nombre.
wrung-prompt-offer =
    { $name } tiene una partida interrumpida, en la ronda { $round } y con una puntuación de { $score }. Enter la reanuda.
wrung-prompt-offer-many = Para reanudar una partida interrumpida, escribe su nombre: { $names }.
wrung-prompt-name-in-use = { $name } está jugando en otra copia del juego. Ciérrala o elige otro nombre.
wrung-prompt-name-empty = Prueba otra vez: un nombre necesita al menos un carácter.
wrung-prompt-name-too-long = Prueba otra vez: un nombre tiene como máximo { $most ->
    [one] 1 carácter
   *[other] { $most } caracteres
}.
wrung-prompt-name-dash = Prueba otra vez: un nombre no puede empezar con un guion.
wrung-prompt-save-unusable = Elige otro nombre o mueve { $file } a otro lugar: { $reason }.
wrung-taken-saved-game = { $name } tiene una partida guardada, en la ronda { $round } y con una puntuación de { $score }.
wrung-taken-interrupted-game = { $name } tiene una partida interrumpida, en la ronda { $round } y con una puntuación de { $score }.
wrung-taken-older-save = Pulsa «o» si prefieres la partida previa, en la ronda { $round } y con una puntuación de { $score }.
wrung-taken-interrupted-is-kept = Si juegas otra partida, la interrumpida se conserva como archivo .old.
wrung-taken-old-is-kept = Si empiezas otra partida y la guardas, la anterior se conserva como archivo .old.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = La partida no se guardó
wrung-not-saved-reason = { $file }: { $reason }
wrung-not-saved-advice = Puedes seguir jugando y guardar cuando esté resuelto.
wrung-not-saved-folder = La carpeta es { $folder }
wrung-ending-lost = Se comieron a { $name } en la ronda { $round }, con una puntuación de { $score }.
wrung-ending-saved = Partida guardada en la ronda { $round }, con una puntuación de { $score }. Se reanuda con el nombre { $name }.
wrung-log-title = Top 10 de WRUNG
wrung-log-empty = Aún no hay puntuaciones.
wrung-log-round = ronda { $round }
wrung-log-bad-line = { $file }: { $problem }
wrung-log-off = Las puntuaciones no se registran. Para registrarlas, crea { $file }
wrung-log-postponed = La puntuación se conserva y se registrará en el próximo inicio. { $error }
wrung-results-postponed = La puntuación se registrará después. El top 10 explica por qué.
wrung-results-not-logged = No se pudo registrar la puntuación. El top 10 explica por qué.
wrung-log-failed = La puntuación no se registró. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = no hay partida guardada de «{ $name }» en { $folder }; nadie tiene una todavía
wrung-resume-unknown = no hay partida guardada de «{ $name }» en { $folder }; sí hay de: { $names }
wrung-resume-in-use = «{ $name }» está jugando en otra copia del juego; ciérrala primero
wrung-terminal-missing = WRUNG necesita una terminal tanto para la entrada como para la salida
wrung-terminal-not-saved = la partida no se guardó: { $error }
wrung-terminal-failed = la terminal falló: { $error }
wrung-terminal-too-small =
    WRUNG necesita { $needed_columns }x{ $needed_lines }, y esta terminal es de { $columns }x{ $lines }.
    Agrándala, o pulsa Control-C para guardar y salir.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = un nombre necesita al menos un carácter
wrung-name-too-long = un nombre tiene como máximo { $most ->
    [one] 1 carácter
   *[other] { $most } caracteres
}
wrung-name-dash = un nombre no puede empezar con un guion
wrung-save-not-resumable = no se puede escribir: la partida no se podría reanudar desde aquí
wrung-damaged-lost = está dañado: se han comido al jugador
wrung-damaged-round = está dañado: su ronda es 0
wrung-damaged-size = está dañado: su pantalla no tiene un tamaño válido
wrung-damaged-player-outside = está dañado: el jugador está fuera del área de juego
wrung-damaged-player-in-air = está dañado: el jugador está en el aire
wrung-damaged-crowded = está dañado: tiene demasiados monstruos y huevos maduros
wrung-damaged-monsters-overlap = está dañado: dos monstruos comparten casilla
wrung-damaged-monster-outside = está dañado: un monstruo está fuera del área de juego
wrung-damaged-monster-strength = está dañado: un monstruo tiene una fuerza imposible
wrung-damaged-monster-misplaced = está dañado: un monstruo está donde no pudo haber llegado
wrung-damaged-off-platform = está dañado: un huevo, una roca o un hoyo no está en una plataforma
wrung-damaged-hole = está dañado: tiene un hoyo que no se puede cavar
wrung-damaged-ladder-count = está dañado: tiene demasiadas escaleras
wrung-damaged-ladder-outside = está dañado: una escalera está fuera del área de juego
wrung-damaged-ladders-overlap = está dañado: dos escaleras se superponen
wrung-damaged-unreachable = está dañado: hay una plataforma inalcanzable

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = Ayuda { $page }/{ $pages }: { $chapter }

wrung-help-game = El juego
wrung-help-aim =
    Aplasta los huevos y mata a los monstruos sin que te coman. Nada se mueve hasta que pulsas una tecla,
    así que tómate tu tiempo.
wrung-help-player = tú
wrung-help-monsters = monstruos de fuerza 1, 2, 3
wrung-help-egg = un huevo: písalo
wrung-help-platform = una plataforma
wrung-help-ladder = una escalera: sube por el centro
wrung-help-hole = un hoyo tras una palada, y tras dos. La tercera lo abre del todo
wrung-help-round = La ronda termina al morir su último monstruo, así que ocúpate antes de los huevos.

wrung-help-keys = Teclas
wrung-help-fill-left = tapar izq.
wrung-help-up = subir
wrung-help-fill-right = tapar der.
wrung-help-left = izquierda
wrung-help-wait = esperar
wrung-help-right = derecha
wrung-help-dig-left = cavar izq.
wrung-help-down = bajar
wrung-help-dig-right = cavar der.
wrung-help-arrows = Las flechas también mueven, y Espacio espera. Una tecla sin efecto no gasta turno.
wrung-help-save = guardar y salir
wrung-help-instructions = estas instrucciones
wrung-help-redraw = redibujar la pantalla

wrung-help-shortcuts = Esperar y correr
wrung-help-long-wait =
    esperar a que pase algo: que un monstruo caiga, aterrice o llegue a tu plataforma, o que un huevo
    vaya a eclosionar. El límite es de { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
wrung-help-run-left = correr a la izquierda hasta una escalera o un huevo
wrung-help-run-right = correr a la derecha hasta una escalera o un huevo
wrung-help-series =
    Estas teclas juegan turnos normales por ti. Se detienen ante un hoyo y cuando aún faltan tres
    turnos para que un monstruo pueda alcanzarte. Con un monstruo tan cerca, no hacen nada.

wrung-help-holes = Hoyos
wrung-help-digging =
    Tres paladas abren un hoyo a tu lado, y tapar deshace una. Quien pisa un hoyo cae.
    Con una palada, el suelo cede una de cada tres veces; con dos, dos de cada tres.
wrung-help-killing =
    Un monstruo muere si atraviesa, en una sola caída, tantas plataformas como su fuerza.
    Cualquier hoyo mata a una «a». Para una «b», cava dos hoyos, uno justo debajo del otro.
wrung-help-falling = Tú sobrevives a cualquier caída, pero los monstruos se mueven una vez por cada línea que caes.
wrung-help-bottom = Quien cae por la plataforma de abajo aparece ileso en algún punto de la de arriba.

wrung-help-points = Monstruos y puntos
wrung-help-chase =
    Tras cada turno tuyo, cada monstruo se mueve una vez. En tu plataforma, va hacia ti.
    En una escalera, va hacia tu plataforma. En cualquier otro lugar, busca la escalera más cercana que
    lo acerque a ti. Aprovéchalo.
wrung-help-egg-points = un huevo
wrung-help-bonus-points = el premio por todos los huevos de una ronda
wrung-help-monster-points = un monstruo, según su fuerza
wrung-help-multiplier = Todo se multiplica por el nivel. Cavar o tapar cuesta 1 cada vez.

wrung-help-levels = Niveles
wrung-help-new-level = Cada cinco rondas, un nuevo nivel añade algo para siempre.
wrung-help-metamorphs = Nivel 2: metamorfos. A veces los monstruos cambian de fuerza, pero nunca mientras caen.
wrung-help-rock =
    Nivel 3: roca. No se puede cavar, así que busca un lugar donde puedas alinear tus hoyos.
    Siempre hay uno.
wrung-help-ripe-eggs =
    Nivel 4: huevos maduros, que valen 50. Si dejas uno demasiado tiempo, cuenta atrás desde 9 y eclosiona,
    y pierdes los 100.
wrung-help-leapers = Nivel 5: saltadores. Saltan un solo hoyo. Cava dos seguidos y caerán en el primero.

### Todos os textos do jogo, em português do Brasil. Traduzidos do inglês por um modelo de IA.
### Every text of the game, in Brazilian Portuguese. Translated from English by an AI model.
###
### shape = forma
### tile = ladrilho
### wall = muro
### area = área
### launch = largada
### miss = erro
### rotate = girar
### flip = espelhar
### accelerate = acelerar
### dash = turbo
### pattern = molde
### tick = tique
### stage = fase
### replay = replay
### top ten = top 10
### bot = bot
### pad = controle
### piece = peça
### block = bloco
### relay = servidor
###
### [one] also takes 0 ("0 muro"), so a count that can be 0 uses [1].

## The language itself

language-name = Português (Brasil)
date = { $day } de { $month ->
   *[1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
    [12] dezembro
} de { $year }
language-title = Idioma
language-of-system = Automático
language-remark = As traduções são feitas por um modelo de IA. O manual explica como corrigi-las.

## Access

access-title = Acessibilidade
option-text-size = Tam. do texto
option-high-contrast = Alto contraste
option-game-speed = Vel. do jogo
assist-remark = Uma partida desacelerada não entra no top 10 e só ganha a primeira estrela de uma fase.
hud-slowed = LENTO
rank-slowed = Desacelerada: sem top 10
stage-slowed = Uma tentativa desacelerada só ganha a primeira estrela.

## What a screen reader says

spoken-less = { $setting }: menos
spoken-more = { $setting }: mais
spoken-timeline = Posição no replay
spoken-qr-code = Código QR do link
spoken-plot = Gráfico da pontuação ao longo da partida
spoken-locked = { $name }, ainda não liberada
spoken-star-earned = Estrela conquistada
spoken-star-not-earned = Estrela não conquistada
spoken-menu = Menu
spoken-walls = { $walls ->
    [one] { $walls } muro.
   *[other] { $walls } muros.
}
spoken-missed = { $side ->
    [left] A esquerda errou.
   *[right] A direita errou.
}
spoken-cleared = { $rows ->
    [one] { $rows } linha eliminada.
   *[other] { $rows } linhas eliminadas.
}
spoken-score = Pontuação: { $score }.
spoken-pile-high = A pilha está perto do topo!

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = Carregando
page-no-webassembly = Walris precisa de WebAssembly, que este navegador não tem ou desativou.
page-no-webgl = Walris precisa de WebGL 2, que este navegador não tem ou desativou.
page-not-loaded = Não foi possível carregar Walris. Verifique a conexão e recarregue a página.
page-stopped = Walris parou. Recarregue a página para continuar sua partida.
page-turn = Vire o celular de lado para jogar.

## Walris

walris-summary = { $score } pontos com { $walls ->
    [1] { $walls } muro
   *[other] { $walls } muros
}.
button-leave = Sair
lesson-heading = { $number } de { $count }:  { $title }
button-finish = Concluir
button-next = Próxima
button-try-again = De novo
button-go = Já!
lesson-partner = Bot como parceiro
lesson-keys-each = { $left } na esquerda, { $right } na direita
lesson-keys-focus = { $keys } ({ $pass } para a outra forma)
lesson-steer = Guiar
lesson-steer-task = Leve cada forma até o ladrilho da metade dela. Subir e descer: { $keys }.
lesson-steer-praise = Muito bem! O contorno sempre mostra onde a forma vai parar.
lesson-collide = Colidir
lesson-collide-task = Numa área vazia não há onde encostar. Faça as formas se encontrarem na linha de cima: { $keys }.
lesson-collide-praise = Muito bem! Toda partida começa com uma colisão.
lesson-wall = Fechar um muro
lesson-wall-task = Uma coluna cheia é um muro. Ponha cada barra em pé para preencher o vão. Girar: { $keys }.
lesson-wall-praise = Muito bem! O muro pontua e some, e os ladrilhos de fora deslizam para dentro.
lesson-flip = Espelhar
lesson-flip-task = Espelhar troca a frente e a traseira da forma. Espelhe cada uma para caber no vão: { $keys }.
lesson-flip-praise = Muito bem! Girando e espelhando, uma forma cabe em quase todo vão.
lesson-late = Na última hora
lesson-late-task = Um ladrilho protege cada vão. Passe por ele primeiro e só então desça: { $keys }.
lesson-late-praise = Muito bem! Dá para guiar a forma até o instante em que ela para.
lesson-speed = Correr compensa
lesson-speed-task = Cada ladrilho vale a velocidade com que chega. Faça 60 pontos: segure { $keys }.
lesson-speed-praise = Muito bem! Mire e depois acelere: um muro rápido vale dez vezes mais que um lento.
lesson-miss = Errar custa caro
lesson-miss-task = Só desta vez, deixe uma forma passar direto: { $keys }. Repare no aviso.
lesson-miss-praise = Um erro custa a velocidade da forma para cada ladrilho dela.
lesson-lose = Como acaba
lesson-lose-task = Só desta vez, não aperte nada. Veja os ladrilhos se acumularem onde as formas largam.
lesson-lose-praise = É assim que se perde: as cruzes bloquearam uma largada. Mantenha a pilha no meio.
lesson-win = Sua vez
lesson-win-task = Agora com formas de verdade. Façam três muros juntos.
lesson-win-praise = Três muros! Você pegou o jeito. Bom jogo!
walris-share = { $walls ->
    [1] { $walls } muro
   *[other] { $walls } muros
}  ·  { $misses ->
    [1] { $misses } erro
   *[other] { $misses } erros
}  ·  vel. { $speed }
walris-mode-and-speed = { $mode }, velocidade { $speed }
starting-speed = Velocidade inicial: { $speed }
action-dash = turbo
legend-move = mover
hud-best = RECORDE
hud-time = TEMPO
hud-time-left = RESTAM
highlight-perfect = PERFEITO!
highlight-new-best = RECORDE!
highlight-walls = { $walls ->
    [2] DUPLO!
    [3] TRIPLO!
   *[other] { $walls } MUROS!
}
sign-shape = A linha da frente se enche até o próximo passo. O rastro mostra a velocidade.
sign-ghost = Onde a forma vai parar se ninguém apertar nada.
sign-tiles = Os ladrilhos têm a cor de quem os colocou. Os mais claros valem mais.
sign-speed = A velocidade da forma, de 1 a 10. É o que cada ladrilho dela vai valer.
sign-dots = Os últimos vãos de uma coluna. Preencha-os para fazer um muro.
sign-meter = Sob cada coluna: o quanto ela está cheia.
sign-next = A próxima forma. Ela fica EM ESPERA enquanto a outra estiver perto demais.
sign-centre = O centro. Quando um muro some, os ladrilhos deslizam para cá.
sign-miss = Faixa vermelha: esta forma vai passar direto e custar pontos.
sign-launch = Borda vermelha: há ladrilhos perto de onde as formas largam.
sign-crosses = A largada que encerrou a partida e os ladrilhos no caminho dela.
sign-hint = Com as dicas ligadas: onde o bot colocaria sua forma.
bot-pace = Ritmo
pace-sharing = Solidário
pace-relaxed = Tranquilo
pace-steady = Firme
pace-flat-out = Com tudo
bot-hints = Dicas
walris-title = Walris
walris-invitation = Preencham juntos uma coluna para pontuar.
walris-term-wall = Muro
walris-term-wall-meaning = Uma coluna cheia. Cada ladrilho vale a velocidade com que chegou.
walris-term-miss = Erro
walris-term-miss-meaning = Uma forma que passa direto custa sua velocidade por ladrilho.
walris-term-game-over-meaning = Quando há ladrilhos onde uma nova forma precisa largar.
walris-time-is-up = Tempo esgotado
walris-blocked = { $side ->
    [left] Ladrilhos bloquearam a largada esquerda.
   *[right] Ladrilhos bloquearam a largada direita.
}
button-tutorial = Tutorial
button-demo = Demo
mode-marathon = Maratona
mode-three-minutes = Três Minutos
mode-classic = Clássico
mode-marathon-meaning = Mais rápido a cada cinco muros.
mode-three-minutes-meaning = Pontue o máximo que puder nesse tempo.
mode-classic-meaning = Você dita o ritmo.
action-accelerate = acelerar
action-up = subir
action-down = descer
action-rotate = girar
action-flip = espelhar
action-launch-speed = vel. de largada
action-demo = demo
preset-default = Padrão
preset-arrows = Setas
preset-numeric-pad = Teclado num.
preset-azerty = AZERTY
hud-launch-warning = Ladrilhos perto da largada!
hud-bot = BOT
legend-new-game = novo jogo
legend-back-to-game = voltar ao jogo
legend-other-shape = outra forma
hud-demo = DEMO
hud-score = PONTOS
hud-walls = MUROS
hud-launch-speed = VEL. LARGADA
hud-speed = VELOC.
hud-waiting = EM ESPERA
hud-next = PRÓX.
hud-will-miss = { $side ->
    [left] Esquerda vai errar: –{ $cost }
   *[right] Direita vai errar: –{ $cost }
}

## The panels around every game

top-ten = Top 10
button-close = Fechar
game-over = Fim de jogo
action-pause = pausa
action-help = ajuda
action-restart = reiniciar
notice-default-keys = Usando as teclas padrão. settings.ron: { $reason }
score-lost = esta pontuação não foi salva: { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = Modo foco: as teclas dos dois lados guiam a forma acesa, e { $key } passa o foco.
button-save = Salvar
your-name = Seu nome
button-skip = Pular
controls-keys = Teclas
controls-pads = Controles
controls-handling = Resposta
press-new-key = { $side ->
    [left] Aperte a nova tecla para “{ $action }” (lado esquerdo). Esc cancela.
    [right] Aperte a nova tecla para “{ $action }” (lado direito). Esc cancela.
   *[both] Aperte a nova tecla para “{ $action }”. Esc cancela.
}
press-new-button = { $side ->
    [left] Aperte o novo botão para “{ $action }” (lado esquerdo). Esc cancela.
    [right] Aperte o novo botão para “{ $action }” (lado direito). Esc cancela.
   *[both] Aperte o novo botão para “{ $action }”. Esc cancela.
}
controls-keys-advice = Segure várias teclas juntas para testá-las. Se uma não acender, seu teclado a ignora.
controls-pads-advice = Aperte qualquer botão para assumir um lado. O analógico funciona como o direcional.
controls-focus-advice = No modo foco, as mesmas teclas guiam uma forma ou a outra. Tab ou LB passa o foco.
controls-handling-advice = Valem para todos os jogos.
controls-presets = Esquemas
controls-held-now = Apertadas
seat-keyboard = { $side ->
    [left] Esq.: teclado
   *[right] Dir.: teclado
}
seat-pad = { $side ->
    [left] Esq.: controle
   *[right] Dir.: controle
}
seat-unplugged = { $side ->
    [left] Esq.: desconectado
   *[right] Dir.: desconectado
}
seat-leave = sair
button-swap-sides = Trocar lados
button-reset-buttons = Redefinir botões
repeat-delay = Espera até a tecla repetir
repeat-interval = Tempo entre repetições
milliseconds = { $ms } ms
steering-own-keys = Teclas por lado
steering-focus-mode = Modo foco
steering = Direção
choice-off = Não
choice-on = Sim
rumble = Vibração
notice-not-saved = Não foi salvo. { $file }: { $reason }
notice-no-saved-game = Não há partida para continuar. { $file }: { $reason }
notice-no-replay = Não há replay. { $file }: { $reason }
notice-scores-left-out = Algumas pontuações ficaram de fora. { $file }: { $reason }
notice-default-settings = Usando o padrão. { $file }: { $reason }
both-heading = Ambos
seat-person = Pessoa
seat-bot = Bot
bot-remark = As partidas com o bot têm seus próprios top 10.
loading-title = Carregando
percent = { $percent }%
button-cancel = Cancelar
top-ten-best = Melhores
top-ten-recent = Recentes
players-people = Pessoas
players-with-bot = Com bot
players-bots = Bots
top-ten-new = nova
button-watch = Rever
option-sound = Som
option-music = Música
option-mute = Mudo
option-colour-blind = Daltonismo
option-speed-digits = Vel. em números
option-reduced-motion = Menos movimento
option-full-screen = Tela cheia
key-cannot-be-bound = Essa tecla não pode ser usada.
demo-paused = Demo pausada
button-resume = Retomar
demo-over = Fim da demo
button-back-to-game = Voltar ao jogo
button-new-game = Novo jogo
button-play = Jogar
button-play-replay = Reproduzir
button-continue = Continuar
taken-over-remark = Veio de um replay: sem top 10.
button-restart = Reiniciar
paused-title = Pausado
button-claim-score = Salvar { $score ->
    [one] { $score } ponto
   *[other] { $score } pontos
}
help-title = Ajuda
bot-title = Bot
options-title = Opções
controls-title = Comandos
button-save-again = Salvar de novo
button-take-over = Assumir daqui
replay-title = Replay
replay-position = { $position } de { $length }
button-pause = Pausar
button-to-start = Início
button-jump-back = –{ $seconds } s
button-step = Passo
button-jump-ahead = +{ $seconds } s
replay-speed-name = Velocidade do replay
replay-speed = { $factor }×
button-end-game = Encerrar
end-game-title = Encerrar esta partida?
end-game-remark = A pontuação vale.
button-keep-game = Ainda não
button-confirm-end = Sim
button-play-together = Jogar em dupla
button-play-with-bot = Jogar com o bot
front-door-starts = Aperte { $key } para começar
front-door-starts-this = Aperte { $key }: { $game }
newcomer-hint = primeira vez?
modes-title = Modos
settings-title = Ajustes
players-title = Jogadores
players-pad-advice = Aperte um botão do controle para entrar
device-keyboard = Teclado
device-pad = Controle
device-touch = Toque
gesture-tap = Um toque
gesture-drag-up = Arraste p/ cima
gesture-drag-down = Arraste p/ baixo
gesture-drag-left = Arraste p/ esq.
gesture-drag-right = Arraste p/ dir.
gesture-flick-inward = Deslize ao centro
gesture-pull-down = Puxe p/ baixo
gesture-button = Botão { $action }
seat-change = trocar
button-start = Começar
button-again = De novo
button-menu = Menu
button-skip-score = Não salvar
button-keep-score = Salvar pontos
results-points = { $score ->
    [1] 1 ponto
   *[other] { $score } pontos
}
rank-best = 1º lugar: novo recorde!
rank-place = { $place }º lugar no top 10
plot-turn = turno { $turn }
share-built = construiu { $percent }%
rank-none = Fora do top 10
rank-below-zero = Abaixo de zero
rank-no-points = Sem pontos
share-pieces = { $pieces ->
    [1] { $pieces } peça
   *[other] { $pieces } peças
}
side-name = { $side ->
    [left] Lado esquerdo: digite seu nome
   *[right] Lado direito: digite seu nome
}
key-done = OK
help-keys = Teclas
help-signs = Sinais
option-window = Em janela
option-plain-effects = Efeitos simples

## Keys and pads

binding-taken = { $side ->
    [left] { $key } já serve para “{ $action }” (lado esquerdo).
    [right] { $key } já serve para “{ $action }” (lado direito).
   *[both] { $key } já serve para “{ $action }”.
}
binding-taken-by-focus = { $key } já serve para passar o foco.
key-tab = Tab
key-grave = Crase
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Espaço
key-enter = Enter
key-backspace = Backspace
key-up = Cima
key-down = Baixo
key-left = Esq.
key-right = Dir.
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-erase = Apagar
key-page-up = Pg Up
key-page-down = Pg Down
key-left-shift = Shift E
key-right-shift = Shift D
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] O controle da esquerda está desconectado.
   *[right] O controle da direita está desconectado.
}
pad-seated = { $side ->
    [left] Um controle assumiu o lado esquerdo.
   *[right] Um controle assumiu o lado direito.
}
saved-key-unknown = { $id } não tem nenhuma tecla chamada “{ $word }”
saved-key-twice = { $first } e { $second } têm a mesma tecla
setting-out-of-range = consta { $found }; esperava-se de { $least } a { $most }

## Widgets

side-heading = { $side ->
    [left] Esquerda
   *[right] Direita
}
switch-on = sim
switch-off = não
button-quit = Sair

## Cooperate

cooperate-topped-out = { $side ->
    [left] Esquerda sem espaço
   *[right] Direita sem espaço
}
cooperate-rescue = { $rows ->
    [one] Elimine { $rows } linha marcada.
   *[other] Elimine { $rows } linhas marcadas.
}
cooperate-no-rescue = Não há resgate possível.
cooperate-no-rescue-advice = Continue, ou { $key } para parar.
cooperate-rescue-possible = Seu parceiro pode resgatar você.
cooperate-option-top-out-meaning = Se um ficar sem espaço, os dois perdem.
cooperate-sign-ghost = Onde a peça vai cair.
cooperate-sign-half = Uma metade cheia brilha, e as bolinhas marcam o que o parceiro precisa preencher.
cooperate-sign-next = As próximas peças e a da reserva. Cada tipo tem seu próprio emblema.
cooperate-sign-crosses = Preencha aqui para resgatar um parceiro sem espaço.
cooperate-level-reached = Nível { $level }
cooperate-rescued = Resgate!
cooperate-together = Juntos!  { $points }
hud-hold = RESERVA
cooperate-title = Cooperate
cooperate-pitch = Uma linha é eliminada quando as duas metades estão cheias.
cooperate-term-row = Linha
cooperate-term-row-meaning = É eliminada com as duas metades cheias. Até lá, a metade cheia brilha.
cooperate-term-together = Juntos
cooperate-term-together-meaning = Completem as duas metades de uma linha em até um segundo para ganhar bônus.
cooperate-term-top-out = Sem espaço
cooperate-term-top-out-meaning = Sua peça não cabe. A próxima linha que seu parceiro eliminar pode resgatar você.
cooperate-summary = { $score } pontos com { $rows ->
    [1] { $rows } linha
   *[other] { $rows } linhas
}.
action-move-left = mover esq.
action-move-right = mover dir.
action-soft-drop = descer
action-hard-drop = soltar
action-turn-left = girar esq.
action-turn-right = girar dir.
action-hold = reserva
cooperate-option-top-out = Morte súbita
hud-level = NÍVEL
hud-rows = LINHAS
cooperate-next-level = Mais { $rows } para o nível { $level }
cooperate-combo = Combo × { $combo }

## DreamKatz

spell-freeze = Congelar
spell-new-block = Novo Bloco
spell-move-up = Subir
spell-shorten-block = Encurtar Bloco
spell-lengthen-block = Alongar Bloco
spell-cut-line = Cortar Linha
spell-cut-upper-half = Cortar Metade Superior
spell-vertical-compress = Compressão Vertical
spell-horizontal-compress = Compressão Horizontal
spell-freeze-meaning = { $name } paralisa tudo até você apertar de novo.
spell-new-block-meaning = { $name } troca o bloco pelo próximo.
spell-move-up-meaning = { $name } ergue o bloco uma linha.
spell-shorten-block-meaning = { $name } tira uma casa de uma barra.
spell-lengthen-block-meaning = { $name } acrescenta uma casa a uma barra.
spell-cut-line-meaning = { $name } elimina a linha de baixo, e ela pontua.
spell-cut-upper-half-meaning = { $name } destrói a pilha na metade de cima.
spell-vertical-compress-meaning = { $name } compacta a pilha para baixo.
spell-horizontal-compress-meaning = { $name } compacta a pilha para a esquerda.
dreamkatz-sign-ghost = Onde o bloco vai cair.
dreamkatz-sign-top-row = A linha do topo. Se a pilha chegar nela, a partida acaba.
dreamkatz-arcade = Arcade
dreamkatz-arcade-meaning = Os três extras e mais mana, com top 10 próprio.
dreamkatz-option-rising-rate-meaning = Os blocos caem mais rápido conforme você elimina linhas.
dreamkatz-option-shapes-meaning = Alguns blocos não são barras.
dreamkatz-option-rotation-meaning = Os blocos podem ser girados.
dreamkatz-share = { $blocks ->
    [1] { $blocks } bloco
   *[other] { $blocks } blocos
}  ·  { $spells ->
    [1] { $spells } feitiço
   *[other] { $spells } feitiços
}
dreamkatz-faster = Mais rápido
spell-thaws = Repita para descongelar
spell-ready = { $cost } mana  ·  pronto
spell-frozen = { $cost } mana  ·  congelado
spell-invalid = { $cost } mana  ·  agora não
spell-cost = { $cost } mana
dreamkatz-title = DreamKatz
dreamkatz-pitch = Elimine linhas para ganhar mana e gaste em feitiços.
dreamkatz-term-line = Linha
dreamkatz-term-line-meaning = Uma linha cheia é eliminada e dá 100 pontos e 10 de mana, ou 25 no Arcade.
dreamkatz-term-spell = Feitiço
dreamkatz-term-spell-meaning = Custa mana. Se você não puder lançá-lo, ele não faz nada nem custa nada.
dreamkatz-term-game-over-meaning = Quando a pilha toca a linha do topo.
dreamkatz-summary = { $score } pontos com { $lines ->
    [1] { $lines } linha
   *[other] { $lines } linhas
}.
action-fall-fast = cair rápido
dreamkatz-option-rising-rate = Aceleração
dreamkatz-option-shapes = Formatos
dreamkatz-option-rotation = Rotação
hud-lines = LINHAS
hud-mana = MANA
hud-faster-in = ACELERA EM

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Esmague os ovos e pegue os monstros em armadilhas, turno a turno.
wrung-window-save-and-stop = Salvar e sair
wrung-window-leaving-saves = Ao sair, sua partida é salva.
wrung-window-instructions-button = Instruções
wrung-window-dig = cavar
wrung-window-fill = tapar
wrung-window-wait = esperar
wrung-window-wait-long = esperar mais
wrung-window-run = correr
wrung-window-eaten = Devoraram você na rodada { $round }.
wrung-window-menu = menu
wrung-window-back = voltar
wrung-window-arrows = Setas
wrung-window-move = mover
wrung-window-instructions = instruções
wrung-window-go-on = seguir
wrung-window-next-page = próx. página
wrung-window-close = fechar
wrung-window-resume = retomar
wrung-window-older-save = jogo anterior
wrung-window-play-on = continuar
wrung-window-retry = repetir
wrung-window-quit-unsaved = sair sem salvar

## The program

walris-pitch = As formas chegam dos dois lados. Construam muros juntos.
files-location = Seus arquivos estão em { $folder }
screen-saver-reason = Há uma partida em andamento
menu-title = Jogos
menu-best = Recorde: { $score }
menu-best-with-bot = Com bot: { $score }
menu-no-score = Ainda sem pontos
menu-remark = Se você sair de uma partida, ela fica salva para continuar depois.
button-back = Voltar
button-save-as-demo = Salvar demo
notice-demo-saved = Salvo como demo.txt.
bad-files-title = { $files ->
    [one] { $files } arquivo precisa de correção
   *[other] Alguns arquivos precisam de correção
}
bad-files-more = E mais { $count }, na lista do terminal.
bad-files-more-in-browser = E mais { $count }, no console do navegador.
bad-files-remark-in-browser = Nada foi alterado. Em Arquivos, nos Ajustes, dá para substituí-los ou restaurar os padrões.
bad-files-remark = Nada foi alterado. Seus arquivos estão em { $folder }
button-reload = Recarregar
button-play-with-default = Jogar com o padrão
replay-unknown-game = o jogo dele é “{ $found }”; esperava-se walris, cooperate ou dreamkatz

## Stages

stages-title = Fases
stages-remark = Cada vitória libera as duas fases seguintes.
mode-stage = Fase
world-name = { $world ->
    [1] As Ruínas
    [2] Baía dos Peixes
    [3] Gelo Estranho
    [4] Os Estreitos
   *[5] A Tempestade
}
stars-count = { $stars ->
    [1] { $stars } estrela
   *[other] { $stars } estrelas
}
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = Liberte todos os peixes
goal-walls = { $walls ->
    [one] Faça { $walls } muro
   *[other] Faça { $walls } muros
}
goal-score = Faça { $score ->
    [one] { $score } ponto
   *[other] { $score } pontos
}
feat-no-miss = Não erre
feat-shapes = { $most ->
    [one] Use só { $most } forma
   *[other] Use até { $most } formas
}
feat-time = Vença em até { $time }
feat-walls-at-once = { $walls ->
    [one] { $walls } muro de uma vez
   *[other] { $walls } muros de uma vez
}
feat-catches = { $count ->
    [one] Capture { $count } forma no ar
   *[other] { $count } capturas no ar
}
feat-pushes = { $count ->
    [one] Empurre uma forma com ladrilhos
   *[other] { $count } empurrões com ladrilhos
}
feat-shared-walls = { $walls ->
    [one] Faça { $walls } muro a dois
   *[other] Faça { $walls } muros a dois
}
limit-shapes = { $shapes ->
    [one] { $shapes } forma por lado
   *[other] { $shapes } formas por lado
}
limit-time = Tempo: { $time }
progress-fish = Peixes libertados: { $reached } de { $needed }.
progress-walls = Muros: { $reached } de { $needed }.
progress-score = Pontos: { $reached } de { $needed }.
stage-blocked = { $side ->
    [left] Largada esquerda bloqueada
   *[right] Largada direita bloqueada
}
stage-out-of-shapes = As formas acabaram
stage-won = { $name }: vitória!
journey-won = A tempestade passou. Você atravessou os cinco mundos!
stage-result = { $time }  ·  { $shapes ->
    [1] { $shapes } forma
   *[other] { $shapes } formas
}  ·  { $score } pontos
stage-earned-earlier = em outra tentativa
stage-one-star-only = Depois de desfazer ou usar um replay, a tentativa só ganha a primeira estrela.
stage-won-by-bots = O bot jogou dos dois lados, então nenhuma estrela é guardada.
seat-of-person = { $side ->
    [left] Esq.: pessoa
   *[right] Dir.: pessoa
}
seat-of-bot = { $side ->
    [left] Esq.: bot
   *[right] Dir.: bot
}
button-map = Mapa
button-retry = Repetir
button-undo = Desfazer
button-solution = Ver solução
own-stages-title = Suas fases
own-stages-bad = { $files } a corrigir
own-stages-remark-in-browser = Solte seu arquivo .ron na página ou carregue-o em Arquivos, nos Ajustes. A página do manual sobre fases mostra como escrever um.
own-stages-remark = Coloque seus arquivos .ron em { $folder }. A página do manual sobre fases mostra como escrever um.
page-of = Página { $page } de { $pages }
notice-no-progress = As estrelas e sequências anteriores não são exibidas. { $file }: { $reason }
hud-fish = PEIXES
hud-win-within = VENÇA EM
hud-misses = ERROS
hud-shapes = FORMAS
hud-at-once = DE UMA VEZ
hud-catches = CAPTURAS
hud-pushes = EMPURRÕES
hud-shared = A DOIS
hud-shapes-left = MAIS { $count }

## Duet

mode-duet = Dueto
mode-duet-meaning = Uma Maratona que premia muros feitos a dois.
walris-term-duet-meaning = Um muro feito a dois vale mais e enche o medidor. O medidor cheio resgata vocês.
hud-meter = MEDIDOR
hud-rescue-ready = RESGATE PRONTO
highlight-shared = A DOIS ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] DUPLO ×2
    [3] TRIPLO ×3
   *[other] { $walls } MUROS ×{ $walls }
}
highlight-rescue = RESGATE!
duet-result = Jogar em dupla rendeu { $points } pontos: { $shared } por { $walls ->
    [1] { $walls } muro a dois
   *[other] { $walls } muros a dois
} e { $multiples } por muros múltiplos. { $rescues ->
    [0] Nenhum resgate.
    [1] { $rescues } resgate.
   *[other] { $rescues } resgates.
}

## The daily game

daily-button = Desafio
daily-title = Desafio diário, { $date }
daily-remark = { $weekday ->
   *[0] Três minutos de Dueto, com as quatro formas originais.
    [1] Três minutos de Dueto, com miudezas.
    [2] Três minutos de Dueto, com as cinco formas de quatro ladrilhos.
    [3] Três minutos de Dueto, com tábuas.
    [4] Três minutos de Dueto, com quinas.
    [5] Três minutos de Dueto, com pedregulhos.
    [6] Três minutos de Dueto, com esquisitices.
}
daily-other-day = Só o desafio de hoje conta para a sequência.
daily-par = Meta: { $par }
daily-par-unknown = Meta: …
daily-streak = { $days ->
    [0] Ainda sem sequência
    [one] Sequência: { $days } dia
   *[other] Sequência: { $days } dias
}
daily-streak-hint = sequência { $days }
daily-par-reached = Meta atingida!
daily-part-of-par = { $percent }% da meta
daily-not-kept = Não fica salvo
hud-par = META
button-calendar = Calendário
button-watch-best = Ver recorde
button-copy-result = Copiar placar
calendar-month = { $month ->
   *[1] Janeiro de { $year }
    [2] Fevereiro de { $year }
    [3] Março de { $year }
    [4] Abril de { $year }
    [5] Maio de { $year }
    [6] Junho de { $year }
    [7] Julho de { $year }
    [8] Agosto de { $year }
    [9] Setembro de { $year }
    [10] Outubro de { $year }
    [11] Novembro de { $year }
    [12] Dezembro de { $year }
}
calendar-weekday = { $weekday ->
   *[0] Seg
    [1] Ter
    [2] Qua
    [3] Qui
    [4] Sex
    [5] Sáb
    [6] Dom
}
calendar-played-late = ({ $score })
copy-title = Desafio diário de Walris, { $date }
copy-title-with-bot = Desafio diário de Walris, { $date }, com o bot
copy-score = { $score } pontos: { $percent }% da meta de { $par }
copy-walls = { $walls ->
    [1] { $walls } muro
   *[other] { $walls } muros
}, { $shared } a dois
notice-copied = Copiado. Cole onde quiser.
notice-not-copied = Não foi copiado: { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = Cuidado com o Vão
stage-1-1-idea = Suba ou desça sua forma até o vão. Uma coluna cheia de cima a baixo é um muro.
stage-1-2 = Pilares Caídos
stage-1-2-idea = Os pilares chegam deitados. Gire o seu para deixá-lo em pé e ache o vão dele.
stage-1-3 = A Última Viga
stage-1-3-idea = Uma viga comprida pode fechar a torre inteira de uma vez, se for a última forma a chegar.
stage-1-4 = Espelho Meu
stage-1-4-idea = Cada gancho vem virado para o lado errado. Espelhe-o, e ele fecha dois muros de uma vez.
stage-1-5 = Tchibum
stage-1-5-idea = Um ladrilho vale a velocidade com que chegou. Primeiro alinhe, depois acelere.
stage-1-6 = Dois Túneis
stage-1-6-idea = Cada túnel se abre só para um de vocês. Nenhum muro some até que cada um preencha a sua parte.
stage-1-7 = Aperto de Mão
stage-1-7-idea = O único apoio de uma forma é a outra. Façam as duas se encaixarem no ar.
stage-1-8 = Cabana de Pescador
stage-1-8-idea = Aqui nenhuma forma tem lugar sob medida. Mantenha plano o seu lado da cabana e não tranque nenhum vão.
stage-2-1 = Dois Peixinhos
stage-2-1-idea = Um peixe é libertado quando a coluna dele vira um muro. Abra caminho pelo seu lado.
stage-2-2 = Pela Janela
stage-2-2-idea = Seus primeiros vãos ficam na parede do outro lado. Só feche sua janela quando não precisar mais dela.
stage-2-3 = Batente
stage-2-3-idea = Um quadrado passaria direto. Feche o fundo de um túnel para seu parceiro e preencha o outro.
stage-2-4 = Sob o Beiral
stage-2-4-idea = Um beiral esconde metade do seu vão. Passe por ele e entre por trás. Aqui, devagar é melhor.
stage-2-5 = Ponto de Encontro
stage-2-5-idea = Encaixem as formas bem embaixo de um peixe. Para o encontro ser no lado do parceiro, voe mais rápido que ele.
stage-2-6 = Deixa Pra Lá
stage-2-6-idea = Os flocos de neve não cabem em lugar nenhum. Deixe-os passar, um de cada vez, e feche a saída deles por último.
stage-2-7 = Mar Aberto
stage-2-7-idea = Não há gelo onde construir, só peixes. Enganche suas formas neles para preencher essas colunas.
stage-2-8 = A Baleia
stage-2-8-idea = Ela engoliu um cardume inteiro. Um de vocês começa pela cauda e o outro, pela cabeça.
stage-3-1 = Zíper
stage-3-1-idea = Um ladrilho fecha um vão, e o outro começa a próxima coluna. Ajuda se todas as formas penderem para o mesmo lado.
stage-3-2 = Tijolo e Argamassa
stage-3-2-idea = Tijolos sempre deixam uma fresta. A argamassa a preenche por trás, se a próxima fiada estiver lá para segurá-la.
stage-3-3 = Chaves Mestras
stage-3-3-idea = Combine os dentes com uma fechadura. Se sua chave estiver de cabeça para baixo, só espelhar não resolve.
stage-3-4 = Cara-Metade
stage-3-4-idea = Sua forma e a do parceiro fazem um quadrado. Montem-no no ar, embaixo da prateleira.
stage-3-5 = Rosquinhas
stage-3-5-idea = Nada alcança o furo de uma argola. Empilhe bem as argolas e veja o que sobra delas.
stage-3-6 = Ferraduras
stage-3-6-idea = Cada peixe é uma estaca. Aponte o lado aberto da ferradura para um deles e acerte-o.
stage-3-7 = Cravando Diamantes
stage-3-7-idea = Um diamante assenta mal no gelo plano. Veja o que vem a seguir e prepare antes um engaste.
stage-3-8 = O Zoológico Todo
stage-3-8-idea = As doze formas de cinco ladrilhos. Poucas gostam de uma face plana, então deixe degraus e entalhes para a próxima.
stage-4-1 = Perfurações
stage-4-1-idea = Deite cada vareta e ache o furo que tem a mesma medida que ela.
stage-4-2 = Slalom
stage-4-2-idea = Passe pelos dois portões e só então alinhe com um vão. Corra apenas na reta final.
stage-4-3 = Teto Baixo
stage-4-3-idea = Com três linhas, quase toda forma pode fechar um muro. Deixe uma face que sirva para a próxima.
stage-4-4 = Navio na Garrafa
stage-4-4-idea = Passe pelo gargalo com a forma deitada e levante-a lá dentro. A garrafa encurta a cada muro.
stage-4-5 = Dê Passagem
stage-4-5-idea = Seus vãos ficam na torre do outro lado. Só há uma estrada, então combinem quem desvia para onde.
stage-4-6 = Dois Conveses
stage-4-6-idea = Escolha logo o convés de cima ou o de baixo. Um muro precisa dos dois, então mantenha-os emparelhados.
stage-4-7 = Fundo do Poço
stage-4-7-idea = O topo e o fundo ficam longe, e o tempo é curto. Preencha-os enquanto há espaço.
stage-4-8 = O Longo Estreito
stage-4-8-idea = Uma fila de icebergs e um relógio. Estude o próximo iceberg enquanto termina este.
stage-5-1 = Primeira Rajada
stage-5-1-idea = Agora as formas vêm rápido, mas cada uma está a um só toque do seu vão. Subir, descer, girar ou espelhar?
stage-5-2 = Surfe
stage-5-2-idea = Desça a onda, rente a ela. Se seu parceiro fechar um muro bem nessa hora, a onda empurra você.
stage-5-3 = Relâmpago
stage-5-3-idea = O caminho é longo e o tempo é curto. Acelere primeiro e guie no caminho.
stage-5-4 = Olho do Furacão
stage-5-4-idea = Não mexa nos braços da tempestade. Passe entre eles e construa do meio do olho para fora.
stage-5-5 = Trovoada
stage-5-5-idea = Encaixem as formas sob a nuvem, a toda velocidade. Contem até três e acelerem juntos.
stage-5-6 = Ressaca
stage-5-6-idea = É rápido demais para mirar, então conte. Cada vão fica a uma linha do anterior, subindo e descendo como o mar.
stage-5-7 = O Farol
stage-5-7-idea = Um de vocês está sem espaço. O outro precisa correr: cada muro tirado do penhasco afasta a torre da borda.
stage-5-8 = A Grande Tempestade
stage-5-8-idea = Cinco minutos de tempestade. Corra nas calmarias de formas pequenas e ganhe tempo para as rajadas de formas difíceis.

## Hosting and joining

online-title = Online
online-remark = Os modos e as fases de Walris, para duas pessoas em duas telas. Não precisa de conta.
button-host = Criar
button-join = Entrar
button-paste = Colar
online-host-meaning = Abra uma sala neste computador e mande o link para um amigo.
online-join-meaning = Escolha uma partida nesta rede ou digite um link.
online-host-on-site = Abra uma sala e mande o link para um amigo.
online-join-on-site = Digite o código da sala de um amigo.
join-code = Código da sala
join-code-or-link = Código ou link
join-searching = Procurando partidas nesta rede…
join-found = Escolha uma partida nesta rede ou digite um link.
join-named = Partida de { $name }
join-unnamed = Uma partida por perto
join-return = Voltar à sua última partida
join-bad-code = Um código tem de 8 a 16 letras e números.
join-bad-link = Isso não é um código nem um link. Um link é algo como http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = Nenhuma partida nesta rede tem esse código. Peça o link completo ao anfitrião.
online-connecting = Conectando…

## A room with no partner

invitation-title = Mande este link para um amigo
invitation-seat-kept = A outra vaga está reservada para seu último parceiro
button-free-seat = Liberar vaga
reach-unknown = Ainda não há mais ninguém nesta sala. Quem conseguir abrir o link pode entrar.
reach-this-computer = Só este computador consegue acessar a sala.
reach-local-network = Qualquer pessoa nesta rede pode acessar a sala. Para um amigo mais distante, redirecione a porta TCP { $port } para este computador e ponha seu endereço público no link.
reach-by-browser = Basta um navegador, até o do celular.
reach-by-program = A outra pessoa precisa do programa para computador, pois esta cópia não inclui o site para navegadores.

## The lobby

online-host-name = Anfitrião
online-guest-name = Convidado
lobby-you = Você
lobby-ready = Pronto
lobby-not-ready = Não pronto
button-not-ready = Ainda não
button-other-mode = Outro modo
lobby-area = { $width } × { $height } casas, velocidade de largada { $speed }
lobby-goes-on = A partida continua com { $score } pontos quando os dois estiverem prontos.
lobby-next-game = Próxima partida
lobby-host-chooses = O anfitrião ainda está vendo os resultados.
lobby-delay = Atraso: { $ms } ms
lobby-delay-unknown = Atraso: medindo…
lobby-delay-and-watchers = { $delay }, { $watchers } assistindo

## In play

signal-name = { $signal ->
    [here] Aqui
    [wait] Espera
   *[go] Vai
}
button-save-and-leave = Salvar e sair
button-seat-bot = Chamar o bot
away-partner = Esperando { $name }
away-partner-remark = A partida está pausada e continua quando a pessoa voltar pelo mesmo link. Se você chamar o bot ou sair, continua sem ela.
away-relay = A conexão caiu
away-relay-remark = A partida está pausada e continua quando a conexão voltar. Se você chamar o bot ou sair, continua sem seu parceiro.
away-left = { $name } saiu
away-left-remark = O bot pode assumir esse lado, ou você pode salvar a partida para depois.
watching-title = Assistindo
watching-players = { $left } e { $right } estão jogando.
watching-paused = Os jogadores não estão jogando agora.
watching-away = Um jogador está ausente.
online-desync = As duas partidas divergiram e continuam do último ponto em comum. A sua está entre os replays recentes.
online-abandoned = Uma nova partida tomou o lugar da anterior.
online-no-replays = Os replays podem ser vistos depois da partida.

## Why online play cannot go on.

online-failed-title = O jogo online parou
online-cannot-listen = Não é possível escutar em { $address }: { $cause }
online-no-relay = Nada responde no endereço deste site. O jogo online precisa de um site servido pelo walris-relay.
no-randomness = O sistema não consegue fornecer dados aleatórios: { $cause }

online-unreachable = Não é possível acessar o servidor: { $cause }
online-other-protocol = O servidor usa a versão { $theirs } do protocolo, e este Walris, a { $ours }. Atualize o mais antigo.
online-other-rules = A sala usa a versão { $theirs } das regras, e este Walris, a { $ours }. Atualize a mais antiga.
online-no-more-rooms = O servidor não tem salas livres. Tente mais tarde.
online-room-full = A sala já tem os dois jogadores e todos os espectadores que comporta.
online-busy = O servidor está com visitantes demais. Tente de novo daqui a pouco.
online-replaced = Sua vaga foi retomada em outra janela.
online-too-long = Uma mensagem era longa demais para o servidor.
online-too-fast = O servidor recebeu dados demais em pouco tempo.
online-too-slow = A conexão não conseguiu acompanhar a partida.
online-idle = O servidor ficou tempo demais sem receber nada.
online-not-understood = O servidor não entendeu uma mensagem.
online-not-a-player = Só um jogador pode fazer isso.
online-bad-relay = O servidor enviou algo sem sentido.
online-bad-player = O programa do outro jogador enviou algo sem sentido.
online-plays-differently = A partida do outro jogador não transcorre do mesmo jeito aqui.
online-game-too-long = A partida ficou longa demais para ser enviada.

## The page in the settings

files-title = Arquivos
button-export = Exportar tudo
files-export-remark = Pontuações, estrelas, partidas salvas, replays, fases e ajustes, em um só arquivo.
button-load-file = Abrir arquivo
files-load-remark = Uma exportação, que é mesclada com o que já existe; um replay; uma fase; ou um dos cinco arquivos de texto. Você também pode soltá-lo sobre o jogo.
files-drop-remark = Solte um arquivo na janela para carregá-lo: uma exportação, que é mesclada com o que já existe; um replay; uma fase; ou um dos cinco arquivos de texto.
files-text-remark = Baixe um arquivo de texto, edite-o e carregue-o de novo.
button-restore-defaults = Restaurar padrões
files-restore-remark = Deixa o tamanho, as teclas, as formas e a demo como vieram. As pontuações ficam.
files-in-browser = Seus arquivos ficam guardados neste navegador. Exporte-os em Arquivos, nos Ajustes.

## Sharing

button-share = Enviar
share-title = Enviar { $name }
button-copy-link = Copiar link
button-save-file = Salvar arquivo
share-link-remark = O link contém tudo, e nada vai para a nuvem.
share-too-long = Não cabe em um link, que comporta { $most } caracteres. Envie o arquivo.

## What happened

notice-imported = { $files ->
    [0] Importado. Todo o conteúdo já estava aqui.
    [one] Importado. { $files } arquivo alterado.
   *[other] Importado. { $files } arquivos alterados.
}
exported = { $files ->
    [1] { $files } arquivo exportado.
   *[other] { $files } arquivos exportados.
}
notice-loaded = Carregado: { $file }.
notice-defaults-restored = Os padrões foram restaurados.
notice-file-saved = Salvo como { $path }
notice-left-out = { $file } ficou de fora: { $reason }
notice-replay-plays-differently = Este replay não termina como diz. Talvez tenha sido editado.
notice-storage-forbidden = Este navegador não permite guardar dados aqui, então tudo se perde ao fechar a aba. Dá para exportar em Arquivos, nos Ajustes.
refused-title = Não é possível carregar isso
refused-remark = Nada foi alterado.

## Reasons, which follow a file's name

link = O link
link-too-long = tem mais de { $most } caracteres
link-unknown = não contém nada que esta versão reconheça
link-damaged = está corrompido. Talvez tenha sido cortado no envio
link-holds-other-file = só pode conter um replay ou uma fase
file-of-unknown-kind = não é uma exportação, um replay nem uma fase, e não tem nenhum destes nomes: { $names }
backup-unknown-file = contém “{ $name }”, que não é um arquivo do jogo
backup-bad-file = contém um { $name } com defeito: { $reason }
backup-too-many-files = tem { $found } arquivos; esperava-se no máximo { $most }
browser-storage-full = o armazenamento do navegador está cheio

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = linha { $line }: { $message }
problem-more-follow = há mais problemas; eles serão listados quando os primeiros { $count } forem corrigidos
problem-text-too-long = o texto é longo demais; esperava-se no máximo { $kilobytes } KB
problem-not-a-number = consta “{ $found }”; esperava-se um número inteiro
problem-thousands = “{ $found }” pode ser um número ou dois; esperava-se um número sem separador de milhar nem zero à esquerda
problem-brackets-too-deep = há parênteses aninhados demais; esperavam-se no máximo { $most } níveis
problem-brackets-half-pair = os parênteses contêm meio par; esperavam-se dois números por par

## config.txt

config-count = há { $count ->
    [1] { $count } número
   *[other] { $count } números
}; esperavam-se cinco: tique em ms, largura, altura, tamanho do ladrilho em pixels, velocidade de largada
config-out-of-range = { $setting ->
    [tick] o tique em ms
    [width] a largura
    [height] a altura
    [tile-size] o tamanho do ladrilho em pixels
   *[launch-speed] a velocidade de largada
} é { $value }; esperava-se de { $least } a { $most }
config-wrong-label = “{ $found }” tem o rótulo de { $label ->
    [tick] tique em ms
    [width] largura
    [height] altura
    [tile-size] tamanho do ladrilho em pixels
   *[launch-speed] velocidade de largada
}, mas o que vale é a ordem; aqui esperava-se { $setting ->
    [tick] o tique em ms
    [width] a largura
    [height] a altura
    [tile-size] o tamanho do ladrilho em pixels
   *[launch-speed] a velocidade de largada
}

## keys.txt

keys-unknown = consta “{ $found }”; esperava-se um caractere ou um nome como Space ou Up
keys-too-many = há { $count } teclas, e sobram as que vêm depois da tecla de demo; esperavam-se 15
keys-too-few = há { $count ->
    [1] { $count } tecla
   *[other] { $count } teclas
}, e falta a de { $function ->
    [left-up] subir (esquerda)
    [left-down] descer (esquerda)
    [left-rotate] girar (esquerda)
    [left-flip] espelhar (esquerda)
    [left-accelerate] acelerar (esquerda)
    [right-up] subir (direita)
    [right-down] descer (direita)
    [right-rotate] girar (direita)
    [right-flip] espelhar (direita)
    [right-accelerate] acelerar (direita)
    [launch-speed] velocidade de largada
    [pause] pausa
    [help] ajuda
    [restart] reiniciar
   *[demo] demo
}; esperavam-se 15
keys-conflict = “{ $key }” serve tanto para { $first ->
    [left-up] subir (esquerda)
    [left-down] descer (esquerda)
    [left-rotate] girar (esquerda)
    [left-flip] espelhar (esquerda)
    [left-accelerate] acelerar (esquerda)
    [right-up] subir (direita)
    [right-down] descer (direita)
    [right-rotate] girar (direita)
    [right-flip] espelhar (direita)
    [right-accelerate] acelerar (direita)
    [launch-speed] velocidade de largada
    [pause] pausa
    [help] ajuda
    [restart] reiniciar
   *[demo] demo
} quanto para { $second ->
    [left-up] subir (esquerda)
    [left-down] descer (esquerda)
    [left-rotate] girar (esquerda)
    [left-flip] espelhar (esquerda)
    [left-accelerate] acelerar (esquerda)
    [right-up] subir (direita)
    [right-down] descer (direita)
    [right-rotate] girar (direita)
    [right-flip] espelhar (direita)
    [right-accelerate] acelerar (direita)
    [launch-speed] velocidade de largada
    [pause] pausa
    [help] ajuda
    [restart] reiniciar
   *[demo] demo
}; esperavam-se quinze teclas diferentes

## shapes.txt

shapes-pattern-count = há { $count ->
    [1] { $count } molde
   *[other] { $count } moldes
}; esperava-se de 1 a { $most }
shapes-odd-count = há { $count ->
    [one] { $count } número
   *[other] { $count } números
}; esperavam-se x e y para cada ladrilho
shapes-several-in-a-line = os parênteses contêm vários moldes; esperava-se um molde por linha
shapes-tile-count = o molde tem { $count ->
    [1] { $count } ladrilho
   *[other] { $count } ladrilhos
}; esperava-se de 1 a { $most }
shapes-tile-repeated = o ladrilho { $x } { $y } aparece duas vezes; esperavam-se ladrilhos distintos
shapes-tile-loose = o ladrilho { $x } { $y } está solto; esperavam-se ladrilhos unidos por um lado ou um canto
shapes-too-tall = o molde tem { $height } de altura; esperava-se no máximo { $most }, a altura da área
shapes-too-wide = o molde tem { $width } de largura; esperava-se no máximo { $most }, metade da largura da área

## demo.txt and other scripts

script-half-pair = o par está pela metade; esperava-se um intervalo e depois uma função
script-half-last-pair = o último par está pela metade; esperava-se um intervalo e depois uma função
script-bad-gap = o intervalo é “{ $found }”; esperava-se 1 tique ou mais
script-bad-function = a função é “{ $found }”; esperava-se de 0 a 14
script-bad-seed = a semente é “{ $found }”; esperava-se de 0 a { $most }
script-second-seed = “{ $found }” é uma segunda semente; esperava-se só uma
script-seed-in-title = o título cita uma semente; esperava-se uma linha como # seed: 7

## scores.txt

scores-no-score = consta “{ $found }”; esperava-se uma pontuação, uma tabulação e um nome
scores-two-numbers = mais de um número em “{ $found }” pode ser a pontuação; esperava-se uma pontuação, uma tabulação e um nome

## A drawing of a game's first tiles

board-bad-cell = consta “{ $found }”; esperava-se um ponto, de 1 a 9 ou A
board-row-length = a linha tem { $count ->
    [1] { $count } casa
   *[other] { $count } casas
}; esperavam-se { $width }
board-row-count = o número de linhas é { $count }; esperava-se { $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = o arquivo passa de { $kilobytes } KB; esperava-se uma única fase
stage-no-opening = o arquivo não começa como uma fase; esperava-se ( e depois os campos
stage-unclosed = o arquivo termina cedo demais; esperava-se o fechamento de parênteses ou aspas
stage-too-deep = há parênteses aninhados demais; esperavam-se só alguns
stage-unknown-field = nenhum campo se chama “{ $found }”; esperava-se um destes: { $fields }
stage-missing-field = falta um campo; esperava-se “{ $field }” com seu valor
stage-repeated-field = “{ $field }” aparece duas vezes; esperava-se cada campo uma só vez
stage-found = consta { $found }; esperava-se { $expected }
stage-line-ends = a linha termina cedo demais; esperava-se { $expected }
stage-expected-comma = antes disso uma vírgula ou o fechamento de parênteses ou aspas
stage-expected-colon = um sinal de dois-pontos
stage-expected-letter = uma letra entre aspas simples, como 'I'
stage-expected-field = o nome de um campo, como speed
stage-expected-end = que não houvesse nada depois do parêntese que fecha a fase
stage-expected-value = um número, uma palavra, texto entre aspas retas ou uma lista entre colchetes ou parênteses
stage-expected-version = a versão { $newest }. Uma versão posterior precisa de um Walris mais novo
stage-expected-text = texto simples entre aspas, de { $least } a { $most } caracteres
stage-expected-speed = uma velocidade de 1 a 10
stage-expected-goal = FreeFish, Walls(N) ou Score(N), com N de 1 a 1000000
stage-expected-limit = None, Shapes(N) ou Seconds(N), com N de 1 a 1000000
stage-expected-two-feats = um par de façanhas entre parênteses, como (NoMiss, Seconds(60))
stage-expected-feat = NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) ou SharedWalls(N), com N de 1 a 1000000
stage-expected-solution = uma lista de comandos, como [(50, 0), (20, 5)]
stage-expected-press = (tiques, função), com pelo menos 1 tique e uma função de 0 a 12
stage-expected-rows = uma lista de linhas entre colchetes
stage-expected-row = uma linha entre aspas
stage-expected-patterns = uma série de letras com suas linhas, como { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = um texto entre aspas com as letras de um ou mais moldes
stage-solution-too-long = a solução é longa demais; esperavam-se no máximo { $most } tiques
stage-bad-tile = consta “{ $found }”; esperava-se um ponto, de 1 a 9, A, ou F para um peixe
stage-bad-pattern-cell = consta “{ $found }”; esperava-se um ponto ou #
stage-bad-letter = um molde se chama “{ $found }”; esperava-se um caractere de A–Z, a–z ou 0–9 que nenhum outro molde use
stage-unknown-letter = nenhum molde se chama “{ $found }”; esperava-se um de “{ $letters }”
stage-no-fish = o objetivo é FreeFish, mas nenhum ladrilho tem peixe; esperava-se um F entre os ladrilhos

## The daily game

daily-bad-date = esperava-se uma data entre 1970 e 9999, como 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = a distribuição está vazia; esperava-se pelo menos um número de molde
setup-no-such-pattern = a distribuição cita o molde { $number }; esperava-se de 0 a { $last }
setup-first-tiles-size = os ladrilhos iniciais não têm o tamanho da área; esperava-se { $width } × { $height }
setup-unknown-mode = esse modo não existe; esperava-se { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = o arquivo não existe
file-unreadable = não pode ser lido: { $cause }
file-unwritable = não pode ser gravado: { $cause }
file-unremovable = não pode ser removido: { $cause }
file-unreadable-folder = é uma pasta ou um dispositivo; esperava-se um arquivo de texto
file-unwritable-folder = não pode ser gravado: é uma pasta ou um dispositivo
culprit-held = não pode ser gravado: outro programa está usando { $culprit }
culprit-not-a-file = não pode ser gravado: { $culprit } é uma pasta ou um dispositivo
culprit-failed = não pode ser gravado: { $cause } em { $culprit }
cause-permission-denied = permissão negada
cause-storage-full = disco cheio
cause-read-only = sistema de arquivos somente leitura
cause-not-found = arquivo ou pasta inexistente
cause-connection-refused = conexão recusada
cause-timed-out = tempo de conexão esgotado
cause-no-route = não há rota até o destino
cause-unknown-host = nome de host não encontrado
cause-address-in-use = o endereço já está em uso
file-too-big = é grande demais; esperava-se no máximo { $megabytes } MB
file-not-text = não é texto simples; esperava-se UTF-8
file-set-aside = posto de lado como { $name }, porque está corrompido: { $reason }
file-newer-format = o formato é da versão { $found }, de um Walris mais novo; esperava-se até a { $newest }
file-stops-short = linha { $line }: o arquivo está cortado; esperava-se mais
file-has-no-version = linha { $line }: não consta a versão; esperava-se um arquivo salvo pelo jogo
file-syntax = linha { $line }: { $detail }
area-too-small = a área é pequena demais para os moldes do jogo; esperava-se uma maior ou um shapes.txt
save-plays-differently = reproduzi-lo não resulta na partida que ele registra
save-is-finished = a partida dele já acabou; esperava-se uma partida em andamento
save-no-free-slot = não pode ser gravado: os { $slots } espaços para partidas salvas estão ocupados
setting-unknown = linha { $line }: { $name } foi ignorado, porque esse ajuste não existe
setting-repeated = linha { $line }: { $name } foi ignorado, porque já está definido
setting-bad = linha { $line }: { $name } foi ignorado: { $detail }
settings-more-ignored =
    { $count ->
        [one] mais { $count } valor foi ignorado
       *[other] mais { $count } valores foram ignorados
    }
replay-other-game = o jogo dele é “{ $found }”; esperava-se “{ $expected }”
replay-newer-rules = as regras são da versão { $found }, de um Walris mais novo; esperava-se até a { $newest }
replay-too-long = tem { $found } tiques; esperava-se no máximo { $most }
replay-bad-tick = tick_us é { $found }; esperava-se de 1000 a 100000
replay-bad-function = uma função é { $found }; esperava-se de 0 a 12
replay-bad-stage = a fase dele tem um defeito: { $reason }
replay-other-setup = o modo, a configuração ou as formas diferem dos da fase ou da data dele
stages-too-many = tem { $found } fases; só as primeiras { $most } são lidas
progress-bad-date = um dia é “{ $found }”; esperava-se uma data como 2026-12-26
replay-bad-input = uma entrada é { $found }; esperava-se de 0 a { $last }
replay-unnumbered-input = uma entrada não tem número

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = Devoraram você. Aperte Enter.
wrung-news-cleared = Rodada { $round } vencida! Aperte Enter.
wrung-news-no-autosave = Sem salvamento automático. Salve com s.
wrung-news-metamorphs = Novo: os monstros mudam de força
wrung-news-rock = Novo: não dá para cavar rocha (#)
wrung-news-ripe-eggs = Novo: ovos maduros (*) eclodem. Corra!
wrung-news-leapers = Novo: MAIÚSCULAS saltam um buraco

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = Monstro por perto. Vá turno a turno.
wrung-stop-turn-limit = Parou depois de { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
wrung-stop-hole = Há um buraco no caminho.
wrung-stop-wall = A plataforma acaba aqui.
wrung-stop-climbing = Só dá para correr numa plataforma.
wrung-stop-monster-fell = Um monstro está caindo.
wrung-stop-monster-survived = Um monstro sobreviveu à queda.
wrung-stop-monster-died = Um monstro morreu.
wrung-stop-monster-arrived = Um monstro chegou à sua plataforma.
wrung-stop-monster-morphed = Um monstro mudou de força.
wrung-stop-egg-counts-down = Um ovo está prestes a eclodir.
wrung-stop-egg-hatched = Um ovo eclodiu.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = setas
wrung-hint-move = mover
wrung-hint-dig = cavar
wrung-hint-fill = tapar
wrung-hint-wait = esperar
wrung-hint-long-wait = esperar mais
wrung-hint-run = correr
wrung-hint-save = salvar
wrung-hint-help = ajuda

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = Pontos
wrung-label-round = Rodada
wrung-label-level = Nível
wrung-label-eggs = Ovos
wrung-label-monsters = Monstros
wrung-label-score-short = P
wrung-label-round-short = R
wrung-label-level-short = N
wrung-label-eggs-short = O
wrung-label-monsters-short = M

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = Esq.
wrung-action-play = jogar
wrung-action-instructions = instruções
wrung-action-leave = sair
wrung-action-resume = retomar
wrung-action-new-game = novo jogo
wrung-action-back = voltar
wrung-action-next = seguir
wrung-action-close = fechar
wrung-action-play-on = jogar
wrung-action-retry = repetir
wrung-action-quit-unsaved = abandonar

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = Esmague os ovos e pegue os monstros.
wrung-prompt-label = Seu nome:
wrung-prompt-hint = Para retomar, digite o mesmo nome.
wrung-prompt-offer =
    { $name } tem uma partida interrompida, na rodada { $round }, com pontuação { $score }. Enter a retoma.
wrung-prompt-offer-many = Para retomar uma partida interrompida, digite o nome dela: { $names }.
wrung-prompt-name-in-use = { $name } está jogando em outra cópia do jogo. Feche-a ou escolha outro nome.
wrung-prompt-name-empty = Tente de novo: um nome precisa de pelo menos um caractere.
wrung-prompt-name-too-long = Tente de novo: um nome tem no máximo { $most ->
    [one] { $most } caractere
   *[other] { $most } caracteres
}.
wrung-prompt-name-dash = Tente de novo: um nome não pode começar com hífen.
wrung-prompt-save-unusable = Escolha outro nome ou mova { $file } para outro lugar: { $reason }.
wrung-taken-saved-game = { $name } tem uma partida salva, na rodada { $round }, com pontuação { $score }.
wrung-taken-interrupted-game = { $name } tem uma partida interrompida, na rodada { $round }, com pontuação { $score }.
wrung-taken-older-save = Aperte a tecla o se preferir o jogo anterior, na rodada { $round }, com pontuação { $score }.
wrung-taken-interrupted-is-kept = Se você jogar outra partida, a interrompida fica guardada como arquivo .old.
wrung-taken-old-is-kept = Se você começar outra partida e salvá-la, a anterior fica guardada como arquivo .old.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = A partida não foi salva
wrung-not-saved-reason = { $file }: { $reason }
wrung-not-saved-advice = Você pode continuar jogando e salvar quando isso for resolvido.
wrung-not-saved-folder = A pasta é { $folder }
wrung-ending-lost = Devoraram { $name } na rodada { $round }, com pontuação { $score }.
wrung-ending-saved = Partida salva na rodada { $round }, com pontuação { $score }. Use o nome { $name } para retomá-la.
wrung-log-title = Top 10 de WRUNG
wrung-log-empty = Ainda não há pontuações.
wrung-log-round = rodada { $round }
wrung-log-bad-line = { $file }: { $problem }
wrung-log-off = As pontuações não são registradas. Para registrá-las, crie { $file }
wrung-log-postponed = A pontuação foi guardada e será registrada na próxima vez que o jogo abrir. { $error }
wrung-results-postponed = A pontuação será registrada depois. O top 10 diz por quê.
wrung-results-not-logged = Não foi possível registrar a pontuação. O top 10 diz por quê.
wrung-log-failed = A pontuação não foi registrada. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = não há partida salva de “{ $name }” em { $folder }; ninguém tem uma ainda
wrung-resume-unknown = não há partida salva de “{ $name }” em { $folder }; estes nomes têm uma: { $names }
wrung-resume-in-use = “{ $name }” está jogando em outra cópia do jogo; feche-a primeiro
wrung-terminal-missing = WRUNG precisa de um terminal tanto para a entrada quanto para a saída
wrung-terminal-not-saved = a partida não foi salva: { $error }
wrung-terminal-failed = o terminal falhou: { $error }
wrung-terminal-too-small =
    WRUNG precisa de { $needed_columns }x{ $needed_lines }, e este terminal tem { $columns }x{ $lines }.
    Aumente-o ou aperte Control-C para salvar e sair.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = um nome precisa de pelo menos um caractere
wrung-name-too-long = um nome tem no máximo { $most ->
    [one] { $most } caractere
   *[other] { $most } caracteres
}
wrung-name-dash = um nome não pode começar com hífen
wrung-save-not-resumable = não pode ser gravado: não seria possível retomar a partida daqui
wrung-damaged-lost = está corrompido: o jogador foi devorado
wrung-damaged-round = está corrompido: a rodada é 0
wrung-damaged-size = está corrompido: a tela não tem um tamanho válido
wrung-damaged-player-outside = está corrompido: o jogador está fora da área de jogo
wrung-damaged-player-in-air = está corrompido: o jogador está no ar
wrung-damaged-crowded = está corrompido: tem monstros e ovos maduros demais
wrung-damaged-monsters-overlap = está corrompido: dois monstros ocupam a mesma casa
wrung-damaged-monster-outside = está corrompido: um monstro está fora da área de jogo
wrung-damaged-monster-strength = está corrompido: um monstro tem uma força impossível
wrung-damaged-monster-misplaced = está corrompido: um monstro está onde não poderia ter chegado
wrung-damaged-off-platform = está corrompido: um ovo, uma rocha ou um buraco não está numa plataforma
wrung-damaged-hole = está corrompido: tem um buraco que não pode ser cavado
wrung-damaged-ladder-count = está corrompido: tem escadas demais
wrung-damaged-ladder-outside = está corrompido: uma escada está fora da área de jogo
wrung-damaged-ladders-overlap = está corrompido: duas escadas se sobrepõem
wrung-damaged-unreachable = está corrompido: há uma plataforma inalcançável

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = Instruções { $page }/{ $pages }: { $chapter }

wrung-help-game = O jogo
wrung-help-aim =
    Esmague os ovos e mate os monstros sem virar comida. Nada se move até você apertar uma tecla,
    então não tenha pressa.
wrung-help-player = você
wrung-help-monsters = monstros de força 1, 2, 3
wrung-help-egg = um ovo: passe por cima
wrung-help-platform = uma plataforma
wrung-help-ladder = uma escada: suba pelo meio
wrung-help-hole = um buraco após uma cavada, e após duas. A terceira o abre de vez
wrung-help-round = A rodada acaba quando o último monstro morre, então cuide dos ovos primeiro.

wrung-help-keys = Teclas
wrung-help-fill-left = tapar esq.
wrung-help-up = subir
wrung-help-fill-right = tapar dir.
wrung-help-left = esquerda
wrung-help-wait = esperar
wrung-help-right = direita
wrung-help-dig-left = cavar esq.
wrung-help-down = descer
wrung-help-dig-right = cavar dir.
wrung-help-arrows = As setas também movem, e Espaço espera. Uma tecla sem efeito não gasta turno.
wrung-help-save = salvar e sair
wrung-help-instructions = estas instruções
wrung-help-redraw = redesenhar a tela

wrung-help-shortcuts = Esperar e correr
wrung-help-long-wait =
    esperar até algo acontecer: um monstro cair, aterrissar ou chegar à sua plataforma, ou um ovo
    começar a eclodir. O limite é de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
wrung-help-run-left = correr para a esquerda até uma escada ou um ovo
wrung-help-run-right = correr para a direita até uma escada ou um ovo
wrung-help-series =
    Estas teclas jogam turnos comuns por você. Elas param antes de um buraco e quando ainda faltam três
    turnos para um monstro poder alcançar você. Com um monstro tão perto, não fazem nada.

wrung-help-holes = Buracos
wrung-help-digging =
    Três cavadas abrem um buraco ao seu lado, e tapar desfaz uma. Quem pisa num buraco cai.
    Com uma cavada, o chão cede uma vez em três; com duas, duas vezes em três.
wrung-help-killing =
    Um monstro morre se atravessar, numa só queda, tantas plataformas quanto a força dele.
    Qualquer buraco mata um monstro do tipo a. Para um b, cave dois buracos, um bem embaixo do outro.
wrung-help-falling = Você sobrevive a qualquer queda, mas os monstros andam uma vez a cada linha dela.
wrung-help-bottom = Quem cai pela plataforma de baixo reaparece ileso em algum ponto da plataforma do topo.

wrung-help-points = Monstros e pontos
wrung-help-chase =
    Depois de cada turno seu, cada monstro anda uma vez. Na sua plataforma, ele vem atrás de você.
    Numa escada, segue rumo à sua plataforma. Em qualquer outro lugar, procura a escada mais próxima que
    o leve para mais perto. Tire proveito disso.
wrung-help-egg-points = um ovo
wrung-help-bonus-points = o bônus por todos os ovos de uma rodada
wrung-help-monster-points = um monstro, conforme a força
wrung-help-multiplier = Tudo é multiplicado pelo nível. Cavar ou tapar custa 1 a cada vez.

wrung-help-levels = Níveis
wrung-help-new-level = A cada cinco rodadas, um novo nível traz algo que fica para sempre.
wrung-help-metamorphs = Nível 2: metamorfos. De vez em quando os monstros mudam de força, mas nunca durante uma queda.
wrung-help-rock =
    Nível 3: rocha. Não dá para cavá-la, então procure um lugar onde seus buracos se alinhem.
    Sempre existe um.
wrung-help-ripe-eggs =
    Nível 4: ovos maduros, que valem 50. Se ficar tempo demais, um ovo faz contagem regressiva a partir de 9 e eclode,
    e você perde os 100.
wrung-help-leapers = Nível 5: saltadores. Eles pulam um buraco só. Cave dois lado a lado, e eles caem no primeiro.

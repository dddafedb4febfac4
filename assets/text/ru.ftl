### Все тексты игры на русском языке. Перевод выполнен моделью искусственного интеллекта.
### Every text that a player reads, in Russian. Translated by an AI model.
###
### Глоссарий. Glossary.
###
### shape = фигура
### tile = плитка
### wall = стена
### area = поле
### launch = старт
### miss = промах
### rotate = поворот, повернуть
### flip = отражение, отразить
### accelerate = ускорение, ускорить
### dash = рывок
### pattern = шаблон
### tick = такт
### stage = этап
### replay = повтор
### top ten = топ-10
### bot = бот
### pad = геймпад
### piece = деталь
### block = блок
### relay = сервер
### speed = скорость
### row = ряд
### column = столбец
### cell = клетка
### gap = проём
### shared wall = общая стена
### focus mode = режим соло
### par = норма
### streak = серия
### seed = зерно

## The language itself

language-name = Русский
date = { $day } { $month ->
   *[1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
    [12] декабря
} { $year }
language-title = Язык
language-of-system = Системный
language-remark = Переводы выполнены моделью ИИ. Как их исправить, сказано в руководстве.

## Access

access-title = Доступность
option-text-size = Размер текста
option-high-contrast = Высокий контраст
option-game-speed = Скорость игры
assist-remark = Замедленная игра не попадает в топ-10, а на этапе даёт только первую звезду.
hud-slowed = ЗАМЕДЛ.
rank-slowed = Замедление: без топ-10
stage-slowed = Попытка с замедлением даёт только первую звезду.

## What a screen reader says

spoken-less = { $setting }: меньше
spoken-more = { $setting }: больше
spoken-timeline = Место в повторе
spoken-qr-code = QR-код ссылки
spoken-plot = График счёта по ходу игры
spoken-locked = { $name }, закрыто
spoken-star-earned = Звезда получена
spoken-star-not-earned = Звезда не получена
spoken-menu = Меню
spoken-walls = { $walls ->
    [1] Стена.
    [one] { $walls } стена.
    [few] { $walls } стены.
   *[many] { $walls } стен.
}
spoken-missed = { $side ->
    [left] Промах левой стороны.
   *[right] Промах правой стороны.
}
spoken-cleared = { $rows ->
    [1] Ряд убран.
    [one] Убран { $rows } ряд.
    [few] Убрано { $rows } ряда.
   *[many] Убрано { $rows } рядов.
}
spoken-score = Счёт: { $score }.
spoken-pile-high = Куча почти у самого верха!

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = Загрузка
page-no-webassembly = Для Walris нужна поддержка WebAssembly, а в этом браузере её нет или она отключена.
page-no-webgl = Для Walris нужна поддержка WebGL 2, а в этом браузере её нет или она отключена.
page-not-loaded = Не удалось загрузить Walris. Проверьте соединение и обновите страницу.
page-stopped = Работа Walris прервана. Обновите страницу, чтобы продолжить игру.
page-turn = Чтобы играть, поверните телефон горизонтально.

## Walris

walris-summary = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
} за { $walls ->
    [one] { $walls } стену
    [few] { $walls } стены
   *[many] { $walls } стен
}.
button-leave = Выйти
lesson-heading = { $number } из { $count }:  { $title }
button-finish = Готово
button-next = Далее
button-try-again = Ещё раз
button-go = Начать
lesson-partner = Бот-напарник
lesson-keys-each = { $left } слева, { $right } справа
lesson-keys-focus = { $keys } ({ $pass } — другая фигура)
lesson-steer = Управление
lesson-steer-task = Посадите каждую фигуру на плитку в её половине. Вверх и вниз: { $keys }.
lesson-steer-praise = Отлично. Контур всегда показывает, где остановится фигура.
lesson-collide = Столкновение
lesson-collide-task = На пустом поле не на что сесть. Столкните фигуры в верхнем ряду: { $keys }.
lesson-collide-praise = Отлично. Любая игра начинается со столкновения.
lesson-wall = Достройте стену
lesson-wall-task = Полный столбец — это стена. Поставьте бруски стоймя и закройте проёмы. Поворот: { $keys }.
lesson-wall-praise = Отлично. Стена приносит очки и исчезает, а плитки снаружи сдвигаются к центру.
lesson-flip = Отражение
lesson-flip-task = Отражение разворачивает фигуру задом наперёд. Отразите обе под их проёмы: { $keys }.
lesson-flip-praise = Отлично. С поворотом и отражением фигура подойдёт почти к любому проёму.
lesson-late = В последний миг
lesson-late-task = Каждый проём прикрыт плиткой. Сначала пролетите мимо неё и лишь потом опускайтесь: { $keys }.
lesson-late-praise = Отлично. Фигурой можно управлять до самой остановки.
lesson-speed = Скорость — это очки
lesson-speed-task = Очки за плитку равны скорости её посадки. Наберите 60: удерживайте { $keys }.
lesson-speed-praise = Отлично. Сначала цельтесь, потом ускоряйтесь: быстрая стена стоит десяти медленных.
lesson-miss = Цена промаха
lesson-miss-task = Один раз дайте фигуре пролететь мимо: { $keys }. Следите за предупреждением.
lesson-miss-praise = Штраф за промах — скорость фигуры, умноженная на число её плиток.
lesson-lose = Как всё кончается
lesson-lose-task = Один раз ничего не нажимайте. Смотрите, как плитки копятся там, откуда стартуют фигуры.
lesson-lose-praise = Так и проигрывают: плитки с крестиками перекрыли старт. Держите кучу посередине.
lesson-win = Ваш черёд
lesson-win-task = Теперь с настоящими фигурами. Постройте вместе три стены.
lesson-win-praise = Три стены! Вы готовы. Пора играть.
walris-share = { $walls ->
    [one] { $walls } стена
    [few] { $walls } стены
   *[many] { $walls } стен
}  ·  { $misses ->
    [one] { $misses } промах
    [few] { $misses } промаха
   *[many] { $misses } промахов
}  ·  скор. { $speed }
walris-mode-and-speed = { $mode }, скорость { $speed }
starting-speed = Начальная скорость: { $speed }
action-dash = рывок
legend-move = сдвиг
hud-best = РЕКОРД
hud-time = ВРЕМЯ
hud-time-left = ОСТАЛОСЬ
highlight-perfect = ИДЕАЛЬНО!
highlight-new-best = НОВЫЙ РЕКОРД!
highlight-walls = { $walls ->
    [2] ДВОЙНАЯ!
    [3] ТРОЙНАЯ!
    [one] { $walls } СТЕНА!
    [few] { $walls } СТЕНЫ!
   *[many] { $walls } СТЕН!
}
sign-shape = Полоска спереди отсчитывает время до шага. След показывает скорость.
sign-ghost = Здесь фигура остановится, если ничего не нажимать.
sign-tiles = Плитки окрашены в цвет своего игрока. Чем ярче, тем больше очков.
sign-speed = Скорость фигуры, от 1 до 10. Столько очков даст каждая её плитка.
sign-dots = Последние проёмы в столбце. Закройте их, и будет стена.
sign-meter = Под каждым столбцом: насколько он заполнен.
sign-next = Следующая фигура. Она ЖДЁТ, пока другая фигура слишком близко.
sign-centre = Центр. Когда стена исчезает, плитки сдвигаются к нему.
sign-miss = Красная дорожка: эта фигура вылетит и отнимет очки.
sign-launch = Красный край: плитки близко к старту фигур.
sign-crosses = Старт, на котором кончилась игра, и помешавшие ему плитки.
sign-hint = С подсказками: куда вашу фигуру поставил бы бот.
bot-pace = Темп
pace-sharing = Командный
pace-relaxed = Спокойный
pace-steady = Ровный
pace-flat-out = Предельный
bot-hints = Подсказки
walris-title = Walris
walris-invitation = Заполните столбец вместе и получите очки.
walris-term-wall = Стена
walris-term-wall-meaning = Полный столбец. Очки за каждую плитку равны скорости её посадки.
walris-term-miss = Промах
walris-term-miss-meaning = Фигура вылетела с поля. Штраф — её скорость за каждую плитку.
walris-term-game-over-meaning = Когда плитки лежат там, откуда должна стартовать фигура.
walris-time-is-up = Время вышло
walris-blocked = { $side ->
    [left] Плитки перекрыли старт слева.
   *[right] Плитки перекрыли старт справа.
}
button-tutorial = Обучение
button-demo = Демо
mode-marathon = Марафон
mode-three-minutes = Три минуты
mode-classic = Классика
mode-marathon-meaning = Быстрее каждые пять стен.
mode-three-minutes-meaning = Успейте набрать как можно больше.
mode-classic-meaning = Темп задаёте вы.
action-accelerate = ускорить
action-up = вверх
action-down = вниз
action-rotate = поворот
action-flip = отразить
action-launch-speed = скорость старта
action-demo = демо
preset-default = Обычная
preset-arrows = Стрелки
preset-numeric-pad = Numpad
preset-azerty = AZERTY
hud-launch-warning = Плитки у старта!
hud-bot = БОТ
legend-new-game = новая игра
legend-back-to-game = назад в игру
legend-other-shape = другая фигура
hud-demo = ДЕМО
hud-score = СЧЁТ
hud-walls = СТЕНЫ
hud-launch-speed = СКОР. СТАРТА
hud-speed = СКОРОСТЬ
hud-waiting = ЖДЁТ
hud-next = ДАЛЕЕ
hud-will-miss = { $side ->
    [left] Левая летит мимо: –{ $cost }
   *[right] Правая летит мимо: –{ $cost }
}

## The panels around every game

top-ten = Топ-10
button-close = Закрыть
game-over = Конец игры
action-pause = пауза
action-help = помощь
action-restart = заново
notice-default-keys = Взяты клавиши по умолчанию. settings.ron: { $reason }
score-lost = этот результат не сохранён: { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = Режим соло: любой набор клавиш ведёт яркую фигуру, а { $key } переключает фигуры.
button-save = Сохранить
your-name = Ваше имя
button-skip = Пропустить
controls-keys = Клавиши
controls-pads = Геймпады
controls-handling = Отклик
press-new-key = { $side ->
    [left] Нажмите новую клавишу для «{ $action }» слева. Esc — отмена.
    [right] Нажмите новую клавишу для «{ $action }» справа. Esc — отмена.
   *[both] Нажмите новую клавишу для «{ $action }». Esc — отмена.
}
press-new-button = { $side ->
    [left] Нажмите новую кнопку для «{ $action }» слева. Esc — отмена.
    [right] Нажмите новую кнопку для «{ $action }» справа. Esc — отмена.
   *[both] Нажмите новую кнопку для «{ $action }». Esc — отмена.
}
controls-keys-advice = Зажмите несколько клавиш сразу. Если какая-то не горит, клавиатура её теряет.
controls-pads-advice = Нажмите любую кнопку, чтобы занять сторону. Стик работает как крестовина.
controls-focus-advice = В режиме соло один набор клавиш ведёт любую из фигур. Tab или LB переключает их.
controls-handling-advice = Эти настройки общие для всех игр.
controls-presets = Схемы
controls-held-now = Нажаты
seat-keyboard = { $side ->
    [left] Слева: клавиатура
   *[right] Справа: клавиатура
}
seat-pad = { $side ->
    [left] Слева: геймпад
   *[right] Справа: геймпад
}
seat-unplugged = { $side ->
    [left] Слева: отключён
   *[right] Справа: отключён
}
seat-leave = выйти
button-swap-sides = Смена сторон
button-reset-buttons = Сбросить кнопки
repeat-delay = Задержка автоповтора клавиши
repeat-interval = Интервал автоповтора
milliseconds = { $ms } мс
steering-own-keys = У каждого свои клавиши
steering-focus-mode = Режим соло
steering = Управление
choice-off = Выкл
choice-on = Вкл
rumble = Вибрация
notice-not-saved = Не сохранено. { $file }: { $reason }
notice-no-saved-game = Нечего продолжать. { $file }: { $reason }
notice-no-replay = Повтора нет. { $file }: { $reason }
notice-scores-left-out = Часть результатов пропущена. { $file }: { $reason }
notice-default-settings = Взяты значения по умолчанию. { $file }: { $reason }
both-heading = Общие
seat-person = Человек
seat-bot = Бот
bot-remark = У игр с ботом свои топ-10.
loading-title = Загрузка
percent = { $percent }%
button-cancel = Отмена
top-ten-best = Лучшие
top-ten-recent = Недавние
players-people = Люди
players-with-bot = С ботом
players-bots = Боты
top-ten-new = новый
button-watch = Смотреть
option-sound = Звук
option-music = Музыка
option-mute = Без звука
option-colour-blind = Дальтонизм
option-speed-digits = Цифры скорости
option-reduced-motion = Мин. анимации
option-full-screen = Полный экран
key-cannot-be-bound = Эту клавишу нельзя назначить.
demo-paused = Демо на паузе
button-resume = Продолжить
demo-over = Конец демо
button-back-to-game = Назад в игру
button-new-game = Новая игра
button-play = Играть
button-play-replay = Пуск
button-continue = Продолжить
taken-over-remark = Из повтора: без топ-10.
button-restart = Заново
paused-title = Пауза
button-claim-score = Записать { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
help-title = Помощь
bot-title = Бот
options-title = Параметры
controls-title = Управление
button-save-again = Пересохранить
button-take-over = Играть с этого места
replay-title = Повтор
replay-position = { $position } из { $length }
button-pause = Пауза
button-to-start = Начало
button-jump-back = –{ $seconds } с
button-step = Шаг
button-jump-ahead = +{ $seconds } с
replay-speed-name = Скорость повтора
replay-speed = { $factor }×
button-end-game = Закончить
end-game-title = Закончить эту игру?
end-game-remark = Очки будут засчитаны.
button-keep-game = Пока нет
button-confirm-end = Да
button-play-together = Играть вдвоём
button-play-with-bot = Играть с ботом
front-door-starts = Нажмите { $key }, чтобы начать
front-door-starts-this = Нажмите { $key }: { $game }
newcomer-hint = впервые?
modes-title = Режимы
settings-title = Настройки
players-title = Игроки
players-pad-advice = Нажмите кнопку геймпада, чтобы войти
device-keyboard = Клавиатура
device-pad = Геймпад
device-touch = Сенсор
gesture-tap = Касание
gesture-drag-up = Вести вверх
gesture-drag-down = Вести вниз
gesture-drag-left = Вести влево
gesture-drag-right = Вести вправо
gesture-flick-inward = Свайп к центру
gesture-pull-down = Тянуть вниз
gesture-button = Кнопка «{ $action }»
seat-change = сменить
button-start = Начать
button-again = Ещё раз
button-menu = Меню
button-skip-score = Не сохранять
button-keep-score = Сохранить
results-points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
rank-best = № 1: новый рекорд!
rank-place = № { $place } в топ-10
plot-turn = ход { $turn }
share-built = вклад { $percent }%
rank-none = Не в топ-10
rank-below-zero = Меньше нуля
rank-no-points = Нет очков
share-pieces = { $pieces ->
    [one] { $pieces } деталь
    [few] { $pieces } детали
   *[many] { $pieces } деталей
}
side-name = { $side ->
    [left] Игрок слева: введите имя
   *[right] Игрок справа: введите имя
}
key-done = ОК
help-keys = Клавиши
help-signs = Легенда
option-window = В окне
option-plain-effects = Простые эффекты

## Keys and pads

binding-taken = { $side ->
    [left] { $key } — это уже «{ $action }» слева.
    [right] { $key } — это уже «{ $action }» справа.
   *[both] { $key } — это уже «{ $action }».
}
binding-taken-by-focus = { $key } уже переключает фигуры.
key-tab = Tab
key-grave = Тильда
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Пробел
key-enter = Enter
key-backspace = Backspace
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-erase = Стереть
key-page-up = Pg Up
key-page-down = Pg Down
key-left-shift = Л Shift
key-right-shift = П Shift
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] Левый геймпад отключён.
   *[right] Правый геймпад отключён.
}
pad-seated = { $side ->
    [left] Геймпад управляет левой стороной.
   *[right] Геймпад управляет правой стороной.
}
saved-key-unknown = { $id }: нет такой клавиши, как «{ $word }»
saved-key-twice = у { $first } и { $second } одна и та же клавиша
setting-out-of-range = найдено { $found }; нужно от { $least } до { $most }

## Widgets

side-heading = { $side ->
    [left] Слева
   *[right] Справа
}
switch-on = вкл
switch-off = выкл
button-quit = Выход

## Cooperate

cooperate-topped-out = { $side ->
    [left] Слева завал
   *[right] Справа завал
}
cooperate-rescue = { $rows ->
    [one] Уберите { $rows } ряд с меткой.
    [few] Уберите { $rows } ряда с меткой.
   *[many] Уберите { $rows } рядов с меткой.
}
cooperate-no-rescue = Спасение невозможно.
cooperate-no-rescue-advice = Играйте дальше или прервите: { $key }.
cooperate-rescue-possible = Напарник может вас спасти.
cooperate-option-top-out-meaning = Завал у одного — конец игры для обоих.
cooperate-sign-ghost = Сюда упадёт деталь.
cooperate-sign-half = Полная половина светится, а точки показывают, что заполнить напарнику.
cooperate-sign-next = Следующие детали и деталь в запасе. У каждого вида свой значок.
cooperate-sign-crosses = Заполните эти клетки, чтобы спасти напарника из завала.
cooperate-level-reached = Уровень { $level }
cooperate-rescued = Спасение!
cooperate-together = Вместе!  { $points }
hud-hold = ЗАПАС
cooperate-title = Cooperate
cooperate-pitch = Ряд исчезает, когда заполнены обе его половины.
cooperate-term-row = Ряд
cooperate-term-row-meaning = Исчезает, когда полны обе половины. До тех пор полная половина светится.
cooperate-term-together = Вместе
cooperate-term-together-meaning = Закончите обе половины ряда в пределах секунды и получите бонус.
cooperate-term-top-out = Завал
cooperate-term-top-out-meaning = Для вашей детали нет места. Напарник может спасти вас, убрав ряд.
cooperate-summary = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
} за { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
   *[many] { $rows } рядов
}.
action-move-left = влево
action-move-right = вправо
action-soft-drop = опустить
action-hard-drop = сбросить
action-turn-left = повор. влево
action-turn-right = повор. вправо
action-hold = запас
cooperate-option-top-out = Без спасения
hud-level = УРОВЕНЬ
hud-rows = РЯДЫ
cooperate-next-level = Ещё { $rows } до уровня { $level }
cooperate-combo = Комбо × { $combo }

## DreamKatz

spell-freeze = Мороз
spell-new-block = Новый блок
spell-move-up = Подъём
spell-shorten-block = Укорочение
spell-lengthen-block = Удлинение
spell-cut-line = Срез линии
spell-cut-upper-half = Срез верха
spell-vertical-compress = Сжатие вниз
spell-horizontal-compress = Сжатие влево
spell-freeze-meaning = { $name } останавливает всё до повторного нажатия.
spell-new-block-meaning = { $name } меняет блок на следующий.
spell-move-up-meaning = { $name } сдвигает блок на ряд вверх.
spell-shorten-block-meaning = { $name } отнимает у бруска клетку.
spell-lengthen-block-meaning = { $name } добавляет бруску клетку.
spell-cut-line-meaning = { $name } убирает нижнюю линию и даёт за неё очки.
spell-cut-upper-half-meaning = { $name } уничтожает кучу в верхней половине.
spell-vertical-compress-meaning = { $name } утрамбовывает кучу.
spell-horizontal-compress-meaning = { $name } прижимает кучу к левому краю.
dreamkatz-sign-ghost = Сюда упадёт блок.
dreamkatz-sign-top-row = Верхний ряд. Если куча дорастёт до него, игра окончена.
dreamkatz-arcade = Аркада
dreamkatz-arcade-meaning = Все три дополнения, больше маны и свой топ-10.
dreamkatz-option-rising-rate-meaning = Чем больше линий, тем быстрее падают блоки.
dreamkatz-option-shapes-meaning = Не все блоки — бруски.
dreamkatz-option-rotation-meaning = Блоки можно поворачивать.
dreamkatz-share = { $blocks ->
    [one] { $blocks } блок
    [few] { $blocks } блока
   *[many] { $blocks } блоков
}  ·  { $spells ->
    [one] { $spells } заклинание
    [few] { $spells } заклинания
   *[many] { $spells } заклинаний
}
dreamkatz-faster = Быстрее
spell-thaws = Ещё раз — разморозить
spell-ready = { $cost } маны  ·  готово
spell-frozen = { $cost } маны  ·  мороз
spell-invalid = { $cost } маны  ·  нельзя
spell-cost = { $cost } маны
dreamkatz-title = DreamKatz
dreamkatz-pitch = Убирайте линии и тратьте ману на заклинания.
dreamkatz-term-line = Линия
dreamkatz-term-line-meaning = Полная линия исчезает и даёт 100 очков и 10 маны (в Аркаде 25).
dreamkatz-term-spell = Заклинание
dreamkatz-term-spell-meaning = Тратит ману. Если применить его нельзя, мана остаётся у вас.
dreamkatz-term-game-over-meaning = Когда куча касается верхней линии.
dreamkatz-summary = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
} за { $lines ->
    [one] { $lines } линию
    [few] { $lines } линии
   *[many] { $lines } линий
}.
action-fall-fast = опустить
dreamkatz-option-rising-rate = Рост темпа
dreamkatz-option-shapes = Формы
dreamkatz-option-rotation = Повороты
hud-lines = ЛИНИИ
hud-mana = МАНА
hud-faster-in = ДО РАЗГОНА

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = Разбивайте яйца и ловите монстров, ход за ходом.
wrung-window-save-and-stop = Сохранить и выйти
wrung-window-leaving-saves = При выходе игра сохраняется.
wrung-window-instructions-button = Правила
wrung-window-dig = рыть
wrung-window-fill = зарыть
wrung-window-wait = ждать
wrung-window-wait-long = ждать долго
wrung-window-run = бег
wrung-window-eaten = Вас съели в раунде { $round }.
wrung-window-menu = меню
wrung-window-back = назад
wrung-window-arrows = Стрелки
wrung-window-move = идти
wrung-window-instructions = правила
wrung-window-go-on = дальше
wrung-window-next-page = листать
wrung-window-close = закрыть
wrung-window-resume = продолжить
wrung-window-older-save = старая игра
wrung-window-play-on = играть
wrung-window-retry = ещё раз
wrung-window-quit-unsaved = выйти без записи

## The program

walris-pitch = Фигуры летят с двух сторон. Стройте стены вместе.
files-location = Ваши файлы лежат в { $folder }
screen-saver-reason = Идёт игра
menu-title = Игры
menu-best = Рекорд: { $score }
menu-best-with-bot = С ботом: { $score }
menu-no-score = Рекорда пока нет
menu-remark = При выходе игра сохраняется, и её можно продолжить.
button-back = Назад
button-save-as-demo = Сохранить демо
notice-demo-saved = Сохранено как demo.txt.
bad-files-title = { $files ->
    [1] Нужно исправить файл
   *[other] Нужно исправить файлы
}
bad-files-more = И ещё { $count }: список в терминале.
bad-files-more-in-browser = И ещё { $count }: список в консоли браузера.
bad-files-remark-in-browser = Ничего не изменено. В разделе настроек «Файлы» их можно заменить или вернуть исходные.
bad-files-remark = Ничего не изменено. Ваши файлы лежат в { $folder }
button-reload = Обновить
button-play-with-default = Играть с исходными
replay-unknown-game = в файле игра «{ $found }»; нужна walris, cooperate или dreamkatz

## Stages

stages-title = Этапы
stages-remark = Победа открывает два следующих этапа.
mode-stage = Этап
world-name = { $world ->
    [1] Руины
    [2] Рыбная бухта
    [3] Странные льды
    [4] Теснины
   *[5] Шторм
}
stars-count = { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
   *[many] { $stars } звёзд
}
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = Освободите всех рыб
goal-walls = { $walls ->
    [1] Постройте стену
    [one] Постройте { $walls } стену
    [few] Постройте { $walls } стены
   *[many] Постройте { $walls } стен
}
goal-score = Наберите { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
feat-no-miss = Без промахов
feat-shapes = { $most ->
    [1] Всего одной фигурой
    [one] Не больше { $most } фигуры
   *[other] Не больше { $most } фигур
}
feat-time = Уложитесь в { $time }
feat-walls-at-once = { $walls ->
    [one] { $walls } стена разом
    [few] { $walls } стены разом
   *[many] { $walls } стен разом
}
feat-catches = { $count ->
    [1] Поймайте фигуру на лету
    [one] { $count } перехват на лету
    [few] { $count } перехвата на лету
   *[many] { $count } перехватов на лету
}
feat-pushes = { $count ->
    [1] Толкните фигуру сдвигом
    [one] { $count } толчок сдвигом
    [few] { $count } толчка сдвигом
   *[many] { $count } толчков сдвигом
}
feat-shared-walls = { $walls ->
    [1] Постройте общую стену
    [one] Постройте { $walls } общую стену
    [few] Постройте { $walls } общие стены
   *[many] Постройте { $walls } общих стен
}
limit-shapes = { $shapes ->
    [one] По { $shapes } фигуре
    [few] По { $shapes } фигуры
   *[many] По { $shapes } фигур
}
limit-time = Время: { $time }
progress-fish = Рыб на свободе: { $reached } из { $needed }.
progress-walls = Стены: { $reached } из { $needed }.
progress-score = Очки: { $reached } из { $needed }.
stage-blocked = { $side ->
    [left] Старт слева перекрыт
   *[right] Старт справа перекрыт
}
stage-out-of-shapes = Фигуры кончились
stage-won = { $name }: победа!
journey-won = Шторм утих. Все пять миров позади!
stage-result = { $time }  ·  { $shapes ->
    [one] { $shapes } фигура
    [few] { $shapes } фигуры
   *[many] { $shapes } фигур
}  ·  { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
stage-earned-earlier = в прошлой попытке
stage-one-star-only = После отмены хода или повтора попытка даёт только первую звезду.
stage-won-by-bots = За обе стороны играл бот, поэтому звёзды не засчитаны.
seat-of-person = { $side ->
    [left] Слева: человек
   *[right] Справа: человек
}
seat-of-bot = { $side ->
    [left] Слева: бот
   *[right] Справа: бот
}
button-map = Карта
button-retry = Заново
button-undo = Отменить
button-solution = Показать решение
own-stages-title = Ваши этапы
own-stages-bad = с ошибкой: { $files }
own-stages-remark-in-browser = Перетащите свой файл .ron на страницу или загрузите его в разделе настроек «Файлы». Как его написать, сказано в главе руководства об этапах.
own-stages-remark = Положите свои файлы .ron в { $folder }. Как их писать, сказано в главе руководства об этапах.
page-of = Стр. { $page } из { $pages }
notice-no-progress = Прежние звёзды и серии не показаны. { $file }: { $reason }
hud-fish = РЫБЫ
hud-win-within = УСПЕТЬ ЗА
hud-misses = ПРОМАХИ
hud-shapes = ФИГУРЫ
hud-at-once = РАЗОМ
hud-catches = ПЕРЕХВАТЫ
hud-pushes = ТОЛЧКИ
hud-shared = ОБЩИЕ
hud-shapes-left = ЕЩЁ { $count }

## Duet

mode-duet = Дуэт
mode-duet-meaning = Марафон с наградой за общие стены.
walris-term-duet-meaning = Общая стена даёт бонус и заполняет шкалу. Полная шкала вас спасёт.
hud-meter = ШКАЛА
hud-rescue-ready = ЕСТЬ СПАСЕНИЕ
highlight-shared = ОБЩАЯ ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] ДВОЙНАЯ ×2
    [3] ТРОЙНАЯ ×3
    [one] { $walls } СТЕНА ×{ $walls }
    [few] { $walls } СТЕНЫ ×{ $walls }
   *[many] { $walls } СТЕН ×{ $walls }
}
highlight-rescue = СПАСЕНЫ!
duet-result = Игра сообща дала { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}: { $shared } за { $walls ->
    [one] { $walls } общую стену
    [few] { $walls } общие стены
   *[many] { $walls } общих стен
}, { $multiples } за несколько стен разом. { $rescues ->
    [0] Без спасений.
    [one] { $rescues } спасение.
    [few] { $rescues } спасения.
   *[many] { $rescues } спасений.
}

## The daily game

daily-button = Игра дня
daily-title = Игра дня, { $date }
daily-remark = { $weekday ->
   *[0] Три минуты Дуэта с четырьмя исходными фигурами.
    [1] Три минуты Дуэта с мелочью.
    [2] Три минуты Дуэта со всеми пятью фигурами из четырёх плиток.
    [3] Три минуты Дуэта с досками.
    [4] Три минуты Дуэта с уголками.
    [5] Три минуты Дуэта с валунами.
    [6] Три минуты Дуэта со всякой всячиной.
}
daily-other-day = Серию продлевает только сегодняшняя игра.
daily-par = Норма: { $par }
daily-par-unknown = Норма: …
daily-streak = { $days ->
    [0] Серии пока нет
    [one] Серия: { $days } день
    [few] Серия: { $days } дня
   *[many] Серия: { $days } дней
}
daily-streak-hint = серия { $days }
daily-par-reached = Норма выполнена!
daily-part-of-par = { $percent }% нормы
daily-not-kept = Не засчитано
hud-par = НОРМА
button-calendar = Календарь
button-watch-best = Лучшая игра
button-copy-result = Копировать
calendar-month = { $month ->
   *[1] Январь { $year }
    [2] Февраль { $year }
    [3] Март { $year }
    [4] Апрель { $year }
    [5] Май { $year }
    [6] Июнь { $year }
    [7] Июль { $year }
    [8] Август { $year }
    [9] Сентябрь { $year }
    [10] Октябрь { $year }
    [11] Ноябрь { $year }
    [12] Декабрь { $year }
}
calendar-weekday = { $weekday ->
   *[0] Пн
    [1] Вт
    [2] Ср
    [3] Чт
    [4] Пт
    [5] Сб
    [6] Вс
}
calendar-played-late = ({ $score })
copy-title = Walris, игра дня { $date }
copy-title-with-bot = Walris, игра дня { $date }, с ботом
copy-score = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}: { $percent }% от нормы { $par }
copy-walls = { $walls ->
    [one] { $walls } стена
    [few] { $walls } стены
   *[many] { $walls } стен
}, общих: { $shared }
notice-copied = Скопировано. Вставьте куда угодно.
notice-not-copied = Не скопировано: { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = Осторожно, проём
stage-1-1-idea = Сдвиньте фигуру вверх или вниз, прямо в проём. Полный столбец — это стена.
stage-1-2 = Упавшие колонны
stage-1-2-idea = Колонны летят лёжа. Поверните свою, чтобы поставить её, и найдите для неё проём.
stage-1-3 = Последняя балка
stage-1-3-idea = Одна длинная балка достроит всю башню разом, если прилетит последней.
stage-1-4 = Зазеркалье
stage-1-4-idea = Каждый крюк смотрит не туда. Отразите его, и он достроит сразу две стены.
stage-1-5 = С разбега
stage-1-5-idea = Очки за плитку равны скорости её посадки. Сначала прицельтесь, потом ускоряйтесь.
stage-1-6 = Два тоннеля
stage-1-6-idea = Каждый тоннель открыт лишь одному из вас. Стена не исчезнет, пока каждый не заполнит свою часть.
stage-1-7 = Рукопожатие
stage-1-7-idea = Сесть можно только друг на друга. Состыкуйте свои фигуры на лету.
stage-1-8 = Хижина рыбака
stage-1-8-idea = Готовых мест для фигур здесь нет. Держите свою сторону хижины ровной и не замуровывайте проёмы.
stage-2-1 = Две рыбки
stage-2-1-idea = Рыба свободна, когда её столбец становится стеной. Пробивайтесь со своей стороны.
stage-2-2 = Через окно
stage-2-2-idea = Ваши первые проёмы — в дальней стене. Закрывайте своё окно, только когда оно уже не нужно.
stage-2-3 = Заслон
stage-2-3-idea = Квадрат пролетел бы насквозь. Закройте для напарника дальний конец одного тоннеля и заполните другой.
stage-2-4 = Под карнизом
stage-2-4-idea = Карниз скрывает половину проёма. Пролетите мимо и заведите фигуру за него. Здесь лучше не спешить.
stage-2-5 = Место встречи
stage-2-5-idea = Сцепите фигуры прямо под рыбой. Чтобы встретиться на стороне напарника, летите быстрее него.
stage-2-6 = Отпусти и забудь
stage-2-6-idea = Снежинки никуда не подходят. Выпускайте их по одной, а выход для них закройте последним.
stage-2-7 = Открытая вода
stage-2-7-idea = Льда нет, строить можно только на рыбах. Цепляйте за них фигуры и заполняйте их столбцы.
stage-2-8 = Кит
stage-2-8-idea = Он проглотил целый косяк. Один из вас начинает с хвоста, другой — с головы.
stage-3-1 = Застёжка
stage-3-1-idea = Одна плитка закрывает проём, другая начинает новый столбец. Проще, если у всех один наклон.
stage-3-2 = Кирпич и раствор
stage-3-2-idea = Кирпичи всегда оставляют щель. Раствор заполнит её сзади, если его остановит следующий слой кладки.
stage-3-3 = Отмычки
stage-3-3-idea = Подберите зубцы к замку. Если ключ вверх ногами, одним отражением не обойтись.
stage-3-4 = Две половинки
stage-3-4-idea = Ваша фигура и фигура напарника образуют квадрат. Соберите его на лету, под полкой.
stage-3-5 = Бублики
stage-3-5-idea = До дырки от бублика не добраться. Укладывайте бублики ровно и смотрите, что от них останется.
stage-3-6 = Подковы
stage-3-6-idea = Каждая рыба — колышек. Поверните к ней подкову открытой стороной и набросьте.
stage-3-7 = Алмаз в оправе
stage-3-7-idea = На ровном льду алмаз лежит плохо. Смотрите, что прилетит следом, и заранее стройте оправу.
stage-3-8 = Весь зоопарк
stage-3-8-idea = Все двенадцать фигур из пяти плиток. Ровный край мало кому по нраву: оставляйте ступеньки и выемки для следующих.
stage-4-1 = Скважины
stage-4-1-idea = Положите стержень плашмя и найдите скважину глубиной ровно в его длину.
stage-4-2 = Слалом
stage-4-2-idea = Пройдите и первые, и вторые ворота, а уж потом цельтесь в проём. Спешите только на финишной прямой.
stage-4-3 = Низкий потолок
stage-4-3-idea = Рядов всего три, и почти любая фигура может достроить стену. Оставляйте край, удобный для следующей.
stage-4-4 = Корабль в бутылке
stage-4-4-idea = Пройдите горлышко лёжа, а внутри встаньте. С каждой стеной бутылка всё короче.
stage-4-5 = Разъезд
stage-4-5-idea = Ваши проёмы — в дальней башне. Дорога одна, так что договоритесь, кто куда сворачивает.
stage-4-6 = Две палубы
stage-4-6-idea = Заранее выбирайте верхнюю или нижнюю палубу. Для стены нужны обе, так что стройте их вровень.
stage-4-7 = Колодец
stage-4-7-idea = До верха и до дна далеко, а времени мало. Заполните их, пока есть место.
stage-4-8 = Длинный пролив
stage-4-8-idea = Цепь айсбергов и таймер. Заканчивая один айсберг, присматривайтесь к следующему.
stage-5-1 = Первый порыв
stage-5-1-idea = Теперь фигуры летят быстро, но каждой до проёма одно нажатие. Вверх, вниз, поворот или отражение?
stage-5-2 = Сёрфинг
stage-5-2-idea = Скользите вниз по волне, у самого склона. Если напарник в этот миг достроит стену, волна вас толкнёт.
stage-5-3 = Молния
stage-5-3-idea = Путь далёк, а времени в обрез. Сначала ускорьтесь, рулите по дороге.
stage-5-4 = Глаз бури
stage-5-4-idea = Не трогайте рукава вихря. Проскользните между ними и стройте от середины глаза наружу.
stage-5-5 = Раскат грома
stage-5-5-idea = Сцепите фигуры под тучей на полной скорости. Досчитайте до трёх и ускоряйтесь вместе.
stage-5-6 = Качка
stage-5-6-idea = Целиться некогда, так что считайте. Каждый проём на ряд дальше прошлого, вверх и вниз, как волны.
stage-5-7 = Маяк
stage-5-7-idea = Одному из вас тесно. Другому надо спешить: каждая стена, срезанная с утёса, отодвигает башню от края.
stage-5-8 = Великий шторм
stage-5-8-idea = Пять минут шторма. Гоните в затишье, пока фигуры мелкие, чтобы выиграть время на шквалы неудобных.

## Hosting and joining

online-title = По сети
online-remark = Режимы и этапы Walris для двоих на двух экранах. Учётная запись не нужна.
button-host = Создать
button-join = Войти
button-paste = Вставить
online-host-meaning = Создайте комнату на этом компьютере и отправьте ссылку другу.
online-join-meaning = Выберите игру в этой сети или введите ссылку.
online-host-on-site = Создайте комнату и отправьте ссылку другу.
online-join-on-site = Введите код комнаты друга.
join-code = Код комнаты
join-code-or-link = Код или ссылка
join-searching = Поиск игр в этой сети…
join-found = Выберите игру в этой сети или введите ссылку.
join-named = Игра: { $name }
join-unnamed = Игра поблизости
join-return = Вернуться в прошлую игру
join-bad-code = В коде от 8 до 16 букв и цифр.
join-bad-link = Это не код и не ссылка. Ссылка выглядит так: http://192.168.1.5:8918/r/ABCDE23456.
join-unknown-code = В этой сети нет игры с таким кодом. Попросите у хозяина ссылку целиком.
online-connecting = Подключение…

## A room with no partner

invitation-title = Отправьте эту ссылку другу
invitation-seat-kept = Второе место ждёт вашего прошлого напарника
button-free-seat = Освободить место
reach-unknown = В комнате пока больше никого нет. Войти может любой, кто откроет ссылку.
reach-this-computer = Комната доступна только с этого компьютера.
reach-local-network = Комната доступна всем в этой сети. Для друга вне её перенаправьте TCP-порт { $port } на этот компьютер и укажите в ссылке свой внешний адрес.
reach-by-browser = Другу хватит браузера, даже на телефоне.
reach-by-program = Другу нужна программа для компьютера: в этой копии нет сайта для браузеров.

## The lobby

online-host-name = Хозяин
online-guest-name = Гость
lobby-you = Вы
lobby-ready = Готов
lobby-not-ready = Не готов
button-not-ready = Ещё нет
button-other-mode = Другой режим
lobby-area = Поле { $width } × { $height }, скорость старта { $speed }
lobby-goes-on = Игра продолжится со счёта { $score }, когда вы оба будете готовы.
lobby-next-game = Следующая игра
lobby-host-chooses = Хозяин ещё смотрит результаты.
lobby-delay = Задержка: { $ms } мс
lobby-delay-unknown = Задержка: замер…
lobby-delay-and-watchers = { $delay }, зрителей: { $watchers }

## In play

signal-name = { $signal ->
    [here] Сюда
    [wait] Стоп
   *[go] Вперёд
}
button-save-and-leave = Сохранить и выйти
button-seat-bot = Позвать бота
away-partner = Ждём, когда вернётся { $name }
away-partner-remark = Игра на паузе и продолжится, когда напарник вернётся по той же ссылке. Если позвать бота или выйти, она пойдёт без напарника.
away-relay = Соединение потеряно
away-relay-remark = Игра на паузе и продолжится, когда вернётся связь. Если позвать бота или выйти, она пойдёт без напарника.
away-left = { $name } покидает игру
away-left-remark = Эту сторону может занять бот. А можно сохранить игру на потом.
watching-title = Просмотр
watching-players = Играют { $left } и { $right }.
watching-paused = Сейчас никто не играет.
watching-away = Одного из игроков нет на месте.
online-desync = Две игры разошлись и продолжаются с места, где ещё совпадали. Ваша есть среди недавних повторов.
online-abandoned = Прошлую игру сменила новая.
online-no-replays = Повторы можно посмотреть после игры.

## Why online play cannot go on.

online-failed-title = Игра по сети прервана
online-cannot-listen = Не удаётся принимать соединения на { $address }: { $cause }
online-no-relay = По адресу этого сайта никто не отвечает. Для игры по сети нужен сайт, работающий на walris-relay.
no-randomness = Система не может выдать случайные данные: { $cause }

online-unreachable = Сервер недоступен: { $cause }
online-other-protocol = У сервера протокол версии { $theirs }, а у этой копии Walris — { $ours }. Обновите то, что старее.
online-other-rules = В комнате правила версии { $theirs }, а у этой копии Walris — { $ours }. Обновите то, что старее.
online-no-more-rooms = На сервере нет свободных комнат. Попробуйте позже.
online-room-full = В комнате уже два игрока, и мест для зрителей не осталось.
online-busy = На сервере слишком много посетителей. Попробуйте чуть позже.
online-replaced = Ваше место заняли из другого окна.
online-too-long = Сообщение оказалось слишком длинным для сервера.
online-too-fast = Серверу отправлено слишком много и слишком быстро.
online-too-slow = Соединение не поспевало за игрой.
online-idle = Сервер слишком долго не получал данных.
online-not-understood = Сервер не понял сообщение.
online-not-a-player = Это может сделать только игрок.
online-bad-relay = Сервер прислал что-то непонятное.
online-bad-player = Программа другого игрока прислала что-то непонятное.
online-plays-differently = Игра другого игрока идёт здесь иначе.
online-game-too-long = Игра стала слишком длинной для отправки.

## The page in the settings

files-title = Файлы
button-export = Экспортировать всё
files-export-remark = Результаты, звёзды, сохранения, повторы, этапы и настройки одним файлом.
button-load-file = Загрузить файл
files-load-remark = Экспорт (он объединится с вашими данными), повтор, этап или один из пяти текстовых файлов. Файл можно и перетащить в игру.
files-drop-remark = Перетащите в окно файл для загрузки: экспорт (он объединится с вашими данными), повтор, этап или один из пяти текстовых файлов.
files-text-remark = Скачайте текстовый файл, измените его и загрузите обратно.
button-restore-defaults = Вернуть исходные
files-restore-remark = Возвращает исходные размер, клавиши, фигуры и демо. Результаты остаются.
files-in-browser = Ваши файлы хранит этот браузер. Экспорт — в разделе настроек «Файлы».

## Sharing

button-share = Поделиться
share-title = Поделиться: { $name }
button-copy-link = Копировать
button-save-file = Сохранить в файл
share-link-remark = Всё хранится в самой ссылке и никуда не загружается.
share-too-long = Слишком много для ссылки: она вмещает { $most ->
    [one] { $most } символ
    [few] { $most } символа
   *[many] { $most } символов
}. Отправьте файл.

## What happened

notice-imported = { $files ->
    [0] Импорт завершён. Всё это здесь уже было.
    [one] Импорт завершён. Изменён { $files } файл.
    [few] Импорт завершён. Изменено { $files } файла.
   *[many] Импорт завершён. Изменено { $files } файлов.
}
exported = { $files ->
    [one] Экспортирован { $files } файл.
    [few] Экспортировано { $files } файла.
   *[many] Экспортировано { $files } файлов.
}
notice-loaded = Загружено: { $file }.
notice-defaults-restored = Исходные настройки восстановлены.
notice-file-saved = Сохранено как { $path }
notice-left-out = Пропущен файл { $file }: { $reason }
notice-replay-plays-differently = Этот повтор кончается не так, как в нём указано. Возможно, его изменили.
notice-storage-forbidden = Браузер не даёт здесь ничего хранить, и всё пропадёт вместе с вкладкой. Экспорт — в разделе настроек «Файлы».
refused-title = Это нельзя загрузить
refused-remark = Ничего не изменено.

## Reasons, which follow a file's name

link = Ссылка
link-too-long = длиннее { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}
link-unknown = не содержит ничего, что знакомо этой версии
link-damaged = повреждена. Возможно, её обрезали при отправке
link-holds-other-file = может содержать только повтор или этап
file-of-unknown-kind = это не экспорт, не повтор и не этап, а его имени нет среди { $names }
backup-unknown-file = содержит «{ $name }», а это не файл игры
backup-bad-file = содержит неверный файл { $name }: { $reason }
backup-too-many-files = файлов в нём: { $found }; нужно не больше { $most }
browser-storage-full = хранилище браузера заполнено

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = строка { $line }: { $message }
problem-more-follow = есть и другие ошибки; чтобы увидеть их, нужно исправить первые { $count }
problem-text-too-long = текст слишком длинный; нужно не больше { $kilobytes } КБ
problem-not-a-number = найдено «{ $found }»; нужно целое число
problem-thousands = «{ $found }» может быть одним числом или двумя; нужно без разделителя тысяч и без нуля в начале
problem-brackets-too-deep = скобки вложены слишком глубоко; нужно не больше { $most ->
    [one] { $most } уровня
   *[other] { $most } уровней
}
problem-brackets-half-pair = в скобках половина пары; нужно по два числа в паре

## config.txt

config-count = чисел: { $count }; нужно пять: такт в мс, ширина, высота, размер плитки в пикселях, скорость старта
config-out-of-range = { $setting ->
    [tick] такт в мс
    [width] ширина
    [height] высота
    [tile-size] размер плитки в пикселях
   *[launch-speed] скорость старта
} — { $value }; нужно от { $least } до { $most }
config-wrong-label = «{ $found }» подписано как { $label ->
    [tick] такт в мс
    [width] ширина
    [height] высота
    [tile-size] размер плитки в пикселях
   *[launch-speed] скорость старта
}, но решает порядок; здесь { $setting ->
    [tick] нужен такт в мс
    [width] нужна ширина
    [height] нужна высота
    [tile-size] нужен размер плитки в пикселях
   *[launch-speed] нужна скорость старта
}

## keys.txt

keys-unknown = найдено «{ $found }»; нужен один символ или название вроде Space или Up
keys-too-many = клавиш: { $count }, после клавиши демо есть лишние; нужно 15
keys-too-few = клавиш: { $count }, нет клавиши для функции «{ $function ->
    [left-up] слева: вверх
    [left-down] слева: вниз
    [left-rotate] слева: поворот
    [left-flip] слева: отразить
    [left-accelerate] слева: ускорить
    [right-up] справа: вверх
    [right-down] справа: вниз
    [right-rotate] справа: поворот
    [right-flip] справа: отразить
    [right-accelerate] справа: ускорить
    [launch-speed] скорость старта
    [pause] пауза
    [help] помощь
    [restart] заново
   *[demo] демо
}»; нужно 15
keys-conflict = клавиша «{ $key }» назначена и на «{ $first ->
    [left-up] слева: вверх
    [left-down] слева: вниз
    [left-rotate] слева: поворот
    [left-flip] слева: отразить
    [left-accelerate] слева: ускорить
    [right-up] справа: вверх
    [right-down] справа: вниз
    [right-rotate] справа: поворот
    [right-flip] справа: отразить
    [right-accelerate] справа: ускорить
    [launch-speed] скорость старта
    [pause] пауза
    [help] помощь
    [restart] заново
   *[demo] демо
}», и на «{ $second ->
    [left-up] слева: вверх
    [left-down] слева: вниз
    [left-rotate] слева: поворот
    [left-flip] слева: отразить
    [left-accelerate] слева: ускорить
    [right-up] справа: вверх
    [right-down] справа: вниз
    [right-rotate] справа: поворот
    [right-flip] справа: отразить
    [right-accelerate] справа: ускорить
    [launch-speed] скорость старта
    [pause] пауза
    [help] помощь
    [restart] заново
   *[demo] демо
}»; нужно пятнадцать разных клавиш

## shapes.txt

shapes-pattern-count = шаблонов: { $count }; нужно от 1 до { $most }
shapes-odd-count = чисел: { $count }; нужны x и y для каждой плитки
shapes-several-in-a-line = в скобках несколько шаблонов; нужно по одному шаблону в строке
shapes-tile-count = плиток в шаблоне: { $count }; нужно от 1 до { $most }
shapes-tile-repeated = плитка { $x } { $y } указана дважды; нужны разные плитки
shapes-tile-loose = плитка { $x } { $y } стоит отдельно; плитки должны касаться стороной или углом
shapes-too-tall = высота шаблона — { $height }; нужно не больше { $most }, высоты поля
shapes-too-wide = ширина шаблона — { $width }; нужно не больше { $most }, половины ширины поля

## demo.txt and other scripts

script-half-pair = есть только половина пары; нужен интервал, затем функция
script-half-last-pair = есть только половина последней пары; нужен интервал, затем функция
script-bad-gap = интервал — «{ $found }»; нужно не меньше 1 такта
script-bad-function = функция — «{ $found }»; нужно от 0 до 14
script-bad-seed = зерно — «{ $found }»; нужно от 0 до { $most }
script-second-seed = «{ $found }» — второе зерно; нужно только одно
script-seed-in-title = зерно указано в заголовке; нужна строка вида # seed: 7

## scores.txt

scores-no-score = найдено «{ $found }»; нужны счёт, табуляция и имя
scores-two-numbers = в «{ $found }» счётом может быть любое из нескольких чисел; нужны счёт, табуляция и имя

## A drawing of a game's first tiles

board-bad-cell = найдено «{ $found }»; нужна точка, цифра от 1 до 9 или A
board-row-length = клеток в ряду: { $count }; нужно { $width }
board-row-count = рядов: { $count }; нужно { $height }

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = файл больше { $kilobytes } КБ; нужен один этап
stage-no-opening = файл начинается не как этап; нужна скобка ( и затем его поля
stage-unclosed = файл кончается слишком рано; нужна закрывающая скобка или кавычка
stage-too-deep = слишком много вложенных скобок; нужно лишь несколько
stage-unknown-field = нет поля «{ $found }»; нужно одно из: { $fields }
stage-missing-field = не хватает поля; нужно «{ $field }» и его значение
stage-repeated-field = «{ $field }» указано дважды; каждое поле нужно один раз
stage-found = найдено { $found }; { $expected }
stage-line-ends = строка кончается слишком рано; { $expected }
stage-expected-comma = перед этим нужна запятая, закрывающая скобка или кавычка
stage-expected-colon = нужно двоеточие
stage-expected-letter = нужна одна буква в одинарных кавычках, например 'I'
stage-expected-field = нужно имя поля, например speed
stage-expected-end = после закрывающей скобки этапа ничего быть не должно
stage-expected-value = нужно число, слово, текст в прямых кавычках или список в скобках
stage-expected-version = нужна версия { $newest }. Для более новой обновите Walris
stage-expected-text = нужен простой текст в кавычках, символов — от { $least } до { $most }
stage-expected-speed = нужна скорость от 1 до 10
stage-expected-goal = нужно FreeFish, Walls(N) или Score(N), где N от 1 до 1000000
stage-expected-limit = нужно None, Shapes(N) или Seconds(N), где N от 1 до 1000000
stage-expected-two-feats = нужны два испытания в круглых скобках, например (NoMiss, Seconds(60))
stage-expected-feat = нужно NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) или SharedWalls(N), где N от 1 до 1000000
stage-expected-solution = нужен список нажатий, например [(50, 0), (20, 5)]
stage-expected-press = нужна пара (такты, функция): не меньше 1 такта и функция от 0 до 12
stage-expected-rows = нужен список рядов в квадратных скобках
stage-expected-row = нужен ряд в кавычках
stage-expected-patterns = нужны буквы и их ряды, например { "{" } 'I': ["#", "#"] { "}" }
stage-expected-deal = нужны буквы одного или нескольких шаблонов в кавычках
stage-solution-too-long = решение слишком длинное; нужно не больше { $most ->
    [one] { $most } такта
   *[other] { $most } тактов
}
stage-bad-tile = найдено «{ $found }»; нужна точка, цифра от 1 до 9, A или F (рыба)
stage-bad-pattern-cell = найдено «{ $found }»; нужна точка или #
stage-bad-letter = шаблон назван «{ $found }»; нужен символ A–Z, a–z или 0–9, не занятый другим шаблоном
stage-unknown-letter = нет шаблона «{ $found }»; нужен один из «{ $letters }»
stage-no-fish = цель — FreeFish, но ни в одной плитке нет рыбы; среди плиток нужна F

## The daily game

daily-bad-date = нужна дата с 1970 по 9999 год, например 2026-12-31

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = раздача пуста; нужен хотя бы один номер шаблона
setup-no-such-pattern = в раздаче указан шаблон { $number }; нужно от 0 до { $last }
setup-first-tiles-size = начальные плитки не совпадают с полем по размеру; нужно { $width } × { $height }
setup-unknown-mode = такого режима нет; нужно { $ids }

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = такого файла нет
file-unreadable = не удаётся прочитать: { $cause }
file-unwritable = не удаётся записать: { $cause }
file-unremovable = не удаётся удалить: { $cause }
file-unreadable-folder = это папка или устройство; нужен текстовый файл
file-unwritable-folder = не удаётся записать: это папка или устройство
culprit-held = не удаётся записать: другая программа удерживает { $culprit }
culprit-not-a-file = не удаётся записать: { $culprit } — папка или устройство
culprit-failed = не удаётся записать: { $cause } ({ $culprit })
cause-permission-denied = нет доступа
cause-storage-full = на диске нет места
cause-read-only = файловая система только для чтения
cause-not-found = нет такого файла или папки
cause-connection-refused = в соединении отказано
cause-timed-out = время ожидания истекло
cause-no-route = нет маршрута до узла
cause-unknown-host = имя узла не найдено
cause-address-in-use = адрес уже занят
file-too-big = файл слишком большой; нужно не больше { $megabytes } МБ
file-not-text = это не простой текст; нужен UTF-8
file-set-aside = отложен под именем { $name }, так как повреждён: { $reason }
file-newer-format = формат версии { $found }, из более нового выпуска Walris; нужна версия не выше { $newest }
file-stops-short = строка { $line }: файл обрывается; нужно продолжение
file-has-no-version = строка { $line }: не указана версия; нужен файл, сохранённый игрой
file-syntax = строка { $line }: { $detail }
area-too-small = поле слишком мало для встроенных шаблонов; нужно поле побольше или файл shapes.txt
save-plays-differently = при воспроизведении получается не та игра, что записана
save-is-finished = эта игра уже окончена; нужна незаконченная
save-no-free-slot = не удаётся записать: все места для сохранений ({ $slots }) заняты
setting-unknown = строка { $line }: { $name } пропущено, такой настройки нет
setting-repeated = строка { $line }: { $name } пропущено, эта настройка уже задана
setting-bad = строка { $line }: { $name } пропущено: { $detail }
settings-more-ignored =
    { $count ->
        [one] пропущено ещё { $count } значение
        [few] пропущено ещё { $count } значения
       *[many] пропущено ещё { $count } значений
    }
replay-other-game = в файле игра «{ $found }»; нужна «{ $expected }»
replay-newer-rules = правила версии { $found }, из более нового выпуска Walris; нужна версия не выше { $newest }
replay-too-long = тактов: { $found }; нужно не больше { $most }
replay-bad-tick = tick_us равно { $found }; нужно от 1000 до 100000
replay-bad-function = одна из функций — { $found }; нужно от 0 до 12
replay-bad-stage = в этапе ошибка: { $reason }
replay-other-setup = режим, настройки или фигуры не соответствуют этапу или дате
stages-too-many = этапов: { $found }; читаются только первые { $most }
progress-bad-date = один из дней — «{ $found }»; нужна дата вида 2026-12-26
replay-bad-input = одна из команд — { $found }; нужно от 0 до { $last }
replay-unnumbered-input = у одной из команд нет номера

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = Вас съели. Нажмите Enter.
wrung-news-cleared = Раунд { $round } пройден! Нажмите Enter.
wrung-news-no-autosave = Сбой автосохранения. Сохранить: s.
wrung-news-metamorphs = Новое: монстры меняют силу
wrung-news-rock = Новое: камень (#) не прорыть
wrung-news-ripe-eggs = Новое: из яиц (*) лезут монстры
wrung-news-leapers = Новое: ЗАГЛАВНЫЕ прыгают через яму

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = Монстр рядом. Идите шаг за шагом.
wrung-stop-turn-limit = Остановка после { $turns ->
    [one] { $turns } хода
   *[other] { $turns } ходов
}.
wrung-stop-hole = На пути яма.
wrung-stop-wall = Здесь платформа кончается.
wrung-stop-climbing = Бегать можно только по платформе.
wrung-stop-monster-fell = Монстр падает.
wrung-stop-monster-survived = Монстр пережил падение.
wrung-stop-monster-died = Монстр погиб.
wrung-stop-monster-arrived = Монстр добрался до вашей платформы.
wrung-stop-monster-morphed = Сила монстра изменилась.
wrung-stop-egg-counts-down = Из яйца вот-вот вылупится монстр.
wrung-stop-egg-hatched = Из яйца вылупился монстр.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = стрелки
wrung-hint-move = идти
wrung-hint-dig = рыть
wrung-hint-fill = зарыть
wrung-hint-wait = ждать
wrung-hint-long-wait = дольше
wrung-hint-run = бег
wrung-hint-save = сохр.
wrung-hint-help = помощь

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = Счёт
wrung-label-round = Раунд
wrung-label-level = Уровень
wrung-label-eggs = Яйца
wrung-label-monsters = Монстры
wrung-label-score-short = С
wrung-label-round-short = Р
wrung-label-level-short = У
wrung-label-eggs-short = Я
wrung-label-monsters-short = М

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = Влево
wrung-action-play = играть
wrung-action-instructions = правила
wrung-action-leave = выйти
wrung-action-resume = продолжить
wrung-action-new-game = заново
wrung-action-back = назад
wrung-action-next = далее
wrung-action-close = закрыть
wrung-action-play-on = играть
wrung-action-retry = ещё раз
wrung-action-quit-unsaved = бросить

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = Разбивайте яйца и ловите монстров.
wrung-prompt-label = Ваше имя:
wrung-prompt-hint = Чтобы продолжить, введите прежнее имя.
wrung-prompt-offer =
    Есть прерванная игра: { $name }, раунд { $round }, счёт { $score }. Enter — продолжить её.
wrung-prompt-offer-many = Чтобы продолжить прерванную игру, введите имя игрока: { $names }.
wrung-prompt-name-in-use = { $name } играет в другой копии программы. Закройте её или выберите другое имя.
wrung-prompt-name-empty = Ещё раз: в имени нужен хотя бы один символ.
wrung-prompt-name-too-long = Ещё раз: имя не может быть длиннее { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}.
wrung-prompt-name-dash = Ещё раз: имя не может начинаться с дефиса.
wrung-prompt-save-unusable = Выберите другое имя или уберите файл { $file }: { $reason }.
wrung-taken-saved-game = Есть сохранённая игра: { $name }, раунд { $round }, счёт { $score }.
wrung-taken-interrupted-game = Есть прерванная игра: { $name }, раунд { $round }, счёт { $score }.
wrung-taken-older-save = Нажмите латинскую o, чтобы взять старое сохранение: раунд { $round }, счёт { $score }.
wrung-taken-interrupted-is-kept = Если выбрать другую игру, прерванная останется в файле .old.
wrung-taken-old-is-kept = Если начать и сохранить новую игру, прежняя останется в файле .old.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = Игра не сохранена
wrung-not-saved-reason = { $file }: { $reason }
wrung-not-saved-advice = Можно играть дальше и сохраниться, когда это будет исправлено.
wrung-not-saved-folder = Папка: { $folder }
wrung-ending-lost = { $name }, вас съели в раунде { $round } со счётом { $score }.
wrung-ending-saved = Сохранено: раунд { $round }, счёт { $score }. Чтобы продолжить, введите имя { $name }.
wrung-log-title = Топ-10 WRUNG
wrung-log-empty = Результатов пока нет.
wrung-log-round = раунд { $round }
wrung-log-bad-line = { $file }: { $problem }
wrung-log-off = Результаты не записываются. Чтобы записывать их, создайте { $file }
wrung-log-postponed = Результат сохранён и будет записан при следующем запуске. { $error }
wrung-results-postponed = Результат будет записан позже. Причина — в топ-10.
wrung-results-not-logged = Результат не удалось записать. Причина — в топ-10.
wrung-log-failed = Результат не записан. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = в { $folder } нет сохранения для «{ $name }»; их пока нет ни у кого
wrung-resume-unknown = в { $folder } нет сохранения для «{ $name }»; есть для: { $names }
wrung-resume-in-use = «{ $name }» играет в другой копии программы; сначала закройте её
wrung-terminal-missing = для WRUNG нужен терминал и на вводе, и на выводе
wrung-terminal-not-saved = игра не сохранена: { $error }
wrung-terminal-failed = сбой терминала: { $error }
wrung-terminal-too-small =
    Для WRUNG нужно { $needed_columns }x{ $needed_lines }, а этот терминал — { $columns }x{ $lines }.
    Увеличьте его или нажмите Control-C, чтобы сохранить игру и выйти.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = в имени нужен хотя бы один символ
wrung-name-too-long = имя не может быть длиннее { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}
wrung-name-dash = имя не может начинаться с дефиса
wrung-save-not-resumable = не удаётся записать: с этого места игру нельзя было бы продолжить
wrung-damaged-lost = файл повреждён: игрока уже съели
wrung-damaged-round = файл повреждён: номер раунда — 0
wrung-damaged-size = файл повреждён: у экрана негодный размер
wrung-damaged-player-outside = файл повреждён: игрок за пределами поля
wrung-damaged-player-in-air = файл повреждён: игрок висит в воздухе
wrung-damaged-crowded = файл повреждён: слишком много монстров и зрелых яиц
wrung-damaged-monsters-overlap = файл повреждён: два монстра в одной клетке
wrung-damaged-monster-outside = файл повреждён: монстр за пределами поля
wrung-damaged-monster-strength = файл повреждён: у монстра невозможная сила
wrung-damaged-monster-misplaced = файл повреждён: монстр там, куда не мог попасть
wrung-damaged-off-platform = файл повреждён: яйцо, камень или яма не на платформе
wrung-damaged-hole = файл повреждён: есть яма, которую нельзя вырыть
wrung-damaged-ladder-count = файл повреждён: слишком много лестниц
wrung-damaged-ladder-outside = файл повреждён: лестница за пределами поля
wrung-damaged-ladders-overlap = файл повреждён: две лестницы накладываются
wrung-damaged-unreachable = файл повреждён: до одной из платформ не добраться

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = Правила { $page }/{ $pages }: { $chapter }

wrung-help-game = Игра
wrung-help-aim =
    Разбивайте яйца, убивайте монстров и не дайте себя съесть. Пока вы не нажмёте клавишу,
    ничто не движется, так что не спешите.
wrung-help-player = вы
wrung-help-monsters = монстры с силой 1, 2, 3
wrung-help-egg = яйцо: наступите на него
wrung-help-platform = платформа
wrung-help-ladder = лестница: лезьте посередине
wrung-help-hole = яма после одного и двух ударов лопатой. Третий пробивает насквозь
wrung-help-round = Раунд кончается с гибелью последнего монстра, поэтому сначала разбейте яйца.

wrung-help-keys = Клавиши
wrung-help-fill-left = зарыть слева
wrung-help-up = вверх
wrung-help-fill-right = зарыть справа
wrung-help-left = влево
wrung-help-wait = ждать
wrung-help-right = вправо
wrung-help-dig-left = рыть слева
wrung-help-down = вниз
wrung-help-dig-right = рыть справа
wrung-help-arrows = Стрелки тоже работают, пробел — ждать. Бесполезное нажатие не тратит ход.
wrung-help-save = сохранить и выйти
wrung-help-instructions = эти правила
wrung-help-redraw = перерисовать экран

wrung-help-shortcuts = Ожидание и бег
wrung-help-long-wait =
    ждать события: монстр упадёт, приземлится или доберётся до вашей платформы либо яйцо
    начнёт трескаться. Предел — { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
wrung-help-run-left = бежать влево до лестницы или яйца
wrung-help-run-right = бежать вправо до лестницы или яйца
wrung-help-series =
    Эти клавиши делают за вас обычные ходы. Вы остановитесь перед ямой и за три хода до того,
    как вас мог бы настичь монстр. Если монстр уже так близко, они не действуют.

wrung-help-holes = Ямы
wrung-help-digging =
    Три удара лопатой — и рядом яма. Зарывая, вы отменяете один удар. Кто ступит на яму, упадёт.
    После одного удара пол проваливается в одном случае из трёх, после двух — в двух из трёх.
wrung-help-killing =
    Монстр гибнет, если за одно падение пролетит столько платформ, какова его сила.
    Монстра типа a убьёт любая яма. Для типа b выройте две, одну прямо под другой.
wrung-help-falling = Вы переживёте любое падение, но за каждую его строку монстры делают ход.
wrung-help-bottom = Кто провалится сквозь нижнюю платформу, без вреда окажется где-то на верхней.

wrung-help-points = Монстры и очки
wrung-help-chase =
    После каждого вашего хода каждый монстр делает шаг. На вашей платформе он идёт к вам.
    На лестнице лезет к вашей платформе. В других местах идёт к ближайшей лестнице, которая
    приблизит его к вам. Пользуйтесь этим.
wrung-help-egg-points = яйцо
wrung-help-bonus-points = бонус за все яйца раунда
wrung-help-monster-points = монстр, по его силе
wrung-help-multiplier = Эти очки умножаются на уровень. Копнуть или зарыть стоит 1.

wrung-help-levels = Уровни
wrung-help-new-level = Каждые пять раундов новый уровень добавляет что-то насовсем.
wrung-help-metamorphs = Уровень 2: метаморфы. Монстры время от времени меняют силу, но только не в падении.
wrung-help-rock =
    Уровень 3: камень. Его не прорыть, так что ищите место, где ямы встанут одна под другой.
    Такое всегда есть.
wrung-help-ripe-eggs =
    Уровень 4: зрелые яйца, по 50 очков. Если промедлить, яйцо начнёт отсчёт с 9, вылупится
    монстр, и бонус 100 пропадёт.
wrung-help-leapers = Уровень 5: прыгуны. Одиночную яму они перепрыгивают. Выройте две рядом, и они упадут в первую.

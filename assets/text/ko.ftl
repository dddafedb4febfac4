### 한국어. 이 파일은 AI 모델이 번역했습니다.
### Korean. This file was translated by an AI model.
###
### shape = 도형
### tile = 타일
### wall = 벽
### area = 영역
### launch = 발사
### miss = 미스
### rotate = 회전
### flip = 반전
### accelerate = 가속
### dash = 대시
### pattern = 패턴
### tick = 틱
### stage = 스테이지
### replay = 리플레이
### top ten = 톱 10
### bot = 봇
### pad = 패드
### piece = 조각
### block = 블록
### relay = 중계 서버
### column = 열
### row = 줄
### par = 기준 점수
### platform = 발판

## The language itself

language-name = 한국어
date = { $year }년 { $month }월 { $day }일
language-title = 언어
language-of-system = 자동
language-remark = 번역은 AI 모델이 했습니다. 고치는 방법은 설명서에 있습니다.

## Access

access-title = 접근성
option-text-size = 글자 크기
option-high-contrast = 고대비
option-game-speed = 게임 속도
assist-remark = 감속한 게임은 톱 10에 오르지 않고, 스테이지에서는 첫 번째 별만 받습니다.
hud-slowed = 감속 중
rank-slowed = 감속: 톱 10 제외
stage-slowed = 감속하면 첫 번째 별만 받습니다.

## What a screen reader says

spoken-less = { $setting }: 낮추기
spoken-more = { $setting }: 높이기
spoken-timeline = 리플레이 재생 위치
spoken-qr-code = 링크의 QR 코드
spoken-plot = 게임 중 점수 변화 그래프
spoken-locked = { $name }, 잠김
spoken-star-earned = 별 획득
spoken-star-not-earned = 별 미획득
spoken-menu = 메뉴
spoken-walls = 벽 { $walls }개 완성.
spoken-missed = { $side ->
    [left] 왼쪽 미스.
   *[right] 오른쪽 미스.
}
spoken-cleared = { $rows }줄 제거.
spoken-score = 점수: { $score }.
spoken-pile-high = 더미가 천장에 가까워졌습니다!

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = 불러오는 중
page-no-webassembly = Walris에는 WebAssembly가 필요하지만, 이 브라우저에서는 지원되지 않거나 꺼져 있습니다.
page-no-webgl = Walris에는 WebGL 2가 필요하지만, 이 브라우저에서는 지원되지 않거나 꺼져 있습니다.
page-not-loaded = Walris를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.
page-stopped = Walris가 멈췄습니다. 페이지를 새로 고치면 게임을 이어서 할 수 있습니다.
page-turn = 휴대폰을 가로로 돌려 주세요.

## Walris

walris-summary = 벽 { $walls }개로 { $score }점.
button-leave = 나가기
lesson-heading = { $number }/{ $count }:  { $title }
button-finish = 완료
button-next = 다음
button-try-again = 다시 하기
button-go = 시작
lesson-partner = 봇을 파트너로
lesson-keys-each = 왼쪽 { $left }, 오른쪽 { $right }
lesson-keys-focus = { $keys } (도형 전환: { $pass })
lesson-steer = 움직이기
lesson-steer-task = 도형을 각자 자기 쪽 타일에 착지시키세요. 위아래: { $keys }.
lesson-steer-praise = 잘했어요. 도형이 멈출 자리는 항상 윤곽선으로 표시됩니다.
lesson-collide = 부딪치기
lesson-collide-task = 빈 영역에는 착지할 곳이 없어요. 맨 윗줄에서 도형끼리 부딪치세요: { $keys }.
lesson-collide-praise = 잘했어요. 모든 게임은 충돌로 시작합니다.
lesson-wall = 벽 완성하기
lesson-wall-task = 열이 가득 차면 벽이 됩니다. 막대를 세워 빈틈을 채우세요. 회전: { $keys }.
lesson-wall-praise = 잘했어요. 벽은 점수가 되어 사라지고, 바깥쪽 타일은 안으로 밀려옵니다.
lesson-flip = 반전
lesson-flip-task = 반전하면 도형의 앞뒤가 바뀝니다. 반전해서 빈틈에 맞추세요: { $keys }.
lesson-flip-praise = 잘했어요. 회전과 반전을 쓰면 웬만한 빈틈에는 다 맞습니다.
lesson-late = 막판에 끼워 넣기
lesson-late-task = 빈틈 앞을 타일이 막고 있어요. 먼저 지나친 다음 아래로 움직이세요: { $keys }.
lesson-late-praise = 잘했어요. 도형은 멈추는 순간까지 움직일 수 있습니다.
lesson-speed = 속도가 곧 점수
lesson-speed-task = 착지할 때의 속도가 타일의 점수입니다. 60점을 내 보세요: { $keys } 길게 누르기.
lesson-speed-praise = 잘했어요. 먼저 겨냥하고 가속하세요. 빠른 벽은 느린 벽보다 점수가 10배입니다.
lesson-miss = 미스는 감점
lesson-miss-task = 이번 한 번만 도형을 그냥 날려 보내세요: { $keys }. 경고를 눈여겨보세요.
lesson-miss-praise = 미스하면 속도 × 타일 수만큼 감점됩니다.
lesson-lose = 게임이 끝날 때
lesson-lose-task = 이번 한 번만 아무것도 누르지 마세요. 도형이 나오는 곳까지 타일이 쌓일 거예요.
lesson-lose-praise = 이러면 게임 오버입니다. × 표시 타일이 발사를 막았어요. 타일은 가운데에 모으세요.
lesson-win = 실전
lesson-win-task = 이제 진짜 도형입니다. 함께 벽 3개를 만드세요.
lesson-win-praise = 벽 3개 완성! 준비 끝입니다. 이제 즐겨 보세요.
walris-share = 벽 { $walls }개  ·  미스 { $misses }회  ·  속도 { $speed }
walris-mode-and-speed = { $mode }, 속도 { $speed }
starting-speed = 시작 속도: { $speed }
action-dash = 대시
legend-move = 이동
hud-best = 최고
hud-time = 시간
hud-time-left = 남은 시간
highlight-perfect = 퍼펙트!
highlight-new-best = 신기록!
highlight-walls = { $walls ->
    [2] 더블!
    [3] 트리플!
   *[other] 벽 { $walls }개!
}
sign-shape = 앞쪽 선이 다 차면 한 칸 나아갑니다. 꼬리는 속도를 나타냅니다.
sign-ghost = 아무것도 누르지 않으면 도형이 멈출 자리.
sign-tiles = 타일은 놓은 사람의 색입니다. 밝을수록 점수가 높습니다.
sign-speed = 도형의 속도(1부터 10). 타일 하나하나의 점수가 됩니다.
sign-dots = 열에 남은 마지막 빈틈. 채우면 벽이 됩니다.
sign-meter = 각 열의 아래: 그 열이 얼마나 찼는지.
sign-next = 다음 도형. 다른 도형이 너무 가까우면 '대기 중'이 됩니다.
sign-centre = 중앙. 벽이 사라지면 타일이 이쪽으로 밀려옵니다.
sign-miss = 빨간 길: 이대로면 도형이 밖으로 날아가 감점됩니다.
sign-launch = 빨간 가장자리: 타일이 발사 위치에 가깝습니다.
sign-crosses = 게임을 끝낸 발사와 이를 막은 타일.
sign-hint = 힌트를 켰을 때: 봇이라면 도형을 놓을 자리.
bot-pace = 페이스
pace-sharing = 맞춰 주기
pace-relaxed = 느긋하게
pace-steady = 꾸준히
pace-flat-out = 전력으로
bot-hints = 힌트
walris-title = Walris
walris-invitation = 함께 세로 한 줄을 채워 점수를 내세요.
walris-term-wall = 벽
walris-term-wall-meaning = 가득 찬 열. 각 타일이 착지한 속도가 점수가 됩니다.
walris-term-miss = 미스
walris-term-miss-meaning = 도형이 밖으로 날아가면 속도 × 타일 수만큼 감점됩니다.
walris-term-game-over-meaning = 새 도형이 나올 자리에 타일이 있으면 끝납니다.
walris-time-is-up = 시간 종료
walris-blocked = { $side ->
    [left] 타일이 왼쪽 발사를 막았습니다.
   *[right] 타일이 오른쪽 발사를 막았습니다.
}
button-tutorial = 튜토리얼
button-demo = 데모
mode-marathon = 마라톤
mode-three-minutes = 3분 도전
mode-classic = 클래식
mode-marathon-meaning = 벽 5개마다 빨라집니다.
mode-three-minutes-meaning = 시간 안에 최대한 점수를 내세요.
mode-classic-meaning = 속도는 마음대로.
action-accelerate = 가속
action-up = 위
action-down = 아래
action-rotate = 회전
action-flip = 반전
action-launch-speed = 발사 속도
action-demo = 데모
preset-default = 기본
preset-arrows = 방향키
preset-numeric-pad = 숫자 키패드
preset-azerty = AZERTY
hud-launch-warning = 발사 위치에 타일 접근!
hud-bot = 봇
legend-new-game = 새 게임
legend-back-to-game = 게임으로
legend-other-shape = 도형 전환
hud-demo = 데모
hud-score = 점수
hud-walls = 벽
hud-launch-speed = 발사 속도
hud-speed = 속도
hud-waiting = 대기 중
hud-next = 다음
hud-will-miss = { $side ->
    [left] 왼쪽 미스 주의: –{ $cost }
   *[right] 오른쪽 미스 주의: –{ $cost }
}

## The panels around every game

top-ten = 톱 10
button-close = 닫기
game-over = 게임 오버
action-pause = 일시 정지
action-help = 도움말
action-restart = 재시작
notice-default-keys = 기본 키를 사용합니다. settings.ron: { $reason }
score-lost = 이 점수는 저장되지 않았습니다: { $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = 포커스 모드: 어느 쪽 키로든 밝은 도형을 움직이고, { $key } 키로 포커스를 넘깁니다.
button-save = 저장
your-name = 이름
button-skip = 건너뛰기
controls-keys = 키
controls-pads = 패드
controls-handling = 조작감
press-new-key = { $side ->
    [left] 왼쪽 '{ $action }'에 쓸 새 키를 누르세요. 취소는 Esc.
    [right] 오른쪽 '{ $action }'에 쓸 새 키를 누르세요. 취소는 Esc.
   *[both] '{ $action }'에 쓸 새 키를 누르세요. 취소는 Esc.
}
press-new-button = { $side ->
    [left] 왼쪽 '{ $action }'에 쓸 새 버튼을 누르세요. 취소는 Esc.
    [right] 오른쪽 '{ $action }'에 쓸 새 버튼을 누르세요. 취소는 Esc.
   *[both] '{ $action }'에 쓸 새 버튼을 누르세요. 취소는 Esc.
}
controls-keys-advice = 여러 키를 함께 눌러 보세요. 불이 안 들어오는 키는 키보드가 인식하지 못한 것입니다.
controls-pads-advice = 아무 버튼이나 눌러 한쪽을 맡으세요. 스틱은 십자 키와 같습니다.
controls-focus-advice = 포커스 모드에서는 한쪽 키만으로 두 도형을 움직입니다. Tab이나 LB로 포커스를 넘깁니다.
controls-handling-advice = 모든 게임에 적용됩니다.
controls-presets = 프리셋
controls-held-now = 누른 키
seat-keyboard = { $side ->
    [left] 왼쪽: 키보드
   *[right] 오른쪽: 키보드
}
seat-pad = { $side ->
    [left] 왼쪽: 패드
   *[right] 오른쪽: 패드
}
seat-unplugged = { $side ->
    [left] 왼쪽: 연결 끊김
   *[right] 오른쪽: 연결 끊김
}
seat-leave = 나가기
button-swap-sides = 좌우 바꾸기
button-reset-buttons = 버튼 초기화
repeat-delay = 누른 키가 반복되기까지의 시간
repeat-interval = 반복 간격
milliseconds = { $ms } ms
steering-own-keys = 각자 자기 키로
steering-focus-mode = 포커스 모드
steering = 조작 방식
choice-off = 끔
choice-on = 켬
rumble = 진동
notice-not-saved = 저장하지 못했습니다. { $file }: { $reason }
notice-no-saved-game = 이어 할 게임이 없습니다. { $file }: { $reason }
notice-no-replay = 리플레이가 없습니다. { $file }: { $reason }
notice-scores-left-out = 일부 점수를 제외했습니다. { $file }: { $reason }
notice-default-settings = 기본값을 사용합니다. { $file }: { $reason }
both-heading = 공통
seat-person = 사람
seat-bot = 봇
bot-remark = 봇과 함께한 게임은 톱 10이 따로 있습니다.
loading-title = 로딩 중
percent = { $percent }%
button-cancel = 취소
top-ten-best = 최고
top-ten-recent = 최근
players-people = 사람끼리
players-with-bot = 봇과 함께
players-bots = 봇끼리
top-ten-new = 신규
button-watch = 리플레이
option-sound = 효과음
option-music = 음악
option-mute = 음소거
option-colour-blind = 색각 보정
option-speed-digits = 속도 숫자 표시
option-reduced-motion = 움직임 줄이기
option-full-screen = 전체 화면
key-cannot-be-bound = 그 키는 지정할 수 없습니다.
demo-paused = 데모 일시 정지
button-resume = 계속
demo-over = 데모 끝
button-back-to-game = 게임으로
button-new-game = 새 게임
button-play = 플레이
button-play-replay = 재생
button-continue = 이어 하기
taken-over-remark = 리플레이에서 시작: 톱 10 제외.
button-restart = 재시작
paused-title = 일시 정지
button-claim-score = { $score }점 저장
help-title = 도움말
bot-title = 봇
options-title = 옵션
controls-title = 조작
button-save-again = 다시 저장
button-take-over = 여기부터 직접 하기
replay-title = 리플레이
replay-position = { $position } / { $length }
button-pause = 일시 정지
button-to-start = 처음
button-jump-back = –{ $seconds }초
button-step = 프레임
button-jump-ahead = +{ $seconds }초
replay-speed-name = 리플레이 속도
replay-speed = { $factor }×
button-end-game = 이 판 끝내기
end-game-title = 이 판을 끝낼까요?
end-game-remark = 점수는 그대로 인정됩니다.
button-keep-game = 계속하기
button-confirm-end = 끝내기
button-play-together = 둘이서 하기
button-play-with-bot = 봇과 하기
front-door-starts = { $key } 눌러서 시작
front-door-starts-this = { $key } 눌러서 시작: { $game }
newcomer-hint = 처음인가요?
modes-title = 모드
settings-title = 설정
players-title = 플레이어
players-pad-advice = 패드의 아무 버튼이나 눌러 참가
device-keyboard = 키보드
device-pad = 패드
device-touch = 터치
gesture-tap = 탭
gesture-drag-up = 위로 끌기
gesture-drag-down = 아래로 끌기
gesture-drag-left = 왼쪽 끌기
gesture-drag-right = 오른쪽 끌기
gesture-flick-inward = 안쪽 튕기기
gesture-pull-down = 아래로 당기기
gesture-button = { $action } 버튼
seat-change = 변경
button-start = 시작
button-again = 다시 하기
button-menu = 메뉴
button-skip-score = 기록 안 함
button-keep-score = 점수 기록
results-points = { $score }점
rank-best = 1위: 신기록!
rank-place = 톱 10 중 { $place }위
plot-turn = { $turn }턴
share-built = 기여도 { $percent }%
rank-none = 톱 10 순위 밖
rank-below-zero = 0점 미만
rank-no-points = 점수 없음
share-pieces = 조각 { $pieces }개
side-name = { $side ->
    [left] 왼쪽 플레이어: 이름을 입력하세요
   *[right] 오른쪽 플레이어: 이름을 입력하세요
}
key-done = 완료
help-keys = 키
help-signs = 화면 설명
option-window = 창 모드
option-plain-effects = 효과 간소화

## Keys and pads

binding-taken = { $side ->
    [left] { $key }: 왼쪽 '{ $action }'에 이미 쓰고 있습니다.
    [right] { $key }: 오른쪽 '{ $action }'에 이미 쓰고 있습니다.
   *[both] { $key }: '{ $action }'에 이미 쓰고 있습니다.
}
binding-taken-by-focus = { $key }: 포커스를 넘기는 데 이미 쓰고 있습니다.
key-tab = Tab
key-grave = `
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Space
key-enter = Enter
key-backspace = Backspace
key-up = 위
key-down = 아래
key-left = 왼쪽
key-right = 오른쪽
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-erase = 지우기
key-page-up = Pg Up
key-page-down = Pg Down
key-left-shift = L Shift
key-right-shift = R Shift
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] 왼쪽 패드의 연결이 끊겼습니다.
   *[right] 오른쪽 패드의 연결이 끊겼습니다.
}
pad-seated = { $side ->
    [left] 패드가 왼쪽을 맡았습니다.
   *[right] 패드가 오른쪽을 맡았습니다.
}
saved-key-unknown = { $id }: "{ $word }" 키는 없습니다
saved-key-twice = { $first } 및 { $second }의 키가 같습니다
setting-out-of-range = 값이 { $found }입니다. { $least }부터 { $most }까지여야 합니다

## Widgets

side-heading = { $side ->
    [left] 왼쪽
   *[right] 오른쪽
}
switch-on = 켬
switch-off = 끔
button-quit = 종료

## Cooperate

cooperate-topped-out = { $side ->
    [left] 왼쪽 천장 도달
   *[right] 오른쪽 천장 도달
}
cooperate-rescue = 표시된 { $rows }줄을 지우세요.
cooperate-no-rescue = 구조할 수 없습니다.
cooperate-no-rescue-advice = 계속하거나 { $key } 눌러 끝내기.
cooperate-rescue-possible = 파트너가 구조해 줄 수 있습니다.
cooperate-option-top-out-meaning = 한쪽만 천장에 닿아도 둘 다 끝납니다.
cooperate-sign-ghost = 조각이 착지할 자리.
cooperate-sign-half = 다 채운 절반은 빛나고, 파트너가 채울 칸에는 점이 찍힙니다.
cooperate-sign-next = 다음 조각들과 홀드한 조각. 종류마다 문양이 다릅니다.
cooperate-sign-crosses = 여기를 채우면 천장에 닿은 파트너를 구조합니다.
cooperate-level-reached = 레벨 { $level }
cooperate-rescued = 구조 성공!
cooperate-together = 찰떡 호흡!  { $points }
hud-hold = 홀드
cooperate-title = Cooperate
cooperate-pitch = 양쪽 절반이 모두 차야 줄이 지워집니다.
cooperate-term-row = 줄
cooperate-term-row-meaning = 양쪽 절반이 모두 차면 지워집니다. 먼저 찬 절반은 빛납니다.
cooperate-term-together = 찰떡 호흡
cooperate-term-together-meaning = 한 줄의 양쪽을 1초 안에 완성하면 보너스를 받습니다.
cooperate-term-top-out = 천장 도달
cooperate-term-top-out-meaning = 조각이 나올 자리가 없습니다. 파트너가 줄을 지우면 구조될 수도 있습니다.
cooperate-summary = { $rows }줄로 { $score }점.
action-move-left = 왼쪽 이동
action-move-right = 오른쪽 이동
action-soft-drop = 소프트 드롭
action-hard-drop = 하드 드롭
action-turn-left = 왼쪽 회전
action-turn-right = 오른쪽 회전
action-hold = 홀드
cooperate-option-top-out = 서든 데스
hud-level = 레벨
hud-rows = 줄
cooperate-next-level = 레벨 { $level }까지 { $rows }줄
cooperate-combo = 콤보 × { $combo }

## DreamKatz

spell-freeze = 얼리기
spell-new-block = 새 블록
spell-move-up = 올리기
spell-shorten-block = 블록 줄이기
spell-lengthen-block = 블록 늘이기
spell-cut-line = 라인 제거
spell-cut-upper-half = 위쪽 절반 제거
spell-vertical-compress = 세로 압축
spell-horizontal-compress = 가로 압축
spell-freeze-meaning = { $name }: 다시 누를 때까지 모든 것을 멈춥니다.
spell-new-block-meaning = { $name }: 블록을 다음 블록으로 바꿉니다.
spell-move-up-meaning = { $name }: 블록을 한 줄 올립니다.
spell-shorten-block-meaning = { $name }: 막대를 한 칸 줄입니다.
spell-lengthen-block-meaning = { $name }: 막대를 한 칸 늘입니다.
spell-cut-line-meaning = { $name }: 맨 아래 라인을 지우고 보상도 받습니다.
spell-cut-upper-half-meaning = { $name }: 위쪽 절반의 더미를 없앱니다.
spell-vertical-compress-meaning = { $name }: 더미를 아래로 밀착시킵니다.
spell-horizontal-compress-meaning = { $name }: 더미를 왼쪽으로 밀착시킵니다.
dreamkatz-sign-ghost = 블록이 착지할 자리.
dreamkatz-sign-top-row = 맨 윗줄. 더미가 여기에 닿으면 게임이 끝납니다.
dreamkatz-arcade = 아케이드
dreamkatz-arcade-meaning = 추가 규칙 셋 모두와 더 많은 마나. 톱 10도 따로 있습니다.
dreamkatz-option-rising-rate-meaning = 라인을 지울수록 블록이 빨리 떨어집니다.
dreamkatz-option-shapes-meaning = 막대가 아닌 블록도 나옵니다.
dreamkatz-option-rotation-meaning = 블록을 회전할 수 있습니다.
dreamkatz-share = 블록 { $blocks }개  ·  마법 { $spells }회
dreamkatz-faster = 속도 증가
spell-thaws = 다시 누르면 해제
spell-ready = 마나 { $cost }  ·  사용 가능
spell-frozen = 마나 { $cost }  ·  얼어붙음
spell-invalid = 마나 { $cost }  ·  사용 불가
spell-cost = 마나 { $cost }
dreamkatz-title = DreamKatz
dreamkatz-pitch = 라인을 지워 마나를 모으고 마법을 쓰세요.
dreamkatz-term-line = 라인
dreamkatz-term-line-meaning = 가득 차면 지워지며 100점과 마나 10(아케이드는 25)을 얻습니다.
dreamkatz-term-spell = 마법
dreamkatz-term-spell-meaning = 마나를 소모합니다. 쓸 수 없을 때는 아무 일도 없고 마나도 그대로입니다.
dreamkatz-term-game-over-meaning = 더미가 맨 위 라인에 닿으면 끝납니다.
dreamkatz-summary = { $lines }라인으로 { $score }점.
action-fall-fast = 빠른 낙하
dreamkatz-option-rising-rate = 속도 증가
dreamkatz-option-shapes = 여러 모양
dreamkatz-option-rotation = 회전
hud-lines = 라인
hud-mana = 마나
hud-faster-in = 속도 UP까지

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = 한 턴씩, 알을 깨고 몬스터를 함정에 빠뜨리세요.
wrung-window-save-and-stop = 저장 후 종료
wrung-window-leaving-saves = 나가면 게임이 저장됩니다.
wrung-window-instructions-button = 게임 방법
wrung-window-dig = 파기
wrung-window-fill = 메우기
wrung-window-wait = 대기
wrung-window-wait-long = 오래 대기
wrung-window-run = 달리기
wrung-window-eaten = { $round }라운드에서 잡아먹혔습니다.
wrung-window-menu = 메뉴
wrung-window-back = 뒤로
wrung-window-arrows = 방향키
wrung-window-move = 이동
wrung-window-instructions = 게임 방법
wrung-window-go-on = 계속
wrung-window-next-page = 다음
wrung-window-close = 닫기
wrung-window-resume = 이어 하기
wrung-window-older-save = 이전 저장
wrung-window-play-on = 계속하기
wrung-window-retry = 재시도
wrung-window-quit-unsaved = 저장 없이 종료

## The program

walris-pitch = 양쪽에서 날아오는 도형으로 함께 벽을 쌓으세요.
files-location = 파일 위치: { $folder }
screen-saver-reason = 게임 진행 중
menu-title = 게임 선택
menu-best = 최고: { $score }
menu-best-with-bot = 봇과 함께: { $score }
menu-no-score = 기록 없음
menu-remark = 도중에 나간 게임은 저장되어 이어서 할 수 있습니다.
button-back = 뒤로
button-save-as-demo = 데모로 저장
notice-demo-saved = demo.txt로 저장했습니다.
bad-files-title = 파일 { $files }개를 고쳐야 합니다
bad-files-more = 나머지 { $count }건은 터미널에 표시됩니다.
bad-files-more-in-browser = 나머지 { $count }건은 브라우저 콘솔에 표시됩니다.
bad-files-remark-in-browser = 아무것도 바뀌지 않았습니다. 설정의 '파일'에서 교체하거나 기본값으로 되돌릴 수 있습니다.
bad-files-remark = 아무것도 바뀌지 않았습니다. 파일 위치: { $folder }
button-reload = 새로고침
button-play-with-default = 기본값으로 시작
replay-unknown-game = 게임이 "{ $found }"입니다. walris, cooperate, dreamkatz 중 하나여야 합니다

## Stages

stages-title = 스테이지
stages-remark = 클리어하면 다음 두 스테이지가 열립니다.
mode-stage = 스테이지
world-name = { $world ->
    [1] 고대 유적
    [2] 물고기 바다
    [3] 별난 빙원
    [4] 좁은 해협
   *[5] 폭풍의 바다
}
stars-count = 별 { $stars }개
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = 물고기 모두 구하기
goal-walls = 벽 { $walls }개 만들기
goal-score = { $score }점 내기
feat-no-miss = 미스 없이 클리어
feat-shapes = 도형 { $most }개 이하 사용
feat-time = { $time } 안에 클리어
feat-walls-at-once = 한 번에 벽 { $walls }개
feat-catches = 공중 캐치 { $count }회
feat-pushes = 타일로 도형 밀기 { $count }회
feat-shared-walls = 합작 벽 { $walls }개
limit-shapes = 도형 각 { $shapes }개
limit-time = 시간: { $time }
progress-fish = 구한 물고기: { $reached }/{ $needed }.
progress-walls = 벽: { $reached }/{ $needed }.
progress-score = 점수: { $reached }/{ $needed }.
stage-blocked = { $side ->
    [left] 왼쪽 발사가 막혔습니다
   *[right] 오른쪽 발사가 막혔습니다
}
stage-out-of-shapes = 도형이 바닥났습니다
stage-won = { $name } 클리어!
journey-won = 폭풍이 지나갔습니다. 다섯 월드를 모두 건넜습니다!
stage-result = { $time }  ·  도형 { $shapes }개  ·  { $score }점
stage-earned-earlier = 이전 도전에서 획득
stage-one-star-only = 무르기나 리플레이를 쓴 도전에서는 첫 번째 별만 받습니다.
stage-won-by-bots = 봇이 양쪽을 모두 맡아서 별은 기록되지 않습니다.
seat-of-person = { $side ->
    [left] 왼쪽: 사람
   *[right] 오른쪽: 사람
}
seat-of-bot = { $side ->
    [left] 왼쪽: 봇
   *[right] 오른쪽: 봇
}
button-map = 지도
button-retry = 재도전
button-undo = 무르기
button-solution = 해법 보기
own-stages-title = 내 스테이지
own-stages-bad = { $files }개 수정 필요
own-stages-remark-in-browser = 직접 만든 .ron 파일을 페이지에 끌어다 놓거나 설정의 '파일'에서 불러오세요. 작성법은 설명서의 스테이지 항목에 있습니다.
own-stages-remark = 직접 만든 .ron 파일을 { $folder }에 넣으세요. 작성법은 설명서의 스테이지 항목에 있습니다.
page-of = { $page }/{ $pages }쪽
notice-no-progress = 이전의 별과 연속 기록을 표시할 수 없습니다. { $file }: { $reason }
hud-fish = 물고기
hud-win-within = 목표 시간
hud-misses = 미스
hud-shapes = 도형
hud-at-once = 한 번에
hud-catches = 캐치
hud-pushes = 밀기
hud-shared = 합작
hud-shapes-left = { $count }개 남음

## Duet

mode-duet = 듀엣
mode-duet-meaning = 벽을 함께 쌓을수록 점수가 커지는 마라톤.
walris-term-duet-meaning = 둘이 함께 쌓은 벽은 점수가 더 높고 게이지를 채웁니다. 게이지가 가득 차면 위기에서 구조됩니다.
hud-meter = 게이지
hud-rescue-ready = 구조 가능
highlight-shared = 합작 ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] 더블 ×2
    [3] 트리플 ×3
   *[other] 벽 { $walls }개 ×{ $walls }
}
highlight-rescue = 구조 성공!
duet-result = 협동으로 { $points }점 획득: 합작 벽 { $walls }개로 { $shared }점, 동시 완성으로 { $multiples }점. { $rescues ->
    [0] 구조 없음.
   *[other] 구조 { $rescues }회.
}

## The daily game

daily-button = 데일리
daily-title = { $date } 데일리 게임
daily-remark = { $weekday ->
   *[0] 원조 도형 네 가지로 즐기는 3분 듀엣.
    [1] 자잘한 도형으로 즐기는 3분 듀엣.
    [2] 타일 4개짜리 도형 다섯 가지로 즐기는 3분 듀엣.
    [3] 널빤지로 즐기는 3분 듀엣.
    [4] ㄱ자 도형으로 즐기는 3분 듀엣.
    [5] 바윗덩이로 즐기는 3분 듀엣.
    [6] 별난 도형으로 즐기는 3분 듀엣.
}
daily-other-day = 오늘의 게임만 연속 기록에 들어갑니다.
daily-par = 기준 점수: { $par }
daily-par-unknown = 기준 점수: …
daily-streak = { $days ->
    [0] 연속 기록 없음
   *[other] 연속 기록: { $days }일
}
daily-streak-hint = { $days }일 연속
daily-par-reached = 기준 점수 달성!
daily-part-of-par = 기준 점수의 { $percent }%
daily-not-kept = 기록 안 됨
hud-par = 기준 점수
button-calendar = 달력
button-watch-best = 베스트 보기
button-copy-result = 결과 복사
calendar-month = { $year }년 { $month }월
calendar-weekday = { $weekday ->
   *[0] 월
    [1] 화
    [2] 수
    [3] 목
    [4] 금
    [5] 토
    [6] 일
}
calendar-played-late = ({ $score })
copy-title = Walris 데일리 { $date }
copy-title-with-bot = Walris 데일리 { $date }, 봇과 함께
copy-score = { $score }점: 기준 점수 { $par }점의 { $percent }%
copy-walls = 벽 { $walls }개, 합작 { $shared }개
notice-copied = 복사했습니다. 원하는 곳에 붙여 넣으세요.
notice-not-copied = 복사하지 못했습니다: { $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = 빈틈 주의
stage-1-1-idea = 도형을 위아래로 움직여 빈틈에 넣으세요. 위부터 아래까지 가득 찬 열이 벽입니다.
stage-1-2 = 쓰러진 기둥
stage-1-2-idea = 기둥이 누운 채로 날아옵니다. 회전해서 세운 다음 맞는 빈틈을 찾으세요.
stage-1-3 = 마지막 대들보
stage-1-3-idea = 긴 대들보가 맨 마지막에 도착하면 탑 전체가 한 번에 완성됩니다.
stage-1-4 = 거울 나라
stage-1-4-idea = 갈고리가 모두 반대쪽을 보고 있습니다. 반전하면 벽 두 개가 한 번에 완성됩니다.
stage-1-5 = 힘차게 풍덩
stage-1-5-idea = 착지할 때의 속도가 타일의 점수입니다. 자리를 먼저 맞춘 다음 가속하세요.
stage-1-6 = 두 터널
stage-1-6-idea = 터널마다 한 사람만 들어갈 수 있습니다. 둘 다 자기 몫을 채워야 벽이 사라집니다.
stage-1-7 = 악수
stage-1-7-idea = 착지할 곳은 서로뿐입니다. 두 도형을 공중에서 맞물리게 하세요.
stage-1-8 = 어부의 오두막
stage-1-8-idea = 여기엔 딱 맞게 파 놓은 자리가 없습니다. 오두막의 내 쪽을 평평하게 유지하고 빈틈을 가두지 마세요.
stage-2-1 = 꼬마 물고기 두 마리
stage-2-1-idea = 물고기가 있는 열이 벽이 되면 물고기가 풀려납니다. 내 쪽부터 파고드세요.
stage-2-2 = 창문 너머로
stage-2-2-idea = 처음 채울 빈틈은 건너편 벽에 있습니다. 내 쪽 창문은 다 쓴 뒤에 닫으세요.
stage-2-3 = 받침대
stage-2-3-idea = 네모는 그대로 빠져나가 버립니다. 파트너를 위해 터널 끝을 막아 주고 다른 터널을 채우세요.
stage-2-4 = 처마 밑
stage-2-4-idea = 처마가 빈틈의 절반을 가립니다. 처마를 지나친 뒤 그 뒤로 들어가세요. 여기서는 느린 게 좋습니다.
stage-2-5 = 거기서 만나
stage-2-5-idea = 물고기 바로 아래에서 도형을 맞물리세요. 파트너 쪽에서 만나려면 파트너보다 빨리 날아야 합니다.
stage-2-6 = 보내 주기
stage-2-6-idea = 눈송이는 어디에도 맞지 않습니다. 하나씩 밖으로 날려 보내고, 출구는 마지막에 막으세요.
stage-2-7 = 망망대해
stage-2-7-idea = 얼음은 없고 기댈 곳은 물고기뿐입니다. 도형을 물고기에 걸어 그 열을 채우세요.
stage-2-8 = 고래
stage-2-8-idea = 물고기 떼를 통째로 삼켰습니다. 한 사람은 꼬리부터, 다른 사람은 머리부터 시작하세요.
stage-3-1 = 지퍼
stage-3-1-idea = 타일 하나는 빈틈을 막고 다른 하나는 다음 열을 시작합니다. 모두 같은 쪽으로 기울이면 쉬워요.
stage-3-2 = 벽돌과 회반죽
stage-3-2-idea = 벽돌은 늘 홈을 남깁니다. 받쳐 줄 다음 열이 있으면 회반죽이 뒤에서 메워 줍니다.
stage-3-3 = 만능열쇠
stage-3-3-idea = 열쇠의 이를 자물쇠에 맞추세요. 위아래가 뒤집혔다면 반전만으로는 바로잡을 수 없습니다.
stage-3-4 = 나의 반쪽
stage-3-4-idea = 내 도형과 파트너의 도형을 합치면 정사각형이 됩니다. 선반 아래 공중에서 합치세요.
stage-3-5 = 도넛
stage-3-5-idea = 고리의 구멍에는 아무것도 닿지 않습니다. 가지런히 쌓고 무엇이 남는지 보세요.
stage-3-6 = 편자 던지기
stage-3-6-idea = 물고기가 모두 말뚝입니다. 편자의 열린 쪽이 물고기를 향하게 돌려 끼우세요.
stage-3-7 = 다이아몬드 세공
stage-3-7-idea = 다이아몬드는 평평한 얼음에 잘 놓이지 않습니다. 다음 도형을 보고 받침부터 만드세요.
stage-3-8 = 총출동
stage-3-8-idea = 타일 5개짜리 도형 열두 가지가 다 나옵니다. 평평한 면에 맞는 것은 드무니 계단과 홈을 남겨 두세요.
stage-4-1 = 시추공
stage-4-1-idea = 막대를 눕히고, 막대 길이만큼 깊은 구멍을 찾으세요.
stage-4-2 = 슬라럼
stage-4-2-idea = 두 관문을 모두 빠져나간 뒤에 빈틈을 겨냥하세요. 마지막 직선에서만 서두르세요.
stage-4-3 = 낮은 천장
stage-4-3-idea = 세 줄뿐이라 거의 모든 도형이 벽을 완성할 수 있습니다. 다음 도형이 잘 맞을 면을 남기세요.
stage-4-4 = 병 속의 배
stage-4-4-idea = 도형을 눕혀 병목을 지난 뒤 안에서 세우세요. 벽이 생길 때마다 병이 짧아집니다.
stage-4-5 = 외나무다리
stage-4-5-idea = 채울 빈틈은 건너편 탑에 있습니다. 길은 하나뿐이니 누가 어느 쪽으로 비킬지 정하세요.
stage-4-6 = 이층 갑판
stage-4-6-idea = 위층인지 아래층인지 일찍 고르세요. 벽에는 둘 다 필요하니 고르게 쌓으세요.
stage-4-7 = 우물 속으로
stage-4-7-idea = 꼭대기와 바닥은 멀고 시간은 적습니다. 여유가 있을 때 채워 두세요.
stage-4-8 = 긴 해협
stage-4-8-idea = 줄지은 빙산과 제한 시간. 이번 빙산을 마무리하면서 다음 빙산을 읽으세요.
stage-5-1 = 첫 돌풍
stage-5-1-idea = 도형이 빨라졌지만 한 번만 누르면 빈틈에 맞습니다. 위, 아래, 회전, 아니면 반전?
stage-5-2 = 파도타기
stage-5-2-idea = 비탈에 바짝 붙어 파도를 타고 내려가세요. 바로 그때 파트너가 벽을 완성하면 파도가 밀어 줍니다.
stage-5-3 = 번개
stage-5-3-idea = 길은 멀고 시간은 짧습니다. 먼저 가속하고, 날아가면서 겨냥하세요.
stage-5-4 = 태풍의 눈
stage-5-4-idea = 소용돌이의 팔은 내버려 두세요. 그 사이로 들어가 눈 한가운데부터 바깥으로 쌓으세요.
stage-5-5 = 천둥
stage-5-5-idea = 구름 아래에서 최고 속도로 도형을 맞물리세요. 셋을 세고 함께 가속하세요.
stage-5-6 = 너울
stage-5-6-idea = 너무 빨라 겨냥할 수 없으니 수를 세세요. 빈틈은 한 줄씩 옮겨 가며 바다처럼 오르내립니다.
stage-5-7 = 등대
stage-5-7-idea = 한 사람은 공간이 없습니다. 다른 사람이 서두르세요. 절벽을 벽으로 깎을 때마다 탑이 가장자리에서 멀어집니다.
stage-5-8 = 대폭풍
stage-5-8-idea = 5분간의 폭풍. 작은 도형이 나오는 잠잠한 때에 내달려서, 까다로운 도형이 몰아칠 때 쓸 시간을 버세요.

## Hosting and joining

online-title = 온라인
online-remark = Walris의 모드와 스테이지를 두 화면에서 둘이 즐깁니다. 계정은 필요 없습니다.
button-host = 방 만들기
button-join = 참가
button-paste = 붙여넣기
online-host-meaning = 이 컴퓨터에 방을 열고 친구에게 링크를 보냅니다.
online-join-meaning = 이 네트워크의 게임을 고르거나 링크를 입력합니다.
online-host-on-site = 방을 열고 친구에게 링크를 보냅니다.
online-join-on-site = 친구의 방 코드를 입력합니다.
join-code = 방 코드
join-code-or-link = 코드 또는 링크
join-searching = 이 네트워크에서 게임을 찾는 중…
join-found = 이 네트워크의 게임을 고르거나 링크를 입력하세요.
join-named = { $name } 님의 게임
join-unnamed = 근처의 게임
join-return = 지난 게임으로 돌아가기
join-bad-code = 코드는 영문자와 숫자로 8자에서 16자입니다.
join-bad-link = 코드도 링크도 아닙니다. 링크의 예: http://192.168.1.5:8918/r/ABCDE23456
join-unknown-code = 이 네트워크에는 그 코드의 게임이 없습니다. 방장에게 전체 링크를 받으세요.
online-connecting = 연결 중…

## A room with no partner

invitation-title = 친구에게 이 링크를 보내세요
invitation-seat-kept = 남은 자리는 지난 파트너를 위해 맡아 두었습니다
button-free-seat = 자리 비우기
reach-unknown = 아직 아무도 들어오지 않았습니다. 링크를 열 수 있으면 누구나 참가할 수 있습니다.
reach-this-computer = 이 컴퓨터에서만 방에 접속할 수 있습니다.
reach-local-network = 이 네트워크에서는 누구나 방에 접속할 수 있습니다. 멀리 있는 친구와 하려면 TCP { $port }번 포트를 이 컴퓨터로 포워딩하고 링크에 공인 주소를 넣으세요.
reach-by-browser = 친구는 브라우저만 있으면 됩니다. 휴대폰도 괜찮습니다.
reach-by-program = 이 Walris에는 브라우저용 사이트가 없어서 친구도 데스크톱 프로그램이 필요합니다.

## The lobby

online-host-name = 방장
online-guest-name = 게스트
lobby-you = 나
lobby-ready = 준비 완료
lobby-not-ready = 준비 중
button-not-ready = 준비 취소
button-other-mode = 다른 모드
lobby-area = { $width } × { $height }칸, 발사 속도 { $speed }
lobby-goes-on = 둘 다 준비되면 { $score }점부터 이어 합니다.
lobby-next-game = 다음 게임
lobby-host-chooses = 방장이 아직 결과를 보고 있습니다.
lobby-delay = 지연: { $ms } ms
lobby-delay-unknown = 지연: 측정 중…
lobby-delay-and-watchers = { $delay }, { $watchers }명 관전 중

## In play

signal-name = { $signal ->
    [here] 여기
    [wait] 잠깐
   *[go] 가자
}
button-save-and-leave = 저장 후 나가기
button-seat-bot = 봇에게 맡기기
away-partner = { $name } 님을 기다리는 중
away-partner-remark = 게임이 멈췄습니다. 파트너가 같은 링크로 돌아오면 계속됩니다. 봇에게 맡기거나 나가면 파트너 없이 진행됩니다.
away-relay = 연결이 끊겼습니다
away-relay-remark = 게임이 멈췄습니다. 다시 연결되면 계속됩니다. 봇에게 맡기거나 나가면 파트너 없이 진행됩니다.
away-left = { $name } 님이 나갔습니다
away-left-remark = 그 자리를 봇에게 맡기거나, 게임을 저장해 나중에 할 수 있습니다.
watching-title = 관전 중
watching-players = { $left } 님과 { $right } 님이 플레이 중입니다.
watching-paused = 지금은 플레이 중이 아닙니다.
watching-away = 플레이어 한 명이 자리를 비웠습니다.
online-desync = 두 게임이 어긋나서 마지막으로 일치한 지점부터 계속합니다. 내 게임은 최근 리플레이에 있습니다.
online-abandoned = 지난 게임 대신 새 게임이 시작되었습니다.
online-no-replays = 리플레이는 게임이 끝난 뒤에 볼 수 있습니다.

## Why online play cannot go on.

online-failed-title = 온라인 플레이 중단
online-cannot-listen = { $address }에서 연결을 받을 수 없습니다: { $cause }
online-no-relay = 이 사이트의 주소에서 응답이 없습니다. 온라인 플레이에는 walris-relay가 제공하는 사이트가 필요합니다.
no-randomness = 시스템에서 난수를 얻을 수 없습니다: { $cause }
online-unreachable = 중계 서버에 연결할 수 없습니다: { $cause }
online-other-protocol = 프로토콜 버전이 중계 서버는 { $theirs }, 이 Walris는 { $ours }입니다. 오래된 쪽을 업데이트하세요.
online-other-rules = 규칙 버전이 방은 { $theirs }, 이 Walris는 { $ours }입니다. 오래된 쪽을 업데이트하세요.
online-no-more-rooms = 중계 서버에 남는 방이 없습니다. 나중에 다시 시도하세요.
online-room-full = 이 방은 플레이어와 관전자가 모두 찼습니다.
online-busy = 중계 서버에 접속자가 몰렸습니다. 잠시 후 다시 시도하세요.
online-replaced = 다른 창에서 내 자리를 가져갔습니다.
online-too-long = 메시지가 너무 길어 중계 서버가 받지 못했습니다.
online-too-fast = 중계 서버에 너무 많은 데이터를 너무 빨리 보냈습니다.
online-too-slow = 연결이 게임 속도를 따라가지 못했습니다.
online-idle = 중계 서버가 너무 오랫동안 아무것도 받지 못했습니다.
online-not-understood = 중계 서버가 메시지를 이해하지 못했습니다.
online-not-a-player = 플레이어만 할 수 있습니다.
online-bad-relay = 중계 서버가 알 수 없는 데이터를 보냈습니다.
online-bad-player = 상대 플레이어의 프로그램이 알 수 없는 데이터를 보냈습니다.
online-plays-differently = 상대 플레이어의 게임이 여기서는 똑같이 재현되지 않습니다.
online-game-too-long = 게임이 너무 길어져 보낼 수 없습니다.

## The page in the settings

files-title = 파일
button-export = 모두 내보내기
files-export-remark = 점수, 별, 저장한 게임, 리플레이, 스테이지, 설정을 파일 하나에 담습니다.
button-load-file = 파일 불러오기
files-load-remark = 내보낸 파일(지금 데이터와 합쳐짐), 리플레이, 스테이지, 다섯 텍스트 파일 중 하나를 불러옵니다. 게임에 끌어다 놓아도 됩니다.
files-drop-remark = 창에 끌어다 놓으면 불러옵니다: 내보낸 파일(지금 데이터와 합쳐짐), 리플레이, 스테이지, 다섯 텍스트 파일 중 하나.
files-text-remark = 텍스트 파일을 내려받아 편집한 뒤 다시 불러오세요.
button-restore-defaults = 기본값 복원
files-restore-remark = 크기, 키, 도형, 데모를 처음 상태로 되돌립니다. 점수는 남습니다.
files-in-browser = 파일은 이 브라우저에 보관됩니다. 설정의 '파일'에서 내보낼 수 있습니다.

## Sharing

button-share = 공유
share-title = { $name } 공유
button-copy-link = 링크 복사
button-save-file = 파일로 저장
share-link-remark = 모든 내용이 링크에 담기며, 아무것도 업로드되지 않습니다.
share-too-long = 링크에는 { $most }자까지만 담을 수 있습니다. 대신 파일을 보내세요.

## What happened

notice-imported = { $files ->
    [0] 가져왔습니다. 모두 이미 있던 내용입니다.
   *[other] 가져왔습니다. 파일 { $files }개가 바뀌었습니다.
}
exported = 파일 { $files }개를 내보냈습니다.
notice-loaded = { $file } 파일을 불러왔습니다.
notice-defaults-restored = 기본값으로 되돌렸습니다.
notice-file-saved = 저장했습니다: { $path }
notice-left-out = { $file } 제외됨: { $reason }
notice-replay-plays-differently = 이 리플레이는 기록된 대로 끝나지 않습니다. 편집되었을 수 있습니다.
notice-storage-forbidden = 이 브라우저가 저장을 허용하지 않아 탭을 닫으면 모두 사라집니다. 설정의 '파일'에서 내보낼 수 있습니다.
refused-title = 불러올 수 없습니다
refused-remark = 아무것도 바뀌지 않았습니다.

## Reasons, which follow a file's name

link = 링크
link-too-long = { $most }자를 넘습니다
link-unknown = 이 버전에서 읽을 수 있는 내용이 없습니다
link-damaged = 손상되었습니다. 보내는 도중에 잘렸을 수 있습니다
link-holds-other-file = 리플레이나 스테이지만 담을 수 있습니다
file-of-unknown-kind = 내보낸 파일, 리플레이, 스테이지가 아니며 이름도 { $names } 중 하나가 아닙니다
backup-unknown-file = 게임의 파일이 아닌 "{ $name }" 파일이 들어 있습니다
backup-bad-file = 안에 든 { $name }에 문제가 있습니다: { $reason }
backup-too-many-files = 파일이 { $found }개입니다. { $most }개 이하여야 합니다
browser-storage-full = 브라우저 저장 공간이 가득 찼습니다

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = { $line }행: { $message }
problem-more-follow = 문제가 더 있습니다. 처음 { $count }건을 고치면 표시됩니다
problem-text-too-long = 텍스트가 너무 깁니다. { $kilobytes } KB 이하여야 합니다
problem-not-a-number = 값이 "{ $found }"입니다. 정수여야 합니다
problem-thousands = "{ $found }" 부분은 수 하나로도 둘로도 읽힙니다. 천 단위 구분 기호와 맨 앞의 0을 빼야 합니다
problem-brackets-too-deep = 괄호가 너무 깊습니다. { $most }단계 이하여야 합니다
problem-brackets-half-pair = 괄호 안의 쌍이 반쪽뿐입니다. 한 쌍에는 수가 두 개 필요합니다

## config.txt

config-count = 수가 { $count }개입니다. 틱(ms), 너비, 높이, 타일 크기(픽셀), 발사 속도의 다섯 개여야 합니다
config-out-of-range = { $setting ->
    [tick] 틱(ms)
    [width] 너비
    [height] 높이
    [tile-size] 타일 크기(픽셀)
   *[launch-speed] 발사 속도
} 값이 { $value }입니다. { $least }부터 { $most }까지여야 합니다
config-wrong-label = "{ $found }"에 { $label ->
    [tick] 틱(ms)
    [width] 너비
    [height] 높이
    [tile-size] 타일 크기(픽셀)
   *[launch-speed] 발사 속도
} 이름표가 붙어 있지만 항목은 순서로 정해집니다. 여기에는 { $setting ->
    [tick] 틱(ms)
    [width] 너비
    [height] 높이
    [tile-size] 타일 크기(픽셀)
   *[launch-speed] 발사 속도
} 값이 와야 합니다

## keys.txt

keys-unknown = 값이 "{ $found }"입니다. 문자 하나이거나 Space, Up 같은 이름이어야 합니다
keys-too-many = 키가 { $count }개이며 데모 키 뒤에도 더 있습니다. 15개여야 합니다
keys-too-few = 키가 { $count }개이며 "{ $function ->
    [left-up] 왼쪽 위로
    [left-down] 왼쪽 아래로
    [left-rotate] 왼쪽 회전
    [left-flip] 왼쪽 반전
    [left-accelerate] 왼쪽 가속
    [right-up] 오른쪽 위로
    [right-down] 오른쪽 아래로
    [right-rotate] 오른쪽 회전
    [right-flip] 오른쪽 반전
    [right-accelerate] 오른쪽 가속
    [launch-speed] 발사 속도
    [pause] 일시 정지
    [help] 도움말
    [restart] 재시작
   *[demo] 데모
}" 키가 없습니다. 15개여야 합니다
keys-conflict = "{ $key }" 키가 "{ $first ->
    [left-up] 왼쪽 위로
    [left-down] 왼쪽 아래로
    [left-rotate] 왼쪽 회전
    [left-flip] 왼쪽 반전
    [left-accelerate] 왼쪽 가속
    [right-up] 오른쪽 위로
    [right-down] 오른쪽 아래로
    [right-rotate] 오른쪽 회전
    [right-flip] 오른쪽 반전
    [right-accelerate] 오른쪽 가속
    [launch-speed] 발사 속도
    [pause] 일시 정지
    [help] 도움말
    [restart] 재시작
   *[demo] 데모
}" 및 "{ $second ->
    [left-up] 왼쪽 위로
    [left-down] 왼쪽 아래로
    [left-rotate] 왼쪽 회전
    [left-flip] 왼쪽 반전
    [left-accelerate] 왼쪽 가속
    [right-up] 오른쪽 위로
    [right-down] 오른쪽 아래로
    [right-rotate] 오른쪽 회전
    [right-flip] 오른쪽 반전
    [right-accelerate] 오른쪽 가속
    [launch-speed] 발사 속도
    [pause] 일시 정지
    [help] 도움말
    [restart] 재시작
   *[demo] 데모
}" 기능에 함께 지정되었습니다. 15개 키가 모두 달라야 합니다

## shapes.txt

shapes-pattern-count = 패턴이 { $count }개입니다. 1개부터 { $most }개까지여야 합니다
shapes-odd-count = 수가 { $count }개입니다. 타일마다 x와 y가 필요합니다
shapes-several-in-a-line = 괄호 안에 패턴이 여러 개입니다. 한 행에 하나여야 합니다
shapes-tile-count = 패턴의 타일이 { $count }개입니다. 1개부터 { $most }개까지여야 합니다
shapes-tile-repeated = { $x } { $y } 타일이 두 번 나옵니다. 타일은 서로 달라야 합니다
shapes-tile-loose = { $x } { $y } 타일이 떨어져 있습니다. 변이나 꼭짓점이 맞닿아야 합니다
shapes-too-tall = 패턴의 높이가 { $height }입니다. 영역의 높이인 { $most } 이하여야 합니다
shapes-too-wide = 패턴의 너비가 { $width }입니다. 영역 너비의 절반인 { $most } 이하여야 합니다

## demo.txt and other scripts

script-half-pair = 쌍이 반쪽뿐입니다. 간격 다음에 기능이 와야 합니다
script-half-last-pair = 마지막 쌍이 반쪽뿐입니다. 간격 다음에 기능이 와야 합니다
script-bad-gap = 간격이 "{ $found }"입니다. 1틱 이상이어야 합니다
script-bad-function = 기능이 "{ $found }"입니다. 0부터 14까지여야 합니다
script-bad-seed = 시드가 "{ $found }"입니다. 0부터 { $most }까지여야 합니다
script-second-seed = "{ $found }" 부분은 두 번째 시드입니다. 하나만 있어야 합니다
script-seed-in-title = 제목에 시드가 적혀 있습니다. "# seed: 7" 같은 행이어야 합니다

## scores.txt

scores-no-score = 내용이 "{ $found }"입니다. 점수, 탭, 이름 순이어야 합니다
scores-two-numbers = "{ $found }"에 점수로 읽히는 수가 여럿입니다. 점수, 탭, 이름 순이어야 합니다

## A drawing of a game's first tiles

board-bad-cell = 값이 "{ $found }"입니다. 마침표, 1부터 9, A 중 하나여야 합니다
board-row-length = 이 줄은 { $count }칸입니다. { $width }칸이어야 합니다
board-row-count = 줄이 { $count }개입니다. { $height }개여야 합니다

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = 파일이 { $kilobytes } KB를 넘습니다. 스테이지 하나만 있어야 합니다
stage-no-opening = 파일이 스테이지 형식으로 시작하지 않습니다. ( 다음에 필드가 와야 합니다
stage-unclosed = 파일이 도중에 끝납니다. 닫는 괄호나 따옴표가 필요합니다
stage-too-deep = 괄호 안의 괄호가 너무 많습니다. 몇 단계만 써야 합니다
stage-unknown-field = "{ $found }" 필드는 없습니다. { $fields } 중 하나여야 합니다
stage-missing-field = 빠진 필드가 있습니다. "{ $field }" 필드와 그 값이 필요합니다
stage-repeated-field = "{ $field }" 필드가 두 번 나옵니다. 필드마다 한 번만 써야 합니다
stage-found = 발견한 것: { $found }. 필요한 것: { $expected }
stage-line-ends = 행이 도중에 끝납니다. 필요한 것: { $expected }
stage-expected-comma = 그 앞에 쉼표, 닫는 괄호 또는 닫는 따옴표
stage-expected-colon = 콜론
stage-expected-letter = 'I'처럼 작은따옴표로 감싼 문자 하나
stage-expected-field = speed 같은 필드 이름
stage-expected-end = 스테이지의 닫는 괄호 뒤는 비워 둘 것
stage-expected-value = 수, 단어, 곧은 따옴표로 감싼 텍스트 또는 괄호로 감싼 목록
stage-expected-version = 버전 { $newest }. 그 이후 버전에는 더 새로운 Walris가 필요합니다
stage-expected-text = 따옴표로 감싼 { $least }자에서 { $most }자의 일반 텍스트
stage-expected-speed = 1부터 10까지의 속도
stage-expected-goal = FreeFish, Walls(N) 또는 Score(N). N은 1부터 1,000,000까지
stage-expected-limit = None, Shapes(N) 또는 Seconds(N). N은 1부터 1,000,000까지
stage-expected-two-feats = (NoMiss, Seconds(60))처럼 소괄호로 감싼 과제 두 개
stage-expected-feat = NoMiss, Shapes(N), Seconds(N), Score(N), WallsAtOnce(N), Catches(N), Pushes(N) 또는 SharedWalls(N). N은 1부터 1,000,000까지
stage-expected-solution = [(50, 0), (20, 5)] 같은 입력 목록
stage-expected-press = (틱 수, 기능). 틱 수는 1 이상, 기능은 0부터 12까지
stage-expected-rows = 대괄호로 감싼 줄 목록
stage-expected-row = 따옴표로 감싼 줄
stage-expected-patterns = { "{" } 'I': ["#", "#"] { "}" } 같은 문자와 그 줄들
stage-expected-deal = 따옴표로 감싼 패턴 문자 하나 이상
stage-solution-too-long = 해법이 너무 깁니다. { $most }틱 이하여야 합니다
stage-bad-tile = 값이 "{ $found }"입니다. 마침표, 1부터 9, A, 물고기를 뜻하는 F 중 하나여야 합니다
stage-bad-pattern-cell = 값이 "{ $found }"입니다. 마침표나 # 기호여야 합니다
stage-bad-letter = 패턴 이름이 "{ $found }"입니다. A–Z, a–z, 0–9 중 다른 패턴이 쓰지 않는 문자 하나여야 합니다
stage-unknown-letter = "{ $found }" 패턴은 없습니다. "{ $letters }" 중 하나여야 합니다
stage-no-fish = 목표가 FreeFish인데 물고기가 든 타일이 없습니다. 타일에 F가 있어야 합니다

## The daily game

daily-bad-date = 2026-12-31처럼 1970년부터 9999년까지의 날짜여야 합니다

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = 등장 순서가 비어 있습니다. 패턴 번호가 하나 이상 필요합니다
setup-no-such-pattern = 등장 순서에 { $number }번 패턴이 있습니다. 0부터 { $last }까지여야 합니다
setup-first-tiles-size = 처음 타일의 크기가 영역과 다릅니다. { $width } × { $height } 크기여야 합니다
setup-unknown-mode = 그런 모드는 없습니다. { $ids } 중 하나여야 합니다

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = 파일이 없습니다
file-unreadable = 읽을 수 없습니다: { $cause }
file-unwritable = 쓸 수 없습니다: { $cause }
file-unremovable = 삭제할 수 없습니다: { $cause }
file-unreadable-folder = 폴더나 장치입니다. 텍스트 파일이어야 합니다
file-unwritable-folder = 쓸 수 없습니다: 폴더나 장치입니다
culprit-held = 쓸 수 없습니다: 다른 프로그램이 { $culprit } 사용 중
culprit-not-a-file = 쓸 수 없습니다: { $culprit } 항목이 폴더나 장치입니다
culprit-failed = 쓸 수 없습니다: { $culprit }에서 오류({ $cause })
cause-permission-denied = 권한이 없습니다
cause-storage-full = 디스크에 남은 공간이 없습니다
cause-read-only = 읽기 전용 파일 시스템입니다
cause-not-found = 파일이나 폴더가 없습니다
cause-connection-refused = 연결이 거부되었습니다
cause-timed-out = 연결 시간이 초과되었습니다
cause-no-route = 대상까지 가는 경로가 없습니다
cause-unknown-host = 호스트 이름을 찾을 수 없습니다
cause-address-in-use = 주소가 이미 사용 중입니다
file-too-big = 너무 큽니다. { $megabytes } MB 이하여야 합니다
file-not-text = 일반 텍스트가 아닙니다. UTF-8이어야 합니다
file-set-aside = 손상되어 { $name } 파일로 옮겨 두었습니다: { $reason }
file-newer-format = 더 새로운 Walris의 형식(버전 { $found })입니다. 버전 { $newest }까지 지원합니다
file-stops-short = { $line }행: 파일이 도중에 끝납니다. 내용이 더 있어야 합니다
file-has-no-version = { $line }행: 버전이 없습니다. 게임이 저장한 파일이어야 합니다
file-syntax = { $line }행: { $detail }
area-too-small = 내장 패턴에 비해 영역이 너무 작습니다. 더 큰 영역이나 shapes.txt가 필요합니다
save-plays-differently = 재생해도 기록된 게임과 같아지지 않습니다
save-is-finished = 이미 끝난 게임입니다. 진행 중인 게임이어야 합니다
save-no-free-slot = 쓸 수 없습니다: 저장 칸 { $slots }개가 모두 찼습니다
setting-unknown = { $line }행: { $name } 설정은 없으므로 무시합니다
setting-repeated = { $line }행: { $name } 설정은 이미 있으므로 무시합니다
setting-bad = { $line }행: { $name } 설정을 무시합니다: { $detail }
settings-more-ignored = 그 밖에 값 { $count }개를 무시합니다
replay-other-game = 게임이 "{ $found }"입니다. "{ $expected }" 게임이어야 합니다
replay-newer-rules = 더 새로운 Walris의 규칙(버전 { $found })입니다. 버전 { $newest }까지 지원합니다
replay-too-long = 길이가 { $found }틱입니다. { $most }틱 이하여야 합니다
replay-bad-tick = tick_us 값이 { $found }입니다. 1000부터 100000까지여야 합니다
replay-bad-function = 기능이 { $found }입니다. 0부터 12까지여야 합니다
replay-bad-stage = 스테이지에 문제가 있습니다: { $reason }
replay-other-setup = 모드, 설정 또는 도형이 해당 스테이지나 날짜의 것과 다릅니다
stages-too-many = 스테이지가 { $found }개입니다. 처음 { $most }개만 읽습니다
progress-bad-date = 날짜가 "{ $found }"입니다. 2026-12-26 같은 날짜여야 합니다
replay-bad-input = 입력이 { $found }입니다. 0부터 { $last }까지여야 합니다
replay-unnumbered-input = 번호가 없는 입력이 있습니다

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = 잡아먹혔습니다. Enter를 누르세요.
wrung-news-cleared = { $round }라운드 클리어! Enter를 누르세요.
wrung-news-no-autosave = 자동 저장 실패. s를 눌러 저장하세요.
wrung-news-metamorphs = 새 요소: 몬스터의 힘이 바뀝니다
wrung-news-rock = 새 요소: 바위(#)는 팔 수 없습니다
wrung-news-ripe-eggs = 새 요소: 여문 알(*)은 곧 부화합니다
wrung-news-leapers = 새 요소: 대문자는 구멍 하나를 넘습니다

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = 몬스터가 가깝습니다. 한 턴씩 가세요.
wrung-stop-turn-limit = { $turns }턴이 지나 멈췄습니다.
wrung-stop-hole = 앞에 구멍이 있습니다.
wrung-stop-wall = 발판이 여기서 끝납니다.
wrung-stop-climbing = 발판 위에서만 달릴 수 있습니다.
wrung-stop-monster-fell = 몬스터가 떨어지고 있습니다.
wrung-stop-monster-survived = 몬스터가 떨어지고도 살아남았습니다.
wrung-stop-monster-died = 몬스터가 죽었습니다.
wrung-stop-monster-arrived = 몬스터가 같은 발판에 왔습니다.
wrung-stop-monster-morphed = 몬스터의 힘이 바뀌었습니다.
wrung-stop-egg-counts-down = 알이 곧 부화합니다.
wrung-stop-egg-hatched = 알이 부화했습니다.

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = 방향키
wrung-hint-move = 이동
wrung-hint-dig = 파기
wrung-hint-fill = 메우기
wrung-hint-wait = 대기
wrung-hint-long-wait = 오래 대기
wrung-hint-run = 달리기
wrung-hint-save = 저장
wrung-hint-help = 도움말

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = 점수
wrung-label-round = 라운드
wrung-label-level = 레벨
wrung-label-eggs = 알
wrung-label-monsters = 몬스터
wrung-label-score-short = 점
wrung-label-round-short = R
wrung-label-level-short = L
wrung-label-eggs-short = 알
wrung-label-monsters-short = 적

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = 왼쪽 키
wrung-action-play = 시작
wrung-action-instructions = 게임 방법
wrung-action-leave = 나가기
wrung-action-resume = 이어 하기
wrung-action-new-game = 새 게임
wrung-action-back = 뒤로
wrung-action-next = 다음
wrung-action-close = 닫기
wrung-action-play-on = 계속
wrung-action-retry = 재시도
wrung-action-quit-unsaved = 저장 없이 종료

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = 알을 깨고 몬스터를 함정에 빠뜨리세요.
wrung-prompt-label = 이름:
wrung-prompt-hint = 저장한 이름을 입력하면 이어 합니다.
wrung-prompt-offer = { $name } 님의 중단된 게임이 있습니다({ $round }라운드, { $score }점). Enter를 누르면 이어 합니다.
wrung-prompt-offer-many = 중단된 게임을 이어 하려면 그 이름을 입력하세요: { $names }.
wrung-prompt-name-in-use = { $name } 님은 따로 실행된 게임에서 플레이 중입니다. 그쪽을 끝내거나 다른 이름을 고르세요.
wrung-prompt-name-empty = 다시 입력하세요: 이름은 한 글자 이상이어야 합니다.
wrung-prompt-name-too-long = 다시 입력하세요: 이름은 { $most }자까지입니다.
wrung-prompt-name-dash = 다시 입력하세요: 이름은 하이픈으로 시작할 수 없습니다.
wrung-prompt-save-unusable = 다른 이름을 고르거나 { $file } 파일을 다른 곳으로 옮기세요: { $reason }.
wrung-taken-saved-game = { $name } 님의 저장된 게임이 있습니다({ $round }라운드, { $score }점).
wrung-taken-interrupted-game = { $name } 님의 중단된 게임이 있습니다({ $round }라운드, { $score }점).
wrung-taken-older-save = o를 누르면 이전 저장({ $round }라운드, { $score }점)을 대신 불러옵니다.
wrung-taken-interrupted-is-kept = 다른 게임을 하면 중단된 게임은 .old 파일로 보관됩니다.
wrung-taken-old-is-kept = 새 게임을 시작해 저장하면 이전 게임은 .old 파일로 보관됩니다.

## WRUNG: saving, losing and the log.

wrung-not-saved-title = 게임이 저장되지 않았습니다
wrung-not-saved-reason = { $file }: { $reason }
wrung-not-saved-advice = 계속 플레이하다가 문제가 해결되면 저장할 수 있습니다.
wrung-not-saved-folder = 폴더: { $folder }
wrung-ending-lost = { $name } 님은 { $round }라운드에서 잡아먹혔습니다. 점수는 { $score }점입니다.
wrung-ending-saved = { $round }라운드, { $score }점에서 저장했습니다. { $name } 이름으로 이어 할 수 있습니다.
wrung-log-title = WRUNG 톱 10
wrung-log-empty = 아직 기록이 없습니다.
wrung-log-round = { $round }라운드
wrung-log-bad-line = { $file }: { $problem }
wrung-log-off = 점수가 기록되지 않습니다. 기록하려면 다음 파일을 만드세요: { $file }
wrung-log-postponed = 점수는 보관했다가 다음 실행 때 기록합니다. { $error }
wrung-results-postponed = 점수는 나중에 기록됩니다. 이유는 톱 10에서 확인하세요.
wrung-results-not-logged = 점수를 기록하지 못했습니다. 이유는 톱 10에서 확인하세요.
wrung-log-failed = 점수가 기록되지 않았습니다. { $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = { $folder }에 "{ $name }"의 저장된 게임이 없습니다. 아직 아무도 저장하지 않았습니다
wrung-resume-unknown = { $folder }에 "{ $name }"의 저장된 게임이 없습니다. 저장된 이름: { $names }
wrung-resume-in-use = "{ $name }" 님은 따로 실행된 게임에서 플레이 중입니다. 그쪽을 먼저 끝내세요
wrung-terminal-missing = WRUNG은 입력과 출력 모두에 터미널이 필요합니다
wrung-terminal-not-saved = 게임이 저장되지 않았습니다: { $error }
wrung-terminal-failed = 터미널 오류: { $error }
wrung-terminal-too-small =
    WRUNG에는 { $needed_columns }x{ $needed_lines } 크기가 필요한데 이 터미널은 { $columns }x{ $lines }입니다.
    창을 키우거나 Control-C를 눌러 저장하고 종료하세요.

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = 이름은 한 글자 이상이어야 합니다
wrung-name-too-long = 이름은 { $most }자까지입니다
wrung-name-dash = 이름은 하이픈으로 시작할 수 없습니다
wrung-save-not-resumable = 쓸 수 없습니다: 이 상태에서는 게임을 이어 할 수 없습니다
wrung-damaged-lost = 손상되었습니다: 플레이어가 이미 잡아먹혔습니다
wrung-damaged-round = 손상되었습니다: 라운드가 0입니다
wrung-damaged-size = 손상되었습니다: 쓸 수 없는 화면 크기입니다
wrung-damaged-player-outside = 손상되었습니다: 플레이어가 영역 밖에 있습니다
wrung-damaged-player-in-air = 손상되었습니다: 플레이어가 공중에 있습니다
wrung-damaged-crowded = 손상되었습니다: 몬스터와 여문 알이 너무 많습니다
wrung-damaged-monsters-overlap = 손상되었습니다: 몬스터 둘이 같은 칸에 있습니다
wrung-damaged-monster-outside = 손상되었습니다: 몬스터가 영역 밖에 있습니다
wrung-damaged-monster-strength = 손상되었습니다: 몬스터의 힘이 있을 수 없는 값입니다
wrung-damaged-monster-misplaced = 손상되었습니다: 몬스터가 갈 수 없는 곳에 있습니다
wrung-damaged-off-platform = 손상되었습니다: 알, 바위 또는 구멍이 발판 위에 있지 않습니다
wrung-damaged-hole = 손상되었습니다: 팔 수 없는 구멍이 있습니다
wrung-damaged-ladder-count = 손상되었습니다: 사다리가 너무 많습니다
wrung-damaged-ladder-outside = 손상되었습니다: 사다리가 영역 밖에 있습니다
wrung-damaged-ladders-overlap = 손상되었습니다: 사다리 둘이 겹칩니다
wrung-damaged-unreachable = 손상되었습니다: 갈 수 없는 발판이 있습니다

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = 게임 방법 { $page }/{ $pages }: { $chapter }
wrung-help-game = 게임 소개
wrung-help-aim = 잡아먹히지 않으면서 알을 깨고 몬스터를 처치하세요. 키를 누르기 전에는 아무것도 움직이지 않으니 천천히 생각하세요.
wrung-help-player = 나
wrung-help-monsters = 힘이 1, 2, 3인 몬스터
wrung-help-egg = 알: 밟고 지나가세요
wrung-help-platform = 발판
wrung-help-ladder = 사다리: 가운데로 오르세요
wrung-help-hole = 한 번, 두 번 판 구멍. 세 번째에 뚫립니다
wrung-help-round = 마지막 몬스터가 죽으면 라운드가 끝나니 알부터 처리하세요.
wrung-help-keys = 키
wrung-help-fill-left = 좌 메우기
wrung-help-up = 위
wrung-help-fill-right = 우 메우기
wrung-help-left = 왼쪽
wrung-help-wait = 대기
wrung-help-right = 오른쪽
wrung-help-dig-left = 좌 파기
wrung-help-down = 아래
wrung-help-dig-right = 우 파기
wrung-help-arrows = 방향키로도 움직이고 스페이스로 대기합니다. 효과가 없는 키를 누르면 턴이 지나지 않습니다.
wrung-help-save = 저장 후 종료
wrung-help-instructions = 이 설명 보기
wrung-help-redraw = 화면 다시 그리기
wrung-help-shortcuts = 대기와 달리기
wrung-help-long-wait = 무슨 일이 생길 때까지 대기: 몬스터가 떨어지거나, 착지하거나, 같은 발판에 오거나, 알이 부화하려 할 때. 최대 { $turns }턴
wrung-help-run-left = 다음 사다리나 알까지 왼쪽으로 달리기
wrung-help-run-right = 다음 사다리나 알까지 오른쪽으로 달리기
wrung-help-series = 이 키들은 여러 턴을 자동으로 진행합니다. 구멍 앞에서, 그리고 몬스터에게 잡히기까지 세 턴이 남았을 때 멈춥니다. 몬스터가 그만큼 가까우면 아무 일도 하지 않습니다.
wrung-help-holes = 구멍
wrung-help-digging = 세 번 파면 옆에 구멍이 뚫리고, 한 번 메우면 한 번 판 만큼 되돌아갑니다. 구멍을 밟으면 누구든 떨어집니다. 한 번 판 곳은 3분의 1, 두 번 판 곳은 3분의 2 확률로 꺼집니다.
wrung-help-killing = 몬스터는 자기 힘만큼의 발판을 한 번에 뚫고 떨어지면 죽습니다. a는 어떤 구멍으로도 잡힙니다. b는 구멍 두 개를 위아래로 맞춰 파세요.
wrung-help-falling = 나는 아무리 떨어져도 무사하지만, 한 줄 떨어질 때마다 몬스터가 한 번 움직입니다.
wrung-help-bottom = 맨 아래 발판에서 떨어지면 누구든 다치지 않고 맨 위 발판 어딘가로 나옵니다.
wrung-help-points = 몬스터와 점수
wrung-help-chase = 내 턴이 끝날 때마다 모든 몬스터가 한 번 움직입니다. 같은 발판에서는 나에게 다가옵니다. 사다리에서는 내가 있는 발판 쪽으로 오르내립니다. 그 밖에는 내 쪽으로 이어지는 가장 가까운 사다리로 갑니다. 이 점을 이용하세요.
wrung-help-egg-points = 알 하나
wrung-help-bonus-points = 라운드의 알을 모두 깬 보너스
wrung-help-monster-points = 몬스터(힘에 따라)
wrung-help-multiplier = 이 점수에 레벨을 곱합니다. 파거나 메울 때마다 1점이 깎입니다.
wrung-help-levels = 레벨
wrung-help-new-level = 다섯 라운드마다 레벨이 오르며 새 요소가 더해지고, 그 뒤로 계속 남습니다.
wrung-help-metamorphs = 레벨 2: 변신. 몬스터의 힘이 가끔 바뀝니다. 떨어지는 중에는 바뀌지 않습니다.
wrung-help-rock = 레벨 3: 바위. 바위는 팔 수 없으니 구멍을 위아래로 맞출 수 있는 곳을 찾으세요. 그런 곳은 반드시 있습니다.
wrung-help-ripe-eggs = 레벨 4: 여문 알(50점). 너무 오래 두면 9부터 카운트다운한 뒤 부화하고, 보너스 100점도 놓칩니다.
wrung-help-leapers = 레벨 5: 점프 몬스터. 구멍 하나는 뛰어넘습니다. 두 개를 나란히 파면 첫 번째 구멍에 빠집니다.

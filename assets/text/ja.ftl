### 日本語。このファイルはAIモデルが翻訳しました。
### Japanese. This file was translated by an AI model.
###
### shape = シェイプ
### tile = タイル
### wall = 壁
### area = エリア
### launch = 発射
### miss = ミス
### rotate = 回転
### flip = 反転
### accelerate = 加速
### dash = ダッシュ
### pattern = パターン
### tick = ティック
### stage = ステージ
### replay = リプレイ
### top ten = トップ10
### bot = CPU
### pad = パッド
### piece = ピース
### block = ブロック
### relay = 中継サーバー
### column = 列
### row = 段
### par = 基準点
### platform = 床

## The language itself

language-name = 日本語
date = { $year }年{ $month }月{ $day }日
language-title = 言語
language-of-system = 自動
language-remark = 翻訳はAIモデルによるものです。修正方法はマニュアルをご覧ください。

## Access

access-title = 補助機能
option-text-size = 文字サイズ
option-high-contrast = 高コントラスト
option-game-speed = ゲーム速度
assist-remark = 減速したゲームはトップ10の対象外で、ステージの星も1つ目しか取れません。
hud-slowed = 減速中
rank-slowed = 減速中：トップ10対象外
stage-slowed = 減速中は1つ目の星しか取れません。

## What a screen reader says

spoken-less = { $setting }：下げる
spoken-more = { $setting }：上げる
spoken-timeline = リプレイの再生位置
spoken-qr-code = リンクのQRコード
spoken-plot = スコアの推移のグラフ
spoken-locked = { $name }、未開放
spoken-star-earned = 星を獲得済み
spoken-star-not-earned = 星は未獲得
spoken-menu = メニュー
spoken-walls = 壁が{ $walls }枚完成。
spoken-missed = { $side ->
    [left] 左がミス。
   *[right] 右がミス。
}
spoken-cleared = { $rows }段消去。
spoken-score = スコア：{ $score }。
spoken-pile-high = もうすぐ天井です！

## The site's page, before the game runs. Each of these is one line of plain text.

page-loading = 読み込み中
page-no-webassembly = WalrisにはWebAssemblyが必要ですが、このブラウザでは非対応か無効になっています。
page-no-webgl = WalrisにはWebGL 2が必要ですが、このブラウザでは非対応か無効になっています。
page-not-loaded = Walrisを読み込めませんでした。接続を確認して、ページを再読み込みしてください。
page-stopped = Walrisが停止しました。ページを再読み込みすると続きから遊べます。
page-turn = スマートフォンを横向きにしてください。

## Walris

walris-summary = 壁{ $walls }枚で{ $score }点。
button-leave = やめる
lesson-heading = { $number }/{ $count }：{ $title }
button-finish = 完了
button-next = 次へ
button-try-again = もう一度
button-go = 開始
lesson-partner = 相棒をCPUにする
lesson-keys-each = 左は{ $left }、右は{ $right }
lesson-keys-focus = { $keys }（{ $pass }でシェイプを切り替え）
lesson-steer = 動かす
lesson-steer-task = シェイプをそれぞれ自分の側のタイルに当てて止めよう。上下：{ $keys }
lesson-steer-praise = お見事！シェイプが止まる場所は、いつも枠線でわかります。
lesson-collide = ぶつける
lesson-collide-task = 空のエリアには止まる場所がありません。一番上の段でシェイプ同士をぶつけよう：{ $keys }
lesson-collide-praise = お見事！ゲームはいつも、ぶつけ合いから始まります。
lesson-wall = 壁を作る
lesson-wall-task = 縦1列が埋まると壁になります。棒を立ててすき間を埋めよう。回転：{ $keys }
lesson-wall-praise = お見事！壁は得点になって消え、外側のタイルが内側へ寄ります。
lesson-flip = 反転
lesson-flip-task = 反転するとシェイプの前後が入れ替わります。反転してすき間にはめよう：{ $keys }
lesson-flip-praise = お見事！回転と反転を使えば、たいていのすき間にはまります。
lesson-late = すべり込み
lesson-late-task = すき間の手前にタイルがあります。通り過ぎてから下へ動かそう：{ $keys }
lesson-late-praise = お見事！シェイプは止まる瞬間まで動かせます。
lesson-speed = 速さは得点
lesson-speed-task = 着地したときの速度がタイルの得点です。60点を目指そう：{ $keys }を長押し
lesson-speed-praise = お見事！狙ってから加速しましょう。速い壁は遅い壁の10倍の得点です。
lesson-miss = ミスは減点
lesson-miss-task = 今回だけ、シェイプを素通りさせてみよう：{ $keys }。警告に注目！
lesson-miss-praise = ミスすると、速度×タイル数だけ減点されます。
lesson-lose = ゲームの終わり
lesson-lose-task = 今回だけ、何も押さないで。シェイプの発射位置までタイルが積もるのを見てみよう。
lesson-lose-praise = これでゲームオーバー。×印のタイルが発射位置をふさぎました。タイルは中央に集めましょう。
lesson-win = 実践
lesson-win-task = 今度は本番のシェイプです。協力して壁を3枚作ろう。
lesson-win-praise = 壁3枚達成！準備は万全です。さあ、遊びましょう。
walris-share = 壁{ $walls }枚  ·  ミス{ $misses }回  ·  速度{ $speed }
walris-mode-and-speed = { $mode }、速度{ $speed }
starting-speed = 開始速度：{ $speed }
action-dash = ダッシュ
legend-move = 移動
hud-best = ベスト
hud-time = 時間
hud-time-left = 残り時間
highlight-perfect = パーフェクト！
highlight-new-best = 新記録！
highlight-walls = { $walls ->
    [2] ダブル！
    [3] トリプル！
   *[other] 壁{ $walls }枚！
}
sign-shape = 前の線が満ちると1マス進みます。後ろの尾は速度を表します。
sign-ghost = 何も押さないときにシェイプが止まる場所。
sign-tiles = タイルは置いた人の色。明るいほど高得点です。
sign-speed = シェイプの速度（1から10）。タイル1枚ごとの得点になります。
sign-dots = 列に残った最後のすき間。埋めると壁になります。
sign-meter = 各列の下：その列の埋まり具合。
sign-next = 次のシェイプ。相手のシェイプが近すぎる間は「待機中」。
sign-centre = 中央。壁が消えると、タイルはここへ向かって寄ります。
sign-miss = 赤いレーン：このままでは飛び出して減点されます。
sign-launch = 赤い端：タイルが発射位置に迫っています。
sign-crosses = ゲームオーバーになった発射と、それをふさいだタイル。
sign-hint = ヒントがオンのとき：CPUならシェイプを置く場所。
bot-pace = ペース
pace-sharing = 合わせる
pace-relaxed = のんびり
pace-steady = 着実
pace-flat-out = 全力
bot-hints = ヒント
walris-title = Walris
walris-invitation = 協力して縦1列を埋めると得点。
walris-term-wall = 壁
walris-term-wall-meaning = 埋まった縦1列。各タイルの着地時の速度が得点になります。
walris-term-miss = ミス
walris-term-miss-meaning = シェイプが飛び出すと、速度×タイル数だけ減点。
walris-term-game-over-meaning = 新しいシェイプの発射位置にタイルがあると終了。
walris-time-is-up = タイムアップ
walris-blocked = { $side ->
    [left] タイルが左の発射位置をふさぎました。
   *[right] タイルが右の発射位置をふさぎました。
}
button-tutorial = 遊び方
button-demo = デモ
mode-marathon = マラソン
mode-three-minutes = 3分チャレンジ
mode-classic = クラシック
mode-marathon-meaning = 壁5枚ごとにスピードアップ。
mode-three-minutes-meaning = 制限時間内にどこまで稼げるか。
mode-classic-meaning = 自分のペースで。
action-accelerate = 加速
action-up = 上
action-down = 下
action-rotate = 回転
action-flip = 反転
action-launch-speed = 発射速度
action-demo = デモ
preset-default = 標準
preset-arrows = 矢印
preset-numeric-pad = テンキー
preset-azerty = AZERTY
hud-launch-warning = 発射位置にタイル接近！
hud-bot = CPU
legend-new-game = はじめから
legend-back-to-game = ゲームに戻る
legend-other-shape = シェイプ切替
hud-demo = デモ
hud-score = スコア
hud-walls = 壁
hud-launch-speed = 発射速度
hud-speed = 速度
hud-waiting = 待機中
hud-next = 次
hud-will-miss = { $side ->
    [left] 左ミス注意：–{ $cost }
   *[right] 右ミス注意：–{ $cost }
}

## The panels around every game

top-ten = トップ10
button-close = 閉じる
game-over = ゲームオーバー
action-pause = ポーズ
action-help = ヘルプ
action-restart = やり直し
notice-default-keys = 標準のキーを使います。settings.ron：{ $reason }
score-lost = このスコアは保存されませんでした：{ $line }
key-and-button = { $key }  ·  { $button }
help-focus-mode = フォーカスモード：どちらのキーでも明るいシェイプを操作し、{ $key }で切り替えます。
button-save = 保存
your-name = 名前
button-skip = スキップ
controls-keys = キー
controls-pads = パッド
controls-handling = 操作感
press-new-key = { $side ->
    [left] 左の「{ $action }」に使うキーを押してください。Escで中止。
    [right] 右の「{ $action }」に使うキーを押してください。Escで中止。
   *[both] 「{ $action }」に使うキーを押してください。Escで中止。
}
press-new-button = { $side ->
    [left] 左の「{ $action }」に使うボタンを押してください。Escで中止。
    [right] 右の「{ $action }」に使うボタンを押してください。Escで中止。
   *[both] 「{ $action }」に使うボタンを押してください。Escで中止。
}
controls-keys-advice = 同時押しを試せます。光らないキーは、キーボードが認識できていません。
controls-pads-advice = ボタンを押すと左右どちらかを担当します。スティックは十字キーと同じです。
controls-focus-advice = フォーカスモードでは1組のキーで両方のシェイプを操作。TabかLBで切り替えます。
controls-handling-advice = すべてのゲームに共通の設定です。
controls-presets = プリセット
controls-held-now = 入力中
seat-keyboard = { $side ->
    [left] 左：キーボード
   *[right] 右：キーボード
}
seat-pad = { $side ->
    [left] 左：パッド
   *[right] 右：パッド
}
seat-unplugged = { $side ->
    [left] 左：未接続
   *[right] 右：未接続
}
seat-leave = 抜ける
button-swap-sides = 左右入れ替え
button-reset-buttons = ボタンを初期化
repeat-delay = 長押しでリピートするまでの時間
repeat-interval = リピートの間隔
milliseconds = { $ms } ms
steering-own-keys = 左右別々のキー
steering-focus-mode = フォーカス
steering = 操作方式
choice-off = オフ
choice-on = オン
rumble = 振動
notice-not-saved = 保存できませんでした。{ $file }：{ $reason }
notice-no-saved-game = 再開できるゲームがありません。{ $file }：{ $reason }
notice-no-replay = リプレイがありません。{ $file }：{ $reason }
notice-scores-left-out = 一部のスコアを除外しました。{ $file }：{ $reason }
notice-default-settings = 初期設定を使います。{ $file }：{ $reason }
both-heading = 共通
seat-person = 人
seat-bot = CPU
bot-remark = CPUとのゲームには専用のトップ10があります。
loading-title = 読込中
percent = { $percent }%
button-cancel = 中止
top-ten-best = 上位
top-ten-recent = 最近
players-people = 人同士
players-with-bot = CPUと
players-bots = CPU
top-ten-new = 新
button-watch = リプレイ
option-sound = 効果音
option-music = 音楽
option-mute = 消音
option-colour-blind = 色覚サポート
option-speed-digits = 速度を数字表示
option-reduced-motion = 動きを減らす
option-full-screen = 全画面
key-cannot-be-bound = そのキーは使えません。
demo-paused = デモをポーズ中
button-resume = 再開
demo-over = デモ終了
button-back-to-game = ゲームに戻る
button-new-game = はじめから
button-play = プレイ
button-play-replay = 再生
button-continue = つづきから
taken-over-remark = リプレイから再開：トップ10対象外。
button-restart = やり直す
paused-title = ポーズ中
button-claim-score = { $score }点を保存
help-title = ヘルプ
bot-title = CPU
options-title = オプション
controls-title = 操作
button-save-again = 再保存
button-take-over = ここから自分で操作
replay-title = リプレイ
replay-position = { $position } / { $length }
button-pause = ポーズ
button-to-start = 先頭
button-jump-back = –{ $seconds }秒
button-step = コマ送り
button-jump-ahead = +{ $seconds }秒
replay-speed-name = リプレイ速度
replay-speed = { $factor }×
button-end-game = プレイ終了
end-game-title = 終了しますか？
end-game-remark = スコアはそのまま残ります。
button-keep-game = 続ける
button-confirm-end = 終了
button-play-together = ふたりで遊ぶ
button-play-with-bot = CPUと遊ぶ
front-door-starts = { $key }でスタート
front-door-starts-this = { $key }で開始：{ $game }
newcomer-hint = はじめて？
modes-title = モード
settings-title = 設定
players-title = プレイヤー
players-pad-advice = パッドのボタンを押して参加
device-keyboard = キーボード
device-pad = パッド
device-touch = タッチ
gesture-tap = タップ
gesture-drag-up = 上にドラッグ
gesture-drag-down = 下にドラッグ
gesture-drag-left = 左にドラッグ
gesture-drag-right = 右にドラッグ
gesture-flick-inward = 内へフリック
gesture-pull-down = 下に引く
gesture-button = { $action }ボタン
seat-change = 変更
button-start = 開始
button-again = 再挑戦
button-menu = メニュー
button-skip-score = 記録しない
button-keep-score = 記録する
results-points = { $score }点
rank-best = 1位：新記録！
rank-place = トップ10の{ $place }位
plot-turn = { $turn }ターン
share-built = 貢献度{ $percent }%
rank-none = トップ10圏外
rank-below-zero = マイナス点
rank-no-points = 得点なし
share-pieces = ピース{ $pieces }個
side-name = { $side ->
    [left] 左のプレイヤー：名前を入力
   *[right] 右のプレイヤー：名前を入力
}
key-done = 完了
help-keys = キー
help-signs = 画面の見方
option-window = ウィンドウ
option-plain-effects = シンプルな演出

## Keys and pads

binding-taken = { $side ->
    [left] { $key }は左の「{ $action }」で使用中です。
    [right] { $key }は右の「{ $action }」で使用中です。
   *[both] { $key }は「{ $action }」で使用中です。
}
binding-taken-by-focus = { $key }はフォーカスの切り替えで使用中です。
key-tab = Tab
key-grave = `
key-numpad = Num { $symbol }
key-numpad-enter = Num Enter
key-space = Space
key-enter = Enter
key-backspace = Backspace
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-erase = 消す
key-page-up = Pg Up
key-page-down = Pg Down
key-left-shift = 左Shift
key-right-shift = 右Shift
key-escape = Esc
pad-select = Select
pad-start = Start
pad-unplugged = { $side ->
    [left] 左のパッドの接続が切れました。
   *[right] 右のパッドの接続が切れました。
}
pad-seated = { $side ->
    [left] パッドを左側に割り当てました。
   *[right] パッドを右側に割り当てました。
}
saved-key-unknown = { $id }の「{ $word }」というキーは存在しません
saved-key-twice = { $first }と{ $second }のキーが同じです
setting-out-of-range = 値が{ $found }です。{ $least }から{ $most }にしてください

## Widgets

side-heading = { $side ->
    [left] 左
   *[right] 右
}
switch-on = オン
switch-off = オフ
button-quit = アプリ終了

## Cooperate

cooperate-topped-out = { $side ->
    [left] 左が積み上がった
   *[right] 右が積み上がった
}
cooperate-rescue = 印の{ $rows }段を消そう。
cooperate-no-rescue = 救出はできません。
cooperate-no-rescue-advice = 続行するか、{ $key }で終了。
cooperate-rescue-possible = 相棒に救出してもらえます。
cooperate-option-top-out-meaning = どちらかが積み上がると、ふたりとも終了。
cooperate-sign-ghost = ピースが着地する場所。
cooperate-sign-half = 埋まった半分は光り、相棒が埋めるマスに点がつきます。
cooperate-sign-next = この先のピースと、ホールド中のピース。種類ごとに模様が違います。
cooperate-sign-crosses = ここを埋めると、積み上がった相棒を救出できます。
cooperate-level-reached = レベル{ $level }
cooperate-rescued = 救出成功！
cooperate-together = シンクロ！  { $points }
hud-hold = ホールド
cooperate-title = Cooperate
cooperate-pitch = 左右どちらの半分も埋めて、段を消そう。
cooperate-term-row = 段
cooperate-term-row-meaning = 左右とも埋まると消えます。先に埋まった半分は光ります。
cooperate-term-together = シンクロ
cooperate-term-together-meaning = 同じ段の左右を1秒以内にそろえるとボーナス。
cooperate-term-top-out = 積み上がり
cooperate-term-top-out-meaning = ピースが出せない状態。相棒が段を消せば復帰のチャンス。
cooperate-summary = { $rows }段で{ $score }点。
action-move-left = 左へ移動
action-move-right = 右へ移動
action-soft-drop = 高速落下
action-hard-drop = 即落下
action-turn-left = 左回転
action-turn-right = 右回転
action-hold = ホールド
cooperate-option-top-out = サドンデス
hud-level = レベル
hud-rows = 段数
cooperate-next-level = レベル{ $level }まで{ $rows }段
cooperate-combo = コンボ × { $combo }

## DreamKatz

spell-freeze = フリーズ
spell-new-block = ブロック交換
spell-move-up = 上へ移動
spell-shorten-block = ブロック短縮
spell-lengthen-block = ブロック延長
spell-cut-line = ライン消去
spell-cut-upper-half = 上半分消去
spell-vertical-compress = 縦圧縮
spell-horizontal-compress = 横圧縮
spell-freeze-meaning = { $name }：もう一度押すまで、すべてを止めます。
spell-new-block-meaning = { $name }：次のブロックと取り替えます。
spell-move-up-meaning = { $name }：ブロックを1段持ち上げます。
spell-shorten-block-meaning = { $name }：棒を1マス短くします。
spell-lengthen-block-meaning = { $name }：棒を1マス長くします。
spell-cut-line-meaning = { $name }：一番下のラインを消します。得点も入ります。
spell-cut-upper-half-meaning = { $name }：上半分に積もった山を壊します。
spell-vertical-compress-meaning = { $name }：山を下に詰めます。
spell-horizontal-compress-meaning = { $name }：山を左に詰めます。
dreamkatz-sign-ghost = ブロックが着地する場所。
dreamkatz-sign-top-row = 一番上の段。山がここに届くとゲームオーバー。
dreamkatz-arcade = アーケード
dreamkatz-arcade-meaning = 追加ルール3つすべてとマナ増量。専用のトップ10つき。
dreamkatz-option-rising-rate-meaning = ラインを消すほど落下が速くなります。
dreamkatz-option-shapes-meaning = 棒以外のブロックも出ます。
dreamkatz-option-rotation-meaning = ブロックを回転できます。
dreamkatz-share = ブロック{ $blocks }個  ·  魔法{ $spells }回
dreamkatz-faster = スピードアップ
spell-thaws = もう一度押すと解除
spell-ready = { $cost }マナ  ·  使用可
spell-frozen = { $cost }マナ  ·  停止中
spell-invalid = { $cost }マナ  ·  今は不可
spell-cost = { $cost }マナ
dreamkatz-title = DreamKatz
dreamkatz-pitch = ラインを消してマナをため、魔法を使おう。
dreamkatz-term-line = ライン
dreamkatz-term-line-meaning = そろうと消えて100点と10マナ（アーケードでは25マナ）。
dreamkatz-term-spell = 魔法
dreamkatz-term-spell-meaning = マナを消費します。使えないときは何も起きず、マナも減りません。
dreamkatz-term-game-over-meaning = 山が一番上のラインに触れると終了。
dreamkatz-summary = { $lines }ラインで{ $score }点。
action-fall-fast = 高速落下
dreamkatz-option-rising-rate = 速度上昇
dreamkatz-option-shapes = 多様な形
dreamkatz-option-rotation = 回転
hud-lines = ライン
hud-mana = マナ
hud-faster-in = 速度UPまで

## WRUNG in the window

wrung-window-title = WRUNG
wrung-window-pitch = 1ターンずつ、卵をつぶしてモンスターを穴に落とそう。
wrung-window-save-and-stop = 保存して中断
wrung-window-leaving-saves = やめるとゲームは保存されます。
wrung-window-instructions-button = 説明
wrung-window-dig = 掘る
wrung-window-fill = 埋める
wrung-window-wait = 待つ
wrung-window-wait-long = 長く待つ
wrung-window-run = 走る
wrung-window-eaten = ラウンド{ $round }で食べられました。
wrung-window-menu = メニュー
wrung-window-back = 戻る
wrung-window-arrows = 矢印
wrung-window-move = 移動
wrung-window-instructions = 説明
wrung-window-go-on = 進む
wrung-window-next-page = 次のページ
wrung-window-close = 閉じる
wrung-window-resume = 再開
wrung-window-older-save = 前のセーブ
wrung-window-play-on = 続ける
wrung-window-retry = 再試行
wrung-window-quit-unsaved = 保存せず終了

## The program

walris-pitch = 左右から飛んでくるシェイプで、協力して壁を作ろう。
files-location = ファイルの場所：{ $folder }
screen-saver-reason = ゲームをプレイ中です
menu-title = ゲーム選択
menu-best = ベスト：{ $score }
menu-best-with-bot = CPUと：{ $score }
menu-no-score = 記録なし
menu-remark = 途中でやめたゲームは保存され、続きから遊べます。
button-back = 戻る
button-save-as-demo = デモとして保存
notice-demo-saved = demo.txtとして保存しました。
bad-files-title = { $files }個のファイルに修正が必要です
bad-files-more = ほか{ $count }件はターミナルに表示しています。
bad-files-more-in-browser = ほか{ $count }件はブラウザのコンソールに表示しています。
bad-files-remark-in-browser = 何も変更していません。設定の「ファイル」で、差し替えたり初期設定に戻したりできます。
bad-files-remark = 何も変更していません。ファイルの場所：{ $folder }
button-reload = 再読込
button-play-with-default = 初期設定で遊ぶ
replay-unknown-game = ゲームが「{ $found }」です。walris、cooperate、dreamkatzのいずれかが必要です

## Stages

stages-title = ステージ
stages-remark = クリアすると次の2ステージが開放されます。
mode-stage = ステージ
world-name = { $world ->
    [1] 古代遺跡
    [2] おさかな湾
    [3] ふしぎな氷原
    [4] せまい海峡
   *[5] 嵐の海
}
stars-count = 星{ $stars }個
stars-of-all = { $stars } / { $all }
stage-title = { $id }  { $name }
goal-fish = 魚をすべて助ける
goal-walls = 壁を{ $walls }枚作る
goal-score = { $score }点を取る
feat-no-miss = ノーミス
feat-shapes = シェイプ{ $most }個以内
feat-time = { $time }以内にクリア
feat-walls-at-once = 壁を{ $walls }枚同時に作る
feat-catches = 空中キャッチ{ $count }回
feat-pushes = 動くタイルで{ $count }回押す
feat-shared-walls = 合作の壁を{ $walls }枚作る
limit-shapes = シェイプ各{ $shapes }個
limit-time = 制限時間：{ $time }
progress-fish = 助けた魚：{ $reached }/{ $needed }。
progress-walls = 壁：{ $reached }/{ $needed }。
progress-score = 得点：{ $reached }/{ $needed }。
stage-blocked = { $side ->
    [left] 左の発射位置がふさがれました
   *[right] 右の発射位置がふさがれました
}
stage-out-of-shapes = シェイプ切れ
stage-won = { $name } クリア！
journey-won = 嵐は去りました。5つのワールドをすべて制覇！
stage-result = { $time }  ·  シェイプ{ $shapes }個  ·  { $score }点
stage-earned-earlier = 以前に獲得済み
stage-one-star-only = 一手戻したりリプレイから再開したりすると、1つ目の星しか取れません。
stage-won-by-bots = 左右ともCPUが操作したため、星は記録されません。
seat-of-person = { $side ->
    [left] 左：人
   *[right] 右：人
}
seat-of-bot = { $side ->
    [left] 左：CPU
   *[right] 右：CPU
}
button-map = マップ
button-retry = 再挑戦
button-undo = 一手戻す
button-solution = 解答を見る
own-stages-title = 自作ステージ
own-stages-bad = 要修正{ $files }件
own-stages-remark-in-browser = 自作の.ronファイルをページにドロップするか、設定の「ファイル」から読み込んでください。書き方はマニュアルのステージのページにあります。
own-stages-remark = 自作の.ronファイルを{ $folder }に置いてください。書き方はマニュアルのステージのページにあります。
page-of = { $page }/{ $pages }ページ
notice-no-progress = これまでの星と連続記録を表示できません。{ $file }：{ $reason }
hud-fish = 魚
hud-win-within = 目標時間
hud-misses = ミス
hud-shapes = シェイプ
hud-at-once = 同時
hud-catches = キャッチ
hud-pushes = 押し
hud-shared = 合作
hud-shapes-left = 残り{ $count }

## Duet

mode-duet = デュエット
mode-duet-meaning = 壁を合作すると高得点のマラソン。
walris-term-duet-meaning = ふたりで作った壁は得点が増え、ゲージもたまります。満タンならピンチから救出されます。
hud-meter = ゲージ
hud-rescue-ready = 救出OK
highlight-shared = 合作 ×{ $factor }
highlight-walls-paid = { $walls ->
    [2] ダブル ×2
    [3] トリプル ×3
   *[other] 壁{ $walls }枚 ×{ $walls }
}
highlight-rescue = 救出！
duet-result = 協力ボーナス{ $points }点：合作の壁{ $walls }枚で{ $shared }点、同時消しで{ $multiples }点。{ $rescues ->
    [0] 救出なし。
   *[other] 救出{ $rescues }回。
}

## The daily game

daily-button = デイリー
daily-title = { $date }のデイリー
daily-remark = { $weekday ->
   *[0] デュエット3分間。シェイプは元祖の4種類。
    [1] デュエット3分間。シェイプは小粒ぞろい。
    [2] デュエット3分間。シェイプはタイル4枚の全5種類。
    [3] デュエット3分間。シェイプは長い板。
    [4] デュエット3分間。シェイプはL字形。
    [5] デュエット3分間。シェイプは大岩。
    [6] デュエット3分間。シェイプは変わり種。
}
daily-other-day = 連続記録になるのは今日のゲームだけです。
daily-par = 基準点：{ $par }
daily-par-unknown = 基準点：…
daily-streak = { $days ->
    [0] 連続記録なし
   *[other] 連続記録：{ $days }日
}
daily-streak-hint = { $days }日連続
daily-par-reached = 基準点達成！
daily-part-of-par = 基準点の{ $percent }%
daily-not-kept = 記録対象外
hud-par = 基準点
button-calendar = カレンダー
button-watch-best = ベストを見る
button-copy-result = 結果をコピー
calendar-month = { $year }年{ $month }月
calendar-weekday = { $weekday ->
   *[0] 月
    [1] 火
    [2] 水
    [3] 木
    [4] 金
    [5] 土
    [6] 日
}
calendar-played-late = ({ $score })
copy-title = Walris デイリー { $date }
copy-title-with-bot = Walris デイリー { $date }（CPUと）
copy-score = { $score }点：基準点{ $par }の{ $percent }%
copy-walls = 壁{ $walls }枚、うち合作{ $shared }枚
notice-copied = コピーしました。好きな場所に貼り付けられます。
notice-not-copied = コピーできませんでした：{ $reason }

## The names of the built-in stages, and the idea of each. The English ones repeat those in assets/stages.

stage-1-1 = すき間にご注意
stage-1-1-idea = シェイプを上下に動かして、すき間に入れよう。上から下まで埋まった列が壁になる。
stage-1-2 = 倒れた柱
stage-1-2-idea = 柱は寝たまま飛んでくる。回転で立ててから、合うすき間を探そう。
stage-1-3 = 最後の一本
stage-1-3-idea = 長い角材を最後に届ければ、たった1本で塔がまるごと完成する。
stage-1-4 = 鏡の国
stage-1-4-idea = フックはどれも逆向き。反転すれば、壁が2枚同時に完成する。
stage-1-5 = 勢いよく
stage-1-5-idea = 着地したときの速度がタイルの得点。位置を合わせてから加速しよう。
stage-1-6 = ふたつのトンネル
stage-1-6-idea = どちらのトンネルも入れるのは片方だけ。ふたりとも自分の分を埋めないと、壁は消えない。
stage-1-7 = 握手
stage-1-7-idea = 止まれる場所は相手のシェイプだけ。空中でふたつをかみ合わせよう。
stage-1-8 = 漁師の小屋
stage-1-8-idea = ここにはぴったりの場所がない。小屋の自分の側を平らに保ち、すき間を閉じ込めないように。
stage-2-1 = 2匹の小魚
stage-2-1-idea = 魚のいる列を壁にすれば助けられる。自分の側から掘り進もう。
stage-2-2 = 窓の向こうへ
stage-2-2-idea = 最初に埋めるすき間は奥の壁にある。手前の窓は、用が済んでから閉じよう。
stage-2-3 = バックネット
stage-2-3-idea = 四角はそのままだと通り抜ける。相棒のためにトンネルの出口をふさぎ、もう片方を埋めよう。
stage-2-4 = 軒下
stage-2-4-idea = ひさしがすき間を半分隠している。通り過ぎてから裏へ回り込もう。ここはゆっくりが吉。
stage-2-5 = 待ち合わせ
stage-2-5-idea = 魚の真下でシェイプを合体させよう。相棒の側で落ち合うなら、相棒より速く飛ぶこと。
stage-2-6 = 見送る勇気
stage-2-6-idea = 雪の結晶はどこにもはまらない。ひとつずつ外へ逃がし、出口は最後にふさごう。
stage-2-7 = 大海原
stage-2-7-idea = 氷はなく、足場は魚だけ。シェイプを魚に引っかけて、その列を埋めよう。
stage-2-8 = クジラ
stage-2-8-idea = 魚の群れが丸のみにされた。ひとりは尾から、もうひとりは頭から始めよう。
stage-3-1 = ファスナー
stage-3-1-idea = 片方のタイルですき間を埋め、もう片方で次の列を始める。傾きをそろえると楽になる。
stage-3-2 = レンガとモルタル
stage-3-2-idea = レンガは必ず溝を残す。受け止める次の列があれば、モルタルで裏から埋められる。
stage-3-3 = 合鍵
stage-3-3-idea = 鍵の歯を錠に合わせよう。上下が逆さまなら、反転だけでは直らない。
stage-3-4 = ふたりでひとつ
stage-3-4-idea = 自分と相棒のシェイプを合わせると正方形。棚の下で、空中合体させよう。
stage-3-5 = ドーナツ
stage-3-5-idea = 輪の穴には何も届かない。きれいに積んで、何が残るか見てみよう。
stage-3-6 = 蹄鉄投げ
stage-3-6-idea = 魚が輪投げの的。U字の開いた側を向けて、すっぽりはめよう。
stage-3-7 = ダイヤの台座
stage-3-7-idea = ダイヤは平らな氷では座りが悪い。次のシェイプを見て、先に台座を作ろう。
stage-3-8 = 全員集合
stage-3-8-idea = タイル5枚のシェイプ全12種類。平らな面に合うものは少ないので、次のために段差やくぼみを残そう。
stage-4-1 = ボーリング調査
stage-4-1-idea = 棒を寝かせて、その長さと同じ深さの穴を探そう。
stage-4-2 = スラローム
stage-4-2-idea = ふたつのゲートをくぐってから、すき間に合わせよう。急ぐのは最後の直線だけ。
stage-4-3 = 低い天井
stage-4-3-idea = 3段しかないので、ほとんどのシェイプで壁ができる。次が置きやすい形を残そう。
stage-4-4 = ボトルシップ
stage-4-4-idea = 寝かせて口を通り、中で立てよう。壁ができるたびに、びんは短くなる。
stage-4-5 = すれ違い
stage-4-5-idea = 埋めるすき間は奥の塔にある。道は1本。どちらがどちらへよけるか決めておこう。
stage-4-6 = 2階建て
stage-4-6-idea = 上の階か下の階か、早めに選ぼう。壁には両方が必要なので、足並みをそろえて。
stage-4-7 = 井戸の底へ
stage-4-7-idea = 上も下も遠く、時間は少ない。余裕があるうちに埋めておこう。
stage-4-8 = 長い海峡
stage-4-8-idea = 連なる氷山と制限時間。目の前を仕上げながら、次の氷山を読もう。
stage-5-1 = 最初の突風
stage-5-1-idea = シェイプは速くなるが、どれも1回の操作ではまる。上、下、回転、それとも反転？
stage-5-2 = 波乗り
stage-5-2-idea = 斜面すれすれに波を下ろう。その瞬間に相棒が壁を作れば、波が押してくれる。
stage-5-3 = 稲妻
stage-5-3-idea = 道は長く、時間は短い。まず加速して、飛びながら狙おう。
stage-5-4 = 台風の目
stage-5-4-idea = 渦の腕には手を出さない。その間をすり抜けて、目の中心から外へ積もう。
stage-5-5 = 雷鳴
stage-5-5-idea = 雲の下で、全速力のシェイプを合体させよう。3つ数えて、いっしょに加速！
stage-5-6 = うねり
stage-5-6-idea = 速すぎて狙えないなら数えよう。すき間は1段ずつずれて、波のように上下する。
stage-5-7 = 灯台
stage-5-7-idea = ひとりには余裕がない。もうひとりが急ごう。崖を壁にして削るたび、塔が端から離れる。
stage-5-8 = 大嵐
stage-5-8-idea = 5分間の嵐。小さなシェイプの晴れ間は一気に進めて、厄介なシェイプの突風に備えて時間を稼ごう。

## Hosting and joining

online-title = オンライン
online-remark = Walrisのモードとステージを、ふたつの画面でふたりで遊べます。アカウントは不要です。
button-host = ルーム作成
button-join = 参加
button-paste = 貼り付け
online-host-meaning = このコンピューターでルームを作り、友だちにリンクを送ります。
online-join-meaning = このネットワークのゲームを選ぶか、リンクを入力します。
online-host-on-site = ルームを作り、友だちにリンクを送ります。
online-join-on-site = 友だちのルームのコードを入力します。
join-code = ルームのコード
join-code-or-link = コードまたはリンク
join-searching = このネットワークのゲームを検索中…
join-found = このネットワークのゲームを選ぶか、リンクを入力してください。
join-named = { $name }のゲーム
join-unnamed = 近くのゲーム
join-return = 前回のゲームに戻る
join-bad-code = コードは8から16文字の英数字です。
join-bad-link = コードでもリンクでもありません。リンクの例：http://192.168.1.5:8918/r/ABCDE23456
join-unknown-code = このネットワークに、そのコードのゲームはありません。ホストにリンク全体を聞いてください。
online-connecting = 接続中…

## A room with no partner

invitation-title = このリンクを友だちに送ろう
invitation-seat-kept = もうひとつの席は前回の相棒のために確保中です
button-free-seat = 席を空ける
reach-unknown = ルームにはまだ誰も来ていません。リンクを開ける人なら誰でも参加できます。
reach-this-computer = ルームに接続できるのは、このコンピューターだけです。
reach-local-network = このネットワーク内なら誰でも接続できます。遠くの友だちと遊ぶには、TCPポート{ $port }をこのコンピューターに転送し、リンクのアドレスをグローバルアドレスに変えてください。
reach-by-browser = 相手はブラウザだけで遊べます。スマートフォンでもOK。
reach-by-program = このWalrisにはブラウザ用のサイトがないため、相手にもデスクトップ版が必要です。

## The lobby

online-host-name = ホスト
online-guest-name = ゲスト
lobby-you = あなた
lobby-ready = 準備OK
lobby-not-ready = 準備中
button-not-ready = 準備解除
button-other-mode = モード変更
lobby-area = { $width } × { $height }マス、発射速度{ $speed }
lobby-goes-on = ふたりの準備ができたら、{ $score }点から再開します。
lobby-next-game = 次のゲーム
lobby-host-chooses = ホストはまだ結果を見ています。
lobby-delay = 遅延：{ $ms } ms
lobby-delay-unknown = 遅延：測定中…
lobby-delay-and-watchers = { $delay }、観戦{ $watchers }人

## In play

signal-name = { $signal ->
    [here] ここ
    [wait] 待って
   *[go] ゴー
}
button-save-and-leave = 保存して退出
button-seat-bot = CPUに任せる
away-partner = { $name }を待っています
away-partner-remark = ポーズ中です。相棒が同じリンクから戻ると再開します。CPUに任せるか退出すると、相棒なしで続きます。
away-relay = 接続が切れました
away-relay-remark = ポーズ中です。接続が戻ると再開します。CPUに任せるか退出すると、相棒なしで続きます。
away-left = { $name }が退出しました
away-left-remark = CPUに代わってもらうか、保存してあとで続けられます。
watching-title = 観戦中
watching-players = { $left }と{ $right }がプレイ中です。
watching-paused = 今はプレイしていません。
watching-away = プレイヤーが離席中です。
online-desync = ふたりのゲームにずれが生じたため、最後に一致した時点から続けます。こちらのゲームは最近のリプレイにあります。
online-abandoned = 前のゲームに代わって、新しいゲームが始まりました。
online-no-replays = リプレイはゲーム終了後に見られます。

## Why online play cannot go on.

online-failed-title = オンラインプレイが中断しました
online-cannot-listen = { $address }で待ち受けできません：{ $cause }
online-no-relay = このサイトのアドレスから応答がありません。オンラインプレイには、walris-relayが配信するサイトが必要です。
no-randomness = システムから乱数を取得できません：{ $cause }
online-unreachable = 中継サーバーに接続できません：{ $cause }
online-other-protocol = プロトコルのバージョンが、中継サーバーは{ $theirs }、このWalrisは{ $ours }です。古いほうを更新してください。
online-other-rules = ルールのバージョンが、ルームは{ $theirs }、このWalrisは{ $ours }です。古いほうを更新してください。
online-no-more-rooms = 中継サーバーに空きルームがありません。あとでもう一度お試しください。
online-room-full = このルームは、プレイヤーも観戦者も満員です。
online-busy = 中継サーバーが混み合っています。少し待ってからお試しください。
online-replaced = あなたの席は別のウィンドウに引き継がれました。
online-too-long = メッセージが長すぎて、中継サーバーが受け取れませんでした。
online-too-fast = 中継サーバーへの送信が短時間に集中しすぎました。
online-too-slow = 通信がゲームに追いつきませんでした。
online-idle = 中継サーバーへの通信が長時間ありませんでした。
online-not-understood = 中継サーバーがメッセージを解釈できませんでした。
online-not-a-player = それができるのはプレイヤーだけです。
online-bad-relay = 中継サーバーから解釈できないデータが届きました。
online-bad-player = 相手のプログラムから解釈できないデータが届きました。
online-plays-differently = 相手のゲームを、こちらで同じように再現できません。
online-game-too-long = ゲームが長くなりすぎて送信できません。

## The page in the settings

files-title = ファイル
button-export = すべてエクスポート
files-export-remark = スコア、星、セーブ、リプレイ、ステージ、設定を1つのファイルにまとめます。
button-load-file = ファイル読込
files-load-remark = エクスポートしたファイル（今のデータと統合）、リプレイ、ステージ、5つのテキストファイルを読み込めます。ゲームへのドロップもできます。
files-drop-remark = ウィンドウにドロップすると、エクスポートしたファイル（今のデータと統合）、リプレイ、ステージ、5つのテキストファイルを読み込めます。
files-text-remark = テキストファイルをダウンロードして編集し、読み込み直せます。
button-restore-defaults = 初期設定に戻す
files-restore-remark = サイズ、キー、シェイプ、デモを最初の状態に戻します。スコアは残ります。
files-in-browser = ファイルはこのブラウザに保存されます。設定の「ファイル」からエクスポートできます。

## Sharing

button-share = 共有
share-title = { $name }を共有
button-copy-link = リンクコピー
button-save-file = ファイルに保存
share-link-remark = 内容はすべてリンクに含まれ、何もアップロードされません。
share-too-long = リンクの上限（{ $most }文字）を超えています。代わりにファイルを送ってください。

## What happened

notice-imported = { $files ->
    [0] インポートしました。内容はすべて既にありました。
   *[other] インポートしました。{ $files }個のファイルを更新しました。
}
exported = { $files }個のファイルをエクスポートしました。
notice-loaded = { $file }を読み込みました。
notice-defaults-restored = 初期設定に戻しました。
notice-file-saved = 保存しました：{ $path }
notice-left-out = { $file }を除外しました：{ $reason }
notice-replay-plays-differently = このリプレイは記録どおりの結果になりません。編集された可能性があります。
notice-storage-forbidden = このブラウザでは保存が許可されていないため、タブを閉じるとデータが消えます。設定の「ファイル」からエクスポートできます。
refused-title = 読み込めません
refused-remark = 何も変更していません。

## Reasons, which follow a file's name

link = リンク
link-too-long = { $most }文字を超えています
link-unknown = このバージョンで扱える内容がありません
link-damaged = 壊れています。送信時に途中で切れた可能性があります
link-holds-other-file = 含められるのはリプレイかステージだけです
file-of-unknown-kind = エクスポート、リプレイ、ステージのどれでもなく、名前も{ $names }のどれでもありません
backup-unknown-file = ゲームのファイルではない「{ $name }」が含まれています
backup-bad-file = 含まれている{ $name }に問題があります：{ $reason }
backup-too-many-files = ファイルが{ $found }個あります。上限は{ $most }個です
browser-storage-full = ブラウザの保存領域がいっぱいです

## Faults in any text file. Each message says what is wrong, then what was expected.
## Wherever $found appears, it is a short piece of the player's file.

problem-on-line = { $line }行目：{ $message }
problem-more-follow = ほかにも問題があります。最初の{ $count }件を直すと表示されます
problem-text-too-long = テキストが長すぎます。上限は{ $kilobytes } KBです
problem-not-a-number = 「{ $found }」があります。整数が必要です
problem-thousands = 「{ $found }」は1つの数とも2つの数とも読めます。桁区切りや先頭の0は使わないでください
problem-brackets-too-deep = かっこの入れ子が深すぎます。上限は{ $most }階層です
problem-brackets-half-pair = かっこの中のペアが片方だけです。ペアには数が2つ必要です

## config.txt

config-count = 数が{ $count }個あります。ティック（ms）、幅、高さ、タイルの大きさ（ピクセル）、発射速度の5個が必要です
config-out-of-range = { $setting ->
    [tick] ティック（ms）
    [width] 幅
    [height] 高さ
    [tile-size] タイルの大きさ（ピクセル）
   *[launch-speed] 発射速度
}が{ $value }です。{ $least }から{ $most }にしてください
config-wrong-label = 「{ $found }」のラベルは{ $label ->
    [tick] ティック（ms）
    [width] 幅
    [height] 高さ
    [tile-size] タイルの大きさ（ピクセル）
   *[launch-speed] 発射速度
}ですが、項目は順番で決まります。ここには{ $setting ->
    [tick] ティック（ms）
    [width] 幅
    [height] 高さ
    [tile-size] タイルの大きさ（ピクセル）
   *[launch-speed] 発射速度
}が必要です

## keys.txt

keys-unknown = 「{ $found }」があります。1文字か、SpaceやUpなどの名前が必要です
keys-too-many = キーが{ $count }個あり、デモのキーの後にも続いています。15個にしてください
keys-too-few = キーが{ $count }個で、{ $function ->
    [left-up] 左の「上」
    [left-down] 左の「下」
    [left-rotate] 左の「回転」
    [left-flip] 左の「反転」
    [left-accelerate] 左の「加速」
    [right-up] 右の「上」
    [right-down] 右の「下」
    [right-rotate] 右の「回転」
    [right-flip] 右の「反転」
    [right-accelerate] 右の「加速」
    [launch-speed] 「発射速度」
    [pause] 「ポーズ」
    [help] 「ヘルプ」
    [restart] 「やり直し」
   *[demo] 「デモ」
}のキーがありません。15個必要です
keys-conflict = 「{ $key }」が{ $first ->
    [left-up] 左の「上」
    [left-down] 左の「下」
    [left-rotate] 左の「回転」
    [left-flip] 左の「反転」
    [left-accelerate] 左の「加速」
    [right-up] 右の「上」
    [right-down] 右の「下」
    [right-rotate] 右の「回転」
    [right-flip] 右の「反転」
    [right-accelerate] 右の「加速」
    [launch-speed] 「発射速度」
    [pause] 「ポーズ」
    [help] 「ヘルプ」
    [restart] 「やり直し」
   *[demo] 「デモ」
}と{ $second ->
    [left-up] 左の「上」
    [left-down] 左の「下」
    [left-rotate] 左の「回転」
    [left-flip] 左の「反転」
    [left-accelerate] 左の「加速」
    [right-up] 右の「上」
    [right-down] 右の「下」
    [right-rotate] 右の「回転」
    [right-flip] 右の「反転」
    [right-accelerate] 右の「加速」
    [launch-speed] 「発射速度」
    [pause] 「ポーズ」
    [help] 「ヘルプ」
    [restart] 「やり直し」
   *[demo] 「デモ」
}の両方に割り当てられています。15個すべて別のキーにしてください

## shapes.txt

shapes-pattern-count = パターンが{ $count }個あります。1から{ $most }個にしてください
shapes-odd-count = 数が{ $count }個あります。タイルごとにxとyが必要です
shapes-several-in-a-line = かっこの中に複数のパターンがあります。1行に1つにしてください
shapes-tile-count = パターンのタイルが{ $count }枚です。1から{ $most }枚にしてください
shapes-tile-repeated = タイル{ $x } { $y }が2回書かれています。重複しないようにしてください
shapes-tile-loose = タイル{ $x } { $y }が離れています。辺か角で接するようにしてください
shapes-too-tall = パターンの高さが{ $height }です。上限はエリアの高さの{ $most }です
shapes-too-wide = パターンの幅が{ $width }です。上限はエリアの幅の半分の{ $most }です

## demo.txt and other scripts

script-half-pair = ペアが片方だけです。間隔、機能の順に必要です
script-half-last-pair = 最後のペアが片方だけです。間隔、機能の順に必要です
script-bad-gap = 間隔が「{ $found }」です。1ティック以上にしてください
script-bad-function = 機能が「{ $found }」です。0から14にしてください
script-bad-seed = シードが「{ $found }」です。0から{ $most }にしてください
script-second-seed = 「{ $found }」は2つ目のシードです。1つだけにしてください
script-seed-in-title = タイトルにシードが書かれています。「# seed: 7」のような行にしてください

## scores.txt

scores-no-score = 「{ $found }」があります。スコア、タブ、名前の順に必要です
scores-two-numbers = 「{ $found }」にはスコアと読める数が複数あります。スコア、タブ、名前の順に必要です

## A drawing of a game's first tiles

board-bad-cell = 「{ $found }」があります。ピリオド、1から9、Aのいずれかが必要です
board-row-length = この段は{ $count }マスです。{ $width }マス必要です
board-row-count = 段の数が{ $count }です。{ $height }段必要です

## A stage's file. Keep the words in code, such as FreeFish, as they are: the file must have them so.

stage-too-long = ファイルが{ $kilobytes } KBを超えています。ステージ1つだけにしてください
stage-no-opening = ファイルの先頭がステージの形式ではありません。「(」に続けてフィールドを書いてください
stage-unclosed = ファイルが途中で終わっています。閉じかっこか閉じ引用符が必要です
stage-too-deep = かっこの入れ子が多すぎます。数階層までにしてください
stage-unknown-field = 「{ $found }」というフィールドはありません。{ $fields }のいずれかにしてください
stage-missing-field = フィールドが足りません。「{ $field }」とその値が必要です
stage-repeated-field = 「{ $field }」が2回あります。各フィールドは1回だけにしてください
stage-found = { $found }があります。必要なもの：{ $expected }
stage-line-ends = 行が途中で終わっています。必要なもの：{ $expected }
stage-expected-comma = その前にカンマ、閉じかっこ、または閉じ引用符
stage-expected-colon = コロン
stage-expected-letter = 'I'のように一重引用符で囲んだ1文字
stage-expected-field = speedなどのフィールド名
stage-expected-end = ステージの閉じかっこの後には何も書かないこと
stage-expected-value = 数、単語、半角の引用符で囲んだテキスト、またはかっこで囲んだリスト
stage-expected-version = バージョン{ $newest }。それより新しいバージョンには新しいWalrisが必要です
stage-expected-text = 引用符で囲んだ{ $least }から{ $most }文字のプレーンテキスト
stage-expected-speed = 1から10の速度
stage-expected-goal = FreeFish、Walls(N)、Score(N)のいずれか（Nは1から1,000,000）
stage-expected-limit = None、Shapes(N)、Seconds(N)のいずれか（Nは1から1,000,000）
stage-expected-two-feats = (NoMiss, Seconds(60))のように丸かっこで囲んだ2つの課題
stage-expected-feat = NoMiss、Shapes(N)、Seconds(N)、Score(N)、WallsAtOnce(N)、Catches(N)、Pushes(N)、SharedWalls(N)のいずれか（Nは1から1,000,000）
stage-expected-solution = [(50, 0), (20, 5)]のような操作のリスト
stage-expected-press = (ティック数, 機能)の組。ティック数は1以上、機能は0から12
stage-expected-rows = 角かっこで囲んだ段のリスト
stage-expected-row = 引用符で囲んだ段
stage-expected-patterns = { "{" } 'I': ["#", "#"] { "}" }のような文字とその段
stage-expected-deal = 引用符で囲んだ、1つ以上のパターンの文字
stage-solution-too-long = 解答が長すぎます。上限は{ $most }ティックです
stage-bad-tile = 「{ $found }」があります。ピリオド、1から9、A、魚を表すFのいずれかが必要です
stage-bad-pattern-cell = 「{ $found }」があります。ピリオドか#が必要です
stage-bad-letter = パターン名が「{ $found }」です。AからZ、aからz、0から9のうち、ほかのパターンと重ならない1文字にしてください
stage-unknown-letter = 「{ $found }」というパターンはありません。「{ $letters }」のいずれかにしてください
stage-no-fish = 目標がFreeFishなのに、魚のいるタイルがありません。タイルにFが必要です

## The daily game

daily-bad-date = 2026-12-31のような、1970年から9999年までの日付が必要です

## Parts that do not make a game. A deal is a list of pattern numbers that replaces chance.

setup-empty-deal = 出現順が空です。パターン番号が1つ以上必要です
setup-no-such-pattern = 出現順にパターン{ $number }があります。0から{ $last }にしてください
setup-first-tiles-size = 初期配置のタイルがエリアの大きさと合いません。{ $width } × { $height }にしてください
setup-unknown-mode = そのモードはありません。{ $ids }のいずれかにしてください

## Files that cannot be read or written. Each of these follows the file's name and a colon.

file-missing = ファイルがありません
file-unreadable = 読み込めません：{ $cause }
file-unwritable = 書き込めません：{ $cause }
file-unremovable = 削除できません：{ $cause }
file-unreadable-folder = フォルダーかデバイスです。テキストファイルが必要です
file-unwritable-folder = 書き込めません：フォルダーかデバイスです
culprit-held = 書き込めません：ほかのプログラムが{ $culprit }を使用中です
culprit-not-a-file = 書き込めません：{ $culprit }がフォルダーかデバイスです
culprit-failed = 書き込めません：{ $culprit }でエラー（{ $cause }）
cause-permission-denied = 権限がありません
cause-storage-full = ディスクに空きがありません
cause-read-only = 読み取り専用のファイルシステムです
cause-not-found = ファイルまたはフォルダーがありません
cause-connection-refused = 接続を拒否されました
cause-timed-out = 接続がタイムアウトしました
cause-no-route = 接続先への経路がありません
cause-unknown-host = ホスト名が見つかりません
cause-address-in-use = アドレスはすでに使われています
file-too-big = 大きすぎます。上限は{ $megabytes } MBです
file-not-text = プレーンテキストではありません。UTF-8にしてください
file-set-aside = 壊れているため{ $name }として退避しました：{ $reason }
file-newer-format = 新しいWalrisの形式（バージョン{ $found }）です。対応しているのは{ $newest }までです
file-stops-short = { $line }行目：ファイルが途中で終わっています。続きが必要です
file-has-no-version = { $line }行目：バージョンがありません。ゲームが保存したファイルが必要です
file-syntax = { $line }行目：{ $detail }
area-too-small = 内蔵のパターンにはエリアが小さすぎます。エリアを広げるか、shapes.txtを用意してください
save-plays-differently = 再生しても記録どおりのゲームになりません
save-is-finished = 終了済みのゲームです。途中のゲームが必要です
save-no-free-slot = 書き込めません：{ $slots }個のセーブ枠がすべて使用中です
setting-unknown = { $line }行目：{ $name }という設定はないため、無視します
setting-repeated = { $line }行目：{ $name }は設定済みのため、無視します
setting-bad = { $line }行目：{ $name }を無視します：{ $detail }
settings-more-ignored = ほか{ $count }個の値を無視します
replay-other-game = ゲームが「{ $found }」です。「{ $expected }」が必要です
replay-newer-rules = 新しいWalrisのルール（バージョン{ $found }）です。対応しているのは{ $newest }までです
replay-too-long = { $found }ティックあります。上限は{ $most }です
replay-bad-tick = tick_usが{ $found }です。1000から100000にしてください
replay-bad-function = 機能が{ $found }です。0から12にしてください
replay-bad-stage = ステージに問題があります：{ $reason }
replay-other-setup = モード、設定、またはシェイプが、そのステージや日付のものと異なります
stages-too-many = ステージが{ $found }個あります。最初の{ $most }個だけ読み込みます
progress-bad-date = 日付が「{ $found }」です。2026-12-26のような日付が必要です
replay-bad-input = 入力が{ $found }です。0から{ $last }にしてください
replay-unnumbered-input = 番号のない入力があります

## WRUNG: the top line of the game. Each of these must fit in 40 columns.

wrung-news-lost = 食べられた！Enterを押してください。
wrung-news-cleared = ラウンド{ $round }クリア！Enterで次へ。
wrung-news-no-autosave = 自動保存できません。sで保存。
wrung-news-metamorphs = 新要素：モンスターの強さが変わる
wrung-news-rock = 新要素：岩(#)は掘れない
wrung-news-ripe-eggs = 新要素：熟した卵(*)はふ化する。急げ！
wrung-news-leapers = 新要素：大文字は穴を1つ跳び越える

## WRUNG: the top line, on why a long wait or a run stopped or could not start. Each of these must
## fit in 40 columns.

wrung-stop-danger = モンスター接近。1ターンずつ進もう。
wrung-stop-turn-limit = { $turns }ターンで止まりました。
wrung-stop-hole = 行く手に穴があります。
wrung-stop-wall = 床はここまでです。
wrung-stop-climbing = 走れるのは床の上だけです。
wrung-stop-monster-fell = モンスターが落下中です。
wrung-stop-monster-survived = モンスターが落下に耐えました。
wrung-stop-monster-died = モンスターを倒しました。
wrung-stop-monster-arrived = モンスターが同じ床に来ました。
wrung-stop-monster-morphed = モンスターの強さが変わりました。
wrung-stop-egg-counts-down = 卵がかえりそうです。
wrung-stop-egg-hatched = 卵がかえりました。

## WRUNG: the keys on the terminal's top line. Each action follows its keys. A line that is too long
## for the screen leaves some out, so keep them short.

wrung-key-arrows = 矢印
wrung-hint-move = 移動
wrung-hint-dig = 掘る
wrung-hint-fill = 埋める
wrung-hint-wait = 待つ
wrung-hint-long-wait = 長く待つ
wrung-hint-run = 走る
wrung-hint-save = 保存
wrung-hint-help = 説明

## WRUNG: the labels of the statistics line. A narrow screen has the short ones.

wrung-label-score = 得点
wrung-label-round = ラウンド
wrung-label-level = レベル
wrung-label-eggs = 卵
wrung-label-monsters = モンスター
wrung-label-score-short = 点
wrung-label-round-short = R
wrung-label-level-short = L
wrung-label-eggs-short = 卵
wrung-label-monsters-short = 敵

## WRUNG: the keys at the foot of a page, and what each does.

wrung-key-enter = Enter
wrung-key-escape = Esc
wrung-key-left = 左キー
wrung-action-play = 開始
wrung-action-instructions = 説明
wrung-action-leave = やめる
wrung-action-resume = 再開
wrung-action-new-game = はじめから
wrung-action-back = 戻る
wrung-action-next = 次へ
wrung-action-close = 閉じる
wrung-action-play-on = 続ける
wrung-action-retry = 再試行
wrung-action-quit-unsaved = 保存せず終了

## WRUNG: the name prompt.

wrung-title = WRUNG
wrung-prompt-pitch = 卵をつぶし、モンスターを穴に落とそう。
wrung-prompt-label = 名前：
wrung-prompt-hint = 保存したときの名前で再開できます。
wrung-prompt-offer = { $name }の中断されたゲームがあります（ラウンド{ $round }、{ $score }点）。Enterで再開します。
wrung-prompt-offer-many = 中断されたゲームを再開するには、名前を入力してください：{ $names }
wrung-prompt-name-in-use = { $name }は別に起動したゲームでプレイ中です。そちらを終了するか、別の名前にしてください。
wrung-prompt-name-empty = 名前は1文字以上で入力してください。
wrung-prompt-name-too-long = 名前は{ $most }文字以内で入力してください。
wrung-prompt-name-dash = 名前の先頭にハイフンは使えません。入力し直してください。
wrung-prompt-save-unusable = 別の名前にするか、{ $file }をほかの場所へ移してください：{ $reason }。
wrung-taken-saved-game = { $name }の保存されたゲームがあります（ラウンド{ $round }、{ $score }点）。
wrung-taken-interrupted-game = { $name }の中断されたゲームがあります（ラウンド{ $round }、{ $score }点）。
wrung-taken-older-save = oを押すと、前のセーブ（ラウンド{ $round }、{ $score }点）から再開します。
wrung-taken-interrupted-is-kept = 別のゲームを遊ぶと、中断されたゲームは.oldファイルとして残ります。
wrung-taken-old-is-kept = 新しいゲームを始めて保存すると、前のゲームは.oldファイルとして残ります。

## WRUNG: saving, losing and the log.

wrung-not-saved-title = ゲームは保存されていません
wrung-not-saved-reason = { $file }：{ $reason }
wrung-not-saved-advice = このまま続けて、問題が解決してから保存できます。
wrung-not-saved-folder = フォルダー：{ $folder }
wrung-ending-lost = { $name }はラウンド{ $round }で食べられました。得点は{ $score }点です。
wrung-ending-saved = ラウンド{ $round }、{ $score }点で保存しました。名前「{ $name }」で再開できます。
wrung-log-title = WRUNGのトップ10
wrung-log-empty = まだ記録がありません。
wrung-log-round = ラウンド{ $round }
wrung-log-bad-line = { $file }：{ $problem }
wrung-log-off = スコアは記録されません。記録するには、次のファイルを作成してください：{ $file }
wrung-log-postponed = スコアは保持され、次回の起動時に記録されます。{ $error }
wrung-results-postponed = スコアはあとで記録されます。理由はトップ10をご覧ください。
wrung-results-not-logged = スコアを記録できませんでした。理由はトップ10をご覧ください。
wrung-log-failed = スコアは記録されていません。{ $error }

## WRUNG: errors that the command line prints.

wrung-resume-no-saves = { $folder }に「{ $name }」のセーブはありません。まだ誰も保存していません
wrung-resume-unknown = { $folder }に「{ $name }」のセーブはありません。セーブのある名前：{ $names }
wrung-resume-in-use = 「{ $name }」は別に起動したゲームでプレイ中です。先にそちらを終了してください
wrung-terminal-missing = WRUNGは入力と出力の両方にターミナルが必要です
wrung-terminal-not-saved = ゲームは保存されていません：{ $error }
wrung-terminal-failed = ターミナルでエラーが発生しました：{ $error }
wrung-terminal-too-small =
    WRUNGには{ $needed_columns }x{ $needed_lines }が必要ですが、このターミナルは{ $columns }x{ $lines }です。
    広げるか、Control-Cで保存して終了してください。

## WRUNG: what is wrong with a save. Each of these follows the file's name and a colon.

wrung-name-empty = 名前は1文字以上必要です
wrung-name-too-long = 名前は{ $most }文字までです
wrung-name-dash = 名前の先頭にハイフンは使えません
wrung-save-not-resumable = 書き込めません：この状態からはゲームを再開できません
wrung-damaged-lost = 壊れています：プレイヤーがすでに食べられています
wrung-damaged-round = 壊れています：ラウンドが0です
wrung-damaged-size = 壊れています：画面の大きさが無効です
wrung-damaged-player-outside = 壊れています：プレイヤーがエリアの外にいます
wrung-damaged-player-in-air = 壊れています：プレイヤーが空中にいます
wrung-damaged-crowded = 壊れています：モンスターと熟した卵が多すぎます
wrung-damaged-monsters-overlap = 壊れています：2体のモンスターが同じマスにいます
wrung-damaged-monster-outside = 壊れています：モンスターがエリアの外にいます
wrung-damaged-monster-strength = 壊れています：モンスターの強さがありえない値です
wrung-damaged-monster-misplaced = 壊れています：モンスターが行けないはずの場所にいます
wrung-damaged-off-platform = 壊れています：卵、岩、または穴が床の上にありません
wrung-damaged-hole = 壊れています：掘れないはずの穴があります
wrung-damaged-ladder-count = 壊れています：はしごが多すぎます
wrung-damaged-ladder-outside = 壊れています：はしごがエリアの外にあります
wrung-damaged-ladders-overlap = 壊れています：2本のはしごが重なっています
wrung-damaged-unreachable = 壊れています：たどり着けない床があります

## WRUNG: the instructions. The game wraps each text to the screen.

wrung-help-title = 説明 { $page }/{ $pages }：{ $chapter }
wrung-help-game = ルール
wrung-help-aim = 食べられないように、卵をつぶしてモンスターを倒しましょう。キーを押すまで何も動かないので、じっくり考えられます。
wrung-help-player = あなた
wrung-help-monsters = 強さ1、2、3のモンスター
wrung-help-egg = 卵：踏んでつぶす
wrung-help-platform = 床
wrung-help-ladder = はしご：真ん中を登る
wrung-help-hole = 1回掘った穴と2回掘った穴。3回目で貫通
wrung-help-round = 最後のモンスターを倒すとラウンドが終わるので、卵を先に片づけましょう。
wrung-help-keys = キー
wrung-help-fill-left = 左埋め
wrung-help-up = 上
wrung-help-fill-right = 右埋め
wrung-help-left = 左
wrung-help-wait = 待つ
wrung-help-right = 右
wrung-help-dig-left = 左掘り
wrung-help-down = 下
wrung-help-dig-right = 右掘り
wrung-help-arrows = 矢印キーでも移動でき、スペースで待ちます。何も起きないキーではターンは進みません。
wrung-help-save = 保存して中断
wrung-help-instructions = この説明
wrung-help-redraw = 画面を再描画
wrung-help-shortcuts = 待つ・走る
wrung-help-long-wait = 何かが起きるまで待つ：モンスターが落ちる、着地する、同じ床に来る、卵がかえり始める。最大{ $turns }ターン
wrung-help-run-left = 次のはしごか卵まで左へ走る
wrung-help-run-right = 次のはしごか卵まで右へ走る
wrung-help-series = これらのキーは通常のターンを自動で進めます。穴の手前と、モンスターに追いつかれる3ターン前で止まります。モンスターがそれほど近いときは何もしません。
wrung-help-holes = 穴
wrung-help-digging = 3回掘ると隣に穴が開き、1回埋めると1回分戻ります。穴を踏めば誰でも落ちます。1回掘った床は3分の1、2回掘った床は3分の2の確率で抜けます。
wrung-help-killing = モンスターは、強さと同じ数の床を一気に突き抜けて落ちると倒せます。aはどの穴でも倒せます。bには、穴を2つ上下にそろえて掘りましょう。
wrung-help-falling = あなたはどれだけ落ちても無事ですが、1行落ちるごとにモンスターが1回動きます。
wrung-help-bottom = 一番下の床から落ちると、誰でも無傷で一番上の床のどこかに出てきます。
wrung-help-points = モンスターと得点
wrung-help-chase = あなたのターンが終わるたび、すべてのモンスターが1回動きます。同じ床にいれば向かってきます。はしごではあなたの床を目指します。それ以外では、あなたに近づける最寄りのはしごへ向かいます。この習性を利用しましょう。
wrung-help-egg-points = 卵1個
wrung-help-bonus-points = ラウンドの卵をすべてつぶしたボーナス
wrung-help-monster-points = モンスター（強さに応じて）
wrung-help-multiplier = 得点にはレベルの数が掛けられます。掘るか埋めるたびに1点減ります。
wrung-help-levels = レベル
wrung-help-new-level = 5ラウンドごとにレベルが上がり、新しい要素が加わります。要素はその後も残ります。
wrung-help-metamorphs = レベル2：変身。モンスターの強さがときどき変わります。落下中は変わりません。
wrung-help-rock = レベル3：岩。岩は掘れないので、穴を上下にそろえられる場所を探しましょう。必ずどこかにあります。
wrung-help-ripe-eggs = レベル4：熟した卵（50点）。放っておくと9からカウントダウンしてかえり、100点のボーナスを逃します。
wrung-help-leapers = レベル5：ジャンパー。穴1つなら跳び越えます。2つ並べて掘れば、手前の穴に落ちます。

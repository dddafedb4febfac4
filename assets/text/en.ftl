
## Walris

walris-summary = { $score } points from { $walls ->
    [one] 1 wall
   *[other] { $walls } walls
}.

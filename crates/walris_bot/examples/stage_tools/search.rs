//! A beam search for a solution. It chooses a word of the plan notation at each launch.

use std::collections::HashSet;

use walris_bot::Bot;
use walris_core::{Cell, Feat, Game, Pattern, PerSide, Shape, Side, Stage};

use crate::estimate::Sketch;
use crate::plan::{Hand, Plan};
use crate::play::{Play, Tempo};
use crate::solve::rank;

/// The speed at which a person can still slip a shape under an overhang.
const TUCK_SPEED: u8 = 2;
/// What the estimate takes off for a feat that is achieved and cannot be lost again.
const FEAT_REWARD: i64 = 30;

/// One way to play a shape.
#[derive(Clone)]
struct Choice {
    word: String,
    /// `None` if the stage's designer wrote the word, and the search did not choose it.
    aim: Option<Aim>,
}

/// How a word turns a shape, the row that it flies in, and the row that it moves to when stopped.
#[derive(Clone, Copy)]
struct Aim {
    pattern: Pattern,
    row: i32,
    tuck_row: i32,
}

impl Aim {
    fn landing(self, shape: &Shape, sketch: &Sketch) -> Option<Shape> {
        let at = |x, y| shape.placed(self.pattern, Cell::new(x, y));
        let stopped = sketch.landing(&at(shape.corner().x, self.row))?;
        let tucked = at(stopped.corner().x, self.tuck_row);
        if sketch.has_room_for(&tucked) { sketch.landing(&tucked) } else { Some(stopped) }
    }
}

/// A try that has been played up to a launch, or to its end.
#[derive(Clone)]
pub struct Line {
    pub play: Play,
    words: PerSide<Vec<String>>,
    hands: PerSide<Hand>,
    aims: PerSide<Option<Aim>>,
    /// The bot, if it plays a side. That side gets no words.
    bot: Option<Bot>,
}

impl Line {
    fn new(stage: &Stage, bot: Option<Bot>) -> Self {
        let (words, hands, aims) = Default::default();
        let mut line = Self { play: Play::new(stage), words, hands, aims, bot };
        line.play_to_launch();
        line
    }

    /// A side's words so far.
    pub fn plan(&self, side: Side) -> String {
        self.words[side].join(" ")
    }

    /// A shape that has no word yet.
    fn new_shape(&self) -> Option<&Shape> {
        let has_no_word = |&side: &Side| {
            let is_bots = self.bot.as_ref().is_some_and(|bot| bot.seats()[side]);
            !is_bots && self.words[side].len() == self.play.spent[side]
        };
        Side::BOTH.into_iter().filter(has_no_word).find_map(|side| self.play.game().shape(side))
    }

    /// The designer's word for a new shape, if there is one.
    fn planned(&self, side: Side, plans: &PerSide<Plan>) -> Option<Choice> {
        let word = plans[side].get(self.play.spent[side])?.clone()?;
        Some(Choice { word, aim: None })
    }

    fn choose(&mut self, side: Side, choice: Choice, gap: u64) {
        self.hands[side] = Hand::new(&choice.word, side, &self.play, gap);
        self.aims[side] = choice.aim;
        self.words[side].push(choice.word);
        self.play_to_launch();
    }

    fn play_to_launch(&mut self) {
        while !self.play.is_over() && self.new_shape().is_none() {
            // The sides take turns to go first, so that a press that does not fit holds up no other.
            let first = Side::BOTH[self.play.now() as usize % 2];
            let press = [first, first.other()]
                .into_iter()
                .find_map(|side| Some((side, self.hands[side].wish(side, &self.play)?)));
            let bots_press = self.bot.as_mut().and_then(|bot| bot.think(self.play.game()));
            let tick = self.play.tick(press.or(bots_press));
            if let Some((side, _)) = press
                && tick.steered
            {
                self.hands[side].pressed(&self.play);
            }
            for side in Side::BOTH {
                if tick.spent[side].is_some() {
                    self.aims[side] = None;
                }
            }
        }
    }

    /// The tiles once the shape that already has a word has landed.
    fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::of(self.play.game());
        for side in Side::BOTH {
            if let Some(shape) = self.play.game().shape(side)
                && let Some(landing) = self.aims[side].and_then(|aim| aim.landing(shape, &sketch))
            {
                sketch.add(&landing);
            }
        }
        sketch
    }
}

/// Plays the plans as they are. A shape with no word is left alone.
pub fn follow(stage: &Stage, plans: &PerSide<Plan>, gap: u64) -> Play {
    let mut line = Line::new(stage, None);
    while let Some(side) = line.new_shape().map(Shape::side)
        && !line.play.is_over()
    {
        let choice = line.planned(side, plans).unwrap_or(Choice { word: "-".into(), aim: None });
        line.choose(side, choice, gap);
    }
    line.play
}

/// A three-star line with as few shapes as a beam of this width finds, or else the best line seen.
pub fn best_line(stage: &Stage, plans: &PerSide<Plan>, width: usize, tempo: Tempo) -> Line {
    search(stage, Line::new(stage, None), plans, width, tempo)
}

/// Whether a beam of this width finds a win for a person who plays beside this bot.
pub fn can_win_beside(bot: Bot, stage: &Stage, width: usize, tempo: Tempo) -> bool {
    let start = Line::new(stage, Some(bot));
    search(stage, start, &PerSide::default(), width, tempo).play.game().stars().goal
}

fn search(stage: &Stage, start: Line, plans: &PerSide<Plan>, width: usize, tempo: Tempo) -> Line {
    // The bot ignores the feats, so beside it the goal is enough.
    let stars = if start.bot.is_some() { 1 } else { 3 };
    let mut best = start;
    let mut beam = vec![best.clone()];
    while !beam.is_empty() && best.play.game().stars().count() < stars {
        let mut next_beam = Vec::new();
        let mut seen = HashSet::new();
        for (line, side, choice) in ranked_choices(stage, &beam, plans, tempo.speed) {
            if next_beam.len() >= width {
                break;
            }
            let mut line = line.clone();
            line.choose(side, choice, tempo.gap);
            let game = line.play.game();
            if rank(stage, game) > rank(stage, best.play.game()) {
                best = line.clone();
            }
            let is_hopeless = line.play.is_over() || (stars == 3 && has_lost_a_feat(stage, game));
            let waits = PerSide::from_fn(|side| line.words[side].last().map(|w| w.contains('w')));
            let rows = PerSide::from_fn(|side| line.aims[side].map(|aim| aim.row));
            let state = (line.sketch(), line.play.spent, game.ticks() / 100, waits, rows);
            if !is_hopeless && seen.insert(state) {
                next_beam.push(line);
            }
        }
        beam = next_beam;
    }
    best
}

/// Every way to go on from every line, the most promising first.
fn ranked_choices<'a>(
    stage: &Stage,
    beam: &'a [Line],
    plans: &PerSide<Plan>,
    speed: u8,
) -> impl Iterator<Item = (&'a Line, Side, Choice)> {
    let mut ranked = Vec::new();
    for line in beam {
        let Some(shape) = line.new_shape() else { continue };
        let (game, sketch) = (line.play.game(), line.sketch());
        let achieved = stage.feats().iter().filter(|f| !can_be_lost(**f) && f.is_met(game)).count();
        let choices = match line.planned(shape.side(), plans) {
            Some(choice) => vec![choice],
            None => choices(shape, &sketch, game.area().height(), speed),
        };
        for choice in choices {
            let mut sketch = sketch.clone();
            if let Some(landing) = choice.aim.and_then(|aim| aim.landing(shape, &sketch)) {
                sketch.add(&landing);
            }
            let cost = sketch.cost(game, stage.goal()) - FEAT_REWARD * achieved as i64;
            ranked.push(((cost, game.ticks(), choice.word.len()), line, shape.side(), choice));
        }
    }
    ranked.sort_by_key(|entry| entry.0);
    ranked.into_iter().map(|(_, line, side, choice)| (line, side, choice))
}

/// Each turn and row: at once, after the partner, or with a last move under an overhang.
fn choices(shape: &Shape, sketch: &Sketch, height: i32, speed: u8) -> Vec<Choice> {
    let mut choices = Vec::new();
    for (turns, pattern) in orientations(shape.pattern()) {
        let rows = 0..=height - pattern.height();
        for row in rows.clone() {
            let straight = Aim { pattern, row, tuck_row: row };
            for wait in ["", "w"] {
                choices.push(Choice {
                    word: format!("{turns}y{row}{wait}s{speed}"),
                    aim: Some(straight),
                });
            }
            let Some(stopped) = straight.landing(shape, sketch) else { continue };
            for tuck_row in [row - 1, row + 1].into_iter().filter(|row| rows.contains(row)) {
                let tucked = Aim { tuck_row, ..straight };
                let landing = tucked.landing(shape, sketch);
                let direct = Aim { row: tuck_row, ..tucked }.landing(shape, sketch);
                if landing != direct && landing != Some(stopped) {
                    let x = stopped.corner().x;
                    let word = format!("{turns}y{row}s{TUCK_SPEED}x{x}y{tuck_row}");
                    choices.push(Choice { word, aim: Some(tucked) });
                }
            }
        }
    }
    choices
}

/// Each way that a pattern can lie, with the fewest presses that make it.
fn orientations(pattern: &Pattern) -> Vec<(&'static str, Pattern)> {
    let mut found: Vec<(&str, Pattern)> = Vec::new();
    for turns in ["", "r", "f", "rr", "rf", "fr", "rrr", "rrf"] {
        let turn =
            |so_far: Pattern, key| if key == 'r' { so_far.rotated() } else { so_far.flipped() };
        let turned = turns.chars().fold(*pattern, turn);
        if found.iter().all(|(_, known)| *known != turned) {
            found.push((turns, turned));
        }
    }
    found
}

/// Whether a feat is met at the start and can only be lost, and not the other way round.
fn can_be_lost(feat: Feat) -> bool {
    matches!(feat, Feat::NoMiss | Feat::Shapes(_) | Feat::Seconds(_))
}

fn has_lost_a_feat(stage: &Stage, game: &Game) -> bool {
    stage.feats().into_iter().any(|feat| can_be_lost(feat) && !feat.is_met(game))
}

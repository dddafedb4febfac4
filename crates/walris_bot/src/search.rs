//! A beam search over the shapes in flight and the NEXT ones. It can stop after any position.

mod beam;
mod scene;

use std::sync::Arc;

use beam::Beam;
pub(crate) use scene::Scene;
use walris_core::{PerSide, Side};

use crate::Weights;
use crate::board::Board;
use crate::budget::Budget;
use crate::piece::Pose;
use crate::reach::Flyer;

/// The most lines that are kept after each ply.
const WIDEST: usize = 16;
/// A search is narrowed until it should take about this many positions.
const EFFORT: usize = 8000;
/// Listing a shape's landings takes about as long as weighing this many.
const LISTING_PRICE: u32 = 16;

// What a line costs besides its tiles, on the scale of the weights.
const LOST_GAME: i64 = 1 << 44;
const OUT_OF_ORDER: i64 = 1 << 40;
const IN_THE_WAY: i64 = 20_000;
const MISS: i64 = 5000;
const HABIT: i64 = -300;

/// Where the shapes in flight should land.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// The other side's landing is on the area that this one's leaves.
    pub first: Side,
    pub landings: PerSide<Option<Pose>>,
}

/// Some landings, one after another.
#[derive(Clone, Copy, Debug)]
struct Line {
    plan: Plan,
    /// What they cost besides their tiles.
    penalty: i64,
    /// The tick of the first landing, and whether it makes a wall.
    first_tick: u32,
    first_collapses: bool,
}

/// A line that has been kept, and is played out only when its turn comes.
#[derive(Clone, Debug)]
struct Branch {
    line: Line,
    /// The area before the line's last landing.
    board: Arc<Board>,
    landing: Option<Pose>,
}

/// A search in progress.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    scene: Scene,
    /// Where somebody else's shape lands if it is left alone.
    claims: PerSide<Option<Pose>>,
    width: usize,
    ply: usize,
    /// This ply's lines that are still to be extended, the best last.
    waiting: Vec<Branch>,
    /// The line in hand and its area, with the landings that are still to be weighed.
    current: Option<(Line, Arc<Board>)>,
    landings: Vec<Pose>,
    /// The first ply keeps lines for each leader, since one may prove unable to land first.
    kept: PerSide<Beam<Branch>>,
    scratch: Vec<u64>,
}

impl Search {
    /// `None` if no shape could land first.
    pub fn new(scene: Scene) -> Option<Self> {
        let root = |first| {
            let plan = Plan { first, landings: PerSide::default() };
            let line = Line { plan, penalty: 0, first_tick: 0, first_collapses: false };
            Branch { line, board: Arc::clone(&scene.board), landing: None }
        };
        let mut waiting: Vec<_> = scene.leaders().map(root).collect();
        waiting.reverse();
        let mut landings = Vec::new();
        let claims = PerSide::from_fn(|side| {
            let flyer = scene.flyers[side].as_ref().filter(|flyer| !flyer.clock.is_steered())?;
            flyer.list_landings(&scene.board, &mut landings);
            landings.pop()
        });
        (!waiting.is_empty()).then(|| Self {
            scene,
            claims,
            width: WIDEST,
            ply: 0,
            waiting,
            current: None,
            landings,
            kept: PerSide::from_fn(|_| Beam::new()),
            scratch: Vec::new(),
        })
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Goes on until it has a plan or the budget is spent.
    pub fn run(&mut self, weights: &Weights, budget: &mut Budget) -> Option<Plan> {
        while !budget.is_spent() {
            if !self.landings.is_empty() {
                self.weigh_landings(weights, budget);
            } else if let Some(branch) = self.waiting.pop() {
                self.take_up(branch, weights, budget);
            } else {
                let leaders: Vec<_> = self.scene.leaders().collect();
                self.waiting = leaders.iter().flat_map(|&side| self.kept[side].take()).collect();
                self.ply += 1;
                let best = self.waiting.first()?.line.plan;
                if self.scene.flyer(best.first, self.ply).is_none() {
                    return Some(best);
                }
                self.waiting.reverse();
            }
        }
        None
    }

    /// Plays out a line, and lists the landings of the shape that comes after it.
    fn take_up(&mut self, branch: Branch, weights: &Weights, budget: &mut Budget) {
        let Branch { line, mut board, landing } = branch;
        let first = line.plan.first;
        if let Some(pose) = landing
            && let Some(flyer) = self.scene.flyer(first, self.ply - 1)
        {
            board = Arc::new(board.after(&flyer.piece, pose).0);
        }
        let Some(flyer) = self.scene.flyer(first, self.ply) else { return };
        flyer.list_landings(&board, &mut self.landings);
        self.landings.reverse();
        budget.spend(LISTING_PRICE * board.price());
        if self.ply == 0 {
            let positions = 4 * self.landings.len() * board.price() as usize;
            self.width = self.width.min(EFFORT / positions.max(1)).max(1);
        }
        if self.landings.is_empty() {
            let is_launch = self.ply >= self.scene.flying();
            let is_lost = is_launch && !board.is_clear_for(&flyer.piece, flyer.pose);
            let penalty = line.penalty
                + if is_lost { LOST_GAME } else { MISS }
                + self.trespass(&line, flyer, None);
            let line = Line { penalty, ..line };
            let (cost, beam) = (penalty + weights.cost(&board.pile()), self.beam_of(&line));
            self.kept[beam].offer(cost, Branch { line, board, landing: None }, self.width);
        } else {
            self.current = Some((line, board));
        }
    }

    fn weigh_landings(&mut self, weights: &Weights, budget: &mut Budget) {
        let Some((line, board)) = &self.current else { return };
        let Some(flyer) = self.scene.flyer(line.plan.first, self.ply) else { return };
        let (beam, price) = (self.beam_of(line), board.price());
        let is_flying = self.ply < self.scene.flying();
        while !budget.is_spent()
            && let Some(pose) = self.landings.pop()
        {
            budget.weigh(price);
            let (cost, walls) = board.weigh(&flyer.piece, pose, weights, &mut self.scratch);
            let line = if is_flying { self.extended(*line, flyer, pose, walls) } else { *line };
            let branch = Branch { line, board: Arc::clone(board), landing: Some(pose) };
            self.kept[beam].offer(cost + line.penalty, branch, self.width);
        }
    }

    /// A line with the landing of a shape in flight.
    fn extended(&self, mut line: Line, flyer: &Flyer, pose: Pose, walls: u32) -> Line {
        let (side, steps) = (flyer.piece.side, flyer.steps_to(pose.x));
        line.plan.landings[side] = Some(pose);
        line.penalty += self.trespass(&line, flyer, Some(pose));
        if self.scene.habits[side].is_some_and(|habit| habit.is_in_line_with(pose)) {
            line.penalty += HABIT;
        }
        if self.ply == 0 {
            line.first_tick = flyer.clock.leaves_in_a_hurry(steps);
            line.first_collapses = walls > 0;
        } else if self.scene.first.is_none() {
            // The bot holds a shape back for its own other one, but does not wait for a person.
            let waits = self.scene.flyer(line.plan.first, 0).is_some_and(|f| f.clock.is_steered());
            let clock = flyer.clock;
            let tick = if waits { clock.leaves(steps) } else { clock.leaves_in_a_hurry(steps) };
            if tick < line.first_tick + u32::from(line.first_collapses) {
                line.penalty += OUT_OF_ORDER;
            }
        }
        line
    }

    /// The cost of having spoilt somebody else's landing. Making a wall is no offence.
    fn trespass(&self, line: &Line, flyer: &Flyer, landing: Option<Pose>) -> i64 {
        let claim = self.claims[flyer.piece.side].filter(|_| !flyer.clock.is_steered());
        if claim.is_some() && claim != landing && !line.first_collapses { IN_THE_WAY } else { 0 }
    }

    fn beam_of(&self, line: &Line) -> Side {
        let first = line.plan.first;
        if self.ply == 0 { first } else { self.scene.leaders().next().unwrap_or(first) }
    }
}

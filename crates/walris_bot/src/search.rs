//! A beam search over the shapes in flight and the NEXT ones. It can stop after any position.
//!
//! Each ply lands one more shape. A line is one sequence of landings, as in chess.

mod beam;
mod problem;

use std::sync::Arc;

use beam::Beam;
pub(crate) use problem::Problem;
use walris_core::{PerSide, Side};

use crate::Weights;
use crate::aim::{Gain, Position};
use crate::board::Board;
use crate::budget::Budget;
use crate::piece::Pose;
use crate::reach::Flyer;

/// The most lines that are kept after each ply.
const MAX_BEAM_WIDTH: usize = 16;
/// A search is narrowed until it should take about this many positions.
const TARGET_POSITIONS: usize = 8000;
/// Listing a shape's landings takes about as long as weighing this many positions.
const LISTING_PRICE: u32 = 16;

// Penalties that are added to a line's cost, on the scale of the weights. A negative one is a reward.
/// The penalty for blocking a launch.
const LOST_GAME: i64 = 1 << 44;
/// The penalty for a second shape that would arrive before the first has landed.
const OUT_OF_ORDER: i64 = 1 << 40;
/// The penalty for filling or blocking the last gap of a wall that the bot is leaving for a person
/// to finish. It outweighs winning a stage.
const TAKES_THE_GAP: i64 = 1 << 32;
/// The penalty for changing where a person's shape will land.
const IN_THE_WAY: i64 = 20_000;
/// The penalty for a shape with nowhere to land.
const MISS: i64 = 5000;
/// The reward for keeping the previous plan's landing, so that plans do not flicker.
const SAME_LANDING: i64 = -300;
/// The reward for winning a stage.
const WIN: i64 = -(1 << 30);
/// The penalty for each shape that lands before the one that wins, so that a sooner win is chosen.
const LATER_WIN: i64 = 100_000;

/// In a narrow area, a line pays the cost of each position on its way, divided by this.
///
/// A line that is judged only by its last position may build towards an edge, and count on a later
/// shape to clear that up. The bot plans again after each landing, so it can put the clearing up
/// off again and again, until a launch is blocked.
const ON_THE_WAY_DIVISOR: i64 = 3;

/// Where the shapes in flight should land.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// The side that lands first. The other side lands on the area as it is after that.
    pub first: Side,
    pub landings: PerSide<Option<Pose>>,
}

/// Some landings, one after another.
#[derive(Clone, Copy, Debug)]
struct Line {
    plan: Plan,
    /// The line's cost apart from that of its last position.
    penalty: i64,
    gain: Gain,
    /// The tick of the first landing, and whether it makes a wall.
    first_tick: u32,
    first_collapses: bool,
}

/// A line in the beam. Its last landing is applied to the area only if the line is extended, which
/// saves copying an area for each line that is dropped.
#[derive(Clone, Debug)]
struct Branch {
    line: Line,
    /// The area before the line's last landing.
    board: Arc<Board>,
    landing: Option<Pose>,
}

impl Branch {
    /// The line's total cost, given the cost of the position that it has reached, and the branch
    /// to keep for the next ply.
    fn priced(mut self, position_cost: i64) -> (i64, Self) {
        let total = self.line.penalty + position_cost;
        if self.board.pile().is_in_narrow_area() {
            self.line.penalty += position_cost / ON_THE_WAY_DIVISOR;
        }
        (total, self)
    }
}

/// A search in progress.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    problem: Problem,
    /// Where each unsteered shape lands if the tiles stay as they are.
    straight_landings: PerSide<Option<Pose>>,
    /// How many lines are kept after each ply.
    width: usize,
    ply: usize,
    /// This ply's lines that are still to be extended, the best last.
    waiting: Vec<Branch>,
    /// The line that is being extended, and its area.
    current: Option<(Line, Arc<Board>)>,
    /// The landings that could extend the current line and are still to be weighed.
    landings: Vec<Pose>,
    /// This ply's best lines so far. The first ply keeps a beam for each side that may land
    /// first, since either may prove unable to.
    kept: PerSide<Beam<Branch>>,
    scratch: Vec<u64>,
}

impl Search {
    /// A search that has not begun. `None` if no shape could land first.
    pub fn new(problem: Problem) -> Option<Self> {
        let root = |first| {
            let plan = Plan { first, landings: PerSide::default() };
            let line = Line {
                plan,
                penalty: 0,
                gain: Gain::default(),
                first_tick: 0,
                first_collapses: false,
            };
            Branch { line, board: Arc::clone(&problem.board), landing: None }
        };
        let mut waiting: Vec<_> = problem.leaders().map(root).collect();
        if waiting.is_empty() {
            return None;
        }
        waiting.reverse();
        let mut landings = Vec::new();
        let mut straight_landings = PerSide::default();
        for side in Side::BOTH {
            if let Some(flyer) = &problem.flyers[side]
                && !flyer.timing.is_steered()
            {
                flyer.list_landings(&problem.board, &mut landings);
                straight_landings[side] = landings.pop();
            }
        }
        Some(Self {
            problem,
            straight_landings,
            width: MAX_BEAM_WIDTH,
            ply: 0,
            waiting,
            current: None,
            landings,
            kept: PerSide::from_fn(|_| Beam::new()),
            scratch: Vec::new(),
        })
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Searches on until there is a plan or the budget is spent.
    pub fn run(&mut self, weights: &Weights, budget: &mut Budget) -> Option<Plan> {
        while !budget.is_spent() {
            if !self.landings.is_empty() {
                self.weigh_landings(weights, budget);
            } else if let Some(branch) = self.waiting.pop() {
                self.expand(branch, weights, budget);
            } else {
                let leaders: Vec<_> = self.problem.leaders().collect();
                self.waiting = leaders.iter().flat_map(|&side| self.kept[side].take()).collect();
                self.ply += 1;
                let best = self.waiting.first()?.line.plan;
                if self.problem.flyer(best.first, self.ply).is_none() {
                    return Some(best);
                }
                self.waiting.reverse();
            }
        }
        None
    }

    /// Plays out a line, and lists the landings of the shape that comes after it.
    fn expand(&mut self, branch: Branch, weights: &Weights, budget: &mut Budget) {
        let Branch { line, mut board, landing } = branch;
        let first = line.plan.first;
        if let Some(pose) = landing
            && let Some(flyer) = self.problem.flyer(first, self.ply - 1)
        {
            board = Arc::new(board.after(&flyer.piece, pose).0);
        }
        let Some(flyer) = self.problem.flyer(first, self.ply) else { return };
        let aim = self.problem.aim;
        if aim.is_stage() && flyer.timing.is_steered() {
            flyer.list_landings_and_miss(&board, &mut self.landings);
        } else {
            flyer.list_landings(&board, &mut self.landings);
        }
        self.landings.reverse();
        budget.spend(LISTING_PRICE * board.price());
        if self.ply == 0 {
            let positions = 4 * self.landings.len() * board.price() as usize;
            self.width = self.width.min(TARGET_POSITIONS / positions.max(1)).max(1);
        }
        if self.landings.is_empty() {
            let is_launch = self.ply >= self.problem.flying();
            let is_lost = is_launch
                && !board.pile().is_clear_for(&flyer.piece, flyer.pose)
                && !aim.is_won_by(line.gain);
            let failure = if is_lost { LOST_GAME } else { MISS };
            let penalty = line.penalty + failure + self.obstruction_penalty(&line, flyer, None);
            let line = Line { penalty, ..line };
            let cost =
                weights.cost(&board.pile()) + aim.cost(board.position(flyer.piece.side), line.gain);
            let beam = self.beam_of(&line);
            let (total, branch) = Branch { line, board, landing: None }.priced(cost);
            self.kept[beam].offer(total, branch, self.width);
        } else {
            self.current = Some((line, board));
        }
    }

    /// Extends the current line by each of its landings, as far as the budget allows.
    fn weigh_landings(&mut self, weights: &Weights, budget: &mut Budget) {
        let Some((line, board)) = &self.current else { return };
        let Some(flyer) = self.problem.flyer(line.plan.first, self.ply) else { return };
        let beam = self.beam_of(line);
        let price = board.price();
        let is_flying = self.ply < self.problem.flying();
        let aim = self.problem.aim;
        // A side launches as soon as its shape has landed, so a wall that the other side makes
        // afterwards is too late to clear the way.
        let checks_launch = is_flying && board.pile().is_in_narrow_area();
        let launch =
            if checks_launch { self.problem.next[flyer.piece.side].as_ref() } else { None };
        while !budget.is_spent()
            && let Some(pose) = self.landings.pop()
        {
            budget.weigh(price);
            let before = line.gain;
            let judge = |after: Position, gain| {
                let cost = weights.cost(&after.pile) + aim.cost(after, before.plus(gain));
                let blocks_launch =
                    launch.is_some_and(|next| !after.pile.is_clear_for(&next.piece, next.pose));
                (cost, blocks_launch)
            };
            let ((cost, blocks_launch), gain) =
                board.weigh(&flyer.piece, pose, &mut self.scratch, judge);
            let mut line =
                if is_flying { self.extended(*line, flyer, pose, gain.walls) } else { *line };
            line.gain = before.plus(gain);
            if aim.is_won_by(line.gain) && !aim.is_won_by(before) {
                line.penalty += WIN + LATER_WIN * self.ply as i64;
            }
            if blocks_launch && !aim.is_won_by(line.gain) {
                line.penalty += LOST_GAME;
            }
            if self.ply == 0
                && flyer.timing.is_steered()
                && let Some(finisher) = &self.problem.finisher
            {
                budget.spend(LISTING_PRICE * price);
                if !finisher.can_finish_wall(&board.after(&flyer.piece, pose).0) {
                    line.penalty += TAKES_THE_GAP;
                }
            }
            if board.is_miss(&flyer.piece, pose) {
                line.penalty += MISS;
            }
            let branch = Branch { line, board: Arc::clone(board), landing: Some(pose) };
            let (total, branch) = branch.priced(cost);
            self.kept[beam].offer(total, branch, self.width);
        }
    }

    /// The line with one more landing, of a shape that is in flight, and that landing's penalties.
    fn extended(&self, mut line: Line, flyer: &Flyer, pose: Pose, walls: u32) -> Line {
        let side = flyer.piece.side;
        let steps = flyer.steps_to(pose.x);
        line.plan.landings[side] = Some(pose);
        line.penalty += self.obstruction_penalty(&line, flyer, Some(pose));
        if self.problem.previous_landings[side]
            .is_some_and(|previous| previous.is_in_line_with(pose))
        {
            line.penalty += SAME_LANDING;
        }
        if self.ply == 0 {
            line.first_tick = flyer.timing.last_tick_if_accelerated(steps);
            line.first_collapses = walls > 0;
        } else if self.problem.first.is_none() {
            // The bot holds a shape back for its own other one, but does not wait for a person.
            let waits =
                self.problem.flyer(line.plan.first, 0).is_some_and(|f| f.timing.is_steered());
            let timing = flyer.timing;
            let tick = if waits {
                timing.last_tick_at(steps)
            } else {
                timing.last_tick_if_accelerated(steps)
            };
            if tick < line.first_tick + u32::from(line.first_collapses) {
                line.penalty += OUT_OF_ORDER;
            }
        }
        line
    }

    /// The penalty if the line moves an unsteered shape's landing, other than by making a wall.
    fn obstruction_penalty(&self, line: &Line, flyer: &Flyer, landing: Option<Pose>) -> i64 {
        if flyer.timing.is_steered() || line.first_collapses {
            return 0;
        }
        let straight = self.straight_landings[flyer.piece.side];
        if straight.is_some() && straight != landing { IN_THE_WAY } else { 0 }
    }

    /// Which of the two beams a line competes in. After the first ply, all lines share one.
    fn beam_of(&self, line: &Line) -> Side {
        let first = line.plan.first;
        if self.ply == 0 { first } else { self.problem.leaders().next().unwrap_or(first) }
    }
}
